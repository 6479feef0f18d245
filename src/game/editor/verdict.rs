//! Runs the solver after every edit.

use bevy::prelude::*;

use super::{
    Editor,
    clues::ShownProof,
    is_draft_changed,
    shown_plan::{AllPlacements, Fates},
    suggestions::Suggestions,
};
use crate::{
    design::{AnswerCheck, CastleMetrics, LevelReview, Metrics, PlayOptions},
    game::{
        flow::{GameSystems, Screen},
        platform::{cancel_job, forget, start_fallible_job, start_job},
    },
    level::{Castle, Plan, Puzzle, limits},
    mutalisk::{Attack, Health},
    solver::{
        Progress,
        castle::{Limit, NoClues, TooManyPositions, solve},
        mutalisk::plan,
    },
};

pub(super) fn plugin(app: &mut App) {
    let forget_all =
        (forget::<SubmittedPuzzle>, forget::<Assessment>, forget::<TooManyPositions>, forget::<ParByDashes>);
    app.add_systems(OnExit(Screen::Editor), forget_all);
    let solving = (try_more_dashes.run_if(resource_exists_and_changed::<Assessment>), assess.run_if(is_draft_changed));
    app.add_systems(Update, solving.chain().in_set(GameSystems::React));
}

/// The puzzle and the answer that were last given to the solver. So a new name does not start the solver.
#[derive(Resource, Clone, PartialEq)]
struct SubmittedPuzzle(Puzzle, Option<String>);

/// The latest verdict. It stays on screen while the next verdict is computed, so that the panel does not flicker.
#[derive(Resource)]
pub(super) struct Assessment {
    pub puzzle: Puzzle,
    pub verdict: LevelReview,
    /// A best plan, if the level is a Mutalisk level.
    pub attacks: Vec<Attack>,
    pub answer: Option<AnswerCheck>,
    /// The pinned answer, if it can be played on a castle level.
    pub pinned_plan: Option<Plan>,
}

impl Assessment {
    async fn of(
        SubmittedPuzzle(puzzle, answer): SubmittedPuzzle,
        progress: &Progress,
    ) -> Result<Self, TooManyPositions> {
        let verdict = LevelReview::of(&puzzle, Limit::USUAL, progress).await?;
        Ok(Self {
            attacks: puzzle.as_targets().map(|targets| plan(&Health::new(targets))).unwrap_or_default(),
            pinned_plan: puzzle
                .as_castle()
                .zip(answer.as_ref())
                .and_then(|(castle, it)| PlayOptions::complete_plan(it, castle)),
            answer: answer.map(|answer| AnswerCheck::of(&answer, &puzzle, &verdict)),
            verdict,
            puzzle,
        })
    }

    /// False until the solver has finished with the latest edit.
    pub fn is_current(&self, editor: &Editor) -> bool {
        self.puzzle == editor.level().puzzle
    }

    /// Whether this is a castle level with at least one monster.
    pub fn has_monsters(&self) -> bool {
        self.castle().is_some_and(|(castle, _)| castle.horde().next().is_some())
    }

    /// `None` for a castle level that has clues, and for a Mutalisk level.
    pub fn why_no_clues(&self) -> Option<NoClues> {
        let (castle, metrics) = self.castle()?;
        let is_perfect = metrics.solution.is_perfect(castle);
        NoClues::check_rules_and_size(castle).err().or((!is_perfect).then_some(NoClues::NotPerfect))
    }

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
pub(super) struct ParByDashes(pub Vec<usize>);

fn assess(mut commands: Commands, editor: Res<Editor>, submitted: Option<Res<SubmittedPuzzle>>) {
    let current = SubmittedPuzzle(editor.level().puzzle.clone(), editor.level().answer.clone());
    if submitted.is_some_and(|submitted| *submitted == current) {
        return;
    }
    commands.queue(forget::<ShownProof>);
    commands.queue(forget::<Suggestions>);
    commands.queue(cancel_job::<AllPlacements>);
    commands.queue(cancel_job::<ParByDashes>);
    if editor.is_in_a_large_stroke() {
        commands.queue(forget::<SubmittedPuzzle>);
        commands.queue(cancel_job::<Assessment>);
        commands.queue(cancel_job::<Fates>);
        return;
    }
    commands.insert_resource(current.clone());
    start_fallible_job(&mut commands, |progress| async move { Assessment::of(current, &progress).await });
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
