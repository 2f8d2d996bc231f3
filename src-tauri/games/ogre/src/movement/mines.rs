//! Mines: laid in secret, and found the hard way.

use crate::prelude::*;
use crate::state::Mine;

impl UnitRef<'_> {
    /// The roll for an enemy mine in a hex that it enters. Only one goes off at a time, and the road's is first.
    pub fn mine_under(self, hex: Hex, by_road: bool, only: Option<SideId>) -> Option<Task> {
        let sides = self.game.setup.side_ids().zip(&self.game.state.sides);
        let sides = sides.filter(|&(id, _)| id != self.side && only.is_none_or(|it| it == id));
        let mines = sides.flat_map(|(id, side)| side.mines.iter().map(move |mine| (id, mine)));
        let mines = mines.filter(|(_, mine)| mine.hex == hex && (by_road || !mine.road));
        let (by, &Mine { road, .. }) = mines.max_by_key(|(_, mine)| mine.road)?;
        let (kind, rules) = (self.kind(), &self.game.rules().mines);
        let need = match road {
            _ if kind.is(Trait::DetectsMines) => rules.detected,
            true => 1,
            false if kind.is_ogre() => rules.off_road_under_ogre,
            false => rules.off_road,
        };
        Some(Task::Mine { by, hex, road, unit: self.id, need })
    }
}

impl Umpire<'_> {
    pub fn lay_mine(&mut self, side: SideId, hex: &str, road: bool) -> Ruling {
        let left = self.seated(side)?.mines_to_lay();
        refuse_if(!self.game.flow().is_setting_up(), Timing::MinesAreLaidFirst)?;
        refuse_if(left == 0, Lack::MineToLay)?;
        let hex = self.game.setup.hex(hex)?;
        self.side(side).mines.push(Mine { hex, road, known: false });
        self.whisper(side, SideNews::LaysMine { hex, road });
        Ok(())
    }

    /// For a hex that a unit passes through, which the app is not told of.
    pub fn spring_mine(&mut self, side: SideId, hex: &str, id: UnitId, road: bool) -> Ruling {
        self.seated(side)?;
        let mover = self.game.present(id)?.side;
        self.game.is_moving_time()?;
        refuse_if(mover == side || mover != self.game.flow().active, BadTarget::MineNeedsMover)?;
        let hex = self.game.setup.hex(hex)?;
        self.tell_of(id, UnitNews::Enters(hex)).secret = true;
        self.reveal(id);
        if !self.detect_mines(id, Some(hex)) {
            self.new_tasks
                .push(self.game.unit(id).mine_under(hex, road, Some(side)).ok_or(Lack::MineToSpring)?);
        }
        Ok(())
    }

    /// True if the unit has found a mine that it did not know of, and so stops short.
    pub fn detect_mines(&mut self, id: UnitId, hex: Option<Hex>) -> bool {
        let unit = self.game.unit(id);
        let Some(hex) = hex.filter(|_| unit.kind().is(Trait::DetectsMines)) else { return false };
        let (mover, mut found) = (unit.side.index(), false);
        let enemies = self.game.state.sides.iter_mut().enumerate().filter(|(side, _)| *side != mover);
        for mine in enemies.flat_map(|(_, side)| &mut side.mines).filter(|it| it.hex == hex && !it.known) {
            (mine.known, found) = (true, true);
        }
        if found {
            self.tell_of(id, UnitNews::DetectsMine(hex)).secret = true;
        }
        found
    }

    pub fn try_mine(&mut self, by: SideId, hex: Hex, road: bool, id: UnitId, rolled: &Rolled) {
        let mines = &mut self.side(by).mines;
        let Some(place) = mines.iter().position(|mine| (mine.hex, mine.road) == (hex, road)) else { return };
        let goes_off = rolled.total > 0;
        if goes_off {
            mines.remove(place);
        } else {
            mines[place].known = true;
        }
        self.tell_roll(rolled, RollNews::Mine { hex, under: id, goes_off }).secret = true;
        if !goes_off {
            return;
        }
        self.side(by).mines_spent = self.side(by).mines_spent.saturating_add(1);
        self.ground(hex).cut = true;
        let dice = self.game.rules().mines.tread_dice;
        match self.game.unit(id).kind().class {
            Class::Ogre => self.new_tasks.push(Task::Loss { by, unit: id, dice, cause: Some(Cause::Mine) }),
            Class::Infantry => self.wear_down(by, id, 1),
            _ => self.destroy_with_riders(by, &[id]),
        }
    }
}
