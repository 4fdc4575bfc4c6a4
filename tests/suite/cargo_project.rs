//! Builds one source file against proconio, as AtCoder does.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::compiled;

const LOCK: &str = include_str!("../../Cargo.lock");

/// Allows no warning. It needs no network, since Cargo has fetched proconio for
/// the binary.
pub fn build(name: &str, source: &str, edition: &str) -> PathBuf {
    let recipe = [source, edition, LOCK, include_str!("cargo_project.rs")];
    compiled::program(name, &recipe, |folder| build_in(folder, source, edition))
}

fn build_in(folder: &Path, source: &str, edition: &str) -> PathBuf {
    let manifest = format!(
        r#"
        package = {{ name = "main", version = "0.1.0", edition = "{edition}" }}
        dependencies.proconio = "0.5"
        profile.release.lto = true
        [workspace]
        "#
    );
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("Cargo.lock"), LOCK).unwrap();
    fs::write(folder.join("src/main.rs"), source).unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--offline"]);
    cargo.args(["--target-dir", "target"]).current_dir(folder);
    let output = cargo.output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{messages}");
    assert!(!messages.contains("main.rs"), "{messages}");
    folder.join(format!("target/release/main{EXE_SUFFIX}"))
}
