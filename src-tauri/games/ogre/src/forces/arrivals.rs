//! Buying a force or a group, and putting it into the battle.

use std::cmp::Reverse;

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;

use super::muster::Entry;
use crate::refusal::{Ruling, Timing, not_now};
use crate::script::Wants;
use crate::script::progress::Cast;
use crate::spec::{Class, Force, Infantry};
use crate::state::{Concealed, Ground, Phase, Unit};
use crate::umpire::Umpire;

/// Units that enter alike.
struct Lot {
    entries: Vec<Entry>,
    hidden: bool,
    infantry: Infantry,
    group: Option<usize>,
}

/// A counter, and whether it starts on a vehicle of its lot.
type Dealt = (Unit, bool);

/// Squads, a vehicle's load at a time from the end of `room`, and then whatever must walk.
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
    pub(crate) fn muster(&mut self, side: SideId, group: Option<String>, force: Option<Force>) -> Ruling {
        self.game.seated(self.seat, side)?;
        let game = &self.game;
        let shop = game.shop(side, group.as_deref())?;
        let force = force.unwrap_or_else(|| shop.suggested.clone());
        let place = group.as_ref().and_then(|id| game.setup.file.groups.get_index_of(id));
        let is_due = game.question_due().is_some_and(|it| {
            it.side == side && matches!(it.wants, Wants::Force(wanted) if Some(wanted) == place)
        });
        let is_early =
            game.flow().phase == Phase::SetUp && game.early_groups(side).any(|id| Some(id) == group.as_ref());
        not_now(&[
            (group.is_none() && game.state.sides[side.index()].mustered, Timing::AlreadyMustered),
            (group.is_some() && !is_due && !is_early, Timing::GroupNotOnSale),
        ])?;
        let entries = game.entries(&force)?;
        game.may_buy(&shop, &entries)?;
        let Some(id) = group else { return self.deal(side, entries) };
        let (name, bought) = (game.setup.file.groups[&id].name.clone(), game.in_words(&entries));
        self.tell_of_side(LineKind::Note, side, format!("has bought: {name}"));
        if !is_due {
            self.whisper(side, format!("{name}: {bought}."));
        }
        self.side(side).reserves.insert(id, force);
        Ok(())
    }

    /// All that a side starts with.
    pub(crate) fn deal(&mut self, side: SideId, bought: Vec<Entry>) -> Ruling {
        let setup = self.game.setup.clone();
        let (spec, entries) =
            (&setup.file.sides[side.index()], [&setup.given[side.index()][..], &bought].concat());
        self.side(side).mustered = true;
        let what = self.field(
            side,
            vec![Lot { entries, hidden: spec.camouflage, infantry: spec.infantry, group: None }],
        )?;
        if !what.is_empty() {
            self.tell_of_side(LineKind::Action, side, format!("has {what}"));
        }
        Ok(())
    }

    pub(crate) fn bring_groups(&mut self, ids: &str, cast: &Cast) -> Vec<UnitId> {
        let setup = self.game.setup.clone();
        let groups: Vec<_> = ids.split_whitespace().filter_map(|id| setup.file.groups.get_full(id)).collect();
        let (side, mut lots) = (self.game.owner(groups[0].0, cast.us), Vec::new());
        for &(place, id, group) in &groups {
            let owner = self.game.owner(place, cast.us);
            let bought =
                self.side(owner).reserves.remove(id).and_then(|force| self.game.entries(&force).ok());
            let entries = [&setup.grouped[place][..], &bought.unwrap_or_default()].concat();
            lots.push(Lot {
                entries,
                hidden: group.face.is_some(),
                infantry: group.infantry,
                group: Some(place),
            });
            let arrived = self.game.state.script_state.arrived.entry(id.clone()).or_default();
            *arrived = arrived.saturating_add(1);
        }
        let entry = self.game.filled(&groups[0].2.entry, cast);
        self.enter_lots(side, lots, cast, None, &entry)
    }

    pub(crate) fn bring(&mut self, entries: Vec<Entry>, cast: &Cast, place: Option<&str>) -> Vec<UnitId> {
        self.enter_lots(
            cast.us,
            vec![Lot { entries, hidden: false, infantry: Infantry::Counters, group: None }],
            cast,
            place,
            "",
        )
    }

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
        let was_secret =
            lots.iter().any(|lot| lot.group.is_some_and(|group| self.game.setup.file.groups[group].early));
        let (first, name) = (self.game.state.units.len(), self.game.side_name(side));
        let place = place.map(str::to_owned).or(cast.hex.map(|hex| self.game.label(hex)));
        let place = place.map_or(String::new(), |place| format!(" at {place}"));
        let fielded = self.field(side, lots);
        let text = match &fielded {
            Ok(what) if what.is_empty() => format!("Nothing is seen to arrive for {name}."),
            Ok(what) => format!("{} {what}{place}. {entry}", self.game.side_says(side, "gains")),
            Err(refusal) => format!("Nothing can arrive. {refusal}"),
        };
        self.tell(LineKind::Action, side, text.trim()).secret = was_secret;
        let units: Vec<UnitId> = self.game.unit_ids().skip(first).collect();
        if let Some(what) = fielded.ok().filter(|_| !units.is_empty()) {
            self.set_out(side, &units, &what, &place, entry);
        }
        units
    }

    /// Gives what they are, as every side may know it.
    fn field(&mut self, side: SideId, lots: Vec<Lot>) -> Ruling<String> {
        let mut dealt: Vec<Dealt> = lots.iter().flat_map(|lot| self.cut_counters(side, lot)).collect();
        // A hidden unit's number must say nothing of what it is.
        dealt.sort_by_key(|(unit, _)| unit.hidden);
        let (shown, mut chance) = (dealt.iter().filter(|(unit, _)| !unit.hidden).count(), self.chance());
        chance.shuffle(&mut dealt[shown..]);
        let file = &self.game.setup.file;
        for (unit, _) in &mut dealt[shown..] {
            let only = unit.group.map_or(&[][..], |group| &file.groups[usize::from(group)].face_for);
            unit.hidden = only.is_empty() || only.iter().any(|id| file.type_id(id) == Ok(unit.kind));
        }
        for (place, group) in
            lots.iter().filter_map(|lot| Some((lot.group?, &self.game.setup.file.groups[lot.group?])))
        {
            let zone = group.sites.as_ref().and_then(|id| self.game.setup.file.zones.get_index_of(id));
            let sites = zone.iter().flat_map(|&zone| &self.game.setup.zones[zone]).cycle();
            let units = dealt.iter_mut().filter(|(unit, _)| unit.group == Some(place as u8));
            units
                .zip(sites)
                .for_each(|((unit, _), &hex)| (unit.hex, unit.ground) = (Some(hex), Ground::default()));
        }
        let first = self.game.state.units.len();
        let what = self.enlist(dealt.iter().map(|(unit, _)| unit.clone()).collect())?;
        let ids: Vec<UnitId> = self.game.unit_ids().skip(first).collect();
        for (&id, _) in ids.iter().zip(&dealt).filter(|(_, (_, is_riding))| *is_riding) {
            let (game, squads) = (&self.game, self.game.squads(&[id]));
            let has_room =
                |&&on: &&UnitId| game.squads(&game.riders(on)) + squads <= game.kind(on).carries.into();
            let carrier = ids
                .iter()
                .filter(has_room)
                .min_by_key(|&&on| (game.kind(on).riders == 0, Reverse(game.kind(on).carries)));
            self.unit(id).aboard = carrier.copied();
        }
        Ok(what)
    }

    /// Concealed infantry gets none.
    fn cut_counters(&mut self, side: SideId, lot: &Lot) -> Vec<Dealt> {
        let (setup, turn, mut dealt) = (self.game.setup.clone(), self.game.flow().turn, Vec::new());
        let riders = lot.entries.iter().filter_map(|entry| {
            let count = entry.count * u32::from(setup.kind(entry.kind).riders);
            Some(Entry { kind: setup.file.type_id("infantry").ok()?, count, riding: true, ..entry.clone() })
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
        for entry in lot.entries.iter().cloned().chain(riders).filter(|entry| entry.count > 0) {
            let class = setup.kind(entry.kind).class;
            if class == Class::Infantry && lot.infantry.is_unseen() {
                let (squads, stowed) = (entry.count.min(255) as u8, lot.infantry == Infantry::Stowed);
                self.side(side).concealed.push(Concealed {
                    kind: entry.kind,
                    squads,
                    hex: None,
                    aboard: None,
                    stowed,
                });
                continue;
            }
            let is_open = class == Class::Ogre
                || class == Class::Infantry && lot.infantry == Infantry::Open
                || setup.file.type_id("city_hall") == Ok(entry.kind);
            let (hidden, group) =
                (class == Class::Dummy || lot.hidden && !is_open, lot.group.map(|it| it as u8));
            let riding = class == Class::Infantry && (entry.riding || lot.infantry == Infantry::Riding);
            let loads = if riding { into_loads(entry.count, &mut room) } else { vec![entry.count] };
            let units = self.counters(
                side,
                &loads.into_iter().map(|count| Entry { count, ..entry.clone() }).collect::<Vec<_>>(),
            );
            dealt.extend(
                units.into_iter().map(|unit| (Unit { hidden, group, marks: marks.clone(), ..unit }, riding)),
            );
        }
        dealt
    }
}
