//! Names what a solution does, from its structure.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Formula, Number, Operator,
    solve::{Forest, Node, Tree},
};

/// The first six say how a solution finishes, and it has at most one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    /// `3+6+7+8`
    AddThemUp,
    /// `9+9+8-2`
    AddAndSubtract,
    /// `(1+2)*(3+5)`
    FactorPair,
    /// `3*7+1+2`
    MultiplyThenAdjust,
    /// `10+10+8/2`
    DivideThenAdjust,
    /// `(7*7-1)/2`
    DivideDown,
    /// A card of 1 is spent on `*1`.
    TimesOne,
    /// `3*8*(5-4)`
    MakeOne,
    /// `7-7+4*6`
    MakeZero,
    /// `5*8-2*8`, which is three eights.
    CommonFactor,
    /// It passes through a number above both 50 and twice the target.
    BigNumbers,
    /// `8/(3-8/3)`
    Fractions,
}

impl Technique {
    pub const ALL: [Self; 12] = [
        Self::AddThemUp,
        Self::AddAndSubtract,
        Self::FactorPair,
        Self::MultiplyThenAdjust,
        Self::DivideThenAdjust,
        Self::DivideDown,
        Self::TimesOne,
        Self::MakeOne,
        Self::MakeZero,
        Self::CommonFactor,
        Self::BigNumbers,
        Self::Fractions,
    ];
}

pub(super) fn techniques(formula: &Formula) -> Vec<Technique> {
    let Some((forest, tree)) = Forest::of(formula) else { return Vec::new() };
    let big = (forest.size(tree) * 2).max(50.into());
    let mut tagger = Tagger { forest, big, tags: BTreeSet::new() };
    let outline = tagger.outline(tree);
    tagger.tags.into_iter().chain(outline.finish()).sorted().collect()
}

/// A card, or a whole sum or product, less the parts that change nothing.
struct Outline {
    size: Number,
    last_step: Option<Operator>,
    parts: Vec<Outline>,
    /// Taken away or divided by, in the outline that holds this one.
    inverse: bool,
}

impl Outline {
    fn is(&self, additive: bool) -> bool {
        self.last_step.is_some_and(|operator| operator.is_additive() == additive)
    }

    fn has_inverse(&self) -> bool {
        self.parts.iter().any(|part| part.inverse)
    }

    fn finish(&self) -> Option<Technique> {
        let operator = self.last_step.filter(|_| !self.parts.is_empty())?;
        // A term of 0 or 1, such as `5/5`, is the adjustment and not what is adjusted.
        let products = || self.parts.iter().filter(|term| term.is(false) && term.size != 1.into());
        Some(match operator {
            // Dividing by a fraction brings nothing down.
            Operator::Multiply | Operator::Divide
                if self.parts.iter().any(|part| !part.size.is_integer()) =>
            {
                return None;
            }
            Operator::Divide if self.has_inverse() => Technique::DivideDown,
            Operator::Multiply | Operator::Divide => Technique::FactorPair,
            _ if products().any(|product| !product.has_inverse()) => Technique::MultiplyThenAdjust,
            _ if products().next().is_some() => Technique::DivideThenAdjust,
            _ if self.has_inverse() => Technique::AddAndSubtract,
            _ => Technique::AddThemUp,
        })
    }

    /// Whether this term is a product with a factor that the other term is, or has too.
    fn shares_factor_with(&self, other: &Self) -> bool {
        self.factors().any(|factor| factor == other.size || other.factors().contains(&factor))
    }

    fn factors(&self) -> impl Iterator<Item = Number> {
        self.parts
            .iter()
            .filter(|part| self.is(false) && !part.inverse && part.size != 1.into())
            .map(|part| part.size)
    }
}

struct Tagger {
    forest: Forest<Number>,
    big: Number,
    tags: BTreeSet<Technique>,
}

impl Tagger {
    fn outline(&mut self, tree: Tree) -> Outline {
        let Node { size, operator: last_step, .. } = self.forest.node(tree);
        let mut parts = Vec::new();
        if let Some(operator) = last_step {
            let additive = operator.is_additive();
            self.gather(tree, additive, false, &mut parts);
            self.drop_idle(&mut parts, additive);
            let shares = |(a, b): (&Outline, &Outline)| a.shares_factor_with(b) || b.shares_factor_with(a);
            self.tag(Technique::CommonFactor, additive && parts.iter().tuple_combinations().any(shares));
        }
        match <[Outline; 1]>::try_from(parts) {
            Ok([only]) if !only.inverse => only,
            Ok(only) => Outline { size, last_step, parts: only.into(), inverse: false },
            Err(parts) => Outline { size, last_step, parts, inverse: false },
        }
    }

    fn gather(&mut self, tree: Tree, additive: bool, inverse: bool, parts: &mut Vec<Outline>) {
        let Node { size, operator, left, right } = self.forest.node(tree);
        if let Some(operator) = operator.filter(|operator| operator.is_additive() == additive) {
            self.tag(Technique::MakeZero, size == 0.into());
            self.tag(Technique::BigNumbers, size > self.big);
            self.tag(Technique::Fractions, !size.is_integer());
            self.gather(left, additive, inverse, parts);
            return self.gather(right, additive, inverse == operator.commutes(), parts);
        }
        let part = self.outline(tree);
        self.tag(Technique::MakeOne, size == 1.into() && part.last_step.is_some());
        if part.is(additive) {
            parts.extend(
                part.parts.into_iter().map(|part| Outline { inverse: part.inverse != inverse, ..part }),
            );
        } else {
            parts.push(Outline { inverse, ..part });
        }
    }

    /// Drops terms of 0, factors of 1, and pairs that cancel.
    fn drop_idle(&mut self, parts: &mut Vec<Outline>, additive: bool) {
        let neutral = Number::from(i128::from(!additive));
        // The 1 of `1/5` is at work.
        if parts.iter().any(|part| !part.inverse && part.size != neutral) {
            let spends_a_card = parts.iter().any(|part| part.size == neutral && part.last_step.is_none());
            self.tag(Technique::TimesOne, spends_a_card);
            parts.retain(|part| part.size != neutral);
        } else if !additive && parts.iter().all(|part| part.size == neutral) {
            self.tag(Technique::TimesOne, parts.iter().any(|part| part.last_step.is_none()));
            parts.truncate(1);
        }
        let cancel = |((_, a), (_, b)): &((usize, &Outline), (usize, &Outline))| {
            a.size == b.size && a.inverse != b.inverse
        };
        while let Some(((first, _), (second, _))) = parts.iter().enumerate().tuple_combinations().find(cancel)
        {
            self.tag(if additive { Technique::MakeZero } else { Technique::MakeOne }, true);
            parts.remove(second);
            parts.remove(first);
        }
    }

    fn tag(&mut self, technique: Technique, holds: bool) {
        if holds {
            self.tags.insert(technique);
        }
    }
}
