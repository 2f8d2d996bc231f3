//! Checks the references and bounds of an event, which may come from a file, so that applying it cannot go wrong.

use adjutant_buildings::{BuildingId, VillageEvent};
use adjutant_engine::dice::BadDice;
use adjutant_engine::seat::SideId;
use adjutant_engine::text;

use crate::assault::Fight;
use crate::limits::{self, MOST_DICE};
use crate::rolls::Roll;
use crate::shooting::shot::{Cause, Impact, Shot};
use crate::solo::SoloEvent;
use crate::spec::MOST_FIGURES;
use crate::{Correction, Damage, Drawn, Event, Firefight, Refusal, Ruling, Setting, Shelter, Thing, UnitId};

impl Setting {
    /// None for a setting of the whole table.
    pub(crate) fn owner(self, game: &Firefight) -> Result<Option<SideId>, Refusal> {
        match self {
            Setting::Dice { side, .. }
            | Setting::Specials { side, .. }
            | Setting::Solo { side, .. }
            | Setting::Difficulty { side, .. } => game.known_side(side).map(|()| Some(side)),
            Setting::Measure { .. } | Setting::Draws { .. } => Ok(None),
        }
    }
}

impl Event {
    pub(crate) fn vet(&self, game: &Firefight) -> Ruling {
        use Event as E;
        let answers = |faces: &[u32]| self.vet_answer(game, faces);
        match *self {
            E::Set(setting) => setting.owner(game).map(drop),
            E::RoundStarted { round } | E::FinishAgreed { round } => limits::ROUND.check(round),
            E::TurnStarted { side }
            | E::CycleStarted { side, .. }
            | E::TurnEnded { side }
            | E::AmbushSprung { side }
            | E::FireHeld { side }
            | E::SideBroke { side }
            | E::Conceded { side } => game.known_side(side),
            E::CardPlayed { side, card } => {
                game.known_side(side).and_then(|()| game.state.hands.holds(game.side(side), card))
            }
            E::Activated { side, unit, activations, .. } => {
                game.sequence().require_no_hands().and(game.known_side(side)).and(units(game, unit))?;
                limits::ACTIVATIONS.check(activations)
            }
            E::Restocked { kind, by } => limits::ACTIVATIONS.check(by.unsigned_abs()).and(match kind {
                Drawn::Side(side) => game.known_side(side),
                Drawn::Unit(unit) => game.known_unit(unit),
                Drawn::End | Drawn::App => Ok(()),
            }),
            E::EndCardDrawn { .. } => {
                Correction::EndCards { drawn: game.state.rota.end_cards + 1 }.check(game)
            }

            E::Moved { unit, pace, .. } => game.known_unit(unit).and(limits::PACE.check(pace)),
            E::Fired { ref shot, .. } => shot.vet(game),
            E::ShotChanged { ref shot } => shot.vet(game).and(answers(&[])),
            E::Displaced { unit, .. }
            | E::TaskStarted { unit }
            | E::Surrendered { unit }
            | E::RallyTried { unit }
            | E::Watched { unit }
            | E::Tested { unit }
            | E::Steadied { unit, .. }
            | E::Arrived { unit } => game.known_unit(unit),

            E::Entered { unit, shelter: Shelter::Vehicle(vehicle) } => units(game, [unit, vehicle]),
            E::Entered { unit, shelter: Shelter::Building(building) }
            | E::BrokeIn { unit, building }
            | E::Took { unit, building } => game.known_unit(unit).and(buildings(game, [building])),
            E::People(event) => event.vet(game),
            E::Village(ref event) => village_event(game, event),
            E::Support(ref event) => event.vet(game, &answers),
            E::Assaulted(Fight { activated, attacker, defender, building, within, .. }) => {
                units(game, [activated, attacker, defender])
                    .and(buildings(game, building.into_iter().chain(within)))
            }
            E::AssaultEnded { attacker, defender, .. } => units(game, [attacker, defender]),
            E::ArmourRolled { by, target, ref faces, ref bonuses, .. } => {
                game.known_side(by).and(vehicle(game, target))?;
                armour_bonuses(bonuses).and(answers(faces))
            }
            E::FireRolled(ref check) => buildings(game, [check.building]).and(answers(&[])),

            E::RollsDue { ref rolls } => rolls.iter().try_for_each(|roll| roll.vet(game)),
            E::RollDropped => answers(&[]),
            E::RollChanged { ref roll, by } => {
                limits::PERCENT_MODIFIER.between(-200, 200).check(by)?;
                limits::NEED.check(game.state.agreed + by).and(roll.vet(game)).and(answers(&[]))
            }
            E::SavesRolled { unit, ref faces, saved, .. } => {
                game.known_unit(unit).and(limits::SAVES.check(saved)).and(answers(faces))
            }
            E::ActRolled { unit, ref faces, target, .. } => {
                game.known_unit(unit).and(limits::MORALE_TARGET.check(target)).and(answers(faces))
            }
            E::HitsRolled { firer: unit, ref faces, hits, .. }
            | E::BlowsRolled { unit, ref faces, hits, .. }
            | E::BlastRolled { target: unit, ref faces, hits, .. } => {
                game.known_unit(unit).and(limits::HITS.check(hits)).and(answers(faces))
            }
            E::DamageRolled { by, ref faces, .. } => game.known_side(by).and(answers(faces)),
            E::MoraleRolled { unit, ref face, ref faces, target, .. } => {
                let faces = if faces.is_empty() { face.as_slice() } else { faces };
                game.known_unit(unit).and(limits::MORALE_TARGET.check(target)).and(answers(faces))
            }

            E::Casualties { by, unit, ref figures, .. } => {
                game.known_side(by).and(game.known_figures(unit, figures.iter().map(|&(place, _)| place)))
            }
            E::Hurt { by, unit, lost, figure } => game
                .known_side(by)
                .and(game.known_figures(unit, figure))
                .and(Correction::Wounds { unit, lost }.check(game)),
            E::Marked { on, marker, count, by, ref note, .. } => {
                on.known(game).and(limits::MARKS.check(count)).and(limits::MORE_MARKS.check(by))?;
                match note {
                    Some(name) if marker.index() == game.state.marks.kinds(&game.setup) => {
                        text::name(name)?;
                        limits::NOTES.check(game.state.marks.notes.len() + 1)
                    }
                    _ => game.known_marker(marker),
                }
            }
            E::Overwhelmed { unit, marker } => game.known_unit(unit).and(game.known_marker(marker)),
            E::ResultMoved { unit, from, to } => game.known_figures(unit, [from, to]),
            E::Wounded(ref event) => event.vet(game),
            E::Healed { unit, ref figures } => game.known_figures(unit, figures.iter().copied()),
            E::Counted { counter, value } => Correction::Counter { counter, value }.check(game),
            E::Happened { event } => Thing::Event.known(event, game.state.scripts.events.len()),
            E::Script(ref event) => event.vet(game, &answers),

            E::SpecialDrawn { side, card }
            | E::SpecialDeclared { side, card }
            | E::SpecialArmed { side, card, .. }
            | E::SpecialLost { side, card } => game.known_side(side).and(game.known_card(card)),
            E::SpecialRolled { side, card, face } => {
                game.known_side(side).and(game.known_card(card)).and(answers(&[face]))
            }
            E::SpecialLaid { side, card, unit, .. } => {
                game.known_side(side).and(game.known_card(card)).and(game.known_unit(unit))
            }
            E::SpecialUsed { side, card, units: ref named } => {
                game.known_side(side).and(game.known_card(card)).and(units(game, named.iter().copied()))
            }
            E::Recounted { side, activations } => {
                game.known_side(side).and(limits::ACTIVATIONS.check(activations))
            }

            E::Held { objective, side } => {
                game.known_objective(objective)?;
                side.map_or(Ok(()), |side| game.known_side(side))
            }
            E::Ended(ref outcome) => outcome.winners.iter().try_for_each(|&side| game.known_side(side)),
            E::Corrected(ref correction) => correction.check(game),
            E::Hidden(ref event) => event.vet(game),
            E::TestRolled { test, ref face, .. } => test.vet(game).and(answers(face.as_slice())),
            E::Coach(event) => event.vet(game),
            E::Map(ref event) => event.vet(game),
            E::Layout(ref change) => change.check(game),
            E::Solo(SoloEvent::Asked { unit } | SoloEvent::WatchersAsked { unit }) => game.known_unit(unit),
            E::Solo(SoloEvent::Ordered(ref order)) => {
                game.known_unit(order.unit).and_then(|()| order.vet_sketch(game))
            }
            E::Solo(SoloEvent::Planned(ref changes)) => changes.iter().try_for_each(|&(unit, job)| {
                game.known_unit(unit).and(job.map_or(Ok(()), |it| it.goal.vet(game)))
            }),
            E::Solo(SoloEvent::Enquired(enquiry)) => enquiry.vet(game),
            E::Solo(SoloEvent::Told { enquiry, building, units: ref near }) => {
                enquiry.vet(game).and(buildings(game, building)).and(units(game, near.iter().copied()))
            }
            E::Solo(SoloEvent::Named { side, card, .. }) => game.known_side(side).and(game.known_card(card)),
            E::Solo(SoloEvent::Answered { unit, ref seen }) => {
                game.known_unit(unit).and(limits::ENEMIES_SEEN.check(seen.len()))?;
                seen.iter().try_for_each(|it| game.known_unit(it.unit).and(limits::RANGE.check(it.steps)))
            }
            E::Resumed | E::Solo(SoloEvent::Followed | SoloEvent::Forgot) => Ok(()),
        }
    }

