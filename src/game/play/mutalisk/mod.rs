//! Playing a Mutalisk level: choosing targets, and undoing attacks.

mod arena;
mod panels;

use bevy::prelude::*;

use super::{
    Session, SessionStart,
    results::{Scribe, announce},
};
use crate::{
    game::{
        GameSystems, Screen,
        history::History,
        input::{BoardKey, Chord},
        jobs::{JobCommands, job_plugin},
        sound::Sound,
    },
    hint::mutalisk::{Advice, advise},
    level::Targets,
    mutalisk::{Attack, Fight, Health},
    solver::mutalisk::par,
    store::Moves,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((arena::plugin, panels::plugin, job_plugin::<Ladder>));
    app.add_systems(OnEnter(Screen::Mutalisk), (enter, arena::spawn).chain().after(SessionStart));
    app.add_systems(OnExit(Screen::Mutalisk), |mut commands: Commands| {
        commands.forget::<Ladder>();
        commands.remove_resource::<Duel>();
        commands.remove_resource::<arena::Flight>();
    });
    app.add_systems(Update, use_keys.run_if(in_state(Screen::Mutalisk)).in_set(GameSystems::Act));
}

#[derive(Resource)]
pub(super) struct Duel {
    targets: Targets,
    par: usize,
    history: History<Fight>,
    /// The targets picked so far for the next attack.
    aimed: Vec<usize>,
}

/// The worker that the pointer or the keyboard is on.
#[derive(Resource, PartialEq)]
struct Cursor(usize);

/// Advice about the present position, and how many of its steps are shown.
#[derive(Resource)]
struct Ladder {
    advice: Advice,
    climbed: usize,
}

impl Ladder {
    /// The targets that the steps so far have given away.
    fn named_targets(&self) -> &[usize] {
        match (&self.advice.attack, self.climbed) {
            (Some(attack), 2) => &attack.0[..1],
            (Some(attack), 3..) => &attack.0,
            _ => &[],
        }
    }
}

impl Duel {
    pub fn fight(&self) -> &Fight {
        self.history.present()
    }

    pub fn aimed(&self) -> &[usize] {
        &self.aimed
    }

    fn health(&self) -> &Health {
        self.fight().health()
    }
}

fn enter(mut commands: Commands, session: Res<Session>) {
    let Some(targets) = session.level.puzzle.as_targets().cloned() else { return };
    let mut fight = Fight::replay(&targets, session.carried.as_ref().map_or(&[], |carried| &carried.attacks));
    // A reload must not win the level: the last attack is left for the player to make.
    if let Some((_, earlier)) = fight.attacks().split_last().filter(|_| fight.health().is_cleared()) {
        fight = Fight::replay(&targets, earlier);
    }
    commands.insert_resource(Duel {
        par: par(fight.health_after(0)),
        targets,
        history: History::new(fight),
        aimed: Vec::new(),
    });
    commands.insert_resource(Cursor(0));
}

/// Adds a worker to the attack, or takes it out again. The last one lets the shot fly.
fn pick(In(target): In<usize>, mut commands: Commands, mut duel: ResMut<Duel>, mut scribe: Scribe) {
    if let Some(place) = duel.aimed.iter().position(|&aimed| aimed == target) {
        duel.aimed.remove(place);
        return commands.trigger(Sound::Lift);
    }
    if duel.health().each()[target] == 0 {
        return;
    }
    duel.aimed.push(target);
    let mut fight = duel.fight().clone();
    if fight.attack(Attack(duel.aimed.clone())).is_err() {
        return commands.trigger(Sound::Place);
    }
    if fight.health().is_cleared() {
        scribe.attempt(Moves::Attacks(fight.attacks().to_vec()), fight.attacks().len(), Some(duel.par));
    }
    duel.aimed.clear();
    duel.history.push(fight);
    commands.forget::<Ladder>();
    commands.insert_resource(arena::Flight::default());
    commands.trigger(Sound::Volley);
}

fn use_keys(mut commands: Commands, mut keys: MessageReader<BoardKey>, duel: Res<Duel>, mut cursor: ResMut<Cursor>) {
    for &BoardKey(chord) in keys.read() {
        let step = match chord {
            Chord::Arrow(direction) => direction.step().x - direction.step().y,
            Chord::Tab => 1,
            Chord::BackTab => -1,
            Chord::Enter | Chord::Space => {
                commands.run_system_cached_with(pick, cursor.0);
                // Moving on lets Enter, Enter, Enter make an attack.
                1
            }
            _ => continue,
        };
        let health = duel.health().each();
        let mut onwards = (1..=health.len() as i32)
            .map(|steps| (cursor.0 as i32 + steps * step).rem_euclid(health.len() as i32) as usize);
        cursor.0 = onwards
            .find(|&target| health[target] > 0 && !(chord == Chord::Enter && duel.aimed.contains(&target)))
            .unwrap_or(cursor.0);
    }
}

#[derive(Clone)]
enum Travel {
    Undo,
    Redo,
    /// To the position after these attacks, as one step that can be undone.
    To(Vec<Attack>),
}

fn travel(In(travel): In<Travel>, mut commands: Commands, mut duel: ResMut<Duel>, mut scribe: Scribe) {
    if matches!(travel, Travel::To(_)) && !duel.fight().attacks().is_empty() {
        scribe.restart();
    }
    let Duel { targets, history, aimed, .. } = &mut *duel;
    match travel {
        Travel::Undo if aimed.pop().is_some() => return,
        Travel::Undo => history.undo(),
        Travel::Redo => history.redo(),
        Travel::To(attacks) => history.push(Fight::replay(targets, &attacks)),
    }
    aimed.clear();
    commands.forget::<Ladder>();
    commands.remove_resource::<arena::Flight>();
    commands.trigger(Sound::Lift);
}

fn climb(mut commands: Commands, duel: Res<Duel>, ladder: Option<ResMut<Ladder>>, mut scribe: Scribe) {
    scribe.hint(false);
    let fight = duel.fight().clone();
    match ladder {
        Some(mut ladder) => ladder.climbed += 1,
        None => commands.start_job(|_| async move { Ladder { advice: advise(&fight), climbed: 1 } }),
    }
}

/// When the shot has made its last bounce.
fn land(mut commands: Commands, duel: Res<Duel>, mut cursor: ResMut<Cursor>) {
    commands.remove_resource::<arena::Flight>();
    match duel.health().living().min_by_key(|target| target.abs_diff(cursor.0)) {
        Some(nearest) => cursor.0 = nearest,
        None => announce(&mut commands, duel.fight().attacks().len(), duel.par),
    }
}
