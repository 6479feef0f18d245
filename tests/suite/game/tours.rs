//! Tours of every screen, and what has to be true at every stop.

use std::collections::HashSet;

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::Button};
use castle_defense::{
    game::{GameSystems, OpenRoute, PlayLevel, Route, Start},
    store::LevelRef,
};
use tempfile::tempdir;

use super::player::{Player, write};
use crate::support::{COAST, CROSSFIRE};

/// Each tour starts at the title. After `=>`, a step names a control that shows that the step has arrived.
pub const TOURS: &[&[&str]] = &[
    &["i => CloseMenu"],
    &["ending => Title"],
    &["o => Export"],
    &["update => Reset", "Ctrl+s => KeepBoth"],
    &["export => ImportEverything", "a => UndoImport", "s o => Export"],
    &[
        "l => Continue",
        "@ToggleDrawer => My levels",
        "@My levels => NewPack",
        "@More for Crossfire => Duplicate",
        "Delete => OpenMenu(Trash)",
        "t => EmptyTrash",
        "e => DeleteForGood",
    ],
    &[
        "l => Continue",
        "@ToggleDrawer => My levels",
        "@Daily and endless => Calendar",
        "d => EarlierMonth",
        "@Mutalisk => EarlierMonth",
    ],
    &[
        "d => Calendar",
        "@Today's Mutalisk => Hold(None)",
        "h => Hint",
        "h… => Apply",
        "a => PlayPieces",
        "Space Enter => NextLevel",
    ],
    &[
        "l => Continue",
        "@ToggleDrawer => My levels",
        "@My levels => NewPack",
        "k => Author",
        "Esc => NewPack",
        "@More for Crossfire => Duplicate",
        "g => CopyLink",
        "Esc => NewPack",
        "@The Coast => Unpack",
        "e => Duplicate",
    ],
    &[
        "#0 => Reset",
        "@OpenOverflowMenu => Rules",
        "Esc => Reset",
        "h => More",
        "h… => Apply",
        "a => Fight",
        "Space => Skip",
        "Enter => NextLevel",
        "w => Close",
        "w => Previous",
    ],
    &[
        "#4 => Reset",
        "Enter Right Enter Right Enter => Fight",
        "Up => Fight",
        "Down => Fight",
        "Space Enter => NextLevel",
        "Up => NextLevel",
        "h => More",
        "h => More",
    ],
    &[
        "#19 => Reset",
        "Enter Right Enter Right Enter => Fight",
        "Space => NextTick",
        "Tab Right Right Enter => NextTick",
        "h => Hint",
        "h => Hint",
        "Space => NextTick",
        "g Enter => NextLevel",
        "@OpenOverflowMenu => Replay",
    ],
    &[
        "#60 => Reset",
        "Enter Right Right Enter Right Enter Right Enter Right Enter => Fight",
        "Space Enter => NextLevel",
        "r Right Enter Space Enter => NextLevel",
        "c => Attempt(1)",
    ],
    &[
        "#66 => Reset",
        "Enter Right Enter Right Enter => Fight",
        "Space => NextTick",
        "g Enter => TakeOver",
        "h => Hint",
        "r Right Enter Space g Enter => TakeOver",
        "c => Attempt(1)",
    ],
    &["#66 => Reset", "h… => Watch", "w => Skip", "Enter => NextLevel"],
    &["#48 => Reset", "h => More", "h… => Apply", "a Space Enter => NextLevel", "w => Close"],
    &["#51 => Reset", "Enter Right Enter Space => NextTick", "g Enter => TakeOver"],
    &["#55 => Reset", "Enter Right Enter Up => Fight", "Down Space Enter => NextLevel", "h => More"],
    &["#86 => Sapper 1", "2 => Attack to the left", "Left => Undo", "h => Hint", "h… => Apply"],
    &["#67 => Hold(None)", "Enter => Undo", "Enter Enter => Undo", "9 Enter 3 Enter => Undo"],
    &["#82 => Hold(None)", "9 Enter Enter 3 Enter 1 Enter => Undo", "h => Hint", "h… => Apply"],
    &[
        "deducible => Reset",
        "h => More",
        "h => Apply",
        "a c => StartOrStop",
        "h… => Watch",
        "w Enter => Why",
        "w w => Close",
    ],
    &["deducible => Reset", "e e => PlayDraft", "; => Hide the clues", "; => Pin", "@Pin => Unpin"],
    &[
        "e => PlayDraft",
        "@OpenOverflowMenu => SaveAs",
        "Esc => PlayDraft",
        "Up Enter Up Enter => Undo",
        "t => Trickier",
        "@ToggleDrawer => AddArcher",
        "Ctrl+Shift+s => Name",
        "Esc u => Remove sapper 1",
        "@ToggleDrawer => AddSapper",
    ],
];

