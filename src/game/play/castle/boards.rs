//! Telling the boards what to show.

use bevy::prelude::*;

use super::{
    OwnBoard, Par,
    hand::Hand,
    inspect::{Inspected, Subject},
    ladder::CastleHints,
    look_ahead::LookAhead,
    pointing::Pointing,
    setup::Setup,
};
use crate::{
    battle::{Record, Shot, first_shots},
    game::{
        board::{Emphasis, Footage, Garrison, Mark, Marks, Playhead, Spot, spot_at},
        flow::{GameSystems, Phase, Screen},
        platform::{Device, forget, start_job},
        play::Session,
        ui::SKY,
    },
    level::Lesson,
    level::{ArcherId, Castle, Placement},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Castle), forget::<Forecast>);
    let marking = (mark_placement.run_if(in_state(Phase::Placing)), mark_review.run_if(in_state(Phase::Reviewing)));
    let systems = (move_archers, marking).chain().run_if(in_state(Screen::Castle));
    app.add_systems(Update, systems.in_set(GameSystems::Describe));
}

/// What takes a battle to work out. It stays up until that for the next placement arrives.
#[derive(Resource)]
struct Forecast {
    unreached: Vec<usize>,
    first_shots: Vec<Shot>,
}

fn move_archers(setup: Res<Setup>, hand: Res<Hand>, mut garrison: Single<&mut Garrison, With<OwnBoard>>) {
    garrison.set_if_neq(Garrison { placement: setup.placement().clone(), held: hand.dragged });
}

fn mark_placement(
    mut commands: Commands,
    (setup, hand, pointing, ahead): (Res<Setup>, Res<Hand>, Pointing, Res<LookAhead>),
    (session, hints, forecast): (Res<Session>, Option<Res<CastleHints>>, Option<Res<Forecast>>),
    (board, device): (Single<(&Garrison, &mut Marks), With<OwnBoard>>, Res<Device>),
    mut forecast_for: Local<Option<Placement>>,
) {
    let (castle, (garrison, mut marks)) = (setup.castle.clone(), board.into_inner());
    // While an archer is dragged, the marks show what dropping it there would do.
    let planned = match hand.dragged {
        Some((archer, point)) => {
            let is_over_cursor = spot_at(&castle, point) == Some(Spot::Wall(hand.cursor));
            setup.placement().with(archer, is_over_cursor.then_some(hand.cursor))
        }
        None => setup.placement().clone(),
    };
    let hints = hints.filter(|hints| hints.is_shown(Phase::Placing) && hand.dragged.is_none());
    let mut wanted = Vec::from_iter(
        pointing.march.as_ref().filter(|_| session.has(Lesson::LookAhead)).and_then(|march| march.deadlines(&setup)),
    );
    let hinted = hints.as_ref().and_then(|hints| hints.marked_tick());
    if let Some((tick, cause)) = hinted {
        let standing = cause.plan.placement_at(tick + 1);
        wanted.extend(Mark::reaches(&standing, Emphasis::Faint));
    } else {
        let standing = setup.plan().placed_as(planned.clone()).placement_at(ahead.0);
        let have_run = standing.placed().filter(|&(archer, slot)| planned.slot_of(archer) != Some(slot));
        wanted.extend(have_run.map(|(archer, slot)| Mark::Ghost(archer, slot)));
        wanted.extend(forecast.iter().flat_map(|forecast| &forecast.unreached).copied().map(Mark::OutOfReach));
        wanted.extend(pointing.pencil_marks());
        // A hint's marks are not to be lost among the numbers.
        let is_hint_marked = hints.as_ref().is_some_and(|hints| hints.marks_monsters());
        let forecast = forecast.as_deref().filter(|_| ahead.0 == 0);
        let usual = || hand_marks(&hand, garrison, &standing, forecast, !is_hint_marked, *device);
        wanted.extend(hand.next_archer(&planned).into_iter().flat_map(|archer| pointing.prospects(&setup, archer)));
        wanted.extend(pointing.sightlines(&setup, &standing, 0).unwrap_or_else(usual));
    }
    wanted.extend(hints.iter().flat_map(|hints| hints.marks(&setup, garrison, Phase::Placing, hinted.is_some())));
    marks.set_if_neq(Marks(wanted));
    if setup.is_changed() || forecast_for.as_ref() != Some(&planned) {
        *forecast_for = Some(planned.clone());
        start_job(&mut commands, |_| async move { Forecast::of(&castle, &planned) });
    }
}

