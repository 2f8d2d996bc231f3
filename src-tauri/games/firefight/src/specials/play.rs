//! Special commands and event cards: drawn, played, sprung.

use adjutant_engine::seat::SideId;

use super::Deck;
use crate::rolls::{Purpose, Roll};
use crate::spec::{DrawMode, Effect};
use crate::{CardId, Event, Refusal, Ruling, Special, Umpire, UnitId};

impl Umpire<'_> {
    pub(crate) fn draw_special(&mut self, side: SideId, mode: DrawMode) {
        match mode {
            DrawMode::Deck => {
                let mut stream = self.dice.stream(self.key(Purpose::Special, side.0.into()), 0);
                if let Some(&card) = stream.pick(Deck::of(self.game.side(side)).pile()) {
                    self.emit(Event::SpecialDrawn { side, card });
                }
            }
            DrawMode::Table => self.call_for(Roll::Special { side }),
            DrawMode::Real | DrawMode::Off => {}
        }
    }

    pub(crate) fn recount_if_due(&mut self, side: SideId) {
        if side == self.game.state.active
            && let Special::Held { card, .. } = self.game.side(side).special
            && let Some(played) = self.game.state.hands.played(side)
            && let Some(activations) = self.game.setup.card(card).recounts(played.card)
        {
            self.emit(Event::SpecialUsed { side, card, units: Vec::new() });
            self.emit(Event::Recounted { side, activations });
        }
    }

    pub(crate) fn spring_ambushes_on(&mut self, victim: SideId) {
        for side in self.game.setup.side_ids() {
            if let Special::Armed { card, .. } = self.game.side(side).special
                && self.game.setup.are_enemies(side, victim)
                && self.game.side(side).in_play()
            {
                self.spring_ambush(side, card);
            }
        }
    }

    fn spring_ambush(&mut self, side: SideId, card: CardId) {
        self.emit(Event::SpecialUsed { side, card, units: Vec::new() });
        self.emit(Event::AmbushSprung { side });
    }

    pub(crate) fn play_special(&mut self, side: SideId, named: Option<CardId>, units: Vec<UnitId>) -> Ruling {
        self.game.known_side(side)?;
        self.seated_for(side)?;
        let card = Deck::of(self.game.side(side)).check(named, &units).map_err(|refusal| {
            // Any other refusal would give away what the card is, or that it has been laid already.
            if self.game.side(side).special.is_secret() && !self.seat.sees_secrets_of(side) {
                Refusal::FaceDown { side: self.game.side_name(side) }
            } else {
                refusal
            }
        })?;
        let setup = self.game.setup.clone();
        let real = self.game.side(side).special == Special::Undeclared;
        let own_turn = side == self.game.state.active;
        match (&setup.card(card).effects[..], &units[..]) {
            ([Effect::Recount { .. }], _) => {
                self.emit(Event::SpecialDeclared { side, card });
                self.recount_if_due(side);
            }
            ([Effect::Aim(_)], &[unit]) => self.lay(side, card, unit, true),
            ([Effect::Distract(_)], &[unit]) => self.lay(side, card, unit, real && !own_turn),
            ([Effect::Ambush], _) if own_turn => self.emit(Event::SpecialArmed { side, card, open: false }),
            ([Effect::Ambush], _) => self.spring_ambush(side, card),
            _ => {
                self.emit(Event::SpecialUsed { side, card, units: units.clone() });
                self.run_card(side, card, units);
            }
        }
        Ok(())
    }

    /// A card for a shot whose real dice have yet to be rolled changes that shot.
    fn lay(&mut self, side: SideId, card: CardId, unit: UnitId, open: bool) {
        match self.game.state.due.last() {
            Some(Roll::Hits(shot)) if shot.firer == unit => {
                let shot = shot.clone().with_card(&self.game.setup, card);
                self.emit(Event::SpecialUsed { side, card, units: vec![unit] });
                self.emit(Event::ShotChanged { shot });
            }
            _ => self.emit(Event::SpecialLaid { side, card, unit, open }),
        }
    }
}
