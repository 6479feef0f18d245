//! The cards that open levels and packs. On a long page, a card is an empty frame until it comes near the visible area.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    keeping::change_phrase,
    library_change::MoveLevel,
    manage::more_button,
    my_levels::PlayEntry,
    ratings::{RatingOf, rating},
    thumbnail::Thumbnail,
};
use crate::{
    game::{
        board::Landscape,
        flow::{EditLevel, GameSystems, PlayLevel, Screen, ShowPack},
        input::{DefaultFocus, OnPress, triggers},
        ui::{
            BODY, Badge, EDGE, MUTED, PANEL, RAISED, SKY, SMALL, ScreenLayout, TEXT, card, clipped, each, gap, icon,
            label, plain_button, pressable, responsive, row, spacer, star_row, text, wrapping_row,
        },
    },
    level::{Level, Puzzle},
    store::{LevelChange, LevelRef, PlayerProgress},
    words::{Phrase, say},
};

const WIDTH: f32 = 206.0;
/// The height of a card that has a rating or file buttons. The empty frame must already have this height, or the page
/// would jump when the frame is filled.
const HEIGHT: f32 = 226.0;
/// The same height in a layout for fingers. It has room for a second line of the name, and for a larger button.
const TALL_HEIGHT: f32 = 254.0;
/// If a page has at most this many cards, all of its cards are filled at once.
const MAX_CARDS_FILLED_AT_ONCE: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_visible_cards.run_if(in_state(Screen::Library)).in_set(GameSystems::Draw));
}

#[derive(Component)]
struct CardFrame(Arc<Card>);

#[derive(PartialEq)]
pub(super) struct Card {
    pub title: Phrase,
    /// The name for a screen reader, if the title is not enough.
    pub name: Option<Phrase>,
    pub picture: Thumbnail,
    /// The stars and badges, if the card is for a single level.
    pub awards: Option<(usize, Vec<Badge>)>,
    pub note: Phrase,
    /// The line under the title shows this puzzle's difficulty and par. With `None`, that line shows `subtitle`.
    pub rated: Option<RatingOf>,
    /// How an update of its pack changed the rated level.
    pub update: Option<LevelChange>,
    pub subtitle: Option<Phrase>,
    pub file_buttons: Option<FileButtons>,
    pub target: CardTarget,
    pub has_default_focus: bool,
    pub is_last_played: bool,
}

#[derive(PartialEq)]
pub(super) enum CardTarget {
    Play(LevelRef),
    Edit(Box<EditLevel>),
    Entry(PlayEntry),
    Pack(PathBuf),
}

/// The data for the buttons that manage one of the player's own files or folders.
#[derive(PartialEq)]
pub(super) struct FileButtons {
    pub path: PathBuf,
    /// The index of the level in its pack, and the number of levels in that pack.
    pub position: Option<(usize, usize)>,
}

/// On the card of the level that was played last.
#[derive(Component)]
pub(super) struct LastPlayed;

impl Card {
    pub fn new(title: Phrase, picture: Thumbnail, note: Phrase, target: CardTarget) -> Self {
        Self {
            title,
            name: None,
            picture,
            awards: None,
            note,
            rated: None,
            update: None,
            subtitle: None,
            file_buttons: None,
            target,
            has_default_focus: false,
            is_last_played: false,
        }
    }

    pub fn of_level(level: &Level, landscape: Landscape, note: Phrase, target: CardTarget) -> Self {
        let card =
            Self::new(clipped(&level.name, 40), Thumbnail::Diagram(level.puzzle.clone(), landscape), note, target);
        Self { awards: Some((0, Vec::new())), ..card }
    }

    pub fn with_record(self, puzzle: &Puzzle, progress: &PlayerProgress) -> Self {
        let record = progress.of(puzzle);
        let awards = Some((record.stars(), Badge::earned_in(record)));
        Self { awards, is_last_played: progress.is_last_played(puzzle), ..self }
    }

    pub fn build<'a, 'w>(self: &Arc<Self>, entity: &'a mut EntityWorldMut<'w>) -> &'a mut EntityWorldMut<'w> {
        let is_tall = self.file_buttons.is_some() || self.rated.is_some();
        let node = responsive(move |layout| Node {
            // Two fit across the narrowest phone.
            width: if layout.is_compact() { percent(48.6) } else { px(WIDTH) },
            max_width: px(layout.pick(WIDTH, 177.0)),
            min_height: if is_tall {
                px(if layout.has_large_targets() { TALL_HEIGHT } else { HEIGHT })
            } else {
                auto()
            },
            padding: gap(2).all(),
            row_gap: gap(1),
            overflow: Overflow::clip_x(),
            ..card()
        });
        let border = if matches!(self.target, CardTarget::Pack(_)) { EDGE } else { RAISED };
        entity.insert((
            CardFrame(self.clone()),
            pressable(self.name(), PANEL),
            node,
            BorderColor::all(border),
            self.target.on_press(),
        ));
        if self.has_default_focus {
            entity.insert(DefaultFocus);
        }
        if self.is_last_played {
            entity.insert(LastPlayed);
        }
        entity
    }

