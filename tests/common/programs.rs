//! Finds the programs under test, and builds the optimized ones.

use std::collections::BTreeSet;
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Names a profile to build and test, since `cargo test` never builds the freestanding programs.
const PROFILE: &str = "PIEBASE_PROFILE";

fn target_folder() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(ROOT).arg("--quiet");
    cargo
}

/// A program as `cargo build --profile` makes it. The profile `tiny` is not for the toolbox.
pub fn built(profile: &str, name: &str) -> PathBuf {
    static DONE: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let profile = if (profile, name) == ("tiny", "piebase") { "release" } else { profile };
    let mut done = DONE.lock().unwrap();
    if done.insert(format!("{profile} {name}")) {
        let arguments = ["build", "--profile", profile, "--bin", name, "--target-dir"];
        assert!(cargo().args(arguments).arg(target_folder()).status().unwrap().success());
    }
    target_folder().join(profile).join(name.to_owned() + EXE_SUFFIX)
}

pub fn program(name: &str) -> PathBuf {
    match env::var(PROFILE) {
        Ok(profile) => built(&profile, name),
        Err(_) => Path::new(env!("CARGO_BIN_EXE_pie")).with_file_name(name.to_owned() + EXE_SUFFIX),
    }
}

/// `PATH` with the programs under test first.
pub fn search_path() -> OsString {
    let own = ["pie", "are", "piebase"].map(|name| program(name).parent().unwrap().into());
    let inherited = env::var_os("PATH").unwrap();
    env::join_paths(own.into_iter().chain(env::split_paths(&inherited))).unwrap()
}
