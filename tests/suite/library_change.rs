//! Changes to My levels: each can be undone, and none loses or replaces a file.

use std::{collections::BTreeMap, fs, path::PathBuf, sync::Arc};

use castle_defense::{
    level::About,
    store::{Folder, Inbox, Incoming, LevelCollection, LibraryChange, Store},
};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::Index};
use tempfile::{TempDir, tempdir};
use walkdir::WalkDir;

use crate::{
    store::failing,
    support::{COAST, seeded},
};

/// Two loose levels and a pack of three, of which only one spells out its name.
fn library() -> (TempDir, Store) {
    let home = tempdir().unwrap();
    fs::create_dir_all(home.path().join("levels/old")).unwrap();
    for (name, health) in [("a", 1), ("b", 2), ("old/a", 3), ("old/level2", 4)] {
        fs::write(home.path().join(format!("levels/{name}.ron")), format!("Mutalisk(targets: [{health}]) // {health}"))
            .unwrap();
    }
    fs::write(home.path().join("levels/old/level10.ron"), "Mutalisk(name: \"a\", targets: [5])").unwrap();
    let store = Store::new(Folder(home.path().into()));
    (home, store)
}

fn files(home: &TempDir) -> BTreeMap<PathBuf, Vec<u8>> {
    let all = WalkDir::new(home.path()).into_iter().filter_entry(|entry| entry.file_name() != ".trash");
    let all = all.flatten().filter(|entry| {
        entry.file_type().is_file() && entry.file_name() != ".lock" && entry.file_name() != "moved-files"
    });
    all.map(|entry| (entry.path().into(), fs::read(entry.path()).unwrap())).collect()
}

fn names(collection: &LevelCollection) -> Vec<String> {
    collection.levels().map(|(_, level)| level.name.clone()).collect()
}

fn given(store: &Store, text: &str) -> Arc<LevelCollection> {
    Arc::new(Inbox::new(store).open(&Incoming::pasted(text)).unwrap().0)
}

fn keep(store: &Store, text: &str) -> LevelCollection {
    let collection = given(store, text);
    let (path, _) =
        store.change_library(&LibraryChange::Keep(collection.clone(), collection.about.name.clone())).unwrap();
    store.open_collection(&path).unwrap().0
}

#[test]
fn a_kept_pack_leaves_again_as_it_came() {
    let (_home, store) = library();
    let kept = keep(&store, COAST);
    assert_eq!(kept.to_pack().to_ron(), given(&store, COAST).to_pack().to_ron());
    assert_eq!(store.kept_copy_of(&given(&store, COAST)), Some(kept.path));
    assert_eq!(store.kept_copy_of(&given(&store, &COAST.replace("warm-up", "start"))), None);
}

#[test]
fn keeping_replaces_nothing_and_no_name_leads_out_of_the_levels_folder() {
    let (home, store) = library();
    let before = files(&home);
    for name in ["old", "../../x", "/etc/x", r"C:\\x", "..", ".trash", "NUL", "a"] {
        let level = format!("Mutalisk(name: \"{name}\", targets: [9])");
        let kept = keep(&store, &format!("Pack(name: \"{name}\", levels: [{level}, {level}])"));
        assert_eq!(names(&kept), [kept.about.name.as_str(); 2]);
        keep(&store, &level);
    }
    let after = files(&home);
    assert!(before.iter().all(|(path, bytes)| after.get(path) == Some(bytes)));
    let is_in_place =
        |path: &PathBuf| ["levels", "received"].iter().any(|folder| path.starts_with(home.path().join(folder)));
    assert!(after.keys().all(is_in_place));
    assert_eq!(store.own_collections().iter().map(|collection| collection.entries.len()).sum::<usize>(), 5 + 8 * 3);
}

#[test]
fn a_bad_level_is_kept_too_so_that_it_can_be_mended() {
    let (_home, store) = library();
    let kept = keep(&store, &COAST.replace("range: 1", "range: 0"));
    assert_eq!(names(&kept), ["Ebb", "Flood"]);
    assert!(fs::read_to_string(&kept.entries[1].path).unwrap().contains("range: 0"));
}

#[test]
fn a_change_that_runs_out_of_room_is_taken_back() {
    let (home, store) = library();
    let (coast, old) = (given(&store, COAST), Arc::new(store.own_collections().remove(1)));
    let before = files(&home);
    assert!(failing(&home, 2).0.change_library(&LibraryChange::Keep(coast, "Coast".into())).is_err());
    assert!(failing(&home, 0).0.change_library(&LibraryChange::Reorder { collection: old, from: 2, to: 0 }).is_err());
    assert_eq!(files(&home), before);
}

#[test]
fn a_file_that_has_changed_since_it_was_listed_is_not_written_over() {
    let (home, store) = library();
    let loose = Arc::new(store.own_collections().remove(0));
    fs::write(home.path().join("levels/a.ron"), "Mutalisk(targets: [77])").unwrap();
    let before = files(&home);
    let error = store.change_library(&LibraryChange::Rename(loose, 0, "New".into())).unwrap_err();
    assert!(error.to_string().contains("a.ron has changed"));
    assert_eq!(files(&home), before);
}

