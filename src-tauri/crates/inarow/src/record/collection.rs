//! A file of games. Opening it only finds where each game stands, and a game is read when it is asked for.

use std::ops::Range;

use super::{
    About, Cause, Format, MOST_BYTES, MOST_GAMES, ReadError, Record, c5, draft::Draft, format::line_breaks,
    link, list, piskvork, playok, rif, rule::Assumed, sgf,
};
use crate::Shape;

#[derive(Debug)]
pub struct Collection {
    text: String,
    format: Format,
    games: Vec<Game>,
    tables: rif::Tables,
    shape: Option<Shape>,
}

#[derive(Debug)]
struct Game {
    bytes: Range<usize>,
    lines_before: usize,
}

/// A game as a list to choose from shows it. One that cannot be read has no names and no moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub about: About,
    /// Of the main line.
    pub moves: usize,
}

impl Collection {
    /// Finds the format from the content. `shape` is for what a record does not state, and should be `None`
    /// unless the player chose it: each format has its own usual board. The collection has at least one game.
    pub fn read(bytes: &[u8], shape: Option<Shape>) -> Result<Self, ReadError> {
        if bytes.len() > MOST_BYTES {
            return Err(Cause::TooLarge.into());
        }
        let text = with_plain_line_ends(&encoding_rs::UTF_8.decode(bytes).0);
        let format = Format::of(&text);
        if format == Format::List && text.contains('\0') {
            return Err(Cause::NotText.into());
        }
        let refuse = |cause: Cause| ReadError { format: Some(format), ..cause.into() };
        let starts: Box<dyn Iterator<Item = usize>> = match format {
            Format::Sgf => Box::new(sgf::starts(&text)),
            Format::Psq => Box::new(piskvork::starts(&text)),
            Format::Rif => Box::new(rif::starts(&text)),
            Format::Playok => Box::new(playok::starts(&text)),
            Format::C5 => Box::new(c5::starts(&text)),
            Format::Link => Box::new(link::starts(&text)),
            Format::Rec | Format::List => Box::new((!text.trim().is_empty()).then_some(0).into_iter()),
        };
        let starts = Vec::from_iter(starts.take(MOST_GAMES + 1));
        let (Some(&first), Some(&last)) = (starts.first(), starts.last()) else {
            return Err(refuse(Cause::NoMoves));
        };
        if starts.len() > MOST_GAMES {
            return Err(refuse(Cause::TooManyGames));
        }
        let mut lines = line_breaks(&text[..first]);
        let ends = starts[1..].iter().copied().chain([text.len()]);
        let games = Vec::from_iter(starts.iter().zip(ends).map(|(&start, end)| {
            let lines_before = lines;
            lines += line_breaks(&text[start..end]);
            Game { bytes: start..end, lines_before }
        }));
        let tables = match format {
            Format::Rif => rif::Tables::read([&text[..first], &text[last..]]),
            _ => rif::Tables::default(),
        };
        Ok(Self { text, format, games, tables, shape })
    }

    /// With another shape for what the records do not state.
    pub fn assuming(self, shape: Shape) -> Self {
        Self { shape: Some(shape), ..self }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    #[expect(clippy::len_without_is_empty, reason = "it is never empty")]
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// Reads the game's text, but does not play it through.
    pub fn listing(&self, index: usize) -> Listing {
        let listing = |draft: Draft| Listing { moves: draft.moves(), about: draft.about.tidied() };
        self.draft(index).map(listing).unwrap_or_default()
    }

    pub fn record(&self, index: usize) -> Result<Record, ReadError> {
        self.draft(index).and_then(Draft::played).map_err(|error| {
            let lines_before = self.games.get(index).map_or(0, |game| game.lines_before);
            ReadError {
                format: error.format.or(Some(self.format)),
                game: (self.len() > 1).then_some(index.saturating_add(1)),
                line: error.line.or((self.len() > 1).then_some(1)).map(|line| lines_before + line),
                ..error
            }
        })
    }

    fn draft(&self, index: usize) -> Result<Draft, ReadError> {
        let text = &self.text[self.games.get(index).ok_or(Cause::NoMoves)?.bytes.clone()];
        let assumed = Assumed { shape: self.shape, side: self.format.usual_side() };
        match self.format {
            Format::Sgf => sgf::read(text, assumed),
            Format::Psq => piskvork::read_psq(text, assumed),
            Format::Rec => piskvork::read_rec(text, assumed),
            Format::Rif => rif::read(text, &self.tables, assumed),
            Format::Playok => playok::read(text, assumed),
            Format::C5 => c5::read(text, assumed),
            Format::Link => link::read(text, assumed),
            Format::List => list::read(text, assumed),
        }
    }
}

pub(super) fn with_plain_line_ends(text: &str) -> String {
    let mut parts = text.split('\r');
    let mut plain = String::with_capacity(text.len());
    plain.extend(parts.next());
    plain.extend(parts.flat_map(|part| ["\n", part.strip_prefix('\n').unwrap_or(part)]));
    plain
}
