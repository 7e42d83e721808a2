//! The transcripts in the README and the docs are what the programs really print.

#![cfg(unix)]

mod common;

use common::{Folder, ROOT, assert_same_lines};
use std::{fs, path::Path};

#[test]
fn every_transcript_is_real() {
    let pages =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|ending| ending == "md"));
    let mut commands = 0;
    for page in pages.chain([Path::new(ROOT).join("README.md")]) {
        let folder = Folder::new();
        for transcript in common::code_blocks(&fs::read_to_string(&page).unwrap(), "console") {
            for step in format!("\n{transcript}").split("\n$ ").skip(1) {
                let (command, printed) = step.split_once('\n').unwrap_or((step, ""));
                let shown = folder.shell(&format!("exec 2>&1; {command}")).stdout;
                assert_same_lines(shown.trim_end(), printed.trim_end());
                commands += 1;
            }
        }
    }
    assert!(commands >= 10);
}
