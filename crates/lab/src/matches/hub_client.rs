//! Another program as a player, through the Hub protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use checkers_hub::{Message, read_move, write_moves, write_position};
use checkers_rules::{Game, Move};

use super::player::Player;

const LIMITS: [&str; 3] = ["move-time", "nodes", "depth"];

pub struct HubClient {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    limits: Message,
}

impl HubClient {
    /// Arguments other than the command, the name and the limits are the engine's parameters.
    pub fn start(description: &Message) -> Result<HubClient> {
        let (mut limits, mut parameters) = (Message::new("level"), Vec::new());
        for (name, value) in description.arguments() {
            if LIMITS.contains(&name) {
                limits = limits.with(name, value);
            } else if name != "command" && name != "name" {
                parameters.push(Message::new("set-param").with("name", name).with("value", value));
            }
        }
        ensure!(limits.arguments().next().is_some(), "hub needs move-time, nodes or depth");

        let command = description.require("command")?;
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command}"))?;
        let input = process.stdin.take().expect("it is piped");
        let output = BufReader::new(process.stdout.take().expect("it is piped"));
        let mut client = HubClient { process, input, output, limits };
        client.ask(&[Message::new("hub")], "wait")?;
        parameters.push(Message::new("init"));
        client.ask(&parameters, "ready")?;
        Ok(client)
    }

    /// Sends messages, and returns the answer that is awaited with the last node count before it.
    fn ask(&mut self, messages: &[Message], awaited: &str) -> Result<(Message, u64)> {
        let lines: String = messages.iter().map(|message| format!("{message}\n")).collect();
        self.input.write_all(lines.as_bytes()).context("the engine has stopped listening")?;
        let mut nodes = 0;
        for line in (&mut self.output).lines() {
            // Engines may print anything between their answers.
            let Ok(answer) = line?.parse::<Message>() else { continue };
            ensure!(answer.command != "error", "the engine says: {answer}");
            nodes = answer.get("nodes").and_then(|nodes| nodes.parse().ok()).unwrap_or(nodes);
            if answer.command == awaited {
                return Ok((answer, nodes));
            }
        }
        anyhow::bail!("the engine ended before it said {awaited}")
    }
}

impl Player for HubClient {
    fn new_game(&mut self, _seed: u64) -> Result<()> {
        self.ask(&[Message::new("new-game"), Message::new("ping")], "pong").map(drop)
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, u64)> {
        let mut position = Message::new("pos").with("pos", write_position(game.start()));
        if !game.moves().is_empty() {
            position = position.with("moves", write_moves(game.moves()));
        }
        let search = [position, self.limits.clone(), Message::new("go").with("think", "")];
        let (done, nodes) = self.ask(&search, "done")?;
        Ok((read_move(game.position(), done.require("move")?)?, nodes))
    }
}

impl Drop for HubClient {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
