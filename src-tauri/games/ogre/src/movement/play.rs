//! What comes of a move that the players have judged.

use adjutant_engine::report::Deed;

use super::ram::Ram;
use crate::prelude::*;
use crate::spec::{Risk, Special};
use crate::state::Hazard;

impl Umpire<'_> {
    /// Puts a unit and its riders somewhere, and sets nothing off.
    pub fn place(&mut self, id: UnitId, hex: Option<Hex>, ground: Ground) {
        for id in self.game.unit(id).with_riders() {
            let unit = self.unit(id);
            unit.on_bridge &= unit.hex == hex;
            (unit.hex, unit.ground) = (hex, if hex.is_some() { Ground::default() } else { ground });
        }
    }

    pub fn move_unit(
        &mut self,
        id: UnitId,
        hex: Option<&str>,
        terrain: Option<Terrain>,
        road: bool,
    ) -> Ruling {
        self.commanded(id)?;
        let hex = self.game.setup.any_hex(hex)?;
        let ground = self.game.note_terrain(hex, terrain);
        let unit = self.game.unit(id);
        if self.game.flow().is_setting_up() {
            unit.unable(&[(unit.is_city_hall(), Cannot::CityHall)])?;
            self.swap_sites(id, hex)?;
            self.unit(id).aboard = None;
            self.place(id, hex, ground);
            self.tell_of(id, UnitNews::Placed);
            return Ok(());
        }
        unit.may_move()?;
        let risk = unit.may_enter(ground, road)?;
        if !self.game.rules().special.hidden_units_move || risk != Risk::Free {
            self.reveal(id);
        }
        if !self.detect_mines(id, hex) {
            self.tell_of(id, UnitNews::Moves { hex, ground, road });
            self.enter(id, hex, ground, risk, road);
            self.meet_panic(id);
        }
        Ok(())
    }

    /// A unit of a group that has sites keeps to them, and changes places with the one that is there.
    fn swap_sites(&mut self, id: UnitId, to: Option<Hex>) -> Ruling {
        let unit = self.game.unit(id);
        let Some(sites) = unit.sites() else { return Ok(()) };
        unit.unable(&[
            (unit.marks().any(|(_, mark)| mark.traits.contains(&Trait::CannotMove)), Cannot::Dealt),
            (!to.is_some_and(|hex| sites.contains(&hex)), Cannot::NotItsSite),
        ])?;
        let other = self.game.units_in(to).find(|it| it.id != id && it.group == unit.group).map(|it| it.id);
        if let Some((other, from)) = other.zip(unit.hex) {
            self.place(other, Some(from), Ground::default());
            self.tell_of(other, UnitNews::Displaced(from));
        }
        Ok(())
    }

    /// The caller deals with any panic in the hex.
    pub fn enter(&mut self, id: UnitId, hex: Option<Hex>, ground: Ground, risk: Risk, road: bool) {
        self.place(id, hex, ground);
        self.unit(id).on_bridge = road && ground.terrain == Terrain::Water;
        let acted = &mut self.unit(id).acted;
        (acted.moved, acted.rested, acted.stopped) = (true, false, risk != Risk::Free);
        acted.hazard = match risk {
            Risk::Disables => Some(Hazard::Disables),
            Risk::Sticks => Some(Hazard::Sticks),
            _ => None,
        };
        let (side, rules) = (self.game.unit(id).owner(), self.game.rules());
        let Special { hidden_seen_at, concealed_seen_at, .. } = rules.special;
        let sight = |it: &UnitRef| {
            if it.kind().is_building() { rules.fire.buildings_seen_at } else { hidden_seen_at }
        };
        let mut seen = ids(side.enemies().filter(|it| it.is_within(sight(it), hex)));
        seen.extend(side.enemies().any(|it| it.is_within(hidden_seen_at, hex)).then_some(id));
        let side = side.id;
        self.reveal_all(&seen);
        self.uncover_near(hex, concealed_seen_at.into(), Some(side));
        for moved in self.game.unit(id).with_riders() {
            self.cue_unit(Moment::Moved, moved, None, None);
        }
        self.new_tasks.extend(hex.and_then(|hex| self.game.unit(id).mine_under(hex, road, None)));
    }

    pub fn mount(&mut self, id: UnitId, on: UnitId) -> Ruling {
        self.commanded(id)?.may_mount(self.game.present(on)?)?;
        // Only infantry rides and only a vehicle carries, so neither can stay hidden.
        self.reveal_all(&[id, on]);
        self.place(id, self.game.unit(on).hex, self.game.unit(on).ground());
        let mounted = !self.game.flow().is_setting_up();
        let unit = self.unit(id);
        (unit.aboard, unit.acted.mounted) = (Some(on), mounted);
        self.tell_of(id, UnitNews::Mounts(on));
        self.cue_unit(Moment::Mounted, id, None, Some(on));
        Ok(())
    }

    pub fn dismount(&mut self, id: UnitId) -> Ruling {
        self.commanded(id)?.may_dismount()?;
        let unit = self.unit(id);
        (unit.aboard, unit.acted.dismounted) = (None, true);
        self.tell_of(id, UnitNews::Dismounts);
        Ok(())
    }

    pub fn escape(&mut self, id: UnitId) -> Ruling {
        self.commanded(id)?.may_leave()?;
        self.leave(id);
        Ok(())
    }

    pub fn leave(&mut self, id: UnitId) {
        self.reveal(id);
        for id in self.game.unit(id).with_riders() {
            if self.game.unit(id).is_in_play() {
                self.tell_of(id, UnitNews::Leaves);
                self.unit(id).fate = Some(Fate::Escaped);
                self.cue_unit(Moment::Escaped, id, None, None);
            }
        }
    }

    pub fn ram(&mut self, id: UnitId, target: UnitId, road: bool) -> Ruling {
        let ram = self.commanded(id)?.ram_on(target)?;
        let (hex, ground, was_hidden) = (ram.target.hex, ram.target.ground(), ram.target.hidden);
        // A refusal that depended on what a hidden unit is would give that away at no cost.
        if !was_hidden {
            ram.plan()?;
        }
        let is_there = self.game.flow().in_overrun() || hex.is_some() && hex == ram.rammer.hex;
        // A ram stops short of an Ogre's hex. That gives nothing away, since an Ogre is never hidden.
        let enters = !is_there && !ram.target.kind().is_ogre();
        let risk = ram.rammer.may_enter(ground, road).unwrap_or(Risk::Stops);
        self.reveal(id);
        if enters && self.detect_mines(id, hex) {
            return Ok(());
        }
        let deed = Deed::Attack { by: vec![id], on: Some(target) };
        self.tell_of(id, UnitNews::Rams { target, was_hidden }).deed = Some(deed);
        self.put_last_line_first();
        self.reveal(target);
        if enters {
            self.enter(id, hex, ground, risk, road);
            self.meet_panic(id);
            self.roll_for_terrain(id);
        }
        let ram = Ram { rammer: self.game.unit(id), target: self.game.unit(target) };
        match ram.plan() {
            _ if !ram.target.is_in_play() => {}
            Ok(plan) => {
                self.unit(id).acted.rams += plan.uses;
                self.new_tasks.extend(plan.tasks);
            }
            // It has run into something that it cannot ram.
            Err(_) => self.unit(id).acted.halted = true,
        }
        if let Some(overrun) = &mut self.flow().overrun {
            overrun.rammed.push(id);
            overrun.quiet = 0;
        }
        Ok(())
    }
}
