//! Fitting boards into the stage, with pan and zoom.

use bevy::{prelude::*, ui::UiSystems};

use super::{
    Board,
    area::BoardArea,
    footage::{Moment, beat},
    geometry::{bounds, has_deadlines},
};
use crate::{
    game::{
        flow::GameSystems,
        input::{Action, BoardAction},
        ui::{Balance, MUTED, SMALL, Widgets, arrow_button, label, row},
    },
    level::Castle,
    store::Settings,
    words::say,
};

/// Sizes of a cell, in the interface's pixels.
const LARGEST_CELL: f32 = 104.0;
/// A level that would have smaller cells than this opens zoomed in on its wall.
const COMFORTABLE_CELL: f32 = 26.0;
/// A slot that a finger can pick.
const CELL_FOR_A_FINGER: f32 = 30.5;
/// Cells are made no smaller than this for the sake of wider margins.
const ROOMY_CELL: f32 = 56.0;
const SHORTEST_PHONE: f32 = 640.0;
const SMALLEST_LETTERING: f32 = 14.0;
const LETTERING_IN_CELLS: f32 = 0.25;
/// In letters' heights: the room for a row's number of one digit, and for its last tick in short and in full.
const DIGIT_ROOM: f32 = 0.8;
const SHORT_DEADLINE_ROOM: f32 = 1.2;
const DEADLINE_ROOM: f32 = 3.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>().add_observer(zoom_by_steps);
    app.add_systems(Update, pan_by_keys.in_set(GameSystems::Act));
    app.add_systems(Update, (offer_zoom.in_set(GameSystems::Draw), sharpen_lettering.in_set(GameSystems::Finish)));
    app.add_systems(PostUpdate, fit.after(UiSystems::Layout).before(TransformSystems::Propagate));
}

/// The part of the stage that a board takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    Whole,
    Left,
    Right,
}

/// What all boards on the stage show of themselves.
#[derive(Resource, Default)]
pub struct View {
    /// Logical pixels to a cell, as the player has zoomed. `None` fits the board.
    zoom: Option<f32>,
    /// The point of the board that is in the middle of its pane.
    focus: Vec2,
    /// Logical pixels to a cell, as last drawn.
    scale: f32,
    /// The part of the board that was in view, as last drawn.
    seen: Rect,
}

impl View {
    /// Zooms while keeping a point of the board where it is.
    pub(super) fn zoom(&mut self, factor: f32, about: Vec2) {
        let scale = self.zoom.unwrap_or(self.scale);
        self.zoom = Some(scale * factor);
        self.focus = about + (self.focus - about) / factor;
    }

    /// Drags the board by so many logical pixels.
    pub fn drag(&mut self, by: Vec2) {
        self.focus += by * Vec2::new(-1.0, 1.0) / self.scale.max(1.0);
    }

    /// Pans just far enough to bring a point into view.
    pub fn reveal(&mut self, point: Vec2) {
        let margin = (self.seen.half_size() - 1.0).max(Vec2::ZERO);
        self.focus = self.focus.clamp(point - margin, point + margin);
    }
}

/// Upright, a board gets enough of the shortest phone for slots that a finger can pick, up to eight rows.
pub fn balance_for(castle: &Castle) -> Balance {
    let needed = 100.0 * bounds(castle).height() * CELL_FOR_A_FINGER / SHORTEST_PHONE;
    Balance { least_for_board: needed.min(52.0), most_for_panel: 26.0 }
}

/// A board's bounds with the numbers beside its rows, and the size of a cell at which that fills a width.
/// Where cells would be small, deadlines are given in short.
fn with_margins(castle: &Castle, width: f32, interface: f32) -> (Rect, f32) {
    let board = bounds(castle);
    let margins = |deadline: f32| {
        let digits = (castle.rows().ilog10() + 1) as f32;
        Vec2::new(DIGIT_ROOM * digits, if has_deadlines(castle) { deadline } else { DIGIT_ROOM })
    };
    // Letters grow with large cells, and keep their size beside small ones.
    let cell = |margins: Vec2| {
        let beside_small = (width - margins.element_sum() * SMALLEST_LETTERING * interface) / board.width();
        beside_small.min(width / (board.width() + margins.element_sum() * LETTERING_IN_CELLS)).max(0.1)
    };
    let in_full = margins(DEADLINE_ROOM) + 1.0;
    let margins = if cell(in_full) >= ROOMY_CELL * interface { in_full } else { margins(SHORT_DEADLINE_ROOM) };
    let beside = margins / margins.element_sum() * (width / cell(margins) - board.width());
    let whole = Rect::new(-beside.x, board.min.y, board.max.x + beside.y, board.max.y);
    (whole, cell(margins))
}

/// They show only with a board that is too large to be all in view at every size of window.
pub fn zoom_buttons() -> impl Bundle {
    let zoom_out = arrow_button(Action::ZoomOut, say!("zoom-out"), "−");
    let zoom_in = arrow_button(Action::ZoomIn, say!("zoom-in"), "+");
    (ZoomButtons, row(2), children![label(say!("zoom"), SMALL, MUTED), zoom_out, zoom_in])
}

#[derive(Component, PartialEq)]
struct ZoomButtons;

