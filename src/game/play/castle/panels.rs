//! The castle screen's header, side panel and buttons.

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    Battle, Par, Setup,
    battle::{self, Ideal, Transport},
    hints::{Ladder, climb},
    placing::adopt,
};
use crate::{
    english::count,
    game::{
        GameSystems, Screen,
        board::{Playhead, beat, monster_art, zoom_buttons},
        jobs::Job,
        play::{Session, leave, panels::*, results::Standing},
        saves::{Saved, Saver},
        theme::*,
    },
    hint::{castle::Rung, sentences},
    level::{Castle, Placement},
    store::{Attempt, Moves, Settings},
};

pub(super) fn plugin(app: &mut App) {
    // The battle changes on every tick, but the panels only show which phase it is in.
    let phase_changed = |battle: Option<Res<Battle>>, mut before: Local<Option<bool>>| {
        let phase = battle.map(|battle| battle.is_over());
        std::mem::replace(&mut *before, phase) != phase
    };
    let state_changed = screen_is_new
        .or_eager(phase_changed)
        .or_eager(resource_exists_and_changed::<Setup>)
        .or_eager(resource_exists_and_changed::<Par>)
        .or_eager(resource_changed_or_removed::<Ladder>)
        .or_eager(resource_changed_or_removed::<Job<Ladder>>)
        .or_eager(resource_changed_or_removed::<Ideal>)
        .or_eager(resource_changed_or_removed::<Job<Ideal>>)
        .or_eager(resource_changed::<Transport>)
        .or_eager(resource_changed::<Saved<Settings>>);
    let systems = (fill_header.run_if(screen_is_new), (fill_side, fill_footer).run_if(state_changed), count_along);
    app.add_systems(Update, systems.chain().run_if(in_state(Screen::Castle)).in_set(GameSystems::Describe));
}

/// The live battle's tick, kills and breaches, as last shown.
#[derive(Component, Default, PartialEq)]
struct Scoreboard([usize; 3]);

fn fill_header(mut panels: Panels, session: Res<Session>) {
    let back = |mut commands: Commands, battle: Option<Res<Battle>>| match battle {
        Some(battle) if !battle.is_over() => commands.run_system_cached(battle::retry),
        _ => commands.run_system_cached(leave),
    };
    panels.fill(Region::Header, |ui| header(ui, &session, Action::run(back)));
}

fn fill_side(
    mut panels: Panels,
    (standing, setup, battle): (Standing, Res<Setup>, Option<Res<Battle>>),
    (par, solving): (Option<Res<Par>>, Option<Res<Job<Par>>>),
    (ladder, advising): (Option<Res<Ladder>>, Option<Res<Job<Ladder>>>),
    comparing: Option<Res<Job<Ideal>>>,
) {
    let castle = &*setup.castle;
    let restore = |attempt: &Attempt| {
        let slots = if let Moves::Slots(slots) = &attempt.moves {
            slots.iter().copied().map(Some).collect()
        } else {
            Vec::new()
        };
        Action::with(adopt, Placement::new(castle, slots).unwrap_or_else(|_| Placement::empty(castle)))
    };
    let review = battle.as_ref().filter(|battle| battle.is_over());
    panels.fill(Region::Side, |ui| {
        if let Some((battle, par)) = review.zip(par.as_ref()) {
            result(ui, battle.kills(), par.best(), format!("{} short", par.best() - battle.kills()), standing.record());
        }
        ui.spawn(row(3)).with_children(|ui| {
            review.iter().for_each(|battle| _ = ui.spawn(figure("Kills", battle.kills().to_string(), TEXT)));
            ui.spawn(figure(
                "Par",
                par.as_ref().map_or("…".into(), |par| {
                    if review.is_some() { par.best().to_string() } else { count(par.best(), "kill") }
                }),
                GOLD,
            ));
            ui.spawn(figure("Monsters", castle.monsters().count().to_string(), TEXT));
        });
        solving.iter().for_each(|job| _ = ui.spawn(progress_bar("Working out par", &job.progress)));
        match (&battle, &par, ladder.as_ref().filter(|ladder| ladder.climbed > 0)) {
            (Some(battle), ..) if !battle.is_over() => {
                ui.spawn((Scoreboard::default(), row(3)));
                return who_is_who(ui, castle);
            }
            (Some(battle), Some(par), _) => {
                histogram(ui, &par.histogram, battle.kills());
                ui.spawn(text(sentences::rank(par, battle.kills()).in_english(), SMALL, TEXT));
            }
            (None, _, Some(ladder)) => hints(ui, &setup, ladder),
            _ => {
                brief(ui, &standing.session);
                who_is_who(ui, castle);
            }
        }
        comparing.iter().for_each(|job| _ = ui.spawn(progress_bar("Finding the nearest", &job.progress)));
        advising.iter().for_each(|job| _ = ui.spawn(progress_bar("Working out a hint", &job.progress)));
        if battle.is_some() || ladder.is_none_or(|ladder| ladder.climbed == 0) {
            attempts(ui, standing.record(), "kill", restore);
        }
    });
}

