//! The window around `suan-core`.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod host;
mod logging;
mod preferences;
mod terminal;
mod transport;
mod window;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use suan_core::{games::CATALOGUE, model::SystemClock, services::Core};
use tauri::{DragDropEvent, Manager, RunEvent, WindowEvent};

use crate::{host::WindowHost, transport::Transport};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    /// Remove a profile's password, when its recovery code is lost too, and exit
    #[arg(long, value_name = "NAME")]
    reset_password: Option<String>,
}

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    window::tune_webkit();
    #[cfg(windows)]
    terminal::attach();
    let arguments = Arguments::parse();
    let context = tauri::generate_context!();
    // Found without a display, so that a reset works from any terminal. Schools put Windows' roaming folder
    // on a share, where SQLite's write-ahead log does not work.
    let folder = dirs::data_local_dir().map(|data| data.join(&context.config().identifier));
    let outcome = match (folder, arguments.reset_password) {
        (None, _) => Err("this user has no home folder to keep games in".to_owned()),
        (Some(folder), Some(name)) => terminal::reset_password(&folder, &name),
        (Some(folder), None) => run(folder, context).map_err(|error| error.to_string()),
    };
    outcome.map_or_else(
        |cause| {
            eprintln!("error: {cause}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(folder: PathBuf, context: tauri::Context) -> tauri::Result<()> {
    let core = Core::new(folder.clone(), SystemClock::default(), &CATALOGUE);
    let closing = core.clone();
    tauri::Builder::default()
        // First, so that a second launch stops before it touches any file.
        .plugin(tauri_plugin_single_instance::init(|app, _, _| window::focus(app)))
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(window::REMEMBERED).build())
        .plugin(tauri_plugin_dialog::init())
        .invoke_handler(tauri::generate_handler![transport::request, transport::listen])
        .on_window_event(|window, event| {
            if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event
                && let Some(path) = paths.first()
            {
                window.state::<Transport>().drop_file(path.clone());
            }
        })
        .setup(move |app| {
            logging::start(app.handle());
            let set_aside = preferences::set_aside_if_damaged(&folder);
            app.manage(Transport::start(
                core,
                WindowHost { app: app.handle().clone(), events: Default::default(), set_aside },
            ));
            Ok(window::open(app.handle())?)
        })
        .build(context)?
        .run(move |_, event| {
            if let RunEvent::Exit = event {
                closing.close();
            }
        });
    Ok(())
}
