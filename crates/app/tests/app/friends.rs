//! Games by message, between two data folders.

use checkers_app::friends::{GameId, has_link};
use checkers_app::roster::Picture;
use checkers_app::{ReviewOf, Stop};
use checkers_words::Language;
use rand::prelude::*;
use serde_json::{Value, json};

use crate::table::{Table, position, seen, sent};

/// A player at their own device, with the game that they have open.
struct Seat {
    table: Table,
    game: GameId,
}

fn device_of(name: &str) -> Table {
    let table = Table::empty();
    table.app.edit_player(table.app.players().open.id, name, Picture::Fox).unwrap();
    table
}

fn receive(table: &Table, text: &str) -> Value {
    seen(table.app.receive_message(text, false).unwrap())
}

impl Seat {
    fn inviting(table: Table, friend: &str, side: &str) -> Seat {
        let game = table.player().friends.start(friend, Some(sent(json!(side)))).row.game;
        Seat { table, game }
    }

    fn invited(table: Table, text: &str) -> Seat {
        Seat { game: sent(receive(&table, text)["game"].clone()), table }
    }

    fn view(&self) -> Value {
        seen(self.table.player().friends.open(self.game).unwrap())
    }

    fn moves(&self) -> String {
        let frames = self.view()["frames"].as_array().unwrap().clone();
        let moves = frames.iter().filter_map(|frame| frame["lastMove"]["notation"].as_str());
        moves.collect::<Vec<_>>().join(" ")
    }

    fn attempt(&self, act: Value) -> Result<Value, Value> {
        let plies = sent(self.view()["plies"].clone());
        self.table.player().friends.act(self.game, plies, sent(act)).map(seen).map_err(seen)
    }

    /// Gives the message that then stands, if any.
    fn act(&self, kind: &str) -> String {
        let view = self.attempt(json!({ "kind": kind, "isOffered": true })).unwrap();
        view["letter"]["text"].as_str().unwrap_or_default().to_owned()
    }

    fn play(&self, notation: &str) -> &Seat {
        self.attempt(json!({ "kind": "move", "notation": notation })).unwrap();
        self
    }

    fn send(&self, notation: &str) -> String {
        self.play(notation).act("send")
    }

    fn hears(&self, text: &str) {
        assert_eq!(receive(&self.table, text), json!({ "kind": "played", "game": self.game }));
    }

    fn refuses(&self, text: &str, words: &str) {
        let facts = || ["game", "exchange"].map(|kind| self.table.stored(kind));
        let (before, receipt) = (facts(), receive(&self.table, text));
        assert!(receipt["sentence"].as_str().is_some_and(|it| it.contains(words)), "{receipt}");
        assert_eq!(facts(), before);
    }

    fn restart(self) -> Seat {
        Seat { table: self.table.restart(), ..self }
    }

    fn record(&self) -> Value {
        seen(self.table.player().progress.view())["friends"].clone()
    }
}

/// After 11-15, with that first message.
fn ann_and_ben() -> (Seat, Seat, String) {
    let ann = Seat::inviting(device_of("Ann"), "Ben", "red");
    let first = ann.send("11-15");
    (ann, Seat::invited(device_of("Benjamin"), &first), first)
}

fn merge(into: &Table, from: &Table) {
    let backup = from.app.back_up(sent(json!("everything")), drop).unwrap().unwrap();
    let file = from.file("theirs.checkers-backup");
    std::fs::write(&file, backup.bytes).unwrap();
    into.app.look_at_backup(String::new(), std::fs::File::open(file), drop).unwrap();
    into.app.merge_backup(&[], drop).unwrap();
}

#[test]
fn a_message_reads_well_and_each_player_keeps_the_name_that_they_know() {
    let (ann, ben, first) = ann_and_ben();
    assert!(first.starts_with("Checkers: Ann (Red) v Ben (White)\nMove 1: Ann played 11-15.\n"));
    assert!(first.lines().last().unwrap().len() < 80, "{first}");
    ann.hears(&ben.send("23-19"));
    assert_eq!([&ann.view()["friend"], &ben.view()["friend"]], ["Ben", "Ann"]);
    assert_eq!([&ann.view()["stage"], &ben.view()["stage"]], ["your-move", "their-move"]);
    assert_eq!(ann.table.plies(), 0, "the game on Play is not disturbed");
}

