//! Climbing the hint ladder, one rung for each press.

use bevy::prelude::*;
use itertools::izip;

use super::{
    OwnBoard,
    placing::{Hand, Setup, adopt},
};
use crate::{
    battle::Record,
    game::{
        board::{Footage, Garrison, Mark, Playhead, Spot},
        flow::{GameSystems, Phase, Screen},
        input::Action,
        platform::{Jobs, cancel_job, forget, start_job},
        play::results::RecordWriter,
        ui::{RED, SKY},
    },
    hint::{
        castle::{Advice, Diagnosis, Rung, advise, advise_towards, record},
        sentences,
    },
    level::{Archer, Castle, Placement},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Castle)));
    app.add_systems(OnExit(Screen::Castle), forget::<CastleHints>);
    let upkeep = (
        drop_stale_advice.run_if(resource_exists_and_changed::<Setup>),
        show_the_tick.run_if(in_state(Phase::Placing)),
    );
    app.add_systems(Update, upkeep.chain().in_set(GameSystems::React));
}

#[derive(Resource)]
pub(super) struct CastleHints {
    pub advice: Advice,
    /// The battle that the advice is about.
    pub record: Record,
    /// How many rungs are shown. With none, it only remembers the goal that the player is following.
    pub climbed: usize,
}

impl CastleHints {
    pub fn rung(&self) -> Option<Rung> {
        Some(self.advice.rungs()[self.climbed.checked_sub(1)?])
    }

    pub fn is_at_top(&self) -> bool {
        self.climbed == self.advice.rungs().len()
    }

    /// Whether rungs are shown, and still describe this placement. An archer that is in the air on
    /// its way to the advised slot does not count as a change.
    pub fn is_under_way(&self, placement: &Placement) -> bool {
        let lifted = self.advice.next_move().map(|step| self.advice.from.with(step.archer, None));
        let is_in_the_air = self.rung() >= Some(Rung::Who) && lifted.as_ref() == Some(placement);
        self.climbed > 0 && (*placement == self.advice.from || is_in_the_air)
    }

    /// The tick that the board shows in place of the opening position.
    pub fn marked_tick(&self) -> Option<usize> {
        match &self.advice.diagnosis {
            Diagnosis::Short { cause, .. } if self.rung() == Some(Rung::Why) => Some(cause.tick),
            _ => None,
        }
    }

    /// Whether every archer is where it was or where the goal wants it.
    fn is_followed_by(&self, placement: &Placement) -> bool {
        let Advice { from, goal, .. } = &self.advice;
        izip!(placement.slots(), from.slots(), goal.slots()).all(|(now, was, wanted)| now == was || now == wanted)
    }

    /// The sentences to show. Once the placement has changed, only the newest is still true.
    pub fn steps(&self, setup: &Setup) -> Vec<Phrase> {
        let first = if self.is_under_way(setup.placement()) { 0 } else { self.climbed.saturating_sub(1) };
        sentences::castle_steps(&setup.castle, &self.advice)[first..self.climbed].to_vec()
    }

