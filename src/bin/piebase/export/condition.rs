//! What a template may ask, as in `export: if Square`.

/// A test holds the templates to these names, and the compiler sees that each is used.
macro_rules! conditions {
    ($($name:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[deny(dead_code)]
        pub enum Condition { $($name),* }

        pub const NAMES: &[&str] = &[$(stringify!($name)),*];
    };
}

conditions! {
    // What is exported.
    Are, Library, Files, Credit, Example, BeyondAscii,
    // The board, and how its table is laid out.
    Wide, Tall, Square, Folded, Paged, Huge, Skips,
    // The rules of chopsticks.
    Rollover, Cutoff, Splits, Wrap, Free, Live, Even, NoSplits,
    // What a program asks of the table.
    Outcome, Moves, FirstMove, Height,
    // How it reads an input, and with which helpers.
    Apart, Words, Lookahead, Number, Expect, Digit, Takes, GridRow, Measure, Commas,
    // The helpers with which a checker reads an output.
    Shown, Character, LooseComma, Rivals, Same, Claims, PositionLeft, Wins, Prefer, List, ListCount,
}
