use itertools::iproduct;
use sgf_parse::{Color, GameTree, SgfNode, unknown_game::Prop};

use super::outline::Outline;
use crate::{
    Point, Shape, Side,
    record::{
        About, Cause, MOST_COMMENT_CHARACTERS, ReadError,
        draft::{Act, BLACK_WON, DRAWN, Draft, Edit, WHITE_WON},
        rule::{Assumed, Rule, Stated},
    },
};

/// A node that is still to be read.
struct Waiting {
    node: SgfNode<Prop>,
    /// The draft's step that it follows.
    parent: usize,
    turns: usize,
    /// No move of its variation has come yet, and these words wait for the first.
    preface: Option<String>,
}

pub(in crate::record) fn read(text: &str, assumed: Assumed) -> Result<Draft, ReadError> {
    let outline = Outline::of(text)?;
    let Some(GameTree::Unknown(root)) =
        sgf_parse::parse(&outline.text).ok().and_then(|mut games| games.pop())
    else {
        return Err(ReadError::from(Cause::Syntax).on_line(1));
    };
    // Some writers start with an empty node, and describe the game in the next.
    let described = || root.main_variation().take(2).flat_map(|node| &node.properties);
    let size = described().find_map(|property| match property {
        Prop::SZ((width, height)) if width == height => Some(width.to_string()),
        Prop::SZ((width, height)) => Some(format!("{width}x{height}")),
        Prop::Invalid(key, values) if key == "SZ" => {
            Some(values.join(" ")).filter(|size| !size.trim().is_empty())
        }
        _ => None,
    });
    let stated =
        described().find_map(|property| if let Prop::RU(name) = property { rule(&name.text) } else { None });
    let shapes = assumed.shapes(size.as_deref(), stated.unwrap_or(Stated::NOTHING));
    let mut draft = Draft::new(shapes.map_err(|error| error.on_line(1))?);
    root.main_variation()
        .flat_map(|node| &node.properties)
        .for_each(|property| describe(&mut draft.about, property));

    let mut waiting = vec![Waiting { node: root, parent: 0, turns: 0, preface: None }];
    for (index, &line) in outline.lines.iter().enumerate() {
        let Some(mut next) = waiting.pop() else { break };
        next.add_to(&mut draft, index == 0, line).map_err(|error| error.on_line(line))?;
        let is_fork = next.node.children.len() > 1;
        waiting.extend(next.node.children.into_iter().rev().map(|node| {
            let preface = next.preface.clone().or(is_fork.then(String::new));
            Waiting { node, parent: next.parent, turns: next.turns, preface }
        }));
    }
    Ok(draft)
}

impl Waiting {
    /// Adds the node's set-up, move and comment, and leaves itself as its children will need it.
    fn add_to(&mut self, draft: &mut Draft, is_root: bool, line: usize) -> Result<(), ReadError> {
        let (shape, before, properties) = (draft.shape(), self.parent, &self.node.properties);
        match edit(shape, properties)? {
            Some(edit) if is_root => draft.start_from(edit),
            Some(edit) => self.parent = draft.add(self.parent, Act::Edit(edit), Some(line))?,
            None => {}
        }
        for property in properties {
            let (side, value) = match property {
                Prop::B(value) => (Side::First, value.trim().to_lowercase()),
                Prop::W(value) => (Side::Second, value.trim().to_lowercase()),
                Prop::Invalid(key, values) if key == "B" || key == "W" => {
                    return Err(Cause::Unreadable.quoting(&values.join(" ")).at_move(self.turns + 1));
                }
                _ => continue,
            };
            let point = match value.as_str() {
                "resign" | "swap" => continue,
                "" | "pass" => None,
                // The pass of older files, on boards that have no such point.
                "tt" if shape.index(Point { x: 19, y: 19 }).is_none() => None,
                _ => Some(point(shape, &value).map_err(|error| error.at_move(self.turns + 1))?),
            };
            self.parent = draft.add(self.parent, Act::Turn(Some(side), point), Some(line))?;
            self.turns += 1;
        }
        let comments = properties.iter().filter_map(|property| match property {
            Prop::C(comment) | Prop::GC(comment) => Some(comment.text.clone()),
            Prop::N(name) => Some(name.text.clone()),
            _ => None,
        });
        let waits = self.preface.is_some() && self.parent == before && self.node.children.len() == 1;
        let comments = self.preface.take().into_iter().chain(comments).filter(|comment| !comment.is_empty());
        let comment = Vec::from_iter(comments).join("\n");
        if waits && comment.len() <= MOST_COMMENT_CHARACTERS {
            self.preface = Some(comment);
            return Ok(());
        }
        draft.comment(if is_root { 0 } else { self.parent }, &comment)
    }
}

