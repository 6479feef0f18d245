//! A battle with no archers on the wall. Shots never change a monster's path, so this battle shows which monster will
//! be in range of which archer under any plan.

use std::sync::Arc;

use itertools::Itertools;

use super::{Record, Step, simulate_in_slices};
use crate::level::{ArcherId, Castle, FieldPosition, MonsterId, Placement, Plan};

/// The shot that one archer has on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub tick: usize,
    pub archer: ArcherId,
    pub slot: usize,
}

impl Arrow {
    /// Returns one arrow for each archer that is placed and does not dash on this tick.
    pub fn all_on_tick(plan: &Plan, tick: usize) -> Vec<Self> {
        let (standing, runner) = (plan.placement_at(tick), plan.dash_on(tick).map(|dash| dash.archer));
        let shooters = standing.placed().filter(|&(archer, _)| Some(archer) != runner);
        shooters.map(|(archer, slot)| Self { tick, archer, slot }).collect()
    }

    pub fn reaches(self, castle: &Castle, position: FieldPosition) -> bool {
        castle.archer(self.archer).reaches(self.slot, position)
    }
}

#[derive(Clone, Debug)]
pub struct March {
    start: Vec<Step>,
    pub record: Arc<Record>,
}

impl March {
    pub async fn of(castle: &Castle) -> Self {
        let record = simulate_in_slices(castle, &Placement::empty(castle).into()).await;
        let start = castle.horde().map(|monster| Step { monster, to: castle.position_of(monster.start()) });
        Self { start: start.collect(), record: Arc::new(record) }
    }

    pub fn ticks(&self) -> usize {
        self.record.ticks.len()
    }

    /// The monsters on the field at the start of a tick, with their positions, in reading order.
    pub fn field(&self, tick: usize) -> impl Iterator<Item = Step> {
        self.steps_before(tick).iter().copied().filter(|step| step.to.rows_to_wall > 0)
    }

    /// A monster's position at the start of a tick, or `None` if the monster has already breached.
    pub fn position(&self, monster: MonsterId, tick: usize) -> Option<FieldPosition> {
        let steps = self.steps_before(tick);
        let index = steps.binary_search_by_key(&monster, |step| step.monster).ok()?;
        Some(steps[index].to).filter(|position| position.rows_to_wall > 0)
    }

    /// The plan's arrows that have this monster in range, in the order of their ticks.
    pub fn arrows_at(&self, castle: &Castle, plan: &Plan, monster: MonsterId) -> Vec<Arrow> {
        let path = (0..).map_while(|tick| Some((tick, self.position(monster, tick)?)));
        let in_range =
            |(tick, at)| Arrow::all_on_tick(plan, tick).into_iter().filter(move |arrow| arrow.reaches(castle, at));
        path.flat_map(in_range).collect_vec()
    }

    fn steps_before(&self, tick: usize) -> &[Step] {
        match tick.checked_sub(1) {
            None => &self.start,
            Some(before) => self.record.ticks.get(before).map_or(&[], |report| &report.steps),
        }
    }
}
