//! Attacks in a tunnel. The targets stand in a row, and the glaive bounces along that row.

use itertools::iproduct;

use super::{Attack, DAMAGE, Health};

/// The direction in which a glaive bounces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

impl Health {
    /// The attack that hits a living target, and then the next two living targets on one side of it.
    pub fn attack_from(&self, first: usize, side: Side) -> Attack {
        Attack(match side {
            Side::Left => self.living().rev().filter(|&target| target <= first).take(DAMAGE.len()).collect(),
            Side::Right => self.living().filter(|&target| target >= first).take(DAMAGE.len()).collect(),
        })
    }

    /// Every attack that a tunnel allows. The leftmost first target comes first, and rightwards before leftwards.
    pub fn tunnel_attacks(&self) -> impl Iterator<Item = Attack> {
        iproduct!(self.living(), [Side::Right, Side::Left]).map(|(first, side)| self.attack_from(first, side))
    }
}

impl Attack {
    /// The direction of an attack in a tunnel. `None` if the glaive does not bounce.
    pub fn side(&self) -> Option<Side> {
        self.0.get(1).map(|&second| if second < self.0[0] { Side::Left } else { Side::Right })
    }

    /// Whether the glaive flies past a place in the row.
    pub fn crosses_a_gap(&self) -> bool {
        self.0.array_windows().any(|[from, to]| from.abs_diff(*to) > 1)
    }
}
