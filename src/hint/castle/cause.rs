//! Why a plan falls short, read from its battle beside the optimum's.

use std::{cmp::Reverse, mem::discriminant};

use itertools::Itertools;

use crate::{
    battle::{Idle, Record, Shot, TickReport},
    level::{ArcherId, Castle, MonsterId, Placement},
};

/// Something that happens in the player's battle, and a monster lost by it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    pub tick: usize,
    /// A monster that gets through, though the goal kills it.
    pub lost: MonsterId,
    pub reason: Reason,
}

/// Archers are named by their slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The lost monster is never in range of anybody who could shoot.
    Unreached,
    /// These archers hit a shield, but they are too few to break it.
    Shield { archers: Vec<usize>, monster: MonsterId, needs: usize },
    /// These archers all shoot one monster, which needs fewer arrows.
    Doubled { archers: Vec<usize>, monster: MonsterId, needs: usize },
    /// The lost monster is just as near as `monster`, but on the side that this archer does not face.
    Tie { archer: usize, monster: MonsterId },
    /// This archer has nothing in range, while `busy` has the lost monster in range but shoots another.
    Idle { archer: usize, busy: usize },
    /// This archer has the lost monster in range, but shoots `monster`.
    Busy { archer: usize, monster: MonsterId },
    /// This archer has the lost monster in range, but dashes.
    Running { archer: usize },
    /// Nobody has a shot at it, though a runner reaches a slot for it on the tick `run`.
    TooLate { run: usize, slot: usize },
    /// Nobody has a shot at it, since a runner has left this slot on the tick `run`.
    TooSoon { run: usize, slot: usize },
}

impl Cause {
    /// The slots of the archers that the cause is about.
    pub fn archers(&self) -> Vec<usize> {
        match &self.reason {
            Reason::Unreached | Reason::TooLate { .. } | Reason::TooSoon { .. } => Vec::new(),
            Reason::Shield { archers, .. } | Reason::Doubled { archers, .. } => archers.clone(),
            Reason::Tie { archer, .. }
            | Reason::Idle { archer, .. }
            | Reason::Busy { archer, .. }
            | Reason::Running { archer } => vec![*archer],
        }
    }

    /// The monster that drew the arrows, if that is not the lost one.
    pub fn decoy(&self) -> Option<MonsterId> {
        match self.reason {
            Reason::Unreached
            | Reason::TooLate { .. }
            | Reason::TooSoon { .. }
            | Reason::Idle { .. }
            | Reason::Running { .. } => None,
            Reason::Shield { monster, .. }
            | Reason::Doubled { monster, .. }
            | Reason::Tie { monster, .. }
            | Reason::Busy { monster, .. } => Some(monster).filter(|&monster| monster != self.lost),
        }
    }

    /// Of several true things, the lowest explains a loss most directly.
    fn indirectness(&self) -> u8 {
        match self.reason {
            Reason::Unreached | Reason::TooLate { .. } | Reason::TooSoon { .. } => 0,
            Reason::Shield { monster, .. } if monster == self.lost => 1,
            Reason::Doubled { .. } | Reason::Running { .. } => 2,
            Reason::Shield { .. } => 3,
            Reason::Tie { .. } => 4,
            Reason::Idle { .. } => 5,
            Reason::Busy { .. } => 6,
        }
    }
}

/// The archers that start elsewhere in the goal.
pub fn misplaced(placement: &Placement, goal: &Placement) -> Vec<ArcherId> {
    placement.placed().filter(|&(archer, slot)| goal.slot_of(archer) != Some(slot)).map(|(archer, _)| archer).collect()
}

/// Finds a cause for each lost monster, and returns the first of the kind that loses the most.
pub fn costliest(castle: &Castle, battle: &Record, lost: &[MonsterId], misplaced: Vec<ArcherId>) -> Option<Cause> {
    let evidence = Evidence { castle, misplaced, record: battle };
    let causes = lost.iter().map(|&monster| evidence.explain(monster)).collect_vec();
    let cost = causes.iter().counts_by(|cause| discriminant(&cause.reason));
    causes.into_iter().min_by_key(|cause| {
        // Being busy is only what is left when nothing better can be said.
        let is_vague = matches!(cause.reason, Reason::Busy { .. });
        (
            is_vague,
            !evidence.is_telling(cause),
            Reverse(cost[&discriminant(&cause.reason)]),
            cause.indirectness(),
            cause.tick,
        )
    })
}

