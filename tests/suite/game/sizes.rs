//! Every screen, on phones and tablets and in both languages, can be read and pressed.

use bevy::{prelude::*, ui_widgets::ScrollArea};
use castle_defense::{
    game::{Board, Device, PlayLevel, Routes, Start, SystemLanguage},
    level::Puzzle,
    store::LevelRef,
    words::{Language, Phrase},
};
use itertools::Itertools;
use tempfile::{TempDir, tempdir};

use super::{
    player::{Player, playing, write},
    tours::{TOURS, take},
};
use crate::support::{COAST, CROSSFIRE, campaign};

const SIZES: [(f32, f32); 6] =
    [(844.0, 340.0), (640.0, 360.0), (390.0, 720.0), (768.0, 1024.0), (1180.0, 820.0), (360.0, 640.0)];

fn start(home: &TempDir, language: Language) -> Player {
    write(home, "levels/coast.ron", COAST);
    write(home, "levels/crossfire.ron", CROSSFIRE);
    let mut player = Player::start(home, Start::Title);
    player.app.insert_resource(SystemLanguage(language));
    player.resize(360.0, 640.0, 2.0);
    player
}

/// The nearest node around a text that has a colour, unless the text floats over it.
fn ground_of(player: &Player, text: Entity) -> Option<Rect> {
    let world = player.app.world();
    let in_flow = |node: &Entity| world.get::<Node>(*node).is_some_and(|it| it.position_type == PositionType::Relative);
    let mut around =
        std::iter::successors(Some(text), |node| Some(world.get::<ChildOf>(*node).filter(|_| in_flow(node))?.parent()));
    player.area(around.find(|&node| world.get::<BackgroundColor>(node).is_some_and(|color| color.0.alpha() > 0.0))?)
}

fn least_scrolling_height(player: &mut Player) -> Option<f32> {
    let mut areas = player.app.world_mut().query_filtered::<Entity, With<ScrollArea>>();
    let is_shown = |&area: &Entity| {
        let world = player.app.world();
        world.get::<InheritedVisibility>(area).unwrap().get() && world.get::<ComputedNode>(area).unwrap().size().x > 0.0
    };
    let height = |area| player.area(area).map_or(0.0, |area| area.height());
    areas.iter(player.app.world()).filter(is_shown).map(height).min_by(f32::total_cmp)
}

/// All that is wrong with the screen as it is.
fn faults(player: &mut Player, window: Rect) -> Vec<String> {
    let mut faults = Vec::new();
    let mut pressed = Vec::new();
    for (entity, name, area) in player.pressables() {
        if area.size().min_element() < 43.9 {
            faults.push(format!("{name} is {}", area.size()));
        }
        let seen = player.seen_part(entity, area);
        if !seen.is_empty() && (window.union(seen) != window || seen.width() < area.width() - 1.0) {
            faults.push(format!("{name} is at {area:?}"));
        }
        pressed.push((entity, name, seen));
    }
    let covered = player.can_click("CloseOverflow");
    for [(one, name, area), (other, other_name, other_area)] in pressed.iter().array_combinations().filter(|_| !covered)
    {
        let is_nested = player.is_inside(*one, *other) || player.is_inside(*other, *one);
        if area.intersect(*other_area).size().min_element() > 1.0 && !is_nested {
            faults.push(format!("{name} lies on {other_name}"));
        }
    }

    let world = player.app.world_mut();
    let scale = world.resource::<UiScale>().0;
    let mut texts = world.query::<(Entity, &Text, &Phrase, &TextFont)>();
    let texts = texts.iter(world).map(|(entity, text, phrase, font)| {
        let FontSize::Px(size) = font.font_size else { panic!("{text:?} has no size in pixels") };
        (entity, text.0.clone(), phrase.clone(), size * scale)
    });
    for (entity, text, phrase, size) in texts.collect_vec() {
        let Some(area) = player.area(entity) else { continue };
        let is_body = match &phrase {
            Phrase::Message(id, _) => id.starts_with("coach-") || id.starts_with("rule-") && *id != "rule-keys",
            Phrase::Translatable { id, .. } => id.starts_with("brief-"),
            _ => false,
        };
        if size < if is_body { 16.0 } else { 14.0 } {
            faults.push(format!("{text:?} is {size} px"));
        }
        if matches!(phrase, Phrase::Message(id, _) if id.starts_with("key-")) {
            faults.push(format!("the key {text:?} is shown"));
        }
        if ["Shift", "wheel", "lick", "클릭", "휠"].iter().any(|word| text.replace('\u{2060}', "").contains(word)) {
            faults.push(format!("{text:?} is for a mouse"));
        }
        let seen = player.seen_part(entity, area);
        if !seen.is_empty() && window.union(seen) != window {
            faults.push(format!("{text:?} is at {area:?}"));
        }
        if !seen.is_empty()
            && ground_of(player, entity).is_some_and(|ground| ground.inflate(1.0).union(seen) != ground.inflate(1.0))
        {
            faults.push(format!("{text:?} runs over its button or its card"));
        }
    }
    if let Some(height) = least_scrolling_height(player).filter(|&height| height < 60.0) {
        faults.push(format!("the panel is {height} high"));
    }
    let world = player.app.world_mut();
    for font in world.query_filtered::<&TextFont, With<Text2d>>().iter(world) {
        if !matches!(font.font_size, FontSize::Px(14.0..)) {
            faults.push(format!("the board has lettering of {:?}", font.font_size));
        }
    }
    faults
}