#[test]
fn a_message_in_one_language_is_read_in_any_other() {
    let speaking = |table: Table, language: Language| {
        table.change_settings(json!({ "language": language.code() }));
        table
    };
    let written = |seat: &Seat, language: Language| {
        let letter = seat.table.player().friends.open(seat.game).unwrap().letter.unwrap();
        language.say_or_fail(&letter.text).unwrap()
    };
    for anns in Language::all() {
        for bens in Language::all() {
            // Her friend has no name yet.
            let ann = Seat::inviting(speaking(device_of("Ann"), anns), "", "white");
            ann.act("send");
            let invitation = written(&ann, anns);
            assert!(invitation.lines().last().unwrap().starts_with("checkersmaster:"));
            let ben = Seat::invited(speaking(device_of("Ben"), bens), &invitation);
            ben.send("11-15");
            ann.hears(&written(&ben, bens));
            ann.act("offer-draw");
            ann.send("23-19");
            ben.hears(&written(&ann, anns));
            ben.act(if anns == bens { "accept-draw" } else { "resign" });
            let last = written(&ben, bens);
            ann.hears(&last);
            ann.refuses(&last, "already have");
            assert_eq!([ann.moves(), ben.moves()], ["11-15 23-19"; 2]);
            assert_eq!([&ann.view()["stage"], &ben.view()["stage"]], ["over"; 2]);
        }
    }
}

#[test]
fn a_link_is_known_even_when_its_first_word_is_wrapped() {
    let (_, _, first) = ann_and_ben();
    assert!(has_link(&first.replace("checkersmaster:", "checkers\n> master:")));
    assert!(!has_link("[Event \"Checkers Master\"] 1. 11-15 *"));
}

#[test]
fn a_move_can_be_changed_until_it_is_sent_and_not_after() {
    let (ann, ben, _) = ann_and_ben();
    ben.play("22-18");
    let ben = ben.restart();
    assert_eq!((ben.moves().as_str(), &ben.view()["stage"]), ("11-15 22-18", &json!("unsent")));
    assert!(ben.attempt(json!({ "kind": "move", "notation": "15x22" })).is_err());
    ben.act("take-back");
    ann.hears(&ben.send("23-19"));
    assert!(ben.attempt(json!({ "kind": "take-back" })).is_err());
    assert_eq!(ann.moves(), "11-15 23-19");
}

#[test]
fn a_message_that_is_no_news_says_why_and_changes_nothing() {
    let (ann, ben, first) = ann_and_ben();
    let twin = Seat::invited(device_of("Ben"), &first);
    ben.refuses(&first, "already have");
    ann.refuses(&first, "your own");
    ann.hears(&ben.send("23-19"));
    ben.refuses(&first, "old message");
    ann.refuses(&twin.send("22-18"), "changes moves");
    let third = ann.send("8-11");
    ben.refuses(&third[..third.len() - 3], "cut short");
    ben.refuses(&format!("{}\n> {first}", &third[..third.len() - 3]), "cut short");
    ben.refuses(&third.replace("move/1", "move/2"), "newer");
    ben.refuses("22-17", "make that move on the board");
    ben.refuses(&third.repeat(3000), "too long");
    ben.hears(&format!("> > {first}\n\n{third}\n> {}", ben.view()["letter"]["text"]));
}

#[test]
fn a_lost_message_is_made_good_by_the_next() {
    let (ann, ben, _) = ann_and_ben();
    let _lost = ben.send("23-19");
    ben.act("offer-draw");
    ann.hears(&ben.act("send"));
    assert_eq!((ann.moves().as_str(), &ann.view()["isDrawOffered"]), ("11-15 23-19", &json!(true)));
    ben.hears(&ann.act("accept-draw"));
    for seat in [&ann, &ben] {
        assert_eq!(seat.view()["ending"], json!({ "winner": null, "reason": "agreement" }));
        assert_eq!(seat.record()[0]["results"]["draws"], 1);
    }
}

