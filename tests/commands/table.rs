//! An app with a data folder of its own.

use std::sync::mpsc::{Receiver, channel};

use checkers_store::{PlayedGame, Store};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::app::TestApp;

pub const START: &str = "B:W21-32:B1-12";
pub const CHANNEL: &str = "__CHANNEL__:1";

pub struct Table {
    pub app: TestApp,
    /// Whatever commands send on channels.
    pub reports: Receiver<Value>,
    pub folder: TempDir,
}

impl Table {
    pub fn empty() -> Table {
        Table::within(tempdir().unwrap())
    }

    pub fn within(folder: TempDir) -> Table {
        let (sender, reports) = channel();
        let forward = move |mut report: Value| drop(sender.send(report["message"].take()));
        Table { app: TestApp::open(folder.path(), forward), reports, folder }
    }

    pub fn with(fen: &str, setup: Value) -> Table {
        let table = Table::empty();
        table.call("new_game", json!({ "setup": setup, "start": position(fen) })).unwrap();
        table
    }

    pub fn two_players(fen: &str) -> Table {
        Table::with(fen, json!({ "twoPlayers": true }))
    }

    pub fn restart(self) -> Table {
        drop(self.app);
        Table::within(self.folder)
    }

    pub fn call(&self, command: &str, args: Value) -> Result<Value, Value> {
        self.app.send(command, args).recv().unwrap()
    }

    /// Calls a command that must succeed.
    pub fn answer(&self, command: &str, args: Value) -> Value {
        self.call(command, args).unwrap()
    }

    /// Calls a command that needs no argument but the game's revision.
    pub fn run(&self, command: &str) -> Value {
        self.call(command, self.now()).unwrap()
    }

    pub fn view(&self) -> Value {
        self.call("current_game", json!({})).unwrap()
    }

    pub fn now(&self) -> Value {
        json!({ "revision": self.view()["revision"], "pauseMs": 0 })
    }

    pub fn try_move(&self, notation: &str) -> Result<Value, Value> {
        self.call("play_move", json!({ "revision": self.view()["revision"], "notation": notation }))
    }

    pub fn play(&self, moves: &str) -> Value {
        moves.split(' ').fold(Value::Null, |_, notation| self.try_move(notation).unwrap())
    }

    /// The next thing that Rust tells the page unasked.
    pub fn event(&self) -> Value {
        self.answer("listen", json!({ "events": CHANNEL }));
        self.reports.recv().unwrap()
    }

    pub fn saved(&self) -> Vec<PlayedGame> {
        Store::open(self.folder.path()).unwrap().played_games().unwrap()
    }
}

pub fn position(fen: &str) -> Value {
    json!({ "kind": "position", "fen": fen })
}
