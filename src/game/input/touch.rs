//! Recognises taps, drags and pinches. A touch presses nothing until its gesture is known.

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

/// One thing that a single finger does. `finger.rs` applies one step in each frame.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Down(Vec2),
    /// A tap is this step, followed by [`Self::Up`].
    Tap,
    /// The finger has started to move in this direction.
    StartMoving(Vec2),
    MoveTo(Vec2),
    Up,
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
    /// The gesture is not known yet. This holds the position where the finger touched the screen.
    Undecided(Vec2),
    Moving,
    /// This lasts until the last finger lifts.
    Pinching,
}

impl Fingers {
    pub fn is_idle(&self) -> bool {
        self.down.is_empty() && self.steps.is_empty()
    }

    /// The midpoint of the first two fingers, and the distance between them.
    fn pair(&self) -> Option<(Vec2, f32)> {
        let (&one, &other) = self.down.values().next_tuple()?;
        Some((one.midpoint(other), one.distance(other).max(1.0)))
    }

    fn finger_down(&mut self, position: Vec2) {
        self.gesture = match self.gesture {
            Gesture::None => {
                self.steps.push_back(Step::Down(position));
                Gesture::Undecided(position)
            }
            _ => {
                self.steps.push_back(Step::Cancel);
                Gesture::Pinching
            }
        };
    }

    fn finger_moved(&mut self, position: Vec2) {
        if let Gesture::Undecided(start) = self.gesture
            && start.distance(position) > DRAG_THRESHOLD
        {
            self.steps.push_back(Step::StartMoving(position - start));
            self.gesture = Gesture::Moving;
        }
        if let Gesture::Moving = self.gesture {
            // Of several moves in a row only the last matters, so the pointer never falls behind.
            self.steps.pop_back_if(|last| matches!(last, Step::MoveTo(_)));
            self.steps.push_back(Step::MoveTo(position));
        }
    }

    fn finger_up(&mut self, is_cancelled: bool) {
        match self.gesture {
            _ if is_cancelled => self.steps.push_back(Step::Cancel),
            Gesture::Undecided(_) => self.steps.extend([Step::Tap, Step::Up]),
            Gesture::Moving => self.steps.push_back(Step::Up),
            Gesture::None | Gesture::Pinching => {}
        }
        if self.down.is_empty() {
            self.gesture = Gesture::None;
        }
    }
}

pub(super) fn recognise_gestures(
    mut touches: MessageReader<TouchInput>,
    mut fingers: ResMut<Fingers>,
    mut pinches: MessageWriter<Pinch>,
) {
    for &TouchInput { phase, position, id, .. } in touches.read() {
        if phase == TouchPhase::Started {
            fingers.down.insert(id, position);
            fingers.finger_down(position);
            continue;
        }
        let before = fingers.pair();
        let Some(finger) = fingers.down.get_mut(&id) else { continue };
        // A cancelled touch may come with any position.
        if phase != TouchPhase::Canceled && std::mem::replace(finger, position) != position {
            fingers.finger_moved(position);
            let pinch = |((from, old_distance), (to, new_distance)): ((Vec2, f32), (Vec2, f32))| Pinch {
                centre: to,
                factor: new_distance / old_distance,
                shift: to - from,
            };
            pinches.write_batch(before.zip(fingers.pair()).map(pinch));
        }
        if phase != TouchPhase::Moved {
            fingers.down.remove(&id);
            fingers.finger_up(phase == TouchPhase::Canceled);
        }
    }
}
