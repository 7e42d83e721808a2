//! The toolbox's folders form layers, and each imports only earlier ones.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&[&str]; 7] = [
    &["solve"],
    &["base"],
    &["tablebase", "output"],
    &["statement", "verify"],
    &["export"],
    &["contest"],
    &["cli"],
];

fn layer_of(folder: &str) -> usize {
    let layer = LAYERS.iter().position(|folders| folders.contains(&folder));
    layer.unwrap_or_else(|| panic!("`{folder}` is in no layer"))
}

fn within(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() { within(&path).flat_map(sources).collect() } else { vec![path] }
}

#[test]
fn a_folder_imports_only_earlier_layers() {
    let toolbox = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/piebase");
    let mut imports = 0;
    for top in within(&toolbox).filter(|it| it.is_dir() && !it.ends_with("solve_tests")) {
        let own = top.file_name().unwrap().to_str().unwrap();
        for file in sources(top.clone()) {
            let text = fs::read_to_string(&file).unwrap();
            // So that every way out of a folder starts with `crate::` and a name.
            assert!(!text.contains("super::super") && !text.contains("crate::{"), "{file:?}");
            assert!(file != top.join("mod.rs") || !text.contains("\nuse super::"), "{file:?}");
            for path in text.split("crate::").skip(1) {
                let other = path.split(|it: char| !it.is_alphanumeric()).next().unwrap();
                assert!(other == own || layer_of(other) < layer_of(own), "{file:?} uses {other}");
                imports += 1;
            }
        }
    }
    assert!(imports > 100, "{imports}");
}
