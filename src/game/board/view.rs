//! Fitting boards into the stage, with pan and zoom.

use bevy::{prelude::*, ui::UiSystems};

use super::{
    Board,
    area::BoardArea,
    board_text::{CELL_FOR_A_NUMBER, with_margins},
    geometry::bounds,
    shown_battle::{BoardFrame, timing},
};
use crate::{
    game::{
        flow::GameSystems,
        input::{AddShortcuts, BoardAction, Chord, named},
        ui::{HeightSplit, KeepsMenuOpen, MUTED, SMALL, ScreenLayout, Widgets, arrow_button, label, row},
    },
    level::Castle,
    store::Settings,
    words::say,
};

/// All cell sizes here are in the interface's pixels.
const LARGEST_CELL: f32 = 104.0;
/// If a large level would have smaller cells than this, the level opens zoomed in on its wall.
const COMFORTABLE_CELL: f32 = 26.0;
/// The smallest slot that a finger can pick.
const CELL_FOR_A_FINGER: f32 = 30.5;
const SHORTEST_PHONE_HEIGHT: f32 = 640.0;
/// In percent of the height of an upright screen.
const MOST_FOR_BOARD: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>().add_observer(zoom_by_steps);
    app.add_systems(Update, pan_by_keys.in_set(GameSystems::Act));
    app.add_shortcuts([(ZoomAction::ZoomIn, Chord::Char('+')), (ZoomAction::ZoomOut, Chord::Char('-'))]);
    app.add_systems(PostUpdate, fit_boards.after(UiSystems::Layout).before(TransformSystems::Propagate));
}

/// The part of the stage that a board takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    Whole,
    Left,
    Right,
}

/// The zoom and the pan. All boards on the stage share them.
#[derive(Resource, Default)]
pub struct View {
    /// Logical pixels per cell, as the player has zoomed. With `None`, the zoom is chosen to suit the board.
    zoom: Option<f32>,
    /// The point of the board that is in the middle of its pane.
    focus: Vec2,
    /// Logical pixels per cell, as last drawn.
    pub(super) scale: f32,
    /// The part of the board that was in view, as last drawn.
    pub(super) seen: Rect,
}

impl View {
    /// Zooms while keeping a point of the board where it is.
    pub(super) fn zoom(&mut self, factor: f32, fixed_point: Vec2) {
        let scale = self.zoom.unwrap_or(self.scale);
        self.zoom = Some(scale * factor);
        self.focus = fixed_point + (self.focus - fixed_point) / factor;
    }

    /// Drags the board. `by` is in logical pixels.
    pub fn drag(&mut self, by: Vec2) {
        self.focus += by * Vec2::new(-1.0, 1.0) / self.scale.max(1.0);
    }

    /// Pans just far enough to bring a point into view.
    pub fn reveal(&mut self, point: Vec2) {
        let margin = (self.seen.half_size() - 1.0).max(Vec2::ZERO);
        self.focus = self.focus.clamp(point - margin, point + margin);
    }
}

/// On an upright screen, the board gets enough height for slots that a finger can pick, even on the shortest phone.
/// That holds for up to eight rows.
pub fn height_split_for(castle: &Castle) -> HeightSplit {
    let needed = 100.0 * bounds(castle).height() * CELL_FOR_A_FINGER / SHORTEST_PHONE_HEIGHT;
    HeightSplit { min_board_percent: needed.min(MOST_FOR_BOARD), max_panel_percent: 26.0 }
}

/// A hint or a review names rows, slots and ticks by number, so the board stays large enough to show its numbers.
pub fn with_room_for_numbers(height_split: HeightSplit, castle: &Castle) -> HeightSplit {
    let needed = (100.0 * bounds(castle).height() * CELL_FOR_A_NUMBER / SHORTEST_PHONE_HEIGHT).ceil();
    HeightSplit { min_board_percent: height_split.min_board_percent.max(needed.min(MOST_FOR_BOARD)), ..height_split }
}

/// Whether two boards can be read side by side.
pub fn has_room_for_two(castle: &Castle, layout: ScreenLayout) -> bool {
    !layout.is_compact() || with_margins(castle, layout.board_width / 2.0, 1.0).1 >= COMFORTABLE_CELL
}

#[derive(Event, Clone, Copy, Debug)]
enum ZoomAction {
    ZoomIn,
    ZoomOut,
}

#[derive(Debug)]
struct ZoomButtons;

pub fn zoom_buttons() -> impl Bundle {
    let zoom_out = (arrow_button(ZoomAction::ZoomOut, say!("zoom-out"), "−"), KeepsMenuOpen);
    let zoom_in = (arrow_button(ZoomAction::ZoomIn, say!("zoom-in"), "+"), KeepsMenuOpen);
    (named(ZoomButtons), row(2), children![label(say!("zoom"), SMALL, MUTED), zoom_out, zoom_in])
}

