//! The umpire's overrides: which can be made, what they change, and who is told.

use crate::Hall;
use crate::board::Site;
use crate::command::{Amendment, Correction};
use crate::refusal::{Refusal, illegal, known, within};
use crate::spec::{HIGHEST, MOST_TURNS};
use crate::state::{Audience, Note, State};
use crate::stock::Stock;

pub const MOST_STOCK: u16 = 9999;
pub const MOST_CARDS: u16 = 200;

impl Hall {
    pub(crate) fn sound_stock(&self, stock: &Stock) -> Result<(), Refusal> {
        within("AP", stock.ap, 0, MOST_STOCK)?;
        within("Ammo", stock.ammo, 0, MOST_STOCK)?;
        within("The number of cards", stock.cards.len(), 0, MOST_CARDS).and(self.known_cards(&stock.cards))
    }

    pub(crate) fn may_correct(&self, correction: &Correction) -> Result<(), Refusal> {
        match *correction {
            Correction::Strength { unit, value } => {
                self.known_unit(unit).and(within("Strength", value, 0, HIGHEST))
            }
            Correction::Combat { unit, value } => {
                self.known_unit(unit).and(within("Combat", value, 1, HIGHEST))
            }
            Correction::Reliability { unit, value } => {
                self.known_unit(unit).and(within("Reliability", value, 0, HIGHEST))
            }
            Correction::Place { hex: Some(hex), .. } if !self.setup.map.is_ashore(hex) => {
                illegal(format!("{hex} is not land on this map."))
            }
            Correction::Place { unit, .. } => self.known_unit(unit),
            Correction::Site { site, holder, .. } => known(
                "site",
                site.index(),
                self.state.board.sites.len(),
            )
            .and(known("side", holder.map_or(0, |side| side.index()), 2)),
            Correction::Support { side, value } => known("side", side.index(), 2).and(within(
                "Support",
                value,
                0,
                self.setup.rules().support.most,
            )),
            Correction::Stock { team, ref stock } => self.known_team(team).and(self.sound_stock(stock)),
            Correction::LastTurn { value } => within("The last turn", value, 1, MOST_TURNS),
        }
    }

    /// Apart from `may_correct`, which also vets what was stored in any turn.
    pub(crate) fn is_in_time(&self, correction: &Correction) -> Result<(), Refusal> {
        match (correction, self.state.flow.turn) {
            (&Correction::LastTurn { value }, turn) if value < turn => {
                illegal(format!("Turn {value} has passed. The last turn can be {turn} or later."))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn may_amend(&self, amendment: &Amendment) -> Result<(), Refusal> {
        match *amendment {
            Amendment::Result { target, row } => {
                self.known_unit(target).and(known("result", row, self.setup.rules().results.len()))
            }
            Amendment::Roll { unit, face } => self.known_unit(unit).and(within("A die", face, 1, 6_u8)),
            Amendment::Retreat { unit, .. } | Amendment::FollowUp { unit, .. } => self.known_unit(unit),
            Amendment::Value { ref correction } => self.may_correct(correction),
        }
    }

    pub(crate) fn make_correction(&self, correction: &Correction, state: &mut State) {
        let board = &mut state.board;
        match *correction {
            Correction::Strength { unit, value } => board.units[unit.index()].strength = value,
            Correction::Combat { unit, value } => board.units[unit.index()].combat = value,
            Correction::Reliability { unit, value } => board.units[unit.index()].reliability = value,
            Correction::Place { unit, hex: Some(hex) } => board.occupy(&self.setup, unit, hex),
            Correction::Place { unit, hex: None } => board.units[unit.index()].hex = None,
            Correction::Site { site, state, holder } => board.sites[site.index()] = Site { state, holder },
            Correction::Support { side, value } => board.support[side.index()] = value,
            Correction::Stock { team, ref stock } => {
                state.teams[team.index()].stock = Stock::default().plus(stock)
            }
            Correction::LastTurn { value } => state.flow.last_turn = value,
        }
    }

    pub(crate) fn correction_in_words(&self, correction: &Correction) -> Note {
        let (setup, label) = (&self.setup, |unit| self.setup.label(unit));
        let text = match *correction {
            Correction::Strength { unit, value: 0 } => format!("{} is removed.", label(unit)),
            Correction::Strength { unit, value } => format!("{} has Strength {value}.", label(unit)),
            Correction::Combat { unit, value } => format!("{} has Combat {value}.", label(unit)),
            Correction::Reliability { unit, value } => format!("{} has Reliability {value}.", label(unit)),
            Correction::Place { unit, hex: Some(hex) } => format!("{} is in {hex}.", label(unit)),
            Correction::Place { unit, hex: None } => format!("{} is afloat.", label(unit)),
            Correction::Site { site, state, holder } => {
                let holder = holder.map_or("nobody", |side| &setup.side(side).name);
                format!("{} is {}, and held by {holder}.", setup.site(site).name, state.word())
            }
            Correction::Support { side, value } => format!("{} has support {value}.", setup.side(side).name),
            Correction::Stock { team, ref stock } => {
                format!("{} has {}.", setup.team(team).name, stock.in_words(setup))
            }
            Correction::LastTurn { value } => format!("The last turn is {value}."),
        };
        let to = match *correction {
            Correction::Strength { unit, value: 1.. } => Audience::Side(setup.allegiance(unit)),
            Correction::Stock { team, .. } => Audience::Team(team),
            _ => Audience::All,
        };
        Note { text, to }
    }

    pub(crate) fn amendment_in_words(&self, amendment: &Amendment) -> String {
        let label = |unit| self.setup.label(unit);
        match *amendment {
            Amendment::Result { target, row } => {
                format!("The attack on {} is: {}.", label(target), self.setup.rules().results[row].name)
            }
            Amendment::Roll { unit, face } => format!("{} rolls {face}.", label(unit)),
            Amendment::Retreat { unit, hex } => format!("{} retreats to {hex}.", label(unit)),
            Amendment::FollowUp { unit, follows: true } => format!("{} follows up.", label(unit)),
            Amendment::FollowUp { unit, follows: false } => format!("{} does not follow up.", label(unit)),
            Amendment::Value { ref correction } => self.correction_in_words(correction).text,
        }
    }
}
