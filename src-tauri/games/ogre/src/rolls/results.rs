//! Taking the dice for the task that is due, and carrying it out.

use adjutant_engine::dice::{self, DiceMode};
use adjutant_engine::log::DieMark;
use adjutant_engine::report::Deed;
use adjutant_engine::script::{Runner, Step};

use super::{Tally, Throw};
use crate::command::RollResult;
use crate::prelude::*;
use crate::script::triggers::Given;
use crate::state::Hazard;

/// The faces are empty if only the total was entered, or nothing was rolled.
pub(crate) struct Rolled {
    pub side: Option<SideId>,
    pub faces: Vec<(u32, DieMark)>,
    pub total: u32,
}

impl Umpire<'_> {
    /// Carries out the first task. False if there is none, or it waits for a player.
    pub fn do_task(&mut self) -> bool {
        let Some(task) = self.game.flow().tasks.first() else { return false };
        if self.is_moot(task) {
            self.flow().tasks.remove(0);
        } else if self.game.question_due().is_some() {
            return false;
        } else if let Some((_, throw)) = self.game.roll_due() {
            if self.game.side(throw.side).dice != DiceMode::App {
                return false;
            }
            self.resolve_with(&throw, self.app_faces(&throw), None);
        } else {
            self.resolve(Rolled { side: None, faces: Vec::new(), total: u8::MAX.into() });
        }
        true
    }

    /// Whether all that the task is about has left the battle.
    fn is_moot(&self, task: &Task) -> bool {
        let is_out = |id: &UnitId| !self.game.unit(*id).is_in_play();
        let is_gone = |blow: &Blow| blow.victim.place().is_none() && blow.victim.units().iter().all(is_out);
        match task {
            Task::Strike(it) => it.is_ram && it.firer.iter().any(is_out) || it.blows.iter().all(is_gone),
            _ if task.is_scripted() => self.allowance.is_spent(),
            _ => task.names().1.iter().any(is_out),
        }
    }

    fn app_faces(&self, throw: &Throw) -> Vec<u32> {
        (0..throw.dice).map(|die| self.dice.face(self.game.flow().key(throw.purpose), die, 6)).collect()
    }

    /// Any player may enter a roll that is made in the open.
    pub fn take_result(&mut self, result: RollResult) -> Ruling {
        let (task, throw) = self.game.roll_due().ok_or(Timing::NoRollDue)?;
        if matches!(task, Task::DrawCells { .. }) {
            self.seated(throw.side)?;
        }
        let (faces, total) = match result {
            RollResult::App => (self.app_faces(&throw), None),
            RollResult::Faces(faces) => (dice::read_faces(&faces, throw.dice, 6)?, None),
            RollResult::Typed(typed) => (dice::read_faces(&dice::parse_faces(&typed)?, throw.dice, 6)?, None),
            RollResult::Total(total) => {
                let (least, most) = throw.totals().ok_or(Timing::FacesNeeded)?;
                within(Amount::Total, total, least, most)?;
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

    fn resolve(&mut self, rolled: Rolled) {
        let (total, succeeds) = (rolled.total.min(255) as u8, rolled.total > 0);
        match self.flow().tasks.remove(0) {
            Task::Strike(strike) => self.strike(&strike, rolled),
            Task::Volley { by, victim, dice, .. } => {
                self.tell_roll(&rolled, RollNews::Volley { victim: &victim, hits: total.min(dice) });
                self.inflict(by, &victim, Hit::Destroyed, total.min(dice));
            }
            Task::Loss { by, unit, .. } => {
                self.tell_roll(&rolled, RollNews::Total(total));
                self.wear_down(by, unit, total);
            }
            Task::Recovery { unit, from_panic } => {
                let hindrances = &mut self.unit(unit).hindrances;
                *(if from_panic { &mut hindrances.mobbed } else { &mut hindrances.bogged }) = !succeeds;
                self.tell_roll(&rolled, RollNews::Recovery { unit, succeeds });
            }
            Task::Hazard { unit, hazard } => {
                let suffered = (!succeeds).then_some(hazard);
                self.tell_roll(&rolled, RollNews::Hazard { unit, suffered });
                self.unit(unit).hindrances.stuck |= suffered == Some(Hazard::Sticks);
                if suffered == Some(Hazard::Disables) {
                    self.unit(unit).hindrances.bogged = true;
                    self.cue_unit(Moment::Disabled, unit, None, None);
                }
            }
            Task::Mine { by, hex, road, unit, .. } => self.try_mine(by, hex, road, unit, &rolled),
            Task::Intercept { by, need, at } => self.intercepted(by, at, total >= need, &rolled),
            Task::Stray { at, .. } => self.stray(at, &rolled),
            Task::DrawCells { side, .. } => self.count_cells(side, &rolled),
            Task::Partisans { side, cells, target, ambush } => {
                self.cells_fight(side, cells, target, ambush, &rolled)
            }
            Task::Pacify { unit } => self.try_to_pacify(unit, &rolled),
            Task::Panic { from, reach } => self.spread_panic(from, reach.into()),
            Task::Cue { trigger, cast } => self.take_step(Step::Cue { trigger, cast }, Given::Nothing),
            Task::Call { trigger, cast } => self.take_step(Step::Call { trigger, cast }, Given::Nothing),
            Task::Script(script) => self.take_step(Step::Script(script), Given::Dice(&rolled)),
            Task::Begin(phase) => self.begin(phase),
            Task::EndTurn => self.cue(Moment::TurnEnd, Cast::of(self.game.flow().active)),
            Task::NextTurn => self.next_turn(),
            Task::Verdict => self.give_verdict(),
        }
        self.queue_new_tasks();
    }

    fn strike(&mut self, strike: &Strike, mut rolled: Rolled) {
        let face = rolled.faces.first().map_or(0, |(face, _)| *face as usize - 1);
        let (faces, by) = (strike.blows[0].faces, strike.firer);
        let hit = faces[face];
        for (_, mark) in &mut rolled.faces {
            *mark = [DieMark::Miss, DieMark::Wound, DieMark::Hit][hit as usize];
        }
        if rolled.side.is_some() || hit == Hit::NoEffect {
            let hitting = vec![faces.iter().filter(|&&it| it != Hit::NoEffect).count() as u8];
            let hits = (hit != Hit::NoEffect).into();
            let deed = rolled.side.map(|side| Deed::Rolled { side, by, hits, faces: 6, hitting });
            self.tell_roll(&rolled, RollNews::Strike(strike, hit)).deed = deed;
        }
        strike.blows.iter().for_each(|blow| self.inflict(strike.by, &blow.victim, blow.faces[face], 1));
    }
}
