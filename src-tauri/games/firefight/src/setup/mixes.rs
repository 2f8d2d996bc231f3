//! Rules that are each within bounds, and cannot work together.

use adjutant_engine::length::LengthUnit;
use adjutant_engine::scenario::{Fault, unknown};
use adjutant_engine::words::signed;

use super::names::is_same_name;
use crate::Scale;
use crate::shooting::chain::{Chain, Link};
use crate::spec::{HouseRules, Measure, NeedFrom, Quality};

pub(super) fn faults(rules: &HouseRules) -> Vec<Fault> {
    let mut mix = Mix { rules, faults: Vec::new() };
    mix.steps();
    mix.orders();
    Link::ALL.into_iter().filter(|&link| Chain::of(rules).has_a_number(link)).for_each(|it| mix.test(it));
    mix.qualities();
    mix.morale_dice();
    mix.markers();
    mix.faults
}

struct Mix<'a> {
    rules: &'a HouseRules,
    faults: Vec<Fault>,
}

impl Mix<'_> {
    fn fault(&mut self, path: &str, message: impl Into<String>) {
        self.faults.push(Fault::at(&format!("rules.{path}"), message));
    }

    fn in_order(&mut self, part: &str, (lower, low): (&str, i32), (higher, high): (&str, i32)) {
        if low > high {
            self.fault(part, format!("{lower} ({low}) cannot be above {higher} ({high})"));
        }
    }

    fn steps(&mut self) {
        let range = &self.rules.range;
        if range.measure == Measure::Centimetres
            && range.step.unit() != LengthUnit::In
            && range.step != range.metric_step
        {
            let message = format!(
                "this is the step for players who measure in inches: set the step in centimetres (metric_step) to {}",
                range.step
            );
            self.fault("range.step", message);
        }
        let chain = Chain::of(self.rules);
        if chain.has_a_longest_range() && range.whole_steps(self.rules.shooting.longest_range) == 0 {
            self.fault("shooting.longest_range", "this is less than one step, so nobody could fire");
        }
    }

    /// Numbers that must not pass one another.
    fn orders(&mut self) {
        let HouseRules { activation, damage, morale, vehicles, .. } = self.rules;
        if damage.table {
            let [dead, wounded, die] =
                [damage.dead_up_to, damage.wounded_up_to, damage.die].map(|it| it as i32);
            self.in_order(
                "damage.dead_up_to",
                ("the highest roll that kills", dead),
                ("the highest that wounds", wounded),
            );
            self.in_order(
                "damage.wounded_up_to",
                ("the highest roll that wounds", wounded),
                ("the sides of the damage die", die),
            );
        }
        let shakes = ("the score that shakes a vehicle", vehicles.shaken);
        self.in_order("vehicles.shaken", shakes, ("the score that immobilises it", vehicles.immobilised));
        let immobilises = ("the score that immobilises a vehicle", vehicles.immobilised);
        self.in_order(
            "vehicles.immobilised",
            immobilises,
            ("the score that destroys it", vehicles.destroyed),
        );
        self.in_order("morale.least", ("the lowest target", morale.least), ("the highest", morale.most));
        if activation.end_cards() > 0 {
            let ending = ("the end card that ends the round", activation.ending_card as i32);
            self.in_order(
                "activation.ending_card",
                ending,
                ("the number of end cards", activation.end_cards as i32),
            );
        }
    }

    fn test(&mut self, link: Link) {
        let (rules, (die, need)) = (self.rules, Chain::of(self.rules).test(link));
        let part = ["shooting", "save", "damage"][link as usize];
        let rungs = rules.ladder().rungs;
        let easiest = match need.from {
            // A weapon's stat is not known here.
            NeedFrom::Range | NeedFrom::Weapon => None,
            NeedFrom::Bands => {
                self.bands(part, link);
                need.bands.iter().map(|band| band.need).min()
            }
            NeedFrom::Fixed => Some(need.number),
            NeedFrom::Firer | NeedFrom::Target => rungs
                .iter()
                .map(|it| [it.hit, it.save, it.damage][link as usize].unwrap_or(need.number))
                .min(),
        };
        let Some(easiest) = easiest.filter(|_| !need.top_passes) else { return };
        let cure = "or let the top face always pass";
        if easiest > die as i32 {
            let message =
                format!("a D{die} cannot reach {easiest}, the least that is needed: lower it, {cure}");
            return self.fault(&format!("{part}.need"), message);
        }
        let buildings = &rules.buildings;
        let shelters = [
            ("shooting.cover", rules.shooting.cover),
            ("buildings.soft.to_hit", buildings.soft.to_hit),
            ("buildings.medium.to_hit", buildings.medium.to_hit),
            ("buildings.hard.to_hit", buildings.hard.to_hit),
        ];
        for (path, by) in
            shelters.into_iter().filter(|(_, by)| link == Link::Hit && easiest - by > die as i32)
        {
            let by = signed(by);
            self.fault(
                path,
                format!("at {by}, a D{die} that needs {easiest} could never hit: make it smaller, {cure}"),
            );
        }
    }

    fn bands(&mut self, part: &str, link: Link) {
        let (range, bands) = (&self.rules.range, &Chain::of(self.rules).test(link).1.bands);
        let scale = Scale::new(range.measure, range);
        if bands.is_empty() {
            self.fault(
                &format!("{part}.need.bands"),
                "the number comes from range bands, and there is none yet",
            );
        }
        let mut nearer = 0.0;
        for (index, band) in bands.iter().enumerate() {
            let (path, steps) = (format!("{part}.need.bands.{index}.up_to"), range.steps_in(band.up_to));
            if steps.fract() != 0.0 {
                let (step, next) = (scale.distance(1), scale.distance(steps.ceil() as u32));
                let message =
                    format!("ranges are counted in steps of {step}: end it at {next}, or change the step");
                self.fault(&path, message);
            } else if steps <= nearer {
                self.fault(&path, "each band must end farther off than the one before");
            }
            nearer = steps;
        }
    }

    fn qualities(&mut self) {
        let HouseRules { qualities, quality_for, .. } = self.rules;
        for (index, quality) in qualities.iter().enumerate() {
            if qualities[..index].iter().any(|earlier| earlier.id == quality.id) {
                self.fault(
                    &format!("qualities.{index}.id"),
                    format!("two qualities have the id “{}”", quality.id),
                );
            } else if qualities[..index].iter().any(|it| is_same_name(&it.name, &quality.name)) {
                self.fault(&format!("qualities.{index}.name"), "another quality has this name");
            }
        }
        let ids = || qualities.iter().map(|it| it.id.as_str());
        for standard in Quality::ALL.into_iter().filter(|_| !qualities.is_empty()) {
            if let Some(id) = quality_for.named(standard).filter(|id| ids().all(|known| known != *id)) {
                self.fault(&format!("quality_for.{}", standard.word()), unknown("quality", id, ids()));
            }
        }
    }

    /// The standard numbers suit a D100. Rules that only change the die are let be, as they always were.
    fn morale_dice(&mut self) {
        let HouseRules { morale, buildings, qualities, markers, .. } = self.rules;
        let is_rolled = morale.enabled || markers.values().any(|it| it.test_to_act || it.lose_on_rally > 0);
        if !is_rolled || morale.dice == 1 && !morale.over && qualities.is_empty() {
            return;
        }
        let (dice, top) = (morale.dice_name(), (morale.dice * morale.die) as i32);
        for (index, rung) in self.rules.ladder().rungs.iter().enumerate().filter(|(_, it)| it.morale > top) {
            let path = match qualities.is_empty() {
                true => format!("morale.{}", rung.id),
                false => format!("qualities.{index}.morale"),
            };
            self.fault(&path, format!("{dice} goes up to {top}, so a target of {} is no test", rung.morale));
        }
        if morale.least >= top || morale.most < morale.dice as i32 {
            let (least, most) = (morale.least, morale.most);
            self.fault(
                if least >= top { "morale.least" } else { "morale.most" },
                format!("targets from {least} to {most} leave nothing to roll for on {dice}"),
            );
        }
        let modifiers = [
            ("morale.per_tenth_lost", morale.per_tenth_lost),
            ("morale.leader_lost", morale.leader_lost),
            ("morale.cover", morale.cover),
            ("morale.surrounded", morale.surrounded),
            ("morale.outnumbered_two_to_one", morale.outnumbered_two_to_one),
            ("morale.outnumbered_three_to_one", morale.outnumbered_three_to_one),
            ("morale.outnumbering_two_to_one", morale.outnumbering_two_to_one),
            ("morale.desperate", morale.desperate),
            ("buildings.soft.morale", buildings.soft.morale),
            ("buildings.medium.morale", buildings.medium.morale),
            ("buildings.hard.morale", buildings.hard.morale),
        ];
        for (path, by) in modifiers.into_iter().filter(|(_, by)| by.abs() >= top - morale.dice as i32) {
            self.fault(path, format!("{} would settle a roll of {dice} alone: make it smaller", signed(by)));
        }
    }

    fn markers(&mut self) {
        let markers = &self.rules.markers;
        for (id, marker) in markers {
            let path = format!("markers.{id}");
            let out = ("the count that puts a unit out", marker.out_at.unwrap_or(0) as i32);
            self.in_order(&format!("{path}.out_at"), out, ("the most that it can have", marker.most as i32));
            if marker.longest_range.is_some_and(|range| self.rules.range.whole_steps(range) == 0) {
                self.fault(
                    &format!("{path}.longest_range"),
                    "this is less than one step, which is the least range",
                );
            }
        }
    }
}
