//! A finger is not a mouse: taps, swipes, pinches and touches that are cancelled.

use std::time::Duration;

use bevy::{
    input::touch::TouchPhase::{Canceled, Ended, Moved, Started},
    prelude::*,
    time::TimeUpdateStrategy,
    window::Ime,
};
use castle_defense::{
    game::{Device, GoBack, Menu, Overlay, Screen, Start},
    level::Document,
    store::{Position, SaveFile, Settings},
};
use tempfile::{TempDir, tempdir};

use super::{
    mutalisk::SAPPERS,
    player::{Player, playing},
    widgets::long_list,
};
use crate::support::{CROSSFIRE, ERRAND, level};

fn phone(home: &TempDir, start: Start) -> Player {
    let mut player = Player::start(home, start);
    player.app.insert_resource(Device::Finger);
    player.resize(390.0, 720.0, 3.0);
    player.settle();
    player
}

fn placed(player: &Player) -> usize {
    match player.saved().of(&level(CROSSFIRE).puzzle).position() {
        Some(Position::Castle(slots)) => slots.iter().flatten().count(),
        _ => 0,
    }
}

fn tap_slots(player: &mut Player, columns: &[usize]) {
    for &column in columns {
        let slot = player.slot(column);
        player.tap(slot);
    }
}

#[test]
fn a_tap_that_rolls_is_a_tap_and_a_cancelled_one_is_nothing() {
    let home = tempdir().unwrap();
    let mut player = phone(&home, playing(CROSSFIRE));
    let (slot, back) = (player.slot(3), player.area_of("Back").center());
    for at in [slot, back] {
        player.touch(0, &[(Started, at), (Canceled, at)]);
        player.touch(0, &[(Started, at), (Moved, at + Vec2::X * 16.0), (Canceled, at + Vec2::X * 16.0)]);
    }
    assert_eq!((placed(&player), player.screen().0), (0, Screen::Castle));
    player.touch(0, &[(Started, slot), (Moved, slot + Vec2::X * 8.0), (Ended, slot + Vec2::X * 8.0)]);
    assert_eq!(placed(&player), 1);

    let (cell, at_first) = (player.cell(2, 1), player.saved());
    player.touch(0, &[(Started, slot), (Moved, cell), (Canceled, cell)]);
    assert_eq!(player.saved(), at_first, "an archer that was being dragged off the wall stays");
    player.touch(0, &[(Started, slot), (Moved, cell), (Ended, cell)]);
    assert_eq!(placed(&player), 0);
}

#[test]
fn a_swipe_scrolls_and_coasts_and_neither_it_nor_the_touch_that_stops_it_opens_anything() {
    let home = tempdir().unwrap();
    let mut player = long_list(&home);
    player.resize(390.0, 720.0, 3.0);
    let card = player.area_of("level1").center();
    player.touch(0, &[(Started, card), (Moved, card + Vec2::X * 30.0), (Ended, card + Vec2::X * 30.0)]);

    let from = Vec2::new(100.0, 650.0);
    for (phase, up) in [(Started, 0.0), (Moved, 60.0), (Moved, 120.0), (Moved, 180.0), (Ended, 180.0)] {
        player.finger(0, phase, from - Vec2::Y * up);
        player.frames(1);
    }
    player.frames(4);
    let coasting = player.area_of("level1").center().y;
    assert!(coasting < card.y - 200.0, "{coasting}");
    player.tap(from);
    let stopped = player.area_of("level1").center().y;
    player.frames(20);
    assert_eq!((player.area_of("level1").center().y, player.screen().0), (stopped, Screen::Library));
}

#[test]
fn a_swipe_that_starts_on_a_slider_leaves_it_alone() {
    let home = tempdir().unwrap();
    let mut player = phone(&home, Start::Return(default(), Menu::Settings));
    let start = player.area_of("Volume").min + 8.0;
    player.touch(0, &[(Started, start), (Moved, start - Vec2::Y * 40.0), (Ended, start - Vec2::Y * 40.0)]);
    assert_eq!(*SaveFile::<Settings>::open(&player.store).0.get(), Settings::default());
}

#[test]
fn a_pinch_zooms_and_pans_and_neither_places_nor_paints() {
    for start in [playing(CROSSFIRE), Start::EditCopy(Document::of(level(CROSSFIRE)))] {
        let home = tempdir().unwrap();
        let mut player = phone(&home, start);
        let width = |player: &mut Player| player.slot(2).x - player.slot(1).x;
        let (one, other, before) = (player.cell(3, 4), player.slot(5), width(&mut player));
        // The first finger is already on its way when the second lands.
        player.touch(0, &[(Started, one), (Moved, one - Vec2::X * 20.0)]);
        player.touch(1, &[(Started, other), (Moved, other + Vec2::X * 60.0)]);
        assert!(width(&mut player) > 1.4 * before);
        let middle = player.slot(4).x;
        player.touch(0, &[(Moved, one)]);
        player.touch(1, &[(Moved, other + Vec2::X * 80.0), (Ended, other + Vec2::X * 80.0)]);
        assert!(player.slot(4).x > middle + 10.0);
        player.touch(0, &[(Moved, one + Vec2::Y * 30.0), (Ended, one + Vec2::Y * 30.0)]);
        assert_eq!((placed(&player), player.drafts().len()), (0, 0));
        assert!(!player.can_click("Undo"));
    }
}

