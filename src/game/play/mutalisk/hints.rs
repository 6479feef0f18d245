//! Climbing the hint ladder, one rung for each press.

use bevy::prelude::*;

use super::Duel;
use crate::{
    game::{flow::Screen, input::Action, platform::start_job, play::results::RecordWriter},
    hint::mutalisk::{Advice, advise},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Mutalisk)));
}

/// Advice about the present position, and how many of its steps are shown.
#[derive(Resource)]
pub(super) struct MutaliskHints {
    pub advice: Advice,
    pub climbed: usize,
}

impl MutaliskHints {
    /// The targets that the steps so far have given away: the second names one, and the third all.
    pub fn named_targets(&self) -> &[usize] {
        match (&self.advice.attack, self.climbed) {
            (Some(attack), 2) => &attack.0[..1],
            (Some(attack), 3..) => &attack.0,
            _ => &[],
        }
    }
}

fn respond(
    action: On<Action>,
    mut commands: Commands,
    duel: Res<Duel>,
    hints: Option<ResMut<MutaliskHints>>,
    mut writer: RecordWriter,
) {
    match (*action, hints) {
        (Action::Hint, Some(mut hints)) => {
            hints.climbed += 1;
            writer.hint(hints.advice.attack.is_some() && hints.climbed >= 3);
        }
        (Action::Hint, None) => {
            writer.hint(false);
            let fight = duel.fight().clone();
            start_job(&mut commands, |_| async move { MutaliskHints { advice: advise(&fight), climbed: 1 } });
        }
        (Action::Compare, _) => writer.hint(true),
        _ => {}
    }
}
