//! A game as its file gives it. Every reader makes a draft, and playing that through makes the record.

use super::{
    About, Cause, Change, MOST_COMMENT_CHARACTERS, MOST_DEPTH, MOST_NAME_CHARACTERS, MOST_NODES, Node,
    ReadError, Record, main_line_length,
};
use crate::{Board, Point, Shape, Side, move_list::named_point};

pub(super) const BLACK_WON: &str = "1-0";
pub(super) const WHITE_WON: &str = "0-1";
pub(super) const DRAWN: &str = "½-½";

pub(super) struct Draft {
    pub about: About,
    /// The likeliest first.
    shapes: Vec<Shape>,
    /// In preorder. Step 0 is the root, and an edit.
    steps: Vec<Step>,
}

struct Step {
    parent: Option<usize>,
    act: Act,
    comment: String,
    line: Option<usize>,
}

pub(super) enum Act {
    /// By the side to move, unless a side is named. With no point it is a pass.
    Turn(Option<Side>, Option<Point>),
    Edit(Edit),
}

#[derive(Default)]
pub(super) struct Edit {
    /// What each of these points now holds.
    pub cells: Vec<(Point, Option<Side>)>,
    pub to_move: Option<Side>,
}

impl Draft {
    pub fn new(shapes: Vec<Shape>) -> Self {
        let root = Step { parent: None, act: Act::Edit(Edit::default()), comment: String::new(), line: None };
        Self { about: About::default(), shapes, steps: vec![root] }
    }

    /// Its size is certain, but not yet its rule.
    pub fn shape(&self) -> Shape {
        self.shapes[0]
    }

    pub fn start_from(&mut self, edit: Edit) {
        self.steps[0].act = Act::Edit(edit);
    }

    /// Adds a step after the others, and gives its index.
    pub fn add(&mut self, parent: usize, act: Act, line: Option<usize>) -> Result<usize, ReadError> {
        if self.steps.len() > MOST_NODES {
            return Err(Cause::TooManyNodes.into());
        }
        self.steps.push(Step { parent: Some(parent), act, comment: String::new(), line });
        Ok(self.steps.len() - 1)
    }

    /// Adds a turn to a game that has no variations.
    pub fn play(
        &mut self,
        side: Option<Side>,
        point: Option<Point>,
        line: Option<usize>,
    ) -> Result<(), ReadError> {
        self.add(self.steps.len() - 1, Act::Turn(side, point), line).map(drop)
    }

    /// Adds a move such as `h8` to a game that has no variations.
    pub fn play_named(
        &mut self,
        side: Option<Side>,
        name: &str,
        line: Option<usize>,
    ) -> Result<(), ReadError> {
        let point =
            named_point(self.shape(), name).map_err(|cause| self.refuse_next(cause.into(), name, line))?;
        self.play(side, Some(point), line)
    }

    /// The error for the next move of a game that has no variations.
    pub fn refuse_next(&self, cause: Cause, word: &str, line: Option<usize>) -> ReadError {
        ReadError { line, ..cause.quoting(word).at_move(self.steps.len()) }
    }

    pub fn comment(&mut self, step: usize, text: &str) -> Result<(), ReadError> {
        let comment = &mut self.steps[step].comment;
        if !comment.is_empty() && !text.is_empty() {
            comment.push('\n');
        }
        comment.push_str(text);
        let is_long = !text.is_empty() && comment.chars().count() > MOST_COMMENT_CHARACTERS;
        if is_long { Err(Cause::CommentTooLong.into()) } else { Ok(()) }
    }

    /// How many stones the main line plays.
    pub fn moves(&self) -> usize {
        let main_line = &self.steps[..main_line_length(self.steps.iter().map(|step| step.parent))];
        main_line.iter().filter(|step| matches!(step.act, Act::Turn(_, Some(_)))).count()
    }

    /// Takes the first rule under which no move follows the game's end, or else the likeliest.
    pub fn played(self) -> Result<Record, ReadError> {
        let plays_on = |nodes: &[Node]| nodes.iter().any(|node| matches!(node.change, Change::PlayOn(_)));
        let (mut shape, mut nodes) = (self.shape(), self.nodes(self.shape())?);
        for &other in &self.shapes[1..] {
            if plays_on(&nodes)
                && let Some(whole) = self.nodes(other).ok().filter(|nodes| !plays_on(nodes))
            {
                (shape, nodes) = (other, whole);
            }
        }
        Ok(Record { shape, about: self.about.tidied(), nodes })
    }

