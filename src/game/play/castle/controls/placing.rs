//! Moving archers by pointer or by keyboard: onto the wall before the battle, and along the wall in a dash.

use bevy::prelude::*;
use itertools::Itertools;

use super::pointing::Pointed;
use crate::{
    game::{
        assets::Sound,
        board::{BoardPointer, Gesture, Spot, View, spot_at},
        flow::{GameSystems, Screen},
        input::BoardAction,
        play::{
            Session,
            actions::GameAction,
            castle::state::{Battle, CrossOut, GoTo, Hand, Phase, PlanHistory, Shown},
            panels::moves_for,
        },
    },
    level::{ArcherId, Placement, Plan},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_plan.run_if(in_state(Screen::Castle)));
    app.add_systems(
        Update,
        play_move_sound.run_if(resource_exists_and_changed::<PlanHistory>).in_set(GameSystems::React),
    );
}

fn change_plan(
    action: On<GameAction>,
    mut commands: Commands,
    (mut plans, mut shown): (ResMut<PlanHistory>, ResMut<Shown>),
    (session, battle): (Res<Session>, Res<Battle>),
) {
    match *action {
        GameAction::Undo => plans.history.undo(),
        GameAction::Redo => plans.history.redo(),
        GameAction::Retry if battle.phase() == Phase::Placing => {
            *shown = Shown::Live;
            commands.run_system_cached_with(set_up_plan, Placement::empty(&plans.castle).into());
        }
        GameAction::Retry => commands.queue(GoTo::Placing),
        // In a comparison, the buttons of the attempts choose what is compared.
        GameAction::Attempt(_) if shown.comparison().is_some() => {}
        GameAction::Attempt(_) => {
            if let Some(plan) = moves_for(*action, &session.record).and_then(|moves| plans.plan_of(moves)) {
                commands.run_system_cached_with(set_up_plan, plan);
            }
        }
    }
}

pub(super) fn use_pointer(
    mut commands: Commands,
    mut pointer: MessageReader<BoardPointer>,
    (battle, mut shown): (Res<Battle>, ResMut<Shown>),
    (mut plans, mut hand, mut view): (ResMut<PlanHistory>, ResMut<Hand>, ResMut<View>),
) {
    let castle = plans.castle.clone();
    let is_blocked = shown.blocks_moves(&castle);
    for &BoardPointer { gesture, point, start, is_finger, .. } in pointer.read().filter(|_| !is_blocked) {
        let (phase, open_tick) = (battle.phase(), battle.open_tick(&plans, &shown));
        let standing = plans.plan().placement_at(open_tick.unwrap_or(0));
        let pressed = match spot_at(&castle, start) {
            Some(Spot::Wall(slot)) => standing.archer_at(slot),
            Some(Spot::Bench(archer)) => Some(archer).filter(|&archer| standing.slot_of(archer).is_none()),
            _ => None,
        };
        let open_slot = match spot_at(&castle, point) {
            Some(Spot::Wall(slot)) if castle.is_open(slot) && gesture != Gesture::Leave => Some(slot),
            _ => None,
        };
        // A finger that only passes over a slot has not chosen that slot.
        let is_intended = !is_finger || hand.dragged.is_some() || gesture == Gesture::Press;
        // When the pointer is off the wall, the cursor goes back to the archer that will dash. So the cursor points at
        // no dash.
        let runners_slot = open_tick.and(hand.runner()).and_then(|runner| standing.slot_of(runner));
        hand.cursor = open_slot.filter(|_| is_intended).or(runners_slot).unwrap_or(hand.cursor);
        match (gesture, hand.dragged, open_tick) {
            (Gesture::DragStart, ..) if !phase.is_fighting() || open_tick.is_some() => {
                hand.dragged = pressed.map(|archer| (archer, point));
                // Dragging an archer in the review does what Retry does.
                if phase == Phase::Reviewing && pressed.is_some() {
                    commands.queue(GoTo::Placing);
                } else if matches!(*shown, Shown::Hint) && pressed.is_some() {
                    *shown = Shown::Live;
                }
            }
            (Gesture::Drag(_), Some((archer, _)), _) => hand.dragged = Some((archer, point)),
            (Gesture::Drag(by), None, _) if start.y > 0.0 || phase == Phase::Watching => view.drag(by),
            (Gesture::Cancel, ..) => hand.dragged = None,
            (Gesture::Click, _, Some(tick)) => end_dash_press(&mut plans, &mut hand, tick, open_slot),
            (Gesture::Drop, _, Some(tick)) => end_dash_press(&mut plans, &mut hand, tick, None),
            (Gesture::Drop, Some((archer, _)), None) => {
                if !phase.is_fighting() {
                    plans.put(archer, open_slot);
                }
                hand.let_go();
            }
            (Gesture::Click, ..) if phase == Phase::Placing => match (open_slot, pressed) {
                (Some(slot), _) if let Some(kind) = hand.crossing_for() => commands.trigger(CrossOut(kind, slot)),
                (Some(slot), _) => hand.place(&mut plans, slot),
                (None, Some(archer)) if hand.crossing_for().is_some() => hand.take_pencil(castle.archer(archer)),
                (None, Some(archer)) if standing.slot_of(archer).is_none() => hand.choose(archer),
                _ => {}
            },
            _ => {}
        }
    }
}

