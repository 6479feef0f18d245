//! Playing and designing levels with dashes.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use castle_defense::level::Document;
use castle_defense::{
    battle::{Run, TickReport},
    game::{ArcherSprite, Overlay, Overlays, Phase, Screen, Start},
    level::{ArcherId, Plan},
    store::Attempt,
};
use tempfile::{TempDir, tempdir};

use super::player::{Player, playing, playing_file, write};
use crate::support::{ERRAND, at, level, stand};

fn task(home: &TempDir) -> Player {
    Player::start(home, playing(ERRAND))
}

/// At the first tick, from the one start that reaches par.
fn fighting(home: &TempDir) -> Player {
    let mut player = task(home);
    player.click_slots(&[2, 4]);
    player.keys("Space");
    player
}

fn phase(player: &Player) -> Phase {
    player.battle().phase()
}

/// Presses keys, and after each waits until the battle does, or is over.
fn play(player: &mut Player, keys: &str) {
    for key in keys.split(' ') {
        player.keys(key);
        player.wait("a standstill", |player| {
            player.screen().0 != Screen::Castle || !player.battle().phase().is_fighting() || player.battle().is_paused()
        });
        player.settle();
    }
}

/// Plays a whole plan by mouse, from an empty wall.
pub fn carry_out(player: &mut Player, plan: &Plan, has_dashes: bool) {
    player.click_slots(&Vec::from_iter(plan.placement.placed().map(|(_, slot)| slot + 1)));
    player.keys("Space");
    let mut played = 0;
    for &dash in plan.dashes() {
        (played..dash.tick).for_each(|_| play(player, "Space"));
        player.click_slots(&[plan.start_of(dash).unwrap() + 1, dash.to + 1]);
        played = dash.tick;
    }
    player.keys(if has_dashes { "g Enter" } else { "Enter" });
}

fn preview(player: &mut Player) -> TickReport {
    let world = player.app.world_mut();
    let marks = world.query::<&Overlays>().single(world).unwrap();
    marks.0.iter().find_map(|mark| if let Overlay::Preview(tick) = mark { Some(tick.clone()) } else { None }).unwrap()
}

fn click_tick(player: &mut Player, tick: usize) {
    let timeline = player.area_of("Timeline");
    player.click_at(timeline.center().with_x(timeline.min.x + timeline.width() * (tick as f32 - 0.5) / 6.0));
}

fn solution(player: &Player) -> Attempt {
    player.saved().of(&level(ERRAND).puzzle).solution().unwrap().clone()
}

fn archer_columns(player: &mut Player) -> Vec<f32> {
    player.frames(20);
    let world = player.app.world_mut();
    let mut sprites = world.query::<(&ArcherSprite, &Transform)>();
    sprites
        .iter(world)
        .sort_by_key::<&ArcherSprite, _>(|sprite| sprite.archer)
        .map(|(_, at)| at.translation.x + 0.5)
        .collect()
}

#[test]
fn the_battle_waits_while_a_dash_is_left_and_the_keyboard_alone_wins() {
    let home = tempdir().unwrap();
    let mut player = task(&home);
    play(&mut player, "Right Enter Right Right Enter Space");
    player.frames(100);
    player.sees("Tick\n1\nKills\n0");
    player.sees("1 dash left");
    play(&mut player, "Space Space");
    player.sees("Tick\n3\nKills\n4");
    play(&mut player, "Tab Tab Right Enter Space");
    assert_eq!(phase(&player), Phase::Reviewing);
    player.sees("The dash on tick 3 (4→6) gained 2 kills");
    player.sees("the only placement that can win");
    assert!(solution(&player).first_try);
}

#[test]
fn the_preview_follows_the_pointer_and_only_what_it_shows_is_played() {
    let home = tempdir().unwrap();
    let mut player = fighting(&home);
    assert_eq!((preview(&mut player).killed.len(), preview(&mut player).breached.len()), (2, 0));
    player.click_slots(&[4]);
    let [six, field] = [player.slot(6), player.cell(3, 3)];
    player.point_at(six);
    let pointed = preview(&mut player);
    assert_eq!(
        (pointed.run, pointed.killed.len(), pointed.breached.len()),
        (Some(Run { archer: ArcherId(1), from: 3, to: 5 }), 1, 1)
    );
    player.point_at(field);
    assert_eq!(preview(&mut player).run, None);
    play(&mut player, "Space");
    player.sees("1 dash left");

    play(&mut player, "Space Tab Tab Right Space");
    player.sees("Solved!");
}

