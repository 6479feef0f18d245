//! Two windows or tabs at once, and drafts that are left and come back.

use std::{fs, sync::Arc};

use castle_defense::{
    game::{CopyText, Menu, Routes, Start},
    level::About,
    store::{LibraryChange, Position},
};
use tempfile::{TempDir, tempdir};

use super::{
    mutalisk::attack,
    player::{Player, playing},
};
use crate::support::{COAST, CROSSFIRE, level};

const RAID: &str = "Mutalisk(targets: [21, 14, 4])";

#[test]
fn a_click_in_an_older_tab_erases_no_attack_and_that_tab_catches_up() {
    let home = tempdir().unwrap();
    let [mut older, mut newer] = [(); 2].map(|()| Player::start(&home, playing(RAID)));
    let dealt = |player: &Player| match player.saved().of(&level(RAID).puzzle).position() {
        Some(Position::Mutalisk { dealt, .. }) => dealt.len(),
        other => panic!("the raid is at {other:?}"),
    };
    attack(&mut newer, &[1, 2, 3]);
    older.click("Sapper 2");
    assert_eq!(dealt(&older), 1);
    attack(&mut older, &[2, 1, 3]);
    newer.focus();
    attack(&mut newer, &[1, 3, 2]);
    assert_eq!(dealt(&newer), 3);
    assert!(newer.saved().of(&level(RAID).puzzle).attempts().iter().all(|attempt| attempt.first_try));
    assert!(!fs::read_to_string(home.path().join("progress.ron")).unwrap().contains("restarted: true"));
}

#[test]
fn a_castle_catches_up_when_it_gets_the_focus() {
    let home = tempdir().unwrap();
    let [mut older, mut newer] = [(); 2].map(|()| Player::start(&home, playing(CROSSFIRE)));
    newer.click_slots(&[1, 3, 4]);
    assert!(!older.can_click("Fight"));
    older.focus();
    assert!(older.can_click("Fight"));
}

#[test]
fn a_draft_that_is_left_for_a_link_stays_one_draft() {
    for way_back in ["Esc e Esc", "e e Esc"] {
        let home = tempdir().unwrap();
        let mut player = Player::start(&home, Start::Editor);
        player.keys("Up Enter");
        player.paste(RAID);
        player.keys(way_back);
        assert_eq!(player.drafts().len(), 1, "{way_back}");
    }
}

#[test]
fn a_reload_opens_the_draft_that_was_open_and_not_the_newest() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Editor);
    player.keys("u a");
    let place = player.app.world().resource::<Routes>().clone();
    player.keys("a");
    assert_eq!(*player.app.world().resource::<Routes>(), place, "a browser limits how often its history may change");
    player.keys("c Up Enter");
    drop(player);
    let mut player = Player::start(&home, Start::Return(place, Menu::None));
    assert!(player.can_click("Remove sapper 5"));
}

/// With one more sapper on Ebb, the first level of the kept pack.
fn edit_ebb(home: &TempDir) -> Player {
    let mut player = Player::start(home, playing(COAST));
    player.keys("Ctrl+s e e a");
    player
}

fn names(player: &Player) -> Vec<Vec<String>> {
    let collections = player.store.own_collections();
    collections.iter().map(|collection| collection.levels().map(|(_, level)| level.name.clone()).collect()).collect()
}

#[test]
fn save_finds_a_level_that_another_copy_has_moved_and_renamed() {
    let home = tempdir().unwrap();
    let mut player = edit_ebb(&home);
    let store = player.store.clone();
    let pack = || Arc::new(store.own_collections().remove(1));
    store.change_library(&LibraryChange::Reorder { collection: pack(), from: 0, to: 2 }).unwrap();
    store.change_library(&LibraryChange::Rename(pack(), 2, "Neap".into())).unwrap();
    store.change_library(&LibraryChange::Describe(pack(), About { name: "Shore".into(), ..About::default() })).unwrap();
    player.keys("Ctrl+s");
    assert_eq!(names(&player), [vec![], vec!["Level 2", "Flood", "Neap"]]);
    assert_eq!(player.own_levels()[2].puzzle, level("Mutalisk(targets: [9, 9])").puzzle);
    assert!(player.drafts().is_empty());

    store.change_library(&LibraryChange::Reorder { collection: pack(), from: 2, to: 0 }).unwrap();
    player.wait_for("Editor\n01-neap.ron");
    player.does_not_see("no such file");
}

#[test]
fn save_makes_no_ghost_of_a_deleted_pack_and_leaves_a_copy_of_it_alone() {
    let home = tempdir().unwrap();
    let mut player = edit_ebb(&home);
    let pack = Arc::new(player.store.own_collections().remove(1));
    player.store.change_library(&LibraryChange::Keep(pack.clone(), "Copy".into())).unwrap();
    player.store.change_library(&LibraryChange::Delete(pack.path.clone())).unwrap();
    player.keys("Ctrl+s");
    assert_eq!(names(&player), [vec!["Ebb"], vec!["Ebb", "Level 2", "Flood"]]);
    assert_ne!(player.own_levels()[0], player.own_levels()[1]);
}

#[test]
fn a_level_that_is_pasted_while_editing_in_a_pack_is_saved_in_it() {
    let home = tempdir().unwrap();
    let mut player = edit_ebb(&home);
    let copied = player.catch::<CopyText>("Ctrl+c").text;
    player.paste(&copied);
    player.keys("Ctrl+s");
    assert_eq!(names(&player), [vec![], vec!["Ebb", "Level 2", "Flood", "Ebb"]]);
}

#[test]
fn a_cleared_name_is_not_saved() {
    let home = tempdir().unwrap();
    let mut player = edit_ebb(&home);
    player.click("Name");
    player.keys("Ctrl+a Backspace Ctrl+s");
    assert_eq!(player.own_levels()[0], level(r#"Mutalisk(name: "Ebb", targets: [9, 9])"#));
}
