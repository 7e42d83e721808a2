//! What a problem's text says of the input and the output. Each key's lines are shown as they stand,
//! with a letter for each field, after the sentences that explain those letters.

use super::{Description, block, latex, quoted, side};
use crate::statement::{
    Axis, Coordinate, Field, Grid, InputField, Key, KeyText, Listing, Notation,
};
use crate::statement::{OutputField, OutputText, Part, Size, Statement};

const NUMBER: &str = "Let $c$ be the number of the case, counted from $1$.";

impl Description<'_> {
    pub fn input(self) -> String {
        let Statement { first, case, between, last, most_cases, .. } = self.statement;
        let has_many = self.statement.has_many_cases();
        let letter = |field: InputField| match field {
            InputField::Cases => if has_many { "$T$" } else { "$1$" }.into(),
            InputField::Number => "$c$".into(),
            InputField::Side(axis) => format!("${}$", side(axis)),
            InputField::Position(listing) => self.letters(listing, ""),
        };
        let mut text = match has_many {
            true => format!("The input has $T$ cases, with $1 \\le T \\le {most_cases}$.\n"),
            false => "The input has one case.\n".into(),
        };
        if has_many && !first.has(InputField::Cases) {
            text += "It does not state $T$: the cases follow each other up to its end.\n";
        }
        text += &form("It starts with", first, letter);

        let subject = if has_many { "Each case" } else { "The case" };
        let [m, n] = Axis::BOTH.map(|axis| match self.statement.sides(axis).into_inner() {
            (least, most) if least == most => format!("${} = {most}$", side(axis)),
            (least, most) => format!("${least} \\le {} \\le {most}$", side(axis)),
        });
        text += &format!("\n{subject} is a pie of $M$ rows and $N$ columns, with {m} and {n}.\n");
        text.extend(self.facts_of_a_case().into_iter().map(|fact| fact + "\n"));
        text += &form(&format!("{subject} is written as"), case, letter);
        if has_many {
            text += &form("Two cases are parted by", between, letter);
        }
        (text + &form("The input ends with", last, letter)).trim_end().into()
    }

    fn facts_of_a_case(self) -> Vec<String> {
        let statement = self.statement;
        let mut facts =
            Vec::from_iter(statement.case.has(InputField::Number).then(|| NUMBER.into()));
        let Some(listing) = statement.case.listing() else {
            return [facts, vec!["No piece has been eaten yet.".into()]].concat();
        };
        facts.push(self.explain(listing, ""));
        for axis in Axis::BOTH {
            let (name, limit) = (axis.name(), statement.limit(axis));
            if listing.gives(axis) {
                facts.push(format!(
                    "The input does not state ${}$: it is the number of {name}s shown.",
                    side(axis)
                ));
            } else if limit < axis.of(statement.largest) {
                facts.push(format!(
                    "Pieces are left only in the ${limit}$ {name}s nearest the poison."
                ));
            }
        }
        facts.push(match statement.empty.is_given() {
            true => "The board may be empty, with even the poisoned piece eaten.".into(),
            false => "The poisoned piece is still there.".into(),
        });
        facts
    }

    pub fn output(self) -> String {
        let statement = self.statement;
        let mut text =
            if statement.has_many_cases() { "Answer the cases in order.\n" } else { "" }.to_owned();
        if statement.prints(OutputField::Number) && !statement.case.has(InputField::Number) {
            text += &format!("{NUMBER}\n");
        }
        if statement.prints(OutputField::Count) {
            text += "Let $K$ be the number of winning moves.\n";
        }
        for output in statement.outputs().into_iter().filter(|text| text.is_given()) {
            let facts = output.fields().filter_map(|field| self.explain_field(field));
            let start = self.occasion(output, String::from_iter(facts.map(|fact| fact + "\n")));
            text += &format!("\n{}", form(&start, output, |field| self.letter(field)));
        }
        text.trim().into()
    }

    /// When a text is printed, and with which move. The `facts` are about that move.
    fn occasion(self, text: &OutputText, facts: String) -> String {
        let when = match text.key {
            Key::Win => "If the position is a win",
            Key::Loss => "If the position is a loss",
            _ => "If the board is empty",
        };
        let take = match (text.key, self.statement.prefer.map(Axis::name)) {
            _ if !text.has_move() => return format!("{when}, print"),
            (Key::Each, _) => "Then do the following for each winning move, in any order.".into(),
            (Key::Loss, _) => format!("{when}, take any move. You are allowed to eat the poison."),
            (_, None) => format!("{when}, take any winning move."),
            (_, Some(axis)) => {
                format!(
                    "{when}, take the winning move whose {axis} is nearest the poison. There is never a tie."
                )
            }
        };
        let names = text.coordinates().next().map(|_| " Let $i$ be its row and $j$ its column.");
        format!("{take}{}\n{facts}Print", names.unwrap_or_default())
    }

    fn letter(self, field: OutputField) -> String {
        match field {
            OutputField::Number => "$c$".into(),
            OutputField::Count => "$K$".into(),
            OutputField::Position(listing) => self.letters(listing, "'"),
            // A statement may count in several ways. Each but the first has letters of its own.
            OutputField::Move(Coordinate { axis, is_reversed, is_from_0 }) => {
                let usual = self.numbering.of(axis);
                let way = 2 * usize::from(is_reversed != usual.is_reversed)
                    + usize::from(is_from_0 != usual.is_from_0);
                format!("${}$", &axis.of(("ipqr", "juvw"))[way..=way])
            }
        }
    }

    fn explain_field(self, field: OutputField) -> Option<String> {
        let OutputField::Move(it) = field else { return Some(self.explain(field.listing()?, "'")) };
        let (letter, name, least) = (self.letter(field), it.axis.name(), u8::from(!it.is_from_0));
        let start = if it.is_reversed { "furthest from" } else { "with" };
        let fact = format!(
            "Let {letter} be that {name}, counted from ${least}$ at the one {start} the poison."
        );
        (it != self.numbering.of(it.axis)).then_some(fact)
    }

    /// Those of a position. One that a move leaves has a `prime` on them.
    fn letters(self, listing: Listing, prime: &str) -> String {
        let (letter, [near, far]) = (listing.axis.of(("x", "y")), self.ends(listing.axis));
        let ends = if listing.is_reversed { [far, near] } else { [near, far] };
        let [first, last] = ends.map(|index| subscript(&format!("{letter}{prime}"), &index));
        match listing.notation {
            Notation::Numbers => format!("${first}$~$\\ldots$~${last}$"),
            Notation::Joined => format!("${first}\\ldots{{}}{last}$"),
            Notation::Grid(_) => format!("$P{prime}$"),
        }
    }

    fn explain(self, listing: Listing, prime: &str) -> String {
        let when = if prime.is_empty() { "" } else { " after that move" };
        if let Some(grid) = listing.grid() {
            return format!(
                "Let $P{prime}$ be a picture of the pie{when}, {}",
                self.explain_grid(listing, grid)
            );
        }
        let (axis, letter) = (listing.axis, listing.axis.of(("x", "y")));
        let is_trimmed = listing.size == Size::Trimmed;
        let mut text = format!(
            "Let ${letter}{prime}_k$ be the number of pieces left in {} $k${when}.",
            axis.name()
        );
        if prime.is_empty() {
            let [near, far] = self.ends(axis).map(|index| subscript(letter, &index));
            let (most, least) = (side(axis.other()), u8::from(is_trimmed));
            text += &format!(
                "\nThese satisfy ${most} \\ge {near} \\ge \\ldots \\ge {far} \\ge {least}$."
            );
        } else if is_trimmed {
            text += "\nThose that are $0$ are left out.";
        }
        text.extend((listing.notation == Notation::Joined).then_some(
            "\nEach is one digit, and the digits are written with nothing between them.",
        ));
        text
    }

    fn explain_grid(self, listing: Listing, grid: Grid) -> String {
        let [cell, eaten, poison] = [grid.cell, grid.eaten, grid.poison].map(quoted);
        let end = |is_last: bool| if is_last { "last" } else { "first" };
        let (line, character) = (end(listing.is_reversed), end(grid.is_mirrored));
        let [[row, _], [column, _]] = Axis::BOTH.map(|axis| self.ends(axis));
        let eaten = match listing.size {
            Size::Trimmed => "Eaten pieces are left out, and so are rows with no pieces".into(),
            _ => format!("An eaten piece is shown as {eaten}"),
        };
        let poison = if cell == poison {
            "so is the poisoned one".into()
        } else {
            format!("the poisoned one as {poison}")
        };
        let spaces = if grid.is_spaced { "One space stands" } else { "No spaces stand" };
        format!(
            "with a line for each row.\n\
             Row ${row}$ is its {line} line, and column ${column}$ is the {character} character of each line.\n\
             A piece is shown as {cell}, and {poison}.\n\
             {eaten}.\n{spaces} between the characters of a line."
        )
    }
}

fn subscript(letter: &str, index: &str) -> String {
    if index.len() == 1 { format!("{letter}_{index}") } else { format!("{letter}_{{({index})}}") }
}

/// A sentence that ends with a key's lines, if the key is given.
fn form<F: Field>(start: &str, text: &KeyText<F>, letter: impl Fn(F) -> String) -> String {
    if !text.is_given() {
        return String::new();
    }
    let mut lines = text.lead.clone();
    for piece in &text.pieces {
        lines += &match piece.part {
            Part::Plain(ref plain) => latex::code(plain),
            Part::Field(field) => letter(field),
        };
        lines += &piece.blanks.replace([' ', '\t'], "~");
    }
    let is_one = lines.lines().count() == 1 && text.listings().all(|it| it.grid().is_none());
    format!(
        "{start} {}:\n{}",
        if is_one { "this line" } else { "these lines" },
        block(lines.lines())
    )
}
