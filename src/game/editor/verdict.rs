//! Runs the solver after every edit, and shows the verdict.

use bevy::prelude::*;

use super::{
    Editor, is_draft_changed, placement_panel,
    shown_plan::{AllPlacements, Survivors},
    suggestions::{self, Suggestions},
};
use crate::{
    design::{CastleMetrics, Difficulty, LevelReview, Metrics, Remark},
    game::{
        assets::Art,
        flow::{GameSystems, Screen},
        input::named,
        platform::{cancel_job, forget, start_fallible_job, start_job},
        ui::{
            BODY, DescribeScreen, GOLD, HEADING, INK, MUTED, RED, SMALL, TEXT, Widgets, callout, clipped, column, each,
            fill_remaining, gap, icon, label, row, spread, text,
        },
    },
    level::{Castle, Puzzle, limits},
    mutalisk::{Attack, Health},
    solver::{
        castle::{Limit, TooManyPositions, solve},
        mutalisk::{greedy, plan},
    },
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    let forget_all =
        (forget::<SubmittedPuzzle>, forget::<Assessment>, forget::<TooManyPositions>, forget::<ParByDashes>);
    app.add_systems(OnExit(Screen::Editor), forget_all);
    let solving = (try_more_dashes.run_if(resource_exists_and_changed::<Assessment>), assess.run_if(is_draft_changed));
    app.add_systems(Update, solving.chain().in_set(GameSystems::React));
    app.describe(in_state(Screen::Editor), show_report).describe(in_state(Screen::Editor), show_dashes);
}

/// The puzzle that was last given to the solver. Renaming a level does not change its puzzle, so a new name does not
/// start the solver.
#[derive(Resource)]
struct SubmittedPuzzle(Puzzle);

/// The latest verdict. It stays on screen while the next verdict is computed, so that the panel does not flicker.
#[derive(Resource)]
pub(super) struct Assessment {
    pub puzzle: Puzzle,
    pub verdict: LevelReview,
    plan: Vec<Attack>,
}

impl Assessment {
    pub fn castle(&self) -> Option<(&Castle, &CastleMetrics)> {
        match (&self.puzzle, &self.verdict.metrics) {
            (Puzzle::Castle(castle), Metrics::Castle(metrics)) => Some((castle, metrics)),
            _ => None,
        }
    }
}

/// Par with no dashes, with one dash, and so on, for a level that has dashes. If three dashes would exceed the solver's
/// limit, the list ends at the level's own number of dashes.
#[derive(Resource)]
pub(super) struct ParByDashes(Vec<usize>);

#[derive(Debug)]
enum VerdictPart {
    NoPar,
    Report,
    Remarks,
    Dashes,
    Pars,
}

pub(super) fn side_panel() -> impl Bundle {
    children![
        (named(VerdictPart::NoPar), column(0)),
        (named(VerdictPart::Report), column(2)),
        placement_panel::panel(),
        (named(VerdictPart::Remarks), column(2)),
        (
            named(VerdictPart::Dashes),
            column(1),
            children![label(say!("par-by-dashes"), SMALL, MUTED), (named(VerdictPart::Pars), row(2))]
        ),
        suggestions::panel(),
    ]
}

fn assess(mut commands: Commands, editor: Res<Editor>, submitted: Option<Res<SubmittedPuzzle>>) {
    let puzzle = editor.level().puzzle.clone();
    if submitted.is_some_and(|submitted| submitted.0 == puzzle) {
        return;
    }
    commands.queue(forget::<Suggestions>);
    commands.queue(cancel_job::<AllPlacements>);
    commands.queue(cancel_job::<ParByDashes>);
    if editor.is_in_a_large_stroke() {
        commands.queue(forget::<SubmittedPuzzle>);
        commands.queue(cancel_job::<Assessment>);
        commands.queue(cancel_job::<Survivors>);
        return;
    }
    commands.insert_resource(SubmittedPuzzle(puzzle.clone()));
    start_fallible_job(&mut commands, |progress| async move {
        let plan = puzzle.as_targets().map(|targets| plan(&Health::new(targets))).unwrap_or_default();
        LevelReview::of(&puzzle, Limit::USUAL, &progress).await.map(|verdict| Assessment { verdict, plan, puzzle })
    });
}

fn try_more_dashes(mut commands: Commands, assessment: Res<Assessment>) {
    let Some((castle, metrics)) = assessment.castle().filter(|(castle, _)| castle.has_dashes()) else {
        return commands.queue(forget::<ParByDashes>);
    };
    let known = metrics.solution.best_by_dashes.clone();
    match castle.clone().with_dashes(limits::DASHES).ok().filter(|with_max_dashes| with_max_dashes != castle) {
        Some(with_max_dashes) => start_job(&mut commands, |progress| async move {
            let solved = solve(&with_max_dashes, Limit::USUAL, &progress).await;
            ParByDashes(solved.map_or(known, |(solution, _)| solution.best_by_dashes))
        }),
        None => commands.insert_resource(ParByDashes(known)),
    }
}

/// A line of the report.
#[derive(PartialEq)]
enum ReportLine {
    Heading { par: Phrase, difficulty: Phrase },
    Text(Phrase, f32, Color),
}

