//! Radio buttons, sliders and steppers. Radio buttons and sliders are Bevy's widgets, with this game's look.

use bevy::{
    prelude::*,
    ui_widgets::{
        RadioButton, RadioGroup, Slider, SliderPrecision, SliderRange, SliderStep, SliderThumb, SliderValue,
        TrackClick, observe, slider_self_update,
    },
};

use super::{
    buttons::{Caption, Fill, button_shape, focusable, plain_button},
    layout::{each, row, spread, wrapping_row},
    palette::{BODY, EDGE, GOLD, MUTED, RAISED, SMALL, TEXT, gap},
    screen_layout::responsive,
    text::label,
};
use crate::{
    game::{flow::GameSystems, input::named},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, move_thumbs.in_set(GameSystems::Draw));
}

/// A caption on the left, and a control on the right.
pub fn setting(caption: Phrase, size: f32, control: impl Bundle) -> impl Bundle {
    (Node { flex_wrap: FlexWrap::Wrap, ..spread() }, children![label(caption, size, MUTED), control])
}

/// A group of radio buttons. Each option has a component that identifies it.
pub fn radios<Id: Component + Clone + std::fmt::Debug>(
    name: Phrase,
    options: impl IntoIterator<Item = (Id, Phrase)>,
) -> impl Bundle {
    let radio = |(id, words): (Id, Phrase)| {
        (
            (named(id.clone()), id),
            RadioButton,
            words.clone(),
            Fill(RAISED),
            focusable(),
            button_shape(BODY),
            children![(Caption::Words, label(words, BODY, TEXT))],
        )
    };
    (RadioGroup, name, wrapping_row(1), each(options.into_iter().map(radio)))
}

/// A slider that moves in steps of ten.
pub fn slider(name: Phrase, min: u8, max: u8) -> impl Bundle {
    let round = |width, height| Node { width, height, border_radius: BorderRadius::MAX, ..default() };
    let track = Node { position_type: PositionType::Absolute, ..round(percent(100), gap(2)) };
    let thumb = Node { position_type: PositionType::Absolute, ..round(gap(5), gap(5)) };
    // The thumb moves along a node that is one thumb width shorter than the track, so that the thumb stays on the
    // track.
    let thumb_range = Node { flex_grow: 1.0, margin: gap(5).right(), ..row(0) };
    (
        (Slider { track_click: TrackClick::Snap, ..default() }, SliderRange::new(min.into(), max.into())),
        (SliderStep(10.0), SliderPrecision(-1), name, focusable(), Pickable::default()),
        observe(slider_self_update),
        responsive(|layout| Node {
            width: px(if layout.is_cramped { 64 } else { layout.pick(140, 100) }),
            height: layout.target(32.0),
            margin: gap(2).horizontal(),
            border_radius: BorderRadius::MAX,
            ..row(0)
        }),
        children![
            (track, BackgroundColor(EDGE)),
            (thumb_range, children![(SliderThumb, thumb, BackgroundColor(GOLD))])
        ],
    )
}

fn move_thumbs(
    sliders: Query<(Entity, &SliderValue, &SliderRange), Or<(Changed<SliderValue>, Changed<SliderRange>)>>,
    children: Query<&Children>,
    mut thumbs: Query<&mut Node, With<SliderThumb>>,
) {
    for (slider, value, range) in sliders {
        let thumb = children.iter_descendants(slider).find(|&child| thumbs.contains(child));
        if let Some(mut thumb) = thumb.and_then(|thumb| thumbs.get_mut(thumb).ok()) {
            thumb.left = percent(100.0 * range.thumb_position(range.clamp(value.0)));
        }
    }
}

/// A value between − and + buttons. `step` gets −1 or +1, and returns the components for that button.
pub fn stepper<B: Bundle>(name: Phrase, step: impl Fn(isize) -> B, value: impl Bundle) -> impl Bundle {
    let down = (plain_button(say!("step-down", name = name.clone()), label("−", SMALL, TEXT)), step(-1));
    (row(0), children![down, value, (plain_button(say!("step-up", name), label("+", SMALL, TEXT)), step(1))])
}

/// Centres a value in a fixed width, so that the buttons beside it do not move when the value changes.
pub fn centred(width: f32, contents: impl Bundle) -> impl Bundle {
    (Node { width: px(width), justify_content: JustifyContent::Center, ..default() }, children![contents])
}
