//! Renju's rule, and what the engine and the coach make of it.

use inarow::{
    Board, Ending, Engine, Forbidden, Idea, Limit, Makes, MomentKind, MoveError, MoveJudge, Opponent, Point,
    Shape, Side, Strength, Theme, Value, explain, hint, quickest_win, review, threats,
};

use crate::{GO_ON, cells, point, rng, shape};

const BLACK: Side = Side::First;
const WHITE: Side = Side::Second;
/// Black has two open twos that cross on h8, and White a closed three whose four leads there.
const TRAP: [&str; 2] = ["f8 g8 h9 h10 m3", "j6 k5 l4"];

fn set_up([black, white]: [&str; 2], to_move: Side) -> Board {
    let points = |names: &str| Vec::from_iter(names.split_whitespace().map(point));
    Board::set_up(Shape::RENJU, &points(black), &points(white), to_move).unwrap()
}

fn at_h8(black: &str, white: &str) -> Option<Forbidden> {
    set_up([black, white], BLACK).forbidden(point("h8")).map(|foul| foul.kind)
}

#[test]
fn each_foul_is_named_with_its_stones() {
    assert_eq!(at_h8("f8 g8 h9 h10", ""), Some(Forbidden::DoubleThree));
    assert_eq!(at_h8("e8 f8 g8 h9 h10 h11", "d8 h12"), Some(Forbidden::DoubleFour));
    assert_eq!(at_h8("h5 h6 h7 h9 h10", ""), Some(Forbidden::Overline));
    for one_line in ["h5 h7 h9 h11", "h4 h5 h7 h10 h11", "h4 h5 h6 h10 h11 h12"] {
        assert_eq!(at_h8(one_line, ""), Some(Forbidden::DoubleFour), "{one_line}");
    }
    let fouls = set_up(TRAP, WHITE).forbidden_points();
    assert_eq!((fouls.len(), fouls[0].cell, &fouls[0].stones), (1, cells("h8")[0], &cells("h10 h9 f8 g8")));
}

#[test]
fn a_four_three_an_open_four_and_a_five_are_allowed() {
    assert_eq!(at_h8("e8 f8 g8 h9 h10", "d8"), None);
    assert_eq!(at_h8("e8 f8 g8", ""), None);
    let five_and_overline = set_up(["d8 e8 f8 g8 h5 h6 h7 h9 h10", ""], BLACK);
    assert_eq!(five_and_overline.after(point("h8")).unwrap().ending().unwrap().winner(), Some(BLACK));
}

#[test]
fn a_three_that_may_not_become_an_open_four_does_not_count() {
    assert_eq!(at_h8("f8 g8 h9 h10", "d8 j8"), None);
    // Its one open four, on i8, would also be a second four, or an overline, or a five.
    assert_eq!(at_h8("f8 g8 h9 h10", "d8"), Some(Forbidden::DoubleThree));
    for beside in ["i4 i5 i6", "i3 i4 i5 i6 i7", "i4 i5 i6 i7"] {
        assert_eq!(at_h8(&format!("f8 g8 h9 h10 {beside}"), "d8"), None, "{beside}");
    }
    // Or a four with two threes, unless one of those is false in turn.
    assert_eq!(at_h8("f8 g8 h9 h10 i6 i5 k10 l11", "d8"), None);
    assert_eq!(at_h8("f8 g8 h9 h10 i6 i5 k10 l11 j10 j11 j12", "d8"), Some(Forbidden::DoubleThree));
}

#[test]
fn a_forbidden_point_is_refused_in_play_and_loses_in_a_record() {
    let board = set_up(TRAP, BLACK);
    assert_eq!(board.after(point("h8")), Err(MoveError::Forbidden(Forbidden::DoubleThree)));
    let fouled = board.after_recorded(point("h8")).unwrap();
    assert_eq!(fouled.ending(), Some(&Ending::Fouled(Forbidden::DoubleThree)));
    assert_eq!((fouled.ending().unwrap().winner(), fouled.start()), (Some(WHITE), board.clone()));
    assert!(board.passed().after(point("h8")).is_ok());
}

