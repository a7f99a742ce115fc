//! A copy of this test program works on a database, and is killed at a random moment.
//!
//! `SUAN_KILLS` sets how many times in all.

use std::{
    collections::BTreeMap,
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;

use super::{
    player::press_any,
    released::{DATABASE_1, EXPORT_1},
    rig::*,
};
use crate::store::logs;

const JOB: &str = "SUAN_KILLED_JOB";
const FOLDER: &str = "SUAN_KILLED_FOLDER";
const JOBS: [&str; 4] = ["play", "finish", "import", "migration"];

#[test]
fn nothing_that_was_acknowledged_is_lost_to_a_kill() {
    if let (Ok(job), Some(folder)) = (env::var(JOB), env::var_os(FOLDER)) {
        return work(&job, folder.as_ref());
    }
    let kills = env::var("SUAN_KILLS").map_or(16, |kills| kills.parse().unwrap());
    thread::scope(|scope| {
        JOBS.map(|job| scope.spawn(move || kill_again_and_again(job, kills / JOBS.len()))).map(drop)
    });
}

fn kill_again_and_again(job: &str, kills: usize) {
    let mut chance = StdRng::seed_from_u64(1);
    let (mut unharmed, mut whole_time) = run(job, None).unwrap();
    let (whole, mut done, mut not_begun) = (facts(&mut unharmed, job), 0, 0);
    while done < kills {
        let killed = run(job, Some(whole_time.mul_f64(chance.random())));
        // A kill that comes after the work is done does not count. Aiming to miss one in ten covers all of the
        // work, however busy the machine is.
        whole_time = whole_time.mul_f64(if killed.is_some() { 1.03 } else { 0.75 });
        let Some((mut rig, _)) = killed else { continue };
        if rig.count("SELECT count(*) FROM profiles") == 0 {
            assert_eq!(job, "import");
            not_begun += 1;
            import(&rig.session);
        }
        assert_eq!(facts(&mut rig, job), whole, "{job}");
        done += 1;
    }
    println!("{job}: {done} kills, of which {not_begun} left nothing stored");
}

/// Empty for play, which may stop anywhere.
fn facts(rig: &mut Rig, job: &str) -> String {
    if ["import", "migration"].contains(&job) {
        rig.session.log_in("小美", "").unwrap();
        return rig.facts();
    }
    String::new()
}

/// Checks what the child left, and gives that with how long it worked. `None` if it ended before the kill.
fn run(job: &str, kill_after: Option<Duration>) -> Option<(Rig, Duration)> {
    let mut rig = Rig::empty();
    let (folder, mut told, mut worked) = (rig.folder.path().to_owned(), Vec::new(), Duration::ZERO);
    rig.restart_after(|| {
        if job == "migration" {
            fs::write(folder.join("suan.sqlite3"), DATABASE_1).unwrap();
        }
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["nothing_that_was_acknowledged_is_lost_to_a_kill", "--nocapture"])
            .envs([(JOB, job.as_ref()), (FOLDER, folder.as_os_str()), ("TMPDIR", folder.as_os_str())])
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        assert_eq!(lines.next().as_deref(), Some("ready"));
        let started = Instant::now();
        if let Some(wait) = kill_after {
            thread::sleep(wait);
            child.kill().unwrap();
        }
        told.extend(lines.inspect(|_| worked = started.elapsed()));
        child.wait().unwrap();
    });
    let is_done = told.pop_if(|last| last == "done").is_some();
    assert!(is_done || kill_after.is_some(), "{told:?}");
    check(&mut rig, &told);
    (is_done != kill_after.is_some()).then_some((rig, worked))
}

fn check(rig: &mut Rig, acknowledged: &[String]) {
    let integrity: String = rig.db().pragma_query_value(None, "integrity_check", |row| row.get(0)).unwrap();
    assert_eq!((integrity.as_str(), rig.session.core.lobby().unwrap().salvage.is_none()), ("ok", true));
    let lengths = acknowledged.iter().map(|line| serde_json::from_str::<(i64, usize)>(line).expect(line));
    for (id, length) in BTreeMap::from_iter(lengths) {
        assert!(logs::read(&rig.db(), id).unwrap().entries.len() >= length, "match {id} lost a move");
    }
    let ids =
        rig.db().query_row("SELECT json_group_array(id) FROM matches", [], |row| row.get::<_, String>(0));
    for id in serde_json::from_str::<Vec<i64>>(&ids.unwrap()).unwrap() {
        let log = logs::read(&rig.db(), id).unwrap();
        let mode = CATALOGUE.mode(&log.mode).unwrap();
        let earned =
            mode.replay(&log, |_| {}).unwrap().status().table_row(mode.is_daily()).map(|(_, score)| score);
        let stored =
            rig.count(&format!("SELECT coalesce(sum(points + 1), 0) FROM scores WHERE match_id = {id}"));
        assert_eq!(stored, earned.map_or(0, |score| score.points + 1), "match {id}");
    }
    let tallied = rig.count("SELECT coalesce(sum(wins + draws + losses), 0) FROM tallies");
    assert_eq!(tallied, rig.count("SELECT count(*) FROM scores WHERE verdict IN ('win', 'draw', 'loss')"));
}

fn import(session: &Session) {
    session.offer_import(Import::parse(EXPORT_1, &CATALOGUE, &GO_ON).unwrap()).unwrap();
    if env::var_os(JOB).is_some() {
        say("ready");
    }
    session.import_into(&ImportTarget::New { name: "小美".into() }).unwrap();
}

/// In one write, so that a kill cannot cut a line in two.
fn say(line: impl std::fmt::Display) {
    std::io::Write::write_all(&mut std::io::stderr(), format!("{line}\n").as_bytes()).unwrap();
}

/// The child's part. Its writes are as durable as the real app's.
fn work(job: &str, folder: &Path) {
    let (mut rig, mut chance) = (Rig::empty(), StdRng::seed_from_u64(2));
    if job == "migration" {
        say("ready");
    }
    rig.move_to(folder);
    rig.session.core.open().unwrap();
    if job == "import" {
        import(&rig.session);
    } else if job != "migration" {
        rig.session.register("Mei", "").unwrap();
        say("ready");
        // Tic-tac-toe ends every few moves, and each ending is scored, studied and packed.
        let mode = if job == "play" { "2048" } else { "row" };
        for _ in 0..100 {
            if !rig.session.view().is_ok_and(|view| as_json(view)["over"] == false) {
                rig.collect_findings();
                rig.start(mode, json!({}));
            }
            press_any(&mut rig, &mut chance);
            let view = as_json(rig.session.view().unwrap());
            say(json!([view["id"], view["revision"]]));
        }
    }
    say("done");
}
