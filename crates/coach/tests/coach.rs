//! The positions are in the tables or plainly tactical, so that any good evaluation agrees.

use std::sync::atomic::AtomicBool;

use checkers_coach::{
    Claim, Effort, Error, Explanation, Hint, Idea, Judge, Label, MoveReview, Voice, Warning,
    accuracy, decisive, review_deeply, review_game, review_move, story, try_again, turning_points,
};
use checkers_engine::{Engine, Options};
use checkers_pdn::GameResult;
use checkers_rules::openings::BALLOTS;
use checkers_rules::{Game, Move, MoveError, Position, Side};

const SHOT_WAITING: &str = "B:W21-27,29-32:B1-5,7,8,11,12,14,15";
const SHOT_READY: &str = "W:W21-27,29-32:B1-5,7,8,11,14,15,16";

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play(mv(&game, text)).unwrap();
    }
    game
}

fn mv(game: &Game, text: &str) -> Move {
    game.position().parse_move(text).unwrap()
}

/// The review of the last of the moves.
fn review(fen: &str, moves: &str) -> MoveReview {
    let mut game = game(fen, moves);
    let last = game.undo().unwrap();
    review_move(&mut Engine::default(), &game, last, &false.into()).unwrap()
}

fn explained(fen: &str, moves: &str, voice: &Voice) -> Explanation {
    let mut before = game(fen, moves);
    before.undo();
    review(fen, moves).explain(before.position(), voice)
}

fn hinted(fen: &str) -> Result<Hint, Error> {
    let (engine, never) = (&mut Engine::default(), &false.into());
    Judge::new(engine, &game(fen, ""), Effort::USUAL, never).hint(&Voice::default())
}

/// What coach mode says of the last of the moves.
fn warning(fen: &str, moves: &str) -> Option<Warning> {
    let mut before = game(fen, moves);
    before.undo();
    review(fen, moves).caution(before.position(), &Voice::default())
}

fn review_within(engine: &mut Engine, game: &Game, mv: Move, nodes: u64) -> MoveReview {
    Judge::new(engine, game, Effort::of(nodes), &false.into()).review(mv).unwrap()
}

fn both_passes(game: &Game) -> Vec<MoveReview> {
    let (options, never) = (&Options::default(), &false.into());
    let quick = review_game(options, game, never, |_| {}).unwrap();
    review_deeply(options, game, &quick, never, |_| {}).unwrap()
}

#[test]
fn a_shot_is_explained_step_by_step_drawn_and_warned_of() {
    let shown = explained(SHOT_WAITING, "12-16", &Voice::to_player(Side::Red, "Ada".into()));
    assert_eq!(shown.headline, "You let Ada give up a piece and take two in return.");
    let captions: Vec<_> = shown.steps.iter().map(|step| step.caption.to_string()).collect();
    assert_eq!(
        captions,
        [
            "The arrow is your move. You let Ada give up a piece and take two in return.",
            "You move this man.",
            "Ada offers this man. Now you must jump it.",
            "You take a man. Now Ada can jump these two men.",
            "Ada takes two men. In all you have lost two pieces for one.",
        ]
    );
    assert_eq!(shown.steps[3].lit, [16, 23]);
    assert_eq!(shown.better_steps[0].position, *game(SHOT_WAITING, "").position());
    let warning = shown.warning.unwrap();
    assert_eq!(warning.text, "Ada can now give up a piece and take two in return.");
    assert!(warning.arrows.iter().map(|arrow| &arrow.path[..]).eq([&[23, 18][..], &[26, 19, 12]]));
}

