//! The sentences of the castle hints, step by step.

use itertools::Itertools;

use super::{cause::why, monster, slot_list};
use crate::{
    hint::castle::{self, Correction, Diagnosis, HintStep, Mistake, Outlook},
    level::{Castle, MonsterId, Placement, Plan},
    words::{Phrase, say},
};

/// One or two sentences for each step of a castle hint.
pub fn castle_steps(castle: &Castle, advice: &castle::Advice) -> Vec<Phrase> {
    let (from, step, correction) = (&advice.from.placement, advice.next_move(), advice.correction());
    let dash = correction.as_ref().and_then(|correction| correction.add);
    let sentence = |hint_step: &HintStep| match (hint_step, &advice.diagnosis) {
        (_, Diagnosis::Optimal) if !castle.has_dashes() => Some(say!("hint-optimal", kills = advice.best)),
        (HintStep::Distance, _) => Some(
            advice.outlook.as_ref().map_or_else(|| distance(advice), |outlook| distance_with_dashes(advice, outlook)),
        ),
        (HintStep::Why, Diagnosis::Short { cause, .. }) => Some(why(castle, cause, &advice.from)),
        (HintStep::Why, Diagnosis::Unfinished { key_monsters }) if !key_monsters.is_empty() => {
            Some(name_deciders(key_monsters))
        }
        (HintStep::Why, _) => Some(say!("hint-no-decider")),
        (HintStep::Job, _) => advice.job.map(|job| {
            say!(
                "hint-job",
                monster = monster(castle, job.monster),
                needs = castle.toughness(job.monster),
                tick = job.tick + 1
            )
        }),
        (HintStep::When, _) => correction.as_ref().map(|correction| when(&advice.from, correction)),
        (HintStep::Who, _) if let Some(dash) = dash => {
            advice.goal.start_of(dash).map(|slot| say!("hint-runner", slot = slot + 1))
        }
        (HintStep::Where, _) if let Some(dash) = dash => Some(say!("hint-run-to", slot = dash.to + 1)),
        (HintStep::Who, _) => step.map(|step| match from.slot_of(step.archer) {
            Some(slot) => say!("hint-move", slot = slot + 1),
            None => say!("hint-place", archer = castle.archer(step.archer)),
        }),
        (HintStep::Where, _) => step.map(|step| match from.archer_at(step.to) {
            Some(_) => say!("hint-swap", slot = step.to + 1),
            None => say!("hint-put", slot = step.to + 1),
        }),
        (HintStep::Answer, _) if castle.has_dashes() => {
            Some(say!("hint-whole-plan", plan = plan(castle, &advice.goal)))
        }
        (HintStep::Answer, _) => Some(say!("hint-answer", placement = placement(castle, &advice.goal.placement))),
    };
    advice.hint_steps().iter().filter_map(sentence).collect()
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

fn archers_right(advice: &castle::Advice) -> Phrase {
    match (advice.archers_right(), advice.from.placement.placed().count()) {
        (_, 0) => say!("hint-none-placed"),
        (0, placed) => say!("hint-none-right", placed),
        (right, placed) if right == placed => say!("hint-all-right", placed),
        (right, placed) => say!("hint-some-right", right, placed),
    }
}

fn distance_with_dashes(advice: &castle::Advice, outlook: &Outlook) -> Phrase {
    let par = advice.best;
    let Some(Mistake { tick, most }) = outlook.mistake else {
        return match advice.kills() {
            Some(kills) if kills < par && outlook.played == 0 => say!("hint-placement-will-do", par, kills),
            Some(kills) if kills < par => say!("hint-still-in-reach", par, kills),
            _ => say!("hint-plan-is-optimal", par),
        };
    };
    match tick.map(|tick| (tick + 1, advice.from.dash_on(tick))) {
        None => say!("hint-lost-by-placement", most, par, progress = archers_right(advice)),
        Some((tick, None)) => say!("hint-lost-by-waiting", tick, most, par),
        Some((tick, Some(_))) => say!("hint-lost-by-dashing", tick, most, par),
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

fn distance(advice: &castle::Advice) -> Phrase {
    let progress = archers_right(advice);
    match advice.kills() {
        Some(kills) => say!("hint-short", kills = advice.best - kills, progress),
        None => say!("hint-unfinished", kills = advice.best, progress),
    }
}

fn name_deciders(key_monsters: &[MonsterId]) -> Phrase {
    const MAX_NAMED: usize = 3;
    if let [monster] = key_monsters {
        return say!("hint-decider", cell = monster.start());
    }
    let named = key_monsters.iter().take(MAX_NAMED).map(|monster| say!("cell-in-list", cell = monster.start()));
    let more =
        (key_monsters.len() > MAX_NAMED).then(|| say!("hint-more-deciders", count = key_monsters.len() - MAX_NAMED));
    say!("hint-deciders", cells = Phrase::list(named.chain(more)))
}