/// A step is one of these: the keys to press; `#N` for the campaign level with that index; `ending`; `export`,
/// `deducible` or `update` to paste an export, a deducible level or a new version of a pack; or `@` and the name of a control to click.
#[track_caller]
pub fn take(player: &mut Player, step: &str) {
    let (input, arrival) = step.split_once(" => ").map_or((step, None), |(input, arrival)| (input, Some(arrival)));
    if let Some(index) = input.strip_prefix('#') {
        player.app.world_mut().trigger(PlayLevel(LevelRef::Campaign(index.parse().unwrap())));
        player.settle();
    } else if input == "export" {
        player.paste(include_str!("../../fixtures/version-2/export.ron"));
    } else if input == "deducible" {
        player.paste(super::clues::RIDGE);
    } else if input == "update" {
        player.paste(r#"Pack(name: "The Coast", author: "Mina", levels: [Mutalisk(targets: [7])])"#);
    } else if input == "ending" {
        player.app.world_mut().trigger(OpenRoute(Route::Ending(None)));
        player.settle();
    } else if let Some(name) = input.strip_prefix('@') {
        player.click(name);
    } else {
        player.keys(input);
    }
    // Past any animation that is under way.
    player.frames(25);
    assert!(arrival.is_none_or(|name| player.can_click(name)), "`{step}` led to:\n{}", player.text());
}

fn at_the_end_of_each_tour(check: impl Fn(&mut Player, &[&str])) {
    for steps in TOURS {
        let home = tempdir().unwrap();
        write(&home, "levels/coast.ron", COAST);
        write(&home, "levels/crossfire.ron", CROSSFIRE);
        let mut player = Player::start(&home, Start::Title);
        player.resize(360.0, 640.0, 2.0);
        for step in *steps {
            take(&mut player, step);
            player.assert_screen_is_up_to_date();
        }
        player.resize(1280.0, 720.0, 1.0);
        player.frames(80);
        check(&mut player, steps);
    }
}

#[test]
fn the_focus_can_reach_every_button() {
    at_the_end_of_each_tour(|player, steps| {
        player.keys("Ctrl+b");
        let mut reached = HashSet::new();
        while reached.insert(player.app.world().resource::<InputFocus>().get()) {
            player.strike("Tab");
            player.frames(2);
        }
        for (entity, name, _) in player.pressables() {
            let is_button = player.app.world().entity(entity).contains::<Button>();
            assert!(!is_button || reached.contains(&Some(entity)), "{name} after {steps:?}");
        }
    });
}

#[test]
fn a_still_screen_is_not_described_again() {
    let last_runs = |player: &Player| {
        let update = player.app.world().resource::<Schedules>().get(Update).unwrap();
        let describing = update.graph().systems_in_set(GameSystems::Describe.intern()).unwrap();
        let systems = update.systems().unwrap().filter(|(key, _)| describing.contains(key));
        systems.map(|(_, system)| (system.name().to_string(), system.get_last_run())).collect::<Vec<_>>()
    };
    at_the_end_of_each_tour(|player, steps| {
        let before = last_runs(player);
        player.frames(5);
        let ran: Vec<_> = last_runs(player).into_iter().filter(|run| !before.contains(run)).collect();
        assert!(before.len() > 30 && ran.is_empty(), "{ran:?} after {steps:?}");
    });
}
