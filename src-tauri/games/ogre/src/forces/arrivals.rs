//! Buying a force or a group, and putting it into the battle.

use std::cmp::Reverse;

use super::muster::Entry;
use crate::prelude::*;
use crate::script::Wants;
use crate::spec::{Infantry, SideSpec};
use crate::state::Unit;

/// Units that enter alike.
struct Lot {
    entries: Vec<Entry>,
    hidden: bool,
    infantry: Infantry,
    group: Option<usize>,
}

/// A counter, and whether it starts on a vehicle of its lot.
type Dealt = (Unit, bool);

/// Divides squads into loads that fill the vehicles at the end of `room` first. The last load may have to walk.
fn into_loads(mut squads: u32, room: &mut Vec<u32>) -> Vec<u32> {
    let mut loads = Vec::new();
    while squads > 0 {
        let space = room.pop().unwrap_or(squads);
        let load = space.min(squads);
        room.extend(Some(space - load).filter(|&left| left > 0));
        loads.push(load);
        squads -= load;
    }
    loads
}

impl Umpire<'_> {
    pub fn muster(&mut self, side: SideId, group: Option<String>, force: Option<Force>) -> Ruling {
        let (game, buyer) = (&self.game, self.seated(side)?);
        let shop = buyer.shop(group.as_deref())?;
        let force = force.unwrap_or_else(|| shop.suggested.clone());
        let Some(id) = group else {
            refuse_if(buyer.mustered, Timing::AlreadyMustered)?;
            return self.deal(side, shop.may_buy(&force)?);
        };
        let wants = Wants::Force { group: id.clone() };
        let is_due = game.question_due().is_some_and(|it| it.side == side && it.wants == wants);
        let is_early = game.flow().is_setting_up() && buyer.early_groups().any(|(early, _)| *early == id);
        refuse_if(!is_due && !is_early, Timing::GroupNotOnSale)?;
        let entries = shop.may_buy(&force)?;
        self.tell_of_side(side, SideNews::Buys { group: &id });
        if !is_due {
            self.whisper(side, SideNews::Reserves { group: &id, entries });
        }
        self.side(side).reserves.insert(id, force);
        Ok(())
    }

    /// Fields all that a side starts with.
    pub fn deal(&mut self, side: SideId, bought: Vec<Entry>) -> Ruling {
        let SideSpec { camouflage: hidden, infantry, .. } = *self.game.side(side).spec;
        let entries = [&self.game.setup.given[side.index()][..], &bought].concat();
        self.side(side).mustered = true;
        let units = self.field(side, vec![Lot { entries, hidden, infantry, group: None }])?;
        if !units.is_empty() {
            self.tell_of_side(side, SideNews::Fields(&units));
        }
        Ok(())
    }

    pub fn bring_groups(&mut self, ids: &str, cast: &Cast) -> Vec<UnitId> {
        let setup = self.game.setup.clone();
        let groups: Vec<_> = ids.split_whitespace().filter_map(|id| setup.file.groups.get_full(id)).collect();
        let mut lots = Vec::new();
        for &(place, id, group) in &groups {
            let bought = self.side(setup.file.owner(group, cast.us)).reserves.remove(id);
            let bought = bought.and_then(|force| setup.entries(&force).ok()).unwrap_or_default();
            let (entries, hidden) = ([&setup.grouped[place][..], &bought].concat(), group.face.is_some());
            lots.push(Lot { entries, hidden, infantry: group.infantry, group: Some(place) });
            let arrived = self.game.state.script_state.arrived.entry(id.clone()).or_default();
            *arrived = arrived.saturating_add(1);
        }
        let (.., first) = groups[0];
        let entry = self.game.scene(cast).filled(&first.entry);
        self.enter_lots(setup.file.owner(first, cast.us), lots, cast, None, &entry)
    }

    pub fn bring(&mut self, entries: Vec<Entry>, cast: &Cast, place: Option<&str>) -> Vec<UnitId> {
        let lot = Lot { entries, hidden: false, infantry: Infantry::Counters, group: None };
        self.enter_lots(cast.us, vec![lot], cast, place, "")
    }

    /// `place` and `entry` are the scenario's words for where they come on.
    fn enter_lots(
        &mut self,
        side: SideId,
        mut lots: Vec<Lot>,
        cast: &Cast,
        place: Option<&str>,
        entry: &str,
    ) -> Vec<UnitId> {
        for it in lots.iter_mut().flat_map(|lot| &mut lot.entries) {
            (it.hex, it.terrain) = (it.hex.or(cast.hex), it.terrain.or(cast.terrain));
        }
        let setup = &self.game.setup;
        let was_secret = lots.iter().filter_map(|lot| lot.group).any(|group| setup.file.groups[group].early);
        let place = place.map(str::to_owned).or(cast.hex.map(|hex| setup.label(hex)));
        let fielded = self.field(side, lots);
        let news = match fielded.as_deref() {
            Ok([]) => SideNews::NothingArrives,
            Ok(units) => SideNews::Gains { units, place, entry },
            Err(refusal) => SideNews::CannotGain(refusal),
        };
        self.tell_of_side(side, news).secret = was_secret;
        fielded.unwrap_or_default()
    }

    fn field(&mut self, side: SideId, lots: Vec<Lot>) -> Ruling<Vec<UnitId>> {
        let mut dealt: Vec<Dealt> = lots.iter().flat_map(|lot| self.counters_for(side, lot)).collect();
        // A hidden unit's number must say nothing of what it is.
        dealt.sort_by_key(|(unit, _)| unit.hidden);
        let shown = dealt.iter().filter(|(unit, _)| !unit.hidden).count();
        self.chance().shuffle(&mut dealt[shown..]);
        let (mut units, riding): (Vec<Unit>, Vec<bool>) = dealt.into_iter().unzip();
        let (setup, file) = (&self.game.setup, &self.game.setup.file);
        for unit in &mut units[shown..] {
            let only = unit.group.map_or(&[][..], |group| &file.groups[usize::from(group)].face_for);
            unit.hidden = only.is_empty() || only.contains(setup.type_entry(unit.kind).0);
        }
        for group in lots.iter().filter_map(|lot| lot.group) {
            let sites = setup.sites(&file.groups[group]).into_iter().flatten().cycle();
            for (unit, &hex) in units.iter_mut().filter(|unit| unit.group == Some(group as u8)).zip(sites) {
                (unit.hex, unit.ground) = (Some(hex), Ground::default());
            }
        }
        let units = self.enlist(units)?;
        for (&id, _) in units.iter().zip(riding).filter(|(_, is_riding)| *is_riding) {
            let squads = self.game.unit(id).strength.into();
            let carriers = self.game.each(&units).filter(|on| on.has_room_for(squads));
            let carrier = carriers.min_by_key(|on| (on.kind().riders == 0, Reverse(on.kind().carries)));
            self.unit(id).aboard = carrier.map(|on| on.id);
        }
        Ok(units)
    }

    /// Concealed infantry gets no counter, and goes into its side's record.
    fn counters_for(&mut self, side: SideId, lot: &Lot) -> Vec<Dealt> {
        let (setup, turn, mut dealt) = (self.game.setup.clone(), self.game.flow().turn, Vec::new());
        let riders = lot.entries.iter().filter_map(|entry| {
            let count = entry.count * u32::from(setup.kind(entry.kind).riders);
            Some(Entry { kind: setup.file.type_id("infantry").ok()?, count, riding: true, ..*entry })
        });
        let marks = lot.group.iter().flat_map(|&group| &setup.file.groups[group].marks);
        let mut marks: Vec<_> =
            marks.filter_map(|id| Some((setup.file.marks.get_index_of(id)? as u8, turn))).collect();
        marks.sort_unstable();
        let vehicles = lot.entries.iter().flat_map(|it| vec![setup.kind(it.kind); it.count as usize]);
        let mut room: Vec<_> = vehicles.map(|kind| (kind.riders > 0, u32::from(kind.carries))).collect();
        room.sort_unstable();
        let mut room: Vec<u32> =
            room.into_iter().map(|(_, squads)| squads).filter(|&squads| squads > 0).collect();
        for entry in lot.entries.iter().copied().chain(riders).filter(|entry| entry.count > 0) {
            let (kind, class) = (entry.kind, setup.kind(entry.kind).class);
            if class == Class::Infantry && lot.infantry.is_unseen() {
                let (squads, stowed) = (entry.count.min(255) as u8, lot.infantry == Infantry::Stowed);
                self.side(side).concealed.push(Concealed { kind, squads, hex: None, aboard: None, stowed });
                continue;
            }
            let is_open = class == Class::Ogre
                || class == Class::Infantry && lot.infantry == Infantry::Open
                || setup.is_city_hall(kind);
            let hidden = class == Class::Dummy || lot.hidden && !is_open;
            let group = lot.group.map(|it| it as u8);
            let riding = class == Class::Infantry && (entry.riding || lot.infantry == Infantry::Riding);
            for count in if riding { into_loads(entry.count, &mut room) } else { vec![entry.count] } {
                let units = self.counters(side, &Entry { count, ..entry }).into_iter();
                dealt
                    .extend(units.map(|unit| (Unit { hidden, group, marks: marks.clone(), ..unit }, riding)));
            }
        }
        dealt
    }
}
