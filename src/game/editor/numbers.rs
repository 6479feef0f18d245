//! The numbers of a level that have − and + buttons.

use bevy::{input::keyboard::Key, prelude::*};

use super::{Editor, MakeEdit, is_draft_changed};
use crate::{
    design::Edit,
    game::{
        flow::{GameSystems, Screen},
        input::triggers,
        ui::{BODY, TEXT, centred, label, stepper},
    },
    level::{Archer, ArcherId, Puzzle, limits},
    words::Phrase,
};

/// Holding Shift multiplies a step by this.
const SHIFT_MULTIPLIER: isize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_quantity);
    let needs_update = is_draft_changed.or_eager(any_match_filter::<Added<Quantity>>);
    app.add_systems(
        Update,
        show_values.run_if(needs_update.and_then(in_state(Screen::Editor))).in_set(GameSystems::Draw),
    );
}

/// A number of the level. This component is on the text that shows the number.
#[derive(Component, Clone, Copy)]
pub(super) enum Quantity {
    Rows,
    Columns,
    Dashes,
    Range(ArcherId),
    Health(usize),
}

impl Quantity {
    /// `None` if the puzzle no longer has this quantity.
    fn value(self, puzzle: &Puzzle) -> Option<usize> {
        Some(match self {
            Self::Rows => puzzle.as_castle()?.rows(),
            Self::Columns => puzzle.as_castle()?.columns(),
            Self::Dashes => puzzle.as_castle()?.dashes(),
            Self::Range(archer) => puzzle.as_castle()?.roster().get(archer.0)?.range,
            Self::Health(target) => (*puzzle.as_targets()?.health().get(target)?).into(),
        })
    }

    fn changed_by(self, step: isize, puzzle: &Puzzle) -> Option<Edit> {
        let min = if matches!(self, Self::Dashes) { 0 } else { 1 };
        let value = self.value(puzzle)?.saturating_add_signed(step).max(min);
        Some(match self {
            Self::Rows => Edit::Rows(value.min(limits::ROWS)),
            Self::Columns => Edit::Columns(value.min(limits::COLUMNS)),
            Self::Dashes => Edit::Dashes(value.min(limits::DASHES)),
            Self::Range(id) => Edit::Archer {
                id,
                archer: Archer { range: value.min(limits::RANGE), ..puzzle.as_castle()?.archer(id) },
            },
            Self::Health(target) => Edit::Health { target, health: value.min(limits::HEALTH) as u8 },
        })
    }
}

#[derive(Event, Clone)]
struct Nudge(Quantity, isize);

pub(super) fn number_stepper(quantity: Quantity, name: Phrase, width: f32) -> impl Bundle {
    quantity_stepper(quantity, name, centred(width, (quantity, label("", BODY, TEXT))))
}

pub(super) fn quantity_stepper(quantity: Quantity, name: Phrase, value: impl Bundle) -> impl Bundle {
    stepper(name, move |step| triggers(Nudge(quantity, step)), value)
}

fn change_quantity(request: On<Nudge>, mut commands: Commands, editor: Res<Editor>, keys: Res<ButtonInput<Key>>) {
    let Nudge(quantity, step) = *request;
    let step = if keys.pressed(Key::Shift) { step * SHIFT_MULTIPLIER } else { step };
    if let Some(edit) = quantity.changed_by(step, &editor.level().puzzle) {
        commands.trigger(MakeEdit(edit));
    }
}

fn show_values(editor: Res<Editor>, labels: Query<(&Quantity, &mut Phrase)>) {
    for (quantity, mut phrase) in labels {
        phrase.set_if_neq(quantity.value(&editor.level().puzzle).unwrap_or(0).into());
    }
}
