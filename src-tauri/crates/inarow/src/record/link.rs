//! Links that carry their moves, and the text that renjutool copies. Nothing is fetched.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use percent_encoding::percent_decode_str;

use super::{
    Cause, ReadError,
    collection::with_plain_line_ends,
    draft::{Draft, Edit},
    format::{after, lines},
    playok,
    rule::{Assumed, Rule, Stated},
};
use crate::{Side, move_list::named_point};

/// What a link carries, with the address cut off.
enum Cargo<'a> {
    /// A "pos" string such as `h8i9`, with or without `_` between moves.
    Moves(&'a str),
    /// `moves&black&white&size&n`.
    Renjutool(&'a str),
    /// PlayOK's text.
    Base64(&'a str),
}

pub(super) fn is_link(line: &str) -> bool {
    cargo(line).is_some() || stones_in_braces(line).is_some()
}

/// A game starts at each link. In renjutool's text, it starts at the moves above the stones.
pub(super) fn starts(text: &str) -> impl Iterator<Item = usize> {
    let mut moves_above = None;
    lines(text).filter(|(_, line)| !line.trim().is_empty()).filter_map(move |(at, line)| {
        let above = std::mem::replace(&mut moves_above, is_pos(line).then_some(at));
        let stones =
            stones_in_braces(line).map(|[before, ..]| above.filter(|_| before.is_empty()).unwrap_or(at));
        cargo(line).map(|_| at).or(stones)
    })
}

pub(super) fn read(text: &str, assumed: Assumed) -> Result<Draft, ReadError> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    match cargo(first) {
        Some(Cargo::Moves(moves)) => {
            let mut draft = Draft::new(assumed.shapes(None, Stated::NOTHING)?);
            let moves = percent_decode_str(moves).decode_utf8_lossy();
            names(&moves).try_for_each(|name| draft.play_named(None, name, None))?;
            if draft.moves() == 0 { Err(Cause::EmptyLink.into()) } else { Ok(draft) }
        }
        Some(Cargo::Renjutool(fields)) => {
            let mut fields = fields.split(['&', '%']);
            let [moves, black, white, size] = [(); 4].map(|()| fields.next().unwrap_or_default());
            renjutool([moves, black, white], Some(size).filter(|size| !size.is_empty()), assumed)
        }
        Some(Cargo::Base64(code)) => {
            let code = percent_decode_str(code).decode_utf8_lossy().replace('-', "+").replace('_', "/");
            let bytes = STANDARD_NO_PAD.decode(code.trim_end_matches('=')).map_err(|_| Cause::CutShort)?;
            let text = with_plain_line_ends(&encoding_rs::UTF_8.decode(&bytes).0);
            let draft = playok::read(&text, assumed)?;
            if draft.moves() == 0 { Err(Cause::EmptyLink.into()) } else { Ok(draft) }
        }
        None => {
            let below = || stones_in_braces(lines.next()?).map(|[_, black, white]| [first, black, white]);
            renjutool(stones_in_braces(first).or_else(below).ok_or(Cause::EmptyLink)?, None, assumed)
        }
    }
}

fn renjutool(
    [moves, black, white]: [&str; 3],
    size: Option<&str>,
    assumed: Assumed,
) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(assumed.shapes(size, Stated::Usually(Rule::Renju))?);
    let mut edit = Edit { cells: Vec::new(), to_move: (!moves.is_empty()).then_some(Side::First) };
    for (side, stones) in [(Side::First, black), (Side::Second, white)] {
        for name in names(stones) {
            let point = named_point(draft.shape(), name).map_err(|cause| Cause::from(cause).quoting(name))?;
            edit.cells.push((point, Some(side)));
        }
    }
    draft.start_from(edit);
    names(moves).try_for_each(|name| draft.play_named(None, name, None))?;
    Ok(draft)
}

fn cargo(line: &str) -> Option<Cargo<'_>> {
    // A link may stand in a sentence, in quotes or in brackets.
    let is_edge = |c: char| c.is_whitespace() || !c.is_ascii() || "\"'<>()[]".contains(c);
    line.split(is_edge).find_map(|word| {
        let word = word.trim_end_matches([',', ';', '!', '.']);
        let (address, fragment) = word.split_once('#').unwrap_or((word, ""));
        let query = address.split_once('?').map_or("", |(_, query)| query);
        let in_query = query.split('&').find_map(|field| {
            let moves =
                ["g=gm+", "g=gm%2B", "g=gm%20", "init_steps="].iter().find_map(|key| after(field, key));
            moves.map(Cargo::Moves).or_else(|| after(field, "g=gm.").map(Cargo::Base64))
        });
        let first_field = fragment.split(['&', '%']).next().unwrap_or_default();
        let has_fields = first_field.len() < fragment.len();
        in_query.or_else(|| match fragment.strip_prefix('/') {
            Some(path) => {
                path.split(['?', '/']).next().filter(|moves| starts_as_pos(moves)).map(Cargo::Moves)
            }
            None if has_fields && first_field.is_empty() => Some(Cargo::Renjutool(fragment)),
            None => (starts_as_pos(first_field) && (has_fields || address.contains('.')))
                .then_some(Cargo::Renjutool(fragment)),
        })
    })
}

/// `{black}{white}`, with any moves before it on its line.
fn stones_in_braces(line: &str) -> Option<[&str; 3]> {
    let (moves, stones) = line.trim().strip_suffix('}')?.split_once('{')?;
    let (black, white) = stones.split_once("}{")?;
    Some([moves.trim(), black, white])
        .filter(|parts| parts.iter().all(|part| part.is_empty() || is_pos(part)))
}

fn starts_as_pos(text: &str) -> bool {
    matches!(text.as_bytes(), [column, row, ..] if column.is_ascii_alphabetic() && row.is_ascii_digit())
}

fn is_pos(text: &str) -> bool {
    let text = text.trim();
    starts_as_pos(text) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ')
}

/// Cuts a "pos" string after each number.
fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(['_', ' ', '+']).flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let row = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
            let end =
                rest[row..].find(|c: char| !c.is_ascii_digit()).map_or(rest.len(), |digits| row + digits);
            let name;
            (name, rest) = rest.split_at(end);
            (!name.is_empty()).then_some(name)
        })
    })
}