/// Handles a click on the slot `clicked`. With `None`, it handles the end of a drag or a click beside the open slots.
fn end_dash_press(plans: &mut ResMut<PlanHistory>, hand: &mut Hand, tick: usize, clicked: Option<usize>) {
    let changed = match clicked {
        Some(slot) => hand.dash(plans.plan(), tick, slot),
        None => {
            let dropped = hand.pointed_dash(plans, tick).filter(|_| hand.dragged.is_some());
            hand.let_go();
            dropped.map(|dash| plans.plan().with_dash(dash))
        }
    };
    if let Some(plan) = changed {
        plans.set(plan);
    }
}

pub(super) fn use_keys(
    mut commands: Commands,
    mut actions: MessageReader<BoardAction>,
    (battle, shown, pointed): (Res<Battle>, Res<Shown>, Res<Pointed>),
    (mut plans, mut hand, mut view): (ResMut<PlanHistory>, ResMut<Hand>, ResMut<View>),
) {
    let open_tick = battle.open_tick(&plans, &shown);
    let can_move = battle.phase() == Phase::Placing && !shown.blocks_moves(&plans.castle) || open_tick.is_some();
    for &action in actions.read().filter(|_| can_move && !pointed.is_by_keys) {
        let (cursor, archers) = (hand.cursor, plans.castle.roster().len());
        match (action, open_tick) {
            (BoardAction::MoveCursor(direction), _) => {
                let step = direction.step().x as isize;
                let ahead = plans.castle.open_slots().filter(|&slot| (slot as isize - cursor as isize) * step > 0);
                hand.cursor = ahead.min_by_key(|slot| slot.abs_diff(cursor)).unwrap_or(cursor);
                view.reveal(Spot::Wall(hand.cursor).centre(&plans.castle));
            }
            (BoardAction::Confirm, None) if let Some(kind) = hand.crossing_for() => {
                commands.trigger(CrossOut(kind, cursor))
            }
            (BoardAction::NextPiece | BoardAction::PreviousPiece, None) if let Some(kind) = hand.crossing_for() => {
                let kinds = plans.castle.roster().iter().copied().unique().collect_vec();
                let step = if action == BoardAction::NextPiece { 1 } else { kinds.len() - 1 };
                hand.take_pencil(kinds[(kinds.iter().take_while(|&&it| it != kind).count() + step) % kinds.len()]);
            }
            (BoardAction::Confirm, None) => hand.place(&mut plans, cursor),
            (BoardAction::Confirm, Some(tick)) => end_dash_press(&mut plans, &mut hand, tick, Some(cursor)),
            (BoardAction::Clear, None) => {
                if let Some(archer) = plans.placement().archer_at(cursor) {
                    plans.put(archer, None);
                }
            }
            (BoardAction::Clear, Some(tick)) => {
                plans.remove_dash(tick);
                hand.let_go();
            }
            (BoardAction::NextPiece | BoardAction::PreviousPiece, _) => {
                let step = if action == BoardAction::NextPiece { 1 } else { archers - 1 };
                let next =
                    ArcherId(hand.next_archer(plans.placement()).map_or(0, |archer| (archer.0 + step) % archers));
                match open_tick {
                    Some(tick) => hand.choose_runner(&plans, tick, next),
                    None => hand.choose(next),
                }
            }
            _ => {}
        }
    }
}

/// Sets up a plan, as one step that can be undone.
pub fn set_up_plan(In(plan): In<Plan>, mut commands: Commands, mut plans: ResMut<PlanHistory>, mut hand: ResMut<Hand>) {
    commands.queue(GoTo::Placing);
    plans.set(plan);
    hand.let_go();
}

fn play_move_sound(mut commands: Commands, plans: Res<PlanHistory>, mut pieces_before: Local<usize>) {
    let pieces = plans.placement().placed().count() + plans.plan().dashes().len();
    if !plans.is_added() {
        commands.trigger(if pieces < *pieces_before { Sound::Lift } else { Sound::Place });
    }
    *pieces_before = pieces;
}
