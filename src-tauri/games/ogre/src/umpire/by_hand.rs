//! Corrections. The board is the truth, so any record can be set by hand.

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;
use adjutant_engine::words::count;

use super::Umpire;
use crate::Refusal;
use crate::command::{Condition, Correction};
use crate::forces::names::{says, whose};
use crate::refusal::{Lack, Ruling, Timing, known, none_left, not_now, within};
use crate::rolls::task::Task;
use crate::script::query::place_of;
use crate::state::{Fate, Ground, Hindrances, Phase, Terrain};

impl Umpire<'_> {
    pub(crate) fn correct(&mut self, correction: Correction) -> Ruling {
        use Correction as C;
        let (side, what) = match correction {
            C::Strength { unit, .. }
            | C::Weapon { unit, .. }
            | C::Stores { unit, .. }
            | C::Condition { unit, .. }
            | C::Fate { unit, .. }
            | C::Fired { unit, .. }
            | C::Mark { unit, .. }
            | C::Place { unit, .. } => return self.correct_unit(unit, correction),
            C::Cells { cells } => {
                let side = self.game.friendly_side().ok_or(Refusal::Untimely { why: Timing::NoCity })?;
                self.game.seated(self.seat, side)?;
                self.side(side).cells = cells;
                self.tell(LineKind::Correction, side, "By hand: the number of Partisan Cells is changed.");
                self.whisper(side, format!("You have {}.", count(cells, "Partisan Cell")));
                return Ok(());
            }
            C::LiftMine { side, hex } => return self.lift_mine(side, &hex),
            C::Add { side, force } => {
                self.game.seated(self.seat, side)?;
                let entries = self.game.entries(&force)?;
                none_left(entries.is_empty(), Lack::UnitsToAdd)?;
                let units = self.counters(side, &entries);
                let what = self.enlist(units)?;
                (Some(side), self.game.side_says(side, &format!("gains {what}")))
            }
            C::Hex { hex, terrain, damaged, panic } => {
                let (hex, damaged) = (self.game.setup.hex(&hex)?, damaged && terrain.can_be_damaged());
                let cut = damaged || matches!(terrain, Terrain::Rubble | Terrain::Crater);
                let ground = Ground { terrain, damaged, cut, panic, pacifier: None };
                self.game.state.hexes.insert(hex, ground);
                let (damaged, panic) =
                    (if damaged { "damaged " } else { "" }, if panic { ", in panic" } else { "" });
                (None, format!("{} is {damaged}{}{panic}", self.game.label(hex), terrain.name()))
            }
            C::Bonus { side, points } => {
                self.game.seated(self.seat, side)?;
                self.side(side).bonus = points.into();
                (Some(side), self.game.side_says(side, &format!("has {points} more victory points")))
            }
            C::Counter { counter, side, value } => return self.correct_counter(&counter, side, value),
            C::Turn { turn, side, phase } => {
                self.game.known_side(side).and(self.game.is_calm()).and(within(
                    "The turn",
                    turn,
                    1,
                    u8::MAX,
                ))?;
                let flow = self.game.flow();
                not_now(&[
                    (flow.phase == Phase::SetUp || phase == Phase::SetUp, Timing::SetUpComesOnce),
                    (flow.overrun.is_some(), Timing::InOverrun),
                ])?;
                let flow = self.flow();
                (flow.turn, flow.active, flow.phase, flow.under_fire) = (turn.into(), side, phase, None);
                (
                    None,
                    format!(
                        "it is turn {turn}, and {} {} phase",
                        whose(&self.game.side_name(side)),
                        phase.name().to_lowercase()
                    ),
                )
            }
            C::Skip => (None, self.skip()?.to_owned()),
        };
        self.tell(LineKind::Correction, side, format!("By hand: {what}."));
        Ok(())
    }

    fn correct_counter(&mut self, id: &str, side: SideId, value: i16) -> Ruling {
        self.game.seated(self.seat, side)?;
        let counters = &self.game.setup.file.counters;
        let counter = counters[place_of("counter", id, counters).map_err(Refusal::unknown_name)?].clone();
        not_now(&[(counter.is.is_some(), Timing::DerivedCounter)])?;
        let keeper = self.game.keeper(&counter.known_to, side);
        keeper.map_or(Ok(()), |keeper| self.game.seated(self.seat, keeper))?;
        self.set_counter(id, side, i64::from(value).into());
        let now = if keeper.is_some() { "changed".to_owned() } else { value.to_string() };
        self.tell(LineKind::Correction, side, format!("By hand: “{}” is {now}.", counter.name));
        Ok(())
    }

    fn lift_mine(&mut self, side: SideId, hex: &str) -> Ruling {
        self.game.seated(self.seat, side)?;
        let hex = self.game.setup.hex(hex)?;
        let place = self.side(side).mines.iter().rposition(|mine| mine.hex == hex);
        let mine = self.side(side).mines.remove(place.ok_or(Refusal::NoneLeft { why: Lack::MineToLift })?);
        let text = format!("By hand: a mine is lifted from {}.", self.game.label(hex));
        if mine.known {
            self.tell(LineKind::Correction, side, text)
        } else {
            self.whisper(side, text)
        };
        Ok(())
    }

    fn skip(&mut self) -> Ruling<&'static str> {
        if let Some(&Task::DrawCells { side, .. }) = self.game.flow().tasks.first() {
            self.game.seated(self.seat, side)?;
        }
        if let Some(question) = self.game.question_due() {
            self.game.seated(self.seat, question.side)?;
        }
        let flow = self.flow();
        match flow {
            _ if !flow.tasks.is_empty() => drop(flow.tasks.remove(0)),
            _ if flow.flight.take().is_some() => return Ok("the missile is dropped"),
            _ => {
                let overrun = flow.overrun.take().ok_or(Refusal::Untimely { why: Timing::NothingWaiting })?;
                overrun.mobbed.into_iter().for_each(|id| self.mob(id));
                return Ok("the overrun is ended");
            }
        }
        Ok("a roll is dropped")
    }

    fn correct_unit(&mut self, id: UnitId, correction: Correction) -> Ruling {
        use Correction as C;
        self.game.known_unit(id)?;
        let side = self.game.unit(id).side;
        self.game.seated(self.seat, side)?;
        if !matches!(correction, C::Place { .. }) {
            self.reveal(id);
        }
        let (kind, mounts) = (self.game.kind(id).clone(), self.game.mounts(id).to_vec());
        let what = match correction {
            C::Strength { strength, .. } => {
                within("Its strength", strength, (!kind.is_ogre()).into(), self.game.unit(id).full)?;
                self.unit(id).strength = strength;
                format!("has {}", count(strength, self.game.point_name(id)))
            }
            C::Weapon { weapon, left, .. } => {
                known("weapon", weapon, mounts.len())?;
                let mount = &mounts[usize::from(weapon)];
                within("The number left", left, 0, mount.count)?;
                let arm = &mut self.unit(id).arms[usize::from(weapon)];
                (arm.left, arm.used) = (left, arm.used.min(mount.count - left));
                format!("has {}", mount.weapon.counted(left))
            }
            C::Stores { stores, .. } => {
                within("The number left", stores, 0, kind.stores)?;
                self.unit(id).stores = stores;
                format!("has {}", count(stores, "internal missile"))
            }
            C::Condition { condition, .. } => {
                let shaken = if self.game.flow().active == side { 1 } else { 2 };
                let (hindrances, what) = match condition {
                    Condition::Fit => (Hindrances::default(), "is fit"),
                    Condition::Disabled => (Hindrances { shaken, ..Hindrances::default() }, "is disabled"),
                    Condition::Bogged => {
                        (Hindrances { bogged: true, ..Hindrances::default() }, "is disabled by terrain")
                    }
                    Condition::Stuck => (Hindrances { stuck: true, ..Hindrances::default() }, "is stuck"),
                };
                self.unit(id).hindrances = hindrances;
                what.to_owned()
            }
            C::Fate { fate, .. } => {
                self.game.riders(id).into_iter().for_each(|rider| self.unit(rider).aboard = None);
                let unit = self.unit(id);
                (unit.fate, unit.aboard) = (fate, None);
                format!("is {}", fate.map_or("in play", Fate::name).to_lowercase())
            }
            C::Fired { fired, .. } => {
                let unit = self.unit(id);
                unit.spent &= fired;
                unit.arms.iter_mut().for_each(|arm| arm.fired = if fired { u8::MAX } else { 0 });
                if fired { "has fired" } else { "has not fired" }.to_owned()
            }
            C::Place { hex, terrain, .. } => {
                let hex = hex.map(|hex| self.game.setup.hex(&hex)).transpose()?;
                let ground = self.survey(hex, terrain);
                self.unit(id).aboard = None;
                self.place(id, hex, ground);
                format!("is in {}", self.game.whereabouts(hex, ground))
            }
            C::Mark { mark, on, .. } => {
                let marks = &self.game.setup.file.marks;
                let spec = marks[place_of("mark", &mark, marks).map_err(Refusal::unknown_name)?].clone();
                not_now(&[(spec.known_to.is_some(), Timing::SecretMark)])?;
                self.mark(id, &mark, on);
                format!("is {} “{}”", if on { "marked" } else { "no longer marked" }, spec.name)
            }
            _ => unreachable!("only a unit's corrections come here"),
        };
        self.tell(LineKind::Correction, side, format!("By hand: {}.", says(&self.game.name(id), &what)));
        self.check_ogre(id);
        Ok(())
    }
}
