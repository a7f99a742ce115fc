//! Puts the distinct solutions in order, each in its most natural wording.

use itertools::Itertools;

use crate::{
    Formula, Number, Operator, Puzzle,
    difficulty::soft_minimum,
    solve::{Fingerprint, Forest, Node, Position, Tree, Ways, fingerprint},
};

// The model knows how soon people find a way, not how well it reads. These costs are by judgement.
const FRACTION: f64 = 5.0;
const DIVIDING_BY_ONE: f64 = 2.0;
const DOING_AND_UNDOING: f64 = 2.0;
const NEEDLESS_BRACKETS: f64 = 0.8;
const DEEPER_THAN_FOUR_CARDS: f64 = 1.5;
/// Practised players look for products first, but to a child nothing is easier than a plain sum.
const ONLY_ADDING: f64 = -3.0;

impl Puzzle {
    /// Each distinct solution once, easiest first.
    ///
    /// ```
    /// use make24::{Puzzle, Rules};
    /// let puzzle = Puzzle::new(vec![1, 5, 5, 5], Rules::default())?;
    /// assert_eq!(puzzle.solutions()[0].to_string(), "(5-1/5)*5");
    /// # Ok::<(), make24::PuzzleError>(())
    /// ```
    pub fn solutions(&self) -> Vec<Formula> {
        let position = self.position();
        let (forest, ranked) = self.rank(&position);
        ranked.iter().map(|idea| forest.write(idea.tree, self.rules().target < 0, &position.piles)).collect()
    }

    /// Which of the [solutions](Self::solutions) is the same idea. `None` for a wrong answer.
    pub fn idea_index(&self, formula: &Formula) -> Option<usize> {
        self.check_cards(formula).and_then(|()| self.check_value(formula)).ok()?;
        let wanted = fingerprint(formula)?;
        self.rank(&self.position()).1.iter().position(|idea| idea.fingerprint == wanted)
    }

    /// The distinct solutions of a position, easiest first.
    pub(super) fn rank(&self, position: &Position) -> (Forest<Number>, Vec<Ranked>) {
        let (ways, fingerprints) = position.ways_and_ideas();
        let (costs, Ways { forest, trees, .. }) = (self.costs(&ways), ways);
        let mut by_idea = (0..trees.len()).collect_vec();
        by_idea.sort_by_key(|&way| fingerprints[way]);
        let rank_idea = |ways: &[usize]| {
            let wordings = ways.iter().map(|&way| (way, costs[way] + awkwardness(&forest, trees[way])));
            let (best, _) = wordings.min_by(|a, b| a.1.total_cmp(&b.1))?;
            let cost = soft_minimum(&ways.iter().map(|&way| costs[way]).collect_vec())?;
            let ease = if only_adds(&forest, trees[best]) { ONLY_ADDING } else { 0.0 };
            let effort = cost + ease + strain(&forest, trees[best], None, 0);
            Some(Ranked { tree: trees[best], fingerprint: fingerprints[best], effort })
        };
        let ideas = by_idea.chunk_by(|&a, &b| fingerprints[a] == fingerprints[b]).filter_map(rank_idea);
        let ranked = ideas.sorted_by(|a, b| a.effort.total_cmp(&b.effort)).collect();
        (forest, ranked)
    }
}

/// A distinct solution, in its best wording.
pub(super) struct Ranked {
    pub tree: Tree,
    fingerprint: Fingerprint,
    effort: f64,
}

fn only_adds(forest: &Forest<Number>, tree: Tree) -> bool {
    let Node { operator: Some(operator), left, right, .. } = forest.node(tree) else { return true };
    operator == Operator::Add && only_adds(forest, left) && only_adds(forest, right)
}

/// Sends back the ideas with fractions, and those with more layers of sums in products in sums
/// than the model has seen.
fn strain(forest: &Forest<Number>, tree: Tree, in_sum: Option<bool>, layers: u8) -> f64 {
    let Node { size, operator: Some(operator), left, right } = forest.node(tree) else { return 0.0 };
    let is_sum = Some(operator.is_additive());
    let layers = layers + u8::from(is_sum != in_sum);
    let here = total([(FRACTION, !size.is_integer()), (DEEPER_THAN_FOUR_CARDS, layers > 3)]);
    here + strain(forest, left, is_sum, layers) + strain(forest, right, is_sum, layers)
}

/// Chooses between the wordings of one idea.
fn awkwardness(forest: &Forest<Number>, tree: Tree) -> f64 {
    let Node { size, operator: Some(operator), left, right } = forest.node(tree) else { return 0.0 };
    let (a, b) = (forest.node(left), forest.node(right));
    let chains =
        |side: Node<Number>| side.operator.is_some_and(|inner| inner.is_additive() == operator.is_additive());
    // `x + 5 - 5` hides the 0 that `5 - 5 + x` shows.
    let undoes = |side: Node<Number>, other: Node<Number>| {
        side.operator == Some(operator.inverse())
            && other.size != size
            && [side.left, side.right].iter().any(|&inner| forest.size(inner) == size)
    };
    let here = total([
        (FRACTION, !size.is_integer()),
        (DIVIDING_BY_ONE, operator == Operator::Divide && b.size == 1.into()),
        (DOING_AND_UNDOING, undoes(a, b) || undoes(b, a)),
        (NEEDLESS_BRACKETS, chains(b) && (chains(a) || !operator.commutes())),
    ]);
    here + awkwardness(forest, left) + awkwardness(forest, right)
}

fn total(flaws: impl IntoIterator<Item = (f64, bool)>) -> f64 {
    flaws.into_iter().filter(|&(_, holds)| holds).map(|(cost, _)| cost).sum()
}
