use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use twenty48::{
    Board, Direction,
    Direction::*,
    Idea, Record,
    person::{Habits, Outlook, Person, Pupil, PupilGame},
};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn pupil(sureness: f32) -> Pupil {
    Pupil::new(Person::typical(), sureness)
}

fn game(pupil: &Pupil, side: usize, seed: u64) -> Record {
    let game = pupil.play(&Board::empty(side).unwrap(), 10, seed);
    Record::new(game.moves, game.last)
}

/// A quarter turn clockwise.
fn turned((board, direction): (Board, Direction)) -> (Board, Direction) {
    let (rows, side) = (board.rows(), board.side());
    let cells = (0..side * side).map(|cell| rows[side - 1 - cell % side][cell / side].to_string());
    let direction = match direction {
        Left => Up,
        Up => Right,
        Right => Down,
        Down => Left,
    };
    (Board::from_cells(&Vec::from_iter(cells)).unwrap(), direction)
}

fn share_predicted(person: &Person, moves: &[(Board, Direction)]) -> f64 {
    moves.iter().filter(|(board, played)| person.likely(board) == Some(*played)).count() as f64
        / moves.len() as f64
}

#[test]
fn just_the_legal_moves_have_a_chance_and_the_chances_sum_to_one() {
    for side in 3..=5 {
        let game = game(&pupil(0.0), side, 1);
        for (board, _) in &game.moves {
            let chances = Person::typical().chances(board);
            assert_eq!(
                chances.map(|chance| chance > 0.0),
                Direction::ALL.map(|way| board.slide(way).board != *board)
            );
            assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-5);
        }
        assert_eq!(Person::typical().likely(&game.last), None);
    }
}

#[test]
fn a_pupil_plays_by_the_rules_to_the_end_and_a_seed_repeats_its_game() {
    for side in 3..=5 {
        let empty = Board::empty(side).unwrap();
        let game = pupil(0.3).play(&empty, 10, 2);
        let next = game.moves.iter().skip(1).map(|(board, _)| board).chain([&game.last]);
        let mut score = 0;
        for ((board, played), next) in game.moves.iter().zip(next) {
            let slide = board.slide(*played);
            let new = Vec::from_iter(slide.board.tiles().zip(next.tiles()).filter(|(old, new)| old != new));
            assert!(matches!(new[..], [(0, 2 | 4)]), "{board} {played:?} {next}");
            score += slide.gained;
        }
        assert_eq!((game.score, game.last.can_move()), (score, false));
        assert_eq!(game, pupil(0.3).play(&empty, 10, 2));
    }
}

#[test]
fn the_largest_tiles_that_can_be_typed_are_no_trouble() {
    let giant = board("1099511627776 1099511627776 2/0 549755813888 4/0 0 4");
    let record = Record::new(vec![(giant, Left)], giant.slide(Left).board);
    assert!(pupil(1.0).taught(&Idea::ALL).choose(&giant, &mut ChaCha8Rng::seed_from_u64(0)).is_some());
    assert!(
        Outlook::through(&record, 10).unwrap().iter().all(|outlook| (0.0..=1.0).contains(&outlook.chance))
    );
    assert_eq!(Habits::of(&record).lesson, None);
}

#[test]
fn every_corner_is_treated_alike() {
    let mut moves = game(&pupil(1.0), 4, 3).moves.split_off(100);
    let seen = |(board, played): &(Board, Direction)| {
        (
            Person::typical().chances(board)[*played as usize],
            Idea::ALL.map(|idea| idea.is_kept(board, *played)),
        )
    };
    let first = Vec::from_iter(moves.iter().map(seen));
    for _ in 0..3 {
        moves = moves.into_iter().map(turned).collect();
        let differing = moves.iter().zip(&first).filter(|(now, first)| {
            let now = seen(now);
            (now.0 - first.0).abs() > 1e-4 || now.1 != first.1
        });
        // A board that fits two homes equally well may be given either.
        assert!(differing.count() * 50 < moves.len());
    }
}

#[test]
fn a_fit_finds_the_person_who_made_the_moves() {
    let moves = Vec::from_iter((0..8).flat_map(|seed| game(&pupil(1.0), 4, seed).moves));
    let fitted = Person::fit(&moves);
    let unseen = game(&pupil(1.0), 4, 8).moves;
    let gaps = unseen.iter().map(|(board, played)| {
        (fitted.chances(board)[*played as usize] - Person::typical().chances(board)[*played as usize]).abs()
    });
    assert!(gaps.sum::<f32>() / (unseen.len() as f32) < 0.04);
}

