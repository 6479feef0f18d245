//! Where the monsters are, by what the ticks have reported.

use super::TickReport;
use crate::level::{Castle, FieldPosition, MonsterId};

#[derive(Clone, Debug, Default)]
pub struct Horde {
    /// One for each cell that a monster could start in.
    positions: Vec<Option<FieldPosition>>,
    columns: usize,
}

impl Horde {
    pub fn after(castle: &Castle, ticks: &[TickReport]) -> Self {
        let mut horde = Self { positions: vec![None; castle.rows() * castle.columns()], columns: castle.columns() };
        for monster in castle.monsters() {
            horde.set(monster, Some(castle.position_of(monster.start())));
        }
        for tick in ticks {
            horde.take_steps(tick);
            for &gone in tick.killed.iter().chain(&tick.breached) {
                horde.set(gone, None);
            }
        }
        horde
    }

    /// Moves those that moved in a tick, and removes nobody.
    pub fn take_steps(&mut self, tick: &TickReport) {
        for step in &tick.steps {
            self.set(step.monster, Some(step.to));
        }
    }

    /// `None` for one that has left the field.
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
