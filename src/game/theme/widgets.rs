//! Small parts that every screen is made of.

use bevy::{
    input_focus::tab_navigation::TabIndex,
    prelude::*,
    text::{EditableText, TextCursorStyle},
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::*;
use crate::{
    level::{ALL_STARS, Archer, LevelError, Ties},
    store::Attempt,
    words::printable,
};

/// What children are spawned through.
pub type Ui<'a> = ChildSpawnerCommands<'a>;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(paint_backdrop);
    app.add_systems(Update, (cover_parent, hide_idle_scrollbars).in_set(GameSystems::Draw));
}

pub fn text<S: Into<String>>(words: S, size: f32, color: Color) -> impl Bundle + use<S> {
    let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
    (Text::new(words), TextFont::from_font_size(size), TextColor(color), layout)
}

/// Text that never wraps.
pub fn label<S: Into<String>>(words: S, size: f32, color: Color) -> impl Bundle + use<S> {
    (Text::new(words), TextFont::from_font_size(size), TextColor(color), TextLayout::no_wrap())
}

/// A user's text, made printable and cut to about the room of so many Latin letters.
pub fn clipped(words: &str, room: usize) -> String {
    use unicode_width::UnicodeWidthChar;
    let mut used = 0;
    let mut marks = words.chars();
    let fits = |mark: &char| {
        used += mark.width().unwrap_or(1).max(1);
        used <= room
    };
    let kept: String = marks.by_ref().take_while(fits).collect();
    printable(&kept) + if kept.len() < words.len() { "…" } else { "" }
}

pub fn row(spacing: u8) -> Node {
    Node { align_items: AlignItems::Center, column_gap: gap(spacing), row_gap: gap(spacing), ..default() }
}

pub fn wrapping_row(spacing: u8) -> Node {
    Node { flex_wrap: FlexWrap::Wrap, ..row(spacing) }
}

pub fn column(spacing: u8) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: gap(spacing), ..default() }
}

pub fn card() -> Node {
    Node { padding: gap(3).all(), border: px(2).all(), border_radius: BorderRadius::all(gap(2)), ..column(2) }
}

/// Covers its parent.
pub fn overlay() -> Node {
    Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() }
}

pub fn spacer() -> Node {
    Node { flex_grow: 1.0, ..default() }
}

pub fn image(art: Art, color: Color) -> ImageNode {
    ImageNode { color, image_mode: NodeImageMode::Stretch, ..ImageNode::new(art.handle()) }
}

/// An archer, facing the way that it breaks ties.
pub fn archer_image(archer: Archer) -> ImageNode {
    ImageNode { flip_x: archer.ties == Ties::Right, ..image(Art::archer(archer, false), Color::WHITE) }
}

pub fn icon(art: Art, size: f32, color: Color) -> impl Bundle {
    (image(art, color), Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() })
}

pub fn star_row(earned: usize, size: f32) -> impl Bundle {
    let star = move |index| {
        if index < earned { icon(Art::Star, size, GOLD) } else { icon(Art::EmptyStar, size, MUTED.with_alpha(0.5)) }
    };
    (row(0), Children::spawn(SpawnIter((0..ALL_STARS).map(star))))
}

/// A mark that a solution can earn besides its stars.
pub struct Honour {
    pub art: Art,
    pub color: Color,
    pub words: &'static str,
    pub is_earned_by: fn(&Attempt) -> bool,
}

pub const HONOURS: [Honour; 2] = [
    Honour { art: Art::NoHints, color: SKY, words: "No hints", is_earned_by: |solution| !solution.hinted },
    Honour { art: Art::FirstTry, color: GREEN, words: "First try", is_earned_by: |solution| solution.first_try },
];

pub fn honours(solution: &Attempt) -> impl Iterator<Item = Honour> {
    HONOURS.into_iter().filter(|honour| (honour.is_earned_by)(solution))
}

/// A bordered box of text, for what has to be noticed.
pub fn callout(words: String, color: Color) -> impl Bundle {
    (card(), BackgroundColor(INK), BorderColor::all(color), children![text(words, BODY, TEXT)])
}

