//! Playing and painting levels with sheep and kegs.

use bevy::prelude::*;
use castle_defense::{
    game::{MonsterSprite, Overlay, Seek, Start},
    level::Tile,
};
use tempfile::tempdir;

use super::player::{Player, playing};
use crate::{battle::cell, support::level};

const STRAYS: &str = r#"Castle(archers: [(count: 2, range: 2)], field: ["..1...1", ".......", "s1..s.1", ".....1."])"#;
const CHAIN: &str = r#"Castle(archers: [(range: 1)], field: ["...3", "..*.", "s*..", "*..."])"#;

#[test]
fn the_score_says_how_many_were_stopped_and_how_many_got_home() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(STRAYS));
    player.sees("7 points");
    player.click_slots(&[3, 6]);
    player.keys("Space Enter");
    player.wait_for("4 stopped, 1 home");
    player.sees("2 short");
    let sheep = player.cell(3, 5);
    player.point_at(sheep);
    player.wait_for("shot at this sheep on tick 2, and it bolted");
    player.keys("r");
    let [from, to] = [6, 7].map(|slot| player.slot(slot));
    player.drag(from, to);
    player.keys("Space Enter");
    player.wait_for("5 stopped, 2 home");
    assert_eq!(player.saved().of(&level(STRAYS).puzzle).stars(), 3);
}

#[test]
fn a_keg_shows_what_it_would_take_and_its_chain_goes_off_in_turn() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(CHAIN));
    assert!(player.marks().contains(&Overlay::KegAreas));
    let keg = player.cell(4, 1);
    player.point_at(keg);
    player.wait_for("this keg would take 3 other monsters, and scare 1 sheep");
    assert!(
        player.marks().iter().any(|it| matches!(it, Overlay::Preview(burst) if burst.killed.contains(&cell(1, 4))))
    );

    player.click_slots(&[1]);
    player.keys("Space Enter");
    player.wait_for("4 stopped, 0 home");
    let shown_at = |time| {
        player.app.world_mut().trigger(Seek(time));
        player.settle();
        let mut sprites = player.app.world_mut().query_filtered::<&Visibility, With<MonsterSprite>>();
        sprites.iter(player.app.world()).filter(|&&it| it != Visibility::Hidden).count()
    };
    assert_eq!([0.45, 0.505, 0.53, 0.57, 0.62, 0.7].map(shown_at), [5, 4, 3, 2, 1, 0]);
}

#[test]
fn the_editor_paints_both_and_remarks_on_a_lone_keg() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("e");
    for (brush, column) in [("Keg", 1), ("Sheep", 4)] {
        player.click(brush);
        let at = player.cell(1, column);
        player.click_at(at);
    }
    player.wait_for("Nothing stands next to the keg at row 1, column 1.");
    player.sees("Par: 2 points");
    player.keys("Esc");
    let saved = player.drafts().remove(0).puzzle;
    assert_eq!([Tile::Keg, Tile::Sheep].map(|tile| saved.as_castle().unwrap().count(tile)), [1, 1]);
}
