//! What a problem's text says of a statement's input and output, in LaTeX.
//!
//! Each key's text is shown as it stands, with a variable for each field, and then each variable is
//! explained.

use super::latex;
use crate::base::text::words;
use crate::statement::{Axis, Field, InputField, KeyText, Listing, Notation};
use crate::statement::{OutputField, OutputText, Part, Size, Statement};

pub fn input(statement: &Statement) -> String {
    let Statement { first, case, between, last, most_cases, .. } = statement;
    let mut text = match statement.has_many_cases() {
        true => format!("The input has $T$ cases, with $1 \\le T \\le {most_cases}$.\n"),
        false => "The input has one case.\n".into(),
    };
    let variable = |field: InputField| match field {
        InputField::Cases => if statement.has_many_cases() { "$T$" } else { "$1$" }.into(),
        InputField::Number => "$c$".into(),
        InputField::Side(axis) => format!("${}$", side(axis)),
        InputField::Position(listing) => position(listing, ""),
    };
    text += &form("It starts with", first, variable);
    text +=
        &form(if statement.has_many_cases() { "A case is" } else { "The case is" }, case, variable);
    if statement.has_many_cases() {
        text += &form("Between two cases stands", between, variable);
    }
    text += &form("The input ends with", last, variable);

    let [m, n] = Axis::BOTH.map(|axis| match statement.sides(axis).into_inner() {
        (least, most) if least == most => format!("${} = {most}$", side(axis)),
        (least, most) => format!("${least} \\le {} \\le {most}$", side(axis)),
    });
    let mut facts = vec![format!("The pie has $M$ rows and $N$ columns, with {m} and {n}.")];
    facts.extend(case.has(InputField::Number).then(|| NUMBER.into()));
    facts.extend(
        case.listing().map_or(vec!["No piece has been eaten.".into()], |it| explain(it, "")),
    );
    for axis in Axis::BOTH.into_iter().filter(|&it| statement.limit(it) < it.of(statement.largest))
    {
        facts.push(format!("No piece is left past {} ${}$.", axis.name(), statement.limit(axis)));
    }
    if case.listing().is_some() && !statement.empty.is_given() {
        facts.push("At least the poisoned piece is left.".into());
    }
    text + &facts.join("\n")
}

pub fn output(statement: &Statement) -> String {
    let Statement { win, each, loss, empty, .. } = statement;
    let variable = |field: OutputField| match field {
        OutputField::Number => "$c$".into(),
        OutputField::Count => "$K$".into(),
        OutputField::Move(it) => match it.formula(it.axis.of(("i", "j")), side(it.axis)) {
            letter if letter.len() == 1 => format!("${letter}$"),
            formula => format!("$({formula})$"),
        },
        OutputField::Position(listing) => position(listing, "'"),
    };
    let which = |text: &OutputText, which: &str| match text.has_move() {
        true => format!("pick {which} and print"),
        false => "print".into(),
    };
    let winning = match statement.prefer {
        Some(axis) => {
            format!("the one with the least {}, of which there is only one,", axis.name())
        }
        None => "any such move".into(),
    };
    let mut text =
        if statement.has_many_cases() { "Answer the cases in order.\n" } else { "" }.to_owned();
    text += &form(&format!("If you have a winning move, {}", which(win, &winning)), win, variable);
    text += &form("Then print, for each winning move and in any order,", each, variable);
    let legal = which(loss, "any move, even that which eats the poison,");
    text += &form(&format!("If you have none, {legal}"), loss, variable);
    text += &form("If no piece is left, print", empty, variable);

    let mut facts: Vec<String> = Vec::new();
    for field in statement.outputs().into_iter().flat_map(KeyText::fields) {
        let new = match field {
            OutputField::Number => vec![NUMBER.into()],
            OutputField::Count => vec!["$K$ is the number of winning moves.".into()],
            OutputField::Move(_) => vec!["The move picks row $i$ and column $j$.".into()],
            OutputField::Position(listing) => explain(listing, "'"),
        };
        facts.extend(new.into_iter().filter(|fact| !facts.contains(fact)).collect::<Vec<_>>());
    }
    (text + &facts.join("\n")).trim_end().into()
}

