//! Which figures a shot's results fall on.

use crate::shooting::odds::TargetSize;
use crate::state::{Health, UnitState};
use crate::{Setup, UnitId, UnitRef};

impl Setup {
    /// Plain riflemen first, then special weapons, the leader last; among equals, the fewest dice.
    pub(crate) fn order_of_falling(&self, unit: UnitId) -> Vec<u32> {
        let figures = &self.unit(unit).figures;
        let mut order: Vec<u32> = (0..figures.len() as u32).rev().collect();
        order.sort_by_key(|&place| {
            let (figure, weapon) = (&figures[place as usize], self.weapon(figures[place as usize].weapon));
            (figure.leader, weapon.special || figure.sapper || figure.medic, weapon.dice)
        });
        order
    }
}

impl UnitRef<'_> {
    pub(crate) fn size(self) -> TargetSize {
        TargetSize {
            fit: self.fit(),
            wounded: self.wounded_with_it(),
            wounds: self.spec.wounds,
            hurt: self.hurt,
        }
    }

    pub(crate) fn is_down_to_half(self) -> bool {
        2 * self.size().wounds_left() <= self.figures.len() as u32 * self.spec.wounds
    }
}

impl UnitState {
    /// The figure that has lost wounds, if one has.
    pub(crate) fn hurt_figure(&self, setup: &Setup, unit: UnitId) -> Option<u32> {
        (self.hurt > 0).then(|| self.next_to_fall(setup, unit))?
    }

    pub(crate) fn next_to_fall(&self, setup: &Setup, unit: UnitId) -> Option<u32> {
        setup.order_of_falling(unit).into_iter().find(|&place| self.figures[place as usize] == Health::Fit)
    }

    /// The figures whose health changes. The dead fall first; once nobody is fit, any result kills
    /// a wounded figure; results beyond that are lost.
    pub(crate) fn falling(&self, order: &[u32], dead: u32, wounded: u32) -> Vec<(u32, Health)> {
        let before = &self.figures;
        let mut after = before.clone();
        let results = std::iter::repeat_n(Health::Dead, dead as usize)
            .chain(std::iter::repeat_n(Health::Wounded, wounded as usize));
        let is_here = |&&place: &&u32| before[place as usize] == Health::Fit || self.carries(place);
        let here = || order.iter().filter(is_here).map(|&place| place as usize);
        for result in results {
            let first = |health| here().find(|&place| after[place] == health);
            match (first(Health::Fit), first(Health::Wounded)) {
                (Some(fit), _) => after[fit] = result,
                (None, Some(hurt)) => after[hurt] = Health::Dead,
                (None, None) => break,
            }
        }
        let changed = order.iter().filter(|&&place| before[place as usize] != after[place as usize]);
        changed.map(|&place| (place, after[place as usize])).collect()
    }
}
