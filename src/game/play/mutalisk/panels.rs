//! The Mutalisk screen's header, side panel and buttons.

use bevy::prelude::*;
use itertools::Itertools;

use super::{Duel, Ladder, Travel, arena::Flight, climb, travel};
use crate::{
    english::count,
    game::{
        GameSystems, Screen,
        play::{Session, leave, panels::*, results::*},
        saves::Saved,
        theme::*,
    },
    hint::sentences,
    mutalisk::Fight,
    solver::mutalisk::plan,
    store::{Achievements, Attempt, Moves},
};

pub(super) fn plugin(app: &mut App) {
    let has_landed = |flight: Option<Res<Flight>>, mut was_flying: Local<bool>| {
        std::mem::replace(&mut *was_flying, flight.is_some()) && flight.is_none()
    };
    let state_changed = resource_exists_and_changed::<Duel>
        .or_eager(resource_changed_or_removed::<Ladder>)
        .or_eager(resource_changed::<Saved<Achievements>>)
        .or_eager(has_landed);
    let systems = (fill_header.run_if(screen_is_new), (fill_side, fill_footer).run_if(state_changed));
    app.add_systems(Update, systems.run_if(in_state(Screen::Mutalisk)).in_set(GameSystems::Describe));
}

fn fill_header(mut panels: Panels, session: Res<Session>) {
    panels.fill(Region::Header, |ui| header(ui, &session, Action::run(leave)));
}

fn fill_side(
    mut panels: Panels,
    standing: Standing,
    duel: Res<Duel>,
    ladder: Option<Res<Ladder>>,
    flight: Option<Res<Flight>>,
) {
    let (fight, made) = (duel.fight(), duel.fight().attacks().len());
    let is_over = duel.health().is_cleared() && flight.is_none();
    let restore = |attempt: &Attempt| {
        Action::with(
            travel,
            Travel::To(if let Moves::Attacks(attacks) = &attempt.moves { attacks.clone() } else { Vec::new() }),
        )
    };
    panels.fill(Region::Side, |ui| {
        if is_over {
            result(ui, made, duel.par, format!("{} over", made - duel.par), standing.record());
        }
        ui.spawn((
            row(3),
            children![figure("Attacks", made.to_string(), TEXT), figure("Par", count(duel.par, "attack"), GOLD)],
        ));
        match &ladder {
            Some(ladder) => {
                rungs(
                    ui,
                    &sentences::mutalisk_steps(&ladder.advice)
                        .into_iter()
                        .take(ladder.climbed)
                        .map(|step| step.in_english())
                        .collect_vec(),
                );
                if let Some(slip) = &ladder.advice.slip {
                    let rewind = Action::with(travel, Travel::To(fight.attacks()[..slip.attack].to_vec()));
                    button(format!("Rewind to attack {}", slip.attack + 1), rewind)
                        .named("Rewind")
                        .key(Chord::Char('b'))
                        .spawn(ui);
                }
            }
            None if !is_over => brief(ui, &standing.session),
            None => {}
        }
        ui.spawn(Node { align_items: AlignItems::Start, ..row(2) }).with_children(|ui| {
            if made > 0 {
                log(ui, "Your attacks", fight);
            }
            if is_over && standing.is_open() {
                log(ui, "A best plan", &Fight::replay(&duel.targets, &plan(fight.health_after(0))));
            } else if is_over {
                button("Best plan", Action::run(|mut scribe: Scribe| scribe.hint(true)))
                    .key(Chord::Char('c'))
                    .size(SMALL)
                    .spawn(ui);
            }
        });
        if fight.steps().any(|(before, attack)| before.spill(attack) > 0) {
            ui.spawn(text("In brackets: damage spilled", SMALL, RED));
        }
        if ladder.is_none() {
            attempts(ui, standing.record(), "attack", restore);
        }
    });
}

/// Each attack's targets, and the damage that it spilled.
fn log(ui: &mut Ui, heading: &'static str, fight: &Fight) {
    ui.spawn(Node { flex_grow: 1.0, flex_basis: px(0), ..column(1) }).with_children(|ui| {
        ui.spawn(label(heading, SMALL, MUTED));
        for (before, attack) in fight.steps() {
            let line = Node {
                padding: UiRect::axes(gap(1), px(2)),
                justify_content: JustifyContent::SpaceBetween,
                ..wrapping_row(0)
            };
            ui.spawn((line, BackgroundColor(INK))).with_children(|ui| {
                ui.spawn(label(attack.0.iter().map(|target| format!("#{}", target + 1)).join(" "), SMALL, TEXT));
                if let spill @ 1.. = before.spill(attack) {
                    ui.spawn(label(format!("({spill})"), SMALL, RED));
                }
            });
        }
    });
}

fn fill_footer(mut panels: Panels, session: Res<Session>, duel: Res<Duel>, ladder: Option<Res<Ladder>>) {
    let is_over = duel.health().is_cleared();
    let is_solved = is_over && duel.fight().attacks().len() == duel.par;
    let has_more =
        ladder.as_ref().is_none_or(|ladder| ladder.climbed < sentences::mutalisk_steps(&ladder.advice).len());
    panels.fill(Region::Footer, |ui| {
        let can_undo = duel.history.can_undo() || !duel.aimed.is_empty();
        button("Undo", Action::with(travel, Travel::Undo)).key(Chord::Command('z')).enabled(can_undo).spawn(ui);
        button("Redo", Action::with(travel, Travel::Redo))
            .key(Chord::Command('y'))
            .enabled(duel.history.can_redo())
            .spawn(ui);
        let reset = button(if is_over { "Retry" } else { "Reset" }, Action::with(travel, Travel::To(Vec::new())));
        reset.key(Chord::Char('r')).lit(is_over && !is_solved).spawn(ui);
        let hint = button(if ladder.is_some() { "More" } else { "Hint" }, Action::run(climb));
        hint.named("Hint").key(Chord::Char('h')).enabled(has_more && !is_solved).spawn(ui);
        ui.spawn(spacer());
        if is_over {
            next_button(ui, &session, is_solved);
        }
    });
}
