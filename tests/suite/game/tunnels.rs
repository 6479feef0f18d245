//! Playing and designing tunnels.

use bevy::{input::touch::TouchPhase::*, prelude::*};
use castle_defense::game::Start;
use tempfile::tempdir;

use super::player::{Player, playing};
use crate::support::level;

/// Only `2,3,4` and then `1,3,4` reach par.
const GAP: &str = "Mutalisk(targets: [9, 9, 6, 2], tunnel: true)";

/// A point on the left half of a sapper's card if `side` is −1, and on the right half if it is 1.
fn half(player: &mut Player, sapper: usize, side: f32) -> Vec2 {
    let area = player.area_of(&format!("Sapper {sapper}"));
    area.center() + Vec2::X * side * area.width() / 4.0
}

#[test]
fn a_click_on_one_half_of_a_sapper_deals_what_the_pointer_showed() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(GAP));
    assert!(!player.can_click("Take up a 9"));
    let left = half(&mut player, 2, -1.0);
    player.point_at(left);
    player.wait_for("9→6");
    player.does_not_see("6→3");
    for sapper in [2, 1] {
        let right = half(&mut player, sapper, 1.0);
        player.click_at(right);
        player.frames(30);
    }
    player.wait_for("Solved!");
    assert_eq!(player.saved().of(&level(GAP).puzzle).stars(), 3);
}

#[test]
fn a_click_that_kills_leaves_no_preview_on_another_sapper() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(GAP));
    let left = half(&mut player, 1, -1.0);
    player.click_at(left);
    player.frames(120);
    player.sees("Attacks\n1\n");
    player.does_not_see("9→");
}

#[test]
fn the_keyboard_shows_both_directions_and_an_arrow_attacks() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(GAP));
    player.keys("Right Tab");
    ["Attacks\n0\n", "9→6", "6→3"].into_iter().for_each(|words| player.sees(words));
    player.keys("Right 1 Right");
    player.wait_for("Solved!");
}

#[test]
fn a_swipe_attacks_once_and_a_tap_or_a_swipe_that_comes_back_does_not() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(GAP));
    player.resize(360.0, 640.0, 2.0);
    let start = half(&mut player, 2, 0.0);
    let right = start + Vec2::X * 30.0;
    player.tap(start);
    player.touch(0, &[(Started, start), (Moved, right), (Moved, start), (Ended, start)]);
    player.touch(0, &[(Started, start), (Moved, right), (Canceled, right)]);
    player.touch(0, &[(Started, start), (Moved, right)]);
    ["Attacks\n0\n", "6→3"].into_iter().for_each(|words| player.sees(words));
    player.touch(0, &[(Ended, right)]);
    player.frames(30);
    player.sees("Attacks\n1\n");

    // With a mouse, the swipe ends on the card that it started on, and must not also count as a click.
    let start = half(&mut player, 1, -1.0);
    player.drag(start, start + Vec2::X * 20.0);
    player.wait_for("Solved!");
}

#[test]
fn a_hint_finds_the_attack_that_came_too_early_and_rewinds_to_it() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(GAP));
    player.keys("1 Right");
    player.frames(30);
    player.keys("h");
    player.sees("After attack 1, par was out of reach.");
    player.keys("h h");
    player.sees("can only reach it once this sapper is gone");
    player.keys("h");
    player.sees("Attacks\n0\n");
    for _ in 0..2 {
        player.keys("h…");
        player.sees("Attack to the right");
        player.keys("a");
        player.frames(30);
    }
    player.wait_for("Solved!");
}

#[test]
fn a_game_in_a_tunnel_outlasts_a_restart() {
    let home = tempdir().unwrap();
    Player::start(&home, playing(GAP)).keys("2 Right");
    let mut player = Player::start(&home, playing(GAP));
    player.keys("1 Right");
    player.wait_for("Solved!");
}

#[test]
fn the_editor_makes_a_tunnel_and_keeps_it_within_its_limits() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("e u");
    player.click("Make it a tunnel");
    player.keys("a a a a a a");
    player.sees("a tunnel has at most 8 targets");
    player.keys("Esc");
    assert!(player.drafts()[0].puzzle.is_tunnel());
}
