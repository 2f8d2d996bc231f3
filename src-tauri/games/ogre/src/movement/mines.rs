//! Mines: laid in secret, and found the hard way.

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;

use crate::refusal::{BadTarget, Lack, Ruling, Timing, bad_target, none_left, not_now};
use crate::rolls::results::Rolled;
use crate::rolls::task::{Cause, Task};
use crate::spec::Trait;
use crate::state::{Mine, Phase};
use crate::umpire::Umpire;

impl Umpire<'_> {
    pub(crate) fn lay_mine(&mut self, side: SideId, hex: &str, road: bool) -> Ruling {
        self.game.seated(self.seat, side)?;
        not_now(&[(self.game.flow().phase != Phase::SetUp, Timing::MinesAreLaidFirst)])?;
        none_left(self.game.mines_to_lay(side) == 0, Lack::MineToLay)?;
        let hex = self.game.setup.hex(hex)?;
        self.side(side).mines.push(Mine { hex, road, known: false });
        self.whisper(
            side,
            format!(
                "A mine is laid {} the road in {}.",
                if road { "on" } else { "off" },
                self.game.label(hex)
            ),
        );
        Ok(())
    }

    /// For a hex that a unit passes through, which the app is not told of.
    pub(crate) fn spring_mine(&mut self, side: SideId, hex: &str, id: UnitId, road: bool) -> Ruling {
        self.game.seated(self.seat, side)?;
        self.game.present(id)?;
        self.game.is_moving_time()?;
        let mover = self.game.unit(id).side;
        bad_target(&[(mover == side || mover != self.game.flow().active, BadTarget::MineNeedsMover)])?;
        let hex = self.game.setup.hex(hex)?;
        self.tell_of(LineKind::Action, id, format!("enters {}", self.game.label(hex))).secret = true;
        self.reveal(id);
        if !self.warn_of_mines(id, Some(hex)) {
            self.tread_on_mines(id, hex, road, Some(side));
            none_left(self.fresh.is_empty(), Lack::MineToSpring)?;
        }
        Ok(())
    }

    /// True if it has found one that it did not know of, and so stops short.
    pub(crate) fn warn_of_mines(&mut self, id: UnitId, hex: Option<Hex>) -> bool {
        let Some(hex) = hex.filter(|_| self.game.kind(id).is(Trait::DetectsMines)) else { return false };
        let (mover, mut found) = (self.game.unit(id).side.index(), false);
        let enemies = self.game.state.sides.iter_mut().enumerate().filter(|(side, _)| *side != mover);
        for mine in
            enemies.flat_map(|(_, side)| &mut side.mines).filter(|mine| mine.hex == hex && !mine.known)
        {
            (mine.known, found) = (true, true);
        }
        if found {
            self.tell_of(
                LineKind::Action,
                id,
                format!("detects a mine in {}, and may go in or round", self.game.label(hex)),
            )
            .secret = true;
            self.handle("Stop", id, &format!("short of {}: a mine", self.game.label(hex))).note =
                "It may go in, or round.".to_owned();
        }
        found
    }

    /// One at a time, and the road's first.
    pub(crate) fn tread_on_mines(&mut self, id: UnitId, hex: Hex, by_road: bool, only: Option<SideId>) {
        let (game, kind) = (&self.game, self.game.kind(id));
        let sides = game
            .setup
            .side_ids()
            .filter(|&side| side != game.unit(id).side && only.is_none_or(|it| it == side));
        let mines =
            sides.flat_map(|side| game.state.sides[side.index()].mines.iter().map(move |mine| (side, mine)));
        let Some((by, &Mine { road, .. })) =
            mines.filter(|(_, it)| it.hex == hex && (by_road || !it.road)).max_by_key(|(_, it)| it.road)
        else {
            return;
        };
        let rules = &game.rules().mines;
        let need = match road {
            _ if kind.is(Trait::DetectsMines) => rules.detected,
            true => 1,
            false if kind.is_ogre() => rules.off_road_under_ogre,
            false => rules.off_road,
        };
        self.fresh.push(Task::Mine { by, hex, road, unit: id, need });
    }

    pub(crate) fn try_mine(&mut self, by: SideId, hex: Hex, road: bool, id: UnitId, rolled: &Rolled) {
        let mines = &mut self.side(by).mines;
        let Some(place) = mines.iter().position(|mine| (mine.hex, mine.road) == (hex, road)) else { return };
        let goes_off = rolled.total > 0;
        if goes_off {
            mines.remove(place);
        } else {
            mines[place].known = true;
        }
        let what = if goes_off { "goes off" } else { "fails to go off" };
        self.tell_roll(
            rolled,
            format!("A mine in {} {what} under {}.", self.game.label(hex), self.game.name(id)),
        )
        .secret = true;
        let label = self.game.label(hex);
        if !goes_off {
            self.instruct("A mine", format!("Mark a mine in {label}.")).note =
                "It did not go off, and stays.".to_owned();
            return;
        }
        self.instruct("A mine", format!("A mine goes off in {label}.")).note =
            "Any road there is cut.".to_owned();
        self.side(by).mines_spent = self.side(by).mines_spent.saturating_add(1);
        self.game.state.hexes.entry(hex).or_default().cut = true;
        match self.game.kind(id) {
            kind if kind.is_ogre() => self.fresh.push(Task::Loss {
                by,
                unit: id,
                dice: self.game.rules().mines.tread_dice,
                cause: Some(Cause::Mine),
            }),
            kind if kind.is_infantry() => self.wear_down(by, id, 1),
            _ => self.game.sharing(None, [id]).into_iter().for_each(|id| self.destroy(by, id)),
        }
    }
}
