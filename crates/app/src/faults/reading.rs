//! What is wrong or doubtful in a text of games.

use checkers_pdn::{
    Cause, EditError, Fault, Format, InputError, Limit, SetupDoubt, Sign, Warning, limits,
};
use checkers_words::{Phrase, phrase};

use super::Worded;
use crate::names::side_key;

impl Worded for InputError {
    fn phrase(&self) -> Phrase {
        match self {
            InputError::TooLarge => phrase!("faults-too-large", size = limits::INPUT_BYTES >> 20),
            InputError::NotText => phrase!("faults-not-text"),
            InputError::Io(error) => error.phrase(),
            newer => newer.to_string().into(),
        }
    }
}

/// With the number of its move, but not of its game or line.
impl Worded for Fault {
    fn phrase(&self) -> Phrase {
        let cause = self.exact_cause().phrase();
        match self.move_number() {
            Some(number) => phrase!("faults-at-move", cause, number = number.to_string()),
            None => cause,
        }
    }
}

impl Worded for Cause {
    fn phrase(&self) -> Phrase {
        match self {
            Cause::IllegalMove { text, reason, .. } => {
                phrase!("faults-illegal", text, cause = reason.phrase())
            }
            Cause::AmbiguousMove { text, reason, .. } => {
                phrase!("faults-ambiguous", text, cause = reason.phrase())
            }
            Cause::NotAMove(text) => phrase!("faults-not-a-move", text),
            Cause::Setup(error) => phrase!("faults-bad-setup", cause = error.phrase()),
            Cause::Foreign(sign) => phrase!("faults-other-variant", cause = sign.phrase()),
            Cause::Unclosed(bracket) => phrase!("faults-unclosed", bracket = bracket.to_string()),
            &Cause::OverLimit { limit: count, kind, .. } => match kind {
                Limit::TextBytes => phrase!("faults-limit-text", count),
                Limit::Nesting => phrase!("faults-limit-nesting", count),
                Limit::Tags => phrase!("faults-limit-tags", count),
                Limit::GameItems => phrase!("faults-limit-items", count),
            },
            Cause::NoGame => phrase!("faults-no-game"),
            Cause::SecondGame => phrase!("faults-second-game"),
            Cause::DoubtfulMove(text) => phrase!("faults-doubtful-move", text),
            Cause::DoubtfulOrder(text) => phrase!("faults-doubtful-order", text),
            Cause::UnclearSetup(doubt) => phrase!("faults-unclear-setup", cause = doubt.phrase()),
            Cause::OtherFormat(Format::Raven) => phrase!("faults-format-raven"),
            Cause::OtherFormat(Format::MatchLog) => phrase!("faults-format-match-log"),
            Cause::OtherFormat(Format::Sgf) => phrase!("faults-format-sgf"),
            Cause::WhiteFirst(text) => phrase!("faults-white-first", text),
            newer => newer.to_string().into(),
        }
    }
}

impl Worded for Sign {
    fn phrase(&self) -> Phrase {
        match self {
            Sign::Variant(text) => phrase!("faults-sign-variant", text),
            Sign::GameType(number) => match number.parse::<u32>() {
                Ok(kind) if Sign::game_type_name(number).is_some() => {
                    phrase!("faults-sign-known-type", kind)
                }
                _ => phrase!("faults-sign-type", text = number),
            },
            Sign::Neighbours => phrase!("faults-sign-neighbours"),
            Sign::Russian => phrase!("faults-sign-russian"),
            Sign::LargerBoard => phrase!("faults-sign-larger-board"),
            Sign::Mirrored => phrase!("faults-sign-mirrored"),
            Sign::WhiteFirst(text) => phrase!("faults-sign-white-first", text),
            Sign::Lettered(cause) => phrase!("faults-sign-lettered", cause = cause.phrase()),
        }
    }
}

impl Worded for SetupDoubt {
    fn phrase(&self) -> Phrase {
        match self {
            SetupDoubt::DiffersFromTag => phrase!("faults-setup-differs"),
            SetupDoubt::InComment => phrase!("faults-setup-in-comment"),
            SetupDoubt::DisputedTurn => phrase!("faults-setup-disputed-turn"),
            SetupDoubt::NoTurn => phrase!("faults-setup-no-turn"),
            SetupDoubt::NoPosition => phrase!("faults-setup-no-position"),
            SetupDoubt::NoPieces(side) => phrase!("faults-setup-no-pieces", side = side_key(*side)),
            SetupDoubt::Unowned(text) => phrase!("faults-setup-unowned", text),
            SetupDoubt::NotUnderstood(text) => phrase!("faults-setup-not-understood", text),
        }
    }
}

impl Worded for EditError {
    fn phrase(&self) -> Phrase {
        match self {
            EditError::NoSuchNode => phrase!("faults-no-such-move"),
            EditError::IllegalMove(error) => error.phrase(),
            EditError::TagName(text) => phrase!("faults-tag-name", text),
            EditError::TooLong => phrase!("faults-too-long", size = limits::TEXT_BYTES >> 20),
            EditError::NotAVariation => phrase!("faults-not-a-variation"),
            newer => newer.to_string().into(),
        }
    }
}

impl Worded for Warning {
    fn phrase(&self) -> Phrase {
        match self {
            Warning::NotPlayed(texts) => {
                phrase!("faults-not-played", count = texts.len(), text = texts.join("; "))
            }
            Warning::NotPlaced(texts) => phrase!("faults-not-placed", text = texts.join("; ")),
            Warning::LooseMove(text) => phrase!("faults-loose-move", text),
            Warning::GoesOn(text) => phrase!("faults-goes-on", text),
            Warning::NoEnding => phrase!("faults-no-ending"),
            Warning::MayBeColumns => phrase!("faults-may-be-columns"),
            Warning::NamedFirst(name) => phrase!("faults-named-first", name),
            Warning::TurnedBoard => phrase!("faults-turned-board"),
            Warning::ReversedResult(result) => {
                phrase!("faults-reversed-result", result = result.to_string())
            }
            Warning::TwoResults(first, second) => {
                let (first, second) = (first.to_string(), second.to_string());
                phrase!("faults-two-results", first, second)
            }
            Warning::OtherEnding(result, ending) => {
                let (result, ending) = (result.to_string(), ending.to_string());
                phrase!("faults-other-ending", result, ending)
            }
            Warning::LostOnBoard(result, loser) => {
                let (result, side) = (result.to_string(), side_key(*loser));
                phrase!("faults-lost-on-board", result, side)
            }
            Warning::Miscounted(from, to) => {
                phrase!("faults-miscounted", from = from.to_string(), to = to.to_string())
            }
            newer => newer.to_string().into(),
        }
    }
}
