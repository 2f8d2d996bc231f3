//! Buying a force: what is for sale, and what it comes to.

use std::borrow::Cow;

use adjutant_engine::scenario::expression::Formula;

use crate::ids::TypeId;
use crate::prelude::*;
use crate::refusal::{BadForce, Unready, look_up_id};
use crate::spec::{Budget, Group, Infantry, MOST_UNITS};
use crate::turns::score::sixths;

/// Prices are in sixths of an armour unit.
const ARMOUR: u32 = 6;
const SQUAD: u32 = 2;
pub(crate) const LONGEST_ID: usize = 100;

/// Units of one type that enter a battle together. Infantry is counted in squads.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Entry {
    pub kind: TypeId,
    pub count: u32,
    pub hex: Option<Hex>,
    pub terrain: Option<Terrain>,
    pub riding: bool,
}

impl Entry {
    pub fn of(kind: TypeId, count: u32) -> Entry {
        Entry { kind, count, hex: None, terrain: None, riding: false }
    }
}

/// What a part of a budget is counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Currency {
    /// In sixths.
    ArmourUnits,
    /// In halves, since a squad costs two sixths of an armour unit.
    Squads,
    Points,
    Units,
    Tokens,
}

impl Currency {
    pub(crate) fn name(self) -> &'static str {
        ["Armour units", "Squads", "Points", "Units", "Tokens"][self as usize]
    }

    pub(crate) fn amount(self, parts: u32) -> String {
        match self {
            Currency::ArmourUnits => in_sixths(parts),
            Currency::Squads => in_sixths(parts * (ARMOUR / SQUAD)),
            _ => parts.to_string(),
        }
    }
}

/// How much a force takes of one part of a budget.
#[derive(Clone, Copy)]
pub(crate) struct Spending {
    pub currency: Currency,
    pub spent: u32,
    pub of: u32,
}

/// "11½".
pub fn in_sixths(sixths: u32) -> String {
    match (sixths / 6, ["", "⅙", "⅓", "½", "⅔", "⅚"][sixths as usize % 6]) {
        (0, part) if !part.is_empty() => part.to_owned(),
        (whole, part) => format!("{whole}{part}"),
    }
}

/// What any battle asks of a force, whatever its types are.
pub fn check_size(force: &Force) -> Result<(), BadForce> {
    let count: usize = force.values().map(|&count| usize::from(count)).sum();
    match count.max(force.len()) {
        count if count > MOST_UNITS => Err(BadForce::TooLarge),
        _ if force.keys().any(|id| id.len() > LONGEST_ID) => Err(BadForce::IdTooLong),
        _ => Ok(()),
    }
}

impl Budget {
    pub fn price(&self, kind: &UnitType) -> u32 {
        match self {
            Budget { count: 1.., .. } => 1,
            Budget { points: 1.., .. } => kind.points.into(),
            _ => kind.cost.into(),
        }
    }

    pub fn sells(&self, id: &String, kind: &UnitType) -> bool {
        let names_it = |list: &[String]| list.iter().any(|it| it == id || it == kind.sort_word());
        let is_usual = kind.class != Class::Dummy && (self.ogres || !kind.is_ogre());
        let is_listed = names_it(&self.only) || names_it(&self.also) || self.only.is_empty() && is_usual;
        let can_pay = self.points > 0 || self.armour > 0 || self.count > 0 || kind.is_infantry();
        let is_priced = kind.cost > 0 || self.count > 0 && self.only.contains(id);
        is_priced
            && is_listed
            && can_pay
            && kind.moves >= self.moves
            && !names_it(&self.except)
            && !self.is_empty()
    }
}

impl Setup {
    /// A squad with a weapon of its own is a counter by itself, since it has its own record.
    pub(crate) fn largest_counter(&self, kind: TypeId) -> u8 {
        let is_plain = self.mounts[kind.index()].iter().all(|mount| mount.weapon.sort == Sort::Own);
        if self.kind(kind).is_infantry() && is_plain { self.file.rules.fire.largest_group } else { 1 }
    }

