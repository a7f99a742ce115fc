//! Every lesson is played to its end, and a solver confirms what it accepts and what it refuses.

use std::collections::BTreeMap;

use inarow::{Board, Ending, MoveJudge, Value, cell_values, forced_win};
use itertools::Itertools;
use serde_json::json;

use super::rig::*;
use crate::games::inarow::lesson::{Goal, InarowLessons};
use crate::games::lesson::script::{Page, PageKind, read_moves};
use crate::games::lesson::{Ruling, Subject, Task};
use crate::games::make24::lesson::Make24Lessons;
use crate::play::{CHECK, Context, StopKind};

/// One of the player's turns on the coach's line.
pub struct Turn<'a, S: Subject> {
    pub task: Task<'a, S>,
    pub coachs: &'a S::Move,
}

impl<S: Subject> Turn<'_, S> {
    pub fn rule(&self, tried: &S::Move) -> Ruling<S::Move> {
        S::rule(&self.task, tried.clone(), &Context::default()).unwrap()
    }
}

/// Follows each page's line, and gathers what `confirm` has against each turn, so that all faults are listed at once.
pub fn assert_sound<S: Subject>(confirm: impl Fn(&Turn<S>) -> Vec<String>) {
    let mut faults = Vec::new();
    for (lesson, pages) in S::script().lessons() {
        for (number, page) in (1..).zip(pages) {
            let found = faults_of(page, &confirm);
            faults.extend(found.iter().map(|fault| format!("{lesson} page {number}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn faults_of<S: Subject>(page: &Page<S>, confirm: impl Fn(&Turn<S>) -> Vec<String>) -> Vec<String> {
    let (Some(start), line) = (S::start(&page.from), page.line()) else { return vec!["no position".into()] };
    let lights = [&page.light, &page.light_after].into_iter().chain(page.wrong.iter().map(|it| &it.light));
    if line.len() != page.line.len()
        || lights.flat_map(|it| it.split_whitespace()).any(|it| S::cell(&start, it).is_none())
    {
        return vec!["its line or its lights cannot be read".into()];
    }
    let (mut faults, mut played, mut answers) = (Vec::new(), Vec::new(), 0);
    let mut is_done = page.kind == PageKind::Show;
    while !is_done {
        let now = || page.positions(&played).pop().unwrap();
        let Some(coachs) = line.get(played.len()) else { return vec!["its line stops short".into()] };
        let turn = Turn { task: Task { page, played: &played, now: now() }, coachs };
        for wrong in page.wrong.iter().filter(|wrong| wrong.after == played.len()) {
            let is_refused = |name: &String| {
                let tried = S::read(&now(), name)
                    .filter(|it| S::name(&now(), it) == *name && S::after(&now(), it).is_some());
                tried.is_some_and(|tried| matches!(turn.rule(&tried), Ruling::Wrong { .. }))
            };
            faults.extend(
                wrong
                    .tries
                    .iter()
                    .filter(|name| !is_refused(name))
                    .map(|name| format!("{name} is not refused")),
            );
            let shown = read_moves::<S>(now(), &wrong.line);
            let starts_right = shown.first().is_none_or(|first| wrong.tries == [S::name(&now(), first)]);
            faults.extend(
                (shown.len() != wrong.line.len() || !starts_right)
                    .then(|| format!("the line of {}", wrong.why)),
            );
            answers += 1;
        }
        faults.extend(confirm(&turn));
        let Ruling::Right { moves, is_done: is_last } = turn.rule(coachs) else {
            return [faults, vec![format!("move {} of its line is refused", played.len() + 1)]].concat();
        };
        played.extend(moves);
        is_done = is_last;
    }
    faults.extend((answers < page.wrong.len()).then(|| "an answer is never reached".into()));
    faults
}

#[test]
fn a_step_of_24_is_accepted_exactly_if_some_way_on_makes_the_target() {
    assert_sound::<Make24Lessons>(|turn| {
        let table = turn.task.now.table();
        let target = make24::Number::from(i128::from(table.puzzle().rules().target));
        let disagrees = |(merge, next): &(make24::Merge, make24::Table)| {
            let tried = serde_json::from_value(json!({ "type": "merge", "merge": merge })).unwrap();
            matches!(turn.rule(&tried), Ruling::Right { .. })
                != next.endings().iter().any(|(value, _)| *value == target)
        };
        table.successors().filter(disagrees).map(|(merge, _)| format!("{merge:?}")).collect()
    });
}

#[test]
fn the_coach_solves_each_hand_of_24_with_the_technique_of_its_lesson() {
    for technique in make24::Technique::ALL {
        let pages = Make24Lessons::script().pages(as_json(technique).as_str().unwrap()).unwrap();
        for (number, page) in (1..).zip(pages) {
            let used = page
                .positions(&page.line())
                .pop()
                .filter(|end| end.answer().is_some())
                .map(|end| end.techniques());
            assert!(used.is_some_and(|used| used.contains(&technique)), "{technique:?} page {number}");
        }
    }
}

#[test]
fn each_technique_of_24_is_shown_right_before_the_level_that_introduces_it() {
    let stops = &CATALOGUE.games[0].course.stops;
    for (number, technique) in
        (1..).zip(make24::levels()).filter_map(|(number, it)| Some((number, it.introduces?)))
    {
        let before =
            stops.iter().tuple_windows().find_map(|(before, stop)| match (&before.kind, &stop.kind) {
                (StopKind::Lesson { id, .. }, StopKind::Levels { levels, .. })
                    if *levels.start() == number =>
                {
                    Some(*id)
                }
                _ => None,
            });
        assert_eq!(before, as_json(technique).as_str());
    }
}

/// Tic-tac-toe is solved exactly. On larger boards, the engine or a deeper proof must agree with what is accepted.
#[test]
fn the_solvers_confirm_each_move_that_a_lesson_in_a_row_accepts_or_refuses() {
    assert_sound::<InarowLessons>(|turn| {
        let (Task { page, played, now }, board) = (&turn.task, &turn.task.now.board);
        let values = board.shape().is_solvable().then(|| cell_values(board, &GO_ON)).flatten();
        let written = page
            .wrong
            .iter()
            .flat_map(|wrong| &wrong.tries)
            .filter_map(|name| InarowLessons::read(now, name));
        let cells = match page.goal {
            // The engine itself judges these, which is slow.
            Goal::Sound => written.chain([*turn.coachs]).collect_vec(),
            _ => (0..board.cells().len()).collect(),
        };
        let is_won = |board: &Board| matches!(board.ending(), Some(Ending::Won { .. }));
        let is_confirmed = |&cell: &usize| {
            let ruling = turn.rule(&cell);
            let (Ruling::Right { moves, .. } | Ruling::Wrong { moves, .. }) = &ruling;
            let (is_right, value) =
                (matches!(ruling, Ruling::Right { .. }), values.as_ref().and_then(|all| all[cell]));
            let after = |moves: &[usize]| page.positions(&[played, moves].concat()).pop().unwrap().board;
            let (next, end) = (after(&[cell]), after(moves));
            // The other side plays in a far corner.
            let threatens = |within| {
                let idle = [0, board.cells().len() - 1].into_iter().find(|&corner| corner != cell).unwrap();
                forced_win(&after(&[cell, idle]), within, &GO_ON).is_some()
            };
            let engine_accepts = || MoveJudge::new(board, &GO_ON).unwrap().accepts(cell, &GO_ON).unwrap();
            match page.goal {
                Goal::Four => is_right == threatens(1),
                Goal::OpenThree => is_right == threatens(2),
                Goal::Sound => is_right == engine_accepts(),
                Goal::Win(_) if is_right => {
                    value.map_or_else(|| is_won(&next) || engine_accepts(), |it| it == Value::Win)
                }
                Goal::Hold(within) if is_right => value
                    .map_or_else(|| forced_win(&next, within + 2, &GO_ON).is_none(), |it| it != Value::Loss),
                _ if is_won(&end) => end.to_move() == board.to_move(),
                Goal::Hold(_) => false,
                Goal::Win(within) => {
                    let left = within - 1 - played.len() as u8 / 2;
                    left == 0 || forced_win(&end, left, &GO_ON).is_none()
                }
            }
        };
        let free = cells.into_iter().filter(|&cell| board.cells()[cell].is_none());
        let mut faults =
            free.filter(|cell| !is_confirmed(cell)).map(|cell| InarowLessons::name(now, &cell)).collect_vec();
        if let (Goal::Win(within @ 2..), []) = (page.goal, played) {
            faults.extend(forced_win(board, within - 1, &GO_ON).map(|_| "there is a quicker win".into()));
        }
        faults
    });
}

#[test]
fn every_idea_has_its_lesson_and_every_level_its_place() {
    let mut all = Vec::new();
    for (game, least) in CATALOGUE.games.iter().zip([16, 12, 16]) {
        let (mut lessons, mut levels) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for stop in &game.course.stops {
            match &stop.kind {
                StopKind::Lesson { id, .. } => lessons.push(*id),
                StopKind::Levels { mode, levels: range } => {
                    levels.entry(*mode).or_default().extend(range.clone())
                }
            }
        }
        assert!(lessons.len() >= least && !game.ideas.is_empty(), "{}", game.id);
        assert_eq!(game.ideas.iter().map(|idea| &idea.id[..]).find(|id| !lessons.contains(id)), None);
        for (mode, levels) in levels {
            assert_eq!(levels, (1..=Rig::new().player().path(mode).unwrap().len()).collect_vec());
        }
        all.extend(lessons);
    }
    assert!(all.iter().all_unique() && !all.contains(&CHECK));
}
