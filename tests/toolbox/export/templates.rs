//! The templates and the code that fills them agree. A name that one lacks is a panic in `export`.

use crate::common::statements::{ALL, CLK};
use crate::common::{Folder, ROOT};
use std::collections::BTreeSet;

const EXPORT: &str = "src/bin/piebase/export";

/// The lines of all templates.
fn templates() -> String {
    let files = format!("find '{ROOT}/{EXPORT}/templates' -type f ! -name 'marks.*'");
    Folder::new().shell(&format!("{files} -exec cat {{}} +")).ok()
}

/// Every form of export, one after another.
fn exports() -> String {
    let (folder, mut script) = (Folder::new(), String::from("set -e"));
    let mut add = |options: &str| script += &format!("\npiebase export {options}");
    for language in ["c", "rust", "python"] {
        for index in 0..ALL.len() {
            add(&format!("--lang {language} --statement {index}"));
        }
        for options in
            ["--files", "--board 2x12000", "--lib", "--lib --board 9999x2", "--files --statement 4"]
        {
            add(&format!("--lang {language} {options}"));
        }
    }
    for splits in ["wrap", "free", "live", "even", "none --attack cutoff"] {
        add(&format!("--lang c --lib --game chopsticks --splits {splits}"));
    }
    ["--checker", "--game are --files"].iter().for_each(|it| add(&format!("--lang c {it}")));
    let statements = (0..ALL.len()).map(|index| format!("--statement {index}"));
    for (index, options) in statements.chain(["".into(), "--game are".into()]).enumerate() {
        folder.write(&index.to_string(), ALL.get(index).unwrap_or(&CLK));
        script += &format!("\npiebase tests p{index} --format kattis --cases 1 {options}");
    }
    folder.shell(&(script + "\ncat p*/*/*/*.c p*/*/*.tex")).ok()
}

#[test]
fn the_templates_ask_for_just_the_conditions_that_there_are() {
    let source = std::fs::read_to_string(format!("{ROOT}/{EXPORT}/condition.rs")).unwrap();
    let list =
        source.split("conditions! {").nth(1).unwrap().lines().filter(|it| !it.contains("//"));
    let words = list.flat_map(|line| line.split(|it: char| !it.is_alphabetic()));
    let known: BTreeSet<&str> = words.filter(|word| !word.is_empty()).chain(["Sample"]).collect();
    let templates = templates();
    let asked =
        ["export: if ", "export: unless "].into_iter().flat_map(|it| templates.split(it).skip(1));
    assert_eq!(known, asked.map(|rest| rest.split_whitespace().next().unwrap()).collect());
}

#[test]
fn every_line_of_a_template_is_in_some_export() {
    let (exports, mut samples) = (exports(), Vec::new());
    let lines: BTreeSet<&str> = exports.lines().collect();
    for line in templates().lines() {
        let (code, directive) = line.split_once("export:").unwrap_or((line, ""));
        let code = code.trim_end().trim_end_matches(['/', '*', '#', '%']).trim_end();
        let is_sample = directive.contains("Sample");
        if directive.starts_with(" end") {
            samples.pop();
        } else if code.is_empty()
            && (directive.starts_with(" if") || directive.starts_with(" unless"))
        {
            samples.push(is_sample);
        } else if !is_sample && !samples.contains(&true) && !directive.starts_with(" include") {
            // What a mark becomes is not known here, so only the start of its line is looked for.
            let start = code.split("EXPORT_").next().unwrap();
            assert!(lines.range(start..).next().is_some_and(|it| it.starts_with(start)), "{line}");
        }
    }
}
