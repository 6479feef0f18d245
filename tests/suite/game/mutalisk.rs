//! Playing Mutalisk levels.

use bevy::{input::ButtonState, prelude::*};
use castle_defense::{
    level::Targets,
    mutalisk::{Attack, Health, Side},
    solver::mutalisk::plan,
};
use tempfile::tempdir;

use super::player::{Player, playing, playing_file, write};
use crate::support::level;

pub const SAPPERS: &str = "Mutalisk(targets: [12, 10, 4])";

pub fn attack(player: &mut Player, sappers: &[usize]) {
    sappers.iter().for_each(|sapper| player.click(&format!("Sapper {sapper}")));
    player.frames(30);
}

/// Makes the attacks of a best plan, in a tunnel or outside one.
pub fn reach_par(player: &mut Player, targets: &Targets) {
    let mut health = Health::new(targets);
    for Attack(sappers) in plan(&health) {
        if targets.is_tunnel() {
            let is_leftwards = health.attack_from(sappers[0], Side::Left).0 == sappers;
            health = health.hit(&sappers);
            player.keys(&format!("{} {}", sappers[0] + 1, if is_leftwards { "Left" } else { "Right" }));
        } else {
            sappers.iter().for_each(|sapper| player.click(&format!("Sapper {}", sapper + 1)));
        }
    }
    player.frames(30);
}

#[test]
fn the_keyboard_alone_reaches_par_with_damage_previewed() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(SAPPERS));
    player.keys("Enter Right");
    player.sees("12→3");
    player.sees("4→1");
    player.keys("Enter Enter Enter Left Left Enter Enter");
    player.wait_for("Solved!");
    player.sees("You wasted no damage");
    assert_eq!(player.saved().of(&level(SAPPERS).puzzle).stars(), 3);
}

#[test]
fn starting_over_uses_up_the_first_try() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(SAPPERS));
    attack(&mut player, &[3, 2, 1]);
    player.click("Reset");
    [[1, 3, 2], [2, 1, 3]].iter().for_each(|sappers| attack(&mut player, sappers));
    player.sees("No hints");
    player.does_not_see("First try");
}

#[test]
fn a_reload_keeps_the_attacks_but_never_wins_by_itself() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing_file(write(&home, "test.ron", SAPPERS)));
    [[1, 2, 3], [2, 1, 3]].iter().for_each(|sappers| attack(&mut player, sappers));
    write(&home, "test.ron", r#"Mutalisk(name: "Weaker", targets: [12, 10, 2])"#);
    player.wait_for("Weaker");
    player.sees("Attacks\n1\n");
    player.does_not_see("Solved!");
}

#[test]
fn a_hint_names_the_attack_that_lost_par_and_rewinds_to_it() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(SAPPERS));
    [&[3, 2, 1][..], &[1, 2], &[2, 1]].into_iter().for_each(|sappers| attack(&mut player, sappers));
    player.sees("1 over");
    player.sees("−5");
    player.does_not_see("A best plan");
    assert_eq!(player.saved().of(&level(SAPPERS).puzzle).stars(), 2);

    player.click("Hint");
    player.sees("Attack 1 wasted 5 damage");
    player.click("Go back for more");
    player.sees("Attacks\n0\n");
    player.sees("It takes two 1s to cover these 2 sappers, and you have two.");
    player.does_not_see("Cover this sapper");
    ["More", "Show the answer"].into_iter().for_each(|name| player.click(name));
    player.sees("Each sapper now shows the pieces");

    attack(&mut player, &[1, 2, 3]);
    player.click("Undo");
    [[1, 3, 2], [2, 1, 3]].iter().for_each(|sappers| attack(&mut player, sappers));
    player.sees("Solved!");
}

#[test]
fn one_drag_lays_a_piece_on_each_sapper_that_it_fits_and_is_undone_as_one() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing("Mutalisk(targets: [12, 4, 10, 13])"));
    let [pile, first, last] = ["Take up a 9", "Sapper 1", "Sapper 4"].map(|name| player.area_of(name).center());
    player.point_at(pile);
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    [first, last].into_iter().for_each(|point| player.point_at(point));
    player.mouse(MouseButton::Left, ButtonState::Released);
    player.settle();
    ["12→3", "\n4\n", "10→1", "13→4"].into_iter().for_each(|words| player.sees(words));

    // The nines are used up, so the player now holds a 3. A drag can also start on a sapper.
    player.drag(last, first);
    ["12→0", "4→1", "10→1", "13→1"].into_iter().for_each(|words| player.sees(words));
    player.keys("Ctrl+z");
    ["12→3", "13→4"].into_iter().for_each(|words| player.sees(words));
}

fn lay(player: &mut Player, damage: usize, sappers: &[usize]) {
    player.click(&format!("Take up a {damage}"));
    sappers.iter().for_each(|sapper| player.click(&format!("Sapper {sapper}")));
}

#[test]
fn pieces_are_laid_and_taken_back_for_nothing_outlast_the_game_and_play_themselves() {
    let home = tempdir().unwrap();
    let start = || Player::start(&home, playing(SAPPERS));
    let mut player = start();
    player.sees("you may waste: 0");
    lay(&mut player, 9, &[1, 3, 2]);
    player.sees("You waste 5 damage too much");
    player.sees("10→7");
    ["Take back a 3 from sapper 2", "Take back a 9 from sapper 3"].into_iter().for_each(|name| player.click(name));
    lay(&mut player, 9, &[2]);
    let (pile, sapper) = (player.area_of("Take up a 3").center(), player.area_of("Sapper 1").center());
    player.drag(pile, sapper);
    player.sees("12→0");
    assert!(!player.can_click("Play the pieces"));
    drop(player);

    let mut player = start();
    player.keys("3 Left Enter Delete 3 Enter Enter Left Enter Ctrl+z Ctrl+y Space");
    player.wait_for("Solved!");
    player.sees("First try");
    player.sees("No hints");
}

#[test]
fn too_many_pieces_on_one_sapper_cannot_be_played_and_say_why() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing("Mutalisk(targets: [8, 17])"));
    [(9, 2), (3, 1), (1, 1)].into_iter().for_each(|(damage, sapper)| lay(&mut player, damage, &[sapper; 2]));
    player.sees("sapper 1 cannot take 4 pieces in");
    assert!(!player.can_click("Play the pieces"));
}

#[test]
fn a_hint_stays_while_it_is_followed_and_its_answer_can_be_laid_and_skipped_through() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing("Mutalisk(targets: [19, 18, 17, 16, 8])"));
    player.keys("h h");
    player.sees("Cover this sapper with a 9, two 3s and two 1s.");
    lay(&mut player, 3, &[3, 3]);
    lay(&mut player, 9, &[3]);
    player.sees("Cover this sapper");
    player.does_not_see("It takes");
    lay(&mut player, 1, &[3, 3]);
    player.does_not_see("Cover this sapper");
    player.keys("h… a Space Enter");
    player.wait_for("Solved!");
    player.sees("Attacks\n6\n");
}
