use std::sync::atomic::AtomicBool;

use twenty48::{Coach, Direction, Record};

fn luck_after_right(before: &str, after: &str, four_in: u32) -> f32 {
    let game = Record::new(vec![(before.parse().unwrap(), Direction::Right)], after.parse().unwrap());
    let review = Coach::new(4, four_in).unwrap().review(&game, |_, _| {}, &AtomicBool::new(false)).unwrap();
    review.moves[0].as_ref().unwrap().luck
}

#[test]
fn a_deadly_tile_is_bad_luck_only_if_it_was_unlikely() {
    // After right, a 4 in the last free cell has its match above it, and a 2 ends the game.
    let (before, dead) = ("4 2 16 8/2 4 64 2/4 32 16 4/64 128 2 0", "4 2 16 8/2 4 64 2/4 32 16 4/2 64 128 2");
    assert!(luck_after_right(before, dead, 10) > -0.15);
    assert!(luck_after_right(before, dead, 2) > -0.15);

    // Here it is the rare 4 that ends it.
    let (before, dead) = ("4 2 16 8/8 4 64 2/2 32 16 4/64 128 2 0", "4 2 16 8/8 4 64 2/2 32 16 4/4 64 128 2");
    assert!(luck_after_right(before, dead, 10) < -0.15);
}

#[test]
fn a_large_merge_is_no_luck_either_way() {
    let (before, after) = ("0 8192 8192 2/0 0 4 8/0 0 0 2/0 0 0 0", "0 0 16384 2/0 0 4 8/0 0 0 2/2 0 0 0");
    assert!(luck_after_right(before, after, 10).abs() < 0.02);
}