#[test]
fn a_move_declines_a_draw() {
    let (ann, ben, _) = ann_and_ben();
    assert!(ben.attempt(json!({ "kind": "accept-draw" })).is_err());
    ben.act("offer-draw");
    ann.hears(&ben.send("23-19"));
    assert!(ben.attempt(json!({ "kind": "accept-draw" })).is_err(), "not one's own");
    ben.hears(&ann.send("8-11"));
    assert_eq!([&ben.view()["hasOfferedDraw"], &ben.view()["isDrawOffered"]], [false; 2]);
    assert!(ann.attempt(json!({ "kind": "accept-draw" })).is_err());
}

#[test]
fn what_a_message_says_that_the_player_did_is_asked_first() {
    let (ann, ben, _) = ann_and_ben();
    let third = ann.play("22-17").send("8-11");
    assert_eq!(receive(&ben.table, &third)["unknown"]["moves"], json!(["22-17"]));
    assert_eq!(ben.moves(), "11-15");
    ben.play("22-17").hears(&third);

    let claim = ann.act("friend-resigned");
    assert_eq!(receive(&ben.table, &claim)["unknown"]["resigned"], true);
    assert_eq!(ben.view()["stage"], "your-move");
    ben.table.app.receive_message(&claim, true).unwrap();
    assert_eq!(ben.view()["ending"]["winner"], "red");

    let (ann, ben, _) = ann_and_ben();
    assert_eq!(receive(&ben.table, &ann.act("friend-agreed"))["unknown"]["agreedDraw"], true);
}

#[test]
fn the_friends_own_message_corrects_a_move_that_was_entered_for_them() {
    let (ann, ben, _) = ann_and_ben();
    ann.play("22-17").play("8-11").hears(&ben.send("23-19"));
    assert_eq!(ann.moves(), "11-15 23-19");
    ben.play("8-11").play("22-17").hears(&ann.send("8-11"));
    assert_eq!(ben.view()["unsentPlies"], 1, "an answer that still fits is kept");
}

#[test]
fn a_resignation_that_crosses_a_move_stands_and_both_may_ask_for_the_rematch() {
    let (ann, ben, _) = ann_and_ben();
    let (resignation, reply) = (ann.act("resign"), ben.send("23-19"));
    ben.hears(&resignation);
    ann.refuses(&reply, "already over");
    assert_eq!([ann.moves(), ben.moves()], ["11-15"; 2]);
    assert_eq!(ben.record()[0]["name"], "Ann");
    assert_eq!(
        [&ben.record()[0]["results"]["wins"], &ann.record()[0]["results"]["losses"]],
        [1; 2]
    );
    let rows = ben.table.player().games.rows(&sent::<Vec<_>>(ben.table.all_games())).unwrap();
    assert_eq!(seen(rows)[0]["outcome"], "You won");

    ben.table.clock.set(1, 9, 0);
    let again = |seat: Seat| Seat {
        game: seat.table.player().friends.rematch(seat.game).unwrap().row.game,
        ..seat
    };
    let (ann, ben) = (again(ann), again(ben));
    ben.hears(&ann.act("send"));
    ann.hears(&ben.send("9-14"));
    assert_eq!(ann.view()["mySide"], "white");
    assert_eq!([&ann, &ben].map(|seat| seat.table.player().friends.list().len()), [2; 2]);
    ann.table.clock.set(9, 9, 0);
    assert_eq!(ann.table.player().friends.list().len(), 1, "a finished game leaves the list");
}

#[test]
fn a_message_finds_its_player_on_a_shared_device() {
    let (ann, ben, first) = ann_and_ben();
    let (app, benjamin) = (&ben.table.app, ben.table.app.players().open.id);
    ann.hears(&ben.send("23-19"));
    let cy = app.add_player("Cy", Picture::Owl).unwrap();
    app.switch_player(cy).unwrap();
    assert_eq!(receive(&ben.table, &first)["game"], Value::Null);
    assert_eq!(app.players().open.id, cy);
    ben.hears(&ann.send("8-11"));
    assert_eq!(app.players().open.id, benjamin);

    app.remove_player(benjamin).unwrap();
    ben.refuses(&first, "belongs to a player");
}

#[test]
fn a_deleted_game_comes_back_with_a_message_for_whoever_is_open() {
    let (ann, ben, first) = ann_and_ben();
    ben.table.player().friends.delete(ben.game).unwrap();
    assert!(ben.table.player().friends.list().is_empty());
    ben.hears(&first);
    ben.table.player().friends.delete(ben.game).unwrap();
    let benjamin = ben.table.app.players().open.id;
    ben.table.app.switch_player(ben.table.app.add_player("Cy", Picture::Owl).unwrap()).unwrap();
    ben.hears(&first);
    let reply = ben.send("23-19");
    assert!(reply.contains("Cy played"), "{reply}");
    ann.hears(&reply);
    ben.table.app.switch_player(benjamin).unwrap();
    assert!(ben.table.player().friends.list().is_empty());
}

