//! Playing a Mutalisk level: choosing targets, and undoing attacks.

mod arena;
mod panels;

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    SessionStart,
    results::{Scribe, Standing, announce},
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
    store::{Moves, Position},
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
    app.add_systems(Update, keep_position.run_if(resource_exists_and_changed::<Duel>).in_set(GameSystems::React));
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
    /// The last step names the whole attack.
    fn shows_answer(&self) -> bool {
        self.advice.attack.is_some() && self.climbed >= 3
    }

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

    pub fn position(&self) -> Position {
        Position::Mutalisk { dealt: self.fight().attacks().to_vec(), aimed: self.aimed.clone() }
    }

    fn health(&self) -> &Health {
        self.fight().health()
    }
}

fn enter(mut commands: Commands, standing: Standing) {
    let Some(targets) = standing.session.level.puzzle.as_targets().cloned() else { return };
    let (dealt, aimed) = match standing.opening_position() {
        Some(Position::Mutalisk { dealt, aimed }) => (dealt.as_slice(), aimed.as_slice()),
        _ => (&[][..], &[][..]),
    };
    // One step at a time, so that Undo goes back through them.
    let mut history = History::new(Fight::new(&targets));
    for attack in dealt {
        let mut fight = history.present().clone();
        let is_legal = fight.attack(attack.clone()).is_ok();
        // A changed file must not win the level: the last attack is left for the player to make.
        if !is_legal || fight.health().is_cleared() && standing.session.carried.is_some() {
            break;
        }
        history.push(fight);
    }
    let health = history.present().health();
    let is_living = |target: &usize| health.living().contains(target);
    let aimed = aimed.iter().copied().filter(is_living).unique().take(health.hits().saturating_sub(1)).collect_vec();
    commands.insert_resource(Cursor(health.living().find(|target| !aimed.contains(target)).unwrap_or(0)));
    commands.insert_resource(Duel { par: par(&Health::new(&targets)), targets, history, aimed });
}

fn keep_position(duel: Res<Duel>, mut scribe: Scribe) {
    scribe.position(duel.position());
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
    duel.aimed.clear();
    duel.history.push(fight);
    if duel.health().is_cleared() {
        // The position goes first, since it can use up the first try.
        scribe.position(duel.position());
        let attacks = duel.fight().attacks();
        scribe.attempt(Moves::Attacks(attacks.to_vec()), attacks.len(), Some(duel.par));
    }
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

fn travel(In(travel): In<Travel>, mut commands: Commands, mut duel: ResMut<Duel>) {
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
    if let Some(mut ladder) = ladder {
        ladder.climbed += 1;
        return scribe.hint(ladder.shows_answer());
    }
    scribe.hint(false);
    let fight = duel.fight().clone();
    commands.start_job(|_| async move { Ladder { advice: advise(&fight), climbed: 1 } });
}

/// When the shot has made its last bounce.
fn land(mut commands: Commands, duel: Res<Duel>, mut cursor: ResMut<Cursor>) {
    commands.remove_resource::<arena::Flight>();
    match duel.health().living().min_by_key(|target| target.abs_diff(cursor.0)) {
        Some(nearest) => cursor.0 = nearest,
        None => announce(&mut commands, duel.fight().attacks().len(), duel.par),
    }
}