#[test]
fn each_party_is_called_what_the_voice_calls_it() {
    let (review, before) = (review(SHOT_WAITING, "12-16"), game(SHOT_WAITING, ""));
    for (voice, opening, offer) in [
        (Voice::default(), "Red’s move. Red let White give", "White offers this man. Now Red"),
        (
            Voice::to_side(Side::Red),
            "your move. You let White give",
            "White offers this man. Now you",
        ),
        (
            Voice::to_player(Side::White, "Ada".into()),
            "Ada’s move. Ada let you give",
            "You offer this man. Now Ada",
        ),
    ] {
        let steps = review.explain(before.position(), &voice).steps;
        assert!(steps[0].caption.to_string().contains(opening), "{}", steps[0].caption);
        assert_eq!(steps[2].caption.to_string(), format!("{offer} must jump it."));
    }
}

#[test]
fn no_move_of_a_ballot_is_judged() {
    let mut engine = Engine::new(Options { hash_mib: 1, ..Options::default() });
    for ballot in BALLOTS.iter() {
        let mut game = ballot.game.clone();
        while let Some(mv) = game.undo() {
            let review = review_within(&mut engine, &game, mv, 200);
            assert_eq!((review.label, review.loss), (Label::Book, 0.0), "{}", ballot.number);
        }
    }
}

#[test]
fn giving_a_man_or_the_win_away_is_always_warned_of() {
    for (fen, moves) in [
        ("B:W21-32:B1-12", "12-16 24-20 16-19"),
        ("B:W21,22,23,24,29,30,31,32:B1,3,14", "14-17"),
        ("B:W21,29,30,31,32:B1-8,14", "14-17"),
        ("B:WK14,K23:BK1", "1-5 23-19 5-1 19-23 1-5 23-19 5-1 19-23"),
    ] {
        assert!(warning(fen, moves).is_some(), "{moves} in {fen}");
    }
    assert_eq!(warning(SHOT_READY, "23-18"), None);
}

#[test]
fn a_warning_draws_what_it_speaks_of() {
    for (fen, played) in [
        ("B:W13,21,25,28,29,31,32:B1,2,3,4,7,9,23", "1-5"),
        ("B:W17,18,20,21,25:B4,5,6,7,12", "5-9"),
    ] {
        let warning = explained(fen, played, &Voice::default()).warning.unwrap();
        let white = game(fen, played).position().pieces(Side::White);
        let is_whites = |number| white.map(|square| square.number()).any(|at| at == number);
        assert!(warning.arrows.iter().all(|arrow| is_whites(arrow.path[0])), "{warning:?}");
        assert!(!warning.text.to_string().contains(char::is_numeric), "{warning:?}");
    }
}

#[test]
fn a_win_that_begins_with_a_sacrifice_is_seen() {
    let review = &both_passes(&game("B:W12,19,20,K23:BK3,11,17,K31", "17-21"))[0];
    assert!(review.label.is_error() && !review.is_provisional, "{review:?}");
    assert_eq!(review.best, "31-26");
    assert_eq!(hinted("B:W12,19,20,K23:BK3,11,17,K31").unwrap().mv.to_string(), "31-26");
}

#[test]
fn a_game_has_a_story_and_its_loser_is_the_less_accurate() {
    let (lost, voice) =
        (game(SHOT_WAITING, "12-16 23-18 14x23 26x19x12"), Voice::to_side(Side::Red));
    let reviews = both_passes(&lost);
    assert_eq!(decisive(&reviews, GameResult::WhiteWins), Some(1));
    assert_eq!(decisive(&reviews, GameResult::Draw), None);
    assert_eq!(
        story(&lost, &reviews, GameResult::WhiteWins, &voice),
        "The game was decided on move 1. You let White give up a piece and take two in return."
    );
    assert!(accuracy(&reviews, Side::Red) < accuracy(&reviews, Side::White));

    let resigned = game("B:W21-32:B1-12", "11-15 23-19");
    let told = story(&resigned, &both_passes(&resigned), GameResult::WhiteWins, &voice);
    assert!(told.to_string().starts_with("You resigned in a position that still holds"), "{told}");
}

