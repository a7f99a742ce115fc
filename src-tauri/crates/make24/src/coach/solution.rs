use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::technique::{Technique, techniques};
use crate::{Formula, Number, Operator, Puzzle};

/// A formula, taken apart for teaching.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Solution {
    #[serde(serialize_with = "as_text")]
    #[ts(as = "String")]
    pub formula: Formula,
    /// The one that finishes the hand comes first.
    pub techniques: Vec<Technique>,
    /// In the order of work.
    pub steps: Vec<WorkStep>,
}

/// `left operator right = result`. Values are exact, written as `23`, `-5` or `8/3`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct WorkStep {
    pub left: String,
    pub operator: Operator,
    pub right: String,
    pub result: String,
}

impl WorkStep {
    /// The step and its result. `None` for a division by zero.
    pub(super) fn take(left: Number, operator: Operator, right: Number) -> Option<(Self, Number)> {
        let value = operator.apply(left, right)?;
        let [left, right, result] = [left, right, value].map(|number| number.to_string());
        Some((Self { left, operator, right, result }, value))
    }
}

impl Puzzle {
    /// Explains a solver's or a player's formula as it is written. One that uses other cards than
    /// the hand's, or divides by zero, gets no steps and no techniques.
    pub fn explain(&self, formula: &Formula) -> Solution {
        let mut steps = Vec::new();
        if self.check_cards(formula).is_err() || work(formula, &mut steps).is_none() {
            return Solution { formula: formula.clone(), techniques: Vec::new(), steps: Vec::new() };
        }
        Solution { formula: formula.clone(), techniques: techniques(formula), steps }
    }
}

fn work(formula: &Formula, steps: &mut Vec<WorkStep>) -> Option<Number> {
    let (step, value) = match formula {
        Formula::Card(card) => return Some(i128::from(*card).into()),
        Formula::Negative(inner) => WorkStep::take(0.into(), Operator::Subtract, work(inner, steps)?)?,
        Formula::Step(left, operator, right) => {
            WorkStep::take(work(left, steps)?, *operator, work(right, steps)?)?
        }
    };
    steps.push(step);
    Some(value)
}

fn as_text<S: Serializer>(formula: &Formula, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(formula)
}
