//! The solver inside the editor: a verdict after every edit, and edits that would be trickier.

use std::time::Duration;

use bevy::prelude::*;

use super::{Editor, apply};
use crate::{
    design::{Difficulty, Figures, Remark, Suggestion, Verdict, trickier},
    english::count,
    game::{
        GameSystems, Screen,
        jobs::{Job, JobCommands, job_plugin},
        theme::*,
    },
    level::Puzzle,
    mutalisk::{Attack, Health},
    solver::mutalisk::plan,
};

const TRICKIER_BUDGET: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((job_plugin::<Assessment>, job_plugin::<Suggestions>));
    app.add_systems(OnExit(Screen::Editor), |mut commands: Commands| {
        commands.forget::<Assessment>();
        commands.forget::<Suggestions>();
    });
    let edited = in_state(Screen::Editor).and_then(resource_exists_and_changed::<Editor>);
    app.add_systems(Update, assess.run_if(edited).in_set(GameSystems::React));
    let changed = resource_changed_or_removed::<Assessment>
        .or_eager(resource_changed_or_removed::<Job<Assessment>>)
        .or_eager(resource_changed_or_removed::<Suggestions>)
        .or_eager(resource_changed_or_removed::<Job<Suggestions>>);
    app.add_systems(Update, fill.run_if(in_state(Screen::Editor).and_then(changed)).in_set(GameSystems::Describe));
}

/// The latest verdict. It stays up while the next is worked out, so that the panel does not blink.
#[derive(Resource)]
pub(super) struct Assessment {
    puzzle: Puzzle,
    pub verdict: Verdict,
    plan: Vec<Attack>,
}

#[derive(Resource)]
pub(super) struct Suggestions(pub Vec<Suggestion>);

fn assess(
    mut commands: Commands,
    editor: Res<Editor>,
    screens: Query<(), Added<ScreenRoot>>,
    mut asked_about: Local<Option<Puzzle>>,
) {
    let puzzle = editor.level().puzzle.clone();
    if asked_about.replace(puzzle.clone()).as_ref() == Some(&puzzle) && screens.is_empty() {
        return;
    }
    commands.forget::<Suggestions>();
    commands.start_job(|progress| async move {
        let plan = puzzle.as_targets().map(|targets| plan(&Health::new(targets))).unwrap_or_default();
        Assessment { verdict: Verdict::of(&puzzle, &progress).await, plan, puzzle }
    });
}

fn suggest(mut commands: Commands, assessment: Res<Assessment>, editor: Res<Editor>) {
    let (puzzle, figures) = (assessment.puzzle.clone(), assessment.verdict.figures.clone());
    if puzzle == editor.level().puzzle {
        commands.start_job(|progress| async move {
            Suggestions(trickier(&puzzle, &figures, TRICKIER_BUDGET, &progress).await)
        });
    }
}

fn fill(
    mut panels: Panels,
    (assessment, assessing): (Option<Res<Assessment>>, Option<Res<Job<Assessment>>>),
    (suggestions, suggesting): (Option<Res<Suggestions>>, Option<Res<Job<Suggestions>>>),
) {
    panels.fill(Region::Side, |ui| {
        if let Some(assessment) = &assessment {
            report(ui, assessment);
            button("Make it trickier", Action::run(suggest))
                .key(Chord::Char('t'))
                .enabled(assessing.is_none())
                .spawn(ui);
        }
        assessing.iter().for_each(|job| _ = ui.spawn(progress_bar("Solving", &job.progress)));
        match (suggesting, suggestions) {
            (Some(job), _) => _ = ui.spawn(progress_bar("Trying edits", &job.progress)),
            (_, Some(found)) if found.0.is_empty() => {
                _ = ui.spawn(text("No single edit was found that makes it trickier.", SMALL, MUTED))
            }
            (_, found) => found
                .iter()
                .flat_map(|found| &found.0)
                .zip('1'..)
                .for_each(|(suggestion, key)| offer(ui, suggestion, key)),
        }
    });
}

fn report(ui: &mut Ui, Assessment { puzzle, verdict: Verdict { figures, remarks }, plan }: &Assessment) {
    if puzzle.as_castle().is_some_and(|castle| castle.monsters().next().is_none()) {
        ui.spawn(text("Paint some monsters. After every stroke, the solver rates the level here.", BODY, MUTED));
        return;
    }
    let unit = if puzzle.as_castle().is_some() { "kill" } else { "attack" };
    let difficulty = Difficulty::name(figures.difficulty());
    let heading = Node { justify_content: JustifyContent::SpaceBetween, ..wrapping_row(2) };
    ui.spawn((
        heading,
        children![
            label(format!("Par: {}", count(figures.best(), unit)), HEADING, GOLD),
            label(difficulty, HEADING, TEXT)
        ],
    ));
    ui.spawn(text(summary(figures), SMALL, TEXT));
    match figures {
        Figures::Castle(figures) => {
            histogram(ui, &figures.solution.histogram, figures.solution.best());
            ui.spawn(text(
                format!("The archers stand in the best of {} placements.", figures.solution.placements()),
                SMALL,
                MUTED,
            ));
        }
        _ => _ = ui.spawn(text(format!("Best: {}", clipped(&itertools::join(plan, " → "), 160)), SMALL, MUTED)),
    }
    for remark in remarks {
        ui.spawn(text(
            remark.phrase().in_english(),
            SMALL,
            if matches!(remark, Remark::Unrated(_)) { MUTED } else { RED },
        ));
    }
}

/// What makes a level tricky: few ways to par, and an obvious way that fails.
fn summary(figures: &Figures) -> String {
    let obvious = match figures.shortfall() {
        0 => "the obvious play works".into(),
        by => format!("the obvious play is {by} off"),
    };
    match figures {
        Figures::Castle(castle) => format!("{} to par; {obvious}", count(castle.solution.optimal() as usize, "way")),
        Figures::Mutalisk(mutalisk) => format!("{} damage to spare; {obvious}", mutalisk.spare),
    }
}

fn offer(ui: &mut Ui, suggestion @ Suggestion { edit, figures }: &Suggestion, key: char) {
    ui.spawn(column(0)).with_children(|ui| {
        button(suggestion.phrase().in_english(), Action::with(apply, *edit))
            .named(format!("Suggestion {key}"))
            .key(Chord::Char(key))
            .size(SMALL)
            .spawn(ui);
        ui.spawn(text(format!("{}: {}", Difficulty::name(figures.difficulty()), summary(figures)), SMALL, MUTED));
    });
}
