//! The analysis board of the games in a row, and their records from other programs.

use inarow::record::{self, About, Change, Collection, Node};
use inarow::{Board, Lines, Point, Side};
use itertools::Itertools;

use super::board::{InarowBoardView, Record, Size, position};
use super::error::InarowError;
use super::review::Played;
use super::setup::{InarowStudy, Setup};
use crate::play::*;

pub(crate) struct InarowAnalysis;

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct InarowStart {
    size: Size,
    first: Vec<Point>,
    second: Vec<Point>,
    to_move: Side,
    /// The side that a small board draws as squares.
    squares: Side,
    /// What a record said of its game, which is saved with it again.
    about: About,
}

impl Default for InarowStart {
    fn default() -> Self {
        let (first, second, about) = Default::default();
        Self { size: Size::FIVE, first, second, to_move: Side::First, squares: Side::First, about }
    }
}

impl InarowStart {
    fn of(board: &Board) -> Self {
        let [first, second] = [Side::First, Side::Second].map(|side| board.stones(side).collect());
        Self { size: Size::of(board.shape()), first, second, to_move: board.to_move(), ..Self::default() }
    }
}

#[derive(Clone)]
pub(crate) struct Stand {
    board: Board,
    /// Passes included.
    moves: usize,
    squares: Side,
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "InarowAnalysisMove")]
pub(crate) enum Action {
    Place { cell: usize },
    Pass,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum InarowLabel {
    Place { number: usize, side: Side, cell: usize },
    Pass { number: usize, side: Side },
    SetUp,
}

impl AnalysisBoard for InarowAnalysis {
    const MODE: &'static str = InarowStudy::ID;
    const MOST_BYTES: usize = record::MOST_BYTES;
    type Start = InarowStart;
    type Step = Change;
    type Position = Stand;
    type Action = Action;
    type View = InarowBoardView;
    type Label = InarowLabel;
    type Lines = Lines;
    type Review = Played;

    fn first(start: &InarowStart) -> Result<Stand> {
        let board = Board::set_up(start.size.shape()?, &start.first, &start.second, start.to_move);
        Ok(Stand { board: board.map_err(|_| Error::MovesDoNotFit)?, moves: 0, squares: start.squares })
    }

    fn after(stand: &Stand, change: &Change) -> Option<Stand> {
        let moves = stand.moves + usize::from(!matches!(change, Change::SetUp { .. }));
        Some(Stand { board: stand.board.changed(change).ok()?, moves, ..*stand })
    }

    /// Under another rule the game may end sooner or later.
    fn refit(stand: &Stand, change: Change) -> Change {
        change
            .point()
            .map_or(change, if stand.board.ending().is_some() { Change::PlayOn } else { Change::Play })
    }

    fn decide(Stand { board, .. }: &mut Stand, action: Action, _known: &[&Change]) -> Result<Option<Change>> {
        let change = match action {
            Action::Place { cell } => board.shape().point(cell).map(Change::Play),
            Action::Pass => board.ending().is_none().then_some(Change::Pass),
        };
        change.map(Some).ok_or(Error::IllegalAction)
    }

    fn view(stand: &Stand) -> InarowBoardView {
        InarowBoardView::of(&stand.board)
    }

    fn label(change: &Change, &Stand { ref board, moves: number, .. }: &Stand) -> InarowLabel {
        let side = board.to_move().other();
        match *change {
            Change::Play(point) | Change::PlayOn(point) => {
                InarowLabel::Place { number, side, cell: board.shape().index(point).unwrap_or_default() }
            }
            Change::Pass => InarowLabel::Pass { number, side },
            Change::SetUp { .. } => InarowLabel::SetUp,
        }
    }

    fn size(Stand { board, .. }: &Stand) -> [u32; 2] {
        [board.shape().width(), board.shape().height()].map(u32::from)
    }

    fn secret(stand: &Stand) -> Position {
        position(&stand.board)
    }

