//! Games from other programs: a file that was chosen or dropped, or text that was pasted.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::{Event, Prompt, Session};
use crate::play::*;
use crate::services::in_background;
use crate::services::transfer::read_record;

const RECORDS_A_PAGE: usize = 50;

pub(super) struct HeldRecords {
    games: Box<dyn Records>,
    /// What a search looks through for each game. It takes a reading of them all, so it waits for the first search.
    words: OnceLock<Vec<String>>,
}

impl HeldRecords {
    fn words(&self) -> &[String] {
        let of_game = |index| {
            let RecordListing { name, details, .. } = self.games.listing(index);
            format!("{name} {}", details.join(" ")).to_lowercase()
        };
        self.words.get_or_init(|| in_background(|| (0..self.games.count()).map(of_game).collect()))
    }
}

#[derive(Serialize, TS)]
pub struct RecordPage {
    /// Of those that match.
    pub(crate) count: usize,
    /// Each with its number in the file.
    pub(crate) records: Vec<(usize, RecordListing)>,
    pub(crate) has_more: bool,
}

impl Session {
    /// A file was dropped on the place where the session is shown.
    pub fn drop_file(&self, path: PathBuf) {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        self.state.lock().dropped = Some(path);
        self.host.send(Event::Dropped { extension });
    }

    /// These three answer with how many games there are, and hold them until one is chosen.
    pub(crate) fn read_dropped(&self, mode: &str) -> Result<usize> {
        let path = self.state.lock().dropped.take().ok_or(Error::Stale)?;
        self.hold_records(mode, &read_record(&path, self.core.catalogue.analysis(mode)?.most_bytes)?, None)
    }

    /// `None` if the player closed the dialog.
    pub(crate) fn choose_records(&self, mode: &str, prompt: &Prompt) -> Result<Option<usize>> {
        let Some(path) = self.player().and_then(|_| self.host.choose_file(prompt, None))? else {
            return Ok(None);
        };
        self.hold_records(mode, &read_record(&path, self.core.catalogue.analysis(mode)?.most_bytes)?, None)
            .map(Some)
    }

    pub(crate) fn paste_records(
        &self,
        mode: &str,
        text: &str,
        like: &Option<AnalysisStart>,
    ) -> Result<usize> {
        self.hold_records(mode, text.as_bytes(), like.as_ref())
    }

    /// Another game's record opens too, on its own board. What none can read is refused as this game's.
    fn hold_records(&self, mode: &str, bytes: &[u8], like: Option<&AnalysisStart>) -> Result<usize> {
        self.player()?;
        let catalogue = self.core.catalogue;
        let others =
            catalogue.games.iter().flat_map(|game| &game.analysis).filter(|other| other.mode != mode);
        let records = (catalogue.analysis(mode)?.read)(bytes, like).or_else(|refusal| {
            others.filter_map(|other| (other.read)(bytes, None).ok()).next().ok_or(refusal)
        })?;
        let held = HeldRecords { games: records, words: OnceLock::new() };
        Ok(self.state.lock().records.insert(held.into()).games.count())
    }

    fn records(&self) -> Result<Arc<HeldRecords>> {
        self.state.lock().records.clone().ok_or(Error::Stale)
    }

    /// Those with every word of `search` in their name or details.
    pub(crate) fn list_records(&self, search: &str, &page: &usize) -> Result<RecordPage> {
        let (held, search) = (self.records()?, search.to_lowercase());
        let has_words =
            |&index: &usize| search.split_whitespace().all(|word| held.words()[index].contains(word));
        let (records, found) = (&held.games, Vec::from_iter((0..held.games.count()).filter(has_words)));
        let mut pages = found.chunks(RECORDS_A_PAGE).skip(page);
        let shown = pages.next().unwrap_or_default().iter().map(|&index| (index, records.listing(index)));
        Ok(RecordPage { count: found.len(), records: shown.collect(), has_more: pages.next().is_some() })
    }

    /// Saves one of them as an analysis, and gives its id.
    pub(crate) fn keep_record(&self, &index: &usize) -> Result<i64> {
        let held = self.records()?;
        let records = Some(&held.games).filter(|games| index < games.count()).ok_or(Error::Stale)?;
        self.player()?.create_analysis(&records.listing(index).name, records.open(index)?.as_ref())
    }

    pub(crate) fn drop_records(&self) -> Result<()> {
        self.state.lock().records = None;
        Ok(())
    }
}
