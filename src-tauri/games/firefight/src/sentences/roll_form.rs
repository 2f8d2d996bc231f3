//! Fills in the form for the roll that is due.

use std::ops::RangeInclusive;

use adjutant_buildings::chance_of_fire;
use adjutant_engine::words::{count, list, span};

use super::chain::save_label;
use super::script;
use super::terms::{Term, need_label};
use crate::damage::saves::Saves;
use crate::morale::MoraleTest;
use crate::rolls::Roll;
use crate::rolls::view::{Counted, DiceGroup, MoraleBand, RollView, Total, Totals};
use crate::shooting::preview::ShotView;
use crate::shooting::shot::{Shot, Volley};
use crate::spec::{DamageRules, VehicleRules};
use crate::{Firefight, Harm, Morale, RollResult, Setup, Verdict};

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
            rows: Vec::new(),
            question: None,
            counts: Counted::Hits,
            modifier: roll.agreed(&game.state),
            modifier_step: roll.modifier_step(game.rules()),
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
            Roll::Support(ref roll) => roll.form(game, form("support", String::new(), String::new(), None)),
            Roll::Blast { target, amount, modifier, .. } => {
                let [least, most] =
                    [amount.least(), amount.most()].map(|it| it.saturating_add_signed(modifier));
                let title = format!("Hits on {}", game.unit_name(target));
                let rule = if game.unit(target).civilian { "civilians" } else { "specials" };
                let by = if modifier == 0 { String::new() } else { adjutant_engine::words::signed(modifier) };
                form(rule, title, format!("{amount}{by} hits"), hits(least, most))
            }
            Roll::Save { target, hits: ref all, .. } => {
                let (rules, saves) = (game.rules(), Saves::of(game.rules(), all));
                let title =
                    game.unit(target).says(&format!("saves against {}", count(all.len() as u32, "hit")));
                let labels = saves
                    .dice()
                    .map(|(place, _)| format!("Saves on {}", save_label(&rules.save, all[place].save)));
                let kind = |places: &Vec<usize>| DiceGroup {
                    count: places.len() as u32,
                    label: format!("Hits for which {}", damage_label(&rules.damage, all[places[0]].damage)),
                };
                let totals = match saves.kinds() {
                    kinds if kinds.len() > 1 => {
                        Some(Totals::HitsEach { kinds: kinds.iter().map(kind).collect() })
                    }
                    _ => hits(0, dice),
                };
                RollView {
                    groups: handfuls(labels),
                    counts: Counted::Saves,
                    ..form("save", title, String::new(), totals)
                }
            }
            Roll::Damage { target, .. } => {
                let rules = &game.rules().damage;
                let groups = handfuls(roll.damage_needs().into_iter().map(|need| damage_label(rules, need)));
                let totals = if rules.table { Some(Totals::Losses { hits: dice }) } else { hits(0, dice) };
                RollView {
                    groups,
                    counts: Counted::Kills,
                    ..form("damage", hits_on(target), String::new(), totals)
                }
            }
            Roll::Blows { unit, target, need, .. } => {
                let title = game.unit(unit).says(&format!("fights {}", game.unit_name(target)));
                form("assault", title, format!("Hits on {}", need_label(need)), hits(0, dice))
            }
            Roll::Armour { target, ref bonuses, .. } => {
                let rules = &game.rules().vehicles;
                let total = |harm: Harm| Total { label: harm.word(), result: RollResult::Harm(harm) };
                let possible = rules.possible_harm(bonuses, game.unit(target).damage());
                let outcomes = possible.into_iter().map(total).collect();
                let group = |alike: &[i32]| DiceGroup {
                    count: alike.len() as u32,
                    label: armour_table(rules, alike[0]),
                };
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
            Roll::Morale { unit, .. } | Roll::ToAct { unit, .. } => {
                let test = MoraleTest::new(game.unit(unit), roll);
                let (rule, deed) = match (test.is_to_act, test.is_a_rally) {
                    (true, _) => ("markers", "tests to act"),
                    (_, true) => ("morale", "tries to rally"),
                    _ => ("morale", "tests morale"),
                };
                let (title, way) = (game.unit(unit).says(deed), if test.over { "more" } else { "less" });
                let sum = if dice > 1 { "a total of " } else { "" };
                let label = format!("Passes on {sum}{} or {way}", test.target);
                let bands =
                    morale_bands(&test, game.rules().markers.values().any(|it| it.gain_on_failure > 0));
                let terms = test.factors.into_iter().map(|factor| Term::of_morale(game, factor)).collect();
                RollView { terms, ..form(rule, title, label, Some(Totals::Morale { bands })) }
            }
            Roll::Test(test) => {
                let words = test.words(game);
                let total = |passed: bool| Total {
                    label: words.outcomes[usize::from(passed)],
                    result: RollResult::Hits(passed.into()),
                };
                let outcomes = [false, true].into_iter().filter(|&it| test.can_give(it)).map(total).collect();
                let label = format!("Needs {}", need_label(test.need));
                form(words.rule, words.title, label, Some(Totals::OneOf { outcomes }))
            }
            Roll::Script(ref pause) => {
                script::form(game, pause, form("events", String::new(), String::new(), None))
            }
            Roll::Special { .. } => {
                let label = script::stand_in_die(sides).unwrap_or_else(|| format!("1 to {sides}"));
                let form = form("specials", "Special command, in secret".to_owned(), label, None);
                RollView { secret: true, prompt: format!("{name}: roll on the table."), ..form }
            }
        }
    }
}

