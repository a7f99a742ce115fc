//! renju.net's database, in XML. Each game is parsed by itself, so that a damaged one spoils no other.

use std::collections::HashMap;

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{
    About, Cause, ReadError,
    draft::{BLACK_WON, DRAWN, Draft, WHITE_WON},
    format::{after, line_breaks},
    rule::{Assumed, Rule, Stated},
};

/// The tables that games refer to, by id.
#[derive(Debug, Default)]
pub(super) struct Tables {
    rules: HashMap<String, Rule>,
    players: HashMap<String, String>,
    /// Each with its name and its date.
    tournaments: HashMap<String, (String, String)>,
}

impl Tables {
    /// Keeps what comes before any damage in each part, since the moves can be read without the tables.
    pub fn read(parts: [&str; 2]) -> Self {
        let mut tables = Self::default();
        for mut reader in parts.map(reader) {
            while let Ok(event) = reader.read_event() {
                match event {
                    Event::Start(element) => tables.add(&element),
                    Event::Eof => break,
                    _ => {}
                }
            }
        }
        tables
    }

    fn add(&mut self, element: &BytesStart) {
        let value = |key| attribute(element, key);
        if is(element, "player") {
            self.players.insert(value("id"), format!("{} {}", value("name"), value("surname")));
        } else if is(element, "tournament") {
            let date =
                Some(value("start")).filter(|start| !start.is_empty()).unwrap_or_else(|| value("year"));
            self.tournaments.insert(value("id"), (value("name"), date));
        } else if is(element, "rule") {
            let name = value("name");
            let rule = match value("category").as_str() {
                "1" => Some(Rule::Renju),
                "2" => Some(Rule::Exact),
                _ => Rule::named(&name).or(name.to_lowercase().contains("gomoku").then_some(Rule::Exact)),
            };
            self.rules.extend(rule.map(|rule| (value("id"), rule)));
        }
    }
}

/// A game starts at each `<game>`, or at a `<move>` that was copied without one.
pub(super) fn starts(text: &str) -> impl Iterator<Item = usize> {
    let (mut next, mut has_games) = (0, false);
    std::iter::from_fn(move || {
        loop {
            let start = next + text[next..].find('<')?;
            let tag = &text[start + 1..];
            let opens = |name| after(tag, name).is_some_and(|rest| rest.starts_with([' ', '\t', '\n', '>']));
            let hidden =
                [("!--", "-->"), ("![CDATA[", "]]>")].into_iter().find(|(open, _)| tag.starts_with(open));
            next = start + 1 + hidden.map_or(0, |(_, close)| tag.find(close).unwrap_or(tag.len()));
            has_games |= opens("game");
            if opens(if has_games { "game" } else { "move" }) {
                return Some(start);
            }
        }
    })
}

pub(super) fn read(text: &str, tables: &Tables, assumed: Assumed) -> Result<Draft, ReadError> {
    let line = |byte: u64| 1 + line_breaks(&text[..text.floor_char_boundary(byte as usize)]);
    let cut_short = || ReadError::from(Cause::CutShort).on_line(1 + line_breaks(text.trim_end()));
    let mut reader = reader(text);
    let (mut game, mut open) = (BytesStart::new("game"), Vec::new());
    let (mut moves, mut info, mut moves_line) = (String::new(), String::new(), 1);
    loop {
        let content = match reader.read_event().map_err(|_| cut_short())? {
            Event::Start(element) => {
                if element.attributes().any(|attribute| attribute.is_err()) {
                    return Err(Cause::Syntax.quoting(&element).on_line(line(reader.buffer_position())));
                } else if is(&element, "game") {
                    game = element.clone();
                } else if is(&element, "move") && moves.is_empty() {
                    moves_line = line(reader.buffer_position());
                }
                open.push(element);
                " ".into()
            }
            Event::End(end) => {
                if !open.pop().is_some_and(|element| is(&element, end.name().as_ref())) {
                    return Err(Cause::Syntax
                        .quoting(&format!("</{}>", &*end))
                        .on_line(line(reader.buffer_position())));
                } else if open.is_empty() {
                    break;
                }
                continue;
            }
            Event::Text(text) => text.into_inner(),
            Event::CData(text) => text.into_inner(),
            Event::GeneralRef(name) => {
                let written = format!("&{};", &*name);
                unescape(&written).map_or_else(|_| written.clone(), String::from).into()
            }
            Event::Eof => return Err(cut_short()),
            _ => continue,
        };
        match open.last() {
            Some(element) if is(element, "move") => moves.push_str(&content),
            Some(element) if is(element, "info") => info.push_str(&content),
            _ => {}
        }
    }

    let value = |key| attribute(&game, key);
    let stated =
        tables.rules.get(&value("rule")).map_or(Stated::Usually(Rule::Renju), |&rule| Stated::Rule(rule));
    let mut draft = Draft::new(assumed.shapes(Some("15"), stated)?);
    for (line, text) in (moves_line..).zip(moves.lines()) {
        for name in text.split_whitespace() {
            if name.eq_ignore_ascii_case("pass") {
                draft.play(None, None, Some(line))?;
            } else {
                draft.play_named(None, name, Some(line))?;
            }
        }
    }
    draft.comment(0, info.trim())?;
    let [black, white] =
        ["black", "white"].map(|key| tables.players.get(&value(key)).cloned().unwrap_or_default());
    let (event, date) = tables.tournaments.get(&value("tournament")).cloned().unwrap_or_default();
    let result = match value("bresult").as_str() {
        "1" => BLACK_WON,
        "0" => WHITE_WON,
        "0.5" => DRAWN,
        _ => "",
    };
    draft.about = About { title: String::new(), black, white, event, date, result: result.to_owned() };
    Ok(draft)
}

fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    config.expand_empty_elements = true;
    config.allow_dangling_amp = true;
    // A part of the file is read, and names may be in any case.
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    reader
}

fn is(element: &BytesStart, name: &str) -> bool {
    element.name().as_ref().eq_ignore_ascii_case(name)
}

/// Empty if there is none. An entity that XML does not know stays as it is written.
fn attribute(element: &BytesStart, key: &str) -> String {
    let mut attributes = element.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|found| found.key.as_ref().eq_ignore_ascii_case(key));
    found.map_or_else(String::new, |found| {
        found.normalized_value(XmlVersion::Implicit1_0).unwrap_or_else(|_| found.value.clone()).into_owned()
    })
}
