//! Playing castle levels.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};
use castle_defense::{
    battle::Monster,
    game::{JobDelivery, Jobs, Menu, Phase, Screen, Start},
    store::Moves,
};
use tempfile::{TempDir, tempdir};

use super::player::{Player, playing, playing_file, write};
use crate::support::{CROSSFIRE, at, campaign, castle, level, solve, stand};

pub fn crossfire(home: &TempDir) -> Player {
    Player::start(home, playing(CROSSFIRE))
}

/// Fights the battle, and tells which columns the archers stood on, with alike ones from left to right.
pub fn fight(player: &mut Player, ron: &str) -> Vec<usize> {
    player.keys("Space Enter");
    player.wait("the review", |player| player.battle().phase() == Phase::Reviewing);
    player.settle();
    match &player.saved().of(&level(ron).puzzle).attempts().last().unwrap().moves {
        Moves::Slots(slots) => {
            let placement = at(&castle(ron), &slots.iter().map(|slot| slot + 1).collect::<Vec<_>>());
            placement.normalized(&castle(ron)).placed().map(|(_, slot)| slot + 1).collect()
        }
        Moves::Plan { .. } | Moves::Attacks(_) => unreachable!(),
    }
}

#[test]
fn the_keyboard_alone_wins_the_first_level_and_goes_on() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("Enter");
    player.sees("Click the wall");
    player.keys("Enter Right Right Enter Right Right Enter Space");
    player.wait_for("Solved!");
    let saved = player.saved();
    let solution = saved.of(&campaign()[0].levels[0].puzzle).solution().unwrap();
    assert!(solution.first_try && !solution.hinted);
    player.keys("n");
    player.sees(&campaign()[0].levels[1].name);
}

#[test]
fn the_mouse_alone_places_swaps_lifts_and_undoes() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    player.click_slots(&[1, 2, 3, 4]);
    let [one, four, six, seven] = [1, 4, 6, 7].map(|column| player.slot(column));
    player.drag(four, one);
    assert_eq!(fight(&mut player, CROSSFIRE), [3, 4, 1], "a drop on another archer swaps them");

    player.click("Retry");
    let field = player.cell(1, 4);
    player.drag(one, field);
    assert!(player.controls().iter().all(|(name, _)| name != "Fight!"), "a drop off the wall takes it off");
    player.click_at(seven);
    player.click_at(four);
    player.click_at(six);
    assert_eq!(fight(&mut player, CROSSFIRE), [3, 6, 7]);

    ["Retry", "Undo", "Undo", "Undo", "Undo", "Redo", "Undo"].into_iter().for_each(|name| player.click(name));
    assert_eq!(fight(&mut player, CROSSFIRE), [3, 4, 1]);
    player.click("Attempt(1)");
    assert_eq!(fight(&mut player, CROSSFIRE), [3, 6, 7], "a click brings an attempt back");
}

#[test]
fn tab_chooses_the_archer_and_keys_keep_their_order_within_a_frame() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    "Tab Tab Enter Right Enter Right Enter Ctrl+z Right Enter".split(' ').for_each(|key| player.strike(key));
    player.frames(12);
    player.settle();
    assert_eq!(fight(&mut player, CROSSFIRE), [3, 5, 1]);
}

#[test]
fn shortcuts_follow_the_letter_or_on_other_scripts_the_place() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    // A Dvorak D sits where a US H does, and a Russian Р does too.
    for (letter, hints) in [("d", false), ("р", true)] {
        player.strike_key(KeyCode::KeyH, Key::Character(letter.into()), default());
        player.settle();
        assert_eq!(player.text().contains("easy to miss"), hints);
    }
}

#[test]
fn the_apps_own_entities_decide_the_battle_tick_by_tick() {
    let (home, castle) = (tempdir().unwrap(), castle(CROSSFIRE));
    let expected = stand(&castle, &at(&castle, &[1, 3, 4]));
    let mut player = crossfire(&home);
    player.click_slots(&[1, 3, 4]);
    player.keys("Space Space");
    player.frames(60);
    let gone = expected.ticks[0].killed.len() + expected.ticks[0].breached.len();
    assert_eq!(player.count::<Monster>(), castle.horde().count() - gone, "paused in the first tick");
    player.keys("s");
    player.frames(60);
    assert!(player.battle().is_paused());
    assert_eq!(player.count::<Monster>(), castle.horde().count() - gone, "the next tick is still to be decided");
    player.keys("s");
    player.frames(60);
    let gone = gone + expected.ticks[1].killed.len() + expected.ticks[1].breached.len();
    assert_eq!(player.count::<Monster>(), castle.horde().count() - gone, "one step on");

    // With the monsters taken out of the world, there is nobody left to kill.
    let world = player.app.world_mut();
    let monsters: Vec<Entity> = world.query_filtered::<Entity, With<Monster>>().iter(world).collect();
    monsters.into_iter().for_each(|monster| _ = world.despawn(monster));
    player.keys("Space");
    player.wait_for("Replay");
    let kills = expected.ticks[0].killed.len() + expected.ticks[1].killed.len();
    assert!(kills < expected.score());
    player.sees(&format!("Kills\n{kills}\n"));
}

