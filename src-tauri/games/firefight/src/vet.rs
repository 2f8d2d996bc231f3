//! Checks the references and bounds of an event from a file, so that applying it cannot go wrong.

use adjutant_buildings::{BuildingId, VillageEvent};
use adjutant_engine::dice::BadDice;
use adjutant_engine::limits::MOST_UNITS;

use crate::assault::Fight;
use crate::command::Setting;
use crate::correction::LARGEST_TALLY;
use crate::event::Event;
use crate::refusal::{known, within};
use crate::rolls::Roll;
use crate::shooting::shot::{Cause, FARTHEST, Shot};
use crate::solo::{MOST_SEEN, Order, SoloEvent};
use crate::spec::{MOST_FIGURES, MOST_ROUNDS};
use crate::{Correction, Damage, Firefight, Refusal, Shelter, UnitId};

type Sound = Result<(), Refusal>;

/// The largest unit, every figure with the largest weapon.
const MOST_DICE: u32 = MOST_FIGURES * 20;

impl Firefight {
    pub(crate) fn check_setting(&self, setting: Setting) -> Sound {
        match setting {
            Setting::Dice { side, .. } | Setting::Specials { side, .. } | Setting::Solo { side, .. } => {
                self.known_side(side)
            }
            Setting::Measure { .. } => Ok(()),
        }
    }

