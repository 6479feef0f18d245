//! Receiving goes to play, and sending takes everything along.

use std::fs;

use bevy::prelude::*;
use castle_defense::{
    game::{CopyText, OfferFile, Screen, Start},
    level::link,
};
use tempfile::tempdir;

use super::{
    editor::edit_crossfire,
    player::{Player, playing, playing_file, write},
};
use crate::{
    store::failing,
    support::{COAST, CROSSFIRE, level, pack},
};

#[test]
fn a_paste_goes_to_play_from_any_screen_and_reveals_nothing() {
    for way_there in ["x", "l", "e", "c", "o"] {
        let home = tempdir().unwrap();
        let mut player = Player::start(&home, Start::Title);
        player.keys(way_there);
        player.paste(&link::to_link("https://example.org/", CROSSFIRE));
        assert_eq!(player.screen(), (Screen::Castle, default()), "{way_there}");
        player.keys("Ctrl+s");
        player.sees("Crossfire is now in My levels");
        assert_eq!(fs::read_to_string(home.path().join("levels/crossfire.ron")).unwrap(), CROSSFIRE);
        assert!(!player.saved().of(&level(CROSSFIRE).puzzle).is_revealed() && !player.can_click("Keep"));
    }
}

#[test]
fn a_level_whose_answer_is_known_is_pasted_into_the_editor() {
    let home = tempdir().unwrap();
    let (mut player, _) = edit_crossfire(&home);
    let copied = player.catch::<CopyText>("Ctrl+c").text;
    player.keys("c");
    player.paste(&copied);
    player.sees("Editor\nNot saved yet");
    player.sees("Par: ");
}

#[test]
fn a_dropped_pack_is_played_to_its_ending_and_kept_once() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    let dropped =
        FileDragAndDrop::DroppedFile { window: player.window, path_buf: write(&home, "mail/coast.ron", COAST) };
    player.app.world_mut().write_message(dropped);
    player.wait_for("The Coast, 1 of 3");
    player.keys("Enter");
    player.wait_for("Solved!");

    drop(player);
    let mut player = Player::start(&home, Start::Title);
    player.click("Continue");
    player.sees("The Coast, 2 of 3");
    player.keys("Esc");
    player.sees("3 levels, by Mina   ★ 3 of 9");
    player.click("Flood");
    player.keys("Enter Enter");
    player.wait_for("Solved!");
    player.keys("n");
    player.sees("one is still unsolved. This pack is by Mina.");
    player.sees("6 of 9 stars");
    player.click("Keep");
    player.click("ContinuePack");
    player.sees("The Coast, 2 of 3");

    player.app.world_mut().write_message(FileDragAndDrop::DroppedFile {
        window: player.window,
        path_buf: home.path().join("mail/coast.ron"),
    });
    player.settle();
    player.click("Keep");
    player.sees("already in My levels");
    assert_eq!(player.own_levels().len(), 3);
}

#[test]
fn a_bad_level_is_passed_over_and_listed() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(&COAST.replace("[9])", "[0])")));
    player.sees("The Coast, 2 of 3");
    player.sees("One level of this pack cannot be read");
    player.keys("e Esc");
    player.does_not_see("Press again");
    player.sees("Level 1: test.ron:4:");
    assert!(player.can_click("Flood"));
}

#[test]
fn what_cannot_be_opened_leaves_the_game_in_hand() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(CROSSFIRE));
    player.paste("see you at six");
    player.sees("Not opened: clipboard:1:1");
    assert_eq!(player.screen().0, Screen::Castle);
    assert_eq!(Player::start(&home, playing("#level=eJwL")).screen().0, Screen::Title);
}

#[test]
fn a_pack_is_played_with_no_room_to_store_it() {
    let home = tempdir().unwrap();
    let mut player = Player::start_with(failing(&home, 0).0, playing(COAST));
    player.sees("This could not be stored");
    player.keys("Enter");
    player.wait_for("Solved!");
    player.keys("n");
    player.sees("The Coast, 2 of 3");
    player.keys("Esc");
    assert!(player.can_click("Flood"));
}

#[test]
fn a_pack_follows_its_file() {
    let home = tempdir().unwrap();
    let path = write(&home, "coast.ron", COAST);
    let mut player = Player::start(&home, playing_file(path.clone()));
    fs::write(&path, COAST.replace("Ebb", "Neap")).unwrap();
    player.wait_for("Neap\nThe Coast, 1 of 3");
    fs::write(&path, COAST.replace("[9, 3]", "[9, 0]")).unwrap();
    player.wait_for("coast.ron:8:");
    fs::write(&path, COAST).unwrap();
    player.wait("the error to go", |player| !player.text().contains("coast.ron:8:"));
}

#[test]
fn every_paste_can_be_opened_again_until_it_is_deleted() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    for number in 1..=9 {
        player.paste(&format!("Mutalisk(name: \"No. {number}\", targets: [{number}])"));
    }
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    player.click("My levels");
    assert!(player.can_click("Open No. 2 again") && !player.can_click("Open No. 1 again"));
    player.click("OpenMenu(Received)");
    player.click("Delete No. 9");
    assert!(!player.can_click("Open No. 9 again"));
    assert_eq!(player.store.trash()[0].name, "No. 9");
    player.click("Open No. 1 again");
    assert_eq!(player.screen(), (Screen::Mutalisk, default()));
}

#[test]
fn a_pack_leaves_as_a_link_or_a_file_and_has_its_comments_only_if_asked() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(COAST));
    player.keys("Ctrl+s Esc g");
    assert!(player.catch::<CopyText>("Enter").text.starts_with(link::PREFIX));
    let (file, with_comments) = (player.catch::<OfferFile>("f"), player.catch::<OfferFile>("c f"));
    assert_eq!((file.name.as_str(), &with_comments.text), ("the-coast.ron", &pack(COAST).to_ron().unwrap()));
    assert!(!file.text.contains("//") && pack(&file.text).levels.len() == 3);
    player.click("The game's web address, if it has one");
    player.type_in("a.org/");
    player.click("CopyLink");
    player.keys("Esc g");
    assert_eq!(player.catch::<CopyText>("l").text, link::to_link("a.org/", &file.text));
    player.does_not_see("The file is safer");
}

#[test]
fn a_link_that_is_too_long_says_so() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing_file(std::path::absolute("levels").unwrap()));
    player.keys("Esc g");
    player.sees("a chat may cut it after 2000. The file is safer.");
}

#[test]
fn send_says_which_levels_have_unsaved_changes_and_leads_to_them() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(COAST));
    player.keys("Ctrl+s e e a Esc g");
    player.sees("One level has unsaved changes");
    player.click("Open Ebb");
    player.keys("Ctrl+s Esc g");
    player.does_not_see("unsaved changes");
    assert!(player.catch::<OfferFile>("f").text.contains("[9, 9]"));
}
