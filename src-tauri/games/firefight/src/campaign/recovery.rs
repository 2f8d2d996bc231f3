//! Between two battles: the wounded, replacements and promotions.

use adjutant_engine::dice::{Dice, RollKey};
use sha2::{Digest, Sha256};

use super::Campaign;
use super::engagement::{Engagement, Service};
use crate::spec::{FigureSpec, Ladder, Quality, UnitSpec};
use crate::{Health, sentences};

const RECOVERY_DIE: u32 = 6;

/// A unit as it stands between battles.
pub(crate) struct Unit {
    pub spec: UnitSpec,
    /// One for each figure that it began with. A dead one's place waits for a replacement.
    pub places: Vec<(FigureSpec, Health)>,
    /// For a vehicle that was destroyed, the battles that it has missed since.
    pub wrecked: Option<u32>,
    /// What it has earned towards its next quality.
    pub experience: u32,
    pub battles: u32,
    pub dead: u32,
    pub put_out: u32,
    /// The battle's place, and what it meant for this unit.
    pub record: Vec<(usize, String)>,
}

/// What one battle or rest meant for a unit.
#[derive(Clone, Default)]
pub(crate) struct News {
    /// If it fought: what it did, and how many it had killed and wounded.
    pub service: Option<(Service, u32, u32)>,
    pub returned: u32,
    pub died_of_wounds: u32,
    /// The name of its new quality.
    pub promoted: Option<String>,
    pub has_a_new_vehicle: bool,
    pub replacements: u32,
}

impl Unit {
    fn new(spec: &UnitSpec) -> Unit {
        let each = |group: &FigureSpec| {
            vec![(FigureSpec { count: 1, ..group.clone() }, Health::Fit); group.count as usize]
        };
        let places = spec.figures.iter().flat_map(each).collect();
        Unit {
            spec: spec.clone(),
            places,
            wrecked: None,
            experience: 0,
            battles: 0,
            dead: 0,
            put_out: 0,
            record: Vec::new(),
        }
    }

    pub fn count(&self, health: Health) -> u32 {
        self.places.iter().filter(|it| it.1 == health).count() as u32
    }

    pub fn is_whole(&self) -> bool {
        self.wrecked.is_none() && self.places.iter().all(|it| it.1 == Health::Fit)
    }

    pub fn fielded(&self) -> Option<UnitSpec> {
        let fit: Vec<&FigureSpec> =
            self.places.iter().filter(|it| it.1 == Health::Fit).map(|it| &it.0).collect();
        let figures = fit
            .chunk_by(|a, b| a == b)
            .map(|alike| FigureSpec { count: alike.len() as u32, ..alike[0].clone() });
        let unit = UnitSpec { figures: figures.collect(), ..self.spec.clone() };
        (unit.size() > 0 && self.wrecked.is_none()).then_some(unit)
    }

    fn fight(&mut self, service: &Service, battle: &Engagement, news: &mut News) {
        let before = [Health::Dead, Health::Wounded].map(|it| self.count(it));
        for (figure, is_dead) in &service.fallen {
            // With an earlier battle taken out, that very figure may not have been there.
            let fit = self.places.iter_mut().filter(|it| it.1 == Health::Fit);
            if let Some(place) = fit.min_by_key(|(it, _)| {
                (it.leader != figure.leader, it.weapon != figure.weapon, it.sapper != figure.sapper)
            }) {
                place.1 = if *is_dead { Health::Dead } else { Health::Wounded };
            }
        }
        let (dead, wounded) = (self.count(Health::Dead) - before[0], self.count(Health::Wounded) - before[1]);
        (self.battles, self.dead, self.put_out) =
            (self.battles + 1, self.dead + dead, self.put_out.saturating_add(service.put_out));
        news.service = Some((service.clone(), dead, wounded));
        let rules = &battle.rules;
        if service.wrecked && self.spec.vehicle.is_some() {
            self.wrecked = Some(0);
        } else if !service.routed {
            let earned = [
                rules.for_fighting,
                if battle.won == Some(true) { rules.for_winning } else { 0 },
                rules.for_a_unit.saturating_mul(service.put_out),
            ];
            self.experience = earned.into_iter().fold(self.experience, u32::saturating_add);
        }
    }

    /// The dice follow from the battle, so counting it again changes nothing.
    fn treat_wounded(&mut self, battle: &Engagement, subject: u32, news: &mut News) {
        let seed =
            Sha256::digest(&battle.mark).iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte));
        let (dice, key) = (Dice::new(seed), RollKey { turn: 0, subject, purpose: 0, occurrence: 0 });
        for ((_, health), place) in self.places.iter_mut().zip(0..).filter(|(it, _)| it.1 == Health::Wounded)
        {
            let face = dice.face(key, place, RECOVERY_DIE);
            if face >= battle.rules.return_from {
                (*health, news.returned) = (Health::Fit, news.returned + 1);
            } else if face <= battle.rules.die_up_to {
                (*health, news.died_of_wounds) = (Health::Dead, news.died_of_wounds + 1);
            }
        }
        self.dead += news.died_of_wounds;
    }

    /// One with no survivor starts again, as new troops do.
    fn promote(&mut self, ladder: &Ladder, news: &mut News) {
        if self.wrecked.is_some()
            || !self.places.is_empty() && self.count(Health::Dead) as usize == self.places.len()
        {
            ladder.put(&mut self.spec, ladder.place_for(Quality::Green));
            self.experience = 0;
            return;
        }
        let place = ladder.place_of(&self.spec) + 1;
        if let Some(next) = ladder.rungs.get(place).filter(|next| self.experience >= next.experience) {
            ladder.put(&mut self.spec, place);
            self.experience -= next.experience;
            news.promoted = Some(next.name.clone());
        }
    }

    /// The leader's place is filled first.
    fn vacancy(&mut self) -> Option<&mut Health> {
        let vacant = self.places.iter_mut().filter(|it| it.1 == Health::Dead);
        vacant.min_by_key(|it| !it.0.leader).map(|it| &mut it.1)
    }
}

impl Campaign {
    pub(super) fn units(&self) -> Vec<Unit> {
        let mut units: Vec<Unit> = self.founding.units.iter().map(Unit::new).collect();
        for (place, battle) in self.battles.iter().enumerate() {
            let (mut news, ladder) = (vec![News::default(); units.len()], battle.ladder());
            for ((unit, news), number) in units.iter_mut().zip(&mut news).zip(0..) {
                unit.wrecked = unit.wrecked.map(|missed| missed + 1);
                if let Some(service) = battle.units.iter().find(|it| it.name == unit.spec.name) {
                    unit.fight(service, battle, news);
                }
                unit.treat_wounded(battle, number, news);
                unit.promote(&ladder, news);
                if unit.wrecked.is_some_and(|missed| missed >= battle.rules.vehicle_wait) {
                    unit.wrecked = None;
                    news.has_a_new_vehicle = true;
                }
            }
            reinforce(&mut units, &mut news, battle.rules.replacements);
            for (unit, news) in units.iter_mut().zip(&news) {
                unit.record.extend(sentences::campaign::news(news).map(|text| (place, text)));
            }
        }
        units
    }
}

/// Replacements go one at a time to the squad with the most empty places.
fn reinforce(units: &mut [Unit], news: &mut [News], replacements: u32) {
    for _ in 0..replacements {
        let neediest = (0..units.len()).rev().max_by_key(|&it| units[it].count(Health::Dead));
        let Some((place, vacancy)) = neediest.and_then(|it| Some((it, units[it].vacancy()?))) else {
            break;
        };
        *vacancy = Health::Fit;
        news[place].replacements += 1;
    }
}
