//! After a win on a deducible level, Why steps through the proof: the clues, and then the candidates that they leave.

use bevy::prelude::*;

use super::{
    controls::Inspected,
    state::{Par, Shown},
};
use crate::game::{
    flow::Screen,
    input::{AddShortcuts, Chord},
    play::actions::HintAction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step_or_close).add_observer(step_back.run_if(in_state(Screen::Castle)));
    app.add_shortcuts([(ProofAction::Why, Chord::Char('w')), (ProofAction::Close, Chord::Char('q'))]);
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum ProofAction {
    /// Shows the first step, or the next step.
    Why,
    Close,
}

fn step_or_close(action: On<ProofAction>, par: Res<Par>, mut shown: ResMut<Shown>, mut inspected: ResMut<Inspected>) {
    inspected.0 = None;
    *shown = match (*action, &*shown) {
        (ProofAction::Why, Shown::Proof(step)) => Shown::Proof((step + 1).min(par.proof.len() - 1)),
        (ProofAction::Why, _) => Shown::Proof(0),
        (ProofAction::Close, _) => Shown::Live,
    };
}

fn step_back(action: On<HintAction>, mut shown: ResMut<Shown>) {
    if let (HintAction::Previous, &Shown::Proof(step)) = (*action, &*shown) {
        *shown = Shown::Proof(step.saturating_sub(1));
    }
}