    fn think(stand: &Stand, report: &mut dyn FnMut(Lines), cancelled: &AtomicBool) {
        inarow::lines(&stand.board, |lines| report(lines.clone()), cancelled);
    }

    fn is_move(change: &Change) -> bool {
        matches!(change, Change::Play(_))
    }

    fn review(first: &Stand, moves: &[(&Change, &Stand)]) -> Played {
        Played::of(moves.last().map_or(first, |(_, last)| last).board.clone(), first.squares)
    }

    /// The whole line as a move list. Stones that were set up have no order, so then it is the position.
    fn text(stand: &Stand, end: &Stand) -> String {
        Record::of(if stand.board.is_set_up() { &stand.board } else { &end.board }).moves
    }

    fn read(bytes: &[u8], like: Option<InarowStart>) -> Result<Box<dyn Records>> {
        // Each format has its own usual board, which stands unless the player has chosen another.
        let shape = like.filter(|like| like.size != Size::FIVE).map(|like| like.size.shape()).transpose()?;
        // Among many games, a bad one is refused only if it is chosen.
        let check =
            |games: Collection| if games.len() == 1 { games.record(0).map(|_| games) } else { Ok(games) };
        Ok(Box::new(
            Collection::read(bytes, shape).and_then(check).map_err(|bad| InarowError::BadRecord { bad })?,
        ))
    }

    fn write(tree: &Tree<Self>, name: &str, extension: &str) -> Result<String> {
        let InarowStart { size, first, second, to_move, mut about, .. } = tree.start.clone();
        if name != name_of(&about) {
            about.title = name.into();
        }
        let root = Change::SetUp { black: first, white: second, to_move };
        let node = |(parent, node)| Node {
            parent,
            change: tree.step(node).unwrap_or(&root).clone(),
            comment: tree[node].comment.clone(),
        };
        let record = record::Record {
            shape: size.shape()?,
            about,
            nodes: tree.preorder().into_iter().map(node).collect(),
        };
        match extension {
            "sgf" => Ok(record.to_sgf()),
            "psq" => record.to_psq().map_err(|bad| InarowError::NotForPsq { bad }.into()),
            _ => Err(Error::Unsupported),
        }
    }
}

fn name_of(About { title, black, white, .. }: &About) -> String {
    let players = || [black, white].into_iter().filter(|name| !name.is_empty()).join(" – ");
    if title.is_empty() { players() } else { title.clone() }
}

impl Records for Collection {
    fn count(&self) -> usize {
        self.len()
    }

    fn listing(&self, index: usize) -> RecordListing {
        let record::Listing { about, moves } = Collection::listing(self, index);
        let (name, players) = (name_of(&about), name_of(&About { title: String::new(), ..about.clone() }));
        let details = [players, about.event, about.date, about.result];
        RecordListing {
            details: details.into_iter().filter(|it| !it.is_empty() && *it != name).collect(),
            name,
            moves,
        }
    }

    fn open(&self, index: usize) -> Result<Box<dyn Document>> {
        let record::Record { shape, about, nodes } =
            self.record(index).map_err(|bad| InarowError::BadRecord { bad })?;
        let first = nodes.first().and_then(|root| Board::new(shape).changed(&root.change).ok());
        let mut tree = Tree::<InarowAnalysis>::new(InarowStart {
            about,
            ..InarowStart::of(&first.ok_or(Error::NoMoves)?)
        })?;
        for Node { parent, change, comment } in nodes {
            let node = parent.map_or(Ok(Tree::<InarowAnalysis>::ROOT), |parent| tree.add(parent, change))?;
            tree.comment(node, comment)?;
        }
        Ok(Analysis::boxed(tree))
    }
}

impl Played {
    pub(super) fn tree(&self) -> Result<Tree<InarowAnalysis>> {
        let start = InarowStart { squares: self.squares, ..InarowStart::of(&self.board.start()) };
        Tree::of_line(start, self.board.moves().iter().copied().map(Change::Play))
    }
}
