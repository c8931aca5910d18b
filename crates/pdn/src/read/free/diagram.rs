//! A set-up outside any tag: a bare FEN, or "Black: 10, 12, K29. White: 21, 24. Black to play."

use checkers_rules::{Side, excerpt};

use super::{names, prose};
use crate::read::lexer::Lexer;
use crate::read::record::{Item, Record, Span};
use crate::read::written_move::{WrittenMove, is_dash};
use crate::tags::player_tag;
use crate::words::{Pattern, is_one_of, pattern, words_at};
use crate::{Cause, SetupDoubt};

/// `7`, `K7`, `7K`, `7 (king)`, `d4` or `1-12`.
const SQUARE: &str = r"K?(?:\d\d?(?:[-–]\d\d?)?|[a-h][1-8])K?\b(?:\x20?\((?:K|king)\))?";
const LINK: &str =
    r"(?:(?:on|at|and|has|have|(?-i:an?|s)|one|two|three|four|five|with|squares?|are|is)\W+)";
const RANK: &str = r"(?:men|man|pieces?|checkers?|singles?|pawns|(?<king>kings?|k['’]?s|kgs?|k))\b";

static SQUARES: Pattern = pattern!("(?i){SQUARE}");
static FEN: Pattern = pattern!(
    r#"(?ix) ^ [BW] (?:\s*:\s*[BW])? (?: \s*:\s*[BW] (?: (?:\s*,\s*|\x20*) {SQUARE} )* ,? )+ (?::[HF]\d+)*"#
);
/// After a side's name: "to play", "to move and draw", "moves first".
static TURN: Pattern = pattern!(
    r"(?ix) ^ \W* (?:(?:is|to|s)\x20+)* (?:plays?|moves?|starts?|begins|turn)\b (?:\x20first)?
      (?<task> ,?\x20and\x20(?:win|draw)s? )?"
);
/// After a side's name: its player or its number of pieces, as in "(A. Finch)" or "—Mr. Finch:".
static PLAYER: Pattern = pattern!(
    r"(?x) ^ [\x20,:–—-]* (?: \( (?<name>[^)\n]*) \) | (?<bare> [A-Z][^\n\d,:;]*? )
      (?i: [\n\d,:;] | \b(?:men|man|pieces|kings|ks|to)\b | \bk(?:ing)?\W*(?:on|at|\d) ) )"
);
/// Squares of one rank: "10, 12", "and kings on 29 and 30", "Ks. 22, 30".
static GROUP: Pattern = pattern!(
    r"(?ix) ^ \W* {LINK}* (?: (?<rank>{RANK}) \W* {LINK}* )?
      (?<squares> {SQUARE} (?: (?: ,\s* | ;?\x20+ | ,?\x20(?:and|&)\x20 ) {SQUARE} )* )"
);
/// A number that is no square, as in "2 men on".
static COUNT: Pattern =
    pattern!(r"(?i)\b(?:1( (?:man|king|piece) )|[2-9]( (?:men|kings|pieces) ))(on|at)\b");
/// More of a list that was not understood, as in "crowned 29" or "(kings)".
static MORE: Pattern =
    pattern!(r"(?i)^[ ,;(]*(?:[a-z]{{2,}}[ .:]+K?\d\d?\b|kings?\b[^\w:]*?(?:\)|[.;\n]|$))");

