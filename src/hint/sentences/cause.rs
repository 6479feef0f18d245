//! The steps that show why a plan misses par. They form a proof that the player can check on the board.

use itertools::{Itertools, chain};

use super::{
    Naming,
    castle_steps::dashes,
    sheep_and_kegs::{lost_sheep, missed_burst},
};
use crate::{
    hint::{
        Highlight, Scene, Step, StepKind,
        castle::{Cause, Crowd, Fault, MistimedDash, Reason, Timing, WrongShots},
    },
    level::{Castle, MonsterId, Plan, Ties, Tile},
    words::{Phrase, say},
};

/// `player_plan` differs from `cause.plan` if the cause is about the best way to continue the player's plan.
pub(super) fn cause_steps(castle: &Castle, cause: &Cause, player_plan: &Plan, naming: Naming) -> Vec<Step> {
    let mut steps = match &cause.fault {
        Fault::TooFewArrows(dash) => {
            chain([outnumbered(castle, cause, naming)], dash.map(|dash| mistimed(dash, naming))).collect_vec()
        }
        Fault::WrongShots(wrong) => {
            let scene = Scene { plan: cause.plan.clone(), battle: cause.battle.clone(), tick: cause.tick() };
            let result = consequence(castle, &cause.crowd, wrong, naming);
            let steps = chain(wrong_shots(castle, cause, wrong, naming), [result]);
            steps.map(|step| Step { scene: Some(scene.clone()), ..step }).collect()
        }
        Fault::LostSheep(lost) => lost_sheep(castle, cause, lost, naming),
        Fault::MissedBurst(missed) => missed_burst(castle, cause, missed, naming),
    };
    if cause.allowed > 0 {
        let (allowed, lost) = (cause.allowed, cause.lost.len());
        let words = match castle.has(Tile::Sheep) {
            true => say!("hint-tally-of-points", allowed, lost),
            false => say!("hint-tally", allowed, lost),
        };
        steps.push(why(words, in_danger(&cause.lost)));
    }
    if cause.plan != *player_plan {
        let words = match naming {
            Naming::Pointing => say!("hint-at-best", count = cause.plan.dashes().len()),
            Naming::Coordinates => say!("hint-at-best-with", dashes = dashes(&cause.plan)),
        };
        steps.insert(0, why(words, []));
        // A step about one dash draws only that dash.
        for step in steps.iter_mut().filter(|step| !matches!(step.highlights[..], [Highlight::Dash(..)])) {
            step.highlights.push(Highlight::Dashes(cause.plan.clone()));
        }
    }
    steps
}

fn why(words: Phrase, highlights: impl IntoIterator<Item = Highlight>) -> Step {
    Step::new(StepKind::Why, words, highlights)
}

fn in_danger(monsters: &[MonsterId]) -> impl Iterator<Item = Highlight> {
    monsters.iter().copied().map(Highlight::Danger)
}

fn outnumbered(castle: &Castle, cause: &Cause, naming: Naming) -> Step {
    let Crowd { monsters: crowd, arrows } = &cause.crowd;
    let (monsters, needs, tick) = (naming.monsters(castle, crowd), castle.toughness(crowd[0]), cause.played + 1);
    let shots = match crowd.iter().any(|&monster| castle.toughness(monster) > 1) {
        true => say!("useful-shots", shots = arrows.len()),
        false => say!("shots", shots = arrows.len()),
    };
    let slots = cause.crowd.slots();
    let words = match (arrows.len(), castle.has_dashes()) {
        (0, _) if needs > 1 => say!("hint-unbroken", monsters, needs, tick),
        (0, false) => say!("hint-unreached", monsters),
        (0, true) => say!("hint-no-shot", monsters, tick),
        (_, true) => say!("hint-outnumbered-from", monsters, shots, tick),
        (_, false) => say!("hint-outnumbered", archers = naming.archers(&slots), count = slots.len(), monsters, shots),
    };
    let by_archer = arrows.iter().map(|arrow| arrow.archer).sorted().dedup_with_count();
    why(words, in_danger(crowd).chain(by_archer.map(|(shots, archer)| Highlight::Shots(archer, shots))))
}

