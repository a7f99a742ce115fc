//! The fast search against a plain one that knows only the plain rules.

use proptest::{prelude::*, test_runner::RngSeed};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{model::Model, *};
use crate::{NewTile, packed::Packed};

fn any_board(side: usize, top_rank: u8) -> impl Strategy<Value = Board> {
    let rank = prop_oneof![Just(0), 1..=3u8, 1..=top_rank, Just(top_rank)];
    prop::collection::vec(rank, side * side).prop_map(move |ranks| {
        let mut board = Board::empty(side).unwrap();
        board.ranks[..ranks.len()].copy_from_slice(&ranks);
        board
    })
}

fn plain_value(model: &impl Model, board: &Board, way: Direction, depth: u8, four: f32) -> Option<f32> {
    let slide = Some(board.slide(way)).filter(|slide| slide.board != *board)?;
    let mut values = Vec::new();
    if depth == 1 {
        model.evaluate(&[model.position(&slide.board, &slide.board)], &mut values);
    } else {
        for cell in slide.board.empty_cells() {
            let best_with = |is_four| {
                let dealt = slide.board.with_tile(NewTile { cell: cell as u8, is_four }).unwrap();
                let value = |way| plain_value(model, &dealt, way, depth - 1, four);
                Direction::ALL.into_iter().filter_map(value).fold(0.0, f32::max)
            };
            values.push((1.0 - four) * best_with(false) + four * best_with(true));
        }
    }
    Some(model.points(slide.gained) + values.iter().sum::<f32>() / values.len() as f32)
}