#[test]
fn a_dash_can_be_dragged_moved_and_called_off_at_no_cost() {
    let home = tempdir().unwrap();
    let mut player = fighting(&home);
    play(&mut player, "Space Space");
    let [three, four] = [3, 4].map(|column| player.slot(column));
    player.drag(four, three);
    player.sees("4→3");
    player.click_slots(&[3]);
    player.does_not_see("4→3");
    player.keys("Ctrl+z");
    player.click_slots(&[5, 6]);
    player.sees("4→6");
    player.click("Remove the dash on tick 3");
    assert_eq!(preview(&mut player).run, None);
    play(&mut player, "Ctrl+z g");
    assert!(solution(&player).first_try);
}

#[test]
fn two_taps_of_a_finger_order_a_dash() {
    let home = tempdir().unwrap();
    let mut player = fighting(&home);
    for (id, column) in [(1, 4), (2, 6)] {
        let position = player.slot(column);
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            player.app.world_mut().write_message(TouchInput {
                phase,
                position,
                window: player.window,
                force: None,
                id,
            });
            player.settle();
        }
    }
    player.sees("4→6");
}

#[test]
fn a_dash_can_be_ordered_while_the_tick_before_it_still_plays() {
    let home = tempdir().unwrap();
    let mut player = fighting(&home);
    play(&mut player, "Space");
    let [four, six] = [4, 6].map(|column| player.slot(column));
    player.strike("Space");
    player.frames(2);
    player.point_at(four);
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    player.point_at(six);
    player.mouse(MouseButton::Left, ButtonState::Released);
    assert!(!player.battle().is_paused());
    player.wait_for("Tick\n3\n");
    assert!(player.can_click("Remove the dash on tick 3"));
}

#[test]
fn going_back_uses_up_the_first_try_however_it_is_done() {
    let ways: [fn(&mut Player); 4] = [
        |player| player.keys("Up"),
        |player| click_tick(player, 2),
        |player| player.keys("r Space"),
        |player| player.keys("Ctrl+z Ctrl+y Space"),
    ];
    for go_back in ways {
        let home = tempdir().unwrap();
        let mut player = fighting(&home);
        play(&mut player, "Space Space");
        go_back(&mut player);
        player.does_not_see("Tick\n3");
        click_tick(&mut player, 3);
        player.click_slots(&[4, 6]);
        play(&mut player, "Space");
        assert!(!solution(&player).first_try);
    }
}

#[test]
fn a_battle_reopens_at_its_tick_with_its_first_try() {
    let home = tempdir().unwrap();
    let mut player = fighting(&home);
    play(&mut player, "Space Space");
    player.click_slots(&[4, 6]);
    player.keys("Esc");
    assert_eq!(player.screen().0, Screen::Title);
    player.click("Continue");
    player.sees("Tick\n3\nKills\n4");

    let mut player = task(&home);
    player.sees("Tick\n3\nKills\n4");
    player.sees("4→6");
    play(&mut player, "Space");
    assert!(solution(&player).first_try);
    assert_eq!(phase(&task(&home)), Phase::Placing);
}

#[test]
fn a_retry_keeps_the_dashes_that_are_legal_and_an_attempt_brings_back_its_own() {
    let home = tempdir().unwrap();
    let mut player = fighting(&home);
    player.click_slots(&[4, 6]);
    play(&mut player, "Space");
    player.sees("gained nothing");
    player.keys("r");
    let [three, four, six] = [3, 4, 6].map(|column| player.slot(column));
    player.drag(four, three);
    player.sees("3→6");
    player.drag(three, six);
    assert!(!player.can_click("Remove the dash on tick 1"));
    player.keys("1");
    player.sees("4→6");
}

