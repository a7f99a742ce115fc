use suan_core::session::Theme;
use tauri::{AppHandle, Manager, WebviewWindowBuilder, window::Color};
use tauri_plugin_window_state::StateFlags;

use crate::preferences;

pub const REMEMBERED: StateFlags = StateFlags::SIZE.union(StateFlags::POSITION).union(StateFlags::MAXIMIZED);

/// The page colours of `ui/styles/tokens.css`.
const LIGHT_PAGE: Color = Color(0xf7, 0xf3, 0xea, 0xff);
const DARK_PAGE: Color = Color(0x19, 0x18, 0x20, 0xff);

/// Sets those of WebKitGTK's switches that the user has not. Call this before any thread starts.
#[cfg(target_os = "linux")]
pub fn tune_webkit() {
    let mut cards = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let has_card = cards.any(|card| card.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || ["/dev/nvidiactl", "/dev/dxg"].iter().any(|device| std::path::Path::new(device).exists());
    // Compositing through an emulated graphics card more than doubles the time from a key to its frame.
    let renderer = (!has_card).then_some(("WEBKIT_DISABLE_COMPOSITING_MODE", "1"));
    // The page only draws, so compiling its scripts costs memory and gains nothing.
    for (switch, value) in renderer.into_iter().chain([("JSC_useBaselineJIT", "0")]) {
        if std::env::var_os(switch).is_none() {
            // SAFETY: there is no other thread yet to read the environment.
            unsafe { std::env::set_var(switch, value) };
        }
    }
}

/// Opens the window in the page's colour, so that nothing flashes white before the first frame.
pub fn open(app: &AppHandle) -> tauri::Result<()> {
    for config in &app.config().app.windows {
        let window = WebviewWindowBuilder::from_config(app, config)?.visible(false).build()?;
        let dark = match preferences::load(app, None).theme {
            Theme::System => window.theme()? == tauri::Theme::Dark,
            chosen => chosen == Theme::Dark,
        };
        window.set_background_color(Some(if dark { DARK_PAGE } else { LIGHT_PAGE }))?;
        window.show()?;
    }
    Ok(())
}

pub fn focus(app: &AppHandle) {
    for window in app.webview_windows().values() {
        if let Err(error) = window.unminimize().and_then(|()| window.set_focus()) {
            log::warn!("could not focus the window: {error}");
        }
    }
}
