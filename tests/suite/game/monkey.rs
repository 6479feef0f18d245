//! Thousands of random inputs: no panic, nothing left behind, and always a way out.

use std::collections::HashSet;

use bevy::{
    input::{
        ButtonState,
        touch::TouchPhase::{self, Canceled, Ended, Moved, Started},
    },
    prelude::*,
};
use castle_defense::{
    battle::Piece,
    game::{Menu, Screen, Start},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use tempfile::tempdir;

use super::player::{Player, write};
use crate::support::{COAST, CROSSFIRE};

const ROUNDS: usize = 2 * OPENINGS.len();
const INPUTS_PER_ROUND: usize = 300;
const KEYS: &str = "j k 9 0 i o y z v e , . / Ctrl+x Ctrl+Shift+s \
    Enter Enter Enter Enter Space Space Right Right Right Left Up Down Tab Shift+Tab Shift+Up Delete \
                    Ctrl+z Ctrl+y Ctrl+s h h h r a w c n p t s g f b m l d x , q 1 2 + -";
const TOUCHES: [TouchPhase; 6] = [Started, Started, Moved, Ended, Ended, Canceled];
/// Each round starts from the title with one of these, so that all screens get their share.
const OPENINGS: [&[&str]; 14] = [
    &[],
    &["Levels", "Reach", "The Wedge"],
    &["Levels", "First raids", "Three Sappers"],
    &["Levels", "My levels", "New castle level"],
    &["Levels", "My levels", "New Mutalisk level"],
    &["Levels", "Daily and endless"],
    &["Levels", "Shields"],
    &["Settings"],
    &["Levels", "My levels", "The Coast"],
    &["Levels", "My levels", "New pack"],
    &["Levels", "On the run", "The Relief", "Hint", "More", "More", "More", "Show the answer", "Watch"],
    &["Levels", "Before dawn", "First Light"],
    &["Levels", "Powder kegs", "Wait for the Lamb"],
    &["Levels", "The tunnels", "The Cave-in"],
];

fn go_home(player: &mut Player) {
    player.mouse(MouseButton::Left, ButtonState::Released);
    (0..2).for_each(|finger| player.finger(finger, Canceled, Vec2::ZERO));
    player.resize(1280.0, 720.0, 1.0);
    player.frames(20);
    for _ in 0..8 {
        player.keys("Esc");
    }
    assert_eq!(player.screen(), (Screen::Title, Menu::None), "Esc did not lead out:\n{}", player.text());
    player.keys("x");
    player.frames(70);
    player.settle();
}

#[test]
fn every_screen_comes_to_rest() {
    let home = tempdir().unwrap();
    write(&home, "levels/coast.ron", COAST);
    let mut player = Player::start(&home, Start::Title);
    for opening in OPENINGS {
        opening.iter().for_each(|name| player.click(name));
        player.wake();
        go_home(&mut player);
    }
}

#[test]
fn random_input_breaks_nothing() {
    let home = tempdir().unwrap();
    write(&home, "levels/crossfire.ron", CROSSFIRE);
    let mut player = Player::start(&home, Start::Title);
    let mut random = ChaCha8Rng::seed_from_u64(12869);
    let mut below = move |limit: usize| random.next_u32() as usize % limit;
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let mut visited = HashSet::new();
    for round in 0..ROUNDS {
        // An earlier round may have deleted it.
        write(&home, "levels/coast.ron", COAST);
        // Nor need a level be as it was, or the interface as large.
        for name in OPENINGS[round % OPENINGS.len()] {
            if player.can_click(name) {
                player.click(name);
            }
        }
        for input in 0..INPUTS_PER_ROUND {
            if input % 25 == 0 {
                player.assert_screen_is_up_to_date();
            }
            let anywhere = Vec2::new(below(1280) as f32, 60.0 + below(600) as f32);
            match below(100) {
                0..45 => player.strike(keys[below(keys.len())]),
                45..55 => player.finger(below(2) as u64, TOUCHES[below(TOUCHES.len())], anywhere),
                55..70 => player.point_at(anywhere),
                70..85 => {
                    let button = [MouseButton::Left, MouseButton::Left, MouseButton::Right][below(3)];
                    player.mouse(button, [ButtonState::Pressed, ButtonState::Released][below(2)]);
                }
                85..99 => {
                    let controls = player.controls();
                    player.point_at(controls.get(below(controls.len().max(1))).map_or(anywhere, |it| it.1.center()));
                    player.mouse(MouseButton::Left, ButtonState::Pressed);
                    player.mouse(MouseButton::Left, ButtonState::Released);
                }
                _ => player.resize([0.0, 390.0, 1000.0, 1280.0][below(4)], 720.0, 1.0),
            }
            player.frames(below(3));
            visited.insert(player.screen());
        }
        go_home(&mut player);
        let mut fresh = Player::start(&home, Start::Title);
        fresh.frames(20);
        let census = |player: &mut Player| {
            [player.count::<Node>(), player.count::<Transform>(), player.count::<Piece>(), player.count::<Observer>()]
        };
        assert_eq!(census(&mut player), census(&mut fresh), "round {round}");
    }
    for screen in [Screen::Title, Screen::Library, Screen::Castle, Screen::Mutalisk, Screen::Editor] {
        assert!(visited.contains(&(screen, Menu::None)), "{screen:?}");
    }
    assert!([Menu::Help, Menu::Settings].iter().all(|menu| visited.iter().any(|(_, seen)| seen == menu)));
}
