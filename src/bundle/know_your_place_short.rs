// Know Your Place (AtCoder ARC227 B), the short solution
// <https://atcoder.jp/contests/arc227/tasks/arc227_b>
// This file needs proconio, which AtCoder provides. Bare rustc will not build it.

fn main() {
    use std::fmt::Write;

    proconio::input! {
        n: usize,
        values: [u32; n],
    }
    match textbook::solve(&values) {
        Ok(row) => {
            let mut line = String::new();
            for value in row {
                write!(line, "{value} ").unwrap();
            }
            println!("Yes\n{}", line.trim_end());
        }
        Err(_) => println!("No"),
    }
}

#[path = "../know_your_place/textbook.rs"]
mod textbook;

#[path = "../know_your_place/fenwick.rs"]
mod fenwick;
