//! Playing a Mutalisk level: choosing targets, and undoing attacks.

mod hints;
mod panels;
mod picking;

use bevy::prelude::*;
use itertools::Itertools;

use self::{hints::MutaliskHints, picking::Cursor};
use super::{
    Session,
    opening::SessionStart,
    panels::{PlayPart, header, moves_for},
    results::RecordWriter,
};
use crate::{
    game::{
        arena::{Flight, glaive},
        assets::Sound,
        flow::{GameSystems, Screen},
        input::Action,
        platform::forget,
        ui::{SIDE_WIDTH, column, frame, panel, stage},
    },
    history::History,
    level::Targets,
    mutalisk::{Attack, Fight, Health},
    solver::mutalisk::plan,
    store::{Moves, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hints::plugin, panels::plugin, picking::plugin));
    app.add_observer(pick).add_observer(respond.run_if(in_state(Screen::Mutalisk)));
    app.add_systems(OnEnter(Screen::Mutalisk), enter.after(SessionStart));
    app.add_systems(OnExit(Screen::Mutalisk), (forget::<Duel>, forget::<MutaliskHints>, forget::<Flight>));
    app.add_systems(Update, save_position.run_if(resource_exists_and_changed::<Duel>).in_set(GameSystems::React));
}

#[derive(Resource)]
pub(super) struct Duel {
    targets: Targets,
    /// A game that reaches par.
    best: Fight,
    history: History<Fight>,
    /// The targets picked so far for the next attack.
    pub aimed: Vec<usize>,
}

/// Adds a worker to the attack, or takes it out again. The last one lets the glaive fly.
#[derive(Event, Clone)]
struct Pick(usize);

impl Duel {
    pub fn fight(&self) -> &Fight {
        self.history.present()
    }

    fn par(&self) -> usize {
        self.best.attacks().len()
    }

    pub fn position(&self) -> Position {
        Position::Mutalisk { dealt: self.fight().attacks().to_vec(), aimed: self.aimed.clone() }
    }

    /// To the position after these attacks, as one step that can be undone.
    fn go_to(&mut self, attacks: &[Attack]) {
        self.history.push(Fight::replay(&self.targets, attacks));
    }

    pub fn health(&self) -> &Health {
        self.fight().health()
    }
}

fn enter(mut commands: Commands, session: Res<Session>) {
    let Some(targets) = session.level.puzzle.as_targets().cloned() else { return };
    let (dealt, aimed) = match session.opening_position() {
        Some(Position::Mutalisk { dealt, aimed }) => (dealt.as_slice(), aimed.as_slice()),
        _ => (&[][..], &[][..]),
    };
    // One step at a time, so that Undo goes back through them.
    let mut history = History::new(Fight::new(&targets));
    for attack in dealt {
        let mut fight = history.present().clone();
        let is_legal = fight.attack(attack.clone()).is_ok();
        // A changed file must not win the level: the last attack is left for the player to make.
        if !is_legal || fight.health().is_cleared() && session.carried.is_some() {
            break;
        }
        history.push(fight);
    }
    let health = history.present().health();
    let is_living = |target: &usize| health.living().contains(target);
    let aimed = aimed.iter().copied().filter(is_living).unique().take(health.hits().saturating_sub(1)).collect_vec();
    let stage = stage(children![(PlayPart::Banner, column(0)), picking::scene(targets.health().len())]);
    let middle = children![stage, panel(SIDE_WIDTH, panels::side(&session))];
    commands.spawn(frame(Screen::Mutalisk, header(&session), middle, panels::footer(&session)));
    commands.spawn((glaive(), DespawnOnExit(Screen::Mutalisk)));
    commands.insert_resource(Cursor(health.living().find(|target| !aimed.contains(target)).unwrap_or(0)));
    let best = Fight::replay(&targets, &plan(&Health::new(&targets)));
    commands.insert_resource(Duel { best, targets, history, aimed });
}

fn save_position(duel: Res<Duel>, mut writer: RecordWriter) {
    writer.position(duel.position());
}

fn pick(pick: On<Pick>, mut commands: Commands, mut duel: ResMut<Duel>, mut writer: RecordWriter) {
    let Pick(target) = *pick;
    if let Some(place) = duel.aimed.iter().position(|&aimed| aimed == target) {
        duel.aimed.remove(place);
        return commands.trigger(Sound::Lift);
    }
    if duel.health().each()[target] == 0 {
        return;
    }
    duel.aimed.push(target);
    let (mut fight, attack) = (duel.fight().clone(), Attack(duel.aimed.clone()));
    if fight.attack(attack.clone()).is_err() {
        return commands.trigger(Sound::Place);
    }
    leave_position(&mut commands);
    commands.insert_resource(Flight { attack, before: duel.health().clone(), bounces: 0.0 });
    duel.aimed.clear();
    duel.history.push(fight);
    if duel.health().is_cleared() {
        // The position goes first, since it can use up the first try.
        writer.position(duel.position());
        let attacks = duel.fight().attacks();
        writer.attempt(Moves::Attacks(attacks.to_vec()), attacks.len(), Some(duel.par()));
    }
    commands.trigger(Sound::Volley);
}

fn respond(
    action: On<Action>,
    mut commands: Commands,
    mut duel: ResMut<Duel>,
    session: Res<Session>,
    hints: Option<Res<MutaliskHints>>,
) {
    let slip = hints.as_ref().and_then(|hints| hints.advice.slip.as_ref());
    match *action {
        Action::Undo if !duel.aimed.is_empty() => {
            duel.aimed.pop();
            return;
        }
        Action::Undo => duel.history.undo(),
        Action::Redo => duel.history.redo(),
        Action::Retry => duel.go_to(&[]),
        Action::Rewind if let Some(slip) = slip => {
            let before_it = duel.fight().attacks()[..slip.attack].to_vec();
            duel.go_to(&before_it);
        }
        _ if let Some(Moves::Attacks(attacks)) = moves_for(*action, &session.record) => duel.go_to(attacks),
        _ => return,
    }
    duel.aimed.clear();
    leave_position(&mut commands);
    commands.trigger(Sound::Lift);
}

/// Drops what was about the position before.
fn leave_position(commands: &mut Commands) {
    commands.queue(forget::<MutaliskHints>);
    commands.remove_resource::<Flight>();
}
