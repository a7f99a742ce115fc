//! Expectimax below one move: the mean over new tiles of the best slide.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{model::Model, table::Table};

/// A 4 at most this likely is followed one move less far in a selective search.
const RARE: f32 = 0.2;

#[derive(Clone, Copy)]
pub(super) struct Terms<'a> {
    pub chance_of_four: f32,
    pub is_selective: bool,
    /// Once this is set, values are meaningless.
    pub cancel: &'a AtomicBool,
}

pub(super) struct Tree<'a, M: Model> {
    model: &'a M,
    terms: Terms<'a>,
    table: &'a mut Table,
    /// Stacks, with an entry for each legal slide below each node now being searched.
    slid: Vec<M::Position>,
    gains: Vec<f32>,
    values: Vec<f32>,
    /// How many positions have been evaluated.
    pub work: usize,
}

impl<'a, M: Model> Tree<'a, M> {
    pub fn new(model: &'a M, terms: Terms<'a>, table: &'a mut Table) -> Self {
        const USUAL: usize = 128;
        table.forget();
        let (gains, values) = (Vec::with_capacity(USUAL), Vec::with_capacity(USUAL));
        Self { model, terms, table, slid: Vec::with_capacity(USUAL), gains, values, work: 0 }
    }

    /// The points still expected from a position before its new tile, looking `depth` moves on.
    pub fn expected(&mut self, slid: M::Position, depth: u8) -> f32 {
        if depth == 0 {
            self.model.evaluate(&[slid], &mut self.values);
            return self.values.pop().unwrap_or(0.0);
        }
        if let Some(value) = self.table.get(M::key(slid), depth) {
            return value;
        }
        if self.terms.cancel.load(Relaxed) {
            return 0.0;
        }
        let value = self.mean_over_new_tiles(slid, depth);
        self.table.put(M::key(slid), depth, value);
        value
    }

    fn mean_over_new_tiles(&mut self, slid: M::Position, depth: u8) -> f32 {
        let base = self.slid.len();
        // For each empty cell, how many slides there are after a 2 and after a 4.
        let mut choices = [[0u8; 2]; 25];
        let mut cells = 0;
        for (dealt, choices) in self.model.new_tiles(slid).zip(&mut choices) {
            *choices = dealt.map(|position| self.push_slides(position));
            cells += 1;
        }
        self.model.evaluate(&self.slid[base..], &mut self.values);
        self.work += self.slid.len() - base;

        let Terms { chance_of_four, is_selective, .. } = self.terms;
        let depth_after_four = depth.saturating_sub(1 + u8::from(is_selective && chance_of_four <= RARE));
        let (mut start, mut sum) = (base, 0.0);
        for [after_two, after_four] in choices[..cells].iter().map(|counts| counts.map(usize::from)) {
            sum += (1.0 - chance_of_four) * self.best_slide(start, after_two, depth - 1, cells);
            sum += chance_of_four * self.best_slide(start + after_two, after_four, depth_after_four, cells);
            start += after_two + after_four;
        }
        self.slid.truncate(base);
        self.gains.truncate(base);
        self.values.truncate(base);
        sum / cells.max(1) as f32
    }

    #[inline(always)]
    fn push_slides(&mut self, position: M::Position) -> u8 {
        let mut count = 0;
        for (slid, gained) in self.model.slides(position) {
            if slid != position {
                self.slid.push(slid);
                self.gains.push(gained);
                count += 1;
            }
        }
        count
    }

    /// The best of `count` slides on the stacks, or 0 if there are none and the game is lost.
    #[inline(always)]
    fn best_slide(&mut self, start: usize, count: usize, depth: u8, free_cells: usize) -> f32 {
        let slides = start..start + count;
        let at_first_sight =
            slides.clone().map(|slide| self.gains[slide] + self.values[slide]).fold(0.0, f32::max);
        if depth == 0 {
            return at_first_sight;
        }
        let least =
            if self.terms.is_selective { self.model.least_followed(at_first_sight, free_cells) } else { 0.0 };
        let mut best = 0f32;
        for slide in slides {
            if self.gains[slide] + self.values[slide] >= least {
                best = best.max(self.gains[slide] + self.expected(self.slid[slide], depth));
            }
        }
        best
    }
}
