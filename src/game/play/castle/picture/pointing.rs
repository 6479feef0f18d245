//! Which archers can shoot the monster that is pointed at, and on which ticks.

use bevy::{ecs::system::SystemParam, prelude::*};
use itertools::{Itertools, chain};

use crate::{
    battle::Arrow,
    game::{
        board::{Emphasis, Overlay, Spot},
        play::castle::{
            controls::Pointed,
            state::{MarchPreview, PencilMarks, PlanHistory},
        },
    },
    level::{ArcherId, MonsterId, Placement},
    words::{Phrase, say},
};

/// What the board and the card need, to show the monster that is pointed at and the pencil marks.
#[derive(SystemParam)]
pub struct Pointing<'w> {
    pointed: Res<'w, Pointed>,
    pub pencil: Res<'w, PencilMarks>,
    march: Option<Res<'w, MarchPreview>>,
}

/// The ticks on which an archer has a monster in range.
#[derive(PartialEq)]
pub struct Chance {
    pub archer: ArcherId,
    pub count: usize,
    pub ticks: Phrase,
}

impl Chance {
    fn of(archer: ArcherId, arrows: &[Arrow], first_tick: usize) -> Option<Self> {
        let its_own = arrows.iter().filter(|arrow| arrow.archer == archer && arrow.tick >= first_tick);
        let ticks = its_own.map(|arrow| arrow.tick + 1).collect_vec();
        let runs = ticks.chunk_by(|a, b| a + 1 == *b).map(|run| match *run {
            [first, .., last] => say!("span", first, last),
            _ => run[0].into(),
        });
        (!ticks.is_empty()).then(|| Self { archer, count: ticks.len(), ticks: Phrase::list(runs) })
    }
}

impl Pointing<'_> {
    pub fn monster(&self) -> Option<MonsterId> {
        self.pointed.monster
    }

    pub fn is_by_keys(&self) -> bool {
        self.pointed.is_by_keys
    }

    /// With the plan's dashes, from a tick on. `None` while no monster is pointed at.
    pub fn chances(&self, plans: &PlanHistory, first_tick: usize) -> Option<Vec<Chance>> {
        let arrows = self.march.as_ref()?.arrows_at(&plans.castle, plans.plan(), self.monster()?);
        Some(plans.castle.archer_ids().filter_map(|archer| Chance::of(archer, &arrows, first_tick)).collect())
    }

    /// On each free slot: when an archer would have the monster in range from there.
    pub fn prospects(&self, plans: &PlanHistory, archer: ArcherId) -> Vec<Overlay> {
        let Some((march, monster)) = self.march.as_ref().zip(self.monster()) else { return Vec::new() };
        let prospect = |slot| {
            let alone = Placement::empty(&plans.castle).with(archer, Some(slot)).into();
            let chance = Chance::of(archer, &march.arrows_at(&plans.castle, &alone, monster), 0)?;
            Some(Overlay::Prospect(archer, slot, chance.ticks))
        };
        plans
            .castle
            .open_slots()
            .filter(|&slot| plans.placement().archer_at(slot).is_none())
            .filter_map(prospect)
            .collect()
    }

    pub fn pencil_overlays(&self) -> impl Iterator<Item = Overlay> {
        self.pencil.0.iter().map(|(&monster, pencil)| Overlay::Pencil(monster, pencil.clone()))
    }

    /// They take the place of the usual reaches.
    pub fn sightlines(&self, plans: &PlanHistory, standing: &Placement, first_tick: usize) -> Option<Vec<Overlay>> {
        let (monster, chances) = (self.monster()?, self.chances(plans, first_tick)?);
        let marks = standing.placed().flat_map(|(archer, slot)| match chances.iter().find(|it| it.archer == archer) {
            Some(chance) => {
                vec![
                    Overlay::Reach(archer, slot, Emphasis::Plain),
                    Overlay::Sightline(archer, slot, monster, chance.ticks.clone()),
                ]
            }
            None => vec![Overlay::Reach(archer, slot, Emphasis::Faint)],
        });
        Some(chain(marks, [Overlay::Cursor(Spot::Monster(monster))]).collect())
    }
}
