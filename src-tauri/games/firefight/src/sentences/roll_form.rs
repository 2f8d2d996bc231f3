//! Fills in the form for the roll that is due.

use adjutant_buildings::chance_of_fire;
use adjutant_engine::words::{count, list, span};

use super::terms::{Term, need_label};
use crate::morale::MoraleTest;
use crate::rolls::Roll;
use crate::rolls::view::{DiceGroup, MoraleBand, RollView, Total, Totals};
use crate::shooting::preview::ShotView;
use crate::shooting::shot::{Shot, Volley};
use crate::spec::DamageRules;
use crate::{Firefight, Harm, RollResult, Setup};

impl RollView {
    pub(crate) fn new(game: &Firefight, roll: &Roll) -> RollView {
        let (side, (dice, sides)) = (roll.roller(&game.setup), roll.dice(&game.setup));
        let name = game.side_name(side);
        let hits_on = |unit| format!("{} on {}", count(dice, "hit"), game.unit_name(unit));
        let hits = |least, most| Some(Totals::Hits { least, most });
        let how_many = if dice == 1 { "a".to_owned() } else { dice.to_string() };
        let form = |rule, title: String, label: String, totals| RollView {
            side,
            mode: game.side(side).dice,
            prompt: format!("{name}: roll {how_many} D{sides}."),
            title,
            rule,
            count: dice,
            sides,
            groups: vec![DiceGroup { count: dice, label }],
            terms: Vec::new(),
            shot: None,
            unit: roll.victim(),
            totals,
            secret: false,
        };
        match *roll {
            Roll::Hits(ref shot) => {
                let title = game.unit(shot.firer).says(&format!("fires at {}", shot.target_name(game)));
                let form = form("shooting", title, String::new(), Some(hit_totals(&game.setup, shot)));
                RollView {
                    groups: hit_groups(&game.setup, shot),
                    shot: Some(ShotView::new(game, shot)),
                    ..form
                }
            }
            Roll::Blast { target, amount, .. } => {
                let title = format!("Hits on {}", game.unit_name(target));
                form("specials", title, format!("{amount} hits"), hits(amount.least(), amount.most()))
            }
            Roll::Damage { target, hits, .. } => form(
                "damage",
                hits_on(target),
                damage_table(&game.rules().damage),
                Some(Totals::Losses { hits }),
            ),
            Roll::Blows { unit, target, need, .. } => {
                let title = game.unit(unit).says(&format!("fights {}", game.unit_name(target)));
                form("assault", title, format!("Hits on {}", need_label(need)), hits(0, dice))
            }
            Roll::Armour { target, ref bonuses, .. } => {
                let rules = &game.rules().vehicles;
                let total = |harm: Harm| Total { label: harm.word(), result: RollResult::Harm(harm) };
                let possible = rules.possible_harm(bonuses, game.unit(target).damage());
                let outcomes = possible.into_iter().map(total).collect();
                let label =
                    |bonus| table_of_faces(rules.die, |face| rules.harm(face, bonus) as usize, &Harm::WORDS);
                let group = |alike: &[i32]| DiceGroup { count: alike.len() as u32, label: label(alike[0]) };
                let form = form("vehicles", hits_on(target), String::new(), Some(Totals::OneOf { outcomes }));
                RollView { groups: bonuses.chunk_by(|a, b| a == b).map(group).collect(), ..form }
            }
            Roll::Fire { building, ref percents, .. } => {
                let total = |(label, caught)| Total { label, result: RollResult::Caught(caught) };
                let each = percents
                    .chunk_by(|a, b| a == b)
                    .map(|alike| format!("{} at {} or less", count(alike.len() as u32, "check"), alike[0]));
                let label = format!("{}: {:.0}% in all", list(each), 100.0 * chance_of_fire(percents));
                let outcomes = [("no fire", false), ("it catches", true)].map(total).into();
                let title = format!("Does {} catch fire?", game.state.village.name(building));
                form("fire", title, label, Some(Totals::OneOf { outcomes }))
            }
            Roll::Morale { unit, rally, against } => {
                let title = game.unit(unit).says(if rally { "tries to rally" } else { "tests morale" });
                let test = MoraleTest::new(game.unit(unit), rally, against);
                let (bands, label) = (morale_bands(&test), format!("Passes on {} or less", test.target));
                let terms = test.factors.into_iter().map(|factor| Term::of_morale(game, factor)).collect();
                RollView { terms, ..form("morale", title, label, Some(Totals::Morale { bands })) }
            }
            Roll::Special { .. } => {
                let label = match [4, 6, 8, 10, 12, 20, 100].into_iter().find(|&die| die >= sides) {
                    Some(die) if die > sides => format!("Use a D{die}, and roll again above {sides}"),
                    _ => format!("1 to {sides}"),
                };
                let form = form("specials", "Special command, in secret".to_owned(), label, None);
                RollView { secret: true, prompt: format!("{name}: roll on the table."), ..form }
            }
        }
    }
}

