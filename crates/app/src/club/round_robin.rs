//! A round robin as it stands, worked out from its facts and its games.

use std::collections::HashMap;

use checkers_store::{
    Facts, GameId, GameKey, Outcome, PlayerId, RoundRobinId, Stamp, StoreError, TimeControl,
};
use checkers_words::{Language, Phrase, phrase};
use serde::Serialize;
use specta::Type;

use super::paper::{self, Document, cell, heading, name_cell, table};
use super::ranking::{self, Placing};
use super::schedule;
use crate::archive::facts::deleted_at;
use crate::archive::sittings;
use crate::day::Day;
use crate::error::{CommandError, CommandResult};
use crate::pairings::{EnteredResult, Entrant, PairedGame, RoundRobin, Seats};
use crate::people::People;
use crate::roster::{Picture, Roster};

#[derive(Debug, Serialize, Type)]
pub struct RoundRobinView {
    pub(super) name: String,
    pub(super) began: Day,
    pub(super) clock: Option<TimeControl>,
    /// By seat.
    pub(super) entrants: Vec<EntrantView>,
    rounds: Vec<RoundView>,
    standings: Vec<Placing>,
}

#[derive(Debug, Serialize, Type)]
pub struct EntrantView {
    /// Nothing for one who cannot play on this device, having been removed or never added.
    pub(super) player: Option<PlayerId>,
    name: Phrase,
    picture: Option<Picture>,
    twin: usize,
}

#[derive(Debug, Serialize, Type)]
pub struct RoundView {
    pairings: Vec<Pairing>,
    bye: Option<usize>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Pairing {
    seats: Seats,
    /// The one that counts.
    pub(super) outcome: Outcome,
    is_entered: bool,
    /// How its game in the app ended, if one has.
    played: Outcome,
    /// Whether a game of it in the app has moves and no end.
    is_begun: bool,
    /// That game, or one with no move yet, and who was open when it began.
    #[serde(skip)]
    pub(super) unfinished: Option<(PlayerId, GameKey)>,
}

impl RoundRobinView {
    pub(super) fn new(
        facts: Facts,
        id: RoundRobinId,
        RoundRobin { name, began, entrants, clock }: RoundRobin,
    ) -> Result<RoundRobinView, StoreError> {
        let (people, roster) = (People::read(facts)?, Roster::read(facts)?);
        let mut games = HashMap::<Seats, Vec<GameId>>::new();
        for paired in facts.all::<PairedGame>()?.iter().filter(|it| it.fact.round_robin == id) {
            games.entry(paired.fact.seats).or_default().push(paired.key);
        }
        let pairing = |seats| {
            let entered = facts.get::<EnteredResult>(&(id, seats))?.map(|it| it.0);
            Pairing::new(facts, &people, seats, entered, games.get(&seats).map_or(&[], |it| it))
        };
        let mut rounds = Vec::new();
        for schedule::Round { pairings, bye } in schedule::rounds(entrants.len()) {
            let pairings = pairings.into_iter().map(pairing).collect::<Result<_, _>>()?;
            rounds.push(RoundView { pairings, bye });
        }
        let entrant = |Entrant { player, name }| {
            let id = people.here(player);
            let profile = roster.all.iter().chain(&roster.removed).find(|it| it.id == id);
            let entered_as =
                if String::is_empty(&name) { phrase!("paper-player") } else { name.into() };
            EntrantView {
                player: roster.find(id).map(|it| it.id),
                name: profile.map_or(entered_as, |it| it.name.clone()),
                picture: profile.map(|it| it.picture),
                twin: profile.map_or(0, |it| it.twin),
            }
        };
        let standings = ranking::standings(entrants.len(), &finished(&rounds));
        let entrants = entrants.into_iter().map(entrant).collect();
        Ok(RoundRobinView { name, began, clock, entrants, rounds, standings })
    }

    pub(super) fn pairing(&self, seats: Seats) -> CommandResult<&Pairing> {
        let mut all = self.rounds.iter().flat_map(|round| &round.pairings);
        all.find(|it| it.seats == seats)
            .ok_or(CommandError::input(phrase!("paper-no-such-pairing")))
    }

    /// How many games it has, and how many of them have a result.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.rounds.iter().map(|round| round.pairings.len()).sum(), finished(&self.rounds).len())
    }

