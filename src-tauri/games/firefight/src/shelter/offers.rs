//! What one unit could do about each building and vehicle.

use adjutant_buildings::{BuildingId, Clock, Surroundings, Work};
use adjutant_engine::words::count;
use serde::Serialize;
use ts_rs::TS;

use crate::{Command, Firefight, Refusal, Shelter, Task, UnitId};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Offer {
    pub place: Shelter,
    /// "Enter".
    pub label: &'static str,
    /// What it comes to or, if it is not `allowed`, why.
    pub detail: String,
    pub allowed: bool,
    pub command: Command,
}

impl Firefight {
    pub(crate) fn offers(&self, unit: UnitId) -> Result<Vec<Offer>, Refusal> {
        self.standing(unit)?;
        if self.is_vehicle(unit) {
            return Ok(Vec::new());
        }
        let offer = |place, label, command, ruling: Result<String, Refusal>| {
            let allowed = ruling.is_ok();
            Offer {
                place,
                label,
                command,
                allowed,
                detail: ruling.unwrap_or_else(|refusal| refusal.to_string()),
            }
        };
        let entry = |shelter, label| {
            let ruling = self.may_enter(unit, shelter).map(|()| self.room_in(unit, shelter));
            (self.unit(unit).inside != Some(shelter))
                .then(|| offer(shelter, label, Command::Enter { unit, shelter }, ruling))
        };
        let vehicles =
            self.setup.units_of(self.side_of(unit)).filter(|&it| self.is_vehicle(it) && self.in_play(it));
        let mut offers: Vec<Offer> =
            vehicles.filter_map(|vehicle| entry(Shelter::Vehicle(vehicle), "Board")).collect();
        for (id, building) in self.state.village.all().filter(|(_, building)| !building.gutted) {
            offers.extend(entry(Shelter::Building(id), "Enter"));
            let inside = self.unit(unit).building() == Some(id);
            let tasks = [
                (Task::FireFighting, "Fight the fire", building.is_burning()),
                (
                    Task::Loopholing,
                    "Loophole",
                    inside && self.walls(id).is_some() && !building.model.prepared,
                ),
                (Task::Arson, "Set alight", self.walls(id).is_some() && !building.is_burning()),
            ];
            for (task, label, _) in tasks.into_iter().filter(|(.., applies)| *applies) {
                let ruling = self.may_start(unit, id, task).map(|()| self.forecast(unit, id, task));
                offers.push(offer(
                    Shelter::Building(id),
                    label,
                    Command::StartTask { unit, building: id, task },
                    ruling,
                ));
            }
        }
        Ok(offers)
    }

    fn room_in(&self, unit: UnitId, shelter: Shelter) -> String {
        match shelter {
            Shelter::Vehicle(_) => "It cannot fire or be shot at while aboard.".to_owned(),
            Shelter::Building(id) => {
                let inside = self.headcount(id).inside + self.unit(unit).living();
                self.capacity(id).map_or(format!("Makes {inside} inside."), |most| {
                    format!("Makes {inside} of {most} inside.")
                })
            }
        }
    }

    /// A task shows its finishing round before it starts.
    fn forecast(&self, unit: UnitId, building: BuildingId, task: Task) -> String {
        let (village, rules) = (&self.state.village, &self.rules().buildings);
        let (work, figure) = self.work_for(unit, task);
        let fire = village[building].clocks.iter().find(|clock| clock.work == Work::Burning);
        let own = Clock { id: 0, work, elapsed: 0, side: Some(self.side_of(unit)), crew: None, figure };
        let clock = fire.filter(|_| task == Task::FireFighting).unwrap_or(&own);
        let minutes = village.minutes_left(building, clock, rules);
        let round = self.finishing_round(clock, rules.rounds(minutes)).unwrap_or(self.state.round);
        if task == Task::FireFighting {
            let heads = self.headcount(building);
            let (fighters, needed) = (
                heads.fire_fighters + self.size_of(unit).fit,
                village.fire_fighters_needed(building, rules, heads),
            );
            format!("Makes {fighters} at work. It needs {needed} by round {round}.")
        } else {
            format!("{}: done in round {round}.", count(minutes, "minute"))
        }
    }
}
