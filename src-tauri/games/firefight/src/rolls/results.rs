//! Takes the result of the roll that is due, from the app's dice or the table's.

use adjutant_buildings::FireCheck;
use adjutant_engine::dice::{self, DiceMode, RollKey};

use super::{DiceTest, Purpose, Roll};
use crate::damage::saves::Saves;
use crate::morale::MoraleTest;
use crate::refusal::TotalKind;
use crate::shooting::shot::Shot;
use crate::{Event, Harm, Health, Refusal, RollResult, Ruling, Umpire, UnitId, Verdict, limits};

impl Umpire<'_> {
    pub(crate) fn key(&self, purpose: Purpose, subject: u32) -> RollKey {
        let state = &self.game.state;
        let occurrence = state.rolled.iter().filter(|&&earlier| earlier == (purpose, subject)).count() as u32;
        RollKey { turn: state.turn, subject, purpose: purpose as u32, occurrence }
    }

    /// Makes the roll that is due, unless a side makes it at the table. True if it did.
    pub(crate) fn roll_for_the_app(&mut self) -> bool {
        let game = &self.game;
        let Some(roll) = game.state.due.last().cloned() else { return false };
        let pointless = match roll {
            Roll::Morale { unit, rally, .. } => {
                !game.unit(unit).in_play() || game.unit(unit).is_vehicle() && !rally
            }
            Roll::ToAct { unit, .. } => !game.unit(unit).in_play(),
            Roll::Fire { building, .. } => !game.building(building).can_catch(),
            Roll::Script(ref pause) if pause.asks_a_player(game) => return false,
            _ => false,
        };
        if pointless {
            self.emit(Event::RollDropped);
        } else if game.side(roll.roller(&game.setup)).dice == DiceMode::App || roll.dice(&game.setup).0 == 0 {
            self.take_faces(&roll, self.app_faces(&roll));
        } else {
            return false;
        }
        true
    }

    fn app_faces(&self, roll: &Roll) -> Vec<u32> {
        let ((purpose, subject), (count, sides)) = (roll.key(), roll.dice(&self.game.setup));
        let key = self.key(purpose, subject);
        let face = |die| self.dice.face(key, die, sides);
        match roll {
            Roll::Hits(shot) if count > 0 => shot.live_dice().map(|die| face(die.place)).collect(),
            Roll::Fire { percents, .. } => (0..percents.len() as u32).map(face).collect(),
            _ => (0..count).map(face).collect(),
        }
    }

    /// Either player may enter a result, unless it is a secret.
    pub(crate) fn take_result(&mut self, result: RollResult) -> Ruling {
        let roll = self.game.state.due.last().cloned().ok_or(Refusal::NoRollDue)?;
        if let Roll::Script(ref pause) = roll {
            return self.answer_script(pause, result, self.app_faces(&roll));
        }
        if let Roll::Special { side } = roll {
            self.seated_for(side)?;
        }
        let (count, sides) = roll.dice(&self.game.setup);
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
        let game = &self.game;
        match *roll {
            Roll::Script(ref pause) => self.roll_for_script(pause, faces),
            Roll::Hits(ref shot) if shot.always_hits => {
                self.hits(shot, faces, shot.live_dice().map(|die| die.impact).collect())
            }
            Roll::Save { ref hits, .. } => {
                let dice = Saves::of(game.rules(), hits).dice().zip(&faces);
                let saved: Vec<usize> =
                    dice.filter_map(|((place, test), &face)| test.passes(face).then_some(place)).collect();
                self.saves(roll, faces, &saved);
            }
            Roll::Hits(ref shot) => {
                let hits = shot.live_dice().zip(&faces).filter(|&(die, &face)| die.test.passes(face));
                let impacts = hits.map(|(die, _)| die.impact).collect();
                self.hits(shot, faces, impacts);
            }
            Roll::Support(ref roll) => self.take_support_faces(roll, faces),
            Roll::Blast { by, target, amount, modifier } => {
                let hits = (faces.iter().sum::<u32>() + amount.plus).saturating_add_signed(modifier);
                self.blast(by, target, amount, faces, hits);
            }
            Roll::Blows { unit, target, need, .. } => {
                let test = DiceTest::at_least(need, game.rules().assault.die);
                let hits = faces.iter().filter(|&&face| test.passes(face)).count() as u32;
                self.blows(unit, target, need, faces, hits);
            }
            Roll::Damage { .. } => {
                let (damage, needs) = (&game.rules().damage, roll.damage_needs());
                let results = || faces.iter().zip(&needs).map(|(&face, &need)| damage.result(face, need));
                let count = |result| results().filter(|&it| it == result).count() as u32;
                let (dead, wounded) = (count(Health::Dead), count(Health::Wounded));
                self.damage(roll, faces, dead, wounded);
            }
            Roll::Armour { by, target, ref bonuses, .. } => {
                let (rules, before) = (&game.rules().vehicles, game.unit(target).damage());
                let each = faces.iter().zip(bonuses).map(|(&face, &bonus)| rules.harm(face, bonus));
                let harm = each.fold(Harm::Nothing, |so_far, hit| so_far.and(hit, before));
                self.armour(by, target, bonuses, faces, harm);
            }
            Roll::Fire { by, building, ref percents } => {
                self.fire_check(by, percents, FireCheck::of_faces(building, percents, faces))
            }
            Roll::Morale { unit, .. } | Roll::ToAct { unit, .. } => {
                let test = MoraleTest::new(game.unit(unit), roll);
                let verdict = test.verdict(faces.iter().sum());
                self.take_verdict(unit, roll, &test, faces, verdict);
            }
            Roll::Test(test) => self.take_test_face(test, faces[0]),
            Roll::Special { side } => {
                let card = game.setup.side(side).deck[faces[0] as usize - 1];
                self.emit(Event::SpecialRolled { side, card, face: faces[0] });
            }
        }
    }

    fn take_verdict(
        &mut self,
        unit: UnitId,
        roll: &Roll,
        test: &MoraleTest,
        faces: Vec<u32>,
        verdict: Verdict,
    ) {
        match roll {
            Roll::ToAct { order, .. } => {
                self.act_test(unit, test, faces, verdict == Verdict::Passed, order.as_deref())
            }
            _ => self.morale(unit, test, faces, verdict),
        }
    }

    fn take_total(&mut self, roll: &Roll, total: &RollResult) -> Ruling {
        let has_a_table = self.game.rules().damage.table;
        match (roll, total) {
            (&Roll::Test(test), &RollResult::Hits(passes)) => self.take_test_total(test, passes)?,
            (Roll::Support(roll), _) => self.take_support_total(roll, total)?,
            (Roll::Save { .. }, &RollResult::Hits(saved)) => self.counted_saves(roll, &[saved])?,
            (Roll::Save { .. }, RollResult::HitsEach(saved)) => self.counted_saves(roll, saved)?,
            (&Roll::Damage { hits, .. }, &RollResult::Hits(kills)) if !has_a_table => {
                limits::HITS.between(0, hits).check(kills)?;
                self.damage(roll, Vec::new(), kills, 0);
            }
            (Roll::Hits(shot), &RollResult::Hits(hits)) if shot.impacts().len() == 1 => {
                self.counted_hits(shot, &[hits])?
            }
            (Roll::Hits(shot), RollResult::HitsEach(hits)) if shot.impacts().len() == hits.len() => {
                self.counted_hits(shot, hits)?
            }
            (&Roll::Blast { by, target, amount, modifier }, &RollResult::Hits(hits)) => {
                let [least, most] =
                    [amount.least(), amount.most()].map(|it| it.saturating_add_signed(modifier));
                limits::HITS.between(least as i32, most).check(hits)?;
                self.blast(by, target, amount, Vec::new(), hits);
            }
            (&Roll::Blows { unit, target, dice, need }, &RollResult::Hits(hits)) => {
                limits::HITS.between(0, dice).check(hits)?;
                self.blows(unit, target, need, Vec::new(), hits);
            }
            (&Roll::Damage { hits, .. }, &RollResult::Losses { dead, wounded }) if has_a_table => {
                if dead.saturating_add(wounded) > hits {
                    return Err(Refusal::TooManyLosses { dead, wounded, hits });
                }
                self.damage(roll, Vec::new(), dead, wounded);
            }
            (&Roll::Armour { by, target, ref bonuses, .. }, &RollResult::Harm(harm)) => {
                let before = self.game.unit(target).damage();
                if !self.game.rules().vehicles.possible_harm(bonuses, before).contains(&harm) {
                    return Err(Refusal::ImpossibleResult);
                }
                self.armour(by, target, bonuses, Vec::new(), harm);
            }
            (&Roll::Fire { by, building, ref percents }, &RollResult::Caught(caught)) => {
                self.fire_check(by, percents, FireCheck::of_outcome(building, caught));
            }
            (&Roll::Morale { unit, .. } | &Roll::ToAct { unit, .. }, &RollResult::Morale(verdict)) => {
                let test = MoraleTest::new(self.game.unit(unit), roll);
                if !test.can_give(verdict) {
                    return Err(Refusal::ImpossibleVerdict { target: test.target });
                }
                self.take_verdict(unit, roll, &test, Vec::new(), verdict);
            }
            _ => {
                let total = match roll {
                    Roll::Hits(shot) if shot.impacts().len() > 1 => TotalKind::HitsEach,
                    Roll::Hits(_) | Roll::Blast { .. } | Roll::Blows { .. } => TotalKind::Hits,
                    Roll::Damage { .. } if has_a_table => TotalKind::Losses,
                    Roll::Damage { .. } | Roll::Save { .. } | Roll::Test(_) => TotalKind::Passes,
                    Roll::Armour { .. } => TotalKind::Harm,
                    Roll::Fire { .. } => TotalKind::Caught,
                    Roll::Morale { .. } | Roll::ToAct { .. } => TotalKind::Verdict,
                    Roll::Special { .. } | Roll::Support(_) | Roll::Script(_) => TotalKind::None,
                };
                return Err(Refusal::WrongKindOfResult { total });
            }
        }
        Ok(())
    }

    fn counted_saves(&mut self, roll: &Roll, counts: &[u32]) -> Ruling {
        let Roll::Save { hits, .. } = roll else { return Ok(()) };
        let (kinds, mut saved) = (Saves::of(self.game.rules(), hits).kinds(), Vec::new());
        if kinds.len() != counts.len() {
            let total = if kinds.len() > 1 { TotalKind::PassesEach } else { TotalKind::Passes };
            return Err(Refusal::WrongKindOfResult { total });
        }
        for (places, &count) in kinds.iter().zip(counts) {
            limits::SAVES.between(0, places.len() as u32).check(count)?;
            saved.extend(&places[..count as usize]);
        }
        self.saves(roll, Vec::new(), &saved);
        Ok(())
    }

    fn counted_hits(&mut self, shot: &Shot, counts: &[u32]) -> Ruling {
        let mut impacts = Vec::new();
        for ((impact, dice), &hits) in shot.impacts().into_iter().zip(counts) {
            limits::HITS.between(0, dice).check(hits)?;
            impacts.extend(std::iter::repeat_n(impact, hits as usize));
        }
        self.hits(shot, Vec::new(), impacts);
        Ok(())
    }
}
