//! Turns the steps of one finger into pointer input. A tap or a drag moves Bevy's pointer. A swipe scrolls, and presses
//! nothing.

use bevy::{
    camera::RenderTarget,
    picking::{
        PickingSystems,
        events::PointerState,
        hover::HoverMap,
        input::PointerInputSettings,
        pointer::{Location, PointerAction, PointerId, PointerInput},
    },
    prelude::*,
    time::TimeSystems,
    ui_widgets::ScrollArea,
    window::WindowRef,
};

use super::{
    drag_scrolling::Swipe,
    touch::{Fingers, Pinch, Step, recognise_gestures},
};
use crate::game::platform::{Device, WakeWithin};

/// All fingers move this one pointer. Its id shows that a pointer event is from a finger and not from the mouse.
const FINGER: PointerId = PointerId::Touch(0);

pub(super) fn plugin(app: &mut App) {
    // Bevy's own touch input presses as soon as a finger touches the screen. It cannot undo that press for a swipe or a
    // pinch.
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, ..default() });
    app.init_resource::<Fingers>().world_mut().spawn(FINGER);
    app.add_message::<Pinch>().add_message::<DragCancelled>();
    let systems = (recognise_gestures, detect_device, apply_next_step).chain();
    app.add_systems(First, systems.after(TimeSystems).before(PickingSystems::Input));
}

/// Asks to undo whatever the drag has done. The pointer then returns to the start of the drag, and releases.
#[derive(Message)]
pub struct DragCancelled;

/// Marks a floating node that closes when a finger touches it. That finger must not press what was under the node.
#[derive(Component)]
#[require(Pickable)]
pub struct ClosedByTouch;

fn detect_device(
    (mut touches, mut moves): (MessageReader<TouchInput>, MessageReader<CursorMoved>),
    fingers: Res<Fingers>,
    mut device: ResMut<Device>,
    mut was_touching: Local<bool>,
) {
    let (is_touching, has_mouse_moved) = (touches.read().count() > 0 || !fingers.is_idle(), moves.read().count() > 0);
    if std::mem::replace(&mut *was_touching, is_touching) && !is_touching {
        device.set_if_neq(Device::Finger);
    } else if has_mouse_moved && !is_touching {
        device.set_if_neq(Device::KeysAndMouse);
    }
}

#[derive(Default)]
struct Finger {
    start: Vec2,
    position: Vec2,
    state: FingerState,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum FingerState {
    #[default]
    Idle,
    /// The finger has just touched the screen. The node under it is known one frame later.
    JustDown,
    /// The finger has stopped a moving list or closed a node, so lifting it is not a tap.
    TapBlocked,
    Tapping,
    Dragging,
    Swiping,
}

fn apply_next_step(
    mut commands: Commands,
    (mut fingers, mut swipe, mut pointers): (ResMut<Fingers>, ResMut<Swipe>, ResMut<PointerState>),
    (hovered, window): (Res<HoverMap>, Single<Entity, With<Window>>),
    time: Res<Time<Real>>,
    (parents, areas, closing): (Query<&ChildOf>, Query<(), With<ScrollArea>>, Query<(), With<ClosedByTouch>>),
    mut inputs: MessageWriter<PointerInput>,
    mut finger: Local<Finger>,
) -> Result {
    let hovered_node = hovered.get(&FINGER).and_then(|hits| hits.keys().next().copied());
    if finger.state == FingerState::JustDown {
        finger.state = if hovered_node.is_some_and(|node| closing.contains(node)) {
            FingerState::TapBlocked
        } else {
            FingerState::Idle
        };
    }
    let Some(step) = fingers.steps.pop_front() else { return Ok(()) };
    commands.write_message(WakeWithin::NOW);
    let target = RenderTarget::Window(WindowRef::Entity(*window)).normalize(None).ok_or("the window is named")?;
    let mut send = |position, action| {
        inputs.write(PointerInput::new(FINGER, Location { target: target.clone(), position }, action));
    };
    let (press, release) =
        (PointerAction::Press(PointerButton::Primary), PointerAction::Release(PointerButton::Primary));
    let button = pointers.get_mut(FINGER, PointerButton::Primary);
    let (start, position, now) = (finger.start, finger.position, time.elapsed());
    match (step, finger.state) {
        (Step::Down(at), _) => {
            send(at, PointerAction::Move { delta: Vec2::ZERO });
            (finger.start, finger.position) = (at, at);
            finger.state = if swipe.stop() { FingerState::TapBlocked } else { FingerState::JustDown };
        }
        (Step::Tap, FingerState::Idle) => {
            send(start, press);
            finger.state = FingerState::Tapping;
        }
        (Step::StartMoving(direction), _) => {
            let mut ancestors =
                hovered_node.into_iter().flat_map(|node| [node].into_iter().chain(parents.iter_ancestors(node)));
            if let Some(area) =
                ancestors.find(|&node| areas.contains(node)).filter(|_| direction.y.abs() >= direction.x.abs())
            {
                swipe.begin(area, now);
                finger.state = FingerState::Swiping;
            } else {
                send(start, press);
                finger.state = FingerState::Dragging;
            }
        }
        (Step::MoveTo(to), state) => {
            match state {
                FingerState::Swiping => swipe.move_by(to.y - position.y, now),
                _ => send(to, PointerAction::Move { delta: to - position }),
            }
            finger.position = to;
        }
        (Step::Up, FingerState::Tapping) => send(start, release),
        (Step::Up, FingerState::Dragging) => {
            // With the press cleared, the release does not cause a click.
            button.pressing.clear();
            send(position, release);
        }
        (Step::Up, FingerState::Swiping) => swipe.release(now),
        (Step::Cancel, FingerState::Dragging) => {
            commands.write_message(DragCancelled);
            fingers.steps.push_front(Step::Up);
            fingers.steps.push_front(Step::MoveTo(start));
        }
        (Step::Cancel, FingerState::Swiping) => _ = swipe.stop(),
        _ => {}
    }
    if matches!(step, Step::Up) {
        finger.state = FingerState::Idle;
    }
    Ok(())
}
