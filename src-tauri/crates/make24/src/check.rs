use serde::Serialize;
use ts_rs::TS;

use crate::{Formula, Number, Puzzle, number::is_whole};

const LONGEST_ANSWER: usize = 200;

/// Why an answer is not right. Values are exact, written as `23` or `47/2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Fault {
    #[error("the answer is longer than {limit} characters")]
    TooLong { limit: usize },
    #[error("{cause}")]
    Syntax { cause: SyntaxCause },
    /// `repeated` are cards used too often; `foreign` are numbers that the hand does not hold.
    #[error(
        "use each card once{}{}{}",
        listed("not a card", foreign),
        listed("used too often", repeated),
        listed("left out", unused)
    )]
    WrongCards { unused: Vec<u32>, repeated: Vec<u32>, foreign: Vec<u32> },
    #[error("it divides by zero")]
    DivideByZero,
    #[error("it makes {value}, not {target}")]
    WrongValue { value: String, target: i64 },
    #[error("it passes through {value}, and only whole numbers from 0 up are allowed")]
    NotWhole { value: String },
    #[error("only + and - are allowed")]
    NotASum,
    /// `step` is as it was typed, without its spaces.
    #[error("in the step {step}, {fault}")]
    WrongStep { step: String, fault: StepFault },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum StepFault {
    #[error("the result is really {value}")]
    Makes { value: String },
    #[error("one side of an \"=\" is {left} and the other is {right}")]
    Unequal { left: String, right: String },
    #[error("there is no {number} left to use")]
    Lacks { number: u32 },
    #[error("the result is never used")]
    Unused,
}

impl From<SyntaxCause> for Fault {
    fn from(cause: SyntaxCause) -> Self {
        Self::Syntax { cause }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum SyntaxCause {
    #[error("the answer is empty")]
    Empty,
    #[error("{symbol:?} cannot be used: only the cards, + - * / and brackets")]
    UnknownSymbol { symbol: char },
    #[error("a number is missing beside a sign or inside brackets")]
    MissingNumber,
    #[error("two numbers need a sign between them")]
    MissingSign,
    #[error("the brackets do not pair up")]
    Brackets,
    #[error(
        "a product with no sign straight after a division can be read two ways: write the * or add brackets"
    )]
    AmbiguousDivision,
    #[error("only the target may stand on the other side of \"=\"")]
    Equation,
}

fn listed(label: &str, cards: &[u32]) -> String {
    if cards.is_empty() { String::new() } else { format!("; {label}: {}", itertools::join(cards, ", ")) }
}

impl Puzzle {
    /// Judges a typed answer, and returns it as a formula if it is right.
    ///
    /// ```
    /// use make24::{Puzzle, Rules};
    /// let puzzle = Puzzle::new(vec![3, 3, 8, 8], Rules::default())?;
    /// assert!(puzzle.check("8 ÷ (3 − 8 ÷ 3)").is_ok());
    /// assert!(puzzle.check("8÷3=8/3, 3−8/3=1/3, 8÷(1/3)=24").is_ok());
    /// # Ok::<(), make24::PuzzleError>(())
    /// ```
    pub fn check(&self, text: &str) -> Result<Formula, Fault> {
        if text.chars().count() > LONGEST_ANSWER {
            return Err(Fault::TooLong { limit: LONGEST_ANSWER });
        }
        let formula = self.read_answer(text)?;
        self.check_value(&formula)?;
        Ok(formula)
    }

    pub(crate) fn check_cards(&self, formula: &Formula) -> Result<(), Fault> {
        let mut unused = self.cards().to_vec();
        let (mut repeated, mut foreign) = (Vec::new(), Vec::new());
        for card in formula.cards() {
            if let Some(place) = unused.iter().position(|&other| other == card) {
                unused.remove(place);
                continue;
            }
            let surplus = if self.cards().contains(&card) { &mut repeated } else { &mut foreign };
            if !surplus.contains(&card) {
                surplus.push(card);
            }
        }
        if unused.is_empty() && repeated.is_empty() && foreign.is_empty() {
            return Ok(());
        }
        Err(Fault::WrongCards { unused, repeated, foreign })
    }

    pub(crate) fn check_value(&self, formula: &Formula) -> Result<(), Fault> {
        let rules = self.rules();
        if rules.sums_only && !formula.is_sum() {
            return Err(Fault::NotASum);
        }
        let mut first_broken = None;
        let value = formula
            .evaluate(&mut |value| first_broken = first_broken.or((!is_whole(value)).then_some(value)))
            .ok_or(Fault::DivideByZero)?;
        if value != Number::from(i128::from(rules.target)) {
            return Err(Fault::WrongValue { value: value.to_string(), target: rules.target });
        }
        match first_broken {
            Some(value) if rules.whole => Err(Fault::NotWhole { value: value.to_string() }),
            _ => Ok(()),
        }
    }
}
