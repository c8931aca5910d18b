mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use checkers_hub::{Message, read_move};
use checkers_rules::Position;

const START: &str = "pos pos=Bbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww";
/// Only to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(30);

struct Client {
    engine: Child,
    answers: Receiver<Message>,
}

impl Client {
    fn new() -> Client {
        let mut command = common::command(&["hub"]);
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(engine.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().try_for_each(|line| sender.send(line.unwrap().parse().unwrap()))
        });
        let mut client = Client { engine, answers };
        client.send("set-param name=book value=false");
        client
    }

    fn send(&mut self, lines: impl AsRef<[u8]>) {
        let input = self.engine.stdin.as_mut().unwrap();
        input.write_all(&[lines.as_ref(), b"\n"].concat()).unwrap();
    }

    /// The answers up to and including one with this command.
    fn until(&self, command: &str) -> Vec<Message> {
        let mut answers = Vec::<Message>::new();
        while answers.last().is_none_or(|last| last.command != command) {
            answers.push(self.answers.recv_timeout(PATIENCE).expect(command));
        }
        answers
    }

    /// Checks that nothing but search information comes before this answer.
    fn expect(&self, command: &str) -> Message {
        let mut answers = self.until(command);
        let last = answers.pop().unwrap();
        assert!(answers.iter().all(|answer| answer.command == "info"), "{answers:?}");
        last
    }

    fn expect_move(&self) -> String {
        self.expect("done").get("move").unwrap().to_owned()
    }

    fn last_info(&self, name: &str) -> String {
        self.until("done").iter().rev().nth(1).unwrap().get(name).unwrap().to_owned()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.engine.kill().and_then(|()| self.engine.wait());
    }
}

#[test]
fn introduces_itself_and_its_parameters() {
    let mut client = Client::new();
    client.send("hub");
    let answers = client.until("wait");
    let names: Vec<&str> = answers.iter().filter_map(|answer| answer.get("name")).collect();
    let expected = "Checkers Master,level,threads,hash,book,tables,seed,board";
    assert_eq!(names.join(","), expected);
    client.send("set-param name=threads value=2\nset-param name=variant value=english\ninit");
    client.expect("ready");
}

#[test]
fn moves_within_every_kind_of_limit() {
    let mut client = Client::new();
    let clocks = ["time=0.5", "time=0.2 inc=0.01", "moves=2 time=0.1", "time=-1"];
    for limit in ["depth=5", "nodes=999", "move-time=0.01", "move-time=0"].iter().chain(&clocks) {
        client.send(format!("new-game\n{START}\nlevel {limit}\ngo think"));
        read_move(&Position::START, &client.expect_move()).unwrap();
    }
}

#[test]
fn limits_add_up_until_a_search_uses_them() {
    let mut client = Client::new();
    client.send("level depth=3\nlevel move-time=1000\ngo think");
    assert_eq!(client.last_info("depth"), "3");
    client.send("level nodes=20000\ngo analyze");
    assert_eq!(client.last_info("nodes"), "20000");
}

#[test]
fn plays_from_the_end_of_the_moves_sent() {
    let mut client = Client::new();
    client.send(format!("{START} moves=\"11-15 22-18\"\ngo think"));
    assert_eq!(client.expect_move(), "15x22x18");
}

#[test]
fn reads_the_board_as_pydraughts_sends_it() {
    let mut client = Client::new();
    client.send("set-param name=board value=pydraughts\nlevel depth=4");
    client.send("pos pos=Weeeeeeeeebbeeeeeebbeeeweeeeeeeee\ngo think");
    assert!(["10x26x14x22", "10x26x15x23"].contains(&client.expect_move().as_str()));
}

#[test]
fn answers_ping_during_a_search_that_only_stop_ends() {
    let mut client = Client::new();
    for search in ["level infinite\ngo analyze", "level move-time=0.001\ngo ponder"] {
        client.send(search);
        client.expect("info");
        client.send("ping");
        client.expect("pong");
        client.send("stop\nstop\nping");
        client.expect("done");
        client.expect("pong");
    }
}

#[test]
fn a_ponder_hit_starts_the_clock() {
    let mut client = Client::new();
    client.send("level move-time=0.01\ngo ponder\nponder-hit");
    client.expect("done");
}

#[test]
fn a_seed_repeats_a_level() {
    let moves = |seed: i32| {
        let mut client = Client::new();
        client.send(format!("set-param name=level value=2\nset-param name=seed value={seed}"));
        client.send("go think\n".repeat(12));
        [(); 12].map(|()| client.expect_move())
    };
    assert_eq!(moves(-5), moves(-5));
    assert_ne!(moves(-5), moves(6));
}

#[test]
fn a_malformed_line_gets_one_error_and_the_session_goes_on() {
    let mut client = Client::new();
    let lines = [
        "level",
        "level depth=deep",
        "level move-time=-1",
        "level move-time=NaN",
        "level time=1e300",
        "set-param name=level",
        "set-param name=level value=0",
        "set-param name=threads value=0",
        "set-param name=hash value=99999999999",
        "set-param name=book value=perhaps",
        "set-param name=seed value=1.5",
        "set-param name=board value=round",
        "go",
        "= =",
        "pos",
        "pos pos=Bbbb",
        "pos pos=Béééééééééééééééé",
        "pos pos=Beeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee",
        "pos pos=Bweeeeeeeeeeeeeeeeeeeeeeeeeeeeeeb",
        &format!("{START} moves=\"11-15 11-15\""),
        &format!("{START} moves=\"11-15"),
        "go think",
        "pos pos=BeeeeeeeeeeeeeeeeeeeeeeeeeeebeeeW\ngo think",
        &"x".repeat(3 << 20),
    ];
    for line in lines.map(str::as_bytes).into_iter().chain([&b"\xff\xfe\0"[..]]) {
        client.send([line, b"\nping"].concat());
        assert!(client.expect("error").get("message").is_some());
        client.expect("pong");
    }
    client.send(format!("\nfuture-command with=this\n{START} extra\nlevel depth=2\ngo think"));
    client.expect("done");
}

#[test]
fn quit_or_a_closed_input_ends_a_search_and_the_program() {
    for closes in [false, true] {
        let mut client = Client::new();
        client.send("level infinite\ngo analyze");
        if closes {
            drop(client.engine.stdin.take());
        } else {
            client.send("quit");
        }
        client.expect("done");
        assert!(client.engine.wait().unwrap().success());
    }
}
