//! Puts the distinct solutions in order, each in its most natural wording.

use itertools::Itertools;

use crate::{
    Formula, Number, Operator, Puzzle,
    solve::{Fingerprint, Forest, Node, Tree, Ways, fingerprint},
};

// The model knows how soon people find a way, not how well it reads. These costs are by judgement.
const FRACTION: f64 = 5.0;
const DIVIDING_BY_ONE: f64 = 2.0;
const DOING_AND_UNDOING: f64 = 1.0;
const NEEDLESS_BRACKETS: f64 = 0.5;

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
        let (ways, ideas) = position.ways_and_ideas();
        let write = |(tree, _)| ways.forest.write(tree, self.rules().target < 0, &position.piles);
        self.ranked(&ways, ideas).map(write).collect()
    }

    /// Which of the [solutions](Self::solutions) is the same idea. `None` for a wrong answer.
    pub fn idea_index(&self, formula: &Formula) -> Option<usize> {
        self.check_cards(formula).and_then(|()| self.check_value(formula)).ok()?;
        let wanted = fingerprint(formula)?;
        let (ways, ideas) = self.position().ways_and_ideas();
        self.ranked(&ways, ideas).position(|(_, idea)| idea == wanted)
    }

    /// The best way of each idea, best first.
    fn ranked(&self, ways: &Ways, ideas: Vec<Fingerprint>) -> impl Iterator<Item = (Tree, Fingerprint)> {
        self.efforts(ways)
            .zip(ideas)
            .sorted_by(|((_, a), _), ((_, b), _)| a.total_cmp(b))
            .map(|((tree, _), idea)| (tree, idea))
            .unique_by(|&(_, idea)| idea)
    }

    pub(super) fn best_way(&self, ways: &Ways) -> Option<Tree> {
        self.efforts(ways).min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(tree, _)| tree)
    }

    fn efforts(&self, Ways { forest, trees }: &Ways) -> impl Iterator<Item = (Tree, f64)> {
        trees.iter().map(|&tree| (tree, self.cost(forest, tree) + awkwardness(forest, tree)))
    }
}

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
    let flaws = [
        (FRACTION, !size.is_integer()),
        (DIVIDING_BY_ONE, operator == Operator::Divide && b.size == 1.into()),
        (DOING_AND_UNDOING, undoes(a, b) || undoes(b, a)),
        (NEEDLESS_BRACKETS, chains(b) && (chains(a) || !operator.commutes())),
    ];
    let here: f64 = flaws.iter().filter(|(_, holds)| *holds).map(|(cost, _)| cost).sum();
    here + awkwardness(forest, left) + awkwardness(forest, right)
}
