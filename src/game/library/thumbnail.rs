//! The picture on a card.

use bevy::prelude::*;

use crate::{
    game::{
        arena::mutalisk_diagram,
        assets::Art,
        board::{Landscape, castle_diagram},
        ui::{RAISED, SKY, ScreenLayout, column, each, gap, icon, row},
    },
    level::{Placement, Puzzle},
};

#[derive(PartialEq)]
pub(super) enum Thumbnail {
    Diagram(Puzzle, Landscape),
    Icon(Art, Color),
}

impl Thumbnail {
    pub fn spawn(&self, card: &mut ChildSpawnerCommands, layout: ScreenLayout) {
        let max_size = Vec2::new(layout.pick(182.0, 146.0), 106.0);
        let node = Node { height: px(max_size.y + 8.0), justify_content: JustifyContent::Center, ..row(0) };
        let mut frame = card.spawn(Node { border_radius: BorderRadius::all(gap(1)), ..node });
        match self {
            Self::Diagram(Puzzle::Castle(castle), landscape) => {
                let diagram =
                    castle_diagram(castle.clone(), Placement::empty(castle), default(), landscape.ground, max_size);
                let corner = Node { position_type: PositionType::Absolute, top: gap(1), right: gap(1), ..column(1) };
                let boots = each((0..castle.dashes()).map(|_| icon(Art::Boot, 18.0, SKY)));
                frame
                    .insert(BackgroundColor(landscape.background_color()))
                    .with_child(diagram)
                    .with_child((corner, boots))
            }
            Self::Diagram(Puzzle::Mutalisk(targets), _) => {
                frame.insert(BackgroundColor(RAISED)).with_child(mutalisk_diagram(targets, max_size))
            }
            &Self::Icon(art, background) => {
                frame.insert(BackgroundColor(background)).with_child(icon(art, 92.0, Color::WHITE))
            }
        };
    }
}
