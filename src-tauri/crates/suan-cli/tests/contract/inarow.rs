use assert_cmd::Command;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::{Run, assert_refused, feed, run};

fn best(moves: &str) -> Run {
    run(format!("row best --size 3x3 --win 3 {moves}").trim())
}

#[test]
fn best_gives_the_move_and_the_value_for_the_side_to_move() {
    assert_eq!(best("").lines[0]["value"], "draw");
    assert_eq!(best("0,0 0,1 1,0 1,1").lines, [json!({ "best": "2,0", "value": "win" })]);
    assert_eq!(best("0,0 0,1 1,0 1,1 2,0").lines, [json!({ "best": null, "value": "loss" })]);
}

#[test]
fn an_illegal_game_names_its_first_bad_move() {
    assert_refused(best("0,0 0,0"), "move 2 (0,0) cannot be played: that cell is taken");
    assert_refused(best("3,0"), "off the board");
    assert_refused(best("oops"), "move 1 (oops)");
    assert_refused(run("row best --size 3x3 --win 4"), "fit on the board");
}

#[test]
fn a_large_board_has_a_value_only_with_a_proof() {
    let value = |moves: &str| {
        run(&format!("row best --size 15x15 --win 5 --millis 20 {moves}")).lines[0]["value"].clone()
    };
    assert_eq!(value("7,7 8,8"), "unknown");
    assert_eq!(value("7,7 0,0 8,7 0,14 9,7 14,0"), "win");
    assert_eq!(run("row best --size 6x5 --win 4").lines[0]["value"], "win");
}

/// Black has two open twos that cross on h8, and White a closed three whose four on i7 leads there.
const TRAP: &str = "f8 g8 h9 h10 m3 / j6 k5 l4";

#[test]
fn best_takes_a_position_and_follows_renju() {
    let best = |rule: &[&str], position: &str| {
        feed(&[&["row", "best", "--millis", "300", position], rule].concat(), b"").lines.remove(0)
    };
    let (freestyle, renju) = (["--size", "15x15", "--win", "5"], ["--renju"]);
    assert_eq!(best(&renju, &format!("{TRAP} / white")), json!({ "best": "8,8", "value": "win" }));
    let caught = format!("{TRAP} i7 / black");
    assert_eq!(best(&freestyle, &caught)["best"], "7,7");
    let lost = best(&[&freestyle[..], &renju].concat(), &caught);
    assert!(lost["best"] != "7,7" && lost["value"] == "loss", "{lost}");

    let (six, overline) = ("h5 h6 h7 h9 h10", json!({ "best": "7,7", "value": "win" }));
    assert_eq!(best(&renju, &format!("/ {six} / white")), overline);
    assert_ne!(best(&renju, &format!("{six} / / black"))["best"], overline["best"]);
    assert_refused(run("row best --renju --size 9x9 --win 4"), "Renju is played to five");
    assert_refused(run("row best --renju --exact"), "--exact");
}

#[test]
fn forbidden_names_each_point_with_its_kind() {
    let positions = [
        "f8 g8 h9 h10 / / black",
        "e8 f8 g8 h9 h10 h11 / d8 h12 / white",
        "h5 h6 h7 h9 h10 / / black",
        "f8 a1 g8 o1 h9 a15 h10",
        "f8 g8 h9 h10 / d8 j8 / black",
        "h8 / h8 / black",
    ];
    let Run { code, lines, stderr } = feed(&["row", "forbidden", "-"], positions.join("\n").as_bytes());
    let kinds = Vec::from_iter(lines[..4].iter().map(|line| &line["points"]["h8"]));
    assert_eq!(kinds, ["double_three", "double_four", "overline", "double_three"]);
    assert_eq!(lines[4], json!({ "points": {} }));
    assert!(code == 2 && stderr.contains("line 6") && stderr.contains("taken"), "{stderr}");
    assert_eq!(feed(&["row", "forbidden", positions[0]], b"").lines, lines[..1]);
}

#[test]
fn prove_counts_the_proofs_of_each_kind_and_names_the_lines_that_it_missed() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let prove = |rows: &str| {
        std::fs::write(&file, rows).unwrap();
        feed(&["row", "prove", file.path().to_str().unwrap(), "--millis", "20"], b"")
    };
    let trap = TRAP.replace(" / ", "\t");
    let rows = format!("# Two rules\ntrap\trenju\twhite\t{trap}\ntrap\tfreestyle\twhite\t{trap}\n");
    let count = prove(&rows).lines.remove(0);
    assert_eq!([&count["proven"], &count["missed_lines"]], [&json!(1), &json!([3])]);
    assert_refused(prove("trap\tcaro\twhite\th8\th9"), "line 1: the rule");
}

