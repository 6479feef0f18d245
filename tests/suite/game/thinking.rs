//! The tools for thinking on a castle level: preferences, looking ahead, pointing, and pencil marks.

use bevy::prelude::*;
use castle_defense::{
    game::{Emphasis, MonsterSprite, Overlay},
    level::{ArcherId, Cell, MonsterId},
    store::Pencil,
};
use itertools::Itertools;
use tempfile::{TempDir, tempdir};

use super::{
    castle::crossfire,
    player::{Player, playing, playing_file, write},
};
use crate::support::level;

const PAIR: &str =
    r#"Castle(archers: [(range: 2), (range: 3, ties: Right)], field: ["..1..", "1....", ".....", "...1."])"#;

fn placed(home: &TempDir) -> Player {
    let mut player = Player::start(home, playing(PAIR));
    player.click_slots(&[2, 3]);
    player
}

fn job(archers: &[usize], tick: Option<usize>) -> Pencil {
    Pencil::Job { archers: archers.iter().copied().map(ArcherId).collect(), tick }
}

fn pencilled(player: &mut Player) -> Vec<(MonsterId, Pencil)> {
    player
        .marks()
        .into_iter()
        .filter_map(|mark| if let Overlay::Pencil(on, what) = mark { Some((on, what)) } else { None })
        .collect()
}

/// What is written on the board within the field, each with its cell counted from the lower left.
fn field_numbers(player: &mut Player) -> Vec<(String, [i32; 2])> {
    let world = player.app.world_mut();
    let mut texts = world.query::<(&Text2d, &Transform)>();
    let inside = texts.iter(world).filter(|(_, place)| place.translation.xy().min_element() > 0.0);
    inside.map(|(text, place)| (text.0.clone(), place.translation.xy().as_ivec2().into())).sorted().collect()
}

/// The rows, counted up from the wall, of the monsters that are drawn.
fn heights(player: &mut Player) -> Vec<i32> {
    let world = player.app.world_mut();
    let mut sprites = world.query_filtered::<(&Transform, &Visibility), With<MonsterSprite>>();
    let shown = sprites.iter(world).filter(|(_, shown)| **shown != Visibility::Hidden);
    shown.map(|(place, _)| place.translation.y as i32).sorted().collect()
}

#[test]
fn the_archer_at_the_cursor_numbers_its_cells_from_the_side_that_it_leans_to() {
    let home = tempdir().unwrap();
    let mut player = placed(&home);
    let cells = |player: &mut Player| field_numbers(player).into_iter().map(|(_, cell)| cell).take(4).collect_vec();
    assert_eq!(cells(&mut player), [[2, 0], [3, 0], [2, 1], [1, 0]]);
    player.keys("Left");
    assert_eq!(cells(&mut player), [[1, 0], [0, 0], [1, 1], [2, 0]]);
    assert!(player.marks().contains(&Overlay::Reach(ArcherId(1), 2, Emphasis::Plain)));
}

#[test]
fn looking_ahead_marches_everyone_and_changes_no_battle() {
    let home = tempdir().unwrap();
    let mut player = placed(&home);
    player.keys("k k");
    assert_eq!(heights(&mut player), [0, 1]);
    let timeline = player.area_of("Timeline");
    player.click_at(timeline.max - 4.0);
    assert_eq!(heights(&mut player), [0]);
    assert!(!player.can_click("LookAhead"));
    player.keys("j");
    player.click_slots(&[3, 4]);
    assert_eq!(heights(&mut player), [0, 1], "moving an archer keeps the tick");
    player.keys("Space Enter");
    player.wait_for("Kills\n3");
    player.sees("First try");
    player.sees("No hints");
}

