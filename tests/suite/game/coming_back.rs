//! A player's work is there when they come back. Dropping a `Player` runs no further frame, and only
//! the saves that were already sent are finished.

use std::sync::atomic::Ordering;

use bevy::prelude::*;
use castle_defense::{
    design::{Mode, Recipe, generate},
    game::{Calendar, Screen, Start},
    level::Puzzle,
    solver::finish,
    store::{Folder, Storage},
};
use chrono::NaiveDate;
use tempfile::tempdir;

use super::{
    castle::{crossfire, fight},
    mutalisk::{SAPPERS, attack, reach_par},
    player::{Player, playing, write},
};
use crate::{
    store::failing,
    support::{CROSSFIRE, campaign, level},
};

#[test]
fn archers_stand_where_they_were_left() {
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    player.click_slots(&[3, 6]);
    player.keys("Esc c");
    player.click_slots(&[7, 7]);
    drop(player);
    let mut player = Player::start(&home, Start::Title);
    player.click("Continue");
    player.click_slots(&[1]);
    assert_eq!(fight(&mut player, CROSSFIRE), [3, 6, 1]);
}

#[test]
fn a_mutalisk_game_goes_on_from_the_middle_of_an_attack() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(SAPPERS));
    attack(&mut player, &[1, 3, 2, 2]);
    drop(player);
    let mut player = Player::start(&home, playing(SAPPERS));
    player.sees("Attacks\n1\n");
    attack(&mut player, &[1, 3]);
    player.sees("Solved!");
    player.sees("First try");
}

#[test]
fn a_win_counts_from_the_moment_of_fight() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("c Enter Right Right Enter Right Right Enter");
    player.strike("Space");
    player.frames(1);
    drop(player);
    assert_eq!(Player::start(&home, Start::Title).saved().of(&campaign()[0].levels[0].puzzle).stars(), 3);
}

#[test]
fn continue_opens_the_level_last_played_wherever_it_came_from() {
    let home = tempdir().unwrap();
    let path = write(&home, "levels/mine.ron", CROSSFIRE);
    let openings = [
        (["Shields", "The Skull"], "The Skull"),
        (["Daily and endless", "Today's castle"], "Daily puzzle"),
        (["Daily and endless", "Mutalisk: Endless, hard"], "Endless, hard, round 1"),
        (["My levels", "Crossfire"], "Crossfire"),
    ];
    for (clicks, expected) in openings {
        let mut player = Player::start(&home, Start::Title);
        player.keys("l");
        clicks.into_iter().for_each(|name| player.click(name));
        player.wait_for("Hint");
        let mut later = Player::start(&home, Start::Title);
        later.click("Continue");
        later.wait_for(expected);
    }
    let moved = path.with_file_name("renamed.ron");
    std::fs::rename(path, &moved).unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.click("Continue");
    player.sees("Crossfire");

    std::fs::remove_file(moved).unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.click("Continue");
    player.sees("no such file");
    player.sees(&campaign()[0].levels[0].name);
}

#[test]
fn the_list_keeps_its_tab_and_its_place() {
    let home = tempdir().unwrap();
    for number in 1..=40 {
        write(&home, &format!("levels/level{number}.ron"), &format!("Mutalisk(targets: [{number}])"));
    }
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    ["My levels", "level40"].into_iter().for_each(|name| player.click(name));
    player.keys("Esc");
    player.click("level33");
    player.keys("Esc");
    let scrolled = player.area_of("level40");
    player.keys("Esc l");
    assert!(scrolled.max.y <= 720.0 && player.area_of("level40") == scrolled);

    let mut later = Player::start(&home, Start::Title);
    later.keys("l");
    let card = later.area_of("level33");
    assert!(card.min.y > 0.0 && card.max.y <= 721.0, "{card:?}");
}