pub enum Statement<'a> {
    Fen(&'a str),
    /// A side's entries as a FEN lists them, its player, and any words that leave them in doubt.
    Pieces(Side, Vec<String>, Option<&'a str>, Option<String>),
    /// With whether it sets a task, as in "to play and win".
    Turn(Side, bool),
}

/// The first statement that starts on this line and before any move, and where it stands.
pub fn statement(at: Lexer<'_>) -> Option<(Statement<'_>, Span)> {
    words_at(at.line().split(['{', '%']).next()?).find_map(|(from, word)| {
        let (side, text) = (names::side_shortened(word)?, before_moves(at).get(from..)?);
        let after = text.get(word.len()..)?;
        (word.len() > 2 || after.trim_start().starts_with([':', '.'])).then_some(())?;
        let fen = FEN.find(text).filter(|it| it.as_str().contains(char::is_numeric));
        let fen = fen.map(|fen| (Statement::Fen(fen.as_str()), fen.end() - word.len()));
        let worded = || turn(side, after).or_else(|| pieces(side, after, None));
        let (statement, length) = fen.or_else(worded).or_else(|| named(side, after))?;
        let start = at.offset() + from;
        Some((statement, start..start + word.len() + length))
    })
}

/// The text nearby, up to the first move or its number.
fn before_moves(at: Lexer<'_>) -> &str {
    let (text, mut number) = (at.nearby(), None);
    for token in Lexer::new(text, 0) {
        let is_move = |mv: WrittenMove| {
            (!mv.is_loose || token.line_breaks > 0)
                && (mv.is_step_or_jump() || !mv.numbers().is_sorted())
        };
        if token.written().is_some_and(is_move) && (!token.gap.is_empty() || token.offset == 0) {
            return &text[..number.unwrap_or(token.offset)];
        }
        let is_first = token.text.trim_end_matches('.') == "1"
            && !text[..token.offset].trim_end().ends_with(',');
        number = is_first.then_some(token.offset).or(number.filter(|_| token.text == ")"));
    }
    text
}

/// A statement that has a player or a count of pieces after its side.
fn named(side: Side, text: &str) -> Option<(Statement<'_>, usize)> {
    let found = PLAYER.captures(text)?;
    let found = found.name("name").or(found.name("bare"))?;
    let (name, rest) = (names::trim(found.as_str()), &text[found.end()..]);
    let player = names::is_name(name).then_some(name);
    (player.is_some() || name.len() < 10).then_some(())?;
    let (statement, length) = turn(side, rest).or_else(|| pieces(side, rest, player))?;
    Some((statement, found.end() + length))
}

fn turn(side: Side, text: &str) -> Option<(Statement<'_>, usize)> {
    let found = TURN.captures(text.lines().next()?)?;
    Some((Statement::Turn(side, found.name("task").is_some()), found[0].len()))
}

/// The squares that follow a side's name, and how much text they take.
fn pieces<'a>(side: Side, text: &str, player: Option<&'a str>) -> Option<(Statement<'a>, usize)> {
    let text = COUNT.replace_all(text, " $1$2$3");
    let (mut entries, mut end, mut doubt) = (Vec::new(), 0, None);
    while let Some(group) = GROUP.captures(&text[end..]) {
        let is_count = text[end + group[0].len()..].starts_with(')') && end == 0;
        if group.name("rank").is_none() && (end > 0 || is_count) {
            break;
        }
        let king = group.name("king").map(|word| word.as_str());
        let squares = SQUARES.find_iter(&group["squares"]).map(|it| it.as_str());
        for (place, square) in squares.enumerate() {
            let is_marked = square.contains(['K', 'k']);
            // "King 29, 10" may mean two kings, or one.
            if place > 0 && !is_marked && king.is_some_and(|word| is_one_of("king kg k", word)) {
                doubt = Some(excerpt(group[0].trim()));
            }
            let name =
                square.split(['(', ' ']).next()?.trim_matches(['K', 'k']).replace(is_dash, "-");
            entries.push(if is_marked || king.is_some() { format!("K{name}") } else { name });
        }
        end += group[0].len();
    }
    let more = MORE.find(&text[end..]).map(|it| it.as_str());
    let more =
        more.filter(|it| words_at(it).all(|(_, word)| names::side_shortened(word).is_none()));
    let doubt = doubt.or(more.map(|it| excerpt(it.trim_start_matches([' ', ',', ';']))));
    // One number between a name and a word is more likely a date.
    let is_list = entries.len() > usize::from(player.is_some() && text[end..].starts_with(' '));
    is_list.then_some((Statement::Pieces(side, entries, player, doubt), end))
}

/// Whether a position starts on this line. One that a sentence only supposes does not count.
pub fn starts_at(mut at: Lexer) -> bool {
    let said = at.line().split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    let mut diagram = Diagram::default();
    for _ in 0..4 {
        let Some((found, span)) = statement(at) else { break };
        at = at.at(at.at(span.end).peek().map_or(span.end, |next| next.offset));
        diagram.add(found, span, &mut Record::default());
    }
    diagram.has_pieces() && !prose::supposes(said)
}

/// What the lines above a game have said of its position.
#[derive(Default)]
pub struct Diagram {
    fen: Option<String>,
    entries: Vec<(Side, String)>,
    turn: Option<Side>,
    pub is_problem: bool,
    doubt: Option<SetupDoubt>,
    spans: Vec<Span>,
}

