//! The cards that levels are opened by.

use bevy::prelude::*;

use crate::{
    game::{
        arena::mutalisk_diagram,
        assets::Art,
        board::{Landscape, castle_diagram},
        flow::{EditLevel, PlayLevel},
        input::DefaultFocus,
        ui::{
            BODY, Honour, MUTED, PANEL, RAISED, SKY, SMALL, TEXT, card, clipped, column, each, gap, icon, label,
            pressable, row, spacer, star_row, text, triggers,
        },
    },
    level::{Level, Placement, Puzzle},
    store::Achievements,
    words::Phrase,
};

const WIDTH: f32 = 206.0;
const PICTURE: Vec2 = Vec2::new(182.0, 106.0);

#[derive(PartialEq)]
pub(super) struct Card {
    pub title: Phrase,
    /// For a screen reader, where the title is not enough.
    pub name: Option<Phrase>,
    pub picture: Thumbnail,
    /// The stars and marks, if it is one level.
    pub awards: Option<(usize, Vec<Honour>)>,
    pub note: Phrase,
    pub opens: Opens,
    pub is_default: bool,
    pub is_last_played: bool,
}

#[derive(PartialEq)]
pub(super) enum Thumbnail {
    Miniature(Puzzle, Landscape),
    Figure(Art, Color),
}

#[derive(PartialEq)]
pub(super) enum Opens {
    Play(PlayLevel),
    Edit(EditLevel),
}

/// On the card of the level that was played last.
#[derive(Component)]
pub(super) struct LastPlayed;

impl Card {
    pub fn new(title: Phrase, picture: Thumbnail, note: Phrase, opens: Opens) -> Self {
        Self { title, name: None, picture, awards: None, note, opens, is_default: false, is_last_played: false }
    }

    pub fn of_level(level: &Level, landscape: Landscape, note: Phrase, opens: Opens) -> Self {
        let card =
            Self::new(clipped(&level.name, 40), Thumbnail::Miniature(level.puzzle.clone(), landscape), note, opens);
        Self { awards: Some((0, Vec::new())), ..card }
    }

    pub fn with_record(self, puzzle: &Puzzle, achievements: &Achievements) -> Self {
        let record = achievements.of(puzzle);
        let awards = Some((record.stars(), Honour::earned_in(record)));
        Self { awards, is_last_played: achievements.is_last_played(puzzle), ..self }
    }

    pub fn build<'a, 'w>(&self, entity: &'a mut EntityWorldMut<'w>) -> &'a mut EntityWorldMut<'w> {
        let node = Node { width: px(WIDTH), padding: gap(2).all(), row_gap: gap(1), ..card() };
        entity.insert((
            pressable(self.name.clone().unwrap_or(self.title.clone()), PANEL),
            node,
            BorderColor::all(RAISED),
        ));
        match &self.opens {
            Opens::Play(request) => entity.insert(triggers(request.clone())),
            Opens::Edit(request) => entity.insert(triggers(request.clone())),
        };
        if self.is_default {
            entity.insert(DefaultFocus);
        }
        if self.is_last_played {
            entity.insert(LastPlayed);
        }
        entity.with_children(|parts| {
            self.picture.spawn(parts);
            parts.spawn(text(self.title.clone(), BODY, TEXT));
            // Layout would measure a spacer here as tall as the card's padding, and the page would scroll past its end.
            let mut foot = parts.spawn(Node { margin: auto().top(), padding: gap(1).top(), ..row(1) });
            if let Some((stars, honours)) = &self.awards {
                foot.with_child(star_row(*stars, 20.0));
                for (art, color, _) in honours.iter().map(|honour| honour.look()) {
                    foot.with_child(icon(art, 18.0, color));
                }
                foot.with_child(spacer());
            }
            foot.with_child(label(self.note.clone(), SMALL, MUTED));
        })
    }
}

impl Thumbnail {
    fn spawn(&self, card: &mut ChildSpawner) {
        let node = Node { height: px(PICTURE.y + 8.0), justify_content: JustifyContent::Center, ..row(0) };
        let mut frame = card.spawn(Node { border_radius: BorderRadius::all(gap(1)), ..node });
        match self {
            Self::Miniature(Puzzle::Castle(castle), landscape) => {
                let diagram =
                    castle_diagram(castle.clone(), Placement::empty(castle), default(), landscape.ground, PICTURE);
                let corner = Node { position_type: PositionType::Absolute, top: gap(1), right: gap(1), ..column(1) };
                let boots = each((0..castle.dashes()).map(|_| icon(Art::Boot, 18.0, SKY)));
                frame.insert(BackgroundColor(landscape.outskirts())).with_child(diagram).with_child((corner, boots))
            }
            Self::Miniature(Puzzle::Mutalisk(targets), _) => {
                frame.insert(BackgroundColor(RAISED)).with_child(mutalisk_diagram(targets, PICTURE))
            }
            &Self::Figure(art, ground) => {
                frame.insert(BackgroundColor(ground)).with_child(icon(art, 92.0, Color::WHITE))
            }
        };
    }
}