/// `scale` is the interface's, in percent.
fn tour(language: Language, scale: u8, sizes: &[(f32, f32)]) {
    let mut found = Vec::new();
    for steps in TOURS {
        let home = tempdir().unwrap();
        write(&home, "settings.ron", &format!("(version: 2, data: (interface_scale: {scale}))"));
        let mut player = start(&home, language);
        for index in 0..=steps.len() {
            if index > 0 {
                take(&mut player, steps[index - 1]);
            }
            player.app.insert_resource(Device::Finger);
            // A wide screen would close a drawer.
            let has_overflow =
                index > 0 && ["@ToggleDrawer", "@OpenOverflowMenu"].iter().any(|it| steps[index - 1].starts_with(it));
            for (width, height) in sizes.iter().copied().filter(|&(width, _)| width < 1000.0 || !has_overflow) {
                player.resize(width, height, 2.0);
                let faults = faults(&mut player, Rect::new(-1.0, -1.0, width + 1.0, height + 1.0));
                found.extend(faults.iter().map(|fault| format!("{:?} at {width}×{height}: {fault}", &steps[..index])));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_screen_fits_in_english() {
    tour(Language::English, 100, &SIZES);
}

#[test]
fn every_screen_fits_at_the_largest_scale() {
    tour(Language::English, 130, &[(844.0, 340.0), (360.0, 640.0)]);
}

#[test]
fn every_screen_fits_in_korean() {
    tour(Language::Korean, 100, &SIZES);
}

#[test]
fn every_level_of_the_campaign_has_slots_for_a_finger_on_the_smallest_phone() {
    for language in Language::SUPPORTED {
        let home = tempdir().unwrap();
        let mut player = start(&home, language);
        player.app.insert_resource(Device::Finger);
        for (index, level) in campaign().into_iter().flat_map(|chapter| chapter.levels).enumerate() {
            let Puzzle::Castle(castle) = level.puzzle else { continue };
            player.app.world_mut().trigger(PlayLevel(LevelRef::Campaign(index)));
            player.settle();
            let (first, last) = (player.slot(1), player.slot(castle.columns()));
            let slot = (last.x - first.x) / (castle.columns() - 1) as f32;
            assert!(slot >= 30.0 && first.x >= 15.0 && last.x <= 345.0, "{} has slots of {slot}", level.name);
            assert!(player.cell(1, 1).y > 52.0 + slot / 2.0, "{} is cut off", level.name);
        }
    }
}

#[test]
fn on_its_side_the_smallest_phone_shows_the_whole_title_and_up_to_five_sappers() {
    let home = tempdir().unwrap();
    let mut player = start(&home, Language::English);
    let is_in_view = |player: &mut Player, name: &str| {
        let (entity, area) = player.control(name);
        player.seen_part(entity, area).height() >= area.height().min(100.0) - 1.0
    };
    for width in [640.0, 740.0, 800.0] {
        player.resize(width, 360.0, 2.0);
        assert!(is_in_view(&mut player, "Quit"), "at {width}");
    }
    for (sappers, width) in itertools::iproduct!(3..=5, [640.0, 740.0, 800.0]) {
        player.paste(&format!("Mutalisk(targets: {:?})", vec![9; sappers]));
        player.resize(width, 360.0, 2.0);
        assert!(is_in_view(&mut player, &format!("Sapper {sappers}")), "{sappers} at {width}");
    }
}

#[test]
fn a_field_keeps_the_focus_and_stays_in_view_when_the_keyboard_opens() {
    for [(width, height), (_, left)] in [[(360.0, 640.0), (360.0, 290.0)], [(640.0, 360.0), (640.0, 150.0)]] {
        let home = tempdir().unwrap();
        let mut player = start(&home, Language::English);
        player.resize(width, height, 2.0);
        for step in ["e", "@ToggleDrawer", "@Brief"] {
            take(&mut player, step);
        }
        player.app.insert_resource(Device::Finger);
        player.frames(2);
        player.resize(width, left, 2.0);
        let (brief, area) = player.control("Brief");
        assert!(player.seen_part(brief, area).height() >= 40.0 && area.max.y <= left, "{area:?}");
        player.resize(width, height, 2.0);
        player.type_in("Run");
        assert_eq!(player.drafts()[0].brief, "Run");
        assert!(player.can_click("Undo"));
    }
}

#[test]
fn on_the_smallest_phone_a_review_keeps_its_numbers_and_compare_shows_one_board_at_a_time() {
    let home = tempdir().unwrap();
    let mut player = start(&home, Language::English);
    player.paste(&format!("Castle(archers: [(range: 2)], field: {:?})", ["1.1......"; 12]));
    let boards = |player: &mut Player| {
        let world = player.app.world_mut();
        let mut texts = world.query::<(&Text2d, &Transform)>();
        assert!(texts.iter(world).any(|(text, place)| text.0 == "12" && place.scale.x > 0.0), "{}", player.text());
        let world = player.app.world_mut();
        let mut boards = world.query_filtered::<(Entity, &InheritedVisibility), With<Board>>();
        boards.iter(world).filter(|(_, shown)| shown.get()).map(|(board, _)| board).collect_vec()
    };
    take(&mut player, "Enter Space Enter");
    let own = boards(&mut player);
    take(&mut player, "r Right Enter Space Enter c");
    player.sees("Your other attempt");
    assert!(matches!(boards(&mut player)[..], [other] if other != own[0]));
    player.click("OtherBoard");
    player.sees("Yours");
    assert_eq!(boards(&mut player), own);
    player.resize(1280.0, 720.0, 1.0);
    assert!(boards(&mut player).len() == 2 && !player.can_click("OtherBoard"));
}

#[test]
fn the_keys_on_buttons_leave_room_for_a_levels_name() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, playing(CROSSFIRE));
    for (width, height) in [(1040.0, 720.0), (400.0, 720.0)] {
        player.resize(width, height, 1.0);
        let name = player.area_of_text("Crossfire");
        let start_of_name = Rect::from_corners(name.min, name.min + Vec2::new(70.0, name.height()));
        for (control, area) in player.controls() {
            assert!(area.intersect(start_of_name).is_empty(), "{control} cuts it off at a width of {width}");
        }
    }
}

#[test]
fn turning_the_phone_loses_nothing() {
    let home = tempdir().unwrap();
    let mut player = start(&home, Language::English);
    for step in ["#19", "Enter Right Enter Space", "Tab Right Right Enter", "h"] {
        take(&mut player, step);
    }
    let state =
        |player: &mut Player| (player.text(), player.marks().len(), player.app.world().resource::<Routes>().clone());
    let upright = state(&mut player);
    for (width, height) in [(640.0, 360.0), (1280.0, 720.0), (360.0, 640.0)] {
        player.resize(width, height, 2.0);
    }
    assert_eq!(state(&mut player), upright);

    for step in ["Esc Esc", "e", "@ToggleDrawer", "@Name"] {
        take(&mut player, step);
    }
    player.type_in("Half");
    player.resize(640.0, 360.0, 2.0);
    player.type_in("way");
    assert_eq!(player.drafts()[0].name, "Halfway");
}

#[test]
fn zoom_and_the_interface_scale_make_things_larger() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, Start::Title);
    player.keys("o");
    let usual = player.area_of("Back").height();
    player.resize(640.0, 360.0, 2.0);
    assert!(player.area_of("Back").height() >= usual, "at a zoom of 200%, each of these pixels is twice as large");

    player.resize(360.0, 640.0, 2.0);
    let usual = player.area_of("Back").height();
    (0..3).for_each(|_| player.click("Interface scale +"));
    assert!(player.area_of("Back").height() >= 1.29 * usual);
}