#[test]
fn a_fit_skips_moves_that_slide_nothing() {
    let moves = game(&pupil(1.0), 3, 1).moves;
    let with_idle = [&moves[..], &[(board("2 0 0/0 0 0/0 0 0"), Left)]].concat();
    assert_eq!(Person::fit(&with_idle), Person::fit(&moves));
}

#[test]
fn adapting_learns_a_players_favourite_keys() {
    let favourite =
        |board: &Board| [Down, Right, Left, Up].into_iter().find(|&way| board.slide(way).board != *board);
    let moves =
        |seed| PupilGame::play(&Board::empty(4).unwrap(), 10, seed, |board, _| favourite(board)).moves;
    assert!(share_predicted(Person::typical(), &moves(2)) < 0.75);
    assert!(share_predicted(&Person::typical().adapted(&moves(1)), &moves(2)) > 0.9);
    assert_eq!(&Person::typical().adapted(&[]), Person::typical());
}

#[test]
fn each_idea_tells_a_move_that_keeps_it_from_one_that_breaks_it() {
    let cases = [
        (Idea::Corner, "128 32 8 0/8 4 0 2/2 0 0 0/0 0 0 0", Up, Right),
        (Idea::ThreeDirections, "128 32 8 2/16 4 0 0/4 0 0 0/2 0 0 0", Right, Down),
        (Idea::LockedRow, "256 64 32 0/2 4 2 0/0 0 0 0/2 0 0 2", Up, Left),
        (Idea::Chain, "512 256 64 32/2 0 4 8/0 0 0 0/0 0 0 0", Right, Left),
        (Idea::LineUp, "512 256 16 8/0 4 8 16/0 0 0 2/0 0 0 2", Left, Up),
        (Idea::WaitToMerge, "256 32 16 2/2 0 0 0/4 0 0 0/4 0 0 0", Right, Up),
        (Idea::Room, "256 64 32 16/16 32 128 4/4 16 64 16/2 2 32 4", Left, Right),
        (Idea::TrappedTile, "256 64 2 32/2 0 4 0/0 0 0 0/2 0 0 0", Right, Up),
        (Idea::ForcedMove, "256 128 64 32/2 2 2 4/0 0 0 0/0 0 0 0", Right, Left),
        (Idea::CornerBack, "0 256 128 32/2 4 8 2/0 0 0 0/0 0 0 0", Left, Up),
    ];
    for (idea, text, keeps, breaks) in cases {
        let kept = [keeps, breaks].map(|played| idea.is_kept(&board(text), played));
        assert_eq!(kept, [Some(true), Some(false)], "{idea:?}");
    }
}

#[test]
fn a_slide_that_loses_the_corner_also_breaks_the_idea_of_its_direction() {
    let board = board("128 32 8 0/8 4 0 2/2 0 0 0/0 0 0 0");
    let broken = |played| {
        Vec::from_iter(Idea::ALL.into_iter().filter(|idea| idea.is_kept(&board, played) == Some(false)))
    };
    assert_eq!(broken(Right), [Idea::Corner, Idea::LockedRow]);
    assert_eq!(broken(Down), [Idea::Corner, Idea::ThreeDirections]);
}

#[test]
fn a_taught_pupil_keeps_its_habits_and_scores_more() {
    let play = |pupil: &Pupil| Vec::from_iter((0..6).map(|seed| game(pupil, 4, seed)));
    let (taught, untaught) = (play(&pupil(1.0).taught(&Idea::ALL)), play(&pupil(1.0)));
    let moves = |games: &[Record]| Vec::from_iter(games.iter().flat_map(|game| game.moves.clone()));
    let (taught, untaught) = (moves(&taught), moves(&untaught));
    assert!(taught.len() > 2 * untaught.len());
    for idea in Idea::ALL {
        let breaks = |moves: &[(Board, Direction)]| {
            moves.iter().filter(|(board, played)| idea.is_kept(board, *played) == Some(false)).count()
        };
        assert!(breaks(&taught) * 10 < breaks(&untaught), "{idea:?}");
    }
}

