//! The roll that is due, as a form for real dice.

use adjutant_buildings::chance_of_fire;
use adjutant_engine::dice::DiceMode;
use adjutant_engine::seat::SideId;
use adjutant_engine::words::{count, list, says, span};
use serde::Serialize;
use ts_rs::TS;

use super::Roll;
use crate::morale::{MoraleTest, Term};
use crate::shooting::preview::{ShotView, need_label};
use crate::shooting::shot::Shot;
use crate::{Firefight, Harm, Morale, RollResult, UnitId, Verdict};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct RollView {
    /// Whose dice they are.
    pub side: SideId,
    pub mode: DiceMode,
    pub title: String,
    pub prompt: String,
    /// The id of the rule that applies.
    pub rule: &'static str,
    pub count: u32,
    pub sides: u32,
    /// The dice, in the order in which their faces are entered.
    pub groups: Vec<DiceGroup>,
    /// How a morale target is made up.
    pub terms: Vec<Term>,
    pub shot: Option<ShotView>,
    /// The unit whose fate is being rolled for.
    pub unit: Option<UnitId>,
    /// None where only faces will do.
    pub totals: Option<Totals>,
    /// The other side must not watch.
    pub secret: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DiceGroup {
    pub count: u32,
    pub label: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Totals {
    Hits {
        least: u32,
        most: u32,
    },
    /// Dead and wounded, together at most `hits`.
    Losses {
        hits: u32,
    },
    Morale {
        bands: Vec<MoraleBand>,
    },
    /// The hits of each of these, where weapons differ in what a hit does.
    HitsEach {
        kinds: Vec<DiceGroup>,
    },
    /// One of a few outcomes.
    OneOf {
        outcomes: Vec<Total>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Total {
    pub label: &'static str,
    pub result: RollResult,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MoraleBand {
    pub verdict: Verdict,
    /// "up to 60".
    pub faces: String,
    /// "holds", "pinned".
    pub outcome: String,
}

impl Firefight {
    pub(crate) fn roll_view(&self, roll: &Roll) -> RollView {
        let (side, (dice, sides)) = (self.roller(roll), self.dice_for(roll));
        let form = |rule, title: String, label: String| RollView {
            side,
            mode: self.side(side).dice,
            prompt: format!(
                "{}: roll {}D{sides}.",
                self.side_name(side),
                if dice == 1 { "a ".to_owned() } else { format!("{dice} ") }
            ),
            title,
            rule,
            count: dice,
            sides,
            groups: vec![DiceGroup { count: dice, label }],
            terms: Vec::new(),
            shot: None,
            unit: roll.victim(),
            totals: None,
            secret: false,
        };
        match *roll {
            Roll::Hits(ref shot) => {
                let title =
                    says(&self.unit_name(shot.firer), &format!("fires at {}", self.target_name(shot)));
                RollView {
                    groups: self.hit_groups(shot),
                    shot: Some(self.shot_view(shot)),
                    totals: Some(self.hit_totals(shot)),
                    ..form("shooting", title, String::new())
                }
            }
            Roll::Blast { target, amount, .. } => RollView {
                totals: Some(Totals::Hits { least: amount.least(), most: amount.most() }),
                ..form("specials", format!("Hits on {}", self.unit_name(target)), format!("{amount} hits"))
            },
            Roll::Damage { target, hits, .. } => RollView {
                totals: Some(Totals::Losses { hits }),
                ..form(
                    "damage",
                    format!("{} on {}", count(hits, "hit"), self.unit_name(target)),
                    self.damage_table(),
                )
            },
            Roll::Blows { unit, target, need, .. } => RollView {
                totals: Some(Totals::Hits { least: 0, most: dice }),
                ..form(
                    "assault",
                    says(&self.unit_name(unit), &format!("fights {}", self.unit_name(target))),
                    format!("Hits on {}", need_label(need)),
                )
            },
            Roll::Armour { target, ref bonuses, .. } => {
                let total = |harm: Harm| Total { label: harm.word(), result: RollResult::Harm(harm) };
                let group = |alike: &[i32]| DiceGroup {
                    count: alike.len() as u32,
                    label: self.armour_table(alike[0]),
                };
                RollView {
                    groups: bonuses.chunk_by(|a, b| a == b).map(group).collect(),
                    totals: Some(Totals::OneOf {
                        outcomes: self.possible_harm(target, bonuses).into_iter().map(total).collect(),
                    }),
                    ..form(
                        "vehicles",
                        format!("{} on {}", count(dice, "hit"), self.unit_name(target)),
                        String::new(),
                    )
                }
            }
            Roll::Fire { building, ref percents, .. } => {
                let total = |(label, caught)| Total { label, result: RollResult::Caught(caught) };
                let each = percents
                    .chunk_by(|a, b| a == b)
                    .map(|alike| format!("{} at {} or less", count(alike.len() as u32, "check"), alike[0]));
                let label = format!("{}: {:.0}% in all", list(each), 100.0 * chance_of_fire(percents));
                RollView {
                    totals: Some(Totals::OneOf {
                        outcomes: [("no fire", false), ("it catches", true)].map(total).into(),
                    }),
                    ..form("fire", format!("Does {} catch fire?", self.state.village.name(building)), label)
                }
            }
            Roll::Morale { unit, rally, against } => {
                let title =
                    says(&self.unit_name(unit), if rally { "tries to rally" } else { "tests morale" });
                let test = self.morale_test(unit, rally, against);
                let (bands, prompt) = (morale_bands(&test), format!("Passes on {} or less", test.target));
                RollView {
                    terms: test.terms,
                    totals: Some(Totals::Morale { bands }),
                    ..form("morale", title, prompt)
                }
            }
            Roll::Special { .. } => {
                let label = match [4, 6, 8, 10, 12, 20, 100].into_iter().find(|&die| die >= sides) {
                    Some(die) if die > sides => format!("Use a D{die}, and roll again above {sides}"),
                    _ => format!("1 to {sides}"),
                };
                RollView {
                    secret: true,
                    prompt: format!("{}: roll on the table.", self.side_name(side)),
                    ..form("specials", "Special command, in secret".to_owned(), label)
                }
            }
        }
    }

    /// Neighbouring weapons that need the same roll share a handful.
    fn hit_groups(&self, shot: &Shot) -> Vec<DiceGroup> {
        let live: Vec<_> =
            shot.volleys.iter().filter_map(|volley| Some((shot.live_need(volley)?, volley))).collect();
        live.chunk_by(|a, b| a.0 == b.0)
            .map(|alike| {
                let names: Vec<&str> =
                    alike.iter().map(|(_, v)| self.setup.weapon(v.weapon).name.as_str()).collect();
                DiceGroup {
                    count: alike.iter().map(|(_, volley)| volley.dice).sum(),
                    label: format!("{}: {}", names.join(", "), need_label(alike[0].0)),
                }
            })
            .collect()
    }

    pub(crate) fn damage_table(&self) -> String {
        let damage = &self.rules().damage;
        let rows = [
            ("dead", 1, damage.dead_up_to),
            ("wounded", damage.dead_up_to + 1, damage.wounded_up_to),
            ("safe", damage.wounded_up_to + 1, damage.die),
        ];
        let possible = rows.iter().filter(|(_, from, to)| from <= to);
        possible
            .map(|(result, from, to)| format!("{} {result}", span(*from, *to)))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn hit_totals(&self, shot: &Shot) -> Totals {
        let kind = |(impact, count)| {
            let alike = shot.live_volleys().filter(|volley| volley.impact == impact);
            DiceGroup { count, label: list(alike.map(|volley| &self.setup.weapon(volley.weapon).name)) }
        };
        match shot.impacts() {
            kinds if kinds.len() > 1 => Totals::HitsEach { kinds: kinds.into_iter().map(kind).collect() },
            _ => Totals::Hits { least: 0, most: shot.dice() },
        }
    }

    /// What each face does, with this much penetration over the armour.
    fn armour_table(&self, bonus: i32) -> String {
        let rules = &self.rules().vehicles;
        let faces: Vec<u32> = (1..=rules.die).collect();
        let row = |alike: &[u32]| {
            format!("{} {}", span(alike[0], alike[alike.len() - 1]), rules.harm(alike[0], bonus).word())
        };
        faces
            .chunk_by(|&a, &b| rules.harm(a, bonus) == rules.harm(b, bonus))
            .map(row)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

fn morale_bands(test: &MoraleTest) -> Vec<MoraleBand> {
    let after = |face: u32| (test.morale_after(test.verdict(face)), test.falls_back(test.verdict(face)));
    let band = |faces: &[u32]| {
        let (from, to) = (faces[0], faces[faces.len() - 1]);
        MoraleBand {
            verdict: test.verdict(from),
            faces: match (from, to) {
                (1, _) => format!("up to {to}"),
                _ if to == test.die && from < to => format!("{from}+"),
                _ => span(from, to),
            },
            outcome: morale_outcome(test.before, after(from), test.is_a_rally),
        }
    };
    Vec::from_iter(1..=test.die).chunk_by(|&a, &b| after(a) == after(b)).map(band).collect()
}

fn morale_outcome(before: Morale, (after, falls_back): (Morale, bool), rally: bool) -> String {
    match (before == after, rally) {
        (true, _) if falls_back => "falls back".to_owned(),
        (true, false) => "holds".to_owned(),
        (true, true) => format!("stays {}", after.word()),
        (false, _) => after.word().to_owned(),
    }
}
