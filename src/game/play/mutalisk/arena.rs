//! The quarry: the Mutalisk, its workers, and the shot that bounces between them.

use bevy::{prelude::*, ui_widgets::observe};

use super::{Cursor, Duel, Ladder, land, pick};
use crate::{
    game::{
        GameSystems, Screen,
        input::Steered,
        saves::Saved,
        sound::Sound,
        theme::*,
        workers::{self, Vitals},
    },
    mutalisk::DAMAGE,
    store::Settings,
};

const BOUNCES_PER_SECOND: f32 = 3.4;
const SHOT_SIZE: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fly.run_if(resource_exists::<Flight>).in_set(GameSystems::React));
    app.add_systems(Update, (fill_workers, pose).run_if(in_state(Screen::Mutalisk)).in_set(GameSystems::Describe));
}

/// The latest attack on its way, in bounces. The game itself has already moved on.
#[derive(Resource, Default)]
pub(super) struct Flight(f32);

#[derive(Component)]
struct Flyer;

#[derive(Component)]
struct Shot;

#[derive(Component)]
struct Worker {
    index: usize,
    shown: Option<Appearance>,
}

#[derive(Clone, Copy, PartialEq)]
struct Appearance {
    vitals: Vitals,
    /// The damage that is aimed at it, or has just hit it, and whether that is only a preview.
    hit: Option<(u8, bool)>,
    advised: Option<u8>,
    has_cursor: bool,
}

pub(super) fn spawn(mut commands: Commands, duel: Res<Duel>) {
    let count = duel.targets.health().len();
    let arena = |ui: &mut Ui| {
        let contents =
            Node { align_items: AlignItems::Center, justify_content: JustifyContent::SpaceEvenly, ..column(0) };
        ui.spawn((Steered { takes_tab: true }, remainder())).with_children(|ui| {
            ui.spawn(backdrop(Art::Mine));
            scrolling(ui, overlay(), contents, |inside| {
                let size = vh(match count {
                    ..=4 => 27,
                    5..=12 => 20,
                    _ => 12,
                });
                inside.with_child((
                    Flyer,
                    image(Art::Mutalisk, Color::WHITE),
                    Node { width: size, height: size, ..default() },
                ));
                inside.with_children(|ui| {
                    _ = ui
                        .spawn(Node { row_gap: gap(4), ..workers::yard() })
                        .with_children(|ui| (0..count).for_each(|index| worker(ui, index, count)))
                });
            });
        });
    };
    spawn_frame(&mut commands, Screen::Mutalisk, |_| {}, arena);
    let shot = Node { position_type: PositionType::Absolute, width: px(SHOT_SIZE), height: px(SHOT_SIZE), ..default() };
    commands.spawn((
        Shot,
        shot,
        image(Art::Glaive, Color::WHITE),
        Visibility::Hidden,
        GlobalZIndex(layer::EFFECT),
        DespawnOnExit(Screen::Mutalisk),
    ));
}

fn worker(ui: &mut Ui, index: usize, count: usize) {
    ui.spawn((
        Worker { index, shown: None },
        pressable(format!("Worker {}", index + 1), Action::with(pick, index), INK.with_alpha(0.75)),
        workers::card_node(workers::card_width(count)),
        observe(move |_: On<Pointer<Move>>, mut cursor: ResMut<Cursor>| _ = cursor.set_if_neq(Cursor(index))),
    ));
}

fn fly(
    mut commands: Commands,
    mut flight: ResMut<Flight>,
    duel: Res<Duel>,
    time: Res<Time>,
    settings: Res<Saved<Settings>>,
) {
    let Some((before, attack)) = duel.fight().steps().last() else { return };
    let landed = flight.0 as usize;
    flight.0 += time.delta_secs() * BOUNCES_PER_SECOND * settings.speed.factor();
    if let Some(&target) = attack.0.get(landed).filter(|_| flight.0 as usize > landed) {
        commands.trigger(if before.each()[target] <= DAMAGE[landed] { Sound::Kill } else { Sound::Shield });
    }
    // It lingers for one bounce more, so that the last hit can be seen.
    if flight.0 as usize > attack.0.len() || settings.reduced_motion {
        commands.run_system_cached(land);
    }
}

