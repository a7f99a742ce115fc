//! The calls that `ui/api.js` makes. All are `async`, which keeps them off the main thread.

mod coach;

use serde::Serialize;
use serde_json::Value;
use suan_core::{Command, HighScores, Home, Lobby, MatchView, PastGames, Result, SignedIn, Tallies};
use tauri::{AppHandle, ipc::Invoke};

use crate::{
    backend::Backend,
    preferences::{self, Language, Preferences},
};

type Core<'a> = tauri::State<'a, Backend>;

/// Declares the commands that are one call of the [`suan_core::App`] method of the same name.
macro_rules! forwarded {
    ($($name:ident($($argument:ident: $type:ty),*) -> $reply:ty;)*) => {$(
        #[tauri::command(rename_all = "snake_case")]
        async fn $name(core: Core<'_>, $($argument: $type),*) -> Result<$reply> {
            core.call(move |app| app.$name($(&$argument),*)).await
        }
    )*};
}

forwarded! {
    lobby() -> Lobby;
    register(name: String, password: String) -> SignedIn;
    log_in(name: String, password: String) -> SignedIn;
    play_as_guest() -> SignedIn;
    restore_profile(name: String, password: String) -> SignedIn;
    reset_password(name: String, recovery_code: String, password: String) -> SignedIn;
    rename(name: String) -> SignedIn;
    change_password(old: String, new: String) -> SignedIn;
    delete_profile(password: String) -> ();
    home() -> Home;
    high_scores(table: String) -> HighScores;
    tallies(table: String) -> Tallies;
    continue_match(kind: String) -> MatchView;
    start_match(kind: String, settings: Value) -> MatchView;
    command(command: Command) -> MatchView;
    view() -> MatchView;
    accept_help(kind: String) -> Option<MatchView>;
    past_games(kinds: Vec<String>, page: u32) -> PastGames;
}

pub fn handler() -> impl Fn(Invoke) -> bool + Send + Sync + 'static {
    tauri::generate_handler![
        lobby,
        register,
        log_in,
        play_as_guest,
        restore_profile,
        reset_password,
        rename,
        change_password,
        delete_profile,
        log_out,
        home,
        high_scores,
        tallies,
        continue_match,
        start_match,
        command,
        view,
        leave_match,
        coach::computer_move,
        coach::card_levels,
        coach::open_solver,
        coach::use_solver,
        coach::worksheet,
        coach::print,
        coach::advise,
        coach::autoplay,
        coach::tiles_levels,
        coach::open_review,
        coach::close_review,
        coach::open_row_review,
        coach::analyse_row_review,
        coach::row_puzzles,
        coach::analyse_review,
        coach::advise_in_review,
        accept_help,
        past_games,
        load_preferences,
        save_preferences,
        log_error,
    ]
}

#[tauri::command]
async fn log_out(core: Core<'_>) -> Result<()> {
    core.call(|app| {
        app.log_out();
        Ok(())
    })
    .await
}

#[tauri::command]
async fn leave_match(core: Core<'_>) -> Result<()> {
    core.call(|app| {
        app.leave_match();
        Ok(())
    })
    .await
}

#[derive(Serialize)]
struct Loaded {
    preferences: Preferences,
    system_language: Language,
    last_profile: Option<i64>,
}

/// Works without the database, so that a failure to open it is told in the right language.
#[tauri::command]
async fn load_preferences(handle: AppHandle, core: Core<'_>) -> Result<Loaded> {
    let profile = core.call(|app| app.profile_id()).await.ok();
    let preferences = preferences::load(&handle, profile);
    if profile.is_some() {
        // Only remembers who played last, which is not worth a message if it fails.
        preferences::save(&handle, profile, preferences).ok();
    }
    Ok(Loaded {
        preferences,
        system_language: preferences::system_language(),
        last_profile: preferences::last_profile(&handle),
    })
}

#[tauri::command]
async fn save_preferences(handle: AppHandle, core: Core<'_>, preferences: Preferences) -> Result<()> {
    preferences::save(&handle, core.call(|app| app.profile_id()).await.ok(), preferences)
}

#[tauri::command]
async fn log_error(message: String) {
    log::error!("window: {message}");
}
