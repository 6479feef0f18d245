//! Playing in a tunnel. An attack is one gesture: a swipe from a sapper, a click on one half of a sapper, or an arrow
//! key. The cards show its result before it is dealt.

use bevy::{picking::events::PointerState, prelude::*, ui_widgets::observe};

use super::{
    MutaliskGame,
    attacking::show_attack,
    cursor::Cursor,
    hints::MutaliskHints,
    table::{in_scene, is_in_tunnel},
};
use crate::{
    game::{
        arena::{Flight, Hit, Pips, SapperCard, SapperView, card_node, card_width_in_tunnel},
        flow::{GameSystems, Screen},
        input::{AddShortcuts, BoardAction, Chord, DRAG_THRESHOLD, Direction, cancel_click, named, performs},
        play::results::RecordWriter,
        ui::{DescribeScreen, RAISED, SKY, ScreenLayout, TEXT, Widgets, each, gap, pressable, responsive, row},
    },
    level::{Targets, limits},
    mutalisk::{Attack, Pieces, Side},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>().add_systems(OnEnter(Screen::Mutalisk), |mut aim: ResMut<Aim>| *aim = Aim::None);
    app.add_observer(choose_sapper).add_observer(attack_towards).add_observer(deal).add_shortcuts([
        (AttackTowards(Side::Left), Chord::Arrow(Direction::Left)),
        (AttackTowards(Side::Right), Chord::Arrow(Direction::Right)),
    ]);
    app.add_shortcuts((0..limits::tunnel::TARGETS).map(|index| (Choose(index), Chord::digit(index as u8 + 1))));
    app.add_systems(Update, use_keys.run_if(is_in_tunnel).in_set(GameSystems::Act));
    app.describe(is_in_tunnel, show_sappers);
}

/// Makes a sapper the first target of the next attack.
#[derive(Event, Clone, Debug)]
struct Choose(usize);

/// Attacks from the sapper at the cursor.
#[derive(Event, Clone, Debug)]
pub(super) struct AttackTowards(pub Side);

/// Deals a legal attack.
#[derive(Event)]
pub(super) struct Deal(pub Attack);

/// Which attacks from the sapper at the cursor are previewed.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Aim {
    #[default]
    None,
    /// The sapper was chosen by a key or a tap, and either direction can follow.
    BothWays,
    /// The mouse is over this half of the sapper.
    Pointed(Side),
    Swiped(Side),
}

/// A sapper's card is a button, and this part of it is rebuilt.
#[derive(Debug, PartialEq)]
struct View(usize);

pub(super) fn scene(targets: &Targets) -> impl Bundle + use<> {
    let sappers = targets.health().len();
    let card = move |index| {
        let button = (performs(Choose(index)), pressable(say!("sapper", sapper = index + 1), RAISED));
        let node = responsive(move |layout| card_node(card_width_in_tunnel(sappers, layout)));
        let gestures = (observe(point), observe(stop_pointing), observe(click), observe(swipe), observe(end_swipe));
        let view = (named(View(index)), Node { width: percent(100), ..default() });
        (SapperCard(index), button, gestures, node, children![view])
    };
    let row = responsive(|layout| Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Stretch,
        padding: UiRect { top: gap(layout.pick(11, 9)), bottom: gap(1), ..default() },
        ..row(layout.pick(2, 0))
    });
    in_scene(targets, (row, each((0..sappers).map(card))))
}

/// The half of a living sapper's card that a mouse is over.
fn half_under(
    pointer: &Pointer,
    (card, place): (&SapperCard, &UiGlobalTransform),
    (game, window): (&MutaliskGame, &Window),
) -> Option<Side> {
    let side = if pointer.position.x * window.scale_factor() < place.translation.x { Side::Left } else { Side::Right };
    (pointer.id.is_mouse() && game.health().each()[card.0] > 0).then_some(side)
}

fn point(
    movement: On<PointerMove>,
    cards: Query<(&SapperCard, &UiGlobalTransform)>,
    (game, window): (Res<MutaliskGame>, Single<&Window>),
    (mut cursor, mut aim): (ResMut<Cursor>, ResMut<Aim>),
) -> Result {
    let card = cards.get(movement.entity)?;
    if let Some(side) =
        half_under(&movement.pointer, card, (&game, &window)).filter(|_| !matches!(*aim, Aim::Swiped(_)))
    {
        cursor.set_if_neq(Cursor(card.0.0));
        aim.set_if_neq(Aim::Pointed(side));
    }
    Ok(())
}

fn stop_pointing(_: On<PointerOut>, mut aim: ResMut<Aim>) {
    if matches!(*aim, Aim::Pointed(_)) {
        *aim = Aim::None;
    }
}

/// A tap only chooses the sapper, because a finger has not seen the result yet.
fn click(
    click: On<PointerClick>,
    mut commands: Commands,
    cards: Query<(&SapperCard, &UiGlobalTransform)>,
    (game, window): (Res<MutaliskGame>, Single<&Window>),
    (mut cursor, mut aim): (ResMut<Cursor>, ResMut<Aim>),
) -> Result {
    let card = cards.get(click.entity)?;
    if let Some(side) = half_under(&click.pointer, card, (&game, &window)) {
        (*cursor, *aim) = (Cursor(card.0.0), Aim::Pointed(side));
        commands.trigger(Deal(game.health().attack_from(card.0.0, side)));
    }
    Ok(())
}

