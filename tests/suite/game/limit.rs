//! A level that the solver gives up on still opens, plays and saves, and nothing is solved that nobody asked for.

use bevy::{input::touch::TouchPhase, prelude::*};
use castle_defense::{
    game::{Overlay, Start},
    level::Document,
};
use tempfile::tempdir;

use super::player::{Player, playing, write};
use crate::support::{level, past_the_limit};

#[test]
fn a_level_past_the_limit_is_played_edited_and_listed_without_a_par() {
    let (home, ron) = (tempdir().unwrap(), past_the_limit());
    let mut player = Player::start(&home, playing(&ron));
    player.sees("This level has no par and no hints: its dashes lead to more than");
    assert!(!player.can_click("Hint"));
    player.click_slots(&[1, 2, 5, 6, 9, 10, 13]);
    player.keys("Space g Enter");
    player.wait("the review", |player| player.can_click("NextLevel"));
    let record = player.saved().of(&level(&ron).puzzle).clone();
    assert_eq!((record.par, record.attempts()[0].score), (None, 117));

    player.keys("Ctrl+s e e");
    player.sees("Take out the dashes");
    player.keys("Up Enter Ctrl+s Esc");
    ["par ", "Solving"].into_iter().for_each(|words| player.does_not_see(words));
    assert_eq!(player.own_levels()[0].puzzle.as_castle().unwrap().horde().count(), 118);
}

#[test]
fn a_card_is_not_solved_if_its_level_is_too_large_to_be_rated() {
    let home = tempdir().unwrap();
    write(&home, "levels/tall.ron", &format!("Castle(archers: [(range: 1)], field: [{}])", r#""1.","#.repeat(13)));
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    player.click("My levels");
    player.sees("tall");
    ["par ", "Solving"].into_iter().for_each(|words| player.does_not_see(words));
}

#[test]
fn a_second_finger_ends_a_drag_on_a_board_that_the_solver_has_yet_to_see() {
    let home = tempdir().unwrap();
    let rows = r#""1.1.11.1.1.11.1.1.11.1.1.11.1.1.","#.repeat(30);
    let slow = level(&format!("Castle(archers: [(count: 6, range: 9)], field: [{rows}])"));
    let mut player = Player::start(&home, Start::EditCopy(Document::of(slow)));
    let positions = player.marks().into_iter().filter_map(|mark| match mark {
        Overlay::Reach(_, slot, _) => Some(slot + 1),
        _ => None,
    });
    let slots = positions.map(|slot| player.slot(slot)).collect::<Vec<_>>();
    let steps = [
        (0, TouchPhase::Started, slots[0]),
        (0, TouchPhase::Ended, slots[0]),
        (0, TouchPhase::Started, slots[3]),
        (0, TouchPhase::Moved, slots[3] + Vec2::X * 40.0),
        (1, TouchPhase::Started, slots[5]),
    ];
    for (finger, phase, position) in steps {
        player.finger(finger, phase, position);
        player.frames(3);
    }
    player.settle();
    player.sees("Par: ");
}