#[test]
fn hints_climb_one_hint_step_at_a_time_and_only_then_is_the_optimum_shown() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    player.click_slots(&[1, 3, 7]);
    fight(&mut player, CROSSFIRE);
    player.sees("1 of the 60 placements does better");
    player.does_not_see("Compare");
    let hint_steps = [
        "1 kill short of par",
        "Too few archers can reach",
        "In all, 2 monsters",
        "Find a way",
        "Move this archer",
        "Put it on",
        "the answer. Press Apply",
    ];
    for (hint_step, next) in hint_steps.into_iter().zip(hint_steps.into_iter().skip(1).chain(["Solved"])) {
        player.keys("h");
        player.sees(hint_step);
        player.does_not_see(next);
    }
    player.keys("w");
    player.wait_for("Solved!");
    player.keys("c");
    player.sees(&format!("Yours: {} kills\nYour other attempt", solve(&castle(CROSSFIRE)).best()));
    let saved = player.saved();
    let solution = saved.of(&level(CROSSFIRE).puzzle).solution().unwrap();
    assert!(solution.hinted && !solution.first_try);
}

#[test]
fn a_battle_cut_short_still_counts_and_swapping_alike_archers_is_no_new_attempt() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    for columns in [[1, 3, 4], [3, 1, 4]] {
        player.click_slots(&columns);
        player.keys("Space Esc r");
    }
    assert_eq!(player.saved().of(&level(CROSSFIRE).puzzle).attempts().len(), 1);
}

#[test]
fn only_the_answer_outlasts_the_placement_it_was_about() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    player.click_slots(&[1, 3, 7]);
    player.keys("h… r");
    player.sees("the answer. Press Apply");
    assert!(!player.can_click("Previous step"));
    player.keys("h");
    player.sees("easy to miss");
}

#[test]
fn the_review_tells_each_pieces_story_along_the_timeline() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    player.click_slots(&[1, 3, 4]);
    fight(&mut player, CROSSFIRE);
    let (monster, archer) = (player.cell(3, 7), player.slot(3));
    player.click_at(monster);
    player.sees("got through on tick 1");
    player.click_at(archer);
    player.sees("Tick 1: shoots the monster in column 3, the nearest");
    player.keys("Right Right");
    player.sees("Tick 2:");
    let timeline = player.controls().into_iter().find(|(name, _)| name == "Timeline").unwrap().1;
    player.drag(timeline.center(), timeline.min + 4.0);
    player.sees("Tick 1:");
}

#[test]
fn a_level_is_playable_before_par_is_known_and_leaving_cancels_the_solve() {
    let home = tempdir().unwrap();
    write(&home, "levels/crossfire.ron", CROSSFIRE);
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    player.click("My levels");
    // However fast the solver is, its answer never arrives.
    player.app.configure_sets(Update, JobDelivery.run_if(|| false));
    let card = player.area_of("Crossfire");
    player.point_at(card.center());
    [ButtonState::Pressed, ButtonState::Released].into_iter().for_each(|state| player.mouse(MouseButton::Left, state));
    player.wait("the level", |player| player.text().contains("Working out par"));
    "Enter Right Enter Right Enter Space".split(' ').for_each(|key| player.strike(key));
    player.wait("the battle", |player| player.text().contains("Got through"));
    player.sees("Working out par");
    ["Esc", "Esc"].into_iter().for_each(|key| player.strike(key));
    player.frames(4);
    assert_eq!(player.screen(), (Screen::Library, Menu::None));
    assert!(player.app.world().resource::<Jobs>().is_idle());
}

#[test]
fn a_reload_is_on_screen_before_the_event_loop_sleeps_again() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing_file(write(&home, "level.ron", CROSSFIRE)));
    player.wake();
    write(&home, "level.ron", &CROSSFIRE.replace("Crossfire", "Renamed"));
    let is_reloaded = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        player.wake();
        assert!(matches!(player.app.world().resource::<NextState<Screen>>(), NextState::Unchanged), "asleep half way");
        player.text().contains("Renamed")
    });
    assert!(is_reloaded);
}

#[test]
fn a_followed_file_reloads_however_it_is_saved() {
    let home = tempdir().unwrap();
    let path = write(&home, "work/level.ron", CROSSFIRE);
    let mut player = Player::start(&home, playing_file(path.clone()));
    player.click_slots(&[1, 3, 4]);
    for save in 1..=10 {
        let name = format!("Save number {save}");
        std::fs::rename(write(&home, "work/level.tmp", &CROSSFIRE.replace("Crossfire", &name)), &path).unwrap();
        player.wait_for(&name);
    }
    std::fs::remove_file(&path).unwrap();
    player.wait_for("no such file");
    write(&home, "work/level.ron", &CROSSFIRE.replace(".1..2..", ".1..2."));
    player.wait_for("level.ron:7:9: row 2");
    player.sees("Save number 10");

    let crumbled = CROSSFIRE.replace(".#.....", ".##....");
    write(&home, "work/level.ron", &crumbled);
    player.wait_for("Crossfire");
    player.does_not_see("row 2");
    player.click_slots(&[7]);
    assert_eq!(fight(&mut player, &crumbled), [1, 7, 4], "only the archer on the broken slot had to move");
}