#[test]
fn a_double_tap_on_fight_does_not_pause_but_a_later_tap_does() {
    let home = tempdir().unwrap();
    let mut player = phone(&home, playing(CROSSFIRE));
    tap_slots(&mut player, &[1, 3, 6]);
    let fight = player.area_of("Fight").center();
    for _ in 0..2 {
        player.finger(0, Started, fight);
        player.finger(0, Ended, fight);
        player.frames(5);
    }
    assert!(player.area_of("Pause").contains(fight));
    player.frames(8);
    player.tap(fight);
    assert!(player.can_click("Play"));
}

#[test]
fn a_double_tap_is_one_however_slow_the_frames_are() {
    let home = tempdir().unwrap();
    let mut player = phone(&home, playing(CROSSFIRE));
    tap_slots(&mut player, &[1, 3, 6]);
    player.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(400)));
    let fight = player.area_of("Fight").center();
    for phase in [Started, Ended, Started, Ended] {
        player.finger(0, phase, fight);
    }
    player.frames(10);
    assert!(player.can_click("Pause"));
}

#[test]
fn a_lifted_finger_leaves_no_preview() {
    let home = tempdir().unwrap();
    let mut player = phone(&home, playing(SAPPERS));
    player.does_not_see("−9");
    for (sapper, is_hit) in [("Sapper 2", true), ("Sapper 2", false)] {
        let card = player.area_of(sapper).center();
        player.tap(card);
        assert_eq!(player.text().contains("−9"), is_hit);
        player.does_not_see("−3");
    }

    let mut player = phone(&home, playing(CROSSFIRE));
    tap_slots(&mut player, &[3, 3]);
    assert!(!player.marks().iter().any(|mark| matches!(mark, Overlay::Reach(..) | Overlay::Cursor(_))));
}

#[test]
fn what_a_tap_explains_stands_beside_it_until_the_next_tap() {
    let home = tempdir().unwrap();
    let mut player = phone(&home, playing(CROSSFIRE));
    tap_slots(&mut player, &[1, 3, 6]);
    for (row, column) in [(1, 1), (3, 7)] {
        let monster = player.cell(row, column);
        player.tap(monster);
        let words = player.area_of_text("Tap again to note").inflate(12.0);
        assert!(words.inflate(110.0).contains(monster) && !words.contains(monster), "{words:?} for {monster}");
    }
    let empty = player.cell(2, 1);
    player.tap(empty);
    player.does_not_see("Tap again to note");
}

#[test]
fn keys_and_words_for_a_mouse_show_only_once_one_is_used() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(CROSSFIRE));
    player.sees("Esc");
    tap_slots(&mut player, &[3, 3]);
    player.does_not_see("Esc");
    player.sees("Tap the wall");
    player.keys("Right");
    player.sees("Esc");
    player.sees("Click the wall");
}

#[test]
fn a_first_level_from_a_link_has_the_first_levels_prompts_and_a_second_has_none() {
    let home = tempdir().unwrap();
    phone(&home, playing(ERRAND)).sees("Tap the wall below a monster");
    phone(&home, playing(SAPPERS)).sees("Tap the sapper that should take 9");
    let mut player = phone(&home, playing(CROSSFIRE));
    tap_slots(&mut player, &[1]);
    player.sees("Place the other archers");
    tap_slots(&mut player, &[3, 6]);
    player.sees("Press Fight");
    player.keys("Space Enter");
    phone(&home, playing(r#"Castle(archers: [(range: 1)], field: ["1."])"#)).does_not_see("Tap the wall");
}

#[test]
fn a_name_is_composed_with_an_ime() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Editor);
    player.click("Name");
    let window = player.window;
    for (composing, syllable) in [("ㅎ", "한"), ("그", "글")] {
        player.app.world_mut().write_message(Ime::Preedit { window, value: composing.into(), cursor: Some((3, 3)) });
        player.settle();
        player.app.world_mut().write_message(Ime::Preedit { window, value: "".into(), cursor: None });
        player.app.world_mut().write_message(Ime::Commit { window, value: syllable.into() });
        player.settle();
    }
    assert_eq!(player.drafts()[0].name, "한글");
}

#[test]
fn what_is_tucked_away_is_in_the_menu_and_keeps_its_key() {
    let home = tempdir().unwrap();
    let mut player = phone(&home, playing(CROSSFIRE));
    assert!(!player.can_click("Rules"));
    player.click("Menu");
    player.app.world_mut().trigger(GoBack);
    player.settle();
    assert!(!player.can_click("Rules") && player.screen().0 == Screen::Castle);
    player.click("Menu");
    player.click("Rules");
    assert_eq!(player.screen().1, Menu::Help);
    player.keys("Esc o");
    assert_eq!(player.screen().1, Menu::Settings);
}

#[test]
fn quick_taps_each_take_a_piece_back() {
    let home = tempdir().unwrap();
    let mut player = phone(&home, playing(SAPPERS));
    player.keys("3 Enter Enter 1 Enter");
    player.app.insert_resource(Device::Finger);
    player.settle();
    let pieces = player.area_of("Take back a 1 from sapper 1").center();
    for _ in 0..3 {
        player.finger(0, Started, pieces);
        player.finger(0, Ended, pieces);
        player.frames(6);
    }
    assert!(!player.controls().iter().any(|(name, _)| name.starts_with("Take back")));
}
