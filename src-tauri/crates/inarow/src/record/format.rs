//! Tells a record's format from its text.

use std::{fmt, sync::LazyLock};

use regex_lite::Regex;
use serde::Serialize;
use ts_rs::TS;

use super::{link, piskvork, playok};
use crate::move_list::pattern;

/// A format shows itself within this many bytes, after any title.
const HEAD_BYTES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowFormat")]
pub enum Format {
    Sgf,
    Psq,
    Rec,
    Rif,
    Playok,
    C5,
    Link,
    List,
}

static SGF: LazyLock<Regex> = LazyLock::new(|| pattern(r"\(\s*;[\s;(]*(?:[a-z]+\s*\[|\)\s*$)"));
static RIF: LazyLock<Regex> = LazyLock::new(|| pattern(r"<(?:\?xml|database|games?|move|rules)[\s>]"));
static C5: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\s*\[c5\]"));

impl Format {
    /// Goes by the first sign of any format, since a comment or a name further on may hold the signs of others.
    pub(super) fn of(text: &str) -> Self {
        let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
        let found = |sign: &Regex| sign.find(head).map(|found| found.start());
        let line = |is_sign: fn(&str) -> bool| lines(head).find(|(_, line)| is_sign(line)).map(|(at, _)| at);
        let signs = [
            (found(&SGF), Self::Sgf),
            (found(&RIF), Self::Rif),
            (found(&C5), Self::C5),
            (line(piskvork::is_header), Self::Psq),
            (line(piskvork::is_timed_move), Self::Rec),
            (line(playok::is_tag), Self::Playok),
        ];
        let first =
            signs.into_iter().filter_map(|(at, format)| Some((at?, format))).min_by_key(|sign| sign.0);
        // A link above a whole record only says where it came from.
        first.map(|sign| sign.1).or(line(link::is_link).map(|_| Self::Link)).unwrap_or(Self::List)
    }

    /// The side of the board when neither the record nor the reader names one.
    pub fn usual_side(self) -> u8 {
        if self == Self::Rec { 20 } else { 15 }
    }
}

/// Each line, with the byte at which it starts.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').scan(0, |next, line| Some((std::mem::replace(next, *next + line.len() + 1), line)))
}

pub(super) fn line_breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// What follows `prefix`, which may be in any case.
pub(super) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|parts| parts.1)
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sgf => "SGF",
            Self::Psq => "Piskvork .psq",
            Self::Rec => "Gomotur .rec",
            Self::Rif => "RIF",
            Self::Playok => "PlayOK text",
            Self::C5 => "C5",
            Self::Link => "link",
            Self::List => "move list",
        })
    }
}
