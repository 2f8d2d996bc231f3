//! Panic, and the partisans.

pub(crate) mod view;

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;
use adjutant_engine::words::{self, count};

use crate::Refusal;
use crate::fire::outcomes::Reading;
use crate::refusal::{BadTarget, Lack, Ruling, Timing, bad_target, none_left, not_now, within};
use crate::rolls::results::Rolled;
use crate::rolls::task::{Cause, Strike, Task};
use crate::state::{Ground, Terrain};
use crate::umpire::Umpire;

impl Umpire<'_> {
    /// To every town hex of the city within reach.
    pub(crate) fn spread_panic(&mut self, from: Hex, reach: u32) {
        let board = &self.game.setup.file.board;
        let near = self
            .game
            .city_grounds()
            .filter(|(hex, it)| it.terrain == Terrain::Town && board.distance(from, *hex) <= reach);
        let hexes: Vec<Hex> = near.map(|(hex, _)| hex).collect();
        let which = match hexes.len() {
            0 => return,
            1..=6 => words::list(hexes.iter().map(|&hex| self.game.label(hex))),
            many => format!("{many} hexes"),
        };
        self.tell(LineKind::Outcome, None, format!("Panic in {which}."));
        self.mark_panic(&hexes);
        hexes.into_iter().for_each(|hex| self.panic(hex));
    }

    fn panic(&mut self, hex: Hex) {
        let ground = self.game.state.hexes.entry(hex).or_default();
        (ground.panic, ground.pacifier) = (true, None);
        self.game.units_in(Some(hex)).collect::<Vec<_>>().into_iter().for_each(|id| self.mob(id));
    }

    pub(crate) fn meet_panic(&mut self, id: UnitId) {
        if self.game.ground(id).is_in_panic() {
            self.mob(id);
        }
    }

    /// A hidden unit is shown only if the panic does disable it.
    pub(crate) fn mob(&mut self, id: UnitId) {
        let unit = self.game.unit(id);
        if self.game.kind(id).is_armour() && unit.is_in_play() && !unit.hindrances.mobbed {
            self.reveal(id);
            self.unit(id).hindrances.mobbed = true;
            self.tell_of(LineKind::Outcome, id, "is disabled by the panic");
            self.handle("Turn", id, "over: disabled by panic");
        }
    }

    pub(crate) fn calm(&mut self, hex: &str) -> Ruling {
        let side = self.game.flow().active;
        self.game.may_calm().and(self.game.seated(self.seat, side))?;
        let hex = self.game.setup.hex(hex)?;
        not_now(&[(!self.game.ground_at(hex).panic, Timing::HexIsCalm)])?;
        let ground = self.game.state.hexes.entry(hex).or_default();
        (ground.panic, ground.pacifier) = (false, None);
        self.flow().so_far.calmed += 1;
        self.tell(LineKind::Action, side, format!("City Hall calms {}.", self.game.label(hex)));
        self.instruct("City Hall", format!("Take the panic marker off {}.", self.game.label(hex)));
        Ok(())
    }

    pub(crate) fn pacify(&mut self, id: UnitId) -> Ruling {
        self.game.commands(self.seat, id)?;
        self.game.may_pacify(id)?;
        self.reveal(id);
        self.unit(id).acted.pacifying = true;
        self.tell_of(LineKind::Action, id, "will try to pacify its hex when the fire phase ends");
        Ok(())
    }

    pub(crate) fn pacified(&mut self, id: UnitId, rolled: &Rolled) {
        let hex = self.game.unit(id).hex.filter(|_| rolled.total > 0);
        let what = hex
            .map_or("fails to pacify its hex".to_owned(), |hex| format!("pacifies {}", self.game.label(hex)));
        self.tell_roll(rolled, format!("{} {what}.", self.game.name(id)));
        if let Some(hex) = hex {
            self.game.state.hexes.entry(hex).or_default().pacifier.get_or_insert(id);
            self.instruct(self.game.name(id), format!("Take the panic marker off {}.", self.game.label(hex)));
        }
    }

    pub(crate) fn lapse_pacifying(&mut self) {
        let has_left =
            |hex: Hex, id: UnitId| self.game.unit(id).hex != Some(hex) || !self.game.unit(id).is_in_play();
        let hexes = self
            .game
            .state
            .hexes
            .iter()
            .filter(|(hex, it)| it.panic && it.pacifier.is_some_and(|id| has_left(**hex, id)));
        for hex in hexes.map(|(hex, _)| *hex).collect::<Vec<_>>() {
            self.tell(LineKind::Outcome, None, format!("Panic returns to {}.", self.game.label(hex)));
            self.mark_panic(&[hex]);
            self.panic(hex);
        }
    }

    pub(crate) fn draw_cells(&mut self) {
        let Some(city) = &self.game.setup.city else { return };
        let each = usize::from(self.game.rules().city.hexes_a_block);
        let blocks = ((2 * city.hexes.len() + each) / (2 * each)) as u8;
        self.fresh.extend((blocks > 0).then_some(Task::DrawCells { side: city.friendly, blocks }));
    }

    pub(crate) fn count_cells(&mut self, side: SideId, rolled: &Rolled) {
        let cells = rolled.faces.iter().map(|(face, _)| face.div_ceil(2)).sum::<u32>().min(255) as u8;
        let state = self.side(side);
        (state.cells, state.cells_drawn) = (cells, cells);
        self.tell_of_side(LineKind::Note, side, "draws its Partisan Cells in secret").secret = true;
        self.tell_roll(rolled, format!("You have {}.", count(cells, "Partisan Cell"))).to = Some(side);
    }

    pub(crate) fn partisans(
        &mut self,
        cells: u8,
        target: UnitId,
        hex: Option<&str>,
        beside: &[UnitId],
    ) -> Ruling {
        let game = &self.game;
        let side = game.friendly_side().ok_or(Refusal::Untimely { why: Timing::NoCity })?;
        game.seated(self.seat, side)?;
        game.is_calm()?;
        beside.iter().chain([&target]).try_for_each(|&id| game.present(id))?;
        let (unit, overrun) = (game.unit(target), game.flow().overrun.as_ref());
        let hex = hex.map(|hex| game.setup.hex(hex)).transpose()?.or(unit.hex);
        match overrun {
            Some(overrun) => {
                not_now(&[(!overrun.partisans, Timing::PartisansTooLate)])?;
                bad_target(&[(
                    !game.foes(overrun, side).contains(&target) || hex != unit.hex,
                    BadTarget::NotInOverrun,
                )])?;
            }
            None => game.may_ambush(side, target, hex)?,
        }
        within("The number of cells", cells, 1, u8::MAX)?;
        // On a shared device the refusal must not give the number.
        none_left(cells > game.state.sides[side.index()].cells, Lack::Cells)?;
        let (ambush, name, cells_tried) = (overrun.is_none(), game.name(target), count(cells, "cell"));
        let place = hex.map_or(String::new(), |hex| format!(" in {}", game.label(hex)));
        let what = if ambush {
            format!("ambush {name}{place}")
        } else {
            format!("join the overrun, against {name}")
        };
        self.tell(LineKind::Action, side, format!("Partisans {what}, with {cells_tried}.")).secret = true;
        if ambush {
            self.waylay(target, beside, hex);
        }
        self.reveal(target);
        if let Some(overrun) = &mut self.flow().overrun {
            overrun.partisans = false;
        }
        self.fresh.push(Task::Partisans { side, cells, target, ambush });
        Ok(())
    }

    /// Those that are moving end their turn in the hex.
    fn waylay(&mut self, target: UnitId, beside: &[UnitId], hex: Option<Hex>) {
        let game = &self.game;
        let named = beside.iter().chain([&target]).map(|&id| game.unit(id).aboard.unwrap_or(id));
        let caught: Vec<UnitId> =
            game.sharing(hex, named).into_iter().filter(|&id| game.is_moving(id)).collect();
        let place = hex.map_or("where it is".to_owned(), |hex| format!("in {}", game.label(hex)));
        for &id in caught.iter().filter(|&&id| game.unit(id).aboard.is_none()).collect::<Vec<_>>() {
            let is_there = self.game.unit(id).hex == hex || hex.is_none() || self.game.can_go_back(id);
            self.handle("Stop", id, &format!("{}: an ambush", if is_there { &place } else { "where it is" }));
        }
        for id in caught {
            if hex.is_some() && self.game.unit(id).hex != hex && self.game.can_go_back(id) {
                self.place(id, hex, Ground::default());
                // It never reached the terrain that it was to roll for.
                self.unit(id).acted.hazard = None;
                self.meet_panic(id);
            }
            self.unit(id).acted.halted = true;
        }
    }

    pub(crate) fn rise(&mut self, side: SideId, tried: u8, target: UnitId, ambush: bool, rolled: &Rolled) {
        let (risen, state) = (rolled.total as u8, self.side(side));
        state.cells = state.cells.saturating_sub(if ambush { tried } else { risen });
        let stop = if ambush { format!(" {} must stop.", self.game.name(target)) } else { String::new() };
        self.tell_roll(
            rolled,
            format!("{} of {tried} {}.{stop}", risen, if risen == 1 { "fights" } else { "fight" }),
        );
        let game = &self.game;
        let (target, strength) = (
            game.unit(target).aboard.unwrap_or(target),
            f64::from(risen) * f64::from(game.rules().city.cell_attack),
        );
        let blows = match game.kind(target) {
            kind if risen == 0 || kind.is_building() => return,
            kind if kind.is_ogre() => {
                vec![game.tread_blow(target, strength, !ambush && game.runs_city_hall() != Some(side), 0)]
            }
            _ => game.blows_on(
                vec![target],
                |_| strength,
                0,
                if ambush { Reading::Ambush } else { Reading::Overrun },
            ),
        };
        self.fresh.push(Task::Strike(Strike {
            by: side,
            firer: None,
            is_ram: false,
            cause: Some(Cause::Partisans),
            title: game.victim_name(&blows[0].victim),
            blows,
        }));
    }
}
