//! A shot before its dice: the roll needed at each range, and the exact odds.

use std::collections::BTreeMap;

use adjutant_buildings::{BuildingId, FIRE_DIE, Face};
use adjutant_engine::odds::{add_die, at_least, mean, successes};
use adjutant_engine::words::signed;
use serde::Serialize;
use ts_rs::TS;

use super::odds::{Odds, TargetSize};
use super::shot::{Cause, LiveDie, Shot, Volley};
use crate::command::{Aim, Range, Target};
use crate::layout::Measurement;
use crate::morale::Term;
use crate::spec::WeaponIcon;
use crate::{Firefight, Harm, Refusal, UnitId, WeaponId};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Preview {
    pub cover: bool,
    /// What cover adds to the dice. None where a building settles it.
    pub cover_modifier: Option<i32>,
    /// What else the guns can be loaded with.
    pub loads: Vec<WeaponId>,
    /// For a firer behind walls.
    pub windows: Option<Windows>,
    /// Every range at which some die can hit.
    pub bands: Vec<Band>,
    /// By the table's photo, if both units stand where they were placed on it.
    pub measured: Option<Measurement>,
    /// At the range asked about, unless that is refused.
    pub shot: Option<ShotView>,
    /// Why the shot cannot be made at that range, or at any.
    pub refusal: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Windows {
    /// How many more can fire in this turn from the front, right, back and left.
    pub room: [u32; 4],
    pub face: Face,
    /// The figures that could fire, and those that will.
    pub able: Vec<u32>,
    pub firing: Vec<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Band {
    pub steps: u32,
    /// Its far end: "12 in".
    pub distance: String,
    /// The roll needed by the firer's main weapon or, beyond its reach, the least that any needs: "6+".
    pub need: String,
    /// Some of the firer's dice cannot hit.
    pub partial: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ShotView {
    pub firer: UnitId,
    pub target: Option<UnitId>,
    pub steps: u32,
    pub distance: String,
    pub dice: u32,
    pub die: u32,
    pub modifiers: Vec<Term>,
    pub volleys: Vec<VolleyView>,
    pub odds: Odds,
    pub expected_hits: f64,
    pub expected_casualties: f64,
    /// The chance of at least one casualty.
    pub any_casualty: f64,
    /// For a vehicle, each thing that may become of it.
    pub harm: Vec<Chance>,
    /// For a building, the chances of fire and of ruin.
    pub risks: Vec<Chance>,
    /// For heavy guns, element `k` is the chance that the building loses exactly `k` protection.
    pub battering: Option<Vec<f64>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Chance {
    pub of: &'static str,
    pub chance: f64,
    /// What `of` is the word for, if the target is a vehicle.
    #[serde(skip)]
    pub harm: Option<Harm>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct VolleyView {
    pub weapon: String,
    pub icon: WeaponIcon,
    pub figures: u32,
    pub dice: u32,
    /// The weapon's own modifier and notes: "+2", "ignores cover".
    pub note: String,
    /// "6+", or why these dice are not rolled.
    pub need: String,
    pub rolls: bool,
}

pub(crate) fn need_label(need: i32) -> String {
    format!("{}+", need.max(1))
}

fn heavy_hits(shot: &Shot) -> Vec<f64> {
    successes(shot.live_dice().filter(|die| die.impact.heavy).map(|die| at_least(die.need.into(), shot.die)))
}

impl Firefight {
    pub(crate) fn preview(
        &self,
        firer: UnitId,
        target: Target,
        cover: Option<bool>,
        range: Option<&Range>,
        aim: &Aim,
    ) -> Result<Preview, Refusal> {
        self.standing(firer)?;
        self.may_be_shot_by(target, self.side_of(firer))?;
        let at = |steps| self.intended_shot(firer, target, steps, cover, aim);
        let outside = if let Target::Unit(unit) = target {
            Some(self.unit(unit)).filter(|it| it.inside.is_none())
        } else {
            None
        };
        let asked = range.map_or(Ok(1), |range| self.steps(range)).and_then(at);
        Ok(Preview {
            cover: outside.is_some_and(|unit| cover.unwrap_or(unit.cover)),
            cover_modifier: outside.map(|_| self.rules().shooting.cover),
            loads: self.loads_of(firer),
            windows: self.windows(firer, asked.as_ref().ok(), aim),
            bands: self.bands(&(1..).map_while(|steps| at(steps).ok()).collect::<Vec<_>>()),
            measured: if let Target::Unit(unit) = target { self.measure(firer, unit) } else { None },
            shot: range.and(asked.as_ref().ok()).map(|shot| self.shot_view(shot)),
            refusal: asked.err().map(|refusal| refusal.to_string()),
        })
    }

    fn windows(&self, firer: UnitId, shot: Option<&Shot>, aim: &Aim) -> Option<Windows> {
        let (_, best, _) = self.firing_place(firer, None).ok()??;
        let room = |face| self.firing_place(firer, Some(face)).ok().flatten().map_or(0, |(_, _, room)| room);
        let firing = shot.and_then(|shot| Some(shot.from.as_ref()?.figures.clone()));
        Some(Windows {
            room: Face::ALL.map(room),
            face: aim.face.unwrap_or(best),
            able: self.barrels(firer).map(|(place, _)| place).collect(),
            firing: firing.or_else(|| aim.figures.clone()).unwrap_or_default(),
        })
    }

    /// `shots` has the shot at each range. The main weapon is the one that hits most over all of them,
    /// so that the labels follow one weapon and a gun is not judged by its crew's muskets.
    fn bands(&self, shots: &[Shot]) -> Vec<Band> {
        let mut hits: BTreeMap<WeaponId, i32> = BTreeMap::new();
        for (shot, volley) in
            shots.iter().flat_map(|shot| shot.live_volleys().map(move |volley| (shot, volley)))
        {
            let faces = shot.die as i32 + 1 - volley.need.unwrap_or(1).max(1);
            *hits.entry(volley.weapon).or_default() += faces * volley.dice as i32;
        }
        let main = hits.into_iter().rev().max_by_key(|(_, hits)| *hits).map(|(weapon, _)| weapon);
        let band = |shot: &Shot| {
            let shown = shot.live_volleys().min_by_key(|volley| (Some(volley.weapon) != main, volley.need));
            Band {
                steps: shot.range,
                distance: self.distance(shot.range),
                need: shown.and_then(|volley| volley.need).map(need_label).unwrap_or_default(),
                partial: shot.live_volleys().count() < shot.volleys.len(),
            }
        };
        shots.iter().map(band).collect()
    }

    pub(crate) fn shot_view(&self, shot: &Shot) -> ShotView {
        let size = shot.target.map_or(TargetSize { fit: 0, wounded: 0 }, |target| self.size_of(target));
        let needs: Vec<i32> = shot.live_dice().map(|die| die.need).collect();
        let odds = Odds::of(&needs, shot.die, &self.rules().damage, Some(size));
        let (odds, risks) = match shot.building {
            Some(building) => self.odds_at_building(shot, building, odds.hits, size),
            None => (odds, Vec::new()),
        };
        ShotView {
            firer: shot.firer,
            target: shot.target,
            steps: shot.range,
            distance: self.distance(shot.range),
            dice: shot.dice(),
            die: shot.die,
            modifiers: self.shot_terms(shot),
            volleys: shot.volleys.iter().map(|volley| self.volley_view(shot, volley)).collect(),
            expected_hits: mean(&odds.hits),
            expected_casualties: mean(&odds.casualties),
            any_casualty: odds.casualties[1..].iter().fold(0.0, |sum, chance| sum + chance),
            odds,
            harm: shot
                .target
                .filter(|&it| self.is_vehicle(it))
                .map_or(Vec::new(), |it| self.odds_at_vehicle(shot, it)),
            risks,
            battering: shot.building.filter(|_| shot.live_volleys().any(|it| it.impact.heavy)).map(
                |building| {
                    let (mut lost, protection) =
                        (heavy_hits(shot), self.state.village[building].protection as usize);
                    let beyond: f64 = lost.iter().skip(protection + 1).sum();
                    lost.truncate(protection + 1);
                    lost.iter_mut().skip(protection).for_each(|all| *all += beyond);
                    lost
                },
            ),
        }
    }

    fn odds_at_vehicle(&self, shot: &Shot, vehicle: UnitId) -> Vec<Chance> {
        let dice = shot.live_dice().map(|die| (at_least(die.need.into(), shot.die), die.impact.bonus));
        let odds = self.rules().vehicles.odds(dice, self.damage_of(vehicle));
        let all = Harm::ALL.into_iter().zip(odds).map(|(harm, chance)| Chance {
            of: harm.word(),
            chance,
            harm: Some(harm),
        });
        all.filter(|it| it.chance > 0.0).collect()
    }

    fn odds_at_building(
        &self,
        shot: &Shot,
        building: BuildingId,
        hits: Vec<f64>,
        size: TargetSize,
    ) -> (Odds, Vec<Chance>) {
        let hitting = |die: LiveDie| at_least(die.need.into(), shot.die);
        let protection = self.state.village[building].protection as usize;
        let heavy = heavy_hits(shot);
        let mut through = vec![heavy.iter().take(protection + 1).sum()];
        through.extend(heavy.iter().skip(protection + 1));
        shot.live_dice().filter(|die| !die.impact.heavy).for_each(|die| add_die(&mut through, hitting(die)));

        let no_fire: f64 = shot
            .live_dice()
            .map(|die| 1.0 - hitting(die) * f64::from(die.impact.fire) / f64::from(FIRE_DIE))
            .product();
        let risks = [
            Chance { of: "fire", chance: 1.0 - no_fire, harm: None },
            Chance { of: "ruin", chance: heavy.iter().skip(protection).sum(), harm: None },
        ];
        (
            Odds::behind_walls(hits, &through, &self.rules().damage, size),
            risks.into_iter().filter(|it| it.chance > 0.0).collect(),
        )
    }

    pub(crate) fn shot_terms(&self, shot: &Shot) -> Vec<Term> {
        let label = |cause| match cause {
            Cause::Cover => "Cover",
            Cause::Walls => "Walls",
            Cause::FiringOut => "Firing out",
            Cause::Pinned => "Pinned",
            Cause::Card(card) => &self.setup.card(card).name,
        };
        let only_heavy = shot.dice() > 0 && shot.live_volleys().all(|volley| volley.impact.heavy);
        let felt = shot.modifiers.iter().filter(|modifier| !(only_heavy && modifier.cause == Cause::Walls));
        felt.map(|modifier| Term::new(label(modifier.cause), modifier.value)).collect()
    }

    fn volley_view(&self, shot: &Shot, volley: &Volley) -> VolleyView {
        let weapon = self.setup.weapon(volley.weapon);
        let notes = [
            (weapon.modifier != 0).then(|| signed(weapon.modifier)),
            (weapon.ignores_cover && shot.cover).then(|| "ignores cover".to_owned()),
            volley.impact.heavy.then(|| "heavy".to_owned()),
            (volley.impact.bonus != 0).then(|| format!("{} on armour", signed(volley.impact.bonus))),
        ];
        VolleyView {
            weapon: weapon.name.clone(),
            icon: weapon.icon,
            figures: volley.figures,
            dice: volley.dice,
            note: notes.into_iter().flatten().collect::<Vec<_>>().join(", "),
            need: match (shot.live_need(volley), volley.need) {
                (Some(need), _) => need_label(need),
                (None, Some(need)) => format!("needs {need}"),
                (None, None) if self.is_too_far(shot, volley) => "too far".to_owned(),
                (None, None) => "no effect".to_owned(),
            },
            rolls: shot.live_need(volley).is_some(),
        }
    }
}