    fn name(&self) -> Phrase {
        self.name.clone().unwrap_or(self.title.clone())
    }

    fn spawn_contents(&self, parts: &mut ChildSpawnerCommands, layout: ScreenLayout) {
        self.picture.spawn(parts, layout);
        let badges = self.awards.iter().flat_map(|(_, badges)| badges).map(|badge| badge.look());
        let mut badges: Vec<_> = badges.map(|(art, color, _)| icon(art, 18.0, color)).collect();
        let one_line = Node { overflow: Overflow::clip_x(), ..row(1) };
        let line = |words: &Phrase, size, color| {
            layout.pick(label(words.clone(), size, color), text(words.clone(), size, color))
        };
        if let Some(rated) = &self.rated {
            let mark = label(self.update.map_or("".into(), change_phrase), SMALL, SKY);
            parts.spawn((one_line, children![line(&self.title, BODY, TEXT)]));
            parts.spawn((row(1), children![rating(rated.clone()), spacer(), mark, (row(0), each(badges.drain(..)))]));
        } else if let Some(subtitle) = &self.subtitle {
            parts.spawn((one_line.clone(), children![line(&self.title, BODY, TEXT)]));
            parts.spawn((one_line, children![line(subtitle, SMALL, MUTED)]));
        } else {
            parts.spawn(text(self.title.clone(), BODY, TEXT));
        }
        // This uses a margin and not a spacer. The layout would make a spacer as tall as the card's padding, and the
        // page would scroll past its end.
        let mut footer = parts.spawn(Node { margin: auto().top(), padding: gap(1).top(), ..wrapping_row(1) });
        if let Some((stars, _)) = &self.awards {
            footer.with_child(star_row(*stars, 20.0)).with_child((row(1), each(badges))).with_child(spacer());
        }
        footer.with_child(label(self.note.clone(), SMALL, MUTED));
        let Some(FileButtons { path, position }) = &self.file_buttons else { return };
        // A layout for fingers has no arrows here. The level can also be moved on the page that the ··· button opens.
        if let Some((from, count)) = position.filter(|_| !layout.has_large_targets()) {
            let move_button = |name, arrow, to| {
                (plain_button(name, label(arrow, SMALL, TEXT)), triggers(MoveLevel(path.clone(), to)))
            };
            footer.with_children(|footer| {
                let earlier = move_button(say!("move-earlier", name = self.name()), "←", from.saturating_sub(1));
                footer.spawn(earlier).insert_if(Visibility::Hidden, || from == 0);
                let later = move_button(say!("move-later", name = self.name()), "→", from + 1);
                footer.spawn(later).insert_if(Visibility::Hidden, || from + 1 == count);
            });
        } else if self.awards.is_none() {
            footer.with_child(spacer());
        }
        footer.with_child(more_button(path.clone(), self.name()));
    }
}

impl CardTarget {
    fn on_press(&self) -> OnPress {
        match self {
            Self::Play(level) => triggers(PlayLevel(level.clone())),
            Self::Edit(request) => triggers((**request).clone()),
            Self::Entry(request) => triggers(request.clone()),
            Self::Pack(path) => triggers(ShowPack(path.clone())),
        }
    }
}

fn fill_visible_cards(
    mut commands: Commands,
    frames: Query<(Entity, &CardFrame, &ComputedNode, &UiGlobalTransform, Has<Children>)>,
    (window, layout): (Single<&Window>, Res<ScreenLayout>),
) {
    let (are_few, height) = (frames.count() <= MAX_CARDS_FILLED_AT_ONCE, window.physical_height() as f32);
    for (entity, CardFrame(card), node, transform, is_filled) in frames {
        let distance_in_windows = (transform.translation.y / height - 0.5).abs();
        // A frame has no size or position until it has been laid out.
        if (!is_filled || layout.is_changed()) && (are_few || !node.is_empty() && distance_in_windows < 1.0) {
            commands.entity(entity).despawn_children().with_children(|parts| card.spawn_contents(parts, *layout));
        } else if is_filled && !are_few && (distance_in_windows > 1.5 || layout.is_changed()) {
            commands.entity(entity).despawn_children();
        }
    }
}
