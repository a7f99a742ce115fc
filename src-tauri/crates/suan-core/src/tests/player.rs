//! Plays any mode by pressing things at random, as a small child would.

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{
    quick::{answer, merge},
    rig::*,
    twenty48::slide,
};

const BUTTONS: [&str; 13] = [
    "next",
    "next",
    "next",
    "deal",
    "hint",
    "give_up",
    "reveal",
    "touch",
    "claim_no_solution",
    "keep_going",
    "stop",
    "resign",
    "retry",
];
pub const DIRECTIONS: [&str; 4] = ["left", "down", "right", "up"];

/// Any refusal is fine, but not one that blames the program or the disk.
#[track_caller]
pub fn tolerate<T>(outcome: Result<T>) -> Option<T> {
    let is_a_fault = |error: &Error| {
        error.is_storage_failure() || matches!(error, Error::Unexpected | Error::MatchDamaged)
    };
    outcome.inspect_err(|error| assert!(!is_a_fault(error), "{error:?}")).ok()
}

/// Settings that a mode accepts, and that make for a short game.
fn settings(rig: &mut Rig, mode: &str) -> Value {
    let code = |rig: &mut Rig, rules| json!({ "code": rig.session.player().and_then(|player| player.new_code(rules)).ok() });
    let size = json!({ "width": 3, "height": 3, "line": 3, "exact": false });
    match mode {
        "2048" => json!({ "side": 3 }),
        "code24" => code(rig, "make24-gentle"),
        "code2048" => code(rig, "twenty48-3"),
        "retry24" => json!({ "hands": [super::quick::cards([1, 2, 3, 4])] }),
        "drill24" => json!({ "ranks": [3, 3, 8, 8] }),
        "drill2048" => json!({ "board": "2 4 8/4 8 16/0 0 2", "played": "down" }),
        "drillrow" => json!({ "from": { "size": size, "moves": "a1 b1 a2" }, "played": 2 }),
        "fiverow" => json!({ "renju": true, "swap2": true, "clock": { "seconds": 4, "increment": 0 } }),
        "studyrow" => json!({ "from": { "size": size, "moves": "b2" } }),
        _ => json!({}),
    }
}

pub fn start_any(rig: &mut Rig, chance: &mut StdRng) -> Option<Value> {
    let mode = Vec::from_iter(CATALOGUE.modes()).choose(chance)?.id();
    let settings = settings(rig, mode);
    rig.clock.advance(*[1, 1_000, DAY_MS / 5, DAY_MS].choose(chance)?);
    let started = if chance.random_bool(0.7) {
        rig.try_start(mode, settings)
    } else {
        rig.session.continue_match(mode).map(as_json)
    };
    tolerate(started)
}

/// Something that the game in `view` understands, if not always just now.
fn action(view: &Value, chance: &mut StdRng) -> Option<Value> {
    let (game, mode) = (&view["game"], view["mode"].as_str()?);
    let cells = game["size"]["width"].as_u64().map_or(9, |width| width * width);
    let direction = *DIRECTIONS.choose(chance)?;
    Some(match chance.random_range(0..10) {
        0..3 if mode.starts_with("lesson") => json!({ "type": *["go_on", "go_on", "hint"].choose(chance)? }),
        3..8 if mode.starts_with("lesson") => json!({ "type": "try", "tried": game["pointed"] }),
        _ if mode == "lesson2048" => json!({ "type": "try", "tried": { "direction": direction } }),
        _ if mode == "lessonrow" => json!({ "type": "try", "tried": chance.random_range(0..10) }),
        _ if mode == "drill2048" => json!({ "type": "try", "tried": direction }),
        _ if mode == "drillrow" => json!({ "type": "try", "tried": chance.random_range(0..10) }),
        1.. if mode.ends_with("2048") => slide(direction),
        1.. if game["choices"][0].is_string() => {
            json!({ "type": "choose", "choice": game["choices"].as_array()?.choose(chance)? })
        }
        1.. if mode.ends_with("row") => {
            json!({ "type": "place", "number": chance.random_range(0..=cells).to_string() })
        }
        0..5 => json!({ "type": BUTTONS.choose(chance)? }),
        5 if mode == "race24" => json!({ "type": "slap", "player": chance.random_range(0..3) }),
        5 => {
            merge(chance.random_range(0..5), ["+", "-", "*", "/"].choose(chance)?, chance.random_range(0..5))
        }
        6 => json!({ "type": "hand", "action": { "type": *["hint", "take_back"].choose(chance)? } }),
        _ => answer(&solution(&game["hand"]).unwrap_or("1+2".into())),
    })
}

fn solution(hand: &Value) -> Option<String> {
    let values = hand["places"].as_array()?.iter().map(|pile| pile["value"].as_str()?.parse().ok());
    let rules = make24::Rules {
        whole: hand["whole"] == true,
        target: hand["target"].as_i64()?,
        sums_only: hand["sums_only"] == true,
    };
    Some(make24::Puzzle::new(values.collect::<Option<_>>()?, rules).ok()?.solutions().first()?.to_string())
}

/// One input to the open match, or the computer's reply if that is due.
pub fn press_any(rig: &mut Rig, chance: &mut StdRng) {
    let Some(view) = tolerate(rig.session.view()).map(as_json) else { return };
    if view["computer_to_move"] == true && chance.random_bool(0.9) {
        return drop(tolerate(rig.session.computer_move()));
    }
    let command = match chance.random_range(0..60) {
        _ if view["clock"]["paused"] == true => Command::Resume,
        0 => Command::Undo { accepted: true },
        1 => Command::Pause,
        2 => return drop(rig.wait(2_500)),
        _ => Command::Act { action: ModeAction::seal(action(&view, chance).unwrap_or_default()) },
    };
    tolerate(rig.send(command));
}

pub fn play_some_games(rig: &mut Rig, games: usize, chance: &mut StdRng) {
    for _ in 0..games {
        start_any(rig, chance);
        (0..chance.random_range(0..70)).for_each(|_| press_any(rig, chance));
    }
    rig.session.leave_match().unwrap();
}
