//! The folder's life with four pieces in place of six or seven, which takes the same code.

use std::sync::LazyLock;
use std::sync::atomic::Ordering;

use checkers_rules::Position;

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
    Folder { dir: dir.into(), pieces: PIECES..=PIECES, held_pieces: PIECES, disk_bytes: MEGABYTE }
}

/// It treats its files as seven-piece ones are treated.
fn mapping_folder(dir: &Path) -> Folder {
    Folder { held_pieces: PIECES - 1, ..folder(dir) }
}

fn fill(folder: &Folder) {
    FILES.iter().for_each(|(ending, bytes)| fs::write(folder.file(*ending).path, bytes).unwrap());
}

/// Two men against two, which is the last ending.
fn last_position() -> Position {
    "B:W31,32:B1,2".parse().unwrap()
}

fn files(folder: &Folder) -> Vec<(Material, Vec<u8>)> {
    let read = |ending| (ending, fs::read(folder.file(ending).path).unwrap());
    Material::endings(PIECES).into_iter().map(read).collect()
}

/// Where it started, and the files that it found damaged.
fn build_all(folder: &Folder) -> (Progress, Vec<Damage>) {
    let (mut reports, mut damaged) = (Vec::new(), Vec::new());
    let report = |event| match event {
        Event::Progress(progress) => reports.push(progress),
        Event::Damaged(damage) => damaged.push(damage),
        Event::Finished => {}
    };
    folder.build(&SMALLER, &false.into(), report).unwrap();
    let (tables, _) = folder.open(&SMALLER);
    assert!(folder.endings().all(|ending| tables.holds(ending)));
    assert!(reports.is_sorted_by_key(|progress| progress.done));
    assert_eq!(reports.last().unwrap().fraction(), 1.0);
    (reports[0], damaged)
}

#[test]
fn regenerated_tables_equal_the_shipped_ones() {
    let (built_in, mut compared) = (Tables::built_in(), 0);
    let larger = FILES.iter().flat_map(|(_, bytes)| file::read(bytes.clone()).unwrap());
    let mut fresh = SMALLER.clone();
    fresh.add(larger.collect());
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
    let stop_half_way = |event| {
        cancel
            .fetch_or(matches!(event, Event::Progress(p) if p.fraction() > 0.5), Ordering::Relaxed);
    };
    assert!(matches!(folder.build(&SMALLER, &cancel, stop_half_way), Err(BuildError::Cancelled)));
    let status = folder.status();
    assert!((0.3..0.6).contains(&status.progress.fraction()), "{status:?}");
    assert_eq!(folder.open(&SMALLER).0.max_pieces(), PIECES - 1);

    assert_eq!(build_all(&folder).0, status.progress);
    assert!(files(&folder) == *FILES);
    assert_eq!(folder.status().bytes, FILES.iter().map(|(_, bytes)| bytes.len() as u64).sum());
}

#[test]
fn a_damaged_file_is_reported_never_believed_and_rebuilt() {
    let dir = tempfile::tempdir().unwrap();
    let folder = folder(dir.path());
    fill(&folder);
    let (ending, sound) = FILES.last().unwrap();
    let (path, position) = (folder.file(*ending).path, last_position());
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
        assert_eq!(damaged, [Damage { path: path.clone(), pieces: PIECES, fault }]);
        assert_eq!((tables.value(&position), tables.max_pieces()), (None, PIECES - 1));
        assert_eq!(folder.status().damaged == damaged, is_in_status);

        // A file that is to be mapped is read no further than its header until it is probed.
        let (tables, at_once) = mapping_folder(dir.path()).open(&SMALLER);
        assert_eq!((at_once == damaged, tables.damage_found()), (is_in_status, vec![]));
        assert_eq!(tables.value(&position), None);
        assert_eq!([at_once, tables.damage_found()].concat(), damaged);
    }

    // What a build leaves when it is killed while writing.
    fs::write(path.with_extension("partial"), &sound[..100]).unwrap();
    assert!(build_all(&folder).0.fraction() > 0.9);
    assert!(files(&folder) == *FILES);
    assert!(!path.with_extension("partial").exists());
    let permissions = |path: &Path| fs::metadata(path).unwrap().permissions();
    assert_eq!(permissions(&path), permissions(&folder.file(FILES[0].0).path));
}