/// The pieces and marks of this level, so that no rule has to be looked up.
fn who_is_who(ui: &mut Ui, castle: &Castle) {
    let archers = castle
        .roster()
        .iter()
        .unique()
        .map(|&archer| (archer_image(archer), format!("Range {}; ties go {}", archer.range, archer.ties.side())));
    let shielded = castle
        .monsters()
        .filter(|&monster| castle.toughness(monster) > 1)
        .unique_by(|&monster| castle.toughness(monster));
    let shields = shielded.map(|monster| {
        let needs = castle.toughness(monster);
        (image(monster_art(castle, monster), Color::WHITE), format!("Needs {needs} arrows at once"))
    });
    ui.spawn((Node { row_gap: gap(1), padding: gap(2).all(), ..card() }, BackgroundColor(INK))).with_children(|ui| {
        for (figure, words) in archers.chain(shields) {
            ui.spawn((
                row(2),
                children![(figure, Node { width: px(40), height: px(40), ..default() }), label(words, SMALL, MUTED)],
            ));
        }
        for (art, color, words) in
            [(Art::Crosshair, TEXT, "An archer's first target"), (Art::Barred, RED, "Out of everyone's reach")]
        {
            let mark = Node { width: px(20), height: px(20), margin: UiRect::axes(px(10), px(4)), ..default() };
            ui.spawn((row(2), children![(image(art, color), mark), label(words, SMALL, MUTED)]));
        }
    });
}

fn hints(ui: &mut Ui, setup: &Setup, ladder: &Ladder) {
    let first_true = if ladder.is_under_way(setup.placement()) { 0 } else { ladder.climbed - 1 };
    rungs(
        ui,
        &sentences::castle_steps(&setup.castle, &ladder.advice).iter().map(|step| step.in_english()).collect_vec()
            [first_true..ladder.climbed],
    );
    if ladder.rung() == Some(Rung::Answer) {
        let watch = |In(goal): In<Placement>, mut commands: Commands| {
            commands.run_system_cached_with(adopt, goal);
            commands.run_system_cached(battle::start);
        };
        ui.spawn(row(2)).with_children(|ui| {
            button("Apply", Action::with(adopt, ladder.advice.goal.clone())).key(Chord::Char('a')).spawn(ui);
            button("Watch", Action::with(watch, ladder.advice.goal.clone())).key(Chord::Char('w')).spawn(ui);
        });
    }
}