#[test]
fn the_review_goes_back_into_the_battle_and_its_sprites_follow_the_dash() {
    let home = tempdir().unwrap();
    let mut player = fighting(&home);
    play(&mut player, "Space");
    player.click_slots(&[4, 3]);
    play(&mut player, "Space");
    player.sees("cost 1 kill");
    assert_eq!(archer_columns(&mut player), [2.0, 4.0]);
    click_tick(&mut player, 5);
    assert_eq!(archer_columns(&mut player), [2.0, 3.0]);
    let three = player.slot(3);
    player.point_at(three);
    player.sees("archer at 3");
    player.click("Play from tick 5");
    player.sees("Tick\n5\nKills\n5");
    player.click("Remove the dash on tick 2");
    player.sees("Tick\n2\nKills\n2");
    assert_eq!(archer_columns(&mut player), [2.0, 4.0]);
}

#[test]
fn hints_find_the_tick_rewind_to_it_and_lead_to_par() {
    let home = tempdir().unwrap();
    let mut player = fighting(&home);
    play(&mut player, "g h");
    player.sees("Somebody had to dash on tick 4");
    player.click("Rewind to tick 4");
    player.sees("Tick\n4\nKills\n5");
    player.keys("h h");
    player.sees("From tick 4 on, nobody has a shot");
    for step in ["Find a way", "Dash on tick 4.", "Make this archer dash.", "It runs to this slot."] {
        player.keys("h");
        player.sees(step);
    }
    player.click_slots(&[6]);
    player.does_not_see("It runs");
    play(&mut player, "Space");
    assert!(solution(&player).hinted);
    player.keys("c");
    player.sees("Your other attempt: 8");
    player.keys("2 0");
    player.sees("The best answer: 10 kills, with 4→6 on tick 4");
}

#[test]
fn a_hint_stays_until_its_tick_and_a_wrong_start_leads_back_to_placing() {
    let home = tempdir().unwrap();
    let mut player = task(&home);
    player.click_slots(&[2, 6]);
    play(&mut player, "Space Space h");
    player.sees("this placement scores only 8");
    player.click("Back to placing");
    while !player.can_click("Show the answer") {
        player.keys("h");
    }
    player.click_slots(&[4]);
    player.keys("h h h h");
    play(&mut player, "Space Space Space Space");
    player.sees("Dash on tick 4.");
    play(&mut player, "Space");
    player.does_not_see("Dash on tick");
    player.does_not_see("can reach par");
}

/// At the third tick, with a dash planned that makes two arrows meet on the fifth.
fn at_a_hinted_tick(home: &TempDir) -> Player {
    let ron = include_str!("../../../levels/04-on-the-run/04-working-ahead.ron");
    let mut player = Player::start(home, playing(ron));
    player.click_slots(&[3, 7]);
    play(&mut player, "Space Space Space");
    player.click_slots(&[7, 2]);
    player.keys("h h");
    player.sees("The board shows tick 5");
    player
}

#[test]
fn going_on_from_a_hinted_tick_plays_the_real_one() {
    let home = tempdir().unwrap();
    let mut player = at_a_hinted_tick(&home);
    player.keys("Space");
    player.sees("Tick\n3\n");
}

#[test]
fn the_battle_that_a_hint_supposes_is_never_scored() {
    let home = tempdir().unwrap();
    let ron = include_str!("../../../levels/08-guard-duty/04-the-third-arrow.ron");
    let mut player = Player::start(&home, playing(ron));
    player.click_slots(&[3, 6, 5]);
    player.keys("h h h h");
    player.sees("The board shows tick 1 of another battle");
    play(&mut player, "Space g");
    let (puzzle, saved) = (level(ron).puzzle, player.saved());
    let castle = puzzle.as_castle().unwrap();
    assert_eq!(saved.of(&puzzle).attempts()[0].score, stand(castle, &at(castle, &[3, 6, 5])).score());
}

#[test]
fn a_press_that_outlasts_its_tick_orders_nothing() {
    let home = tempdir().unwrap();
    let mut player = fighting(&home);
    play(&mut player, "Space");
    player.sees("Tick\n2\nKills\n2");
    let four = player.slot(4);
    player.point_at(four);
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    play(&mut player, "Space");
    player.mouse(MouseButton::Left, ButtonState::Released);
    assert_eq!(preview(&mut player).run, None, "a press from the tick before orders nothing");
}

