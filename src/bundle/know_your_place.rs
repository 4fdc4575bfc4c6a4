// Know Your Place (AtCoder ARC227 B), the fast solution
// <https://atcoder.jp/contests/arc227/tasks/arc227_b>

fn main() -> std::io::Result<()> {
    use std::io::{self, Write};

    let mut stdin = io::stdin().lock();
    let mut scanner = scanner::Scanner::new(&mut stdin);
    let n = scanner.number();
    let mut out = io::stdout().lock();
    match fast::solve((0..n).map(move |_| scanner.number())) {
        Some(row) => writeln!(out, "Yes").and_then(|()| output::write_row(&mut out, &row)),
        None => writeln!(out, "No"),
    }
}

#[path = "../know_your_place/fast.rs"]
mod fast;

#[path = "../know_your_place/fenwick.rs"]
mod fenwick;

// The rest is only fast reading and printing.

#[path = "scanner.rs"]
mod scanner;

#[path = "../output.rs"]
mod output;