const NUMBER: &str = "$c$ is the number of the case, counted from $1$.";

/// A sentence that ends with a key's lines, if the key is given.
fn form<F: Field>(start: &str, text: &KeyText<F>, variable: impl Fn(F) -> String) -> String {
    if !text.is_given() {
        return String::new();
    }
    let mut lines = text.lead.clone();
    for piece in &text.pieces {
        lines += &match piece.part {
            Part::Plain(ref plain) => latex::code(plain),
            Part::Field(field) => variable(field),
        };
        lines += &piece.blanks.replace([' ', '\t'], "~");
    }
    let lines =
        lines.lines().map(|line| if line.is_empty() { r"\emph{(a blank line)}" } else { line });
    format!("{start}\n\\begin{{quote}}\n  {}\n\\end{{quote}}\n", words::join(lines, "\\\\\n  "))
}

fn side(axis: Axis) -> &'static str {
    axis.of(("M", "N"))
}

/// A position that a move leaves has a `prime` on its variables.
fn position(listing: Listing, prime: &str) -> String {
    let (letter, side) = (listing.axis.of(("x", "y")), side(listing.axis));
    let (first, last) = if listing.is_reversed { (side, "1") } else { ("1", side) };
    match listing.notation {
        Notation::Numbers => {
            format!("${letter}{prime}_{first}$~$\\ldots$~${letter}{prime}_{last}$")
        }
        Notation::Joined => format!("${letter}{prime}_{first}\\ldots{{}}{letter}{prime}_{last}$"),
        Notation::Grid(_) => format!("$P{prime}$"),
    }
}

fn explain(listing: Listing, prime: &str) -> Vec<String> {
    let is_case = prime.is_empty();
    let when = if is_case { "" } else { " after the move" };
    let (noun, across) = (listing.axis.name(), side(listing.axis.other()));
    let (letter, side) = (listing.axis.of(("x", "y")), side(listing.axis));
    let mut facts = match listing.grid() {
        None => vec![format!(
            "${letter}{prime}_k$ is the number of pieces left in {noun} $k${when}, with \
             ${across} \\ge {letter}{prime}_1 \\ge \\ldots \\ge {letter}{prime}_{side} \\ge 0$."
        )],
        Some(grid) => {
            let [cell, eaten, poison] =
                [grid.cell, grid.eaten, grid.poison].map(|it| latex::code(&it.to_string()));
            let top = if listing.is_reversed { "last" } else { "first" };
            let left = if grid.is_mirrored { "right" } else { "left" };
            let eaten = match listing.size {
                Size::Trimmed => "eaten pieces and empty lines are left out".into(),
                _ => format!("an eaten one is {eaten}"),
            };
            let spaced = if grid.is_spaced { "A space stands" } else { "Nothing stands" };
            vec![format!(
                "$P{prime}$ is a picture of the pie{when}, with a line for each row. Row $1$ comes \
                 {top}, and column $1$ is at the {left}. A piece is {cell}, the poisoned one is \
                 {poison}, and {eaten}. {spaced} between two pieces."
            )]
        }
    };
    if listing.notation == Notation::Joined {
        facts.push(format!("Each ${letter}{prime}_k$ is one digit, with nothing between them."));
    }
    if listing.grid().is_none() && listing.size == Size::Trimmed {
        facts.push(format!("Each ${letter}{prime}_k$ that is $0$ is left out."));
    }
    for axis in Axis::BOTH.into_iter().filter(|&axis| is_case && listing.gives(axis)) {
        facts.push(format!(
            "${}$ is not given: it is the number of {}s shown.",
            self::side(axis),
            axis.name()
        ));
    }
    facts
}
