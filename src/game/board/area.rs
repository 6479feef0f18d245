//! The node that boards are seen through. It turns pointer events into points on a board.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::{MouseScrollPixelsPerLine, MouseScrollUnit},
    picking::events::PointerEvent,
    prelude::*,
    ui_widgets::observe,
};

use super::{Board, view::View};
use crate::game::{
    flow::GameSystems,
    input::{DragCancelled, Pinch, TakesAnyButton, TakesBoardActions},
    ui::{INK, area_in_window, remainder},
};

/// In cells. A press on an archer that travels no farther is a click.
pub const DRAG_THRESHOLD: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BoardPointer>();
    app.add_systems(Update, (relay_cancel, pinch).in_set(GameSystems::Receive));
    app.add_systems(Update, colour_outskirts.in_set(GameSystems::Draw));
}

#[derive(Component)]
pub(super) struct BoardArea;

/// The mouse or a finger, on the board that it is nearest to.
#[derive(Message, Clone, Copy)]
pub struct BoardPointer {
    pub gesture: Gesture,
    pub board: Entity,
    pub point: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Hover,
    Leave,
    Press,
    /// With the right button, on a board that is being edited.
    RightPress,
    /// By so many logical pixels.
    Drag(Vec2),
    /// It may come twice for one press.
    Release,
    /// The drag was not meant, and what it did is to be taken back. Its point is off the board.
    Cancel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BoardUse {
    /// Tab goes through the pieces on the board, and the right button pans.
    Playing,
    /// The right button makes strokes too.
    Editing,
}

pub fn board_area(used_for: BoardUse) -> impl Bundle {
    let is_for_strokes = move |button| {
        button == PointerButton::Primary || button == PointerButton::Secondary && used_for == BoardUse::Editing
    };
    let stroke = move |button, gesture| is_for_strokes(button).then_some(gesture);
    let press = |button| if button == PointerButton::Primary { Gesture::Press } else { Gesture::RightPress };
    let pan = move |drag: On<PointerDrag>, mut view: ResMut<View>| {
        if !is_for_strokes(drag.button) {
            view.drag(drag.delta);
        }
    };
    // Night falls from the far side of the field.
    let dusk = LinearGradient::to_bottom(vec![
        ColorStop::percent(INK.with_alpha(0.3), 0),
        ColorStop::percent(INK.with_alpha(0.0), 100),
    ]);
    (
        (
            BoardArea,
            TakesBoardActions { has_pieces: used_for == BoardUse::Playing },
            TakesAnyButton,
            remainder(),
            Pickable::default(),
        ),
        BackgroundGradient::from(dusk),
        observe(relay(|_: &PointerMove| Some(Gesture::Hover))),
        observe(relay(|_: &PointerOut| Some(Gesture::Leave))),
        observe(relay(move |down: &PointerPress| stroke(down.button, press(down.button)))),
        observe(relay(move |drag: &PointerDrag| stroke(drag.button, Gesture::Drag(drag.delta)))),
        observe(relay(move |release: &PointerRelease| stroke(release.button, Gesture::Release))),
        observe(relay(move |end: &PointerDragEnd| stroke(end.button, Gesture::Release))),
        observe(pan),
        observe(zoom),
    )
}

fn relay<E: PointerEvent>(
    gesture: impl Fn(&E) -> Option<Gesture>,
) -> impl Fn(On<E>, Locator, MessageWriter<BoardPointer>) {
    move |event, locator, mut messages| {
        if let Some((gesture, (board, point))) = gesture(&event).zip(locator.on_board(event.pointer().position)) {
            messages.write(BoardPointer { gesture, board, point });
        }
    }
}

fn relay_cancel(
    mut cancellations: MessageReader<DragCancelled>,
    boards: Query<Entity, With<Board>>,
    mut messages: MessageWriter<BoardPointer>,
) {
    if let Some((_, board)) = cancellations.read().last().zip(boards.iter().next()) {
        messages.write(BoardPointer { gesture: Gesture::Cancel, board, point: Vec2::splat(-100.0) });
    }
}

fn pinch(
    mut pinches: MessageReader<Pinch>,
    area: Single<(&ComputedNode, &UiGlobalTransform, &InheritedVisibility), With<BoardArea>>,
    (window, locator): (Single<&Window>, Locator),
    mut view: ResMut<View>,
) {
    let (node, place, visible) = *area;
    for pinch in pinches.read().filter(|it| visible.get() && area_in_window(node, place, &window).contains(it.centre)) {
        if let Some((_, point)) = locator.on_board(pinch.centre) {
            view.zoom(pinch.factor, point);
            view.drag(pinch.shift);
        }
    }
}

fn zoom(scroll: On<PointerScroll>, locator: Locator, per_line: Res<MouseScrollPixelsPerLine>, mut view: ResMut<View>) {
    let notches = if scroll.unit == MouseScrollUnit::Pixel { scroll.y / *per_line } else { scroll.y };
    if let Some((_, point)) = locator.on_board(scroll.pointer.position) {
        view.zoom(1.2_f32.powf(notches.clamp(-4.0, 4.0)), point);
    }
}

fn colour_outskirts(boards: Query<&Board, Changed<Board>>, mut clear: ResMut<ClearColor>) {
    if let Some(board) = boards.iter().next() {
        clear.0 = board.landscape.outskirts();
    }
}

/// Finds the point on a board that a position in the window is over.
#[derive(SystemParam)]
struct Locator<'w, 's> {
    windows: Query<'w, 's, &'static Window>,
    boards: Query<'w, 's, (Entity, &'static Board, &'static Transform, &'static Visibility)>,
}

impl Locator<'_, '_> {
    fn on_board(&self, position: Vec2) -> Option<(Entity, Vec2)> {
        let world = (position - self.windows.single().ok()?.size() / 2.0) * Vec2::new(1.0, -1.0);
        let shown = self.boards.iter().filter(|(.., visibility)| **visibility != Visibility::Hidden);
        let points = shown.map(|(entity, board, place, _)| {
            let point = (world - place.translation.xy()) / place.scale.x;
            (entity, point, (point.x - board.castle.columns() as f32 / 2.0).abs())
        });
        points.min_by(|a, b| a.2.total_cmp(&b.2)).map(|(entity, point, _)| (entity, point))
    }
}
