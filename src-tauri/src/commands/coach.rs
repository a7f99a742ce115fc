//! The calls that search. Each takes its work from the core, and does it away from the core's lock.

use serde_json::Value;
use suan_core::{
    App, MatchView, Result, ReviewView, RowRecord, SolverAction, SolverQuestion, SolverView, Thinking,
    Thought, Worksheet, WorksheetOrder,
};
use tauri::ipc::Channel;

use super::Core;
use crate::backend::in_background;

fn think<T: Send + 'static>(thinking: Thinking<T>) -> impl Future<Output = Result<Thought<T>>> {
    in_background(|| thinking.run())
}

#[tauri::command]
pub async fn computer_move(core: Core<'_>) -> Result<MatchView> {
    let thought = think(core.call(App::start_thinking).await?).await?;
    core.call(|app| app.finish_thinking(thought)).await
}

#[tauri::command]
pub async fn autoplay(core: Core<'_>, hurry: bool) -> Result<MatchView> {
    let thought = think(core.call(move |app| app.start_autoplay(hurry)).await?).await?;
    core.call(|app| app.finish_thinking(thought)).await
}

#[tauri::command]
pub async fn advise(core: Core<'_>, question: Value) -> Result<Value> {
    let thought = think(core.call(move |app| app.start_advising(&question)).await?).await?;
    core.call(|app| app.finish_advising(thought)).await
}

#[tauri::command]
pub async fn open_review(core: Core<'_>, id: i64) -> Result<ReviewView> {
    let review = core.call(move |app| app.open_review(id)).await?;
    in_background(move || review.view()).await?
}

#[tauri::command]
pub async fn open_pasted_review(core: Core<'_>, record: RowRecord) -> Result<ReviewView> {
    core.call(move |app| app.open_pasted_review(&record)?.view()).await
}

#[tauri::command]
pub async fn analyse_review(core: Core<'_>, progress: Channel<(usize, Option<Value>)>) -> Result<Value> {
    let review = core.call(|app| app.review()).await?;
    // A window that no longer listens has cancelled the review too.
    in_background(move || review.analyse(|done, so_far| drop(progress.send((done, so_far))))).await?
}

#[tauri::command]
pub async fn advise_in_review(core: Core<'_>, index: usize) -> Result<Value> {
    let review = core.call(|app| app.review()).await?;
    in_background(move || review.advise(index)).await?
}

/// Learns from one batch of played games, and answers with the mistakes now due. `None` if all is learnt.
#[tauri::command]
pub async fn study(core: Core<'_>) -> Result<Option<u32>> {
    let Some(studying) = core.call(App::start_studying).await? else { return Ok(None) };
    let studied = in_background(|| studying.run()).await?;
    core.call(|app| app.finish_studying(studied).and_then(|()| app.mistakes_due().map(Some))).await
}

#[tauri::command]
pub async fn open_solver(core: Core<'_>, question: SolverQuestion) -> Result<SolverView> {
    let solver = core.call(move |app| app.open_solver(&question)).await?;
    in_background(move || solver.view()).await
}

#[tauri::command]
pub async fn use_solver(core: Core<'_>, action: SolverAction) -> Result<SolverView> {
    let solver = core.call(|app| app.use_solver(action)).await?;
    in_background(move || solver.view()).await
}

#[tauri::command]
pub async fn worksheet(order: WorksheetOrder) -> Result<Worksheet> {
    in_background(move || order.fill()).await?
}

#[tauri::command]
pub async fn read_board(text: String) -> Result<Vec<u64>> {
    suan_core::read_board(&text)
}
