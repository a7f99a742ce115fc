//! PlayOK's text: `[Key "value"]` lines, then numbered pairs of moves.

use super::{
    About, ReadError,
    draft::{DRAWN, Draft},
    format::lines,
    rule::{Assumed, Stated},
};
use crate::move_list::{is_name, read_moves};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", DRAWN, "*"];

pub(super) fn is_tag(line: &str) -> bool {
    tag(line).is_some()
}

/// A game starts at each tag that does not follow another.
pub(super) fn starts(text: &str) -> impl Iterator<Item = usize> {
    let mut in_header = false;
    let filled = lines(text).filter(|(_, line)| !line.trim().is_empty());
    filled
        .filter(move |(_, line)| !std::mem::replace(&mut in_header, is_tag(line)) && in_header)
        .map(|(at, _)| at)
}

pub(super) fn read(text: &str, assumed: Assumed) -> Result<Draft, ReadError> {
    let body = lines(text).find(|(_, line)| !line.trim().is_empty() && !is_tag(line));
    let (header, moves) = text.split_at(body.map_or(text.len(), |(at, _)| at));
    let value = |key: &str| {
        header.lines().filter_map(tag).find(|tag| tag.0.eq_ignore_ascii_case(key)).map(|tag| tag.1)
    };
    let size = value("GameType").and_then(|kind| kind.rsplit_once(',')).map(|(_, size)| size);
    let mut draft = Draft::new(assumed.shapes(size, Stated::NOTHING)?);

    let is_colour = |word: &str| ["white", "black"].iter().any(|colour| word.eq_ignore_ascii_case(colour));
    let is_number = |word: &str| word.strip_suffix('.').is_some_and(|number| number.parse::<u16>().is_ok());
    let stones = moves
        .split_whitespace()
        .filter(|&word| !(is_colour(word) || is_number(word) || word == "--" || RESULTS.contains(&word)));
    if stones.clone().all(is_name) {
        stones.into_iter().try_for_each(|name| draft.play_named(None, name, None))?;
    } else {
        // Someone has added remarks or side lines.
        let mut points = Vec::new();
        read_moves(draft.shape(), moves, |point| {
            points.push(point);
            Ok(())
        })?;
        points.into_iter().try_for_each(|point| draft.play(None, Some(point), None))?;
    }

    let [black, white, event, date, result] =
        ["Black", "White", "Event", "Date", "Result"].map(|key| value(key).unwrap_or_default().to_owned());
    let result = result.replace("1/2", "½").replace('*', "");
    // The header names seats. Where a colour was chosen, it does not say who had which.
    draft.about = if moves.split_whitespace().any(is_colour) && !(black.is_empty() && white.is_empty()) {
        let between = if result.is_empty() { "–" } else { &result };
        About { title: format!("{black} {between} {white}"), event, date, ..About::default() }
    } else {
        About { title: String::new(), black, white, event, date, result }
    };
    Ok(draft)
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let inside = line.trim_start_matches('\u{feff}').trim().strip_prefix('[')?.strip_suffix(']')?;
    let (key, value) = inside.split_once(' ')?;
    let value = value.trim().strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])?;
    key.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some((key, value))
}
