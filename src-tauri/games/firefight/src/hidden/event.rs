//! What happens to blinds. These are stored in battles: add to them, and never change what one means.

use std::sync::Arc;

use adjutant_buildings::BuildingId;
use adjutant_engine::game::Traits;
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};

use super::{Content, Under, Veil};
use crate::map::MapEvent;
use crate::script::recruits::vet_spec;
use crate::setup::{Unit, check};
use crate::spec::UnitSpec;
use crate::state::UnitState;
use crate::{
    Correction, Event, Firefight, Refusal, Ruling, Shelter, Thing, UnitId, UnitRef, is_default, limits,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HiddenEvent {
    /// For each of the side's blinds, the place among them of what goes under it.
    Shuffled { side: SideId, order: Vec<u16> },
    /// The secret reserve at this `place` in the file becomes a blind, which has yet to arrive.
    Readied { side: SideId, place: u16 },
    /// Only its owner is told.
    Sheltered { unit: UnitId, building: Option<BuildingId> },
    /// It spends its move at the door of a building that has the enemy's blinds in it.
    Approached { unit: UnitId, building: BuildingId },
    /// `range` is in steps, and `cover` is the blind's.
    Looked { unit: UnitId, blind: UnitId, range: u32, cover: bool },
    /// An unknown blind, whose table is rolled next.
    TurnedOver { unit: UnitId, why: Why },
    /// What that table has raised for it. Its reveal follows.
    Found { unit: UnitId, spec: Box<UnitSpec> },
    Revealed {
        unit: UnitId,
        why: Why,
        #[serde(default, skip_serializing_if = "is_default")]
        inside: Option<BuildingId>,
        /// The id that the squad aboard it takes.
        #[serde(default, skip_serializing_if = "is_default")]
        riders: Option<UnitId>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    /// By its owner, or by an order that gives it away.
    Chosen,
    Spotted,
    Harmed,
    /// It has met an enemy at a building.
    Met,
    /// By a card or an event.
    Told,
}

impl HiddenEvent {
    pub(crate) fn reveals(&self) -> bool {
        matches!(self, HiddenEvent::Revealed { .. } | HiddenEvent::TurnedOver { .. })
    }

    pub(crate) fn traits(&self) -> Traits {
        // A blind that goes indoors must leave the same marks in the log as one that only moves.
        let unseen = matches!(self, HiddenEvent::Sheltered { .. });
        Traits { roll: false, secret: self.reveals(), unseen }
    }

    pub(crate) fn vet(&self, game: &Firefight) -> Ruling {
        let building = |id: Option<BuildingId>| id.map_or(Ok(()), |id| game.known_building(id));
        match *self {
            HiddenEvent::Shuffled { side, ref order } => {
                game.known_side(side)?;
                let (blinds, mut places) = (&game.setup.side(side).covert.blinds, order.clone());
                places.sort_unstable();
                blinds.iter().try_for_each(|&(id, _)| game.blind(id).map(drop))?;
                if places.into_iter().eq(0..blinds.len() as u16) {
                    Ok(())
                } else {
                    Err(Refusal::ImpossibleResult)
                }
            }
            HiddenEvent::Readied { side, place } => {
                game.known_side(side)?;
                let is_waiting = game.side(side).secret_reserves().any(|(it, _)| it == place);
                if is_waiting {
                    Ok(())
                } else {
                    Err(Refusal::Unknown { what: Thing::Unit, id: place.into() })
                }
            }
            HiddenEvent::Sheltered { unit, building: id } => game.blind(unit).and(Ok(building(id)?)),
            HiddenEvent::Approached { unit, building: id } => {
                game.known_unit(unit).and(Ok(building(Some(id))?))
            }
            HiddenEvent::Looked { unit, blind, range, .. } => {
                game.known_unit(unit).and(game.blind(blind)).and(limits::RANGE.check(range))
            }
            HiddenEvent::TurnedOver { unit, .. } => game.blind(unit).map(drop),
            HiddenEvent::Found { unit, ref spec } => vet_spec(game, spec, game.blind(unit)?.spec.side),
            HiddenEvent::Revealed { unit, inside, riders, .. } => {
                building(inside)?;
                let fits = riders == game.blind(unit)?.riders_to_be();
                if fits { Ok(()) } else { Err(Refusal::ImpossibleResult) }
            }
        }
    }
}

impl UnitRef<'_> {
    fn riders_to_be(self) -> Option<UnitId> {
        self.under()?.units().nth(1).map(|_| self.game.next_unit_id())
    }

    /// A vehicle that was said to be in a building is beside it.
    pub(super) fn revealing(self, why: Why) -> HiddenEvent {
        let under = self.under().filter(|it| it.units().all(|unit| unit.vehicle.is_none()));
        let inside = under.and_then(|it| it.inside).filter(|&it| !self.game.building(it).removed);
        HiddenEvent::Revealed { unit: self.id, why, inside, riders: self.riders_to_be() }
    }
}

impl Firefight {
    /// For an id from outside.
    pub(super) fn blind(&self, id: UnitId) -> Result<UnitRef<'_>, Refusal> {
        self.known_unit(id)?;
        let unit = self.unit(id);
        unit.require(unit.is_blind(), |unit| Refusal::NotHidden { unit }).map(|()| unit)
    }

    /// Called before any event is applied to the rest of the state.
    pub(crate) fn follow_blinds(&mut self, event: &Event) {
        match *event {
            Event::Hidden(ref event) => self.apply_hidden(event),
            Event::Moved { unit, .. } | Event::Corrected(Correction::Cover { unit, .. }) => {
                self.shelter(unit, None)
            }
            Event::Map(MapEvent::Placed { unit, building, .. }) => self.shelter(unit, building),
            Event::Fired { ref shot, .. } => self.state.unit_mut(shot.firer).sprung = None,
            _ => {}
        }
    }

    pub(super) fn apply_hidden(&mut self, event: &HiddenEvent) {
        match *event {
            HiddenEvent::Shuffled { side, ref order } => {
                let blinds = &self.setup.side(side).covert.blinds;
                let dealt =
                    blinds.iter().zip(order).map(|(&(id, _), &at)| (id, blinds[usize::from(at)].1.clone()));
                self.state.blinds.under.extend(dealt);
            }
            HiddenEvent::Readied { side, place } => {
                let under = self.setup.side(side).covert.reserves[&place].clone();
                self.state.blinds.entered.insert((side, place));
                self.enlist_blind(side, under, true);
            }
            HiddenEvent::Sheltered { unit, building } => self.shelter(unit, building),
            HiddenEvent::Approached { unit, .. } => {
                self.shelter(unit, None);
                self.state.act(&self.setup, unit, |acted| acted.moved = true);
                self.state.unit_mut(unit).place(None, false);
            }
            HiddenEvent::Looked { unit, blind, cover, .. } => {
                self.state.act(&self.setup, unit, |acted| acted.looked = true);
                self.state.unit_mut(blind).cover = cover;
                self.state.blinds.under.entry(blind).and_modify(|under| under.cover = false);
            }
            HiddenEvent::TurnedOver { unit, why } => self.put_under(unit, Content::Rolling(why)),
            HiddenEvent::Found { unit, ref spec } => {
                let found = check::recruit(&self.setup.file, spec, self.setup.unit(unit).side).0;
                self.put_under(unit, Content::Unit { unit: Arc::new(found), riders: None });
            }
            HiddenEvent::Revealed { unit, why, inside, .. } => self.uncover(unit, why, inside),
        }
    }

    fn put_under(&mut self, unit: UnitId, content: Content) {
        self.state.blinds.under.entry(unit).or_default().content = content;
    }

    fn shelter(&mut self, unit: UnitId, building: Option<BuildingId>) {
        self.state
            .blinds
            .under
            .entry(unit)
            .and_modify(|under| (under.inside, under.cover) = (building, false));
    }

    fn uncover(&mut self, id: UnitId, why: Why, inside: Option<BuildingId>) {
        let Under { content, cover, .. } = self.state.blinds.under.remove(&id).unwrap_or_default();
        let Content::Unit { unit, riders } = content else {
            let blind = self.state.unit_mut(id);
            (blind.veil, blind.on_table, blind.watching) = (Some(Veil::Dummy), false, false);
            return;
        };
        let (Unit { side, number, colour, .. }, blind) = (self.setup.unit(id), self.unit(id).state);
        let unit = Unit { side: *side, number: *number, colour: *colour, hidden: true, ..Unit::clone(&unit) };
        let (side, on_table) = (unit.side, blind.on_table);
        let UnitState { acted, pace, spent, watching, .. } = *blind;
        let sprung = (why == Why::Chosen).then_some(self.state.turn);
        let mut state = UnitState { acted, pace, spent, watching, on_table, sprung, ..UnitState::new(&unit) };
        state.place(inside.map(Shelter::Building), cover || blind.cover);
        self.put_unit(id, Unit { label: self.free_label(&unit), ..unit });
        self.state.units[id.index()] = Arc::new(state);
        if let Some(riders) = riders {
            let (inside, riders) = (Some(Shelter::Vehicle(id)), Unit::clone(&riders));
            self.enlist(Unit { side, inside, hidden: false, reserve: !on_table, ..riders }, None);
        }
    }

    fn enlist_blind(&mut self, side: SideId, under: Under, reserve: bool) -> UnitId {
        let blind = Unit::blind(side, self.next_number(side), self.rules());
        let id = self.enlist(Unit { reserve, ..blind }, None);
        self.state.blinds.under.insert(id, under);
        id
    }

    pub(crate) fn enlist_hidden(&mut self, unit: Unit) -> UnitId {
        let (side, reserve) = (unit.side, unit.reserve);
        self.enlist_blind(side, Under::of(Arc::new(unit), None), reserve)
    }

    pub(crate) fn enlist_dummy(&mut self, side: SideId, inside: Option<BuildingId>, cover: bool) -> UnitId {
        self.enlist_blind(side, Under { content: Content::Dummy, inside, cover }, false)
    }
}