#[test]
fn a_beginner_is_shown_the_piece_left_hanging_and_not_the_deep_trap() {
    let hanging = MoveReview { loss: 0.2, ..review("B:W21,23,30,32:B1,3,12,14", "14-17") };
    let deep = MoveReview { ply: 3, loss: 0.4, idea: None, ..hanging.clone() };
    let shown = |level| turning_points(&[hanging.clone(), deep.clone()], GameResult::Draw, level);
    assert_eq!([shown(Some(2)), shown(Some(9)), shown(None)], [vec![1], vec![1, 3], vec![1, 3]]);
}

#[test]
fn errors_are_named() {
    for (fen, moves, idea) in [
        ("W:WK28:BK27", "28-24", Idea::PieceLeft),
        ("W:WK1,K15:BK14,28", "1-6", Idea::Breeches),
        ("B:WK20:BK15", "15-10", Idea::Squeeze),
        ("B:WK11:BK14", "14-17", Idea::ThrownWin),
        ("B:WK27:BK17", "17-22", Idea::ThrownDraw),
        (SHOT_READY, "32-28", Idea::MissedShot),
    ] {
        let review = review(fen, moves);
        assert_eq!(review.idea, Some(idea), "{review:?}");
        assert!(review.label.is_error() && !review.refutation.is_empty(), "{fen}");
    }
}

#[test]
fn good_moves_are_labelled_and_praised() {
    for (fen, moves, label, idea) in [
        ("B:W21-32:B1-12", "11-15", Label::Book, None),
        ("B:W21-32:B1-12", "11-15 22-18 15x22", Label::Book, None),
        ("B:W21,23,30,32:B1,3,12,14", "14-17 21x14", Label::Forced, None),
        (SHOT_READY, "23-18", Label::Best, Some(Idea::Shot)),
        ("B:WK7:BK17", "17-14", Label::Best, Some(Idea::OnlyMove)),
    ] {
        let review = review(fen, moves);
        assert_eq!((review.label, review.idea), (label, idea), "{moves}");
    }
}

