//! Moving archers by pointer or by keyboard: onto the wall before the battle, and along it in a dash.

use bevy::prelude::*;

use super::{compare::Comparison, hand::Hand, pointing::Pointed, setup::Setup, turns::Standstill};
use crate::{
    game::{
        assets::Sound,
        board::{BoardPointer, DRAG_THRESHOLD, Gesture, Spot, View, spot_at},
        flow::{GameSystems, Phase, Screen},
        input::{Action, BoardAction, FingerInUse},
        play::{Session, panels::moves_for},
    },
    level::{ArcherId, Placement, Plan},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Castle)));
    let input = (use_pointer, use_keys).chain().run_if(in_state(Screen::Castle));
    app.add_systems(Update, input.in_set(PlacingInput).in_set(GameSystems::Act));
    app.add_systems(Update, sound_changes.run_if(resource_exists_and_changed::<Setup>).in_set(GameSystems::React));
    app.add_systems(OnExit(Phase::Fighting), |mut hand: ResMut<Hand>| hand.let_go());
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct PlacingInput;

fn respond(
    action: On<Action>,
    mut commands: Commands,
    mut setup: ResMut<Setup>,
    session: Res<Session>,
    (phase, comparison): (Res<State<Phase>>, Option<Res<Comparison>>),
) {
    match (*action, moves_for(*action, &session.record).and_then(|moves| setup.plan_of(moves))) {
        (Action::Undo, _) => setup.history.undo(),
        (Action::Redo, _) => setup.history.redo(),
        (Action::Retry, _) if *phase == Phase::Placing => {
            commands.run_system_cached_with(adopt, Placement::empty(&setup.castle).into())
        }
        (Action::Retry, _) => commands.set_state(Phase::Placing),
        (_, Some(attempt)) if comparison.is_none() => commands.run_system_cached_with(adopt, attempt),
        _ => {}
    }
}

fn use_pointer(
    mut commands: Commands,
    mut pointer: MessageReader<BoardPointer>,
    (phase, standstill, finger): (Res<State<Phase>>, Standstill, Res<FingerInUse>),
    (mut setup, mut hand, mut view): (ResMut<Setup>, ResMut<Hand>, ResMut<View>),
) {
    let is_at_hand = !standstill.shows_another_tick(&setup);
    for &BoardPointer { gesture, point, .. } in pointer.read().filter(|_| is_at_hand) {
        let (castle, open_tick) = (setup.castle.clone(), standstill.open_tick(&setup));
        let standing = setup.plan().placement_at(open_tick.unwrap_or(0));
        let archer_at = |point| match spot_at(&castle, point)? {
            Spot::Wall(slot) => standing.archer_at(slot),
            Spot::Bench(archer) => Some(archer).filter(|&archer| standing.slot_of(archer).is_none()),
            _ => None,
        };
        let open_slot = match spot_at(&castle, point) {
            Some(Spot::Wall(slot)) if castle.is_open(slot) && gesture != Gesture::Leave => Some(slot),
            _ => None,
        };
        // Off the wall, no dash is pointed at.
        let runners_own = open_tick.and(hand.runner()).and_then(|runner| standing.slot_of(runner));
        // A finger that only passes over a slot has not chosen it.
        let is_meant = !finger.0 || hand.dragged.is_some() || gesture == Gesture::Press;
        hand.cursor = open_slot.filter(|_| is_meant).or(runners_own).unwrap_or(hand.cursor);
        let is_far = hand.press.is_some_and(|start| start.distance(point) > DRAG_THRESHOLD) || hand.dragged.is_some();
        match (gesture, hand.press.and_then(archer_at)) {
            (Gesture::Press, _) if *phase != Phase::Fighting || open_tick.is_some() => hand.press = Some(point),
            (Gesture::Drag(_), Some(archer)) if is_far => {
                // Dragging an archer during the review is as good as pressing Retry first.
                if *phase == Phase::Reviewing {
                    commands.set_state(Phase::Placing);
                }
                (hand.dragged, hand.cursor) = (Some((archer, point)), open_slot.unwrap_or(hand.cursor));
            }
            (Gesture::Drag(by), None) if hand.press.is_none_or(|start| start.y > 0.0) => view.drag(by),
            (Gesture::Cancel, _) => (hand.press, hand.dragged) = (None, None),
            (Gesture::Release, pressed) if hand.press.is_some() => {
                match open_tick {
                    Some(tick) => end_dash_press(&mut setup, &mut hand, tick, open_slot.filter(|_| !is_far)),
                    None if *phase == Phase::Placing => match (pressed, open_slot) {
                        (Some(archer), _) if is_far => {
                            setup.put(archer, open_slot);
                            hand.let_go();
                        }
                        (_, Some(slot)) if !is_far => hand.place(&mut setup, slot),
                        (Some(archer), None) if standing.slot_of(archer).is_none() => hand.choose(archer),
                        _ => {}
                    },
                    None => {}
                }
                (hand.press, hand.dragged) = (None, None);
            }
            _ => {}
        }
    }
}

