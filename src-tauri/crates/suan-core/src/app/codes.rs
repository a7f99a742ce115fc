//! Challenge codes, which give everyone who types one the same deal.

use itertools::Itertools;
use rand::RngExt;
use serde_json::{Value, json};

use crate::{
    App, Assignment, CodeRules, CodeTable, Error, Result,
    games::{
        cards::quick::Dealing,
        challenge::{Code, Coded},
        tiles::Setup,
    },
    play::Kind,
    store::codes,
};

const CARDS_BY_CODE: &str = <Coded as Dealing>::KIND;
const TILES_BY_CODE: &str = <Coded as Setup>::KIND;
const CODES_LISTED: usize = 12;
/// A class, with a few tries each.
const TRIES_SHOWN: u32 = 200;

impl App {
    pub fn new_code(&mut self, rules: &CodeRules) -> Result<String> {
        let code = Code::new(*rules, self.seeds.random()).to_string();
        self.open_code(&code)
    }

    /// Gives the code as it is written, and lists it among the profile's recent ones.
    pub fn open_code(&mut self, typed: &str) -> Result<String> {
        let (code, profile, now) =
            (typed.parse::<Code>()?.to_string(), self.profile_id()?, self.now().unix_ms);
        self.store.write(|db| codes::remember(db, profile, &code, now)).map(|()| code)
    }

    /// The match that a code stands for, however it was typed.
    pub fn read_code(&self, typed: &str) -> Result<Assignment> {
        let code: Code = typed.parse()?;
        Ok(Assignment { kind: kind_of(code).into(), settings: json!(Coded { code }) })
    }

    pub fn code_table(&self, typed: &str) -> Result<CodeTable> {
        let code: Code = typed.parse()?;
        codes::table(
            self.store.read(),
            self.profile_id()?,
            kind_of(code),
            &json!(Coded { code }),
            TRIES_SHOWN,
        )
    }

    /// The latest first. Other people's are among them, so that a teacher finds the class's.
    pub fn recent_codes(&self) -> Result<Vec<String>> {
        let (db, profile, mut all) = (self.store.read(), self.profile_id()?, Vec::new());
        for kind in [CARDS_BY_CODE, TILES_BY_CODE] {
            all.extend(codes::seen(db, profile, kind)?.into_iter().chain(codes::tried(db, profile, kind)?));
        }
        let calendar = self.calendar();
        let latest_first = all.into_iter().map(|(at, code)| (calendar.believed(at), code)).sorted().rev();
        Ok(latest_first.map(|(_, code)| code).unique().take(CODES_LISTED).collect())
    }

    /// Another's game shows the deal, so it stays shut until the profile's first try is behind it.
    pub(super) fn keep_code_secret(&self, kind: &Kind, settings: &Value) -> Result<()> {
        let is_coded = [CARDS_BY_CODE, TILES_BY_CODE].contains(&kind.name);
        if is_coded && !codes::has_tried(self.store.read(), self.profile_id()?, kind.name, settings)? {
            return Err(Error::ChallengeFirst);
        }
        Ok(())
    }
}

fn kind_of(code: Code) -> &'static str {
    if code.rules.side().is_some() { TILES_BY_CODE } else { CARDS_BY_CODE }
}
