//! The editor, and that it loses nothing.

use std::{fs, path::Path, sync::atomic::Ordering};

use bevy::{input::ButtonState, input_focus::InputFocus, prelude::*};
use castle_defense::{
    game::{Jobs, MonsterSprite, Start},
    level::Document,
    store::{Folder, LevelFile, Storage},
};
use tempfile::{TempDir, tempdir};

use super::player::{Player, write};
use crate::{
    store::failing,
    support::{CROSSFIRE, campaign},
};

pub fn opening(path: &Path) -> Start {
    let document = Document::read(&path.to_string_lossy(), fs::read(path).unwrap()).unwrap();
    Start::EditFile(LevelFile { path: path.into(), document: Some(document) })
}

/// Opens Crossfire and paints one monster, which makes it [`painted`].
pub fn edit_crossfire(home: &TempDir) -> (Player, std::path::PathBuf) {
    let path = write(home, "work/crossfire.ron", CROSSFIRE);
    let mut player = Player::start(home, opening(&path));
    let cell = player.cell(1, 2);
    player.click_at(cell);
    (player, path)
}

pub fn painted() -> String {
    CROSSFIRE.replace("1..1..1", "11.1..1")
}

#[test]
fn a_level_is_painted_named_played_and_saved() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Editor);
    player.sees("Paint some monsters");
    let (from, to, wall) = (player.cell(1, 2), player.cell(6, 2), player.slot(8));
    player.drag(from, to);
    player.sees("Par: 6 kills");
    player.click_at(wall);
    ["Rows +", "Range of archer 3 +", "Ties of archer 3", "Name"].into_iter().for_each(|name| player.click(name));
    player.keys("/ p é Enter p");
    player.sees("Draft");
    player.keys("p Ctrl+s");
    let saved = fs::read_to_string(home.path().join("levels/pé.ron")).unwrap();
    assert!(saved.contains("\"/pé\"") && saved.contains("[(count: 2, range: 2), (range: 3, ties: Right)]"), "{saved}");
    assert!(saved.matches("\".1......\"").count() == 6 && saved.contains("\".......#\""), "{saved}");
    assert!(player.drafts().is_empty());

    player.keys("Ctrl+z Ctrl+z Ctrl+z Ctrl+z Ctrl+z");
    player.sees("Par: 6 kills");
    player.keys("Ctrl+z");
    player.sees("Paint some monsters");
}

#[test]
fn two_presses_of_remove_within_a_frame_remove_one_archer() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Editor);
    player.keys("Up Enter Tab");
    let button = player.control("Remove archer 3").0;
    player.app.insert_resource(InputFocus::from_entity(button));
    player.strike("Enter");
    player.keys("Enter");
    player.sees("One of 28 placements");
}

#[test]
fn saving_changes_only_the_painted_line() {
    let home = tempdir().unwrap();
    let (mut player, path) = edit_crossfire(&home);
    player.click("Save");
    assert_eq!(fs::read_to_string(path).unwrap(), painted());
}

#[test]
fn a_click_counts_even_if_the_level_changes_before_the_release() {
    let home = tempdir().unwrap();
    let (mut player, path) = edit_crossfire(&home);
    let save = player.controls().into_iter().find(|(name, _)| name == "Save").unwrap().1;
    player.point_at(save.center());
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    player.keys("a");
    player.mouse(MouseButton::Left, ButtonState::Released);
    player.settle();
    let with_the_new_archer = painted().replace("(range: 3", "(count: 2, range: 3");
    assert_eq!(fs::read_to_string(path).unwrap(), with_the_new_archer);
}

#[test]
fn unsaved_work_comes_back_after_the_process_is_gone() {
    let home = tempdir().unwrap();
    let (player, path) = edit_crossfire(&home);
    drop(player);
    Player::start(&home, Start::Editor).sees("Unsaved: crossfire.ron");
    let mut player = Player::start(&home, opening(&path));
    assert_eq!(fs::read_to_string(&path).unwrap(), CROSSFIRE);
    player.keys("Ctrl+s");
    assert_eq!(fs::read_to_string(&path).unwrap(), painted());
}

#[test]
fn one_stray_key_discards_nothing() {
    let home = tempdir().unwrap();
    let (mut player, _) = edit_crossfire(&home);
    player.keys("d");
    player.frames(80);
    player.keys("d");
    assert_eq!(player.drafts().len(), 1);
    player.keys("d");
    assert!(player.drafts().is_empty());
}

#[test]
fn when_both_have_changed_the_player_chooses() {
    let theirs = CROSSFIRE.replace("the rearguard", "their note").replace("..1..11", "..1..1.");
    let overwritten = painted().replace("the rearguard", "their note");
    for (choice, expected, copies) in
        [("Load the file", &theirs, 0), ("Save mine as a copy", &theirs, 1), ("Overwrite the file", &overwritten, 0)]
    {
        let home = tempdir().unwrap();
        let (mut player, path) = edit_crossfire(&home);
        fs::write(&path, &theirs).unwrap();
        player.keys("Ctrl+s");
        player.sees("changed on disk");
        assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
        player.click(choice);
        player.does_not_see("changed on disk");
        player.does_not_see("Unsaved: ");
        assert_eq!((&fs::read_to_string(&path).unwrap(), player.own_levels().len()), (expected, copies));
    }
}