/// Plays well, but never with the largest tile in a corner if that can be helped.
fn game_without_a_corner() -> Record {
    let is_cornered =
        |board: Board| [0, 3, 12, 15].iter().any(|&cell| board.tiles().nth(cell) == Some(board.best_tile()));
    let game = PupilGame::play(&Board::empty(4).unwrap(), 10, 5, |board, _| {
        let chances = Person::typical().chances(board);
        let liking =
            |way: Direction| chances[way as usize] - f32::from(u8::from(is_cornered(board.slide(way).board)));
        let legal = Direction::ALL.into_iter().filter(|&way| chances[way as usize] > 0.0);
        legal.max_by(|&a, &b| liking(a).total_cmp(&liking(b)))
    });
    Record::new(game.moves, game.last)
}

#[test]
fn a_game_without_a_corner_is_told_so() {
    let record = game_without_a_corner();
    let habits = Habits::of(&record);
    let (stretch, corner) = (habits.stretch.unwrap(), habits.bars[0]);
    assert_eq!((stretch.idea, stretch.is_final), (Idea::CornerBack, true));
    assert!(stretch.moves > 100 && stretch.moves <= stretch.to - stretch.from + 1);
    let first = record.board_at(stretch.from);
    assert_eq!(first.tiles().nth(stretch.cells[0].into()), Some(first.best_tile()));
    assert!(corner.idea == Idea::Corner && corner.kept * 4 < corner.of);
    assert!(matches!(habits.lesson, Some(Idea::Corner | Idea::CornerBack)));
}

#[test]
fn a_long_stretch_is_told_even_if_the_game_recovered_but_a_short_early_one_is_not() {
    let (adrift, later) =
        (board("2 128 8 0/4 0 0 0/0 0 0 0/0 0 0 2"), board("1024 8 0 0/0 0 0 0/0 0 0 0/0 0 0 2"));
    let stretch = |moves| {
        let moves = [vec![(later, Up); 30], vec![(adrift, Up); moves], vec![(later, Up); 30]].concat();
        Habits::of(&Record::new(moves, later)).stretch.map(|it| (it.idea, it.from, it.moves, it.is_final))
    };
    assert_eq!(stretch(500), Some((Idea::CornerBack, 30, 500, false)));
    assert_eq!(stretch(50), None);
}

#[test]
fn the_coachs_moves_say_nothing_of_the_player() {
    let record = game_without_a_corner();
    let habits = Habits::of(&Record { by_coach: vec![true; record.moves.len()], ..record });
    assert!(habits.bars.iter().all(|bar| bar.of == 0));
    assert_eq!((habits.stretch, habits.lesson), (None, None));
}

#[test]
fn the_lesson_is_the_habit_that_a_pupil_lacks() {
    for lacking in [Idea::ForcedMove, Idea::TrappedTile, Idea::Room] {
        let others = Vec::from_iter(Idea::ALL.into_iter().filter(|&idea| idea != lacking));
        let lessons = (0..5).map(|seed| Habits::of(&game(&pupil(1.0).taught(&others), 4, seed)).lesson);
        assert!(lessons.filter(|&lesson| lesson == Some(lacking)).count() >= 3, "{lacking:?}");
    }
}

#[test]
fn the_outlook_starts_high_and_ends_at_nothing_on_every_size() {
    for side in 3..=5 {
        let record = game(&pupil(1.0), side, 4);
        let outlooks = Outlook::through(&record, 10).unwrap();
        assert_eq!(outlooks.len(), record.moves.len() + 1);
        assert!(outlooks[0].chance > 0.95, "{side}");
        assert_eq!(outlooks.last(), Some(&Outlook { tile: 2 * record.last.best_tile(), chance: 0.0 }));
    }
}

#[test]
fn the_outlook_does_not_know_how_the_game_went_on() {
    let record = game(&pupil(1.0), 4, 6);
    assert_eq!(
        Outlook::through(&record.part(0..150), 10).unwrap(),
        Outlook::through(&record, 10).unwrap()[..=150]
    );
}

#[test]
fn the_outlook_is_higher_where_the_tile_was_then_reached() {
    let mut chances = [Vec::new(), Vec::new()];
    for record in (0..20).map(|seed| game(&pupil(2.0), 4, seed)) {
        for outlook in Outlook::through(&record, 10).unwrap() {
            chances[usize::from(record.last.best_tile() >= outlook.tile)].push(outlook.chance);
        }
    }
    let [missed, reached] = chances.map(|chances| chances.iter().sum::<f32>() / chances.len() as f32);
    assert!(missed < 0.45 && reached > 0.65, "{missed} {reached}");
}
