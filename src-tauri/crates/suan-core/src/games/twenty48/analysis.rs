//! The analysis board of 2048.

use twenty48::{
    Aim, Board, CHANCES_OF_A_FOUR, Coach, Direction, Motion, NewTile, Record, ReplayError, Verdict,
};

use super::coaching::logged;
use super::error::Twenty48Error;
use super::review::Played;
use super::setup::{Setup, Twenty48Study};
use super::step::Step;
use crate::play::*;

pub(crate) struct Twenty48Analysis;

#[derive(Clone, Serialize, Deserialize, TS)]
pub(crate) struct Twenty48Start {
    four_in: u32,
    /// The cells as they were typed, row by row. A blank one is empty.
    cells: Vec<String>,
    score: u32,
}

impl Twenty48Start {
    pub(super) fn new(board: &Board, four_in: u32, score: u64) -> Self {
        let cells = board.tiles().map(|tile| tile.to_string()).collect();
        Self { four_in, cells, score: score.try_into().unwrap_or(u32::MAX) }
    }
}

impl Default for Twenty48Start {
    fn default() -> Self {
        let cells = (0..16).map(|cell| if cell == 5 || cell == 12 { "2" } else { "0" }.into()).collect();
        Self { four_in: twenty48::FOUR_IN, cells, score: 0 }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Stand {
    board: Board,
    score: u64,
    four_in: u32,
    moves: u32,
    /// The board before the last slide, and its direction.
    last: Option<(Board, Direction)>,
    new_tile: Option<NewTile>,
}

impl Stand {
    /// Before the new tile. `None` if nothing moves that way.
    fn slid(&self, direction: Direction) -> Option<Self> {
        let slide = Some(self.board.slide(direction)).filter(|slide| slide.board != self.board)?;
        let (board, score, last) = (slide.board, self.score + slide.gained, Some((self.board, direction)));
        Some(Self { board, score, moves: self.moves + 1, last, new_tile: None, ..*self })
    }

    /// The direction of a slide whose tile the player has still to place.
    fn waiting(&self) -> Option<Direction> {
        self.last.filter(|_| self.new_tile.is_none()).map(|(_, direction)| direction)
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "Twenty48AnalysisMove")]
pub(crate) enum Action {
    Slide { direction: Direction, is_by_hand: bool },
    Place { cell: u8, is_four: bool },
}

#[derive(Serialize, TS)]
pub(crate) struct Twenty48Stand {
    side: usize,
    tiles: Vec<u64>,
    score: u64,
    four_in: u32,
    moves: u32,
    /// How the last slide moved the tiles of the board before it.
    motions: Vec<Motion>,
    new_tile: Option<u8>,
    /// The slide is made, and its tile is to be placed by hand.
    wants_tile: bool,
    /// The directions that move something.
    can_slide: Vec<Direction>,
}

#[derive(Serialize, TS)]
pub(crate) struct Twenty48Label {
    number: u32,
    direction: Option<Direction>,
}

/// What follows from one direction.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Twenty48Line {
    direction: Direction,
    /// After the slide, before its new tile.
    tiles: Vec<u64>,
    gained: u64,
    /// From 0 to 1, and 1 for the best move.
    bar: f32,
    /// Only in a crowded endgame.
    endgame: Option<Twenty48Endgame>,
    /// These two come a moment after the rest.
    aim: Option<Aim>,
    verdict: Option<Verdict>,
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct Twenty48Endgame {
    /// The large tile that a second one must join.
    tile: u64,
    /// The tile that the join must end beside.
    beside: Option<u64>,
    /// Exact, for play that keeps the seven largest tiles still. `None` if this slide does not.
    chance: Option<f32>,
}

impl AnalysisBoard for Twenty48Analysis {
    const MODE: &'static str = Twenty48Study::ID;
    const MOST_BYTES: usize = twenty48::MOST_REPLAY_BYTES;
    type Start = Twenty48Start;
    type Step = Step;
    type Position = Stand;
    type Action = Action;
    type View = Twenty48Stand;
    type Label = Twenty48Label;
    /// The best first. A direction that moves nothing is left out.
    type Lines = Vec<Twenty48Line>;
    type Review = Played;

    fn first(&Twenty48Start { four_in, ref cells, score }: &Twenty48Start) -> Result<Stand> {
        let board = Board::from_cells(cells).map_err(|bad| Twenty48Error::BadBoard { bad })?;
        match (CHANCES_OF_A_FOUR.contains(&four_in), board.can_move()) {
            (false, _) => Err(Error::BadSettings),
            (_, false) => Err(Twenty48Error::NoMoveOnBoard.into()),
            _ => Ok(Stand { board, score: score.into(), four_in, moves: 0, last: None, new_tile: None }),
        }
    }

    fn after(stand: &Stand, step: &Step) -> Option<Stand> {
        let (direction, tile) = step.slide()?;
        let slid = stand.slid(direction)?;
        Some(Stand { board: slid.board.with_tile(tile)?, new_tile: Some(tile), ..slid })
    }

    fn decide(stand: &mut Stand, action: Action, known: &[&Step]) -> Result<Option<Step>> {
        let mut known = known.iter().filter_map(|&&step| Some((step, step.slide()?)));
        match (action, stand.waiting()) {
            (Action::Slide { direction, is_by_hand }, None) => {
                let slid = stand.slid(direction).ok_or(Error::IllegalAction)?;
                if is_by_hand {
                    *stand = slid;
                    return Ok(None);
                }
                let dealt =
                    || Some(Step::Slide(direction, slid.board.draw_tile(slid.four_in, &mut rand::rng())?));
                Ok(known.find(|(_, slide)| slide.0 == direction).map(|(step, _)| step).or_else(dealt))
            }
            (Action::Place { cell, is_four }, Some(direction)) => {
                let tile = NewTile { cell, is_four };
                let same = known.find(|(_, slide)| *slide == (direction, tile));
                Ok(Some(same.map_or(Step::Slide(direction, tile), |(step, _)| step)))
            }
            _ => Err(Error::IllegalAction),
        }
    }

    fn view(stand: &Stand) -> Twenty48Stand {
        let &Stand { board, score, four_in, moves, last, new_tile } = stand;
        Twenty48Stand {
            side: board.side(),
            tiles: board.tiles().collect(),
            score,
            four_in,
            moves,
            motions: last.map(|(before, direction)| before.slide(direction).motions).unwrap_or_default(),
            new_tile: new_tile.map(|tile| tile.cell),
            wants_tile: stand.waiting().is_some(),
            can_slide: Direction::ALL
                .into_iter()
                .filter(|&direction| stand.slid(direction).is_some())
                .collect(),
        }
    }

    fn label(_step: &Step, stand: &Stand) -> Twenty48Label {
        Twenty48Label { number: stand.moves, direction: stand.last.map(|(_, direction)| direction) }
    }

    fn size(stand: &Stand) -> [u32; 2] {
        [stand.board.side() as u32; 2]
    }

    fn secret(stand: &Stand) -> Position {
        Position::seal(stand.board)
    }

    fn think(stand: &Stand, report: &mut dyn FnMut(Vec<Twenty48Line>), cancelled: &AtomicBool) {
        if stand.waiting().is_none() {
            consequences(stand, report, cancelled);
        }
    }

    fn review(first: &Stand, moves: &[(&Step, &Stand)]) -> Played {
        let record = Record {
            moves: moves.iter().filter_map(|(_, after)| after.last).collect(),
            by_coach: moves.iter().map(|(step, _)| matches!(step, Step::CoachSlide(..))).collect(),
            last: moves.last().map_or(first.board, |(_, after)| after.board),
        };
        Played { four_in: first.four_in, record, first_score: first.score }
    }

    fn text(stand: &Stand, _end: &Stand) -> String {
        stand.board.to_string()
    }

    fn read(bytes: &[u8], like: Option<Twenty48Start>) -> Result<Box<dyn Records>> {
        let four_in = like.map_or(twenty48::FOUR_IN, |like| like.four_in);
        let played = match twenty48::read_replay(bytes) {
            Ok(record) => Played { four_in: twenty48::FOUR_IN, record, first_score: 0 },
            Err(ReplayError::Foreign) => {
                let board =
                    String::from_utf8_lossy(bytes).parse().map_err(|bad| Twenty48Error::BadBoard { bad })?;
                Played { four_in, record: Record::new(Vec::new(), board), first_score: 0 }
            }
            Err(bad) => return Err(Twenty48Error::BadReplay { bad }.into()),
        };
        Ok(Box::new(played))
    }
}

fn consequences(
    stand: &Stand,
    report: &mut dyn FnMut(Vec<Twenty48Line>),
    cancelled: &AtomicBool,
) -> Option<()> {
    let (board, coach) = (stand.board, logged(Coach::new(stand.board.side(), stand.four_in))?);
    let advice = logged(coach.advise_against(&board, &[], cancelled))??;
    let joining = logged(coach.joining(&board, cancelled))?;
    let mut lines = Vec::from_iter(advice.choices.iter().flatten().map(|choice| {
        let slide = board.slide(choice.direction);
        let (direction, tiles) = (choice.direction, slide.board.tiles().collect());
        let endgame = joining.map(|it| Twenty48Endgame {
            tile: it.tile,
            beside: it.beside,
            chance: it.chance(direction),
        });
        Twenty48Line {
            direction,
            tiles,
            gained: slide.gained,
            bar: choice.bar,
            endgame,
            aim: None,
            verdict: None,
        }
    }));
    lines.sort_by(|a, b| {
        (a.direction != advice.best).cmp(&(b.direction != advice.best)).then(b.bar.total_cmp(&a.bar))
    });
    report(lines.clone());
    for line in &mut lines {
        still_wanted(cancelled).ok()?;
        line.verdict = logged(coach.judge(&board, line.direction));
        line.aim = Some(coach.aim(&board, line.direction, None));
    }
    report(lines);
    Some(())
}

/// A replay, or a board with no moves.
impl Records for Played {
    fn count(&self) -> usize {
        1
    }

    fn listing(&self, _index: usize) -> RecordListing {
        RecordListing { moves: self.record.moves.len(), ..RecordListing::default() }
    }

    fn open(&self, _index: usize) -> Result<Box<dyn Document>> {
        self.tree().map(Analysis::boxed)
    }
}

impl Played {
    pub(super) fn tree(&self) -> Result<Tree<Twenty48Analysis>> {
        let record = &self.record;
        let step = |(index, &(_, direction)): (usize, &(Board, Direction))| {
            let slide = if record.is_own(index) { Step::Slide } else { Step::CoachSlide };
            Some(slide(direction, record.new_tile(index)?))
        };
        let start = Twenty48Start::new(&record.board_at(0), self.four_in, self.first_score);
        Tree::of_line(start, record.moves.iter().enumerate().map_while(step))
    }
}
