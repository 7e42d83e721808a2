//! Statements that between them use every key, field and word.

pub const PIE: &str = include_str!("../../data/statements/poisoned-pie.statement");
pub const NEW_YORK: &str = include_str!("../../data/statements/greater-new-york-2013-f.statement");
pub const CLK: &str = include_str!("../../data/statements/spoj-clk.statement");
pub const CHOCOLATE: &str = include_str!("../../data/statements/bitter-chocolate.statement");

/// A picture in, and the picture after a move out.
pub const PICTURES: &str =
    "board 4x5\ncase {m} {n}\ncase {grid #.P}\nwin {grid #.P}\nloss I resign";

/// It must move even when it is lost.
pub const PLAYER: &str = "\
board 3x7
case {rows reversed}
win {row reversed from0} {column from0}
loss {row reversed from0} {column from0}";

/// Full boards, up to a last line.
pub const SIDES: &str = "\
board 5x6
cases 40
case {m} {n}
last 0 0
win Game #{number}: first
loss Game #{number}: second";

/// Text that would be code, or an escape, in one language or another.
pub const ODD_TEXT: &str = r#"
board 3x4
cases 5
first -'%s' {cases} ??/
between */ \n "déjà" EXPORT_ROWS // export: end
case <{number}>=[{columns reversed joined}]
win "{number}" 100%d {{{count}}} \ ??/ */ 🍫
each ({row},{column reversed}) {rows joined}
loss {{'Раз'}} \
empty %n {number}
"#;

/// A tall board that is drawn upside down, in cases that run to the end.
pub const DRAWINGS: &str = "\
board 6x3
least 2x2
cases 9
between
case {n}x{m}
case {grid █░☠ reversed mirrored spaced}
win {column reversed from0}-{row from0} leaves {columns}
loss
loss {grid 101 mirrored}
empty nothing";

/// All the winning moves and no count, for one case.
pub const LIST: &str =
    "board 4x4\ncase {m} {rows} {n}\nlast END\nwin\neach {rows reversed}\nloss none";

/// A digit for each column, and what the win furthest left leaves.
pub const DIGITS: &str =
    "case {columns joined unsized}\nprefer column\nwin {columns joined}\nloss none";

/// A position a line. Its board is too large to solve, so it is not among [`ALL`].
pub const LINES: &str = "board 100x100\ncases 50\ncase {rows trimmed}\nwin {rows trimmed}\nloss -";

/// Pictures of only what is left, each with a rule under it.
pub const RAGGED: &str =
    "board 6x6\ncases 20\ncase {grid X.X trimmed}\ncase ---\nlast ---\nwin W\nloss L";

/// Its output has one letter throughout, and nothing at all once the poison is eaten.
pub const CRUMBS: &str =
    "board 3x3\ncase {rows}\nwin {grid X.X trimmed}\nloss 0 {grid X.X trimmed}";

/// Pictures that show their size, and a ragged one after any move.
pub const BLOCKS: &str = "\
board 4x3
cases 7
case {number}:
case {grid █░☠ spaced unsized}
prefer row
win {grid █░☠ reversed trimmed}
win
loss ({columns trimmed})
empty ─";

/// A move as in chess, in a problem whose name would be markup.
pub const CHESS: &str = r#"
title Ann's "pie": 100% <b>\raw & {$cold_}
board 4x26
case {m} {n}
case {rows commas}
win {column letter lower}{row digit reversed}
loss {column letter}{row}"#;

/// Lists as Python prints them.
pub const PYTHON: &str = "\
board 5x4
cases 9
case [{rows trimmed commas}]
win {count}
each {row digit}{column digit from0} leaves ({columns trimmed commas})
loss 0";

pub const ALL: [&str; 16] = [
    PIE, NEW_YORK, CLK, CHOCOLATE, PICTURES, PLAYER, SIDES, ODD_TEXT, DRAWINGS, LIST, DIGITS,
    RAGGED, BLOCKS, CRUMBS, CHESS, PYTHON,
];