fn assert_matches_plain_search(board: &Board, depth: u8, four_in: u32) {
    let engine = Engine::new(board.side(), four_in).unwrap();
    let values = engine.values(board, Effort::Depth(depth), &AtomicBool::new(false)).unwrap();
    for way in Direction::ALL {
        let plain = match (&engine.late(board), &engine.learnt) {
            (Some(late), _) => plain_value(late, board, way, depth, engine.chance_of_four()),
            (_, Some(learnt)) => plain_value(learnt, board, way, depth, engine.chance_of_four()),
            _ => plain_value(&Roomy, board, way, depth, engine.chance_of_four()),
        };
        assert_eq!(values.of(way).is_some(), plain.is_some());
        let (fast, plain) = (values.of(way).unwrap_or(0.0), plain.unwrap_or(0.0));
        assert!((fast - plain).abs() <= plain * 1e-4, "{board} {way:?}: {fast} and {plain}");
    }
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn bitboards_slide_by_the_plain_rules(board in prop_oneof![any_board(3, 14), any_board(4, 14)]) {
        let fast = Grid::of(board.side()).unwrap().slides(Packed::clamped(&board));
        let plain = Direction::ALL.map(|way| board.slide(way));
        prop_assert_eq!(fast, plain.map(|slide| (Packed::clamped(&slide.board), slide.gained as u32)));
    }

    #[test]
    fn the_5x5_model_slides_by_the_plain_rules(board in any_board(5, 17)) {
        let plain = Direction::ALL.map(|way| board.slide(way));
        prop_assert_eq!(Roomy.slides(board.ranks), plain.map(|slide| (slide.board.ranks, slide.gained as f32)));
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn the_search_finds_the_values_of_plain_expectimax(
        board in prop_oneof![any_board(3, 7), any_board(4, 10), any_board(4, 12), any_board(5, 12)],
        depth in 1..=3u8,
        four_in in prop::sample::select(vec![1, 2, 6, 10]),
    ) {
        assert_matches_plain_search(&board, depth, four_in);
    }

    #[test]
    fn any_tiles_at_all_get_a_value_for_just_the_legal_moves(
        board in prop_oneof![any_board(3, 40), any_board(4, 17), any_board(4, 40), any_board(5, 40)],
    ) {
        let engine = Engine::new(board.side(), 10).unwrap();
        let values = engine.values(&board, Effort::Hint, &AtomicBool::new(false)).unwrap();
        for way in Direction::ALL {
            prop_assert_eq!(values.of(way).is_some(), board.slide(way).board != board);
        }
        prop_assert!(values.legal().all(|(_, value)| value.is_finite() && value >= 0.0));
    }
}

#[test]
fn giant_tiles_play_like_the_largest_that_the_network_knows() {
    let engine = Engine::new(4, 10).unwrap();
    let values = |top_row: &str| {
        let board = format!("{top_row}/8 16 32 64/4 2 0 0/0 2 0 0").parse().unwrap();
        engine.values(&board, Effort::Depth(2), &AtomicBool::new(false)).unwrap().points
    };
    assert_eq!(values("131072 65536 512 128"), values("32768 16384 512 128"));
}

#[test]
fn threads_do_not_change_a_value() {
    let engine = Engine::new(4, 10).unwrap();
    let board = "8192 4096 2048 1024/64 128 256 512/8 4 0 0/2 0 0 2".parse().unwrap();
    for effort in [Effort::Depth(4), Effort::Hint] {
        let values = |engine: &Engine| engine.values(&board, effort, &AtomicBool::new(false)).unwrap();
        assert_eq!(values(&engine), values(&engine.on_one_thread()));
    }
}

#[test]
fn a_cancelled_search_gives_up_however_deep() {
    let board = "2 0 0 0 0/0 0 0 0 0/0 0 4 0 0/0 0 0 0 0/0 0 0 0 0".parse().unwrap();
    let values = Engine::new(5, 10).unwrap().values(&board, Effort::Depth(DEEPEST), &AtomicBool::new(true));
    assert_eq!(values, Err(EngineError::Cancelled));
}

#[test]
fn the_shipped_networks_play_well_with_each_chance_of_a_four() {
    for (side, four_in, least_mean) in [(3, 10, 3000), (3, 2, 2000), (4, 10, 40_000), (4, 2, 20_000)] {
        let engine = Engine::new(side, four_in).unwrap();
        let total: u64 =
            (1..=8).map(|seed| engine.play(seed, Effort::Depth(2), |_, _| {}).unwrap().score).sum();
        assert!(total / 8 >= least_mean, "{} on side {side} at 1 in {four_in}", total / 8);
    }
}

#[test]
fn the_late_network_mostly_reaches_16384_without_search() {
    let engine = Engine::new(4, 10).unwrap();
    let games = (1..=20).map(|seed| engine.play(seed, Effort::Depth(1), |_, _| {}).unwrap());
    assert!(games.filter(|game| game.board.best_tile() >= 16384).count() >= 13);
}

#[test]
fn the_search_sees_a_merge_that_goes_past_32768() {
    let board = "32768 16384 16384 2/256 128 64 32/2 4 8 16/4 2 4 2".parse().unwrap();
    let values = Engine::new(4, 10).unwrap().values(&board, Effort::Hint, &AtomicBool::new(false)).unwrap();
    assert!(values.best().is_some_and(|(way, points)| way == Direction::Left && points > 100_000.0));
}

#[test]
fn a_join_among_scattered_tiles_is_not_worth_the_merges_of_a_chain() {
    let engine = Engine::new(4, 10).unwrap();
    let [scattered, chained] = ["8192 128 2048 256/512 4096 1024 64", "8192 4096 2048 1024/64 128 256 512"]
        .map(|large| {
            let board = format!("{large}/32 16 8 4/0 2 0 4").parse().unwrap();
            engine.values(&board, Effort::Hint, &AtomicBool::new(false)).unwrap().best_points()
        });
    assert!(scattered < 0.9 * chained, "{scattered} {chained}");
}

#[test]
fn no_chance_is_given_once_both_tiles_of_the_join_are_there() {
    let board = "16384 8192 4096 2048/128 256 512 1024/64 64 2 4/2 0 0 0".parse().unwrap();
    assert_eq!(Engine::new(4, 10).unwrap().joining(&board, &AtomicBool::new(false)), Ok(None));
}

const BLOCK: &str = "16384 8192 4096 2/2048 1024 512 0/256 128 64 2/4 2 2 8";

#[test]
fn an_experts_endgame_is_played_for_its_exact_chance_in_any_corner() {
    let engine = Engine::new(4, 10).unwrap();
    let turned = "8 2 2 4/2 64 128 256/0 512 1024 2048/2 4096 8192 16384";
    for (board, best) in [(BLOCK, Direction::Left), (turned, Direction::Right)] {
        let board = board.parse().unwrap();
        let (way, chance) = engine.joining(&board, &AtomicBool::new(false)).unwrap().unwrap().best().unwrap();
        assert!(way == best && (chance - 0.818).abs() < 0.001, "{way:?} {chance}");
        assert_eq!(engine.best_move(&board, Effort::Hint), Ok(Some(best)));
    }
}

#[test]
fn most_games_from_an_experts_endgame_reach_32768() {
    let (engine, rng) = (Engine::new(4, 10).unwrap(), &mut ChaCha8Rng::seed_from_u64(1));
    let wins = (0..20).filter(|_| {
        let next = |board: &Board| {
            Some(board.slide(engine.best_move(board, Effort::Hint).unwrap()?).board.dealt(10, rng))
        };
        std::iter::successors(BLOCK.parse().ok(), next).any(|board| board.best_tile() == 32768)
    });
    assert!(wins.count() >= 13);
}
