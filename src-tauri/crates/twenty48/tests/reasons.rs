use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use twenty48::{
    Benefit, Board, Coach, Direction, Effort, Engine, Frame, Grade, Verdict,
    person::{Person, Pupil},
};

/// The moves of a careless pupil that the engine suspects, with their verdicts.
fn suspects(coach: &Coach, side: usize, seeds: u64) -> Vec<(Board, Direction, Verdict)> {
    let (pupil, start) = (Pupil::new(Person::typical(), 0.7), Board::empty(side).unwrap());
    let moves = (1..=seeds).flat_map(|seed| pupil.play(&start, 10, seed).moves);
    let judged = moves.map(|(board, played)| (board, played, coach.judge(&board, played).unwrap()));
    judged.filter(|(.., verdict)| Grade::suspected(verdict.loss) != Grade::Fine).collect()
}

/// Only making `tile` adds to this.
fn sum_from(tile: u64, tiles: impl IntoIterator<Item = u64>) -> u64 {
    tiles.into_iter().filter(|&other| other >= tile).sum()
}

#[test]
fn a_move_is_faulted_only_with_a_clear_difference_and_lines_that_show_it() {
    for (side, seeds) in [(3, 6), (4, 3)] {
        let coach = Coach::new(side, 10).unwrap();
        let (faulted, spared): (Vec<_>, Vec<_>) =
            suspects(&coach, side, seeds).into_iter().partition(|(.., verdict)| verdict.grade != Grade::Fine);
        assert!(faulted.len() > spared.len());
        for (board, played, verdict) in spared {
            assert_eq!((verdict.better, verdict.reason, coach.lines(&board, played)), (None, None, Ok(None)));
        }
        for (board, played, verdict) in faulted {
            let (claim, lines) =
                (verdict.reason.unwrap().claim, coach.lines(&board, played).unwrap().unwrap());
            assert!(claim.gap() >= 0.1 && lines.iter().all(|line| line.len() <= claim.within + 1));
            assert_eq!(lines.each_ref().map(|line| line[0].direction), [verdict.better.unwrap(), played]);
            let ends = lines.each_ref().map(|line| follow(board, line));
            match claim.benefit {
                Benefit::MakeTile { tile } => {
                    assert_eq!(
                        ends.map(|end| sum_from(tile, end.tiles()) > sum_from(tile, board.tiles())),
                        [true, false]
                    )
                }
                Benefit::Survive => assert_eq!(ends.map(|end| end.can_move()), [true, false]),
                _ => {}
            }
        }
    }
}

/// Checks that each frame is a legal slide and one new tile, and gives the last board.
fn follow(start: Board, line: &[Frame]) -> Board {
    line.iter().fold(start, |board, frame| {
        let slide = board.slide(frame.direction);
        let changes = Vec::from_iter(slide.board.tiles().zip(&frame.tiles).filter(|(old, new)| old != *new));
        assert!(
            slide.board != board && slide.motions == frame.motions && matches!(changes[..], [(0, 2 | 4)])
        );
        Board::from_cells(&Vec::from_iter(frame.tiles.iter().map(u64::to_string))).unwrap()
    })
}

#[test]
fn the_chances_of_making_a_tile_are_met_again_with_other_dice() {
    const TRIES: usize = 200;
    let (coach, engine) = (Coach::new(4, 10).unwrap(), Engine::new(4, 10).unwrap());
    let (mut dice, mut checked) = (ChaCha8Rng::seed_from_u64(7), 0);
    for (board, played, verdict) in suspects(&coach, 4, 3) {
        let Some((better, claim)) = verdict.better.zip(verdict.reason.map(|reason| reason.claim)) else {
            continue;
        };
        let Benefit::MakeTile { tile } = claim.benefit else { continue };
        for (first, stated) in [better, played].into_iter().zip(claim.chances) {
            let is_made = |_: &usize| {
                let (mut now, mut next) = (board, Some(first));
                for _ in 0..=claim.within {
                    let Some(slid) = next.map(|direction| now.slide(direction).board) else { break };
                    now = slid.with_tile(slid.draw_tile(10, &mut dice).unwrap()).unwrap();
                    next = engine.best_move(&now, Effort::Depth(2)).unwrap();
                }
                sum_from(tile, now.tiles()) > sum_from(tile, board.tiles())
            };
            let found = (0..TRIES).filter(is_made).count() as f32 / TRIES as f32;
            assert!((found - stated).abs() < 0.17, "{board} {first:?}: {found} against {claim:?}");
        }
        checked += 1;
    }
    assert!(checked >= 3);
}

#[test]
fn the_largest_boards_and_tiles_get_reasons_too() {
    let five = "2 4 8 16 32/64 8 16 32 64/16 64 4 2 8/32 16 32 64 128/0 4 8 16 32";
    let giant = "131072 65536 32768 16384/16 32 64 128/8 16 32 64/0 32 64 16";
    let vast = "1099511627776 1099511627776 2 4/16 32 64 128/8 16 32 64/0 32 64 16";
    for (text, is_fatal) in [(five, true), (giant, true), (vast, false)] {
        let board: Board = text.parse().unwrap();
        let coach = Coach::new(board.side(), 10).unwrap();
        let legal = Direction::ALL.into_iter().filter_map(|way| coach.judge(&board, way).ok());
        let verdicts = Vec::from_iter(legal);
        assert!(verdicts.iter().any(|verdict| verdict.grade == Grade::Fine));
        assert!(!is_fatal || verdicts.iter().any(|verdict| verdict.reason.is_some()), "{text}: {verdicts:?}");
    }
}