#[test]
fn a_failed_save_is_tried_again_soon_and_at_exit() {
    for is_quitting in [false, true] {
        let home = tempdir().unwrap();
        let (store, writes_left) = failing(&home, 0);
        let mut player = Player::start_with(store, playing(SAPPERS));
        attack(&mut player, &[1, 3, 2, 2, 1, 3]);
        player.sees("will try again");
        writes_left.store(99, Ordering::Relaxed);
        if is_quitting {
            assert!(player.close_window());
        } else {
            player.frames(25);
            player.settle();
            player.does_not_see("will try again");
        }
        assert_eq!(player.saved().of(&level(SAPPERS).puzzle).stars(), 3);
    }
}

#[test]
fn an_endless_round_left_unsolved_can_be_gone_back_to() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    ["Daily and endless", "Wild castles, which take some trying: Endless, hard"]
        .into_iter()
        .for_each(|name| player.click(name));
    player.wait_for("round 1");
    player.keys("Enter Right Enter Right Enter Right Enter Space Enter");
    player.wait_for(" short");
    player.keys("n");
    player.wait_for("round 2");
    player.keys("Esc");
    player.click("Unsolved wild round 1, hard");
    player.wait_for("round 1");
    player.keys("h… w Enter Esc");
    assert_eq!(player.screen().0, Screen::Library);
    assert!(!player.can_click("Unsolved wild round 1, hard"));
    player.sees("Round 2");
}

/// How many pictures a card holds. A mark is one more.
fn pictures_on(player: &mut Player, card: &str) -> usize {
    let card = player.control(card).0;
    let world = player.app.world_mut();
    let mut children = world.query::<&Children>();
    children.query(world).iter_descendants(card).filter(|&node| world.get::<ImageNode>(node).is_some()).count()
}

#[test]
fn a_dailys_card_shows_its_result_until_midnight_and_then_opens_the_new_day() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.app.insert_resource(Calendar(|| NaiveDate::from_ymd_opt(2030, 12, 31).unwrap()));
    player.keys("l");
    player.click("Daily and endless");
    let unsolved = pictures_on(&mut player, "Today's Mutalisk");
    player.click("Today's Mutalisk");
    player.wait_for("2030-12-31");
    let Puzzle::Mutalisk(targets) = finish(async |_| generate(Recipe::daily(Mode::Mutalisk, 20301231)).await).puzzle
    else {
        unreachable!()
    };
    reach_par(&mut player, &targets);
    player.keys("Esc");
    assert_eq!(pictures_on(&mut player, "Today's Mutalisk"), unsolved + 2, "no hints, and first try");

    player.app.insert_resource(Calendar(|| NaiveDate::from_ymd_opt(2031, 1, 1).unwrap()));
    player.wait_for("Jan 1");
    assert_eq!(pictures_on(&mut player, "Today's Mutalisk"), unsolved);
    player.click("Today's Mutalisk");
    player.wait_for("2031-01-01");
}

#[test]
fn the_game_goes_on_while_a_save_is_stuck_and_loses_nothing() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(SAPPERS));
    // Another copy of the game, stopped in the middle of a save.
    let lock = Folder(home.path().into()).lock().unwrap();
    "Enter Right Enter Enter Enter Left Left Enter Enter".split(' ').for_each(|key| player.strike(key));
    player.wait("the win", |player| player.text().contains("First try"));
    assert!(!std::fs::read_to_string(home.path().join("progress.ron")).unwrap().contains("Attacks"));
    drop(lock);
    player.settle();
    assert_eq!(player.saved().of(&level(SAPPERS).puzzle).stars(), 3);
}

#[test]
fn a_level_opens_as_another_copy_of_the_game_left_it() {
    let home = tempdir().unwrap();
    write(&home, "levels/sappers.ron", "Mutalisk(targets: [12, 10, 4])");
    let [mut first, mut second] = [(); 2].map(|()| Player::start(&home, Start::Title));
    for player in [&mut first, &mut second] {
        player.keys("l");
        player.click("My levels");
    }
    first.click("sappers");
    attack(&mut first, &[1, 3, 2]);
    second.click("sappers");
    second.sees("Attacks\n1\n");
}
