//! Writes SGF node by node. The `sgf-parse` crate's writer recurses, and lists stones in no fixed order.

use crate::{
    Board, Point, Side,
    record::{
        Change, Record,
        draft::{BLACK_WON, DRAWN, WHITE_WON},
        rule::{Rule, usual_line},
    },
};

impl Record {
    /// The whole record: variations, comments, set-up stones, passes, the rule and the names.
    pub fn to_sgf(&self) -> String {
        let mut children = vec![0_usize; self.nodes.len()];
        self.nodes.iter().filter_map(|node| node.parent).for_each(|parent| children[parent] += 1);
        let (mut text, empty) = (String::new(), Board::new(self.shape));
        // The nodes that lead to the one in hand, each with its board and whether it opened a bracket.
        let mut path = Vec::<(usize, Board, bool)>::new();
        for (index, node) in self.nodes.iter().enumerate() {
            while let Some((_, _, opened)) = path.pop_if(|(at, ..)| Some(*at) != node.parent) {
                text.extend(opened.then_some(')'));
            }
            let opens = node.parent.is_none_or(|parent| children[parent] > 1);
            if index > 0 && (opens || path.len() % 10 == 1) {
                text.push('\n');
            }
            text.push_str(if opens { "(;" } else { ";" });
            if index == 0 {
                self.write_header(&mut text);
            }
            let before = path.last().map_or(&empty, |(_, board, _)| board);
            let after = before.changed(&node.change).unwrap_or_else(|_| before.passed());
            match node.change {
                Change::SetUp { .. } if index == 0 && after == empty => {}
                Change::SetUp { .. } => write_set_up(&mut text, before, &after),
                _ => write(
                    &mut text,
                    colour(before.to_move()),
                    [node.change.point().map(letters).unwrap_or_default()],
                ),
            }
            write_text(&mut text, "C", &node.comment);
            path.push((index, after, opens));
        }
        text.extend(path.iter().filter(|(.., opened)| *opened).map(|_| ')'));
        text + "\n"
    }

    fn write_header(&self, text: &mut String) {
        let (shape, about) = (self.shape, &self.about);
        let (width, height, rule) = (shape.width(), shape.height(), Rule::of(shape).name());
        let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
        let is_usual = shape.line() == usual_line((width, height));
        let rule = if is_usual { rule.to_owned() } else { format!("{rule}, {} in a row", shape.line()) };
        let result = match about.result.as_str() {
            BLACK_WON => "B+",
            WHITE_WON => "W+",
            DRAWN => "0",
            other => other,
        };
        text.push_str(concat!("GM[4]FF[4]CA[UTF-8]AP[Suan:", env!("CARGO_PKG_VERSION"), "]"));
        let names = [("GN", &about.title), ("PB", &about.black), ("PW", &about.white), ("EV", &about.event)];
        for (key, value) in
            [("SZ", &size), ("RU", &rule)].into_iter().chain(names).chain([("DT", &about.date)])
        {
            write_text(text, key, value);
        }
        write_text(text, "RE", result);
    }
}

/// SGF gives a set-up as the difference from the position before.
fn write_set_up(text: &mut String, before: &Board, after: &Board) {
    for (key, side) in [("AE", None), ("AB", Some(Side::First)), ("AW", Some(Side::Second))] {
        let cells = before.shape().points().zip(before.cells().iter().zip(after.cells()));
        write(
            text,
            key,
            cells.filter(|(_, (was, is))| was != is && **is == side).map(|(point, _)| letters(point)),
        );
    }
    write(text, "PL", [colour(after.to_move()).to_owned()]);
}

fn write_text(text: &mut String, key: &str, value: &str) {
    // A line of a comment must not pass for the start of another game, nor a garbled character for half of one.
    let escaped = value
        .replace('\\', r"\\")
        .replace(']', r"\]")
        .replace("\n(", "\n\\(")
        .replace('\u{fffd}', "\\\u{fffd}");
    write(text, key, (!value.is_empty()).then_some(escaped));
}

/// A property with no values is left out.
fn write(text: &mut String, mut key: &str, values: impl IntoIterator<Item = String>) {
    for value in values {
        text.extend([std::mem::take(&mut key), "[", &value, "]"]);
    }
}

fn colour(side: Side) -> &'static str {
    if side == Side::First { "B" } else { "W" }
}

fn letters(Point { x, y }: Point) -> String {
    String::from_iter([x, y].map(|at| char::from(b'a' + at)))
}
