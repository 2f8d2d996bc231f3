//! The ways into a battle: its units and sides, and what the moment allows.

use crate::prelude::*;
use crate::spec::Rules;
use crate::state::Flow;

/// Lets a borrowed handle's record be read through it, so that `unit.hex` and `unit.kind()` stand side by side.
macro_rules! reads_as {
    ($handle:ident, $record:ty, |$it:ident| $get:expr) => {
        impl std::ops::Deref for $handle<'_> {
            type Target = $record;

            fn deref(&self) -> &$record {
                let $it = self;
                $get
            }
        }
    };
}
pub(crate) use reads_as;

pub(crate) fn ids<'a>(units: impl Iterator<Item = UnitRef<'a>>) -> Vec<UnitId> {
    units.map(|unit| unit.id).collect()
}

impl Ogre {
    pub(crate) fn rules(&self) -> &Rules {
        &self.setup.file.rules
    }

    pub(crate) fn flow(&self) -> &Flow {
        &self.state.flow
    }

    pub(crate) fn all_sides(&self) -> impl Iterator<Item = SideRef<'_>> {
        self.setup.side_ids().map(|id| self.side(id))
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = SideRef<'_>> {
        self.all_sides().filter(|side| side.spec.role == Role::Player)
    }

    pub(crate) fn active(&self) -> SideRef<'_> {
        self.side(self.flow().active)
    }

    /// Every unit, in the battle or out of it.
    pub(crate) fn units(&self) -> impl Iterator<Item = UnitRef<'_>> {
        (0..self.state.units.len() as u16).map(|id| self.unit(UnitId(id)))
    }

    pub(crate) fn each(&self, ids: &[UnitId]) -> impl Iterator<Item = UnitRef<'_>> {
        ids.iter().map(|&id| self.unit(id))
    }

    pub(crate) fn in_play(&self) -> impl Iterator<Item = UnitRef<'_>> {
        self.units().filter(|unit| unit.is_in_play())
    }

    /// The units that have this hex number, if one is given.
    pub(crate) fn units_in(&self, hex: Option<Hex>) -> impl Iterator<Item = UnitRef<'_>> {
        self.in_play().filter(move |unit| hex.is_some() && unit.hex == hex && !unit.has(Trait::OffMap))
    }

    /// The named units, those in the hex, and the riders of both, each once.
    pub(crate) fn sharing(&self, hex: Option<Hex>, named: impl IntoIterator<Item = UnitId>) -> Vec<UnitId> {
        let mut units: Vec<UnitId> = named.into_iter().chain(ids(self.units_in(hex))).collect();
        units.extend(units.clone().into_iter().flat_map(|id| self.unit(id).riders()));
        units.sort();
        units.dedup();
        units
    }

    pub(crate) fn squads(&self, units: &[UnitId]) -> u32 {
        self.each(units).map(|unit| u32::from(unit.strength)).sum()
    }

    pub(crate) fn known_side(&self, id: SideId) -> Ruling<SideRef<'_>> {
        refuse_if(id.index() >= self.state.sides.len(), Refusal::Unknown { what: "side", id: id.0.into() })?;
        Ok(self.side(id))
    }

    pub(crate) fn known_unit(&self, id: UnitId) -> Ruling<UnitRef<'_>> {
        refuse_if(id.index() >= self.state.units.len(), Refusal::Unknown { what: "unit", id: id.0.into() })?;
        Ok(self.unit(id))
    }

    pub(crate) fn present(&self, id: UnitId) -> Ruling<UnitRef<'_>> {
        let unit = self.known_unit(id)?;
        if unit.is_in_play() { Ok(unit) } else { Err(Refusal::UnitIsOut { unit: unit.name() }) }
    }

    /// Call this before any check of what a unit is, so that no refusal tells of an enemy's hidden one.
    pub(crate) fn commanded(&self, seat: Seat, id: UnitId) -> Ruling<UnitRef<'_>> {
        let unit = self.present(id)?;
        unit.owner().seated(seat).map(|_| unit)
    }

    /// Refuses units whose hex numbers put them elsewhere, or naming a hidden unit would reveal it from anywhere.
    pub(crate) fn are_all_in(&self, hex: Option<Hex>, units: &[UnitId]) -> Ruling {
        let is_elsewhere = |unit: UnitRef| hex.is_some() && unit.hex.is_some() && unit.hex != hex;
        refuse_if(self.each(units).any(is_elsewhere), BadTarget::NotTogether)
    }

    /// No roll or answer is due, and no missile is in the air.
    pub(crate) fn nothing_is_due(&self) -> Ruling {
        let flow = self.flow();
        refuse_if(flow.outcome.is_some(), Refusal::BattleOver)?;
        refuse_if(self.question_due().is_some(), Timing::QuestionDue)?;
        refuse_if(!flow.tasks.is_empty(), Timing::RollDue)?;
        refuse_if(flow.flight.is_some(), Timing::MissileInAir)
    }

    /// Nothing is due, and no overrun is being fought.
    pub(crate) fn is_between_fights(&self) -> Ruling {
        self.nothing_is_due()?;
        refuse_if(self.flow().in_overrun(), Timing::InOverrun)
    }

    pub(crate) fn is_moving_time(&self) -> Ruling {
        self.is_between_fights()?;
        refuse_if(!self.flow().phase.is_for_moving(), Timing::NotMovementPhase)
    }

    /// The side that may attack now.
    pub(crate) fn firing_side(&self) -> Ruling<SideId> {
        self.nothing_is_due()?;
        let flow = self.flow();
        match &flow.overrun {
            Some(overrun) => refuse_if(overrun.partisans, Timing::PartisansFirst).map(|()| overrun.firing),
            None => refuse_if(flow.phase != Phase::Fire, Timing::NotFirePhase).map(|()| flow.active),
        }
    }

    pub(crate) fn is_launching_time(&self) -> Ruling {
        self.firing_side().and(self.is_between_fights())
    }

    /// The side that a seat plays, or the seat that plays a side. A scenario can swap the first two.
    pub(crate) fn swapped(&self, side: SideId) -> SideId {
        if self.state.script_state.swapped && side.0 < 2 { SideId(1 - side.0) } else { side }
    }

    pub(crate) fn swapped_seat(&self, seat: Seat) -> Seat {
        match seat {
            Seat::Side(side) if self.known_side(side).is_ok() => Seat::Side(self.swapped(side)),
            // A seat whose side is not in this battle can only watch.
            Seat::Side(_) => Seat::Screen,
            _ => seat,
        }
    }

    pub(crate) fn order(&self) -> Vec<SideId> {
        let order = &self.state.script_state.order;
        if order.is_empty() { self.setup.side_ids().collect() } else { order.clone() }
    }

    pub(crate) fn last_turn(&self) -> Option<u32> {
        self.state.script_state.last_turn.or(self.setup.file.last_turn)
    }
}
