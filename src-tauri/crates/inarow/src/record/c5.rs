//! The records of Chinese university contests: `{[C5][first][second][result][date place][event];B(H,8);W(I,7)}`.

use super::{
    About, Cause, ReadError,
    draft::Draft,
    format::{after, line_breaks},
    rule::{Assumed, Rule, Stated},
};
use crate::{Side, move_list::narrow};

pub(super) fn starts(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices('{')
        .map(|(at, _)| at)
        .filter(|&at| after(text[at + 1..].trim_start(), "[c5]").is_some())
}

pub(super) fn read(text: &str, assumed: Assumed) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(assumed.shapes(None, Stated::Usually(Rule::Renju))?);
    // Names may hold anything, and in GBK half a character may look like a bracket. The moves are found by themselves.
    let first_move = text.match_indices([']', ';', '；']).map(|(at, mark)| at + mark.len()).find(|&at| {
        let mut start = text[at..].trim_start().chars().map(narrow).filter(|&c| c != ' ');
        matches!((start.next(), start.next()), (Some('B' | 'b' | 'W' | 'w'), Some('(')))
    });
    let (header, moves) = text.split_at(first_move.or(text.rfind(']').map(|at| at + 1)).unwrap_or_default());
    let moves = String::from_iter(moves.chars().map(narrow));
    let Some((moves, _)) = moves.split_once('}') else {
        return Err(ReadError::from(Cause::CutShort).on_line(1 + line_breaks(text.trim_end())));
    };
    for (line, text) in (1 + line_breaks(header)..).zip(moves.lines()) {
        for word in text.split_inclusive([';', ')']) {
            let word = word.trim_matches([' ', ';']);
            if word.is_empty() || after(word, "mark[").is_some_and(|rest| rest.ends_with(']')) {
                continue;
            }
            let (side, cell) =
                turn(word).ok_or_else(|| draft.refuse_next(Cause::Unreadable, word, Some(line)))?;
            draft.play_named(Some(side), cell, Some(line))?;
        }
    }
    let mut fields =
        header.split('[').skip(2).map(|field| field.rsplit_once(']').map_or(field, |parts| parts.0));
    let [black, white, result, date, event] = [(); 5].map(|()| fields.next().unwrap_or_default().to_owned());
    draft.about = About { title: String::new(), black, white, event, date, result };
    Ok(draft)
}

/// `B(H,8)`.
fn turn(word: &str) -> Option<(Side, &str)> {
    let (colour, cell) = word.strip_suffix(')')?.split_once('(')?;
    let side = match colour.trim() {
        "B" | "b" => Side::First,
        "W" | "w" => Side::Second,
        _ => return None,
    };
    Some((side, cell.trim()))
}
