//! Infantry that has no counter until it is found, fires or is given away.

use super::muster::Entry;
use crate::prelude::*;

impl Umpire<'_> {
    fn concealed(&self, side: SideId, place: u8) -> Ruling<Concealed> {
        let squads = self.seated(side)?.concealed.get(usize::from(place)).copied();
        let is_there = |it: &Concealed| it.aboard.is_none_or(|id| self.game.unit(id).is_in_play());
        Ok(squads.filter(is_there).ok_or(Lack::Squads)?)
    }

    pub fn conceal(
        &mut self,
        side: SideId,
        place: u8,
        squads: u8,
        hex: Option<&str>,
        on: Option<UnitId>,
    ) -> Ruling {
        let (game, was) = (&self.game, self.concealed(side, place)?);
        let (hex, is_playing) = (game.setup.any_hex(hex)?, !game.flow().is_setting_up());
        within(Amount::Squads, squads, 1, was.squads.min(game.setup.largest_counter(was.kind)))?;
        refuse_if(hex.is_some() == on.is_some(), Lack::HexOrVehicle)?;
        refuse_if(on.is_none() && game.side(side).must_stow(&was), Lack::Vehicle)?;
        if is_playing {
            game.side(side).may_move()?;
            refuse_if(was.aboard.is_some(), Timing::RidersAreSeen)?;
            refuse_if(!was.is_placed() && hex.is_some(), Timing::WalkersAreSeen)?;
        }
        if let Some(id) = on {
            let vehicle = game.commanded(Seat::Side(side), id)?;
            let load = game.side(side).concealed_on(id) + u32::from(squads);
            let no_cover = if was.stowed { Cannot::NotATruck } else { Cannot::RidersWouldShow };
            vehicle.unable(&[
                (vehicle.side != side, Cannot::Enemy),
                (!vehicle.can_hide(&was), no_cover),
                (was.aboard == on || !vehicle.has_room_for(load), Cannot::NoRoom),
            ])?;
        }
        let sight = game.rules().special.concealed_seen_at;
        let is_seen = is_playing && game.side(side).enemies().any(|enemy| enemy.is_within(sight, hex));
        let now = Concealed { squads, hex, aboard: on, ..was };
        let all = &mut self.side(side).concealed;
        all[usize::from(place)].squads -= squads;
        all.push(now);
        all.retain(|it| it.squads > 0);
        self.whisper(side, SideNews::Conceals(now));
        self.uncover_where(|owner, squads| is_seen && owner == side && *squads == now);
        Ok(())
    }

    pub fn uncover(&mut self, side: SideId, place: u8) -> Ruling {
        let squads = self.concealed(side, place)?;
        self.side(side).concealed.remove(place.into());
        self.come_out(side, squads);
        Ok(())
    }

    pub fn uncover_where(&mut self, is_found: impl Fn(SideId, &Concealed) -> bool) {
        for side in self.game.setup.side_ids() {
            let found: Vec<_> = self.side(side).concealed.extract_if(.., |it| is_found(side, it)).collect();
            found.into_iter().for_each(|squads| self.come_out(side, squads));
        }
    }

    /// Uncovers the infantry within so many hexes, except the finder's own.
    pub fn uncover_near(&mut self, hex: Option<Hex>, hexes: u32, finder: Option<SideId>) {
        let setup = self.game.setup.clone();
        self.uncover_where(|side, it| Some(side) != finder && setup.are_within(hexes, hex, it.hex));
    }

    /// Riders have whatever fate their vehicle has had.
    fn come_out(&mut self, side: SideId, squads: Concealed) {
        let entry = Entry { hex: squads.hex, ..Entry::of(squads.kind, squads.squads.into()) };
        let mut units = self.counters(side, &entry);
        for unit in &mut units {
            if let Some(on) = squads.aboard.map(|id| self.game.unit(id)) {
                (unit.aboard, unit.hex, unit.ground, unit.fate) = (Some(on.id), on.hex, on.ground, on.fate);
                unit.harmed_by = on.harmed_by.filter(|_| on.fate == Some(Fate::Destroyed));
            }
        }
        let carrier = squads.aboard.map(|id| self.game.unit(id).name());
        if let Ok(&[first, ..]) = self.enlist(units).as_deref() {
            self.tell_of(first, UnitNews::Uncovered { squads, carrier }).secret = true;
        }
    }
}
