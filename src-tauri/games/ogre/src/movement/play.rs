//! What comes of a move that the players have judged.

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::report::Deed;
use adjutant_engine::table::Hex;

use crate::refusal::{Cannot, Ruling};
use crate::spec::{Moment, Risk, Trait};
use crate::state::{Fate, Ground, Hazard, Phase, Terrain};
use crate::umpire::Umpire;

impl Umpire<'_> {
    /// What players say of a hex is remembered.
    pub(crate) fn survey(&mut self, hex: Option<Hex>, terrain: Option<Terrain>) -> Ground {
        let Some(hex) = hex else { return Ground::of(terrain.unwrap_or_default()) };
        if let Some(terrain) = terrain {
            self.game.chart(hex, terrain);
        }
        self.game.ground_at(hex)
    }

    /// With its riders, and setting nothing off.
    pub(crate) fn place(&mut self, id: UnitId, hex: Option<Hex>, ground: Ground) {
        for id in [id].into_iter().chain(self.game.riders(id)) {
            let unit = self.unit(id);
            unit.on_bridge &= unit.hex == hex;
            (unit.hex, unit.ground) = (hex, if hex.is_some() { Ground::default() } else { ground });
        }
    }

    pub(crate) fn move_unit(
        &mut self,
        id: UnitId,
        hex: Option<&str>,
        terrain: Option<Terrain>,
        road: bool,
    ) -> Ruling {
        self.game.commands(self.seat, id)?;
        let hex = hex.map(|hex| self.game.setup.hex(hex)).transpose()?;
        let ground = self.survey(hex, terrain);
        let there = self.game.whereabouts(hex, ground);
        if self.game.flow().phase == Phase::SetUp {
            self.game.unable(id, &[(self.game.is_city_hall(id), Cannot::CityHall)])?;
            self.swap_sites(id, hex)?;
            self.unit(id).aboard = None;
            self.place(id, hex, ground);
            self.tell_of(LineKind::Action, id, format!("is placed in {there}"));
            return Ok(());
        }
        self.game.may_move(id)?;
        let risk = self.game.risk(id, ground, road)?;
        if !self.game.rules().special.hidden_units_move || risk != Risk::Free {
            self.reveal(id);
        }
        if !self.warn_of_mines(id, hex) {
            self.tell_of(
                LineKind::Action,
                id,
                format!("moves {}to {there}", if road { "by road " } else { "" }),
            );
            self.enter(id, hex, ground, risk, road);
            self.meet_panic(id);
        }
        Ok(())
    }

    /// A unit of a group that has sites keeps to them, and changes places with the one that is there.
    fn swap_sites(&mut self, id: UnitId, to: Option<Hex>) -> Ruling {
        let (game, unit) = (&self.game, self.game.unit(id));
        let Some(sites) = game.sites(id) else { return Ok(()) };
        game.unable(
            id,
            &[
                (game.marks(id).any(|(_, mark)| mark.traits.contains(&Trait::CannotMove)), Cannot::Dealt),
                (!to.is_some_and(|hex| sites.contains(&hex)), Cannot::NotItsSite),
            ],
        )?;
        let (other, from) =
            (game.units_in(to).find(|&it| it != id && game.unit(it).group == unit.group), unit.hex);
        if let Some((other, hex)) = other.zip(from) {
            self.place(other, from, Ground::default());
            self.tell_of(LineKind::Action, other, format!("is placed in {}", self.game.label(hex)));
            self.handle("Move", other, &format!("to {}", self.game.label(hex)));
        }
        Ok(())
    }

    /// Any panic there is for the caller to deal with.
    pub(crate) fn enter(&mut self, id: UnitId, hex: Option<Hex>, ground: Ground, risk: Risk, road: bool) {
        self.place(id, hex, ground);
        self.unit(id).on_bridge = road && ground.terrain == Terrain::Water;
        let acted = &mut self.unit(id).acted;
        (acted.moved, acted.rested, acted.stopped) = (true, false, risk != Risk::Free);
        acted.hazard = match risk {
            Risk::Disables => Some(Hazard::Disables),
            Risk::Sticks => Some(Hazard::Sticks),
            _ => None,
        };
        let (side, rules) = (self.game.unit(id).side, self.game.rules());
        let is_in_sight = |&it: &UnitId| {
            let sight = if self.game.kind(it).is_building() {
                rules.fire.buildings_seen_at
            } else {
                rules.special.hidden_seen_at
            };
            self.game.distance(hex, self.game.unit(it).hex).is_some_and(|hexes| hexes <= sight.into())
        };
        let enemies: Vec<UnitId> =
            self.game.in_play().filter(|&it| self.game.unit(it).side != side).filter(is_in_sight).collect();
        let special = rules.special.clone();
        let is_near = |it: UnitId| {
            self.game
                .distance(hex, self.game.unit(it).hex)
                .is_some_and(|hexes| hexes <= special.hidden_seen_at.into())
        };
        let is_seen = self.game.in_play().any(|it| self.game.unit(it).side != side && is_near(it));
        enemies.into_iter().chain(is_seen.then_some(id)).for_each(|id| self.reveal(id));
        self.flush_near(hex, special.concealed_seen_at.into(), Some(side));
        for moved in [id].into_iter().chain(self.game.riders(id)) {
            self.cue_unit(Moment::Moved, moved, None, None);
        }
        if let Some(hex) = hex {
            self.tread_on_mines(id, hex, road, None);
        }
    }

    pub(crate) fn mount(&mut self, id: UnitId, on: UnitId) -> Ruling {
        self.game.commands(self.seat, id)?;
        self.game.may_mount(id, on)?;
        // Who rides says what both are.
        [id, on].into_iter().for_each(|id| self.reveal(id));
        self.place(id, self.game.unit(on).hex, self.game.ground(on));
        let mounted = self.game.flow().phase != Phase::SetUp;
        let unit = self.unit(id);
        (unit.aboard, unit.acted.mounted) = (Some(on), mounted);
        self.tell_of(LineKind::Action, id, format!("mounts {}", self.game.name(on)));
        self.cue_unit(Moment::Mounted, id, None, Some(on));
        Ok(())
    }

    pub(crate) fn dismount(&mut self, id: UnitId) -> Ruling {
        self.game.commands(self.seat, id)?;
        self.game.may_dismount(id)?;
        let unit = self.unit(id);
        (unit.aboard, unit.acted.dismounted) = (None, true);
        self.tell_of(LineKind::Action, id, "dismounts");
        Ok(())
    }

    pub(crate) fn escape(&mut self, id: UnitId) -> Ruling {
        self.game.commands(self.seat, id)?;
        self.game.may_leave(id)?;
        self.leave(id);
        Ok(())
    }

    pub(crate) fn leave(&mut self, id: UnitId) {
        self.reveal(id);
        for id in [id].into_iter().chain(self.game.riders(id)) {
            if self.game.unit(id).is_in_play() {
                self.tell_of(LineKind::Action, id, "leaves the map");
                self.handle("Take", id, "off: it has left the map");
                self.unit(id).fate = Some(Fate::Escaped);
                self.cue_unit(Moment::Escaped, id, None, None);
            }
        }
    }

    pub(crate) fn ram(&mut self, id: UnitId, target: UnitId, road: bool) -> Ruling {
        self.game.commands(self.seat, id)?;
        self.game.may_try_ram(id, target)?;
        let (hex, ground) = (self.game.unit(target).hex, self.game.ground(target));
        let was_hidden = self.game.unit(target).hidden;
        // To refuse for what a hidden unit is would tell what it is, at no cost.
        if !was_hidden {
            self.game.plan_ram(id, target)?;
        }
        // An Ogre is never hidden, and a ram stops short of its hex.
        let is_there = self.game.flow().overrun.is_some() || hex.is_some() && hex == self.game.unit(id).hex;
        let enters = !is_there && !self.game.kind(target).is_ogre();
        self.reveal(id);
        if enters && self.warn_of_mines(id, hex) {
            return Ok(());
        }
        let verb = if !was_hidden && self.game.kind(target).is_infantry() { "runs over" } else { "rams" };
        self.tell_of(LineKind::Action, id, format!("{verb} {}", self.game.name(target))).deed =
            Some(Deed::Attack { by: vec![id], on: Some(target) });
        self.told.rotate_right(1);
        self.reveal(target);
        if enters {
            self.enter(id, hex, ground, self.game.risk(id, ground, road).unwrap_or(Risk::Stops), road);
            self.meet_panic(id);
            self.roll_for_terrain(id);
        }
        match self.game.plan_ram(id, target) {
            Ok(ram) if self.game.unit(target).is_in_play() => {
                self.unit(id).acted.rams += ram.uses;
                self.fresh.extend(ram.tasks);
            }
            // It has run into something that it cannot ram.
            _ if self.game.unit(target).is_in_play() => self.unit(id).acted.halted = true,
            _ => {}
        }
        if let Some(overrun) = &mut self.flow().overrun {
            overrun.rammed.push(id);
            overrun.quiet = 0;
        }
        Ok(())
    }
}
