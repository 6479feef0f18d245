//! What is deleted can be brought back, and a move leaves a file whole in one place.

use std::{fs, sync::Arc};

use castle_defense::store::{LibraryChange, Store};
use itertools::Itertools;

use crate::{
    export::{files, home_with},
    store::{failing, killed_after},
    support::{COAST, CROSSFIRE},
};

fn level_counts(store: &Store) -> Vec<usize> {
    store.own_collections().iter().map(|collection| collection.levels().count()).collect()
}

#[test]
fn the_trash_lists_what_was_deleted_until_it_is_restored_or_emptied() {
    let (home, store) = home_with(&[("levels/a.ron", CROSSFIRE), ("levels/coast.ron", COAST)]);
    let (folder, _) =
        store.change_library(&LibraryChange::Unpack(Arc::new(store.own_collections().remove(1)))).unwrap();
    for path in [folder, store.levels_folder().join("a.ron")] {
        store.change_library(&LibraryChange::Delete(path)).unwrap();
    }
    let trash = store.trash();
    let listed = trash.iter().map(|deleted| (deleted.name.as_str(), deleted.levels)).collect_vec();
    assert_eq!(listed, [("Crossfire", 1), ("The Coast", 3), ("The Coast", 3)]);
    store.change_library(&LibraryChange::Restore(trash[2].path.clone())).unwrap();
    store.empty_trash().unwrap();
    assert_eq!((level_counts(&store), store.trash(), files(&home).len()), (vec![0, 3], Vec::new(), 4));
}

#[test]
fn unpack_is_whole_or_nothing_wherever_it_is_killed_or_runs_out_of_room() {
    for is_killed in [true, false] {
        let outcomes = (0..20).map(|changes| {
            let (home, store) = home_with(&[("levels/coast.ron", COAST)]);
            let (before, pack) = (files(&home), Arc::new(store.own_collections().remove(1)));
            let unlucky = if is_killed { killed_after(&home, changes) } else { failing(&home, changes).0 };
            _ = unlucky.change_library(&LibraryChange::Unpack(pack));
            store.roll_back_unfinished_change();
            let is_unpacked = store.own_collections()[1].is_own_folder();
            assert_eq!(level_counts(&store), [0, 3], "after {changes} changes");
            assert!(is_unpacked || files(&home) == before, "after {changes} changes: {:?}", files(&home).keys());
            is_unpacked
        });
        assert_eq!(outcomes.dedup().collect_vec(), [false, true]);
    }
}

#[cfg(unix)]
#[test]
fn a_relative_link_still_leads_to_its_file_when_it_is_moved_deleted_or_put_back() {
    let (home, store) = home_with(&[("elsewhere/a.ron", CROSSFIRE), ("levels/pack/pack.info", "()")]);
    let link = store.levels_folder().join("a.ron");
    std::os::unix::fs::symlink("../elsewhere/a.ron", &link).unwrap();
    let loose = Arc::new(store.own_collections().remove(0));
    let (moved, change) =
        store.change_library(&LibraryChange::Move(loose, 0, store.levels_folder().join("pack"))).unwrap();
    assert!(moved.is_symlink() && level_counts(&store) == [0, 1]);
    store.undo(&change).unwrap();
    assert_eq!(fs::read_link(&link).unwrap(), std::path::Path::new("../elsewhere/a.ron"));

    store.change_library(&LibraryChange::Delete(link)).unwrap();
    assert_eq!(store.trash()[0].name, "Crossfire");
    store.empty_trash().unwrap();
    assert_eq!(fs::read_to_string(home.path().join("elsewhere/a.ron")).unwrap(), CROSSFIRE);
}

/// `/dev/shm` is a drive of its own.
#[cfg(target_os = "linux")]
#[test]
fn a_level_moves_to_a_pack_on_another_drive_and_back() {
    let (home, store) = home_with(&[("levels/a.ron", CROSSFIRE)]);
    let (drive, pack) = (tempfile::tempdir_in("/dev/shm").unwrap(), store.levels_folder().join("pack"));
    fs::write(drive.path().join("pack.info"), "()").unwrap();
    std::os::unix::fs::symlink(drive.path(), &pack).unwrap();
    let (before, loose) = (files(&home), Arc::new(store.own_collections().remove(0)));
    let (_, change) = store.change_library(&LibraryChange::Move(loose, 0, pack)).unwrap();
    assert_eq!((level_counts(&store), files(&drive).len()), (vec![0, 1], 2));
    store.undo(&change).unwrap();
    assert_eq!((files(&home), files(&drive).len()), (before, 1));
}
