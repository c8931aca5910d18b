//! Writing a file so that it is known to be whole.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;

use checkers_words::phrase;

use super::errors::fault;

/// An old file, perhaps the only backup, is not touched until the new one is on the disk and has
/// read back the same.
pub fn replace(path: &Path, mut contents: impl Read + Seek) -> io::Result<()> {
    // A link stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made as any other file is, since a temporary one would be private.
    let mut unfinished = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let read_back = File::open(unfinished.path())?;
    if let Ok(old) = fs::metadata(&path) {
        // Some disks have no permissions.
        let _ = unfinished.as_file().set_permissions(old.permissions());
    }
    contents.rewind()?;
    io::copy(&mut contents, &mut unfinished)?;
    unfinished.as_file().sync_all()?;
    contents.rewind()?;
    compare(contents, read_back)?;
    unfinished.persist(path)?;
    Ok(())
}

/// Fails unless the two hold the same bytes.
pub fn compare(mut written: impl Read, mut found: impl Read) -> io::Result<()> {
    loop {
        let block = next_block(&mut written)?;
        if block != next_block(&mut found)? {
            return Err(fault(phrase!("dialogs-read-back-wrong")));
        }
        if block.is_empty() {
            return Ok(());
        }
    }
}

fn next_block(from: impl Read) -> io::Result<Vec<u8>> {
    let mut block = Vec::new();
    from.take(1 << 16).read_to_end(&mut block)?;
    Ok(block)
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, SeekFrom};

    use super::*;

    /// Gives the next of its readers each time that it is rewound.
    struct Fickle(Vec<Box<dyn Read>>);

    impl Read for Fickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0[0].read(buffer)
        }
    }

    impl Seek for Fickle {
        fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
            self.0.remove(0);
            Ok(0)
        }
    }

    struct Failing;

    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::StorageFull.into())
        }
    }

    #[test]
    fn a_file_that_is_cut_short_or_reads_back_wrong_leaves_the_old_one_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.pdn");
        for text in ["older", "old"] {
            replace(&path, Cursor::new(text)).unwrap();
        }
        let spoilt: [Box<dyn Read>; 2] = [Box::new(b"ne".chain(Failing)), Box::new(&b"now"[..])];
        for written in spoilt {
            let contents = Fickle(vec![Box::new(io::empty()), written, Box::new(&b"new"[..])]);
            assert!(replace(&path, contents).is_err());
            assert_eq!(fs::read_to_string(&path).unwrap(), "old");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }

    #[test]
    fn contents_are_saved_from_their_start() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.pdn");
        let mut contents = Cursor::new("11-15 *");
        contents.set_position(7);
        replace(&path, contents).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "11-15 *");
    }

    #[test]
    fn a_difference_in_the_last_byte_or_in_length_is_found() {
        let whole = vec![7; 1 << 17];
        let last = whole.len() - 1;
        assert!(compare(&whole[..], &whole[..]).is_ok());
        for other in [&[][..], &whole[..last], &[&whole[..last], &[8]].concat(), &[7; 1 << 18]] {
            assert!(compare(&whole[..], other).is_err());
        }
    }
}