    /// It must answer the roll that is due, with all that roll's faces or with none.
    fn vet_answer(&self, game: &Firefight, faces: &[u32]) -> Ruling {
        let roll = game.state.due.last().filter(|roll| self.answers(roll)).ok_or(Refusal::NoRollDue)?;
        let (needed, sides) = roll.dice(&game.setup);
        if let Some(&face) = faces.iter().find(|face| !(1..=sides).contains(face)) {
            return Err(BadDice::NoSuchFace { face, sides }.into());
        }
        match faces.len() as u32 {
            given if given != 0 && given != needed => Err(BadDice::WrongCount { needed, given }.into()),
            _ => Ok(()),
        }
    }
}

impl Roll {
    fn vet(&self, game: &Firefight) -> Ruling {
        match *self {
            Roll::Hits(ref shot) => shot.vet(game),
            Roll::Test(test) => test.vet(game),
            Roll::Support(ref roll) => roll.vet(game),
            Roll::Blast { by, target, modifier, .. } => {
                game.known_side(by).and(game.known_unit(target)).and(limits::MODIFIER.check(modifier))
            }
            Roll::Save { by, source, target, ref hits } => {
                game.known_side(by).and(units(game, [source, target])).and(limits::HITS.check(hits.len()))?;
                hits.iter().try_for_each(Impact::vet)
            }
            Roll::ToAct { unit, modifier, ref order } => {
                game.known_unit(unit).and(limits::PERCENT_MODIFIER.check(modifier))?;
                let is_its_own = order.as_ref().is_none_or(|order| order.actor() == Some(unit));
                game.unit(unit).require(is_its_own, |unit| Refusal::NoTestNeeded { unit })
            }
            Roll::Damage { by, source, target, hits, ref needs } => {
                game.known_side(by).and(units(game, [source, target]))?;
                needs.iter().try_for_each(|&need| limits::NEED.check(need))?;
                limits::HITS.between(1, MOST_DICE).check(hits)
            }
            Roll::Morale { unit, against, modifier, .. } => {
                units(game, [unit, against.unwrap_or(unit)]).and(limits::PERCENT_MODIFIER.check(modifier))
            }
            Roll::Armour { by, source, target, ref bonuses } => {
                game.known_side(by).and(game.known_unit(source))?;
                armour_bonuses(bonuses).and(vehicle(game, target))
            }
            Roll::Fire { by, building, ref percents } => {
                game.known_side(by).and(buildings(game, [building]))?;
                limits::FIRE_CHECKS.check(percents.len())
            }
            Roll::Blows { unit, target, dice, need } => {
                units(game, [unit, target]).and(limits::DICE.check(dice)).and(limits::NEED.check(need))
            }
            Roll::Script(ref pause) => pause.vet(game),
            Roll::Special { side } => game
                .known_side(side)
                .and_then(|()| Thing::Card.known(0_u32, game.setup.side(side).deck.len())),
        }
    }
}

