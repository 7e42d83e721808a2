//! Each way of installing gives programs that work outside the checkout.

mod common;

use common::{Folder, ROOT, cargo, run};
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

/// Runs Cargo with the dependencies that earlier runs built, and with nothing of our own package.
fn build_anew(command: &mut Command) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let shared = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("install");
    // Cargo would take one copy of the package for another, and find it up to date.
    let clean = ["clean", "--release", "--package", "piebase"];
    run(cargo().args(clean).env("CARGO_TARGET_DIR", &shared), "").ok();
    run(command.env("CARGO_TARGET_DIR", &shared), "").ok();
}

fn assert_installs(source: &[&str]) {
    let root = Folder::new();
    build_anew(cargo().args(["install", "--bin", "pie", "--root"]).arg(&root.0).args(source));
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
    build_anew(cargo().current_dir(unpacked).args(["check", "--release", "--all-targets"]));
}

#[test]
#[ignore = "needs bash and flock"]
fn ci_says_that_it_skipped_the_outside_answers_where_there_are_none() {
    let copy = format!("mkdir -p alone/target && cp -r '{ROOT}/.ci' alone");
    let said =
        Folder::new().shell(&format!("{copy} && alone/.ci/run report ignored --test oracles")).ok();
    assert!(said.contains("== skipped in") && !said.contains("passed"), "{said}");
}
