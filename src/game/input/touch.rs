//! Telling a tap, a drag and a pinch apart. Nothing is pressed until it is known which of them a touch is.

use std::collections::{BTreeMap, VecDeque};

use bevy::{input::touch::TouchPhase, prelude::*};
use itertools::Itertools;

use super::DRAG_THRESHOLD;

/// Two fingers have moved. Positions are in the window's logical pixels.
#[derive(Message, Clone, Copy)]
pub struct Pinch {
    pub centre: Vec2,
    pub factor: f32,
    pub shift: Vec2,
}

/// What one finger does, a frame for each.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Land(Vec2),
    /// A tap is this, and then [`Self::Lift`].
    Tap,
    /// It has begun to travel, this way.
    SetOff(Vec2),
    MoveTo(Vec2),
    Lift,
    Cancel,
}

#[derive(Resource, Default)]
pub(super) struct Fingers {
    down: BTreeMap<u64, Vec2>,
    gesture: Gesture,
    pub steps: VecDeque<Step>,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    #[default]
    None,
    /// Where it landed.
    Undecided(Vec2),
    Travelling,
    /// Until the last finger lifts.
    Pinching,
}

impl Fingers {
    pub fn is_idle(&self) -> bool {
        self.down.is_empty() && self.steps.is_empty()
    }

    /// The middle of the first two, and the distance between them.
    fn pair(&self) -> Option<(Vec2, f32)> {
        let (&one, &other) = self.down.values().next_tuple()?;
        Some((one.midpoint(other), one.distance(other).max(1.0)))
    }

    fn land(&mut self, position: Vec2) {
        self.gesture = match self.gesture {
            Gesture::None => {
                self.steps.push_back(Step::Land(position));
                Gesture::Undecided(position)
            }
            _ => {
                self.steps.push_back(Step::Cancel);
                Gesture::Pinching
            }
        };
    }

    fn travel(&mut self, position: Vec2) {
        if let Gesture::Undecided(start) = self.gesture
            && start.distance(position) > DRAG_THRESHOLD
        {
            self.steps.push_back(Step::SetOff(position - start));
            self.gesture = Gesture::Travelling;
        }
        if let Gesture::Travelling = self.gesture {
            // Of several moves in a row only the last matters, so the pointer never falls behind.
            self.steps.pop_back_if(|last| matches!(last, Step::MoveTo(_)));
            self.steps.push_back(Step::MoveTo(position));
        }
    }

    fn lift(&mut self, is_cancelled: bool) {
        match self.gesture {
            _ if is_cancelled => self.steps.push_back(Step::Cancel),
            Gesture::Undecided(_) => self.steps.extend([Step::Tap, Step::Lift]),
            Gesture::Travelling => self.steps.push_back(Step::Lift),
            Gesture::None | Gesture::Pinching => {}
        }
        if self.down.is_empty() {
            self.gesture = Gesture::None;
        }
    }
}

pub(super) fn recognise(
    mut touches: MessageReader<TouchInput>,
    mut fingers: ResMut<Fingers>,
    mut pinches: MessageWriter<Pinch>,
) {
    for &TouchInput { phase, position, id, .. } in touches.read() {
        if phase == TouchPhase::Started {
            fingers.down.insert(id, position);
            fingers.land(position);
            continue;
        }
        let before = fingers.pair();
        let Some(finger) = fingers.down.get_mut(&id) else { continue };
        // A cancelled touch may come with any position.
        if phase != TouchPhase::Canceled && std::mem::replace(finger, position) != position {
            fingers.travel(position);
            let pinch = |((from, was), (to, is)): ((Vec2, f32), (Vec2, f32))| Pinch {
                centre: to,
                factor: is / was,
                shift: to - from,
            };
            pinches.write_batch(before.zip(fingers.pair()).map(pinch));
        }
        if phase != TouchPhase::Moved {
            fingers.down.remove(&id);
            fingers.lift(phase == TouchPhase::Canceled);
        }
    }
}