impl Diagram {
    /// A score such as "Red 3, White 2" has none.
    pub fn has_pieces(&self) -> bool {
        let is_explicit = |(_, entry): &(Side, String)| entry.contains(['K', '-']);
        self.fen.is_some()
            || self.entries.len() + usize::from(self.turn.is_some()) > 2
            || self.entries.iter().any(is_explicit)
    }

    /// Whether a statement says again what has been said, and so is of another position.
    pub fn is_repeated_by(&self, statement: &Statement) -> bool {
        self.has_pieces()
            && match statement {
                Statement::Fen(_) => true,
                Statement::Pieces(side, new, ..) => {
                    let is_like = |(old, entry): &(Side, String)| {
                        old == side && entry.starts_with('K') == new[0].starts_with('K')
                    };
                    self.entries.iter().any(|(old, _)| old != side)
                        && self.entries.iter().any(is_like)
                }
                Statement::Turn(side, _) => self.turn == Some(side.opponent()),
            }
    }

    pub fn add<'a>(&mut self, statement: Statement<'a>, span: Span, record: &mut Record<'a>) {
        match statement {
            Statement::Fen(fen) => self.fen = Some(fen.to_owned()),
            // Pieces beside a FEN, or more than a board has squares, are left to be accounted for.
            Statement::Pieces(..) if self.fen.is_some() || self.entries.len() > 32 => return,
            Statement::Pieces(side, entries, player, doubt) => {
                record.labels.extend(player.map(|name| (player_tag(side), name)));
                self.entries.extend(entries.into_iter().map(|entry| (side, entry)));
                self.doubt = self.doubt.take().or(doubt.map(SetupDoubt::NotUnderstood));
            }
            Statement::Turn(side, is_task) => {
                (self.turn, self.is_problem) = (Some(side), self.is_problem || is_task);
                // The task is worth keeping as a comment.
                return self.spans.extend((!is_task).then_some(span));
            }
        }
        self.spans.push(span);
    }

    /// Gives the record its set-up, if there is one.
    pub fn finish(self, record: &mut Record) {
        let first = record.items.iter().find(|item| item.placed().is_some());
        let offset = self.spans.first().map(|span| span.start).or(first.map(|item| item.offset));
        let offset = offset.unwrap_or(record.span.start);
        match self.to_fen(first.and_then(Item::placed).map(|placed| placed.written.numbers()[0])) {
            Ok(fen) => {
                record.set_up = Some((offset, fen));
                record.used.extend(self.spans);
            }
            Err(SetupDoubt::NoPosition) if !self.is_problem => {}
            Err(_) if record.tag("FEN").is_some() => {}
            Err(doubt) => record.flag(offset, Cause::UnclearSetup(doubt)),
        }
    }

    /// The square that the first move is `from` shows whose turn it is, if nothing says.
    fn to_fen(&self, from: Option<u8>) -> Result<String, SetupDoubt> {
        let letter = |side| if side == Side::Red { 'B' } else { 'W' };
        if let Some(fen) = &self.fen {
            let agrees = |side| fen.to_ascii_uppercase().starts_with(letter(side));
            let is_clear = from.is_some() || self.turn.is_none_or(agrees);
            return is_clear.then(|| fen.clone()).ok_or(SetupDoubt::DisputedTurn);
        }
        self.has_pieces().then_some(()).ok_or(SetupDoubt::NoPosition)?;
        self.doubt.clone().map_or(Ok(()), Err)?;
        let list = |side| {
            let own = self.entries.iter().filter(|(owner, _)| *owner == side);
            let own: Vec<&str> = own.map(|(_, entry)| entry.as_str()).collect();
            (!own.is_empty()).then(|| own.join(",")).ok_or(SetupDoubt::NoPieces(side))
        };
        let (red, white) = (list(Side::Red)?, list(Side::White)?);
        let moved =
            self.entries.iter().find(|(_, it)| it.trim_start_matches('K').parse().ok() == from);
        let turn = self.turn.or(moved.filter(|_| from.is_some()).map(|&(side, _)| side));
        Ok(format!("{}:W{white}:B{red}", letter(turn.ok_or(SetupDoubt::NoTurn)?)))
    }
}
