//! What makes two solutions the same idea.
//!
//! 1. Signs are gone already: trees hold sizes.
//! 2. Nested sums are one list of terms, added or taken away, and nested products one list of factors.
//! 3. Terms that come to 0 leave their sum and join the outermost one.
//! 4. Factors that come to 1 leave their product: `* a / b` joins the outermost sum as `+ a - b`, and
//!    so does each pair of factors that are 1 by themselves.
//! 5. What is multiplied by 0 counts only as its cards, and a sum that comes to 0 has no direction.

use super::{
    forest::{Forest, Tree},
    size::Size,
};
use crate::Operator;

/// A 64-bit digest of a normal form. The digests of a list's parts are added, so order is lost.
pub(crate) type Fingerprint = u64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Card,
    Sum,
    Product,
    TimesZero,
    TimesOne,
}

#[derive(Clone, Copy)]
struct Part<S> {
    shape: Shape,
    size: S,
    digest: Fingerprint,
    /// Taken away in a sum, or divided by in a product.
    inverse: bool,
    /// Where its own terms or factors are in `NormalForm::settled`.
    parts: (u8, u8),
}

impl<S> Part<S> {
    /// Settles which of several parts leaves a list: a plain card first.
    fn order(&self) -> (bool, Fingerprint, bool) {
        (self.shape != Shape::Card, self.digest, self.inverse)
    }

    fn digest_in_list(&self, flipped: bool) -> Fingerprint {
        let inverse = self.inverse != flipped && self.shape != Shape::TimesZero;
        mix(self.digest.wrapping_add(1 + u64::from(inverse)))
    }
}

/// Scratch space, kept from one tree to the next.
pub(crate) struct NormalForm<S> {
    /// The lists being gathered, the innermost last.
    open: Vec<Part<S>>,
    settled: Vec<Part<S>>,
    spare_ones: Vec<Part<S>>,
    outermost_sum: Fingerprint,
}

impl<S: Size> NormalForm<S> {
    pub fn new() -> Self {
        Self { open: Vec::new(), settled: Vec::new(), spare_ones: Vec::new(), outermost_sum: 0 }
    }

    pub fn fingerprint(&mut self, forest: &Forest<S>, tree: Tree) -> Fingerprint {
        self.settled.clear();
        self.settled.reserve(16);
        self.open.reserve(8);
        self.outermost_sum = 0;
        let mut core = self.settle(forest, tree);
        if core.size.is_one() {
            core = self.core_among_ones(core);
        } else if core.shape == Shape::Sum && core.size.is_zero() && !self.spare_ones.is_empty() {
            // When the target is 0, a factor of 1 is one more thing that the zero swallows.
            self.spare_ones.clear();
            self.outermost_sum = 0;
            core = times_zero(core, cards_digest(forest, tree));
        }
        self.add_to_outermost_sum(core, false);
        self.spare_ones.sort_unstable_by_key(Part::order);
        while let Some(one) = self.spare_ones.pop() {
            let Some(other) = self.spare_ones.pop() else {
                return self.outermost_sum.wrapping_add(seal(Shape::TimesOne, one.digest));
            };
            self.add_to_outermost_sum(one, false);
            self.add_to_outermost_sum(other, true);
        }
        self.outermost_sum
    }

    /// When the target is 1, any factor could be the core. A quotient gives way, as `+ a - b`.
    fn core_among_ones(&mut self, core: Part<S>) -> Part<S> {
        let Some(one) = self.spare_ones.pop() else { return core };
        if core.shape == Shape::Product {
            self.open.extend_from_slice(&self.settled[core.parts.0.into()..core.parts.1.into()]);
            self.lift(0, u32::MAX, Shape::Product);
            return one;
        }
        let (spare, core) = if one.order() < core.order() { (one, core) } else { (core, one) };
        self.spare_ones.push(spare);
        core
    }

