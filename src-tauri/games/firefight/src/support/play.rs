//! A call, from the radio to what it does on the table.

use adjutant_buildings::BuildingId;

use super::event::SupportEvent;
use super::roll::{Rolled, SupportRoll};
use super::{AimPoint, AssetRef, BadSupport};
use crate::rolls::Roll;
use crate::rolls::test::{Test, Trial};
use crate::shooting::shot::Impact;
use crate::spec::AssetKind;
use crate::{AssetId, Event, Place, Ruling, Shelter, Target, Umpire, UnitId, UnitRef};

fn roll(asset: AssetId, what: Rolled) -> Roll {
    Roll::Support(SupportRoll { asset, what, modifier: 0 })
}

impl Umpire<'_> {
    pub(super) fn tell(&mut self, event: SupportEvent) {
        self.emit(Event::Support(event));
    }

    pub(crate) fn call_support(&mut self, unit: UnitId, id: AssetId, target: Option<AimPoint>) -> Ruling {
        let asset = self.game.known_asset(id)?;
        self.own_unit(unit, |unit| asset.may_be_called_by(unit))?;
        asset.check_target(target.as_ref())?;
        match target {
            Some(AimPoint::Unit(unit)) => self.game.unit_in_play(unit)?.require_grounded()?,
            Some(AimPoint::Building(building)) => self.game.state.village.present(building).map(drop)?,
            _ => {}
        }
        let (side, die, radio) = (asset.side().id, self.game.rules().support.die, asset.spec.radio);
        let test = Test { of: Trial::Radio { asset: id }, side, die, need: asset.radio_need() };
        self.tell(SupportEvent::Called { unit, asset: id, target });
        self.break_off_work(unit, false);
        if radio {
            self.call_for(Roll::Test(test))
        } else {
            self.answer_call(id, true)
        }
        Ok(())
    }

    pub(crate) fn answer_call(&mut self, asset: AssetId, is_heard: bool) {
        if !is_heard {
            return self.tell(SupportEvent::Unanswered { asset });
        }
        let target = self.game.asset(asset).state.asked.clone();
        let delay = self.game.asset(asset).delay();
        self.tell(SupportEvent::Sent { asset, target, round: self.game.state.round + delay, delay });
    }

    /// Brings on one call whose time has come, once the last has been dealt with. True if there was one.
    pub(crate) fn bring_on_support(&mut self) -> bool {
        let (game, state) = (&self.game, &self.game.state);
        let is_free = state.due.is_empty() && state.outcome.is_none() && game.landing().is_none();
        let Some(due) = game.assets().find(|asset| is_free && asset.is_due()) else { return false };
        let (asset, spec, marker) = (due.id, due.spec.clone(), due.marker());
        let (target, helicopter) =
            (due.state.call.as_ref().and_then(|it| it.target.clone()), due.helicopter().map(|it| it.id));
        self.tell(SupportEvent::Arrived { asset, target });
        if spec.scatters() {
            self.call_for(roll(asset, Rolled::Scatter));
        } else if spec.kind == AssetKind::Flare || spec.sends_a_helicopter() {
            self.tell(SupportEvent::Landed { asset, units: Vec::new(), buildings: Vec::new() });
            match (spec.kind, marker, helicopter) {
                (AssetKind::Flare, Some(marker), _) => self.mark(Place::Table, marker, 1),
                (AssetKind::Lift, _, Some(helicopter)) => self.set_down(helicopter),
                _ => {}
            }
        }
        true
    }

    fn set_down(&mut self, unit: UnitId) {
        // Whoever it has flown out stays out when it comes back.
        let is_coming = |it: &UnitRef| match it.inside {
            Some(shelter) => shelter == Shelter::Vehicle(unit) && it.is_in_reserve() && !it.is_out(),
            None => it.id == unit && !it.on_table,
        };
        let coming = self.game.units().filter(is_coming);
        coming.map(|it| it.id).collect::<Vec<_>>().into_iter().for_each(|it| self.arrive(it));
        self.tell(SupportEvent::SetDown { unit });
    }

    /// Either player may say, as either may enter the dice. A unit stands for the building or vehicle that it is in.
    pub(crate) fn under(&mut self, named: &[UnitId], mut buildings: Vec<BuildingId>) -> Ruling {
        let (game, mut units) = (&self.game, Vec::new());
        let asset = game.landing().ok_or(BadSupport::NothingLanding)?;
        if !game.is_a_player(self.seat) {
            return self.seated_for(asset.side().id);
        }
        buildings.iter().try_for_each(|&it| game.state.village.present(it).map(drop))?;
        for &id in named {
            let unit = game.unit_in_play(id)?;
            unit.require_grounded()?;
            match unit.inside {
                Some(Shelter::Building(building)) => buildings.push(building),
                Some(Shelter::Vehicle(vehicle)) => units.push(vehicle),
                None => units.push(id),
            }
        }
        units.sort_unstable();
        units.dedup();
        buildings.sort_unstable();
        buildings.dedup();
        let houses = buildings.iter().map(|&building| Target::Building { building });
        let targets: Vec<Target> = units.iter().copied().map(Target::Unit).chain(houses).collect();
        let rolls: Vec<Roll> = targets.iter().map(|&on| roll(asset.id, asset.shells_on(on))).collect();
        let (kind, marker, asset) = (asset.spec.kind, asset.marker(), asset.id);
        self.tell(SupportEvent::Landed { asset, units, buildings });
        match (kind, marker) {
            (AssetKind::Shells, _) if !rolls.is_empty() => self.emit(Event::RollsDue { rolls }),
            (AssetKind::Smoke, Some(marker)) => {
                targets.iter().for_each(|on| self.mark(on.place(), marker, 1))
            }
            (AssetKind::Lift, _) => {
                targets.iter().for_each(|&on| self.lift_wounded(self.game.asset(asset).side().id, on))
            }
            _ => {}
        }
        Ok(())
    }

    /// A building takes the hits as it does a gun's. Those that get through are shared among those inside.
    pub(super) fn shell(&mut self, id: AssetId, on: Target, hits: u32, faces: Vec<u32>) {
        self.tell(SupportEvent::ShellsRolled { asset: id, on, faces, hits });
        if let (Target::Building { building }, 1..) = (on, hits) {
            self.expose_garrison(building);
        }
        let (game, asset) = (&self.game, self.game.asset(id));
        let (by, penetration, mut hits) = (asset.side().id, asset.spec.penetration as i32, hits as usize);
        let victims: Vec<UnitId> = match on {
            Target::Unit(unit) => vec![unit],
            Target::Building { building } => game.building(building).everyone_inside(),
        };
        if let Target::Building { building } = on
            && let house = game.building(building)
            && house.has_walls()
        {
            let fire = house.fire_percent_of_a_shell();
            let mut impacts = vec![Impact { heavy: asset.spec.heavy, fire, ..Impact::default() }; hits];
            self.strike_building(by, building, &mut impacts);
            hits = impacts.len();
        }
        // The last roll called for is made first.
        for (place, &id) in victims.iter().enumerate().rev() {
            let (unit, share) = (self.game.unit(id), hits.saturating_sub(place).div_ceil(victims.len()));
            let impact = Impact::of_a_blast(unit, penetration).filter(|_| unit.in_play());
            self.hit(by, id, id, impact.map_or(Vec::new(), |it| vec![it; share]));
        }
    }
}

impl AssetRef<'_> {
    fn shells_on(self, on: Target) -> Rolled {
        let is_covered = match on {
            Target::Unit(unit) => self.game.unit(unit).cover && !self.game.unit(unit).is_vehicle(),
            Target::Building { building } => !self.spec.heavy || !self.game.building(building).has_walls(),
        };
        Rolled::Shells { on, cover: if is_covered { self.game.rules().support.cover } else { 0 } }
    }
}

impl Target {
    pub(super) fn place(self) -> Place {
        match self {
            Target::Unit(unit) => Place::Unit(unit),
            Target::Building { building } => Place::Building(building),
        }
    }
}
