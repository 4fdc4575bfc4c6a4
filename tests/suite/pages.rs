//! The examples on every page can be pasted, and print what the page shows.

use std::fs;
use std::path::Path;

use crate::judge::contestant;
use crate::process::{fresh_folder, lineup, run, scratch};
use crate::shell::bash;

/// The text of each block that is fenced as `kind`.
fn blocks(page: &str, kind: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let mut blocks = Vec::new();
    for rest in text.split(&format!("```{kind}\n")).skip(1) {
        blocks.push(rest.split_once("```").unwrap().0.to_owned());
    }
    blocks
}

/// Every README.md in `folder` and below it.
fn pages_in(folder: &Path) -> Vec<String> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            pages.extend(pages_in(&path));
        } else if path.ends_with("README.md") {
            pages.push(path.to_str().unwrap().to_owned());
        }
    }
    pages
}

fn inner_pages() -> Vec<String> {
    [pages_in("src".as_ref()), pages_in("tests".as_ref())].concat()
}

fn all_pages() -> Vec<String> {
    [vec!["README.md".to_owned()], inner_pages()].concat()
}

/// At zsh's prompt `#` starts no comment by default, so the words become arguments.
#[test]
fn no_command_holds_a_comment() {
    let mut commands = Vec::new();
    for page in all_pages() {
        for script in blocks(&page, "sh") {
            commands.extend(script.lines().map(str::to_owned));
        }
        for example in blocks(&page, "console") {
            let calls = example.lines().filter(|line| line.starts_with("$ "));
            commands.extend(calls.map(str::to_owned));
        }
    }
    assert!(!commands.is_empty());
    commands.retain(|command| command.split_whitespace().any(|word| word.starts_with('#')));
    assert!(commands.is_empty(), "{commands:#?}");
}

#[test]
fn each_console_example_prints_what_is_shown() {
    // `./mine` is the stack method with a queue.
    let folder = fresh_folder("pages-console");
    let mine = "printf '#!/bin/sh\\nexec \"$MINE\" know-your-place queue' > mine; chmod +x mine";
    run(bash(mine).current_dir(&folder), b"").answer();

    let mut examples = Vec::new();
    for page in all_pages() {
        examples.extend(blocks(&page, "console"));
    }
    assert!(examples.len() >= 6, "{examples:?}");
    for example in examples {
        let (call, shown) = example
            .strip_prefix("$ ")
            .unwrap()
            .split_once('\n')
            .unwrap();
        let call = call.replace("cargo run -q", "lineup");
        let mut shell = bash(&format!("exec 2>&1; {call}"));
        shell.current_dir(&folder).env("MINE", contestant());
        assert_eq!(run(&mut shell, b"").stdout, shown, "{call}");
    }
}

#[test]
fn the_front_page_runs_the_sample_and_saves_three_files() {
    let folder = fresh_folder("pages-front");
    let script = blocks("README.md", "sh")[..2].concat();
    let script = script
        .replace("cargo run --", "lineup")
        .replace("cargo run", "lineup");
    let run = run(bash(&script).current_dir(&folder), b"");
    assert_eq!(run.stdout, "Yes\n0 1 0 3\n".repeat(2));
    for (name, args) in [
        ("submit_short.rs", "bundle arc227_b --short"),
        ("submit_fast.rs", "bundle arc227_b"),
        ("submit_lunch.rs", "bundle 2605"),
    ] {
        let saved = fs::read_to_string(folder.join(name)).unwrap();
        assert!(saved == lineup(args, "").answer(), "{name}");
    }
}

/// Real Cargo runs this, in a copy of the project.
#[test]
fn cargo_run_works_beside_a_saved_paste() {
    let script = format!(
        r#"set -e
        cp -r "$PROJECT"/{{Cargo.toml,Cargo.lock,src,tests}} .
        rm -rf src/bin
        cargo() {{ "$CARGO" --quiet --offline "$@"; }}
        printf '4\n3 0 1 0\n' > input.txt
        {}
        printf '5\n0 1 1 3 2\n' | cargo run"#,
        blocks("src/bundle/README.md", "sh")[0]
    );
    let mut shell = bash(&script);
    shell.current_dir(fresh_folder("pages-paste")).envs([
        ("PROJECT", env!("CARGO_MANIFEST_DIR")),
        ("CARGO", env!("CARGO")),
        ("CARGO_PROFILE_DEV_OPT_LEVEL", "0"),
    ]);
    shell.env("CARGO_TARGET_DIR", scratch("pages-paste-target"));
    let run = run(&mut shell, b"");
    assert_eq!(run.stdout, "Yes\n0 1 0 3\n4 2 5 3 1\n", "{run:?}");
}

#[test]
fn the_front_page_sends_each_file_to_the_address_in_its_header() {
    let front = fs::read_to_string("README.md").unwrap();
    for (judge, args) in [
        ("AtCoder", "bundle arc227_b --short"),
        ("AtCoder", "bundle arc227_b"),
        ("BOJ", "bundle 2605"),
    ] {
        let file = lineup(args, "").answer();
        let address = file.split(['<', '>']).nth(1).unwrap();
        assert!(front.contains(&format!("[{judge}]({address})")), "{args}");
    }
}

#[test]
fn the_front_page_links_to_every_other() {
    let front = fs::read_to_string("README.md").unwrap();
    for page in inner_pages() {
        assert!(front.contains(&format!("]({page})")), "{page}");
    }
}
