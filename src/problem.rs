//! The two problems: their names, their limits, and how to tell them apart.

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    KnowYourPlace,
    LunchLine,
}

impl Problem {
    pub fn name(self) -> &'static str {
        match self {
            Problem::KnowYourPlace => "know-your-place",
            Problem::LunchLine => "lunch-line",
        }
    }

    /// Takes a name or a judge's id, in any letter case and with `_` for `-`.
    pub fn from_name(name: &str) -> Option<Problem> {
        match name.to_ascii_lowercase().replace('_', "-").as_str() {
            "know-your-place" | "arc227-b" | "at-arc227-b" => Some(Problem::KnowYourPlace),
            "lunch-line" | "2605" => Some(Problem::LunchLine),
            _ => None,
        }
    }

    /// The largest N that the statement allows.
    pub fn statement_max_n(self) -> u32 {
        match self {
            Problem::KnowYourPlace => 500_000,
            Problem::LunchLine => 100,
        }
    }

    /// The largest N that the binary takes, well past the statement's bound.
    /// It cannot pass 10^7, as `output::write_row` spells only seven digits.
    pub fn max_n(self) -> u32 {
        match self {
            Problem::KnowYourPlace => 10_000_000,
            Problem::LunchLine => 10_000,
        }
    }

    /// Guesses, and says so in a note. Every lunch-line input is also a Know Your
    /// Place input, so the narrower statement gets the inputs that fit it.
    pub fn guess(values: &[u32], notes: &mut Vec<String>) -> Problem {
        let n = values.len() as u32;
        let offer = |other: Problem| format!("; for the other problem, name {}", other.name());
        let fits_statement = n <= Problem::LunchLine.statement_max_n();
        let (problem, advice) = match why_no_lunch_line(values) {
            // It does not even start as a lunch line, so none was meant.
            Some(_) if values[0] != 0 => (Problem::KnowYourPlace, String::new()),
            Some(why) => (Problem::KnowYourPlace, format!("; not a lunch line: {why}")),
            None if fits_statement => (Problem::LunchLine, offer(Problem::KnowYourPlace)),
            None => (Problem::KnowYourPlace, offer(Problem::LunchLine)),
        };
        notes.push(format!("N = {n}, solved as {}{advice}", problem.name()));
        problem
    }
}

/// Why naming the lunch line would refuse these values, if it would.
fn why_no_lunch_line(values: &[u32]) -> Option<String> {
    let limit = Problem::LunchLine.max_n();
    if values.len() > limit as usize {
        return Some(format!("N is over its limit of {limit}"));
    }
    let (student, draw) = (1..).zip(values).find(|&(i, &draw)| draw >= i)?;
    let most = student - 1;
    Some(format!(
        "student {student} drew {draw}, and may draw at most {most}"
    ))
}
