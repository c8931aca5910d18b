use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use checkers_endgames::{Tables, Value};
use checkers_engine::Engine;
use checkers_rules::{Game, Move};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::{Drill, Goal, classics, kinds};
use crate::judge::draw_rules::{Obstacle, plies_to_progress};
use crate::tasks::tests::assert_names_the_cost;
use crate::{Task, Verdict};

static RUNNING: AtomicBool = AtomicBool::new(false);

fn judge(drill: &Drill, game: &Game, mv: Move) -> Verdict {
    drill.judge(&mut Engine::default(), game, mv, &RUNNING).unwrap()
}

fn hint(drill: &Drill, game: &Game) -> Move {
    drill.answer(&mut Engine::default(), game, &RUNNING).unwrap()
}

/// Plays a drill to its end, and checks that its goal was really met.
fn play_out(drill: &Drill, mut choose: impl FnMut(&Game) -> Move) {
    let mut game = Game::new(drill.start());
    loop {
        let mv = choose(&game);
        let verdict = judge(drill, &game, mv);
        game.play(mv).unwrap();
        match verdict {
            Verdict::Going { reply, .. } => game.play(reply).unwrap(),
            Verdict::Solved { line, .. } => {
                break line.into_iter().for_each(|mv| game.play(mv).unwrap());
            }
            Verdict::Wrong { text, .. } => {
                panic!("{:?} from {}: {text}", game.moves(), drill.start())
            }
        }
    }
    let winner = game.outcome().map(|outcome| outcome.winner());
    match drill.goal() {
        Goal::Win => assert_eq!(winner, Some(Some(drill.start().turn())), "{drill:?}"),
        Goal::Hold if winner.is_some() => assert_eq!(winner, Some(None), "{drill:?}"),
        Goal::Hold => assert_eq!(Tables::built_in().value(game.position()), Some(Value::Draw)),
    }
}

/// Exactly the first moves that keep the tables' result are accepted.
fn check(drill: &Drill) {
    let (tables, start) = (Tables::built_in(), drill.start());
    let wanted = if drill.goal() == Goal::Win { Value::Win } else { Value::Draw };
    assert_eq!(tables.value(&start), Some(wanted), "{start}");
    for choice in tables.rank_moves(&start).unwrap() {
        let verdict = judge(drill, &Game::new(start), choice.mv);
        assert_eq!(matches!(verdict, Verdict::Wrong { .. }), choice.value < wanted, "{start}");
        if let Verdict::Wrong { text, refutation } = verdict {
            assert_names_the_cost(&start, choice.mv, &text, &refutation);
            let mut line = [choice.mv].into_iter().chain(refutation.iter().copied());
            assert!(!refutation.is_empty() && line.try_fold(start, |at, mv| at.play(mv)).is_ok());
        }
    }
    play_out(drill, |game| hint(drill, game));
}

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap());
    for text in moves.split(' ') {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    game
}

#[test]
fn every_classic_is_solved_by_its_hints() {
    classics().iter().for_each(|classic| check(&classic.drill));
}

#[test]
fn names_are_unique() {
    let names = classics().iter().map(|it| it.name).chain(kinds().iter().map(|it| it.name));
    assert_eq!(names.collect::<HashSet<_>>().len(), classics().len() + kinds().len());
}

#[test]
fn random_drills_are_quiet_varied_and_solved_by_their_hints() {
    let rng = &mut StdRng::seed_from_u64(1);
    for kind in kinds() {
        let drills: Vec<_> = (0..3).map(|_| kind.random(rng)).collect();
        assert!(drills.iter().any(|drill| *drill != drills[0]), "{}", kind.name);
        for drill in &drills {
            assert!(!drill.start().must_capture() && !drill.start().pass().must_capture());
            assert_eq!(drill.goal(), kind.goal);
            assert_eq!(kind.again(drill.start()).as_ref(), Some(drill));
            check(drill);
        }
    }
}

#[test]
fn a_player_who_wanders_is_stopped_before_a_draw_rule_ends_the_game() {
    let (rng, drill) = (&mut StdRng::seed_from_u64(2), &classics()[0].drill);
    let mut refusals = HashSet::new();
    for _ in 0..8 {
        play_out(drill, |game| {
            let mut moves = game.position().legal_moves().to_vec();
            moves.shuffle(rng);
            let is_accepted = |&mv: &Move| match judge(drill, game, mv) {
                Verdict::Wrong { text, .. } => {
                    refusals.insert(text.to_string());
                    false
                }
                _ => true,
            };
            moves.into_iter().find(is_accepted).expect("some move still wins")
        });
    }
    assert!(refusals.iter().any(|text| text.contains("40-move rule")), "{refusals:?}");
    assert!(refusals.iter().any(|text| text.contains("third time")), "{refusals:?}");
}

#[test]
fn a_move_that_lets_the_opponent_repeat_is_seen_before_the_repetition() {
    let (fen, round) = ("B:WK32:BK10,K11", "10-14 32-28 14-10 28-32");
    assert!(plies_to_progress(&Tables::built_in(), &game(fen, &format!("{round} 10-14"))).is_ok());
    let late = game(fen, &format!("{round} 10-15 32-28 15-10"));
    let repeat = late.position().parse_move("28-32").unwrap();
    assert_eq!(plies_to_progress(&Tables::built_in(), &late), Err(Obstacle::Repetition(repeat)));
}
