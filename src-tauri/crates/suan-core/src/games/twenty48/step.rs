use twenty48::{Direction, NewTile};

use crate::play::*;

/// Stored as a few letters, because a keen player makes a million of them a year: `L12` is a slide
/// left and a 2 in cell 12, `L12+` the same with a 4, `l12` the same by the coach, `T12` a starting tile,
/// `K` "keep going", `S` "stop" or the end of the time, and `N+` and `N-` the safety net going on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Step {
    Start(NewTile),
    Slide(Direction, NewTile),
    CoachSlide(Direction, NewTile),
    KeepGoing,
    Stop,
    SafetyNet(bool),
}

impl Step {
    pub fn slide(self) -> Option<(Direction, NewTile)> {
        match self {
            Self::Slide(direction, tile) | Self::CoachSlide(direction, tile) => Some((direction, tile)),
            _ => None,
        }
    }
}

const LETTERS: [(char, Direction); 4] =
    [('L', Direction::Left), ('R', Direction::Right), ('U', Direction::Up), ('D', Direction::Down)];

impl From<Step> for String {
    fn from(step: Step) -> Self {
        let (letter, tile) = match step {
            Step::KeepGoing => return "K".into(),
            Step::Stop => return "S".into(),
            Step::SafetyNet(on) => return if on { "N+" } else { "N-" }.into(),
            Step::Start(tile) => ('T', tile),
            Step::CoachSlide(direction, tile) => (direction.name().as_bytes()[0].into(), tile),
            Step::Slide(direction, tile) => {
                (direction.name().as_bytes()[0].to_ascii_uppercase().into(), tile)
            }
        };
        format!("{letter}{}{}", tile.cell, if tile.is_four { "+" } else { "" })
    }
}

impl TryFrom<String> for Step {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let tile = |letter: char| {
            let rest = text.strip_prefix(letter)?;
            let cell = rest.strip_suffix('+');
            Some(NewTile { cell: cell.unwrap_or(rest).parse().ok()?, is_four: cell.is_some() })
        };
        let slide = LETTERS.iter().find_map(|&(letter, direction)| {
            let own = tile(letter).map(|tile| Self::Slide(direction, tile));
            own.or_else(|| Some(Self::CoachSlide(direction, tile(letter.to_ascii_lowercase())?)))
        });
        match text.as_str() {
            "K" => Ok(Self::KeepGoing),
            "S" => Ok(Self::Stop),
            "N+" | "N-" => Ok(Self::SafetyNet(text == "N+")),
            _ => slide.or(tile('T').map(Self::Start)).ok_or(text),
        }
    }
}
