//! The Mutalisk, and its glaive on the way.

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
    app.add_systems(Update, pose.in_set(GameSystems::Draw));
}

/// An attack on its way. The game itself has already moved on.
#[derive(Resource)]
pub struct Flight {
    pub attack: Attack,
    pub before: Health,
    /// 1 as it hits the first target.
    pub bounces: f32,
}

impl Flight {
    pub fn targets_hit(&self) -> &[usize] {
        &self.attack.0[..(self.bounces as usize).min(self.attack.0.len())]
    }
}

#[derive(Component)]
struct Flyer;

#[derive(Component)]
struct Glaive;

pub fn flyer() -> impl Bundle {
    (
        Flyer,
        image(Art::Mutalisk, Color::WHITE),
        responsive(|layout| square(if layout.is_cramped { 1.0 } else { layout.pick(132.0, 56.0) })),
    )
}

/// To be spawned by itself, since it flies over everything.
pub fn glaive() -> impl Bundle {
    let node = Node { position_type: PositionType::Absolute, ..square(GLAIVE_SIZE) };
    (Glaive, node, image(Art::Glaive, Color::WHITE), Visibility::Hidden, GlobalZIndex(layer::EFFECT))
}

fn pose(
    flight: Option<Res<Flight>>,
    flyer: Single<(&mut Art, &UiGlobalTransform), With<Flyer>>,
    glaive: Single<(&mut UiTransform, &mut Visibility, &ComputedUiRenderTargetInfo), With<Glaive>>,
    cards: Query<(&SapperCard, &UiGlobalTransform)>,
) {
    let ((mut wings, mouth), (mut transform, mut visibility, screen)) = (flyer.into_inner(), glaive.into_inner());
    let Some(Flight { attack, bounces, .. }) = flight.as_deref() else {
        wings.set_if_neq(Art::Mutalisk);
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    wings.set_if_neq(if bounces.fract() < 0.5 { Art::MutaliskFlap } else { Art::Mutalisk });
    let card_of = |&target: &usize| cards.iter().find(|(card, _)| card.0 == target).map(|(_, place)| place);
    let stops = std::iter::once(mouth).chain(attack.0.iter().filter_map(card_of));
    let path: Vec<Vec2> = stops.map(|stop| stop.translation / screen.scale_factor()).collect();
    let leg = path.get(*bounces as usize..*bounces as usize + 2);
    visibility.set_if_neq(if leg.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let arc = Vec2::Y * if *bounces < 1.0 { 0.0 } else { 90.0 * (bounces.fract() * PI).sin() };
    let corner = leg.map_or(Vec2::ZERO, |leg| leg[0].lerp(leg[1], bounces.fract())) - arc - GLAIVE_SIZE / 2.0;
    transform.translation = Val2::px(corner.x, corner.y);
    transform.rotation = Rot2::radians(bounces * 7.0);
}