fn show_report(mut widgets: Widgets, assessment: Option<Res<Assessment>>, limit: Option<Res<TooManyPositions>>) {
    let no_par = limit.map(|cause| say!("no-par", cause = cause.phrase()));
    widgets.get(VerdictPart::NoPar).list(no_par, |words| callout(words.clone(), GOLD));
    widgets.get(VerdictPart::Report).list_with(
        assessment.as_deref().map_or(Vec::new(), report_lines),
        |content, line| {
            match content {
                ReportLine::Heading { par, difficulty } => {
                    let words = [label(par.clone(), HEADING, GOLD), label(difficulty.clone(), HEADING, TEXT)];
                    line.insert((Node { flex_wrap: FlexWrap::Wrap, ..spread() }, each(words)))
                }
                ReportLine::Text(words, size, color) => line.insert(text(words.clone(), *size, *color)),
            };
        },
    );
    let assessment = assessment
        .filter(|assessment| assessment.castle().is_none_or(|(castle, _)| castle.monsters().next().is_some()));
    let remarks = assessment.iter().flat_map(|assessment| &assessment.verdict.remarks);
    widgets.get(VerdictPart::Remarks).list(remarks.cloned(), remark_line);
}

/// A remark about monsters starts with the same ring that those monsters have on the board.
fn remark_line(remark: &Remark) -> impl Bundle + use<> {
    let color = if matches!(remark, Remark::Unrated(_)) { MUTED } else { ring_color(remark).unwrap_or(RED) };
    let ring = ring_color(remark).map(|color| icon(Art::Ring, 18.0, color));
    let words = (
        Node { flex_direction: FlexDirection::Column, ..fill_remaining() },
        children![text(remark.phrase(), SMALL, color)],
    );
    (Node { align_items: AlignItems::Start, ..row(1) }, Children::spawn((SpawnIter(ring.into_iter()), Spawn(words))))
}

pub(super) fn ring_color(remark: &Remark) -> Option<Color> {
    match remark {
        Remark::Unreachable(_) => Some(RED),
        Remark::Unbreakable(_) => Some(GOLD),
        _ => None,
    }
}

fn report_lines(Assessment { puzzle, verdict: LevelReview { metrics, .. }, plan }: &Assessment) -> Vec<ReportLine> {
    if puzzle.as_castle().is_some_and(|castle| castle.monsters().next().is_none()) {
        return vec![ReportLine::Text(say!("paint-some-monsters"), BODY, MUTED)];
    }
    let attacks = |plan: &[Attack]| clipped(&itertools::join(plan, " → "), 160);
    let (par, plans) = match puzzle.as_targets() {
        None => (say!("par-in-kills", kills = metrics.best()), Vec::new()),
        Some(targets) => {
            let obvious = say!("obvious-attacks", attacks = attacks(&greedy(&Health::new(targets))));
            (
                say!("par-in-attacks", attacks = metrics.best()),
                vec![say!("best-attacks", attacks = attacks(plan)), obvious],
            )
        }
    };
    let heading = ReportLine::Heading { par, difficulty: Difficulty::phrase(metrics.difficulty()) };
    let plans = plans.into_iter().map(|plan| ReportLine::Text(plan, SMALL, MUTED));
    [heading, ReportLine::Text(summary(metrics), SMALL, TEXT)].into_iter().chain(plans).collect()
}

/// Says what makes a level tricky: how few ways reach par, and by how much the obvious play misses par.
pub(super) fn summary(metrics: &Metrics) -> Phrase {
    match metrics {
        Metrics::Castle(CastleMetrics { solution, no_dash_shortfall: Some(off), .. }) => {
            say!("dash-summary", ways = solution.optimal(), off = *off)
        }
        Metrics::Castle(castle) => say!("castle-summary", ways = castle.solution.optimal(), off = metrics.shortfall()),
        Metrics::Mutalisk(mutalisk) => say!("mutalisk-summary", spare = mutalisk.spare, off = metrics.shortfall()),
    }
}

fn show_dashes(
    mut widgets: Widgets,
    editor: Res<Editor>,
    (pars, assessment): (Option<Res<ParByDashes>>, Option<Res<Assessment>>),
) {
    let allowed_dashes = editor.castle().map(|castle| castle.dashes());
    let pars = pars.filter(|_| assessment.is_some()).map_or(Vec::new(), |pars| pars.0.clone());
    widgets.get(VerdictPart::Dashes).show(pars.iter().any(|&par| par > 0));
    let cells = pars.iter().enumerate().map(|(dashes, &par)| (dashes, par, Some(dashes) == allowed_dashes));
    widgets.get(VerdictPart::Pars).list(cells, |&(dashes, par, is_current)| {
        let node = Node { padding: gap(1).all(), justify_content: JustifyContent::Center, ..fill_remaining() };
        let words = label(say!("par-with-dashes", dashes, par), BODY, if is_current { GOLD } else { TEXT });
        let underlined = Node { border: px(2).bottom(), ..node };
        (underlined, BackgroundColor(INK), BorderColor::all(if is_current { GOLD } else { INK }), children![words])
    });
}
