//! The library on a microcontroller and in a browser.

#[path = "../common/mod.rs"]
mod common;
#[path = "firmware/digest.rs"]
mod digest;

use common::{Folder, ROOT};

/// The number after `name` in a script's report.
fn figure(report: &str, name: &str) -> u32 {
    let value = report.lines().find_map(|line| line.strip_prefix(name)).expect(name).trim();
    value
        .strip_prefix("0x")
        .map_or(value.parse(), |digits| u32::from_str_radix(digits, 16))
        .unwrap()
}

#[test]
#[ignore = "needs qemu-system-arm and the thumbv6m-none-eabi target"]
fn a_cortex_m0_answers_as_the_host_within_its_budget() {
    let report = Folder::new().shell(&format!("'{ROOT}/tests/embed/firmware/run'")).ok();
    let [positions, digest, flash, ram, stack] =
        ["positions", "digest", "flash", "static", "stack"].map(|name| figure(&report, name));
    assert_eq!((positions, digest), digest::digest(digest::query));
    assert!(
        positions == 48_620
            && (512..=1536).contains(&flash)
            && ram == 0
            && (1..=256).contains(&stack),
        "{report}"
    );
}

#[test]
#[ignore = "needs the wasm32-unknown-unknown target, Chromium, Node.js and playwright-core"]
fn the_page_is_small_and_plays_a_game() {
    let folder = Folder::new();
    let report = folder.shell(&format!("'{ROOT}/tests/embed/page/build' chomp.html")).ok();
    assert!(
        figure(&report, "module") <= 3072 && folder.bytes("chomp.html").len() <= 16 << 10,
        "{report}"
    );
    folder.shell(&format!("node '{ROOT}/tests/embed/page/play.js' chomp.html")).ok();
}
