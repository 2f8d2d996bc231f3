//! The table is the truth: any tracked value can be set by hand.

use adjutant_engine::ids::{CardId, UnitId};
use adjutant_engine::limits::MOST_UNITS;
use adjutant_engine::seat::SideId;
use adjutant_engine::text;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::damage::vehicles::Damage;
use crate::refusal::{known, within};
use crate::setup::Setup;
use crate::setup::names::Names;
use crate::spec::{HIGHEST_CARD, MOST_CARDS, MOST_ROUNDS};
use crate::state::{Acted, Firers, Health, Morale, Shelter, Special, State};
use crate::{Firefight, Refusal};

pub(crate) const LARGEST_TALLY: i32 = 9999;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Correction {
    Figure {
        unit: UnitId,
        figure: u32,
        health: Health,
    },
    Morale {
        unit: UnitId,
        morale: Morale,
    },
    Cover {
        unit: UnitId,
        cover: bool,
    },
    Inside {
        unit: UnitId,
        shelter: Option<Shelter>,
    },
    Surrounded {
        unit: UnitId,
        surrounded: bool,
    },
    Desperate {
        unit: UnitId,
        desperate: bool,
    },
    /// Whether it is the attacker in a building that both sides are in.
    Intruder {
        unit: UnitId,
        intruder: bool,
    },
    Damage {
        unit: UnitId,
        damage: Damage,
    },
    /// Ends whatever task it is at.
    StopTask {
        unit: UnitId,
    },
    /// How many have fired from a face in this turn.
    Firers {
        firers: Firers,
    },
    OnTable {
        unit: UnitId,
        on_table: bool,
    },
    Acted {
        unit: UnitId,
        acted: Acted,
    },
    UnitName {
        unit: UnitId,
        name: String,
    },
    SideName {
        side: SideId,
        name: String,
    },
    Hand {
        side: SideId,
        cards: Vec<u32>,
    },
    /// The card that the side holds from now on, in secret.
    Special {
        side: SideId,
        card: Option<CardId>,
    },
    Bonus {
        side: SideId,
        points: i32,
    },
    Beaten {
        side: SideId,
        beaten: bool,
    },
    /// How many units the card in play allows.
    Activations {
        activations: u32,
    },
    /// Starts this side's turn afresh.
    Turn {
        side: SideId,
    },
    Round {
        round: u32,
    },
    LastRound {
        round: u32,
    },
    Counter {
        counter: u32,
        value: i32,
    },
    /// Drops the roll that is due.
    SkipRoll,
}

impl Firefight {
    pub(crate) fn check_correction(&self, correction: &Correction) -> Result<(), Refusal> {
        use Correction as C;
        match *correction {
            C::Figure { unit, figure, .. } => self.known_figure(unit, figure),
            C::Morale { unit, .. } => self.known_unit(unit).and_then(|()| self.on_foot(unit)),
            C::Cover { unit, .. }
            | C::Surrounded { unit, .. }
            | C::Desperate { unit, .. }
            | C::Intruder { unit, .. }
            | C::StopTask { unit }
            | C::Inside { unit, shelter: None }
            | C::OnTable { unit, .. }
            | C::Acted { unit, .. } => self.known_unit(unit),
            C::Inside { unit, shelter: Some(shelter) } => {
                self.known_unit(unit)?;
                self.has_room(unit, shelter)
            }
            C::Damage { unit, .. } => match self.known_unit(unit) {
                Ok(()) if !self.is_vehicle(unit) => {
                    Err(Refusal::Unknown { what: "vehicle", id: unit.0.into() })
                }
                known => known,
            },
            C::Firers { firers } => {
                self.state.village.present(firers.building)?;
                within("Firers", firers.figures, 0, LARGEST_TALLY)
            }
            C::UnitName { unit, ref name } => self.known_unit(unit).and(Ok(text::name(name).map(drop)?)),
            C::SideName { side, ref name } => self.known_side(side).and(Ok(text::name(name).map(drop)?)),
            C::Hand { side, ref cards } => {
                self.known_side(side)?;
                within("The number of cards", cards.len() as u32, 0, MOST_CARDS as u32)?;
                cards.iter().try_for_each(|&card| within("A card", card, 1, HIGHEST_CARD))
            }
            C::Special { side, card } => {
                self.known_side(side).and(card.map_or(Ok(()), |card| self.known_card(card)))
            }
            C::Bonus { side, points } => {
                self.known_side(side).and(within("Points", points, -LARGEST_TALLY, LARGEST_TALLY))
            }
            C::Beaten { side, .. } => self.known_side(side),
            C::Activations { activations } => match self.side(self.state.active).played {
                Some(_) => within("Activations", activations, 0, MOST_UNITS as u32),
                None => Err(Refusal::NoCardPlayed { side: self.side_name(self.state.active) }),
            },
            C::Turn { side } => self.known_side(side).and(self.not_over()),
            C::Round { round } | C::LastRound { round } => within("A round", round, 1, MOST_ROUNDS),
            C::Counter { counter, value } => known("counter", counter, self.state.counters.len())
                .and(within("A counter", value, -LARGEST_TALLY, LARGEST_TALLY)),
            C::SkipRoll => self.state.due.last().map(drop).ok_or(Refusal::NoRollDue),
        }
    }
}

