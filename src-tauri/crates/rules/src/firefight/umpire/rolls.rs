//! Takes the result of the roll that is due, from the app's dice or the table's, and what follows from it.

use super::{Ruling, Umpire};
use crate::dice::{self, Amount, DiceMode, RollKey};
use crate::firefight::command::RollResult;
use crate::firefight::event::Event;
use crate::firefight::morale::{MORALE_DIE, Verdict};
use crate::firefight::refusal::within;
use crate::firefight::roll::{Purpose, Roll};
use crate::firefight::shot::Shot;
use crate::firefight::{Health, Refusal, UnitId};
use crate::seat::SideId;

impl Umpire<'_> {
    pub(super) fn key(&self, purpose: Purpose, subject: u32) -> RollKey {
        let state = &self.game.state;
        let occurrence = state.rolled.iter().filter(|&&earlier| earlier == (purpose, subject)).count() as u32;
        RollKey { turn: state.turn, subject, purpose: purpose as u32, occurrence }
    }

    /// Makes every roll that is due, up to the first that a side makes at the table.
    pub(super) fn roll_for_the_app(&mut self) {
        while let Some(roll) = self.game.state.due.last().cloned() {
            if matches!(roll, Roll::Morale { unit, .. } if !self.game.in_play(unit)) {
                self.emit(Event::RollDropped);
            } else if self.game.side(self.game.roller(&roll)).dice == DiceMode::App
                || self.game.dice_for(&roll).0 == 0
            {
                self.take_faces(&roll, self.app_faces(&roll));
            } else {
                return;
            }
        }
    }

    fn app_faces(&self, roll: &Roll) -> Vec<u32> {
        let ((purpose, subject), (count, sides)) = (roll.key(), self.game.dice_for(roll));
        let key = self.key(purpose, subject);
        match roll {
            Roll::Hits(shot) => {
                shot.live_dice().map(|(_, place)| self.dice.face(key, place, sides)).collect()
            }
            _ => (0..count).map(|die| self.dice.face(key, die, sides)).collect(),
        }
    }

    /// Either player may enter a result, unless it is a secret.
    pub(super) fn take_result(&mut self, result: RollResult) -> Ruling {
        let roll = self.game.state.due.last().cloned().ok_or(Refusal::NoRollDue)?;
        if let Roll::Special { side } = roll {
            self.seated_for(side)?;
        }
        let (count, sides) = self.game.dice_for(&roll);
        let faces = match result {
            RollResult::App => self.app_faces(&roll),
            RollResult::Faces(faces) => dice::read_faces(&faces, count, sides)?,
            RollResult::Typed(text) => dice::read_faces(&dice::parse_faces(&text)?, count, sides)?,
            total => return self.take_total(&roll, &total),
        };
        self.take_faces(&roll, faces);
        Ok(())
    }

    fn take_faces(&mut self, roll: &Roll, faces: Vec<u32>) {
        match *roll {
            Roll::Hits(ref shot) => {
                let hits =
                    shot.live_dice().zip(&faces).filter(|&((need, _), &face)| face as i32 >= need).count();
                self.hits(shot, faces, hits as u32);
            }
            Roll::Blast { by, target, amount } => {
                let hits = faces.iter().sum::<u32>() + amount.plus;
                self.blast(by, target, amount, faces, hits);
            }
            Roll::Damage { by, target, .. } => {
                let damage = &self.game.rules().damage;
                let count =
                    |result| faces.iter().filter(|&&face| damage.result(face) == result).count() as u32;
                let (dead, wounded) = (count(Health::Dead), count(Health::Wounded));
                self.damage(by, target, faces, dead, wounded);
            }
            Roll::Morale { unit, rally } => {
                let verdict = self.game.verdict(faces[0], self.game.morale_target(unit));
                self.morale(unit, rally, Some(faces[0]), verdict);
            }
            Roll::Special { side } => {
                let card = self.game.setup.side(side).deck[faces[0] as usize - 1];
                self.emit(Event::SpecialRolled { side, card, face: faces[0] });
            }
        }
    }

    fn take_total(&mut self, roll: &Roll, total: &RollResult) -> Ruling {
        match (roll, total) {
            (Roll::Hits(shot), &RollResult::Hits(hits)) => {
                within("Hits", hits, 0, shot.dice())?;
                self.hits(shot, Vec::new(), hits);
            }
            (&Roll::Blast { by, target, amount }, &RollResult::Hits(hits)) => {
                within("Hits", hits, amount.least(), amount.most())?;
                self.blast(by, target, amount, Vec::new(), hits);
            }
            (&Roll::Damage { by, target, hits, .. }, &RollResult::Losses { dead, wounded }) => {
                if dead.saturating_add(wounded) > hits {
                    return Err(Refusal::TooManyLosses { dead, wounded, hits });
                }
                self.damage(by, target, Vec::new(), dead, wounded);
            }
            (&Roll::Morale { unit, rally }, &RollResult::Morale(verdict)) => {
                let target = self.game.morale_target(unit);
                if !(1..=MORALE_DIE).any(|face| self.game.verdict(face, target) == verdict) {
                    return Err(Refusal::ImpossibleVerdict { target });
                }
                self.morale(unit, rally, None, verdict);
            }
            _ => {
                let total = match roll {
                    Roll::Hits(_) | Roll::Blast { .. } => ", or the number of hits",
                    Roll::Damage { .. } => ", or the numbers of dead and wounded",
                    Roll::Morale { .. } => ", or whether the test was passed",
                    Roll::Special { .. } => "",
                };
                return Err(Refusal::WrongKindOfResult { total });
            }
        }
        Ok(())
    }

    fn hits(&mut self, shot: &Shot, faces: Vec<u32>, hits: u32) {
        let needs = shot.live_dice().map(|(need, _)| need).take(faces.len()).collect();
        self.emit(Event::HitsRolled { firer: shot.firer, faces, needs, hits });
        self.land(self.game.side_of(shot.firer), shot.firer, shot.target, hits);
    }

    fn blast(&mut self, by: SideId, target: UnitId, amount: Amount, faces: Vec<u32>, hits: u32) {
        self.emit(Event::BlastRolled { target, sides: amount.sides, faces, hits });
        self.land(by, target, target, hits);
    }

    fn land(&mut self, by: SideId, source: UnitId, target: UnitId, hits: u32) {
        if !self.game.rules().damage.check {
            self.inflict(target, hits, 0);
        } else if hits > 0 {
            self.call_for(Roll::Damage { by, source, target, hits });
        }
    }

    fn damage(&mut self, by: SideId, target: UnitId, faces: Vec<u32>, dead: u32, wounded: u32) {
        self.emit(Event::DamageRolled { by, faces, dead, wounded });
        self.inflict(target, dead, wounded);
    }

    fn inflict(&mut self, unit: UnitId, dead: u32, wounded: u32) {
        let game = &self.game;
        let fit = game.unit(unit).count(Health::Fit);
        let order = if game.rules().damage.random_casualties {
            game.shuffled_order(
                unit,
                &mut self.dice.stream(self.key(Purpose::Casualties, unit.0.into()), fit),
            )
        } else {
            game.order_of_falling(unit)
        };
        let figures = game.falling(unit, &order, dead, wounded);
        if figures.is_empty() {
            return;
        }
        let out = dead + wounded >= fit;
        self.emit(Event::Casualties { unit, figures, out });
        if !out && self.game.rules().morale.enabled {
            self.call_for(Roll::Morale { unit, rally: false });
        }
    }

    fn morale(&mut self, unit: UnitId, rally: bool, face: Option<u32>, verdict: Verdict) {
        let (target, morale) =
            (self.game.morale_target(unit), self.game.unit(unit).morale.after(verdict, rally));
        self.emit(Event::MoraleRolled { unit, rally, face, target, verdict, morale });
    }
}
