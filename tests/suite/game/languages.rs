//! The window in Korean.

use bevy::{prelude::*, text::ComputedTextBlock};
use castle_defense::{
    game::{PlayLevel, Start, SystemLanguage},
    store::LevelRef,
    words::Language,
};
use tempfile::tempdir;

use super::player::{Player, playing};

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let home = tempdir().unwrap();
    let start = || {
        let mut player = Player::start(&home, Start::Title);
        player.app.insert_resource(SystemLanguage(Language::preferred(["fr-CA", "ko-KR", "en"].map(String::from))));
        player.keys("c h");
        player
    };
    let mut player = start();
    for words in ["첫 경계", "적 아래의 성벽을 클릭해", "누군가는 이 적을 쏘아야 합니다"] {
        player.sees(words);
    }
    player.paste("#level=eNpz");
    player.sees("링크가 손상되었거나");
    player.keys("o");
    player.click("English");
    player.keys("Esc");
    player.sees("Somebody has to shoot this monster");
    start().sees("First Watch");
}

#[test]
fn a_users_level_keeps_its_own_name_even_if_the_campaign_has_it_too() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(r#"Mutalisk(name: "First Watch", targets: [9])"#));
    player.app.insert_resource(SystemLanguage(Language::Korean));
    player.settle();
    player.sees("First Watch");
}

#[test]
fn no_line_breaks_inside_a_word() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.app.insert_resource(SystemLanguage(Language::Korean));
    player.resize(360.0, 640.0, 1.0);
    player.app.world_mut().trigger(PlayLevel(LevelRef::Campaign(4)));
    player.settle();
    player.keys("i");
    let (world, mut breaks) = (player.app.world_mut(), 0);
    for (text, block, node) in world.query::<(&Text, &ComputedTextBlock, &ComputedNode)>().iter(world) {
        for line in block.buffer().lines().skip(1).filter(|_| !node.is_empty()) {
            let before = &text.0[..line.text_range().start];
            assert!(before.ends_with(char::is_whitespace), "{before:?}");
            breaks += 1;
        }
    }
    assert!(breaks > 10);
}
