//! Two battles side by side.

use castle_defense::game::{ArcherSprite, BattleClock, Board};
use tempfile::tempdir;

use super::{
    castle::{crossfire, fight},
    player::Player,
};
use crate::support::{CROSSFIRE, at, castle, solve, stand};

fn attempt(player: &mut Player, columns: &[usize]) {
    player.keys("r r");
    player.click_slots(columns);
    fight(player, CROSSFIRE);
}

fn kills(columns: &[usize]) -> usize {
    stand(&castle(CROSSFIRE), &at(&castle(CROSSFIRE), columns)).score()
}

#[track_caller]
fn sees_pair(player: &mut Player, left: &[usize], right: &[usize]) {
    player.sees(&format!("Yours: {} kills\nYour other attempt: {} kills", kills(left), kills(right)));
    assert_eq!((player.count::<Board>(), player.count::<ArcherSprite>()), (2, 6));
    let [left, right] = [left, right].map(|columns| stand(&castle(CROSSFIRE), &at(&castle(CROSSFIRE), columns)));
    assert_eq!(Some(player.app.world().resource::<BattleClock>().now().tick()), left.first_difference(&right));
}

#[test]
fn any_two_unsolved_attempts_are_compared_from_where_they_differ() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    let [best, worst, last] = [[1, 3, 7], [5, 6, 7], [1, 3, 4]];
    attempt(&mut player, &best);
    assert!(!player.can_click("Compare"));
    [worst, last].iter().for_each(|columns| attempt(&mut player, columns));
    player.keys("c");
    sees_pair(&mut player, &last, &best);
    player.keys("2");
    sees_pair(&mut player, &best, &worst);
    player.keys("2");
    sees_pair(&mut player, &best, &worst);
    player.keys("1");
    sees_pair(&mut player, &worst, &best);
    assert!(!player.can_click("The best answer"));
    player.keys("r");
    assert_eq!(player.count::<Board>(), 1);
    assert_eq!(fight(&mut player, CROSSFIRE), worst, "the left board is the game in hand");
}

#[test]
fn a_solution_is_not_compared_with_itself() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    let best: Vec<usize> = solve(&castle(CROSSFIRE)).plan.placement.placed().map(|(_, slot)| slot + 1).collect();
    attempt(&mut player, &best);
    assert!(!player.can_click("Compare"));
    attempt(&mut player, &[1, 3, 4]);
    player.keys("c 2");
    player.sees(&format!("The best answer: {}", kills(&best)));
    player.keys("1 2");
    sees_pair(&mut player, &best, &[1, 3, 4]);
    assert!(!player.can_click("The best answer"));
}
