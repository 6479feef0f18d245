//! The Mutalisk rules: a state, a legal attack, the next state.

mod pieces;
mod tunnel;

use std::{cmp::Reverse, fmt};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::{
    pieces::{Layout, Piece, Pieces},
    tunnel::Side,
};
use crate::level::Targets;

/// The damage to the first, second and third target of an attack.
pub const DAMAGE: [u8; 3] = [9, 3, 1];
/// The most damage that one attack can do.
pub const FULL_DAMAGE: usize = 13;

/// The targets of one attack, in the order they are hit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Attack(pub Vec<usize>);

impl Attack {
    /// Each target, with the hit that it takes.
    pub fn hits(&self) -> impl Iterator<Item = (usize, Piece)> {
        self.0.iter().copied().zip(Piece::ALL)
    }
}

/// Writes the format that `--attack` takes, such as `1,3,2`.
impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(|target| target + 1).join(","))
    }
}

/// The health that each target has left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Health {
    each: Vec<u8>,
    is_tunnel: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum AttackError {
    #[error("every target is already destroyed")]
    NothingLeft,
    #[error("it must name {expected} of the living targets, not {found}")]
    Length { found: usize, expected: usize },
    #[error("there is no target {}", .0 + 1)]
    NoSuchTarget(usize),
    #[error("target {} is already destroyed", .0 + 1)]
    Destroyed(usize),
    #[error("target {} is named twice", .0 + 1)]
    Repeated(usize),
    #[error("in a tunnel the glaive goes on to the next living targets, so the attack is {left} or {right}")]
    NotAlongTheRow { left: Attack, right: Attack },
}

impl Health {
    pub fn new(targets: &Targets) -> Self {
        Self { each: targets.health().to_vec(), is_tunnel: targets.is_tunnel() }
    }

    pub fn is_tunnel(&self) -> bool {
        self.is_tunnel
    }

    pub fn each(&self) -> &[u8] {
        &self.each
    }

    pub fn total(&self) -> usize {
        self.each.iter().map(|&health| usize::from(health)).sum()
    }

    pub fn living(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.each.iter().positions(|&health| health > 0)
    }

    /// The living targets, healthiest first.
    pub fn healthiest(&self) -> impl Iterator<Item = usize> {
        self.living().sorted_by_key(|&target| Reverse(self.each[target]))
    }

    pub fn is_cleared(&self) -> bool {
        self.total() == 0
    }

    /// How many targets the next attack must name, unless the level is a tunnel.
    pub fn hits(&self) -> usize {
        self.living().count().min(DAMAGE.len())
    }

    /// The health after an attack, or an error if the attack is illegal.
    pub fn after(&self, attack: &Attack) -> Result<Self, AttackError> {
        if self.is_cleared() {
            return Err(AttackError::NothingLeft);
        }
        for (position, &target) in attack.0.iter().enumerate() {
            match self.each.get(target) {
                None => return Err(AttackError::NoSuchTarget(target)),
                Some(0) => return Err(AttackError::Destroyed(target)),
                _ if attack.0[..position].contains(&target) => return Err(AttackError::Repeated(target)),
                _ => {}
            }
        }
        if self.is_tunnel
            && let Some(&first) = attack.0.first()
        {
            let [left, right] = Side::BOTH.map(|side| self.attack_from(first, side));
            if *attack != left && *attack != right {
                return Err(AttackError::NotAlongTheRow { left, right });
            }
        } else if attack.0.len() != self.hits() {
            return Err(AttackError::Length { found: attack.0.len(), expected: self.hits() });
        }
        Ok(self.hit(&attack.0))
    }

    /// The health after these living targets have taken 9, 3 and 1 damage. `targets` may be an incomplete attack.
    pub fn hit(&self, targets: &[usize]) -> Self {
        let mut health = self.clone();
        for (&target, damage) in targets.iter().zip(DAMAGE) {
            health.each[target] = health.each[target].saturating_sub(damage);
        }
        health
    }

    /// The *spill* of an attack: how much of its 13 damage is wasted, on overkill or on bounces that have no target.
    pub fn spill(&self, attack: &Attack) -> usize {
        FULL_DAMAGE - (self.total() - self.hit(&attack.0).total())
    }

    /// How much damage can be spilled if the game must end in `attacks` attacks. Returns `None` if these attacks deal
    /// less damage than the total health.
    pub fn spare(&self, attacks: usize) -> Option<usize> {
        (FULL_DAMAGE * attacks).checked_sub(self.total())
    }
}

/// A game so far: its attacks, the health before each attack, and the health after the last attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    attacks: Vec<Attack>,
    states: Vec<Health>,
}

impl Fight {
    pub fn new(targets: &Targets) -> Self {
        Self { attacks: Vec::new(), states: vec![Health::new(targets)] }
    }

    /// Plays these attacks from the start, and stops at the first illegal attack.
    pub fn replay(targets: &Targets, attacks: &[Attack]) -> Self {
        let mut fight = Self::new(targets);
        for attack in attacks {
            if fight.attack(attack.clone()).is_err() {
                break;
            }
        }
        fight
    }

    pub fn attack(&mut self, attack: Attack) -> Result<(), AttackError> {
        self.states.push(self.health().after(&attack)?);
        self.attacks.push(attack);
        Ok(())
    }

    pub fn attacks(&self) -> &[Attack] {
        &self.attacks
    }

    pub fn health(&self) -> &Health {
        self.health_after(self.attacks.len())
    }

    pub fn health_after(&self, attacks: usize) -> &Health {
        &self.states[attacks]
    }

    /// Each attack, with the health before that attack.
    pub fn steps(&self) -> impl Iterator<Item = (&Health, &Attack)> {
        self.states.iter().zip(&self.attacks)
    }
}
