//! An overrun, round by round.

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;
use adjutant_engine::words;

use crate::fire::results_table::Hit;
use crate::refusal::{BadTarget, Ruling, Timing, bad_target, not_now};
use crate::rolls::task::Place;
use crate::script::progress::Cast;
use crate::spec::{CloseCombat, Moment, Role, Trait};
use crate::state::{Ground, Overrun, Terrain};
use crate::umpire::Umpire;

/// Rounds in a row with nothing possible, after which neither side will ever hurt the other.
const STALEMATE: u8 = 3;

impl Umpire<'_> {
    pub(crate) fn overrun(
        &mut self,
        attackers: &[UnitId],
        defenders: &[UnitId],
        terrain: Option<Terrain>,
        road: bool,
    ) -> Ruling {
        let game = &self.game;
        not_now(&[(game.rules().close_combat != CloseCombat::Overrun, Timing::NoOverruns)])?;
        bad_target(&[(attackers.is_empty() || defenders.is_empty(), BadTarget::OneSidedOverrun)])?;
        attackers
            .iter()
            .try_for_each(|&id| game.commands(self.seat, id).and_then(|()| game.may_close(id)))?;
        defenders.iter().try_for_each(|&id| game.may_be_attacked(id))?;
        let (attacker, defender, hex) =
            (game.flow().active, game.unit(defenders[0]).side, game.unit(defenders[0]).hex);
        bad_target(&[(
            defender == attacker || defenders.iter().any(|&id| game.unit(id).side != defender),
            BadTarget::MixedDefenders,
        )])?;

        game.are_all_in(hex, defenders.iter())?;
        attackers.iter().try_for_each(|&id| game.can_reach(id, defenders[0]))?;

        let ground = match (hex, terrain) {
            (None, Some(terrain)) if terrain != game.ground(defenders[0]).terrain => Ground::of(terrain),
            (None, _) => game.ground(defenders[0]),
            _ => self.survey(hex, terrain),
        };
        self.flush_near(hex, 0, Some(attacker));
        defenders.iter().for_each(|&id| self.reveal(id));
        let attackers = self.game.sharing(None, attackers.iter().copied());
        let carriers = defenders.iter().filter_map(|&id| self.game.unit(id).aboard);
        let mut there = self.game.sharing(hex, defenders.iter().copied().chain(carriers));
        there.retain(|&id| {
            [attacker, defender].contains(&self.game.unit(id).side) && !attackers.contains(&id)
        });
        attackers.iter().for_each(|&id| self.reveal(id));
        if attackers.iter().any(|&id| self.warn_of_mines(id, hex)) {
            return Ok(());
        }
        let (names, first) =
            (words::list(attackers.iter().map(|&id| self.game.name(id))), self.game.name(defenders[0]));
        let verb = if attackers.len() == 1 { "overruns" } else { "overrun" };
        self.tell(
            LineKind::Action,
            attacker,
            format!("{names} {verb} {first} in {}.", self.game.whereabouts(hex, ground)),
        );
        self.told.rotate_right(1);
        for &id in &there {
            self.reveal(id);
            self.place(id, hex, ground);
        }
        let mut mobbed = Vec::new();
        for &id in &attackers {
            if self.game.unit(id).aboard.is_none() && (hex.is_none() || self.game.unit(id).hex != hex) {
                self.enter(id, hex, ground, self.game.risk(id, ground, road)?, road);
                mobbed.extend(ground.is_in_panic().then_some(id));
            }
            self.roll_for_terrain(id);
        }

        let game = &self.game;
        // A building that cannot fight is left alone, unless it is what the attacker came for.
        there.retain(|&id| {
            game.unit(id).is_in_play()
                && (!game.kind(id).is_building() || game.is_armed(id) || defenders.contains(&id))
        });
        self.begin_overrun([attacker, defender], attackers, there, hex, ground);
        match &mut self.flow().overrun {
            Some(overrun) => overrun.mobbed = mobbed,
            None => mobbed.into_iter().for_each(|id| self.mob(id)),
        }
        Ok(())
    }

    /// `there` is all that was in the hex before them.
    pub(crate) fn begin_overrun(
        &mut self,
        [attacker, defender]: [SideId; 2],
        attackers: Vec<UnitId>,
        there: Vec<UnitId>,
        hex: Option<Hex>,
        ground: Ground,
    ) {
        let game = &self.game;
        let is_spared = |&id: &UnitId| game.unit(id).side == defender && game.has(id, Trait::Spared);
        let (spared, there): (Vec<_>, Vec<_>) =
            there.into_iter().filter(|&id| game.is_exposed(id)).partition(is_spared);
        // It was only a dummy, or nothing there fights.
        if there.iter().all(|&id| game.unit(id).side == attacker || !game.unit(id).is_in_play()) {
            return self.win_prizes(&spared, &attackers);
        }
        let units = [attackers, there].concat();
        let in_city = ground.terrain == Terrain::Town && hex.is_none_or(|hex| game.is_in_city(hex));
        self.begin_round(Overrun {
            attacker,
            defender,
            firing: defender,
            round: 1,
            partisans: in_city
                && game.friendly_side().is_some_and(|side| side == attacker || side == defender),
            fired: Vec::new(),
            rammed: Vec::new(),
            endured: Vec::new(),
            building_rounds: 0,
            at_building: false,
            quiet: 0,
            heavy: units.iter().any(|&id| game.kind(id).is_armour() || game.kind(id).is_ogre()),
            units,
            spared,
            mobbed: Vec::new(),
        });
    }

    fn win_prizes(&mut self, spared: &[UnitId], victors: &[UnitId]) {
        let victor = victors.iter().copied().filter(|&id| self.game.unit(id).is_in_play());
        let is_foot = |id: UnitId| self.game.kind(id).is_infantry() && self.game.unit(id).aboard.is_none();
        let Some(victor) = victor
            .min_by_key(|&id| (!is_foot(id), !self.game.kind(id).is_infantry(), !self.game.is_armed(id)))
        else {
            return;
        };
        for &id in spared {
            self.cue_unit(Moment::Overrun, id, Some(self.game.unit(victor).side), Some(victor));
        }
    }

    pub(crate) fn pass_in_overrun(&mut self) -> Ruling {
        let Some(overrun) = self.game.flow().overrun.clone() else { return Ok(()) };
        let side = self.game.friendly_side().filter(|_| overrun.partisans).unwrap_or(overrun.firing);
        self.game.seated(self.seat, side)?;
        if overrun.partisans {
            self.tell(LineKind::Note, side, "No partisans join.");
            self.flow().overrun = Some(Overrun { partisans: false, ..overrun });
        } else {
            self.tell_of_side(LineKind::Note, side, "ends its round");
            self.end_round(Overrun { quiet: 0, ..overrun });
        }
        Ok(())
    }

    /// False when it waits for a player.
    pub(crate) fn tend_overrun(&mut self) -> bool {
        let game = &self.game;
        let Some(overrun) = game.flow().overrun.clone().filter(|_| game.is_calm().is_ok()) else {
            return false;
        };
        let is_done = |side| game.foes(&overrun, side).is_empty();
        if is_done(overrun.attacker) || is_done(overrun.defender) || overrun.quiet >= STALEMATE {
            self.end_overrun(&overrun);
            return true;
        }
        if game.setup.role(overrun.firing) != Role::Player && !overrun.partisans {
            if !self.fire_in_overrun(&overrun) {
                self.end_round(overrun);
            }
            return true;
        }
        let can_fire =
            |id| game.guns(id).any(|gun| game.may_fire(gun).is_ok() && game.is_usable(&overrun, gun));
        let foes = game.foes(&overrun, overrun.firing);
        let can_ram =
            |id| foes.iter().any(|&foe| game.may_try_ram(id, foe).is_ok() && game.plan_ram(id, foe).is_ok());
        let can_declare = |id| {
            let cast = Cast { this: Some(id), ..Cast::of(overrun.firing) };
            let mut declared = game.triggers_on(Moment::Declared);
            declared.any(|(place, it)| game.is_time_for(it, cast.us) && game.can_run(place, &cast))
        };
        let waits = overrun.partisans
            || game
                .fighters(&overrun, overrun.firing)
                .into_iter()
                .any(|id| can_fire(id) || can_ram(id) || can_declare(id));
        if !waits {
            self.end_round(overrun);
        }
        !waits
    }

    fn end_round(&mut self, mut overrun: Overrun) {
        for id in self.game.foes(&overrun, overrun.firing) {
            if overrun.endured.iter().filter(|&&it| it == id).count()
                >= self.game.rules().overrun.unarmed_rounds.into()
            {
                overrun.units.retain(|&it| it != id);
                self.tell_of(LineKind::Outcome, id, "has no weapon to fight with, and leaves the overrun");
            }
        }
        if overrun.firing == overrun.attacker {
            let only_buildings = self
                .game
                .fighters(&overrun, overrun.defender)
                .iter()
                .all(|&id| self.game.kind(id).is_building());
            let counts = overrun.at_building || only_buildings && overrun.fired.is_empty();
            overrun.building_rounds = overrun.building_rounds.saturating_add(counts.into());
            (overrun.round, overrun.firing) = (overrun.round + 1, overrun.defender);
        } else {
            overrun.firing = overrun.attacker;
        }
        (overrun.at_building, overrun.quiet) = (false, overrun.quiet + 1);
        overrun.fired.clear();
        self.begin_round(overrun);
    }

    fn begin_round(&mut self, mut overrun: Overrun) {
        let game = &self.game;
        let mut unarmed = game.foes(&overrun, overrun.firing);
        unarmed
            .retain(|&id| game.kind(id).is_ogre() && !game.guns(id).any(|gun| game.is_usable(&overrun, gun)));
        overrun.endured.extend(unarmed);
        self.flow().overrun = Some(overrun);
    }

    fn end_overrun(&mut self, overrun: &Overrun) {
        self.flow().overrun = None;
        self.tell(LineKind::Note, None, "The overrun is over.");
        overrun.mobbed.iter().for_each(|&id| self.mob(id));
        if self.game.fighters(overrun, overrun.defender).is_empty() {
            self.win_prizes(&overrun.spared, &self.game.fighters(overrun, overrun.attacker));
        }
        let Some(&id) = overrun.units.iter().chain(&overrun.endured).next() else { return };
        let (game, rules) = (&self.game, self.game.rules());
        let units = [&overrun.units[..], &overrun.endured].concat();
        let place = Place { hex: game.unit(id).hex, ground: game.ground(id), units };
        let is_spared = (game.setup.city.is_some() || rules.special.infantry_spares_towns)
            && place.ground.terrain == Terrain::Town
            && !overrun.heavy;
        if rules.terrain_damage
            && rules.terrain.overrun_damages_hex
            && place.ground.terrain.can_be_damaged()
            && !is_spared
        {
            self.wreck(&place, Hit::Disabled);
        }
    }
}
