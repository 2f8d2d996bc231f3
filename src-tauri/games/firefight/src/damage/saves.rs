//! The saves against some hits.

use crate::UnitRef;
use crate::rolls::DiceTest;
use crate::shooting::chain::{Link, Parties};
use crate::shooting::shot::Impact;
use crate::spec::{HouseRules, SaveRules};

#[derive(Clone, Copy)]
pub(crate) struct Saves<'a> {
    rules: &'a SaveRules,
    hits: &'a [Impact],
}

impl<'a> Saves<'a> {
    pub fn of(rules: &'a HouseRules, hits: &'a [Impact]) -> Saves<'a> {
        Saves { rules: &rules.save, hits }
    }

    /// A die for each hit that can be saved, after that hit's place.
    pub fn dice(self) -> impl Iterator<Item = (usize, DiceTest)> {
        let tests = self.hits.iter().map(move |hit| self.rules.test(hit.save)).enumerate();
        tests.filter(move |(_, test)| self.rules.check && test.passing_faces() > 0)
    }

    /// The places of those hits, by the damage check that they would take. Players who enter totals count each kind.
    pub fn kinds(self) -> Vec<Vec<usize>> {
        let mut places: Vec<usize> = self.dice().map(|(place, _)| place).collect();
        places.sort_by_key(|&place| self.hits[place].damage);
        places.chunk_by(|&a, &b| self.hits[a].damage == self.hits[b].damage).map(Vec::from).collect()
    }
}

impl Impact {
    /// A hit from a mine or a shell. None where it can do no harm.
    pub(crate) fn of_a_blast(target: UnitRef, penetration: i32) -> Option<Impact> {
        match &target.spec.vehicle {
            Some(vehicle) => vehicle.bonus_of(penetration).map(|bonus| Impact { bonus, ..Impact::default() }),
            None => Some(Impact::unaimed(None, target)),
        }
    }

    /// A hit on a squad in an assault, or from no `source` at all. It counts as at one step, with no weapon or cover.
    pub(crate) fn unaimed(source: Option<UnitRef>, target: UnitRef) -> Impact {
        let (chain, firer) = (target.game.chain(), source.map(|unit| unit.spec.stats).unwrap_or_default());
        let parties = Parties { weapon: None, firer, target: target.spec.stats };
        Impact {
            save: chain.save_need(1, parties),
            damage: chain.need(Link::Damage, 1, parties),
            ..Impact::default()
        }
    }
}
