//! Taking the dice for the task that is due, and carrying it out.

use adjutant_engine::dice::{self, DiceMode};
use adjutant_engine::log::{DieMark, LineKind};
use adjutant_engine::report::Deed;
use adjutant_engine::script::{Runner, Step};
use adjutant_engine::seat::SideId;
use adjutant_engine::words::count;

use super::task::{Strike, Task, Victim};
use super::{Tally, Throw};
use crate::Refusal;
use crate::command::RollResult;
use crate::fire::results_table::Hit;
use crate::refusal::{Ruling, Timing, within};
use crate::script::progress::Cast;
use crate::script::triggers::Given;
use crate::spec::Moment;
use crate::state::Hazard;
use crate::umpire::Umpire;

/// The faces are empty if only the total was entered, or nothing was rolled.
pub(crate) struct Rolled {
    pub side: Option<SideId>,
    pub faces: Vec<(u32, DieMark)>,
    pub total: u32,
}

impl Umpire<'_> {
    /// False if there is none, or it waits for real dice.
    pub(crate) fn do_task(&mut self) -> bool {
        let Some(task) = self.game.flow().tasks.first() else { return false };
        let throw = self.game.throw(task);
        if self.is_moot(task) {
            self.flow().tasks.remove(0);
        } else if self.game.question_due().is_some() {
            return false;
        } else if let Some(throw) = throw {
            if self.game.state.sides[throw.side.index()].dice != DiceMode::App {
                return false;
            }
            self.resolve_with(&throw, self.app_faces(&throw), None);
        } else {
            self.resolve(Rolled { side: None, faces: Vec::new(), total: u8::MAX.into() });
        }
        true
    }

    /// All that it is about is gone.
    fn is_moot(&self, task: &Task) -> bool {
        let is_gone = |victim: &Victim| {
            victim.place().is_none() && victim.units().iter().all(|&id| !self.game.unit(id).is_in_play())
        };
        match task {
            Task::Strike(Strike { is_ram: true, firer: Some(id), .. })
                if !self.game.unit(*id).is_in_play() =>
            {
                true
            }
            Task::Strike(strike) => strike.blows.iter().all(|blow| is_gone(&blow.victim)),
            _ if task.is_scripted() => self.allowance.is_spent(),
            _ => task.names().1.iter().any(|&id| !self.game.unit(id).is_in_play()),
        }
    }

    fn app_faces(&self, throw: &Throw) -> Vec<u32> {
        (0..throw.dice).map(|die| self.dice.face(self.game.key(throw.purpose), die, 6)).collect()
    }

    /// Any player may enter a roll that is made in the open.
    pub(crate) fn take_result(&mut self, result: RollResult) -> Ruling {
        let task = self.game.flow().tasks.first();
        let throw = task
            .and_then(|task| self.game.throw(task))
            .ok_or(Refusal::Untimely { why: Timing::NoRollDue })?;
        if matches!(task, Some(Task::DrawCells { .. })) {
            self.game.seated(self.seat, throw.side)?;
        }
        let (faces, total) = match result {
            RollResult::App => (self.app_faces(&throw), None),
            RollResult::Faces(faces) => (dice::read_faces(&faces, throw.dice, 6)?, None),
            RollResult::Typed(typed) => (dice::read_faces(&dice::parse_faces(&typed)?, throw.dice, 6)?, None),
            RollResult::Total(total) => {
                let (least, most) = throw.totals().ok_or(Refusal::Untimely { why: Timing::FacesNeeded })?;
                within("The total", total, least, most)?;
                (Vec::new(), Some(total))
            }
        };
        self.resolve_with(&throw, faces, total);
        Ok(())
    }

    fn resolve_with(&mut self, throw: &Throw, faces: Vec<u32>, total: Option<u32>) {
        self.flow().so_far.rolled.push(throw.purpose);
        let mark = |&face: &u32| match throw.tally {
            Tally::Successes(..) if throw.total(&[face]) == 1 => (face, DieMark::Hit),
            Tally::Successes(..) => (face, DieMark::Miss),
            _ => (face, DieMark::Plain),
        };
        let total = total.unwrap_or(throw.total(&faces));
        self.resolve(Rolled { side: Some(throw.side), faces: faces.iter().map(mark).collect(), total });
    }

    pub(crate) fn tell_roll(&mut self, rolled: &Rolled, text: String) -> &mut crate::event::Told {
        let told =
            self.tell(if rolled.side.is_some() { LineKind::Roll } else { LineKind::Note }, rolled.side, text);
        (told.dice, told.roll) = (rolled.faces.clone(), rolled.side.is_some());
        told
    }

    fn resolve(&mut self, rolled: Rolled) {
        let (total, succeeds) = (rolled.total.min(255) as u8, rolled.total > 0);
        match self.flow().tasks.remove(0) {
            Task::Strike(strike) => self.strike(&strike, rolled),
            Task::Volley { by, victim, dice, .. } => {
                self.tell_roll(
                    &rolled,
                    format!("{}: {}.", self.game.victim_name(&victim), count(total.min(dice), "hit")),
                );
                self.land(by, &victim, Hit::Destroyed, total.min(dice));
            }
            Task::Loss { by, unit, .. } => {
                self.tell_roll(&rolled, format!("{total} in all."));
                self.wear_down(by, unit, total);
            }
            Task::Recovery { unit, from_panic } => {
                let hindrances = &mut self.unit(unit).hindrances;
                *(if from_panic { &mut hindrances.mobbed } else { &mut hindrances.bogged }) = !succeeds;
                let what = match (succeeds, self.game.unit(unit).is_disabled()) {
                    (true, false) => "recovers",
                    (true, true) => "gets clear, but is still disabled",
                    (false, _) => "stays disabled",
                };
                self.tell_roll(&rolled, format!("{} {what}.", self.game.name(unit)));
                if !self.game.unit(unit).is_disabled() {
                    self.handle("Turn", unit, "back: recovered");
                }
            }
            Task::Hazard { unit, hazard } => {
                let hindrances = &mut self.unit(unit).hindrances;
                let (ail, what) = match hazard {
                    Hazard::Disables => (&mut hindrances.bogged, "is disabled by the terrain"),
                    Hazard::Sticks => (&mut hindrances.stuck, "is stuck for good"),
                };
                *ail |= !succeeds;
                self.tell_roll(
                    &rolled,
                    format!("{} {}.", self.game.name(unit), if succeeds { "gets through" } else { what }),
                );
                match hazard {
                    _ if succeeds => {}
                    Hazard::Disables => {
                        self.handle("Turn", unit, "over: disabled");
                        self.cue_unit(Moment::Disabled, unit, None, None);
                    }
                    Hazard::Sticks => _ = self.handle("Mark", unit, "as stuck"),
                }
            }
            Task::Mine { by, hex, road, unit, .. } => self.try_mine(by, hex, road, unit, &rolled),
            Task::Intercept { by, need, at } => self.intercepted(by, at, total >= need, &rolled),
            Task::Stray { at, .. } => self.stray(at, &rolled),
            Task::DrawCells { side, .. } => self.count_cells(side, &rolled),
            Task::Partisans { side, cells, target, ambush } => {
                self.rise(side, cells, target, ambush, &rolled)
            }
            Task::Pacify { unit } => self.pacified(unit, &rolled),
            Task::Panic { from, reach } => self.spread_panic(from, reach.into()),
            Task::Cue { trigger, cast } => self.take_step(Step::Cue { trigger, cast }, Given::Nothing),
            Task::Call { trigger, cast } => self.take_step(Step::Call { trigger, cast }, Given::Nothing),
            Task::Script(script) => self.take_step(Step::Script(script), Given::Dice(&rolled)),
            Task::Begin(phase) => self.begin(phase),
            Task::EndTurn => self.cue(Moment::TurnEnd, Cast::of(self.game.flow().active)),
            Task::NextTurn => self.next_turn(),
            Task::Verdict => self.give_verdict(),
        }
        self.queue_fresh();
    }

    fn strike(&mut self, strike: &Strike, mut rolled: Rolled) {
        let face = rolled.faces.first().map_or(0, |(face, _)| *face as usize - 1);
        let hit = strike.blows[0].faces[face];
        rolled
            .faces
            .iter_mut()
            .for_each(|(_, mark)| *mark = [DieMark::Miss, DieMark::Wound, DieMark::Hit][hit as usize]);
        if rolled.side.is_some() || hit == Hit::NoEffect {
            let result = match (hit, &strike.blows[0].victim) {
                (Hit::NoEffect, _) => "no effect",
                (_, Victim::Points(..)) => "a hit",
                (Hit::Disabled, _) => "D",
                (Hit::Destroyed, _) => "X",
            };
            let hitting = vec![strike.blows[0].faces.iter().filter(|&&it| it != Hit::NoEffect).count() as u8];
            let deed = rolled.side.map(|side| Deed::Rolled {
                side,
                by: strike.firer,
                hits: (hit != Hit::NoEffect).into(),
                faces: 6,
                hitting,
            });
            self.tell_roll(&rolled, format!("{} at {}: {result}.", strike.title, strike.blows[0].odds))
                .deed = deed;
        }
        strike.blows.iter().for_each(|blow| self.land(strike.by, &blow.victim, blow.faces[face], 1));
    }
}
