//! The transcripts in the README and the docs are what the programs really print.

#![cfg(unix)]

use crate::common::{Folder, ROOT, assert_same_lines, code_blocks};
use std::{fs, path::Path};

/// Runs the blocks of this language, each page in a folder of its own. Returns how many commands.
fn run_transcripts(language: &str) -> usize {
    let pages =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|ending| ending == "md"));
    let mut commands = 0;
    for page in pages.chain([Path::new(ROOT).join("README.md")]) {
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
