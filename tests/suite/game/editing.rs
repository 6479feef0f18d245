//! The editor's habits, and what it shows of the level's placements.

use std::fs;

use bevy::prelude::*;
use castle_defense::{
    game::{ArcherSprite, Board, CopyText, Overlay, Spot},
    level::{Cell, Level, MonsterId},
};
use itertools::Itertools;
use tempfile::{TempDir, tempdir};

use super::{
    editor::opening,
    player::{Player, write},
};
use crate::support::{CROSSFIRE, ERRAND, level};

fn editing(home: &TempDir, ron: &str) -> Player {
    Player::start(home, opening(&write(home, "level.ron", ron)))
}

fn saved(player: &mut Player, home: &TempDir) -> String {
    player.keys("Ctrl+s");
    fs::read_to_string(home.path().join("level.ron")).unwrap()
}

fn field(player: &mut Player) -> String {
    let world = player.app.world_mut();
    let castle = &world.query::<&Board>().single(world).unwrap().castle;
    castle
        .field()
        .iter()
        .map(|row| row.iter().map(|tile| tile.toughness().unwrap_or(0)).join("").replace('0', "."))
        .join(" ")
}

fn drag_cells(player: &mut Player, button: MouseButton, from: (usize, usize), to: (usize, usize)) {
    let (from, to) = (player.cell(from.0, from.1), player.cell(to.0, to.1));
    player.drag_with(button, from, to);
}

/// The columns that the archers stand on, in roster order.
fn columns(player: &mut Player) -> Vec<usize> {
    assert!(player.count::<ArcherSprite>() > 0);
    player
        .marks()
        .iter()
        .filter_map(|mark| if let Overlay::Reach(_, slot, _) = mark { Some(slot + 1) } else { None })
        .collect()
}

#[test]
fn a_number_key_picks_the_brush_and_the_right_button_erases() {
    let home = tempdir().unwrap();
    let mut player = editing(&home, CROSSFIRE);
    player.keys("3");
    drag_cells(&mut player, MouseButton::Left, (1, 2), (1, 3));
    drag_cells(&mut player, MouseButton::Right, (3, 1), (3, 6));
    assert_eq!(field(&mut player), "1331..1 .1..2.. ......1");
    player.keys("Ctrl+z");
    assert_eq!(field(&mut player), "1331..1 .1..2.. ..1..11");
}

#[test]
fn a_region_is_moved_over_others_without_erasing_them_and_is_copied_and_pasted() {
    let home = tempdir().unwrap();
    let mut player = editing(&home, CROSSFIRE);
    player.keys("s");
    drag_cells(&mut player, MouseButton::Left, (1, 1), (2, 2));
    player.keys("l l l");
    assert_eq!(field(&mut player), "...1..1 ....1.. ..1..11");
    drag_cells(&mut player, MouseButton::Left, (1, 4), (1, 6));
    assert_eq!(field(&mut player), "...1.1. ....2.1 ..1..11");
    let cut = player.catch::<CopyText>("Ctrl+x").text;
    assert_eq!((cut.as_str(), field(&mut player).as_str()), ("\"1.\",\n\".1\",\n", "...1..1 ....2.. ..1..11"));
    let corner = player.cell(3, 1);
    player.point_at(corner);
    player.paste(&cut);
    player.keys("m Esc");
    assert_eq!(field(&mut player), "...1..1 .1..2.. 1.1..11");
    player.sees("Editor");
    player.paste("\"11111111\"");
    player.sees("larger than the field");
}

#[test]
fn the_board_is_mirrored_shifted_and_cut_with_its_comments_in_place() {
    let home = tempdir().unwrap();
    let mut player = editing(&home, CROSSFIRE);
    player.keys("m j");
    let text = saved(&mut player, &home);
    assert!(
        text.contains("\"11..1..\",\n        \"1..1..1\", // the rearguard\n") && text.contains("\".....#.\""),
        "{text}"
    );
    assert!(text.contains("[(count: 2, range: 2, ties: Right), (range: 3)]"), "{text}");
    player.keys("Up Up i y");
    assert_eq!(field(&mut player), ".11..1.. ........ .1..1..1 ...2..1.");
    player.keys("s Enter Up Enter z v");
    assert_eq!(field(&mut player), "1..1..1 ..2..1.");
    assert!(saved(&mut player, &home).contains("\"1..1..1\", // the rearguard"));
}

#[test]
fn a_health_is_typed_and_a_half_typed_one_changes_nothing() {
    let home = tempdir().unwrap();
    let mut player = editing(&home, "Mutalisk(targets: [12, 10])");
    player.click("Health of sapper 2");
    player.type_in("4x7");
    player.click("Health of sapper 1");
    player.keys("0 Enter");
    player.sees("a target has 1 to 99 health");
    assert_eq!(saved(&mut player, &home), "Mutalisk(targets: [12, 47])");
    player.keys("Ctrl+z");
    assert_eq!(saved(&mut player, &home), "Mutalisk(targets: [12, 10])");
}

