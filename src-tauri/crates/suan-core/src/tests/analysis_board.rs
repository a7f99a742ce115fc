//! The analysis board: its tree, its engine, and the ways in and out of it.

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::rig::*;

const ROW: &str = "studyrow";
const TILES: &str = "study2048";

/// Of a name such as `h8`, on 15×15.
fn cell(name: &str) -> usize {
    (15 - name[1..].parse::<usize>().unwrap()) * 15 + usize::from(name.as_bytes()[0] - b'a')
}

impl Rig {
    /// Opens the first game of a text, and answers with its view.
    pub fn paste(&self, mode: &str, text: &str) -> Result<Value> {
        self.session.paste_records(mode, text, &None)?;
        self.session.open_analysis(&self.session.keep_record(&0)?).map(as_json)
    }

    pub fn try_edit(&self, edit: Value) -> Result<Value> {
        self.request(json!({ "edit_analysis": { "edit": edit } }))
    }

    pub fn edit(&self, kind: &str) -> Value {
        self.try_edit(json!({ "type": kind })).unwrap()
    }

    fn try_play(&self, action: Value) -> Result<Value> {
        self.try_edit(json!({ "type": "play", "action": action }))
    }

    fn play_cells(&self, names: &str) -> Value {
        let place = |name| self.try_play(json!({ "type": "place", "cell": cell(name) })).unwrap();
        names.split(' ').map(place).collect_vec().remove(names.split(' ').count() - 1)
    }

    fn analysis_view(&self) -> Value {
        as_json(self.session.view_analysis().unwrap())
    }

    /// The last lines for the position in view, which the engine must be able to finish with.
    fn lines(&self) -> Result<Value> {
        self.session.think(&self.analysis_view()["serial"].as_u64().unwrap())?;
        Ok(self.events().pop().unwrap_or_default()["lines"].take())
    }
}

/// The move list, with a `>` for each variation that a move is inside.
fn listed(view: &Value) -> String {
    let written = |listed: &Value| {
        let cell = listed["label"]["cell"].as_u64().unwrap() as u8;
        let depth = ">".repeat(listed["depth"].as_u64().unwrap() as usize);
        format!("{depth}{}{}", char::from(b'a' + cell % 15), 15 - cell / 15)
    };
    view["moves"].as_array().unwrap().iter().map(written).join(" ")
}

#[test]
fn new_moves_make_variations_that_can_be_promoted_deleted_and_brought_back() {
    let mut rig = Rig::new();
    rig.session.new_analysis(ROW, &None).unwrap();
    assert_eq!(rig.edit("last")["id"], Value::Null, "looking saves nothing");
    rig.play_cells("h8 h9 i8");
    rig.edit("first");
    assert_eq!(listed(&rig.play_cells("h8 i9 j10")), "h8 h9 >i9 >j10 i8");
    rig.try_edit(json!({ "type": "comment", "place": 4, "text": "<b>更稳</b>" })).unwrap();
    assert_eq!(listed(&rig.edit("promote")), "h8 i9 >h9 >i8 j10");
    rig.edit("previous");
    assert_eq!(listed(&rig.edit("delete")), "h8 h9 i8");
    let view = rig.edit("undo_delete");
    assert_eq!(listed(&view), "h8 i9 >h9 >i8 j10");
    assert_eq!(rig.try_play(json!({ "type": "place", "cell": cell("h8") })), Err(Error::IllegalAction));

    rig.crash();
    let again = as_json(rig.session.open_analysis(&view["id"].as_i64().unwrap()).unwrap());
    assert_eq!((listed(&again), &again["comment"]), (listed(&view), &json!("<b>更稳</b>")));
}

#[test]
fn a_change_that_cannot_be_saved_does_not_stand() {
    let rig = Rig::new();
    rig.paste(ROW, "h8 h9").unwrap();
    rig.sql("CREATE TRIGGER refuse BEFORE INSERT ON analyses BEGIN SELECT RAISE(ABORT, 'no'); END");
    for edit in [json!({ "type": "play", "action": { "type": "pass" } }), json!({ "type": "delete" })] {
        assert_eq!(rig.try_edit(edit), Err(Error::StorageFailed));
    }
    rig.sql("DROP TRIGGER refuse");
    assert_eq!(listed(&rig.play_cells("a1")), "h8 h9 a1");
}

