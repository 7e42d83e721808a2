//! Puts a user's text into LaTeX, and turns a problem's text into plain text, which DOMjudge reads
//! where it cannot read LaTeX.
//!
//! This knows the few commands that we write, and no others.

/// How each character is written that LaTeX would take for a command, or join to the next.
const ESCAPES: [(&str, &str); 18] = [
    (r"\textbackslash{}", r"\"),
    (r"\textasciitilde{}", "~"),
    (r"\textasciicircum{}", "^"),
    (r"\textasciigrave{}", "`"),
    (r"\textquotesingle{}", "'"),
    (r"\textquotedbl{}", "\""),
    (r"\{", "{"),
    (r"\}", "}"),
    (r"\$", "$"),
    (r"\%", "%"),
    (r"\#", "#"),
    (r"\_", "_"),
    (r"\&", "&"),
    ("{-}", "-"),
    ("{,}", ","),
    ("{<}", "<"),
    ("{>}", ">"),
    (r"\ ", " "),
];

/// What stands in plain text for each of our own commands. The first that fits is taken.
const SPELLINGS: [(&str, &str); 16] = [
    (r"\problemname{", ""),
    (r"\section*{", ""),
    (r"\emph{", ""),
    (r"\texttt{", ""),
    (r"\textrm{", ""),
    (r"\ldots", "..."),
    (r"\le", "<="),
    (r"\ge", ">="),
    (r"\,", ","),
    (r"\\", ""),
    ("``", "\""),
    ("''", "\""),
    ("~", " "),
    ("{", ""),
    ("}", ""),
    ("$", ""),
];

pub fn text(text: &str) -> String {
    let spell = |letter: &str| ESCAPES.iter().find(|it| it.1 == letter).map(|it| it.0);
    text.split_inclusive(|_| true).map(|letter| spell(letter).unwrap_or(letter)).collect()
}

/// In the typewriter font, unless it has letters which that may lack.
pub fn code(code: &str) -> String {
    format!("\\{}{{{}}}", if code.is_ascii() { "texttt" } else { "textrm" }, text(code))
}

pub fn to_plain(latex: &str) -> String {
    // The number of the last item, within a list that has numbers.
    let mut number: Option<u32> = None;
    let mut text = String::new();
    for line in latex.lines() {
        if line.starts_with('%') || line.starts_with(r"\begin") || line.starts_with(r"\end") {
            number = (line == r"\begin{enumerate}").then_some(0);
        } else if let Some((indent, item)) = line.split_once(r"\item") {
            number = number.map(|last| last + 1);
            let bullet = number.map_or("-".into(), |number| format!("{number}."));
            text += &format!("{indent}{bullet}{}\n", spell_out(item));
        } else {
            text += &(spell_out(line) + "\n");
        }
    }
    text
}

/// In one pass, so that what a command stands for is never taken for another.
fn spell_out(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some(letter) = rest.split_inclusive(|_| true).next() {
        let known = ESCAPES.iter().chain(&SPELLINGS).find(|it| rest.starts_with(it.0));
        let (command, plain) = known.copied().unwrap_or((letter, letter));
        text += plain;
        rest = &rest[command.len()..];
    }
    text
}
