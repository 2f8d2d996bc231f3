//! What a cruise missile's blast would do at a distance.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::SideId;

use crate::Ogre;
use crate::command::Feature;
use crate::fire::outcomes::Reading;
use crate::fire::results_table::Column;
use crate::forces::names::says;
use crate::rolls::task::{Cause, Place, Strike, Task, Victim};
use crate::spec::Class;
use crate::state::Terrain;

impl Ogre {
    fn blast_strike(&self, by: SideId, victim: Victim, column: Column) -> Option<Task> {
        let title = format!("Blast on {}", self.victim_name(&victim));
        let strike = Strike {
            by,
            firer: None,
            is_ram: false,
            cause: Some(Cause::Blast),
            title,
            blows: vec![self.blow(victim, column, 0, Reading::Plain)],
        };
        (!strike.is_harmless()).then_some(Task::Strike(strike))
    }

    pub(crate) fn blast_title(&self, source: Option<UnitId>, further: u8) -> String {
        match source {
            Some(id) => says(&self.name(id), "explodes"),
            None if further > 0 => "There is an explosion".to_owned(),
            None => "The cruise missile explodes".to_owned(),
        }
    }

    /// The furthest that any unit can be hurt, so that what is revealed does not depend on what it is.
    pub(crate) fn blast_reach(&self) -> u32 {
        let blast = &self.rules().blast;
        let rows = [
            &blast.soft,
            &blast.defence_1,
            &blast.defence_2,
            &blast.defence_3,
            &blast.infantry,
            &blast.ogre,
            &blast.small_building,
            &blast.building,
            &blast.large_building,
        ];
        rows.iter().map(|row| row.furthest()).max().unwrap_or(0)
    }

    /// At 1 hex or more.
    pub(crate) fn blast_on_unit(&self, by: SideId, id: UnitId, hexes: u32) -> Vec<Task> {
        let (unit, kind, rules) = (self.unit(id), self.kind(id), self.rules());
        let cover = match self.ground(id).terrain {
            _ if kind.is_building() => 0,
            _ if self.is_submerged(id) => rules.missiles.town_cover,
            Terrain::Town => rules.missiles.town_cover,
            Terrain::Rubble if kind.is_infantry() => rules.missiles.town_cover,
            Terrain::Forest | Terrain::Swamp => rules.missiles.rough_cover,
            _ => 0,
        };
        let blast = &rules.blast;
        let reach = match (kind.class, kind.defence) {
            (Class::Infantry, _) => &blast.infantry,
            (Class::Ogre, _) => &blast.ogre,
            (Class::Building, _) if unit.strength <= blast.small_up_to => &blast.small_building,
            (Class::Building, _) if unit.strength > blast.large_above => &blast.large_building,
            (Class::Building, _) => &blast.building,
            (Class::Gev, _) | (_, 0) => &blast.soft,
            (_, 1) => &blast.defence_1,
            (_, 2) => &blast.defence_2,
            _ => &blast.defence_3,
        };
        let column = reach.at(hexes + u32::from(cover));
        let needs = rules.table.needs(column);
        let volley = |victim, dice, need| {
            (dice > 0 && need <= 6).then_some(Task::Volley {
                by,
                victim,
                dice,
                need,
                cause: Some(Cause::Blast),
            })
        };
        match kind.class {
            Class::Infantry => volley(Victim::Squad(id), unit.strength, needs.disables).into_iter().collect(),
            Class::Ogre | Class::Building => {
                let each = rules.missiles.points_a_roll;
                let weapons = self.guns(id).filter(|_| kind.is_ogre());
                let weapons = weapons
                    .map(|gun| volley(Victim::Weapon(id, gun.weapon), self.barrels(gun), needs.destroys));
                weapons
                    .chain([volley(Victim::Points(id, each), unit.strength.div_ceil(each), needs.destroys)])
                    .flatten()
                    .collect()
            }
            _ => self.blast_strike(by, Victim::Armour(id), column).into_iter().collect(),
        }
    }

    pub(crate) fn blast_on_hex(
        &self,
        by: SideId,
        feature: Feature,
        place: Place,
        hexes: u32,
    ) -> Option<Task> {
        let blast = &self.rules().blast;
        let (victim, reach) = match feature {
            Feature::Terrain => (Victim::Terrain(place), &blast.town_or_forest),
            Feature::Road => (Victim::Road(place), &blast.road),
            Feature::StreamBridge => (Victim::StreamBridge(place), &blast.road),
            Feature::RiverBridge => (Victim::RiverBridge(place), &blast.road),
        };
        self.blast_strike(by, victim, reach.at(hexes)).filter(|_| self.rules().terrain_damage)
    }
}
