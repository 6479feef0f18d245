//! Animations of the interface: the curtain between screens, and the celebration of a win.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::*;
use crate::{game::Screen, level::ALL_STARS};

pub(super) fn plugin(app: &mut App) {
    let motion_is_wanted = |settings: Res<Saved<Settings>>| !settings.reduced_motion;
    app.add_systems(
        Update,
        (lift_curtain.run_if(screen_is_fresh.and_then(motion_is_wanted)), animate).chain().in_set(GameSystems::Draw),
    );
}

fn screen_is_fresh(roots: Query<(), Added<ScreenRoot>>) -> bool {
    !roots.is_empty()
}

/// Plays once, and then despawns its entity.
#[derive(Component)]
struct Animation {
    effect: Effect,
    /// Negative while it waits to begin.
    age: f32,
    length: f32,
}

enum Effect {
    FadeOut,
    /// Springs up, stays, and shrinks away.
    Pop,
    /// Thrown out at this velocity, to tumble and fall.
    Spark(Vec2),
}

fn lift_curtain(mut commands: Commands) {
    let fade = Animation { effect: Effect::FadeOut, age: 0.0, length: 0.25 };
    commands.spawn((fade, overlay(), BackgroundColor(INK), GlobalZIndex(layer::CURTAIN)));
}

/// Three stars and a burst of sparks. It never takes input, so it holds nobody up.
pub fn celebrate(mut commands: Commands, screen: Res<State<Screen>>, settings: Res<Saved<Settings>>) {
    const LENGTH: f32 = 2.0;
    if settings.reduced_motion {
        return;
    }
    let pop = |delay: f32| {
        (Animation { effect: Effect::Pop, age: -delay, length: LENGTH - delay }, UiTransform::from_scale(Vec2::ZERO))
    };
    let centred = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Start,
        padding: UiRect::new(px(0), px(SIDE_WIDTH), percent(11), px(0)),
        ..overlay()
    };
    let root = (
        centred,
        GlobalZIndex(layer::EFFECT),
        DespawnOnExit(*screen.get()),
        crate::game::pace::Lifetime::seconds(LENGTH),
    );
    commands.spawn(root).with_children(|ui| {
        let plaque = Node { align_items: AlignItems::Center, padding: UiRect::axes(gap(10), gap(5)), ..card() };
        ui.spawn((plaque, BackgroundColor(INK.with_alpha(0.94)), BorderColor::all(GOLD), pop(0.0))).with_children(
            |ui| {
                for index in 0..36_u16 {
                    let velocity =
                        Vec2::from_angle(f32::from(index) * TAU * 0.382) * (260.0 + f32::from(index % 6) * 70.0);
                    let spark = Animation { effect: Effect::Spark(velocity), age: -0.4, length: 1.3 };
                    let node = Node {
                        position_type: PositionType::Absolute,
                        top: percent(35),
                        width: px(40),
                        height: px(40),
                        ..default()
                    };
                    ui.spawn((
                        spark,
                        node,
                        image(Art::Star, [GOLD, TEXT, SKY][usize::from(index % 3)]),
                        UiTransform::from_scale(Vec2::ZERO),
                    ));
                }
                ui.spawn(row(2)).with_children(|ui| {
                    (0..ALL_STARS)
                        .for_each(|star| _ = ui.spawn((icon(Art::Star, HUGE, GOLD), pop(0.1 + 0.14 * star as f32))));
                });
                ui.spawn(label("Solved!", TITLE, TEXT));
            },
        );
    });
}

fn animate(
    mut commands: Commands,
    time: Res<Time>,
    mut nodes: Query<(Entity, &mut Animation, &mut UiTransform, &mut BackgroundColor)>,
) {
    for (entity, mut animation, mut transform, mut background) in &mut nodes {
        animation.age += time.delta_secs();
        let (age, length) = (animation.age, animation.length);
        match animation.effect {
            _ if age >= length => commands.entity(entity).try_despawn(),
            _ if age < 0.0 => transform.set_changed(),
            Effect::FadeOut => background.0.set_alpha(1.0 - EaseFunction::QuadraticOut.sample_clamped(age / length)),
            Effect::Pop => {
                let size = EaseFunction::BackOut.sample_clamped(age / 0.3)
                    * EaseFunction::QuadraticOut.sample_clamped((length - age) / 0.2);
                transform.scale = Vec2::splat(size);
            }
            Effect::Spark(velocity) => {
                let flown =
                    velocity * EaseFunction::CubicOut.sample_clamped(age / length) * 0.7 + Vec2::Y * 90.0 * age * age;
                *transform = UiTransform {
                    translation: Val2::px(flown.x, flown.y),
                    scale: Vec2::splat(1.0 - (age / length).powi(2)),
                    rotation: Rot2::radians(5.0 * age),
                };
            }
        }
    }
}
