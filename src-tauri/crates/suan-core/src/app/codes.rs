//! Challenge codes, which give everyone who types one the same deal.

use itertools::Itertools;
use rand::RngExt;
use serde_json::{Value, json};

use crate::{
    App, Assignment, CodeRules, CodeTable, Error, Result,
    games::{
        cards::quick::Dealing,
        challenge::{self, Code, Coded},
        tiles::Setup,
    },
    play::Kind,
    store::codes,
};

const CARDS_BY_CODE: &str = <Coded as Dealing>::KIND;
const TILES_BY_CODE: &str = <Coded as Setup>::KIND;
const CODES_LISTED: usize = 6;

impl App {
    pub fn new_code(&mut self, rules: &CodeRules) -> Result<String> {
        Ok(Code::new(*rules, self.seeds.random()).to_string())
    }

    /// The match that a code stands for, however it was typed.
    pub fn read_code(&self, typed: &str) -> Result<Assignment> {
        let code: Code = typed.parse()?;
        Ok(Assignment { kind: kind_of(code).into(), settings: json!(Coded { code }) })
    }

    pub fn code_table(&self, typed: &str) -> Result<CodeTable> {
        let code: Code = typed.parse()?;
        codes::table(self.store.read(), self.profile_id()?, &challenge::name(kind_of(code), code))
    }

    /// The latest first. Other people's are among them, so that a teacher finds the class's.
    pub fn recent_codes(&self) -> Result<Vec<String>> {
        let known = |kind| codes::known(self.store.read(), self.profile_id()?, kind);
        let all = known(CARDS_BY_CODE)?.into_iter().chain(known(TILES_BY_CODE)?);
        Ok(all.k_largest(CODES_LISTED).map(|(_, code)| code).collect())
    }

    /// Another's game shows the deal, so it stays shut until the profile's first try is behind it.
    pub(super) fn keep_code_secret(&self, kind: &Kind, settings: &Value) -> Result<()> {
        let is_coded = [CARDS_BY_CODE, TILES_BY_CODE].contains(&kind.name);
        if is_coded && self.try_at(kind, settings)?.is_none_or(|first| first.is_live) {
            return Err(Error::ChallengeFirst);
        }
        Ok(())
    }
}

fn kind_of(code: Code) -> &'static str {
    if code.rules.side().is_some() { TILES_BY_CODE } else { CARDS_BY_CODE }
}
