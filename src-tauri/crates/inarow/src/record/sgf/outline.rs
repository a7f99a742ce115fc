//! What the parser cannot do for itself: it takes a file whole or not at all, names no place, knows only capital
//! keys, and frees its tree by recursion. So games are cut apart here, and each is checked and put in plain form.

use crate::record::{
    Cause, MOST_DEPTH, MOST_NODES, ReadError,
    format::{after, line_breaks},
};

/// Of one game. Each property costs the parser far more memory than its text.
const MOST_VALUES: usize = 10 * MOST_NODES;

pub(in crate::record) fn starts(text: &str) -> impl Iterator<Item = usize> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start =
            text[next..].match_indices('(').map(|(at, _)| next + at).find(|&at| opens_game(&text[at..]))?;
        let mut depth = 0_usize;
        next = start;
        while let Some(found) = text[next..].find(['(', ')', '[']) {
            next += found;
            if next > start && is_next_game(text, next) {
                return Some(start);
            }
            match text.as_bytes()[next] {
                b'(' => depth += 1,
                b')' => depth -= 1,
                _ => next += value(&text[next + 1..]).text.len(),
            }
            next = text.ceil_char_boundary(next + 1);
            if depth == 0 {
                return Some(start);
            }
        }
        next = text.len();
        Some(start)
    })
}

/// Tells a game from a title's brackets, and from a wink.
fn opens_game(text: &str) -> bool {
    let Some(node) = text[1..].trim_start().strip_prefix(';') else { return false };
    let node = node.trim_start();
    node.starts_with([';', '(', ')']) || starts_property(node)
}

fn starts_property(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    rest.len() < text.len() && rest.trim_start().starts_with('[')
}

/// A line that begins as only a game does starts one, even if the game above was cut short.
fn is_next_game(text: &str, at: usize) -> bool {
    let number = ["(;GM[", "(;FF["].iter().find_map(|start| after(&text[at..], start));
    let rest = number.map(|number| number.trim_start_matches(|c: char| c.is_ascii_digit()));
    text[..at].ends_with('\n') && rest.is_some_and(|rest| rest.starts_with(']'))
}

struct Value<'a> {
    /// Without its brackets.
    text: &'a str,
    is_closed: bool,
    /// It was not UTF-8.
    is_garbled: bool,
}

/// The value at the start of `text`, which follows a `[`.
///
/// In GBK the second byte of a character may be that of `\` or `]`. So once a value has shown that it is not
/// UTF-8, a `]` after such a character ends it only if SGF follows, and a `\` there escapes nothing.
fn value(text: &str) -> Value<'_> {
    let (mut is_garbled, mut is_escaped, mut previous) = (false, false, '[');
    for (at, character) in text.char_indices() {
        let may_be_half = is_garbled && !previous.is_ascii();
        match character {
            _ if is_escaped => is_escaped = false,
            '\\' => {
                is_escaped = !may_be_half || (text[at + 1..].starts_with(']') && !goes_on(&text[at + 2..]))
            }
            ']' if !may_be_half || goes_on(&text[at + 1..]) => {
                return Value { text: &text[..at], is_closed: true, is_garbled };
            }
            '(' if is_next_game(text, at) => {
                return Value { text: &text[..at], is_closed: false, is_garbled };
            }
            char::REPLACEMENT_CHARACTER => is_garbled = true,
            _ => {}
        }
        previous = character;
    }
    Value { text, is_closed: false, is_garbled }
}

/// Whether `text` could follow a value.
fn goes_on(text: &str) -> bool {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || "();".contains(c));
    text.starts_with(['[', ')']) || rest.is_empty() || starts_property(rest)
}

/// One game as the parser wants it.
pub(super) struct Outline {
    pub text: String,
    /// The line of each node, in the order written.
    pub lines: Vec<usize>,
}

impl Outline {
    pub fn of(game: &str) -> Result<Self, ReadError> {
        let mut outline = Self { text: String::with_capacity(game.len()), lines: Vec::new() };
        let (mut rest, mut line, mut values) = (game, 1, 0);
        // How many nodes lead to this one, and to each open bracket.
        let (mut depth, mut forks) = (0, Vec::new());
        loop {
            let next = rest.trim_start();
            if next.is_empty() {
                return Err(ReadError::from(Cause::CutShort).on_line(line));
            }
            line += line_breaks(&rest[..rest.len() - next.len()]);
            let refuse = |cause: Cause| ReadError::from(cause).on_line(line);
            let last = outline.text.chars().next_back();
            let length = match (last, next.as_bytes()[0]) {
                (None | Some(';' | ']' | ')'), b'(') => {
                    forks.push(depth);
                    outline.text.push('(');
                    1
                }
                (Some(';' | ']' | ')'), b')') => {
                    depth = forks.pop().unwrap_or_default();
                    outline.text.push(')');
                    if forks.is_empty() {
                        return outline.ending_at(&next[1..], line);
                    }
                    1
                }
                (Some('(' | ';' | ']'), b';') => {
                    // The file's own GM is dropped: as Go, the parser would read its points by other rules.
                    outline.text.push_str(if depth == 0 { ";GM[4]" } else { ";" });
                    outline.lines.push(line);
                    depth += 1;
                    1
                }
                (Some(';' | ']'), _) if starts_property(next) => {
                    let length = outline.add_property(next, &mut values);
                    length.ok_or_else(|| refuse(Cause::CutShort))?
                }
                _ if next.trim_end().bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                    return Err(refuse(Cause::CutShort));
                }
                _ => return Err(Cause::Syntax.quoting(next).on_line(line)),
            };
            if depth > MOST_DEPTH + 1 {
                return Err(refuse(Cause::TooDeep));
            } else if outline.lines.len() > MOST_NODES + 1 || values > MOST_VALUES {
                return Err(refuse(Cause::TooManyNodes));
            }
            line += line_breaks(&next[..length]);
            rest = &next[length..];
        }
    }

    /// Gives the length of the property at the start of `text`, or `None` if it is not closed.
    fn add_property(&mut self, text: &str, values: &mut usize) -> Option<usize> {
        let (key, mut rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
        // Old files spell keys out, as in `AddBlack`, and there the capitals are the key.
        let key = if key.len() <= 2 { key.to_ascii_uppercase() } else { key.replace(char::is_lowercase, "") };
        self.text.push_str(if key == "GM" || key.is_empty() { "XX" } else { &key });
        while let Some(inside) = rest.trim_start().strip_prefix('[') {
            let value = Some(value(inside)).filter(|value| value.is_closed)?;
            self.text.push('[');
            self.add_text(&value);
            self.text.push(']');
            rest = &inside[value.text.len() + 1..];
            *values += 1;
        }
        Some(text.len() - rest.len())
    }

    fn add_text(&mut self, value: &Value) {
        let mut characters = value.text.chars();
        while let Some(character) = characters.next() {
            match character {
                '\\' if value.is_garbled => {}
                '\\' => match characters.next() {
                    // A soft line break.
                    Some('\n') | None => {}
                    Some(escaped) => self.text.extend(['\\', escaped]),
                },
                ']' => self.text.push_str("\\]"),
                _ => self.text.push(character),
            }
        }
    }

    /// Words may follow a game, but more moves mean that a stray bracket has closed it early.
    fn ending_at(self, rest: &str, line: usize) -> Result<Self, ReadError> {
        let stray = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ')');
        if stray.strip_prefix(';').is_some_and(|node| starts_property(node.trim_start())) {
            return Err(Cause::Syntax
                .quoting(stray)
                .on_line(line + line_breaks(&rest[..rest.len() - stray.len()])));
        }
        Ok(self)
    }
}
