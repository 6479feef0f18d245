//! The ending screen, which follows the last level of the campaign or of a pack.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        assets::{Art, Campaign, Sound},
        flow::{EndedPack, Keep, OpenRoute, PlayCollection, Route, Routes, Screen, ShowLibrary},
        input::{AddShortcuts, BackAction, Chord, DefaultFocus},
        platform::{await_disk, forget},
        ui::{
            BODY, Badge, GOLD, INK, MUTED, Primary, SMALL, TEXT, TITLE, backdrop, button, card, clipped, column, each,
            fill_remaining, gap, icon, label, row, screen_root, scrolling, text,
        },
    },
    level::{Archer, Puzzle},
    store::{Incoming, LevelCollection, PlayerProgress, Tab},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    let is_pack_ending = resource_exists::<EndedPack>;
    app.add_systems(
        OnEnter(Screen::Ending),
        (spawn_campaign_ending.run_if(not(is_pack_ending)), spawn_pack_ending.run_if(is_pack_ending)),
    );
    app.add_systems(OnEnter(Screen::Ending), set_routes).add_observer(open_route);
    app.add_systems(OnExit(Screen::Ending), forget::<EndedPack>);
    app.add_observer(leave_ending);
    app.add_shortcuts([
        (EndingAction::Levels, Chord::Char('l')),
        (EndingAction::ContinuePack, Chord::Char('p')),
        (EndingAction::Keep, Chord::Command('s')),
    ]);
}

#[derive(Event, Clone, Copy, Debug)]
enum EndingAction {
    Levels,
    ContinuePack,
    Keep,
}

fn set_routes(mut routes: ResMut<Routes>, pack: Option<Res<EndedPack>>) {
    routes.0 = vec![Route::Ending(pack.map(|pack| pack.0.path.clone()))];
}

fn open_route(request: On<OpenRoute>, mut commands: Commands) {
    match request.0.clone() {
        Route::Ending(Some(path)) => {
            await_disk(&mut commands, |files| files.inbox.open(&Incoming::Path(path)).ok(), reopen_pack_ending)
        }
        Route::Ending(None) => commands.set_state(Screen::Ending),
        _ => {}
    }
}

fn reopen_pack_ending(In(found): In<Option<(LevelCollection, Option<usize>)>>, mut commands: Commands) {
    let Some((collection, _)) = found else { return commands.set_state(Screen::Title) };
    commands.insert_resource(EndedPack(Arc::new(collection)));
    commands.set_state(Screen::Ending);
}

fn spawn_campaign_ending(mut commands: Commands, campaign: Res<Campaign>, progress: Res<PlayerProgress>) {
    let story = if campaign.next_castle(&progress).is_none() { say!("ending-perfect") } else { say!("ending-story") };
    let puzzles = campaign.levels.iter().map(|entry| &entry.level.puzzle).collect();
    let next_buttons = (button(EndingAction::Levels, say!("daily-and-endless-levels")), Primary, DefaultFocus);
    spawn(&mut commands, say!("ending-title"), story, totals(puzzles, &progress), next_buttons);
}

fn spawn_pack_ending(mut commands: Commands, pack: Res<EndedPack>, progress: Res<PlayerProgress>) {
    let LevelCollection { about, is_own, .. } = &*pack.0;
    let unsolved = pack.0.puzzles().filter(|puzzle| !progress.is_solved(puzzle)).count();
    let author = (!about.author.is_empty()).then(|| say!("pack-was-by", author = clipped(&about.author, 60)));
    let errors = Some(pack.0.errors().count()).filter(|&count| count > 0).map(|count| say!("pack-has-errors", count));
    let story = Phrase::sentences([say!("pack-ending", unsolved)].into_iter().chain(author).chain(errors));
    let actions = [
        (unsolved > 0).then(|| (EndingAction::ContinuePack, say!("back-to-unsolved"))),
        (!is_own).then(|| (EndingAction::Keep, say!("keep-in-my-levels"))),
        Some((EndingAction::Levels, say!("levels-of-pack"))),
    ];
    let buttons = SpawnWith(move |parent: &mut ChildSpawner| {
        for (index, (action, words)) in actions.into_iter().flatten().enumerate() {
            let mut entity = parent.spawn(button(action, words));
            if index == 0 {
                entity.insert((Primary, DefaultFocus));
            }
        }
    });
    let totals = totals(pack.0.puzzles().collect(), &progress);
    spawn(&mut commands, clipped(&about.name, 40), story, totals, (column(3), Children::spawn(buttons)));
}

fn leave_ending(action: On<EndingAction>, mut commands: Commands, pack: Option<Res<EndedPack>>) {
    let Some(pack) = pack else { return commands.trigger(ShowLibrary(Tab::Endless)) };
    match *action {
        EndingAction::Levels => commands.set_state(Screen::Library),
        EndingAction::ContinuePack => commands.trigger(PlayCollection(pack.0.clone(), None)),
        EndingAction::Keep => commands.trigger(Keep(pack.0.clone())),
    }
}

fn totals(puzzles: Vec<&Puzzle>, progress: &PlayerProgress) -> impl Bundle + use<> {
    let (stars, all) = progress.stars(puzzles.iter().copied());
    let earned: Vec<Badge> = puzzles.iter().flat_map(|puzzle| Badge::earned_in(progress.of(puzzle))).collect();
    let badges = Badge::ALL.map(|badge| {
        let (art, color, _) = badge.look();
        let levels = earned.iter().filter(|&&other| other == badge).count();
        match badge {
            Badge::NoHints => (art, color, say!("ending-no-hints", levels)),
            Badge::FirstTry => (art, color, say!("ending-first-try", levels)),
        }
    });
    let totals = [(Art::Star, GOLD, say!("ending-stars", stars, all))].into_iter().chain(badges);
    let totals =
        totals.map(|(art, color, words)| (row(2), children![icon(art, 22.0, color), label(words, BODY, TEXT)]));
    (column(3), each(totals))
}

fn spawn(commands: &mut Commands, title: Phrase, story: Phrase, totals: impl Bundle, next_buttons: impl Bundle) {
    let archers = (1..=5).map(|range| icon(Art::archer(Archer::with_range(range), false), 56.0, Color::WHITE));
    let contents = children![
        text(title, TITLE, GOLD),
        text(story, BODY, TEXT),
        (row(0), each(archers)),
        totals,
        text(say!("thank-you"), SMALL, MUTED),
        next_buttons,
        button(BackAction::Back, say!("to-the-title")),
    ];
    let page = Node { width: px(410), min_width: px(0), padding: gap(5).all(), row_gap: gap(3), ..card() };
    let page = (page, BackgroundColor(INK.with_alpha(0.96)), BorderColor::all(GOLD), contents);
    let outer = Node { padding: UiRect::axes(percent(4), gap(2)), ..row(0) };
    let front = (fill_remaining(), scrolling(outer, children![page]));
    commands.spawn((screen_root(Screen::Ending), children![backdrop(Art::Dawn), front]));
    commands.trigger(Sound::Victory);
}
