//! Exporting everything, and merging progress.

use std::{collections::BTreeMap, fs, path::PathBuf};

use castle_defense::{
    design::Mode,
    level::Difficulty,
    store::{
        Draft, Drafts, EditSource, Export, Folder, ImportChoice, Incoming, Moves, PlayerProgress, Settings, Speed,
        Store,
    },
};
use tempfile::{TempDir, tempdir};
use walkdir::WalkDir;

use crate::{
    import::import,
    support::{COAST, CROSSFIRE, level},
};

pub fn home_with(files: &[(&str, &str)]) -> (TempDir, Store) {
    let home = tempdir().unwrap();
    let store = Store::new(Folder(home.path().into()));
    for (name, text) in files {
        store.write_file(name.as_ref(), text).unwrap();
    }
    (home, store)
}

/// All files in a folder, also those in the trash.
pub fn files(home: &TempDir) -> BTreeMap<PathBuf, String> {
    let all = WalkDir::new(home.path()).into_iter().map(|entry| entry.unwrap().into_path());
    let files = all.filter(|path| path.is_file() && !path.ends_with(".lock") && !path.ends_with("moved-files"));
    files.map(|path| (path.strip_prefix(home).unwrap().into(), fs::read_to_string(&path).unwrap())).collect()
}

pub fn export_of(store: &Store) -> String {
    Export::gather(store, PlayerProgress::default(), Settings::default(), &Drafts::new(store))
        .unwrap()
        .to_text()
        .unwrap()
}

