//! Clues as hints, crossing out slots, and the proof after a win.

use castle_defense::game::{Overlay, Spot};
use tempfile::TempDir;

use super::player::{Player, playing};

/// The clues leave three candidates. The short bow wins on slot 3, with the long bows on 2 and 6.
pub const RIDGE: &str = r##"Castle(
    name: "Ridge",
    archers: [(range: 1), (count: 2, range: 2)],
    field: ["111.....", "..1.....", "..1.1...", "1....1.."],
    wall: "#.......",
)"##;

fn own_crosses(player: &mut Player) -> usize {
    let own = |overlay| if let Overlay::CrossedOut { slots, is_pale: false } = overlay { slots.len() } else { 0 };
    player.marks().into_iter().map(own).sum()
}

#[test]
fn a_hint_on_an_empty_wall_draws_a_clue_which_stays_while_the_player_uses_it() {
    let home = TempDir::new().unwrap();
    let mut player = Player::start(&home, playing(RIDGE));
    player.keys("h");
    player.sees("Only a long bow can reach this monster. It stands on this slot.");
    let marks = player.marks();
    assert_eq!(marks.iter().filter(|it| matches!(it, Overlay::Ring(Spot::Monster(_), _))).count(), 1);
    assert!(
        marks
            .iter()
            .any(|it| matches!(it, Overlay::UsefulSlots { slots, .. } if slots.len() == 1 && slots[0].slot == 1))
    );

    player.keys("h");
    player.sees("Look at the crosses.");
    player.click("Keep these crosses");
    // The short bow cannot have the long bow's slot.
    assert!(!player.can_click("Keep these crosses"));
    player.click("Previous step");
    assert_eq!(own_crosses(&mut player), 1);
    player.click_slots(&[8]);
    player.sees("Only a long bow can reach");
    player.click("More");
    player.does_not_see("Only a long bow can reach");
}

#[test]
fn slots_are_crossed_out_by_kind_and_the_crosses_come_back_and_cost_no_badge() {
    let home = TempDir::new().unwrap();
    let mut player = Player::start(&home, playing(RIDGE));
    player.keys("c");
    player.click_slots(&[4, 5, 5]);
    player.keys("Tab Enter");
    assert_eq!((own_crosses(&mut player), player.can_click("Fight!")), (3, false));
    drop(player);

    let mut player = Player::start(&home, playing(RIDGE));
    assert_eq!(own_crosses(&mut player), 3);
    player.click("Erase my notes");
    assert_eq!(own_crosses(&mut player), 0);
    player.click_slots(&[3, 2, 6]);
    player.keys("Space Enter");
    player.wait_for("No hints");
}

#[test]
fn why_steps_through_the_clues_and_the_losing_candidates_to_the_answer() {
    let home = TempDir::new().unwrap();
    let mut player = Player::start(&home, playing(RIDGE));
    player.click_slots(&[3, 2, 6]);
    player.keys("Space Enter");
    player.wait_for("Solved!");
    player.click("Why?");
    let mut said = player.text();
    while player.can_click("More") {
        player.keys("w");
        said += &player.text();
    }
    for words in [
        "Only a long bow",
        "There are 30 placements left",
        "Can you see why?",
        "fails too",
        "Only this placement is left",
    ] {
        assert!(said.contains(words), "{words} in {said}");
    }
    player.assert_screen_is_up_to_date();
    player.click("Previous step");
    player.does_not_see("Only this placement is left");
    player.click("Close");
    assert!(player.marks().contains(&Overlay::Outcome));
    player.sees("No hints");
}

#[test]
fn on_a_phone_the_proof_hides_the_legend_in_which_a_cross_is_a_wasted_arrow() {
    let home = TempDir::new().unwrap();
    let mut player = Player::start(&home, playing(RIDGE));
    player.resize(360.0, 720.0, 2.0);
    player.click_slots(&[3, 2, 6]);
    player.keys("Space Enter");
    player.wait_for("Solved!");
    player.sees("wasted arrow");
    player.keys("w");
    player.sees("Step 1 of");
    player.does_not_see("wasted arrow");
}

#[test]
fn the_first_hint_on_an_empty_wall_without_clues_says_something() {
    let home = TempDir::new().unwrap();
    let mut player = Player::start(&home, playing(r#"Castle(archers: [(range: 1)], field: ["1.1", "..1"])"#));
    player.keys("h");
    assert!(player.marks().iter().any(|it| matches!(it, Overlay::Ring(Spot::Monster(_), _))));
}
