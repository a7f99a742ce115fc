//! Every request. `make bindings` writes the UI's client and types from this list.

use serde_json::value::{RawValue, to_raw_value};

use super::Session;
use super::analysis::AnalysisView;
use super::files::*;
use super::host::*;
use super::records::RecordPage;
use super::review::ReviewView;
use super::room::RunView;
use super::visitor::{Seated, Visitor};
use crate::play::*;
use crate::services::classes::{ClassesPage, SetPreview};
use crate::services::dailies::Dailies;
use crate::services::home::{GameInfo, Home, PathStep};
use crate::services::learn::CourseView;
use crate::services::match_view::MatchView;
use crate::services::open_match::Command;
use crate::services::profiles::{Lobby, SignedIn};
use crate::services::progress::ProgressPage;
use crate::services::report::ClassPage;
use crate::services::room::{Claim, DoorView, SeatView};
use crate::services::roster::Roster;
use crate::services::transfer::{Exported, SheetWords, Table};
use crate::store::analyses::PastAnalyses;
use crate::store::codes::CodeTable;
use crate::store::history::PastGames;
use crate::store::scores::HighScores;
use crate::store::tallies::Tallies;

/// Each request is answered by the method of the same name, on what its group gives. A [`Visitor`] answers only
/// those of `pupils`, and has nothing to answer the others with.
macro_rules! protocol {
    (
        pupils => { $($own:ident($($own_field:ident: $own_type:ty),*) -> $own_reply:ty;)* }
        $($groups:tt)*
    ) => {
        impl Visitor {
            pub fn answer(&self, request: Request) -> Result<Box<RawValue>> {
                Ok(match request {
                    $(Request::$own { $($own_field),* } => to_raw_value::<$own_reply>(&self.$own($(&$own_field),*)?)?,)*
                    _ => return Err(Error::Unsupported),
                })
            }
        }

        protocol! {
            $($groups)*
            |session| session.local_visitor()? => { $($own($($own_field: $own_type),*) -> $own_reply;)* }
        }
    };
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
    pupils => {
        knock(number: String) -> DoorView;
        take_seat(claim: Claim) -> Seated;
        return_to_seat(token: String) -> SeatView;
        leave_seat() -> ();
        seat_view() -> SeatView;
        seat_begin(item: usize) -> SeatView;
        seat_act(item: usize, action: SetAction) -> SeatView;
        seat_give_up(item: usize) -> SeatView;
    }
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
        code_rules(typed: String) -> &'static str;
        code_table(typed: String) -> CodeTable;
        recent_codes() -> Vec<String>;

        classes() -> ClassesPage;
        class_page(class_id: i64) -> ClassPage;
        create_class(name: String, names: Vec<String>) -> i64;
        rename_class(class_id: i64, name: String) -> ();
        add_pupils(class_id: i64, names: Vec<String>) -> Vec<String>;
        deal_set(game: String, recipe: SetRecipe) -> SetPreview;
        preview_set(plan: SetPlan) -> SetPreview;
        keep_set(name: String, plan: SetPlan) -> i64;
        delete_set(id: i64) -> ();
        pupil_work(run: i64, pupil: i64, item: usize) -> Option<SetWork>;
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

        read_roster(text: String) -> Roster;
        choose_roster(prompt: Prompt) -> Option<Roster>;
        rename_pupil(class_id: i64, pupil: i64, name: String) -> ();
        delete_pupil(class_id: i64, pupil: i64) -> ();
        delete_class(class_id: i64) -> ();
        begin_run(class_id: i64, set: i64, is_live: bool) -> i64;
        delete_run(run: i64) -> ();
        run_view(run: i64) -> RunView;
        open_turns(run: i64) -> ();
        open_room(run: i64) -> ();
        served_run() -> Option<i64>;
        lock_room(is_locked: bool) -> ();
        advance_round(from: Round) -> ();
        free_name(pupil: i64, is_removed: bool) -> ();
        close_room() -> ();
        save_tables(prompt: Prompt, tables: Vec<Table>) -> bool;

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
