//! The Mutalisk screen's side panel and buttons.

use bevy::prelude::*;
use itertools::Itertools;

use super::{Duel, hints::MutaliskHints};
use crate::{
    game::{
        arena::Flight,
        flow::{GameSystems, Origin, Screen},
        input::Action,
        play::{
            Session,
            panels::{Outcome, PlayPart, Statistic, attempts, brief, next_button, show_hints},
        },
        ui::{
            GOLD, INK, MUTED, RED, SMALL, TEXT, Widgets, button, column, each, gap, label, row, small_button, spacer,
            text, wrapping_row,
        },
    },
    hint::sentences,
    mutalisk::{Attack, Fight, Health},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (show_score, show_logs, offer_buttons).run_if(in_state(Screen::Mutalisk));
    app.add_systems(Update, systems.in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
enum LogPart {
    Own,
    Best,
    SpillNote,
}

pub(super) fn side(session: &Session) -> impl Bundle + use<> {
    let log = Node { flex_grow: 1.0, flex_basis: px(0), ..column(1) };
    let logs =
        children![(LogPart::Own, log.clone()), (LogPart::Best, log), small_button(Action::Compare, say!("best-plan"))];
    children![
        (PlayPart::Outcome, column(0)),
        (PlayPart::Statistics, row(3)),
        brief(session),
        (PlayPart::Hints, column(3)),
        button(Action::Rewind, "".into()),
        (Node { align_items: AlignItems::Start, ..row(2) }, logs),
        (LogPart::SpillNote, text(say!("spill-legend"), SMALL, RED)),
        attempts(),
    ]
}

pub(super) fn footer(session: &Session) -> impl Bundle + use<> {
    children![
        button(Action::Undo, say!("undo")),
        button(Action::Redo, say!("redo")),
        button(Action::Retry, say!("reset")),
        button(Action::Hint, say!("hint")),
        spacer(),
        next_button(session),
    ]
}

fn show_score(
    mut parts: Widgets<PlayPart>,
    (session, duel): (Res<Session>, Res<Duel>),
    (hints, flight): (Option<Res<MutaliskHints>>, Option<Res<Flight>>),
) {
    let (made, is_over) = (duel.fight().attacks().len(), duel.health().is_cleared() && flight.is_none());
    let outcome =
        is_over.then(|| Outcome::new(made, duel.par(), say!("over", attacks = made - duel.par()), &session.record));
    parts.get(PlayPart::Outcome).list(outcome, Outcome::bundle);
    let par = Statistic(say!("par-caption"), say!("attacks", attacks = duel.par()), GOLD);
    parts
        .get(PlayPart::Statistics)
        .list([Statistic(say!("attacks-caption"), made.into(), TEXT), par], Statistic::bundle);
    parts.get(PlayPart::Brief).show(hints.is_none() && !is_over && !session.level.brief.is_empty());
    parts.get(PlayPart::Attempts).show(hints.is_none() && session.record.best().is_some());
    let steps = hints.iter().flat_map(|hints| sentences::mutalisk_steps(&hints.advice).into_iter().take(hints.climbed));
    show_hints(&mut parts, &steps.collect_vec());
}

fn show_logs(
    (mut parts, mut buttons): (Widgets<LogPart>, Widgets<Action>),
    (session, duel, flight): (Res<Session>, Res<Duel>, Option<Res<Flight>>),
) {
    let is_over = duel.health().is_cleared() && flight.is_none();
    let own = (!duel.fight().attacks().is_empty()).then(|| (say!("your-attacks"), duel.fight().clone()));
    let best = (is_over && session.may_show_answer()).then(|| (say!("a-best-plan"), duel.best.clone()));
    parts.get(LogPart::Own).list(own, log);
    parts.get(LogPart::Best).list(best, log);
    parts.get(LogPart::SpillNote).show(duel.fight().steps().any(|(before, attack)| before.spill(attack) > 0));
    buttons.get(Action::Compare).show(is_over && !session.may_show_answer());
}

/// Each attack's targets, and the damage that it spilled.
fn log((heading, fight): &(Phrase, Fight)) -> impl Bundle + use<> {
    let line = |(before, attack): (&Health, &Attack)| {
        let targets = label(attack.0.iter().map(|target| format!("#{}", target + 1)).join(" "), SMALL, TEXT);
        let spill = (before.spill(attack) > 0).then(|| label(say!("spill", damage = before.spill(attack)), SMALL, RED));
        let node = Node {
            padding: UiRect::axes(gap(1), px(2)),
            justify_content: JustifyContent::SpaceBetween,
            ..wrapping_row(0)
        };
        (node, BackgroundColor(INK), each([targets].into_iter().chain(spill)))
    };
    (column(1), children![label(heading.clone(), SMALL, MUTED), (column(1), each(fight.steps().map(line)))])
}

fn offer_buttons(
    mut buttons: Widgets<Action>,
    session: Res<Session>,
    duel: Res<Duel>,
    hints: Option<Res<MutaliskHints>>,
) {
    let is_over = duel.health().is_cleared();
    let is_solved = is_over && duel.fight().attacks().len() == duel.par();
    buttons.get(Action::Undo).enable(duel.history.can_undo() || !duel.aimed.is_empty());
    buttons.get(Action::Redo).enable(duel.history.can_redo());
    buttons.get(Action::Retry).write(if is_over { say!("retry") } else { say!("reset") }).light(is_over && !is_solved);
    buttons.get(Action::NextLevel).show(is_over && session.origin != Origin::Draft).light(is_solved);

    let has_more = hints.as_ref().is_none_or(|hints| hints.climbed < sentences::mutalisk_steps(&hints.advice).len());
    buttons
        .get(Action::Hint)
        .write(if hints.is_some() { say!("more") } else { say!("hint") })
        .enable(has_more && !is_solved);
    let slip = hints.and_then(|hints| hints.advice.slip.as_ref().map(|slip| slip.attack + 1));
    buttons.get(Action::Rewind).show(slip.is_some()).write(say!("rewind", attack = slip.unwrap_or(0)));
}
