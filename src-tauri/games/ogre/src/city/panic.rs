//! Panic: how it spreads, and how it is calmed.

use crate::prelude::*;

impl Umpire<'_> {
    /// To every town hex of the city within reach.
    pub fn spread_panic(&mut self, from: Hex, reach: u32) {
        let towns = self.game.land().of_the_city().filter(|(_, ground)| ground.terrain == Terrain::Town);
        let is_near = |&hex: &Hex| self.game.setup.file.board.distance(from, hex) <= reach;
        let hexes: Vec<Hex> = towns.map(|(hex, _)| hex).filter(is_near).collect();
        if !hexes.is_empty() {
            self.tell(News::Panic(&hexes));
            hexes.into_iter().for_each(|hex| self.set_panic(hex));
        }
    }

    fn set_panic(&mut self, hex: Hex) {
        let ground = self.ground(hex);
        (ground.panic, ground.pacifier) = (true, None);
        self.disable_by_panic(&ids(self.game.units_in(Some(hex))));
    }

    pub fn meet_panic(&mut self, id: UnitId) {
        if self.game.unit(id).ground().is_in_panic() {
            self.disable_by_panic(&[id]);
        }
    }

    /// Only armour is disabled, so only hidden armour is revealed.
    pub fn disable_by_panic(&mut self, units: &[UnitId]) {
        for &id in units {
            let unit = self.game.unit(id);
            if unit.kind().is_armour() && unit.is_in_play() && !unit.hindrances.mobbed {
                self.reveal(id);
                self.unit(id).hindrances.mobbed = true;
                self.tell_of(id, UnitNews::DisabledByPanic);
            }
        }
    }

    pub fn calm(&mut self, hex: &str) -> Ruling {
        let side = self.game.active().may_calm().and(self.seated(self.game.flow().active))?.id;
        let hex = self.game.setup.hex(hex)?;
        refuse_if(!self.game.land().at(hex).panic, Timing::HexIsCalm)?;
        let ground = self.ground(hex);
        (ground.panic, ground.pacifier) = (false, None);
        self.flow().so_far.calmed += 1;
        self.tell_of_side(side, SideNews::Calms(hex));
        Ok(())
    }

    pub fn pacify(&mut self, id: UnitId) -> Ruling {
        self.commanded(id)?.may_pacify()?;
        self.reveal(id);
        self.unit(id).acted.pacifying = true;
        self.tell_of(id, UnitNews::WillPacify);
        Ok(())
    }

    pub fn try_to_pacify(&mut self, id: UnitId, rolled: &Rolled) {
        let pacified = self.game.unit(id).hex.filter(|_| rolled.total > 0);
        self.tell_roll(rolled, RollNews::Pacifying { team: id, pacified });
        if let Some(hex) = pacified {
            self.ground(hex).pacifier.get_or_insert(id);
        }
    }

    /// Panic comes back to each hex whose team has left or been lost.
    pub fn lapse_pacifying(&mut self) {
        let has_left = |hex, team: UnitRef| team.hex != Some(hex) || !team.is_in_play();
        let teams =
            self.game.land().known().filter_map(|(hex, it)| Some((hex, it.pacifier.filter(|_| it.panic)?)));
        for (hex, _) in teams.filter(|&(hex, id)| has_left(hex, self.game.unit(id))).collect::<Vec<_>>() {
            self.tell(News::PanicReturns(hex));
            self.set_panic(hex);
        }
    }
}
