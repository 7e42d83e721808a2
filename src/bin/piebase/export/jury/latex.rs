//! Puts a user's text into LaTeX, and turns a problem's text into plain text, which DOMjudge reads
//! where it cannot read LaTeX.
//!
//! This knows the few commands that we write, and no others.

/// How a title has each character that LaTeX would take for a command, or join to the next.
const ESCAPES: [(&str, &str); 17] = [
    (r"\textbackslash{}", r"\"),
    (r"\textasciitilde{}", "~"),
    (r"\textasciicircum{}", "^"),
    (r"\textquotedbl{}", "\""),
    (r"\mbox{`}", "`"),
    (r"\mbox{'}", "'"),
    (r"\mbox{-}", "-"),
    (r"\mbox{,}", ","),
    (r"\mbox{<}", "<"),
    (r"\mbox{>}", ">"),
    (r"\{", "{"),
    (r"\}", "}"),
    (r"\$", "$"),
    (r"\%", "%"),
    (r"\#", "#"),
    (r"\_", "_"),
    (r"\&", "&"),
];

/// What stands in plain text for each of our own commands. The first that fits is taken.
const SPELLINGS: [(&str, &str); 14] = [
    (r"\problemname{", ""),
    (r"\section*{", ""),
    (r"\emph{", ""),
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

pub fn title(text: &str) -> String {
    let spell = |letter: &str| ESCAPES.iter().find(|it| it.1 == letter).map(|it| it.0);
    text.split_inclusive(|_| true).map(|letter| spell(letter).unwrap_or(letter)).collect()
}

/// Text that a solver must copy. Only `\verb` keeps each character in both the PDF and the HTML.
pub fn code(code: &str) -> String {
    let fence = |part: &str| if part.ends_with('|') { '+' } else { '|' };
    code.split_inclusive(['|', '+'])
        .map(|part| format!(r"\verb{0}{part}{0}", fence(part)))
        .collect()
}

/// The `samples` stand where a comment says that a judge system would add them.
pub fn to_plain(latex: &str, samples: &str) -> String {
    // We write no `<` or `>` ourselves. If the problem does, its placeholders need other brackets.
    let [open, close] =
        if latex.contains(['<', '>']) { ["\u{27E8}", "\u{27E9}"] } else { ["<", ">"] };
    let spell_out = |text: &str| spell_out(text, &[(r"\langle ", open), (r"\rangle", close)]);
    // The number of the last item, within a list that has numbers.
    let mut number: Option<u32> = None;
    let mut text = String::new();
    // What comes before the title only sets LaTeX up.
    for line in latex.lines().skip_while(|line| !line.starts_with(r"\problemname")) {
        if line.starts_with("% Samples") {
            text += samples;
        } else if line.starts_with(r"\begin") || line.starts_with(r"\end") {
            number = (line == r"\begin{enumerate}").then_some(0);
        } else if let Some(item) = line.strip_prefix(r"  \item") {
            number = number.map(|last| last + 1);
            let bullet = number.map_or("-".into(), |number| format!("{number}."));
            text += &format!("  {bullet}{}\n", spell_out(item));
        } else {
            text += &(spell_out(line) + "\n");
        }
    }
    text
}

/// In one pass, so that what a command stands for is never taken for another.
fn spell_out(mut rest: &str, brackets: &[(&str, &str)]) -> String {
    let mut text = String::new();
    while let Some(letter) = rest.split_inclusive(|_| true).next() {
        if let Some(fenced) = rest.strip_prefix(r"\verb") {
            let (code, after) = fenced[1..].split_once(&fenced[..1]).expect("it is closed");
            (text, rest) = (text + code, after);
            continue;
        }
        let known =
            ESCAPES.iter().chain(&SPELLINGS).chain(brackets).find(|it| rest.starts_with(it.0));
        let (command, plain) = known.copied().unwrap_or((letter, letter));
        text += plain;
        rest = &rest[command.len()..];
    }
    text
}