#[test]
fn pointing_at_a_monster_says_who_has_it_in_range_and_when() {
    let home = tempdir().unwrap();
    let mut player = placed(&home);
    let far = player.cell(1, 3);
    player.point_at(far);
    player.settle();
    player.sees("These archers can shoot it:\ntick 4\nticks 2–4");
    player.keys("Left Delete Right Delete Up");
    player.sees("No archer on the wall can shoot it");
    let prospects = player.marks().into_iter().filter_map(|mark| match mark {
        Overlay::TicksFromSlot(_, slot, ticks) => Some((slot, ticks.in_english())),
        _ => None,
    });
    assert_eq!(prospects.collect_vec(), [(2, "1".into()), (3, "1".into()), (4, "1".into())]);
}

#[test]
fn pencil_marks_go_round_by_click_or_key_and_are_kept() {
    let home = tempdir().unwrap();
    let mut player = placed(&home);
    let [near, far] = [(3, 3), (0, 2)].map(|(row, column)| MonsterId::starting_in(Cell { row, column }));
    let (cell, aside) = (player.cell(4, 4), player.cell(4, 4) + 15.0);
    for expected in [Some(job(&[1], Some(0))), Some(Pencil::LetGo), None] {
        player.click_at(cell);
        assert_eq!(pencilled(&mut player), Vec::from_iter(expected.map(|pencil| (near, pencil))));
    }
    player.drag(cell, aside);
    assert_eq!(pencilled(&mut player), [], "a drag pans");
    player.keys("Up Enter Up Enter Delete Enter Down Down Down");
    let kept = [(far, job(&[0], None)), (near, job(&[1], Some(0)))];
    assert_eq!(pencilled(&mut player), kept);
    assert!(player.can_click("Fight"), "Enter on a monster takes no archer off");
    drop(player);

    let mut player = Player::start(&home, playing(PAIR));
    assert_eq!(pencilled(&mut player), kept);
    player.click("Erase my notes");
    assert!(player.saved().of(&level(PAIR).puzzle).pencil.is_empty());
}

#[test]
fn a_fingers_first_tap_only_points() {
    let home = tempdir().unwrap();
    let mut player = placed(&home);
    let cell = player.cell(1, 3);
    player.tap(cell);
    player.sees("ticks 2–4");
    assert_eq!(pencilled(&mut player), []);
    player.tap(cell);
    assert_eq!(pencilled(&mut player).len(), 1);
}

#[test]
fn the_dead_are_stamped_with_their_ticks() {
    let home = tempdir().unwrap();
    let mut player = placed(&home);
    player.keys("Space Enter");
    player.wait_for("Solved!");
    assert_eq!(field_numbers(&mut player), [("1".into(), [3, 0]), ("2".into(), [2, 3]), ("3".into(), [0, 2])]);
}

#[test]
fn pencil_marks_outlast_a_change_to_the_file() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing_file(write(&home, "pair.ron", PAIR)));
    player.keys("Up Enter");
    write(&home, "pair.ron", &PAIR.replace("..1..", "..1.1"));
    player.wait_for("Monsters\n4");
    assert_eq!(pencilled(&mut player).len(), 1);
}

#[test]
fn an_attempt_comes_back_in_the_colours_that_it_was_made_in() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    player.click_slots(&[3, 1, 4]);
    player.keys("Space Esc r 1");
    assert!(player.marks().contains(&Overlay::Reach(ArcherId(0), 2, Emphasis::Plain)));
}

#[test]
fn a_shield_takes_a_pair_of_marks_with_the_tick_that_is_shown_and_fades_after_it() {
    let home = tempdir().unwrap();
    let ron = r#"Castle(archers: [(range: 1), (count: 2, range: 3)], field: [".2...", ".....", "....."])"#;
    let mut player = Player::start(&home, playing(ron));
    player.click_slots(&[5, 1, 3]);
    player.keys("k Up Enter");
    assert_eq!(pencilled(&mut player)[0].1, job(&[1, 2], Some(1)));
    let is_faded = |player: &mut Player| {
        let world = player.app.world_mut();
        world.query_filtered::<&Sprite, With<MonsterSprite>>().single(world).unwrap().color.alpha() < 1.0
    };
    assert!(!is_faded(&mut player));
    player.keys("k");
    assert!(is_faded(&mut player));
}
