//! A message as a person reads it.

use checkers_rules::Side;
use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;
use specta::Type;

use super::code;
use super::message::{Message, Word};

#[derive(Debug, Serialize, Type)]
pub struct Letter {
    pub text: String,
    /// The link for a camera: a row of 0s and 1s for each line of its QR code, if it fits in one.
    qr: Option<Vec<String>>,
}

impl Letter {
    pub(super) fn new(message: &Message) -> Letter {
        let link = code::link(message);
        let qr = QrCode::with_error_correction_level(&link, EcLevel::L).ok().map(|qr| {
            let digit = |&colour| if colour == Color::Dark { '1' } else { '0' };
            qr.to_colors().chunks(qr.width()).map(|row| row.iter().map(digit).collect()).collect()
        });
        Letter { text: format!("{}\n{link}", lines(message).join("\n")), qr }
    }
}

fn lines(message: &Message) -> Vec<String> {
    let name = |side: Side| {
        let name =
            if side == message.sender { &message.sender_name } else { &message.receiver_name };
        if name.is_empty() { side.to_string() } else { name.clone() }
    };
    let seat = |side: Side| match name(side) {
        name if name == side.to_string() => name,
        name => format!("{name} ({side})"),
    };
    let (line, sender) = (&message.line, name(message.sender));
    let mut lines = vec![format!("Checkers: {} v {}", seat(Side::Red), seat(Side::White))];
    let last_mover = line.position().turn().opponent();
    let is_about_the_move = message.word.and_then(Word::ending).is_none();
    if let Some(last) = line.moves().last().filter(|_| is_about_the_move) {
        let number = line.moves().len().div_ceil(2);
        lines.push(format!("Move {number}: {} played {last}.", name(last_mover)));
    }
    lines.push(match (message.word, line.outcome().map(|outcome| outcome.winner())) {
        (Some(Word::OffersDraw), _) => format!("{sender} offers a draw. Accept it, or move."),
        (Some(Word::Resigned(side)), _) => {
            format!("{} resigned, so {} wins.", name(side), name(side.opponent()))
        }
        (Some(Word::DrawAgreed), _) => "A draw is agreed.".to_owned(),
        (None, Some(Some(winner))) => format!("{} wins.", name(winner)),
        (None, Some(None)) => "The game is drawn.".to_owned(),
        (None, None) if line.moves().is_empty() => format!("{sender} invites you to move first."),
        (None, None) => "Your move.".to_owned(),
    });
    if line.moves().len() < 2 && message.ending().is_none() {
        lines.push(
            "Open this in Checkers Master, or just reply with your move's two square numbers."
                .to_owned(),
        );
    }
    lines
}
