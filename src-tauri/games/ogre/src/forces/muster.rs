//! Forces: what may be bought, and what it comes to.

use std::borrow::Cow;

use adjutant_engine::scenario::expression::Formula;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;
use adjutant_engine::words;
use serde::Serialize;
use ts_rs::TS;

use crate::ids::TypeId;
use crate::refusal::{BadForce, Ruling, Unready};
use crate::script::progress::Cast;
use crate::script::query::place_of;
use crate::spec::{Budget, Class, Force, Infantry, MOST_UNITS, Sort, UnitType};
use crate::state::{Concealed, Fate, Terrain};
use crate::turns::score::sixths;
use crate::{Ogre, Refusal};

/// Sixths of an armour unit.
const ARMOUR: u32 = 6;
const SQUAD: u32 = 2;
pub(crate) const LONGEST_ID: usize = 100;

/// Units of one type that enter a battle together. Infantry is counted in squads.
#[derive(Debug, Clone, PartialEq)]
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

/// What a force takes of one part of a budget.
#[derive(Clone, Copy)]
pub(crate) struct Spending {
    currency: Currency,
    spent: u32,
    of: u32,
}

impl Spending {
    fn is_over(&self) -> bool {
        self.spent > self.of.max(1)
    }

    pub fn shown(self) -> Purse {
        let Spending { currency, spent, of } = self;
        let share = f64::from(spent) / f64::from(of.max(1));
        Purse { name: currency.name(), spent: currency.amount(spent), of: currency.amount(of), share }
    }
}

/// What a force takes of one part of a budget.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Purse {
    pub name: &'static str,
    pub spent: String,
    pub of: String,
    /// 1 is all of it.
    pub share: f64,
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
    match force.values().map(|&count| usize::from(count)).sum::<usize>() {
        count if count > MOST_UNITS || force.len() > MOST_UNITS => Err(BadForce::TooLarge),
        _ if force.keys().any(|id| id.len() > LONGEST_ID) => Err(BadForce::IdTooLong),
        _ => Ok(()),
    }
}

/// What a side can buy, for its own force or for a group.
pub struct Shop<'a> {
    pub budget: Cow<'a, Budget>,
    /// The budget's armour units, and the least of them that must be spent, in sixths.
    armour: u32,
    least: u32,
    pub suggested: &'a Force,
    needs_a_unit: bool,
    must_ride: bool,
    /// Those that the side's other purchases have taken, and the most. The first is a secret.
    pub tokens: Option<(u32, u32)>,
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

    pub fn in_words(&self) -> String {
        let parts = [(self.armour, "armour unit"), (self.squads, "squad"), (self.count, "unit")]
            .into_iter()
            .filter(|(count, _)| *count > 0);
        match self.points {
            0 => words::list(parts.map(|(count, what)| words::count(count, what))),
            points => format!("{points} points"),
        }
    }
}

impl Ogre {
    /// A squad with a weapon of its own is a counter by itself, since it has its own record.
    pub(crate) fn largest_counter(&self, kind: TypeId) -> u8 {
        let is_plain = self.setup.mounts[kind.index()].iter().all(|mount| mount.weapon.sort == Sort::Own);
        if self.setup.kind(kind).is_infantry() && is_plain { self.rules().fire.largest_group } else { 1 }
    }

    /// In the order of the types, whatever the force's own.
    pub(crate) fn entries(&self, force: &Force) -> Ruling<Vec<Entry>> {
        check_size(force)?;
        let entry = |(id, &count): (&String, &u16)| Ok(Entry::of(self.setup.file.type_id(id)?, count.into()));
        let entries: Result<Vec<Entry>, String> =
            force.iter().filter(|(_, count)| **count > 0).map(entry).collect();
        let mut entries = entries.map_err(BadForce::UnknownType)?;
        entries.sort_by_key(|entry| entry.kind);
        Ok(entries)
    }

    /// As a list of purchases.
    pub(crate) fn in_words(&self, entries: &[Entry]) -> String {
        let listed = |entry: &Entry| match self.setup.kind(entry.kind) {
            kind if kind.is_infantry() || entry.count == 1 => kind.counted(entry.count),
            kind => format!("{} × {}", entry.count, kind.name),
        };
        let all = entries.iter().filter(|it| it.count > 0).map(listed);
        Some(words::list(all)).filter(|it| !it.is_empty()).unwrap_or("nothing".to_owned())
    }

