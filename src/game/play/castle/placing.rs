//! Putting archers on the wall and taking them off, by pointer or by keyboard.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        assets::Sound,
        board::{BoardPointer, Gesture, Spot, View, spot_at},
        flow::{GameSystems, Phase, Screen},
        input::{Action, BoardAction},
        play::{Session, panels::moves_for},
    },
    history::History,
    level::{ArcherId, Castle, Placement},
    store::{Moves, Position},
};

/// In cells. A press that travels less than this is a click.
const DRAG_THRESHOLD: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Castle)));
    let input = (use_pointer, use_keys).chain().run_if(in_state(Screen::Castle));
    app.add_systems(Update, input.in_set(GameSystems::Act));
    app.add_systems(Update, sound_changes.run_if(resource_exists_and_changed::<Setup>).in_set(GameSystems::React));
}

/// What undo restores.
#[derive(Resource)]
pub struct Setup {
    pub(super) castle: Arc<Castle>,
    pub(super) history: History<Placement>,
}

impl Setup {
    pub(super) fn new(castle: Arc<Castle>, placement: Placement) -> Self {
        Self { castle, history: History::new(placement) }
    }

    pub fn placement(&self) -> &Placement {
        self.history.present()
    }

    pub fn position(&self) -> Position {
        Position::Castle(self.placement().slots().to_vec())
    }

    fn put(&mut self, archer: ArcherId, slot: Option<usize>) {
        self.history.push(self.placement().with(archer, slot));
    }
}

/// What undo leaves alone: the cursor, and the archer that is about to be placed.
#[derive(Resource)]
pub(super) struct Hand {
    pub cursor: usize,
    choice: Choice,
    /// Where the press began.
    press: Option<Vec2>,
    pub dragged: Option<(ArcherId, Vec2)>,
}

#[derive(Clone, Copy)]
enum Choice {
    None,
    /// Just taken off the wall, so it is the next to go up. Others can still be taken off too.
    Lifted(ArcherId),
    /// Chosen on purpose, so it goes even to a slot that is taken.
    Chosen(ArcherId),
}

impl Hand {
    pub fn new(castle: &Castle) -> Self {
        Self { cursor: castle.open_slots().next().unwrap_or(0), choice: Choice::None, press: None, dragged: None }
    }

    /// The archer that an empty slot would get.
    pub fn next_archer(&self, placement: &Placement) -> Option<ArcherId> {
        match self.choice {
            Choice::Chosen(archer) => Some(archer),
            Choice::Lifted(archer) if placement.slot_of(archer).is_none() => Some(archer),
            _ => placement.first_unplaced(),
        }
    }

    pub fn choose(&mut self, archer: ArcherId) {
        self.choice = Choice::Chosen(archer);
    }

    /// A click, or Enter, on an open slot.
    fn use_slot(&mut self, setup: &mut Setup, slot: usize) {
        let placement = setup.placement();
        let nearest =
            || setup.castle.archer_ids().min_by_key(|&archer| placement.slot_of(archer).map(|at| at.abs_diff(slot)));
        let (archer, to) = match (placement.archer_at(slot), self.choice) {
            (Some(occupant), Choice::Chosen(archer)) if archer != occupant => (Some(archer), Some(slot)),
            (Some(occupant), _) => (Some(occupant), None),
            (None, _) => (self.next_archer(placement).or_else(nearest), Some(slot)),
        };
        if let Some(archer) = archer {
            setup.put(archer, to);
            self.choice = if to.is_none() { Choice::Lifted(archer) } else { Choice::None };
        }
    }
}

fn respond(
    action: On<Action>,
    mut commands: Commands,
    mut setup: ResMut<Setup>,
    session: Res<Session>,
    phase: Res<State<Phase>>,
) {
    match (*action, moves_for(*action, &session.record)) {
        (Action::Undo, _) => setup.history.undo(),
        (Action::Redo, _) => setup.history.redo(),
        (Action::Retry, _) if *phase == Phase::Placing => {
            commands.run_system_cached_with(adopt, Placement::empty(&setup.castle))
        }
        (Action::Retry, _) => commands.set_state(Phase::Placing),
        (_, Some(Moves::Slots(slots))) => {
            let slots: Vec<Option<usize>> = slots.iter().copied().map(Some).collect();
            commands.run_system_cached_with(adopt, Placement::fitting(&setup.castle, &slots));
        }
        _ => {}
    }
}

