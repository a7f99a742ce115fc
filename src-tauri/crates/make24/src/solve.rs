use std::ops::ControlFlow;

use itertools::Itertools;

use crate::{Formula, Merge, Operator, Puzzle, Table};

impl Puzzle {
    pub fn is_solvable(&self) -> bool {
        search(&Table::new(self.clone()), &mut |_| ControlFlow::Break(())).is_break()
    }

    /// Every way to merge the cards into the target, shortest text first.
    pub fn solutions(&self) -> Vec<Formula> {
        let mut found = Vec::new();
        let _ = search(&Table::new(self.clone()), &mut |formula| {
            found.push(formula.clone());
            ControlFlow::Continue(())
        });
        found.into_iter().unique().sorted_by_cached_key(|formula| formula.to_string().len()).collect()
    }
}

fn search(table: &Table, found: &mut impl FnMut(&Formula) -> ControlFlow<()>) -> ControlFlow<()> {
    if let Some(verdict) = table.verdict() {
        return verdict.map_or(ControlFlow::Continue(()), found);
    }
    let places = 0..table.places().len();
    for (left, right, operator) in itertools::iproduct!(places.clone(), places, Operator::ALL) {
        let mirrored = left > right && matches!(operator, Operator::Add | Operator::Multiply);
        if !mirrored && let Ok(next) = table.merged(Merge { left, operator, right }) {
            search(&next, found)?;
        }
    }
    ControlFlow::Continue(())
}
