//! The steps that show why a sheep bolts, or why a burst does not come.

use super::Naming;
use crate::{
    hint::{
        Highlight::{self, Danger, Monster, Shooter},
        Scene, Step, StepKind,
        castle::{Cause, LostSheep, MissedBurst, Scare},
    },
    level::Castle,
    words::{Phrase, say},
};

/// A step that shows one tick of the cause's battle.
fn on_tick(cause: &Cause, tick: usize, words: Phrase, highlights: impl IntoIterator<Item = Highlight>) -> Step {
    let scene = Scene { plan: cause.plan.clone(), battle: cause.battle.clone(), tick: Some(tick) };
    Step { scene: Some(scene), ..Step::new(StepKind::Why, words, highlights) }
}

pub(super) fn lost_sheep(castle: &Castle, cause: &Cause, lost: &LostSheep, naming: Naming) -> Vec<Step> {
    let (sheep, tick) = (naming.monsters(castle, &[lost.sheep]), lost.tick + 1);
    let step = |words, culprit| on_tick(cause, lost.tick, words, [Danger(lost.sheep), culprit]);
    let (shot, cover) = match lost.scare {
        Scare::Arrow { ref shot, cover } => (shot, cover),
        Scare::Burst { keg } => {
            let words = say!("hint-burst-scares", tick, keg = naming.monsters(castle, &[keg]), sheep);
            return vec![step(words, Monster(keg))];
        }
    };
    let (archer, shooter) = (naming.archers(&[shot.from]), || Shooter(shot.from));
    let mut steps = match cover {
        Some((cover, killed)) => {
            let falls = say!("hint-cover-falls", tick = killed + 1, monster = naming.monsters(castle, &[cover]));
            let is_next = say!("hint-sheep-is-next", sheep, archer = archer.clone(), tick);
            vec![on_tick(cause, killed, falls, [Monster(cover)]), step(is_next, shooter())]
        }
        None => vec![step(say!("hint-sheep-is-nearest", tick, archer = archer.clone(), sheep), shooter())],
    };
    if !shot.tied_with.is_empty() {
        let mut tie = step(say!("hint-sheep-tie", archer, side = castle.archer(shot.archer).ties.side()), shooter());
        tie.highlights.extend(shot.tied_with.iter().copied().map(Monster));
        steps.push(tie);
    }
    steps.push(step(say!("hint-sheep-bolts", tick), shooter()));
    steps
}

pub(super) fn missed_burst(castle: &Castle, cause: &Cause, missed: &MissedBurst, naming: Naming) -> Vec<Step> {
    let &MissedBurst { monster, target, last_tick, ref other_shot } = missed;
    let name = |monster| naming.monsters(castle, &[monster]);
    let why = |words| Step::new(StepKind::Why, words, [Danger(monster)]);
    let about_keg = |words| Step::new(StepKind::Why, words, [Danger(monster), Monster(target)]);
    let mut steps = vec![why(say!("hint-nothing-stops", monster = name(monster)))];
    if target != monster {
        steps.push(about_keg(say!("hint-keg-could", keg = name(target), tick = last_tick + 1)));
    }
    steps.push(match other_shot {
        Some((tick, shot)) => {
            let (archer, other) = (naming.archers(&[shot.from]), name(shot.target));
            let words = say!("hint-other-comes-first", tick = tick + 1, archer, other);
            on_tick(cause, *tick, words, [Danger(target), Monster(shot.target), Shooter(shot.from)])
        }
        None if target != monster => about_keg(say!("hint-keg-unreached")),
        None => why(say!("hint-too-few-reach", needs = castle.toughness(monster))),
    });
    steps
}
