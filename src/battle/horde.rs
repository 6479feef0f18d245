//! The monsters' positions, computed from the tick reports.

use super::TickReport;
use crate::level::{Castle, FieldPosition, MonsterId};

#[derive(Clone, Debug, Default)]
pub struct MonsterPositions {
    /// One entry for each cell that a monster could start in.
    positions: Vec<Option<FieldPosition>>,
    columns: usize,
}

impl MonsterPositions {
    pub fn after(castle: &Castle, ticks: &[TickReport]) -> Self {
        let mut horde = Self { positions: vec![None; castle.rows() * castle.columns()], columns: castle.columns() };
        for monster in castle.horde() {
            horde.set(monster, Some(castle.position_of(monster.start())));
        }
        for tick in ticks {
            horde.apply_steps(tick);
            for gone in tick.taken().chain(tick.arrived()) {
                horde.set(gone, None);
            }
        }
        horde
    }

    /// Moves the monsters that moved in this tick. Those that left the field are not removed.
    pub fn apply_steps(&mut self, tick: &TickReport) {
        for step in &tick.steps {
            self.set(step.monster, Some(step.to));
        }
    }

    /// Returns `None` for a monster that has left the field.
    pub fn position(&self, monster: MonsterId) -> Option<FieldPosition> {
        *self.positions.get(self.index(monster))?
    }

    fn set(&mut self, monster: MonsterId, position: Option<FieldPosition>) {
        let index = self.index(monster);
        self.positions[index] = position;
    }

    fn index(&self, monster: MonsterId) -> usize {
        monster.start().row * self.columns + monster.start().column
    }
}
