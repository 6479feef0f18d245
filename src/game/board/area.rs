//! The interface node in which boards are shown. The node turns pointer events into clicks and drags on a board.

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
    input::{DRAG_THRESHOLD, DragCancelled, Pinch, TakesAnyButton, TakesBoardActions},
    platform::Device,
    ui::{INK, area_in_window, fill_remaining},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BoardPointer>();
    app.add_systems(
        Update,
        (cancel_press.run_if(on_message::<DragCancelled>), zoom_by_pinch).in_set(GameSystems::Receive),
    );
    app.add_systems(Update, set_background_color.in_set(GameSystems::Draw));
}

#[derive(Component)]
pub(super) struct BoardArea {
    used_for: BoardUse,
    press: Option<Press>,
}

/// A press that has not ended yet.
#[derive(Clone, Copy)]
struct Press {
    button: PointerButton,
    /// The message that was sent when the press began.
    first: BoardPointer,
    is_drag: bool,
}

/// What the mouse or a finger does on the nearest board. Points are measured in that board's cells.
#[derive(Message, Clone, Copy)]
pub struct BoardPointer {
    pub gesture: Gesture,
    pub board: Entity,
    pub point: Vec2,
    /// Where the press began. Without a press, `start` is the same as `point`.
    pub start: Vec2,
    /// A finger cannot point at something without pressing it.
    pub is_finger: bool,
}

/// A press is followed by `Click`, or else by `DragStart`, some `Drag`s, and `Drop` or `Cancel`.
#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Hover,
    Leave,
    Press,
    /// A press of the right button, on a board that is being edited.
    RightPress,
    Click,
    DragStart,
    /// How far the pointer has moved, in logical pixels.
    Drag(Vec2),
    Drop,
    /// A second finger has touched the screen, so the player did not mean to drag. The drag has to be undone.
    Cancel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BoardUse {
    /// Tab goes through the pieces on the board, and the right button pans.
    Playing,
    /// The right button also edits the board.
    Editing,
}

pub fn board_area(used_for: BoardUse) -> impl Bundle {
    // The far side of the field is darker.
    let shadow = LinearGradient::to_bottom(vec![
        ColorStop::percent(INK.with_alpha(0.3), 0),
        ColorStop::percent(INK.with_alpha(0.0), 100),
    ]);
    (
        (
            BoardArea { used_for, press: None },
            TakesBoardActions { has_pieces: used_for == BoardUse::Playing },
            TakesAnyButton,
            fill_remaining(),
            Pickable::default(),
        ),
        BackgroundGradient::from(shadow),
        observe(|event: On<PointerMove>, mut reporter: GestureReporter| {
            reporter.report_pointing(Gesture::Hover, &*event)
        }),
        observe(|event: On<PointerOut>, mut reporter: GestureReporter| {
            reporter.report_pointing(Gesture::Leave, &*event)
        }),
        observe(begin_press),
        observe(report_drag),
        // Bevy reports a release outside the area only as the end of a drag.
        observe(|event: On<PointerRelease>, mut reporter: GestureReporter| reporter.end_press(event.button, &*event)),
        observe(|event: On<PointerDragEnd>, mut reporter: GestureReporter| reporter.end_press(event.button, &*event)),
        observe(zoom_by_wheel),
    )
}

#[derive(SystemParam)]
struct GestureReporter<'w, 's> {
    area: Single<'w, 's, &'static mut BoardArea>,
    locator: BoardLocator<'w, 's>,
    device: Res<'w, Device>,
    messages: MessageWriter<'w, BoardPointer>,
}

impl GestureReporter<'_, '_> {
    fn locate(&self, gesture: Gesture, event: &impl PointerEvent) -> Option<BoardPointer> {
        let (board, point) = self.locator.on_board(event.pointer().position)?;
        let start = self.area.press.map_or(point, |press| press.first.point);
        Some(BoardPointer { gesture, board, point, start, is_finger: event.pointer().id.is_touch() })
    }

    /// While the player uses a finger, a mouse that rests on the board points at nothing.
    fn report_pointing(&mut self, gesture: Gesture, event: &impl PointerEvent) {
        let pointer = self.locate(gesture, event).filter(|it| it.is_finger || *self.device != Device::Finger);
        self.messages.write_batch(pointer);
    }

