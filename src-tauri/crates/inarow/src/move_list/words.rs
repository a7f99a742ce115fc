//! Finds the moves in a text, among its headings, numbers, remarks and side lines.

use std::sync::LazyLock;

use regex_lite::Regex;

/// A cell as `H,8` or as `x,y`.
const PAIR: &str = r"(?:[a-z]|\d+) ?, ?\d+";
const COLOUR: &str = r"black\b|white\b|[黑白][棋方子]?";
const RESULT: &str = r"(?:1 ?[-:] ?0|0 ?[-:] ?1|(?:1/2|0\.5) ?- ?(?:1/2|0\.5))\b|½ ?- ?½";
const REMARK: &str = r"(?:swap2?|wins?|won|draw|resign(?:s|ed)?|move)\b|交换|获?胜|和棋|平局|认输|第|手";

/// The next word. The first choice that fits is taken.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"^(?:(?<result>{RESULT})|\((?<bracketed>{PAIR})\)|(?<cell>[a-z][,-]?\d+|\d+ ?, ?\d+(?:,\d+)*)|(?<number>\d+)|(?<colour>{COLOUR}|[bw]\b)|{REMARK}|(?<open>[(\[{{])|[\s,;.:、)\]}}'\x22\-–—→>/|_!?#*…\x{{feff}}\x{{200b}}])"
    ))
});
/// What could be a move, though perhaps mistyped.
static MOVE_LIKE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|[^\d])[a-z][,-]?\d|\d ?, ?\d|^[^a-z]*\d[a-z]\b|^ *[a-z] \d+ *$"));
/// Renju's openings are called D1 to D13 and I1 to I13, which look like moves.
static OPENING: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b[di](?:1[0-3]|[1-9])\b"));
/// Cells that stand by themselves, unlike the `r1` of `player1`.
static CELLS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b[a-z][,-]?\d+\b|(?:[a-z]\d+){2}|\b\d\d? ?, ?\d\d?\b"));
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:[a-z]+://|www\.)\S+"));
static NOT_PROSE: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("{COLOUR}|{REMARK}")));
static PROSE: LazyLock<Regex> = LazyLock::new(|| pattern(r"[a-z]{3}|[^\x00-\x7f]{2}"));
/// The first two moves of a Renju opening, on one line.
static FIRST_PAIR: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[\s\d.)]*h8[ ,\d.)]*[g-i][7-9]"));
static ONLY_COLOUR: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"^[\s\d.]*(?:{COLOUR}|[bw])[\s\d]*$")));