/// Neighbouring dice that have one label.
fn handfuls(labels: impl Iterator<Item = String>) -> Vec<DiceGroup> {
    let group = |alike: &[String]| DiceGroup { count: alike.len() as u32, label: alike[0].clone() };
    Vec::from_iter(labels).chunk_by(|a, b| a == b).map(group).collect()
}

/// Neighbouring weapons that need the same roll share a handful.
fn hit_groups(setup: &Setup, shot: &Shot) -> Vec<DiceGroup> {
    let group = |alike: &[&Volley]| {
        let names: Vec<&str> = alike.iter().map(|volley| setup.weapon(volley.weapon).name.as_str()).collect();
        let label =
            format!("{}: {}", names.join(", "), need_label(shot.live_need(alike[0]).unwrap_or_default()));
        DiceGroup { count: alike.iter().map(|volley| volley.dice).sum(), label }
    };
    Vec::from_iter(shot.live_volleys())
        .chunk_by(|a, b| shot.live_need(a) == shot.live_need(b))
        .map(group)
        .collect()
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
    damage_label(rules, 0)
}

pub(super) fn damage_label(rules: &DamageRules, need: i32) -> String {
    match rules.need.on(rules.die, need) {
        _ if rules.table => {
            table_of_faces(rules.die, |face| rules.result(face, need) as usize, &["safe", "wounded", "dead"])
        }
        face if face > rules.die as i32 => "no face kills".to_owned(),
        face => format!("{} kills", need_label(face)),
    }
}

pub(super) fn armour_table(rules: &VehicleRules, bonus: i32) -> String {
    table_of_faces(rules.die, |face| rules.harm(face, bonus) as usize, &Harm::WORDS)
}

/// "1–2 dead, 3–4 wounded, 5–6 safe". `result` gives each face's place among the `words`.
fn table_of_faces(die: u32, result: impl Fn(u32) -> usize, words: &[&str]) -> String {
    let row = |(from, to)| format!("{} {}", span(from, to), words[result(from)]);
    runs(1..=die, &result).into_iter().map(row).collect::<Vec<_>>().join(", ")
}

/// The first and last face of each run of faces that have the same result.
fn runs<T: PartialEq>(faces: RangeInclusive<u32>, result: impl Fn(u32) -> T) -> Vec<(u32, u32)> {
    let faces = Vec::from_iter(faces);
    faces.chunk_by(|&a, &b| result(a) == result(b)).map(|run| (run[0], run[run.len() - 1])).collect()
}

/// Where failing `marks` the unit, a failure is told from a pass even if its morale stays as it is.
fn morale_bands(test: &MoraleTest, marks: bool) -> Vec<MoraleBand> {
    let has_failed =
        |total| test.verdict(total) != Verdict::Passed && (marks || test.is_a_rally || test.is_to_act);
    let after = |total| {
        (test.morale_after(test.verdict(total)), test.falls_back(test.verdict(total)), has_failed(total))
    };
    let band = |(from, to)| MoraleBand {
        verdict: test.verdict(from),
        faces: match from {
            _ if from == *test.totals.start() => format!("up to {to}"),
            _ if to == *test.totals.end() && from < to => format!("{from}+"),
            _ => span(from, to),
        },
        outcome: match after(from) {
            (.., failed) if test.is_to_act => if failed { "does nothing" } else { "acts" }.to_owned(),
            (morale, ..) if morale != test.before => morale.word().to_owned(),
            (_, true, _) => "falls back".to_owned(),
            (.., false) => if test.is_a_rally { "rallies" } else { "holds" }.to_owned(),
            (morale, ..) if test.is_a_rally && morale != Morale::Steady => format!("stays {}", morale.word()),
            _ => "fails".to_owned(),
        },
    };
    runs(test.totals.clone(), after).into_iter().map(band).collect()
}
