//! A file of tables: a header that vouches for the rest, then the tables one after another.

use std::io;
use std::sync::Arc;

use crate::bytes::Bytes;
use crate::table::Table;

const MAGIC: [u8; 4] = *b"CMET";
const VERSION: u32 = 1;
/// The magic, the version, the file's length and the CRC-32 of all that follows.
pub const HEADER_LENGTH: usize = 16;

/// Why a file is not believed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it cannot be read: {1}")]
    Unreadable(io::ErrorKind, String),
    #[error("it is not an endgame table")]
    NotATable,
    #[error("it is in format {0}, and this version reads format {VERSION}")]
    OtherVersion(u32),
    #[error("it is cut short or has the wrong length")]
    WrongLength,
    #[error("its checksum does not match")]
    WrongChecksum,
    #[error("it does not hold the ending that it is named for")]
    WrongContents,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Unreadable(error.kind(), error.to_string())
    }
}

pub fn write(tables: &[u8]) -> Vec<u8> {
    let length = (HEADER_LENGTH + tables.len()) as u32;
    let fields = [VERSION, length, crc32fast::hash(tables)].map(u32::to_le_bytes);
    [&MAGIC, fields.as_flattened(), tables].concat()
}

/// Checks all that can be checked from a file's first bytes and length, and returns its checksum.
pub fn check_header(start: &[u8], file_length: u64) -> Result<u32, Fault> {
    let &[magic, version, length, checksum, ..] = start.as_chunks().0 else {
        return Err(Fault::WrongLength);
    };
    let [version, length, checksum] = [version, length, checksum].map(u32::from_le_bytes);
    if magic != MAGIC {
        Err(Fault::NotATable)
    } else if version != VERSION {
        Err(Fault::OtherVersion(version))
    } else if u64::from(length) != file_length {
        Err(Fault::WrongLength)
    } else {
        Ok(checksum)
    }
}

pub fn read(bytes: Vec<u8>) -> Result<Vec<Table>, Fault> {
    if check_header(&bytes, bytes.len() as u64)? != crc32fast::hash(&bytes[HEADER_LENGTH..]) {
        return Err(Fault::WrongChecksum);
    }
    read_unverified(Bytes::Held(bytes.into())).ok_or(Fault::WrongContents)
}

/// Finds a file's tables without touching their blocks.
pub fn read_unverified(bytes: Bytes) -> Option<Vec<Table>> {
    let file = Arc::new(bytes);
    file.read(|bytes| {
        let (mut tables, mut at) = (Vec::new(), HEADER_LENGTH);
        while at < bytes.len() {
            let (table, end) = Table::read(&file, bytes, at)?;
            tables.push(table);
            at = end;
        }
        Some(tables)
    })
}
