//! Guesses: how good a position is, and which moves to try first.

use std::cmp::Reverse;

use super::{CellSet, Crossing, Force, Position, Role, Weights, census::LEAST_COUNTED};

/// The score that multiplies the odds of winning by e.
pub const SCORE_UNIT: i32 = 200;
pub const MOST_SCORE: i32 = 20 * SCORE_UNIT;

/// The chance of winning that a score stands for.
pub fn chance(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_UNIT as f32).exp())
}

pub fn score(worth: i32) -> i32 {
    (worth / (Weights::WORTH_UNIT / SCORE_UNIT)).clamp(-MOST_SCORE, MOST_SCORE)
}

impl Position {
    /// For the side to move.
    pub fn evaluate(&self) -> i32 {
        let presences: i32 = self.presences().map(|(side, place)| self.weights[side].at(place)).sum();
        let worth =
            presences + self.roles().iter().map(|&(side, role)| self.census[side].worth(role)).sum::<i32>();
        score(worth)
    }

    /// The places of the weights that [`Self::evaluate`] adds up, found the slow way.
    pub fn worth_terms(&self) -> impl Iterator<Item = usize> {
        let terms = |cell: usize| {
            self.roles()
                .map(|(side, role)| Weights::worth(self.prospects.cells[cell].crossings[side].index(), role))
        };
        let is_live = |&place: &usize| place > Weights::worth(Crossing::default().index(), Role::Waiter);
        self.empty.iter().flat_map(terms).filter(is_live).chain(self.presences().map(|(_, place)| place))
    }

    /// The moves worth a look: answers to a threat, or else the cells near stones.
    pub fn candidates(&self) -> CellSet {
        let wins = self.at_least(self.mover(), Force::Five);
        if !wins.is_empty() {
            return wins;
        }
        match self.answers() {
            Some(answers) if !answers.is_empty() => answers,
            Some(_) => {
                let tries = self.legal(self.unstoppable(self.waiter()));
                if tries.is_empty() { self.neighbours() } else { tries }
            }
            None => self.neighbours(),
        }
    }

    /// The legal moves near stones, or failing those, all legal moves.
    pub fn neighbours(&self) -> CellSet {
        let centre = self.shape.index(self.shape.centre()).into_iter().collect();
        let near = self.legal(if self.near.is_empty() { centre } else { self.near } & self.empty);
        if near.is_empty() { self.moves() } else { near }
    }

    /// A function from a cell to the places of the weights that make its appeal: the mover's
    /// patterns, the waiter's, and the distances from the last stone of each.
    #[inline]
    pub fn appeal_terms(&self) -> impl Fn(usize) -> [usize; 4] {
        let (me, other) = (self.mover(), self.waiter());
        let last = [1, 0].map(|plies| self.played(plies).map(|cell| self.places[cell].point));
        move |cell| {
            let (crossings, point) = (self.prospects.cells[cell].crossings, self.places[cell].point);
            let nearness = |role: Role| match last[role as usize] {
                Some(last) => Weights::nearness(last.x.abs_diff(point.x), last.y.abs_diff(point.y), role),
                None => Weights::nearness(0, 0, role),
            };
            [
                Weights::appeal(crossings[me].index(), Role::Mover),
                Weights::appeal(crossings[other].index(), Role::Waiter),
                nearness(Role::Mover),
                nearness(Role::Waiter),
            ]
        }
    }

    /// Each cell with how likely it looks to be the best move, in [`Weights::APPEAL_UNIT`]s of log odds.
    #[inline]
    pub fn appeals(&self, cells: CellSet) -> impl Iterator<Item = (usize, i32)> {
        let terms = self.appeal_terms();
        let weigh = self.appeal_weigher();
        cells.iter().map(move |cell| (cell, weigh(terms(cell)).iter().sum()))
    }

    /// A function from [`Self::appeal_terms`] to their weights.
    #[inline]
    fn appeal_weigher(&self) -> impl Fn([usize; 4]) -> [i32; 4] {
        let (mine, others) = (&*self.weights[self.mover()], &*self.weights[self.waiter()]);
        move |[own, other, near_own, near_other]| {
            [mine.at(own), others.at(other), mine.at(near_own), mine.at(near_other)]
        }
    }

    /// The appeals of the cells close to the last two stones, or in a line of the mover's, to a player
    /// who is blind to the other side's lines.
    pub fn selfish_appeals(&self) -> impl Iterator<Item = (usize, i32)> {
        let recent = (0..2).filter_map(|plies| self.played(plies)).map(|cell| self.places[cell].near);
        let cells = recent.fold(self.at_least(self.mover(), Force::OpenTwo), |all, near| all | near);
        let cells = self.legal(cells & self.empty);
        let (terms, weigh) = (self.appeal_terms(), self.appeal_weigher());
        if cells.is_empty() { self.neighbours() } else { cells }.iter().map(move |cell| {
            let [own, _, near_own, near_other] = weigh(terms(cell));
            (cell, own + near_own + near_other)
        })
    }

    pub fn by_appeal(&self, cells: CellSet) -> Vec<usize> {
        let mut appeals: Vec<(usize, i32)> = self.appeals(cells).collect();
        appeals.sort_by_key(|&(_, appeal)| Reverse(appeal));
        appeals.into_iter().map(|(cell, _)| cell).collect()
    }

    fn roles(&self) -> [(usize, Role); 2] {
        [(self.mover(), Role::Mover), (self.waiter(), Role::Waiter)]
    }

    /// Places of weights, each with the side that it is about.
    #[inline]
    fn presences(&self) -> impl Iterator<Item = (usize, usize)> {
        let forces = self.roles().into_iter().flat_map(move |(side, role)| {
            let ranks = LEAST_COUNTED as usize..Force::DoubleFour as usize;
            let present = ranks.filter(move |&rank| self.census[side].count(rank) > 0);
            present.map(move |rank| (side, Weights::presence(rank, role)))
        });
        forces.chain([(self.mover(), Weights::presence(Force::Quiet as usize, Role::Mover))])
    }
}
