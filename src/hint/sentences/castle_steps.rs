//! The steps of a castle hint, from the vaguest to the whole answer.

use itertools::{Itertools, chain};

use super::{
    Naming,
    cause::cause_steps,
    clues::{clue_steps, end_of_clues},
    slot_list,
};
use crate::{
    battle::Run,
    hint::{
        Highlight, Step, StepKind,
        castle::{Advice, Correction, Diagnosis, Job, Mistake, Move, Outlook},
    },
    level::{Castle, Placement, Plan},
    solver::castle::Clues,
    words::{Phrase, say},
};

/// On a deducible level, the hint begins with the clues that the player's wall does not meet yet.
pub async fn castle_steps(castle: &Castle, advice: &Advice, naming: Naming) -> Vec<Step> {
    let mut steps = Vec::new();
    if advice.best == castle.horde().count()
        && let Some(clues) = Clues::if_deducible(castle).await
    {
        let unmet = clues.deductions(|clue| !clues.is_met(clue, &advice.from.placement)).await;
        let end =
            unmet.last().filter(|_| advice.score().is_none()).map(|last| end_of_clues(last, clues.candidates.len()));
        steps.extend(unmet.into_iter().flat_map(|clue| clue_steps(castle, clue, naming)).chain(end));
    }
    let has_clues = !steps.is_empty();
    steps.extend(distance(castle, advice).into_iter().map(|words| Step::new(StepKind::Distance, words, [])));
    match &advice.diagnosis {
        Diagnosis::Optimal => return steps,
        // The clues have already said what is wrong.
        _ if has_clues => {}
        Diagnosis::Short { cause, .. } => steps.extend(cause_steps(castle, cause, &advice.from, naming)),
        Diagnosis::Unfinished { key_monsters } if key_monsters.is_empty() => {}
        Diagnosis::Unfinished { key_monsters }
            if let Some(&sheep) = key_monsters.iter().find(|&&it| castle.is_sheep(it)) =>
        {
            let words = say!("hint-easy-to-scare", sheep = naming.monsters(castle, &[sheep]));
            steps.push(Step::new(StepKind::Why, words, [Highlight::Monster(sheep)]));
        }
        Diagnosis::Unfinished { key_monsters } => {
            let words =
                say!("hint-easy-to-miss", monsters = naming.monsters(castle, key_monsters), count = key_monsters.len());
            steps.push(Step::new(StepKind::Why, words, key_monsters.iter().copied().map(Highlight::Monster)));
        }
    }
    steps.extend(advice.job.map(|Job { monster, tick, .. }| {
        let (needs, target) = (castle.toughness(monster), naming.monsters(castle, &[monster]));
        let words = say!("hint-job", monster = target, needs, tick = tick + 1);
        Step::new(StepKind::Job, words, [Highlight::ShootOn(monster, tick)])
    }));
    steps.extend(advice.correction().map(|correction| Step::new(StepKind::When, when(&advice.from, &correction), [])));
    let next_change =
        dash_steps(advice, naming).or(advice.next_move().map(|step| move_steps(castle, advice, step, naming)));
    steps.extend(next_change.into_iter().flat_map(|change| chain(change, [answer(castle, &advice.goal, naming)])));
    steps
}

/// Which archer should dash, and then where to.
fn dash_steps(advice: &Advice, naming: Naming) -> Option<[Step; 2]> {
    let dash = advice.next_dash()?;
    let run = Run { archer: dash.archer, from: advice.goal.start_of(dash)?, to: dash.to };
    Some([
        Step::new(
            StepKind::Who,
            say!("hint-runner", archer = naming.archers(&[run.from])),
            [Highlight::Archer(run.archer)],
        ),
        Step::new(
            StepKind::Where,
            say!("hint-run-to", slot = naming.slots(&[run.to])),
            [Highlight::Dash(dash.tick, run)],
        ),
    ])
}

/// Which archer should move, and then where to.
fn move_steps(castle: &Castle, advice: &Advice, step: Move, naming: Naming) -> [Step; 2] {
    let (from, slot) = (&advice.from.placement, naming.slots(&[step.to]));
    let who = match (from.slot_of(step.archer), naming) {
        (Some(slot), _) => say!("hint-move", archer = naming.archers(&[slot])),
        (None, Naming::Pointing) => say!("hint-place", archer = say!("these-archers", count = 1_usize)),
        (None, Naming::Coordinates) => {
            say!("hint-place", archer = say!("an-archer", archer = castle.archer(step.archer)))
        }
    };
    let to = if from.archer_at(step.to).is_some() { say!("hint-swap", slot) } else { say!("hint-put", slot) };
    [
        Step::new(StepKind::Who, who, [Highlight::Archer(step.archer)]),
        Step::new(StepKind::Where, to, [Highlight::Move(step)]),
    ]
}

