//! The table is the truth: any tracked value can be set by hand.

use adjutant_engine::seat::SideId;
use adjutant_engine::text;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::setup::names::Names;
use crate::state::{Acted, Firers, Health, Morale, Shelter, Special, State};
use crate::{AssetId, CardId, Damage, Fate, Firefight, Refusal, Ruling, Setup, Thing, UnitId, limits};

pub(crate) const LARGEST_TALLY: i32 = 9999;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Correction {
    Figure {
        unit: UnitId,
        figure: u32,
        health: Health,
    },
    /// Of a wounded figure. With none, it is back with its squad.
    Fate {
        unit: UnitId,
        figure: u32,
        fate: Option<Fate>,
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
    /// How many wounds the figure that is next to fall has lost.
    Wounds {
        unit: UnitId,
        lost: u32,
    },
    Watch {
        unit: UnitId,
        watching: bool,
    },
    Flying {
        unit: UnitId,
        flying: bool,
    },
    Uses {
        asset: AssetId,
        left: u32,
    },
    /// The rounds until a call arrives. With none, it is called off.
    Delay {
        asset: AssetId,
        rounds: Option<u32>,
    },
    /// Whether it has had its go in this round, which takes or returns its token.
    Spent {
        unit: UnitId,
        spent: bool,
    },
    /// How many of its activations a side has had in this round.
    ActivationsSpent {
        side: SideId,
        spent: u32,
    },
    EndCards {
        drawn: u32,
    },
    /// Drops the roll that is due.
    SkipRoll,
}

impl Correction {
    /// The side whose unit, card or roll this is. None for what belongs to the whole table.
    pub(crate) fn owner(&self, game: &Firefight) -> Result<Option<SideId>, Refusal> {
        use Correction as C;
        match *self {
            C::Figure { unit, .. }
            | C::Fate { unit, .. }
            | C::Morale { unit, .. }
            | C::Cover { unit, .. }
            | C::Inside { unit, .. }
            | C::Surrounded { unit, .. }
            | C::Desperate { unit, .. }
            | C::Intruder { unit, .. }
            | C::Damage { unit, .. }
            | C::StopTask { unit }
            | C::Wounds { unit, .. }
            | C::Watch { unit, .. }
            | C::Flying { unit, .. }
            | C::Spent { unit, .. }
            | C::OnTable { unit, .. }
            | C::Acted { unit, .. }
            | C::UnitName { unit, .. } => game.known_unit(unit).map(|()| Some(game.unit(unit).spec.side)),
            C::SideName { side, .. }
            | C::Hand { side, .. }
            | C::ActivationsSpent { side, .. }
            | C::Special { side, .. }
            | C::Bonus { side, .. }
            | C::Beaten { side, .. } => game.known_side(side).map(|()| Some(side)),
            C::Activations { .. } | C::Turn { .. } | C::Firers { .. } => Ok(Some(game.state.active)),
            C::Uses { asset, .. } | C::Delay { asset, .. } => Ok(Some(game.known_asset(asset)?.side().id)),
            C::SkipRoll => Ok(game.state.due.last().map(|roll| roll.roller(&game.setup))),
            C::Round { .. } | C::LastRound { .. } | C::Counter { .. } | C::EndCards { .. } => Ok(None),
        }
    }

    pub(crate) fn check(&self, game: &Firefight) -> Ruling {
        use Correction as C;
        // This refuses an unknown unit or side.
        self.owner(game)?;
        match *self {
            C::Figure { unit, figure, .. } => game.known_figures(unit, [figure]),
            C::Fate { unit, figure, .. } => game.unit(unit).may_part_with(&[figure]),
            C::Morale { unit, .. } => game.unit(unit).require_squad().and(game.unit(unit).require_soldiers()),
            C::Acted { unit, .. } | C::Spent { unit, .. } | C::Watch { unit, .. }
                if game.unit(unit).civilian =>
            {
                game.unit(unit).require_soldiers()
            }
            C::Inside { unit, shelter: Some(shelter) } => shelter.has_room_for(game.unit(unit)),
            C::Damage { unit, .. } if !game.unit(unit).is_vehicle() => {
                Err(Refusal::Unknown { what: Thing::Vehicle, id: unit.0.into() })
            }
            C::Firers { firers } => {
                game.state.village.present(firers.building)?;
                limits::FIRERS.check(firers.figures)
            }
            C::UnitName { ref name, .. } | C::SideName { ref name, .. } => Ok(text::name(name).map(drop)?),
            C::Wounds { unit, lost } => {
                limits::WOUNDS.between(0, game.unit(unit).spec.wounds - 1).check(lost)
            }
            C::Watch { watching: true, .. } if !game.rules().reaction.enabled => Err(Refusal::NoWatch),
            C::Flying { unit, .. } => game.unit(unit).require_helicopter(),
            C::Uses { left, .. } => limits::USES.check(left),
            C::Delay { asset, rounds } => game.asset(asset).may_be_delayed(rounds),
            C::Spent { .. } => game.sequence().require_no_hands(),
            C::ActivationsSpent { spent, .. } => {
                game.sequence().require_no_hands().and(limits::ACTIVATIONS.check(spent))
            }
            C::EndCards { drawn } => {
                limits::END_CARDS.between(0, game.rules().activation.end_cards()).check(drawn)
            }
            C::Hand { ref cards, .. } => {
                game.sequence().require_hands()?;
                limits::HAND.check(cards.len()).and(cards.iter().try_for_each(|&it| limits::CARD.check(it)))
            }
            C::Special { card: Some(card), .. } => game.known_card(card),
            C::Bonus { points, .. } => limits::POINTS.check(points),
            C::Activations { activations } => {
                game.state.hands.card_in_play(game.active()).and(limits::ACTIVATIONS.check(activations))
            }
            C::Turn { side } => game.known_side(side).and(game.state.not_over()),
            C::Round { round } | C::LastRound { round } => limits::ROUND.check(round),
            C::Counter { counter, value } => {
                Thing::Counter.known(counter, game.state.counters.len()).and(limits::COUNTER.check(value))
            }
            C::SkipRoll if game.state.due.is_empty() => Err(Refusal::NoRollDue),
            _ => Ok(()),
        }
    }
}

impl State {
    pub(crate) fn correct(&mut self, setup: &Setup, correction: &Correction) {
        use Correction as C;
        match *correction {
            C::Figure { unit, figure, health } => {
                // Its lost wounds go with the figure that had them.
                if health != Health::Fit && self.units[unit.index()].hurt_figure(setup, unit) == Some(figure)
                {
                    self.unit_mut(unit).hurt = 0;
                }
                self.unit_mut(unit).set_health(figure, health);
            }
            C::Fate { unit, figure, fate } => self.unit_mut(unit).part_with(figure, fate, None),
            C::Wounds { unit, lost } => self.unit_mut(unit).hurt = lost,
            C::Watch { unit, watching } => self.unit_mut(unit).watching = watching,
            C::Flying { unit, flying } => self.set_flying(unit, flying),
            C::Uses { asset, left } => self.support[asset.index()].left = left,
            C::Delay { asset, rounds } => self.set_delay(asset, rounds),
            C::Morale { unit, morale } => self.unit_mut(unit).set_morale(morale),
            C::Cover { unit, cover } => self.unit_mut(unit).place(None, cover),
            C::Inside { unit, shelter } => self.unit_mut(unit).place(shelter, false),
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
            C::OnTable { unit, on_table } => {
                let unit = self.unit_mut(unit);
                (unit.on_table, unit.custody.departure) = (on_table, None);
            }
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
            C::Special { side, card } => {
                self.side_mut(side).special =
                    card.map_or(Special::None, |card| Special::Held { card, open: false });
            }
            C::Bonus { side, points } => self.side_mut(side).bonus = points,
            C::Beaten { side, beaten } => self.side_mut(side).beaten = beaten,
            C::Turn { side } => self.start_turn(setup, side),
            C::Round { round } => self.round = round,
            C::LastRound { round } => self.last_round = round,
            C::Counter { counter, value } => self.counters[counter as usize] = value,
            C::SkipRoll => self.finish_roll(),
            // `Hands` and the rota apply these.
            C::Hand { .. }
            | C::Activations { .. }
            | C::Spent { .. }
            | C::ActivationsSpent { .. }
            | C::EndCards { .. } => {}
        }
    }
}
