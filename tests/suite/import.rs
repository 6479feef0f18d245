//! An import is whole or nothing, mixes no packs, doubles no level, and can be undone.

use std::{fs, path::PathBuf, sync::Arc};

use castle_defense::{
    level::{About, Document},
    store::{
        Drafts, Export, Import, ImportChoice, LibraryChange, Moves, PlayerProgress, SaveFile, Settings, Speed, Store,
    },
};
use itertools::Itertools;
use tempfile::tempdir;

use crate::{
    export::{export_of, exported, files, home_with, read},
    store::{failing, killed_after},
    support::{COAST, CROSSFIRE, level},
};

pub fn import(store: &Store, text: &str, choice: ImportChoice) -> Result<Import, String> {
    let (mut progress, mut settings) = (SaveFile::open(store).0, SaveFile::open(store).0);
    let imported = read(store, text)?.import(choice, (store, &Drafts::new(store)), (&mut progress, &mut settings));
    imported.map_err(|error| error.to_string())
}

/// How many levels and drafts were new.
fn import_all(store: &Store, text: &str) -> (usize, usize) {
    let import = import(store, text, ImportChoice::Everything).unwrap();
    (import.new_levels, import.new_drafts)
}

/// Each pack's name and author, and the names of its levels.
fn packs(store: &Store) -> Vec<String> {
    let describe = |pack: &castle_defense::store::LevelCollection| {
        format!("{} by {}: {}", pack.about.name, pack.about.author, pack.levels().map(|(_, it)| &it.name).join(" "))
    };
    store.own_collections()[1..].iter().map(describe).collect()
}