    fn add_to_outermost_sum(&mut self, part: Part<S>, inverse: bool) {
        let digest = match part.shape {
            Shape::Sum => digest_of(&self.settled[part.parts.0.into()..part.parts.1.into()], inverse),
            _ => Part { inverse, ..part }.digest_in_list(false),
        };
        self.outermost_sum = self.outermost_sum.wrapping_add(digest);
    }

    fn settle(&mut self, forest: &Forest<S>, tree: Tree) -> Part<S> {
        let node = forest.node(tree);
        let shape = match node.operator {
            None => return card(node.size),
            Some(operator) if operator.is_additive() => Shape::Sum,
            Some(_) if node.size.is_zero() => return self.settle_times_zero(forest, tree),
            Some(_) => Shape::Product,
        };
        let start = self.open.len();
        self.gather(forest, tree, shape, false);
        let list = &mut self.open[start..];
        if node.size.is_zero() && digest_of(list, true) < digest_of(list, false) {
            list.iter_mut().for_each(|term| term.inverse ^= !term.size.is_zero());
        }
        while let Some(chosen) = neutral_parts(&mut self.open[start..], shape) {
            self.lift(start, chosen, shape);
        }
        self.close(start, shape, node.size)
    }

    fn gather(&mut self, forest: &Forest<S>, tree: Tree, shape: Shape, inverse: bool) {
        let node = forest.node(tree);
        if let Some(operator) = node.operator
            && operator.is_additive() == (shape == Shape::Sum)
        {
            self.gather(forest, node.left, shape, inverse);
            return self.gather(forest, node.right, shape, inverse == operator.commutes());
        }
        let part = self.settle(forest, tree);
        let place =
            |part: Part<S>, inverse| Part { inverse: inverse && !is_neutral(part.size, shape), ..part };
        if part.shape == shape {
            let inner = &self.settled[part.parts.0.into()..part.parts.1.into()];
            self.open.extend(inner.iter().map(|&part| place(part, part.inverse != inverse)));
        } else {
            self.open.push(place(part, inverse));
        }
    }

    /// Turns the open list from `start` into one part.
    fn close(&mut self, start: usize, shape: Shape, size: S) -> Part<S> {
        let part = match self.open[start..] {
            [only] => Part { inverse: false, ..only },
            ref list => {
                let first = self.settled.len() as u8;
                self.settled.extend_from_slice(list);
                Part { parts: (first, self.settled.len() as u8), ..lone(shape, size, digest_of(list, false)) }
            }
        };
        self.open.truncate(start);
        part
    }

    /// Takes the `chosen` parts, which come to 0 or 1, out of the open list from `start`.
    fn lift(&mut self, start: usize, chosen: u32, shape: Shape) {
        let end = self.open.len();
        let places = (start..end).filter(|place| chosen >> (place - start) & 1 == 1);
        if shape == Shape::Sum {
            for place in places.clone() {
                self.add_to_outermost_sum(self.open[place], self.open[place].inverse);
            }
        } else {
            let sides = [false, true].map(|inverse| {
                for place in places.clone() {
                    if self.open[place].inverse == inverse {
                        self.open.push(Part { inverse: false, ..self.open[place] });
                    }
                }
                let size = total(self.open[end..].iter(), Operator::Multiply)?;
                Some(self.close(end, shape, size))
            });
            if let [Some(above), Some(below)] = sides {
                self.add_to_outermost_sum(above, false);
                self.add_to_outermost_sum(below, true);
            } else {
                self.spare_ones.extend(sides.into_iter().flatten());
            }
        }
        for place in places.rev() {
            self.open.remove(place);
        }
    }

