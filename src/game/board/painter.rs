//! Drawing each [`Overlay`].

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    Board, Layer, Layers, Overlay, Overlays,
    archer_style::ArcherStyle,
    board_text::BoardText,
    bursts,
    geometry::{
        Spot, WALL_FOOT, archer_picture, board_text, boxed_text, depth, disc_icon, dotted_line, picture, rectangle,
        slot_centre,
    },
    preview, reach,
    shown_battle::{BoardFrame, ShownBattle},
    slot_marks, stamps,
};
use crate::{
    design::Region,
    game::{
        assets::Art,
        ui::{GOLD, INK, MUTED, RAISED, RED, SKY, TEXT},
    },
    level::Castle,
    words::{Phrase, say},
};

pub(super) fn draw(
    boards: Query<(Entity, Ref<Board>, Ref<Overlays>, Ref<BoardFrame>, &ShownBattle)>,
    mut layers: Layers,
) {
    for (entity, board, overlays, frame, shown_battle) in &boards {
        if board.is_changed() || overlays.is_changed() || overlays.depend_on_time() && frame.is_changed() {
            layers.redraw(entity, Layer::Overlays, |sprites| {
                let mut painter = Painter { sprites, castle: &board.castle, shown_battle, frame: &frame };
                for overlay in &overlays.0 {
                    painter.draw(overlay);
                }
            });
        }
    }
}

struct Painter<'a, 'w> {
    sprites: &'a mut ChildSpawnerCommands<'w>,
    castle: &'a Castle,
    shown_battle: &'a ShownBattle,
    frame: &'a BoardFrame,
}

impl Painter<'_, '_> {
    fn draw(&mut self, overlay: &Overlay) {
        match *overlay {
            Overlay::Reach(archer, slot, emphasis) => reach::outline(self.sprites, self.castle, archer, slot, emphasis),
            Overlay::TargetOrder(archer, slot) => {
                reach::target_order(self.sprites, self.castle, self.frame, archer, slot)
            }
            Overlay::FirstShot(archer, slot, target) => {
                let (Some(target), color) = (self.frame.point_of(target), ArcherStyle::of(archer).color) else {
                    return;
                };
                dotted_line(self.sprites, slot_centre(slot), target, color, depth::UNDER_PIECES);
                disc_icon(self.sprites, target + 0.3, Art::Crosshair, color);
            }
            Overlay::LineToMonster(archer, slot, target, ref ticks) => {
                let (Some(target), color) = (self.frame.point_of(target), ArcherStyle::of(archer).color) else {
                    return;
                };
                dotted_line(self.sprites, slot_centre(slot), target, color, depth::OVER_PIECES);
                self.tag(slot_centre(slot).with_y(WALL_FOOT - 0.25), ticks, color);
            }
            Overlay::TicksFromSlot(archer, slot, ref ticks) => {
                self.sprites.spawn(boxed_text(
                    ticks.clone(),
                    ArcherStyle::of(archer).color,
                    INK,
                    slot_centre(slot),
                    depth::EFFECTS,
                ));
            }
            Overlay::Pencil(monster, ref pencil) => {
                let Some(centre) = self.frame.point_of(monster) else { return };
                stamps::pencil(self.sprites, centre, pencil);
            }
            Overlay::UsefulSlots { ref slots, has_counts, is_harmful } => {
                slot_marks::useful(self.sprites, self.castle, slots, has_counts, if is_harmful { RED } else { SKY })
            }
            Overlay::CrossedOut { ref slots, is_pale } => {
                slot_marks::crossed_out(self.sprites, self.castle, slots, is_pale)
            }
            Overlay::OutOfReach(column) => {
                let strip = Rect::new(column as f32, 0.0, column as f32 + 1.0, self.castle.rows() as f32);
                self.sprites.spawn(rectangle(INK.with_alpha(0.4), strip, depth::OVER_PIECES - 0.1));
                let in_column = self.castle.horde().filter(|monster| monster.start().column == column);
                let monsters = in_column.filter(|&monster| self.castle.needs_arrows(monster)).collect_vec();
                for centre in monsters.into_iter().rev().filter_map(|it| self.frame.point_of(it)).take(12) {
                    disc_icon(self.sprites, centre + 0.3, Art::Barred, RED);
                }
            }
            Overlay::Cursor(spot) => self.picture_at(spot, Art::Corners, TEXT, 1.08, depth::OVER_PIECES),
            Overlay::Chosen(spot) => {
                self.picture_at(spot, Art::Glow, GOLD.with_alpha(0.6), 1.7, depth::UNDER_PIECES);
                self.picture_at(spot, Art::Ring, GOLD, 1.1, depth::UNDER_PIECES);
            }
            // Over an archer, the ring would hide the archer's sign.
            Overlay::Ring(spot @ (Spot::Wall(_) | Spot::Bench(_)), color) => {
                self.picture_at(spot, Art::Ring, color, 1.2, depth::UNDER_PIECES)
            }
            Overlay::Ring(spot, color) => self.picture_at(spot, Art::Ring, color, 1.14, depth::OVER_PIECES),
            Overlay::Tag(spot, ref words, color) => {
                let Some(centre) = self.centre(spot) else { return };
                self.tag(centre + Vec2::Y * 0.62, words, color);
            }
            Overlay::Icon(monster, art, color) => {
                let Some(centre) = self.frame.point_of(monster) else { return };
                disc_icon(self.sprites, centre + 0.3, art, color);
            }
            Overlay::Selection(region) => self.selection(region),
            Overlay::Ghost(archer, slot) => {
                let pale = Color::WHITE.with_alpha(0.55);
                self.sprites.spawn(archer_picture(self.castle, archer, pale, slot_centre(slot), depth::ARCHERS - 0.1));
            }
            Overlay::Move(from, to) => {
                let (from, to) = (from.centre(self.castle), to.centre(self.castle));
                dotted_line(self.sprites, from, to, SKY, depth::OVER_PIECES);
                self.sprites.spawn(picture(Art::Pointer, SKY, to + Vec2::Y * 0.72, 0.42, depth::OVER_PIECES));
            }
            Overlay::KegAreas => bursts::areas(self.sprites, self.castle, self.frame),
            Overlay::Preview(ref report) => preview::tick(self.sprites, report, |monster| self.frame.point_of(monster)),
            Overlay::Run { from, to, tick, lane } => preview::run(self.sprites, from, to, tick, lane),
            Overlay::Deadlines(ref all) => {
                let on_the_field =
                    all.iter().filter_map(|&(monster, tick)| Some((self.frame.point_of(monster)?, tick)));
                preview::deadlines(self.sprites, self.castle.columns(), on_the_field);
            }
            Overlay::Outcome if self.frame.now.0 == 0.0 => stamps::fates(self.sprites, self.castle, self.shown_battle),
            Overlay::Outcome => {}
            Overlay::SlotScores(ref scores) => self.slot_scores(scores),
        }
    }