fn fill_workers(
    mut commands: Commands,
    (duel, cursor): (Res<Duel>, Res<Cursor>),
    (flight, ladder): (Option<Res<Flight>>, Option<Res<Ladder>>),
    mut cards: Query<(Entity, &mut Worker, &mut BorderColor)>,
) {
    let full = duel.targets.health();
    let mut hits = duel.aimed.clone();
    let (now, after) = match flight.zip(duel.fight().steps().last()).filter(|_| hits.is_empty()) {
        Some((flight, (before, attack))) => {
            hits.extend(attack.0.iter().take(flight.0 as usize));
            (before.hit(&hits), before.hit(&hits))
        }
        None => {
            hits.extend(
                Some(cursor.0).filter(|target| !duel.aimed.contains(target) && duel.health().each()[*target] > 0),
            );
            (duel.health().clone(), duel.health().hit(&hits))
        }
    };
    let advised = ladder.as_ref().map_or(&[][..], |ladder| ladder.named_targets());
    for (entity, mut worker, mut border) in &mut cards {
        let index = worker.index;
        let damage_in =
            |targets: &[usize]| targets.iter().position(|&target| target == index).map(|place| DAMAGE[place]);
        let vitals = Vitals { full: full[index], now: now.each()[index], after: after.each()[index] };
        let appearance = Appearance {
            vitals,
            hit: damage_in(&hits).map(|damage| (damage, vitals.after < vitals.now && !duel.aimed.contains(&index))),
            advised: damage_in(advised),
            has_cursor: cursor.0 == index && !duel.health().is_cleared(),
        };
        if worker.shown.replace(appearance) != Some(appearance) {
            *border = BorderColor::all(if appearance.has_cursor { TEXT } else { Color::NONE });
            commands.entity(entity).despawn_children().with_children(|ui| dress(ui, index, appearance, full));
        }
    }
}

fn dress(ui: &mut Ui, index: usize, Appearance { vitals, hit, advised, .. }: Appearance, full: &[u8]) {
    let width = workers::card_width(full.len());
    workers::portrait(ui, index, vitals, width);
    workers::health_bar(ui, vitals, full.iter().copied().max().unwrap_or(1), width);
    let tag = |place: Node| Node {
        position_type: PositionType::Absolute,
        padding: gap(1).horizontal(),
        border: px(2).all(),
        border_radius: BorderRadius::all(gap(2)),
        ..place
    };
    if let Some((damage, is_preview)) = hit {
        let (ink, fill) = if is_preview { (GOLD, INK) } else { (INK, GOLD) };
        let words = label(format!("−{damage}"), if width > 90.0 { HEADING } else { BODY }, ink);
        ui.spawn((
            tag(Node { right: px(-4), top: px(-10), ..default() }),
            BackgroundColor(fill),
            BorderColor::all(GOLD),
            children![words],
        ));
    }
    if let Some(damage) = advised {
        let words = label(format!("Deal {damage}"), SMALL, INK);
        ui.spawn((
            tag(Node { bottom: px(-18), ..default() }),
            BackgroundColor(SKY),
            BorderColor::all(INK),
            children![words],
        ));
    }
}

fn pose(
    (duel, flight): (Res<Duel>, Option<Res<Flight>>),
    flyer: Single<(&mut ImageNode, &UiGlobalTransform), With<Flyer>>,
    shot: Single<(&mut UiTransform, &mut Visibility, &ComputedUiRenderTargetInfo), With<Shot>>,
    workers: Query<(&Worker, &UiGlobalTransform)>,
) {
    let ((wings, mouth), (mut transform, mut visibility, target)) = (flyer.into_inner(), shot.into_inner());
    let age = flight.map(|flight| flight.0);
    let art = if age.is_some_and(|age| age.fract() < 0.5) { Art::MutaliskFlap } else { Art::Mutalisk };
    wings.map_unchanged(|wings| &mut wings.image).set_if_neq(art.handle());

    let place_of =
        |&index: &usize| workers.iter().find(|(worker, _)| worker.index == index).map(|(_, place)| place.translation);
    let stops: Vec<Vec2> =
        duel.fight().attacks().last().into_iter().flat_map(|attack| &attack.0).filter_map(place_of).collect();
    let path: Vec<Vec2> =
        std::iter::once(mouth.translation).chain(stops).map(|stop| stop / target.scale_factor()).collect();
    let leg = age.and_then(|age| path.get(age as usize..age as usize + 2));
    visibility.set_if_neq(if leg.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    if let Some(age) = age {
        let arc = Vec2::Y * if age < 1.0 { 0.0 } else { 90.0 * (age.fract() * std::f32::consts::PI).sin() };
        let corner = leg.map_or(Vec2::ZERO, |leg| leg[0].lerp(leg[1], age.fract())) - arc - SHOT_SIZE / 2.0;
        *transform =
            UiTransform { translation: Val2::px(corner.x, corner.y), rotation: Rot2::radians(age * 7.0), ..default() };
    }
}
