//! Reading `[Name "value"]`.

use crate::tags::is_name_character;

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

#[derive(Clone, Copy)]
pub struct Tag<'a> {
    pub name: &'a str,
    /// As written, with its escapes. `None` when the tag is never closed.
    pub raw_value: Option<&'a str>,
}

impl<'a> Tag<'a> {
    /// The tag that `text` starts with, and the text after it. A tag ends on its own line, at a
    /// quote and a bracket, so a quote inside it need not be escaped.
    pub fn read(text: &'a str) -> Option<(Tag<'a>, &'a str)> {
        let (name, quote, rest) = opening(text)?;
        let mut is_escaped = false;
        let mut line_end = rest.len();
        for (at, c) in rest.char_indices() {
            if c == '\n' {
                line_end = at;
                break;
            }
            let may_close = !is_escaped && (c == '"' || quote != '"' && QUOTES.contains(&c));
            if may_close && let Some(after) = blank(&rest[at + c.len_utf8()..]).strip_prefix(']') {
                return Some((Tag { name, raw_value: Some(&rest[..at]) }, after));
            }
            is_escaped = c == '\\' && !is_escaped;
        }
        // A path may end in a backslash that was never meant to escape the quote.
        let (line, after) = rest.split_at(line_end);
        let raw_value = line.trim_end().strip_suffix(']').and_then(|v| v.strip_suffix(QUOTES));
        Some((Tag { name, raw_value }, after))
    }

    /// Backslashes stand for themselves, except in a run before a quote or the value's end.
    pub fn value(&self) -> String {
        if let Some(raw) = self.raw_value.filter(|raw| !raw.contains('\\')) {
            return raw.to_owned();
        }
        let mut value = String::new();
        let mut parts = self.raw_value.unwrap_or_default().split('"').peekable();
        while let Some(part) = parts.next() {
            let backslashes = part.len() - part.trim_end_matches('\\').len();
            let is_last = parts.peek().is_none();
            let dropped = if is_last { backslashes / 2 } else { backslashes.div_ceil(2) };
            value.push_str(&part[..part.len() - dropped]);
            value.extend((!is_last).then_some('"'));
        }
        value
    }
}

/// The name, the opening quote and what follows it.
fn opening(text: &str) -> Option<(&str, char, &str)> {
    let text = blank(text.strip_prefix('[')?);
    let after_name = text.trim_start_matches(is_name_character);
    let name = &text[..text.len() - after_name.len()];
    let mut rest = blank(after_name).chars();
    let quote = rest.next().filter(|quote| QUOTES.contains(quote))?;
    name.starts_with(|c: char| c.is_ascii_alphabetic()).then_some((name, quote, rest.as_str()))
}

/// Skips the spaces at the start of a text, but no line break.
pub fn blank(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() && c != '\n')
}

/// The offset of the first line, below the one that `text` starts on, that opens a tag.
pub fn first_tag_line(text: &str) -> Option<usize> {
    let mut starts = text.match_indices('\n').map(|(at, _)| at + 1);
    starts.find(|&start| opening(blank(&text[start..])).is_some())
}
