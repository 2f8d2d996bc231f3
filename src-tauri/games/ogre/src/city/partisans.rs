//! Partisan Cells: drawn in secret, and spent on ambushes and overruns.

use crate::fire::combat_roll::{CombatRoll, Reading};
use crate::prelude::*;

impl Umpire<'_> {
    pub fn draw_cells(&mut self) {
        let Some(city) = &self.game.setup.city else { return };
        let each = usize::from(self.game.rules().city.hexes_a_block);
        let blocks = ((2 * city.hexes.len() + each) / (2 * each)) as u8;
        self.new_tasks.extend((blocks > 0).then_some(Task::DrawCells { side: city.friendly, blocks }));
    }

    pub fn count_cells(&mut self, side: SideId, rolled: &Rolled) {
        let cells = rolled.faces.iter().map(|(face, _)| face.div_ceil(2)).sum::<u32>().min(255) as u8;
        let state = self.side(side);
        (state.cells, state.cells_drawn) = (cells, cells);
        self.tell_of_side(side, SideNews::DrawsCells).secret = true;
        self.tell_roll(rolled, RollNews::Cells(cells)).to = Some(side);
    }

    pub fn partisans(&mut self, cells: u8, target: UnitId, hex: Option<&str>, beside: &[UnitId]) -> Ruling {
        let game = &self.game;
        let side = self.seated(game.setup.friendly_side().ok_or(Timing::NoCity)?)?;
        game.nothing_is_due()?;
        beside.iter().try_for_each(|&id| game.present(id).map(drop))?;
        let unit = game.present(target)?;
        let hex = game.setup.any_hex(hex)?.or(unit.hex);
        match game.overrun() {
            Some(overrun) => {
                refuse_if(!overrun.partisans, Timing::PartisansTooLate)?;
                let is_foe = overrun.foes(side.id).contains(&target);
                refuse_if(!is_foe || hex != unit.hex, BadTarget::NotInOverrun)?;
            }
            None => unit.may_be_ambushed(hex)?,
        }
        within(Amount::Cells, cells, 1, u8::MAX)?;
        // On a shared device the refusal must not give the number.
        refuse_if(cells > side.cells, Lack::Cells)?;
        let (side, ambush) = (side.id, !game.flow().in_overrun());
        if ambush {
            let named = game.each(beside).chain([unit]).map(|unit| unit.carrier().id);
            let caught = ids(game.each(&game.sharing(hex, named)).filter(|unit| unit.is_moving()));
            self.tell_of_side(side, SideNews::Ambushes { target, hex, cells, caught: &caught }).secret = true;
            caught.into_iter().for_each(|id| self.halt_in(id, hex));
        } else {
            self.tell_of_side(side, SideNews::PartisansJoin { target, cells }).secret = true;
        }
        self.reveal(target);
        self.flow().overrun.iter_mut().for_each(|overrun| overrun.partisans = false);
        self.new_tasks.push(Task::Partisans { side, cells, target, ambush });
        Ok(())
    }

    /// An ambushed unit goes back to the hex, unless something has stopped it where its move ended.
    fn halt_in(&mut self, id: UnitId, hex: Option<Hex>) {
        let unit = self.game.unit(id);
        if hex.is_some() && unit.hex != hex && !unit.carrier().is_halted() {
            self.place(id, hex, Ground::default());
            // It never reached the terrain that it was to roll for.
            self.unit(id).acted.hazard = None;
            self.meet_panic(id);
        }
        self.unit(id).acted.halted = true;
    }

    pub fn cells_fight(&mut self, side: SideId, tried: u8, target: UnitId, ambush: bool, rolled: &Rolled) {
        let (fighting, state) = (rolled.total as u8, self.side(side));
        state.cells = state.cells.saturating_sub(if ambush { tried } else { fighting });
        self.tell_roll(rolled, RollNews::Partisans { fighting, tried, ambushed: ambush.then_some(target) });
        let (game, target) = (&self.game, self.game.unit(target).carrier());
        let strength = f64::from(fighting) * f64::from(game.rules().city.cell_attack);
        let roll = CombatRoll::new(game, if ambush { Reading::Ambush } else { Reading::Overrun });
        let in_town = !ambush && !game.side(side).runs_city_hall();
        let blows = match target.kind() {
            kind if fighting == 0 || kind.is_building() => return,
            kind if kind.is_ogre() => vec![roll.on_treads(target.id, strength, in_town)],
            _ => roll.on_units(vec![target.id], |_| strength),
        };
        self.new_tasks.push(Strike::new(game, side, blows).caused_by(Cause::Partisans));
    }
}
