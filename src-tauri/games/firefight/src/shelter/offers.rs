//! What one unit could do about each building and vehicle.

use serde::Serialize;
use ts_rs::TS;

use crate::sentences::prompts;
use crate::{Command, Refusal, Shelter, Task, UnitRef};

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

impl Offer {
    pub(crate) fn all_for(unit: UnitRef) -> Vec<Offer> {
        if unit.is_vehicle() {
            return Vec::new();
        }
        let entry = |shelter: Shelter| {
            let ruling = shelter.admits(unit).map(|()| prompts::room_in(shelter, unit));
            let command = Command::Enter { unit: unit.id, shelter };
            (unit.inside != Some(shelter)).then(|| Offer::new(shelter, shelter.verb(), command, ruling))
        };
        let vehicles = unit.side().units().filter(|it| it.is_vehicle() && it.in_play() && !unit.is_blind());
        let mut offers: Vec<Offer> = vehicles.filter_map(|it| entry(Shelter::Vehicle(it.id))).collect();
        for house in unit.game.buildings().filter(|house| !house.gutted) {
            let (building, place) = (house.id, Shelter::Building(house.id));
            offers.extend(entry(place));
            let tasks = [
                (Task::FireFighting, house.is_burning()),
                (Task::Loopholing, unit.inside == Some(place) && house.has_walls() && !house.model.prepared),
                (Task::Arson, house.has_walls() && !house.is_burning()),
            ];
            for (task, _) in tasks.into_iter().filter(|(_, applies)| *applies && !unit.is_blind()) {
                let ruling = task.may_start(unit, building).map(|()| prompts::forecast(task, unit, building));
                let command = Command::StartTask { unit: unit.id, building, task };
                offers.push(Offer::new(place, task.verb(), command, ruling));
            }
        }
        offers
    }

    fn new(place: Shelter, label: &'static str, command: Command, ruling: Result<String, Refusal>) -> Offer {
        let (allowed, detail) = (ruling.is_ok(), ruling.unwrap_or_else(|refusal| refusal.to_string()));
        Offer { place, label, detail, allowed, command }
    }
}
