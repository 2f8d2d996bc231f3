//! What the printed reference has besides the rules: the units, the blast table and how to win.

use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::scenario::typed;
use adjutant_engine::words::headed;
use indexmap::IndexMap;

use crate::fire::results_table::Reach;
use crate::forces::muster::in_sixths;
use crate::ids::TypeId;
use crate::prelude::*;
use crate::spec::{DEFAULTS, Weapon};

impl Setup {
    pub(crate) fn reference(&self, kinds: &[TypeId]) -> Vec<Rule> {
        let mut rules = self.rulebook();
        let stands = || rule("terrain", "Terrain", ["In this battle terrain cannot be wrecked.".to_owned()]);
        rules.extend((!self.file.rules.terrain_damage).then(stands));
        let mounts = kinds.iter().flat_map(|kind| &self.mounts[kind.index()]);
        let carried: Vec<usize> = mounts.filter_map(|mount| mount.id).collect();
        let weapons = self.file.weapons.values().enumerate().filter(|(place, _)| carried.contains(place));
        let weapons: Vec<&Weapon> = weapons.map(|(_, weapon)| weapon).collect();
        let has_missiles = weapons.iter().any(|weapon| weapon.sort == Sort::Cruise)
            || self.file.sides.iter().any(|side| side.cruise_missiles > 0);
        rules.extend(has_missiles.then(|| self.blast_table()));
        let last_turn =
            self.file.last_turn.map(|turn| format!("The battle ends after turn {turn} at the latest."));
        let levels = self.file.victory.iter().map(|level| headed(&level.name, &level.text));
        let by_score = self.file.victory.is_empty().then(|| "The higher score wins.".to_owned());
        rules.push(rule("winning", "Winning", last_turn.into_iter().chain(levels).chain(by_score)));
        rules.extend((!kinds.is_empty()).then(|| self.unit_table(kinds)));
        let guns: Vec<_> = weapons.iter().filter(|weapon| weapon.attack > 0).collect();
        let row = |it: &&&Weapon| {
            vec![
                it.name.clone(),
                format!("{}/{}", it.attack, it.range),
                it.defence.to_string(),
                it.points.to_string(),
            ]
        };
        let headings = ["Weapon", "Attack/range", "Defence", "Points"];
        rules.extend(
            (!guns.is_empty())
                .then(|| rule("weapons", "Weapons", []).with_table(&headings, guns.iter().map(row))),
        );
        rules
    }

    /// Only good for its `reference`. What the scenario adds stays, so that only changed figures differ.
    pub(crate) fn with_standard_figures(&self) -> Setup {
        const SOUND: &str = "the bundled defaults are sound";
        let mut standard = self.clone();
        standard.file.rules = typed(&DEFAULTS["rules"]).expect(SOUND);
        standard.file.types.extend(typed::<IndexMap<String, UnitType>>(&DEFAULTS["types"]).expect(SOUND));
        standard.file.weapons.extend(typed::<IndexMap<String, Weapon>>(&DEFAULTS["weapons"]).expect(SOUND));
        standard
    }

    fn unit_table(&self, kinds: &[TypeId]) -> Rule {
        let row = |&id: &TypeId| {
            let kind = self.kind(id);
            let cost = if kind.cost > 0 { in_sixths(kind.cost.into()) } else { "–".to_owned() };
            vec![
                kind.name.clone(),
                kind.figures([kind.moves, kind.second_move], None),
                kind.points.to_string(),
                cost,
            ]
        };
        let key = "Attack/range, defence and move. Infantry is by the squad, and costs are in armour units.";
        rule("units", "Units", [key.to_owned()])
            .with_table(&["Unit", "Figures", "Points", "Cost"], kinds.iter().map(row))
    }

    fn blast_table(&self) -> Rule {
        let (blast, missiles) = (&self.file.rules.blast, &self.file.rules.missiles);
        let rows: [(String, &Reach); 11] = [
            ("GEVs, and defence 0".to_owned(), &blast.soft),
            ("Defence 1".to_owned(), &blast.defence_1),
            ("Defence 2".to_owned(), &blast.defence_2),
            ("Defence 3 or more".to_owned(), &blast.defence_3),
            ("Each squad".to_owned(), &blast.infantry),
            ("Each part of an Ogre".to_owned(), &blast.ogre),
            (format!("Building, up to {} SP", blast.small_up_to), &blast.small_building),
            (format!("Building, up to {} SP", blast.large_above), &blast.building),
            ("Larger building".to_owned(), &blast.large_building),
            ("Town or forest".to_owned(), &blast.town_or_forest),
            ("Road or bridge".to_owned(), &blast.road),
        ];
        let key = format!(
            "Forest or swamp adds {} to a unit’s distance, and a town or deep water {}. Treads and structure points roll a die for every {}.",
            missiles.rough_cover, missiles.town_cover, missiles.points_a_roll
        );
        let rows = rows.map(|(name, reach)| vec![name, reach.to_string().replace(' ', ", ")]);
        rule("blast", "Blast", [key]).with_table(&["Target", "Odds at 1 hex, 2 hexes and so on"], rows)
    }
}
