//! Keys, buttons and monitors that the game must not answer to.

use std::fs;

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
    window::{Monitor, OnMonitor},
};
use castle_defense::game::{Screen, Start, WidgetId};
use castle_defense::level::Document;
use tempfile::tempdir;
use winit::keyboard::ModifiersState;

use super::{
    editor::{edit_crossfire, painted},
    player::{Player, playing},
};
use crate::support::{CROSSFIRE, level};

#[test]
fn a_chord_with_other_modifiers_is_another_chord() {
    let home = tempdir().unwrap();
    let (mut player, path) = edit_crossfire(&home);
    player.keys("Ctrl+Shift+C Ctrl+Alt+s Alt+c Shift+C Ctrl+Esc Alt+Enter Ctrl+Delete");
    player.sees("Unsaved: crossfire.ron");
    assert_eq!(fs::read_to_string(&path).unwrap(), CROSSFIRE);
    player.keys("Ctrl+z Ctrl+Shift+Z Ctrl+s");
    assert_eq!(fs::read_to_string(&path).unwrap(), painted());
}

#[test]
fn a_focused_button_answers_to_no_other_chord_either() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("Alt+Enter Alt+Space Ctrl+Enter");
    assert_eq!(player.screen().0, Screen::Title);
}

#[test]
fn shift_may_be_what_types_a_digit() {
    for (typed, is_erasing) in [(")", false), ("0", true)] {
        let home = tempdir().unwrap();
        let mut player = Player::start(&home, Start::EditCopy(Document::of(level(CROSSFIRE))));
        player.strike_key(KeyCode::Digit0, Key::Character(typed.into()), ModifiersState::SHIFT);
        player.keys("Up Enter");
        assert_eq!(player.can_click("Undo"), !is_erasing);
    }
}

#[test]
fn only_the_primary_button_presses_but_any_pans_the_board() {
    let home = tempdir().unwrap();
    let drag = |player: &mut Player, button, from: Vec2, to: Vec2| {
        player.point_at(from);
        player.mouse(button, ButtonState::Pressed);
        player.point_at(to);
        player.mouse(button, ButtonState::Released);
        assert_eq!(player.app.should_exit(), None);
        player.settle();
    };
    let mut player = Player::start(&home, Start::Title);
    for (button, name) in itertools::iproduct!([MouseButton::Right, MouseButton::Middle], ["Quit", "Levels"]) {
        let centre = player.area_of(name).center();
        drag(&mut player, button, centre, centre);
        assert_eq!(player.screen().0, Screen::Title);
    }
    let tall = format!("Castle(archers: [(range: 1)], field: [{}])", "\"1....\",".repeat(90));
    let mut player = Player::start(&home, playing(&tall));
    let before = player.cell(85, 1);
    drag(&mut player, MouseButton::Right, before, before + Vec2::Y * 60.0);
    assert!(player.cell(85, 1).y > before.y + 50.0);
}

#[test]
fn the_window_outlives_its_monitor() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    let monitor = Monitor {
        name: None,
        physical_width: 1920,
        physical_height: 1080,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let monitor = player.app.world_mut().spawn(monitor).id();
    player.app.world_mut().entity_mut(player.window).insert(OnMonitor(monitor));
    player.app.world_mut().despawn(monitor);
    player.frames(1);
    assert!(player.app.world().get::<Window>(player.window).is_some() && player.app.should_exit().is_none());
}

#[test]
fn two_shown_buttons_with_one_key_are_found() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Editor);
    let world = player.app.world_mut();
    let mut widgets = world.query::<(&WidgetId, &mut InheritedVisibility)>();
    *widgets.iter_mut(world).find(|(id, _)| &*id.name == "AddSapper").unwrap().1 = InheritedVisibility::VISIBLE;
    assert_eq!(player.key_clashes().len(), 1);
}

#[test]
fn one_key_takes_the_focus_from_the_board_to_the_buttons_and_back() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(CROSSFIRE));
    player.keys("Ctrl+b Tab Ctrl+b Enter");
    assert!(player.can_click("Undo"), "Enter has placed an archer");
    player.keys("Ctrl+b Enter");
    assert_eq!(player.screen().0, Screen::Title, "Back is the first button");
}
