//! Climbing the hint ladder, one rung for each press.

use bevy::prelude::*;
use itertools::izip;

use super::Duel;
use crate::{
    game::{
        arena::Flight,
        flow::{GameSystems, Screen},
        input::{AddShortcuts, Chord},
        platform::{forget, start_job},
        play::{actions::HintAction, results::RecordWriter},
    },
    hint::{
        mutalisk::{Advice, Rung, advise},
        sentences,
    },
    mutalisk::{Layout, Pieces},
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(give_hint.run_if(in_state(Screen::Mutalisk))).add_shortcuts([(ShowBestPlan, Chord::Char('c'))]);
    app.add_observer(|_: On<ShowBestPlan>, mut writer: RecordWriter| writer.hint(true));
    let upkeep =
        drop_stale_advice.run_if(resource_exists_and_changed::<Duel>.or_eager(resource_added::<MutaliskHints>));
    app.add_systems(Update, upkeep.in_set(GameSystems::React));
}

#[derive(Event, Clone, Debug)]
pub(super) struct ShowBestPlan;

/// Advice about the present position, and how many of its rungs are shown.
#[derive(Resource)]
pub struct MutaliskHints {
    advice: Advice,
    /// The pieces as they lay when it was given.
    laid: Layout,
    climbed: usize,
}

impl MutaliskHints {
    pub fn rung(&self) -> Rung {
        self.advice.rungs()[self.climbed - 1]
    }

    /// The next rung, unless the player is at the top or has begun to follow this one.
    pub fn next_rung(&self, duel: &Duel) -> Option<Rung> {
        self.advice.rungs().get(self.climbed).copied().filter(|_| self.is_untouched(duel))
    }

    pub fn is_untouched(&self, duel: &Duel) -> bool {
        *duel.laid() == self.laid
    }

    /// Once pieces have moved, only the newest is still true.
    pub fn steps(&self, duel: &Duel) -> Vec<Phrase> {
        let first = if self.is_untouched(duel) { 0 } else { self.climbed - 1 };
        sentences::mutalisk_steps(&self.advice)[first..self.climbed].to_vec()
    }

    /// The attack that lost par, until the player is back before it.
    pub fn slip(&self) -> Option<usize> {
        self.advice.slip.as_ref().map(|slip| slip.attack)
    }

    /// The sappers that the newest rung counts.
    pub fn counted(&self) -> Vec<usize> {
        let Some(way) = &self.advice.way else { return Vec::new() };
        match (self.rung(), &self.advice.slip, &way.obstacle) {
            (Rung::Distance, Some(slip), _) if slip.attack + 1 == self.advice.made => slip.left.targets(),
            (Rung::Distance, None, Some(obstacle)) => obstacle.targets(),
            (Rung::Count, _, Some(_)) => way.take_back.iter().map(|&(sapper, _)| sapper).collect(),
            (Rung::Count, ..) => way.scarcest.iter().flat_map(|demand| demand.targets.clone()).collect(),
            _ => Vec::new(),
        }
    }

    /// A sapper's pieces, once a rung has given them away.
    pub fn share_of(&self, sapper: usize) -> Option<Pieces> {
        let way = self.advice.way.as_ref()?;
        let is_named = self.rung() == Rung::Answer || self.rung() == Rung::Share && way.next_target == Some(sapper);
        Some(way.goal.0[sapper]).filter(|share| is_named && share.count() > 0)
    }

    /// Whether pieces have only come and gone as a rung says, and it is not done yet.
    fn is_being_followed(&self, laid: &Layout) -> bool {
        let Some(way) = &self.advice.way else { return false };
        let is_between =
            |(now, was, goal): (&Pieces, &Pieces, &Pieces)| now.less(*was).less(goal.less(*was)).count() == 0;
        let is_to_come = |sapper: usize| laid.0[sapper] != way.goal.0[sapper];
        let has_more = match self.rung() {
            Rung::Distance => false,
            Rung::Count => {
                way.take_back.iter().any(|&(sapper, piece)| laid.0[sapper][piece] > way.goal.0[sapper][piece])
            }
            Rung::Share => way.next_target.is_some_and(is_to_come),
            Rung::Answer => *laid != way.goal,
        };
        has_more && izip!(&laid.0, &self.laid.0, &way.goal.0).all(is_between)
    }

    /// The other rungs are about the position before par was lost.
    fn rewind(&mut self, commands: &mut Commands, duel: &mut Duel) {
        let Some(slip) = self.advice.slip.take() else { return };
        let before_it = duel.fight().attacks()[..slip.attack].to_vec();
        duel.go_to(&before_it);
        commands.remove_resource::<Flight>();
        self.laid = duel.laid().clone();
    }
}

fn give_hint(
    action: On<HintAction>,
    mut commands: Commands,
    mut duel: ResMut<Duel>,
    hints: Option<ResMut<MutaliskHints>>,
    mut writer: RecordWriter,
) {
    let can_climb = hints.as_ref().is_some_and(|hints| hints.next_rung(&duel).is_some());
    match (*action, hints.map(ResMut::into_inner)) {
        (HintAction::Hint, Some(hints)) if can_climb => {
            hints.rewind(&mut commands, &mut duel);
            hints.climbed += 1;
            writer.hint(hints.rung() == Rung::Answer);
        }
        (HintAction::Hint, _) => {
            writer.hint(false);
            let (fight, laid) = (duel.fight().clone(), duel.laid().clone());
            start_job(&mut commands, |_| async move {
                let advice = advise(&fight, &laid).await;
                MutaliskHints { advice, laid, climbed: 1 }
            });
        }
        (HintAction::Rewind, Some(hints)) => hints.rewind(&mut commands, &mut duel),
        (HintAction::Apply, Some(MutaliskHints { advice: Advice { way: Some(way), .. }, .. })) => {
            duel.lay(way.goal.clone())
        }
        _ => {}
    }
}

fn drop_stale_advice(mut commands: Commands, duel: If<Res<Duel>>, hints: If<Res<MutaliskHints>>) {
    if !hints.is_untouched(&duel) && !hints.is_being_followed(duel.laid()) {
        commands.queue(forget::<MutaliskHints>);
    }
}
