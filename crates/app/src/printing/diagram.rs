//! A position as an SVG drawing, in shades that print well with any ink.

use checkers_rules::{Move, Piece, Position, Rank, Side, Square};

use crate::views::Marks;

/// Goes once into a page, for all its diagrams to refer to. A square is 10 units wide.
pub const SHAPES: &str = include_str!("shapes.svg");

pub struct Diagram<'a> {
    pub position: &'a Position,
    pub last_move: Option<Move>,
    pub marks: &'a Marks,
    /// The side nearest the reader.
    pub bottom: Side,
}

impl Diagram<'_> {
    pub fn svg(&self) -> String {
        let squares = || (1..=32).filter_map(Square::new);
        let moved = self.last_move.into_iter().flat_map(|mv| [mv.from(), mv.to()]);
        let marked = self.marks.squares.iter().copied().filter_map(Square::new);
        let pieces = squares().filter_map(|at| Some((at, shape_of(self.position.piece_at(at)?))));
        let shapes = (squares().map(|square| (square, "dark")))
            .chain(moved.map(|square| (square, "moved")))
            .chain(pieces)
            .chain(marked.map(|square| (square, "marked")));

        let mut svg =
            format!(r#"<svg viewBox="0 0 80 80" role="img" aria-label="{}">"#, self.position);
        svg.extend(shapes.map(|(square, shape)| {
            let (x, y) = self.centre_of(square);
            format!(r##"<use href="#{shape}" x="{x}" y="{y}"/>"##)
        }));
        svg.extend(squares().map(|square| {
            let (x, y) = self.centre_of(square);
            format!(r#"<text x="{}" y="{}">{square}</text>"#, x - 4.7, y - 2.9)
        }));
        svg.extend(self.marks.arrows.iter().map(|arrow| self.arrow(&arrow.path)));
        svg + "</svg>"
    }

    fn arrow(&self, path: &[u8]) -> String {
        let centres = path.iter().copied().filter_map(Square::new).map(|at| self.centre_of(at));
        let points: String = centres.map(|(x, y)| format!("{x},{y} ")).collect();
        format!(r#"<polyline points="{points}"/>"#)
    }

    fn centre_of(&self, square: Square) -> (f32, f32) {
        let from_the_top_left = match self.bottom {
            Side::White => square.number() - 1,
            Side::Red => 32 - square.number(),
        };
        let (row, place) = (from_the_top_left / 4, from_the_top_left % 4);
        let column = 2 * place + u8::from(row % 2 == 0);
        (f32::from(10 * column + 5), f32::from(10 * row + 5))
    }
}

fn shape_of(piece: Piece) -> &'static str {
    match (piece.side, piece.rank) {
        (Side::Red, Rank::Man) => "red-man",
        (Side::Red, Rank::King) => "red-king",
        (Side::White, Rank::Man) => "white-man",
        (Side::White, Rank::King) => "white-king",
    }
}
