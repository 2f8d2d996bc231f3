//! A shot before its dice: the roll needed at each range, and the exact odds.

use std::collections::BTreeMap;

use adjutant_buildings::{FIRE_DIE, Face};
use adjutant_engine::odds::{add_die, mean, successes};
use serde::Serialize;
use ts_rs::TS;

use super::aiming::Aiming;
use super::odds::{DieOdds, Odds, TargetSize};
use super::range::Scale;
use super::shot::{LiveDie, Shot};
use crate::layout::Measurement;
use crate::rolls::DiceTest;
use crate::sentences::chain;
use crate::sentences::terms::{self, Term};
use crate::spec::WeaponIcon;
use crate::{Firefight, Harm, Range, UnitId, UnitRef, WeaponId};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Preview {
    pub cover: bool,
    /// What cover adds to the dice. None where a building settles it.
    pub cover_modifier: Option<i32>,
    /// What it adds to the save.
    pub cover_save: i32,
    /// The target rolls to save, so that a modifier for that counts.
    pub save_modifier: bool,
    /// The same for a roll for damage, or against armour.
    pub damage_modifier: bool,
    /// What moving first would add to the dice, if the firer could say so with the shot.
    pub moved_modifier: Option<i32>,
    /// What else the guns can be loaded with.
    pub loads: Vec<WeaponId>,
    /// The civilians that the shot endangers in any case.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<UnitId>>")]
    pub in_the_way: Vec<UnitId>,
    /// Those that can be named as near the target.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<UnitId>>")]
    pub bystanders: Vec<UnitId>,
    /// For a firer behind walls.
    pub windows: Option<Windows>,
    /// Every range at which some die can hit. Unless the number to hit is the range, ranges that come to the same
    /// are one band.
    pub bands: Vec<Band>,
    /// By the map or the table's photo, if both units stand where they were placed on it.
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
    /// The tests that are rolled, in order.
    pub chain: Vec<ChainStep>,
    pub odds: Odds,
    pub expected_hits: f64,
    pub expected_casualties: f64,
    /// The same as the casualties, unless figures have several wounds.
    pub expected_wounds: f64,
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
pub struct ChainStep {
    pub test: ShotTest,
    pub die: u32,
    /// "4+", "4+ or 5+", or the table of its faces.
    pub need: String,
    pub by_table: bool,
    pub modifiers: Vec<Term>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ShotTest {
    Hit,
    Save,
    Damage,
    Armour,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Chance {
    pub of: &'static str,
    pub chance: f64,
    /// What `of` is the word for, if the target is a vehicle.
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

impl Aiming<'_> {
    pub fn preview(&self, range: Option<&Range>) -> Preview {
        let (game, at) = (self.firer.game, |steps| self.intended_shot(steps));
        let is_outside = self.target.is_some_and(|unit| unit.inside.is_none());
        let (rules, shots) = (game.rules(), self.shots_by_band());
        let nearest = shots.first().filter(|_| !game.chain().counts_steps()).map_or(1, |shot| shot.range);
        let asked = range.map_or(Ok(nearest), |range| game.scale().steps(range)).and_then(at);
        Preview {
            cover: is_outside && self.cover,
            cover_modifier: is_outside.then_some(if rules.shooting.check { rules.shooting.cover } else { 0 }),
            cover_save: if self.has_a_save() { rules.save.cover } else { 0 },
            save_modifier: self.has_a_save(),
            damage_modifier: self.has_a_damage_roll(),
            moved_modifier: Some(rules.shooting.moved)
                .filter(|&by| by != 0 && self.firer.may_move_first().is_ok()),
            loads: self.firer.loads(),
            in_the_way: self.in_the_way().map(|unit| unit.id).collect(),
            bystanders: self.bystanders().map(|unit| unit.id).collect(),
            windows: self.windows(asked.as_ref().ok()),
            bands: bands(&shots, game.scale()),
            measured: self.aimed_at().and_then(|target| game.measure(self.firer.id, target)),
            shot: range.and(asked.as_ref().ok()).map(|shot| ShotView::new(game, shot)),
            refusal: asked.err().map(|refusal| refusal.to_string()),
        }
    }

    /// The shot at the far end of each band.
    fn shots_by_band(&self) -> Vec<Shot> {
        let (game, at) = (self.firer.game, |steps| self.intended_shot(steps).ok());
        if game.chain().counts_steps() {
            return (1..).map_while(at).collect();
        }
        let weapons = self.firer.ready_weapons().map(|(_, weapon)| weapon).chain(self.firer.loads());
        let farthest = weapons.filter_map(|it| game.chain().reach(game.setup.weapon(it))).max().unwrap_or(0);
        let mut shots: Vec<Shot> = (1..=farthest).rev().filter_map(at).collect();
        shots.dedup_by(|nearer, farther| nearer.volleys == farther.volleys);
        shots.reverse();
        shots
    }

    fn windows(&self, shot: Option<&Shot>) -> Option<Windows> {
        let walls = self.firer.walls()?;
        let (best, _) = walls.firing_face(None).ok()?;
        let firing = shot.and_then(|shot| Some(shot.from.as_ref()?.figures.clone()));
        Some(Windows {
            room: Face::ALL.map(|face| walls.firing_face(Some(face)).map_or(0, |(_, room)| room)),
            face: self.face().unwrap_or(best),
            able: self.firer.ready_weapons().map(|(place, _)| place).collect(),
            firing: firing.or_else(|| self.aim.figures.clone()).unwrap_or_default(),
        })
    }
}

/// `shots` has the shot at each range. The main weapon is the one that hits most over all of them,
/// so that the labels follow one weapon and a gun is not judged by its crew's muskets.
fn bands(shots: &[Shot], scale: Scale) -> Vec<Band> {
    let mut hits: BTreeMap<WeaponId, u32> = BTreeMap::new();
    for shot in shots {
        for volley in shot.live_volleys() {
            let faces = DiceTest::at_least(shot.live_need(volley).unwrap_or(1), shot.die).passing_faces();
            *hits.entry(volley.weapon).or_default() += faces * volley.dice;
        }
    }
    let main = hits.into_iter().rev().max_by_key(|(_, hits)| *hits).map(|(weapon, _)| weapon);
    let band = |shot: &Shot| {
        let shown = shot.live_volleys().min_by_key(|volley| (Some(volley.weapon) != main, volley.need));
        Band {
            steps: shot.range,
            distance: scale.distance(shot.range),
            need: shown
                .and_then(|volley| shot.live_need(volley))
                .map(|it| terms::hit_label(shot, it))
                .unwrap_or_default(),
            partial: shot.live_volleys().count() < shot.volleys.len(),
        }
    };
    shots.iter().map(band).collect()
}

impl ShotView {
    pub(crate) fn new(game: &Firefight, shot: &Shot) -> ShotView {
        let target = shot.target.map(|id| game.unit(id));
        let size = target.map_or(TargetSize::fresh(0, 1), UnitRef::size);
        let odds_of = |die: LiveDie| {
            let (harm, kill) = game.chain().chances(die.impact.save, die.impact.damage);
            DieOdds { hit: die.test.chance(), harm, kill }
        };
        let dice: Vec<DieOdds> = shot.live_dice().map(odds_of).collect();
        let walls = shot.building.map(|id| Battering::new(shot, game.building(id).protection));
        let results = match &walls {
            Some(walls) => walls.results(&dice),
            None => successes(dice.iter().map(|die| die.hit * die.harm)),
        };
        let odds = Odds::capped(&dice, &results, size);
        let wounds =
            results.iter().zip(0..).map(|(chance, count)| chance * f64::from(size.wounds_left().min(count)));
        let is_heavy = shot.live_volleys().any(|volley| volley.impact.heavy);
        ShotView {
            firer: shot.firer,
            target: shot.target,
            steps: shot.range,
            distance: game.scale().distance(shot.range),
            dice: shot.dice(),
            die: shot.die,
            modifiers: Term::all_of_shot(&game.setup, shot),
            volleys: shot.volleys.iter().map(|volley| terms::volley(&game.setup, shot, volley)).collect(),
            chain: chain::steps(game, shot),
            expected_wounds: wounds.sum(),
            expected_hits: mean(&odds.hits),
            expected_casualties: mean(&odds.casualties),
            any_casualty: odds.casualties[1..].iter().fold(0.0, |sum, chance| sum + chance),
            odds,
            harm: target.filter(|it| it.is_vehicle()).map_or(Vec::new(), |it| harm_to(it, shot)),
            risks: walls.as_ref().map_or(Vec::new(), Battering::risks),
            battering: walls.filter(|_| is_heavy).map(Battering::protection_lost),
        }
    }
}

fn harm_to(vehicle: UnitRef, shot: &Shot) -> Vec<Chance> {
    let dice = shot.live_dice().map(|die| (die.test.chance(), die.impact.bonus));
    let odds = Harm::ALL.into_iter().zip(vehicle.game.rules().vehicles.odds(dice, vehicle.damage()));
    let possible = odds.filter(|(_, chance)| *chance > 0.0);
    possible.map(|(harm, chance)| Chance { of: harm.word(), chance, harm: Some(harm) }).collect()
}

/// The odds of a shot against a building, whose protection absorbs heavy hits.
struct Battering<'a> {
    shot: &'a Shot,
    protection: usize,
    heavy_hits: Vec<f64>,
}

impl Battering<'_> {
    fn new(shot: &Shot, protection: u32) -> Battering<'_> {
        let heavy_hits =
            successes(shot.live_dice().filter(|die| die.impact.heavy).map(|die| die.test.chance()));
        Battering { shot, protection: protection as usize, heavy_hits }
    }

    /// How many hits kill or wound. The first heavy hits go no farther than the walls.
    fn results(&self, dice: &[DieOdds]) -> Vec<f64> {
        let each =
            |is_heavy| self.shot.live_dice().zip(dice).filter(move |(die, _)| die.impact.heavy == is_heavy);
        // The chance of each number of hits that leaves the walls standing, and then of each number of results.
        let mut standing = vec![0.0; self.protection + 1];
        standing[0] = 1.0;
        let mut results = Vec::from_iter(standing.pop());
        for (_, die) in each(true) {
            add_die(&mut results, die.hit * die.harm);
            add_die(&mut standing, die.hit);
            results[0] += standing.pop().unwrap_or(0.0);
        }
        results[0] += standing.iter().sum::<f64>();
        results.truncate(self.heavy_hits.len().saturating_sub(self.protection).max(1));
        each(false).for_each(|(_, die)| add_die(&mut results, die.hit * die.harm));
        results
    }

    fn risks(&self) -> Vec<Chance> {
        let no_fire =
            |die: LiveDie| 1.0 - die.test.chance() * f64::from(die.impact.fire) / f64::from(FIRE_DIE);
        let fire = 1.0 - self.shot.live_dice().map(no_fire).product::<f64>();
        let ruin = self.heavy_hits.iter().skip(self.protection).sum();
        let possible = [("fire", fire), ("ruin", ruin)].into_iter().filter(|(_, chance)| *chance > 0.0);
        possible.map(|(of, chance)| Chance { of, chance, harm: None }).collect()
    }

    fn protection_lost(self) -> Vec<f64> {
        let mut lost = self.heavy_hits;
        let beyond: f64 = lost.iter().skip(self.protection + 1).sum();
        lost.truncate(self.protection + 1);
        lost.iter_mut().skip(self.protection).for_each(|all| *all += beyond);
        lost
    }
}