fn fill_footer(
    mut panels: Panels,
    (standing, setup, settings, transport): (Standing, Res<Setup>, Res<Saved<Settings>>, Res<Transport>),
    (battle, ladder, par, ideal): (Option<Res<Battle>>, Option<Res<Ladder>>, Option<Res<Par>>, Option<Res<Ideal>>),
) {
    let hint = match ladder.as_ref().filter(|ladder| ladder.is_under_way(setup.placement()) && battle.is_none()) {
        Some(ladder) if ladder.rung() == Some(Rung::Where) => button("Show the answer", Action::run(climb)),
        Some(ladder) => button("More", Action::run(climb)).enabled(!ladder.is_at_top()),
        None => button("Hint", Action::run(climb)),
    };
    let hint = hint.named("Hint").key(Chord::Char('h'));
    let faster = |mut saver: Saver<Settings>| {
        let speed = saver.saved.speed.next();
        saver.update(move |settings| settings.speed = speed);
    };
    let speed =
        button(format!("Speed: {}", settings.speed.name()), Action::run(faster)).named("Speed").key(Chord::Char('f'));
    let play = |words| {
        button(if *transport == Transport::Playing { "Pause" } else { words }, Action::run(battle::play_or_pause))
            .key(Chord::Space)
    };
    let retry = button("Retry", Action::run(battle::retry)).key(Chord::Char('r'));
    panels.fill(Region::Footer, |ui| match battle {
        None => {
            let (undo, redo) =
                (|mut setup: ResMut<Setup>| setup.history.undo(), |mut setup: ResMut<Setup>| setup.history.redo());
            button("Undo", Action::run(undo)).key(Chord::Command('z')).enabled(setup.history.can_undo()).spawn(ui);
            button("Redo", Action::run(redo)).key(Chord::Command('y')).enabled(setup.history.can_redo()).spawn(ui);
            button("Reset", Action::with(adopt, Placement::empty(&setup.castle))).key(Chord::Char('r')).spawn(ui);
            hint.spawn(ui);
            ui.spawn(spacer());
            zoom_buttons(ui, &setup.castle);
            button("Fight!", Action::run(battle::start))
                .key(Chord::Space)
                .lit(true)
                .enabled(setup.placement().is_complete())
                .spawn(ui);
        }
        Some(battle) if !battle.is_over() => {
            retry.spawn(ui);
            speed.spawn(ui);
            ui.spawn(spacer());
            zoom_buttons(ui, &setup.castle);
            button("Step", Action::run(battle::step)).key(Chord::Char('s')).spawn(ui);
            button("Skip", Action::run(|mut transport: ResMut<Transport>| *transport = Transport::Skipping))
                .key(Chord::Enter)
                .spawn(ui);
            play("Play").lit(true).spawn(ui);
        }
        Some(battle) => {
            let is_solved = par.as_ref().is_some_and(|par| par.best() == battle.kills());
            retry.lit(!is_solved).spawn(ui);
            if !is_solved {
                hint.spawn(ui);
            }
            play("Replay").spawn(ui);
            speed.spawn(ui);
            if standing.is_open() && par.is_some() {
                button(if ideal.is_some() { "Mine only" } else { "Compare" }, Action::run(battle::compare))
                    .key(Chord::Char('c'))
                    .spawn(ui);
            }
            ui.spawn(spacer());
            zoom_buttons(ui, &setup.castle);
            next_button(ui, &standing.session, is_solved);
        }
    });
}

/// Counts only what has been seen to happen.
fn count_along(
    mut commands: Commands,
    mut scoreboard: Single<(Entity, &mut Scoreboard)>,
    battle: If<Res<Battle>>,
    now: Res<Playhead>,
) {
    let ticks = &battle.record.ticks;
    let until = |beat: f32| ticks.iter().take(now.tick() + usize::from(now.0.fract() >= beat));
    let kills: usize = until(beat::LAND).map(|tick| tick.killed.len()).sum();
    let breaches: usize = until(beat::BREACH).map(|tick| tick.breached.len()).sum();
    if scoreboard.1.set_if_neq(Scoreboard([now.tick() + 1, kills, breaches])) {
        commands.entity(scoreboard.0).despawn_children().with_children(|ui| {
            ui.spawn(figure("Tick", (now.tick() + 1).to_string(), TEXT));
            ui.spawn(figure("Kills", kills.to_string(), GREEN));
            ui.spawn(figure("Breaches", breaches.to_string(), if breaches > 0 { RED } else { TEXT }));
        });
    }
}