#[test]
fn an_unedited_draft_follows_its_file() {
    let home = tempdir().unwrap();
    let path = write(&home, "work/level.ron", CROSSFIRE);
    let mut player = Player::start(&home, opening(&path));
    fs::write(&path, "Mutalisk(targets: [27])").unwrap();
    player.wait_for("Par: 3 attacks");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_draft() {
    let home = tempdir().unwrap();
    let (path, (store, writes_left)) = (write(&home, "work/level.ron", CROSSFIRE), failing(&home, 0));
    let mut player = Player::start_with(store, opening(&path));
    player.keys("Up Up Up Right Enter Ctrl+s");
    player.sees("Not saved: no storage space");
    assert_eq!(fs::read_to_string(&path).unwrap(), CROSSFIRE);
    writes_left.store(9, Ordering::Relaxed);
    player.keys("Ctrl+s");
    assert_eq!(fs::read_to_string(&path).unwrap(), painted());
    player.does_not_see("Not saved");
}

#[test]
fn a_suggestion_is_applied_with_a_click() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, opening(&write(&home, "level.ron", "Mutalisk(targets: [12, 10, 5])")));
    player.sees("The obvious play reaches it.");
    player.keys("t");
    player.click("Suggestion(1)");
    player.sees("The obvious play misses it");
    player.does_not_see("The obvious play reaches it.");
}

#[test]
fn editing_a_copy_asks_first_and_counts_as_revealing() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    let is_revealed = |player: &Player| player.saved().of(&campaign()[0].levels[0].puzzle).is_revealed();
    player.keys("c e");
    assert!(!is_revealed(&player));
    player.keys("e");
    player.sees("Editor");
    assert!(is_revealed(&player));
}

#[test]
fn comments_stay_with_their_rows_through_edits_undo_and_a_restart() {
    let home = tempdir().unwrap();
    let (mut player, path) = edit_crossfire(&home);
    ["Rows −", "Save", "Undo", "Save", "Rows +", "Columns +"].into_iter().for_each(|name| player.click(name));
    drop(player);
    Player::start(&home, opening(&path)).keys("Ctrl+s");
    let saved = fs::read_to_string(path).unwrap();
    assert!(saved.contains("\"........\",\n        \"11.1..1.\", // the rearguard\n"), "{saved}");
}

#[test]
fn a_comment_added_in_a_text_editor_is_no_conflict_and_outlasts_undo() {
    let home = tempdir().unwrap();
    let (mut player, path) = edit_crossfire(&home);
    let annotated = CROSSFIRE.replace("\".1..2..\",", "\".1..2..\", // the shield");
    fs::write(&path, &annotated).unwrap();
    player.keys("Ctrl+s");
    player.wait("the file to be read", |player| !player.text().contains("changed on disk"));
    player.keys("Ctrl+z Ctrl+s");
    assert_eq!(fs::read_to_string(path).unwrap(), annotated);
}

#[test]
fn saving_does_not_overtake_the_last_letters_typed() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Editor);
    player.click("Name");
    ["h", "i", "Ctrl+s"].into_iter().for_each(|key| player.strike(key));
    player.settle();
    assert!(home.path().join("levels/hi.ron").exists());
}

#[test]
fn keys_wait_for_a_slow_save_so_saving_twice_makes_one_file() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Editor);
    player.click("Name");
    player.keys("a Enter Up Enter");
    let lock = Folder(home.path().into()).lock().unwrap();
    "Ctrl+s Right Enter Ctrl+s Esc".split(' ').for_each(|key| player.strike(key));
    player.frames(20);
    drop(lock);
    player.wait_for("New castle level");
    let saved = player.own_levels();
    let [only] = &saved[..] else { panic!("{} files", saved.len()) };
    assert_eq!(only.puzzle.as_castle().unwrap().horde().count(), 2);
    assert!(player.drafts().is_empty());
}

#[test]
fn on_a_large_field_a_stroke_shows_each_cell_at_once_and_is_judged_when_it_ends() {
    let (home, field) = (tempdir().unwrap(), format!("\"{}\",", ".".repeat(40)).repeat(30));
    let ron = format!("Castle(archers: [(range: 3)], field: [{field}])");
    let mut player = Player::start(&home, Start::EditCopy(Document::read("large", ron.into()).unwrap()));
    let cells = [20, 21, 22].map(|column| player.cell(28, column));
    player.point_at(cells[0]);
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    for (painted, cell) in (1..).zip(cells) {
        player.point_at(cell);
        assert_eq!(player.count::<MonsterSprite>(), painted);
        assert!(player.app.world().resource::<Jobs>().is_idle());
    }
    player.mouse(MouseButton::Left, ButtonState::Released);
    player.wait_for("3 kills");
}
