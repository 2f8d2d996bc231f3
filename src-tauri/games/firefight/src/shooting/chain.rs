//! A shot is a chain of up to three dice tests. This says what each needs, before any modifier.

use crate::Health;
use crate::rolls::DiceTest;
use crate::spec::{DamageRules, HouseRules, Need, NeedFrom, SaveRules, ShootingRules, Stats, Weapon};

/// The die that weapons' modifiers are written for.
const STANDARD_DIE: f64 = 10.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Hit,
    Save,
    Damage,
}

impl Link {
    pub const ALL: [Link; 3] = [Link::Hit, Link::Save, Link::Damage];
}

/// Those whose stats a test can read. A mine has no weapon and no firer, and a building no stats.
#[derive(Clone, Copy, Default)]
pub struct Parties<'a> {
    pub weapon: Option<&'a Weapon>,
    pub firer: Stats,
    pub target: Stats,
}

#[derive(Clone, Copy)]
pub struct Chain<'a> {
    rules: &'a HouseRules,
}

impl<'a> Chain<'a> {
    pub fn of(rules: &'a HouseRules) -> Chain<'a> {
        Chain { rules }
    }

    /// Its die, and where its number comes from.
    pub fn test(self, link: Link) -> (u32, &'a Need) {
        let HouseRules { shooting, save, damage, .. } = self.rules;
        [(shooting.die, &shooting.need), (save.die, &save.need), (damage.die, &damage.need)][link as usize]
    }

    /// Whether it is rolled, and against a number. The standard damage check has a table.
    pub fn has_a_number(self, link: Link) -> bool {
        let HouseRules { shooting, save, damage, .. } = self.rules;
        [shooting.check, save.check, damage.check && !damage.table][link as usize]
    }

    /// Whether any test reads a stat of the units.
    pub fn reads_units_for(self, link: Link) -> bool {
        self.has_a_number(link) && matches!(self.test(link).1.from, NeedFrom::Firer | NeedFrom::Target)
    }

    /// 0 for a test that has no number. Beyond the last band, that band's.
    pub fn need(self, link: Link, range: u32, parties: Parties) -> i32 {
        let need = self.test(link).1;
        let of_unit = |it: Stats| [it.hit, it.save, it.damage][link as usize];
        let found = match need.from {
            _ if !self.has_a_number(link) => Some(0),
            NeedFrom::Range => Some(range as i32),
            NeedFrom::Bands => {
                let band = need.bands.iter().find(|band| range <= self.rules.range.whole_steps(band.up_to));
                band.or(need.bands.last()).map(|band| band.need)
            }
            NeedFrom::Fixed => None,
            NeedFrom::Weapon => parties.weapon.and_then(|it| [it.hit, it.save, it.damage][link as usize]),
            NeedFrom::Firer => of_unit(parties.firer),
            NeedFrom::Target => of_unit(parties.target),
        };
        found.unwrap_or(need.number)
    }

    /// None out of range.
    pub fn hit_need(self, range: u32, parties: Parties) -> Option<i32> {
        let is_in_range = parties.weapon.is_none_or(|weapon| self.reaches(weapon, range));
        is_in_range.then(|| self.need(Link::Hit, range, parties))
    }

    /// What a hit must be saved on, with the weapon's penetration counted in.
    pub fn save_need(self, range: u32, parties: Parties) -> i32 {
        self.need(Link::Save, range, parties) + parties.weapon.map_or(0, |weapon| self.piercing(weapon))
    }

    pub fn piercing(self, weapon: &Weapon) -> i32 {
        let save = &self.rules.save;
        if save.check && save.penetration { weapon.pierce.unwrap_or(weapon.penetration) } else { 0 }
    }

    /// Whether the rules' longest range counts, since neither the dice nor a last band end the range.
    pub fn has_a_longest_range(self) -> bool {
        let ShootingRules { check, need, .. } = &self.rules.shooting;
        !check || need.from != NeedFrom::Bands && (need.from != NeedFrom::Range || need.top_passes)
    }

    /// In steps. None where only the dice limit it.
    pub fn reach(self, weapon: &Weapon) -> Option<u32> {
        let (shooting, steps) = (&self.rules.shooting, |it| self.rules.range.whole_steps(it));
        if self.has_a_longest_range() {
            return Some(weapon.range.unwrap_or_else(|| steps(shooting.longest_range)));
        }
        let last_band = shooting.need.bands.last().filter(|_| shooting.need.from == NeedFrom::Bands);
        weapon.range.into_iter().chain(last_band.map(|band| steps(band.up_to))).min()
    }

    pub fn reaches(self, weapon: &Weapon, range: u32) -> bool {
        self.reach(weapon).is_none_or(|reach| range <= reach)
    }

    /// Whether the number to hit goes up with every step.
    pub fn counts_steps(self) -> bool {
        self.rules.shooting.check && self.rules.shooting.need.from == NeedFrom::Range
    }

    /// For a hit whose save and damage check need these: the chances that it kills or wounds, and that it kills.
    pub fn chances(self, save: i32, damage: i32) -> (f64, f64) {
        let unsaved = if self.rules.save.check { 1.0 - self.rules.save.test(save).chance() } else { 1.0 };
        let (harms, kills) = self.rules.damage.chances(damage);
        (unsaved * harms, unsaved * kills)
    }
}

/// The face that is needed once a 1 always fails, or the top face always passes.
pub(crate) fn bounded(need: i32, die: u32, one_fails: bool, top_passes: bool) -> i32 {
    let need = if one_fails { need.max(2) } else { need };
    if top_passes { need.min(die as i32) } else { need }
}

impl Need {
    /// The face that passes, given the number after every modifier.
    pub fn on(&self, die: u32, need: i32) -> i32 {
        bounded(need, die, self.one_fails, self.top_passes)
    }
}

impl ShootingRules {
    pub(crate) fn scaled(&self, weapon: &Weapon) -> Weapon {
        let scale = if self.scale_weapons { f64::from(self.die) / STANDARD_DIE } else { 1.0 };
        Weapon { modifier: (f64::from(weapon.modifier) * scale).round() as i32, ..weapon.clone() }
    }
}

impl SaveRules {
    pub(crate) fn test(&self, need: i32) -> DiceTest {
        DiceTest::at_least(self.need.on(self.die, need), self.die)
    }
}

impl DamageRules {
    /// What a hit does on this face. `Fit` is safe. On the table, `need` is 0 less any modifier, and shifts the face.
    pub fn result(&self, face: u32, need: i32) -> Health {
        if !self.table {
            return if face as i32 >= self.need.on(self.die, need) { Health::Dead } else { Health::Fit };
        }
        match face.saturating_add_signed(need).clamp(1, self.die) {
            face if face <= self.dead_up_to => Health::Dead,
            face if face <= self.wounded_up_to => Health::Wounded,
            _ => Health::Fit,
        }
    }

    /// The chances that a hit kills or wounds, and that it kills.
    pub fn chances(&self, need: i32) -> (f64, f64) {
        let at_worst = |best: Health| {
            let faces = (1..=self.die).filter(|&face| self.result(face, need) as u8 >= best as u8).count();
            if self.check { faces as f64 / f64::from(self.die) } else { 1.0 }
        };
        (at_worst(Health::Wounded), at_worst(Health::Dead))
    }
}