#[test]
fn a_repetition_that_ends_a_won_game_is_a_blunder() {
    let review = review("W:WK14,K23:BK1", "23-19 1-5 19-23 5-1 23-19 1-5 19-23 5-1");
    assert!(review.label <= Label::Good, "the loser is glad of it");
    let review = self::review("B:WK14,K23:BK1", "1-5 23-19 5-1 19-23 1-5 23-19 5-1 19-23");
    assert_eq!(review.label, Label::Blunder);
    assert_eq!(review.finding.claim, Claim::Repetition);
    let review = self::review("B:WK32:BK1,K2", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
    assert_eq!((review.label, &review.refutation[..]), (Label::Blunder, &["28-32".into()][..]));
    assert_eq!(review.finding.claim, Claim::Repetition);
}

#[test]
fn letting_the_forty_moves_run_out_on_a_won_game_is_a_blunder() {
    // The kings wander, avoiding a repetition, and the man never moves.
    let wander = |plies| {
        let mut game = game("B:WK29,K30:BK1,K2,K3,K4,13", "");
        while game.moves().len() < plies {
            let (position, moves) = (*game.position(), game.position().legal_moves());
            let home = if position.turn() == Side::Red { 1..=12 } else { 25..=32 };
            let idle = moves.iter().filter(|mv| {
                position.kings().contains(mv.from()) && home.contains(&mv.to().number())
            });
            let visits = |mv: &&Move| game.earlier_occurrences(&position.play(**mv).unwrap());
            game.play(*idle.min_by_key(visits).unwrap()).unwrap();
        }
        game
    };
    let mut game = wander(Game::QUIET_PLY_LIMIT - 1);
    let idle = game.undo().unwrap();
    let (engine, never) = (&mut Engine::default(), &false.into());
    let review = review_move(engine, &game, idle, never).unwrap();
    assert_eq!((review.label, review.finding.claim), (Label::Blunder, Claim::FortyMoves));
    let warning = review.caution(game.position(), &Voice::default()).unwrap();
    assert!(warning.text.to_string().contains("40 moves"), "{warning:?}");

    let mut game = wander(11);
    let idle = game.undo().unwrap();
    assert!(review_move(engine, &game, idle, never).unwrap().label <= Label::Good);
}

#[test]
fn a_long_line_plays_out_its_dull_moves_in_one_step() {
    let (fen, moves) = ("B:W12,32:B3,13", "3-7 32-28 13-17 28-24 17-22 12-8 7-11 8-3");
    let mut lines = moves.split(' ').map(String::from);
    let review = MoveReview {
        played: lines.next().unwrap(),
        refutation: lines.collect(),
        label: Label::Mistake,
        idea: Some(Idea::BackRow),
        ..review(fen, "3-7")
    };
    let review = with_finding_from_lines(&review, game(fen, "").position());
    let steps = review.explain(game(fen, "").position(), &Voice::default()).steps;
    let shown = steps.iter().flat_map(|step| step.lead_in.iter().chain(&step.last_move));
    assert!(shown.map(|(_, mv)| mv.to_string()).eq(moves.split(' ')));
    assert_eq!(
        (steps.len(), &steps[2].caption.to_string()[..]),
        (4, "Play goes on for a few moves.")
    );
}

#[test]
fn another_try_is_judged_without_giving_the_answer() {
    let (game, original) = (game("B:WK27:BK17", ""), review("B:WK27:BK17", "17-22"));
    let judge = |text: &str| {
        let (mv, voice) = (mv(&game, text), &Voice::default());
        try_again(&mut Engine::default(), &game, &original, mv, voice, &false.into()).unwrap()
    };
    assert!(judge(&original.best).is_good_enough);
    for wrong in ["17-22", "17-21"].map(judge) {
        assert!(
            !wrong.is_good_enough && !wrong.text.to_string().contains(&original.best),
            "{}",
            wrong.text
        );
    }
}

#[test]
fn a_hint_gives_the_idea_without_the_piece() {
    // With fewer men there is no longer shot for the engine to prefer.
    let shot = hinted("W:W22,23,26,30,31:B1,10,14,15,16").unwrap();
    assert_eq!(shot.text, "Look for a two-for-one: give something up to take more back.");
    assert_eq!(format!("{:?}", shot.line), "[23-18, 14x23, 26x19x12]");
    assert_eq!(hinted("B:WK32:B28"), Err(Error::Move(MoveError::GameOver)));
}

#[test]
fn a_hint_keeps_its_pieces_or_says_why_not_and_shows_a_threat() {
    for fen in ["B:WK11,30:B5,18,21,23,28,K29", "B:WK8,14,15,28:B1,2,3,5,12,K24,K29"] {
        let (hint, start) = (hinted(fen).unwrap(), *game(fen, "").position());
        let end = hint.line.iter().fold(start, |at, &mv| at.play(mv).unwrap());
        assert!(end.lead(Side::Red) >= start.lead(Side::Red), "{hint:?}");
        let is_captured = start.play(hint.mv).unwrap().must_capture();
        assert!(!(is_captured && hint.text.to_string().contains("Deal with")), "{hint:?}");
    }
    let defence = hinted("B:W17,21,30,32:B1,3,12,14").unwrap();
    assert_eq!(defence.text, "White threatens to capture. Deal with that first.");
    assert_eq!(defence.threat.unwrap().path, [17, 10]);
    let cornered = hinted("B:W17,18,19,29:B10").unwrap();
    assert_eq!(cornered.text, "Every move loses something. Look for the one that costs least.");
}

#[test]
fn a_game_is_reviewed_like_its_moves_and_summed_up() {
    let (fen, moves) = (SHOT_WAITING, "12-16 23-18 14x23 26x19x12");
    let mut seen = Vec::new();
    let on_review = |review: &MoveReview| seen.push(review.ply);
    let reviews = review_game(&Options::default(), &game(fen, moves), &false.into(), on_review);
    let reviews = reviews.unwrap();
    seen.sort();
    assert_eq!(seen, [1, 2, 3, 4]);
    assert_eq!(reviews[1].finding, review(fen, "12-16 23-18").finding);
    assert_eq!(turning_points(&reviews, GameResult::Unknown, None), [1]);
    assert!(accuracy(&reviews, Side::Red).unwrap() < 30.0, "the forced capture is left out");
    assert!(accuracy(&reviews, Side::White).unwrap() > 70.0);
    assert_eq!(accuracy(&reviews[2..3], Side::Red), None);
}

#[test]
fn a_review_can_be_stopped() {
    let mut game = Game::default();
    while game.outcome().is_none() {
        game.play(game.position().legal_moves()[0]).unwrap();
    }
    let stop = AtomicBool::new(true);
    let reviews =
        review_game(&Options::default(), &game, &stop, |_| panic!("nothing was finished"));
    assert_eq!(reviews, Err(Error::Stopped));
}

#[test]
fn every_line_is_legal_in_games_of_arbitrary_moves() {
    let replay = |start: Position, line: &[String]| {
        line.iter().fold(start, |at, text| at.play(at.parse_move(text).unwrap()).unwrap())
    };
    let mut engine = Engine::new(Options { hash_mib: 1, ..Options::default() });
    for seed in 1..4 {
        let mut game = Game::default();
        while game.outcome().is_none() {
            let (before, moves) = (*game.position(), game.position().legal_moves());
            let mv = moves[(before.occupied().bits() as usize / 7 * seed) % moves.len()];
            let review = review_within(&mut engine, &game, mv, 500);
            game.play(mv).unwrap();
            replay(before, &review.best_line);
            replay(*game.position(), &review.refutation);
            assert_eq!(review.best_line[0], review.best);
            assert_eq!(review.label >= Label::Inaccuracy, !review.refutation.is_empty());
            let old = with_finding_from_lines(&review, &before);
            for shown in [review, old].map(|note| note.explain(&before, &Voice::default())) {
                assert_eq!(shown.steps.is_empty(), shown.warning.is_none());
                for step in shown.steps.iter().chain(&shown.better_steps) {
                    let pieces: Vec<_> = step.position.occupied().map(|at| at.number()).collect();
                    assert!(step.arrows.iter().all(|arrow| pieces.contains(&arrow.path[0])));
                    assert!(!step.caption.is_empty(), "{step:?}");
                }
            }
        }
    }
}

fn with_finding_from_lines(review: &MoveReview, before: &Position) -> MoveReview {
    MoveReview { finding: checkers_coach::finding_from_lines(review, before), ..review.clone() }
}

#[test]
fn the_best_line_of_an_easy_win_keeps_its_pieces() {
    for fen in ["B:W21,K26:B6,K8,K12,20,K28", "B:W18,21:B7,8,10,11,12,19"] {
        let start: Position = fen.parse().unwrap();
        for played in start.legal_moves().iter() {
            let line = review(fen, &played.to_string()).best_line;
            let play = |at: Position, text: &String| at.play(at.parse_move(text).unwrap()).unwrap();
            let end = line.iter().fold(start, play);
            assert!(end.lead(Side::Red) >= start.lead(Side::Red), "{line:?} in {fen}");
        }
    }
}

#[test]
fn a_note_without_its_finding_gains_one_from_its_lines() {
    let (fen, line) = ("W:WK1,K15:BK14,28", ["14-10", "6-9", "10x19"].map(String::from));
    let bare = MoveReview {
        refutation: line.to_vec(),
        idea: Some(Idea::Breeches),
        finding: Default::default(),
        ..review(fen, "1-6")
    };
    let before = *game(fen, "").position();
    let shown = with_finding_from_lines(&bare, &before).explain(&before, &Voice::default());
    assert_eq!(shown.headline, "White let Red put a king between two pieces and win a piece.");
    assert_eq!((shown.steps.len(), &shown.steps[3].lit[..]), (6, &[6, 15][..]));
}
