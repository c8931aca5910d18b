//! Every shipped puzzle, played through the rules and its own judge.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use checkers_coach::puzzles::{self, Puzzle, Theme};
use checkers_coach::{Task, Verdict};
use checkers_engine::{Engine, Level};
use checkers_rules::{Game, Move, Position, Side, Square};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// Plays a puzzle as the app does, and returns the whole game with the explanation.
fn solve(engine: &mut Engine, puzzle: &Puzzle) -> (Game, String) {
    let mut game = Game::new(puzzle.start());
    loop {
        let mv = puzzle.answer(engine, &game, &GO_ON).unwrap();
        let verdict = puzzle.judge(engine, &game, mv, &GO_ON).unwrap();
        game.play(mv).unwrap();
        match verdict {
            Verdict::Going { reply, .. } => game.play(reply).unwrap(),
            Verdict::Solved { text, line } => {
                assert_eq!(game.moves(), puzzle.solution);
                line.into_iter().for_each(|mv| game.play(mv).unwrap());
                return (game, text.to_string());
            }
            Verdict::Wrong { text, .. } => panic!("{puzzle}: {text}"),
        }
    }
}

fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(side.opponent()).len() as i32
}

/// The pieces that the side which has just moved could jump first.
fn attacked(position: &Position) -> HashSet<Square> {
    position.pass().legal_moves().iter().filter_map(|mv| mv.captured_in_order().next()).collect()
}

#[test]
fn every_solution_reaches_its_goal_and_is_explained() {
    let engine = &mut Engine::default();
    for puzzle in puzzles::all() {
        let (solver, (game, text)) = (puzzle.position.turn(), solve(engine, puzzle));
        let end = game.position();
        assert!(puzzle.position.count_moves() > 1, "{puzzle}");
        assert!(lead(&puzzle.position, solver) <= 0, "{puzzle}");
        assert!(!end.must_capture(), "{puzzle}");
        if puzzle.is_saving() {
            assert_eq!(puzzle.instruction().to_string(), format!("{solver} to play and draw."));
            assert!(lead(&puzzle.position, solver) < 0 && lead(end, solver) == 0, "{puzzle}");
        } else {
            assert_eq!(puzzle.instruction().to_string(), format!("{solver} to play and win."));
            let has_won = game.outcome().is_some_and(|outcome| outcome.winner() == Some(solver));
            assert!(has_won || lead(end, solver) > 0, "{puzzle}");
            assert_eq!(text.ends_with("you win."), has_won, "{puzzle}: {text}");
        }
        assert!(!text.contains(char::is_numeric), "{puzzle}: {text}");
        assert!((100..=3500).contains(&puzzle.rating), "{puzzle}");
    }
}

#[test]
fn every_theme_shows_in_the_replay() {
    let engine = &mut Engine::default();
    for puzzle in puzzles::all() {
        let game = solve(engine, puzzle).0;
        let (moves, positions) = (game.moves(), game.positions());
        let captures = |first: usize, last: usize| -> u32 {
            moves[..last].iter().skip(first).step_by(2).map(|mv| mv.captured().len()).sum()
        };
        let (taken, given) = (captures(0, moves.len()), captures(1, moves.len()));
        let replies = || (1..=moves.len()).step_by(2);
        let free = || replies().filter(|&ply| !positions[ply].must_capture());
        let is_shot = free().all(|ply| ply == moves.len()) && !moves[0].is_capture();
        let is_between = |ply: usize| {
            let (king, prey) = (moves[ply - 1].to(), attacked(&positions[ply]));
            let middle = |a: &Square, b: &Square| (a.row() + b.row(), a.column() + b.column());
            let mut pairs = prey.iter().flat_map(|a| prey.iter().map(move |b| middle(a, b)));
            positions[ply].kings().contains(king)
                && pairs.any(|middle| middle == (2 * king.row(), 2 * king.column()))
        };
        let is_cornered = |ply: usize| {
            let at = &positions[ply];
            let is_taken = |mv: &Move| {
                let answers = at.play_unchecked(*mv).legal_moves();
                answers.iter().any(|answer| answer.captured().contains(mv.to()))
            };
            let ways = at.legal_moves();
            attacked(at)
                .iter()
                .any(|&prey| ways.iter().filter(|mv| mv.from() == prey).all(is_taken))
        };
        let jumps_back_out = |ply: usize| {
            let Some([into, _, out]) = moves.get(ply..ply + 3) else { return false };
            let is_king = |ply: usize, square| positions[ply].kings().contains(square);
            !is_king(ply, into.from())
                && is_king(ply + 1, into.to())
                && out.from() == into.to()
                && out.is_capture()
        };
        for &theme in &puzzle.themes {
            let shows = match theme {
                Theme::RightCapture => moves[0].is_capture(),
                Theme::TwoForOne => is_shot && (taken, given) == (2, 1),
                Theme::ThreeForOne => is_shot && (taken, given) == (3, 1),
                Theme::ThreeForTwo => is_shot && (taken, given) == (3, 2),
                Theme::LongStroke => is_shot && taken >= 4,
                Theme::Fork => free().any(|ply| attacked(&positions[ply]).len() >= 2),
                Theme::Breeches => free().any(is_between),
                Theme::Trap => free().any(is_cornered),
                Theme::Squeeze => free().any(|ply| attacked(&positions[ply]).is_empty()),
                Theme::Threat => !is_shot && taken > given,
                Theme::InAndOut => replies().any(jumps_back_out),
                Theme::Ending => puzzle.position.occupied().len() <= 8,
                Theme::Escape => lead(&puzzle.position, puzzle.position.turn()) < 0,
            };
            assert!(shows, "{puzzle}: {theme:?}");
        }
    }
}

