//! Random endings, by material.

use std::sync::LazyLock;

use checkers_endgames::{Tables, Value};
use checkers_rules::{Piece, Position, Rank, Side, Square};
use checkers_words::{Phrase, phrase};
use rand::{Rng, RngExt};

use super::{Drill, Goal};
use crate::tasks::cost::{punishment, ranked};

/// A win needs no more plies than this to its first capture or man's move, which leaves room for
/// slow moves under the 40-move rule.
const LONGEST_WAIT: u32 = 50;

#[derive(Clone, Debug)]
pub struct Kind {
    /// In kebab-case.
    pub name: &'static str,
    pub title: Phrase,
    pub goal: Goal,
    /// The kings and the men of the player, then of the opponent.
    material: [usize; 4],
}

fn kind(name: &'static str, title: Phrase, goal: Goal, material: [usize; 4]) -> Kind {
    Kind { name, title, goal, material }
}

#[rustfmt::skip]
static KINDS: LazyLock<[Kind; 10]> = LazyLock::new(|| [
    kind("win-two-kings-against-one", phrase!("drills-win-two-kings-against-one"), Goal::Win, [2, 0, 1, 0]),
    kind("win-king-and-man-against-king", phrase!("drills-win-king-and-man-against-king"), Goal::Win, [1, 1, 1, 0]),
    kind("win-three-kings-against-two", phrase!("drills-win-three-kings-against-two"), Goal::Win, [3, 0, 2, 0]),
    kind("win-three-men-against-two", phrase!("drills-win-three-men-against-two"), Goal::Win, [0, 3, 0, 2]),
    kind("win-two-kings-and-man-against-two", phrase!("drills-win-two-kings-and-man-against-two"), Goal::Win, [2, 1, 2, 0]),
    kind("win-two-kings-against-king-and-man", phrase!("drills-win-two-kings-against-king-and-man"), Goal::Win, [2, 0, 1, 1]),
    kind("hold-king-against-king", phrase!("drills-hold-king-against-king"), Goal::Hold, [1, 0, 1, 0]),
    kind("hold-two-men-against-two", phrase!("drills-hold-two-men-against-two"), Goal::Hold, [0, 2, 0, 2]),
    kind("hold-king-and-man-against-two-kings", phrase!("drills-hold-king-and-man-against-two-kings"), Goal::Hold, [1, 1, 2, 0]),
    kind("hold-two-kings-against-three-pieces", phrase!("drills-hold-two-kings-against-three-pieces"), Goal::Hold, [2, 0, 2, 1]),
]);

/// The wins and then the holds, each from the easiest to the hardest.
pub fn kinds() -> &'static [Kind] {
    &*KINDS
}

impl Kind {
    /// An ending of this kind, for either side, with no piece under attack.
    pub fn random(&self, rng: &mut impl Rng) -> Drill {
        loop {
            if let Some(start) = self.scatter(rng).filter(|start| self.is_worth_playing(start)) {
                return Drill::new(start, self.goal);
            }
        }
    }

    /// The drill that [`random`](Self::random) once gave with this start.
    pub fn again(&self, start: Position) -> Option<Drill> {
        self.is_worth_playing(&start).then(|| Drill::new(start, self.goal))
    }

    /// The player's pieces, and then the opponent's.
    pub fn pieces(&self, player: Side) -> impl Iterator<Item = Piece> {
        let types = [player, player.opponent()]
            .into_iter()
            .flat_map(|side| [Rank::King, Rank::Man].map(|rank| Piece { side, rank }));
        types.zip(self.material).flat_map(|(piece, n)| std::iter::repeat_n(piece, n))
    }

    fn scatter(&self, rng: &mut impl Rng) -> Option<Position> {
        let player = if rng.random() { Side::Red } else { Side::White };
        let pieces = self.pieces(player);
        let placed = pieces.map(|piece| Some((Square::new(rng.random_range(1..=32))?, piece)));
        Position::from_pieces(player, placed.collect::<Option<Vec<_>>>()?).ok()
    }

    /// A win takes some work, and a hold has a losing move that does not simply give a piece away.
    fn is_worth_playing(&self, start: &Position) -> bool {
        let tables = Tables::built_in();
        if start.must_capture() || start.pass().must_capture() {
            return false;
        }
        match (self.goal, tables.value(start)) {
            (Goal::Win, Some(Value::Win)) => {
                let line = punishment(&tables, start);
                tables.distance(start) <= Some(LONGEST_WAIT)
                    && line.len() > 5
                    && !line.iter().any(|mv| mv.is_capture())
            }
            (Goal::Hold, Some(Value::Draw)) => ranked(&tables, start).iter().any(|choice| {
                choice.value == Value::Loss && !start.play_unchecked(choice.mv).must_capture()
            }),
            _ => false,
        }
    }
}
