//! The state of a castle game: the player's plan, the battle, and what the board shows.

mod battle;
mod clock;
mod hand;
mod hint_steps;
mod par;
mod pencil;
mod plans;
mod saving;
mod shown;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    battle::{March, Record, TickReport, burst_now},
    game::{
        board::Playhead,
        flow::Screen,
        platform::{forget, start_job},
        play::{Session, panels::offered_attempts},
    },
    hint::{Scene, Step},
    level::{Castle, MonsterId, Plan},
    store::Position,
};

pub use self::{
    battle::{Battle, GoTo, Phase, PhaseChanged, Playback},
    clock::{BattleClock, ClockSystems, Seek},
    hand::Hand,
    hint_steps::CastleHints,
    par::Par,
    pencil::{ChangePencil, CrossOut, ErasePencil, PencilMarks},
    plans::PlanHistory,
    shown::{Comparison, MarchPreview, OwnBoard, Shown},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((battle::plugin, clock::plugin, par::plugin, pencil::plugin, saving::plugin));
    app.add_systems(OnExit(Screen::Castle), (forget::<PlanHistory>, forget::<MarchPreview>, forget::<CastleHints>));
}

/// Opens the game as the player left it.
pub(super) fn start(commands: &mut Commands, session: &Session, castle: Arc<Castle>) {
    let plans = PlanHistory::new(castle.clone(), session.opening_position());
    let ticks_played = match session.opening_position() {
        Some(&Position::Plan { played, .. }) if plans.placement().is_complete() => played,
        _ => None,
    };
    commands.insert_resource(Battle::new(plans.placement().clone()));
    commands.insert_resource(BattleClock::default());
    commands.insert_resource(Shown::Live);
    commands.insert_resource(Hand::new(&castle));
    commands.insert_resource(PencilMarks::kept_in(&session.record, &castle));
    commands.insert_resource(plans);
    commands.queue(ticks_played.map_or(GoTo::Placing, GoTo::Tick));
    par::start_solving(commands, castle.clone());
    start_job(commands, |_| async move { MarchPreview(March::of(&castle).await) });
}

/// The whole game, for a system that only reads it.
#[derive(SystemParam)]
pub struct CastleGame<'w> {
    pub(in crate::game::play) session: Res<'w, Session>,
    pub plans: Res<'w, PlanHistory>,
    pub battle: Res<'w, Battle>,
    pub shown: Res<'w, Shown>,
    pub par: Option<Res<'w, Par>>,
    pub march: Option<Res<'w, MarchPreview>>,
    hints: Option<Res<'w, CastleHints>>,
}

impl CastleGame<'_> {
    pub fn phase(&self) -> Phase {
        self.battle.phase()
    }

    pub fn has_dashes(&self) -> bool {
        self.plans.castle.has_dashes()
    }

    pub fn is_solved(&self) -> bool {
        self.phase() == Phase::Reviewing && self.par.as_ref().is_some_and(|par| par.best() == self.battle.score())
    }

    /// The hints that are on screen.
    pub fn hints(&self) -> Option<&CastleHints> {
        self.hints.as_deref().filter(|hints| hints.is_shown(self.phase()))
    }

    pub fn proof_step(&self) -> Option<&Step> {
        if let Shown::Proof(step) = *self.shown { self.par.as_ref()?.proof.get(step) } else { None }
    }

    /// The step that is on screen, from a hint or from the proof. A step that points into its own scene is hidden when
    /// the board shows something else.
    pub fn step(&self) -> Option<&Step> {
        self.proof_step()
            .or_else(|| self.hints()?.step().filter(|step| step.scene.is_none() || matches!(*self.shown, Shown::Hint)))
    }

    /// The scene that the board shows instead of the player's position.
    pub fn scene(&self) -> Option<&Scene> {
        self.step()?.scene.as_ref()
    }

    /// Whether the board shows how the player's battle went.
    pub fn shows_review(&self) -> bool {
        self.phase() == Phase::Reviewing && self.proof_step().is_none()
    }

    /// Whether the side panel has a step or a comparison. On a phone, the panel then has room for nothing else.
    pub fn is_player_reading(&self) -> bool {
        self.step().is_some() || self.shown.comparison().is_some()
    }

    /// The battle that the player's own board shows, and the time in that battle.
    pub fn on_board(&self, clock: &BattleClock) -> (&Arc<Record>, Playhead) {
        match (&*self.shown, &self.march) {
            _ if let Some(scene) = self.scene() => (&scene.battle, Playhead::of_scene(scene)),
            (&Shown::LookAhead(tick), Some(march)) => (&march.record, Playhead(tick as f32)),
            _ => (self.battle.record(), clock.now()),
        }
    }

    /// What a keg would take if it burst on the tick that the board shows. `None` if the monster carries no keg.
    pub fn burst_of(&self, monster: MonsterId) -> Option<TickReport> {
        let played = match (&*self.shown, &self.march) {
            (&Shown::LookAhead(tick), Some(march)) => &march.record.ticks[..tick.min(march.ticks())],
            _ => &self.battle.record().ticks,
        };
        self.plans.castle.is_keg(monster).then(|| burst_now(&self.plans.castle, monster, played))
    }

    /// The last tick that the player can look ahead to.
    pub fn last_tick(&self) -> usize {
        self.march.as_ref().map_or(0, |march| march.ticks().saturating_sub(1))
    }

    /// The best plan is offered for Compare if the player may see it, and has not already matched it.
    pub fn offers_optimum(&self) -> bool {
        self.session.may_show_answer() && self.par.as_ref().is_some_and(|par| self.battle.score() < par.best())
    }

    /// The best of the player's other attempts. If several attempts are equally good, it returns the latest.
    pub fn other_attempt(&self) -> Option<Plan> {
        let attempts = offered_attempts(&self.session.record).map(|(_, attempt)| attempt);
        let others = attempts.filter(|attempt| !self.plans.is_current(&attempt.moves));
        self.plans.plan_of(&others.max_by_key(|attempt| attempt.score)?.moves)
    }
}
