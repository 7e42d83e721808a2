//! A problem's description as plain text, which DOMjudge reads where it cannot read LaTeX.
//!
//! This knows the few commands of our own templates, and no others.

/// What stands for each, in the order in which they are replaced.
const SPELLINGS: [(&str, &str); 12] = [
    (r"\problemname{", ""),
    (r"\section*{", ""),
    (r"\emph{", ""),
    (r"\ldots", "..."),
    (r"\le", "<="),
    (r"\ge", ">="),
    (r"\,", ","),
    ("``", "\""),
    ("''", "\""),
    ("~", " "),
    ("}", ""),
    ("$", ""),
];

pub fn of(latex: &str) -> String {
    // The number of the last item, within a list that has numbers.
    let mut number: Option<u32> = None;
    let mut text = String::new();
    for line in latex.lines() {
        if line.starts_with('%') || line.starts_with(r"\begin") || line.starts_with(r"\end") {
            number = (line == r"\begin{enumerate}").then_some(0);
        } else if let Some((indent, item)) = line.split_once(r"\item") {
            number = number.map(|last| last + 1);
            let bullet = number.map_or("-".into(), |number| format!("{number}."));
            text += &format!("{indent}{bullet}{item}\n");
        } else {
            text += &format!("{line}\n");
        }
    }
    SPELLINGS.iter().fold(text, |text, (command, plain)| text.replace(command, plain))
}