/// In any case.
pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?i){text}")).expect("the patterns are constant, and tested")
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word<'a> {
    Cell(&'a str),
    Colour {
        is_black: bool,
    },
    /// Such as the `2` of `2. j10`. One with three dots, which goes back to a move, is not among them.
    Number(&'a str),
    /// Such as `1-0`.
    Result,
    Unreadable(&'a str),
}

/// The words of the main line. Brackets hold side lines, unless every move is in brackets.
pub(super) fn main_line(text: &str) -> Vec<Word<'_>> {
    // A list, a list of lists, and a record that wraps one.
    const DEEPEST: usize = 3;
    let text = without_heading(text);
    let has_move = |words: &Vec<Word>| words.iter().any(|word| matches!(word, Word::Cell(_)));
    (0..=DEEPEST).map(|depth| words(text, depth)).find(has_move).unwrap_or_else(|| {
        let first = text.split_whitespace().next();
        Vec::from_iter(first.map(Word::Unreadable))
    })
}

/// Passes lines such as `Round 2` and labels such as `D4:`, if anything follows them.
pub(super) fn without_heading(mut text: &str) -> &str {
    while let Some((line, rest)) = text.split_once('\n')
        && (!MOVE_LIKE.is_match(line) || is_title(line, rest))
        && !ONLY_COLOUR.is_match(line.trim_end_matches([':', ' ']))
        && !line.trim().ends_with(['(', '[', '{'])
        && !rest.trim().is_empty()
    {
        text = rest;
    }
    // In `D4 h8 h9 i9`, only its capital sets the opening's name apart.
    if let Some((name, rest)) = text.trim_start().split_once(' ')
        && is_opening(name, rest)
        && name.starts_with(['D', 'I'])
        && rest.trim_start().starts_with(['h', '1'])
    {
        return rest;
    }
    let is_label = |label: &str, rest: &str| {
        let parts_moves = OPENING.is_match(label) && rest.contains(':');
        !MOVE_LIKE.is_match(&OPENING.replace(label, "")) && !ONLY_COLOUR.is_match(label) && !parts_moves
    };
    text.split_once(':').filter(|(label, rest)| is_label(label, rest)).map_or(text, |(_, rest)| rest)
}

/// Whether a line that seems to hold a move is a title all the same, such as `Opening D4` or `player1 – player2`.
fn is_title(line: &str, rest: &str) -> bool {
    let words = ADDRESS.replace_all(line, "address");
    let is_prose = PROSE.is_match(&NOT_PROSE.replace_all(&words, " "));
    is_opening(line.trim(), rest) || (is_prose && !CELLS.is_match(&OPENING.replace(&words, "")))
}

fn is_opening(word: &str, rest: &str) -> bool {
    OPENING.find(word).is_some_and(|name| name.len() == word.len()) && FIRST_PAIR.is_match(rest)
}

/// The words within `depth` brackets or fewer, up to the first that cannot be read.
fn words(mut text: &str, depth: usize) -> Vec<Word<'_>> {
    let is_numbered = text.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let (mut words, mut moves, mut opened) = (Vec::new(), 0, 0_usize);
    while let Some(start) = text.find(|c: char| !c.is_whitespace()) {
        let is_word_start = start > 0 || words.is_empty();
        text = &text[start..];
        let unreadable = Word::Unreadable(text.split([' ', '\t', '\r', '\n']).next().unwrap_or(text));
        let Some(found) = WORD.captures(text) else {
            words.push(unreadable);
            // Whether there are moves at this depth still decides how brackets are read.
            text = text.trim_start_matches(|c: char| !c.is_whitespace() && !"([{".contains(c));
            continue;
        };
        let (mut length, part) = (found[0].len(), |name| found.name(name).map(|part| part.as_str()));
        if let Some(cell) = part("cell") {
            moves += 1;
            if is_numbered {
                length = length_before_number(cell, &text[length..], moves);
            }
            words.push(Word::Cell(&text[..length]));
        } else if let Some(cell) = part("bracketed") {
            words.push(Word::Cell(cell));
        } else if let Some(colour) = part("colour") {
            // In `h8 b 9`, the letter is a column.
            let is_column = colour.len() == 1 && matches!(words[..], [Word::Cell(_), ..]);
            let is_black = colour.starts_with(['b', 'B', '黑']);
            words.push(if is_column { unreadable } else { Word::Colour { is_black } });
        } else if part("result").is_some() {
            words.push(Word::Result);
        } else if (part("number").is_some() && !is_move_number(&text[length..]))
            || (is_word_start && is_negative(text))
        {
            words.push(unreadable);
        } else if let Some(number) = part("number") {
            words.extend((!text[length..].starts_with("..")).then_some(Word::Number(number)));
        } else if part("open").is_some() && opened == depth {
            length = side_line_length(text).unwrap_or_else(|| {
                words.push(unreadable);
                text.len()
            });
        } else if part("open").is_some() {
            opened += 1;
        } else if text.starts_with([')', ']', '}']) {
            opened = opened.saturating_sub(1);
        }
        text = &text[length..];
    }
    words
}

/// A number that no move follows is refused, so that a list in another notation is not read as a shorter game.
fn is_move_number(after: &str) -> bool {
    let next = after.trim_start_matches(|c: char| c.is_whitespace() || ",-、".contains(c));
    after.starts_with(['.', ')', ':']) || next.starts_with(|c: char| c.is_alphabetic() || c == '(')
}

fn is_negative(text: &str) -> bool {
    text.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// In `1.h82.i9` the next move's number, counted by moves or by pairs, touches the row of move `number`.
fn length_before_number(cell: &str, after: &str, number: usize) -> usize {
    let is_touched =
        after.strip_prefix('.').is_some_and(|next| next.starts_with(|c: char| c.is_ascii_alphabetic()));
    let labels = [Some(number + 1), number.is_multiple_of(2).then_some(number / 2 + 1)];
    let shorter = labels.into_iter().flatten().find_map(|label| cell.strip_suffix(&label.to_string()));
    shorter.filter(|shorter| is_touched && shorter.len() > 1).unwrap_or(cell).len()
}

/// Up to and with the bracket that closes the first. `None` if none does.
fn side_line_length(text: &str) -> Option<usize> {
    let mut opened = 0;
    let closing = text.find(|c| {
        opened += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        opened == 0
    });
    Some(closing? + 1)
}