#[test]
fn a_pack_goes_by_the_name_in_its_info_whatever_its_folder_is_called() {
    let (home, store) = library();
    fs::rename(keep(&store, COAST).path, home.path().join("levels/Shore")).unwrap();
    let about = store.own_collections().pop().unwrap().about;
    assert_eq!((about.name.as_str(), about.author.as_str()), ("The Coast", "Mina"));
}

#[test]
fn undo_takes_no_later_work_with_it() {
    let (home, store) = library();
    let (folder, made) =
        store.change_library(&LibraryChange::NewPack(About { name: "New".into(), ..About::default() })).unwrap();
    let (copy, duplicated) = store
        .change_library(&LibraryChange::Duplicate(Arc::new(store.own_collections().remove(0)), 0, "c".into()))
        .unwrap();
    for file in [folder.join("mine.ron"), copy] {
        fs::write(file, "Mutalisk(targets: [77])").unwrap();
    }
    let before = files(&home);
    assert!(store.undo(&duplicated).is_err() && store.undo(&made).is_err());
    assert_eq!(files(&home), before);
}

#[test]
fn a_pack_inside_a_deleted_one_stays() {
    let (home, store) = library();
    fs::write(home.path().join("levels/old/coast.ron"), COAST).unwrap();
    store.change_library(&LibraryChange::Delete(store.levels_folder().join("old"))).unwrap();
    assert_eq!(store.own_collections()[1..].iter().map(|pack| &pack.about.name).collect_vec(), ["The Coast"]);
}

#[test]
fn a_slip_in_a_packs_info_is_named_and_hides_no_level() {
    let (home, store) = library();
    fs::write(home.path().join("levels/old/pack.info"), "(autor: \"Mina\")").unwrap();
    let old = store.own_collections().remove(1);
    assert!(old.entries.len() == 3 && old.unread[0].cause.to_string().contains("did you mean `author`"));
}

#[test]
fn a_level_that_was_saved_as_text_is_listed_and_hangul_from_macos_is_in_order() {
    let (home, store) = library();
    // 나 in two characters, between 가 and 다 in one.
    for name in ["다.ron", "\u{1102}\u{1161}.RON.txt", "가.ron"] {
        fs::write(home.path().join("levels").join(name), "Mutalisk(targets: [1])").unwrap();
    }
    assert_eq!(names(&store.own_collections()[0]), ["a", "b", "가", "나", "다"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_changes_do_what_they_say_and_are_undone_to_the_byte(choices in vec((0..7, any::<[Index; 3]>()), 1..7)) {
        let (home, store) = library();
        let mut history = Vec::new();
        for (kind, [collection, first, second]) in choices {
            let collections = store.own_collections();
            let collection = Arc::new(collection.get(&collections).clone());
            if collection.entries.is_empty() {
                continue;
            }
            let (from, to) = (first.index(collection.entries.len()), second.index(collection.entries.len()));
            let (mut expected, other) = (names(&collection), second.get(&collections));
            let change = match kind {
                0 if collection.is_pack() => {
                    let moved = expected.remove(from);
                    expected.insert(to, moved);
                    LibraryChange::Reorder { collection: collection.clone(), from, to }
                }
                1 => {
                    expected.insert(from + 1, "a".into());
                    LibraryChange::Duplicate(collection.clone(), from, "a".into())
                }
                2 => {
                    expected[from] = "z".into();
                    LibraryChange::Rename(collection.clone(), from, "z".into())
                }
                3 if other.path != collection.path => {
                    expected.remove(from);
                    LibraryChange::Move(collection.clone(), from, other.path.clone())
                }
                4 => {
                    expected.remove(from);
                    LibraryChange::Delete(collection.entries[from].path.clone())
                }
                5 if collection.is_pack() => LibraryChange::Describe(collection.clone(), About { name: "New/name".into(), ..About::default() }),
                _ => LibraryChange::NewPack(About { name: "Old".into(), ..About::default() }),
            };
            let before = files(&home);
            let (path, undo_log) = store.change_library(&change)?;
            let now = store.own_collections();
            let names_at = |path: &PathBuf| now.iter().find(|collection| collection.path == *path).map(names).unwrap_or_default();
            let found = names_at(&undo_log.new_path(&collection.path));
            match collection.is_pack() {
                true => prop_assert_eq!(found, expected),
                false => prop_assert_eq!(found.iter().sorted().collect_vec(), expected.iter().sorted().collect_vec()),
            }
            if matches!(change, LibraryChange::Move(..)) && other.is_pack() {
                prop_assert_eq!(store.open_collection(&path)?.1, Some(other.entries.len()));
                prop_assert_eq!(names_at(&other.path), [names(other), vec![names(&collection)[from].clone()]].concat());
            }
            history.push((before, undo_log));
        }
        for (before, undo_log) in history.into_iter().rev() {
            store.undo(&undo_log)?;
            prop_assert_eq!(files(&home), before);
        }
    }
}
