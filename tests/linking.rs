//! `pie` and `are` link and run under the settings that people build with.

#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

mod common;

use Runtime::{Freestanding, Std};
use common::{Folder, ROOT, cargo, run};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

/// Naming it keeps `RUSTFLAGS` from the build dependencies, so that they are built once.
const TARGET: &str = "x86_64-unknown-linux-gnu";

/// Over std, LTO takes most of a build's time. So only mold, and what needs LTO, are tried with it.
const NO_LTO: (&str, &str) = ("CARGO_PROFILE_RELEASE_LTO", "off");

#[derive(Debug, PartialEq)]
enum Runtime {
    Freestanding,
    Std,
}

fn target_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("linking")
}

/// Builds both programs, and checks their answers. Gives what they run on, or the build's error.
fn build(cargo: &mut Command, profile: &str) -> Result<Runtime, String> {
    // Every build writes the same two files.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    cargo.args(["build", "--bin=pie", "--bin=are", "--profile", profile, "--target", TARGET]);
    let built = run(cargo.arg("--target-dir").arg(target_folder()), "");
    if built.code != Some(0) {
        return Err(built.stderr);
    }
    let folder = Folder::new();
    let cases = [("pie", "3 5 5 4 3", "1\n3 1\n"), ("are", "0 100000 1 1 1 1", "452909082\n")];
    let [pie, are] = cases.map(|(name, input, answer)| {
        let program = target_folder().join(TARGET).join(profile).join(name);
        let ask = |input: &str| run(Command::new(&program).current_dir(&folder.0), input);
        assert_eq!(ask(input).ok(), answer, "{cargo:?}");
        ask("x").refuses("is not a whole number");
        let uses_libc = fs::read(program).unwrap().windows(7).any(|bytes| bytes == b"libc.so");
        if uses_libc { Std } else { Freestanding }
    });
    assert_eq!(pie, are, "{cargo:?}");
    Ok(pie)
}

#[track_caller]
fn assert_builds(profile: &str, variables: &[(&str, &str)], expected: Runtime) {
    let runtime = build(cargo().envs(variables.iter().copied()), profile);
    assert_eq!(runtime, Ok(expected), "{variables:?}");
}

/// A release build with a configuration file.
fn build_with(configuration: &str, variables: &[(&str, &str)]) -> Result<Runtime, String> {
    let folder = Folder::new();
    let file = folder.write("config.toml", configuration).0.join("config.toml");
    build(cargo().envs(variables.iter().copied()).arg("--config").arg(file), "release")
}

#[test]
#[ignore = "needs mold and binutils, and builds anew"]
fn other_linkers_and_their_flags() {
    let linker = |name: &str| format!("-C link-arg=-fuse-ld={name}");
    assert_builds("release", &[("RUSTFLAGS", &linker("mold"))], Std);
    assert_builds("tiny", &[("RUSTFLAGS", &linker("gold"))], Freestanding);
    let packager = "-g -C force-frame-pointers -C link-arg=-Wl,-z,relro,-z,now,--build-id=sha1";
    assert_builds("release", &[("RUSTFLAGS", packager)], Freestanding);
    assert_builds("tiny", &[("RUSTFLAGS", &linker("bfd"))], Freestanding);
}

#[test]
#[ignore = "builds anew"]
fn compiler_flags() {
    for flag in ["-C instrument-coverage", "-C panic=unwind", "-C link-dead-code"] {
        assert_builds("release", &[("RUSTFLAGS", flag), NO_LTO], Std);
    }
}

#[test]
#[ignore = "builds anew"]
fn profiles_in_the_environment() {
    assert_builds("release", &[("CARGO_PROFILE_RELEASE_LTO", "false")], Freestanding);
    // This profile inherits from that.
    assert_builds("tiny", &[("CARGO_PROFILE_RELEASE_PANIC", "unwind"), NO_LTO], Std);
}

#[test]
#[ignore = "needs mold, and builds anew"]
fn configuration_files() {
    let checked = "[profile.release]\nlto = 'off'\npackage.piebase.debug-assertions = true";
    assert_eq!(build_with(checked, &[]), Ok(Freestanding));
    assert_eq!(build_with("profile.release.panic = 'unwind'", &[]), Ok(Freestanding));

    let flags = format!("target.{TARGET}.rustflags = ['-C', 'link-arg=-fuse-ld=mold']");
    assert_eq!(build_with(&flags, &[NO_LTO]), Ok(Std));

    let folder = Folder::new();
    folder
        .write("mold-cc", "#!/bin/sh\nexec cc \"$@\" -fuse-ld=mold\n")
        .shell("chmod +x mold-cc")
        .ok();
    let linker = format!("target.{TARGET}.linker = '{}/mold-cc'", folder.0.display());
    assert_eq!(build_with(&linker, &[NO_LTO]), Ok(Std));
}

#[test]
#[ignore = "needs mold, and builds anew"]
fn a_setting_that_the_build_script_cannot_see_gets_an_error_with_its_cure() {
    let unwinding = "[profile.release]\npanic = 'unwind'\nlto = false";
    let error = build_with(unwinding, &[]).unwrap_err();
    assert!(error.contains("set PIEBASE_STD=1"), "{error}");
    assert_eq!(build_with(unwinding, &[("PIEBASE_STD", "1")]), Ok(Std));

    let mut cargo = cargo();
    cargo.args(["rustc", "--release", "--bin=pie", "--target", TARGET, "--target-dir"]);
    let error = run(cargo.arg(target_folder()).args(["--", "-Clink-arg=-fuse-ld=mold"]), "").stderr;
    assert!(error.contains("if_this_link_fails_set_PIEBASE_STD"), "{error}");
}

#[test]
#[ignore = "builds anew"]
fn a_program_built_as_a_test_links_and_passes() {
    let mut cargo = cargo();
    cargo.args(["test", "--release", "--bin=pie", "--target", TARGET, "--target-dir"]);
    run(cargo.arg(target_folder()), "").ok();
}

#[test]
#[ignore = "needs PIEBASE_OLDEST_RUST, the folder with that Rust's cargo and rustc"]
fn the_oldest_rust() {
    let tools = PathBuf::from(env::var_os("PIEBASE_OLDEST_RUST").expect("PIEBASE_OLDEST_RUST"));
    let version = run(Command::new(tools.join("rustc")).arg("--version"), "").ok();
    assert!(version.starts_with(concat!("rustc ", env!("CARGO_PKG_RUST_VERSION"), ".")));
    let mut cargo = Command::new(tools.join("cargo"));
    cargo.current_dir(ROOT).env("RUSTC", tools.join("rustc")).env_remove("LD_LIBRARY_PATH");
    assert_eq!(build(&mut cargo, "release"), Ok(Freestanding));
}