/// The player's battle.
struct Evidence<'a> {
    castle: &'a Castle,
    /// The archers that have to move. Blaming one that is right would mislead.
    misplaced: Vec<ArcherId>,
    record: &'a Record,
}

impl Evidence<'_> {
    /// Looks at every arrow that could have gone to a lost monster, and at where it went.
    fn explain(&self, lost: MonsterId) -> Cause {
        let (mut chances, mut last_tick) = (Vec::new(), 0);
        let mut position = self.castle.position_of(lost.start());
        for (tick, report) in self.record.ticks.iter().enumerate() {
            let could_hit_it = |shot: &&Shot| self.castle.archer(shot.archer).reaches(shot.from, position);
            // Of equally clear causes the first is given, so it goes by the roster.
            for shot in report.shots.iter().filter(could_hit_it).sorted_by_key(|shot| shot.archer) {
                chances.push(Cause { tick, lost, reason: self.reason(report, shot, lost) });
            }
            if let Some(run) = report.run.filter(|run| self.castle.archer(run.archer).reaches(run.from, position)) {
                chances.push(Cause { tick, lost, reason: Reason::Running { archer: run.from } });
            }
            last_tick = tick;
            if report.breached.contains(&lost) {
                break;
            }
            position = report.step_of(lost).unwrap_or(position);
        }
        // The last chance missed is the one that a player sees it get through on.
        let clearest = chances.into_iter().min_by_key(|cause| {
            (!self.is_telling(cause), cause.indirectness(), Reverse(cause.archers().len()), Reverse(cause.tick))
        });
        clearest.unwrap_or_else(|| Cause { tick: last_tick, lost, reason: self.why_unreached(lost, last_tick) })
    }

    fn why_unreached(&self, lost: MonsterId, breach: usize) -> Reason {
        let mistimed =
            self.record.runs().filter(|(_, run)| self.misplaced.contains(&run.archer)).find_map(|(tick, run)| {
                let covers = |slot| self.castle.archer(run.archer).covers(slot, lost.start().column);
                match tick < breach {
                    true => covers(run.from).then_some(Reason::TooSoon { run: tick, slot: run.from }),
                    false => covers(run.to).then_some(Reason::TooLate { run: tick, slot: run.to }),
                }
            });
        mistimed.unwrap_or(Reason::Unreached)
    }

    /// Whether a cause points at something to change: a missing archer, or a misplaced one.
    fn is_telling(&self, cause: &Cause) -> bool {
        match cause.reason {
            Reason::Unreached | Reason::TooLate { .. } | Reason::TooSoon { .. } => true,
            Reason::Shield { monster, .. } if monster == cause.lost => true,
            _ => {
                let mut archers =
                    cause.archers().into_iter().filter_map(|slot| self.record.ticks[cause.tick].archer_at(slot));
                archers.any(|archer| self.misplaced.contains(&archer))
            }
        }
    }

    fn reason(&self, report: &TickReport, shot: &Shot, lost: MonsterId) -> Reason {
        let (archer, monster) = (shot.from, shot.target);
        let (archers, needs) = (report.shooters(monster), usize::from(self.castle.toughness(monster)));

        let idle_ticks = |idle: &&Idle| self.record.ticks.iter().filter(|tick| tick.idle.contains(idle)).count();
        let idler = report.idle.iter().filter(|idle| self.misplaced.contains(&idle.archer)).max_by_key(idle_ticks);
        if archers.len() < needs {
            Reason::Shield { archers, monster, needs }
        } else if archers.len() > needs {
            Reason::Doubled { archers, monster, needs }
        } else if shot.passed_over.contains(&lost) && (self.misplaced.contains(&shot.archer) || idler.is_none()) {
            Reason::Tie { archer, monster }
        } else if let Some(idle) = idler {
            Reason::Idle { archer: idle.slot, busy: archer }
        } else {
            Reason::Busy { archer, monster }
        }
    }
}
