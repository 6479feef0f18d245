//! A designer's work is never replaced unasked: not by a paste, a full disk or a second game.

use std::{fs, sync::atomic::Ordering};

use bevy::{input::ButtonState, prelude::*, window::WindowFocused};
use castle_defense::{
    game::{Menu, Start},
    store::{Folder, Storage},
};
use tempfile::tempdir;

use super::{
    editor::{edit_crossfire, opening, painted},
    player::{Player, write},
};
use crate::{
    store::failing,
    support::{CROSSFIRE, level},
};

const OTHER: &str = r#"Castle(name: "Other", archers: [(range: 1)], field: ["1.1"]) // theirs"#;

#[test]
fn a_pasted_level_is_saved_beside_the_one_that_was_open() {
    let home = tempdir().unwrap();
    let path = write(&home, "levels/crossfire.ron", CROSSFIRE);
    let mut player = Player::start(&home, opening(&path));
    player.paste(OTHER);
    player.keys("e e Ctrl+s");
    assert_eq!(fs::read_to_string(path).unwrap(), CROSSFIRE);
    assert_eq!(fs::read_to_string(home.path().join("levels/other.ron")).unwrap(), OTHER);
}

#[test]
fn pasting_into_a_reopened_draft_leaves_that_draft() {
    let home = tempdir().unwrap();
    drop(edit_crossfire(&home));
    let mut player = Player::start(&home, Start::Editor);
    player.paste(OTHER);
    player.keys("e e a");
    assert_eq!(player.drafts().len(), 2);
    player.keys("d d");
    assert_eq!(player.drafts(), [level(&painted())]);
}

#[test]
fn a_file_that_is_yet_to_be_made_takes_a_paste() {
    let home = tempdir().unwrap();
    let path = home.path().join("new.ron");
    let file = castle_defense::store::LevelFile { path: path.clone(), document: None };
    let mut player = Player::start(&home, Start::EditFile(file));
    player.paste(OTHER);
    player.sees("The editor shows this level's answer");
    player.paste(OTHER);
    player.keys("Ctrl+s");
    assert_eq!(fs::read_to_string(path).unwrap(), OTHER);
}

#[test]
fn a_second_game_neither_takes_nor_removes_a_draft_that_is_open() {
    let home = tempdir().unwrap();
    let (mut first, path) = edit_crossfire(&home);
    Player::start(&home, opening(&path)).does_not_see("Unsaved: ");
    let mut second = Player::start(&home, Start::Editor);
    second.sees("Paint some monsters");
    second.paste(OTHER);
    second.keys("e e a d d Esc");
    second.sees("Open elsewhere");
    second.click("Crossfire");
    second.sees("this is a copy");
    second.keys("Up Enter d d");
    assert_eq!(second.drafts(), [level(&painted())]);

    second.keys("Esc");
    first.keys("Esc");
    second.click("Crossfire");
    second.sees("Unsaved: crossfire.ron");
}

#[test]
fn a_draft_that_cannot_be_stored_stays_within_reach_and_is_stored_later() {
    for leave in ["c Esc", "Esc"] {
        let home = tempdir().unwrap();
        let (store, writes_left) = failing(&home, 0);
        let mut player = Player::start_with(store, Start::Editor);
        player.keys("Up Enter");
        player.sees("Your draft could not be stored");
        player.keys(leave);
        player.keys("x");
        player.click("Untitled");
        player.sees("Par: 1 kill");
        player.keys("Esc");
        writes_left.store(99, Ordering::Relaxed);
        player.wait("another try", |player| player.drafts().len() == 1);
        player.settle();
        player.click("Untitled");
        player.sees("Your unsaved work is back");
    }
}

#[test]
fn quitting_with_a_draft_only_in_memory_asks_first() {
    let home = tempdir().unwrap();
    let mut player = Player::start_with(failing(&home, 0).0, Start::Editor);
    player.keys("Up Enter");
    assert!(!player.close_window());
    player.wait_for("Your draft “Untitled”");
    player.keys("Esc Esc Esc q");
    assert_eq!((player.screen().1, player.app.should_exit()), (Menu::Quit, None));
    player.strike("y");
    player.frames(1);
    assert!(player.app.should_exit().is_some());
}

#[test]
fn a_double_click_on_a_draft_opens_it_once_however_slow_the_disk_is() {
    let home = tempdir().unwrap();
    drop(edit_crossfire(&home));
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    player.click("My levels");
    let card = player.area_of("Crossfire").center();
    let lock = Folder(home.path().into()).lock().unwrap();
    let window = player.window;
    player.app.world_mut().write_message(WindowFocused { window, focused: true });
    player.point_at(card);
    for state in [ButtonState::Pressed, ButtonState::Released].repeat(2) {
        player.mouse(MouseButton::Left, state);
    }
    drop(lock);
    player.wait_for("Unsaved: ");
    assert_eq!(player.drafts(), [level(&painted())]);
}

#[test]
fn the_card_of_a_draft_that_is_gone_goes_too() {
    let home = tempdir().unwrap();
    drop(edit_crossfire(&home));
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    player.click("My levels");
    fs::remove_dir_all(home.path().join("drafts")).unwrap();
    player.click("Crossfire");
    player.sees("has changed since");
    player.does_not_see("Unsaved");
}
