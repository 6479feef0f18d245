//! What a browser's reload and Back rest on: each place can be returned to, and knows how far it is from the title.

use castle_defense::game::{GoBack, Menu, Routes, Screen, Start};
use tempfile::tempdir;

use super::player::{Player, write};
use crate::support::{COAST, CROSSFIRE};

const WAYS: &[&[&str]] = &[
    &["Settings"],
    &["Levels", "Shields"],
    &["Levels", "Shields", "The Escort", "Rules"],
    &["Daily puzzles", "Calendar"],
    &["Daily puzzles", "Today's castle"],
    &["Levels", "My levels", "Crossfire"],
    &["Levels", "My levels", "The Coast"],
    &["Levels", "My levels", "The Coast", "Flood"],
    &["Levels", "My levels", "New Mutalisk level"],
    &["Levels", "My levels", "The Coast", "Unpack", "New castle level"],
    &["Levels", "My levels", "New Mutalisk level", "Add a sapper", "Play"],
    &["Levels", "My levels", "Crossfire", "Edit", "Edit"],
];

#[test]
fn a_reload_shows_the_same_screen_and_each_back_leads_nearer_to_the_title() {
    for way in WAYS {
        let home = tempdir().unwrap();
        write(&home, "levels/coast.ron", COAST);
        write(&home, "levels/crossfire.ron", CROSSFIRE);
        let mut player = Player::start(&home, Start::Title);
        way.iter().for_each(|name| player.click(name));
        player.frames(70);
        let (place, screen, text) = (player.app.world().resource::<Routes>().clone(), player.screen(), player.text());
        drop(player);

        let stored: Routes = ron::from_str(&ron::to_string(&place).unwrap()).unwrap();
        let mut player = Player::start(&home, Start::Return(stored, screen.1));
        player.frames(70);
        assert_eq!((player.screen(), player.text()), (screen, text), "{way:?}");
        let depth = |player: &Player| {
            player.app.world().resource::<Routes>().0.len() + usize::from(player.screen().1 != Menu::None)
        };
        while let before @ 1.. = depth(&player) {
            player.app.world_mut().trigger(GoBack);
            player.settle();
            assert_eq!(depth(&player), before - 1, "{way:?}");
        }
        assert_eq!(player.screen(), (Screen::Title, Menu::None), "{way:?}");
    }
}

#[test]
fn a_place_that_is_gone_leaves_a_game_that_plays() {
    let places = [
        r#"([Library(Own), Pack("gone.ron"), Level(File(path: "gone.ron", index: 3))])"#,
        r#"([Library(Own), Editor(File("gone.ron")), Level(Draft)])"#,
        r#"([Ending(Some("gone"))])"#,
        r#"([Library(Own), Pack("gone")])"#,
        "([Library(Chapter(99)), Level(Campaign(9999)), Battle])",
    ];
    for place in places {
        let home = tempdir().unwrap();
        let mut player = Player::start(&home, Start::Return(ron::from_str(place).unwrap(), Menu::None));
        player.keys("Esc Esc");
        assert_eq!(player.screen().0, Screen::Title, "{place}");
    }
}