fn brain(commands: &str) -> Vec<String> {
    let mut brain = Command::new(env!("CARGO_BIN_EXE_suan-cli"));
    let output = brain.args(["row", "brain", "--nodes", "2000"]).write_stdin(commands).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn the_brain_plays_takes_back_and_starts_afresh() {
    let commands = "START 15\r\nINFO timeout_turn 50\nBEGIN\nTAKEBACK 7,7\nbegin\nRESTART\nBEGIN\nSTART 9\nBEGIN\nEND\nBEGIN";
    assert_eq!(brain(commands), ["OK", "7,7", "OK", "7,7", "OK", "7,7", "OK", "4,4"]);
    assert!(brain("ABOUT")[0].starts_with("name=\"Suan\""));
}

#[test]
fn the_brain_takes_any_board_and_follows_the_rule() {
    let board = "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\nDONE\n";
    assert_eq!(brain(&format!("START 15\n{board}INFO rule 1\n{board}")), ["OK", "3,0", "4,9"]);
}

#[test]
fn the_brain_plays_renju_as_black_unless_it_has_fewer_stones() {
    let answer = |rule: u8, corners: &[&str]| {
        let six = String::from_iter([5, 6, 7, 9, 10].map(|x| format!("{x},7,1\n")));
        let others = String::from_iter(corners.iter().map(|corner| format!("{corner},2\n")));
        brain(&format!("START 20\nINFO rule {rule}\nBOARD\n{six}{others}DONE")).remove(1)
    };
    let far = ["0,0", "19,0", "0,19", "19,19", "10,19", "19,10"];
    assert_eq!([answer(0, &far[..5]), answer(4, &far)], ["8,7", "8,7"]);
    let as_black = answer(4, &far[..5]);
    assert!(as_black != "8,7" && as_black.parse::<inarow::Point>().is_ok(), "{as_black}");
}

#[test]
fn the_brain_refuses_bad_commands_and_goes_on() {
    let commands =
        "BEGIN\nSTART 99\nSTART 15\nTURN 15,0\nTURN x\nBOARD\n1,1,7\n2,2,1\nDONE\nDANCE\nBEGIN\nTURN 7,7";
    let answers = brain(commands);
    let words: Vec<&str> = answers.iter().filter_map(|answer| answer.split(' ').next()).collect();
    assert_eq!(words, ["ERROR", "ERROR", "OK", "ERROR", "ERROR", "ERROR", "UNKNOWN", "7,7", "ERROR"]);
}

/// A match against `row brain`, with the options of the match and then those of the other brain.
fn duel<'a>(options: impl IntoIterator<Item = &'a str>, others: &[&str]) -> Vec<serde_json::Value> {
    let (program, mut command) =
        (env!("CARGO_BIN_EXE_suan-cli"), Command::new(env!("CARGO_BIN_EXE_suan-cli")));
    command.args(["--json", "row", "match", program, "--pause", "0"]).args(options);
    let output = command.args(["--", "row", "brain"]).args(others).output().unwrap();
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_match_plays_each_opening_from_both_sides() {
    let lines = duel(["--games", "2", "--millis", "2"], &[]);
    assert_eq!([&lines[0]["side"], &lines[1]["side"]], ["first", "second"]);
    assert_eq!(lines[0]["moves"].as_str().unwrap()[..5], lines[1]["moves"].as_str().unwrap()[..5]);
    assert_eq!(["wins", "draws", "losses"].map(|key| lines[2][key].as_u64().unwrap()).iter().sum::<u64>(), 2);
    assert_refused(run("row match no-such-engine"), "cannot run no-such-engine");
}

#[test]
fn the_brain_answers_any_jumble_of_commands_and_then_still_plays() {
    let words = [
        "START",
        "RECTSTART",
        "RESTART",
        "BEGIN",
        "TURN",
        "BOARD",
        "DONE",
        "TAKEBACK",
        "INFO rule",
        "INFO time_left",
        "INFO max_memory",
        "ABOUT",
        "",
        "算",
    ];
    let numbers = [
        "",
        "0",
        "1",
        "2",
        "3",
        "5",
        "15",
        "19",
        "20",
        "255",
        "256",
        "-1",
        "1e9",
        "x",
        "99999999999999999999",
    ];
    let times = std::env::var("SUAN_FUZZ").map_or(1, |times| times.parse().unwrap());
    for seed in 0..4 * times {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let line = |_| {
            let (word, count) = (words.choose(&mut chance).unwrap(), chance.random_range(0..4));
            format!(
                "{word} {}\n",
                Vec::from_iter((0..count).map(|_| *numbers.choose(&mut chance).unwrap())).join(",")
            )
        };
        let jumble = String::from_iter((0..1_500).map(line));
        let answers = brain(&format!("INFO timeout_turn 1\n{jumble}DONE\nINFO rule 0\nSTART 15\nBEGIN"));
        assert_eq!(answers[answers.len() - 2..], ["OK", "7,7"], "seed {seed}");
    }
}

#[test]
fn a_copy_named_for_piskvork_plays_on_its_board_of_20_and_refuses_other_rules_at_once() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join(format!("pbrain-suan{}", std::env::consts::EXE_SUFFIX));
    std::fs::hard_link(env!("CARGO_BIN_EXE_suan-cli"), &program).unwrap();
    let four = String::from_iter((15..19).map(|x| format!("{x},19,1\n{x},0,2\n")));
    let script = format!("START 20\nBOARD\n14,19,2\n{four}DONE\nINFO rule 2\nEND\n");
    let said = assert_cmd::Command::new(program).write_stdin(script).output().unwrap().stdout;
    assert_eq!(
        Vec::from_iter(String::from_utf8(said).unwrap().lines()),
        ["OK", "19,19", "ERROR only freestyle, exactly five and Renju are played"]
    );
}

