//! Pencil marks: the player's notes of which archers should shoot each monster, and of where an archer cannot stand.
//! They have no effect on the battle.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use itertools::{Itertools, chain};

use super::{CastleGame, clock::BattleClock, plans::PlanHistory};
use crate::{
    battle::Arrow,
    game::{
        assets::Sound,
        flow::{GameSystems, Screen},
        input::{AddShortcuts, Chord},
        platform::forget,
        play::results::RecordWriter,
    },
    level::{Archer, ArcherId, Castle, MonsterId},
    store::{Pencil, PuzzleRecord},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_pencil_mark)
        .add_observer(cross_out)
        .add_observer(erase_pencil_marks)
        .add_shortcuts([(ErasePencil, Chord::Char('d'))]);
    app.add_systems(OnExit(Screen::Castle), forget::<PencilMarks>);
    app.add_systems(
        Update,
        save_pencil_marks.run_if(resource_exists_and_changed::<PencilMarks>).in_set(GameSystems::React),
    );
}

#[derive(Resource)]
pub struct PencilMarks {
    pub on_monsters: BTreeMap<MonsterId, Pencil>,
    /// Each archer with each slot that is crossed out for that archer.
    pub on_slots: BTreeSet<(ArcherId, usize)>,
}

/// Crosses out a slot for all archers of one kind. If the slot is already crossed out for them, this erases the cross.
#[derive(Event)]
pub struct CrossOut(pub Archer, pub usize);

/// Gives the monster its next possible pencil mark. After the last choice, the monster has no pencil mark.
#[derive(Event)]
pub struct ChangePencil(pub MonsterId);

#[derive(Event, Clone, Debug)]
pub struct ErasePencil;

impl PencilMarks {
    /// The record's pencil marks that still fit the level. The level may have changed.
    pub fn kept_in(record: &PuzzleRecord, castle: &Castle) -> Self {
        let mut marks = record.pencil.clone();
        marks.retain(|monster, pencil| {
            let is_missing = |archer: &ArcherId| archer.0 >= castle.roster().len();
            !matches!(pencil, Pencil::Job { archers, .. } if archers.iter().any(is_missing))
                && castle.horde().contains(monster)
        });
        let fits = |&(archer, slot): &(ArcherId, usize)| archer.0 < castle.roster().len() && castle.is_open(slot);
        Self { on_monsters: marks, on_slots: record.crossed_out.iter().copied().filter(fits).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.on_monsters.is_empty() && self.on_slots.is_empty()
    }
}

fn change_pencil_mark(
    request: On<ChangePencil>,
    mut marks: ResMut<PencilMarks>,
    game: CastleGame,
    clock: Res<BattleClock>,
) {
    let (Some(march), plans, (_, now)) = (&game.march, &game.plans, game.on_board(&clock)) else { return };
    let ChangePencil(monster) = *request;
    let arrows = march.arrows_at(&plans.castle, plans.plan(), monster);
    let choices = choices(plans, &arrows, plans.castle.toughness(monster).into(), now.tick());
    // Nobody should shoot a sheep.
    let mut choices = choices.filter(|choice| *choice == Pencil::LetGo || !plans.castle.is_sheep(monster));
    if let Some(current) = marks.on_monsters.remove(&monster) {
        choices.find(|choice| *choice == current);
    }
    marks.on_monsters.extend(choices.next().map(|next| (monster, next)));
}

/// The possible pencil marks for a monster. First come the archers that have the monster in range on the shown tick, so
/// that the player can work through a battle by looking ahead. Then come the archers that have it in range on another
/// tick, or are not placed yet.
fn choices(plans: &PlanHistory, arrows: &[Arrow], needs: usize, now: usize) -> impl Iterator<Item = Pencil> {
    let has_a_shot = |archer: ArcherId, tick: Option<usize>| {
        arrows.iter().any(|arrow| arrow.archer == archer && tick.is_none_or(|tick| arrow.tick == tick))
    };
    let candidates =
        plans.castle.archer_ids().filter(|&it| has_a_shot(it, None) || plans.placement().slot_of(it).is_none());
    let jobs = candidates
        .combinations(needs)
        .map(|archers| (archers.iter().all(|&archer| has_a_shot(archer, Some(now))).then_some(now), archers));
    let jobs = jobs.sorted_by_key(|(tick, _)| tick.is_none()).map(|(tick, archers)| Pencil::Job { archers, tick });
    chain(jobs, [Pencil::LetGo])
}

fn cross_out(request: On<CrossOut>, mut marks: ResMut<PencilMarks>, plans: Res<PlanHistory>) {
    let CrossOut(kind, slot) = *request;
    for cross in plans.castle.archers_like(kind).map(|archer| (archer, slot)) {
        if !marks.on_slots.remove(&cross) {
            marks.on_slots.insert(cross);
        }
    }
}

fn erase_pencil_marks(_: On<ErasePencil>, mut marks: ResMut<PencilMarks>) {
    marks.on_monsters.clear();
    marks.on_slots.clear();
}

fn save_pencil_marks(mut commands: Commands, marks: Res<PencilMarks>, mut writer: RecordWriter) {
    writer.pencil(marks.on_monsters.clone(), marks.on_slots.clone());
    if !marks.is_added() {
        commands.trigger(Sound::Lift);
    }
}