/// An error as the terminal gives it, with a marker in the line in place of the caret below it.
pub fn error_text(error: &LevelError) -> String {
    match &error.location {
        Some(at) => format!("{}\n{}  |  {}▶{}", error.headline(), at.line, at.before.trim_start(), at.after),
        None => error.headline(),
    }
}

pub fn text_field(name: &'static str, value: &str, lines: f32) -> impl Bundle + use<> {
    (
        Name::new(name),
        EditableText { visible_lines: Some(lines), ..EditableText::new(value) },
        Node {
            width: percent(100),
            padding: gap(1).all(),
            border: px(1).all(),
            border_radius: BorderRadius::all(gap(1)),
            ..default()
        },
        TextLayout::linebreak(if lines > 1.0 { LineBreak::WordOrCharacter } else { LineBreak::NoWrap }),
        (
            TextFont::from_font_size(SMALL),
            TextColor(TEXT),
            TextCursorStyle { color: GOLD, selection_color: EDGE, unfocused_selection_color: Color::NONE, ..default() },
        ),
        (BackgroundColor(INK), BorderColor::all(EDGE), TabIndex(0), Pickable::default()),
    )
}

/// Fills its parent's height, and scrolls what does not fit. `contents` lays out the inside.
pub fn scrolling(ui: &mut Ui, outer: impl Bundle, contents: Node, fill: impl FnOnce(&mut EntityCommands)) {
    ui.spawn(outer).with_children(|ui| {
        let mut area = ui.spawn((
            ScrollArea,
            Pickable::default(),
            Node { overflow: Overflow::scroll_y(), ..Node { flex_direction: FlexDirection::Column, ..overlay() } },
        ));
        area.with_children(|ui| fill(&mut ui.spawn(Node { flex_shrink: 0.0, flex_grow: 1.0, ..contents })));
        let target = area.id();
        ui.spawn((
            Scrollbar::new(target, ControlOrientation::Vertical, 32.0),
            Node {
                position_type: PositionType::Absolute,
                right: px(1),
                top: gap(1),
                bottom: gap(1),
                width: gap(2),
                ..default()
            },
            (Pickable::default(), Visibility::Hidden),
            children![(
                ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() },
                BackgroundColor(MUTED.with_alpha(0.5)),
                Pickable::default()
            )],
        ));
    });
}

fn hide_idle_scrollbars(mut bars: Query<(&Scrollbar, &mut Visibility)>, areas: Query<&ComputedNode>) {
    for (bar, mut visibility) in &mut bars {
        let overflows = areas.get(bar.target).is_ok_and(|area| area.content_size().y > area.size().y + 1.0);
        visibility.set_if_neq(if overflows { Visibility::Inherited } else { Visibility::Hidden });
    }
}

#[derive(Component)]
struct Backdrop(Art);

/// A scene that covers its parent without being stretched.
pub fn backdrop(scene: Art) -> impl Bundle {
    (Backdrop(scene), image(scene, Color::WHITE), Node { left: px(0), top: px(0), ..overlay() })
}

fn paint_backdrop(add: On<Add, Backdrop>, backdrops: Query<&Backdrop>, mut images: ResMut<Assets<Image>>) -> Result {
    backdrops.get(add.entity)?.0.load(&mut images);
    Ok(())
}

fn cover_parent(mut backdrops: Query<(&mut ImageNode, &ComputedNode), With<Backdrop>>, images: Res<Assets<Image>>) {
    for (mut image, node) in backdrops.iter_mut().filter(|(_, node)| node.size().min_element() > 0.0) {
        let Some(whole) = images.get(&image.image).map(Image::size_f32) else { continue };
        let shown = node.size() * (whole / node.size()).min_element();
        // What matters in a scene is to the right of its middle.
        let corner = (whole - shown) * Vec2::new(0.7, 0.5);
        image
            .reborrow()
            .map_unchanged(|image| &mut image.rect)
            .set_if_neq(Some(Rect::from_corners(corner, corner + shown)));
    }
}
