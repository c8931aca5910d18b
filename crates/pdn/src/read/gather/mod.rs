//! Gathering one game's tokens into its record.

mod between;
mod ending;
mod state;
mod tokens;

use super::lexer::Lexer;
use super::numbering;
use super::record::Record;
use crate::Cause;
use state::{Gatherer, Next};

/// The next game. Text that holds no tag, set-up, move or result is not one.
pub fn next_game<'a>(lexer: &mut Lexer<'a>) -> Option<Record<'a>> {
    gather(Gatherer::new(lexer, 0))
}

/// The rest of a game that has begun.
pub fn rest_of_game<'a>(lexer: &mut Lexer<'a>) -> Record<'a> {
    gather(Gatherer::new(lexer, 1)).unwrap_or_default()
}

fn gather<'a>(mut gatherer: Gatherer<'a, '_>) -> Option<Record<'a>> {
    while !gatherer.has_ended {
        let before = *gatherer.lexer;
        let Some(token) = gatherer.lexer.next() else { break };
        match gatherer.between(&token, before) {
            Next::Token => gatherer.take(token),
            Next::Taken => {}
            Next::Game => {
                *gatherer.lexer = before;
                break;
            }
        }
    }
    if gatherer.has_ended {
        gatherer.take_notes();
    }
    if let Some(bracket) = gatherer.brackets.first() {
        gatherer.flag(bracket.offset, Cause::Unclosed('('));
    }
    let mut record = gatherer.finish()?;
    numbering::apply(&mut record);
    Some(record)
}
