//! From bytes in an unknown encoding to text with one kind of line end and of space.

use std::io;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{CoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::InputError;

/// The detector is slow, and this much text that is not UTF-8 tells it all that more would.
const SAMPLE_BYTES: usize = 1 << 16;

pub fn decode(bytes: Vec<u8>) -> Result<String, InputError> {
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding).filter(|&e| e != UTF_8);
    let mut text = match marked.or_else(|| unmarked_utf16(&bytes)) {
        Some(encoding) => convert([(&bytes[..], encoding)], bytes.len() / 2)?,
        None => String::from_utf8(bytes).or_else(|error| detected(error.as_bytes()))?,
    };
    // Old programs pad a file to a whole block.
    text.truncate(text.trim_end_matches('\0').len());
    if text.contains('\0') { Err(InputError::NotText) } else { Ok(text) }
}

/// Neither library knows UTF-16 without its mark. It shows by the zero half of ASCII characters.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes.chunks_exact(2).take(256);
    let mostly = |test: fn(&&[u8]) -> bool| pairs.clone().filter(test).count() * 2 > pairs.len();
    if mostly(|pair| matches!(pair, [1..=255, 0])) {
        Some(UTF_16LE)
    } else {
        mostly(|pair| matches!(pair, [0, 1..=255])).then_some(UTF_16BE)
    }
}

/// The detector names one encoding for all that it is given. Collections are joined from several
/// files, so it is given only the lines that are not UTF-8.
fn detected(bytes: &[u8]) -> Result<String, InputError> {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let is_legacy = |line: &[u8]| str::from_utf8(line).is_err();
    let sample = lines().filter(|line| is_legacy(line)).flatten().copied().take(SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample.collect::<Vec<u8>>(), false);
    // A name or two is little to go on, and this game is mostly played where Windows-1252 is used.
    let legacy = detector.guess(Some(b"uk"), Utf8Detection::Deny);
    convert(lines().map(|line| (line, if is_legacy(line) { legacy } else { UTF_8 })), bytes.len())
}

/// The text may be thrice the size of the bytes, so it grows in small steps that are free to fail.
fn convert<'a>(
    parts: impl IntoIterator<Item = (&'a [u8], &'static Encoding)>,
    expected: usize,
) -> Result<String, InputError> {
    let mut text = String::new();
    let mut buffer = "\0".repeat(1 << 12);
    for (mut bytes, encoding) in parts {
        let mut decoder = encoding.new_decoder_with_bom_removal();
        loop {
            let (result, read, written, _) = decoder.decode_to_str(bytes, &mut buffer, true);
            if text.capacity() - text.len() < written {
                let full = |_| io::Error::new(io::ErrorKind::OutOfMemory, TOO_LARGE);
                text.try_reserve_exact(written + expected / 8).map_err(full)?;
            }
            text.push_str(&buffer[..written]);
            bytes = &bytes[read..];
            if result == CoderResult::InputEmpty {
                break;
            }
        }
    }
    Ok(text)
}

const TOO_LARGE: &str = "there is not enough memory for it: split it into smaller files";

/// Line ends are changed in place, since the text may be hundreds of megabytes.
pub fn unify_spacing(text: String) -> String {
    let plain = |text: String, odd| if text.contains(odd) { text.replace(odd, " ") } else { text };
    let text = ['\u{A0}', '\u{202F}'].into_iter().fold(text, plain);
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