fn use_pointer(
    mut commands: Commands,
    mut pointer: MessageReader<BoardPointer>,
    phase: Res<State<Phase>>,
    mut setup: ResMut<Setup>,
    mut hand: ResMut<Hand>,
    mut view: ResMut<View>,
) {
    for &BoardPointer { gesture, point, .. } in pointer.read() {
        let castle = setup.castle.clone();
        let archer_at = |point| match spot_at(&castle, point)? {
            Spot::Wall(slot) => setup.placement().archer_at(slot),
            Spot::Bench(archer) => Some(archer).filter(|&archer| setup.placement().slot_of(archer).is_none()),
            _ => None,
        };
        let open_slot = match spot_at(&castle, point) {
            Some(Spot::Wall(slot)) if castle.is_open(slot) => Some(slot),
            _ => None,
        };
        hand.cursor = open_slot.unwrap_or(hand.cursor);
        let is_far = hand.press.is_some_and(|start| start.distance(point) > DRAG_THRESHOLD) || hand.dragged.is_some();
        match (gesture, hand.press.and_then(archer_at)) {
            (Gesture::Press, _) if *phase != Phase::Fighting => hand.press = Some(point),
            (Gesture::Drag(_), Some(archer)) if is_far => {
                // Dragging an archer during the review is as good as pressing Retry first.
                commands.set_state_if_neq(Phase::Placing);
                hand.dragged = Some((archer, point));
            }
            (Gesture::Drag(by), None) if hand.press.is_none_or(|start| start.y > 0.0) => view.drag(by),
            (Gesture::Release, pressed) if hand.press.is_some() => {
                match (pressed, open_slot) {
                    _ if *phase != Phase::Placing => {}
                    (Some(archer), _) if is_far => {
                        setup.put(archer, open_slot);
                        hand.choice = Choice::None;
                    }
                    (_, Some(slot)) if !is_far => hand.use_slot(&mut setup, slot),
                    (Some(archer), None) if setup.placement().slot_of(archer).is_none() => hand.choose(archer),
                    _ => {}
                }
                (hand.press, hand.dragged) = (None, None);
            }
            _ => {}
        }
    }
}

fn use_keys(
    mut actions: MessageReader<BoardAction>,
    phase: Res<State<Phase>>,
    mut setup: ResMut<Setup>,
    mut hand: ResMut<Hand>,
    mut view: ResMut<View>,
) {
    for &action in actions.read().filter(|_| *phase == Phase::Placing) {
        let (cursor, archers) = (hand.cursor, setup.castle.roster().len());
        match action {
            BoardAction::MoveCursor(direction) => {
                let step = direction.step().x as isize;
                let ahead = setup.castle.open_slots().filter(|&slot| (slot as isize - cursor as isize) * step > 0);
                hand.cursor = ahead.min_by_key(|slot| slot.abs_diff(cursor)).unwrap_or(cursor);
                view.reveal(Spot::Wall(hand.cursor).centre(&setup.castle));
            }
            BoardAction::Confirm => hand.use_slot(&mut setup, cursor),
            BoardAction::Clear => {
                if let Some(archer) = setup.placement().archer_at(cursor) {
                    setup.put(archer, None);
                }
            }
            BoardAction::NextPiece | BoardAction::PreviousPiece => {
                let step = if action == BoardAction::NextPiece { 1 } else { archers - 1 };
                let next = hand.next_archer(setup.placement()).map_or(0, |archer| (archer.0 + step) % archers);
                hand.choose(ArcherId(next));
            }
            _ => {}
        }
    }
}

/// Sets up a placement, as one step that can be undone.
pub(super) fn adopt(
    In(placement): In<Placement>,
    mut commands: Commands,
    mut setup: ResMut<Setup>,
    mut hand: ResMut<Hand>,
) {
    commands.set_state_if_neq(Phase::Placing);
    setup.history.push(placement);
    hand.choice = Choice::None;
}

fn sound_changes(mut commands: Commands, setup: Res<Setup>, mut placed_before: Local<usize>) {
    let placed = setup.placement().placed().count();
    if !setup.is_added() {
        commands.trigger(if placed < *placed_before { Sound::Lift } else { Sound::Place });
    }
    *placed_before = placed;
}
