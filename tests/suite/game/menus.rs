//! Getting around: title, level select, settings, help and the ending.

use bevy::{input::touch::TouchPhase, prelude::*};
use castle_defense::{
    game::{Menu, Overlay, Screen, Start},
    level::Puzzle,
    store::{SaveFile, Settings},
};
use tempfile::tempdir;

use super::{
    dashes::carry_out,
    player::{Player, playing, write},
};
use crate::support::{CROSSFIRE, campaign, solve};

#[test]
fn the_whole_campaign_can_be_won_up_to_the_ending() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.click("Play");
    let levels: Vec<_> = campaign().into_iter().flat_map(|chapter| chapter.levels).collect();
    let first_raid = levels.iter().position(|level| level.puzzle.as_targets().is_some()).unwrap();
    for (index, level) in levels.iter().enumerate() {
        // The castles lead to the ending by themselves, and a chapter of raids to the list.
        if index == first_raid {
            assert_eq!(player.screen().0, Screen::Ending);
            player.keys("l");
        }
        if player.screen().0 == Screen::Library {
            let chapter = campaign().into_iter().find(|chapter| chapter.levels[0] == *level).unwrap();
            [chapter.title, level.name.clone()].iter().for_each(|name| player.click(name));
        }
        player.sees(&level.name);
        match &level.puzzle {
            Puzzle::Castle(castle) => carry_out(&mut player, &solve(castle).plan, castle.has_dashes()),
            Puzzle::Mutalisk(targets) => super::mutalisk::reach_par(&mut player, targets),
        }
        player.wait_for("Solved!");
        player.click("Next level");
    }
    player.keys("Esc c");
    player.sees(&format!("{0} of {0} stars", 3 * levels.len()));
    assert_eq!(player.screen().0, Screen::Ending);

    // With the level last played gone and none left in the campaign, Continue has nowhere to go.
    let path = write(&home, "levels/crossfire.ron", CROSSFIRE);
    player.keys("l");
    ["My levels", "Crossfire", "Back"].into_iter().for_each(|name| player.click(name));
    std::fs::remove_file(path).unwrap();
    player.keys("c");
    player.sees("no such file");
    assert!(player.can_click("My levels") && player.can_click("New castle level"));
}

#[test]
fn a_chapters_end_offers_a_raid_and_continue_never_leads_to_one() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    let chapters = campaign();
    let last = chapters[0].levels.last().unwrap();
    ["Levels", &last.name].into_iter().for_each(|name| player.click(name));
    carry_out(&mut player, &solve(last.puzzle.as_castle().unwrap()).plan, false);
    player.wait_for("Solved!");
    player.click("Side path: a raid");
    player.sees("Three Sappers\nRaid 1");
    drop(player);
    let mut player = Player::start(&home, Start::Title);
    player.click("Continue");
    player.sees(&chapters[1].levels[0].name);
}

#[test]
fn a_first_win_is_a_prize_and_the_aids_arrive_one_by_one() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.click("Play");
    let mut seen = Vec::new();
    for level in campaign().into_iter().flat_map(|chapter| chapter.levels).take(8) {
        let looks_ahead = player.can_click("LookAhead");
        carry_out(&mut player, &solve(level.puzzle.as_castle().unwrap()).plan, false);
        player.wait_for("Solved!");
        if seen.is_empty() {
            player.sees("the one best placement out of 10");
        }
        let has_strip = player.marks().iter().any(|mark| matches!(mark, Overlay::SlotScores(_)));
        let aids = [player.can_click("Timeline"), looks_ahead, player.text().contains(" kills\n"), has_strip];
        seen.push(aids.into_iter().filter(|&is_there| is_there).count());
        player.click("Next level");
    }
    assert_eq!(seen, [0, 0, 1, 2, 2, 3, 3, 4]);
}

#[test]
fn own_levels_are_listed_and_a_broken_one_hides_no_other() {
    let home = tempdir().unwrap();
    write(&home, "levels/a.ron", "Castle(archres: [])");
    write(&home, "levels/pack/b.ron", &CROSSFIRE.replace("Crossfire", "Крепость 캐슬 é"));
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    player.click("My levels");
    player.sees("a.ron:1:8: unknown field `archres`");
    player.click("pack");
    player.click("Крепость 캐슬 é");
    assert_eq!(player.screen().0, Screen::Castle);
}

#[test]
fn the_list_of_tabs_opens_with_the_shown_tab_in_view() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    player.click("My levels");
    player.keys("Esc l");
    player.frames(5);
    let (tab, _, area) = player.pressables().into_iter().find(|(_, name, _)| name == "My levels").unwrap();
    assert!(player.seen_part(tab, area).height() > area.height() - 1.0);
}

#[test]
fn endless_and_daily_levels_open() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("l");
    ["Daily and endless", "Today's Mutalisk"].into_iter().for_each(|name| player.click(name));
    player.wait_for("Daily puzzle, ");
    player.keys("Esc");
    player.click("Castles that you can reason out: Endless, easy");
    player.wait_for("round 1");
    player.keys("h… w Enter n");
    player.wait_for("round 2");
}

#[test]
fn the_keyboard_alone_changes_settings_and_they_are_saved() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("Down Down Down Down Down Down Enter Tab Enter Enter Esc");
    assert_eq!(SaveFile::<Settings>::open(&player.store).0.get().volume, Settings::default().volume - 20);
    assert_eq!(player.screen(), (Screen::Title, Menu::None));
}

#[test]
fn closing_a_menu_leaves_enter_to_the_board() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(CROSSFIRE));
    player.keys("i");
    player.sees("One volley");
    player.keys("Esc Enter");
    assert_eq!(player.screen(), (Screen::Castle, Menu::None));
}

#[test]
fn a_tap_within_one_frame_presses_a_button() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    let position = player.controls().into_iter().find(|(name, _)| name == "Levels").unwrap().1.center();
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        player.app.world_mut().write_message(TouchInput { phase, position, window: player.window, force: None, id: 7 });
    }
    player.frames(6);
    assert_eq!(player.screen().0, Screen::Library);
}

#[test]
fn damaged_progress_is_reported() {
    let home = tempdir().unwrap();
    write(&home, "progress.ron", "(versi");
    Player::start(&home, Start::Title).sees("progress.ron was damaged");
}

#[test]
fn every_control_stays_in_the_window_at_every_size() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    for keys in ["Up", "l", "Enter", "h h h h h", "w Enter", "c", "i", "Esc o", "Esc e", "Esc m", "p"] {
        player.keys(keys);
        player.resize(0.0, 0.0, 1.0);
        for (width, height, scale) in
            [(800.0, 600.0, 1.0), (3840.0, 2160.0, 1.0), (1024.0, 576.0, 1.25), (1280.0, 720.0, 2.0)]
        {
            player.resize(width, height, scale);
            let window = Rect::new(-1.0, -1.0, width + 1.0, height + 1.0);
            // Level cards scroll.
            let scrolls = player.screen().0 == Screen::Library;
            for (name, area) in player.controls() {
                let fits =
                    window.contains(area.min) && window.contains(area.max) || scrolls && area.max.x <= window.max.x;
                assert!(fits && !area.is_empty(), "after {keys:?} at {width}×{height}, {name} is at {area:?}");
            }
        }
    }
}
