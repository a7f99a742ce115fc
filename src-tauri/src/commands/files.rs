//! The calls that read or write a file of the player's choosing. The window never sees or names a path.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use serde::Deserialize;
use suan_core::{App, Error, Exported, Import, ImportOffer, ImportTarget, Imported, Result, SheetWords};
use tauri::{State, WebviewWindow};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

use super::Core;
use crate::backend::on_worker;

/// Outside the core, whose lock an import holds.
#[derive(Default)]
pub struct ImportCancelled(Arc<AtomicBool>);

/// What the system's dialog says, in the player's language.
#[derive(Deserialize)]
pub struct Prompt {
    title: String,
    /// Without its extension.
    file_name: Option<String>,
}

impl Prompt {
    fn dialog(&self, window: &WebviewWindow) -> FileDialogBuilder<tauri::Wry> {
        let dialog = window.dialog().file().set_parent(window).set_title(&self.title);
        match dirs::document_dir().or_else(dirs::home_dir) {
            Some(folder) => dialog.set_directory(folder),
            None => dialog,
        }
    }

    async fn save_as(self, window: WebviewWindow, extension: &'static str) -> Result<Option<PathBuf>> {
        let name = self.file_name.as_deref().unwrap_or_default().replace(is_banned_in_names, "_");
        let dialog = self.dialog(&window).set_file_name(format!("{name}.{extension}"));
        let chosen =
            ask(move || dialog.add_filter(extension.to_uppercase(), &[extension]).blocking_save_file())
                .await?;
        // GTK adds no extension. Nobody was asked about replacing a file of the longer name, so that is spared.
        Ok(chosen.map(|path| {
            let named = path.with_extension(extension);
            if path.extension().is_none() && !named.exists() { named } else { path }
        }))
    }
}

fn is_banned_in_names(c: char) -> bool {
    r#"/\:*?"<>|"#.contains(c)
}

async fn ask(show: impl FnOnce() -> Option<FilePath> + Send + 'static) -> Result<Option<PathBuf>> {
    on_worker(show).await?.map(|chosen| chosen.into_path().map_err(Error::unexpected)).transpose()
}

/// `None`, here and below, if the player closed the dialog.
#[tauri::command]
pub async fn export_profile(
    core: Core<'_>,
    window: WebviewWindow,
    prompt: Prompt,
) -> Result<Option<Exported>> {
    let export = core.call(App::export).await?;
    let Some(path) = prompt.save_as(window, "json").await? else { return Ok(None) };
    on_worker(move || export.write_to(&path).map(Some)).await?
}

#[tauri::command]
pub async fn export_scores(
    core: Core<'_>,
    window: WebviewWindow,
    prompt: Prompt,
    words: SheetWords,
) -> Result<bool> {
    let Some(path) = prompt.save_as(window, "xlsx").await? else { return Ok(false) };
    let sheet = core.call(move |app| app.score_sheet(&words)).await?;
    on_worker(move || sheet.write_to(&path).map(|()| true)).await?
}

#[tauri::command]
pub async fn choose_import(
    core: Core<'_>,
    cancelled: State<'_, ImportCancelled>,
    window: WebviewWindow,
    prompt: Prompt,
) -> Result<Option<ImportOffer>> {
    let (dialog, cancelled) = (prompt.dialog(&window), cancelled.0.clone());
    cancelled.store(false, Ordering::Relaxed);
    let Some(path) = ask(move || dialog.blocking_pick_file()).await? else { return Ok(None) };
    let import = on_worker(move || Import::read(&path, &cancelled)).await??;
    core.call(|app| app.offer_import(import).map(Some)).await
}

#[tauri::command]
pub async fn import(
    core: Core<'_>,
    cancelled: State<'_, ImportCancelled>,
    target: ImportTarget,
) -> Result<Imported> {
    let cancelled = cancelled.0.clone();
    core.call(move |app| app.import(&target, &cancelled)).await
}

/// Stops the reading or the storing of a file, and forgets it.
#[tauri::command]
pub async fn drop_import(core: Core<'_>, cancelled: State<'_, ImportCancelled>) -> Result<()> {
    cancelled.0.store(true, Ordering::Relaxed);
    core.call(|app| {
        app.drop_import();
        Ok(())
    })
    .await
}
