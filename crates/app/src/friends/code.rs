//! A message as a link, and finding links again in whatever a chat or mail program made of them.
//! `docs/messages.md` gives the format.

use checkers_rules::{Game, Move, Position, Side};
use data_encoding::BASE32_NOPAD_NOCASE as BASE32;

use super::message::{Message, Word};
use super::refusal::Refusal;

pub const SCHEME: &str = "checkersmaster";
/// The letters of a link up to its version.
const MARK: &str = "checkersmastermove";
const VERSION: char = '1';
/// Of a text to search, in bytes. The longest game that the rules allow takes a tenth of it.
pub const LONGEST_TEXT: usize = 256 * 1024;
/// A thread of replies quotes every earlier message, and the news is at one end of it.
const LINKS_AT_EACH_END: usize = 100;
/// A half byte that adds to the next one.
const MORE: u8 = 15;
const WORDS: [Option<Word>; 5] = [
    None,
    Some(Word::OffersDraw),
    Some(Word::Resigned(Side::Red)),
    Some(Word::Resigned(Side::White)),
    Some(Word::DrawAgreed),
];

pub fn link(message: &Message) -> String {
    seal(&body(message))
}

pub fn has_link(text: &str) -> bool {
    !codes_in(&letters_of(text)).is_empty()
}

/// What each link in a text holds. Only letters and digits count, so line breaks, quoting marks
/// and changes of case do no harm, and a code knows its own length, so neither do added words.
pub fn messages_in(text: &str) -> Vec<Result<Message, Refusal>> {
    if text.len() > LONGEST_TEXT {
        return vec![Err(Refusal::TooLong)];
    }
    let letters = letters_of(text);
    let mut codes = codes_in(&letters);
    if codes.len() > 2 * LINKS_AT_EACH_END {
        codes.drain(LINKS_AT_EACH_END..codes.len() - LINKS_AT_EACH_END);
    }
    codes.into_iter().map(|code| read(&unseal(code)?)).collect()
}

fn letters_of(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
}

/// Each starts with its version. In prose the mark's words go on with a letter.
fn codes_in(letters: &str) -> Vec<&str> {
    let after_marks = letters.match_indices(MARK).map(|(at, _)| &letters[at + MARK.len()..]);
    after_marks.filter(|code| !code.starts_with(char::is_alphabetic)).collect()
}

fn seal(body: &[u8]) -> String {
    let mut bytes = [&(body.len() as u16).to_be_bytes(), body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("{SCHEME}://move/{VERSION}/{}", BASE32.encode(&bytes).to_lowercase())
}

fn unseal(code: &str) -> Result<Vec<u8>, Refusal> {
    let Some(code) = code.strip_prefix(VERSION) else {
        let is_newer = code.starts_with(|it| ('2'..='9').contains(&it));
        return Err(if is_newer { Refusal::Newer } else { Refusal::Damaged });
    };
    let first = |bytes| BASE32.decode(code.get(..BASE32.encode_len(bytes))?.as_bytes()).ok();
    let whole = || {
        let length = u16::from_be_bytes(*first(5)?.first_chunk()?);
        let bytes = first(2 + usize::from(length) + 4)?;
        let (checked, check) = bytes.split_last_chunk()?;
        (crc32fast::hash(checked).to_be_bytes() == *check).then(|| checked[2..].to_vec())
    };
    whole().ok_or(Refusal::Damaged)
}

fn body(message: &Message) -> Vec<u8> {
    let word = WORDS.iter().position(|&word| word == message.word).unwrap_or(0);
    let mut bytes = [&message.token[..], &message.started.to_be_bytes(), &message.author].concat();
    bytes.push((word as u8) << 1 | u8::from(message.sender == Side::White));
    for name in [&message.sender_name, &message.receiver_name] {
        bytes.push(name.len() as u8);
        bytes.extend(name.bytes());
    }
    let mut halves = Vec::new();
    for (position, mv) in message.line.positions().iter().zip(message.line.moves()) {
        let place = in_order(position).iter().position(|it| it == mv).unwrap_or(0) as u8;
        halves.extend(std::iter::repeat_n(MORE, (place / MORE).into()).chain([place % MORE]));
    }
    bytes.extend(halves.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&MORE)));
    bytes
}

fn read(body: &[u8]) -> Result<Message, Refusal> {
    let fields = || {
        let (&token, rest) = body.split_first_chunk()?;
        let (&started, rest) = rest.split_first_chunk()?;
        let (&author, rest) = rest.split_first_chunk()?;
        let (flags, rest) = rest.split_first()?;
        let (sender_name, rest) = name(rest)?;
        let (receiver_name, moves) = name(rest)?;
        let message = Message {
            token,
            started: u32::from_be_bytes(started),
            author,
            sender: if flags & 1 == 1 { Side::White } else { Side::Red },
            sender_name,
            receiver_name,
            line: replay(moves)?,
            word: *WORDS.get(usize::from(flags >> 1))?,
        };
        message.is_possible().then_some(message)
    };
    fields().ok_or(Refusal::Illegal)
}

