//! Proves wins on boards of any size. The attacker tries only threats, and the defender every reply
//! that does not lose at once: a win that is found is certain, and one that is not may still exist.

use crate::{
    budget::Budget,
    engine::LONGEST_WIN,
    position::{CellSet, Force, Position, WHITE, Win},
    table::Table,
};

/// How many replies to a quiet move a displayed line chooses among.
const SHOWN_REPLIES: usize = 8;

/// Which moves the attacker tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Fours,
    Threes,
    /// Also one move in a line that threatens no open four; every reply to it is searched.
    OneQuiet,
    TwoQuiet,
    /// Every move, so that finding no win shows that there is none.
    Everything,
}

pub struct Prover {
    /// The moves of a known win or 0, its cell in two bytes, then by reach the moves known not to suffice.
    table: Table,
}

impl Prover {
    pub fn new(table_bits: u32) -> Self {
        Self { table: Table::new(table_bits) }
    }

    /// A win that was proven for the position with this key.
    pub fn known(&self, key: u64) -> Option<Win> {
        stored_win(self.table.get(key)?)
    }

    /// `win` is proven.
    pub fn remember(&mut self, key: u64, win: Win) {
        self.table.put(key, with_win(self.table.get(key).unwrap_or_default(), win));
    }

    /// The fastest win of at most `within` moves that fours and threes give. Running out of budget
    /// means only that a faster one, or any, was not found.
    pub fn quick_win(&mut self, position: &mut Position, within: u8, budget: &mut Budget) -> Option<Win> {
        let by_fours = budget.share(60, |budget| {
            let win = self.attack(position, within, Reach::Fours, budget)??;
            self.shortest(position, win.moves, Reach::Fours, budget).flatten().or(Some(win))
        });
        let within = by_fours.map_or(within, |win| win.moves - 1).min(LONGEST_WIN);
        self.shortest(position, within, Reach::Threes, budget).flatten().or(by_fours)
    }

    /// The outer `None`, here and below, means that the budget ran out.
    pub fn shortest(
        &mut self,
        position: &mut Position,
        within: u8,
        reach: Reach,
        budget: &mut Budget,
    ) -> Option<Option<Win>> {
        for moves in 1..=within {
            if let Some(win) = self.attack(position, moves, reach, budget)? {
                return Some(Some(win));
            }
        }
        Some(None)
    }

    /// A win for the side to move within `moves` of its own.
    pub fn attack(
        &mut self,
        position: &mut Position,
        moves: u8,
        reach: Reach,
        budget: &mut Budget,
    ) -> Option<Option<Win>> {
        budget.spend(position.cost())?;
        if let Some(win) = position.plain_win() {
            return Some((win.moves <= moves).then_some(win));
        }
        if moves < 3 || position.is_past_blocking() {
            return Some(None);
        }
        let mut known = self.table.get(position.key()).unwrap_or_default();
        if let Some(win) = stored_win(known).filter(|win| win.moves <= moves) {
            return Some(Some(win));
        }
        let too_few = 3 + reach as usize;
        if moves <= known[too_few] {
            return Some(None);
        }
        for cell in position.by_appeal(attacks(position, moves, reach)) {
            position.place(cell);
            let loses = self.defence_fails(position, moves - 1, reach, budget);
            position.undo();
            if loses? {
                self.table.put(position.key(), with_win(known, Win { cell, moves }));
                return Some(Some(Win { cell, moves }));
            }
        }
        known[too_few] = moves;
        self.table.put(position.key(), known);
        Some(None)
    }

    /// Whether the side to move loses, whatever it does, within `moves` of the other side's.
    pub fn defence_fails(
        &mut self,
        position: &mut Position,
        moves: u8,
        mut reach: Reach,
        budget: &mut Budget,
    ) -> Option<bool> {
        budget.spend(position.cost())?;
        let attacker = position.waiter();
        if moves == 0 || position.plain_win().is_some() {
            return Some(false);
        }
        if position.is_past_blocking() {
            return Some(true);
        }
        if moves == 1
            || (reach == Reach::Fours && !position.has(attacker, Force::Five))
            || position.is_stuck()
        {
            return Some(false);
        }
        let replies = match position.answers() {
            Some(answers) => answers,
            None if reach <= Reach::Threes => return Some(false),
            None => {
                reach = match reach {
                    Reach::Everything => Reach::Everything,
                    Reach::TwoQuiet => Reach::OneQuiet,
                    _ => Reach::Threes,
                };
                // A move that would not win even if it were ignored is not worth hundreds of replies.
                if reach != Reach::Everything {
                    position.pass();
                    let threat = self.attack(position, moves, reach, budget);
                    position.undo();
                    if threat?.is_none() {
                        return Some(false);
                    }
                }
                position.moves()
            }
        };
        for cell in position.by_appeal(replies) {
            position.place(cell);
            let win = self.attack(position, moves, reach, budget);
            position.undo();
            if win?.is_none() {
                return Some(false);
            }
        }
        Some(true)
    }

    /// A proven win played out against stubborn replies, to the last stone if the budget lasts.
    pub fn line(
        &mut self,
        position: &mut Position,
        mut win: Win,
        reach: Reach,
        budget: &mut Budget,
    ) -> Vec<usize> {
        let mut line = vec![win.cell];
        while win.moves > 1 {
            position.place(win.cell);
            let Some((reply, next)) = self.stubborn_reply(position, win.moves - 1, reach, budget) else {
                position.undo();
                break;
            };
            position.place(reply);
            line.extend([reply, next.cell]);
            win = next;
        }
        (1..line.len()).for_each(|_| position.undo());
        line
    }

    fn stubborn_reply(
        &mut self,
        position: &mut Position,
        moves: u8,
        reach: Reach,
        budget: &mut Budget,
    ) -> Option<(usize, Win)> {
        let mut longest: Option<(usize, Win)> = None;
        for cell in position.by_appeal(position.candidates()).into_iter().take(SHOWN_REPLIES) {
            position.place(cell);
            let win = self.attack(position, moves, reach, budget).flatten().map(|win| {
                let faster = budget.share(10, |budget| self.shortest(position, win.moves - 1, reach, budget));
                faster.flatten().unwrap_or(win)
            });
            position.undo();
            if let Some(win) = win.filter(|win| longest.is_none_or(|(_, best)| win.moves > best.moves)) {
                longest = Some((cell, win));
            }
        }
        longest
    }
}

fn stored_win([moves, low, high, ..]: [u8; 8]) -> Option<Win> {
    (moves > 0).then_some(Win { cell: u16::from_le_bytes([low, high]).into(), moves })
}

fn with_win(mut known: [u8; 8], win: Win) -> [u8; 8] {
    known[0] = win.moves;
    [known[1], known[2]] = (win.cell as u16).to_le_bytes();
    known
}

fn attacks(position: &Position, moves: u8, reach: Reach) -> CellSet {
    if position.has(position.waiter(), Force::Five) {
        return position.at_least(position.waiter(), Force::Five);
    }
    let least = match reach {
        // Every four answers a threat.
        Reach::Fours => return position.legal(position.at_least(position.mover(), Force::Four)),
        // White's closed three is a threat too if its four would force a forbidden point.
        Reach::Threes if position.mover() == WHITE && position.has_suspects() => Force::Three,
        Reach::Threes => Force::OpenThree,
        _ if moves == 3 => Force::Three,
        Reach::Everything => return position.answers().unwrap_or_else(|| position.moves()),
        _ => Force::OpenTwo,
    };
    position.legal(position.at_least(position.mover(), least)) & position.answers().unwrap_or(CellSet::ALL)
}
