//! What a problem's text says of the input and the output. Each key's lines are shown as they stand,
//! with a letter in angle brackets for each field, after the sentences that explain those letters.

use super::{Description, Thing, block, latex, quoted};
use crate::base::text::words;
use crate::statement::{
    Alphabet, Axis, Coordinate, Field, Grid, InputField, Key, KeyText, Listing,
};
use crate::statement::{Notation, OutputField, OutputText, Part, Size, Statement};

impl Description<'_> {
    pub fn input(self) -> String {
        let Statement { first, case, between, last, most_cases, .. } = self.statement;
        let (has_many, cases) = (self.statement.has_many_cases(), self.letters.of(Thing::Cases));
        let letter = |field: InputField| match field {
            InputField::Cases if !has_many => "$1$".into(),
            InputField::Cases => placeholder(&cases),
            InputField::Number => placeholder(&self.letters.of(Thing::Number)),
            InputField::Side(axis) if self.fixed(axis).is_some() => {
                format!("${}$", self.side(axis))
            }
            InputField::Side(axis) => placeholder(&self.side(axis)),
            InputField::Position(listing) => self.placeholders(listing, ""),
        };
        let mut text = match has_many {
            true => {
                format!("The input has ${cases}$ cases, with $1 \\le {cases} \\le {most_cases}$.\n")
            }
            false => "The input has one case.\n".into(),
        };
        if has_many && !first.has(InputField::Cases) {
            text += &format!(
                "It does not state ${cases}$: the cases follow each other up to its end.\n"
            );
        }
        text += &form("It starts with", first, letter);

        let subject = if has_many { "Each case" } else { "The case" };
        text += &format!("\n{subject} is a pie of {}", self.pie());
        let free = Axis::BOTH.into_iter().filter(|&axis| self.fixed(axis).is_none());
        for (axis, joint) in free.zip([", with", " and"]) {
            let (least, most) = self.statement.sides(axis).into_inner();
            text += &format!("{joint} ${least} \\le {} \\le {most}$", self.side(axis));
        }
        text += ".\n";
        text.extend(self.facts_of_a_case().into_iter().map(|fact| fact + "\n"));
        text += &form(&format!("{subject} is written as"), case, letter);
        if has_many {
            text += &form("Two cases are parted by", between, letter);
        }
        (text + &form("The input ends with", last, letter)).trim_end().into()
    }

    fn explain_number(self) -> String {
        format!(
            "Let ${}$ be the number of the case, counted from $1$.",
            self.letters.of(Thing::Number)
        )
    }

    fn facts_of_a_case(self) -> Vec<String> {
        let statement = self.statement;
        let mut facts =
            Vec::from_iter(statement.case.has(InputField::Number).then(|| self.explain_number()));
        let Some(listing) = statement.case.listing() else {
            return [facts, vec!["No piece has been eaten yet.".into()]].concat();
        };
        facts.push(self.explain(listing, ""));
        for axis in Axis::BOTH {
            let (name, limit) = (axis.name(), statement.limit(axis));
            if listing.gives(axis) && self.fixed(axis).is_none() {
                facts.push(format!(
                    "The input does not state ${}$: it is the number of {name}s shown.",
                    self.side(axis)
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
            text += &(self.explain_number() + "\n");
        }
        if statement.prints(OutputField::Count) {
            text += &format!(
                "Let ${}$ be the number of winning moves.\n",
                self.letters.of(Thing::Count)
            );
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
        let [i, j] = Axis::BOTH.map(|axis| self.letters.of(Thing::Move(self.numbering.of(axis))));
        let names = text
            .coordinates()
            .next()
            .map(|_| format!(" Let ${i}$ be its row and ${j}$ its column."));
        format!("{take}{}\n{facts}Print", names.unwrap_or_default())
    }

    fn letter(self, field: OutputField) -> String {
        placeholder(&self.letters.of(match field {
            OutputField::Number => Thing::Number,
            OutputField::Count => Thing::Count,
            OutputField::Move(coordinate) => Thing::Move(meant(coordinate)),
            OutputField::Position(listing) => return self.placeholders(listing, "'"),
        }))
    }

    /// A statement may count or spell a move in several ways. Each but the usual is explained.
    fn explain_field(self, field: OutputField) -> Option<String> {
        let OutputField::Move(it) = field else { return Some(self.explain(field.listing()?, "'")) };
        let (it, name) = (meant(it), it.axis.name());
        let start = if it.is_reversed { "furthest from" } else { "with" };
        let how = match it.alphabet {
            None => format!(
                ", counted from ${}$ at the one {start} the poison",
                u8::from(!it.is_from_0)
            ),
            Some(alphabet) => {
                let [first, next] = [0, 1].map(|index| quoted(alphabet.characters()[index]));
                format!(
                    " as {}: {first} for the one {start} the poison, {next} for the next, and so on",
                    alphabet.name
                )
            }
        };
        let letter = self.letters.of(Thing::Move(it));
        (it != self.numbering.of(it.axis)).then(|| format!("Let ${letter}$ be that {name}{how}."))
    }

    /// The lengths from the poison on, with dots for those in the middle. Those that a move leaves
    /// have a `prime` on them.
    fn lengths(self, axis: Axis, prime: &str) -> Vec<String> {
        let letter = self.letters.of(Thing::Lengths(axis)) + prime;
        let named = |index: String| {
            if index.len() == 1 {
                format!("{letter}_{index}")
            } else {
                format!("{letter}_{{({index})}}")
            }
        };
        let shown = |counted: u16| self.numbering.of(axis).shown(counted, self.statement.largest);
        match (self.fixed(axis), self.ends(axis)) {
            (Some(few @ ..=3), _) => {
                (1..=few).map(|counted| named(shown(counted).to_string())).collect()
            }
            (_, [near, far]) => vec![named(near), DOTS.into(), named(far)],
        }
    }

    fn placeholders(self, listing: Listing, prime: &str) -> String {
        if listing.grid().is_some() {
            return placeholder(&self.letters.of(Thing::Grid(listing, !prime.is_empty())));
        }
        let mut lengths = self.lengths(listing.axis, prime);
        listing.is_reversed.then(|| lengths.reverse());
        let shown =
            lengths.iter().map(|it| if it == DOTS { format!("${DOTS}$") } else { placeholder(it) });
        words::join(shown, &listing.separator().replace(' ', "~"))
    }

    fn explain(self, listing: Listing, prime: &str) -> String {
        let when = if prime.is_empty() { "" } else { " after that move" };
        if let Some(grid) = listing.grid() {
            let letter = self.letters.of(Thing::Grid(listing, !prime.is_empty()));
            return format!(
                "Let ${letter}$ be a picture of the pie{when}, {}",
                self.explain_grid(listing, grid)
            );
        }
        let (axis, is_trimmed) = (listing.axis, listing.size == Size::Trimmed);
        let [letter, index] = [Thing::Lengths(axis), Thing::Index].map(|it| self.letters.of(it));
        let mut text = format!(
            "Let ${letter}{prime}_{{{index}}}$ be the number of pieces left in {} ${index}${when}.",
            axis.name()
        );
        if prime.is_empty() {
            let (most, least) = (self.side(axis.other()), u8::from(is_trimmed));
            let lengths = self.lengths(axis, "").join(" \\ge ");
            text += &format!("\nThese satisfy ${most} \\ge {lengths} \\ge {least}$.");
        } else if is_trimmed {
            text += "\nThose that are $0$ are left out.";
        }
        text + match listing.notation {
            Notation::Joined => {
                "\nEach is one digit, and the digits are written with nothing between them."
            }
            Notation::Commas => "\nA comma and a space part them, and none follows the last.",
            Notation::Numbers | Notation::Grid(_) => "",
        }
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

const DOTS: &str = r"\ldots";

fn placeholder(letter: &str) -> String {
    format!(r"$\langle {letter}\rangle$")
}

/// One digit is the number itself, and needs no letter of its own.
fn meant(coordinate: Coordinate) -> Coordinate {
    Coordinate { alphabet: coordinate.alphabet.filter(|&it| it != Alphabet::DIGITS), ..coordinate }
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