impl Shot {
    fn vet(&self, game: &Firefight) -> Ruling {
        units(game, [self.firer].into_iter().chain(self.target))?;
        limits::BYSTANDERS.check(self.endangers.len()).and(units(game, self.endangers.iter().copied()))?;
        buildings(game, self.building.into_iter().chain(self.from.as_ref().map(|window| window.building)))?;
        limits::RANGE.check(self.range).and(limits::DIE.check(self.die))?;
        limits::DICE.check(self.volleys.iter().map(|volley| i64::from(volley.dice)).sum::<i64>())?;
        for modifier in self.modifiers.iter().chain(&self.save_modifiers) {
            match modifier.cause {
                Cause::Card(card) => game.known_card(card)?,
                Cause::Marker(marker) => game.known_marker(marker)?,
                Cause::Agreed => limits::MODIFIER.check(modifier.value)?,
                _ => {}
            }
        }
        self.volleys.iter().try_for_each(|volley| {
            limits::FIRERS.between(1, MOST_FIGURES).check(volley.figures)?;
            volley.impact.vet()?;
            Thing::Weapon.known(volley.weapon.0, game.setup.file.weapons.len())?;
            limits::NEED.check(volley.need.unwrap_or(1))
        })
    }
}

impl Impact {
    fn vet(&self) -> Ruling {
        limits::ARMOUR_BONUS.check(self.bonus).and(limits::FIRE_CHANCE.check(self.fire))?;
        limits::NEED.check(self.save).and(limits::NEED.check(self.damage))
    }
}

