//! An export is imported only with the player's word, and what is deleted goes only with it too.

use std::fs;

use castle_defense::game::{Menu, OfferFile, Screen, Start};
use tempfile::tempdir;

use super::player::{Player, playing_file, write};
use crate::support::COAST;

#[test]
fn everything_is_exported_from_settings_and_imported_after_a_question() {
    let home = tempdir().unwrap();
    write(&home, "levels/coast.ron", COAST);
    let mut player = Player::start(&home, Start::Title);
    player.keys("c Enter Right Right Enter Right Right Enter Space Enter");
    player.wait_for("Solved!");
    player.keys("Esc Esc e Up Enter Esc Esc o");
    player.click("Fast");
    let file = player.catch::<OfferFile>("e");

    let elsewhere = tempdir().unwrap();
    let mut other = Player::start(&elsewhere, Start::Title);
    let is_untouched = |other: &Player| (other.saved(), other.own_levels().len()) == Default::default();
    other.paste(&file.text.replace("Mina", "Nina"));
    other.sees("nothing has changed");
    other.paste(&file.text);
    other.does_not_see("nothing has changed");
    other.sees(
        "3 levels\n1 pack: The Coast\n1 unsaved draft\nStars and marks: 1 puzzle played, 1 solved\nSettings: Speed",
    );
    other.keys("Enter");
    assert!(is_untouched(&other) && other.screen().1 == Menu::None);

    other.paste(&file.text);
    other.click("ImportEverything");
    other.sees("3 new levels and 1 new draft");
    other.keys("Enter");
    other.sees("3 of 261");
    assert_eq!((other.own_levels(), other.drafts()), (player.own_levels(), player.drafts()));
    assert!(fs::read_to_string(elsewhere.path().join("settings.ron")).unwrap().contains("Fast"));

    other.keys("o");
    other.click("UndoImport");
    assert!(!other.can_click("UndoImport"));
    other.keys("Esc");
    other.does_not_see("3 of 261");
    assert!(is_untouched(&other) && other.drafts().is_empty());
}

#[test]
fn a_friends_export_that_is_opened_at_the_start_gives_only_its_levels() {
    let home = tempdir().unwrap();
    let mut player =
        Player::start(&home, playing_file(std::path::absolute("tests/fixtures/version-2/export.ron").unwrap()));
    assert_eq!(player.screen(), (Screen::Title, Menu::Import));
    player.sees("links lead to: https://example.org/game/");
    player.click("ImportLevels");
    player.sees("3 new levels are now in My levels");
    assert_eq!((player.saved(), player.own_levels().len(), player.drafts()), (Default::default(), 3, Vec::new()));
}

#[test]
fn the_trash_outlasts_the_game_and_is_emptied_only_after_a_question() {
    let home = tempdir().unwrap();
    write(&home, "levels/coast.ron", COAST);
    let delete_the_pack = |player: &mut Player| {
        for name in ["My levels", "More for The Coast", "Delete"] {
            player.click(name);
        }
    };
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    delete_the_pack(&mut player);

    let mut player = Player::start(&home, Start::Title);
    player.keys("l t");
    player.click("Restore The Coast");
    player.sees("The trash is empty");
    player.keys("Esc");
    delete_the_pack(&mut player);
    player.keys("t y");
    player.double_click("EmptyTrash");
    assert_eq!(player.store.trash().len(), 1);
    player.click("DeleteForGood");
    player.keys("Esc");
    assert!(player.store.trash().is_empty() && !player.can_click("OpenMenu(Trash)") && !player.can_click("Undo"));
}

#[test]
fn quitting_asks_if_progress_is_from_a_newer_version() {
    let home = tempdir().unwrap();
    write(&home, "progress.ron", "(version: 99, data: ())");
    let mut player = Player::start(&home, Start::Title);
    player.keys("c Enter");
    assert!(!player.close_window());
    player.wait_for("A newer version of the game has saved here");
}
