//! The current Mutalisk game: its attacks, the pieces that are laid, and the history of both.

use bevy::prelude::*;
use itertools::Itertools;

use crate::{
    game::play::Session,
    history::History,
    level::Targets,
    mutalisk::{Attack, Fight, Health, Layout, Piece, Pieces},
    solver::mutalisk::{counting::take_attack, plan},
    store::Position,
};

#[derive(Resource)]
pub struct MutaliskGame {
    pub(super) targets: Targets,
    /// A game that reaches par.
    pub(super) best: Fight,
    pub(super) history: History<Snapshot>,
    /// The targets picked so far for the next attack.
    pub aimed: Vec<usize>,
    /// The piece that a click on a sapper lays. With `None`, a click aims an attack.
    pub held: Option<Piece>,
    /// Whether the pieces are being played, one attack after another.
    pub(super) is_playing_pieces: bool,
}

/// What Undo restores. There are never more laid pieces than the remaining attacks of par provide.
#[derive(PartialEq)]
pub(super) struct Snapshot {
    fight: Fight,
    laid: Layout,
}

impl MutaliskGame {
    /// Opens the game as the player left it.
    pub(super) fn open(targets: Targets, session: &Session) -> Self {
        let (dealt, aimed) = match session.opening_position() {
            Some(Position::Mutalisk { dealt, aimed }) => (dealt.as_slice(), aimed.as_slice()),
            _ => (&[][..], &[][..]),
        };
        let (start, best) = (Fight::new(&targets), Fight::replay(&targets, &plan(&Health::new(&targets))));
        let history = History::new(Snapshot { laid: Layout::empty(start.health()), fight: start });
        let mut game = Self { targets, best, history, aimed: Vec::new(), held: None, is_playing_pieces: false };
        // Each attack is a separate step, so that Undo goes back through the attacks.
        for attack in dealt {
            // A changed file must not win the level: the last attack is left for the player to make.
            match game.health().after(attack) {
                Ok(after) if !after.is_cleared() || session.carried_position.is_none() => game.attack(attack.clone()),
                _ => break,
            }
        }
        // A changed file can turn a raid into a tunnel, which has no pieces and no half-made attacks.
        if game.targets.is_tunnel() {
            return game;
        }
        game.lay(session.record.laid.clone().unwrap_or_default());
        let is_living = |target: &usize| game.health().living().contains(target);
        game.aimed =
            aimed.iter().copied().filter(is_living).unique().take(game.health().hits().saturating_sub(1)).collect();
        game
    }

    pub fn fight(&self) -> &Fight {
        &self.history.present().fight
    }

    pub fn laid(&self) -> &Layout {
        &self.history.present().laid
    }

    pub fn health(&self) -> &Health {
        self.fight().health()
    }

    pub(super) fn par(&self) -> usize {
        self.best.attacks().len()
    }

    pub(super) fn attacks_left(&self) -> usize {
        self.par().saturating_sub(self.fight().attacks().len())
    }

    /// The spare damage at the start of the level.
    pub(super) fn spare(&self) -> usize {
        self.fight().health_after(0).spare(self.par()).unwrap_or_default()
    }

    /// The pieces that are still on the table.
    pub(super) fn stock(&self) -> Pieces {
        Pieces::of_attacks(self.attacks_left()).saturating_sub(self.laid().total())
    }

    /// The piece that a click on this sapper would lay.
    pub(super) fn piece_for(&self, sapper: usize) -> Option<Piece> {
        self.held.filter(|&piece| self.stock()[piece] > 0 && self.health().each()[sapper] > 0)
    }

    /// Whether such a piece is left, and would spill nothing on this sapper.
    pub(super) fn fits(&self, sapper: usize, piece: Piece) -> bool {
        let covered = self.laid().0[sapper].damage() + piece.damage();
        !self.is_playing_pieces && self.stock()[piece] > 0 && covered <= self.health().each()[sapper].into()
    }

    /// All pieces of one drag are undone together.
    pub(super) fn lay_in_sweep(&mut self, sapper: usize, piece: Piece, has_laid_before: bool) {
        let layout = self.laid().with(sapper, piece);
        if has_laid_before {
            self.history.discard_last();
        }
        self.lay(layout);
    }

    /// The piece to take back if the player has not chosen a piece: the kind that is held, or else the smallest.
    pub(super) fn piece_to_take_back(&self, sapper: usize) -> Option<Piece> {
        let share = self.laid().0[sapper];
        self.held.filter(|&held| share[held] > 0).or(share.each().last())
    }

    pub fn can_play_pieces(&self) -> bool {
        self.laid().can_be_played(self.health(), self.attacks_left())
    }

    pub fn position(&self) -> Position {
        Position::Mutalisk { dealt: self.fight().attacks().to_vec(), aimed: self.aimed.clone() }
    }

    /// This method and the next three each make one step that can be undone.
    pub(super) fn lay(&mut self, layout: Layout) {
        self.set(self.fight().clone(), &layout);
    }

    /// Goes to the position after these attacks, with no piece laid.
    pub(super) fn go_to(&mut self, attacks: &[Attack]) {
        self.set(Fight::replay(&self.targets, attacks), &Layout::default());
    }

    /// The attack has to be legal.
    pub(super) fn attack(&mut self, attack: Attack) {
        self.make_attack(self.laid().after(&attack), attack);
    }

    /// Makes the next attack of the laid pieces. The pieces have to be playable.
    pub(super) fn play_next_attack(&mut self) -> Attack {
        let mut rest = self.laid().clone();
        let attack = take_attack(&mut rest, self.health(), self.attacks_left());
        self.make_attack(rest, attack.clone());
        attack
    }

    fn make_attack(&mut self, rest: Layout, attack: Attack) {
        let mut fight = self.fight().clone();
        fight.attack(attack).expect("only legal attacks are made");
        self.set(fight, &rest);
    }

    fn set(&mut self, fight: Fight, laid: &Layout) {
        let laid = laid.fitting(fight.health(), self.par().saturating_sub(fight.attacks().len()));
        self.history.push(Snapshot { fight, laid });
        self.aimed.clear();
        // If no piece of the held kind is left, a click would do nothing. So the player gets another kind.
        if self.held.is_some_and(|held| self.stock()[held] == 0) {
            self.held = self.stock().each().next().or(self.held);
        }
    }
}
