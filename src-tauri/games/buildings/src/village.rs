//! The buildings on a table, and what happens to them.

use adjutant_engine::scenario::Fault;
use adjutant_engine::seat::SideId;
use adjutant_engine::size::Size;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::clocks::{Clock, Work};
use crate::fault::Limit;
use crate::model::Shape;
use crate::rules::Construction;
use crate::{BadBuilding, BuildingRules, Change, Measures, Model};

pub const MOST_BUILDINGS: usize = 200;
pub(crate) const MOST_PROTECTION: u32 = 999;

/// A building's place among the scenario's, followed by those added in play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct BuildingId(pub u16);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Village {
    pub base: Size,
    pub rain: bool,
    pub buildings: Vec<Building>,
    clocks_started: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Building {
    pub model: Model,
    shape: Shape,
    /// At 0 it is a ruin.
    pub protection: u32,
    /// Burnt out, and closed to all.
    pub gutted: bool,
    /// Taken off the table. It keeps its place so that ids stay as they are.
    pub removed: bool,
    pub clocks: Vec<Clock>,
}

/// These are stored in battles: add to them, and never change what one means.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VillageEvent {
    /// A fire lit by hand runs on `side`'s turns.
    ByHand {
        change: Change,
        side: Option<SideId>,
    },
    /// It advances the clocks of `side`, or all of them.
    TimePassed {
        side: Option<SideId>,
        minutes: u32,
    },
    /// `crew` is a unit, and `figure` the one of it who works alone.
    Started {
        building: BuildingId,
        work: Work,
        side: Option<SideId>,
        crew: Option<u16>,
        figure: Option<u32>,
    },
    Abandoned {
        building: BuildingId,
        clock: u32,
        work: Work,
    },
    Battered {
        building: BuildingId,
        hits: u32,
        protection: u32,
    },
    Lit {
        building: BuildingId,
        side: Option<SideId>,
    },
    PutOut {
        building: BuildingId,
        fighters: u32,
        protection: u32,
    },
    Gutted {
        building: BuildingId,
        fighters: u32,
        needed: u32,
    },
    Prepared {
        building: BuildingId,
    },
    Weather {
        rain: bool,
    },
}

impl Building {
    pub(crate) fn new(model: &Model, rules: &BuildingRules) -> Building {
        Building {
            model: model.clone(),
            shape: model.shape().unwrap_or_default(),
            protection: rules.construction(model.cover()).protection,
            gutted: false,
            removed: false,
            clocks: Vec::new(),
        }
    }

    pub fn name(&self) -> String {
        self.model.name.trim().to_owned()
    }

    pub fn is_standing(&self) -> bool {
        self.protection > 0 && !self.removed
    }

    pub fn is_burning(&self) -> bool {
        self.clocks.iter().any(|clock| clock.work == Work::Burning)
    }

    pub fn construction(&self, rules: &BuildingRules) -> Construction {
        rules.construction(self.model.cover())
    }

    /// A change of cover brings its difference in protection with it, except to a ruin.
    pub(crate) fn remodel(&mut self, model: Model, rules: &BuildingRules) {
        let before = self.construction(rules).protection;
        (self.shape, self.model) = (model.shape().unwrap_or_default(), model);
        if self.protection > 0 {
            let after = (self.protection + self.construction(rules).protection).saturating_sub(before);
            self.protection = after.clamp(1, MOST_PROTECTION);
        }
    }

    pub(crate) fn quench(&mut self) {
        self.clocks.retain(|clock| !matches!(clock.work, Work::Burning | Work::FireFighting));
    }

    pub(crate) fn gut(&mut self) {
        (self.protection, self.gutted) = (0, true);
        self.clocks.clear();
    }
}

impl Village {
    /// From a scenario's `buildings`, with every fault.
    pub fn new(models: &[Model], rules: &BuildingRules) -> Result<Village, Vec<Fault>> {
        let fault = |(index, model): (usize, &Model)| {
            let message = model.check_for(rules.base).err()?.to_string();
            let wing = model.wings.iter().position(|wing| wing.parse::<Size>().is_err());
            let key = wing.map_or("size".to_owned(), |wing| format!("wings.{wing}"));
            Some(Fault::at(&format!("buildings.{index}.{key}"), message))
        };
        let faults: Vec<Fault> = models.iter().enumerate().filter_map(fault).collect();
        let buildings = models.iter().map(|model| Building::new(model, rules)).collect();
        let village = Village { base: rules.base, rain: rules.rain, buildings, clocks_started: 0 };
        if faults.is_empty() { Ok(village) } else { Err(faults) }
    }

    /// The buildings that are on the table.
    pub fn all(&self) -> impl Iterator<Item = (BuildingId, &Building)> {
        (0..).map(BuildingId).zip(&self.buildings).filter(|(_, building)| !building.removed)
    }

