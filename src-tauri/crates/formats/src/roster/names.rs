//! What a unit's name says of it, where the file says nothing else.

use adjutant_engine::words::count;
use adjutant_firefight::spec::VehicleKind;

use super::list::{Entry, GuessTopic};
use super::words::{Body, Fit, Words};

/// A troop of tanks. More figures than this under a tank's name are men.
pub(super) const MOST_IN_TROOP: u32 = 5;

impl Entry {
    pub(super) fn read_name(&mut self) {
        let name = Words::of(&self.name);
        if self.name.contains(char::REPLACEMENT_CHARACTER) {
            self.doubt(GuessTopic::Name, "a letter of its name could not be read");
        }
        if let Some((kind, _)) = name.vehicle().filter(|_| self.may_be_vehicles(&name)) {
            self.take_for_named_vehicle(kind, Fit::Nearest);
        }
        match name.quality().filter(|_| self.quality.is_none()) {
            Some((quality, Fit::Exact)) => self.quality = Some(quality),
            Some((quality, Fit::Nearest)) => {
                self.quality = Some(quality);
                self.doubt(GuessTopic::Quality, format!("{} is a guess from its name", quality.word()));
            }
            _ => {}
        }
    }

    /// The file says that it is a vehicle. Where it hardly says of which kind, the name may.
    pub(super) fn take_for_vehicle(&mut self, kind: VehicleKind, fit: Fit) {
        let named =
            Words::of(&self.name).vehicle().filter(|(_, named)| fit == Fit::Hint && *named != Fit::Hint);
        self.vehicle = Some(named.map_or(kind, |(kind, _)| kind));
        // A transport is a carrier unless something says otherwise.
        if fit == Fit::Hint && named.is_none() && kind == VehicleKind::Tank {
            self.doubt(GuessTopic::Kind, "it is a vehicle, and a tank is a guess");
        }
    }

    /// Only its name says so.
    pub(super) fn take_for_named_vehicle(&mut self, kind: VehicleKind, fit: Fit) {
        self.vehicle = Some(kind);
        if fit != Fit::Exact {
            self.doubt(GuessTopic::Kind, format!("it is taken for a {}, from its name", kind.word()));
        }
    }

    fn may_be_vehicles(&self, name: &Words) -> bool {
        let is_small_arm = |name: &str| {
            let word = Words::of(name).real_weapon().filter(|word| word.fit == Fit::Exact);
            word.and_then(|word| word.weapon.as_deref())
                .is_some_and(|id| ["rifle", "smg", "sniper"].contains(&id))
        };
        self.vehicle.is_none()
            && !self.on_foot
            && (1..=MOST_IN_TROOP).contains(&self.figures)
            && !names_men(name)
            && !self.arms.iter().any(|arm| is_small_arm(&arm.name))
    }

    /// For a unit whose file gives no size. `why` is a clause that says so.
    pub(super) fn guess_size(&mut self, why: &str) {
        self.figures = self.usual_size();
        self.doubt_size(why);
    }

    pub(super) fn doubt_size(&mut self, why: &str) {
        self.doubt(GuessTopic::Figures, format!("{why}, so {} is a guess", count(self.figures, "figure")));
    }

    pub(super) fn usual_size(&self) -> u32 {
        let name = Words::of(&self.name);
        if self.vehicle.is_some() || is_vehicle_name(&name) {
            return 1;
        }
        let names =
            self.arms.iter().map(|arm| Words::of(&arm.name).real_weapon()).chain([name.real_weapon()]);
        let crew = |id: &str| match id {
            "field_gun" | "tank_gun" => 4,
            "hmg" | "mortar" | "light_gun" => 3,
            _ => 1,
        };
        let crew = names.filter_map(|word| word?.weapon.as_deref()).map(crew).max().unwrap_or(1);
        match name.body() {
            Some(Body::Squad) if crew == 1 => 10,
            Some(Body::FireTeam) => 4,
            Some(Body::Team | Body::Headquarters) => crew.max(2),
            _ => crew,
        }
    }
}

/// "Tiger Squad" and "Lt. Stuart" are no vehicles.
fn names_men(name: &Words) -> bool {
    name.role().is_some()
        || name.mentions_leader()
        || matches!(name.body(), Some(Body::Team | Body::FireTeam | Body::Squad))
}

pub(super) fn is_vehicle_name(name: &Words) -> bool {
    name.vehicle().is_some() && !names_men(name)
}