    pub fn marks(&self, castle: &Castle, garrison: &Garrison) -> Vec<Mark> {
        let step = self.advice.next_move().map(|step| (step, garrison.spot(step.archer)));
        match (self.rung(), &self.advice.diagnosis, step) {
            (Some(Rung::Why), Diagnosis::Unfinished { deciders }, _) => {
                deciders.iter().take(40).map(|&monster| Mark::Ring(Spot::Monster(monster), SKY)).collect()
            }
            (Some(Rung::Why), Diagnosis::Short { cause, .. }, _) => {
                let involved = cause.archers().into_iter().map(Spot::Wall).chain(cause.decoy().map(Spot::Monster));
                let lost = Spot::Monster(cause.lost);
                let loss = [Mark::Ring(lost, RED), Mark::Tag(lost, say!("tag-gets-through"), RED)];
                involved.map(|spot| Mark::Ring(spot, SKY)).chain(loss).collect()
            }
            (Some(Rung::Who), _, Some((_, spot))) => {
                vec![Mark::Ring(spot, SKY), Mark::Tag(spot, say!("tag-this-one"), SKY)]
            }
            (Some(Rung::Where), _, Some((step, spot))) => {
                let ghost = Mark::Ghost(castle.archer(step.archer), step.to);
                vec![Mark::Ring(spot, SKY), Mark::Move(spot, Spot::Wall(step.to)), ghost]
            }
            (Some(Rung::Answer), ..) => {
                // A slot can be taken by the wrong kind of archer, so the right kind is spelled out.
                let marks = |(archer, slot): (Archer, usize)| {
                    let kind = say!("tag-archer", range = archer.range, ties = archer.ties.side());
                    [
                        Mark::Ghost(archer, slot),
                        Mark::Ring(Spot::Wall(slot), SKY),
                        Mark::Tag(Spot::Wall(slot), kind, SKY),
                    ]
                };
                self.advice.goal.posts(castle).flat_map(marks).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn respond(action: On<Action>, mut commands: Commands, hints: Option<Res<CastleHints>>) {
    match (*action, hints) {
        (Action::Hint, _) => commands.run_system_cached(climb),
        (Action::Apply, Some(hints)) => commands.run_system_cached_with(adopt, hints.advice.goal.clone()),
        (Action::Watch, Some(hints)) => {
            commands.run_system_cached_with(adopt, hints.advice.goal.clone());
            commands.set_state(Phase::Fighting);
        }
        _ => {}
    }
}

fn climb(
    mut commands: Commands,
    setup: Res<Setup>,
    hints: Option<ResMut<CastleHints>>,
    (jobs, phase): (Res<Jobs>, Res<State<Phase>>),
    mut hand: ResMut<Hand>,
    mut writer: RecordWriter,
) {
    commands.set_state_if_neq(Phase::Placing);
    if jobs.progress::<CastleHints>().is_some() {
        return;
    }
    let mut goal = None;
    if let Some(mut hints) = hints {
        if hints.is_under_way(setup.placement()) {
            // After a battle the button says just Hint, which must not give the whole answer away.
            if *phase == Phase::Placing || hints.rung() < Some(Rung::Where) {
                hints.climbed = (hints.climbed + 1).min(hints.advice.rungs().len());
            }
            // With the named archer in hand, one click on the slot follows the hint.
            if let (Some(Rung::Where), Some(step)) = (hints.rung(), hints.advice.next_move()) {
                hand.choose(step.archer);
            }
            return writer.hint(hints.rung() == Some(Rung::Answer));
        }
        goal = hints.is_followed_by(setup.placement()).then(|| hints.advice.goal.clone());
    }
    writer.hint(false);
    let (castle, from) = (setup.castle.clone(), setup.placement().clone());
    start_job(&mut commands, |progress| async move {
        let advice = match goal {
            Some(goal) => advise_towards(&castle, &from, goal).await,
            None => advise(&castle, &from, &progress).await,
        };
        CastleHints { advice, record: record(&castle, &from).await, climbed: 1 }
    });
}

/// Advice is about one placement, so it goes when the player moves on. Only the answer stays, for
/// as long as it is being copied.
fn drop_stale_advice(mut commands: Commands, setup: Res<Setup>, hints: Option<ResMut<CastleHints>>) {
    commands.queue(cancel_job::<CastleHints>);
    let Some(mut hints) = hints else { return };
    let is_copying =
        hints.rung() == Some(Rung::Answer) && !setup.placement().is_same_as(&hints.advice.goal, &setup.castle);
    if !hints.is_under_way(setup.placement()) && !is_copying {
        hints.climbed = 0;
    }
}

/// While placing, the board shows no battle but the one moment that a hint speaks of.
fn show_the_tick(
    hints: Option<Res<CastleHints>>,
    hand: Res<Hand>,
    mut now: ResMut<Playhead>,
    mut footage: Single<&mut Footage, With<OwnBoard>>,
) {
    let marked = hints.as_ref().and_then(|hints| Some((hints.marked_tick()?, &hints.record)));
    let marked = marked.filter(|_| hand.dragged.is_none());
    let has_moved = now.set_if_neq(marked.map_or(Playhead(0.0), |(tick, _)| Playhead::still_of(tick)));
    if let Some((_, record)) = marked.filter(|_| has_moved) {
        footage.0 = record.clone();
    }
}
