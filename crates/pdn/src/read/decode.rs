//! From bytes in an unknown encoding to text with one kind of line end.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::InputError;

pub fn decode(bytes: Vec<u8>) -> Result<String, InputError> {
    let mut text = match utf16(&bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(&bytes).0.into_owned(),
        None => String::from_utf8(bytes).unwrap_or_else(|error| line_by_line(error.as_bytes())),
    };
    // Old programs pad a file to a whole block.
    text.truncate(text.trim_end_matches('\0').len());
    if text.contains('\0') { Err(InputError::NotText) } else { Ok(text) }
}

/// Without a byte-order mark, UTF-16 shows by the zero half of each ASCII character.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding).filter(|&encoding| encoding != UTF_8);
    }
    let pairs = bytes.chunks_exact(2).take(256);
    let mostly = |test: fn(&&[u8]) -> bool| pairs.clone().filter(test).count() * 2 > pairs.len();
    if mostly(|pair| matches!(pair, [1..=255, 0])) {
        Some(UTF_16LE)
    } else {
        mostly(|pair| matches!(pair, [0, 1..=255])).then_some(UTF_16BE)
    }
}

/// A collection joined from several files may be UTF-8 in part and Windows-1252 in part.
fn line_by_line(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
    text
}

/// Works in place, since the text may be hundreds of megabytes.
pub fn unify_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let mut bytes = text.into_bytes();
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let ends_pair = (previous, *byte) == (b'\r', b'\n');
        previous = *byte;
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !ends_pair
    });
    String::from_utf8(bytes).expect("only ASCII bytes changed")
}
