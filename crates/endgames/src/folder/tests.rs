//! The folder's life with four pieces in place of six, which takes the same code.

use std::sync::LazyLock;
use std::sync::atomic::Ordering;

use super::*;

const PIECES: u32 = 4;
static SMALLER: LazyLock<Tables> = LazyLock::new(|| generate::up_to(PIECES - 1).0);

/// Each file of an uninterrupted build.
static FILES: LazyLock<Vec<(Material, Vec<u8>)>> = LazyLock::new(|| {
    let dir = tempfile::tempdir().unwrap();
    build_all(&folder(dir.path()));
    files(&folder(dir.path()))
});

fn folder(dir: &Path) -> Folder {
    Folder { dir: dir.into(), pieces: PIECES }
}

fn files(folder: &Folder) -> Vec<(Material, Vec<u8>)> {
    let read = |ending| (ending, fs::read(folder.path(ending)).unwrap());
    Material::endings(PIECES).into_iter().map(read).collect()
}

fn build_all(folder: &Folder) -> Vec<Progress> {
    let mut reports = Vec::new();
    let tables = folder.build(&SMALLER, &false.into(), |progress| reports.push(progress)).unwrap();
    assert_eq!(tables.max_pieces(), PIECES);
    assert!(reports.is_sorted_by_key(|progress| progress.done));
    assert_eq!(reports.last().unwrap().fraction(), 1.0);
    reports
}

#[test]
fn regenerated_tables_equal_the_shipped_ones() {
    let (built_in, mut compared) = (Tables::built_in(), 0);
    let larger = FILES.iter().flat_map(|(_, bytes)| file::read(bytes.clone()).unwrap());
    let fresh = SMALLER.with(larger.collect());
    for material in (2..=PIECES).flat_map(Material::endings).flat_map(Material::both_turns) {
        let [fresh, shipped] = [&fresh, &built_in].map(|tables| tables.table(material).unwrap());
        assert!(fresh.contents() == shipped.contents(), "{material:?}");
        compared += 1;
    }
    assert_eq!(compared, 41);
}

#[test]
fn a_cancelled_build_resumes_and_ends_the_same() {
    let dir = tempfile::tempdir().unwrap();
    let tables_dir = dir.path().join("not yet made");
    let folder = folder(&tables_dir);
    assert_eq!((folder.status().progress.done, folder.status().damaged), (0, vec![]));

    let cancel = AtomicBool::new(false);
    let stop_half_way = |p: Progress| cancel.store(p.fraction() > 0.5, Ordering::Relaxed);
    assert!(matches!(folder.build(&SMALLER, &cancel, stop_half_way), Err(BuildError::Cancelled)));
    let status = folder.status();
    assert!((0.3..0.6).contains(&status.progress.fraction()), "{status:?}");
    assert_eq!(folder.open(&SMALLER).0.max_pieces(), PIECES - 1);

    assert_eq!(build_all(&folder)[0], status.progress);
    assert!(files(&folder) == *FILES);
    assert_eq!(folder.status().bytes, FILES.iter().map(|(_, bytes)| bytes.len() as u64).sum());
}

#[test]
fn a_damaged_file_is_reported_never_believed_and_rebuilt() {
    let dir = tempfile::tempdir().unwrap();
    let folder = folder(dir.path());
    FILES.iter().for_each(|(ending, bytes)| fs::write(folder.path(*ending), bytes).unwrap());
    let (ending, sound) = FILES.last().unwrap();
    let (path, position) = (folder.path(*ending), "B:W31,32:B1,2".parse().unwrap());
    assert!(folder.open(&SMALLER).0.value(&position).is_some());

    let flipped = |at: usize| {
        let mut bytes = sound.clone();
        bytes[at] ^= 2;
        bytes
    };
    for (bytes, fault, is_in_status) in [
        (vec![], Fault::WrongLength, true),
        (sound[..sound.len() / 2].to_vec(), Fault::WrongLength, true),
        ([sound, &b"more"[..]].concat(), Fault::WrongLength, true),
        (flipped(0), Fault::NotATable, true),
        (flipped(4), Fault::OtherVersion(3), true),
        (flipped(12), Fault::WrongChecksum, false),
        (flipped(sound.len() / 2), Fault::WrongChecksum, false),
        (FILES[0].1.clone(), Fault::WrongContents, false),
        (file::write(&sound[file::HEADER_LENGTH..sound.len() - 1]), Fault::WrongContents, false),
    ] {
        fs::write(&path, bytes).unwrap();
        let (tables, damaged) = folder.open(&SMALLER);
        assert_eq!(damaged, [Damage { path: path.clone(), fault }]);
        assert_eq!((tables.value(&position), tables.max_pieces()), (None, PIECES - 1));
        assert_eq!(folder.status().damaged == damaged, is_in_status);
    }

    // What a build leaves when it is killed while writing.
    fs::write(path.with_extension("partial"), &sound[..100]).unwrap();
    assert!(build_all(&folder)[0].fraction() > 0.9);
    assert!(files(&folder) == *FILES);
    assert!(!path.with_extension("partial").exists());
    let permissions = |path: &Path| fs::metadata(path).unwrap().permissions();
    assert_eq!(permissions(&path), permissions(&folder.path(FILES[0].0)));
}

#[test]
fn nonsense_under_a_right_checksum_does_not_panic() {
    let sound = &FILES.last().unwrap().1[file::HEADER_LENGTH..];
    let mut opened = 0;
    for at in (0..100).chain((100..sound.len()).step_by(97)) {
        let mut bytes = sound.to_vec();
        bytes[at] ^= 0x55;
        for table in file::read(file::write(&bytes)).unwrap_or_default() {
            let last = table.material.placements().map(|count| count - 1);
            let (block, slot) = table.locate_distance(last);
            std::hint::black_box((
                table.value(last),
                table.distance_block(block).map(|b| b.get(slot)),
            ));
            opened += 1;
        }
    }
    assert!(opened > 0);
}

#[test]
fn a_second_build_of_one_folder_is_refused() {
    let dir = tempfile::tempdir().unwrap();
    let _first = folder(dir.path()).lock().unwrap();
    let second = folder(dir.path()).build(&SMALLER, &false.into(), |_| {});
    assert!(matches!(second, Err(BuildError::AlreadyRunning(_))));
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = folder(file.path()).build(&SMALLER, &false.into(), |_| {}).unwrap_err();
    assert!(error.to_string().starts_with(&format!("cannot write {}", file.path().display())));
}