#[test]
fn white_wins_with_an_overline() {
    let board = set_up(["", "h5 h6 h7 h9 h10"], WHITE);
    assert_eq!(board.after(point("h8")).unwrap().ending().unwrap().winner(), Some(WHITE));
    assert_eq!(quickest_win(&board, &GO_ON).unwrap().moves(), 1);
}

#[test]
fn black_with_only_forbidden_points_left_has_drawn() {
    let shape = shape(7, 3, 5).renju().unwrap();
    let stones = |rows: [&str; 3], mark| {
        let is_marked = |at: &Point| rows[usize::from(at.y)].as_bytes()[usize::from(at.x)] == mark;
        Vec::from_iter(shape.points().filter(is_marked))
    };
    let rows = ["xxx.xxo", "ooxxoox", "xooxxo."];
    let board = Board::set_up(shape, &stones(rows, b'x'), &stones(rows, b'o'), WHITE).unwrap();
    assert_eq!(board.after(Point { x: 6, y: 2 }).unwrap().ending(), Some(&Ending::Drawn));
    let thought = Engine::default().think(&board, Limit::Nodes(1000), &GO_ON).unwrap();
    assert_ne!(thought.value, Some(Value::Win));
}

#[test]
fn white_wins_by_forcing_a_forbidden_point_and_the_coach_says_so() {
    let board = set_up(TRAP, WHITE);
    let advice = hint(&board, &GO_ON).unwrap();
    assert_eq!((advice.theme, advice.idea), (Theme::ForceForbidden, Idea::ForceForbidden));
    let line = advice.win.unwrap().line;
    assert_eq!((line.len(), line[0].cell, line[0].makes), (3, cells("i7")[0], Makes::ForcedFoul));
    assert_eq!([line[0].foul.as_ref().unwrap().cell, line[2].cell], [cells("h8")[0]; 2]);

    let caught = board.after(point("i7")).unwrap();
    let advice = hint(&caught, &GO_ON).unwrap();
    assert_eq!((advice.theme, advice.idea), (Theme::BlockForbidden, Idea::Forbidden));
    let thought = Engine::default().think(&caught, Limit::Nodes(5000), &GO_ON).unwrap();
    assert_eq!(thought.value, Some(Value::Loss));
    assert_ne!(thought.best, point("h8"));
}

#[test]
fn black_is_warned_of_the_trap() {
    let board = set_up(TRAP, BLACK);
    let block = explain(&board, cells("i7")[0], &GO_ON).unwrap();
    assert_eq!((block.theme, block.idea), (Theme::StopForcedFoul, Idea::Forbidden));
    let mut judge = MoveJudge::new(&board, &GO_ON).unwrap();
    assert_eq!(
        cells("h8 a1").into_iter().map(|cell| judge.accepts(cell, &GO_ON)).collect::<Vec<_>>(),
        [None, Some(false)]
    );
}

#[test]
fn a_three_is_no_threat_where_its_open_four_is_forbidden() {
    let open_fours = |black| {
        let found = threats(&set_up([black, "d8 i3"], WHITE));
        found.iter().filter(|threat| threat.stones == cells("f8 g8 h8")).count()
    };
    assert_eq!([open_fours("f8 g8 h8"), open_fours("f8 g8 h8 i4 i5 i6")], [1, 0]);
}

#[test]
fn a_review_names_the_foul_and_offers_a_legal_move() {
    let game = Board::from_move_list(Shape::RENJU, "f8 a1 g8 o1 h9 a15 h10 o15 h8").unwrap();
    let reviewed = review(&game, |_| (), &GO_ON).unwrap();
    let moment = reviewed.moments.last().unwrap();
    assert_eq!((moment.index, moment.kind, moment.idea), (8, MomentKind::Forbidden, Idea::Forbidden));
    assert_eq!((&moment.cells, reviewed.chances[9]), (&cells("h10 h9 f8 g8"), 0.0));
    assert_ne!(moment.better.best, cells("h8")[0]);
}

