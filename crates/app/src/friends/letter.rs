//! A message as a person reads it, in the sender's language. The app reads only its link.

use checkers_rules::Side;
use checkers_words::{Phrase, phrase};
use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;
use specta::Type;

use super::code;
use super::message::{Message, Word};
use crate::names::side_key;

#[derive(Debug, Serialize, Type)]
pub struct Letter {
    pub text: Phrase,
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
        let on_top = |below, above| phrase!("letters-lines", above, below);
        Letter { text: lines(message).into_iter().rfold(link.into(), on_top), qr }
    }
}

/// A player need not have given a name.
pub(super) fn called(name: &str, side: Side) -> Phrase {
    if name.is_empty() { phrase!("letters-nameless", side = side_key(side)) } else { name.into() }
}

fn lines(message: &Message) -> Vec<Phrase> {
    let given = |side: Side| match side == message.sender {
        true => message.sender_name.as_str(),
        false => message.receiver_name.as_str(),
    };
    let name = |side: Side| called(given(side), side);
    let seat = |side: Side| match given(side) {
        "" => name(side),
        name => phrase!("letters-seat", name, side = side_key(side)),
    };
    let (line, sender) = (&message.line, name(message.sender));
    let mut lines =
        vec![phrase!("letters-heading", red = seat(Side::Red), white = seat(Side::White))];
    let is_about_the_move = message.word.and_then(Word::ending).is_none();
    if let Some(last) = line.moves().last().filter(|_| is_about_the_move) {
        let number = line.moves().len().div_ceil(2);
        let name = name(line.position().turn().opponent());
        lines.push(phrase!("letters-played", number, name, move = last.to_string()));
    }
    lines.push(match (message.word, line.outcome().map(|outcome| outcome.winner())) {
        (Some(Word::OffersDraw), _) => phrase!("letters-offers-draw", name = sender),
        (Some(Word::Resigned(side)), _) => {
            phrase!("letters-resigned", loser = name(side), winner = name(side.opponent()))
        }
        (Some(Word::DrawAgreed), _) => phrase!("letters-draw-agreed"),
        (None, Some(Some(winner))) => phrase!("letters-wins", name = name(winner)),
        (None, Some(None)) => phrase!("letters-drawn"),
        (None, None) if line.moves().is_empty() => phrase!("letters-invites", name = sender),
        (None, None) => phrase!("letters-your-move"),
    });
    if line.moves().len() < 2 && message.ending().is_none() {
        lines.push(phrase!("letters-how-to-answer"));
    }
    lines
}
