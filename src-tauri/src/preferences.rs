//! What can be lost without harm, kept in tauri-plugin-store.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use suan_core::{Error, Result, session::Preferences};
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_store::{Store, StoreExt};

const FILE: &str = "settings.json";
const LAST_PROFILE: &str = "last_profile";
/// What the login screen uses, and a new profile starts with.
const LAST_USED: &str = "last_used";

/// The store would ignore such a file, and then write over it. Returns where it was moved.
pub fn set_aside_if_damaged(folder: &Path) -> Option<PathBuf> {
    let file = folder.join(FILE);
    let is_damaged =
        fs::read(&file).is_ok_and(|bytes| serde_json::from_slice::<Map<String, Value>>(&bytes).is_err());
    let mut names = (1..).map(|number| folder.join(format!("settings-damaged-{number}.json")));
    let aside = is_damaged.then(|| names.find(|name| !name.exists())).flatten();
    aside.filter(|aside| fs::rename(&file, aside).is_ok())
}

pub fn is_chinese(locale: &str) -> bool {
    let language = locale.split(['-', '_', '.']).next().unwrap_or_default().to_lowercase();
    ["zh", "cmn", "yue", "nan", "hak", "lzh", "wuu"].contains(&language.as_str())
}

pub fn load(app: &AppHandle, profile: Option<i64>) -> Preferences {
    profile.and_then(|id| read(app, &key(id))).or_else(|| read(app, LAST_USED)).unwrap_or_default()
}

pub fn last_profile(app: &AppHandle) -> Option<i64> {
    read(app, LAST_PROFILE)
}

pub fn save(app: &AppHandle, profile: Option<i64>, preferences: Preferences) -> Result<()> {
    let write = || {
        let store = store(app)?;
        store.set(LAST_USED, json!(preferences));
        if let Some(id) = profile {
            store.set(key(id), json!(preferences));
            store.set(LAST_PROFILE, id);
        }
        store.save()
    };
    write().map_err(|error| match error {
        tauri_plugin_store::Error::Io(error) => error.into(),
        other => Error::unexpected(other),
    })
}

/// Beside the database. On Windows the plugin's own choice is the roaming folder.
fn store(app: &AppHandle) -> tauri_plugin_store::Result<Arc<Store<Wry>>> {
    app.store(app.path().app_local_data_dir()?.join(FILE))
}

fn key(profile: i64) -> String {
    format!("profile.{profile}")
}

fn read<T: DeserializeOwned>(app: &AppHandle, key: &str) -> Option<T> {
    serde_json::from_value(store(app).ok()?.get(key)?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_chinese_locale_starts_in_chinese() {
        for locale in ["zh", "zh-CN", "zh_TW.UTF-8", "zh-Hant-HK", "ZH-sg", "yue-HK"] {
            assert!(is_chinese(locale), "{locale}");
        }
        for locale in ["", "C", "en-GB", "ja-JP", "zu-ZA"] {
            assert!(!is_chinese(locale), "{locale}");
        }
    }
}
