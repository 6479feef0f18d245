//! Playing Mutalisk levels.

use castle_defense::game::Start;
use tempfile::tempdir;

use super::player::{Player, write};
use crate::support::level;

pub const WORKERS: &str = "Mutalisk(targets: [12, 10, 4])";

pub fn attack(player: &mut Player, workers: &[usize]) {
    workers.iter().for_each(|worker| player.click(&format!("Worker {worker}")));
    player.frames(30);
}

#[test]
fn the_keyboard_alone_reaches_par_with_damage_previewed() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Play(level(WORKERS), None));
    player.keys("Enter Right");
    player.sees("12→3");
    player.sees("4→1");
    player.keys("Enter Enter Enter Left Left Enter Enter");
    player.wait_for("Solved!");
    player.sees("A best plan");
    assert_eq!(player.saved().of(&level(WORKERS).puzzle).stars(), 3);
}

#[test]
fn starting_over_uses_up_the_first_try() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Play(level(WORKERS), None));
    attack(&mut player, &[3, 2, 1]);
    player.click("Reset");
    [[1, 3, 2], [2, 1, 3]].iter().for_each(|workers| attack(&mut player, workers));
    player.sees("No hints");
    player.does_not_see("First try");
}

#[test]
fn a_reload_keeps_the_attacks_but_never_wins_by_itself() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Play(level(WORKERS), Some(write(&home, "test.ron", WORKERS))));
    [[1, 2, 3], [2, 1, 3]].iter().for_each(|workers| attack(&mut player, workers));
    write(&home, "test.ron", r#"Mutalisk(name: "Weaker", targets: [12, 10, 2])"#);
    player.wait_for("Weaker");
    player.sees("#1 #2 #3");
    player.does_not_see("Solved!");
}

#[test]
fn a_hint_names_the_attack_that_lost_par_and_rewinds_to_it() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Play(level(WORKERS), None));
    [&[3, 2, 1][..], &[1, 2], &[2, 1]].into_iter().for_each(|workers| attack(&mut player, workers));
    player.sees("1 over");
    player.sees("(5)");
    player.does_not_see("A best plan");
    assert_eq!(player.saved().of(&level(WORKERS).puzzle).stars(), 2);

    player.click("Hint");
    player.sees("Attack 1 lost it");
    ["Rewind", "Hint"].into_iter().for_each(|name| player.click(name));
    player.sees("Par is still in reach");
    player.does_not_see("Start the next attack");
    ["Hint", "Hint"].into_iter().for_each(|name| player.click(name));
    player.sees("Deal 9 to worker #1, 3 to worker #3 and 1 to worker #2.");

    attack(&mut player, &[1, 2, 3]);
    player.click("Undo");
    [[1, 3, 2], [2, 1, 3]].iter().for_each(|workers| attack(&mut player, workers));
    player.sees("Solved!");
}
