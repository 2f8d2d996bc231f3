//! What the players must do to a model building.

use adjutant_engine::log::TableChange;

use crate::{Village, VillageEvent};

impl Village {
    pub fn table_change(&self, event: &VillageEvent) -> Option<TableChange> {
        use VillageEvent as E;
        let (building, text) = match *event {
            E::Lit { building, .. } => (building, "On fire: mark it."),
            E::PutOut { building, protection: 0, .. } => (building, "The fire is out: mark it as a ruin."),
            E::PutOut { building, .. } => (building, "The fire is out."),
            E::Gutted { building, .. } => (building, "Burnt out: mark it."),
            E::Battered { building, protection: 0, .. } => (building, "Mark it as a ruin."),
            E::Prepared { building } => (building, "Loopholed: mark it."),
            E::Weather { rain: true } => return Some(TableChange::new("Weather", "It starts to rain.")),
            E::Weather { rain: false } => return Some(TableChange::new("Weather", "The rain stops.")),
            _ => return None,
        };
        Some(TableChange::new(self.name(building), text))
    }
}