#[test]
fn there_are_plenty_of_every_theme_and_of_easy_and_hard_ones() {
    let all = puzzles::all();
    assert!(all.len() >= 8000);
    for theme in Theme::ALL {
        let least = if theme == Theme::InAndOut { 80 } else { 300 };
        assert!(all.iter().filter(|p| p.themes.contains(&theme)).count() >= least, "{theme:?}");
    }
    let casual = Level::new(3).unwrap().rating();
    assert!(all.iter().filter(|puzzle| puzzle.rating <= casual).count() >= 3000);
    let hard: Vec<_> = all.iter().filter(|puzzle| puzzle.rating >= 1200).collect();
    let starts_quietly = |it: &&&Puzzle| !it.solution.iter().take(2).any(|mv| mv.is_capture());
    assert!(hard.len() >= 3000);
    assert!(hard.iter().filter(starts_quietly).count() >= 1000);
    assert!(hard.iter().filter(|it| it.themes.contains(&Theme::Ending)).count() >= 1000);
}

#[test]
fn the_puzzles_of_the_first_release_are_all_still_known() {
    let shipped = puzzles::parse(include_str!("../data/puzzles.tsv")).unwrap();
    assert_eq!(shipped.len(), puzzles::all().len() + puzzles::retired().len());
    let ids: String = shipped[..2113].iter().map(|puzzle| puzzle.id.as_str()).collect();
    assert_eq!(crc32fast::hash(ids.as_bytes()), 0xbb8c_60cd);
}

#[test]
fn the_listings_say_what_the_puzzles_are() {
    let listings = puzzles::listings();
    assert!(listings.len() == puzzles::all().len() && listings.is_sorted_by_key(|it| it.rating));
    for listing in listings {
        let puzzle = listing.puzzle();
        assert_eq!((listing.fen, listing.rating), (&*puzzle.position.to_string(), puzzle.rating));
        let is_right = |&theme: &Theme| listing.has(theme) == puzzle.themes.contains(&theme);
        assert!(Theme::ALL.iter().all(is_right), "{puzzle}");
    }
}

#[test]
fn the_pieces_that_a_solution_speaks_of_are_pointed_at() {
    for puzzle in puzzles::all() {
        let lit = match puzzle.themes[0] {
            Theme::Fork | Theme::Breeches => 2,
            Theme::Trap => 1,
            _ => continue,
        };
        let (ply, pointer) = puzzle.key_moment().unwrap();
        let at =
            puzzle.solution[..ply].iter().fold(puzzle.position, |at, &mv| at.play(mv).unwrap());
        let prey = attacked(&at);
        assert!(pointer.lit.len() == lit && !pointer.arrows.is_empty(), "{puzzle}");
        assert!(pointer.lit.iter().all(|&n| prey.contains(&Square::new(n).unwrap())), "{puzzle}");
    }
}

#[test]
fn no_position_stands_twice_even_with_its_colours_swapped() {
    let (mut positions, mut ids) = (HashSet::new(), HashSet::new());
    for puzzle in puzzles::all() {
        assert!(positions.insert(puzzle.position), "{puzzle}");
        assert!(positions.insert(puzzle.position.swap_colours()), "{puzzle}");
        assert!(ids.insert(&puzzle.id), "{puzzle}");
    }
}

#[test]
fn a_wrong_move_is_answered_without_the_solution() {
    let engine = &mut Engine::default();
    for puzzle in puzzles::all().iter().step_by(puzzles::all().len() / 20) {
        let (game, right) = (Game::new(puzzle.position), puzzle.solution[0]);
        let wrong = *puzzle.position.legal_moves().iter().find(|&&mv| mv != right).unwrap();
        let Ok(Verdict::Wrong { text, refutation }) = puzzle.judge(engine, &game, wrong, &GO_ON)
        else {
            panic!("{puzzle}: {wrong} was not refused");
        };
        assert!(!text.to_string().contains(char::is_numeric) && !refutation.is_empty(), "{text}");
        let after = puzzle.position.play(wrong).unwrap();
        refutation.iter().try_fold(after, |at, &mv| at.play(mv)).unwrap();
    }
}

#[test]
fn either_way_round_a_ring_is_the_same_move() {
    let puzzle = &puzzles::parse("B:W14,15,22,23:BK10\t10x17x26x19x10\t500").unwrap()[0];
    let other_way = puzzle.position.parse_move("10x19x26x17x10").unwrap();
    let game = Game::new(puzzle.position);
    let verdict = puzzle.judge(&mut Engine::default(), &game, other_way, &GO_ON);
    assert!(matches!(verdict, Ok(Verdict::Solved { .. })), "{verdict:?}");
}
