//! Levels, art and words are assets, so a changed file shows in the running game.

use std::{collections::HashSet, fs};

use bevy::{prelude::*, render::render_resource::TextureUsages};
use castle_defense::{
    game::{ArcherSprite, AssetSources, MonsterSprite, Start},
    store::{Folder, Store},
};
use tempfile::{TempDir, tempdir};
use walkdir::WalkDir;

use super::player::Player;
use crate::support::campaign;

/// A game that runs from a copy of the checkout.
fn from_checkout(copy: &TempDir) -> Player {
    for entry in ["assets", "levels"].into_iter().flat_map(WalkDir::new).map(Result::unwrap) {
        let to = copy.path().join(entry.path());
        if entry.file_type().is_dir() { fs::create_dir(to) } else { fs::copy(entry.path(), to).map(drop) }.unwrap();
    }
    let store = Store::new(Folder(copy.path().join("home")));
    Player::start_from(AssetSources::Checkout(copy.path().into()), store, Start::Title)
}

/// Changes a file, and tells Bevy as its watcher does with the `dev` feature.
fn change(player: &mut Player, copy: &TempDir, file: &str, from: &str, to: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(from));
    fs::write(copy.path().join(file), text.replace(from, to)).unwrap();
    let asset = file.replacen("assets/", "", 1).replacen("levels/", "levels://", 1);
    player.app.world().resource::<AssetServer>().reload(asset);
}

#[test]
fn a_changed_sentence_level_or_sprite_shows_and_the_game_in_hand_goes_on() {
    let copy = tempdir().unwrap();
    let mut player = from_checkout(&copy);
    player.keys("c Enter");

    change(&mut player, &copy, "assets/words/en/game.ftl", "fight = Fight!", "fight = Charge!");
    player.wait_for("Charge!");

    let first = Folder::walk("levels".as_ref()).remove(0).unwrap();
    change(&mut player, &copy, &first.to_string_lossy(), &campaign()[0].levels[0].name, "Renamed");
    player.wait_for("Renamed");
    player.sees("Place the other archers");

    let pixels = |player: &mut Player| {
        let world = player.app.world_mut();
        let mut sprites = world.query_filtered::<&Sprite, Or<(With<MonsterSprite>, With<ArcherSprite>)>>();
        let images = sprites.iter(world).map(|sprite| world.resource::<Assets<Image>>().get(&sprite.image).unwrap());
        // A writable texture would keep its old mip levels, which are what is drawn.
        assert!(images.clone().all(|image| !image.texture_descriptor.usage.contains(TextureUsages::COPY_DST)));
        images.map(|image| image.data.clone()).collect::<HashSet<_>>()
    };
    let before = pixels(&mut player);
    for file in ["assets/art/goblin.svg", "assets/art/archer-1.svg"] {
        change(&mut player, &copy, file, "</svg>", "<circle r=\"99\"/></svg>");
    }
    player.wait("the new sprites", |player| pixels(player).is_disjoint(&before));
}

#[test]
fn a_file_that_is_saved_with_a_slip_says_why_and_leaves_the_game_as_it_was() {
    let copy = tempdir().unwrap();
    let mut player = from_checkout(&copy);
    change(&mut player, &copy, "assets/words/en/game.ftl", "quit = Quit", "quit = { Quit");
    player.wait_for("game.ftl");
    let line = fs::read_to_string("assets/words/en/game.ftl").unwrap().lines().position(|line| line == "quit = Quit");
    player.sees(&format!("line {}: Expected", line.unwrap() + 1));
    player.sees("Level editor");
}

#[test]
fn every_picture_is_in_the_binary_and_draws_something_of_its_own() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    let server = player.app.world().resource::<AssetServer>().clone();
    let names = fs::read_dir("assets/art").unwrap().map(|entry| entry.unwrap().file_name());
    let handles: Vec<Handle<Image>> = names.map(|name| server.load(format!("art/{}", name.display()))).collect();
    player.wait("the pictures", |_| handles.iter().all(|handle| server.is_loaded(handle)));
    let images = player.app.world().resource::<Assets<Image>>();
    let pictures: HashSet<_> =
        handles.iter().map(|handle| images.get(handle).unwrap().data.as_ref().unwrap()).collect();
    assert_eq!(pictures.len(), handles.len());
    assert!(pictures.iter().all(|pixels| pixels.chunks(4).any(|pixel| pixel[3] > 0)));
}
