//! The picture follows the rules.

use std::collections::BTreeMap;

use bevy::prelude::*;
use castle_defense::{
    battle::{Monster, MonsterPositions, Step, Tick, TickReport},
    game::{ArcherSprite, MonsterSprite, Seek},
    level::{FieldPosition, MonsterId},
};
use tempfile::tempdir;

use super::{
    castle::{crossfire, fight},
    player::Player,
};
use crate::support::{CROSSFIRE, at, castle, stand};

/// Where each monster that can be seen is drawn, in cells from the left end of the wall.
fn monsters(player: &mut Player) -> BTreeMap<MonsterId, Vec2> {
    let world = player.app.world_mut();
    let mut sprites = world.query::<(&MonsterSprite, &Transform, &InheritedVisibility)>();
    let shown = sprites.iter(world).filter(|(.., visible)| visible.get());
    shown.map(|(sprite, place, _)| (sprite.0, place.translation.xy())).collect()
}

fn centre(position: FieldPosition) -> Vec2 {
    Vec2::new(f32::from(position.column) + 0.5, f32::from(position.rows_to_wall) - 0.5)
}

fn seek(player: &mut Player, time: f32) -> BTreeMap<MonsterId, Vec2> {
    player.app.world_mut().trigger(Seek(time));
    player.frames(1);
    monsters(player)
}

#[test]
fn monsters_stand_fall_and_march_as_each_tick_reports_forwards_and_backwards() {
    let (home, castle) = (tempdir().unwrap(), castle(CROSSFIRE));
    let record = stand(&castle, &at(&castle, &[1, 3, 4]));
    let mut player = crossfire(&home);
    player.click_slots(&[1, 3, 4]);
    fight(&mut player, CROSSFIRE);
    for tick in [0, 1, 2, 1, 0] {
        let (horde, report) = (MonsterPositions::after(&castle, &record.ticks[..tick]), &record.ticks[tick]);
        let standing = castle.horde().filter_map(|monster| Some((monster, centre(horde.position(monster)?))));
        let mut expected: BTreeMap<_, _> = standing.collect();
        assert_eq!(seek(&mut player, tick as f32 + 0.3), expected, "while the arrows of tick {tick} fly");
        expected.retain(|monster, _| !report.killed.contains(monster));
        assert_eq!(seek(&mut player, tick as f32 + 0.6), expected, "once they have landed");
        for (monster, point) in seek(&mut player, tick as f32 + 0.999) {
            assert!(point.distance(expected[&monster] - Vec2::Y) < 0.01, "{monster:?} is at {point}");
        }
    }
}

#[test]
fn a_changed_march_shows_with_no_change_to_the_drawing() {
    /// In place of the rules: those by the wall step to the right, and the others stay.
    fn sidestep(mut monsters: Query<&mut Monster>, mut report: ResMut<TickReport>) {
        for mut monster in monsters.iter_mut().filter(|monster| monster.position.rows_to_wall == 1) {
            monster.position.column += 1;
            report.steps.push(Step { monster: monster.id, to: monster.position });
        }
    }
    let home = tempdir().unwrap();
    let mut player = crossfire(&home);
    let mut rules = Schedule::new(Tick);
    rules.add_systems(sidestep);
    player.app.add_schedule(rules);
    player.click_slots(&[1, 3, 4]);
    let before = monsters(&mut player);
    player.keys("Space Space");
    let (after, mid_stride) = (seek(&mut player, 2.1), seek(&mut player, 2.86));
    for (monster, start) in before {
        let moves = start.y < 1.0;
        assert_eq!(after[&monster], if moves { start + Vec2::X * 2.0 } else { start });
        assert_eq!(mid_stride[&monster] != after[&monster], moves);
    }
}

#[test]
fn each_archer_stands_on_its_slot_and_only_those_that_shoot_draw_their_bows() {
    let (home, castle) = (tempdir().unwrap(), castle(CROSSFIRE));
    let placement = at(&castle, &[1, 3, 4]);
    let mut player = crossfire(&home);
    player.click_slots(&[1, 3, 4]);
    fight(&mut player, CROSSFIRE);
    let mut archers_at = |time: f32| {
        seek(&mut player, time);
        let world = player.app.world_mut();
        let mut sprites = world.query::<(&ArcherSprite, &Transform, &Sprite)>();
        let archers =
            sprites.iter(world).map(|(of, place, sprite)| (of.archer, (place.translation.x, sprite.image.id())));
        archers.collect::<BTreeMap<_, _>>()
    };
    let (at_rest, aiming) = (archers_at(0.0), archers_at(0.1));
    let first_tick = &stand(&castle, &placement).ticks[0];
    assert!(!first_tick.shots.is_empty() && !first_tick.idle.is_empty());
    for (archer, slot) in placement.placed() {
        assert_eq!(at_rest[&archer].0, slot as f32 + 0.5);
        assert_eq!(at_rest[&archer].1 != aiming[&archer].1, first_tick.shot_by(archer).is_some());
    }
}
