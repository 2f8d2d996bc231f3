//! The building rules in a few paragraphs, with this table's own numbers.

use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words::signed;

use crate::rules::{AttackerLimit, FireFighters};
use crate::{BuildingRules, Cover};

impl BuildingRules {
    pub fn rulebook(&self) -> Vec<Rule> {
        if self.simple {
            let text = format!(
                "A building is plain cover. In hand-to-hand fighting its defenders get +{}% in wood or sod, and +{}% in masonry.",
                self.defence_percent, self.prepared_defence_percent
            );
            return vec![rule("buildings", "Buildings", [text])];
        }
        vec![self.building_rule(), self.fire_rule()]
    }

    fn building_rule(&self) -> Rule {
        let constructions = [
            (Cover::Soft, "Wood and sod"),
            (Cover::Medium, "Masonry"),
            (Cover::Hard, "Prepared masonry with a reinforced roof"),
        ]
        .map(|(cover, name)| {
            let it = self.construction(cover);
            let (to_hit, morale) = (signed(it.to_hit), signed(it.morale));
            format!(
                "{name}: {} cover, {to_hit} to hit, {morale} morale, protection {}.",
                cover.word(),
                it.protection
            )
        });
        let attackers = match self.attackers {
            AttackerLimit::Wall => "those who can touch the wall".to_owned(),
            AttackerLimit::Openings => format!("{} for each door and window", self.attackers_per_opening),
        };
        let general = [
            format!(
                "A building holds as many figures as its ground area holds bases of {}{}. The wounded count, and a squad enters whole or not at all.",
                self.base,
                if self.storeys_add_capacity { ", on each storey" } else { "" }
            ),
            format!(
                "In one turn, one figure for every {} base frontages of a face, on each storey, can fire from it, at {} ({} for veterans).{}",
                self.frontages_per_firer, signed(self.firing_out), signed(self.veteran_firing_out),
                if self.firer_at_every_opening { " A face with a door or window has at least one firer." } else { "" }
            ),
            "Heavy guns ignore its cover, and each hit takes 1 off its protection before anybody inside is hurt. At 0 it is a \
             ruin: plain cover, with no limits and no bonuses."
                .to_owned(),
            format!(
                "Attackers are limited to {attackers}. Defenders get +{}%, or +{}% if it is prepared, and keep {}% of that after a break-in. \
                 Preparing it takes {} minutes, or {} with sappers.",
                self.defence_percent, self.prepared_defence_percent, self.broken_in_percent, self.loopholing_minutes, self.sapper_loopholing_minutes
            ),
        ];
        rule("buildings", "Buildings", general.into_iter().chain(constructions))
    }

    fn fire_rule(&self) -> Rule {
        let (soft, medium, hard) = (self.soft, self.medium, self.hard);
        let enough = match self.fire_fighters {
            FireFighters::Capacity => "enough figures to fill it",
            FireFighters::Occupants => "as many figures as are fit inside",
        };
        rule(
            "fire",
            "Fire and time",
            [
                format!(
                    "Each artillery hit rolls a D100 until one catches. Wood catches on {} or less from shot and {} from shell; masonry on {} and {}; and masonry with a reinforced roof on {} and {}.",
                    soft.shot_fire,
                    soft.shell_fire,
                    medium.shot_fire,
                    medium.shell_fire,
                    hard.shot_fire,
                    hard.shell_fire
                ),
                format!(
                    "One figure can set fire to wood in {} minutes, to masonry in {}, and to a reinforced roof in {}. A sapper takes {}% of that.",
                    soft.arson_minutes, medium.arson_minutes, hard.arson_minutes, self.sapper_arson_percent
                ),
                format!(
                    "After {} minutes a fire is put out, at a cost of {} protection, if {enough} are fighting it with water near. \
                 Otherwise the building burns out, and those inside must leave and test their morale.",
                    self.untenable_minutes, self.fire_damage
                ),
                format!(
                    "A round is {} minutes. Rain makes arson and burning take {} times as long. Any other action ends a task and loses its progress.",
                    self.round_minutes, self.rain_times
                ),
            ],
        )
    }
}