#[test]
fn a_click_on_the_board_of_a_hinted_tick_only_brings_the_present_back() {
    let home = tempdir().unwrap();
    let mut player = at_a_hinted_tick(&home);
    player.click_slots(&[1]);
    player.does_not_see("The board shows tick");
    player.does_not_see("shoot this monster together");
    assert_eq!(preview(&mut player).run.map(|run| run.to), Some(1));
    player.click("Hint");
    player.sees("shoot this monster together");
}

#[test]
fn a_hint_outlasts_the_dash_that_it_says_to_take_off_and_the_answer_goes_with_any_par() {
    let home = tempdir().unwrap();
    let mut player = fighting(&home);
    player.click_slots(&[4, 6]);
    player.keys("h h h h h");
    player.click("Remove the dash on tick 1");
    player.sees("and dash on tick 4");
    assert!(!player.can_click("Previous step"));
    player.keys("h h h");
    player.sees("the answer. Press Apply");
    click_tick(&mut player, 3);
    player.click_slots(&[4, 6]);
    player.does_not_see("the answer. Press Apply");
}

#[test]
fn a_shaky_click_on_the_timeline_stays_on_its_tick() {
    let home = tempdir().unwrap();
    let mut player = fighting(&home);
    let timeline = player.area_of("Timeline");
    let third = timeline.center().with_x(timeline.min.x + timeline.width() * 2.6 / 6.0);
    player.point_at(third);
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    for wobble in [1.0, 3.0, 5.0] {
        player.settle();
        player.point_at(third - Vec2::X * wobble);
    }
    player.mouse(MouseButton::Left, ButtonState::Released);
    player.settle();
    player.sees("Tick\n3\n");
}

#[test]
fn a_reload_keeps_the_battle_of_the_same_puzzle_and_the_plan_of_another() {
    let home = tempdir().unwrap();
    let path = write(&home, "errand.ron", ERRAND);
    let mut player = Player::start(&home, playing_file(path));
    player.click_slots(&[2, 4]);
    play(&mut player, "Space Space Space");
    player.click_slots(&[4, 6]);
    write(&home, "errand.ron", &ERRAND.replace("Errand", "Renamed"));
    player.wait_for("Renamed");
    player.sees("Tick\n3\nKills\n4");
    write(&home, "errand.ron", &ERRAND.replace("dashes: 1", "dashes: 2"));
    player.wait_for("1 dash left (1 planned)");
    assert!(phase(&player) == Phase::Placing && player.can_click("Remove the dash on tick 3"));
    write(&home, "errand.ron", ERRAND);
    player.wait_for("No dash left (1 planned)");
    write(&home, "errand.ron", &ERRAND.replace("dashes: 1", "dashes: 0"));
    player.wait_for("8 kills");
    assert!(!player.can_click("Remove the dash on tick 3"));
}

#[test]
fn the_editor_sets_dashes_and_shows_par_with_each_count() {
    let home = tempdir().unwrap();
    let mut player =
        Player::start(&home, Start::EditCopy(Document::of(level(&ERRAND.replace("dashes: 1", "dashes: 0")))));
    player.sees("Par: 8 kills");
    player.does_not_see("Par by the number of dashes");
    player.click("Dashes +");
    player.sees("0: 8\n1: 10\n2: 10\n3: 10");
    player.sees("2 plans reach par, from 1 placement.");
    player.sees("a dash from 4 to 6 on tick 4");
    player.click("Dashes +");
    player.sees("Only the first dash gains anything");
    assert_eq!(player.drafts()[0].puzzle.as_castle().unwrap().dashes(), 2);
    (0..6).for_each(|_| player.click("Range of archer 1 +"));
    player.sees("limited to 6 steps of range");
}

#[test]
fn dashes_have_a_daily_and_endless_runs_of_their_own() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    ["Levels", "Daily and endless", "Today's dashes"].into_iter().for_each(|name| player.click(name));
    player.sees("dashes left");
    ["Back", "Castle with dashes: Endless, easy"].into_iter().for_each(|name| player.click(name));
    player.sees("1 dash left");
    player.keys("h… w Enter");
    player.wait_for("Solved!");
    player.click("Next level");
    player.sees("round 2");
    ["Back", "Castles that you can reason out: Endless, easy"].into_iter().for_each(|name| player.click(name));
    player.sees("round 1");
}
