//! Animations of the interface: the fade between screens, and the celebration of a win.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::{
    frame::{COLUMN_WIDTH, SIDE_WIDTH, ScreenRoot},
    layout::{card, each, full_size, row, square},
    palette::{BODY, GOLD, HEADING, HUGE, INK, SKY, TEXT, TITLE, gap, layer},
    pictures::{icon, image},
    screen_layout::{ResponsiveFont, Shape, responsive},
    text::{label, text},
};
use crate::{
    game::{
        assets::{Art, Pictures},
        flow::{GameSystems, Screen},
        platform::WakeWithin,
    },
    level::ALL_STARS,
    store::Settings,
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    let is_motion_allowed = |settings: Res<Settings>| !settings.reduced_motion;
    let screen_fade = start_screen_fade.run_if(any_match_filter::<Added<ScreenRoot>>.and_then(is_motion_allowed));
    app.add_systems(Update, (screen_fade, advance_animations, despawn_expired).chain().in_set(GameSystems::Draw));
}

/// Despawns its entity after a while.
#[derive(Component)]
pub(super) struct Lifetime(Timer);

impl Lifetime {
    pub fn seconds(seconds: f32) -> Self {
        Self(Timer::from_seconds(seconds, TimerMode::Once))
    }
}

/// This system uses real time, so that the game can sleep while it waits.
fn despawn_expired(mut commands: Commands, timed: Query<(Entity, &mut Lifetime)>, time: Res<Time<Real>>) {
    for (entity, mut lifetime) in timed {
        // A new entity's timer does not tick, because this frame's time includes the sleep before the entity existed.
        if !lifetime.is_added() && lifetime.0.tick(time.delta()).is_finished() {
            commands.entity(entity).try_despawn();
        }
        commands.write_message(WakeWithin(Duration::from_millis(400)));
    }
}

/// Plays once, and then despawns its entity.
#[derive(Component)]
struct Animation {
    effect: Effect,
    /// In seconds. It is negative until the animation begins.
    age: f32,
    length: f32,
}

enum Effect {
    FadeOut,
    /// Grows quickly, stays, and then shrinks to nothing.
    Pop,
    /// Flies out at this velocity, spins and falls.
    Spark(Vec2),
}

fn start_screen_fade(mut commands: Commands) {
    let fade = Animation { effect: Effect::FadeOut, age: 0.0, length: 0.25 };
    commands.spawn((fade, full_size(), BackgroundColor(INK), GlobalZIndex(layer::SCREEN_FADE)));
}

/// Shows three stars and a burst of sparks. The animation takes no input, so the player does not have to wait for it.
pub fn celebrate(In(prize): In<Phrase>, mut commands: Commands, screen: Res<State<Screen>>, settings: Res<Settings>) {
    const LENGTH: f32 = 2.4;
    if settings.reduced_motion {
        return;
    }
    let pop = |delay: f32| {
        (Animation { effect: Effect::Pop, age: -delay, length: LENGTH - delay }, UiTransform::from_scale(Vec2::ZERO))
    };
    let spark = |index: u16| {
        let velocity = Vec2::from_angle(f32::from(index) * TAU * 0.382) * (260.0 + f32::from(index % 6) * 70.0);
        (
            (
                Animation { effect: Effect::Spark(velocity), age: -0.4, length: 1.3 },
                UiTransform::from_scale(Vec2::ZERO),
            ),
            Node { position_type: PositionType::Absolute, top: percent(35), ..square(40.0) },
            image(Art::Star, [GOLD, TEXT, SKY][usize::from(index % 3)]),
        )
    };
    let stars = (0..ALL_STARS).map(|star| (icon(Art::Star, HUGE, GOLD), pop(0.1 + 0.14 * star as f32)));
    let message_box = (
        responsive(|layout| {
            let padding = layout.pick(UiRect::axes(gap(10), gap(5)), gap(3).all());
            Node { align_items: AlignItems::Center, max_width: percent(94), padding, ..card() }
        }),
        (BackgroundColor(INK.with_alpha(0.94)), BorderColor::all(GOLD), pop(0.0)),
        Children::spawn((
            SpawnIter((0..36).map(spark)),
            Spawn((row(2), each(stars))),
            Spawn(label(say!("solved"), TITLE, TEXT)),
            Spawn((text(prize, HEADING, GOLD), ResponsiveFont(HEADING, BODY))),
        )),
    );
    let over_the_board = responsive(|layout| {
        let panel_width = match layout.shape {
            Shape::Wide => px(SIDE_WIDTH),
            Shape::Upright => px(0),
            Shape::Sideways => px(COLUMN_WIDTH),
        };
        let padding = UiRect::new(px(0), panel_width, vh(19), px(0));
        Node { justify_content: JustifyContent::Center, align_items: AlignItems::Start, padding, ..full_size() }
    });
    commands.spawn((
        over_the_board,
        (GlobalZIndex(layer::EFFECT), DespawnOnExit(*screen.get()), Lifetime::seconds(LENGTH)),
        children![message_box],
    ));
}

fn advance_animations(
    mut commands: Commands,
    (time, pictures): (Res<Time>, Res<Pictures>),
    mut nodes: Query<(Entity, &mut Animation, &mut UiTransform, &mut BackgroundColor)>,
) {
    for (entity, mut animation, mut transform, mut background) in &mut nodes {
        // The fade does not start until the pictures of the new screen have loaded.
        if !(matches!(animation.effect, Effect::FadeOut) && pictures.is_loading()) {
            animation.age += time.delta_secs();
        }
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
                let offset =
                    velocity * EaseFunction::CubicOut.sample_clamped(age / length) * 0.7 + Vec2::Y * 90.0 * age * age;
                *transform = UiTransform {
                    translation: Val2::px(offset.x, offset.y),
                    scale: Vec2::splat(1.0 - (age / length).powi(2)),
                    rotation: Rot2::radians(5.0 * age),
                };
            }
        }
    }
}
