//! Between two battles: the wounded, replacements and promotions.

use adjutant_engine::dice::{Dice, RollKey};
use sha2::{Digest, Sha256};

use super::Campaign;
use super::engagement::{Engagement, Service};
use crate::spec::{FigureSpec, Ladder, Quality, UnitSpec};
use crate::{Fate, Health, sentences};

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
    pub left_behind: u32,
    /// The named figures whose places replacements have taken.
    pub lost: Vec<FigureSpec>,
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
    /// The places of those who were evacuated.
    pub evacuated: Vec<usize>,
    pub left_behind: u32,
    /// Each named figure to whom something happened.
    pub people: Vec<(String, Fortune)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fortune {
    Killed,
    LeftBehind,
    Captured,
    Wounded,
    Evacuated,
    Returned,
    DiedOfWounds,
}

impl News {
    fn tell_of(&mut self, figure: &FigureSpec, fortune: Fortune) {
        self.people.extend(figure.name.as_ref().map(|name| (name.trim().to_owned(), fortune)));
    }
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
            left_behind: 0,
            lost: Vec::new(),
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

    /// The fit figure that is most like this one. With an earlier battle taken out, that very one may not be there.
    fn place_of(&self, figure: &FigureSpec) -> Option<usize> {
        let fit = (0..self.places.len()).filter(|&place| self.places[place].1 == Health::Fit);
        fit.min_by_key(|&place| {
            let it = &self.places[place].0;
            let [ours, theirs] =
                [it, figure].map(|it| [&it.name, &it.role].map(|it| it.as_deref().map(str::trim)));
            let kit = [it.leader != figure.leader, it.weapon != figure.weapon, it.sapper != figure.sapper];
            (ours[0] != theirs[0], it.name.is_some(), kit, it.medic != figure.medic, ours[1] != theirs[1])
        })
    }

    fn fight(&mut self, service: &Service, battle: &Engagement, news: &mut News) {
        let before = [Health::Dead, Health::Wounded].map(|it| self.count(it));
        let mut with_it = Vec::new();
        for (at, (figure, is_dead)) in service.fallen.iter().enumerate() {
            let Some(place) = self.place_of(figure) else { continue };
            let (health, fortune) = match service.fates.iter().find(|it| it.0 == at) {
                _ if *is_dead => (Health::Dead, Fortune::Killed),
                Some((_, Fate::LeftBehind)) => (Health::Dead, Fortune::LeftBehind),
                Some((_, Fate::Evacuated)) => (Health::Wounded, Fortune::Evacuated),
                None => (Health::Wounded, Fortune::Wounded),
            };
            self.places[place].1 = health;
            news.left_behind += u32::from(fortune == Fortune::LeftBehind);
            news.evacuated.extend((fortune == Fortune::Evacuated).then_some(place));
            with_it.extend((fortune == Fortune::Wounded).then_some(place));
            news.tell_of(&self.places[place].0, fortune);
        }
        self.left_behind += news.left_behind;
        let dead = self.count(Health::Dead) - before[0] - news.left_behind;
        let wounded = self.count(Health::Wounded) - before[1];
        (self.battles, self.dead, self.put_out) =
            (self.battles + 1, self.dead + dead, self.put_out.saturating_add(service.put_out));
        news.service = Some((service.clone(), dead, wounded));
        let rules = &battle.rules;
        if service.wrecked && self.spec.vehicle.is_some() {
            self.wrecked = Some(0);
        } else if service.captured {
            for (place, (figure, health)) in self.places.iter_mut().enumerate() {
                if *health == Health::Fit || with_it.contains(&place) {
                    *health = Health::Dead;
                    news.tell_of(figure, Fortune::Captured);
                }
            }
        } else if !service.routed {
            let earned = [
                rules.for_fighting,
                if battle.won == Some(true) { rules.for_winning } else { 0 },
                rules.for_a_unit.saturating_mul(service.put_out.saturating_add(service.brought_off.min(1))),
            ];
            self.experience = earned.into_iter().fold(self.experience, u32::saturating_add);
        }
    }

    /// The dice follow from the battle, so counting it again changes nothing.
    fn treat_wounded(&mut self, battle: &Engagement, subject: u32, news: &mut News) {
        let seed =
            Sha256::digest(&battle.mark).iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte));
        let (dice, key) = (Dice::new(seed), RollKey { turn: 0, subject, purpose: 0, occurrence: 0 });
        for ((figure, health), place) in
            self.places.iter_mut().zip(0..).filter(|(it, _)| it.1 == Health::Wounded)
        {
            let plus = battle.recovery.filter(|_| news.evacuated.contains(&(place as usize)));
            let face = dice.face(key, place, RECOVERY_DIE).saturating_add(plus.unwrap_or(0));
            if face >= battle.rules.return_from {
                (*health, news.returned) = (Health::Fit, news.returned + 1);
                news.tell_of(figure, Fortune::Returned);
            } else if face <= battle.rules.die_up_to {
                (*health, news.died_of_wounds) = (Health::Dead, news.died_of_wounds + 1);
                news.tell_of(figure, Fortune::DiedOfWounds);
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

    /// The leader's place is filled first. A replacement takes on the role, and not the name.
    fn fill_a_vacancy(&mut self) -> bool {
        let vacant = self.places.iter_mut().filter(|it| it.1 == Health::Dead);
        let Some((figure, health)) = vacant.min_by_key(|it| !it.0.leader) else { return false };
        self.lost.extend(figure.name.is_some().then(|| figure.clone()));
        (figure.name, *health) = (None, Health::Fit);
        true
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
        let Some(place) = neediest.filter(|&it| units[it].fill_a_vacancy()) else { break };
        news[place].replacements += 1;
    }
}
