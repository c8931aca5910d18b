//! What the network is told of a position: the pieces, and a few facts about them that it could
//! learn for itself only by being twice as wide.

use checkers_rules::Direction::{self, DownLeft, DownRight, UpLeft, UpRight};
use checkers_rules::{Position, Side};

/// Eight planes of 32 squares, as the side to move sees them: its men and its kings, the enemy's
/// men and kings, the squares that each side can safely step to, its threatened pieces, and a
/// plane whose first two bits say which side has the opposition.
pub const INPUTS: usize = 256;

/// The inputs that are on, one bit each.
pub type Planes = [u128; 2];

pub fn inputs(position: &Position) -> Planes {
    planes(&position.with_red_to_move())
}

/// What turns an input's number half-way round the board, when White is to move.
#[inline(always)]
pub(super) fn half_turn(position: &Position) -> usize {
    if position.turn() == Side::Red { 0 } else { 31 }
}

/// The inputs before the board is turned for White.
#[inline(always)]
pub(super) fn planes(position: &Position) -> Planes {
    let (own, enemy, kings) = position.bits();
    let by_turn = |first, second| match position.turn() {
        Side::Red => (first, second),
        Side::White => (second, first),
    };
    let (red, white) = by_turn(own, enemy);
    let red = Army { pieces: red, down: red, up: red & kings };
    let white = Army { pieces: white, down: white & kings, up: white };
    let (red, white) = (red.outlook(white), white.outlook(red));
    let (own_steps, enemy_steps) = by_turn(red.safe_steps, white.safe_steps);
    let (threatened, _) = by_turn(red.threatened, white.threatened);
    [
        joined([own & !kings, own & kings, enemy & !kings, enemy & kings]),
        joined([own_steps, enemy_steps, threatened, opposition(position)]),
    ]
}

#[inline(always)]
fn joined(planes: [u32; 4]) -> u128 {
    let [first, second, third, fourth] = planes;
    u128::from(first)
        | u128::from(second) << 32
        | u128::from(third) << 64
        | u128::from(fourth) << 96
}

/// With even numbers, the side to move has the opposition when alternate rows hold an odd count.
#[inline(always)]
fn opposition(position: &Position) -> u32 {
    const ALTERNATE_ROWS: u32 = 0x0F0F_0F0F;
    let (own, enemy, _) = position.bits();
    let is_even = own.count_ones() == enemy.count_ones();
    let parity = ((own | enemy) & ALTERNATE_ROWS).count_ones() as usize % 2;
    u32::from(is_even) << (parity ^ half_turn(position))
}

/// One side's pieces, and those of them that can travel down and up the board.
#[derive(Clone, Copy)]
struct Army {
    pieces: u32,
    down: u32,
    up: u32,
}

struct Outlook {
    /// Where a piece can step without being jumped, or letting a neighbour be jumped.
    safe_steps: u32,
    threatened: u32,
}

impl Army {
    #[inline(always)]
    fn stepped(self, direction: Direction, staying: u32) -> u32 {
        direction.step(if direction.is_down() { self.down } else { self.up } & !staying)
    }

    #[inline(always)]
    fn outlook(self, enemy: Army) -> Outlook {
        let empty = !(self.pieces | enemy.pieces);
        let [falling, rising] =
            [Diagonal::new(DownRight, enemy, empty), Diagonal::new(DownLeft, enemy, empty)];
        let guards = falling.landings(self.pieces) | rising.landings(self.pieces);
        // An enemy straight ahead lands on the square that the piece has left.
        let safe_along_falling = self.stepped(DownRight, guards) & !falling.attacked_upwards
            | self.stepped(UpLeft, guards) & !falling.attacked_downwards;
        let safe_along_rising = self.stepped(DownLeft, guards) & !rising.attacked_upwards
            | self.stepped(UpRight, guards) & !rising.attacked_downwards;
        Outlook {
            safe_steps: empty
                & (safe_along_falling & !rising.jumpable | safe_along_rising & !falling.jumpable),
            threatened: self.pieces & (falling.jumpable | rising.jumpable),
        }
    }
}

/// What the enemy can do along the diagonals that slant one way.
struct Diagonal {
    down: Direction,
    /// The squares one step ahead of an enemy.
    attacked_downwards: u32,
    attacked_upwards: u32,
    /// Those of them with an empty square beyond.
    jumpable: u32,
}

impl Diagonal {
    #[inline(always)]
    fn new(down: Direction, enemy: Army, empty: u32) -> Diagonal {
        let up = down.reverse();
        let (attacked_downwards, attacked_upwards) = (down.step(enemy.down), up.step(enemy.up));
        let jumpable = attacked_downwards & up.step(empty) | attacked_upwards & down.step(empty);
        Diagonal { down, attacked_downwards, attacked_upwards, jumpable }
    }

    /// Where the enemy would land after jumping one of `prey`, if there were room.
    #[inline(always)]
    fn landings(&self, prey: u32) -> u32 {
        self.down.step(self.attacked_downwards & prey)
            | self.down.reverse().step(self.attacked_upwards & prey)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::*;

    fn plane(position: &Position, number: u32) -> u32 {
        (inputs(position)[number as usize / 4] >> (number % 4 * 32)) as u32
    }

    #[test]
    fn safe_steps_and_threats_agree_with_the_rules() {
        let (mut rng, mut position) = (StdRng::seed_from_u64(1), Position::START);
        let (mut calm, mut threats) = (0, 0);
        for _ in 0..20_000 {
            let mv = position.legal_moves().choose(&mut rng).copied();
            position = mv.map_or(Position::START, |mv| position.play_unchecked(mv));
            let seen = position.with_red_to_move();
            let jumps = seen.pass().legal_moves();
            let taken = jumps.iter().fold(0, |all, jump| all | jump.captured().bits());
            let threatened = plane(&position, 6);
            // Only the first piece of a chain is marked.
            assert_eq!((threatened & !taken, threatened == 0), (0, taken == 0), "{position}");
            threats += u32::from(taken != 0);
            if seen.must_capture() || taken != 0 {
                continue;
            }
            calm += 1;
            for (mover, number) in [(seen, 4), (seen.pass(), 5)] {
                let steps = mover.legal_moves();
                let safe = steps.iter().filter(|&&step| !mover.play_unchecked(step).must_capture());
                let landings = safe.fold(0, |all, step| all | 1 << step.to().index());
                assert_eq!(plane(&position, number), landings, "{position}");
            }
        }
        assert!(calm > 5000 && threats > 1000);
    }

    #[test]
    fn the_opposition_is_one_sides_only_when_the_numbers_are_even() {
        let opposition = |fen: &str| plane(&fen.parse().unwrap(), 7);
        assert_eq!(opposition("B:W21-32:B1-12"), 0b01);
        assert_eq!(opposition("W:W21-32:B1-10,12,15"), 0b10);
        assert_eq!(opposition("B:W21-31:B1-12"), 0);
    }
}
