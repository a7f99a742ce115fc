//! Writes Rust's types as TypeScript, so that `tsc` holds the UI to them.

use std::{collections::BTreeMap, env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::{
    ClockEvent, Command, HighScores, Home, LevelSummary, Lobby, SignedIn, SolverAction, SolverQuestion,
    SolverView, Tallies, Worksheet, WorksheetOrder,
    games::{
        cards::{find_all, level, practice, quick, race, rated, retry, series::Series},
        drill, row, tiles,
    },
    play::Game,
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/bindings.d.ts");

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("export {}\n", T::decl(&self.config));
        match self.by_name.insert(T::ident(&self.config), declaration.clone()) {
            None => T::visit_dependencies(self),
            Some(other) => assert_eq!(other, declaration, "two types share a name"),
        }
    }
}

impl Declarations {
    fn game<G: Game<Settings: TS, Action: TS, View: TS>>(&mut self) {
        self.visit::<G::Settings>();
        self.visit::<G::Action>();
        self.visit::<G::View>();
    }
}

#[test]
fn the_ui_has_the_current_types() {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.visit::<Lobby>();
    all.visit::<SignedIn>();
    all.visit::<Home>();
    all.visit::<HighScores>();
    all.visit::<crate::CodeTable>();
    all.visit::<Tallies>();
    all.visit::<crate::PastGames>();
    all.visit::<crate::Period>();
    all.visit::<crate::ProgressPage>();
    all.visit::<crate::CodeRules>();
    all.visit::<crate::ImportOffer>();
    all.visit::<crate::ImportTarget>();
    all.visit::<crate::Imported>();
    all.visit::<crate::Exported>();
    all.visit::<crate::SheetWords>();
    all.visit::<crate::ReviewView>();
    all.visit::<crate::games::cards::replay::HandView>();
    all.visit::<tiles::replay::View>();
    all.visit::<twenty48::Advice>();
    all.visit::<twenty48::Review>();
    all.visit::<tiles::drill::DrillBoard>();
    all.visit::<row::drill::DrillBoard>();
    all.visit::<drill::Action<u8>>();
    all.visit::<drill::View<u8, u8>>();
    all.visit::<crate::TilesLevelSummary>();
    all.visit::<crate::games::tiles::coaching::Question>();
    all.visit::<Command>();
    all.visit::<ClockEvent>();
    all.visit::<LevelSummary>();
    all.visit::<SolverQuestion>();
    all.visit::<SolverAction>();
    all.visit::<SolverView>();
    all.visit::<WorksheetOrder>();
    all.visit::<Worksheet>();
    all.game::<Series<level::Level>>();
    all.game::<Series<retry::Retry>>();
    all.game::<rated::Rated>();
    all.game::<find_all::FindAll>();
    all.game::<race::Race>();
    all.game::<quick::Quick<quick::Ordinary>>();
    all.game::<practice::Practice>();
    all.game::<tiles::Tiles<tiles::Classic>>();
    all.game::<tiles::Tiles<tiles::Study>>();
    all.game::<tiles::level::TilesLevel>();
    all.game::<row::Row<row::TicTacToe>>();
    all.game::<row::Row<row::AnyBoard>>();
    all.game::<row::Row<row::Five>>();
    all.game::<row::Row<row::Study>>();
    all.game::<row::puzzle::RowPuzzle<row::puzzle_source::Numbered>>();
    all.visit::<row::replay::View>();
    all.visit::<inarow::Review>();
    all.visit::<row::coaching::Overlay>();
    all.visit::<inarow::Hint>();

    let declarations = Vec::from_iter(all.by_name.into_values()).join("\n");
    let wanted = format!("// Generated from the Rust types by `make bindings`.\n\n{declarations}");
    let wanted: String = wanted.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    if env::var_os("WRITE_BINDINGS").is_some() {
        fs::write(FILE, &wanted).unwrap();
    }
    let found = fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(found == wanted, "ui/bindings.d.ts is out of date: run `make bindings`");
}
