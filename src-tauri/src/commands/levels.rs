//! The paths of levels, which are the same for every profile.

use suan_core::{LevelSummary, TilesLevelSummary};

#[tauri::command]
pub async fn row_puzzles() -> Vec<u8> {
    suan_core::row_puzzle_lengths()
}

#[tauri::command]
pub async fn tiles_levels() -> Vec<TilesLevelSummary> {
    suan_core::tiles_level_summaries()
}

#[tauri::command]
pub async fn card_levels() -> Vec<LevelSummary> {
    suan_core::level_summaries()
}
