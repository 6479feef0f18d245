//! Carrying out what one finger does. A tap or a drag moves Bevy's pointer, and a swipe scrolls without pressing.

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
    touch::{Fingers, Pinch, Step, recognise},
};
use crate::game::platform::{Device, WakeWithin};

/// The one pointer that all fingers move. Pointer events tell a finger from the mouse by this id.
const FINGER: PointerId = PointerId::Touch(0);

pub(super) fn plugin(app: &mut App) {
    // Bevy's own would press as a finger lands, and could not take that back for a swipe or a pinch.
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, ..default() });
    app.init_resource::<Fingers>().world_mut().spawn(FINGER);
    app.add_message::<Pinch>().add_message::<DragCancelled>();
    let systems = (recognise, note_device, take_step).chain();
    app.add_systems(First, systems.after(TimeSystems).before(PickingSystems::Input));
}

/// Whatever the drag has done is to be taken back. The pointer then returns to where it began, and lets go.
#[derive(Message)]
pub struct DragCancelled;

/// On a floating node that goes away as a finger lands on it. That finger must not press what was under the node.
#[derive(Component)]
#[require(Pickable)]
pub struct ClosedByTouch;

fn note_device(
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
struct Contact {
    start: Vec2,
    position: Vec2,
    doing: Doing,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Doing {
    #[default]
    Nothing,
    /// What is under it is known a frame later.
    Landing,
    /// It has stopped a list that was moving, or closed a node, and taps nothing there.
    Catching,
    Tapping,
    Dragging,
    Swiping,
}

fn take_step(
    mut commands: Commands,
    (mut fingers, mut swipe, mut pointers): (ResMut<Fingers>, ResMut<Swipe>, ResMut<PointerState>),
    (hovered, window): (Res<HoverMap>, Single<Entity, With<Window>>),
    time: Res<Time<Real>>,
    (parents, areas, closing): (Query<&ChildOf>, Query<(), With<ScrollArea>>, Query<(), With<ClosedByTouch>>),
    mut inputs: MessageWriter<PointerInput>,
    mut contact: Local<Contact>,
) -> Result {
    let under = hovered.get(&FINGER).and_then(|hits| hits.keys().next().copied());
    if contact.doing == Doing::Landing {
        contact.doing = if under.is_some_and(|node| closing.contains(node)) { Doing::Catching } else { Doing::Nothing };
    }
    let Some(step) = fingers.steps.pop_front() else { return Ok(()) };
    commands.write_message(WakeWithin::NOW);
    let target = RenderTarget::Window(WindowRef::Entity(*window)).normalize(None).ok_or("the window is named")?;
    let mut send = |position, action| {
        inputs.write(PointerInput::new(FINGER, Location { target: target.clone(), position }, action));
    };
    let (press, release) =
        (PointerAction::Press(PointerButton::Primary), PointerAction::Release(PointerButton::Primary));
    let state = pointers.get_mut(FINGER, PointerButton::Primary);
    let (start, position, now) = (contact.start, contact.position, time.elapsed());
    match (step, contact.doing) {
        (Step::Land(at), _) => {
            send(at, PointerAction::Move { delta: Vec2::ZERO });
            (contact.start, contact.position) = (at, at);
            contact.doing = if swipe.stop() { Doing::Catching } else { Doing::Landing };
        }
        (Step::Tap, Doing::Nothing) => {
            send(start, press);
            contact.doing = Doing::Tapping;
        }
        (Step::SetOff(way), _) => {
            let mut around =
                under.into_iter().flat_map(|under| [under].into_iter().chain(parents.iter_ancestors(under)));
            if let Some(area) = around.find(|&node| areas.contains(node)).filter(|_| way.y.abs() >= way.x.abs()) {
                swipe.begin(area, now);
                contact.doing = Doing::Swiping;
            } else {
                send(start, press);
                contact.doing = Doing::Dragging;
            }
        }
        (Step::MoveTo(to), doing) => {
            match doing {
                Doing::Swiping => swipe.follow(to.y - position.y, now),
                _ => send(to, PointerAction::Move { delta: to - position }),
            }
            contact.position = to;
        }
        (Step::Lift, Doing::Tapping) => send(start, release),
        (Step::Lift, Doing::Dragging) => {
            // With its press forgotten, letting go clicks nothing.
            state.pressing.clear();
            send(position, release);
        }
        (Step::Lift, Doing::Swiping) => swipe.let_go(now),
        (Step::Cancel, Doing::Dragging) => {
            commands.write_message(DragCancelled);
            fingers.steps.push_front(Step::Lift);
            fingers.steps.push_front(Step::MoveTo(start));
        }
        (Step::Cancel, Doing::Swiping) => _ = swipe.stop(),
        _ => {}
    }
    if matches!(step, Step::Lift) {
        contact.doing = Doing::Nothing;
    }
    Ok(())
}
