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

    /// The largest N that the binary takes, well past the statement's bound.
    pub fn max_n(self) -> u32 {
        match self {
            Problem::KnowYourPlace => 10_000_000,
            Problem::LunchLine => 10_000,
        }
    }

    fn other(self) -> Problem {
        match self {
            Problem::KnowYourPlace => Problem::LunchLine,
            Problem::LunchLine => Problem::KnowYourPlace,
        }
    }

    /// The named problem, or else a guess and a note that says so.
    pub fn choose(named: Option<Problem>, values: &[u32]) -> (Problem, Option<String>) {
        if let Some(problem) = named {
            return (problem, None);
        }
        let problem = Problem::guess(values);
        let (name, other) = (problem.name(), problem.other().name());
        let note = format!("solved as {name}; for the other problem, name {other}");
        (problem, Some(note))
    }

    /// Every lunch line is also a Know Your Place input, so the narrower
    /// statement gets the inputs that fit it.
    fn guess(values: &[u32]) -> Problem {
        if values.len() <= 100 && (0..).zip(values).all(|(ahead, &draw)| draw <= ahead) {
            Problem::LunchLine
        } else {
            Problem::KnowYourPlace
        }
    }
}
