//! The editor's right panel, with the figures and the remarks of the latest verdict.

use bevy::prelude::*;
use itertools::chain;

use super::{
    Editor, answer, clues, placement_panel, suggestions,
    verdict::{Assessment, ParByDashes},
};
use crate::{
    design::{CastleMetrics, LevelReview, MOST_PLANS_COUNTED, Metrics, Remark},
    game::{
        assets::Art,
        flow::Screen,
        input::named,
        ui::{
            BODY, DescribeScreen, GOLD, GREEN, HEADING, INK, MUTED, RED, SMALL, TEXT, Widgets, callout, clipped,
            column, each, fill_remaining, gap, icon, label, row, spread, text,
        },
    },
    level::{Difficulty, Puzzle},
    mutalisk::{Attack, Health},
    solver::{
        castle::{NoClues, TooManyPositions},
        mutalisk::greedy,
    },
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Editor), show_report).describe(in_state(Screen::Editor), show_dashes);
}

#[derive(Debug)]
enum ReportPart {
    NoPar,
    Lines,
    Remarks,
    Dashes,
    Pars,
}

pub(super) fn side_panel() -> impl Bundle {
    children![
        (named(ReportPart::NoPar), column(0)),
        (named(ReportPart::Lines), column(2)),
        answer::check_line(),
        clues::panel(),
        placement_panel::panel(),
        answer::buttons(),
        (named(ReportPart::Remarks), column(2)),
        (
            named(ReportPart::Dashes),
            column(1),
            children![label(say!("par-by-dashes"), SMALL, MUTED), (named(ReportPart::Pars), row(2))]
        ),
        suggestions::panel(),
    ]
}

/// A line of the report.
#[derive(PartialEq)]
enum ReportLine {
    Heading { par: Phrase, difficulty: Phrase },
    Text(Phrase, f32, Color),
}

fn show_report(
    mut widgets: Widgets,
    editor: Res<Editor>,
    assessment: Option<Res<Assessment>>,
    limit: Option<Res<TooManyPositions>>,
) {
    let no_par = limit.map(|cause| say!("no-par", cause = cause.phrase()));
    widgets.get(ReportPart::NoPar).list(no_par, |words| callout(words.clone(), GOLD));
    widgets.get(ReportPart::Lines).list_with(
        assessment.as_deref().map_or(Vec::new(), |assessment| report_lines(assessment, editor.level().difficulty)),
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
    let assessment = assessment.filter(|assessment| assessment.castle().is_none() || assessment.has_monsters());
    // The rating that `check` gives is not shown here, so neither are the remarks about that rating.
    let remarks = assessment.iter().flat_map(|it| &it.verdict.remarks).filter(|it| !matches!(it, Remark::Unrated(_)));
    widgets.get(ReportPart::Remarks).list(remarks.cloned(), remark_line);
}

/// A remark about monsters starts with the same ring that those monsters have on the board.
fn remark_line(remark: &Remark) -> impl Bundle + use<> {
    let color = ring_color(remark).unwrap_or(RED);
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
        Remark::SafeSheep(_) | Remark::LoneKegs(_) => Some(TEXT),
        _ => None,
    }
}

fn report_lines(assessment: &Assessment, by_author: Option<Difficulty>) -> Vec<ReportLine> {
    let Assessment { puzzle, verdict: verdict @ LevelReview { metrics, .. }, attacks: plan, .. } = assessment;
    if assessment.castle().is_some() && !assessment.has_monsters() {
        return vec![ReportLine::Text(say!("paint-some-monsters"), BODY, MUTED)];
    }
    let attacks = |plan: &[Attack]| clipped(&itertools::join(plan, " → "), 160);
    let (par, plans) = match puzzle {
        Puzzle::Castle(castle) => (say!("par-of-castle", score = castle.score_phrase(metrics.best())), Vec::new()),
        Puzzle::Mutalisk(targets) => {
            let obvious = say!("obvious-attacks", attacks = attacks(&greedy(&Health::new(targets))));
            (
                say!("par-in-attacks", attacks = metrics.best()),
                vec![say!("best-attacks", attacks = attacks(plan)), obvious],
            )
        }
    };
    let difficulty = Difficulty::for_players(by_author, verdict.depth).map_or("".into(), Difficulty::phrase);
    let clues = match (verdict.depth, assessment.why_no_clues()) {
        (Some(depth), _) => Some(ReportLine::Text(say!("is-deducible", depth), SMALL, GREEN)),
        (None, Some(NoClues::Dashes)) => None,
        (None, Some(why)) => Some(ReportLine::Text(say!("has-no-clues", why = why.phrase()), SMALL, MUTED)),
        (None, None) => puzzle.as_castle().map(|_| ReportLine::Text(say!("is-not-deducible"), SMALL, MUTED)),
    };
    let plans = plans.into_iter().map(|plan| ReportLine::Text(plan, SMALL, MUTED));
    chain!([ReportLine::Heading { par, difficulty }, ReportLine::Text(summary(verdict), SMALL, TEXT)], clues, plans)
        .collect()
}

/// Says what makes a level tricky: how few ways reach par, and by how much the obvious play misses par.
pub(super) fn summary(review: &LevelReview) -> Phrase {
    let (count, off) = (review.best_plans, review.metrics.obvious_shortfall());
    let plans = if count == MOST_PLANS_COUNTED { say!("countless-plans", count) } else { say!("plans", count) };
    let ways = match &review.metrics {
        Metrics::Castle(CastleMetrics { solution, no_dash_shortfall: Some(_), .. }) => {
            say!("ways-with-dashes", plans, placements = solution.optimal())
        }
        Metrics::Castle(_) => say!("ways-without-dashes", count),
        Metrics::Mutalisk(mutalisk) => say!("ways-of-raid", plans, spare = mutalisk.spare),
    };
    Phrase::sentences([ways, say!("obvious-play", off)])
}

fn show_dashes(
    mut widgets: Widgets,
    editor: Res<Editor>,
    (pars, assessment): (Option<Res<ParByDashes>>, Option<Res<Assessment>>),
) {
    let allowed_dashes = editor.castle().map(|castle| castle.dashes());
    let pars = pars.filter(|_| assessment.is_some()).map_or(Vec::new(), |pars| pars.0.clone());
    widgets.get(ReportPart::Dashes).show(pars.iter().any(|&par| par > 0));
    let cells = pars.iter().enumerate().map(|(dashes, &par)| (dashes, par, Some(dashes) == allowed_dashes));
    widgets.get(ReportPart::Pars).list(cells, |&(dashes, par, is_current)| {
        let node = Node { padding: gap(1).all(), justify_content: JustifyContent::Center, ..fill_remaining() };
        let words = label(say!("par-with-dashes", dashes, par), BODY, if is_current { GOLD } else { TEXT });
        let underlined = Node { border: px(2).bottom(), ..node };
        (underlined, BackgroundColor(INK), BorderColor::all(if is_current { GOLD } else { INK }), children![words])
    });
}
