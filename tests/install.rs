//! Each way of installing gives programs that work outside the checkout.

mod common;

use common::{Folder, ROOT, cargo, run};
use std::process::Command;

fn assert_installs(source: &[&str]) {
    let root = Folder::new();
    run(cargo().args(["install", "--bin", "pie", "--root"]).arg(&root.0).args(source), "").ok();
    let pie = root.0.join("bin/pie");
    assert_eq!(run(Command::new(&pie).current_dir(&root.0), "3 5 5 4 3").ok(), "1\n3 1\n");
    assert!(pie.metadata().unwrap().len() <= 16 << 10);
}

#[test]
#[ignore = "builds anew, and may download the build dependencies"]
fn from_the_checkout() {
    assert_installs(&["--path", "."]);
}

#[test]
#[ignore = "needs a git checkout, and may download the build dependencies"]
fn from_git() {
    assert_installs(&["--git", &format!("file://{ROOT}")]);
}

#[test]
#[ignore = "needs tar, and may download the build dependencies"]
fn from_the_package() {
    let folder = Folder::new();
    run(
        cargo().args(["package", "--allow-dirty", "--no-verify", "--target-dir"]).arg(&folder.0),
        "",
    )
    .ok();
    folder
        .shell(
            "mkdir 'with space' && tar -xzf package/*.crate -C 'with space' --strip-components 1",
        )
        .ok();
    let unpacked = folder.0.join("with space");
    assert_installs(&["--path", unpacked.to_str().unwrap()]);
    run(cargo().current_dir(unpacked).args(["check", "--all-targets"]), "").ok();
}