fn mistimed(MistimedDash { tick, run, timing }: MistimedDash, naming: Naming) -> Step {
    let dash = naming.dash(tick, run);
    let words = match timing {
        Timing::GivesUpAShot => say!("hint-gives-up-a-shot", dash),
        Timing::TooSoon => say!("hint-too-soon", dash),
        Timing::TooLate => say!("hint-too-late", dash),
    };
    why(words, [Highlight::Dash(tick, run)])
}

fn wrong_shots(castle: &Castle, cause: &Cause, wrong: &WrongShots, naming: Naming) -> Vec<Step> {
    let (target, tick) = (wrong.targets[0], cause.played);
    let (monster, needs) = (naming.monsters(castle, &[target]), castle.toughness(target));
    let (archers, count) = (naming.archers(&wrong.archers), wrong.archers.len());
    let step = |words, slots: &[usize], targets: &[MonsterId]| {
        why(
            words,
            chain(slots.iter().copied().map(Highlight::Shooter), targets.iter().copied().map(Highlight::Monster)),
        )
    };
    let about_all = |words| step(words, &wrong.archers, &wrong.targets);
    let tie = |slot: usize, ties: Ties| {
        let shot = cause.battle.ticks[tick - 1].shots.iter().filter(|shot| shot.from == slot);
        let equally_near = shot.flat_map(|shot| shot.tied_with.iter().copied()).chain([target]).sorted().collect_vec();
        let (archer, side) = (naming.archers(&[slot]), ties.side());
        let words = match equally_near.iter().any(|&it| castle.is_sheep(it)) {
            true => say!("hint-sheep-tie", archer, side),
            false => say!("hint-tie", archer, monsters = naming.monsters(castle, &equally_near), side),
        };
        step(words, &[slot], &equally_near)
    };
    match &wrong.reason {
        Reason::TooFewHits { hitting, busy } => {
            let (archers, count) = (naming.archers(hitting), hitting.len());
            vec![
                step(say!("hint-bounced", tick, archers, count, monster, needs), hitting, &[target]),
                step(say!("hint-busy", archers = naming.archers(busy)), busy, &[target]),
            ]
        }
        Reason::TooFewInRange => vec![about_all(say!("hint-futile", tick, archers, count, monster, needs))],
        &Reason::Overkill { needed } => {
            let mut steps = vec![about_all(say!("hint-doubled", tick, archers, monster, needs))];
            if let Some((slot, ties)) = needed {
                let (archer, crowd) = (naming.archers(&[slot]), &cause.crowd.monsters);
                let words = say!("hint-needed", archer, monsters = naming.monsters(castle, crowd));
                steps.push(why(words, in_danger(crowd).chain([Highlight::Shooter(slot)])));
                steps.extend(ties.map(|ties| tie(slot, ties)));
            }
            steps
        }
        Reason::Shield => vec![about_all(say!("hint-shield", tick, archers, monster))],
        &Reason::WrongTarget { tie: ties, could_wait } => {
            let why = if could_wait { say!("could-wait") } else { say!("others-job") };
            let tie = ties.map(|ties| tie(wrong.archers[0], ties));
            chain([about_all(say!("hint-misaimed", tick, archers, monster, why))], tie).collect()
        }
        Reason::NotInGoal => vec![about_all(say!("hint-needless", tick, archers, count, monster))],
        Reason::NextToAKeg => vec![about_all(say!("hint-next-to-a-keg", tick, archers, count, monster))],
        Reason::TooMany => vec![about_all(say!("hint-too-many", tick, archers))],
    }
}

fn consequence(castle: &Castle, left: &Crowd, wrong: &WrongShots, naming: Naming) -> Step {
    let (monsters, count) = (naming.monsters(castle, &left.monsters), left.monsters.len());
    let words = match left.arrows.len() {
        _ if left.monsters == wrong.targets[..1] && wrong.reason != Reason::TooMany => say!("hint-it-gets-through"),
        0 => say!("hint-gets-through", monsters, count),
        arrows => say!("hint-leaves", monsters, arrows),
    };
    why(words, in_danger(&left.monsters))
}
