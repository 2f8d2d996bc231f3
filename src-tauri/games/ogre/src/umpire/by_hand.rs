//! Corrections. The board is the truth, so any record can be set by hand.

use adjutant_engine::log::LineKind;

use crate::command::{Condition, Correction};
use crate::prelude::*;
use crate::refusal::look_up_id;
use crate::sentences::by_hand::{Fix, UnitFix};
use crate::state::Hindrances;

impl Umpire<'_> {
    pub fn correct(&mut self, correction: Correction) -> Ruling {
        use Correction as C;
        let fix = match correction {
            C::Strength { unit: id, strength } => {
                let unit = self.face_up(id)?;
                within(Amount::Strength, strength, (!unit.kind().is_ogre()).into(), unit.full)?;
                self.unit(id).strength = strength;
                Fix::Unit(id, UnitFix::Strength)
            }
            C::Weapon { unit, weapon, left } => {
                let full = self.face_up(unit)?.known_gun(weapon)?.mount.count;
                within(Amount::Left, left, 0, full)?;
                let arm = &mut self.unit(unit).arms[usize::from(weapon)];
                (arm.left, arm.used) = (left, arm.used.min(full - left));
                Fix::Unit(unit, UnitFix::Weapons(Gun { unit, weapon, count: left }))
            }
            C::Stores { unit, stores } => {
                within(Amount::Left, stores, 0, self.face_up(unit)?.kind().stores)?;
                self.unit(unit).stores = stores;
                Fix::Unit(unit, UnitFix::Stores)
            }
            C::Condition { unit, condition } => {
                let time = self.face_up(unit)?.time_to_recover();
                let shaken = if condition == Condition::Disabled { time } else { 0 };
                let (bogged, stuck) = (condition == Condition::Bogged, condition == Condition::Stuck);
                self.unit(unit).hindrances = Hindrances { shaken, bogged, stuck, mobbed: false };
                Fix::Unit(unit, UnitFix::Condition(condition))
            }
            C::Fate { unit, fate } => {
                self.face_up(unit)?;
                self.set_down_riders(unit);
                (self.unit(unit).fate, self.unit(unit).aboard) = (fate, None);
                Fix::Unit(unit, UnitFix::Fate)
            }
            C::Fired { unit, fired } => {
                self.face_up(unit)?;
                self.unit(unit).spent &= fired;
                self.unit(unit).arms.iter_mut().for_each(|arm| arm.fired = if fired { u8::MAX } else { 0 });
                Fix::Unit(unit, UnitFix::Fired(fired))
            }
            C::Mark { unit, mark, on } => {
                let spec = look_up_id("mark", &mark, &self.face_up(unit)?.game.setup.file.marks)?;
                refuse_if(spec.known_to.is_some(), Timing::SecretMark)?;
                self.mark(unit, &mark, on);
                Fix::Unit(unit, UnitFix::Mark { id: mark, on })
            }
            C::Place { unit, hex, terrain } => {
                self.seated(self.game.known_unit(unit)?.side)?;
                let hex = self.game.setup.any_hex(hex.as_deref())?;
                let ground = self.game.note_terrain(hex, terrain);
                self.unit(unit).aboard = None;
                self.place(unit, hex, ground);
                Fix::Unit(unit, UnitFix::Place)
            }
            C::Cells { cells } => {
                let side = self.seated(self.game.setup.friendly_side().ok_or(Timing::NoCity)?)?.id;
                self.side(side).cells = cells;
                self.tell(News::ByHand(&Fix::Cells(side)));
                self.whisper(side, SideNews::HasCells);
                return Ok(());
            }
            C::LiftMine { side, hex } => return self.lift_mine(side, &hex),
            C::Add { side, force } => {
                self.seated(side)?;
                let entries = self.game.setup.entries(&force)?;
                refuse_if(entries.is_empty(), Lack::UnitsToAdd)?;
                let units = entries.iter().flat_map(|entry| self.counters(side, entry)).collect();
                Fix::Added(side, self.enlist(units)?)
            }
            C::Hex { hex, terrain, damaged, panic } => {
                let (hex, damaged) = (self.game.setup.hex(&hex)?, damaged && terrain.can_be_damaged());
                *self.ground(hex) =
                    Ground { terrain, damaged, cut: damaged || terrain.is_ruined(), panic, pacifier: None };
                Fix::Hex(hex)
            }
            C::Bonus { side, points } => {
                self.seated(side)?;
                self.side(side).bonus = points.into();
                Fix::Bonus(side)
            }
            C::Counter { counter: id, side, value } => {
                let owner = self.seated(side)?;
                let counter = look_up_id("counter", &id, &self.game.setup.file.counters)?;
                refuse_if(counter.is.is_some(), Timing::DerivedCounter)?;
                let keeper = owner.keeper(&counter.known_to).map(|it| it.seated(self.seat)).transpose()?;
                let shown = keeper.is_none().then_some(value);
                self.set_counter(&id, side, i64::from(value).into());
                Fix::Counter { side, id, shown }
            }
            C::Turn { turn, side, phase } => {
                self.game.known_side(side).and(self.game.nothing_is_due())?;
                within(Amount::Turn, turn, 1, u8::MAX)?;
                let flow = self.flow();
                refuse_if(flow.is_setting_up() || phase == Phase::SetUp, Timing::SetUpComesOnce)?;
                refuse_if(flow.in_overrun(), Timing::InOverrun)?;
                (flow.turn, flow.active, flow.phase, flow.under_fire) = (turn.into(), side, phase, None);
                Fix::Turn
            }
            C::Skip => self.skip()?,
        };
        self.tell(News::ByHand(&fix));
        if let Fix::Unit(id, _) = fix {
            self.check_ogre(id);
        }
        Ok(())
    }

    /// Reveals a unit that is to be corrected, since the log will say what it has.
    fn face_up(&mut self, id: UnitId) -> Ruling<UnitRef<'_>> {
        self.seated(self.game.known_unit(id)?.side)?;
        self.reveal(id);
        Ok(self.game.unit(id))
    }

    fn lift_mine(&mut self, side: SideId, hex: &str) -> Ruling {
        self.seated(side)?;
        let hex = self.game.setup.hex(hex)?;
        let mines = &mut self.side(side).mines;
        let mine = mines.remove(mines.iter().rposition(|mine| mine.hex == hex).ok_or(Lack::MineToLift)?);
        let told = self.tell(News::ByHand(&Fix::MineLifted(side, hex)));
        if !mine.known {
            (told.kind, told.to) = (LineKind::Note, Some(side));
        }
        Ok(())
    }

    fn skip(&mut self) -> Ruling<Fix> {
        if let Some(&Task::DrawCells { side, .. }) = self.game.flow().tasks.first() {
            self.seated(side)?;
        }
        if let Some(question) = self.game.question_due() {
            self.seated(question.side)?;
        }
        let flow = self.flow();
        if !flow.tasks.is_empty() {
            flow.tasks.remove(0);
            Ok(Fix::RollDropped)
        } else if flow.flight.take().is_some() {
            Ok(Fix::MissileDropped)
        } else {
            let overrun = flow.overrun.take().ok_or(Timing::NothingWaiting)?;
            self.disable_by_panic(&overrun.mobbed);
            Ok(Fix::OverrunEnded)
        }
    }
}
