//! Draws how an answer comes about. Neither solver ever reorders what it has
//! placed, so each step is the final answer with the later elements hidden.

use std::io::{self, Write};

use crate::problem::Problem;
use crate::{know_your_place, lunch_line, output};

pub const MAX_DRAWN: usize = 30;

pub fn write(out: &mut impl Write, problem: Problem, values: &[u32]) -> io::Result<()> {
    if values.len() > MAX_DRAWN {
        writeln!(out, "The steps are drawn only up to N = {MAX_DRAWN}.")?;
    }
    match problem {
        Problem::KnowYourPlace => match know_your_place::textbook::solve(values) {
            Ok(row) => write_placing(out, &row),
            Err(short) => write_shortage(out, values, short),
        },
        Problem::LunchLine => write_joining(out, values, &lunch_line::solve(values)),
    }
}

fn write_placing(out: &mut impl Write, row: &[u32]) -> io::Result<()> {
    writeln!(out, "Yes: every value v has at least v smaller elements.")?;
    if row.len() > MAX_DRAWN {
        return Ok(());
    }
    writeln!(
        out,
        "Largest first, each [v] takes the free place with v free places before it."
    )?;
    writeln!(out, "\nvalue   row")?;
    for value in (0..row.len() as u32).rev().filter(|v| row.contains(v)) {
        let placed = row.iter().map(|&b| (b >= value).then_some(b));
        writeln!(out, "{value:5}  {}", picture(placed, value, row))?;
    }
    Ok(())
}

fn write_shortage(out: &mut impl Write, values: &[u32], short: u32) -> io::Result<()> {
    let elements = if short == 1 { "element" } else { "elements" };
    let supply = match values.iter().filter(|&&value| value < short).count() {
        0 => "are none".into(),
        1 => "is only 1".into(),
        smaller => format!("are only {smaller}"),
    };
    writeln!(
        out,
        "No: the value {short} needs {short} smaller {elements}, and there {supply}."
    )
}

fn write_joining(out: &mut impl Write, draws: &[u32], line: &[u32]) -> io::Result<()> {
    if line.len() > MAX_DRAWN {
        writeln!(out, "The final line, front first:")?;
        return output::write_row(out, line);
    }
    writeln!(
        out,
        "Each [student] joins on the right, then passes as many others as they drew."
    )?;
    writeln!(out, "\nstudent  draw   line")?;
    for (student, draw) in (1..).zip(draws) {
        let joined = line.iter().filter(|&&s| s <= student).map(|&s| Some(s));
        writeln!(
            out,
            "{student:7}  {draw:4}  {}",
            picture(joined, student, line)
        )?;
    }
    Ok(())
}

/// Columns wide enough for any number in `answer`, with a dot for `None`.
fn picture(cells: impl Iterator<Item = Option<u32>>, marked: u32, answer: &[u32]) -> String {
    let width = answer.iter().max().map_or(1, |max| max.to_string().len());
    let cells = cells.map(|cell| match cell {
        Some(number) if number == marked => format!("[{number:width$}]"),
        Some(number) => format!(" {number:width$} "),
        None => format!(" {:>width$} ", '.'),
    });
    cells.collect::<String>().trim_end().into()
}
