//! My levels as a library.

use std::fs;

use bevy::prelude::*;
use castle_defense::game::Start;
use tempfile::{TempDir, tempdir};

use super::player::{Player, write};
use crate::support::{COAST, CROSSFIRE};

fn my_levels(home: &TempDir) -> Player {
    let mut player = Player::start(home, Start::Title);
    player.keys("l");
    player.click("My levels");
    player
}

fn names(player: &Player) -> Vec<String> {
    player.own_levels().into_iter().map(|level| level.name).collect()
}

#[test]
fn a_pack_is_made_filled_and_reordered() {
    let home = tempdir().unwrap();
    write(&home, "levels/crossfire.ron", CROSSFIRE);
    let mut player = my_levels(&home);
    player.keys("k Enter");
    player.type_in("Odd bay");
    player.keys("Ctrl+z");
    player.type_in("cove");
    player.keys("Ctrl+a x Ctrl+z");
    player.keys("Tab M Enter");
    player.sees("Odd cove\n0 levels, by M");
    for name in ["z", "y"] {
        player.keys("m Ctrl+s");
        player.keys(&format!("{name} Enter Esc"));
    }
    player.sees("1. z\npar 2");
    assert!(!player.can_click("Undo"));
    player.keys("Esc");
    ["More for Crossfire", "Move to Odd cove", "Odd cove"].into_iter().for_each(|name| player.click(name));
    assert_eq!(names(&player), ["z", "y", "Crossfire"]);
    player.click("Move z later");
    ["More for Crossfire", "Place in the pack −", "Place in the pack −"]
        .into_iter()
        .for_each(|name| player.click(name));
    player.sees("1 of 3");
    player.keys("Esc");
    player.sees("1. Crossfire");
    assert_eq!(names(&player), ["Crossfire", "y", "z"]);
}

#[test]
fn renaming_duplicating_and_deleting_are_undone_in_turn() {
    let home = tempdir().unwrap();
    let path = write(&home, "levels/crossfire.ron", CROSSFIRE);
    let mut player = my_levels(&home);
    player.click("More for Crossfire");
    player.keys("r A Enter");
    for key in ["d", "Delete"] {
        player.click("More for A");
        player.keys(key);
    }
    assert_eq!(names(&player), ["A (copy)"]);
    player.click("Undo delete");
    assert_eq!(names(&player).len(), 2);
    player.keys("Ctrl+z Ctrl+z");
    assert_eq!((names(&player).len(), fs::read_to_string(path).unwrap()), (1, CROSSFIRE.into()));
    assert!(!player.can_click("Undo"));
}

#[test]
fn a_draft_follows_its_file_through_a_reorder_and_new_names() {
    let home = tempdir().unwrap();
    write(&home, "levels/bay/1-crossfire.ron", CROSSFIRE);
    write(&home, "levels/bay/2-other.ron", "Mutalisk(targets: [9])");
    let mut player = my_levels(&home);
    ["bay", "More for Crossfire"].into_iter().for_each(|name| player.click(name));
    player.keys("e");
    player.sees("The editor shows this level's answer");
    player.keys("e a Esc");
    player.click("Move Crossfire later");
    player.keys("e r x Enter");
    player.click("More for Crossfire");
    player.keys("r C Enter");
    player.click("More for C");
    player.keys("e");
    player.sees("Unsaved: 02-c.ron");
    player.keys("Ctrl+s");
    assert!(fs::read_to_string(home.path().join("levels/x/02-c.ron")).unwrap().contains("count: 2, range: 3"));
    assert_eq!(names(&player), ["2-other", "C"]);
}

#[test]
fn changes_made_outside_show_while_the_list_is_open() {
    let home = tempdir().unwrap();
    let mut player = my_levels(&home);
    write(&home, "levels/friend.zip", "PK");
    player.wait_for("friend.zip: this is a zip archive; unpack it first");
    write(&home, "levels/coast.ron", COAST);
    player.wait_for("3 levels, by Mina");
    player.click("The Coast");
    player.click("Unpack");
    assert!(player.can_click("Move Flood earlier"));
    fs::remove_dir_all(home.path().join("levels/the-coast")).unwrap();
    player.wait_for("New pack");
}

#[test]
fn only_the_cards_near_the_view_are_filled() {
    let home = tempdir().unwrap();
    for number in 1..=400 {
        write(&home, &format!("levels/level{number}.ron"), &CROSSFIRE.replace("name: \"Crossfire\",", ""));
    }
    let mut player = my_levels(&home);
    player.sees("level1\n");
    player.does_not_see("level40\n");
    let card = player.area_of("level1").center();
    player.drag(card, card - Vec2::Y * 90_000.0);
    player.sees("level400\n");
    player.does_not_see("level1\n");
    player.does_not_see("Solving");
    player.wake();
}
