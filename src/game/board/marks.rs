//! What is drawn over a board to explain it. Every mark has a shape of its own, not just a colour.

use bevy::prelude::*;
use itertools::Itertools;

use super::{Board, Footage, Layer, Layers, Playhead, geometry::*, view::Lettering};
use crate::{
    battle::Fate,
    game::theme::*,
    level::{Archer, Castle, Cell, Placement},
};

/// Beyond this many monsters, a badge on each would be noise, and slow to draw.
const MOST_BADGES: usize = 600;

#[derive(Component, Default, PartialEq)]
pub struct Marks(pub Vec<Mark>);

/// A mark on a monster marches with it.
#[derive(Clone, PartialEq)]
pub enum Mark {
    Reach {
        archer: Archer,
        slot: usize,
        is_preview: bool,
    },
    FirstShot {
        from: usize,
        target: Cell,
    },
    /// No archer reaches this column.
    OutOfReach(usize),
    Cursor(Spot),
    /// The archer that will be placed next.
    Chosen(Spot),
    Ring(Spot, Color),
    Tag(Spot, String, Color),
    Ghost(Archer, usize),
    /// An arrow from one spot to another.
    Move(Spot, Spot),
    /// Each monster's fate, shown on the opening position.
    Outcome,
    /// The best score with an archer on each slot.
    Heat(Vec<Option<usize>>),
}

impl Mark {
    /// The reach of each archer that is placed.
    pub fn reaches(castle: &Castle, placement: &Placement) -> impl Iterator<Item = Self> {
        placement.posts(castle).map(|(archer, slot)| Self::Reach { archer, slot, is_preview: false })
    }
}

impl Marks {
    /// Reach is all that a live battle shows, and at long range it is many sprites.
    fn depend_on_time(&self) -> bool {
        self.0.iter().any(|mark| !matches!(mark, Mark::Reach { .. }))
    }

    pub(super) fn shows_outcome(&self) -> bool {
        self.0.contains(&Mark::Outcome)
    }
}

pub(super) fn draw(
    boards: Query<(Entity, Ref<Board>, Ref<Marks>, Ref<Footage>)>,
    now: Res<Playhead>,
    mut layers: Layers,
) {
    for (entity, board, marks, footage) in &boards {
        if board.is_changed()
            || marks.is_changed()
            || marks.depend_on_time() && (footage.is_changed() || now.is_changed())
        {
            layers.redraw(entity, Layer::Marks, |sprites| {
                let mut pen = Pen { sprites, castle: &board.castle, footage: &footage, now: *now };
                marks.0.iter().for_each(|mark| pen.draw(mark));
            });
        }
    }
}

struct Pen<'a, 'w> {
    sprites: &'a mut ChildSpawnerCommands<'w>,
    castle: &'a Castle,
    footage: &'a Footage,
    now: Playhead,
}

impl Pen<'_, '_> {
    fn draw(&mut self, mark: &Mark) {
        match *mark {
            Mark::Reach { archer, slot, is_preview } => self.reach(archer, slot, if is_preview { SKY } else { GOLD }),
            Mark::FirstShot { from, target } => {
                let target = cell_centre(self.castle, target);
                dotted(post(from), target, TEXT.with_alpha(0.8), depth::UNDER_PIECES)
                    .for_each(|dot| _ = self.sprites.spawn(dot));
                self.badge(target + Vec2::new(-0.34, 0.3), Art::Crosshair, TEXT);
            }
            Mark::OutOfReach(column) => {
                let strip = Rect::new(column as f32, 0.0, column as f32 + 1.0, self.castle.rows() as f32);
                self.sprites.spawn(patch(INK.with_alpha(0.4), strip, depth::OVER_PIECES - 0.1));
                let monsters = (0..self.castle.rows()).rev().map(|row| Cell { row, column });
                for monster in monsters.filter(|&cell| self.castle.toughness(cell) > 0).take(12) {
                    self.badge(cell_centre(self.castle, monster) + 0.3, Art::Barred, RED);
                }
            }
            Mark::Cursor(spot) => self.stamp(spot, Art::Corners, TEXT, 1.08, depth::OVER_PIECES),
            Mark::Chosen(spot) => {
                self.stamp(spot, Art::Glow, GOLD.with_alpha(0.6), 1.7, depth::UNDER_PIECES);
                self.stamp(spot, Art::Ring, GOLD, 1.1, depth::UNDER_PIECES);
            }
            Mark::Ring(spot, color) => self.stamp(spot, Art::Ring, color, 1.14, depth::OVER_PIECES),
            Mark::Tag(spot, ref words, color) => {
                let centre = self.centre(spot) + Vec2::Y * 0.62;
                let padded = format!("\u{a0}{words}\u{a0}");
                self.sprites
                    .spawn((lettering(padded, INK, centre, depth::EFFECTS + 0.5), TextBackgroundColor(color)))
                    .insert(Lettering::Landmark);
            }
            Mark::Ghost(archer, slot) => {
                let pale = SKY.mix(&Color::WHITE, 0.5).with_alpha(0.8);
                self.sprites.spawn(archer_picture(archer, pale, post(slot), depth::ARCHERS - 0.1));
            }
            Mark::Move(from, to) => {
                let (from, to) = (self.centre(from), self.centre(to));
                dotted(from, to, SKY, depth::OVER_PIECES).for_each(|dot| _ = self.sprites.spawn(dot));
                self.sprites.spawn(picture(Art::Pointer, SKY, to + Vec2::Y * 0.72, 0.42, depth::OVER_PIECES));
            }
            Mark::Outcome if self.now.0 == 0.0 => self.outcome(),
            Mark::Outcome => {}
            Mark::Heat(ref scores) => self.heat(scores),
        }
    }

