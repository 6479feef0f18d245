//! Choosing workers, by pointer or by keyboard, and watching them be hit.

use bevy::{prelude::*, ui_widgets::observe};

use super::{Duel, Pick, hints::MutaliskHints};
use crate::{
    game::{
        arena::{Flight, WorkerCard, WorkerView, card_node, card_width, flyer, yard},
        assets::{Art, Sound},
        flow::{GameSystems, Screen},
        input::{BoardAction, TakesBoardActions},
        play::results::announce,
        ui::{INK, TEXT, Widgets, backdrop, column, each, gap, overlay, pressable, remainder, scrolling, triggers},
    },
    mutalisk::DAMAGE,
    store::Settings,
    words::say,
};

const BOUNCES_PER_SECOND: f32 = 3.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, use_keys.run_if(in_state(Screen::Mutalisk)).in_set(GameSystems::Act));
    app.add_systems(Update, fly.run_if(resource_exists::<Flight>).in_set(GameSystems::React));
    app.add_systems(Update, show_workers.run_if(in_state(Screen::Mutalisk)).in_set(GameSystems::Describe));
}

/// The worker that the pointer or the keyboard is on.
#[derive(Resource)]
pub(super) struct Cursor(pub usize);

pub(super) fn scene(workers: usize) -> impl Bundle {
    let card = |index| {
        let hover = observe(move |_: On<Pointer<Move>>, mut cursor: ResMut<Cursor>| cursor.0 = index);
        let button = pressable(say!("worker", worker = index + 1), INK.with_alpha(0.75));
        (WorkerCard(index), button, triggers(Pick(index)), hover, card_node(card_width(workers)))
    };
    let yard = (Node { row_gap: gap(4), ..yard() }, each((0..workers).map(card)));
    let inside = Node { align_items: AlignItems::Center, justify_content: JustifyContent::SpaceEvenly, ..column(0) };
    let scene = children![backdrop(Art::Mine), (overlay(), scrolling(inside, children![flyer(workers), yard]))];
    (TakesBoardActions { has_pieces: true }, remainder(), scene)
}

fn use_keys(
    mut commands: Commands,
    mut actions: MessageReader<BoardAction>,
    duel: Res<Duel>,
    mut cursor: ResMut<Cursor>,
) {
    for &action in actions.read() {
        let step = match action {
            BoardAction::MoveCursor(direction) => direction.step().x - direction.step().y,
            BoardAction::NextPiece => 1,
            BoardAction::PreviousPiece => -1,
            BoardAction::Confirm | BoardAction::Toggle => {
                commands.trigger(Pick(cursor.0));
                // Moving on lets Enter, Enter, Enter make an attack.
                1
            }
            _ => continue,
        };
        let (health, count) = (duel.health().each(), duel.health().each().len() as i32);
        let mut onwards = (1..=count).map(|steps| (cursor.0 as i32 + steps * step).rem_euclid(count) as usize);
        let is_passed_over = |target: &usize| action == BoardAction::Confirm && duel.aimed.contains(target);
        cursor.0 = onwards.find(|target| health[*target] > 0 && !is_passed_over(target)).unwrap_or(cursor.0);
    }
}

fn fly(
    mut commands: Commands,
    (mut flight, mut cursor): (ResMut<Flight>, ResMut<Cursor>),
    (duel, time, settings): (Res<Duel>, Res<Time>, Res<Settings>),
) {
    let landed = flight.targets_hit().len();
    flight.bounces += time.delta_secs() * BOUNCES_PER_SECOND * settings.speed.factor();
    if let Some(&target) = flight.targets_hit().get(landed) {
        commands.trigger(if flight.before.each()[target] <= DAMAGE[landed] { Sound::Kill } else { Sound::Shield });
    }
    // It lingers for one bounce more, so that the last hit can be seen.
    if flight.bounces as usize > flight.attack.0.len() || settings.reduced_motion {
        commands.remove_resource::<Flight>();
        match duel.health().living().min_by_key(|target| target.abs_diff(cursor.0)) {
            Some(nearest) => cursor.0 = nearest,
            None => announce(&mut commands, duel.fight().attacks().len(), duel.par()),
        }
    }
}

fn show_workers(
    mut cards: Widgets<WorkerCard>,
    (duel, cursor): (Res<Duel>, Res<Cursor>),
    (flight, hints): (Option<Res<Flight>>, Option<Res<MutaliskHints>>),
) {
    let mut hits = duel.aimed.clone();
    let (now, after) = match flight.filter(|_| hits.is_empty()) {
        Some(flight) => {
            hits.extend(flight.targets_hit());
            (flight.before.hit(&hits), flight.before.hit(&hits))
        }
        None => {
            if !hits.contains(&cursor.0) && duel.health().each()[cursor.0] > 0 {
                hits.push(cursor.0);
            }
            (duel.health().clone(), duel.health().hit(&hits))
        }
    };
    let (healths, advised) = (duel.targets.health(), hints.as_ref().map_or(&[][..], |hints| hints.named_targets()));
    let (width, scale) = (card_width(healths.len()), healths.iter().copied().max().unwrap_or(1));
    for (index, &full) in healths.iter().enumerate() {
        let damage_in =
            |targets: &[usize]| targets.iter().position(|&target| target == index).map(|place| DAMAGE[place]);
        let (now, after) = (now.each()[index], after.each()[index]);
        let hit = damage_in(&hits).map(|damage| (damage, after < now && !duel.aimed.contains(&index)));
        let view = WorkerView { index, width, scale, full, now, after, hit, advised: damage_in(advised) };
        let edge = if cursor.0 == index && !duel.health().is_cleared() { TEXT } else { Color::NONE };
        cards.get(WorkerCard(index)).set(BorderColor::all(edge)).list([view], WorkerView::bundle);
    }
}