/// A swipe that comes back to its start aims at nothing.
fn swipe(
    drag: On<PointerDrag>,
    mut commands: Commands,
    (cards, game): (Query<&SapperCard>, Res<MutaliskGame>),
    (mut cursor, mut aim, mut pointers): (ResMut<Cursor>, ResMut<Aim>, ResMut<PointerState>),
) -> Result {
    let sapper = cards.get(drag.entity)?.0;
    if drag.distance.x.abs() > DRAG_THRESHOLD && game.health().each()[sapper] > 0 {
        cancel_click(&mut commands, &mut pointers, drag.pointer.id, drag.entity);
        cursor.set_if_neq(Cursor(sapper));
        aim.set_if_neq(Aim::Swiped(if drag.distance.x < 0.0 { Side::Left } else { Side::Right }));
    } else if matches!(*aim, Aim::Swiped(_)) {
        *aim = Aim::None;
    }
    Ok(())
}

fn end_swipe(_: On<PointerDragEnd>, mut commands: Commands, mut aim: ResMut<Aim>) {
    if let Aim::Swiped(side) = *aim {
        commands.trigger(AttackTowards(side));
        *aim = Aim::None;
    }
}

/// A click also presses the sapper's button, after its attack may have killed the sapper.
fn choose_sapper(choice: On<Choose>, game: Res<MutaliskGame>, mut cursor: ResMut<Cursor>, mut aim: ResMut<Aim>) {
    let is_alive = game.health().living().any(|sapper| sapper == choice.0);
    if is_alive && (cursor.set_if_neq(Cursor(choice.0)) || *aim == Aim::None) {
        *aim = Aim::BothWays;
    }
}

/// Tab, Up and Down choose another sapper. If no sapper is chosen yet, any arrow chooses the sapper at the cursor.
fn use_keys(
    mut actions: MessageReader<BoardAction>,
    game: Res<MutaliskGame>,
    (mut cursor, mut aim): (ResMut<Cursor>, ResMut<Aim>),
) {
    for step in actions.read().filter_map(|&action| Cursor::step_of(action)) {
        if *aim != Aim::None {
            cursor.move_by(step, game.health(), |_| true);
        }
        *aim = Aim::BothWays;
    }
}

fn attack_towards(request: On<AttackTowards>, mut commands: Commands, game: Res<MutaliskGame>, cursor: Res<Cursor>) {
    if game.health().each()[cursor.0] > 0 {
        commands.trigger(Deal(game.health().attack_from(cursor.0, request.0)));
    }
}

fn deal(
    request: On<Deal>,
    mut commands: Commands,
    (mut game, mut aim): (ResMut<MutaliskGame>, ResMut<Aim>),
    mut writer: RecordWriter,
) {
    let (attack, before) = (request.0.clone(), game.health().clone());
    game.attack(attack.clone());
    if matches!(*aim, Aim::Pointed(_)) && game.health().each()[attack.0[0]] == 0 {
        *aim = Aim::None;
    }
    show_attack(&mut commands, Flight { attack, before, bounces: 0.0 }, &game, &mut writer);
}

fn show_sappers(
    mut widgets: Widgets,
    (game, cursor, aim, layout): (Res<MutaliskGame>, Res<Cursor>, Res<Aim>, Res<ScreenLayout>),
    (flight, hints): (Option<Res<Flight>>, Option<Res<MutaliskHints>>),
) {
    let aim = if game.health().each()[cursor.0] > 0 { *aim } else { Aim::None };
    let towards = |side| (game.health().attack_from(cursor.0, side), Some(side));
    let advised = hints.as_ref().and_then(|hints| hints.advised_attack());
    let (now, attacks) = match (flight.as_deref(), aim, advised) {
        (_, Aim::Swiped(side), _) | (None, Aim::Pointed(side), _) => (game.health().clone(), vec![towards(side)]),
        (Some(flight), ..) => {
            (flight.before.hit(flight.targets_hit()), vec![(Attack(flight.targets_hit().into()), None)])
        }
        (None, _, Some(attack)) => (game.health().clone(), vec![(attack.clone(), attack.side())]),
        (None, Aim::BothWays, None) => (game.health().clone(), Side::BOTH.map(towards).into()),
        (None, Aim::None, None) => (game.health().clone(), Vec::new()),
    };
    let is_preview = flight.is_none() || matches!(aim, Aim::Swiped(_));
    let healths = game.targets.health();
    let most_pips = healths.iter().copied().max().unwrap_or(1).into();
    for (index, &full_health) in healths.iter().enumerate() {
        let hits = attacks.iter().flat_map(|(attack, side)| attack.hits().map(move |hit| (hit, *side)));
        let hits = hits.filter(|&((target, _), _)| target == index);
        let hits = hits.map(|((_, piece), side)| Hit { damage: piece.damage(), is_preview, side });
        // The first target takes its hit in either direction.
        let hit = hits.reduce(|hit, _| Hit { side: None, ..hit });
        let health = usize::from(now.each()[index]);
        let threatened = hit.filter(|_| is_preview).map_or(0, |hit| hit.damage.min(health));
        let pips = Pips { health, threatened, laid: Pieces::default(), previewed: Pieces::default(), most_pips };
        let width = card_width_in_tunnel(healths.len(), *layout);
        let view =
            SapperView { index, width, full_health: full_health.into(), pips, hit, advised: None, is_in_tunnel: true };
        let edge = match index {
            _ if hints.as_ref().is_some_and(|hints| hints.step().sappers.contains(&index)) => SKY,
            _ if index == cursor.0 && aim != Aim::None => TEXT,
            _ => Color::NONE,
        };
        widgets.get(Choose(index)).enable(health > 0).set(BorderColor::all(edge));
        widgets.get(View(index)).list([view], SapperView::bundle);
    }
}