    fn end_press(&mut self, button: PointerButton, event: &impl PointerEvent) {
        let Some(press) = self.area.press.filter(|press| press.button == button) else { return };
        let pointer = self.locate(if press.is_drag { Gesture::Drop } else { Gesture::Click }, event);
        self.messages.write_batch(pointer);
        self.area.press = None;
    }
}

fn begin_press(event: On<PointerPress>, mut reporter: GestureReporter) {
    let gesture = match (event.button, reporter.area.used_for) {
        (PointerButton::Primary, _) => Gesture::Press,
        (PointerButton::Secondary, BoardUse::Editing) => Gesture::RightPress,
        _ => return,
    };
    reporter.area.press = None;
    let first = reporter.locate(gesture, &*event);
    reporter.area.press = first.map(|first| Press { button: event.button, first, is_drag: false });
    reporter.messages.write_batch(first);
}

fn report_drag(event: On<PointerDrag>, mut reporter: GestureReporter, mut view: ResMut<View>) {
    let press = reporter.area.press.filter(|press| press.button == event.button);
    let Some((press, pointer)) = press.zip(reporter.locate(Gesture::Drag(event.delta), &*event)) else {
        if event.button != PointerButton::Primary {
            view.drag(event.delta);
        }
        return;
    };
    // A finger's pointer moves only after the finger has started to drag. On very small cells, a move of half a cell
    // starts a drag.
    let is_far = pointer.is_finger || event.distance.length() > DRAG_THRESHOLD.min(view.scale / 2.0);
    if press.is_drag {
        reporter.messages.write(pointer);
    } else if is_far {
        reporter.area.press = Some(Press { is_drag: true, ..press });
        let gestures = [Gesture::DragStart, Gesture::Drag(event.distance)];
        reporter.messages.write_batch(gestures.map(|gesture| BoardPointer { gesture, ..pointer }));
    }
}

fn cancel_press(mut area: Single<&mut BoardArea>, mut messages: MessageWriter<BoardPointer>) {
    messages.write_batch(area.press.take().map(|press| BoardPointer { gesture: Gesture::Cancel, ..press.first }));
}

fn zoom_by_pinch(
    mut pinches: MessageReader<Pinch>,
    area: Single<(&ComputedNode, &UiGlobalTransform, &InheritedVisibility), With<BoardArea>>,
    (window, locator): (Single<&Window>, BoardLocator),
    mut view: ResMut<View>,
) {
    let (node, transform, visible) = *area;
    for pinch in
        pinches.read().filter(|it| visible.get() && area_in_window(node, transform, &window).contains(it.centre))
    {
        if let Some((_, point)) = locator.on_board(pinch.centre) {
            view.zoom(pinch.factor, point);
            view.drag(pinch.shift);
        }
    }
}

fn zoom_by_wheel(
    scroll: On<PointerScroll>,
    locator: BoardLocator,
    per_line: Res<MouseScrollPixelsPerLine>,
    mut view: ResMut<View>,
) {
    let wheel_steps = if scroll.unit == MouseScrollUnit::Pixel { scroll.y / *per_line } else { scroll.y };
    if let Some((_, point)) = locator.on_board(scroll.pointer.position) {
        view.zoom(1.2_f32.powf(wheel_steps.clamp(-4.0, 4.0)), point);
    }
}

fn set_background_color(boards: Query<&Board, Changed<Board>>, mut clear: ResMut<ClearColor>) {
    if let Some(board) = boards.iter().next() {
        clear.0 = board.landscape.background_color();
    }
}

/// Finds the point on a board that a position in the window is over.
#[derive(SystemParam)]
struct BoardLocator<'w, 's> {
    windows: Query<'w, 's, &'static Window>,
    boards: Query<'w, 's, (Entity, &'static Board, &'static Transform, &'static Visibility)>,
}

impl BoardLocator<'_, '_> {
    fn on_board(&self, position: Vec2) -> Option<(Entity, Vec2)> {
        let world = (position - self.windows.single().ok()?.size() / 2.0) * Vec2::new(1.0, -1.0);
        let shown = self.boards.iter().filter(|(.., visibility)| **visibility != Visibility::Hidden);
        let points = shown.map(|(entity, board, transform, _)| {
            let point = (world - transform.translation.xy()) / transform.scale.x;
            (entity, point, (point.x - board.castle.columns() as f32 / 2.0).abs())
        });
        points.min_by(|a, b| a.2.total_cmp(&b.2)).map(|(entity, point, _)| (entity, point))
    }
}
