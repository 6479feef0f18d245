//! The help page, which shows the rules in pictures. Each castle picture is a real level, and its arrows come from a
//! simulated tick.

use bevy::prelude::*;

use crate::{
    battle::Simulation,
    game::{
        assets::Art,
        board::{Landscape, castle_diagram},
        flow::{Menu, OpenMenu},
        input::{AddShortcuts, Chord},
        ui::{
            BODY, GOLD, GREEN, HEADING, MUTED, NARROW_BODY, PANEL, SMALL, TEXT, card, column, each, icon, label,
            menu_page, row, text, wrapping_row,
        },
    },
    level::{ArcherId, Dash, Level, Placement, Plan},
    mutalisk::DAMAGE,
    words::{Phrase, say},
};

const PICTURE_SIZE: Vec2 = Vec2::new(270.0, 140.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Help), spawn).add_shortcuts([(OpenMenu(Menu::Help), Chord::Char('i'))]);
}

fn spawn(mut commands: Commands) -> Result {
    let aim = first_tick_picture(r#"archers: [(range: 3)], field: ["1...1", "...1.", "....."]"#, &[2], None)?;
    let ties = first_tick_picture(
        r#"archers: [(range: 3), (range: 3, ties: Right)], field: ["1.1.1.1", "......."]"#,
        &[1, 5],
        None,
    )?;
    let volley = first_tick_picture(r#"archers: [(count: 2, range: 3)], field: ["..1..1", "......"]"#, &[1, 3], None)?;
    let shields =
        first_tick_picture(r#"archers: [(count: 3, range: 3)], field: [".2...3", "......"]"#, &[0, 2, 5], None)?;
    let par = first_tick_picture(
        r#"archers: [(count: 2, range: 2)], field: ["1..1..1", "...1..."], wall: "..###..""#,
        &[0, 6],
        None,
    )?;
    let run = Some(Dash { tick: 0, archer: ArcherId(1), to: 6 });
    let dash = first_tick_picture(
        r#"archers: [(count: 2, range: 1)], field: ["......1", "1......"], dashes: 1"#,
        &[0, 3],
        run,
    )?;
    let sheep = first_tick_picture(r#"archers: [(count: 2, range: 2)], field: ["s...s.", ".1...."]"#, &[1, 4], None)?;
    let kegs = first_tick_picture(r#"archers: [(range: 3)], field: ["..31..", "..*.1.", "......"]"#, &[1], None)?;
    let rules = children![
        rule_card(aim, say!("rule-aim-title"), say!("rule-aim")),
        rule_card(ties, say!("rule-ties-title"), say!("rule-ties")),
        rule_card(volley, say!("rule-volley-title"), say!("rule-volley")),
        rule_card(shields, say!("rule-shields-title"), say!("rule-shields")),
        rule_card(dash, say!("rule-dash-title"), say!("rule-dash")),
        rule_card(sheep, say!("rule-sheep-title"), say!("rule-sheep")),
        rule_card(kegs, say!("rule-kegs-title"), say!("rule-kegs")),
        rule_card(par, say!("rule-par-title"), say!("rule-par")),
        rule_card(attack_picture(&[12, 10, 4]), say!("mutalisk"), say!("rule-mutalisk")),
        rule_card(attack_picture(&[9, 0, 3, 7]), say!("rule-tunnel-title"), say!("rule-tunnel")),
    ];
    let grid = Node { align_items: AlignItems::Stretch, justify_content: JustifyContent::Center, ..wrapping_row(3) };
    let keys = (say!("rule-keys"), Text::default(), TextFont::from_font_size(SMALL), TextColor(MUTED));
    let keys = (keys, TextLayout::justify(Justify::Center));
    let page = Node { width: px(1240), min_width: px(0), ..column(3) };
    commands.spawn(menu_page(Menu::Help, say!("how-to-play"), children![(page, children![(grid, rules), keys])]));
    Ok(())
}

fn rule_card(picture: impl Bundle, heading: Phrase, words: Phrase) -> impl Bundle {
    let picture =
        (Node { height: px(PICTURE_SIZE.y), justify_content: JustifyContent::Center, ..row(0) }, children![picture]);
    let contents = children![picture, label(heading, HEADING, GOLD), text(words, NARROW_BODY, TEXT)];
    (Node { width: px(300), min_width: px(0), ..card() }, BackgroundColor(PANEL), contents)
}

fn first_tick_picture(fields: &str, slots: &[usize], dash: Option<Dash>) -> Result<impl Bundle + use<>> {
    let level = Level::from_ron("help", &format!("Castle({fields})"))?;
    let castle = level.puzzle.as_castle().ok_or("that is a castle")?;
    let placement = Placement::new(castle, slots.iter().copied().map(Some).collect())?;
    let tick = Simulation::new(castle, &Plan::new(placement.clone(), dash)).next().unwrap_or_default();
    Ok(castle_diagram(castle.clone(), placement, tick, Landscape::of_chapter(0).ground, PICTURE_SIZE))
}

/// The first three living sappers take the hits.
fn attack_picture(healths: &'static [u8]) -> impl Bundle {
    let mut hits = DAMAGE.into_iter().map(|damage| say!("damage", damage));
    let sappers = healths.iter().map(move |&health| {
        let (hit, art) = if health > 0 { (hits.next(), Art::Sapper) } else { (None, Art::SapperGone) };
        let parts = children![
            label(hit.unwrap_or(" ".into()), HEADING, GREEN),
            icon(art, 168.0 / healths.len() as f32, Color::WHITE),
            label(health, BODY, TEXT)
        ];
        (Node { align_items: AlignItems::Center, ..column(0) }, parts)
    });
    (row(0), children![icon(Art::Mutalisk, 84.0, Color::WHITE), (row(0), each(sappers))])
}
