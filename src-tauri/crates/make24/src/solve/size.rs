//! The size of a value without its sign. The solver works on sizes alone, which makes paired sign
//! flips such as `(2-5)*(1-9)` vanish; signs come back when a tree is written as a formula.

use std::cmp::Ordering;

use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed};

use crate::{Number, Operator};

/// An exact fraction from 0 up.
pub(crate) trait Size: Copy {
    fn of(number: Number) -> Self;
    fn number(self) -> Number;
    /// `None` below zero, for a division by zero, and for a value that no hand can make.
    fn apply(self, operator: Operator, right: Self) -> Option<Self>;
    /// The larger less the smaller.
    fn distance(self, other: Self) -> Option<Self>;
    fn compare(self, other: Self) -> Ordering;
    /// The same for equal sizes, and seldom for others.
    fn hash(self) -> u64;
    fn is_zero(self) -> bool;
    fn is_one(self) -> bool;
    fn is_whole(self) -> bool;

    fn equals(self, other: Self) -> bool {
        self.compare(other).is_eq()
    }
}

/// A fraction that is never reduced, so that a step costs two or three multiplications. Its terms are
/// whole numbers, held exactly in floats because [`Size::hash`] divides them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Small {
    top: f64,
    bottom: f64,
}

impl Small {
    /// Whether any formula over these values keeps its terms below 2⁵³, where a float holds them
    /// exactly. One step at most doubles the product of its operands' largest terms.
    pub(crate) fn holds(values: impl Iterator<Item = Number>) -> bool {
        let largest_term = |value: Number| value.numer().unsigned_abs().max(value.denom().unsigned_abs());
        values.fold(1u128, |bound, value| bound.saturating_mul(2 * largest_term(value))) < 1 << 53
    }

    fn terms(self) -> (i64, i64) {
        (self.top as i64, self.bottom as i64)
    }
}

impl Size for Small {
    fn of(number: Number) -> Self {
        Self { top: number.numer().unsigned_abs() as u64 as f64, bottom: *number.denom() as u64 as f64 }
    }

    fn number(self) -> Number {
        match self.terms() {
            (top, 1) => i128::from(top).into(),
            (top, bottom) => Number::new(top.into(), bottom.into()),
        }
    }

    #[inline(always)]
    fn apply(self, operator: Operator, right: Self) -> Option<Self> {
        let (top, bottom) = match operator {
            Operator::Add => (self.top * right.bottom + right.top * self.bottom, self.bottom * right.bottom),
            Operator::Subtract => {
                let top = self.top * right.bottom - right.top * self.bottom;
                ((top >= 0.0).then_some(top)?, self.bottom * right.bottom)
            }
            Operator::Multiply => (self.top * right.top, self.bottom * right.bottom),
            Operator::Divide if right.is_zero() => return None,
            Operator::Divide => (self.top * right.bottom, self.bottom * right.top),
        };
        Some(Self { top, bottom })
    }

    fn distance(self, other: Self) -> Option<Self> {
        Some(Self {
            top: (self.top * other.bottom - other.top * self.bottom).abs(),
            bottom: self.bottom * other.bottom,
        })
    }

    fn compare(self, other: Self) -> Ordering {
        let cross = |a: Self, b: Self| i128::from(a.terms().0) * i128::from(b.terms().1);
        cross(self, other).cmp(&cross(other, self))
    }

    /// Division of floats is correctly rounded, so 2/4 and 3/6 give the same bits.
    fn hash(self) -> u64 {
        (self.top / self.bottom).to_bits().swap_bytes()
    }

    fn is_zero(self) -> bool {
        self.top == 0.0
    }

    fn is_one(self) -> bool {
        self.top == self.bottom
    }

    fn is_whole(self) -> bool {
        let (top, bottom) = self.terms();
        top % bottom == 0
    }
}

/// The plain version, for large cards. Only working back from the target can overflow, and then the
/// value sought is beyond what the remaining cards can make.
impl Size for Number {
    fn of(number: Number) -> Self {
        number.abs()
    }

    fn number(self) -> Number {
        self
    }

    fn apply(self, operator: Operator, right: Self) -> Option<Self> {
        match operator {
            Operator::Add => self.checked_add(&right),
            Operator::Subtract => self.checked_sub(&right).filter(|rest| !rest.is_negative()),
            Operator::Multiply => self.checked_mul(&right),
            Operator::Divide => self.checked_div(&right),
        }
    }

    fn distance(self, other: Self) -> Option<Self> {
        self.checked_sub(&other).map(|difference| difference.abs())
    }

    fn compare(self, other: Self) -> Ordering {
        self.cmp(&other)
    }

    fn equals(self, other: Self) -> bool {
        (self.numer(), self.denom()) == (other.numer(), other.denom())
    }

    fn hash(self) -> u64 {
        (*self.numer() as u64).wrapping_add((*self.denom() as u64).rotate_left(32))
    }

    fn is_zero(self) -> bool {
        *self.numer() == 0
    }

    fn is_one(self) -> bool {
        self.numer() == self.denom()
    }

    fn is_whole(self) -> bool {
        self.is_integer()
    }
}
