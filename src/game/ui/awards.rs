//! Stars and badges.

use bevy::prelude::*;

use super::{
    layout::{each, row},
    palette::{GOLD, GREEN, MUTED, SKY},
    pictures::icon,
};
use crate::{
    game::assets::Art,
    level::ALL_STARS,
    store::PuzzleRecord,
    words::{Phrase, say},
};

pub fn star_row(earned: usize, size: f32) -> impl Bundle {
    let star = move |index| {
        if index < earned { icon(Art::Star, size, GOLD) } else { icon(Art::EmptyStar, size, MUTED.with_alpha(0.5)) }
    };
    (row(0), each((0..ALL_STARS).map(star)))
}

/// An award that a solution can earn in addition to its stars.
#[derive(Clone, Copy, PartialEq)]
pub enum Badge {
    NoHints,
    FirstTry,
}

impl Badge {
    pub const ALL: [Self; 2] = [Self::NoHints, Self::FirstTry];

    pub fn earned_in(record: &PuzzleRecord) -> Vec<Self> {
        let Some(solution) = record.solution() else { return Vec::new() };
        let is_earned = |badge: &Self| match badge {
            Self::NoHints => !solution.hinted,
            Self::FirstTry => solution.first_try,
        };
        Self::ALL.into_iter().filter(is_earned).collect()
    }

    pub fn look(self) -> (Art, Color, Phrase) {
        match self {
            Self::NoHints => (Art::NoHints, SKY, say!("no-hints")),
            Self::FirstTry => (Art::FirstTry, GREEN, say!("first-try")),
        }
    }
}
