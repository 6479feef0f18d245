//! What is drawn over a board to explain it. Every mark has a shape of its own, not just a colour.

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    Board, Layer, Layers,
    footage::{Footage, Moment},
    geometry::{Spot, WALL_FOOT, archer_picture, badge, depth, dotted, lettering, patch, picture, post},
    preview,
    view::Lettering,
};
use crate::{
    battle::{Fate, TickReport},
    game::{
        assets::Art,
        ui::{GOLD, INK, MUTED, RAISED, RED, SKY, TEXT},
    },
    level::{Archer, Castle, Cell, FieldPosition, MonsterId, Placement, Plan, Tile},
    words::{Phrase, say},
};

/// Beyond this many monsters, a badge on each would be noise, and slow to draw.
const MOST_BADGES: usize = 600;

#[derive(Component, Default, PartialEq)]
pub struct Marks(pub Vec<Mark>);

#[derive(Clone, PartialEq)]
pub enum Mark {
    Reach {
        archer: Archer,
        slot: usize,
        is_preview: bool,
    },
    FirstShot {
        from: usize,
        target: MonsterId,
    },
    /// No archer reaches this column.
    OutOfReach(usize),
    Cursor(Spot),
    /// The archer that will be placed next.
    Chosen(Spot),
    Ring(Spot, Color),
    Tag(Spot, Phrase, Color),
    Ghost(Archer, usize),
    /// An arrow from one spot to another.
    Move(Spot, Spot),
    /// What the next tick will do.
    Preview(TickReport),
    Run {
        from: usize,
        to: usize,
        tick: usize,
        lane: usize,
    },
    /// The tick on which each monster breaches if nobody stops it.
    Deadlines(Vec<(MonsterId, usize)>),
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

    /// A plan's dashes.
    pub fn runs(plan: &Plan) -> impl Iterator<Item = Self> {
        let dashes = plan.dashes().iter().enumerate();
        dashes.filter_map(|(lane, &dash)| {
            Some(Self::Run { from: plan.start_of(dash)?, to: dash.to, tick: dash.tick, lane })
        })
    }
}

impl Marks {
    /// Reach is all that a live battle shows, and at long range it is many sprites.
    fn depend_on_time(&self) -> bool {
        self.0.iter().any(|mark| !matches!(mark, Mark::Reach { .. }))
    }
}

pub(super) fn draw(boards: Query<(Entity, Ref<Board>, Ref<Marks>, Ref<Moment>, &Footage)>, mut layers: Layers) {
    for (entity, board, marks, moment, footage) in &boards {
        if board.is_changed() || marks.is_changed() || marks.depend_on_time() && moment.is_changed() {
            layers.redraw(entity, Layer::Marks, |sprites| {
                let mut painter = Painter { sprites, castle: &board.castle, footage, moment: &moment };
                for mark in &marks.0 {
                    painter.draw(mark);
                }
            });
        }
    }
}

struct Painter<'a, 'w> {
    sprites: &'a mut ChildSpawnerCommands<'w>,
    castle: &'a Castle,
    footage: &'a Footage,
    moment: &'a Moment,
}

impl Painter<'_, '_> {
    fn draw(&mut self, mark: &Mark) {
        match *mark {
            Mark::Reach { archer, slot, is_preview } => self.reach(archer, slot, if is_preview { SKY } else { GOLD }),
            Mark::FirstShot { from, target } => {
                let target = Spot::Monster(target).centre(self.castle);
                dotted(self.sprites, post(from), target, TEXT.with_alpha(0.8), depth::UNDER_PIECES);
                badge(self.sprites, target + Vec2::new(-0.34, 0.3), Art::Crosshair, TEXT);
            }
            Mark::OutOfReach(column) => {
                let strip = Rect::new(column as f32, 0.0, column as f32 + 1.0, self.castle.rows() as f32);
                self.sprites.spawn(patch(INK.with_alpha(0.4), strip, depth::OVER_PIECES - 0.1));
                let cells = (0..self.castle.rows()).rev().map(|row| Cell { row, column });
                for cell in cells.filter(|&cell| self.castle.tile(cell) != Tile::Empty).take(12) {
                    badge(self.sprites, Spot::Field(cell).centre(self.castle) + 0.3, Art::Barred, RED);
                }
            }
            Mark::Cursor(spot) => self.stamp(spot, Art::Corners, TEXT, 1.08, depth::OVER_PIECES),
            Mark::Chosen(spot) => {
                self.stamp(spot, Art::Glow, GOLD.with_alpha(0.6), 1.7, depth::UNDER_PIECES);
                self.stamp(spot, Art::Ring, GOLD, 1.1, depth::UNDER_PIECES);
            }
            Mark::Ring(spot, color) => self.stamp(spot, Art::Ring, color, 1.14, depth::OVER_PIECES),
            Mark::Tag(spot, ref words, color) => {
                let Some(centre) = self.centre(spot).map(|centre| centre + Vec2::Y * 0.62) else { return };
                let padded = say!("tag", words = words.clone());
                self.sprites
                    .spawn((lettering(padded, INK, centre, depth::EFFECTS + 0.5), TextBackgroundColor(color)))
                    .insert(Lettering::Landmark);
            }
            Mark::Ghost(archer, slot) => {
                let pale = SKY.mix(&Color::WHITE, 0.5).with_alpha(0.8);
                self.sprites.spawn(archer_picture(archer, pale, post(slot), depth::ARCHERS - 0.1));
            }
            Mark::Move(from, to) => {
                let (from, to) = (from.centre(self.castle), to.centre(self.castle));
                dotted(self.sprites, from, to, SKY, depth::OVER_PIECES);
                self.sprites.spawn(picture(Art::Pointer, SKY, to + Vec2::Y * 0.72, 0.42, depth::OVER_PIECES));
            }
            Mark::Preview(ref report) => preview::tick(self.sprites, report, |monster| self.moment.point_of(monster)),
            Mark::Run { from, to, tick, lane } => preview::run(self.sprites, from, to, tick, lane),
            Mark::Deadlines(ref all) => {
                let on_the_field =
                    all.iter().filter_map(|&(monster, tick)| Some((self.moment.point_of(monster)?, tick)));
                preview::deadlines(self.sprites, self.castle.columns(), on_the_field);
            }
            Mark::Outcome if self.moment.now.0 == 0.0 => self.outcome(),
            Mark::Outcome => {}
            Mark::Heat(ref scores) => self.heat(scores),
        }
    }