    /// Sorted by type, whatever the force's own order.
    pub(crate) fn entries(&self, force: &Force) -> Ruling<Vec<Entry>> {
        check_size(force)?;
        let mut entries = Vec::new();
        for (id, &count) in force.iter().filter(|(_, count)| **count > 0) {
            entries.push(Entry::of(self.file.type_id(id).map_err(BadForce::UnknownType)?, count.into()));
        }
        entries.sort_by_key(|entry| entry.kind);
        Ok(entries)
    }

    /// The sum of some figure over every unit.
    fn total(&self, entries: &[Entry], each: impl Fn(&UnitType) -> u32) -> u32 {
        entries.iter().map(|entry| entry.count * each(self.kind(entry.kind))).sum()
    }

    fn tokens_for(&self, entries: &[Entry]) -> u32 {
        self.total(entries, |kind| kind.is_armour().into())
    }
}

/// What a side can buy, for its own force or for a group.
pub(crate) struct Shop<'a> {
    pub setup: &'a Setup,
    pub budget: Cow<'a, Budget>,
    /// The budget's armour units, in sixths.
    armour: u32,
    /// The least that must be spent, in sixths.
    least: u32,
    pub suggested: &'a Force,
    needs_a_unit: bool,
    must_ride: bool,
    /// What the side's other purchases have taken, which is a secret.
    pub tokens: Option<Spending>,
}

impl Shop<'_> {
    /// Infantry is paid for in squads first, and then in armour.
    pub fn spending(&self, entries: &[Entry]) -> Vec<Spending> {
        let (setup, budget) = (self.setup, &*self.budget);
        let all = setup.total(entries, |kind| budget.price(kind));
        let infantry = setup.total(entries, |kind| if kind.is_infantry() { budget.price(kind) } else { 0 });
        let squads = u32::from(budget.squads) * SQUAD;
        let in_squads = if budget.armour == 0 { infantry } else { infantry.min(squads) };
        let parts = match *budget {
            Budget { count: count @ 1.., .. } => vec![(Currency::Units, all, count.into())],
            Budget { points: points @ 1.., .. } => vec![(Currency::Points, all, points.into())],
            _ => vec![
                (Currency::ArmourUnits, all - in_squads, self.armour),
                (Currency::Squads, in_squads, squads),
            ],
        };
        let parts = parts.into_iter().map(|(currency, spent, of)| Spending { currency, spent, of });
        parts.filter(|part| part.of > 0).collect()
    }

    pub fn tokens_with(&self, entries: &[Entry]) -> Option<Spending> {
        self.tokens.map(|taken| Spending { spent: taken.spent + self.setup.tokens_for(entries), ..taken })
    }

    /// Refuses what no further purchase could put right.
    pub fn can_afford(&self, force: &Force) -> Ruling<Vec<Entry>> {
        let entries = self.setup.entries(force)?;
        for entry in &entries {
            let (id, kind) = self.setup.type_entry(entry.kind);
            refuse_if(!self.budget.sells(id, kind), BadForce::NotForSale { name: kind.name.clone() })?;
            if let Some(&most) = self.budget.most.get(id) {
                refuse_if(entry.count > most.into(), BadForce::TooMany { name: kind.name.clone(), most })?;
            }
        }
        for Spending { currency, spent, of: budget } in self.spending(&entries) {
            refuse_if(spent > budget, BadForce::OverBudget { currency, spent, budget })?;
        }
        if let Some(Spending { spent: vehicles, of: tokens, .. }) = self.tokens_with(&entries) {
            let is_over = vehicles > tokens.max(1) && self.setup.tokens_for(&entries) > 0;
            refuse_if(is_over, BadForce::OverTokens { vehicles, tokens })?;
        }
        Ok(entries)
    }

    pub fn may_buy(&self, force: &Force) -> Ruling<Vec<Entry>> {
        let entries = self.can_afford(force)?;
        let spent = self.setup.total(&entries, |kind| kind.cost.into());
        let squads = self.setup.total(&entries, |kind| kind.is_infantry().into());
        let room = self.setup.total(&entries, |kind| kind.carries.into());
        refuse_if(self.must_ride && squads > room, BadForce::MustRide { room, squads })?;
        refuse_if(self.needs_a_unit && entries.is_empty(), BadForce::Empty)?;
        refuse_if(spent < self.least, BadForce::Underspent { least_sixths: self.least })?;
        Ok(entries)
    }
}

