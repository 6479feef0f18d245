//! Widgets stay, fire on release, scroll under a drag, and tell a screen reader what they are.

use bevy::{
    a11y::AccessibilityNode,
    input::{ButtonState, mouse::MouseButtonInput, touch::TouchPhase},
    input_focus::InputFocus,
    prelude::*,
    window::WindowEvent,
};
use castle_defense::{
    game::{Screen, Start},
    store::{SaveFile, Settings, Speed},
};
use tempfile::{TempDir, tempdir};

use super::{
    castle::{crossfire, fight},
    player::{Player, write},
};
use crate::support::CROSSFIRE;

fn settings(player: &Player) -> Settings {
    SaveFile::<Settings>::open(&player.store).0.get().clone()
}

pub fn long_list(home: &TempDir) -> Player {
    for number in 1..=40 {
        write(home, &format!("levels/level{number}.ron"), &format!("Mutalisk(targets: [{number}])"));
    }
    let mut player = Player::start(home, Start::Title);
    player.keys("l");
    player.click("My levels");
    player
}

#[test]
fn a_button_fires_when_it_is_let_go_and_not_if_the_pointer_has_left_it() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    let button = player.area_of("Levels").center();
    player.drag(button, button + Vec2::X * 400.0);
    player.point_at(button);
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    player.settle();
    assert_eq!(player.screen().0, Screen::Title);
    player.mouse(MouseButton::Left, ButtonState::Released);
    assert_eq!(player.screen().0, Screen::Library);
}

#[test]
fn a_click_that_arrives_presses_and_lets_go_within_one_frame_counts() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    let (window, position) = (player.window, player.area_of("Levels").center());
    let click = [ButtonState::Pressed, ButtonState::Released].map(|state| MouseButtonInput {
        window,
        button: MouseButton::Left,
        state,
    });
    player.app.world_mut().write_message(WindowEvent::from(CursorMoved { window, position, delta: None }));
    player.app.world_mut().write_message_batch(click.map(WindowEvent::from));
    player.settle();
    assert_eq!(player.screen().0, Screen::Library);
}

#[test]
fn a_drag_that_starts_on_a_card_scrolls_and_opens_nothing_but_a_slight_roll_is_a_click() {
    let home = tempdir().unwrap();
    let mut player = long_list(&home);
    let card = player.area_of("level6").center();
    player.drag(card, card - Vec2::Y * 60.0);
    assert!(player.area_of("level6").center().distance(card - Vec2::Y * 60.0) < 2.0);

    let path = [(TouchPhase::Started, 60.0), (TouchPhase::Moved, 120.0), (TouchPhase::Ended, 120.0)];
    player.touch(1, &path.map(|(phase, up)| (phase, card - Vec2::Y * up)));
    // A key brings back the smaller buttons that the cards had.
    player.keys("x");
    let card = card - Vec2::Y * 120.0;
    assert!(player.area_of("level6").center().distance(card) < 2.0);
    assert_eq!(player.screen().0, Screen::Library);

    player.drag(card, card + Vec2::Y * 6.0);
    assert_eq!(player.screen().0, Screen::Mutalisk);
}

#[test]
fn a_list_scrolls_to_its_last_row_and_no_farther() {
    let home = tempdir().unwrap();
    let mut player = long_list(&home);
    let card = player.area_of("level6").center();
    player.drag(card, card - Vec2::Y * 9000.0);
    let bottom = player.area_of("level40").max.y;
    assert!((690.0..720.0).contains(&bottom), "{bottom}");
}

#[test]
fn buttons_outlast_moves_hints_and_battles_and_so_does_the_focus_in_the_editor() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    let buttons = |player: &mut Player| ["Back", "Retry", "Hint"].map(|name| player.control(name).0);
    let at_first = buttons(&mut player);
    player.click_slots(&[1, 3, 7]);
    player.keys("h h");
    fight(&mut player, CROSSFIRE);
    assert_eq!(buttons(&mut player), at_first);

    let mut player = Player::start(&home, Start::Editor);
    let stepper = player.control("Range of archer 1 +").0;
    player.app.insert_resource(InputFocus::from_entity(stepper));
    player.keys("Enter Enter Enter");
    assert_eq!(player.app.world().resource::<InputFocus>().get(), Some(stepper));
    assert_eq!(player.drafts()[0].puzzle.as_castle().unwrap().roster()[0].range, 5);
}

#[test]
fn tab_stops_only_at_what_can_be_seen() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Editor);
    let mut stops = Vec::new();
    for _ in 0..60 {
        player.keys("Tab");
        stops.push(player.app.world().resource::<InputFocus>().get().expect("a hidden stop loses the focus"));
    }
    assert!(["Back", "Brief", "Paste"].iter().all(|name| stops.contains(&player.control(name).0)));
}

#[test]
fn sliders_and_radios_answer_to_the_pointer_and_the_keys() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("o");
    let slider = player.area_of("Volume");
    player.drag(slider.center(), slider.center().with_x(slider.max.x + 50.0));
    assert_eq!(settings(&player).volume, 100);
    player.keys("Left Left Left");
    player.sees("70%");
    player.click("Slow");
    player.keys("Right Right Enter Down");
    assert_eq!((settings(&player).volume, settings(&player).speed), (70, Speed::Fast));

    let slider = player.area_of("Interface scale");
    player.point_at(slider.center());
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    player.point_at(slider.min);
    player.settle();
    assert_eq!(player.area_of("Interface scale"), slider, "it stays under the pointer");
    player.mouse(MouseButton::Left, ButtonState::Released);
    player.settle();
    assert!(settings(&player).interface_scale == 70 && player.area_of("Interface scale").width() < slider.width());
}

#[test]
fn a_slider_stays_under_a_pointer_that_pressed_it_while_moving() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("o");
    let (window, slider) = (player.window, player.area_of("Volume"));
    let left_end = slider.center().with_x(slider.min.x + 8.0);
    player.point_at(left_end);
    let press = MouseButtonInput { window, button: MouseButton::Left, state: ButtonState::Pressed };
    player.app.world_mut().write_message(WindowEvent::from(press));
    player.point_at(left_end + Vec2::X);
    player.point_at(left_end + Vec2::X * 2.0);
    player.mouse(MouseButton::Left, ButtonState::Released);
    player.settle();
    assert_eq!(settings(&player).volume, 0);
}

#[test]
fn the_keyboard_alone_goes_from_the_cards_through_the_tabs_and_back() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("l Left Down Enter");
    player.sees("Chapter 2");
    player.keys("Right Enter");
    player.sees("Level 6");
    player.keys("o Down Enter");
    assert_eq!(settings(&player).volume, 50, "Down from Back is the first setting");
}

#[test]
fn a_screen_reader_is_told_each_controls_role_name_and_state() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    let node = |player: &mut Player, name: &str| {
        let control = player.control(name).0;
        let node = player.app.world().get::<AccessibilityNode>(control).unwrap();
        assert_eq!(node.label(), Some(name));
        format!("{:?} {:?} {:?} {:?}", node.role(), node.numeric_value(), node.toggled(), node.is_selected())
    };
    player.keys("o");
    assert_eq!(node(&mut player, "Back"), "Button None None None");
    assert_eq!(node(&mut player, "Volume"), "Slider Some(60.0) None None");
    assert_eq!(node(&mut player, "Normal"), "RadioButton None Some(True) None");
    player.keys("Esc l");
    player.click("My levels");
    assert_eq!(node(&mut player, "My levels"), "ListItem None None Some(true)");
}
