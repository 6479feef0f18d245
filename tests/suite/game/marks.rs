//! "First try" and "No hints" are given only when they are true.

use castle_defense::{
    game::Start,
    level::{Level, Puzzle, Targets},
};
use tempfile::{TempDir, tempdir};

use super::{
    castle::crossfire,
    mutalisk::{SAPPERS, attack},
    player::{Player, playing},
};
use crate::support::{CROSSFIRE, campaign, castle, level, solve};

fn sappers(home: &TempDir) -> Player {
    Player::start(home, playing(SAPPERS))
}

/// Solves the level from its start, and tells which of the two marks that earned.
fn win(player: &mut Player) -> [bool; 2] {
    attack(player, &[1, 3, 2, 2, 1, 3]);
    player.sees("Solved!");
    ["First try", "No hints"].map(|mark| player.text().contains(mark))
}

#[test]
fn changing_ones_aim_costs_nothing() {
    let home = tempdir().unwrap();
    let mut player = sappers(&home);
    attack(&mut player, &[3, 2]);
    player.keys("Ctrl+z Ctrl+z");
    assert_eq!(win(&mut player), [true, true]);
}

#[test]
fn an_attack_taken_back_uses_up_the_first_try_even_after_leaving() {
    for keys in ["Ctrl+z", "Esc c Ctrl+z", "Esc c r"] {
        let home = tempdir().unwrap();
        let mut player = sappers(&home);
        attack(&mut player, &[3, 2, 1]);
        player.keys(keys);
        assert_eq!(win(&mut player), [false, true], "{keys}");
    }
}

#[test]
fn what_was_done_in_another_copy_counts() {
    let home = tempdir().unwrap();
    let (mut player, mut other) = (sappers(&home), sappers(&home));
    other.keys("h");
    attack(&mut other, &[3, 2, 1]);
    other.keys("r");
    assert_eq!(win(&mut player), [false, false]);
}

#[test]
fn a_battle_that_was_cut_off_was_the_first_try() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    player.click_slots(&[1, 3, 7]);
    player.keys("Space");
    drop(player);
    let mut player = crossfire(&home);
    player.keys("r");
    let best = solve(&castle(CROSSFIRE)).plan.placement;
    player.click_slots(&best.slots().iter().flatten().map(|slot| slot + 1).collect::<Vec<_>>());
    player.keys("Space Enter");
    player.wait_for("No hints");
    player.does_not_see("First try");
}

#[test]
fn only_the_last_mutalisk_hint_reveals() {
    let home = tempdir().unwrap();
    let mut player = sappers(&home);
    for is_last in [false, false, true] {
        player.keys("h");
        assert_eq!(player.saved().of(&level(SAPPERS).puzzle).is_revealed(), is_last);
    }
    assert_eq!(win(&mut player), [false, false]);
}

#[test]
fn the_editor_reveals_a_level_however_it_gets_there() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Editor);
    player.paste(SAPPERS);
    player.keys("e e");
    assert_eq!(win(&mut sappers(&home)), [false, false]);

    let levels = campaign().into_iter().flat_map(|chapter| chapter.levels);
    let targets = levels.filter_map(|level| level.puzzle.as_targets().cloned()).next().unwrap();
    let with_one_more = Targets::new([&[1], targets.health()].concat()).unwrap();
    player.paste(&Level::new("Almost", Puzzle::Mutalisk(with_one_more)).to_ron());
    player.keys("e e");
    let is_revealed = |player: &Player| player.saved().of(&Puzzle::Mutalisk(targets.clone())).is_revealed();
    assert!(!is_revealed(&player));
    player.click("Remove sapper 1");
    assert!(is_revealed(&player));
}