    fn centre(&self, spot: Spot) -> Vec2 {
        spot.centre(self.castle) + if matches!(spot, Spot::Field(_)) { self.now.march() } else { Vec2::ZERO }
    }

    fn stamp(&mut self, spot: Spot, art: Art, color: Color, size: f32, z: f32) {
        if !matches!(spot, Spot::Field(monster) if !self.footage.is_on_field(monster, self.now)) {
            self.sprites.spawn(picture(art, color, self.centre(spot), size, z));
        }
    }

    fn badge(&mut self, centre: Vec2, art: Art, color: Color) {
        self.sprites.spawn(picture(Art::Disc, INK, centre, 0.36, depth::OVER_PIECES));
        self.sprites.spawn(picture(art, color, centre, 0.28, depth::OVER_PIECES + 0.1));
    }

    /// A stepped pyramid, lit and outlined.
    fn reach(&mut self, archer: Archer, slot: usize, color: Color) {
        const LINE: f32 = 0.015;
        let height = |column: usize| archer.range.saturating_sub(slot.abs_diff(column)).min(self.castle.rows()) as f32;
        let covered = |column: &usize| *column < self.castle.columns() && archer.covers(slot, *column);
        for column in (0..self.castle.columns()).filter(covered) {
            let (left, right, top) = (column as f32, column as f32 + 1.0, height(column));
            let beside = |neighbour: Option<usize>| neighbour.filter(covered).map_or(0.0, height).min(top);
            self.sprites.spawn(patch(color.with_alpha(0.045), Rect::new(left, 0.0, right, top), depth::REACH));
            let sides = [
                Rect::new(left, beside(column.checked_sub(1)), left, top),
                Rect::new(right, beside(Some(column + 1)), right, top),
            ];
            for edge in sides.into_iter().filter(|side| side.height() > 0.0).chain([Rect::new(left, top, right, top)]) {
                self.sprites.spawn(patch(color.with_alpha(0.6), edge.inflate(LINE), depth::REACH + 0.1));
            }
        }
    }

    fn outcome(&mut self) {
        for (monster, fate) in self.footage.record().fates().take(MOST_BADGES) {
            let centre = cell_centre(self.castle, monster);
            match fate {
                Fate::Killed { .. } => {
                    _ = self.sprites.spawn(picture(Art::Cross, TEXT.with_alpha(0.85), centre, 0.36, depth::OVER_PIECES))
                }
                Fate::Breached { .. } => self.badge(centre + 0.3, Art::Skull, RED),
            }
        }
    }

    fn heat(&mut self, scores: &[Option<usize>]) {
        let Some((&worst, &best)) = scores.iter().flatten().minmax().into_option() else { return };
        for (slot, score) in scores.iter().enumerate().filter_map(|(slot, score)| Some((slot, (*score)?))) {
            let warmth = if score == best { 1.0 } else { 0.3 * (score - worst) as f32 / (best - worst) as f32 };
            let area = Rect::from_center_size(Vec2::new(slot as f32 + 0.5, WALL_FOOT - 0.28), Vec2::new(0.94, 0.42));
            self.sprites.spawn(patch(RAISED.mix(&GOLD, warmth), area, depth::UNDER_PIECES));
            self.sprites.spawn(lettering(
                score.to_string(),
                if score == best { INK } else { TEXT },
                area.center(),
                depth::OVER_PIECES,
            ));
        }
        let caption = Vec2::new(scores.len() as f32 / 2.0, WALL_FOOT - 0.8);
        self.sprites.spawn(lettering(
            "Most kills with an archer on each slot".into(),
            MUTED,
            caption,
            depth::OVER_PIECES,
        ));
    }
}
