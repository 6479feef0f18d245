//! What a designer learns in the editor, and what reaches the designer's players.

use std::fs;

use castle_defense::{
    game::{Overlay, Start},
    store::{LevelFile, PlaceInPack},
};
use tempfile::TempDir;

use super::{
    clues::RIDGE,
    player::{Player, playing, playing_file, write},
};
use crate::support::ERRAND;

fn editing(home: &TempDir, name: &str, ron: &str) -> Player {
    let path = write(home, name, ron);
    let document = castle_defense::level::Document::read(name, ron.into()).ok();
    Player::start(home, Start::EditFile(LevelFile { path, document }))
}

#[test]
fn the_editor_shows_the_depth_and_the_killers_and_steps_through_the_clues() {
    let home = TempDir::new().unwrap();
    let mut player = editing(&home, "ridge.ron", RIDGE);
    player.sees("Deducible at depth 2");
    player.sees("easy");
    assert_eq!(player.marks().iter().filter(|it| matches!(it, Overlay::Pencil(..))).count(), 8);
    assert!(!player.can_click("Make it deducible"));
    player.click("Show the clues");
    player.sees("Only a long bow can reach");
    while !player.text().contains("placements fit every clue") {
        player.click("Next step");
    }
    player.sees("Can you see why?");
    let cell = player.cell(1, 8);
    player.click_at(cell);
    player.does_not_see("Can you see why?");
    player.sees("Not deducible: par lets a monster through");
    player.click("Make it deducible");
    player.keys("q");
    player.sees("Deducible at depth");
}

#[test]
fn a_pinned_answer_follows_edits_is_judged_at_once_and_is_saved() {
    let home = TempDir::new().unwrap();
    let mut player = editing(&home, "ridge.ron", RIDGE);
    player.click("Pin as the answer");
    player.sees("Your answer is the only way to par.");
    player.click("Mirror");
    player.sees("Your answer is the only way to par.");
    player.click("Save");
    assert!(fs::read_to_string(home.path().join("ridge.ron")).unwrap().contains(r#"answer: "--at 6,7,3""#));
    player.click("Eraser");
    for (row, column) in [(4, 3), (3, 4)] {
        let cell = player.cell(row, column);
        player.click_at(cell);
    }
    player.sees("it is not the only way");
    player.click("Add");
    player.sees("Your answer does not fit");
    player.click("Unpin");
    player.does_not_see("Your answer");
}

#[test]
fn a_plan_that_the_designer_has_played_can_be_pinned() {
    let home = TempDir::new().unwrap();
    let mut player = editing(&home, "ridge.ron", RIDGE);
    player.keys("p");
    player.click_slots(&[3, 2, 5]);
    player.keys("Space Enter");
    player.wait_for("1 short");
    player.click("Pin as the answer");
    player.sees("Your answer is not the best: it scores 7, and par is 8.");
}

#[test]
fn the_editor_counts_plans_with_dashes() {
    let home = TempDir::new().unwrap();
    let ron = r#"Castle(archers: [(range: 1)], field: ["..1", "...", "...", "1.."], dashes: 1)"#;
    editing(&home, "waves.ron", ron).sees("2 plans reach par, from 1 placement.");
}

#[test]
fn the_editor_goes_to_the_next_and_previous_level_of_a_folder_or_a_pack() {
    let home = TempDir::new().unwrap();
    write(&home, "coast/2-broken.ron", "Castle(");
    write(&home, "coast/10-errand.ron", ERRAND);
    let mut player = editing(&home, "coast/1-ridge.ron", RIDGE);
    assert!(!player.can_click("Previous level"));
    player.click("Mirror");
    player.click("Next level");
    player.sees("10-errand.ron");
    player.keys("[");
    player.sees("Unsaved: 1-ridge.ron");

    let pack = write(&home, "pack.ron", &format!("Pack(levels: [{RIDGE}, Mutalisk(targets: [12, 10, 4])])"));
    let mut player = Player::start(&home, Start::EditInPack(PlaceInPack { pack, index: 1 }));
    player.sees("Par: 2 attacks");
    player.keys("[");
    player.sees("Par: 8 kills");
}

#[test]
fn cards_show_the_difficulty_of_the_author_or_of_the_depth_or_none() {
    let home = TempDir::new().unwrap();
    write(&home, "levels/a.ron", RIDGE);
    write(&home, "levels/b.ron", "Mutalisk(targets: [9, 9, 3, 3, 1, 1])");
    write(&home, "levels/c.ron", "Mutalisk(targets: [27], difficulty: Medium)");
    let mut player = Player::start(&home, Start::Title);
    player.click("Levels");
    player.click("My levels");
    for rating in ["\neasy, par 8\n", "\npar 2\n", "\nmedium, par 3\n"] {
        player.wait_for(rating);
    }
}

#[test]
fn keeping_a_new_version_of_a_pack_offers_an_update_and_marks_what_changed() {
    let pack = |levels: &[(&str, u8)]| {
        let levels = levels.iter().map(|(name, health)| format!("Mutalisk(name: {name:?}, targets: [{health}]),"));
        format!(r#"Pack(name: "Coast", levels: [{}])"#, String::from_iter(levels))
    };
    let home = TempDir::new().unwrap();
    let mut player = Player::start(&home, playing(&pack(&[("Sand", 9), ("Reef", 10), ("Cove", 11)])));
    player.keys("Ctrl+s");
    drop(player);

    let second = write(&home, "coast-2.ron", &pack(&[("Sand", 9), ("Reef", 20), ("Cape", 21)]));
    let mut player = Player::start(&home, playing_file(second));
    player.keys("Ctrl+s");
    player.sees("In this version, 3 levels differ.");
    player.click("Update my pack");
    assert_eq!(Vec::from_iter(player.own_levels().into_iter().map(|level| level.name)), ["Sand", "Reef", "Cape"]);
    assert_eq!(player.store.trash().len(), 1);
    player.click("Back");
    player.sees("\nChanged\n");
    player.sees("\nNew\n");
    player.click("Reef");
    player.click("Back");
    player.does_not_see("\nChanged\n");

    player.paste(&pack(&[("Sand", 30)]));
    player.keys("Ctrl+s");
    player.click("Keep both");
    assert_eq!(player.own_levels().len(), 4);
}