    pub fn known(&self, id: BuildingId) -> Result<&Building, BadBuilding> {
        self.buildings.get(usize::from(id.0)).ok_or(BadBuilding::UnknownBuilding(id.0))
    }

    pub fn present(&self, id: BuildingId) -> Result<&Building, BadBuilding> {
        self.known(id).ok().filter(|building| !building.removed).ok_or(BadBuilding::UnknownBuilding(id.0))
    }

    /// An undone line of the log may name a building whose adding was undone too.
    pub fn name(&self, id: BuildingId) -> String {
        self.known(id).map_or("A building".to_owned(), Building::name)
    }

    pub fn measures(&self, id: BuildingId, rules: &BuildingRules) -> Measures {
        self[id].model.measures(self[id].shape, rules, self.base, self.rain)
    }

    pub fn capacity(&self, id: BuildingId, rules: &BuildingRules) -> u32 {
        self[id].model.capacity(self[id].shape, rules, self.base)
    }

    /// What a model would come to on this table.
    pub fn measure(&self, model: &Model, rules: &BuildingRules) -> Result<Measures, BadBuilding> {
        model.measure(rules, self.base, self.rain)
    }

    /// The clock is given the next id.
    fn start(&mut self, building: BuildingId, clock: Clock) {
        let id = self.clocks_started;
        self.clocks_started += 1;
        self[building].clocks.push(Clock { id, ..clock });
    }

    pub(crate) fn light(&mut self, id: BuildingId, side: Option<SideId>) {
        self[id].clocks.retain(|clock| !matches!(clock.work, Work::Arson { .. } | Work::Burning));
        self.start(id, Clock::new(Work::Burning, side));
    }

    /// Heavy hits come off the protection, one each. Gives the event, if any, and how many were absorbed.
    pub fn batter(&self, building: BuildingId, heavy_hits: u32) -> (Option<VillageEvent>, u32) {
        let hits = heavy_hits.min(self[building].protection);
        let protection = self[building].protection - hits;
        ((hits > 0).then_some(VillageEvent::Battered { building, hits, protection }), hits)
    }

    pub fn apply(&mut self, event: &VillageEvent, rules: &BuildingRules) {
        match *event {
            VillageEvent::ByHand { ref change, side } => self.change(change, side, rules),
            VillageEvent::TimePassed { side, minutes } => {
                let clocks = self.buildings.iter_mut().flat_map(|building| &mut building.clocks);
                for clock in clocks.filter(|clock| side.is_none() || clock.side == side) {
                    clock.elapsed = clock.elapsed.saturating_add_unsigned(minutes);
                }
            }
            VillageEvent::Started { building, work, side, crew, figure } => {
                self.start(building, Clock { crew, figure, ..Clock::new(work, side) })
            }
            VillageEvent::Abandoned { building, clock, .. } => {
                self[building].clocks.retain(|other| other.id != clock)
            }
            VillageEvent::Battered { building, protection, .. } => self[building].protection = protection,
            VillageEvent::Lit { building, side } => self.light(building, side),
            VillageEvent::PutOut { building, protection, .. } => {
                self[building].protection = protection;
                self[building].quench();
            }
            VillageEvent::Gutted { building, .. } => self[building].gut(),
            VillageEvent::Prepared { building } => {
                let building = &mut self[building];
                building.remodel(Model { prepared: true, ..building.model.clone() }, rules);
                building.clocks.retain(|clock| !matches!(clock.work, Work::Loopholing { .. }));
            }
            VillageEvent::Weather { rain } => self.rain = rain,
        }
    }

    /// It checks only buildings and numbers. The game checks sides and crews.
    pub fn vet(&self, event: &VillageEvent) -> Result<(), BadBuilding> {
        use VillageEvent as E;
        match *event {
            E::ByHand { ref change, .. } => self.check_change(change),
            E::TimePassed { minutes, .. } => Limit::MINUTES_PASSED.check(minutes),
            E::Battered { building, protection, .. } | E::PutOut { building, protection, .. } => {
                self.known(building).and(Limit::PROTECTION.check(protection))
            }
            E::Started { building, .. }
            | E::Abandoned { building, .. }
            | E::Lit { building, .. }
            | E::Gutted { building, .. }
            | E::Prepared { building } => self.known(building).map(drop),
            E::Weather { .. } => Ok(()),
        }
    }
}

impl std::ops::Index<BuildingId> for Village {
    type Output = Building;

    fn index(&self, id: BuildingId) -> &Building {
        &self.buildings[usize::from(id.0)]
    }
}

impl std::ops::IndexMut<BuildingId> for Village {
    fn index_mut(&mut self, id: BuildingId) -> &mut Building {
        &mut self.buildings[usize::from(id.0)]
    }
}