fn name(bytes: &[u8]) -> Option<(String, &[u8])> {
    let (&length, rest) = bytes.split_first()?;
    let (name, rest) = rest.split_at_checked(length.into())?;
    Some((Message::name(str::from_utf8(name).ok()?), rest))
}

fn replay(bytes: &[u8]) -> Option<Game> {
    let (mut game, mut place) = (Game::default(), 0);
    for half in bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]) {
        place += usize::from(half);
        if half != MORE {
            game.play(*in_order(game.position()).get(std::mem::take(&mut place))?).ok()?;
        }
    }
    Some(game)
}

/// By their squares, so that a code does not depend on how the moves are generated.
fn in_order(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_cached_key(|mv| mv.path().map(|square| square.number()).collect::<Vec<_>>());
    moves
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    fn random_message(random: &mut StdRng) -> Message {
        let mut line = Game::default();
        for _ in 0..random.random_range(0..400) {
            if line.outcome().is_none() {
                line.play(*line.position().legal_moves().choose(random).unwrap()).unwrap();
            }
        }
        let word = *WORDS.choose(random).unwrap();
        let names = ["", "Ann", "Zoë “Z” O’Neil", "<b>王</b>", "checkersmaster://move/1/"];
        Message {
            token: random.random(),
            started: random.random(),
            author: random.random(),
            sender: line.position().turn().opponent(),
            sender_name: names.choose(random).unwrap().to_string(),
            receiver_name: names.choose(random).unwrap().to_string(),
            word: word.filter(|_| line.outcome().is_none()),
            line,
        }
    }

    fn rounds() -> u64 {
        std::env::var("FUZZ_ROUNDS").map_or(200, |rounds| rounds.parse().unwrap())
    }

    #[test]
    fn the_documented_link_keeps_its_meaning() {
        let manual = include_str!("../../../../docs/messages.md");
        let example = manual.lines().find(|line| line.starts_with("checkersmaster:")).unwrap();
        let message = messages_in(example).remove(0).unwrap();
        assert_eq!(checkers_rules::write_moves(message.line.moves()), "11-15 23-19 8-11");
        assert_eq!([&message.sender_name, &message.receiver_name], ["Ann", "Ben"]);
        assert_eq!(link(&message), example);
    }

    #[test]
    fn a_link_survives_wrapping_quoting_case_and_added_words() {
        for seed in 0..rounds() {
            let random = &mut StdRng::seed_from_u64(seed);
            let message = random_message(random);
            let mut text = String::from("On Monday, Checkers Master moved me: “");
            for letter in link(&message).chars() {
                text.push(if random.random_bool(0.1) {
                    letter.to_ascii_uppercase()
                } else {
                    letter
                });
                if random.random_bool(0.05) {
                    let breaks = ["\r\n> > ", "=\n", "\u{AD}", "\u{200B}", " ", "-\n| ", "’"];
                    text.push_str(breaks.choose(random).unwrap());
                }
            }
            text.push_str("”good luck 22-17 Sent from my phone");
            assert_eq!(messages_in(&text), [Ok(message)], "{text}");
        }
    }

    #[test]
    fn a_link_that_lost_or_changed_a_letter_is_never_another_message() {
        for seed in 0..rounds() {
            let random = &mut StdRng::seed_from_u64(seed);
            let whole = link(&random_message(random));
            let at = random.random_range(whole.rfind('/').unwrap() + 1..whole.len());
            let (before, after) = (&whole[..at], &whole[at + 1..]);
            let other = if whole[at..].starts_with('a') { 'q' } else { 'a' };
            for text in [before, &format!("{before}{after}"), &format!("{before}{other}{after}")] {
                assert_eq!(messages_in(text), [Err(Refusal::Damaged)], "{text}");
            }
        }
    }

    /// The check is made good, so that the bytes behind it are reached.
    #[test]
    fn any_bytes_give_a_legal_game_or_a_refusal() {
        let mut read = [0, 0];
        for seed in 0..rounds() {
            let random = &mut StdRng::seed_from_u64(seed);
            let mut bytes = body(&random_message(random));
            for _ in 0..20 {
                let at = random.random_range(0..=bytes.len());
                match random.random_range(0..4) {
                    0 => bytes.truncate(at.max(20)),
                    1 => bytes.insert(at, random.random()),
                    _ => bytes.iter_mut().skip(at).take(1).for_each(|it| *it = random.random()),
                }
                let found = messages_in(&seal(&bytes)).remove(0);
                read[usize::from(found.is_ok())] += 1;
                match found {
                    Ok(message) => assert_eq!(messages_in(&link(&message)), [Ok(message)]),
                    Err(refusal) => assert_eq!(refusal, Refusal::Illegal),
                }
            }
        }
        assert!(read.iter().all(|&count| count > 20), "{read:?}");
    }
}
