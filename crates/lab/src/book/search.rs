//! Searching one position for the book.

use checkers_engine::book::{Entry, Key, SOUND_POINTS, ordered_moves, unknown_moves_bound};
use checkers_engine::{Analysis, Engine, Limits, Options, Request};
use checkers_rules::{Game, Move, Position};

/// The book's scores are opinions, however sure.
pub const MOST_POINTS: i32 = 999;

/// What one position still needs.
pub struct Job {
    pub position: Position,
    /// The best move is searched for 2 to this power nodes.
    pub effort: u8,
    /// What is known from searches of at least that effort.
    pub known: Vec<Entry>,
    /// Moves that must have an entry, however bad they are.
    pub wanted: Vec<Move>,
}

impl Job {
    pub fn is_done(&self) -> bool {
        !self.may_hide_a_sound_move() && self.unknown_among(&self.wanted).is_empty()
    }

    /// Finds the best move, then the best of the rest until one is unsound, then the wanted moves.
    /// Returns the position's entries, and the nodes spent.
    pub fn run(mut self) -> (Vec<Entry>, u64) {
        let mut engine = Engine::new(Options { hash_mib: 4, ..Options::default() });
        let (game, legal) = (Game::new(self.position), ordered_moves(&self.position));
        // The position after a forced move is searched in its turn, and gives that move its score.
        let mut limits = Limits::nodes((1 << self.effort) / if legal.len() == 1 { 32 } else { 1 });
        let mut spent = 0;
        while !self.is_done() {
            let is_ranked = self.may_hide_a_sound_move();
            let mut only = self.unknown_among(if is_ranked { &legal } else { &self.wanted });
            if !is_ranked {
                only.truncate(1);
            }
            let request = Request { only, ..Request::new(limits) };
            let analysis = engine.analyse(&game, &request, &false.into(), |_| {});
            if self.known.is_empty() {
                // The others go no deeper than the best, so that their scores can be compared.
                limits = Limits::depth(analysis.depth).and(Limits::nodes(1 << (self.effort - 1)));
            }
            spent += analysis.nodes;
            self.known.push(self.entry(&analysis, &legal, is_ranked));
        }
        (self.known, spent)
    }

    fn may_hide_a_sound_move(&self) -> bool {
        let Some(best) = self.known.iter().map(|entry| i32::from(entry.points)).max() else {
            return self.position.count_moves() > 0;
        };
        let bound = unknown_moves_bound(&self.known, self.position.legal_moves().len());
        let is_hopeless = |bound: i16| i32::from(bound) <= -MOST_POINTS;
        bound.is_some_and(|bound| best - i32::from(bound) <= SOUND_POINTS && !is_hopeless(bound))
    }

    fn unknown_among(&self, moves: &[Move]) -> Vec<Move> {
        let legal = ordered_moves(&self.position);
        let is_known = |mv| self.known.iter().any(|entry| legal[usize::from(entry.place)] == mv);
        moves.iter().copied().filter(|&mv| !is_known(mv)).collect()
    }

    fn entry(&self, analysis: &Analysis, legal: &[Move], is_ranked: bool) -> Entry {
        let line = &analysis.lines[0];
        let points = line.score.points().clamp(-MOST_POINTS, MOST_POINTS) as i16;
        let place = legal.iter().position(|&mv| mv == line.moves[0]).expect("the move is legal");
        Entry {
            key: Key::of(&self.position).expect("only a position with a key is planned"),
            place: place as u8,
            points,
            searched_points: points,
            effort: self.effort,
            is_ranked,
            games: 0,
        }
    }
}