fn village_event(game: &Firefight, event: &VillageEvent) -> Ruling {
    use VillageEvent as V;
    if let V::ByHand { side: Some(side), .. }
    | V::TimePassed { side: Some(side), .. }
    | V::Started { side: Some(side), .. }
    | V::Lit { side: Some(side), .. } = *event
    {
        game.known_side(side)?;
    }
    if let V::Started { crew: Some(unit), figure, .. } = *event {
        game.known_figures(UnitId(unit), figure)?;
    }
    Ok(game.state.village.vet(event)?)
}

fn units(game: &Firefight, ids: impl IntoIterator<Item = UnitId>) -> Ruling {
    ids.into_iter().try_for_each(|id| game.known_unit(id))
}

fn buildings(game: &Firefight, ids: impl IntoIterator<Item = BuildingId>) -> Ruling {
    ids.into_iter().try_for_each(|id| game.known_building(id))
}

fn vehicle(game: &Firefight, unit: UnitId) -> Ruling {
    Correction::Damage { unit, damage: Damage::default() }.check(game)
}

fn armour_bonuses(bonuses: &[i32]) -> Ruling {
    limits::HITS.between(1, MOST_DICE).check(bonuses.len())?;
    bonuses.iter().try_for_each(|&bonus| limits::ARMOUR_BONUS.check(bonus))
}