#[test]
fn read_gives_the_main_line_of_a_file_and_best_takes_the_same_spellings() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let read = |bytes: &[u8], size| {
        std::fs::write(&file, bytes).unwrap();
        feed(&["row", "read", file.path().to_str().unwrap(), "--size", size], b"")
    };
    let text = "\u{feff}第二轮\r\n1. h8 i9 2. j10 (2. i7 g9) g7 1-0\r\n";
    let game = json!({ "width": 15, "height": 15, "moves": ["h8", "i9", "j10", "g7"] });
    for bytes in [text.into(), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))] {
        assert_eq!(read(&bytes, "15x15").lines, std::slice::from_ref(&game));
    }
    assert_eq!(read(b"19,0", "20x20").lines[0]["moves"], json!(["t20"]));
    assert_refused(read(b"h8 i9 h8", "15x15"), "move 3 (h8)");
    assert_refused(read(b"", "15x15"), "no moves");
    assert_refused(run("row read no-such-file"), "no-such-file");
    assert_eq!(run("row best --size 3x3 --win 3 1.A3").lines[0]["best"], "1,1");
}

#[test]
fn bank_make_writes_the_same_puzzles_for_the_same_seed() {
    let make = |seed| {
        let file = tempfile::NamedTempFile::new().unwrap();
        let run = feed(
            &["row", "bank", "make", file.path().to_str().unwrap(), "--games", "10", "--seed", seed],
            b"",
        );
        assert!((1..=10).contains(&run.lines[0]["puzzles"].as_u64().unwrap()));
        std::fs::read(&file).unwrap()
    };
    assert!(make("1") == make("1") && make("1") != make("2"));
    assert_refused(run("row bank make no-such-folder/bank.bin"), "no-such-folder");
}

#[test]
fn a_network_is_trained_from_self_play_and_then_plays() {
    let folder = tempfile::tempdir().unwrap();
    let [games, network] = ["games", "network"].map(|name| folder.path().join(name).display().to_string());
    assert_eq!(
        feed(&["row", "self-play", &games, "--games", "100", "--nodes", "100"], b"").lines[0]["games"],
        100
    );
    let trained = feed(&["row", "train", &network, &games, "--millions", "0.03"], b"").lines.remove(0);
    // An even guess among about a hundred moves is a loss of over 4.
    assert!(trained["move_loss"].as_f64().unwrap() < 3.5, "{trained}");
    let mut brain = Command::new(env!("CARGO_BIN_EXE_suan-cli"));
    let commands = "START 15\nBOARD\n7,7,1\n8,8,2\nDONE\n";
    let played =
        brain.args(["row", "brain", "--network", &network, "--nodes", "500"]).write_stdin(commands).unwrap();
    assert!(String::from_utf8(played.stdout).unwrap().lines().nth(1).unwrap().contains(','));
    assert_refused(feed(&["row", "train", &network, &network], b""), "not a file of self-play");
    assert_refused(feed(&["row", "train", &network, &games, "--from", &games], b""), "holds no network");
}

#[test]
fn a_match_starts_from_listed_openings_and_a_test_uses_each_once() {
    let openings = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&openings, "\u{feff}c3 d4 c5\r\n\r\nM13 L12\r\nh8 a1 o15 h9\n").unwrap();
    let options = "--games 400 --exact --nodes 2000 --test 20 --openings".split(' ');
    let lines = duel(options.chain(openings.path().to_str()), &["--nodes", "1"]);
    assert_eq!((lines.len(), &lines[6]["other_is_stronger"]), (7, &json!(null)));
    let starts = lines[..4].iter().map(|game| &game["moves"].as_str().unwrap()[..5]);
    assert_eq!(Vec::from_iter(starts), ["c3 d4", "c3 d4", "m13 l", "m13 l"]);
}
