//! `make bench-room`: pupils play a set over loopback. `docs/room.md` has the method.
//!
//! Each class runs in a process of its own, and its pupils in another, so that the room's time and memory are its own.

#[path = "../tests/support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader};
use std::process::{Command, ExitCode, Stdio};
use std::sync::Barrier;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};
use support::{Page, Teacher};

const HANDS: usize = 10;
const HAND: &str = "1 2 3 4";
/// Two wrong answers come before the right one.
const ANSWERS: [&str; 3] = ["1+2+3+4", "1*2+3*4", "1*2*3*4"];
/// A quick child's pace: between one and three seconds from one answer to the next.
const PAUSE_MS: (u64, u64) = (1_000, 2_000);
const RUNS_ALONE: usize = 10;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["class", pupils, pace] => println!("{}", class(pupils.parse().unwrap(), pace)),
        ["pupils", count, pace, address, number] => {
            println!("{}", pupils(count.parse().unwrap(), pace, address, number))
        }
        _ => return compare(),
    }
    ExitCode::SUCCESS
}

fn child(arguments: &[&str]) -> std::process::Child {
    Command::new(env::current_exe().unwrap()).args(arguments).stdout(Stdio::piped()).spawn().unwrap()
}

fn output(mut child: std::process::Child) -> Value {
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.wait().unwrap();
    serde_json::from_str(&line.expect("a part of the benchmark failed").unwrap()).unwrap()
}

fn compare() -> ExitCode {
    let start = |pupils: &str, pace| child(&["class", pupils, pace]);
    // One pupil gives too few answers for a p99, so several rooms of one run side by side.
    let alone =
        Vec::from_iter(Vec::from_iter((0..RUNS_ALONE).map(|_| start("1", "paced"))).into_iter().map(output));
    let [sixty, many, at_once] = [("60", "paced"), ("600", "paced"), ("60", "at-once")]
        .map(|(pupils, pace)| output(start(pupils, pace)));
    let waits = |runs: &[&Value]| {
        let mut all = Vec::from_iter(
            runs.iter().flat_map(|run| run["waits"].as_array().unwrap()).filter_map(Value::as_f64),
        );
        all.sort_by(f64::total_cmp);
        (all.len(), [0.5, 0.99, 1.0].map(|share| all[((all.len() - 1) as f64 * share) as usize]))
    };
    let (_, [_, baseline, _]) = waits(&Vec::from_iter(&alone));
    println!("pupils  answers  p50 ms  p99 ms  p99 ratio  CPU s  added MiB");
    for (pupils, runs) in [(1, Vec::from_iter(&alone)), (60, vec![&sixty]), (600, vec![&many])] {
        let ((count, [p50, p99, _]), figure) =
            (waits(&runs), |name: &str| runs[0][name].as_f64().unwrap_or(f64::NAN));
        let (ratio, cpu, memory) = (p99 / baseline, figure("cpu"), figure("memory"));
        println!("{pupils:6} {count:8} {p50:7.2} {p99:7.2} {ratio:10.2} {cpu:6.2} {memory:10.1}");
    }
    println!(
        "60 answers in one instant, {} times: the last judged after at most {:.0} ms",
        HANDS * ANSWERS.len(),
        waits(&[&at_once]).1[2]
    );
    let faults: u64 =
        alone.iter().chain([&sixty, &many, &at_once]).filter_map(|run| run["faults"].as_u64()).sum();
    println!("Hands with an answer lost or doubled: {faults}");
    if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// CPU seconds and peak resident MiB so far. Only Linux tells.
fn usage() -> Option<(f64, f64)> {
    let (stat, status) =
        (fs::read_to_string("/proc/self/stat").ok()?, fs::read_to_string("/proc/self/status").ok()?);
    let ticks: f64 =
        stat.rsplit(") ").next()?.split(' ').skip(11).take(2).filter_map(|it| it.parse::<f64>().ok()).sum();
    let peak: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some((ticks / 100.0, peak / 1024.0))
}

/// The teacher's side, with the projector's look twice a second.
fn class(count: usize, pace: &str) -> Value {
    let typed = [HAND; HANDS].join("\n");
    let teacher = Teacher::open_room(count, json!({ "typed": typed, "seconds": null }), false);
    let before = usage();
    let playing = child(&["pupils", &count.to_string(), pace, &teacher.address, &teacher.number]);
    let playing = thread::spawn(|| output(playing));
    while !playing.is_finished() {
        teacher.look();
        thread::sleep(Duration::from_millis(500));
    }
    let (cpu, memory) =
        usage().zip(before).map(|(after, before)| (after.0 - before.0, after.1 - before.1)).unzip();
    let is_faulty = |&(pupil, item): &(usize, usize)| {
        let work = teacher.ask(json!({ "pupil_work": { "run": teacher.run, "pupil": pupil, "item": item } }));
        let typed = work
            .as_array()
            .into_iter()
            .flatten()
            .map(|it| it["typed"].as_str().unwrap_or_default().replace(' ', ""));
        !typed.eq(ANSWERS)
    };
    let faults =
        (1..=count).flat_map(|pupil| (0..HANDS).map(move |item| (pupil, item))).filter(is_faulty).count();
    json!({ "waits": playing.join().unwrap(), "cpu": cpu, "memory": memory, "faults": faults })
}

/// How many milliseconds each answer waited for its verdict.
fn pupils(count: usize, pace: &str, address: &str, number: &str) -> Value {
    rlimit::increase_nofile_limit(4_000).unwrap();
    let together = &Barrier::new(count);
    let play = |pupil: usize| {
        let pause = || thread::sleep(Duration::from_millis(PAUSE_MS.0 + rand::random_range(0..PAUSE_MS.1)));
        pause();
        let (mut page, mut waits) = (Page::join(address, number, pupil), Vec::new());
        for item in 0..HANDS {
            page.ask(json!({ "seat_begin": { "item": item } }));
            for text in ANSWERS {
                if pace == "paced" {
                    pause();
                } else {
                    thread::sleep(Duration::from_millis(100));
                    together.wait();
                }
                let sent = Instant::now();
                let verdict = page.answer(item, text);
                assert!(verdict["reply"].is_object(), "{verdict}");
                waits.push(sent.elapsed().as_secs_f64() * 1e3);
            }
        }
        waits
    };
    thread::scope(|scope| {
        let all = Vec::from_iter((1..=count).map(|pupil| scope.spawn(move || play(pupil))));
        all.into_iter().flat_map(|pupil| pupil.join().unwrap()).collect()
    })
}