    fn settle_times_zero(&mut self, forest: &Forest<S>, tree: Tree) -> Part<S> {
        let zero = zero_factor(forest, tree);
        let swallowed = cards_digest(forest, tree).wrapping_sub(cards_digest(forest, zero));
        let before = (self.spare_ones.len(), self.outermost_sum);
        let core = self.settle(forest, zero);
        let card_one = card(S::of(1.into()));
        if swallowed == card_one.digest {
            self.spare_ones.push(card_one);
            return core;
        }
        // What left the zero on the way is swallowed with the rest.
        self.spare_ones.truncate(before.0);
        self.outermost_sum = before.1;
        times_zero(core, cards_digest(forest, tree))
    }
}

/// `cards` are those of the whole product.
fn times_zero<S: Size>(zero: Part<S>, cards: Fingerprint) -> Part<S> {
    lone(Shape::TimesZero, zero.size, mix(zero.digest).wrapping_add(cards))
}

/// The factor that makes a product zero; of several, always the same one.
fn zero_factor<S: Size>(forest: &Forest<S>, tree: Tree) -> Tree {
    let node = forest.node(tree);
    if node.operator.is_none_or(Operator::is_additive) {
        return tree;
    }
    let zeros = [node.left, node.right].into_iter().filter(|&side| forest.size(side).is_zero());
    zeros.map(|side| zero_factor(forest, side)).min_by_key(|&zero| cards_digest(forest, zero)).unwrap_or(tree)
}

fn cards_digest<S: Size>(forest: &Forest<S>, tree: Tree) -> Fingerprint {
    let node = forest.node(tree);
    match node.operator {
        None => card(node.size).digest,
        Some(_) => cards_digest(forest, node.left).wrapping_add(cards_digest(forest, node.right)),
    }
}

/// The fewest parts, one bit each, that can leave a list without changing its size.
fn neutral_parts<S: Size>(list: &mut [Part<S>], shape: Shape) -> Option<u32> {
    if list.len() <= 2 && !list.iter().any(|part| is_neutral(part.size, shape)) {
        return None;
    }
    list.sort_unstable_by_key(Part::order);
    let operator = if shape == Shape::Sum { Operator::Add } else { Operator::Multiply };
    let inverses: u32 = (0..).zip(&*list).map(|(place, part)| u32::from(part.inverse) << place).sum();
    let all = (1 << list.len()) - 1;
    let side = |chosen: u32| {
        total((0..).zip(&*list).filter(|(place, _)| chosen >> place & 1 == 1).map(|(_, part)| part), operator)
    };
    let cancels = |&chosen: &u32| match (side(chosen & !inverses), side(chosen & inverses)) {
        (Some(direct), Some(inverse)) => direct.equals(inverse),
        (direct, inverse) => direct.or(inverse).is_some_and(|size| is_neutral(size, shape)),
    };
    let leaves_a_lead = |chosen: &u32| all & !inverses & !chosen != 0;
    (1..all).filter(leaves_a_lead).filter(cancels).min_by_key(|chosen| chosen.count_ones())
}

fn is_neutral<S: Size>(size: S, shape: Shape) -> bool {
    if shape == Shape::Sum { size.is_zero() } else { size.is_one() }
}

fn total<'a, S: Size + 'a>(mut parts: impl Iterator<Item = &'a Part<S>>, operator: Operator) -> Option<S> {
    let first = parts.next()?.size;
    parts.try_fold(first, |total, part| total.apply(operator, part.size))
}

/// The same under either arithmetic, so that their fingerprints can be compared.
fn card<S: Size>(size: S) -> Part<S> {
    lone(Shape::Card, size, size.number().hash())
}

fn lone<S>(shape: Shape, size: S, content: u64) -> Part<S> {
    Part { shape, size, digest: seal(shape, content), inverse: false, parts: (0, 0) }
}

fn digest_of<S>(list: &[Part<S>], flipped: bool) -> Fingerprint {
    list.iter().fold(0, |sum, part| sum.wrapping_add(part.digest_in_list(flipped)))
}

fn seal(shape: Shape, content: u64) -> Fingerprint {
    mix(content.wrapping_add((shape as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}

/// The finaliser of SplitMix64.
pub(super) fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
