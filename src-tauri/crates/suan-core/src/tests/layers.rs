//! Imports point down the layers, and only `games` names a game.

use std::fs;

use regex_lite::Regex;

/// The highest first, each with what else it must not name.
const LAYERS: [(&str, &str); 6] = [
    ("session", "rusqlite|make24|twenty48|inarow|games"),
    ("services", "rusqlite|make24|twenty48|inarow|games"),
    ("store", "make24|twenty48|inarow|games"),
    ("games", "rusqlite"),
    ("play", "rusqlite|make24|twenty48|inarow"),
    ("model", "make24|twenty48|inarow"),
];

/// `lib.rs` passes on only `model`'s error, so a layer cannot be reached without its name.
fn faults(layer: usize, source: &str) -> Vec<String> {
    let banned = itertools::join(LAYERS[..layer].iter().map(|(name, _)| *name).chain([LAYERS[layer].1]), "|");
    let path = Regex::new(&format!(r"\b({banned})::|\b(crate|super)::(\{{[^;]*\b)?({banned})\b")).unwrap();
    let code = itertools::join(source.lines().filter(|line| !line.trim_start().starts_with("//")), "\n");
    path.find_iter(&code).map(|found| found.as_str().into()).collect()
}

#[test]
fn no_import_points_up_the_layers() {
    for (layer, (name, _)) in LAYERS.iter().enumerate() {
        let files = Vec::from_iter(glob::glob(&format!("src/{name}/**/*.rs")).unwrap().flatten());
        assert!(!files.is_empty(), "{name}");
        for file in files {
            assert_eq!(faults(layer, &fs::read_to_string(&file).unwrap()), [""; 0], "{}", file.display());
        }
    }
    let passed_on = include_str!("../lib.rs").lines().filter(|line| line.contains("use "));
    assert!(passed_on.eq(["pub use model::{Error, Result};"]));
}

#[test]
fn each_way_to_write_an_import_up_the_layers_is_seen() {
    for source in [
        "use crate::store::Store;",
        "use crate::{Result, store};",
        "use crate::{\n    Result,\n    store as disk,\n};",
        "use super::super::services;",
        "let all = crate::games::CATALOGUE;",
        "use make24::Card;",
    ] {
        assert!(!faults(4, source).is_empty(), "{source}");
    }
    assert!(faults(4, "use crate::{Result, model::Clock};\nlet games = 3;").is_empty());
}
