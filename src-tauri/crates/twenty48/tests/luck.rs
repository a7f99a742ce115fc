use std::sync::atomic::AtomicBool;

use twenty48::{Coach, Direction};

#[test]
fn a_deadly_tile_is_bad_luck_only_if_it_was_unlikely() {
    // After right, a 4 in the last free cell has its match above it, and a 2 ends the game.
    let before = "4 2 16 8/2 4 64 2/4 32 16 4/64 128 2 0".parse().unwrap();
    let dead = "4 2 16 8/2 4 64 2/4 32 16 4/2 64 128 2".parse().unwrap();
    let luck = |four_in| {
        let coach = Coach::new(4, four_in).unwrap();
        coach.review(&[(before, Direction::Right)], &dead, drop, &AtomicBool::new(false)).unwrap().moves[0]
            .luck
    };
    assert!(luck(10) > -0.15);
    assert!(luck(2) > -0.15);

    // Here it is the rare 4 that ends it.
    let before = "4 2 16 8/8 4 64 2/2 32 16 4/64 128 2 0".parse().unwrap();
    let dead = "4 2 16 8/8 4 64 2/2 32 16 4/4 64 128 2".parse().unwrap();
    let review = Coach::new(4, 10).unwrap().review(
        &[(before, Direction::Right)],
        &dead,
        drop,
        &AtomicBool::new(false),
    );
    assert!(review.unwrap().moves[0].luck < -0.15);
}
