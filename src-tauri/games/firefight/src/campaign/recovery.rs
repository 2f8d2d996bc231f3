//! Between two battles: the wounded, replacements and promotions.

use adjutant_engine::dice::{Dice, RollKey};
use adjutant_engine::words::{count, list};
use sha2::{Digest, Sha256};

use super::Campaign;
use super::engagement::{Engagement, Service};
use crate::Health;
use crate::spec::{FigureSpec, Quality, UnitSpec};

const RECOVERY_DIE: u32 = 6;

/// A unit as it stands between battles.
pub(super) struct Company {
    pub spec: UnitSpec,
    /// One for each figure that it began with. A dead one's place waits for a replacement.
    pub places: Vec<(FigureSpec, Health)>,
    /// For a vehicle that was destroyed, the battles that it has missed since.
    pub wrecked: Option<u32>,
    /// Towards its next quality.
    pub experience: u32,
    pub battles: u32,
    pub dead: u32,
    pub put_out: u32,
    /// The battle's place, and what it meant for this unit.
    pub record: Vec<(usize, String)>,
}

impl Company {
    fn new(spec: &UnitSpec) -> Company {
        let each = |group: &FigureSpec| {
            vec![(FigureSpec { count: 1, ..group.clone() }, Health::Fit); group.count as usize]
        };
        let places = spec.figures.iter().flat_map(each).collect();
        Company {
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

    fn fight(&mut self, service: &Service, battle: &Engagement, told: &mut Vec<String>) {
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
        let deeds = [
            Some(if service.hits > 0 {
                format!("Made {}", count(service.hits, "hit"))
            } else {
                "Took part".to_owned()
            }),
            (service.put_out > 0).then(|| format!("put {} out", count(service.put_out, "unit"))),
            (dead > 0).then(|| format!("had {dead} killed")),
            (wounded > 0).then(|| format!("had {wounded} wounded")),
            service.routed.then(|| "ran".to_owned()),
            service.wrecked.then(|| "was destroyed".to_owned()),
        ];
        told.push(format!("{}.", list(deeds.into_iter().flatten())));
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
    fn nurse(&mut self, battle: &Engagement, subject: u32, told: &mut Vec<String>) {
        let seed =
            Sha256::digest(&battle.mark).iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte));
        let (mut returned, mut lost) = (0, 0);
        for ((_, health), place) in self.places.iter_mut().zip(0..).filter(|(it, _)| it.1 == Health::Wounded)
        {
            let face = Dice::new(seed).face(
                RollKey { turn: 0, subject, purpose: 0, occurrence: 0 },
                place,
                RECOVERY_DIE,
            );
            if face >= battle.rules.return_from {
                (*health, returned) = (Health::Fit, returned + 1);
            } else if face <= battle.rules.die_up_to {
                (*health, lost) = (Health::Dead, lost + 1);
            }
        }
        self.dead += lost;
        told.extend((returned > 0).then(|| format!("{returned} back from hospital.")));
        told.extend((lost > 0).then(|| format!("{lost} died of wounds.")));
    }

    /// One with no survivor starts again, as new troops do.
    fn promote(&mut self, battle: &Engagement, told: &mut Vec<String>) {
        let (needed, next) = match self.spec.quality {
            _ if self.wrecked.is_some()
                || !self.places.is_empty() && self.count(Health::Dead) as usize == self.places.len() =>
            {
                return (self.spec.quality, self.experience) = (Quality::Green, 0);
            }
            Quality::Green => (battle.rules.to_regular, Quality::Regular),
            Quality::Regular => (battle.rules.to_veteran, Quality::Veteran),
            Quality::Veteran => return,
        };
        if self.experience >= needed {
            (self.spec.quality, self.experience) = (next, self.experience - needed);
            told.push(format!("Now {}.", next.word()));
        }
    }

    /// The leader's place is filled first.
    fn vacancy(&mut self) -> Option<&mut Health> {
        let vacant = self.places.iter_mut().filter(|it| it.1 == Health::Dead);
        vacant.min_by_key(|it| !it.0.leader).map(|it| &mut it.1)
    }
}

impl Campaign {
    pub(super) fn companies(&self) -> Vec<Company> {
        let mut companies: Vec<Company> = self.founding.units.iter().map(Company::new).collect();
        for (place, battle) in self.battles.iter().enumerate() {
            let mut told = vec![Vec::new(); companies.len()];
            for ((company, told), number) in companies.iter_mut().zip(&mut told).zip(0..) {
                company.wrecked = company.wrecked.map(|missed| missed + 1);
                if let Some(service) = battle.units.iter().find(|it| it.name == company.spec.name) {
                    company.fight(service, battle, told);
                }
                company.nurse(battle, number, told);
                company.promote(battle, told);
                if company.wrecked.is_some_and(|missed| missed >= battle.rules.vehicle_wait) {
                    company.wrecked = None;
                    told.push("A new vehicle arrives.".to_owned());
                }
            }
            let joined = reinforce(&mut companies, battle.rules.replacements);
            for ((company, mut told), joined) in companies.iter_mut().zip(told).zip(joined) {
                told.extend((joined > 0).then(|| format!("{} joined.", count(joined, "replacement"))));
                company.record.extend((!told.is_empty()).then(|| (place, told.join(" "))));
            }
        }
        companies
    }
}

/// One at a time, each to the squad with the most empty places. Gives how many each got.
fn reinforce(companies: &mut [Company], replacements: u32) -> Vec<u32> {
    let mut joined = vec![0; companies.len()];
    for _ in 0..replacements {
        let neediest = (0..companies.len()).rev().max_by_key(|&it| companies[it].count(Health::Dead));
        let Some((place, vacancy)) = neediest.and_then(|it| Some((it, companies[it].vacancy()?))) else {
            break;
        };
        *vacancy = Health::Fit;
        joined[place] += 1;
    }
    joined
}
