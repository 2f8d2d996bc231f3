//! The roll that is due, as a form for real dice.

use serde::Serialize;
use ts_rs::TS;

use super::preview::{ShotView, need_label};
use crate::dice::DiceMode;
use crate::firefight::morale::{MORALE_DIE, Term};
use crate::firefight::roll::Roll;
use crate::firefight::shot::Shot;
use crate::firefight::{Firefight, Morale, UnitId, Verdict};
use crate::seat::SideId;
use crate::words::{count, span};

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
    pub(super) fn roll_view(&self, roll: &Roll) -> RollView {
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
                    format!("{} fires at {}", self.unit_name(shot.firer), self.unit_name(shot.target));
                RollView {
                    groups: self.hit_groups(shot),
                    shot: Some(self.shot_view(shot)),
                    totals: Some(Totals::Hits { least: 0, most: dice }),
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
            Roll::Morale { unit, rally } => {
                let title = format!(
                    "{} {}",
                    self.unit_name(unit),
                    if rally { "tries to rally" } else { "tests morale" }
                );
                RollView {
                    terms: self.morale_terms(unit),
                    totals: Some(Totals::Morale { bands: self.morale_bands(unit, rally) }),
                    ..form("morale", title, format!("Passes on {} or less", self.morale_target(unit)))
                }
            }
            Roll::Special { .. } => {
                let label = match [4, 6, 8, 10, 12, 20, 100].into_iter().find(|&die| die >= sides) {
                    Some(die) if die > sides => format!("Use a D{die}, and roll again above {sides}"),
                    _ => format!("1 to {sides}"),
                };
                RollView { secret: true, ..form("specials", "Special command, in secret".to_owned(), label) }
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

    pub(super) fn damage_table(&self) -> String {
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

    fn morale_bands(&self, unit: UnitId, rally: bool) -> Vec<MoraleBand> {
        let (target, now) = (self.morale_target(unit), self.unit(unit).morale);
        let after = |face: u32| now.after(self.verdict(face, target), rally);
        let faces: Vec<u32> = (1..=MORALE_DIE).collect();
        let bands = faces.chunk_by(|&a, &b| after(a) == after(b));
        bands
            .map(|band| {
                let (from, to) = (band[0], band[band.len() - 1]);
                MoraleBand {
                    verdict: self.verdict(from, target),
                    faces: match (from, to) {
                        (1, _) => format!("up to {to}"),
                        (_, MORALE_DIE) if from < to => format!("{from}+"),
                        _ => span(from, to),
                    },
                    outcome: morale_outcome(now, after(from), rally),
                }
            })
            .collect()
    }
}

fn morale_outcome(before: Morale, after: Morale, rally: bool) -> String {
    match (before == after, rally) {
        (true, false) => "holds".to_owned(),
        (true, true) => format!("stays {}", after.word()),
        (false, _) => after.word().to_owned(),
    }
}
