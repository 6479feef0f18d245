//! The streak, the calendar, and a result to share.

use std::sync::atomic::{AtomicU32, Ordering};

use castle_defense::{
    design::{Mode, Recipe, generate},
    game::{Calendar, ShareText, Start},
    level::{Level, LevelOrPack},
    solver::finish,
};
use chrono::NaiveDate;
use tempfile::tempdir;

use super::{mutalisk::reach_par, player::Player};

fn daily(date: u32) -> Level {
    finish(async |_| generate(Recipe::daily(Mode::Mutalisk, date)).await)
}

fn solve(player: &mut Player, date: u32) {
    reach_par(player, daily(date).puzzle.as_targets().unwrap());
}

fn on<const MONTH: u32, const DAY: u32>(player: &mut Player) {
    player.app.insert_resource(Calendar(|| NaiveDate::from_ymd_opt(2031, MONTH, DAY).unwrap()));
    player.keys("Esc Esc Esc d");
}

#[test]
fn a_streak_counts_days_that_were_solved_on_time_and_ends_only_when_one_is_over() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    on::<2, 28>(&mut player);
    player.sees("No streak yet");
    player.click("Today's Mutalisk");
    solve(&mut player, 20310228);
    on::<3, 1>(&mut player);
    player.sees("Streak: 1 day");
    player.click("Today's Mutalisk");
    solve(&mut player, 20310301);
    on::<3, 2>(&mut player);
    player.sees("Streak: 2 days");

    on::<3, 3>(&mut player);
    for name in ["Calendar", "Mutalisk"] {
        player.click(name);
    }
    assert!(player.can_click("Mar 3") && !player.can_click("Mar 4") && !player.can_click("Later month"));
    player.click("Mar 2");
    solve(&mut player, 20310302);
    player.keys("Esc");
    player.sees("No streak yet");
    assert_eq!(player.saved().daily(20310302, Mode::Mutalisk).unwrap().stars(), 3);
}

#[test]
fn a_result_spoils_nothing_and_its_link_counts_for_a_friends_day() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    on::<3, 1>(&mut player);
    player.click("Today's Mutalisk");
    assert!(!player.can_click("Share"));
    player.keys("1 Right");
    player.keys("r");
    solve(&mut player, 20310301);
    let text = player.catch::<ShareText>("u").0.text;
    let (result, link) = text.rsplit_once('\n').unwrap();
    assert_eq!(result, "Castle Defense, 2031-03-01\nMutalisk: ★★★ in 1 try, with undo");
    assert_eq!(LevelOrPack::ron_in("link", link.as_bytes()).unwrap(), daily(20310301).to_ron());

    let home = tempdir().unwrap();
    let mut friend = Player::start(&home, Start::Title);
    on::<3, 1>(&mut friend);
    friend.paste(&text);
    solve(&mut friend, 20310301);
    assert!(friend.can_click("Share"));
    friend.keys("Esc");
    friend.sees("Streak: 1 day");
}

fn set_date<const DAY: u32>(player: &mut Player) {
    player.app.insert_resource(Calendar(|| NaiveDate::from_ymd_opt(2031, 3, DAY).unwrap()));
    player.settle();
}

#[test]
fn a_daily_that_was_opened_before_midnight_counts_after_a_restart_but_not_days_later() {
    for (is_next_day, days_kept) in [(true, 1), (false, 0)] {
        let home = tempdir().unwrap();
        let mut player = Player::start(&home, Start::Title);
        on::<3, 1>(&mut player);
        player.click("Today's Mutalisk");
        let mut player = Player::start(&home, Start::Title);
        if is_next_day {
            set_date::<2>(&mut player)
        } else {
            set_date::<3>(&mut player)
        }
        player.click("Continue");
        solve(&mut player, 20310301);
        assert_eq!(player.saved().days_kept.len(), days_kept);
    }
}

#[test]
fn a_daily_from_a_friend_who_is_a_day_ahead_counts_when_its_day_comes() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    set_date::<1>(&mut player);
    player.paste(&daily(20310302).to_ron());
    solve(&mut player, 20310302);
    player.keys("Esc");
    player.does_not_see("Streak");
    set_date::<2>(&mut player);
    player.sees("Streak: 1 day");
    player.keys("d d");
    assert!(!player.can_click("Mar 3"));
}

#[test]
fn the_title_and_the_calendar_notice_midnight() {
    static DAY: AtomicU32 = AtomicU32::new(1);
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.app.insert_resource(Calendar(|| NaiveDate::from_ymd_opt(2031, 3, DAY.load(Ordering::Relaxed)).unwrap()));
    player.keys("d");
    player.click("Today's Mutalisk");
    solve(&mut player, 20310301);
    player.keys("Esc d");
    DAY.store(2, Ordering::Relaxed);
    player.settle();
    assert!(player.can_click("Mar 2"));
    player.keys("Esc Esc");
    player.sees("Streak: 1 day");
    DAY.store(3, Ordering::Relaxed);
    player.settle();
    player.does_not_see("Streak");
}

#[test]
fn a_solved_castle_opens_as_solved_and_one_battle_with_dashes_is_one_try() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    on::<3, 1>(&mut player);
    player.click("Today's dashes");
    player.keys("h… w Enter");
    player.wait_for("Solved!");
    player.keys("Esc");
    player.click("Today's dashes");
    player.sees("Solved!");
    assert!(player.catch::<ShareText>("u").0.text.contains("★★★ in 1 try, with hints\n"));
}

#[test]
fn the_calendar_finds_a_day_that_was_solved_in_another_way() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    on::<3, 4>(&mut player);
    player.paste(&daily(20310302).to_ron());
    solve(&mut player, 20310302);
    on::<3, 4>(&mut player);
    for name in ["Calendar", "Mutalisk"] {
        player.click(name);
    }
    assert_eq!(player.saved().daily(20310302, Mode::Mutalisk).unwrap().stars(), 3);
    player.sees("No streak yet");
}
