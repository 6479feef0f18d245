//! Giving hints on a Mutalisk level. Each press of Hint shows one more step.

use bevy::prelude::*;
use itertools::izip;

use super::{MutaliskGame, tunnel::Deal};
use crate::{
    game::{
        arena::Flight,
        flow::{GameSystems, Screen},
        input::{AddShortcuts, Chord},
        platform::{forget, start_job},
        play::{actions::HintAction, results::RecordWriter},
    },
    hint::{
        mutalisk::{Advice, HintStep, Route, advise},
        sentences::{MutaliskStep, Naming, mutalisk_steps},
    },
    mutalisk::{Attack, Layout, Pieces},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_hint_action.run_if(in_state(Screen::Mutalisk)))
        .add_shortcuts([(ShowBestPlan, Chord::Char('c'))]);
    app.add_observer(|_: On<ShowBestPlan>, mut writer: RecordWriter| writer.hint(true));
    let dropping =
        drop_stale_advice.run_if(resource_exists_and_changed::<MutaliskGame>.or_eager(resource_added::<MutaliskHints>));
    app.add_systems(Update, dropping.in_set(GameSystems::React));
}

#[derive(Event, Clone, Debug)]
pub(super) struct ShowBestPlan;

/// Advice about the current position, and which of its steps is shown.
#[derive(Resource)]
pub struct MutaliskHints {
    advice: Advice,
    /// The pieces as they lay when the advice was given.
    laid: Layout,
    steps: Vec<MutaliskStep>,
    shown: usize,
}

impl MutaliskHints {
    fn new(advice: Advice, laid: Layout) -> Self {
        Self { steps: mutalisk_steps(&advice, Naming::Pointing), advice, laid, shown: 0 }
    }

    pub fn step(&self) -> &MutaliskStep {
        &self.steps[self.shown]
    }

    pub fn hint_step(&self) -> HintStep {
        self.step().kind
    }

    /// The next step. `None` if the last step is shown, or if the player has moved a piece since the advice was given.
    pub fn next_hint_step(&self, game: &MutaliskGame) -> Option<HintStep> {
        self.steps.get(self.shown + 1).map(|step| step.kind).filter(|_| self.is_untouched(game))
    }

    pub fn is_untouched(&self, game: &MutaliskGame) -> bool {
        *game.laid() == self.laid
    }

    /// Once pieces have moved, the earlier steps may be false.
    pub fn has_previous(&self, game: &MutaliskGame) -> bool {
        self.shown > 0 && self.is_untouched(game)
    }

    /// The attack that lost par. `None` once the player has gone back to before that attack.
    pub fn mistake(&self) -> Option<usize> {
        self.advice.mistake.as_ref().map(|mistake| mistake.attack)
    }

    /// The pieces that belong on a sapper, if a step has revealed them.
    pub fn share_of(&self, sapper: usize) -> Option<Pieces> {
        let route = self.advice.pieces()?;
        let is_named = self.hint_step() == HintStep::Answer
            || self.hint_step() == HintStep::Share && route.next_target == Some(sapper);
        Some(route.goal.0[sapper]).filter(|share| is_named && share.count() > 0)
    }

    /// The next attack in a tunnel, if a step has revealed it.
    pub fn advised_attack(&self) -> Option<&Attack> {
        let Some(Route::Tunnel(route)) = &self.advice.route else { return None };
        route.plan.first().filter(|_| self.hint_step() == HintStep::Answer)
    }

    /// Whether the player has moved pieces only as the step says, and has not finished the step yet.
    fn is_being_followed(&self, laid: &Layout) -> bool {
        let Some(route) = self.advice.pieces() else { return false };
        let is_between = |(now, was, goal): (&Pieces, &Pieces, &Pieces)| {
            now.saturating_sub(*was).saturating_sub(goal.saturating_sub(*was)).count() == 0
        };
        let is_unfinished = |sapper: usize| laid.0[sapper] != route.goal.0[sapper];
        let has_more = match self.hint_step() {
            HintStep::Distance => false,
            HintStep::Count => {
                let mut named = route.take_back.iter().filter(|(sapper, _)| self.step().sappers.contains(sapper));
                named.any(|&(sapper, piece)| laid.0[sapper][piece] > route.goal.0[sapper][piece])
            }
            HintStep::Share => route.next_target.is_some_and(is_unfinished),
            HintStep::Answer => *laid != route.goal,
        };
        has_more && izip!(&laid.0, &self.laid.0, &route.goal.0).all(is_between)
    }

    /// Goes back to the position before par was lost, because the later steps are about that position.
    fn rewind(&mut self, commands: &mut Commands, game: &mut MutaliskGame) {
        let Some(mistake) = self.advice.mistake.take() else { return };
        let earlier_attacks = game.fight().attacks()[..mistake.attack].to_vec();
        game.go_to(&earlier_attacks);
        commands.remove_resource::<Flight>();
        *self = Self::new(self.advice.clone(), game.laid().clone());
    }
}

fn handle_hint_action(
    action: On<HintAction>,
    mut commands: Commands,
    mut game: ResMut<MutaliskGame>,
    hints: Option<ResMut<MutaliskHints>>,
    mut writer: RecordWriter,
) {
    let next_step = hints.as_ref().and_then(|hints| hints.next_hint_step(&game));
    match (*action, hints.map(ResMut::into_inner)) {
        (HintAction::Hint, Some(hints)) if let Some(next_step) = next_step => {
            if next_step != HintStep::Distance {
                hints.rewind(&mut commands, &mut game);
            }
            hints.shown += 1;
            writer.hint(hints.hint_step() == HintStep::Answer);
        }
        (HintAction::Hint, _) => {
            writer.hint(false);
            let (fight, laid) = (game.fight().clone(), game.laid().clone());
            start_job(&mut commands, |_| async move { MutaliskHints::new(advise(&fight, &laid).await, laid) });
        }
        (HintAction::Previous, Some(hints)) => hints.shown -= 1,
        (HintAction::Rewind, Some(hints)) => hints.rewind(&mut commands, &mut game),
        (HintAction::Apply, Some(hints)) => match hints.advice.pieces() {
            Some(route) => game.lay(route.goal.clone()),
            None => hints.advised_attack().into_iter().for_each(|attack| commands.trigger(Deal(attack.clone()))),
        },
        _ => {}
    }
}

fn drop_stale_advice(mut commands: Commands, game: If<Res<MutaliskGame>>, hints: If<Res<MutaliskHints>>) {
    if !hints.is_untouched(&game) && !hints.is_being_followed(game.laid()) {
        commands.queue(forget::<MutaliskHints>);
    }
}
