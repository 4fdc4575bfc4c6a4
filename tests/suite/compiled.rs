//! Keeps the programs that the tests compile. `cargo nextest` gives each test a
//! process of its own, so several may want the same program at once.

use std::collections::hash_map::DefaultHasher;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{self, Command};

/// Returns the program that `recipe` and this compiler give. If there is none yet,
/// `build` makes it in an empty folder, and returns its path. It then moves into
/// place whole, and any older program of this name goes.
pub fn program(name: &str, recipe: &[&str], build: impl FnOnce(&Path) -> PathBuf) -> PathBuf {
    let compiler = Command::new("rustc").arg("-vV").output().unwrap().stdout;
    let mut hasher = DefaultHasher::new();
    (recipe, compiler).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());

    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("program-{name}"));
    let program = home.join(format!("{version}{EXE_SUFFIX}"));
    if program.exists() {
        return program;
    }
    let folder = home.join(format!("{version}-{}", process::id()));
    fs::create_dir_all(&folder).unwrap();
    // Windows will not replace a running program, but that one serves as well.
    let moved = fs::rename(build(&folder), &program);
    assert!(program.exists(), "{moved:?}");
    fs::remove_dir_all(folder).unwrap();

    for entry in fs::read_dir(home).unwrap().flatten() {
        if !entry.file_name().to_string_lossy().starts_with(&version) {
            // Another process may be removing it too.
            let path = entry.path();
            fs::remove_file(&path)
                .or_else(|_| fs::remove_dir_all(&path))
                .ok();
        }
    }
    program
}
