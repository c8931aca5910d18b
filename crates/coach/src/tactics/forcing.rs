//! Proving that a side wins a piece against every defence.
//!
//! The engine's line shows one defence, often not the one that a person would try, and it may put
//! off a capture that cannot be escaped. This search counts only pieces, and tries every reply.

use std::cmp::Reverse;

use checkers_rules::{Move, Position, Side};

use super::variation::capturable;

/// The most positions in one proof. Beyond it, nothing is claimed.
const NODES: u32 = 150_000;

/// How elaborate an attack may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Scope {
    /// The defender's moves that are not captures.
    pub free_moves: u8,
    /// The attacker's steps that force the defender to capture.
    pub offers: u8,
}

pub(crate) const fn scope(free_moves: u8, offers: u8) -> Scope {
    Scope { free_moves, offers }
}

/// Each list runs from the simplest attack, so that the simplest explanation is found first.
impl Scope {
    pub const SHORT: [Scope; 6] =
        [scope(0, 0), scope(0, 1), scope(1, 0), scope(0, 2), scope(0, 4), scope(1, 1)];
    pub const LONG: [Scope; 6] =
        [scope(2, 0), scope(1, 3), scope(2, 2), scope(3, 0), scope(3, 2), scope(4, 1)];
}

/// A moment in an attack.
#[derive(Clone, Copy)]
pub(crate) struct Attack {
    position: Position,
    attacker: Side,
    /// The pieces that the attacker has taken, less those that it has lost.
    gain: i32,
    pub left: Scope,
    /// Whether a gain counts even if the defender has a shot that takes it back.
    may_be_brief: bool,
}

impl Attack {
    /// An attack by the side to move.
    pub fn new(position: &Position, scope: Scope) -> Attack {
        Attack {
            position: *position,
            attacker: position.turn(),
            gain: 0,
            left: scope,
            may_be_brief: false,
        }
    }

    /// An attack in reply to `mv`, which must first win back whatever that takes.
    pub fn against(before: &Position, mv: Move, scope: Scope) -> Attack {
        let gain = -(mv.captured().len() as i32);
        Attack { gain, ..Attack::new(&before.play_unchecked(mv), scope) }
    }

    /// The attack after a move, unless that is beyond its scope.
    pub fn play(&self, mv: Move) -> Option<Attack> {
        let mut next = Attack { position: self.position.play_unchecked(mv), ..*self };
        let taken = mv.captured().len() as i32;
        next.gain += if self.is_attackers_turn() { taken } else { -taken };
        if taken == 0 && !self.is_attackers_turn() {
            next.left.free_moves = self.left.free_moves.checked_sub(1)?;
        } else if taken == 0 && next.position.must_capture() {
            next.left.offers = self.left.offers.checked_sub(1)?;
        }
        Some(next)
    }

    /// The most pieces that it is sure to win. Winning the game counts as at least one.
    pub fn sure_gain(&self) -> i32 {
        (1..).take_while(|&pieces| self.wins(pieces)).count() as i32
    }

    /// Whether it wins a piece at all, even one that is then won back.
    pub fn gets_ahead(self) -> bool {
        Attack { may_be_brief: true, ..self }.wins(1)
    }

    /// The simplest way to win `pieces`, against the most stubborn defence. Between equal moves
    /// it follows `guide`.
    pub fn line(mut self, pieces: i32, guide: &[Move]) -> Option<Vec<Move>> {
        let mut line = Vec::new();
        while !self.is_over() {
            let guided = guide.strip_prefix(&line[..]).and_then(<[Move]>::first).copied();
            let moves = self.position.legal_moves();
            let choices = moves.iter().filter_map(|&mv| {
                let next = self.play(mv)?;
                Some((mv, next, next.least_scope(pieces)?))
            });
            let (mv, next, _) = if self.is_attackers_turn() {
                choices.min_by_key(|&(mv, next, needed)| {
                    let offered_now = self.left.offers - next.left.offers;
                    let leaves_the_guide = Some(mv) != guided;
                    (needed.free_moves, offered_now + needed.offers, leaves_the_guide)
                })?
            } else {
                let threatened = capturable(&self.position.pass());
                choices.min_by_key(|&(mv, next, needed)| {
                    let loses_more = next.wins(pieces + 1);
                    let longest_first = Reverse(needed.free_moves);
                    let throws_a_piece = !(capturable(&next.position) & !threatened).is_empty();
                    let leaves_the_guide = Some(mv) != guided;
                    (loses_more, longest_first, throws_a_piece, leaves_the_guide)
                })?
            };
            line.push(mv);
            self = next;
        }
        Some(line)
    }

    fn least_scope(&self, pieces: i32) -> Option<Scope> {
        let Scope { free_moves, offers } = self.left;
        let mut scopes = (0..=free_moves).flat_map(|f| (0..=offers).map(move |o| scope(f, o)));
        scopes.find(|&left| Attack { left, ..*self }.wins(pieces))
    }

    fn is_attackers_turn(&self) -> bool {
        self.position.turn() == self.attacker
    }

    fn is_over(&self) -> bool {
        let has_won_a_piece = self.gain > 0 && !self.position.must_capture();
        has_won_a_piece || self.position.count_moves() == 0
    }

    fn wins(&self, pieces: i32) -> bool {
        let mut nodes_left = NODES;
        self.search(pieces, &mut nodes_left)
    }

    fn search(&self, pieces: i32, nodes: &mut u32) -> bool {
        if *nodes == 0 {
            return false;
        }
        *nodes -= 1;
        let is_attackers_turn = self.is_attackers_turn();
        if self.position.count_moves() == 0 {
            return !is_attackers_turn && pieces <= self.gain.max(1);
        }
        if !self.position.must_capture() {
            if self.gain > 0 {
                let needs_no_defence = is_attackers_turn || self.may_be_brief;
                return self.gain >= pieces && (needs_no_defence || !self.is_won_back(nodes));
            } else if !is_attackers_turn && self.left.free_moves == 0 {
                return false;
            }
        }
        let moves = self.position.legal_moves();
        let succeeds = |&mv: &Move| self.play(mv).is_some_and(|next| next.search(pieces, nodes));
        if is_attackers_turn { moves.iter().any(succeeds) } else { moves.iter().all(succeeds) }
    }

    /// Whether the defender, to move, gets it all back with a shot of its own.
    fn is_won_back(&self, nodes: &mut u32) -> bool {
        Attack::new(&self.position, scope(0, 1)).search(self.gain, nodes) || *nodes == 0
    }
}
