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

    pub fn other(self) -> Problem {
        match self {
            Problem::KnowYourPlace => Problem::LunchLine,
            Problem::LunchLine => Problem::KnowYourPlace,
        }
    }

    /// Every lunch line is also a Know Your Place input, so the narrower
    /// statement gets the inputs that fit it.
    pub fn guess(values: &[u32]) -> Problem {
        if values.len() <= 100 && (0..).zip(values).all(|(ahead, &draw)| draw <= ahead) {
            Problem::LunchLine
        } else {
            Problem::KnowYourPlace
        }
    }
}
