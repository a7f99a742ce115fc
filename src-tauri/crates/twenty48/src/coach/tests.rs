use super::{
    Benefit, Claim, Sign,
    Sign::*,
    scene::Scene,
    trial::{Turn, ingredients},
};
use crate::{Board, Direction, Direction::*, Idea};

fn sign(
    board: &str,
    [better, worse]: [Direction; 2],
    benefit: Benefit,
    parts: &[usize],
) -> (Option<Sign>, Vec<u8>) {
    let claim = Claim { benefit, within: 5, chances: [0.9, 0.2] };
    let remark = Scene::new(&board.parse().unwrap(), better).against(worse, &claim, parts);
    (remark.sign, remark.cells)
}

#[test]
fn a_big_tile_leaves_its_corner_unless_it_reaches_another() {
    let corner = |board| sign(board, [Left, Right], Benefit::HoldCorner { big_tile: 64 }, &[]);
    assert_eq!(corner("64 4 0/0 2 0/0 0 0"), (Some(LeavesCorner { tile: 64 }), vec![0]));
    assert_eq!(corner("64 0 0/0 2 0/0 0 0").0, None);
    assert_eq!(corner("0 64 4/0 2 0/0 0 0"), (Some(RegainsCorner { tile: 64 }), vec![1]));
}

#[test]
fn a_merge_is_early_only_if_the_better_move_makes_none() {
    let early = |board| sign(board, [Down, Left], Benefit::Survive, &[]).0;
    assert_eq!(early("8 8 0/4 2 0/0 0 0"), Some(MergesEarly { tile: 8 }));
    assert_ne!(early("8 8 0/4 2 0/4 0 0"), Some(MergesEarly { tile: 8 }));
}

#[test]
fn only_tiles_that_go_into_the_claimed_tile_explain_it() {
    let board = "16 0 0 0/0 0 0 0/0 16 0 0/0 0 4 2";
    let explained = |parts| sign(board, [Up, Down], Benefit::MakeTile { tile: 32 }, parts);
    assert_eq!(explained(&[0, 9]), (None, vec![0, 9]), "both moves line them up");
    let board = "0 0 0 0/0 16 0 0/0 0 0 0/16 8 0 0";
    let explained = |parts| sign(board, [Up, Down], Benefit::MakeTile { tile: 32 }, parts);
    assert_eq!(explained(&[5, 12]), (Some(LinesUp { tile: 16 }), vec![12, 5]));
    assert_eq!(explained(&[13]).0, None);
}

#[test]
fn a_tile_is_trapped_only_if_it_was_free_before() {
    let trapped = |board| sign(board, [Right, Left], Benefit::MakeTile { tile: 32 }, &[8]);
    assert_eq!(trapped("2 16 0/0 0 16/0 0 0"), (Some(TrapsTile { tile: 2 }), vec![0]));
    assert_eq!(trapped("2 16 0/16 0 0/0 0 4").0, None);
}

#[test]
fn a_chain_breaks_when_a_link_is_pulled_away() {
    let board = "256 128 64 32/0 0 0 16/0 2 0 0/0 0 0 0";
    assert_eq!(sign(board, [Right, Left], Benefit::Survive, &[]), (Some(BreaksChain), vec![0, 1, 2, 3, 7]));
}

#[test]
fn a_claim_with_no_sign_still_names_its_own_idea() {
    let claim = Claim { benefit: Benefit::AvoidForcedMove, within: 0, chances: [1.0, 0.7] };
    let remark = Scene::new(&"64 32 16/16 0 0/0 8 0".parse().unwrap(), Left).against(Up, &claim, &[]);
    assert_eq!((remark.sign, remark.idea), (None, Some(Idea::ForcedMove)));
}

#[test]
fn a_tile_is_traced_back_through_its_merges() {
    let board = |text: &str| text.parse::<Board>().unwrap();
    let first = Turn::new(None, Left, board("8 0 0/8 0 2/2 0 0"), 8);
    let second = Turn::new(Some(&first), Up, board("16 0 2/2 0 0/0 0 2"), 16);
    assert_eq!(ingredients(&board("0 8 0/4 0 4/0 0 2"), &[first, second], 16), [1, 3, 5]);
}
