use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub enum Operator {
    #[serde(rename = "+")]
    Add,
    #[serde(rename = "-")]
    Subtract,
    #[serde(rename = "*")]
    Multiply,
    #[serde(rename = "/")]
    Divide,
}

impl Operator {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// `None` for a division by zero.
    pub(crate) fn apply(self, left: Number, right: Number) -> Option<Number> {
        match self {
            Self::Add => Some(left + right),
            Self::Subtract => Some(left - right),
            Self::Multiply => Some(left * right),
            Self::Divide => (*right.numer() != 0).then(|| left / right),
        }
    }

    pub(crate) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    pub(crate) fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    pub(crate) fn inverse(self) -> Self {
        match self {
            Self::Add => Self::Subtract,
            Self::Subtract => Self::Add,
            Self::Multiply => Self::Divide,
            Self::Divide => Self::Multiply,
        }
    }

    fn symbol(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '-',
            Self::Multiply => '*',
            Self::Divide => '/',
        }
    }

    fn precedence(self) -> u8 {
        match self {
            Self::Add | Self::Subtract => 1,
            Self::Multiply | Self::Divide => 2,
        }
    }
}

/// An expression over cards. It prints as ASCII, with the brackets that keep its order of work.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Formula {
    Card(u32),
    /// Only players write this; the solver never does.
    Negative(Box<Formula>),
    Step(Box<Formula>, Operator, Box<Formula>),
}

impl Formula {
    pub(crate) fn join(left: Self, operator: Operator, right: Self) -> Self {
        Self::Step(Box::new(left), operator, Box::new(right))
    }

    /// The cards it uses, left to right.
    pub(crate) fn cards(&self) -> Vec<u32> {
        match self {
            Self::Card(card) => vec![*card],
            Self::Negative(inner) => inner.cards(),
            Self::Step(left, _, right) => [left.cards(), right.cards()].concat(),
        }
    }

    /// Whether it only adds and subtracts.
    pub(crate) fn is_sum(&self) -> bool {
        match self {
            Self::Card(_) => true,
            Self::Negative(inner) => inner.is_sum(),
            Self::Step(left, operator, right) => operator.is_additive() && left.is_sum() && right.is_sum(),
        }
    }

    /// Works it out, showing `visit` every value along the way. `None` if it divides by zero.
    pub(crate) fn evaluate(&self, visit: &mut impl FnMut(Number)) -> Option<Number> {
        let value = match self {
            Self::Card(card) => Number::from(i128::from(*card)),
            Self::Negative(inner) => -inner.evaluate(visit)?,
            Self::Step(left, operator, right) => {
                operator.apply(left.evaluate(visit)?, right.evaluate(visit)?)?
            }
        };
        visit(value);
        Some(value)
    }

    fn precedence(&self) -> u8 {
        match self {
            Self::Card(_) => 3,
            Self::Negative(_) => 1,
            Self::Step(_, operator, _) => operator.precedence(),
        }
    }

    fn write_operand(&self, f: &mut fmt::Formatter<'_>, bracket: bool) -> fmt::Result {
        if !bracket {
            return fmt::Display::fmt(self, f);
        }
        f.write_char('(')?;
        fmt::Display::fmt(self, f)?;
        f.write_char(')')
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Card(card) => write!(f, "{card}"),
            Self::Negative(inner) => {
                f.write_str("-")?;
                inner.write_operand(f, inner.precedence() == 1)
            }
            Self::Step(left, operator, right) => {
                left.write_operand(f, left.precedence() < operator.precedence())?;
                f.write_char(operator.symbol())?;
                right.write_operand(f, right.precedence() <= operator.precedence())
            }
        }
    }
}