#[test]
fn undo_works_within_a_field_and_the_scenery_is_chosen() {
    let home = tempdir().unwrap();
    let mut player = editing(&home, CROSSFIRE);
    let landscape =
        |player: &mut Player| player.app.world_mut().query::<&Board>().single(player.app.world()).unwrap().landscape;
    let before = landscape(&mut player);
    player.click("Name");
    player.type_in("Old ford");
    player.keys("Ctrl+z");
    player.type_in("mill");
    player.keys("Ctrl+a x Ctrl+z Shift+Space Shift+Backspace Shift+Space 2");
    assert!(landscape(&mut player) == before);
    player.click("Scenery −");
    assert!(landscape(&mut player) != before);
    let Level { name, scenery, .. } = level(&saved(&mut player, &home));
    assert_eq!((name.as_str(), scenery.name()), ("Old mill 2", "Night"));
}

#[test]
fn save_as_leaves_the_first_file_as_it_was() {
    let home = tempdir().unwrap();
    write(&home, "levels/bay/01-first.ron", ERRAND);
    let mut player = editing(&home, CROSSFIRE);
    player.keys("a Ctrl+Shift+S B");
    ["bay", "Confirm"].into_iter().for_each(|name| player.click(name));
    assert_eq!(fs::read_to_string(home.path().join("level.ron")).unwrap(), CROSSFIRE);
    assert!(fs::read_to_string(home.path().join("levels/bay/02-b.ron")).unwrap().contains("// the rearguard"));
    assert!(player.drafts().is_empty());
    player.keys("Esc");
    player.sees("2. B");
}

#[test]
fn stepping_goes_through_the_optima_and_on_into_the_near_misses() {
    let home = tempdir().unwrap();
    let mut player = editing(&home, "Castle(archers: [(range: 1)], field: [\"1.1.\", \"1.11\"])");
    let mut seen = Vec::new();
    for caption in
        ["2 kills, par\n1 of 2", "2 kills, par\n2 of 2", "1 kill, 1 short\n1 of 1", "0 kills, 2 short\n1 of 1"]
    {
        player.sees(caption);
        seen.extend(columns(&mut player));
        player.keys(".");
    }
    assert_eq!(seen, [1, 3, 4, 2]);
    player.click("Placements that score 1");
    assert_eq!(columns(&mut player), [4]);
    player.keys(",");
    player.sees("2 kills, par\n2 of 2");
}

#[test]
fn a_dragged_archer_is_scored_and_breaks_nothing() {
    let home = tempdir().unwrap();
    let mut player = editing(&home, ERRAND);
    let (from, to) = (player.slot(2), player.slot(1));
    player.drag(from, to);
    player.sees("Your try");
    player.sees(" short\n");
    assert_eq!(columns(&mut player), [1, 4]);
    assert!(!player.can_click("Undo"));
    player.click_slots(&[4]);
    assert!(saved(&mut player, &home).contains("\"...##.\""));
}

#[test]
fn the_obvious_play_the_survivors_and_a_remarks_monsters_are_shown() {
    let home = tempdir().unwrap();
    let horns = r#"Castle(archers: [(count: 2, range: 2), (range: 4)], field: ["1.1...1..", ".1.1.1.1.", ".11...11.", "........."])"#;
    let mut player = editing(&home, horns);
    let survivors =
        |player: &mut Player| player.marks().iter().filter(|mark| matches!(mark, Overlay::Icon(..))).count();
    let at_par = survivors(&mut player);
    player.keys("/");
    player.sees("2 short\nThe obvious play");
    assert_eq!(survivors(&mut player), at_par + 2);

    let mut player = editing(&home, r#"Castle(archers: [(range: 1)], field: ["1.1"], wall: "..#")"#);
    let unreachable = Spot::Monster(MonsterId::starting_in(Cell { row: 0, column: 2 }));
    let ringed =
        player.marks().into_iter().filter_map(|mark| if let Overlay::Ring(spot, _) = mark { Some(spot) } else { None });
    assert_eq!((ringed.collect_vec(), survivors(&mut player)), (vec![unreachable], 1));
}

#[test]
fn an_insert_that_is_refused_leaves_the_selection_where_it_was() {
    let home = tempdir().unwrap();
    let widest = format!("Castle(archers: [(range: 1)], field: [\"{}\"])", ".".repeat(64));
    let mut player = Player::start(
        &home,
        castle_defense::game::Start::EditCopy(castle_defense::level::Document::of(level(&widest))),
    );
    player.keys("s Up Enter Enter");
    let before = player.marks();
    player.keys("y");
    assert!(player.can_click("Deselect") && !player.can_click("Undo") && player.marks() == before);
}