impl State {
    pub(crate) fn correct(&mut self, setup: &Setup, correction: &Correction) {
        use Correction as C;
        match *correction {
            C::Figure { unit, figure, health } => self.unit_mut(unit).set_health(figure, health),
            C::Morale { unit, morale } => self.unit_mut(unit).morale = morale,
            C::Cover { unit, cover } => self.unit_mut(unit).go(None, cover),
            C::Inside { unit, shelter } => self.unit_mut(unit).go(shelter, false),
            C::Surrounded { unit, surrounded } => self.unit_mut(unit).surrounded = surrounded,
            C::Desperate { unit, desperate } => self.unit_mut(unit).desperate = desperate,
            C::Intruder { unit, intruder } => self.unit_mut(unit).intruder = intruder,
            C::Damage { unit, damage } => self.unit_mut(unit).damage = Some(damage),
            C::StopTask { unit } => {
                for building in &mut self.village.buildings {
                    building.clocks.retain(|clock| clock.crew != Some(unit.0));
                }
            }
            C::Firers { firers } => {
                self.firers.retain(|other| (other.building, other.face) != (firers.building, firers.face));
                self.firers.push(firers);
            }
            C::OnTable { unit, on_table } => self.unit_mut(unit).on_table = on_table,
            C::Acted { unit, acted } => self.act(setup, unit, |was| *was = acted),
            C::UnitName { unit, ref name } => {
                let others = setup.unit_ids().filter(|&other| other != unit);
                let taken =
                    others.map(|it| self.units[it.index()].renamed.as_ref().unwrap_or(&setup.unit(it).label));
                let name = Names::of(taken).for_unit(name);
                self.unit_mut(unit).renamed = Some(name.into());
            }
            C::SideName { side, ref name } => {
                let others = setup.side_ids().filter(|&other| other != side);
                let name = Names::of(others.map(|it| &self.sides[it.index()].name)).for_side(name);
                self.side_mut(side).name = name.into();
            }
            C::Hand { side, ref cards } => {
                let hand = &mut self.side_mut(side).hand;
                hand.clone_from(cards);
                hand.sort_unstable();
            }
            C::Special { side, card } => {
                self.side_mut(side).special =
                    card.map_or(Special::None, |card| Special::Held { card, open: false });
            }
            C::Bonus { side, points } => self.side_mut(side).bonus = points,
            C::Beaten { side, beaten } => self.side_mut(side).beaten = beaten,
            C::Activations { activations } => self.recount(self.active, activations),
            C::Turn { side } => self.start_turn(setup, side),
            C::Round { round } => self.round = round,
            C::LastRound { round } => self.last_round = round,
            C::Counter { counter, value } => self.counters[counter as usize] = value,
            C::SkipRoll => self.finish_roll(),
        }
    }
}
