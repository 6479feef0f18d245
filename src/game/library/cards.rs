//! The cards that levels are opened by. On a long page, a card is an empty frame until it comes near the view.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{library_change::MoveLevel, manage::more_button, own::PlayEntry, ratings::rating, thumbnail::Thumbnail};
use crate::{
    game::{
        board::Landscape,
        flow::{EditLevel, GameSystems, PlayLevel, Screen, ShowPack},
        input::{DefaultFocus, OnPress, triggers},
        ui::{
            BODY, Badge, EDGE, MUTED, PANEL, RAISED, SMALL, ScreenLayout, TEXT, card, clipped, each, gap, icon, label,
            plain_button, pressable, responsive, row, spacer, star_row, text, wrapping_row,
        },
    },
    level::{Level, Puzzle},
    store::{LevelRef, PlayerProgress},
    words::{Phrase, say},
};

const WIDTH: f32 = 206.0;
/// Of a card with tools. Its frame must have that before it is filled, or the page would jump.
const HEIGHT: f32 = 226.0;
/// With room for a second line of its name, and for a larger button.
const TALL_HEIGHT: f32 = 254.0;
/// A page of no more cards than this fills them all at once.
const FEW: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill.run_if(in_state(Screen::Library)).in_set(GameSystems::Draw));
}

#[derive(Component)]
struct Frame(Arc<Card>);

#[derive(PartialEq)]
pub(super) struct Card {
    pub title: Phrase,
    /// For a screen reader, where the title is not enough.
    pub name: Option<Phrase>,
    pub picture: Thumbnail,
    /// The stars and marks, if it is one level.
    pub awards: Option<(usize, Vec<Badge>)>,
    pub note: Phrase,
    /// Under the title stands this puzzle's difficulty and par, or else these words.
    pub rated: Option<Puzzle>,
    pub byline: Option<Phrase>,
    pub tools: Option<Tools>,
    pub opens: Opens,
    pub is_default: bool,
    pub is_last_played: bool,
}

#[derive(PartialEq)]
pub(super) enum Opens {
    Play(LevelRef),
    Edit(EditLevel),
    Entry(PlayEntry),
    Pack(PathBuf),
}

/// For a file or a folder of the player's own.
#[derive(PartialEq)]
pub(super) struct Tools {
    pub path: PathBuf,
    /// In its pack, and how many places there are.
    pub place: Option<(usize, usize)>,
}

/// On the card of the level that was played last.
#[derive(Component)]
pub(super) struct LastPlayed;

impl Card {
    pub fn new(title: Phrase, picture: Thumbnail, note: Phrase, opens: Opens) -> Self {
        Self {
            title,
            name: None,
            picture,
            awards: None,
            note,
            rated: None,
            byline: None,
            tools: None,
            opens,
            is_default: false,
            is_last_played: false,
        }
    }

    pub fn of_level(level: &Level, landscape: Landscape, note: Phrase, opens: Opens) -> Self {
        let card =
            Self::new(clipped(&level.name, 40), Thumbnail::Miniature(level.puzzle.clone(), landscape), note, opens);
        Self { awards: Some((0, Vec::new())), ..card }
    }

    pub fn with_record(self, puzzle: &Puzzle, progress: &PlayerProgress) -> Self {
        let record = progress.of(puzzle);
        let awards = Some((record.stars(), Badge::earned_in(record)));
        Self { awards, is_last_played: progress.is_last_played(puzzle), ..self }
    }

    pub fn build<'a, 'w>(self: &Arc<Self>, entity: &'a mut EntityWorldMut<'w>) -> &'a mut EntityWorldMut<'w> {
        let has_tools = self.tools.is_some() || self.rated.is_some();
        let node = responsive(move |layout| Node {
            // Two fit across the narrowest phone.
            width: if layout.is_compact() { percent(48.6) } else { px(WIDTH) },
            max_width: px(layout.pick(WIDTH, 177.0)),
            min_height: if has_tools {
                px(if layout.has_large_targets() { TALL_HEIGHT } else { HEIGHT })
            } else {
                auto()
            },
            padding: gap(2).all(),
            row_gap: gap(1),
            overflow: Overflow::clip_x(),
            ..card()
        });
        let edge = if matches!(self.opens, Opens::Pack(_)) { EDGE } else { RAISED };
        entity.insert((
            Frame(self.clone()),
            pressable(self.name(), PANEL),
            node,
            BorderColor::all(edge),
            self.opens.on_press(),
        ));
        if self.is_default {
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
        if let Some(puzzle) = &self.rated {
            parts.spawn((one_line, children![line(&self.title, BODY, TEXT)]));
            parts.spawn((row(1), children![rating(puzzle.clone()), spacer(), (row(0), each(badges.drain(..)))]));
        } else if let Some(byline) = &self.byline {
            parts.spawn((one_line.clone(), children![line(&self.title, BODY, TEXT)]));
            parts.spawn((one_line, children![line(byline, SMALL, MUTED)]));
        } else {
            parts.spawn(text(self.title.clone(), BODY, TEXT));
        }
        // Layout would measure a spacer here as tall as the card's padding, and the page would scroll past its end.
        let mut foot = parts.spawn(Node { margin: auto().top(), padding: gap(1).top(), ..wrapping_row(1) });
        if let Some((stars, _)) = &self.awards {
            foot.with_child(star_row(*stars, 20.0)).with_child((row(1), each(badges))).with_child(spacer());
        }
        foot.with_child(label(self.note.clone(), SMALL, MUTED));
        let Some(Tools { path, place }) = &self.tools else { return };
        // The page behind ··· can move it too.
        if let Some((from, count)) = place.filter(|_| !layout.has_large_targets()) {
            let mover =
                |name, sign, to| (plain_button(name, label(sign, SMALL, TEXT)), triggers(MoveLevel(path.clone(), to)));
            foot.with_children(|foot| {
                let earlier = mover(say!("move-earlier", name = self.name()), "←", from.saturating_sub(1));
                foot.spawn(earlier).insert_if(Visibility::Hidden, || from == 0);
                let later = mover(say!("move-later", name = self.name()), "→", from + 1);
                foot.spawn(later).insert_if(Visibility::Hidden, || from + 1 == count);
            });
        } else if self.awards.is_none() {
            foot.with_child(spacer());
        }
        foot.with_child(more_button(path.clone(), self.name()));
    }
}

impl Opens {
    fn on_press(&self) -> OnPress {
        match self {
            Self::Play(level) => triggers(PlayLevel(level.clone())),
            Self::Edit(request) => triggers(request.clone()),
            Self::Entry(request) => triggers(request.clone()),
            Self::Pack(path) => triggers(ShowPack(path.clone())),
        }
    }
}

fn fill(
    mut commands: Commands,
    frames: Query<(Entity, &Frame, &ComputedNode, &UiGlobalTransform, Has<Children>)>,
    (window, layout): (Single<&Window>, Res<ScreenLayout>),
) {
    let (are_few, height) = (frames.count() <= FEW, window.physical_height() as f32);
    for (entity, Frame(card), node, place, is_filled) in frames {
        let windows_away = (place.translation.y / height - 0.5).abs();
        // A frame has no place until it has been laid out.
        if (!is_filled || layout.is_changed()) && (are_few || !node.is_empty() && windows_away < 1.0) {
            commands.entity(entity).despawn_children().with_children(|parts| card.spawn_contents(parts, *layout));
        } else if is_filled && !are_few && (windows_away > 1.5 || layout.is_changed()) {
            commands.entity(entity).despawn_children();
        }
    }
}