#[test]
fn whatever_is_done_to_a_tree_what_is_stored_and_saved_is_what_is_shown() {
    let strides = ["first", "previous", "previous", "next", "last", "promote", "delete", "undo_delete"];
    for seed in 0..15 {
        let (rig, mut chance) = (Rig::new(), StdRng::seed_from_u64(seed));
        let id = rig.paste(ROW, "h8").unwrap()["id"].as_i64().unwrap();
        for turn in 0..80 {
            let edit = match chance.random_range(0..8) {
                0..4 => {
                    json!({ "type": "play", "action": { "type": "place", "cell": chance.random_range(100..125) } })
                }
                4 => {
                    json!({ "type": "comment", "place": rig.analysis_view()["place"], "text": format!("[{turn}]\\ 好\n(;B[aa])") })
                }
                _ => json!({ "type": strides.choose(&mut chance) }),
            };
            assert!(matches!(rig.try_edit(edit), Ok(_) | Err(Error::IllegalAction)), "seed {seed}");
        }
        let shown = rig.analysis_view()["moves"].take();
        let sgf = rig.player().read_analysis(id).unwrap().document.write("", "sgf").unwrap();
        assert_eq!(as_json(rig.session.open_analysis(&id).unwrap())["moves"], shown, "seed {seed}");
        assert_eq!(rig.paste(ROW, &sgf).unwrap()["moves"], shown, "seed {seed}");
    }
}

#[test]
fn a_move_in_a_review_starts_a_variation_and_leaves_the_game_as_it_was() {
    let mut rig = Rig::playing("fiverow", json!({ "strength": null }));
    for name in ["h8", "h9", "i8"] {
        super::inarow::place(&mut rig, cell(name) as u64 + 1).unwrap();
    }
    rig.press("resign");
    let id = rig.view()["id"].as_i64().unwrap();
    let before = rig.review(id).unwrap()["replay"].take();
    assert_eq!(rig.edit("previous")["reviewed"], 2);
    let view = rig.play_cells("a1 a2");
    assert_eq!((listed(&view), &view["reviewed"]), ("h8 h9 i8 >a1 >a2".into(), &Value::Null));
    assert_eq!(rig.edit("back_to_review")["reviewed"], 2);
    assert_eq!(
        (rig.review(id).unwrap()["replay"].take(), rig.count("SELECT count(*) FROM analyses")),
        (before, 1)
    );
    assert_eq!(listed(&rig.analysis_view()), "h8 h9 i8");
}

#[test]
fn on_a_solved_board_every_line_is_proven_and_a_win_has_its_idea() {
    let rig = Rig::new();
    let size = json!({ "width": 3, "height": 3, "line": 3, "exact": false });
    rig.session.paste_records(ROW, "b2 b3", &Some(AnalysisStart::seal(json!({ "size": size })))).unwrap();
    rig.session.open_analysis(&rig.session.keep_record(&0).unwrap()).unwrap();
    let lines = rig.lines().unwrap()["lines"].take();
    assert_eq!(lines.as_array().unwrap().len(), 7);
    let mut values = lines.as_array().unwrap().iter().map(|line| line["proof"]["value"].as_str().unwrap());
    assert_eq!(values.join(" "), "win win win win win win draw");
    assert_eq!(lines[0]["proof"]["win"][1], 3);
}

#[test]
fn the_engine_is_help_only_in_the_position_of_a_live_game() {
    let mut rig = Rig::playing("row", json!({ "opponent": "easy" }));
    super::inarow::place(&mut rig, 5).unwrap();
    super::inarow::reply(&mut rig);
    let record = rig.game()["record"].take();
    let like = Some(AnalysisStart::seal(json!({ "size": record["size"] })));
    rig.session.paste_records(ROW, record["moves"].as_str().unwrap(), &like).unwrap();
    rig.session.open_analysis(&rig.session.keep_record(&0).unwrap()).unwrap();
    assert_eq!(rig.lines(), Err(Error::WouldHelp { mode: "row" }));
    rig.edit("first");
    assert!(rig.lines().is_ok());
    let stale = rig.analysis_view()["serial"].as_u64().unwrap();
    rig.edit("last");
    assert_eq!(rig.session.think(&stale), Err(Error::Stale));
    rig.session.accept_help("row").unwrap();
    assert!(rig.lines().unwrap()["lines"][0]["proof"].is_object());
}

#[test]
fn a_new_tile_is_dealt_once_for_a_direction_or_placed_by_hand() {
    let rig = Rig::new();
    rig.paste(TILES, "2 2 0/0 0 0/0 0 0").unwrap();
    let slide = |direction, is_by_hand| {
        rig.try_play(json!({ "type": "slide", "direction": direction, "is_by_hand": is_by_hand }))
    };
    let place = |cell| rig.try_play(json!({ "type": "place", "cell": cell, "is_four": true }));
    assert_eq!(slide("up", false), Err(Error::IllegalAction));
    let lines = rig.lines().unwrap();
    let directions = lines.as_array().unwrap().iter().map(|line| line["direction"].as_str().unwrap());
    assert_eq!(directions.sorted().collect_vec(), ["down", "left", "right"]);

    let dealt = slide("left", false).unwrap()["board"].take();
    rig.edit("previous");
    assert_eq!(slide("left", false).unwrap()["board"], dealt);
    rig.edit("previous");
    assert_eq!(slide("right", true).unwrap()["board"]["wants_tile"], true);
    assert_eq!(place(2), Err(Error::IllegalAction), "the 4 stands there");
    let placed = place(8).unwrap();
    assert_eq!(
        (&placed["board"]["tiles"], &placed["places"]),
        (&json!([0, 0, 4, 0, 0, 0, 0, 0, 4]), &json!(3))
    );
    assert_eq!(placed["board"]["score"], 4);
}

