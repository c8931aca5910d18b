use std::io::{self, Write};

use checkers_hub::Message;

/// Writes a whole line at once, so that two threads' lines never mix.
pub fn send(message: &Message) -> io::Result<()> {
    io::stdout().write_all(format!("{message}\n").as_bytes())
}
