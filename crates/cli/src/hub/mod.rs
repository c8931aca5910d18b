//! The engine's end of the Hub protocol. This thread only reads, so it can always answer `ping`
//! and `stop`.

mod limits;
mod output;
mod parameters;
mod thinker;

use std::io::{self, BufRead, Read};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use checkers_engine::Limits;
use checkers_hub::Message;
use checkers_rules::Game;

use self::output::send;
use self::parameters::Parameters;
use self::thinker::{Mode, Task, Thinker};

const LONGEST_LINE: u64 = 1 << 20;

pub fn run() -> Result<ExitCode> {
    let mut session = Session::new()?;
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        let line = String::from_utf8_lossy(&bytes);
        let obeyed = if length as u64 == LONGEST_LINE && !line.ends_with('\n') {
            input.skip_until(b'\n')?;
            Err(anyhow::anyhow!("the line is too long"))
        } else if length == 0 || line.split_whitespace().next() == Some("quit") {
            session.thinker.stop();
            return Ok(ExitCode::SUCCESS);
        } else {
            session.obey(&line)
        };
        if let Err(error) = obeyed {
            send(&Message::new("error").with("message", format!("{error:#}")))?;
        }
    }
}

struct Session {
    parameters: Parameters,
    /// `None` after a refused position, so that the one before is not searched in its place.
    game: Option<Game>,
    /// `None` until the client sends any.
    limits: Option<Limits>,
    /// Whether the next `level` adds to the limits, because no search has used them yet.
    is_setting_limits: bool,
    thinker: Thinker,
}

impl Session {
    fn new() -> Result<Session> {
        Ok(Session {
            parameters: Parameters::default(),
            game: Some(Game::default()),
            limits: None,
            is_setting_limits: false,
            thinker: Thinker::start()?,
        })
    }

    fn obey(&mut self, line: &str) -> Result<()> {
        match line.split_whitespace().next() {
            None => return Ok(()),
            Some("pos") => self.game = None,
            Some(_) => {}
        }
        let message: Message = line.parse()?;
        match message.command.as_str() {
            "hub" => self.introduce()?,
            "set-param" => {
                self.parameters.set(message.require("name")?, message.require("value")?)?
            }
            "init" => {
                self.thinker.prepare(&self.parameters);
                send(&Message::new("ready"))?;
            }
            "new-game" => self.thinker.forget(),
            "pos" => self.game = Some(self.read_game(&message)?),
            "level" => self.set_limits(limits::read(&message)?),
            "go" => self.go(&message)?,
            "ponder-hit" => self.thinker.ponder_hit()?,
            "stop" => self.thinker.stop(),
            "ping" => send(&Message::new("pong"))?,
            // The protocol grows by commands that older engines ignore.
            word if word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') => {}
            _ => bail!("the line does not begin with a command"),
        }
        Ok(())
    }

    fn introduce(&self) -> io::Result<()> {
        let version = env!("CARGO_PKG_VERSION");
        send(&Message::new("id").with("name", "Checkers Master").with("version", version))?;
        self.parameters.declarations().iter().try_for_each(send)?;
        send(&Message::new("wait"))
    }

    fn read_game(&self, message: &Message) -> Result<Game> {
        let mut game = Game::new(self.parameters.board.read_position(message.require("pos")?)?);
        for text in message.get("moves").unwrap_or_default().split_whitespace() {
            game.play_past_draws(checkers_hub::read_move(game.position(), text)?)?;
        }
        Ok(game)
    }

    fn set_limits(&mut self, limits: Limits) {
        let adds = self.is_setting_limits && limits != Limits::default();
        let earlier = self.limits.filter(|_| adds).unwrap_or_default();
        self.limits = Some(limits::overlay(earlier, limits));
        self.is_setting_limits = true;
    }

    fn go(&mut self, message: &Message) -> Result<()> {
        let modes = [("think", Mode::Think), ("ponder", Mode::Ponder), ("analyze", Mode::Analyze)];
        let mode = modes.into_iter().find(|(name, _)| message.get(name).is_some());
        let (_, mode) = mode.context("go needs think, ponder or analyze")?;
        let game = self.game.clone().context("the last position was refused")?;
        let position = game.position();
        ensure!(!position.legal_moves().is_empty(), "{} has no legal move", position.turn());
        let limits = self.limits.unwrap_or(self.parameters.level.usual_limits());
        self.is_setting_limits = false;
        self.thinker.go(Task { game, limits, mode, parameters: self.parameters.clone() });
        Ok(())
    }
}