fn answer(castle: &Castle, goal: &Plan, naming: Naming) -> Step {
    let words = match naming {
        Naming::Pointing => say!("hint-shown-answer", dashes = goal.dashes().len()),
        Naming::Coordinates if castle.has_dashes() => say!("hint-whole-plan", plan = plan(castle, goal)),
        Naming::Coordinates => say!("hint-answer", placement = placement(castle, &goal.placement)),
    };
    let posts = goal.placement.placed().map(|(archer, slot)| Highlight::Post(archer, slot));
    Step::new(StepKind::Answer, words, posts.chain([Highlight::Dashes(goal.clone())]))
}

/// "archers at 2 and 7, with a dash from 2 to 4 on tick 3".
pub fn plan(castle: &Castle, plan: &Plan) -> Phrase {
    let placement = placement(castle, &plan.placement);
    if castle.has_dashes() { say!("plan", placement, dashes = dashes(plan)) } else { placement }
}

/// "with a dash from 2 to 4 on tick 3".
pub(super) fn dashes(plan: &Plan) -> Phrase {
    let runs = plan.numbered_dashes().map(|[tick, from, to]| say!("plan-dash", from, to, tick)).collect_vec();
    say!("plan-dashes", count = runs.len(), dashes = Phrase::list(runs))
}

/// "archers at 2, 4 and 7". The phrase names the archers' kinds if the kinds differ.
pub fn placement(castle: &Castle, placement: &Placement) -> Phrase {
    let posts = placement.posts(castle).sorted_by_key(|&(_, slot)| slot);
    if castle.roster().iter().all_equal() {
        let slots = posts.map(|(_, slot)| slot).collect_vec();
        say!("placement-of-alike", archers = slots.len(), slots = slot_list(&slots))
    } else {
        Phrase::list(posts.map(|(archer, slot)| say!("placement-of-one", archer, slot = slot + 1)))
    }
}

/// `None` if no archer is placed.
fn archers_right(advice: &Advice) -> Option<Phrase> {
    Some(match (advice.archers_right(), advice.from.placement.placed().count()) {
        (_, 0) => return None,
        (0, placed) => say!("hint-none-right", placed),
        (right, placed) if right == placed => say!("hint-all-right", placed),
        (right, placed) => say!("hint-some-right", right, placed),
    })
}

/// One text for each step. On an empty wall, there is nothing to say.
fn distance(castle: &Castle, advice: &Advice) -> Vec<Phrase> {
    match (&advice.outlook, advice.score()) {
        (Some(outlook), _) => distance_with_dashes(advice, outlook),
        (None, Some(score)) if score == advice.best => vec![say!("hint-optimal", score = castle.score_phrase(score))],
        (None, Some(score)) => {
            let short = say!("hint-short", missing = castle.score_phrase(advice.best - score));
            vec![Phrase::sentences(chain([short], archers_right(advice)))]
        }
        (None, None) => Vec::from_iter(archers_right(advice)),
    }
}

fn distance_with_dashes(advice: &Advice, outlook: &Outlook) -> Vec<Phrase> {
    let par = advice.best;
    let Some(Mistake { tick, most }) = outlook.mistake else {
        return vec![match advice.score() {
            Some(score) if score < par && outlook.played == 0 => say!("hint-placement-will-do", par, score),
            Some(score) if score < par => say!("hint-still-in-reach", par, score),
            _ => say!("hint-plan-is-optimal", par),
        }];
    };
    match tick.map(|tick| (tick + 1, advice.from.dash_on(tick))) {
        None => chain([say!("hint-lost-by-placement", most, par)], archers_right(advice)).collect(),
        Some((tick, None)) => vec![say!("hint-lost-by-waiting", tick, most, par)],
        Some((tick, Some(_))) => vec![say!("hint-lost-by-dashing", tick, most, par)],
    }
}

fn when(plan: &Plan, correction: &Correction) -> Phrase {
    let (count, ticks) =
        (correction.take_off.len(), Phrase::list(correction.take_off.iter().map(|dash| dash.tick + 1)));
    match correction.add {
        Some(dash) if plan.dash_on(dash.tick).is_some() => say!("hint-other-dash", tick = dash.tick + 1, count, ticks),
        Some(dash) => say!("hint-when", tick = dash.tick + 1, count, ticks),
        None => say!("hint-take-off", count, ticks),
    }
}
