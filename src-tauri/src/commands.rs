//! The calls that `ui/api.js` makes. All are `async`, which keeps them off the main thread.

use serde::Serialize;
use serde_json::Value;
use suan_core::{
    App, Command, Error, HighScores, Home, LevelSummary, Lobby, MatchView, Result, SignedIn, SolverAction,
    SolverQuestion, SolverView, Tallies, Worksheet, WorksheetOrder,
};
use tauri::{AppHandle, WebviewWindow, ipc::Invoke};

use crate::{
    backend::{Backend, on_worker},
    preferences::{self, Language, Preferences},
};

type Core<'a> = tauri::State<'a, Backend>;

/// Declares the commands that are one call of the [`App`] method of the same name.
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
        computer_move,
        card_levels,
        open_solver,
        use_solver,
        worksheet,
        print,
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

#[tauri::command]
async fn computer_move(core: Core<'_>) -> Result<MatchView> {
    let thinking = core.call(App::start_thinking).await?;
    let thought = on_worker(|| thinking.run()).await?;
    core.call(|app| app.finish_thinking(thought)).await
}

#[tauri::command]
async fn card_levels() -> Vec<LevelSummary> {
    suan_core::level_summaries()
}

#[tauri::command]
async fn open_solver(core: Core<'_>, question: SolverQuestion, accepted: bool) -> Result<SolverView> {
    let solver = core.call(move |app| app.open_solver(&question, accepted)).await?;
    on_worker(move || solver.view()).await
}

#[tauri::command]
async fn use_solver(core: Core<'_>, action: SolverAction) -> Result<SolverView> {
    let solver = core.call(|app| app.use_solver(action)).await?;
    on_worker(move || solver.view()).await
}

#[tauri::command]
async fn worksheet(order: WorksheetOrder) -> Result<Worksheet> {
    on_worker(move || order.fill()).await?
}

/// The page's own `print()` does nothing on macOS.
#[tauri::command]
async fn print(window: WebviewWindow) -> Result<()> {
    window.print().map_err(Error::unexpected)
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
