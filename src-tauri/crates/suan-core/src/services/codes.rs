//! Challenge codes, which give everyone who types one the same deal.

use itertools::Itertools;
use rand::RngExt;

use super::Player;
use crate::play::*;
use crate::store::codes::{self, CodeTable};

const CODES_LISTED: usize = 12;
/// A class, with a few tries each.
const TRIES_SHOWN: u32 = 200;

impl Player {
    pub fn new_code(&self, rules: &str) -> Result<String> {
        let mut all = self.core.catalogue.modes().flat_map(|mode| &mode.info.codes);
        let &(number, _) = all.find(|(_, name)| *name == rules).ok_or(Error::Malformed)?;
        let code = Code::new(number, self.core.seeds.lock().random());
        self.open_code(&code.to_string())
    }

    /// Gives the code as it is written, and lists it among the profile's recent ones.
    pub fn open_code(&self, typed: &str) -> Result<String> {
        let code = self.read_code(typed).and_then(|_| typed.parse::<Code>())?.to_string();
        self.core.store()?.write(|db| codes::remember(db, self.id, &code, self.core.now())).map(|()| code)
    }

    /// The match that a code stands for, however it was typed.
    pub fn read_code(&self, typed: &str) -> Result<MatchSetup> {
        let (code, mut modes) = (typed.parse::<Code>()?, self.core.catalogue.modes());
        let mode = modes.find(|mode| mode.info.codes.iter().any(|(number, _)| *number == code.rules));
        Ok(MatchSetup {
            mode: mode.ok_or(Error::CodeNewer)?.id().into(),
            settings: ModeSettings::seal(Coded { code }),
        })
    }

    /// The name of the rules that a code stands for.
    pub fn code_rules(&self, typed: &str) -> Result<&'static str> {
        let (code, mut all) =
            (typed.parse::<Code>()?, self.core.catalogue.modes().flat_map(|mode| &mode.info.codes));
        all.find(|(number, _)| *number == code.rules).map(|&(_, name)| name).ok_or(Error::CodeNewer)
    }

    pub fn code_table(&self, typed: &str) -> Result<CodeTable> {
        let MatchSetup { mode, settings } = self.read_code(typed)?;
        codes::table(&*self.core.store()?, self.id, &mode, &settings, TRIES_SHOWN)
    }

    /// The latest first. Other people's are among them, so that a teacher finds the class's.
    pub fn recent_codes(&self) -> Result<Vec<String>> {
        let (db, calendar, mut all) = (self.core.store()?, self.core.calendar(), Vec::new());
        for mode in self.core.catalogue.with_role(Role::Code) {
            all.extend(codes::seen(&db, self.id, mode.id())?);
            all.extend(codes::tried(&db, self.id, mode.id())?);
        }
        let latest_first = all.into_iter().map(|(at, code)| (calendar.believed(at), code)).sorted().rev();
        Ok(latest_first.map(|(_, code)| code).unique().take(CODES_LISTED).collect())
    }
}
