//! Pencil marks: whose job the player thinks each monster is. The battle takes no notice of them.

use std::collections::BTreeMap;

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
    level::{ArcherId, Castle, MonsterId},
    store::{Pencil, PuzzleRecord},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change).add_observer(erase).add_shortcuts([(ErasePencil, Chord::Char('d'))]);
    app.add_systems(OnExit(Screen::Castle), forget::<PencilMarks>);
    app.add_systems(Update, save.run_if(resource_exists_and_changed::<PencilMarks>).in_set(GameSystems::React));
}

#[derive(Resource)]
pub struct PencilMarks(pub BTreeMap<MonsterId, Pencil>);

/// To the next of its marks, and after the last to none.
#[derive(Event)]
pub struct ChangePencil(pub MonsterId);

#[derive(Event, Clone, Debug)]
pub struct ErasePencil;

impl PencilMarks {
    /// Those that fit the level, which may have changed.
    pub fn kept_in(record: &PuzzleRecord, castle: &Castle) -> Self {
        let mut marks = record.pencil.clone();
        marks.retain(|monster, pencil| {
            let is_nobody = |archer: &ArcherId| archer.0 >= castle.roster().len();
            !matches!(pencil, Pencil::Job { archers, .. } if archers.iter().any(is_nobody))
                && castle.monsters().contains(monster)
        });
        Self(marks)
    }
}

fn change(request: On<ChangePencil>, mut marks: ResMut<PencilMarks>, game: CastleGame, clock: Res<BattleClock>) {
    let (Some(march), plans, (_, now)) = (&game.march, &game.plans, game.on_board(&clock)) else { return };
    let ChangePencil(monster) = *request;
    let arrows = march.arrows_at(&plans.castle, plans.plan(), monster);
    let mut choices = choices(plans, &arrows, plans.castle.toughness(monster).into(), now.tick());
    if let Some(present) = marks.0.remove(&monster) {
        choices.find(|choice| *choice == present);
    }
    marks.0.extend(choices.next().map(|next| (monster, next)));
}

/// First those who have it in range on the tick that is shown, so that a battle can be worked through by looking ahead.
/// Then those who ever do, or have yet to be placed.
fn choices(plans: &PlanHistory, arrows: &[Arrow], needs: usize, now: usize) -> impl Iterator<Item = Pencil> {
    let has_a_shot = |archer: ArcherId, tick: Option<usize>| {
        arrows.iter().any(|arrow| arrow.archer == archer && tick.is_none_or(|tick| arrow.tick == tick))
    };
    let able = plans.castle.archer_ids().filter(|&it| has_a_shot(it, None) || plans.placement().slot_of(it).is_none());
    let jobs = able
        .combinations(needs)
        .map(|archers| (archers.iter().all(|&archer| has_a_shot(archer, Some(now))).then_some(now), archers));
    let jobs = jobs.sorted_by_key(|(tick, _)| tick.is_none()).map(|(tick, archers)| Pencil::Job { archers, tick });
    chain(jobs, [Pencil::LetGo])
}

fn erase(_: On<ErasePencil>, mut marks: ResMut<PencilMarks>) {
    marks.0.clear();
}

fn save(mut commands: Commands, marks: Res<PencilMarks>, mut writer: RecordWriter) {
    writer.pencil(marks.0.clone());
    if !marks.is_added() {
        commands.trigger(Sound::Lift);
    }
}