    /// `None` for a monster that has left the field.
    fn centre(&self, spot: Spot) -> Option<Vec2> {
        match spot {
            Spot::Monster(monster) => self.frame.point_of(monster),
            _ => Some(spot.centre(self.castle)),
        }
    }

    fn picture_at(&mut self, spot: Spot, art: Art, color: Color, size: f32, z: f32) {
        if let Some(centre) = self.centre(spot) {
            self.sprites.spawn(picture(art, color, centre, size, z));
        }
    }

    fn tag(&mut self, centre: Vec2, words: &Phrase, color: Color) {
        self.sprites
            .spawn(boxed_text(words.clone(), INK, color, centre, depth::EFFECTS + 0.5))
            .insert(BoardText::Important);
    }

    fn selection(&mut self, region: Region) {
        let [first, last] = [region.corner, region.last()].map(|cell| Spot::Field(cell).centre(self.castle));
        let area = Rect::from_corners(first, last).inflate(0.5);
        self.sprites.spawn(rectangle(TEXT.with_alpha(0.08), area, depth::UNDER_PIECES));
        let corners = [area.min, area.min.with_x(area.max.x), area.max, area.max.with_x(area.min.x)];
        for (from, to) in corners.into_iter().circular_tuple_windows() {
            self.sprites.spawn(rectangle(TEXT, Rect::from_corners(from, to).inflate(0.03), depth::OVER_PIECES));
        }
    }

    fn slot_scores(&mut self, scores: &[Option<usize>]) {
        let Some((&worst, &best)) = scores.iter().flatten().minmax().into_option() else { return };
        for (slot, score) in scores.iter().enumerate().filter_map(|(slot, score)| Some((slot, (*score)?))) {
            let highlight = if score == best { 1.0 } else { 0.3 * (score - worst) as f32 / (best - worst) as f32 };
            let area = Rect::from_center_size(Vec2::new(slot as f32 + 0.5, WALL_FOOT - 0.28), Vec2::new(0.94, 0.42));
            self.sprites.spawn(rectangle(RAISED.mix(&GOLD, highlight), area, depth::UNDER_PIECES));
            let text_color = if score == best { INK } else { TEXT };
            self.sprites.spawn(board_text(score.into(), text_color, area.center(), depth::OVER_PIECES));
        }
        let caption = Vec2::new(scores.len() as f32 / 2.0, WALL_FOOT - 0.8);
        self.sprites.spawn(board_text(say!("best-by-slot"), MUTED, caption, depth::OVER_PIECES));
    }
}
