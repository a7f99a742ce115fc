//! The board and the rule of a record, which it may state, hint at or leave out.

use super::{Cause, ReadError};
use crate::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    Freestyle,
    Exact,
    Renju,
}

/// What a record says of its rule.
#[derive(Clone, Copy, Debug)]
pub(super) enum Stated {
    Rule(Rule),
    /// The rule, with how many in a row win.
    Line(Rule, u8),
    /// Nothing, but most records of its kind have this rule.
    Usually(Rule),
}

/// What stands in where a record is silent.
#[derive(Clone, Copy)]
pub(super) struct Assumed {
    pub shape: Option<Shape>,
    pub side: u8,
}

impl Rule {
    pub fn of(shape: Shape) -> Self {
        match (shape.is_renju(), shape.is_exact()) {
            (true, _) => Self::Renju,
            (_, true) => Self::Exact,
            _ => Self::Freestyle,
        }
    }

    /// From a rule's name, the name of one of Renju's opening rules, or Piskvork's number.
    pub fn named(name: &str) -> Option<Self> {
        const RENJU: [&str; 11] = [
            "renju",
            "rif",
            "yamaguchi",
            "soosyrv",
            "soosõrv",
            "taraguchi",
            "tarannikov",
            "sakata",
            "连珠",
            "連珠",
            "有禁",
        ];
        if let Ok(flags) = name.trim().parse::<u8>() {
            return Some(match (flags & 4, flags & 1) {
                (0, 0) => Self::Freestyle,
                (0, _) => Self::Exact,
                _ => Self::Renju,
            });
        }
        let name = name.to_lowercase();
        let names: [(&[&str], _); 3] = [
            (&RENJU, Self::Renju),
            (&["freestyle", "无禁"], Self::Freestyle),
            (&["standard", "exact"], Self::Exact),
        ];
        names.into_iter().find(|(words, _)| words.iter().any(|word| name.contains(word))).map(|found| found.1)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "Freestyle",
            Self::Exact => "Standard",
            Self::Renju => "Renju",
        }
    }

    fn on(self, (width, height): (u8, u8), line: u8) -> Option<Shape> {
        let shape = Shape::new(width, height, line, self == Self::Exact).ok()?;
        Some(if self == Self::Renju { shape.renju().unwrap_or(shape) } else { shape })
    }
}

impl Stated {
    pub const NOTHING: Self = Self::Usually(Rule::Freestyle);
}

impl Assumed {
    /// The shapes that a game may have, the likeliest first. There is at least one, and all have the same size.
    pub fn shapes(self, size: Option<&str>, stated: Stated) -> Result<Vec<Shape>, ReadError> {
        let bad_size = || Cause::Size.quoting(size.unwrap_or_default());
        let assumed = self.shape.map_or((self.side, self.side), |shape| (shape.width(), shape.height()));
        let size = size.map_or(Some(assumed), read_size).ok_or_else(bad_size)?;
        let chosen = self.shape.filter(|_| size == assumed);
        let line = chosen.map_or(usual_line(size), Shape::line);
        let (rules, line) = match (stated, chosen.map(Rule::of)) {
            (Stated::Line(rule, line), _) => (vec![rule], line),
            (Stated::Rule(rule), _) => (vec![rule], usual_line(size)),
            (_, Some(rule)) => (vec![rule], line),
            (Stated::Usually(Rule::Freestyle), None) => (vec![Rule::Freestyle, Rule::Exact], line),
            (Stated::Usually(rule), None) => (vec![rule, Rule::Exact], line),
        };
        rules.into_iter().map(|rule| rule.on(size, line).ok_or_else(bad_size)).collect()
    }
}

/// Five in a row, or the longer side of a board too small for that.
pub(super) fn usual_line((width, height): (u8, u8)) -> u8 {
    width.max(height).min(5)
}

/// `15`, `15x20` or `15:20`.
fn read_size(text: &str) -> Option<(u8, u8)> {
    let (width, height) = text.split_once(['x', 'X', '×', ':']).unwrap_or((text, text));
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}
