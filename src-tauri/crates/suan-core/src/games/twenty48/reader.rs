use twenty48::Board;

use super::error::Twenty48Error;
use crate::play::*;

/// Reads a board that was typed or pasted into the editor, and gives its tiles row by row.
#[derive(Clone, Default)]
pub(super) struct BoardReader(String);

impl Tool for BoardReader {
    const ID: &'static str = "editor2048";
    type Question = String;
    type Answer = Vec<u64>;

    fn ask(&mut self, text: String) -> Result<Vec<Position>> {
        self.0 = text;
        Ok(Vec::new())
    }

    fn answer(&self) -> Result<Vec<u64>> {
        Ok(self.0.parse::<Board>().map_err(|bad| Twenty48Error::BadBoard { bad })?.tiles().collect())
    }
}