#[test]
fn damage_to_an_ending_that_others_were_built_from_costs_that_ending_alone() {
    let dir = tempfile::tempdir().unwrap();
    let folder = mapping_folder(dir.path());
    fill(&folder);
    let (ending, mut bytes) = FILES[5].clone();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(folder.file(ending).path, bytes).unwrap();

    let (start, damaged) = build_all(&folder);
    assert_eq!(start.total - start.done, generate::work(ending));
    assert_eq!(damaged, [folder.file(ending).damage(Fault::WrongChecksum)]);
    assert!(files(&folder) == *FILES);
}

#[test]
fn each_ending_can_be_used_as_soon_as_it_is_finished() {
    let dir = tempfile::tempdir().unwrap();
    let folder = mapping_folder(dir.path());
    let mut usable = Vec::new();
    let count_usable = |event| {
        if event == Event::Finished {
            let (tables, _) = folder.open(&SMALLER);
            assert_eq!((tables.max_pieces(), tables.reach()), (PIECES - 1, PIECES));
            usable.push(folder.endings().filter(|&ending| tables.holds(ending)).count());
        }
    };
    folder.build(&SMALLER, &false.into(), count_usable).unwrap();
    assert!(usable.into_iter().eq(1..=FILES.len()));
    assert!(files(&folder) == *FILES);
}

#[test]
fn mapped_files_say_what_held_ones_do() {
    let dir = tempfile::tempdir().unwrap();
    fill(&folder(dir.path()));
    let [held, mapped] = [folder, mapping_folder].map(|of| of(dir.path()).open(&SMALLER).0);
    for material in Material::endings(PIECES).into_iter().flat_map(Material::both_turns) {
        for n in 0..2000 {
            let ranks = [0, 1, 2, 3].map(|g| n * [7, 11, 13, 17][g] % material.placements()[g]);
            let [held, mapped] = [&held, &mapped].map(|tables| {
                let table = tables.table(material).unwrap();
                (table.value(ranks).unwrap(), table.distance(ranks).unwrap())
            });
            assert_eq!(held, mapped, "{material:?} {ranks:?}");
        }
    }
}

/// Windows does not let a mapped file be cut.
#[cfg(unix)]
#[test]
fn a_file_cut_short_while_it_is_mapped_has_no_values() {
    let dir = tempfile::tempdir().unwrap();
    let folder = mapping_folder(dir.path());
    fill(&folder);
    let ((tables, _), ending) = (folder.open(&SMALLER), FILES.last().unwrap().0);
    assert!(tables.holds(ending));
    fs::write(folder.file(ending).path, []).unwrap();
    assert_eq!(tables.value(&last_position()), None);
}

#[test]
fn a_build_that_would_not_fit_is_not_begun() {
    let dir = tempfile::tempdir().unwrap();
    let folder = Folder { disk_bytes: (MEGABYTE << 40) + 1, ..folder(dir.path()) };
    let error = folder.build(&SMALLER, &false.into(), |event| panic!("{event:?}")).unwrap_err();
    let BuildError::NoRoom { needed_mb, .. } = error else { panic!("{error}") };
    assert_eq!(needed_mb, (1 << 40) + 1);
    assert_eq!(folder.status().bytes, 0);
}

#[test]
fn a_write_that_fails_costs_one_ending() {
    let dir = tempfile::tempdir().unwrap();
    let folder = mapping_folder(dir.path());
    let obstacle = folder.file(FILES[5].0).path.with_extension("partial");
    fs::create_dir(&obstacle).unwrap();
    let error = folder.build(&SMALLER, &false.into(), |_| {}).unwrap_err();
    assert!(matches!(error, BuildError::Write { .. }), "{error}");

    fs::remove_dir(obstacle).unwrap();
    let kept: u64 = FILES[..5].iter().map(|&(ending, _)| generate::work(ending)).sum();
    assert_eq!(build_all(&folder).0.done, kept);
    assert!(files(&folder) == *FILES);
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
            std::hint::black_box((table.value(last), table.distance(last)));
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
