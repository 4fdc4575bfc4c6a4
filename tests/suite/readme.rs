//! The README's pictures are what the binary prints.

use std::fs;

use crate::process::lineup;

#[test]
fn pictures_match_the_binary() {
    let readme = fs::read_to_string("README.md").unwrap();
    let blocks: Vec<&str> = readme.split("```console\n$ lineup ").skip(1).collect();
    assert_eq!(blocks.len(), 2);
    for block in blocks {
        let (command, rest) = block.split_once('\n').unwrap();
        let (args, file) = command.split_once(" < ").unwrap();
        let (picture, _) = rest.split_once("```").unwrap();
        assert_eq!(lineup(args, fs::read(file).unwrap()).answer(), picture);
    }
}