#[test]
fn only_the_named_sides_mistakes_go_to_the_trainer() {
    let rig = Rig::new();
    // Black misses a five at I8.
    rig.paste(ROW, "e8 d8 f8 a3 g8 a5 h8 a7 o15 i8").unwrap();
    let drills = |is_second| {
        let count = rig.session.practise_analysis(&is_second).unwrap();
        let due = rig.player().mistakes_due().unwrap();
        assert_eq!(due.len(), count);
        due.iter().map(|drill| as_json(&drill.settings)["played"].as_u64().unwrap() as usize).collect_vec()
    };
    assert!(drills(false).contains(&cell("o15")));
    assert!(drills(true).iter().all(|played| ["d8", "a3", "a5", "a7", "i8"].map(cell).contains(played)));
}

#[test]
fn a_position_that_was_set_up_can_be_played_on_and_put_under_another_rule() {
    let mut rig = Rig::new();
    let points = |points: &[(u8, u8)]| points.iter().map(|(x, y)| json!({ "x": x, "y": y })).collect_vec();
    let start = json!({ "first": points(&[(6, 7), (8, 7), (7, 6), (7, 8)]), "to_move": "second" });
    let id = rig.session.set_up_analysis(ROW, &AnalysisStart::seal(&start)).unwrap();
    rig.session.open_analysis(&id).unwrap();
    let mut view = rig.play_cells("a1");
    assert_eq!(view["board"]["forbidden"], json!([]));
    view["start"]["size"]["renju"] = true.into();
    let view = rig.try_edit(json!({ "type": "restart", "start": view["start"] })).unwrap();
    assert_eq!((listed(&view), &view["board"]["forbidden"][0]["cell"]), ("a1".into(), &json!(cell("h8"))));
    let game = rig.start(ROW, json!({ "from": view["board"]["record"] }))["game"].take();
    assert_eq!((&game["forbidden"], &game["to_move"]), (&view["board"]["forbidden"], &json!("first")));
}

#[test]
fn a_variation_of_any_depth_becomes_the_main_line_and_undo_doubles_no_move() {
    let rig = Rig::new();
    rig.paste(ROW, "(;GM[4]SZ[15];B[hh](;W[hg])(;W[ig](;B[aa])(;B[bb])))").unwrap();
    rig.try_edit(json!({ "type": "go", "place": 5 })).unwrap();
    assert_eq!(listed(&rig.edit("promote")), "h8 i9 >h9 b14 >a15");
    rig.edit("previous");
    rig.edit("delete");
    rig.play_cells("i9");
    assert_eq!(listed(&rig.edit("undo_delete")), "h8 i9 >h9 b14 >a15");
}

#[test]
fn the_moves_before_a_pass_are_reviewed_and_practised() {
    let rig = Rig::new();
    rig.paste(ROW, "e8 d8 f8 a3 g8 a5 h8 a7 o15 i8").unwrap();
    rig.try_play(json!({ "type": "pass" })).unwrap();
    let review = as_json(rig.session.review_analysis().unwrap());
    assert_eq!(review["replay"]["board"]["moves"].as_array().unwrap().len(), 10);
    rig.play_cells("o1");
    rig.session.practise_analysis(&false).unwrap();
    assert!(
        rig.player()
            .mistakes_due()
            .unwrap()
            .iter()
            .any(|drill| as_json(&drill.settings)["played"] == cell("o15"))
    );
}

#[test]
fn the_moves_after_a_forbidden_point_stay_when_the_rule_becomes_renju_and_back() {
    let rig = Rig::new();
    let before = rig.paste(ROW, "g8 a1 i8 a3 h9 o1 h7 o15 h8 c4 f8").unwrap();
    let mut start = before["start"].clone();
    start["size"]["renju"] = true.into();
    assert_eq!(listed(&rig.try_edit(json!({ "type": "restart", "start": start })).unwrap()), listed(&before));
    assert_eq!(
        rig.try_edit(json!({ "type": "restart", "start": before["start"] })).unwrap()["board"],
        before["board"]
    );
}
