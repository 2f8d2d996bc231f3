//! An overrun, round by round.

use super::ram::Ram;
use crate::prelude::*;
use crate::spec::CloseCombat;
use crate::state::Overrun;

/// Rounds in a row with nothing possible, after which neither side will ever hurt the other.
const STALEMATE: u8 = 3;

/// An overrun in its battle.
#[derive(Clone, Copy)]
pub(crate) struct OverrunRef<'a> {
    game: &'a Ogre,
    record: &'a Overrun,
}

reads_as!(OverrunRef, Overrun, |it| it.record);

impl Ogre {
    pub(crate) fn overrun(&self) -> Option<OverrunRef<'_>> {
        self.flow().overrun.as_ref().map(|record| OverrunRef { game: self, record })
    }
}

impl UnitRef<'_> {
    pub fn is_in_overrun(self) -> bool {
        self.game.overrun().is_some_and(|overrun| overrun.units.contains(&self.id))
    }

    /// It has rammed in this round of an overrun, which ends its fire.
    pub fn has_just_rammed(self) -> bool {
        self.game.overrun().is_some_and(|overrun| overrun.round == 1 && overrun.rammed.contains(&self.id))
    }
}

impl<'a> OverrunRef<'a> {
    pub fn fighters(self, side: SideId) -> impl Iterator<Item = UnitRef<'a>> {
        self.game.each(&self.record.units).filter(move |unit| unit.is_in_play() && unit.side == side)
    }

    /// The units that a side can attack. Buildings are among them only once the rest are gone.
    pub fn foes(self, side: SideId) -> Vec<UnitId> {
        let foes = || self.fighters(if side == self.attacker { self.defender } else { self.attacker });
        let is_spared = self.building_rounds >= self.game.rules().overrun.building_rounds;
        let spares_buildings = is_spared || foes().any(|foe| !foe.kind().is_building());
        ids(foes().filter(|foe| !(spares_buildings && foe.kind().is_building())))
    }

    /// Whether the gun could hurt somebody here, in this round or a later one.
    fn has_use_for(self, gun: GunRef) -> bool {
        let can_hurt = self.game.each(&self.foes(gun.unit.side)).any(|foe| gun.strength(Some(foe)) > 0.0);
        can_hurt && !gun.unit.has(Trait::CannotFire) && gun.works(true).is_ok() && gun.unspent(|_| 0) > 0
    }

    fn is_over(self) -> bool {
        self.foes(self.attacker).is_empty() || self.foes(self.defender).is_empty() || self.quiet >= STALEMATE
    }

    /// Whether the side whose round it is has anything left to decide.
    fn offers_a_choice(self) -> bool {
        let foes = self.foes(self.firing);
        self.fighters(self.firing).any(|unit| {
            unit.guns().any(|gun| gun.may_fire().is_ok() && self.has_use_for(gun))
                || foes.iter().any(|&foe| unit.ram_on(foe).and_then(Ram::plan).is_ok())
                || unit.can_be_declared_for()
        })
    }

    /// The record for a new round, in which each unarmed Ogre that is fired at endures one more.
    fn with_round_begun(self) -> Overrun {
        let foes = self.foes(self.firing);
        let is_unarmed = |foe: &UnitRef| foe.kind().is_ogre() && !foe.guns().any(|gun| self.has_use_for(gun));
        let unarmed = ids(self.game.each(&foes).filter(is_unarmed));
        Overrun { endured: [&self.endured[..], &unarmed].concat(), ..self.record.clone() }
    }

    /// The hex, if the fighting has damaged it.
    fn damaged_place(self) -> Option<Place> {
        let (rules, units) = (self.game.rules(), [&self.units[..], &self.endured].concat());
        let first = self.game.unit(*units.first()?);
        let (hex, ground) = (first.hex, first.ground());
        let spares_towns =
            !self.heavy && (self.game.setup.city.is_some() || rules.special.infantry_spares_towns);
        let is_damaged =
            rules.terrain_damage && rules.terrain.overrun_damages_hex && ground.terrain.can_be_damaged();
        let is_spared = spares_towns && ground.terrain == Terrain::Town;
        (is_damaged && !is_spared).then_some(Place { hex, ground, units })
    }
}

