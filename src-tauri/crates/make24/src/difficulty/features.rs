//! What the model sees of a hand, and of one way to solve it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    Card, Number, Operator, Puzzle,
    solve::{Forest, Node, Tree},
};

/// A step, as a person feels it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Adds 0, or multiplies or divides by 1.
    Idle,
    /// Makes 0 or 1 of two equal numbers, or multiplies by 0.
    Cancel,
    Fraction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    /// Joins two cards.
    Opening,
    Middle,
    /// Ends on a card.
    Last,
    /// Ends by joining two results.
    LastOfTwoResults,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Feature {
    Hand,
    /// Higher cards count as kings.
    Card(u32),
    /// Cards that repeat another, up to three.
    Repeats(usize),

    Step(Kind),
    StepAt(Kind, Stage),
    /// The result of the first kind of step goes into the second.
    Feeds(Kind, Kind),
    /// It does, and the second step meets one of the first one's operands again.
    FeedsSameNumber(Kind, Kind),
    OpensWithHighestCard,

    /// The logarithm of a step's largest number.
    Largest(Kind),
    /// The logarithm of its smaller term or factor.
    Smaller(Kind),
    SmallerInLast(Kind),
    EqualOperands(Kind),
    /// Adds or takes 1, doubles or halves.
    SmallestStride(Kind),
    Carries(Kind),
    BeyondTimesTables(Kind),
    TermDividesTerm(Kind),
    /// `a * b ± a`, and whether `a` divides the target.
    CommonFactor(Kind, bool),
    EndsOnFactorCard(Kind),
    EndsOnHighestCard(Kind),

    MakesFactorOfTarget(Stage),
    MakesOne,
    MakesOdd,
    MakesValueOfCard,
}

impl Feature {
    /// The fit may not reward these. Left free, it could find larger numbers easier, which would be
    /// absurd for cards and targets beyond its data.
    pub fn is_always_effort(self) -> bool {
        matches!(
            self,
            Self::Largest(_) | Self::Smaller(_) | Self::SmallerInLast(_) | Self::BeyondTimesTables(_)
        )
    }
}

pub(super) fn of_hand(puzzle: &Puzzle, see: &mut impl FnMut(Feature, f64)) {
    let cards = puzzle.cards();
    see(Feature::Hand, 1.0);
    see(Feature::Repeats((cards.len() - cards.iter().unique().count()).min(3)), 1.0);
    for &card in cards {
        see(Feature::Card(card.min(Card::KING.into())), 4.0 / cards.len() as f64);
    }
}

pub(super) fn of_way(
    puzzle: &Puzzle,
    forest: &Forest<Number>,
    tree: Tree,
    see: &mut impl FnMut(Feature, f64),
) {
    let highest_card = puzzle.cards().iter().copied().max().unwrap_or(0).into();
    let target = puzzle.rules().target.unsigned_abs();
    Reader { forest, cards: puzzle.cards(), highest_card, target, see }.read(tree, None);
}

struct Reader<'a, See> {
    forest: &'a Forest<Number>,
    cards: &'a [u32],
    highest_card: u64,
    target: u64,
    see: &'a mut See,
}

/// The step that takes a result, and its other operand.
#[derive(Clone, Copy)]
struct Next {
    kind: Kind,
    other: Option<u64>,
}

