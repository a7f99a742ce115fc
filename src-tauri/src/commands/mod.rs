//! The calls that `ui/api.js` makes. All are `async`, which keeps them off the main thread.

mod coach;
mod files;
mod levels;
mod window;

use serde_json::Value;
use suan_core::{
    Assignment, CodeRules, CodeTable, Command, Dailies, Error, HighScores, Home, Lobby, MatchView, PastGames,
    Period, ProgressPage, Result, SignedIn, Tallies,
};
use tauri::ipc::Invoke;

pub use self::files::ImportCancelled;
use crate::backend::{Backend, in_background};

type Core<'a> = tauri::State<'a, Backend>;

/// Declares the commands that are one call of the [`suan_core::App`] method of the same name, and
/// the handler for those and the rest.
macro_rules! commands {
    (
        forwarded { $($name:ident($($argument:ident: $type:ty),*) -> $reply:ty;)* }
        infallible { $($quiet:ident)* }
        written_out { $($($part:ident)::+)* }
    ) => {
        $(#[tauri::command(rename_all = "snake_case")]
        async fn $name(core: Core<'_>, $($argument: $type),*) -> Result<$reply> {
            core.call(move |app| app.$name($(&$argument),*)).await
        })*

        $(#[tauri::command]
        async fn $quiet(core: Core<'_>) -> Result<()> {
            core.call(|app| {
                app.$quiet();
                Ok(())
            })
            .await
        })*

        pub fn handler() -> impl Fn(Invoke) -> bool + Send + Sync + 'static {
            tauri::generate_handler![$($name,)* $($quiet,)* $($($part)::+),*]
        }
    };
}

commands! {
    forwarded {
        lobby() -> Lobby;
        register(name: String, password: String) -> SignedIn;
        register_guest(name: String, password: String) -> SignedIn;
        log_in(name: String, password: String) -> SignedIn;
        play_as_guest() -> SignedIn;
        restore_profile(name: String, password: String) -> SignedIn;
        reset_password(name: String, recovery_code: String, password: String) -> SignedIn;
        rename(name: String) -> SignedIn;
        change_password(old: String, new: String) -> SignedIn;
        delete_profile(password: String) -> ();
        restore_backup() -> ();
        decline_backup() -> ();
        dismiss_salvage() -> ();
        last_backup() -> Option<String>;

        home() -> Home;
        continue_match(kind: String) -> MatchView;
        start_match(kind: String, settings: Value) -> MatchView;
        command(command: Command) -> MatchView;
        view() -> MatchView;
        accept_help(kind: String) -> Option<MatchView>;

        high_scores(table: String, period: Period) -> HighScores;
        tallies(table: String, period: Period) -> Tallies;
        past_games(kinds: Vec<String>, period: Period, page: u32) -> PastGames;
        progress() -> ProgressPage;
        next_mistake() -> Option<Assignment>;
        dailies() -> Dailies;
        new_code(rules: CodeRules) -> String;
        open_code(typed: String) -> String;
        code_table(typed: String) -> CodeTable;
        recent_codes() -> Vec<String>;
        read_code(typed: String) -> Assignment;
    }
    infallible { log_out leave_match close_review }
    written_out {
        back_up
        coach::computer_move coach::advise coach::autoplay coach::study
        coach::open_review coach::open_pasted_review coach::analyse_review coach::advise_in_review
        coach::open_solver coach::use_solver coach::worksheet coach::read_board
        levels::card_levels levels::tiles_levels levels::row_puzzles
        files::export_profile files::export_scores files::choose_import files::import files::drop_import
        window::load_preferences window::save_preferences window::print
        window::log_error window::read_log window::reset_command
    }
}

/// Takes the day's backup, if it is due. Answers with why backups are failing, if they are.
#[tauri::command]
async fn back_up(core: Core<'_>) -> Result<Option<Error>> {
    let mut due = core.call(|app| Ok(app.due_backup())).await?;
    while let Some(backup) = due {
        let outcome = in_background(|| backup.take()).await?;
        due = core.call(|app| Ok(app.finish_backup(outcome))).await?;
    }
    core.call(|app| Ok(app.backup_failure())).await
}