impl<'a> SideRef<'a> {
    /// For the group with this id, or with none for the side's own force.
    pub fn shop(self, group: Option<&str>) -> Ruling<Shop<'a>> {
        let setup = &*self.game.setup;
        let own = Shop {
            setup,
            budget: Cow::Borrowed(&self.spec.budget),
            armour: u32::from(self.spec.budget.armour) * ARMOUR,
            least: 0,
            suggested: &self.spec.suggested,
            needs_a_unit: self.spec.units.is_empty(),
            must_ride: false,
            tokens: self.tokens_taken(group),
        };
        let Some(id) = group else { return Ok(own) };
        let group = look_up_id("group", id, &setup.file.groups)?;
        let amount =
            |formula: &Formula| sixths(Scene::of(self).value(formula)).clamp(0, 255 * ARMOUR as i32) as u32;
        let armour = group.funds.as_ref().map_or(u32::from(group.budget.armour) * ARMOUR, amount);
        Ok(Shop {
            budget: Cow::Owned(Budget { armour: armour.div_ceil(ARMOUR) as u8, ..group.budget.clone() }),
            armour,
            least: group.least.as_ref().map_or(0, amount).min(armour),
            suggested: &group.suggested,
            needs_a_unit: false,
            must_ride: group.infantry == Infantry::Riding && group.units.is_empty(),
            ..own
        })
    }

    /// Leaves out the group that is being bought, which may have been bought before.
    fn tokens_taken(self, buying: Option<&str>) -> Option<Spending> {
        let (setup, of) = (&self.game.setup, self.spec.tokens?.into());
        let was_bought = |unit: &UnitRef| unit.group().is_none_or(|group| !group.budget.is_empty());
        let vehicles = self.game.units().filter(|unit| unit.side == self.id && unit.kind().is_armour());
        let reserves = self.reserves.iter().filter(|(id, _)| Some(id.as_str()) != buying);
        let waiting = reserves.filter_map(|(_, force)| Some(setup.tokens_for(&setup.entries(force).ok()?)));
        let spent = vehicles.filter(was_bought).count() as u32 + waiting.sum::<u32>();
        Some(Spending { currency: Currency::Tokens, spent, of })
    }

    pub fn has_funds_for(self, group: &str) -> bool {
        self.shop(Some(group)).is_ok_and(|shop| !shop.budget.is_empty())
    }

    /// The groups that it buys before the first turn.
    pub fn early_groups(self) -> impl Iterator<Item = (&'a String, &'a Group)> {
        self.groups().filter(move |(id, group)| group.early && self.has_funds_for(id))
    }

    pub fn group_to_buy(self) -> Option<(&'a String, &'a Group)> {
        self.early_groups().find(|(id, _)| !self.reserves.contains_key(*id))
    }

    pub fn is_set_up(self) -> Ruling {
        let what = match self.group_to_buy() {
            Some((_, group)) => Unready::Buy { group: group.name.clone() },
            None if self.concealed.iter().all(Concealed::is_placed) => return Ok(()),
            None => Unready::PlaceInfantry,
        };
        Err(Refusal::NotReady { side: self.name(), what })
    }

    /// Its force at full strength, without what is still hidden.
    pub fn roster(self) -> Force {
        let mut force = Force::new();
        let is_shown =
            |unit: &UnitRef| unit.side == self.id && !unit.hidden && unit.fate != Some(Fate::Removed);
        for unit in self.game.units().filter(is_shown) {
            let (id, kind) = self.game.setup.type_entry(unit.kind);
            if kind.cost > 0 && kind.class != Class::Dummy {
                let count = force.entry(id.clone()).or_default();
                *count = count.saturating_add(if kind.is_infantry() { unit.full.into() } else { 1 });
            }
        }
        force
    }
}