    pub(crate) fn vet_event(&self, event: &Event) -> Sound {
        use Event as E;
        match *event {
            E::Set(setting) => self.check_setting(setting),
            E::RoundStarted { round } | E::FinishAgreed { round } => within("A round", round, 1, MOST_ROUNDS),
            E::TurnStarted { side }
            | E::CycleStarted { side, .. }
            | E::TurnEnded { side }
            | E::AmbushSprung { side }
            | E::FireHeld { side }
            | E::SideBroke { side }
            | E::Conceded { side } => self.known_side(side),
            E::CardPlayed { side, card } => match self.known_side(side) {
                Ok(()) if !self.side(side).hand.contains(&card) => {
                    Err(Refusal::CardNotInHand { side: self.side_name(side), card })
                }
                known => known,
            },

            E::Moved { unit, pace, .. } => self.known_unit(unit).and(within("A pace", pace, 1, 10)),
            E::Fired { ref shot, .. } => self.vet_shot(shot),
            E::ShotChanged { ref shot } => self.vet_shot(shot).and(self.vet_answer(event, &[])),
            E::Displaced { unit, .. }
            | E::TaskStarted { unit }
            | E::Surrendered { unit }
            | E::RallyTried { unit }
            | E::Steadied { unit, .. }
            | E::Arrived { unit } => self.known_unit(unit),

            E::Entered { unit, shelter: Shelter::Vehicle(vehicle) } => {
                self.known_unit(unit).and(self.known_unit(vehicle))
            }
            E::Entered { unit, shelter: Shelter::Building(building) }
            | E::BrokeIn { unit, building }
            | E::Took { unit, building } => self.known_unit(unit).and(self.known_building(building)),
            E::Village(ref event) => self.vet_village(event),
            E::Assaulted(Fight { activated, attacker, defender, building, within, .. }) => {
                [activated, attacker, defender].into_iter().try_for_each(|unit| self.known_unit(unit))?;
                building.into_iter().chain(within).try_for_each(|building| self.known_building(building))
            }
            E::AssaultEnded { attacker, defender, .. } => {
                self.known_unit(attacker).and(self.known_unit(defender))
            }
            E::ArmourRolled { by, target: unit, ref faces, damage, ref bonuses, .. } => {
                self.known_side(by)?;
                self.check_correction(&Correction::Damage { unit, damage })?;
                vet_bonuses(bonuses).and(self.vet_answer(event, faces))
            }
            E::FireRolled(ref check) => self.known_building(check.building).and(self.vet_answer(event, &[])),

            E::RollsDue { ref rolls } => rolls.iter().try_for_each(|roll| self.vet_roll(roll)),
            E::RollDropped => self.vet_answer(event, &[]),
            E::HitsRolled { firer: unit, ref faces, hits, .. }
            | E::BlowsRolled { unit, ref faces, hits, .. }
            | E::BlastRolled { target: unit, ref faces, hits, .. } => self
                .known_unit(unit)
                .and(within("Hits", hits, 0, MOST_DICE))
                .and(self.vet_answer(event, faces)),
            E::DamageRolled { by, ref faces, .. } => self.known_side(by).and(self.vet_answer(event, faces)),
            E::MoraleRolled { unit, ref face, target, .. } => self
                .known_unit(unit)
                .and(within("A morale target", target, 0, 100))
                .and(self.vet_answer(event, face.as_slice())),

            E::Casualties { by, unit, ref figures, .. } => {
                self.known_side(by)?;
                self.known_unit(unit).and(figures.iter().try_for_each(|&(at, _)| self.known_figure(unit, at)))
            }
            E::ResultMoved { unit, from, to } => {
                self.known_figure(unit, from).and(self.known_figure(unit, to))
            }
            E::Healed { unit, ref figures } => {
                self.known_unit(unit).and(figures.iter().try_for_each(|&at| self.known_figure(unit, at)))
            }
            E::Counted { counter, value } => known("counter", counter, self.state.counters.len())
                .and(within("A counter", value, -LARGEST_TALLY, LARGEST_TALLY)),
            E::Happened { event } => known("event", event, self.state.happened.len()),

            E::SpecialDrawn { side, card }
            | E::SpecialDeclared { side, card }
            | E::SpecialArmed { side, card, .. }
            | E::SpecialLost { side, card } => self.known_side(side).and(self.known_card(card)),
            E::SpecialRolled { side, card, face } => {
                self.known_side(side).and(self.known_card(card)).and(self.vet_answer(event, &[face]))
            }
            E::SpecialLaid { side, card, unit, .. } => {
                self.known_side(side).and(self.known_card(card)).and(self.known_unit(unit))
            }
            E::SpecialUsed { side, card, ref units } => self
                .known_side(side)
                .and(self.known_card(card))
                .and(units.iter().try_for_each(|&unit| self.known_unit(unit))),
            E::Recounted { side, activations } => {
                self.known_side(side).and(within("Activations", activations, 0, MOST_UNITS as u32))
            }

            E::Held { objective, side } => known("objective", objective, self.state.holders.len())
                .and(side.map_or(Ok(()), |side| self.known_side(side))),
            E::Ended(ref outcome) => outcome.winners.iter().try_for_each(|&side| self.known_side(side)),
            E::Resumed => Ok(()),
            E::Corrected(ref correction) => self.check_correction(correction),
            E::Solo(ref event) => self.vet_solo(event),
            E::Layout(ref change) => self.check_layout(change),
        }
    }

    fn vet_solo(&self, event: &SoloEvent) -> Sound {
        match event {
            SoloEvent::Asked { unit } | SoloEvent::Ordered(Order { unit, .. }) => self.known_unit(*unit),
            SoloEvent::Answered { unit, seen } => {
                self.known_unit(*unit).and(within(
                    "The number of enemies seen",
                    seen.len() as u32,
                    0,
                    MOST_SEEN,
                ))?;
                seen.iter()
                    .try_for_each(|it| self.known_unit(it.unit).and(within("A range", it.steps, 1, FARTHEST)))
            }
            SoloEvent::Followed | SoloEvent::Forgot => Ok(()),
        }
    }

    fn known_building(&self, building: BuildingId) -> Sound {
        Ok(self.state.village.known(building).map(drop)?)
    }

