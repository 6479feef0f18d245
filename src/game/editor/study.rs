//! Which placement stands on the editor's wall: any of them by rank, the obvious one, or one that is being tried.

use bevy::{prelude::*, ui::Checked, ui_widgets::Button};
use itertools::Itertools;

use super::verdict::Assessment;
use crate::{
    battle::{Fate, simulate},
    design::CastleFigures,
    game::{
        assets::Art,
        board::Histogram,
        flow::{GameSystems, Screen},
        input::Action,
        platform::{forget, start_job},
        ui::{
            Fill, MUTED, PANEL, RED, SMALL, TEXT, Widgets, column, icon, key_button, label, row, small_button, spread,
            text, triggers,
        },
    },
    hint::sentences,
    level::{Castle, MonsterId, Placement, Plan},
    solver::castle::{Catalogue, score},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewing>().add_observer(respond.run_if(in_state(Screen::Editor))).add_observer(view);
    app.add_systems(OnExit(Screen::Editor), (forget::<AllPlacements>, forget::<Shown>, forget::<Survivors>));
    let is_stale = resource_changed::<Viewing>.or_eager(resource_exists_and_changed::<AllPlacements>);
    let systems = (begin.run_if(resource_exists_and_changed::<Assessment>), look_up.run_if(is_stale)).chain();
    app.add_systems(Update, systems.in_set(GameSystems::React));
    app.add_systems(Update, describe.run_if(in_state(Screen::Editor)).in_set(GameSystems::Describe));
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(super) enum Viewing {
    /// The solver's own answer, which is the first by rank.
    #[default]
    Best,
    /// Among the placements with so many kills, from 0.
    Ranked {
        kills: usize,
        index: u64,
    },
    Obvious,
    Trial(Placement),
}

#[derive(Event, Clone)]
struct ViewScore(usize);

/// Those of the assessed level.
#[derive(Resource)]
pub(super) struct AllPlacements(Catalogue);

#[derive(Resource, PartialEq)]
pub(super) struct Shown {
    pub plan: Plan,
    kills: usize,
}

/// The monsters that get through against what is shown, in reading order.
#[derive(Resource)]
pub(super) struct Survivors(pub Vec<MonsterId>);

#[derive(Component, PartialEq)]
enum StudyPart {
    Whole,
    Histogram,
    Score,
    Rank,
    Plan,
    Survivors,
    SurvivorCount,
}

pub(super) fn panel() -> impl Bundle {
    let caption = children![(StudyPart::Score, label("", SMALL, TEXT)), (StudyPart::Rank, label("", SMALL, MUTED))];
    let stepper = children![
        key_button(Action::BetterPlacement, say!("previous-placement"), Some("‹"), SMALL),
        (Node { align_items: AlignItems::Center, ..column(0) }, caption),
        key_button(Action::WorsePlacement, say!("next-placement"), Some("›"), SMALL),
    ];
    let survivors = children![icon(Art::Skull, 16.0, RED), (StudyPart::SurvivorCount, label("", SMALL, MUTED))];
    let contents = children![
        small_button(Action::ObviousPlay, say!("show-obvious-play")),
        (StudyPart::Histogram, column(0)),
        (spread(), stepper),
        (StudyPart::Plan, text("", SMALL, MUTED)),
        (StudyPart::Survivors, row(1), survivors),
    ];
    (StudyPart::Whole, column(2), contents)
}

impl Viewing {
    fn rank(&self, figures: &CastleFigures) -> Option<(usize, u64)> {
        match *self {
            Self::Best => Some((figures.solution.best(), 0)),
            Self::Ranked { kills, index } => Some((kills, index)),
            Self::Obvious | Self::Trial(_) => None,
        }
    }

    /// From the last of one score, the next is the first of the score below. Off the ranking, both ways lead back to it.
    fn stepped(&self, figures: &CastleFigures, is_onwards: bool) -> Option<Self> {
        let Some((kills, index)) = self.rank(figures) else { return Some(Self::Best) };
        let counts = &figures.solution.histogram;
        let (kills, index) = match is_onwards {
            true if index + 1 < *counts.get(kills)? => (kills, index + 1),
            true => ((0..kills).rfind(|&fewer| counts[fewer] > 0)?, 0),
            false if index > 0 => (kills, index - 1),
            false => (kills + 1..counts.len()).find(|&more| counts[more] > 0).map(|more| (more, counts[more] - 1))?,
        };
        Some(Self::Ranked { kills, index })
    }
}

fn begin(mut commands: Commands, assessment: Res<Assessment>, mut viewing: ResMut<Viewing>) {
    *viewing = Viewing::Best;
    commands.queue(forget::<AllPlacements>);
    if let Some((castle, _)) = assessment.castle() {
        let castle = castle.clone();
        start_job(&mut commands, |progress| async move { AllPlacements(Catalogue::of(&castle, &progress).await) });
    }
}

fn look_up(
    mut commands: Commands,
    (viewing, assessment): (Res<Viewing>, If<Res<Assessment>>),
    (all, before): (Option<Res<AllPlacements>>, Option<Res<Shown>>),
) {
    let Some((castle, figures)) = assessment.castle() else { return };
    let found = match (&*viewing, all.as_ref().map(|all| &all.0)) {
        (Viewing::Best, _) => Some((figures.solution.plan.clone(), figures.solution.best())),
        (&Viewing::Ranked { kills, index }, Some(all)) => {
            all.plans(kills, index as usize).next().map(|plan| (plan, kills))
        }
        (Viewing::Obvious, all) => best_from(castle, &figures.obvious, all),
        (Viewing::Trial(placement), all) => best_from(castle, placement, all),
        (Viewing::Ranked { .. }, None) => None,
    };
    let Some(shown) = found.map(|(plan, kills)| Shown { plan, kills }) else { return };
    if assessment.is_changed() || before.is_none_or(|before| *before != shown) {
        let (castle, plan) = (castle.clone(), shown.plan.clone());
        commands.insert_resource(shown);
        start_job(&mut commands, |_| async move {
            let record = simulate(&castle, &plan);
            let breached = record.fates().filter(|(_, fate)| matches!(fate, Fate::Breached { .. }));
            Survivors(breached.map(|(monster, _)| monster).sorted().collect())
        });
    }
}

/// A best plan from a complete placement, and its kills. Only dashes make that wait for the catalogue.
fn best_from(castle: &Castle, placement: &Placement, all: Option<&Catalogue>) -> Option<(Plan, usize)> {
    let plan = Plan::from(placement.clone());
    match all {
        _ if !castle.has_dashes() => Some((plan, score(castle, placement))),
        Some(Catalogue::WithDashes(planner)) => Some((planner.best_after(&plan, 0), planner.outlook(&plan)[0])),
        _ => None,
    }
}

fn respond(action: On<Action>, assessment: If<Res<Assessment>>, mut viewing: ResMut<Viewing>) {
    let Some((_, figures)) = assessment.castle() else { return };
    let next = match *action {
        Action::BetterPlacement => viewing.stepped(figures, false),
        Action::WorsePlacement => viewing.stepped(figures, true),
        Action::ObviousPlay => Some(if *viewing == Viewing::Obvious { Viewing::Best } else { Viewing::Obvious }),
        _ => None,
    };
    if let Some(next) = next {
        *viewing = next;
    }
}

fn view(request: On<ViewScore>, assessment: If<Res<Assessment>>, mut viewing: ResMut<Viewing>) {
    let kills = request.0;
    if assessment
        .castle()
        .is_some_and(|(_, figures)| figures.solution.histogram.get(kills).is_some_and(|&count| count > 0))
    {
        *viewing = Viewing::Ranked { kills, index: 0 };
    }
}

fn describe(
    (mut parts, mut buttons): (Widgets<StudyPart>, Widgets<Action>),
    (viewing, assessment, shown): (Res<Viewing>, Option<Res<Assessment>>, Option<Res<Shown>>),
) {
    let studied = assessment.as_ref().and_then(|assessment| assessment.castle()).zip(shown);
    let studied = studied.filter(|((castle, _), _)| castle.monsters().next().is_some());
    parts.get(StudyPart::Whole).show(studied.is_some());
    let Some(((castle, figures), shown)) = studied else { return };
    let (solution, kills) = (&figures.solution, shown.kills);
    let bar = |kills: usize| (Button, say!("placements-with-kills", kills), Fill(PANEL), triggers(ViewScore(kills)));
    parts
        .get(StudyPart::Histogram)
        .list([Histogram::new(solution, kills)], move |histogram| histogram.bundle_with(bar));
    parts.get(StudyPart::Score).write(say!("shown-score", kills, off = solution.best().saturating_sub(kills)));
    parts.get(StudyPart::Rank).write(match viewing.rank(figures) {
        Some((kills, index)) => say!("shown-rank", number = index + 1, count = solution.histogram[kills]),
        None if *viewing == Viewing::Obvious => say!("shown-obvious"),
        None => say!("shown-trial"),
    });
    parts.get(StudyPart::Plan).write(match castle.has_dashes() {
        true => say!(
            "best-plan-of-placements",
            placements = solution.placements(),
            plan = sentences::plan(castle, &shown.plan)
        ),
        false => say!("best-of-placements", placements = solution.placements()),
    });
    let survivors = castle.monsters().count().saturating_sub(kills);
    parts.get(StudyPart::Survivors).show(survivors > 0);
    parts.get(StudyPart::SurvivorCount).write(say!("survivors", count = survivors));
    buttons.get(Action::ObviousPlay).mark(Checked, *viewing == Viewing::Obvious);
    buttons.get(Action::BetterPlacement).enable(viewing.stepped(figures, false).is_some());
    buttons.get(Action::WorsePlacement).enable(viewing.stepped(figures, true).is_some());
}
