//! What a blast would do at a distance.

use crate::command::Feature;
use crate::fire::combat_roll::{CombatRoll, Reading};
use crate::fire::results_table::Column;
use crate::prelude::*;
use crate::sentences::rolls::blast_strike_title;
use crate::spec::Rules;

#[derive(Clone, Copy)]
pub(crate) struct Explosion<'a> {
    pub game: &'a Ogre,
    pub by: SideId,
}

impl Rules {
    /// The furthest that any unit can be hurt, so that what a blast reveals does not depend on what it is.
    pub(crate) fn blast_reach(&self) -> u32 {
        let blast = &self.blast;
        let armour = [&blast.soft, &blast.defence_1, &blast.defence_2, &blast.defence_3];
        let others =
            [&blast.infantry, &blast.ogre, &blast.small_building, &blast.building, &blast.large_building];
        armour.into_iter().chain(others).map(|row| row.furthest()).max().unwrap_or(0)
    }
}

impl Explosion<'_> {
    fn strike(self, victim: Victim, column: Column) -> Option<Task> {
        let title = blast_strike_title(self.game, &victim);
        let blow = CombatRoll::new(self.game, Reading::Plain).in_column(victim, column);
        let strike = Strike::titled(self.by, title, vec![blow]);
        (!strike.is_harmless()).then(|| strike.caused_by(Cause::Blast))
    }

    fn volley(self, victim: Victim, dice: u8, need: u8) -> Option<Task> {
        let cause = Some(Cause::Blast);
        (dice > 0 && need <= 6).then_some(Task::Volley { by: self.by, victim, dice, need, cause })
    }

    /// At 1 hex or more.
    pub fn on_unit(self, id: UnitId, hexes: u32) -> Vec<Task> {
        let (unit, rules) = (self.game.unit(id), self.game.rules());
        let kind = unit.kind();
        let cover = match unit.ground().terrain {
            _ if kind.is_building() => 0,
            _ if unit.is_submerged() => rules.missiles.town_cover,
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
        match kind.class {
            Class::Infantry => Vec::from_iter(self.volley(Victim::Squad(id), unit.strength, needs.disables)),
            Class::Ogre | Class::Building => {
                let (each, guns) = (rules.missiles.points_a_roll, unit.guns().filter(|_| kind.is_ogre()));
                let parts = guns.map(|gun| (Victim::Weapon(id, gun.place), gun.barrels()));
                let parts = parts.chain([(Victim::Points(id, each), unit.strength.div_ceil(each))]);
                parts.filter_map(|(victim, dice)| self.volley(victim, dice, needs.destroys)).collect()
            }
            _ => Vec::from_iter(self.strike(Victim::Armour(id), column)),
        }
    }

    pub fn on_hex(self, feature: Feature, hex: Option<Hex>, ground: Ground, hexes: u32) -> Option<Task> {
        let rules = self.game.rules();
        let reach = if feature == Feature::Terrain { &rules.blast.town_or_forest } else { &rules.blast.road };
        let victim = Victim::of(feature, Place { hex, ground, units: Vec::new() });
        self.strike(victim, reach.at(hexes)).filter(|_| rules.terrain_damage)
    }
}