fn offer_zoom(boards: Query<&Board>, mut widgets: Widgets<ZoomButtons>) {
    widgets.get(ZoomButtons).show(boards.iter().any(|board| board.castle.rows().max(board.castle.columns()) > 12));
}

fn zoom_by_steps(action: On<Action>, mut view: ResMut<View>) {
    let factor = match *action {
        Action::ZoomIn => 1.5,
        Action::ZoomOut => 1.0 / 1.5,
        _ => return,
    };
    // The wall is what matters most, so it stays in view if it is.
    let about = view.focus.with_y(if view.seen.min.y < 0.0 { view.seen.min.y } else { view.focus.y });
    view.zoom(factor, about);
}

fn pan_by_keys(mut actions: MessageReader<BoardAction>, mut view: ResMut<View>) {
    for &action in actions.read() {
        if let BoardAction::Pan(direction) = action {
            let step = direction.step().as_vec2() * view.seen.size() / 4.0;
            view.focus += step;
        }
    }
}

fn fit(
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    window: Single<&Window>,
    mut boards: Query<(&Board, &Moment, &mut Transform)>,
    (interface, settings): (Res<UiScale>, Res<Settings>),
    mut view: ResMut<View>,
) {
    let (node, place) = *area;
    let size = node.size() / window.scale_factor();
    let centre = (place.translation / window.scale_factor() - window.size() / 2.0) * Vec2::new(1.0, -1.0);
    for (board, moment, mut transform) in boards.iter_mut().filter(|_| size.min_element() > 1.0) {
        let (room, shift) = match board.pane {
            Pane::Whole => (size, 0.0),
            Pane::Left => (size.with_x(size.x / 2.0), -size.x / 4.0),
            Pane::Right => (size.with_x(size.x / 2.0), size.x / 4.0),
        };
        let (whole, fits_across) = with_margins(&board.castle, room.x, interface.0);
        let fits = Vec2::new(fits_across, room.y / whole.height()).min(Vec2::splat(LARGEST_CELL * interface.0));
        // Boards that share the stage must not grow over each other.
        let largest = if board.pane == Pane::Whole { LARGEST_CELL * interface.0 } else { fits.x };
        let opening = fits.x.min(COMFORTABLE_CELL * interface.0);
        let scale = view.zoom.unwrap_or(opening).clamp(fits.min_element(), largest);
        let slack = (whole.half_size() - room / scale / 2.0).max(Vec2::ZERO);
        let focus = view.focus.clamp(whole.center() - slack, whole.center() + slack);
        // Zoomed all the way out, a board follows the size of the window again.
        let zoom = view.zoom.map(|_| scale).filter(|_| scale > opening.max(fits.min_element()) || opening > fits.y);
        *view = View { zoom, focus, scale, seen: Rect::from_center_size(focus, room / scale) };

        let is_breached =
            moment.report.as_ref().is_some_and(|tick| !tick.breached.is_empty()) && !settings.reduced_motion;
        let shudder = if is_breached {
            (moment.now.between(beat::BREACH, 1.0) * std::f32::consts::TAU * 2.0).sin() * 0.05
        } else {
            0.0
        };
        let corner = centre + Vec2::X * shift - (focus + Vec2::X * shudder) * scale;
        transform.set_if_neq(
            Transform::from_translation(corner.round().extend(0.0)).with_scale(Vec3::new(scale, scale, 1.0)),
        );
    }
}

#[derive(Component, PartialEq)]
pub(super) enum Lettering {
    /// Left out when cells are too small for each to have its own.
    Detail,
    Landmark,
    /// Right of the board, where only the one that has room is shown.
    Deadline {
        is_short: bool,
    },
}

/// Glyphs are rasterised at their size on screen, and then shrunk back into the board's units.
fn sharpen_lettering(
    view: Res<View>,
    interface: Res<UiScale>,
    texts: Query<(&Lettering, &mut TextFont, &mut Transform)>,
) {
    let (scale, smallest) = (view.scale.max(1.0), SMALLEST_LETTERING * interface.0);
    for (lettering, font, transform) in texts {
        let size = (LETTERING_IN_CELLS * scale).max(smallest).round();
        font.map_unchanged(|font| &mut font.font_size).set_if_neq(FontSize::Px(size));
        let has_room = (view.seen.max.x - transform.translation.x) * scale >= DEADLINE_ROOM * size;
        let is_crowded_out = match *lettering {
            Lettering::Detail => scale < 1.6 * smallest,
            Lettering::Landmark => scale < 0.4 * smallest,
            Lettering::Deadline { is_short } => scale < 1.6 * smallest || is_short == has_room,
        };
        let shrink = if is_crowded_out { Vec3::ZERO } else { Vec3::new(1.0 / scale, 1.0 / scale, 1.0) };
        transform.map_unchanged(|transform| &mut transform.scale).set_if_neq(shrink);
    }
}

/// Where a point of a board is in the window, in logical pixels.
pub fn in_window(board: &Transform, point: Vec2, window: &Window) -> Vec2 {
    board.transform_point(point.extend(0.0)).xy() * Vec2::new(1.0, -1.0) + window.size() / 2.0
}