/// The buttons are shown only for a board that is too large to fit in every window.
pub fn show_zoom_buttons(widgets: &mut Widgets, castle: Option<&Castle>) {
    widgets.get(ZoomButtons).show(castle.is_some_and(is_large));
}

fn is_large(castle: &Castle) -> bool {
    castle.rows().max(castle.columns()) > 12
}

fn zoom_by_steps(action: On<ZoomAction>, mut view: ResMut<View>) {
    let factor = match *action {
        ZoomAction::ZoomIn => 1.5,
        ZoomAction::ZoomOut => 1.0 / 1.5,
    };
    // The wall matters most. So if the wall is in view, it stays in view.
    let fixed_point = view.focus.with_y(if view.seen.min.y < 0.0 { view.seen.min.y } else { view.focus.y });
    view.zoom(factor, fixed_point);
}

fn pan_by_keys(mut actions: MessageReader<BoardAction>, mut view: ResMut<View>) {
    for &action in actions.read() {
        if let BoardAction::Pan(direction) = action {
            let step = direction.step().as_vec2() * view.seen.size() / 4.0;
            view.focus += step;
        }
    }
}

fn fit_boards(
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    window: Single<&Window>,
    mut boards: Query<(&Board, &BoardFrame, &mut Transform)>,
    (ui_scale, settings): (Res<UiScale>, Res<Settings>),
    mut view: ResMut<View>,
) {
    let (node, area_transform) = *area;
    let size = node.size() / window.scale_factor();
    let centre = (area_transform.translation / window.scale_factor() - window.size() / 2.0) * Vec2::new(1.0, -1.0);
    for (board, frame, mut transform) in boards.iter_mut().filter(|_| size.min_element() > 1.0) {
        let (room, shift) = match board.pane {
            Pane::Whole => (size, 0.0),
            Pane::Left => (size.with_x(size.x / 2.0), -size.x / 4.0),
            Pane::Right => (size.with_x(size.x / 2.0), size.x / 4.0),
        };
        let (whole, fits_across) = with_margins(&board.castle, room.x, ui_scale.0);
        let fits = Vec2::new(fits_across, room.y / whole.height()).min(Vec2::splat(LARGEST_CELL * ui_scale.0));
        // Boards that share the stage must not grow over each other.
        let largest = if board.pane == Pane::Whole { LARGEST_CELL * ui_scale.0 } else { fits.x };
        let opening_scale = if is_large(&board.castle) { fits.x.min(COMFORTABLE_CELL * ui_scale.0) } else { 0.0 };
        let scale = view.zoom.unwrap_or(opening_scale).clamp(fits.min_element(), largest);
        let pan_range = (whole.half_size() - room / scale / 2.0).max(Vec2::ZERO);
        let focus = view.focus.clamp(whole.center() - pan_range, whole.center() + pan_range);
        // When the player zooms all the way out, the board follows the size of the window again.
        let zoom = view
            .zoom
            .map(|_| scale)
            .filter(|_| scale > opening_scale.max(fits.min_element()) || opening_scale > fits.y);
        *view = View { zoom, focus, scale, seen: Rect::from_center_size(focus, room / scale) };

        let shake = if settings.reduced_motion { 0.0 } else { shake_of(frame) };
        let corner = centre + Vec2::X * shift - (focus + Vec2::X * shake) * scale;
        transform.set_if_neq(
            Transform::from_translation(corner.round().extend(0.0)).with_scale(Vec3::new(scale, scale, 1.0)),
        );
    }
}

/// How far a breach or a burst moves the board to one side, in cells.
fn shake_of(frame: &BoardFrame) -> f32 {
    let Some(tick) = &frame.report else { return 0.0 };
    let swing = |from, to, swings: f32| (frame.now.between(from, to) * std::f32::consts::TAU * swings).sin();
    let by_breach = if tick.breached.is_empty() { 0.0 } else { 0.05 * swing(timing::BREACH, 1.0, 2.0) };
    let strength =
        if tick.bursts.is_empty() { 0.0 } else { 0.11 * (1.0 - frame.now.between(timing::LAND, timing::STEP)) };
    by_breach + strength * swing(timing::LAND, timing::STEP, 3.0 * timing::waves(tick))
}

/// Where a point of a board is in the window, in logical pixels.
pub fn in_window(board: &Transform, point: Vec2, window: &Window) -> Vec2 {
    board.transform_point(point.extend(0.0)).xy() * Vec2::new(1.0, -1.0) + window.size() / 2.0
}
