//! The Mutalisk and its glaive. The glaive is the shot that bounces from sapper to sapper.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::sappers::SapperCard;
use crate::{
    game::{
        assets::Art,
        flow::GameSystems,
        ui::{image, layer, responsive, square},
    },
    mutalisk::{Attack, Health},
};

const GLAIVE_SIZE: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate_flight.in_set(GameSystems::Draw));
}

/// The attack that is being animated. The game's state already includes this attack.
#[derive(Resource)]
pub struct Flight {
    pub attack: Attack,
    pub before: Health,
    /// How far the glaive has flown. The value is 1 when the glaive hits the first target, and 2 at the second target.
    pub bounces: f32,
}

impl Flight {
    pub fn targets_hit(&self) -> &[usize] {
        &self.attack.0[..(self.bounces as usize).min(self.attack.0.len())]
    }
}

#[derive(Component)]
struct MutaliskImage;

#[derive(Component)]
struct Glaive;

pub fn mutalisk_image() -> impl Bundle {
    (
        MutaliskImage,
        image(Art::Mutalisk, Color::WHITE),
        responsive(|layout| square(if layout.is_cramped { 1.0 } else { layout.pick(132.0, 56.0) })),
    )
}

/// Spawn the glaive without a parent, because it flies over everything.
pub fn glaive() -> impl Bundle {
    let node = Node { position_type: PositionType::Absolute, ..square(GLAIVE_SIZE) };
    (Glaive, node, image(Art::Glaive, Color::WHITE), Visibility::Hidden, GlobalZIndex(layer::EFFECT))
}

fn animate_flight(
    flight: Option<Res<Flight>>,
    mutalisk_image: Single<(&mut Art, &UiGlobalTransform), With<MutaliskImage>>,
    glaive: Single<(&mut UiTransform, &mut Visibility, &ComputedUiRenderTargetInfo), With<Glaive>>,
    cards: Query<(&SapperCard, &UiGlobalTransform)>,
) {
    let ((mut art, mouth), (mut transform, mut visibility, screen)) =
        (mutalisk_image.into_inner(), glaive.into_inner());
    let Some(Flight { attack, bounces, .. }) = flight.as_deref() else {
        art.set_if_neq(Art::Mutalisk);
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    art.set_if_neq(if bounces.fract() < 0.5 { Art::MutaliskFlap } else { Art::Mutalisk });
    let card_of = |&target: &usize| cards.iter().find(|(card, _)| card.0 == target).map(|(_, transform)| transform);
    let stops = std::iter::once(mouth).chain(attack.0.iter().filter_map(card_of));
    let path: Vec<Vec2> = stops.map(|stop| stop.translation / screen.scale_factor()).collect();
    let segment = path.get(*bounces as usize..*bounces as usize + 2);
    visibility.set_if_neq(if segment.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let arc = Vec2::Y * if *bounces < 1.0 { 0.0 } else { 90.0 * (bounces.fract() * PI).sin() };
    let corner =
        segment.map_or(Vec2::ZERO, |segment| segment[0].lerp(segment[1], bounces.fract())) - arc - GLAIVE_SIZE / 2.0;
    transform.translation = Val2::px(corner.x, corner.y);
    transform.rotation = Rot2::radians(bounces * 7.0);
}