/// A click on a slot, or else the end of a drag.
fn end_dash_press(setup: &mut ResMut<Setup>, hand: &mut Hand, tick: usize, clicked: Option<usize>) {
    let changed = match clicked {
        Some(slot) => hand.dash(setup.plan(), tick, slot),
        None => {
            let dropped = hand.pointed_dash(setup, tick).filter(|_| hand.dragged.is_some());
            hand.let_go();
            dropped.map(|dash| setup.plan().with_dash(dash))
        }
    };
    if let Some(plan) = changed {
        setup.set(plan);
    }
}

fn use_keys(
    mut actions: MessageReader<BoardAction>,
    (phase, standstill, pointed): (Res<State<Phase>>, Standstill, Res<Pointed>),
    (mut setup, mut hand, mut view): (ResMut<Setup>, ResMut<Hand>, ResMut<View>),
) {
    let open_tick = standstill.open_tick(&setup);
    let is_at_hand = *phase == Phase::Placing && !standstill.shows_another_tick(&setup) || open_tick.is_some();
    for &action in actions.read().filter(|_| is_at_hand && !pointed.is_by_keys) {
        let (cursor, archers) = (hand.cursor, setup.castle.roster().len());
        match (action, open_tick) {
            (BoardAction::MoveCursor(direction), _) => {
                let step = direction.step().x as isize;
                let ahead = setup.castle.open_slots().filter(|&slot| (slot as isize - cursor as isize) * step > 0);
                hand.cursor = ahead.min_by_key(|slot| slot.abs_diff(cursor)).unwrap_or(cursor);
                view.reveal(Spot::Wall(hand.cursor).centre(&setup.castle));
            }
            (BoardAction::Confirm, None) => hand.place(&mut setup, cursor),
            (BoardAction::Confirm, Some(tick)) => end_dash_press(&mut setup, &mut hand, tick, Some(cursor)),
            (BoardAction::Clear, None) => {
                if let Some(archer) = setup.placement().archer_at(cursor) {
                    setup.put(archer, None);
                }
            }
            (BoardAction::Clear, Some(tick)) => {
                setup.take_off(tick);
                hand.let_go();
            }
            (BoardAction::NextPiece | BoardAction::PreviousPiece, _) => {
                let step = if action == BoardAction::NextPiece { 1 } else { archers - 1 };
                let next =
                    ArcherId(hand.next_archer(setup.placement()).map_or(0, |archer| (archer.0 + step) % archers));
                match open_tick {
                    Some(tick) => hand.choose_runner(&setup, tick, next),
                    None => hand.choose(next),
                }
            }
            _ => {}
        }
    }
}

/// Sets up a plan, as one step that can be undone.
pub(super) fn adopt(In(plan): In<Plan>, mut commands: Commands, mut setup: ResMut<Setup>, mut hand: ResMut<Hand>) {
    commands.set_state_if_different(Phase::Placing);
    setup.set(plan);
    hand.let_go();
}

fn sound_changes(mut commands: Commands, setup: Res<Setup>, mut pieces_before: Local<usize>) {
    let pieces = setup.placement().placed().count() + setup.plan().dashes().len();
    if !setup.is_added() {
        commands.trigger(if pieces < *pieces_before { Sound::Lift } else { Sound::Place });
    }
    *pieces_before = pieces;
}
