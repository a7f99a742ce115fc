use inarow::{
    Board, Idea, MomentKind, Shape, Side, Strength, Threat, ThreatKind, forced_win, review, threats,
};

use crate::{GO_ON, cells, five, play_on, rng};

fn moments(board: &Board) -> Vec<(usize, MomentKind, bool)> {
    let moments = review(board, |_| (), &GO_ON).unwrap().moments;
    moments.iter().map(|moment| (moment.index, moment.kind, moment.is_proven)).collect()
}

#[test]
fn threats_are_fours_and_open_threes() {
    let only = |kind, stones, gaps| {
        vec![Threat { side: Side::First, kind, stones: cells(stones), cells: cells(gaps) }]
    };
    assert_eq!(threats(&five("h8 a1 i8 a15 j8")), only(ThreatKind::TwoToWin, "h8 i8 j8", "g8 k8"));
    assert_eq!(threats(&five("h8 a1 i8 a15 k8")), only(ThreatKind::TwoToWin, "h8 i8 k8", "j8"));
    assert_eq!(threats(&five("h8 a1 i8 a15 j8 o1 k8")), only(ThreatKind::OneToWin, "h8 i8 j8 k8", "g8 l8"));
    assert_eq!(threats(&five("h8 g8 i8 a15 j8")), []);
}

#[test]
fn a_review_finds_the_missed_block_and_the_missed_win() {
    let board = five("h8 h9 i8 i9 j8 a1 a15 k8");
    let mut steps = Vec::new();
    let review = review(&board, |done| steps.push(done), &GO_ON).unwrap();
    assert_eq!(steps, (0..=8).collect::<Vec<_>>());
    assert_eq!((review.chances.len(), review.chances[6]), (9, 1.0));
    let at = |index| review.moments.iter().find(|moment| moment.index == index).unwrap();
    assert_eq!((at(5).kind, at(5).is_proven), (MomentKind::MissedBlock, true));
    assert!(cells("g8 k8").contains(&at(5).better.best));
    assert_eq!((at(5).idea, &at(5).cells), (Idea::OpenThree, &cells("h8 i8 j8")));
    assert_eq!((at(6).kind, at(6).is_proven, at(6).idea), (MomentKind::MissedWin, true, Idea::OpenFour));
}

#[test]
fn a_missed_win_says_whether_the_game_is_now_lost() {
    for (fifth, is_now_lost) in [("2,2", true), ("2,1", false)] {
        let board = play_on(Shape::TIC_TAC_TOE, &format!("0,0 0,1 1,0 1,1 {fifth}"));
        let last = review(&board, |_| (), &GO_ON).unwrap().moments.pop().unwrap();
        assert_eq!((last.index, last.kind, last.loss.is_some()), (4, MomentKind::MissedWin, is_now_lost));
    }
}

#[test]
fn on_a_solved_board_the_losing_move_is_exact() {
    let lost = play_on(Shape::TIC_TAC_TOE, "1,1 1,0 0,0 2,2 0,2 0,1 2,0");
    assert_eq!(moments(&lost), [(1, MomentKind::LosingMove, true)]);
    assert_eq!(review(&lost, |_| (), &GO_ON).unwrap().chances, [0.5, 0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]);
    assert_eq!(moments(&play_on(Shape::TIC_TAC_TOE, "0,0 1,1 2,2 1,0 1,2 0,2 2,0 2,1 0,1")), []);
    assert_eq!(moments(&five("")), []);
}

#[test]
fn a_better_move_is_never_one_that_loses_by_force_too() {
    let game = "h8 g9 i9 i7 j10 g7 f7 g8 g6 h6 k9 i5 h5";
    let moments = review(&five(game), |_| (), &GO_ON).unwrap().moments;
    assert_eq!(moments.last().unwrap().index, 10, "the game was lost before h5");
    for moment in moments {
        let before = five(&Vec::from_iter(game.split(' ').take(moment.index)).join(" "));
        let better = before.after(before.shape().point(moment.better.best).unwrap()).unwrap();
        assert_eq!(forced_win(&better, 12, &GO_ON), None, "{}", moment.index);
    }
}

#[test]
fn a_block_that_would_only_put_off_the_loss_is_called_that() {
    let moments = review(&five("h8 a1 i8 a15 j8 o1 k8 l8 g8"), |_| (), &GO_ON).unwrap().moments;
    assert_eq!(
        Vec::from_iter(moments.iter().map(|moment| (moment.index, moment.kind))),
        [(5, MomentKind::QuickerLoss)]
    );
    assert!(cells("g8 k8").contains(&moments[0].better.best));
}

#[test]
fn white_learns_from_a_lost_game_though_it_never_had_much_of_a_chance() {
    let rng = &mut rng(1);
    let mut is_explained = || {
        let mut board = Board::new(Shape::FIVE_IN_A_ROW);
        while let Some(point) =
            Strength::new([5, 3][board.moves().len() % 2]).unwrap().choose(&board, rng, &GO_ON)
        {
            board = board.after(point).unwrap();
        }
        moments(&board).iter().any(|(index, ..)| index % 2 == 1)
    };
    assert!((0..6).filter(|_| is_explained()).count() >= 4);
}