    fn vet_village(&self, event: &VillageEvent) -> Sound {
        use VillageEvent as V;
        if let V::ByHand { side: Some(side), .. }
        | V::TimePassed { side: Some(side), .. }
        | V::Started { side: Some(side), .. }
        | V::Lit { side: Some(side), .. } = *event
        {
            self.known_side(side)?;
        }
        match *event {
            V::Started { crew: Some(unit), figure: Some(figure), .. } => {
                self.known_figure(UnitId(unit), figure)?
            }
            V::Started { crew: Some(unit), .. } => self.known_unit(UnitId(unit))?,
            _ => {}
        }
        Ok(self.state.village.vet(event)?)
    }

    fn vet_answer(&self, event: &Event, faces: &[u32]) -> Sound {
        let roll = self.state.due.last().filter(|roll| event.answers(roll)).ok_or(Refusal::NoRollDue)?;
        let (needed, sides) = self.dice_for(roll);
        if let Some(&face) = faces.iter().find(|face| !(1..=sides).contains(face)) {
            return Err(BadDice::NoSuchFace { face, sides }.into());
        }
        match faces.len() as u32 {
            given if given != 0 && given != needed => Err(BadDice::WrongCount { needed, given }.into()),
            _ => Ok(()),
        }
    }

    fn vet_roll(&self, roll: &Roll) -> Sound {
        match *roll {
            Roll::Hits(ref shot) => self.vet_shot(shot),
            Roll::Blast { by, target, .. } => self.known_side(by).and(self.known_unit(target)),
            Roll::Damage { by, source, target, hits } => self
                .known_side(by)
                .and(self.known_unit(source))
                .and(self.known_unit(target))
                .and(within("Hits", hits, 1, MOST_DICE)),
            Roll::Morale { unit, against, .. } => {
                self.known_unit(unit).and(self.known_unit(against.unwrap_or(unit)))
            }
            Roll::Armour { by, source, target, ref bonuses } => {
                self.known_side(by).and(self.known_unit(source)).and(vet_bonuses(bonuses))?;
                self.check_correction(&Correction::Damage { unit: target, damage: Damage::default() })
            }
            Roll::Fire { by, building, ref percents } => {
                self.known_side(by).and(self.known_building(building))?;
                within("Fire checks", percents.len() as u32, 1, MOST_DICE)
            }
            Roll::Blows { unit, target, dice, need } => {
                self.known_unit(unit).and(self.known_unit(target))?;
                within("The number of dice", dice, 0, MOST_DICE).and(within("A roll needed", need, 1, 20))
            }
            Roll::Special { side } => {
                self.known_side(side)?;
                known("card", 0_u32, self.setup.side(side).deck.len())
            }
        }
    }

    fn vet_shot(&self, shot: &Shot) -> Sound {
        self.known_unit(shot.firer)?;
        shot.target.map_or(Ok(()), |target| self.known_unit(target))?;
        let from = shot.from.as_ref().map(|window| window.building);
        shot.building.into_iter().chain(from).try_for_each(|building| self.known_building(building))?;
        within("A range", shot.range, 1, FARTHEST)?;
        within("A die's sides", shot.die, 2, 20)?;
        within(
            "The number of dice",
            shot.volleys.iter().map(|v| i64::from(v.dice)).sum::<i64>(),
            0,
            MOST_DICE,
        )?;
        for modifier in &shot.modifiers {
            if let Cause::Card(card) = modifier.cause {
                self.known_card(card)?;
            }
        }
        shot.volleys.iter().try_for_each(|volley| {
            within("Firers", volley.figures, 1, MOST_FIGURES)?;
            vet_bonuses(&[volley.impact.bonus]).and(within(
                "A chance of fire",
                volley.impact.fire,
                0,
                100,
            ))?;
            known("weapon", volley.weapon.0, self.setup.file.weapons.len())?;
            within("A roll needed", volley.need.unwrap_or(1), -1000, 2 * FARTHEST)
        })
    }
}

fn vet_bonuses(bonuses: &[i32]) -> Sound {
    within("Hits", bonuses.len() as u32, 1, MOST_DICE)?;
    bonuses.iter().try_for_each(|&bonus| within("Penetration less armour", bonus, -20, 20))
}