    /// The standings as a cross table, and then every round.
    pub(super) fn page(&self, today: Day, language: Language) -> Document {
        let title = match self.name.is_empty() {
            true => language.say(&phrase!("paper-round-robin")),
            false => self.name.clone(),
        };
        let (games, played) = self.progress();
        let state = match played == games {
            true => phrase!("paper-final-standings"),
            false => phrase!("paper-standings", played, games),
        };
        let rounds: String =
            (1..).zip(&self.rounds).map(|it| self.round_html(it, language)).collect();
        let body = format!(
            r#"{}{}<p class="note">{}</p><div class="rounds">{rounds}</div>"#,
            heading(&title, &[state, today.to_string().into()], language),
            self.cross_table(language),
            language.say(&phrase!("paper-scoring")),
        );
        let name = format!("{}-{today}", language.say(&phrase!("paper-file-round-robin")));
        paper::page(name, &title, &body, language)
    }

    fn cross_table(&self, language: Language) -> String {
        let (finished, players) = (finished(&self.rounds), self.standings.len());
        let row = |(number, own): (usize, &Placing)| {
            let scores: HashMap<_, _> = ranking::scores(own.seat, &finished).collect();
            let against = self.standings.iter().map(|other| match other.seat == own.seat {
                true => r#"<td class="self"></td>"#.to_owned(),
                false => cell(scores.get(&other.seat).map_or(String::new(), u8::to_string)),
            });
            let Placing { results, points, place, .. } = own;
            let totals = [results.wins, results.draws, results.losses, *points].map(cell).concat();
            let (name, against) =
                (name_cell(&self.entrants[own.seat].name, language), String::from_iter(against));
            format!("{}{name}{against}{totals}{}", cell(number), cell(place))
        };
        let numbers = (1..=players).map(Phrase::from);
        let columns = [Phrase::default(), phrase!("paper-player")].into_iter().chain(numbers);
        let columns = columns.chain([
            phrase!("paper-won"),
            phrase!("paper-drawn"),
            phrase!("paper-lost"),
            phrase!("paper-points"),
            phrase!("paper-place"),
        ]);
        let class = if players > 12 { "cross crowded" } else { "cross" };
        table(class, columns, (1..).zip(&self.standings).map(row), language)
    }

    fn round_html(&self, (number, round): (usize, &RoundView), language: Language) -> String {
        let name = |seat: usize| name_cell(&self.entrants[seat].name, language);
        let pairings = round.pairings.iter().map(|Pairing { seats, outcome, .. }| {
            let score = match outcome {
                Outcome::RedWon => "2–0",
                Outcome::Drawn => "1–1",
                Outcome::WhiteWon => "0–2",
                Outcome::Unknown => "",
            };
            [name(seats.red), cell(score), name(seats.white)].concat()
        });
        let sits_out = language.say(&phrase!("paper-bye"));
        let bye = round.bye.map(|seat| [name(seat), cell(sits_out), cell("")].concat());
        let columns = [phrase!("common-red"), phrase!("paper-result"), phrase!("common-white")];
        let table = table("round", columns, pairings.chain(bye), language);
        let title = language.say(&phrase!("paper-round", round = number));
        format!("<section><h2>{title}</h2>{table}</section>")
    }
}

impl Pairing {
    /// Of one game its last finish counts, as in the score between two. Of two games, which two
    /// devices may each have begun, the first to finish does.
    fn new(
        facts: Facts,
        people: &People,
        seats: Seats,
        entered: Option<Outcome>,
        games: &[GameId],
    ) -> Result<Pairing, StoreError> {
        let mut finishes: Vec<(Stamp, GameKey, Outcome)> = Vec::new();
        let mut unfinished = Vec::new();
        for &game in games {
            let ways = sittings::of(facts, game)?;
            let ends = ways.iter().filter_map(|way| {
                Some((way.fact.counted.as_ref()?.at, way.key, way.fact.outcome()))
            });
            finishes.extend(ends.max_by_key(|&(at, key, _)| (at, key)));
            for way in ways.iter().filter(|way| way.fact.ending.is_none()) {
                let host = people.here(way.fact.host);
                if deleted_at(facts.of(host), way.key, 0)?.is_none() {
                    unfinished.push((way.fact.has_player_move(), way.at, host, way.key));
                }
            }
        }
        let first = finishes.into_iter().min_by_key(|&(at, key, _)| (at, key));
        let played = first.map_or(Outcome::Unknown, |(.., outcome)| outcome);
        let unfinished = unfinished.into_iter().max();
        Ok(Pairing {
            seats,
            outcome: entered.unwrap_or(played),
            is_entered: entered.is_some(),
            played,
            is_begun: unfinished.is_some_and(|(has_moves, ..)| has_moves),
            unfinished: unfinished.map(|(.., host, key)| (host, key)),
        })
    }
}

fn finished(rounds: &[RoundView]) -> Vec<(Seats, Outcome)> {
    let all = rounds.iter().flat_map(|round| &round.pairings).map(|it| (it.seats, it.outcome));
    all.filter(|&(_, outcome)| outcome != Outcome::Unknown).collect()
}