fn edit(shape: Shape, properties: &[Prop]) -> Result<Option<Edit>, ReadError> {
    let mut edit = Edit::default();
    for property in properties {
        let (values, side) = match property {
            Prop::AB(values) => (values, Some(Side::First)),
            Prop::AW(values) => (values, Some(Side::Second)),
            Prop::AE(values) => (values, None),
            Prop::PL(colour) => {
                edit.to_move = Some(if *colour == Color::Black { Side::First } else { Side::Second });
                continue;
            }
            Prop::Invalid(key, values) => match (key.as_str(), values.concat().trim()) {
                ("PL", "b" | "1") => {
                    edit.to_move = Some(Side::First);
                    continue;
                }
                ("PL", "w" | "2") => {
                    edit.to_move = Some(Side::Second);
                    continue;
                }
                ("AB" | "AW" | "AE", value) => return Err(Cause::Unreadable.quoting(value)),
                _ => continue,
            },
            _ => continue,
        };
        for value in itertools::sorted(values).filter(|value| !value.trim().is_empty()) {
            // `aa:cc` is a rectangle.
            let (from, to) = value.split_once(':').unwrap_or((value, value));
            let (from, to) = (point(shape, from)?, point(shape, to)?);
            let points = iproduct!(from.y.min(to.y)..=from.y.max(to.y), from.x.min(to.x)..=from.x.max(to.x));
            edit.cells.extend(points.map(|(y, x)| (Point { x, y }, side)));
            // Clearing the board and filling it names each point twice.
            if edit.cells.len() > 2 * shape.cell_count() {
                return Err(Cause::Taken.quoting(value));
            }
        }
    }
    edit.cells.sort_by_key(|(_, side)| side.is_some());
    Ok((!edit.cells.is_empty() || edit.to_move.is_some()).then_some(edit))
}

/// The column and then the row from the top, each a letter.
fn point(shape: Shape, value: &str) -> Result<Point, ReadError> {
    let [x @ b'a'..=b'z', y @ b'a'..=b'z'] = *value.trim().to_ascii_lowercase().as_bytes() else {
        return Err(Cause::Unreadable.quoting(value));
    };
    let point = Point { x: x - b'a', y: y - b'a' };
    shape.index(point).map(|_| point).ok_or_else(|| Cause::OffBoard.quoting(value))
}

/// Suan adds the length of any line but the usual one, as in `Freestyle, 4 in a row`.
fn rule(name: &str) -> Option<Stated> {
    let (rule, name) = (Rule::named(name)?, name.to_lowercase());
    let line = name.strip_suffix(" in a row").and_then(|start| start.rsplit(' ').next()?.parse().ok());
    Some(line.map_or(Stated::Rule(rule), |line| Stated::Line(rule, line)))
}

fn describe(about: &mut About, property: &Prop) {
    let (field, value) = match property {
        Prop::GN(value) => (&mut about.title, value.text.as_str()),
        Prop::PB(value) => (&mut about.black, value.text.as_str()),
        Prop::PW(value) => (&mut about.white, value.text.as_str()),
        Prop::EV(value) => (&mut about.event, value.text.as_str()),
        Prop::DT(value) => (&mut about.date, value.text.as_str()),
        Prop::RE(value) => (&mut about.result, result(&value.text)),
        _ => return,
    };
    if field.is_empty() {
        value.clone_into(field);
    }
}

fn result(written: &str) -> &str {
    match written.trim().to_ascii_lowercase().as_bytes() {
        [b'b', b'+', ..] => BLACK_WON,
        [b'w', b'+', ..] => WHITE_WON,
        b"0" | b"draw" => DRAWN,
        _ => written,
    }
}