impl Umpire<'_> {
    pub fn overrun(
        &mut self,
        attackers: &[UnitId],
        defenders: &[UnitId],
        terrain: Option<Terrain>,
        road: bool,
    ) -> Ruling {
        let game = &self.game;
        refuse_if(game.rules().close_combat != CloseCombat::Overrun, Timing::NoOverruns)?;
        refuse_if(attackers.is_empty() || defenders.is_empty(), BadTarget::OneSidedOverrun)?;
        attackers.iter().try_for_each(|&id| self.commanded(id)?.may_close())?;
        defenders.iter().try_for_each(|&id| game.present(id)?.may_be_attacked().map(drop))?;
        let first = game.unit(defenders[0]);
        let (attacker, defender, hex) = (game.flow().active, first.side, first.hex);
        let is_mixed = game.each(defenders).any(|unit| unit.side != defender);
        refuse_if(defender == attacker || is_mixed, BadTarget::MixedDefenders)?;
        game.are_all_in(hex, defenders)?;
        game.each(attackers).try_for_each(|unit| unit.can_reach(first))?;

        let ground = match hex {
            None if terrain.is_none_or(|it| it == first.ground.terrain) => first.ground,
            _ => self.game.note_terrain(hex, terrain),
        };
        self.uncover_near(hex, 0, Some(attacker));
        self.reveal_all(defenders);
        let attackers = self.game.sharing(None, attackers.iter().copied());
        let carriers = self.game.each(defenders).filter_map(|unit| unit.aboard);
        let mut there = self.game.sharing(hex, defenders.iter().copied().chain(carriers));
        there.retain(|&id| {
            [attacker, defender].contains(&self.game.unit(id).side) && !attackers.contains(&id)
        });
        self.reveal_all(&attackers);
        if attackers.iter().any(|&id| self.detect_mines(id, hex)) {
            return Ok(());
        }
        let target = defenders[0];
        self.tell_of_side(attacker, SideNews::Overruns { attackers: &attackers, target, ground });
        self.put_last_line_first();
        for &id in &there {
            self.reveal(id);
            self.place(id, hex, ground);
        }
        let mut mobbed = Vec::new();
        for &id in &attackers {
            let unit = self.game.unit(id);
            if unit.aboard.is_none() && (hex.is_none() || unit.hex != hex) {
                self.enter(id, hex, ground, unit.may_enter(ground, road)?, road);
                mobbed.extend(ground.is_in_panic().then_some(id));
            }
            self.roll_for_terrain(id);
        }

        // A building that cannot fight is left alone, unless it is what the attacker came for.
        let fights = |it: &UnitRef| !it.kind().is_building() || it.is_armed() || defenders.contains(&it.id);
        let there = ids(self.game.each(&there).filter(|it| it.is_in_play() && fights(it)));
        self.begin_overrun([attacker, defender], attackers, Place { hex, ground, units: there });
        match &mut self.flow().overrun {
            Some(overrun) => overrun.mobbed = mobbed,
            None => self.disable_by_panic(&mobbed),
        }
        Ok(())
    }

    /// `place` has all the units that were in the hex before the attackers came.
    pub fn begin_overrun(&mut self, [attacker, defender]: [SideId; 2], attackers: Vec<UnitId>, place: Place) {
        let (game, Place { hex, ground, units: there }) = (&self.game, place);
        let is_spared = |&id: &UnitId| game.unit(id).side == defender && game.unit(id).has(Trait::Spared);
        let exposed = there.into_iter().filter(|&id| game.unit(id).is_exposed());
        let (spared, there): (Vec<_>, Vec<_>) = exposed.partition(is_spared);
        // It was only a dummy, or nothing there fights.
        if game.each(&there).all(|unit| unit.side == attacker || !unit.is_in_play()) {
            return self.win_prizes(&spared, &attackers);
        }
        let units = [attackers, there].concat();
        let in_city = ground.terrain == Terrain::Town && hex.is_none_or(|hex| game.setup.is_in_city(hex));
        let heavy = game.each(&units).any(|unit| unit.kind().is_armour() || unit.kind().is_ogre());
        let partisans = in_city && [attacker, defender].iter().any(|&side| game.side(side).has_partisans());
        self.begin_round(Overrun {
            attacker,
            defender,
            firing: defender,
            round: 1,
            partisans,
            fired: Vec::new(),
            rammed: Vec::new(),
            endured: Vec::new(),
            building_rounds: 0,
            at_building: false,
            quiet: 0,
            heavy,
            units,
            spared,
            mobbed: Vec::new(),
        });
    }

    /// Cues the scenario for each spared unit. Infantry on foot is first in line to take it.
    fn win_prizes(&mut self, spared: &[UnitId], victors: &[UnitId]) {
        let rank = |it: &UnitRef| {
            (!it.kind().is_infantry(), it.kind().is_infantry() && it.aboard.is_some(), !it.is_armed())
        };
        let victor = self.game.each(victors).filter(|it| it.is_in_play()).min_by_key(rank);
        if let Some((side, victor)) = victor.map(|it| (it.side, it.id)) {
            spared.iter().for_each(|&id| self.cue_unit(Moment::Overrun, id, Some(side), Some(victor)));
        }
    }

    pub fn pass_in_overrun(&mut self, overrun: Overrun) -> Ruling {
        let side = self.game.setup.friendly_side().filter(|_| overrun.partisans).unwrap_or(overrun.firing);
        self.seated(side)?;
        if overrun.partisans {
            self.tell_of_side(side, SideNews::NoPartisans);
            self.flow().overrun = Some(Overrun { partisans: false, ..overrun });
        } else {
            self.tell_of_side(side, SideNews::EndsRound);
            self.end_round(Overrun { quiet: 0, ..overrun });
        }
        Ok(())
    }

    /// Takes the overrun one step on. False if there is none, or it waits for a player.
    pub fn advance_overrun(&mut self) -> bool {
        let Some(overrun) = self.game.overrun().filter(|_| self.game.nothing_is_due().is_ok()) else {
            return false;
        };
        let (record, has_player) =
            (overrun.record.clone(), self.game.side(overrun.firing).spec.role == Role::Player);
        if overrun.is_over() {
            self.end_overrun(&record);
        } else if overrun.partisans || has_player && overrun.offers_a_choice() {
            return false;
        } else if has_player || !self.fire_in_overrun() {
            self.end_round(record);
        }
        true
    }

    fn end_round(&mut self, mut overrun: Overrun) {
        let most = self.game.rules().overrun.unarmed_rounds.into();
        for id in (OverrunRef { game: &self.game, record: &overrun }).foes(overrun.firing) {
            if overrun.endured.iter().filter(|&&it| it == id).count() >= most {
                overrun.units.retain(|&it| it != id);
                self.tell_of(id, UnitNews::LeavesOverrun);
            }
        }
        if overrun.firing == overrun.attacker {
            let fight = OverrunRef { game: &self.game, record: &overrun };
            let only_buildings = fight.fighters(overrun.defender).all(|unit| unit.kind().is_building());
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

    fn begin_round(&mut self, overrun: Overrun) {
        self.flow().overrun = Some(OverrunRef { game: &self.game, record: &overrun }.with_round_begun());
    }

    fn end_overrun(&mut self, overrun: &Overrun) {
        self.flow().overrun = None;
        self.tell(News::OverrunEnds);
        self.disable_by_panic(&overrun.mobbed);
        let fight = OverrunRef { game: &self.game, record: overrun };
        let (damaged, victors) = (fight.damaged_place(), ids(fight.fighters(overrun.attacker)));
        if fight.fighters(overrun.defender).count() == 0 {
            self.win_prizes(&overrun.spared, &victors);
        }
        damaged.iter().for_each(|place| self.wreck(place, Hit::Disabled));
    }
}