impl<See: FnMut(Feature, f64)> Reader<'_, See> {
    fn read(&mut self, tree: Tree, next: Option<Next>) {
        let Node { operator: Some(operator), left, right, .. } = self.forest.node(tree) else { return };
        let [result, a, b] = [tree, left, right].map(|tree| self.whole(tree));
        let cards = [left, right].map(|side| self.whole(side).filter(|_| self.is_card(side)));
        let stage = match (next, cards) {
            (None, [None, None]) => Stage::LastOfTwoResults,
            (None, _) => Stage::Last,
            (_, [Some(_), Some(_)]) => Stage::Opening,
            _ => Stage::Middle,
        };
        let kind = match (a, b, result) {
            (Some(a), Some(b), Some(result)) => self.read_arithmetic(a, operator, b, result, next.is_none()),
            _ => Kind::Fraction,
        };
        self.note(Feature::Step(kind), true);
        self.note(Feature::StepAt(kind, stage), true);
        let has_highest_card = cards.contains(&Some(self.highest_card));
        self.note(Feature::OpensWithHighestCard, stage == Stage::Opening && has_highest_card);
        if matches!(kind, Kind::Add | Kind::Subtract)
            && let Some(factor) = self.common_factor(left, right).or(self.common_factor(right, left))
        {
            self.note(Feature::CommonFactor(kind, self.divides_target(factor)), true);
        }
        if let Some(next) = next {
            self.note(Feature::Feeds(kind, next.kind), true);
            self.note(
                Feature::FeedsSameNumber(kind, next.kind),
                next.other.is_some() && [a, b].contains(&next.other),
            );
            if let Some(result) = result {
                self.read_result(result, stage);
            }
        } else {
            let has_factor_card = cards.into_iter().flatten().any(|card| self.divides_target(card));
            self.note(Feature::EndsOnFactorCard(kind), has_factor_card);
            self.note(Feature::EndsOnHighestCard(kind), has_highest_card);
        }
        self.read(left, Some(Next { kind, other: b }));
        self.read(right, Some(Next { kind, other: a }));
    }

    fn read_arithmetic(&mut self, a: u64, operator: Operator, b: u64, result: u64, is_last: bool) -> Kind {
        let (lower, higher) = (a.min(b), a.max(b));
        let kind = match operator {
            _ if lower == u64::from(!operator.is_additive()) => return Kind::Idle,
            _ if result == 0 || operator == Operator::Divide && result == 1 => return Kind::Cancel,
            Operator::Add => Kind::Add,
            Operator::Subtract => Kind::Subtract,
            Operator::Multiply => Kind::Multiply,
            Operator::Divide => Kind::Divide,
        };
        let (smaller, largest) =
            (if kind == Kind::Divide { b.min(result) } else { lower }, higher.max(result));
        // Measured from usual sizes, which keeps these weights apart from that of the step itself.
        (self.see)(Feature::Largest(kind), (largest as f64 / 12.0).ln());
        let log_smaller = (smaller as f64 / 3.0).ln();
        (self.see)(Feature::Smaller(kind), log_smaller);
        if is_last {
            (self.see)(Feature::SmallerInLast(kind), log_smaller);
        }
        self.note(Feature::EqualOperands(kind), a == b);
        if operator.is_additive() {
            let carries = if kind == Kind::Add { a % 10 + b % 10 >= 10 } else { a % 10 < b % 10 };
            self.note(Feature::Carries(kind), carries);
            self.note(Feature::SmallestStride(kind), smaller == 1);
            self.note(Feature::TermDividesTerm(kind), lower > 1 && higher.is_multiple_of(lower));
        } else {
            self.note(Feature::SmallestStride(kind), smaller == 2);
            self.note(Feature::BeyondTimesTables(kind), largest > smaller.saturating_mul(12));
        }
        kind
    }

    fn read_result(&mut self, result: u64, stage: Stage) {
        self.note(Feature::MakesFactorOfTarget(stage), result < self.target && self.divides_target(result));
        self.note(Feature::MakesOne, result == 1);
        self.note(Feature::MakesOdd, result > 1 && result % 2 == 1);
        self.note(Feature::MakesValueOfCard, self.cards.iter().any(|&card| u64::from(card) == result));
    }

    fn common_factor(&self, product: Tree, term: Tree) -> Option<u64> {
        let Node { operator: Some(Operator::Multiply), left, right, .. } = self.forest.node(product) else {
            return None;
        };
        self.whole(term)
            .filter(|&term| term > 1 && [self.whole(left), self.whole(right)].contains(&Some(term)))
    }

    fn note(&mut self, feature: Feature, holds: bool) {
        if holds {
            (self.see)(feature, 1.0);
        }
    }

    fn divides_target(&self, number: u64) -> bool {
        number > 1 && self.target.is_multiple_of(number)
    }

    fn is_card(&self, tree: Tree) -> bool {
        self.forest.node(tree).operator.is_none()
    }

    /// Saturates: beyond 64 bits, one number is as hard as another.
    fn whole(&self, tree: Tree) -> Option<u64> {
        let size = self.forest.size(tree);
        size.is_integer().then(|| u64::try_from(*size.numer()).unwrap_or(u64::MAX))
    }
}
