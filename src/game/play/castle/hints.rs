//! Climbing the hint ladder, one rung for each press.

use bevy::prelude::*;

use super::{Battle, Setup, battle, placing::Hand};
use crate::{
    battle::Record,
    game::{
        GameSystems, Screen,
        board::{Mark, Playhead, Spot},
        jobs::{Job, JobCommands, job_plugin},
        play::results::Scribe,
        theme::*,
    },
    hint::castle::{Advice, Diagnosis, Rung, advise, advise_towards, record},
    level::{Archer, ArcherId, Castle, Placement, Ties},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(job_plugin::<Ladder>);
    app.add_systems(OnExit(Screen::Castle), |mut commands: Commands| commands.forget::<Ladder>());
    let placement_changed = resource_exists_and_changed::<Setup>;
    let upkeep = (keep_up.run_if(placement_changed), show_the_tick.run_if(not(resource_exists::<Battle>)));
    app.add_systems(Update, upkeep.chain().run_if(in_state(Screen::Castle)).in_set(GameSystems::React));
}

#[derive(Resource)]
pub(super) struct Ladder {
    pub advice: Advice,
    /// The battle that the advice is about.
    pub record: Record,
    /// How many rungs are shown. With none, it only remembers the goal that the player is following.
    pub climbed: usize,
}

impl Ladder {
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
        (0..placement.slots().len())
            .map(ArcherId)
            .all(|archer| [from.slot_of(archer), goal.slot_of(archer)].contains(&placement.slot_of(archer)))
    }

    pub fn marks(&self, castle: &Castle, garrison_spot: impl Fn(ArcherId) -> Spot) -> Vec<Mark> {
        let step = self.advice.next_move();
        match (self.rung(), &self.advice.diagnosis, step) {
            (Some(Rung::Why), Diagnosis::Unfinished { deciders }, _) => {
                deciders.iter().take(40).map(|&monster| Mark::Ring(Spot::Monster(monster), SKY)).collect()
            }
            (Some(Rung::Why), Diagnosis::Short { cause, .. }, _) => {
                let involved = cause.archers().into_iter().map(Spot::Wall).chain(cause.decoy().map(Spot::Monster));
                let lost = Spot::Monster(cause.lost);
                involved
                    .map(|spot| Mark::Ring(spot, SKY))
                    .chain([Mark::Ring(lost, RED), Mark::Tag(lost, "gets through".into(), RED)])
                    .collect()
            }
            (Some(Rung::Who), _, Some(step)) => {
                vec![
                    Mark::Ring(garrison_spot(step.archer), SKY),
                    Mark::Tag(garrison_spot(step.archer), "this one".into(), SKY),
                ]
            }
            (Some(Rung::Where), _, Some(step)) => vec![
                Mark::Ring(garrison_spot(step.archer), SKY),
                Mark::Move(garrison_spot(step.archer), Spot::Wall(step.to)),
                Mark::Ghost(castle.archer(step.archer), step.to),
            ],
            (Some(Rung::Answer), ..) => {
                let posts = self.advice.goal.posts(castle);
                // A slot can be taken by the wrong kind of archer, so the right kind is spelled out.
                let kind =
                    |archer: Archer| format!("{}{}", archer.range, if archer.ties == Ties::Right { " →" } else { "" });
                let marks = |(archer, slot)| {
                    [
                        Mark::Ghost(archer, slot),
                        Mark::Ring(Spot::Wall(slot), SKY),
                        Mark::Tag(Spot::Wall(slot), kind(archer), SKY),
                    ]
                };
                posts.flat_map(marks).collect()
            }
            _ => Vec::new(),
        }
    }
}

pub(super) fn climb(
    mut commands: Commands,
    setup: Res<Setup>,
    ladder: Option<ResMut<Ladder>>,
    (job, battle): (Option<Res<Job<Ladder>>>, Option<Res<Battle>>),
    mut hand: ResMut<Hand>,
    mut scribe: Scribe,
) {
    commands.run_system_cached(battle::retry);
    if job.is_some() {
        return;
    }
    let mut goal = None;
    if let Some(mut ladder) = ladder {
        if ladder.is_under_way(setup.placement()) {
            // After a battle the button says just Hint, which must not give the whole answer away.
            if battle.is_none() || ladder.rung() < Some(Rung::Where) {
                ladder.climbed = (ladder.climbed + 1).min(ladder.advice.rungs().len());
            }
            // With the named archer in hand, one click on the slot follows the hint.
            if let (Some(Rung::Where), Some(step)) = (ladder.rung(), ladder.advice.next_move()) {
                hand.choose(step.archer);
            }
            return scribe.hint(ladder.rung() == Some(Rung::Answer));
        }
        goal = ladder.is_followed_by(setup.placement()).then(|| ladder.advice.goal.clone());
    }
    scribe.hint(false);
    let (castle, from) = (setup.castle.clone(), setup.placement().clone());
    commands.start_job(|progress| async move {
        let advice = match goal {
            Some(goal) => advise_towards(&castle, &from, goal).await,
            None => advise(&castle, &from, &progress).await,
        };
        Ladder { advice, record: record(&castle, &from).await, climbed: 1 }
    });
}

/// Advice is about one placement, so it goes when the player moves on. Only the answer stays, for
/// as long as it is being copied.
fn keep_up(mut commands: Commands, setup: Res<Setup>, ladder: Option<ResMut<Ladder>>) {
    commands.remove_resource::<Job<Ladder>>();
    let Some(mut ladder) = ladder else { return };
    let is_copying =
        ladder.rung() == Some(Rung::Answer) && !setup.placement().is_same_as(&ladder.advice.goal, &setup.castle);
    if !ladder.is_under_way(setup.placement()) && !is_copying {
        ladder.climbed = 0;
    }
}

fn show_the_tick(ladder: Option<Res<Ladder>>, hand: Res<Hand>, mut now: ResMut<Playhead>) {
    let tick = ladder.and_then(|ladder| ladder.marked_tick()).filter(|_| hand.dragged.is_none());
    now.set_if_neq(tick.map_or(Playhead(0.0), Playhead::still_of));
}
