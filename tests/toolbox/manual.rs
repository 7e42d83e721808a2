//! The transcripts in the README and the docs are what the programs really print.

#![cfg(unix)]

use crate::common::{Folder, ROOT, assert_same_lines, code_blocks};
use std::fs;
use std::path::{Path, PathBuf};

fn pages() -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|it| it.unwrap().path());
    let pages = files.filter(|page| page.extension().is_some_and(|ending| ending == "md"));
    pages.chain([Path::new(ROOT).join("README.md")])
}

/// Runs the blocks of this language, each page in a folder of its own. Returns how many commands.
fn run_transcripts(language: &str) -> usize {
    let mut commands = 0;
    for page in pages() {
        let (folder, page) = (Folder::new(), fs::read_to_string(&page).unwrap());
        // A block under the line `NAME`: is a file for the transcripts.
        for (before, block) in page.split("`:\n\n```").zip(page.split("`:\n\n```").skip(1)) {
            if let Some((_, name)) =
                before.rsplit_once("\n`").filter(|it| !it.1.contains(['/', '`']))
            {
                folder.write(name, block.split_once('\n').unwrap().1.split("```").next().unwrap());
            }
        }
        for transcript in code_blocks(&page, language) {
            for step in format!("\n{transcript}").split("\n$ ").skip(1) {
                let (command, printed) = step.split_once('\n').unwrap_or((step, ""));
                let shown = folder.shell(&format!("exec 2>&1; {command}")).stdout;
                assert_same_lines(shown.trim_end(), printed.trim_end());
                commands += 1;
            }
        }
    }
    commands
}

#[test]
fn every_transcript_is_real() {
    assert!(run_transcripts("console") >= 10);
}

#[test]
#[ignore = "needs pytest"]
fn so_is_each_that_needs_more_than_a_shell() {
    assert!(run_transcripts("shell-session") >= 2);
}

/// A heading as GitHub writes it in a link.
fn anchor(heading: &str) -> String {
    let kept = heading
        .trim_start_matches('#')
        .trim()
        .replace(|it: char| !it.is_alphanumeric() && !" -".contains(it), "");
    kept.to_lowercase().replace(' ', "-")
}

#[test]
fn every_link_resolves_and_the_manual_stays_short() {
    let (mut words, mut links) = (0, 0);
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        words += text.split_whitespace().count();
        let cells =
            text.lines().filter(|line| line.starts_with('|')).flat_map(|line| line.split('|'));
        cells.for_each(|cell| assert!(cell.split_whitespace().count() <= 30, "{cell}"));
        let targets = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&path).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(path.exists() && (heading.is_empty() || has_heading()), "{target} in {page:?}");
            links += 1;
        }
    }
    assert!(words < 13_500 && links > 50, "{words} words, {links} links");
}
