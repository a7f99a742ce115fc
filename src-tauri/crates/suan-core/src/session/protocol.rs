//! Every request. `make bindings` writes the UI's client and types from this list.

use serde_json::value::{RawValue, to_raw_value};

use super::Session;
use super::analysis::AnalysisView;
use super::files::*;
use super::host::*;
use super::records::RecordPage;
use super::review::ReviewView;
use crate::play::*;
use crate::services::dailies::Dailies;
use crate::services::home::{GameInfo, Home, PathStep};
use crate::services::learn::CourseView;
use crate::services::match_view::MatchView;
use crate::services::open_match::Command;
use crate::services::profiles::{Lobby, SignedIn};
use crate::services::progress::ProgressPage;
use crate::services::transfer::{Exported, SheetWords};
use crate::store::analyses::PastAnalyses;
use crate::store::codes::CodeTable;
use crate::store::history::PastGames;
use crate::store::scores::HighScores;
use crate::store::tallies::Tallies;

/// Each request is answered by the method of the same name, on what its group gives.
macro_rules! protocol {
    ($(|$session:ident| $receiver:expr => { $($name:ident($($field:ident: $type:ty),*) -> $reply:ty;)* })*) => {
        #[derive(Deserialize)]
        #[allow(non_camel_case_types)]
        pub enum Request {
            $($($name { $($field: $type),* },)*)*
        }

        impl Session {
            pub fn answer(&self, request: Request) -> Result<Box<RawValue>> {
                Ok(match request {
                    $($(Request::$name { $($field),* } => {
                        let $session = self;
                        to_raw_value::<$reply>(&$receiver.$name($(&$field),*)?)?
                    })*)*
                })
            }
        }

        #[cfg(test)]
        pub fn signatures() -> Vec<(&'static str, Vec<(&'static str, Binding)>, Binding)> {
            vec![$($((stringify!($name), vec![$((stringify!($field), Binding::of::<$type>())),*], Binding::of::<$reply>()),)*)*]
        }
    };
}

protocol! {
    |session| session.core => {
        catalogue() -> Vec<GameInfo>;
        lobby() -> Lobby;
        back_up() -> Option<Error>;
        last_backup() -> Option<String>;
        restore_backup() -> ();
        decline_backup() -> ();
        dismiss_salvage() -> ();
    }
    |session| session.player()? => {
        home() -> Home;
        courses() -> Vec<CourseView>;
        path(mode: ModeId) -> Vec<PathStep>;
        high_scores(table: String, period: Period) -> HighScores;
        tallies(table: String, period: Period) -> Tallies;
        past_games(game: Option<String>, period: Period, page: u32) -> PastGames;
        past_analyses(game: Option<String>, period: Period, page: u32) -> PastAnalyses;
        delete_analysis(id: i64) -> ();
        progress() -> ProgressPage;
        dailies() -> Dailies;
        new_code(rules: String) -> String;
        open_code(typed: String) -> String;
        read_code(typed: String) -> MatchSetup;
        code_table(typed: String) -> CodeTable;
        recent_codes() -> Vec<String>;
    }
    |session| session => {
        register(name: String, password: String) -> SignedIn;
        register_guest(name: String, password: String) -> SignedIn;
        log_in(name: String, password: String) -> SignedIn;
        play_as_guest() -> SignedIn;
        restore_profile(name: String, password: String) -> SignedIn;
        reset_password(name: String, recovery_code: String, password: String) -> SignedIn;
        rename(name: String) -> SignedIn;
        change_password(old: String, chosen: String) -> SignedIn;
        delete_profile(password: String) -> ();
        log_out() -> ();
        load_preferences() -> LoadedPreferences;
        save_preferences(preferences: Preferences) -> ();

        start_match(mode: ModeId, settings: ModeSettings) -> MatchView;
        continue_match(mode: ModeId) -> MatchView;
        command(command: Command) -> MatchView;
        view() -> MatchView;
        leave_match() -> ();
        computer_move() -> MatchView;
        autoplay(in_a_hurry: bool) -> MatchView;
        advise(question: ModeQuestion) -> ModeAnswer;
        accept_help(mode: ModeId) -> Option<MatchView>;
        ask_tool(tool: ToolId, question: ToolQuestion) -> ToolAnswer;

        open_review(id: i64) -> ReviewView;
        judge_review() -> ModeVerdicts;
        advise_in_review(index: usize) -> ModeAdvice;
        close_review() -> ();
        collect_findings() -> Option<usize>;
        next_mistake() -> Option<MatchSetup>;

        new_analysis(mode: ModeId, start: Option<AnalysisStart>) -> AnalysisView;
        set_up_analysis(mode: ModeId, start: AnalysisStart) -> i64;
        open_analysis(id: i64) -> AnalysisView;
        view_analysis() -> Option<AnalysisView>;
        edit_analysis(edit: Edit) -> AnalysisView;
        name_analysis(name: String) -> AnalysisView;
        think(serial: u64) -> ();
        stop_thinking() -> ();
        review_analysis() -> ReviewView;
        practise_analysis(is_second: bool) -> usize;
        stop_practice() -> ();
        analysis_text() -> String;

        save_record(prompt: Prompt, extension: String) -> bool;
        read_dropped(mode: ModeId) -> usize;
        choose_records(mode: ModeId, prompt: Prompt) -> Option<usize>;
        paste_records(mode: ModeId, text: String, like: Option<AnalysisStart>) -> usize;
        list_records(search: String, page: usize) -> RecordPage;
        keep_record(index: usize) -> i64;
        drop_records() -> ();

        export_profile(prompt: Prompt) -> Option<Exported>;
        export_scores(prompt: Prompt, words: SheetWords) -> bool;
        choose_import(prompt: Prompt) -> Option<ImportOffer>;
        import_into(target: ImportTarget) -> Imported;
        drop_import() -> ();
        log_error(message: String) -> ();
    }
    |session| session.host => {
        print() -> ();
        read_log() -> LogText;
        reset_command() -> String;
    }
}