/// With a draft of a level in a pack, and one of a file elsewhere.
pub fn exported() -> String {
    let (_home, store) = home_with(&[
        ("levels/coast.ron", COAST),
        ("levels/한글/01-a.ron", CROSSFIRE),
        ("levels/한글/pack.info", r#"(name: "한글")"#),
        ("levels/broken.ron", "Castle("),
        ("elsewhere.ron", "Mutalisk(targets: [5])"),
    ]);
    let mut drafts = Drafts::new(&store);
    for file in ["levels/한글/01-a.ron", "elsewhere.ron"] {
        let path = store.locate(file.as_ref());
        let source = EditSource::of_file(store.read_level(&path).unwrap(), path);
        let mut revision = source.latest().revision().clone();
        revision.level.brief = "Unsaved".into();
        drafts.keep(Draft { revision, source });
        drafts.close();
    }
    let settings = Settings { volume: 10, speed: Speed::Fast, ..Settings::default() };
    Export::gather(&store, PlayerProgress::default(), settings, &drafts).unwrap().to_text().unwrap()
}

pub fn read(store: &Store, bytes: impl Into<Vec<u8>>) -> Result<Export, String> {
    let incoming = Incoming::Bytes { origin: "all.ron".into(), bytes: bytes.into() };
    Export::read(store, &incoming).unwrap().map_err(|error| error.to_string())
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_unicode_stay_apart() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let (_home, store) = home_with(&[]);
    let names: [&[u8]; 4] = [b"\xb0\xa1.ron", b"\xb3\xaa.ron", b"\xb0\xa1/a.ron", b"\xb3\xaa/a.ron"];
    for (health, name) in (1..).zip(names) {
        let path = store.levels_folder().join(OsStr::from_bytes(name));
        store.write_file(&path, &format!("Mutalisk(targets: [{health}])")).unwrap();
    }
    let (_elsewhere, other) = home_with(&[]);
    import(&other, &export_of(&store), ImportChoice::Everything).unwrap();
    assert_eq!(Vec::from_iter(other.own_collections().iter().map(|collection| collection.entries.len())), [2, 1, 1]);
}

#[test]
fn an_export_holds_no_path_of_the_players_machine() {
    let (home, store) = home_with(&[("levels/a.ron", CROSSFIRE)]);
    let (mut progress, path) = (PlayerProgress::default(), home.path().join("levels/a.ron").display().to_string());
    progress.begin(
        &level(CROSSFIRE).puzzle,
        castle_defense::store::LevelRef::File { path: path.clone(), index: 0 },
        None,
    );
    progress.remember(castle_defense::store::Recent { path, name: "a".into() });
    let text = Export::gather(&store, progress, Settings::default(), &Drafts::new(&store)).unwrap().to_text().unwrap();
    let temporary = std::env::temp_dir().display().to_string();
    assert!(!text.contains(&temporary) && !exported().contains(&temporary));
}

#[test]
fn a_file_as_it_is_really_saved_is_read_and_a_damaged_or_newer_one_is_refused() {
    let (text, (_home, store)) = (exported(), home_with(&[]));
    let utf_16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(read(&store, utf_16).is_ok() && read(&store, text.replace('\n', "\r\n")).is_ok());
    for damaged in [
        &text[..text.floor_char_boundary(text.len() / 2)],
        &text.replace("1..1..1", "1..1..."),
        &text.replace("volume: 10", "volume: 11"),
    ] {
        assert!(read(&store, damaged).err().unwrap().contains("damaged"));
    }
    assert!(read(&store, text.replacen("version: 1", "version: 2", 1)).err().unwrap().contains("newer"));
    assert!(read(&store, text + &" ".repeat(32 << 20)).err().unwrap().contains("32 MiB"));
    assert!(Export::read(&store, &Incoming::pasted(CROSSFIRE)).is_none());
}

#[test]
fn merged_progress_has_the_best_of_both_and_settings_keep_what_was_chosen_here() {
    let (puzzle, other) = (level(CROSSFIRE).puzzle, level("Mutalisk(targets: [5])").puzzle);
    let (mut ours, mut theirs) = (PlayerProgress::default(), PlayerProgress::default());
    for (progress, score, round) in [(&mut ours, 3, 0), (&mut theirs, 7, 1)] {
        progress.of_mut(&puzzle).par = Some(7);
        progress.of_mut(&puzzle).add_attempt(Moves::Slots(vec![score]), score);
        progress.pass_round(
            castle_defense::store::Round { mode: Mode::Castle, difficulty: Difficulty::Easy, index: round },
            &other,
        );
        progress.days_kept.insert(score as u32);
    }
    ours.merge(&theirs);
    assert_eq!((ours.of(&puzzle).stars(), ours.of(&puzzle).attempts().len(), ours.days_kept.len()), (3, 2, 2));
    let run = ours.endless(Mode::Castle, Difficulty::Easy);
    assert_eq!((run.round, Vec::from_iter(run.skipped)), (2, vec![1]), "they solved the round that was skipped here");
    let once = ours.clone();
    ours.merge(&theirs);
    assert_eq!(ours, once);

    let mut settings = Settings { volume: 90, ..Settings::default() };
    settings.merge(&Settings { volume: 10, speed: Speed::Fast, ..Settings::default() });
    assert_eq!((settings.volume, settings.speed), (90, Speed::Fast));
}

#[test]
fn a_merged_solution_has_the_marks_and_the_tries_of_one_game() {
    let puzzle = level(CROSSFIRE).puzzle;
    let (mut hinted_at_once, mut alone_at_last) = (PlayerProgress::default(), PlayerProgress::default());
    hinted_at_once.of_mut(&puzzle).take_hint();
    for (progress, scores) in [(&mut hinted_at_once, &[7][..]), (&mut alone_at_last, &[1, 2, 7])] {
        progress.of_mut(&puzzle).par = Some(7);
        scores.iter().for_each(|&score| progress.of_mut(&puzzle).add_attempt(Moves::Slots(vec![score]), score));
    }
    for (mut ours, theirs) in [(hinted_at_once.clone(), &alone_at_last), (alone_at_last.clone(), &hinted_at_once)] {
        ours.merge(theirs);
        let record = ours.of(&puzzle);
        assert_eq!(record.solution().map(|it| (it.hinted, it.first_try, record.tries())), Some((false, false, 3)));
    }
}

#[test]
fn a_file_that_is_not_text_is_named_and_not_left_out() {
    let (home, store) = home_with(&[("levels/a.ron", CROSSFIRE)]);
    fs::write(home.path().join("levels/old.ron"), b"Mutalisk(name: \"\xc7\xd1\", targets: [1])").unwrap();
    let error = Export::gather(&store, PlayerProgress::default(), Settings::default(), &Drafts::new(&store)).err();
    assert!(error.unwrap().to_string().contains("old.ron"));
}
