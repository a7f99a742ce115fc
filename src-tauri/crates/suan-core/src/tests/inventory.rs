//! A whole profile as a value, to compare.

use std::fs;

use rusqlite::types::Value as Cell;
use serde_json::{Value, json};

use super::rig::*;

impl Rig {
    pub fn export(&mut self) -> String {
        let path = self.outside.path().join("export.json");
        assert_eq!(self.player().export(&path).unwrap().left_out, 0);
        fs::read_to_string(path).unwrap()
    }

    /// What the player would miss: each game and analysis with a checksum, the scores, and the levels.
    pub fn facts(&mut self) -> String {
        self.export();
        self.readable_facts()
    }

    /// Passes over games that cannot be read.
    pub fn readable_facts(&mut self) -> String {
        let path = self.outside.path().join("export.json");
        self.player().export(&path).unwrap();
        let file: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        let checksum = |value: &Value| {
            crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(value.to_string().as_bytes())
        };
        let game = |game: &Value| {
            let (entries, checksum) = (game["log"].as_array().unwrap().len(), checksum(&game["log"]));
            format!(
                "{} {} live {} entries {entries} {checksum:08x}\n",
                game["kind"], game["played_at"], game["in_progress"]
            )
        };
        let games = String::from_iter(file["games"].as_array().unwrap().iter().map(game));
        let analysis = |it: &Value| {
            let (drills, checksum) = (it["drills"].as_array().unwrap().len(), checksum(&it["document"]));
            format!("{} {} {} drills {drills} {checksum:08x}\n", it["game"], it["name"], it["changed_at"])
        };
        let analyses = String::from_iter(file["analyses"].as_array().unwrap().iter().map(analysis));
        let scores = self.rows(
            "SELECT rule_set, points, verdict, scored_at FROM scores WHERE profile_id = ?1 ORDER BY match_id",
        );
        games + &analyses + &scores + &self.rows("SELECT track, level FROM levels WHERE profile_id = ?1")
    }

    /// The facts, and all that the screens show once every game has been studied.
    pub fn everything(&mut self) -> Value {
        self.collect_findings();
        let history = Vec::from_iter(CATALOGUE.modes().map(|mode| self.history(&[mode.id()], Period::All)));
        json!({
            "facts": self.facts(),
            "history": history,
            "home": as_json(self.player().home().unwrap()),
            "progress": self.player().progress().unwrap(),
            "tallies": self.rows("SELECT * FROM tallies WHERE profile_id = ?1"),
            "mistakes": self.rows("SELECT kind, settings, due_at FROM mistakes WHERE profile_id = ?1 ORDER BY 1, 2"),
        })
    }

    pub fn rows(&self, sql: &str) -> String {
        let db = self.db();
        let mut statement = db.prepare(sql).unwrap();
        let columns = statement.column_count();
        let text = |cell| match cell {
            Cell::Integer(number) => number.to_string(),
            Cell::Text(text) => text,
            _ => "-".into(),
        };
        let line = |row: &rusqlite::Row| {
            Ok(Vec::from_iter((0..columns).map(|column| text(row.get_unwrap(column)))).join(" ") + "\n")
        };
        statement.query_map([self.session.profile_id().unwrap()], line).unwrap().map(Result::unwrap).collect()
    }
}