/// Every reach, and more of the one archer that is at the cursor or would be placed there.
fn hand_marks(
    hand: &Hand,
    garrison: &Garrison,
    standing: &Placement,
    forecast: Option<&Forecast>,
    has_detail: bool,
    device: Device,
) -> Vec<Mark> {
    let next = hand.next_archer(&garrison.placement).filter(|_| hand.dragged.is_none());
    let (placed, slot) = (standing.archer_at(hand.cursor), hand.cursor);
    // A finger that has lifted is about to place nothing.
    let has_cursor = device == Device::KeysAndMouse || hand.dragged.is_some();
    let chosen = placed.or(next.filter(|_| has_cursor)).filter(|_| has_detail);
    let mut marks = Vec::from_iter(has_cursor.then_some(Mark::Cursor(Spot::Wall(slot))));
    marks.extend(next.map(|archer| Mark::Chosen(garrison.spot(archer))));
    let others = chosen.and(placed).map_or(standing.clone(), |archer| standing.with(archer, None));
    marks.extend(Mark::reaches(&others, Emphasis::Plain));
    marks.extend(chosen.into_iter().flat_map(|archer| chosen_marks(archer, slot)));
    let first_shots = forecast.iter().flat_map(|forecast| &forecast.first_shots);
    let own = first_shots.filter(|shot| Some(shot.archer) == chosen && shot.from == slot);
    marks.extend(own.map(|shot| Mark::FirstShot(shot.archer, slot, shot.target)));
    marks
}

pub(super) fn chosen_marks(archer: ArcherId, slot: usize) -> [Mark; 2] {
    [Mark::Reach(archer, slot, Emphasis::Bold), Mark::Order(archer, slot)]
}

impl Forecast {
    /// First shots, and the columns that are out of reach: of any archer anywhere, or of those that are placed
    /// once all are, if they cannot dash.
    fn of(castle: &Castle, placement: &Placement) -> Self {
        let is_reached = |column: usize| match placement.is_complete() && !castle.has_dashes() {
            true => placement.posts(castle).any(|(archer, slot)| archer.covers(slot, column)),
            false => castle.is_reachable(column),
        };
        let has_monsters = |column: usize| castle.field().iter().any(|row| row[column].is_monster());
        let unreached = (0..castle.columns()).filter(|&column| has_monsters(column) && !is_reached(column));
        let first_shots = first_shots(castle, placement).into_iter().map(|(_, shot)| shot);
        Self { unreached: unreached.collect(), first_shots: first_shots.collect() }
    }
}

fn mark_review(
    (session, inspected, par, now): (Res<Session>, Res<Inspected>, Option<Res<Par>>, Res<Playhead>),
    boards: Query<(Entity, &Garrison, &Footage, &mut Marks, Has<OwnBoard>)>,
    battles: Query<(Entity, &Footage)>,
) {
    for (entity, garrison, battle, mut marks, is_own) in boards {
        let mut wanted = vec![Mark::Outcome];
        if let Some(par) =
            par.as_ref().filter(|_| is_own && session.may_show_answer() && session.has(Lesson::SlotScores))
        {
            wanted.push(Mark::Heat(par.best_by_slot.clone()));
        }
        for (_, other) in battles.iter().filter(|&(other, _)| other != entity) {
            wanted.extend(difference_marks(battle, other, *now));
        }
        let standing = battle.placement_at(&garrison.placement, *now);
        match inspected.0.filter(|&(on, _)| on == entity) {
            Some((_, Subject::Monster(monster))) => wanted.push(Mark::Cursor(Spot::Monster(monster))),
            Some((_, Subject::Archer(id))) if let Some(slot) = standing.slot_of(id) => {
                wanted.push(Mark::Cursor(Spot::Wall(slot)));
                wanted.extend(chosen_marks(id, slot));
            }
            _ => {}
        }
        marks.set_if_neq(Marks(wanted));
    }
}

/// On the still of the tick where two battles part: the monsters that only this one shoots at.
fn difference_marks(battle: &Record, other: &Record, now: Playhead) -> Vec<Mark> {
    let Some(tick) = battle.first_difference(other).filter(|&tick| now == Playhead::still_of(tick)) else {
        return Vec::new();
    };
    let (ours, theirs) = (&battle.ticks[tick], &other.ticks[tick]);
    let extra = ours.shots.iter().filter(|shot| ours.shooters(shot.target).len() > theirs.shooters(shot.target).len());
    extra.map(|shot| Mark::Ring(Spot::Monster(shot.target), SKY)).collect()
}