/// Neighbouring weapons that need the same roll share a handful.
fn hit_groups(setup: &Setup, shot: &Shot) -> Vec<DiceGroup> {
    let group = |alike: &[&Volley]| {
        let names: Vec<&str> = alike.iter().map(|volley| setup.weapon(volley.weapon).name.as_str()).collect();
        let label = format!("{}: {}", names.join(", "), need_label(alike[0].need.unwrap_or_default()));
        DiceGroup { count: alike.iter().map(|volley| volley.dice).sum(), label }
    };
    Vec::from_iter(shot.live_volleys()).chunk_by(|a, b| a.need == b.need).map(group).collect()
}

fn hit_totals(setup: &Setup, shot: &Shot) -> Totals {
    let kind = |(impact, count)| {
        let alike = shot.live_volleys().filter(|volley| volley.impact == impact);
        DiceGroup { count, label: list(alike.map(|volley| &setup.weapon(volley.weapon).name)) }
    };
    match shot.impacts() {
        kinds if kinds.len() > 1 => Totals::HitsEach { kinds: kinds.into_iter().map(kind).collect() },
        _ => Totals::Hits { least: 0, most: shot.dice() },
    }
}

pub(super) fn damage_table(rules: &DamageRules) -> String {
    table_of_faces(rules.die, |face| rules.result(face) as usize, &["safe", "wounded", "dead"])
}

/// "1–2 dead, 3–4 wounded, 5–6 safe". `result` gives each face's place among the `words`.
fn table_of_faces(die: u32, result: impl Fn(u32) -> usize, words: &[&str]) -> String {
    let row = |(from, to)| format!("{} {}", span(from, to), words[result(from)]);
    runs(die, &result).into_iter().map(row).collect::<Vec<_>>().join(", ")
}

/// The first and last face of each run of faces that have the same result.
fn runs<T: PartialEq>(die: u32, result: impl Fn(u32) -> T) -> Vec<(u32, u32)> {
    let faces = Vec::from_iter(1..=die);
    faces.chunk_by(|&a, &b| result(a) == result(b)).map(|run| (run[0], run[run.len() - 1])).collect()
}

fn morale_bands(test: &MoraleTest) -> Vec<MoraleBand> {
    let after = |face: u32| (test.morale_after(test.verdict(face)), test.falls_back(test.verdict(face)));
    let band = |(from, to)| MoraleBand {
        verdict: test.verdict(from),
        faces: match from {
            1 => format!("up to {to}"),
            _ if to == test.die && from < to => format!("{from}+"),
            _ => span(from, to),
        },
        outcome: match after(from) {
            (morale, _) if morale != test.before => morale.word().to_owned(),
            (_, true) => "falls back".to_owned(),
            (morale, _) if test.is_a_rally => format!("stays {}", morale.word()),
            _ => "holds".to_owned(),
        },
    };
    runs(test.die, after).into_iter().map(band).collect()
}