/// A pack called Coast, with a raid for each of these healths.
fn coast_by(author: &str, healths: &[u8]) -> (tempfile::TempDir, Store) {
    let (home, store) = home_with(&[("levels/coast/pack.info", &format!(r#"(name: "Coast", author: "{author}")"#))]);
    for health in healths {
        let path = format!("levels/coast/h{health}.ron");
        store.write_file(path.as_ref(), &format!("Mutalisk(targets: [{health}])")).unwrap();
    }
    (home, store)
}

#[test]
fn importing_replaces_no_file_and_a_second_time_adds_nothing() {
    let mine = "Mutalisk(targets: [1])";
    let (home, store) = home_with(&[("levels/broken.ron", mine), ("levels/renamed.ron", COAST)]);
    assert_eq!(import_all(&store, &exported()), (2, 2));
    let after = files(&home);
    assert_eq!(after[&PathBuf::from("levels/broken.ron")], mine);
    assert_eq!(after[&PathBuf::from("levels/broken-2.ron")], "Castle(");
    let drafts = Drafts::new(&store).list();
    let paths: Vec<_> = drafts.iter().map(|listed| listed.draft.source.path()).collect();
    assert_eq!(paths, [Some(&*store.locate("levels/한글/01-a.ron".as_ref())), None]);
    assert_eq!(drafts[0].draft.source.on_disk().map(Document::text), Some(CROSSFIRE));

    assert_eq!(import_all(&store, &exported()), (0, 0));
    assert_eq!(files(&home), after);
}

#[test]
fn two_packs_of_one_name_stay_two() {
    for (author, healths) in [("Joon", [2, 3]), ("Mina", [3, 4])] {
        let (_home, store) = coast_by("Mina", &[1, 2]);
        let theirs = export_of(&coast_by(author, &healths).1);
        assert_eq!([import_all(&store, &theirs), import_all(&store, &theirs)], [(2, 0), (0, 0)]);
        assert_eq!(
            packs(&store),
            ["Coast by Mina: h1 h2".into(), format!("Coast by {author}: h{} h{}", healths[0], healths[1])]
        );
    }
}

#[test]
fn a_pack_that_was_reordered_or_renamed_here_gets_only_its_new_level() {
    let (_home, store) = coast_by("Mina", &[1, 2, 3]);
    let (before, pack) = (export_of(&store), || Arc::new(store.own_collections().remove(1)));
    store.change_library(&LibraryChange::Reorder { collection: pack(), from: 0, to: 2 }).unwrap();
    store.change_library(&LibraryChange::Rename(pack(), 0, "Two".into())).unwrap();
    store
        .change_library(&LibraryChange::Describe(pack(), About { name: "Shore".into(), ..pack().about.clone() }))
        .unwrap();
    assert_eq!(import_all(&store, &before), (0, 0));
    assert_eq!(import_all(&store, &export_of(&coast_by("Mina", &[1, 2, 3, 4]).1)), (1, 0));
    assert_eq!(packs(&store), ["Shore by Mina: Two h3 h1 h4"]);

    store.change_library(&LibraryChange::Move(pack(), 0, store.levels_folder())).unwrap();
    assert_eq!(import_all(&store, &before), (0, 0));
}

#[test]
fn a_pack_and_its_copy_both_arrive_and_one_that_was_unpacked_here_does_not() {
    let (_home, store) = home_with(&[("levels/a.ron", COAST), ("levels/b.ron", &COAST.replace("The Coast", "Copy"))]);
    let (_elsewhere, other) = home_with(&[]);
    assert_eq!(import_all(&other, &export_of(&store)), (6, 0));
    other.change_library(&LibraryChange::Unpack(Arc::new(other.own_collections().remove(1)))).unwrap();
    assert_eq!(import_all(&other, &export_of(&store)), (0, 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_another_system_refuses_is_changed_and_its_level_keeps_it() {
    let long = "x".repeat(251);
    let (home, store) = home_with(&[("levels/aux/COM1.ron", "Mutalisk(targets: [1])"), ("levels/a?.ron", CROSSFIRE)]);
    fs::write(home.path().join(format!("levels/{long}.ron")), "Mutalisk(targets: [2])").unwrap();
    let (elsewhere, other) = home_with(&[]);
    assert_eq!(import_all(&other, &export_of(&store)), (3, 0));
    let expected = ["levels/_aux/_COM1.ron".into(), "levels/a-.ron".into(), format!("levels/{}.ron", &long[..180])];
    assert_eq!(files(&elsewhere).into_keys().collect_vec(), expected.map(PathBuf::from));
    let collections = other.own_collections();
    assert_eq!(
        collections.iter().flat_map(|it| it.levels()).map(|(_, it)| &it.name).collect_vec(),
        ["Crossfire", &long, "COM1"]
    );
}

#[test]
fn an_import_that_runs_out_of_room_or_is_killed_leaves_nothing_behind() {
    let text = exported();
    let has_worked = (0..100).position(|writes| {
        let home = tempdir().unwrap();
        let result = import(&failing(&home, writes).0, &text, ImportChoice::Everything);
        assert!(result.is_ok() || files(&home).is_empty(), "after {writes} writes: {:?}", files(&home).keys());
        result.is_ok()
    });
    assert!(has_worked > Some(6));

    let levels_left = (0..30).map(|changes| {
        let (home, store) = home_with(&[]);
        _ = import(&killed_after(&home, changes), &text, ImportChoice::LevelsOnly);
        store.roll_back_unfinished_change();
        files(&home).keys().filter(|path| path.starts_with("levels")).count()
    });
    assert_eq!(levels_left.dedup().collect_vec(), [0, 4]);
}

#[test]
fn levels_can_come_alone_and_undo_leaves_what_was_played_since() {
    let (theirs, mine) = (level(CROSSFIRE).puzzle, level("Mutalisk(targets: [5])").puzzle);
    let mut progress = PlayerProgress::default();
    progress.of_mut(&theirs).take_hint();
    progress.of_mut(&theirs).add_attempt(Moves::Slots(vec![0, 2, 3]), 7);
    (progress.link_base, progress.days_kept) = ("https://example.org/".into(), [20270101].into());
    let (_friends_home, friend) = coast_by("Joon", &[1, 2]);
    let settings = Settings { speed: Speed::Fast, ..Settings::default() };
    let text = Export::gather(&friend, progress, settings, &Drafts::new(&friend)).unwrap().to_text().unwrap();

    let (home, store) = home_with(&[]);
    let saved = || (SaveFile::<PlayerProgress>::open(&store).0, SaveFile::<Settings>::open(&store).0);
    for choice in [ImportChoice::LevelsOnly, ImportChoice::Everything] {
        let imported = import(&store, &text, choice).unwrap();
        let (mut progress, mut settings) = saved();
        let has_all = choice == ImportChoice::Everything;
        assert_eq!((progress.get().has_record(&theirs), settings.get().speed == Speed::Fast), (has_all, has_all));
        assert_eq!(packs(&store), ["Coast by Joon: h1 h2"]);
        let played = mine.clone();
        progress.update(move |all| all.of_mut(&played).take_hint());
        imported.undo(&store, (&mut progress, &mut settings)).unwrap();

        let mut expected = PlayerProgress::default();
        expected.of_mut(&mine).take_hint();
        assert_eq!((saved().0.get(), saved().1.get()), (&expected, &Settings::default()));
        assert!(!files(&home).keys().any(|path| path.starts_with("levels")));
    }
}

#[test]
fn a_file_of_progress_is_imported_by_itself() {
    let (_home, store) = home_with(&[]);
    assert_eq!(import_all(&store, &fs::read_to_string("tests/fixtures/version-1/progress.ron").unwrap()), (0, 0));
    assert!(SaveFile::<PlayerProgress>::open(&store).0.get().is_solved(&level(CROSSFIRE).puzzle));
}
