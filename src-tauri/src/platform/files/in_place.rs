//! Saving where the system grants one document and not its folder, so that nothing can be renamed
//! into its place.

use std::fs::File;
use std::io;
use std::path::Path;

use checkers_words::phrase;

use super::checked::compare;
use super::errors::{cause, fault};

/// A cloud drive takes a document in some moments after it was closed.
const READINGS: usize = 10;

pub trait Document {
    fn write_from(&self, file: &Path) -> io::Result<()>;
    fn read_into(&self, file: &Path) -> io::Result<()>;
    /// Gives it time to take in what was written.
    fn wait(&self);
}

/// Writes a file that is known to be whole. If it does not read back the same, what the document
/// held is put back. Copies are made beside `whole`, so its folder is a temporary one.
pub fn overwrite(document: &impl Document, whole: &Path) -> io::Result<()> {
    let (older, found) = (whole.with_added_extension("older"), whole.with_added_extension("found"));
    // Some drives cannot read a document that they have only just made.
    let has_older = document.read_into(&older).is_ok();
    let Err(error) = write_and_check(document, whole, &found) else { return Ok(()) };
    if has_older && write_and_check(document, &older, &found).is_ok() {
        return Err(error);
    }
    Err(fault(phrase!("dialogs-may-be-damaged", cause = cause(&error))))
}

fn write_and_check(document: &impl Document, file: &Path, found: &Path) -> io::Result<()> {
    document.write_from(file)?;
    let check = || {
        document.read_into(found)?;
        compare(File::open(file)?, File::open(found)?)
    };
    for _ in 1..READINGS {
        if check().is_ok() {
            return Ok(());
        }
        document.wait();
    }
    check()
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::fs;

    use super::*;

    /// Holds as many bytes as it has room for, and never says that it dropped the rest.
    #[derive(Default)]
    struct Drive {
        room: usize,
        is_slow: bool,
        held: RefCell<Option<String>>,
        arriving: RefCell<Option<String>>,
    }

    impl Document for Drive {
        fn write_from(&self, file: &Path) -> io::Result<()> {
            let text = fs::read_to_string(file)?.chars().take(self.room).collect();
            if self.is_slow { &self.arriving } else { &self.held }.replace(Some(text));
            Ok(())
        }

        fn read_into(&self, file: &Path) -> io::Result<()> {
            fs::write(file, self.held.borrow().as_ref().ok_or(io::ErrorKind::NotFound)?)
        }

        fn wait(&self) {
            if let Some(text) = self.arriving.take() {
                self.held.replace(Some(text));
            }
        }
    }

    /// What the player is told of a failure, and what the drive holds afterwards.
    fn save_to(drive: Drive, older: Option<&str>) -> (Option<String>, String) {
        let folder = tempfile::tempdir().unwrap();
        let whole = folder.path().join("games.pdn");
        fs::write(&whole, "the newer").unwrap();
        drive.held.replace(older.map(str::to_owned));
        let failure = overwrite(&drive, &whole).err().map(|error| cause(&error).to_string());
        (failure, drive.held.take().unwrap())
    }

    #[test]
    fn a_document_is_saved_once_it_reads_back() {
        for is_slow in [false, true] {
            for older in [None, Some(""), Some("a much longer one")] {
                let drive = Drive { room: 100, is_slow, ..Drive::default() };
                assert_eq!(save_to(drive, older), (None, "the newer".to_owned()));
            }
        }
    }

    #[test]
    fn one_that_arrives_empty_is_not_called_saved() {
        let (failure, _) = save_to(Drive::default(), Some(""));
        assert_eq!(failure.unwrap(), "it did not read back as it was written");
    }

    #[test]
    fn the_older_one_is_put_back_or_its_loss_is_told() {
        let (failure, held) = save_to(Drive { room: 5, ..Drive::default() }, Some("older"));
        assert_eq!((failure.unwrap().contains("damaged"), held.as_str()), (false, "older"));
        let (failure, _) = save_to(Drive { room: 2, ..Drive::default() }, Some("older"));
        assert!(failure.unwrap().contains("may be damaged"));
    }
}
