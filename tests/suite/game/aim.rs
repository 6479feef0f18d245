//! A press goes where it was aimed.

use bevy::prelude::*;
use castle_defense::game::{Device, Menu, Phase, Screen, Start};
use tempfile::tempdir;

use super::player::{Player, playing, write};
use crate::support::{COAST, CROSSFIRE};

fn phase(player: &Player) -> Phase {
    player.battle().phase()
}

#[test]
fn a_double_click_on_a_packs_menu_does_no_more_than_open_it_at_any_size() {
    let home = tempdir().unwrap();
    write(&home, "levels/coast.ron", COAST);
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    player.click("My levels");
    player.click("The Coast");
    for (width, height) in [(1280.0, 720.0), (1100.0, 620.0), (844.0, 390.0), (360.0, 640.0)] {
        player.resize(width, height, 1.0);
        player.double_click("Manage");
        assert_eq!((player.screen().1, player.store.own_collections().len()), (Menu::Manage, 2));
        player.keys("Esc");
    }
}

#[test]
fn a_double_click_on_retry_leaves_the_archers_on_the_wall() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(CROSSFIRE));
    player.click_slots(&[1, 3, 4]);
    player.keys("Space Enter");
    player.double_click("Retry");
    assert!(phase(&player) == Phase::Placing && player.can_click("Fight"));
}

#[test]
fn a_click_too_many_on_next_tick_does_not_leave_the_level() {
    let home = tempdir().unwrap();
    write(&home, "settings.ron", "(version: 2, data: (speed: Fast))");
    let mut player = Player::start(&home, playing(r#"Castle(archers: [(range: 1)], field: ["1."], dashes: 1)"#));
    player.keys("Enter Space");
    let position = player.area_of("NextTick").center();
    player.point_at(position);
    for _ in 0..2 {
        player.mouse(MouseButton::Left, bevy::input::ButtonState::Pressed);
        player.mouse(MouseButton::Left, bevy::input::ButtonState::Released);
        player.strike("Enter");
        player.frames(7);
    }
    player.wait_for("Solved!");
    assert!(player.area_of("NextLevel").contains(position));
}

#[test]
fn a_button_that_stays_takes_both_clicks() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("o");
    player.double_click("Volume +");
    player.sees("80%");
}

#[test]
fn a_tap_on_a_monsters_card_only_puts_it_away() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(CROSSFIRE));
    player.app.insert_resource(Device::Finger);
    player.resize(360.0, 640.0, 2.0);
    let back = player.area_of("Back");
    let monster = player.cell(2, 2);
    player.tap(monster);
    let card = player.area_of_text("can shoot it.");
    let covered = card.inflate(8.0).intersect(back);
    assert!(!covered.is_empty(), "the card at {card:?} should cover a part of Back, at {back:?}");
    player.tap(covered.center());
    assert_eq!(player.screen().0, Screen::Castle);
    player.does_not_see("can shoot it.");
}

#[test]
fn the_tab_of_my_levels_leads_out_of_a_pack() {
    let home = tempdir().unwrap();
    write(&home, "levels/coast.ron", COAST);
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    for name in ["My levels", "The Coast", "My levels"] {
        player.click(name);
    }
    assert!(player.can_click("NewPack"));
}