    /// What keeps a side from beginning.
    pub(crate) fn is_set_up(&self, side: SideId) -> Ruling {
        let state = &self.state.sides[side.index()];
        let what = match self.early_groups(side).find(|id| !state.reserves.contains_key(*id)) {
            Some(id) => Unready::Buy { group: self.setup.file.groups[id].name.clone() },
            None if state.concealed.iter().all(Concealed::is_placed) => return Ok(()),
            None => Unready::PlaceInfantry,
        };
        Err(Refusal::NotReady { side: self.side_name(side), what })
    }

    pub(crate) fn side_shop(&self, side: SideId) -> Shop<'_> {
        let spec = &self.setup.file.sides[side.index()];
        let (budget, armour) = (Cow::Borrowed(&spec.budget), u32::from(spec.budget.armour) * ARMOUR);
        Shop {
            budget,
            armour,
            least: 0,
            suggested: &spec.suggested,
            needs_a_unit: spec.units.is_empty(),
            must_ride: false,
            tokens: self.tokens(side, None),
        }
    }

    fn tokens_for(&self, entries: &[Entry]) -> u32 {
        entries.iter().filter(|it| self.setup.kind(it.kind).is_armour()).map(|it| it.count).sum()
    }

    /// Leaves out the group that is being bought, which may have been bought before.
    fn tokens(&self, side: SideId, buying: Option<&String>) -> Option<(u32, u32)> {
        let (file, state) = (&self.setup.file, &self.state.sides[side.index()]);
        let most = file.sides[side.index()].tokens?;
        let was_bought = |group: u8| !file.groups[usize::from(group)].budget.is_empty();
        let fielded = self.state.units.iter().filter(|it| {
            it.side == side && self.setup.kind(it.kind).is_armour() && it.group.is_none_or(was_bought)
        });
        let reserves = state.reserves.iter().filter(|(id, _)| Some(*id) != buying);
        let waiting: u32 =
            reserves.filter_map(|(_, force)| self.entries(force).ok()).map(|it| self.tokens_for(&it)).sum();
        Some((fielded.count() as u32 + waiting, most.into()))
    }

    pub(crate) fn token_purse(&self, shop: &Shop, entries: &[Entry]) -> Option<Spending> {
        let (taken, most) = shop.tokens?;
        let spent = taken + self.tokens_for(entries);
        Some(Spending { currency: Currency::Tokens, spent, of: most })
    }

    pub(crate) fn group_shop(&self, group: usize, side: SideId) -> Shop<'_> {
        let (id, group) = self.setup.file.groups.get_index(group).expect("it has been looked up");
        let amount = |formula: &Formula| {
            sixths(self.value(formula, &Cast::of(side))).clamp(0, 255 * ARMOUR as i32) as u32
        };
        let armour = group.funds.as_ref().map_or(u32::from(group.budget.armour) * ARMOUR, amount);
        Shop {
            budget: Cow::Owned(Budget { armour: armour.div_ceil(ARMOUR) as u8, ..group.budget.clone() }),
            armour,
            least: group.least.as_ref().map_or(0, amount).min(armour),
            suggested: &group.suggested,
            needs_a_unit: false,
            must_ride: group.infantry == Infantry::Riding && group.units.is_empty(),
            tokens: self.tokens(side, Some(id)),
        }
    }

    pub(crate) fn shop(&self, side: SideId, group: Option<&str>) -> Ruling<Shop<'_>> {
        self.known_side(side)?;
        let Some(id) = group else { return Ok(self.side_shop(side)) };
        let group = place_of("group", id, &self.setup.file.groups).map_err(Refusal::unknown_name)?;
        Ok(self.group_shop(group, side))
    }

    /// The ids of the groups that a side buys before the first turn.
    pub(crate) fn early_groups(&self, side: SideId) -> impl Iterator<Item = &String> {
        let groups = self.setup.file.groups.iter().enumerate();
        let early = groups.filter(move |&(place, (_, group))| {
            group.early && self.owner(place, side) == side && !self.group_shop(place, side).budget.is_empty()
        });
        early.map(|(_, (id, _))| id)
    }

    /// Infantry is paid for in squads first, and then in armour.
    pub(crate) fn purses(&self, shop: &Shop, entries: &[Entry]) -> Vec<Spending> {
        let budget = &shop.budget;
        let cost = |infantry: bool| -> u32 {
            let kinds = entries.iter().map(|entry| (self.setup.kind(entry.kind), entry.count));
            kinds
                .filter(|(kind, _)| kind.is_infantry() == infantry)
                .map(|(kind, count)| budget.price(kind) * count)
                .sum()
        };
        let purse = |currency, spent, of| Spending { currency, spent, of };
        let (all, squads) = (cost(true) + cost(false), u32::from(budget.squads) * SQUAD);
        let in_squads = if budget.armour == 0 { cost(true) } else { cost(true).min(squads) };
        let purses = match **budget {
            Budget { count: count @ 1.., .. } => vec![purse(Currency::Units, all, count.into())],
            Budget { points: points @ 1.., .. } => vec![purse(Currency::Points, all, points.into())],
            _ => vec![
                purse(Currency::ArmourUnits, all - in_squads, shop.armour),
                purse(Currency::Squads, in_squads, squads),
            ],
        };
        purses.into_iter().filter(|purse| purse.of > 0).collect()
    }

    /// Whether more could still be added to make it a force that may be bought.
    pub(crate) fn can_afford(&self, shop: &Shop, entries: &[Entry]) -> Ruling {
        let fault_of = |entry: &Entry| {
            let (id, kind) = self.setup.file.types.get_index(entry.kind.index())?;
            match shop.budget.most.get(id) {
                _ if !shop.budget.sells(id, kind) => Some(BadForce::NotForSale { name: kind.name.clone() }),
                Some(&most) if entry.count > most.into() => {
                    Some(BadForce::TooMany { name: kind.name.clone(), most })
                }
                _ => None,
            }
        };
        let over = self.purses(shop, entries).into_iter().find(Spending::is_over);
        let over =
            over.map(|it| BadForce::OverBudget { currency: it.currency, spent: it.spent, budget: it.of });
        let tokens =
            self.token_purse(shop, entries).filter(|it| it.is_over() && self.tokens_for(entries) > 0);
        let tokens = tokens.map(|it| BadForce::OverTokens { vehicles: it.spent, tokens: it.of });
        entries
            .iter()
            .find_map(fault_of)
            .or(over)
            .or(tokens)
            .map_or(Ok(()), |why| Err(Refusal::BadForce { why }))
    }

    pub(crate) fn may_buy(&self, shop: &Shop, entries: &[Entry]) -> Ruling {
        self.can_afford(shop, entries)?;
        let spent: u32 = entries.iter().map(|it| u32::from(self.setup.kind(it.kind).cost) * it.count).sum();
        let total = |each: fn(&UnitType) -> u8| -> u32 {
            entries.iter().map(|it| it.count * u32::from(each(self.setup.kind(it.kind)))).sum()
        };
        let (squads, room) = (total(|kind| kind.is_infantry().into()), total(|kind| kind.carries));
        let why = match entries {
            _ if shop.must_ride && squads > room => BadForce::MustRide { room, squads },
            [] if shop.needs_a_unit => BadForce::Empty,
            _ if spent < shop.least => BadForce::Underspent { least_sixths: shop.least },
            _ => return Ok(()),
        };
        Err(Refusal::BadForce { why })
    }

    /// At full strength, and without what is still hidden.
    pub(crate) fn force_of(&self, side: SideId) -> Ruling<Force> {
        self.known_side(side)?;
        let mut force = Force::new();
        for unit in self
            .state
            .units
            .iter()
            .filter(|it| it.side == side && !it.hidden && it.fate != Some(Fate::Removed))
        {
            let (id, kind) =
                self.setup.file.types.get_index(unit.kind.index()).expect("a unit's type is vetted");
            if kind.cost > 0 && kind.class != Class::Dummy {
                let count = force.entry(id.clone()).or_default();
                *count = count.saturating_add(if kind.is_infantry() { unit.full.into() } else { 1 });
            }
        }
        Ok(force)
    }
}