    /// `None` for a monster that has left the field.
    fn centre(&self, spot: Spot) -> Option<Vec2> {
        match spot {
            Spot::Monster(monster) => self.moment.point_of(monster),
            _ => Some(spot.centre(self.castle)),
        }
    }

    fn stamp(&mut self, spot: Spot, art: Art, color: Color, size: f32, z: f32) {
        if let Some(centre) = self.centre(spot) {
            self.sprites.spawn(picture(art, color, centre, size, z));
        }
    }

    /// The cells that the rules let an archer shoot into, lit and outlined, whatever shape they make.
    fn reach(&mut self, archer: Archer, slot: usize, color: Color) {
        const LINE: f32 = 0.015;
        let (rows, columns) = (self.castle.rows() as u16, self.castle.columns() as u16);
        let reaches =
            |rows_to_wall, column| column < columns && archer.reaches(slot, FieldPosition { rows_to_wall, column });
        for column in 0..=columns {
            let (left, mut edges) = (f32::from(column), Vec::new());
            for (bottom, top) in runs(rows, |row| reaches(row, column)) {
                self.sprites.spawn(patch(
                    color.with_alpha(0.045),
                    Rect::new(left, bottom, left + 1.0, top),
                    depth::REACH,
                ));
                edges.extend([bottom, top].into_iter().filter(|&y| y > 0.0).map(|y| Rect::new(left, y, left + 1.0, y)));
            }
            let is_border = |row| reaches(row, column) != (column > 0 && reaches(row, column - 1));
            edges.extend(runs(rows, is_border).into_iter().map(|(bottom, top)| Rect::new(left, bottom, left, top)));
            for edge in edges {
                self.sprites.spawn(patch(color.with_alpha(0.6), edge.inflate(LINE), depth::REACH + 0.1));
            }
        }
    }

    fn outcome(&mut self) {
        for (monster, fate) in self.footage.fates().take(MOST_BADGES) {
            let centre = Spot::Monster(monster).centre(self.castle);
            match fate {
                Fate::Killed { .. } => {
                    self.sprites.spawn(picture(Art::Cross, TEXT.with_alpha(0.85), centre, 0.36, depth::OVER_PIECES));
                }
                Fate::Breached { .. } => badge(self.sprites, centre + 0.3, Art::Skull, RED),
            }
        }
    }

    fn heat(&mut self, scores: &[Option<usize>]) {
        let Some((&worst, &best)) = scores.iter().flatten().minmax().into_option() else { return };
        for (slot, score) in scores.iter().enumerate().filter_map(|(slot, score)| Some((slot, (*score)?))) {
            let warmth = if score == best { 1.0 } else { 0.3 * (score - worst) as f32 / (best - worst) as f32 };
            let area = Rect::from_center_size(Vec2::new(slot as f32 + 0.5, WALL_FOOT - 0.28), Vec2::new(0.94, 0.42));
            self.sprites.spawn(patch(RAISED.mix(&GOLD, warmth), area, depth::UNDER_PIECES));
            let ink = if score == best { INK } else { TEXT };
            self.sprites.spawn(lettering(score.into(), ink, area.center(), depth::OVER_PIECES));
        }
        let caption = Vec2::new(scores.len() as f32 / 2.0, WALL_FOOT - 0.8);
        self.sprites.spawn(lettering(say!("best-by-slot"), MUTED, caption, depth::OVER_PIECES));
    }
}

/// The bottom and top of each run of rows, counted up from the wall, for which something holds.
fn runs(rows: u16, holds: impl Fn(u16) -> bool) -> Vec<(f32, f32)> {
    let rows: Vec<u16> = (1..=rows).filter(|&row| holds(row)).collect();
    rows.chunk_by(|a, b| a + 1 == *b).map(|run| (f32::from(run[0] - 1), f32::from(run[run.len() - 1]))).collect()
}