#[test]
fn merges_leave_each_player_one_game() {
    let (ann, ben, first) = ann_and_ben();
    let tablet = Seat::invited(device_of("Benjamin"), &first);
    ann.hears(&ben.send("23-19"));
    merge(&tablet.table, &ben.table);
    assert_eq!(tablet.moves(), "11-15 23-19");
    tablet.hears(&ann.act("resign"));
    merge(&tablet.table, &ann.table);
    assert_eq!(tablet.table.all_games().as_array().unwrap().len(), 1);
    assert_eq!(tablet.record()[0]["results"]["wins"], 1);
}

#[test]
fn no_advice_is_given_on_a_game_that_is_being_played() {
    let (ann, ben, _) = ann_and_ben();
    ann.hears(&ben.send("23-19"));
    let fen = "B:W19,21,22,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15";
    let (table, row) = (&ann.table, ann.table.all_games()[0].clone());
    assert!(table.app.resume_game(sent(row.clone())).is_err());
    assert_eq!(table.app.friend_game_of(sent(row.clone())).unwrap(), Some(ann.game));
    assert!(table.new_game(json!({}), position(fen)).is_err());
    let analyses = |subject: Value| {
        table.open_study(subject);
        let stop = Stop::default();
        let has_started = table.app.start_analysis(stop.clone(), drop);
        stop.store(true, std::sync::atomic::Ordering::Relaxed);
        has_started
    };
    assert!(analyses(json!("blank")));
    for subject in [json!({ "position": fen }), json!({ "game": row })] {
        assert!(!analyses(subject));
        assert!(table.app.start_review(ReviewOf::Study, Stop::default(), drop).is_err());
    }
    assert!(
        table.app.start_review(ReviewOf::Game(sent(row.clone())), Stop::default(), drop).is_err()
    );
    ann.act("resign");
    table.new_game(json!({}), position(fen)).unwrap();
    assert!(analyses(json!({ "game": row })));
    assert_eq!(seen(table.player().friends.row_of(ann.game).unwrap()), row);
    assert_eq!(table.review(ReviewOf::Game(sent(row))).0.len(), 2);
}

#[test]
fn a_copy_of_a_game_that_is_being_played_is_not_reviewed_with_others() {
    let (ann, ben, _) = ann_and_ben();
    ann.hears(&ben.send("23-19"));
    ann.table.paste("1. 11-15 23-19 *");
    let selection = || {
        let (review, stop) = (&ann.table.player().review, Stop::default());
        stop.store(true, std::sync::atomic::Ordering::Relaxed);
        seen(review.start_together(&[sent(json!(1))], stop, drop).unwrap())
    };
    assert_eq!(selection(), json!({ "games": 0, "unfinished": 1, "othersLeftOut": 0 }));
    ann.act("resign");
    assert_eq!(selection(), json!({ "games": 1, "unfinished": 0, "othersLeftOut": 0 }));
}

#[test]
fn both_players_end_with_one_game_whatever_the_post_does() {
    for seed in 0..3 {
        let random = &mut StdRng::seed_from_u64(seed);
        let (ann, ben, first) = ann_and_ben();
        let (mut seats, mut post) = ([ben, ann], vec![first]);
        while seats[0].view()["stage"] != "over" {
            let [mover, other] = seats;
            let mover = if random.random_bool(0.1) { mover.restart() } else { mover };
            let legal = mover.view()["legalMoves"].as_array().unwrap().clone();
            let text = mover.send(legal.choose(random).unwrap()["notation"].as_str().unwrap());
            for seat in [&mover, &other] {
                seat.refuses(post.choose(random).unwrap(), "That");
            }
            other.hears(&format!("{text}\n> {}", post.choose(random).unwrap()));
            post.push(text);
            seats = [other, mover];
        }
        let [a, b] = seats.map(|seat| (seat.moves(), seat.view()["ending"].clone()));
        assert_eq!(a, b);
    }
}
