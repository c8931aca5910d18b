use checkers_rules::{Piece, Position, Rank, Side, Square};
use rand::RngExt;
use rand::rngs::StdRng;

/// Any position with this many pieces in which both sides have one.
pub fn random_position(rng: &mut StdRng, pieces: u32) -> Position {
    loop {
        let sides = [Side::Red, Side::White];
        let turn = sides[rng.random_range(0..2)];
        let placed = (0..pieces).map(|_| {
            let side = sides[rng.random_range(0..2)];
            let rank = if rng.random() { Rank::King } else { Rank::Man };
            (Square::new(rng.random_range(1..=32)).unwrap(), Piece { side, rank })
        });
        if let Ok(position) = Position::from_pieces(turn, placed)
            && sides.iter().all(|&side| !position.pieces(side).is_empty())
        {
            return position;
        }
    }
}
