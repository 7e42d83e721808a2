//! The page that plays Chomp, in each browser. `page/play.js` has the cases.

use crate::common::{Folder, ROOT};
use crate::figure;
use std::sync::LazyLock;

/// The build's report, and the page.
static BUILT: LazyLock<(String, String)> = LazyLock::new(|| {
    let folder = Folder::new();
    let report = folder.shell(&format!("'{ROOT}/tests/embed/page/build' chomp.html")).ok();
    (report, folder.read("chomp.html"))
});

fn play(browser: &str) {
    let script = format!("node '{ROOT}/tests/embed/page/play.js' {browser} chomp.html");
    assert!(Folder::new().write("chomp.html", &BUILT.1).shell(&script).ok().contains("passed"));
}

#[test]
#[ignore = "needs the wasm32-unknown-unknown target"]
fn the_page_is_small() {
    let (report, page) = &*BUILT;
    assert!(figure(report, "module") <= 3072 && page.len() <= 18 << 10, "{report}");
}

#[test]
#[ignore = "needs the wasm32-unknown-unknown target, Chromium, Node.js and playwright-core"]
fn the_page_plays_in_chromium() {
    play("chromium");
}

#[test]
#[ignore = "needs the wasm32-unknown-unknown target, Firefox, Node.js and playwright-core"]
fn the_page_plays_in_firefox() {
    play("firefox");
}