    fn nodes(&self, shape: Shape) -> Result<Vec<Node>, ReadError> {
        /// A step on the way from the root to the one in hand.
        struct Reached {
            step: usize,
            node: usize,
            board: Board,
            turns: usize,
        }
        let (mut nodes, mut path) = (Vec::with_capacity(self.steps.len()), Vec::<Reached>::new());
        let empty = Board::new(shape);
        let mut stones_set_up = 0;
        for (index, step) in self.steps.iter().enumerate() {
            while path.pop_if(|reached| Some(reached.step) != step.parent).is_some() {}
            let refuse = |error: ReadError| ReadError { line: step.line, ..error };
            if path.len() > MOST_DEPTH {
                return Err(refuse(Cause::TooDeep.into()));
            }
            let (mut parent, mut before, mut turns) =
                path.last().map_or((None, &empty, 0), |last| (Some(last.node), &last.board, last.turns));
            let passed;
            // A side that moves twice running does so after a pass.
            if matches!(step.act, Act::Turn(Some(side), _) if side != before.to_move()) {
                nodes.push(Node { parent, change: Change::Pass, comment: String::new() });
                passed = before.passed();
                (parent, before) = (Some(nodes.len() - 1), &passed);
            }
            turns += usize::from(matches!(step.act, Act::Turn(..)));
            let change = match step.act {
                Act::Turn(_, None) => Change::Pass,
                Act::Turn(_, Some(point)) if before.ending().is_some() => Change::PlayOn(point),
                Act::Turn(_, Some(point)) => Change::Play(point),
                Act::Edit(ref edit) => edit.applied(before, self.next_mover(index)).map_err(refuse)?,
            };
            let board = before.changed(&change).map_err(|error| {
                let name = change.point().and_then(|point| shape.name(point)).unwrap_or_default();
                refuse(Cause::from(error).quoting(&name).at_move(turns))
            })?;
            // A set-up holds the whole position, so each of its stones counts as a move.
            if let Change::SetUp { black, white, .. } = &change {
                stones_set_up += black.len() + white.len();
            }
            if nodes.len() + stones_set_up > MOST_NODES {
                return Err(Cause::TooManyNodes.into());
            }
            nodes.push(Node { parent, change, comment: step.comment.clone() });
            path.push(Reached { step: index, node: nodes.len() - 1, board, turns });
        }
        Ok(nodes)
    }

    /// The side that is named for the move after `step`.
    fn next_mover(&self, step: usize) -> Option<Side> {
        match self.steps.get(step + 1).filter(|next| next.parent == Some(step))?.act {
            Act::Turn(side, _) => side,
            Act::Edit(_) => None,
        }
    }
}

impl Edit {
    fn applied(&self, board: &Board, next_mover: Option<Side>) -> Result<Change, ReadError> {
        let (shape, mut cells) = (board.shape(), board.cells().to_vec());
        let mut is_edited = vec![false; cells.len()];
        for &(point, side) in &self.cells {
            let cell = shape.index(point).ok_or(Cause::OffBoard)?;
            if std::mem::replace(&mut is_edited[cell], true)
                && cells[cell] == side.map(Side::other)
                && side.is_some()
            {
                return Err(Cause::Taken.quoting(&shape.name(point).unwrap_or_default()));
            }
            cells[cell] = side;
        }
        let [black, white] = [Side::First, Side::Second].map(|side| {
            Vec::from_iter(
                shape.points().zip(&cells).filter(|(_, held)| **held == Some(side)).map(|(at, _)| at),
            )
        });
        let by_count = if black.len() > white.len() { Side::Second } else { Side::First };
        Ok(Change::SetUp { to_move: self.to_move.or(next_mover).unwrap_or(by_count), black, white })
    }
}

impl About {
    /// Each name on one line. One of which nothing can be read, as in a Chinese encoding, is left unknown.
    pub(super) fn tidied(self) -> Self {
        let tidy = |name: String| {
            let lost = name.matches(char::REPLACEMENT_CHARACTER).count();
            if name.trim() == "?" || lost > name.matches(|c: char| c.is_ascii_alphabetic()).count() {
                return String::new();
            }
            let plain = name.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
            plain.take(MOST_NAME_CHARACTERS).collect::<String>().trim().to_owned()
        };
        Self {
            title: tidy(self.title),
            black: tidy(self.black),
            white: tidy(self.white),
            event: tidy(self.event),
            date: tidy(self.date),
            result: tidy(self.result),
        }
    }
}
