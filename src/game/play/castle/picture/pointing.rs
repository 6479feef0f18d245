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
pub struct TicksInRange {
    pub archer: ArcherId,
    pub count: usize,
    pub ticks: Phrase,
}

impl TicksInRange {
    fn of(archer: ArcherId, arrows: &[Arrow], first_tick: usize) -> Option<Self> {
        let own_arrows = arrows.iter().filter(|arrow| arrow.archer == archer && arrow.tick >= first_tick);
        let ticks = own_arrows.map(|arrow| arrow.tick + 1).collect_vec();
        let spans = ticks.chunk_by(|a, b| a + 1 == *b).map(|span| match *span {
            [first, .., last] => say!("span", first, last),
            _ => span[0].into(),
        });
        (!ticks.is_empty()).then(|| Self { archer, count: ticks.len(), ticks: Phrase::list(spans) })
    }
}

impl Pointing<'_> {
    pub fn monster(&self) -> Option<MonsterId> {
        self.pointed.monster
    }

    pub fn is_by_keys(&self) -> bool {
        self.pointed.is_by_keys
    }

    /// When each archer has the monster in range, from `first_tick` on. The plan's dashes count. `None` while no
    /// monster is pointed at.
    pub fn ticks_in_range(&self, plans: &PlanHistory, first_tick: usize) -> Option<Vec<TicksInRange>> {
        let arrows = self.march.as_ref()?.arrows_at(&plans.castle, plans.plan(), self.monster()?);
        Some(plans.castle.archer_ids().filter_map(|archer| TicksInRange::of(archer, &arrows, first_tick)).collect())
    }

    /// For each free slot, the ticks on which `archer` would have the monster in range from that slot.
    pub fn ticks_from_slots(&self, plans: &PlanHistory, archer: ArcherId) -> Vec<Overlay> {
        let Some((march, monster)) = self.march.as_ref().zip(self.monster()) else { return Vec::new() };
        let on_slot = |slot| {
            let alone = Placement::empty(&plans.castle).with(archer, Some(slot)).into();
            let in_range = TicksInRange::of(archer, &march.arrows_at(&plans.castle, &alone, monster), 0)?;
            Some(Overlay::TicksFromSlot(archer, slot, in_range.ticks))
        };
        plans
            .castle
            .open_slots()
            .filter(|&slot| plans.placement().archer_at(slot).is_none())
            .filter_map(on_slot)
            .collect()
    }

    pub fn pencil_overlays(&self) -> impl Iterator<Item = Overlay> {
        self.pencil.on_monsters.iter().map(|(&monster, pencil)| Overlay::Pencil(monster, pencil.clone()))
    }

    /// Lines from the archers that can shoot the monster. These overlays replace the usual reaches.
    pub fn lines_to_monster(
        &self,
        plans: &PlanHistory,
        standing: &Placement,
        first_tick: usize,
    ) -> Option<Vec<Overlay>> {
        let (monster, all_in_range) = (self.monster()?, self.ticks_in_range(plans, first_tick)?);
        let overlays =
            standing.placed().flat_map(|(archer, slot)| match all_in_range.iter().find(|it| it.archer == archer) {
                Some(in_range) => {
                    vec![
                        Overlay::Reach(archer, slot, Emphasis::Plain),
                        Overlay::LineToMonster(archer, slot, monster, in_range.ticks.clone()),
                    ]
                }
                None => vec![Overlay::Reach(archer, slot, Emphasis::Faint)],
            });
        Some(chain(overlays, [Overlay::Cursor(Spot::Monster(monster))]).collect())
    }
}