#[test]
fn a_review_from_a_set_up_gives_the_chances_to_the_right_side() {
    let play = |board: Board, name| board.after_recorded(point(name)).unwrap();
    let game = ["i7", "h8"].into_iter().fold(set_up(TRAP, WHITE), play);
    let reviewed = review(&game, |_| (), &GO_ON).unwrap();
    assert_eq!((reviewed.chances, reviewed.moments), (vec![0.0; 3], Vec::new()));
}

#[test]
fn the_solver_sees_stones_that_were_set_up() {
    let [a, b, c, d] = [(0, 0), (1, 0), (0, 2), (1, 2)].map(|(x, y)| Point { x, y });
    for (side, y) in [(BLACK, 0), (WHITE, 2)] {
        let board = Board::set_up(Shape::TIC_TAC_TOE, &[a, b], &[c, d], side).unwrap();
        let thought = Engine::default().think(&board, Limit::Endless, &GO_ON).unwrap();
        assert_eq!((thought.best, thought.value), (Point { x: 2, y }, Some(Value::Win)));
    }
}

/// Small boards fill up, which brings fouls, and at times leaves Black no move.
#[test]
fn every_player_and_the_coach_keep_off_forbidden_points_to_the_end() {
    let mut with_fouls = 0;
    for seed in 0..90 {
        let (mut rng, mut board) = (rng(seed), Board::new(shape(8, 7, 5).renju().unwrap()));
        let level = Strength::new(seed as u8 % 6);
        while board.ending().is_none() {
            let chosen = match level {
                Some(level) => level.choose(&board, &mut rng, &GO_ON),
                None => Opponent::Normal.choose(&board, &mut rng),
            };
            if board.to_move() == BLACK && !board.forbidden_points().is_empty() {
                with_fouls += 1;
                if with_fouls % 16 == 0 {
                    board.after(board.shape().point(hint(&board, &GO_ON).unwrap().best).unwrap()).unwrap();
                }
            }
            board = board.after(chosen.unwrap()).unwrap();
        }
    }
    assert!(with_fouls > 50, "{with_fouls}");
}

#[test]
fn a_review_of_a_real_game_shows_only_legal_play() {
    let finish = |seed| {
        let (mut rng, mut boards) = (rng(seed), vec![Board::new(shape(11, 11, 5).renju().unwrap())]);
        while let Some(point) = Strength::new(3).unwrap().choose(boards.last().unwrap(), &mut rng, &GO_ON) {
            boards.push(boards.last().unwrap().after(point).unwrap());
        }
        boards
    };
    let has_fouls = |boards: &Vec<Board>| {
        boards.len() < 40 && boards.iter().filter(|board| !board.forbidden_points().is_empty()).count() > 5
    };
    let mut lines = 0;
    for boards in (0..).map(finish).filter(has_fouls).take(3) {
        let moments = review(boards.last().unwrap(), |_| (), &GO_ON).unwrap().moments;
        for moment in moments {
            let (board, next) = (&boards[moment.index], &boards[moment.index + 1]);
            board.after(board.shape().point(moment.better.best).unwrap()).unwrap();
            let own = moment.better.win.iter().filter(|win| win.side == board.to_move());
            for (start, win) in own.map(|win| (board, win)).chain(moment.loss.iter().map(|win| (next, win))) {
                let play = |board: Board, point| board.after(point).unwrap();
                let end = win.points(board.shape()).into_iter().fold(start.clone(), play);
                assert_eq!(end.ending().unwrap().winner(), Some(win.side));
                lines += 1;
            }
        }
    }
    assert!(lines > 0);
}
