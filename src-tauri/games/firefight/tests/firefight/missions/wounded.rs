//! First aid, evacuation, leaving the wounded, and figures with names.

use adjutant_engine::dice::{Dice, DiceMode};
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::view::{Answer, Question};

use crate::GAMES;
use crate::club::*;

const TRUCK: UnitId = UnitId(2);
const ENEMY: UnitId = UnitId(3);
const EVACUATION: &str = "rules.wounded.evacuation = true";

fn file(rules: &str) -> Value {
    scenario(&format!(
        r#"{rules}
        [[sides]]
        id = "blue"
        name = "Blue"
        units = [
          {{ name = "Able", figures = [
            {{ leader = true, name = "Sgt Hale" }}, {{ medic = true }}, {{ name = "Kim", role = "Radio operator" }}, {{ count = 3 }},
          ] }},
          {{ name = "Baker", figures = [{{ count = 3 }}] }},
          {{ name = "Truck", vehicle = {{ kind = "truck" }} }},
        ]
        [[sides]]
        id = "red"
        name = "Red"
        units = [{{ name = "Zulu", figures = [{{ count = 8 }}] }}]"#
    ))
}

/// Blue is to act. Able's leader and one of its riflemen are wounded.
fn mauled(rules: &str) -> Table {
    Table::of(file(rules)).after([card(4), wound(ABLE, 0), wound(ABLE, 5)])
}

fn care(unit: UnitId, does: Value) -> Command {
    sent(json!({ "type": "wounded", "unit": unit, "does": does }))
}

fn aid(unit: UnitId, patient: UnitId) -> Command {
    care(unit, json!({ "type": "aid", "patient": patient }))
}

fn evacuate(unit: UnitId, from: UnitId, to: Option<UnitId>) -> Command {
    care(unit, json!({ "type": "evacuate", "from": from, "to": to }))
}

fn leave(unit: UnitId) -> Command {
    care(unit, json!({ "type": "leave" }))
}

/// As `Table::figures`, with `e` for evacuated and `l` for left behind.
fn fates(table: &Table, unit: UnitId) -> String {
    let letter = |(fate, health): (Option<Fate>, char)| fate.map_or(health, |it| ['e', 'l'][it as usize]);
    table.unit(unit).figures.iter().map(|it| it.fate).zip(table.figures(unit).chars()).map(letter).collect()
}

fn offers(table: &Table, unit: UnitId) -> Vec<String> {
    let Ok(Answer::Wounded { offers }) = table.game.ask(Seat::Shared, Question::Wounded { unit }) else {
        panic!("no answer")
    };
    for offer in &offers {
        assert_eq!(table.clone().attempt(Seat::Side(BLUE), offer.command.clone()).is_ok(), offer.allowed);
    }
    assert_eq!(table.options().carers.contains(&unit), offers.iter().any(|it| it.allowed));
    offers.iter().map(|it| format!("{}, {}", it.heading, it.label)).collect()
}

fn blues_score(table: &Table) -> Vec<(String, i32)> {
    table.view().scores.remove(0).terms.into_iter().map(|it| (it.label, it.value)).collect()
}

fn has_the_rule(table: &Table) -> bool {
    let Ok(Answer::Rules { rules, .. }) = table.game.ask(Seat::Shared, Question::Rules) else { panic!() };
    rules.iter().any(|rule| rule.id == "wounded")
}

#[test]
fn a_battle_with_no_medic_and_no_evacuation_has_none_of_it() {
    let table = blue_to_act("").after([wound(ABLE, 1), make(BAKER, Morale::Routed), wound(BAKER, 0)]);
    assert!(offers(&table, ABLE).is_empty() && !has_the_rule(&table));
    assert_eq!(json!(table.unit(BAKER).figures[0]).as_object().unwrap().len(), 4);
    table.refuses(aid(ABLE, ABLE), "no_medic");
    table.refuses(leave(ABLE), "no_evacuation");
    table.refuses(evacuate(ABLE, ABLE, None), "no_evacuation");
    assert!(has_the_rule(&mauled("")));
}

#[test]
fn first_aid_takes_the_place_of_fire_and_makes_one_fit_on_a_five() {
    let table = mauled("").after([aid(ABLE, ABLE)]);
    assert_eq!((table.roll_due().count, table.roll_due().sides), (1, 6));
    assert_eq!(table.after([roll("4")]).figures(ABLE), "woooow");
    assert_eq!(table.after([Command::Modify { by: 1 }, roll("4")]).figures(ABLE), "ooooow");
    let table = table.after([roll("5")]);
    assert_eq!(table.to_do(), ["Able: Stand up 1: Sgt Hale (leader)."]);
    table.logged("Able has Sgt Hale (leader) fit again.");
    table.refuses(fire(ABLE, ENEMY, 1), "already_fired");
    table.refuses(aid(ABLE, ABLE), "already_fired");
    table.after([moves(ABLE)]);
}

#[test]
fn a_medic_treats_friends_and_must_be_fit() {
    let table = mauled("rules.wounded.aid_from = 2").after([wound(BAKER, 2), wound(ENEMY, 0)]);
    assert_eq!(offers(&table, ABLE), ["Able: 2 wounded, First aid", "Baker: 1 wounded, First aid"]);
    assert_eq!(table.after([aid(ABLE, BAKER), roll("2")]).figures(BAKER), "ooo");
    table.refuses(aid(ABLE, ENEMY), "not_a_friend");
    table.refuses(aid(ABLE, TRUCK), "no_wounded");
    table.refuses(aid(ABLE, UnitId(9)), "unknown");
    table.refuses_seat(Seat::Side(RED), aid(ABLE, ABLE), "not_your_seat");
    table.after([wound(ABLE, 1)]).refuses(aid(ABLE, ABLE), "no_medic");
    table.after([make(ABLE, Morale::Broken)]).refuses(aid(ABLE, ABLE), "broken");
}

#[test]
fn first_aid_is_lost_if_the_patient_has_gone_by_the_time_of_the_roll() {
    let dies = correct(json!({ "type": "figure", "unit": BAKER, "figure": 2, "health": "dead" }));
    let table = mauled("").after([wound(BAKER, 2), aid(ABLE, BAKER), dies, roll("6")]);
    assert_eq!(table.figures(BAKER), "oox");
}

#[test]
fn evacuating_takes_the_place_of_fire_frees_the_squad_and_scores() {
    let table = mauled(EVACUATION);
    let ways = ["First aid", "Evacuate to Truck", "Evacuate off the table", "Leave behind"];
    assert_eq!(offers(&table, ABLE), ways.map(|way| format!("Able: 2 wounded, {way}")));
    assert_eq!(table.unit(ABLE).allowance, "4 in");
    let table = table.after([evacuate(ABLE, ABLE, None)]);
    assert_eq!((fates(&table, ABLE).as_str(), table.unit(ABLE).allowance.as_str()), ("eooooe", "8 in"));
    table.logged("Able evacuates Sgt Hale (leader) and 1 rifle off the table.");
    assert_eq!(blues_score(&table), [("2 wounded evacuated".to_owned(), 2)]);
    table.refuses(fire(ABLE, ENEMY, 1), "already_fired");
    assert!(offers(&table, ABLE).is_empty());
}

#[test]
fn the_evacuated_are_out_of_harms_way() {
    let mut table = mauled(EVACUATION).after([evacuate(ABLE, ABLE, None), END, card(1)]);
    table.play([fire(ENEMY, ABLE, 1), hits(8), losses(8, 0)]);
    assert_eq!(fates(&table, ABLE), "exxxxe");
}

#[test]
fn a_scenario_can_insist_on_a_vehicle_whose_loss_strands_them() {
    let table = mauled("rules.wounded = { evacuation = true, by_edge = false }");
    table.refuses(evacuate(ABLE, ABLE, None), "no_evacuation_by_edge");
    table.refuses(evacuate(ABLE, ABLE, Some(BAKER)), "unknown");
    let table = table.after([evacuate(ABLE, ABLE, Some(TRUCK))]);
    let damage = Damage { destroyed: true, ..Damage::default() };
    assert_eq!(fates(&table, ABLE), "eooooe");
    assert_eq!(fates(&table.after([by_hand(Correction::Damage { unit: TRUCK, damage })]), ABLE), "looool");
}

#[test]
fn a_helicopter_takes_them_only_on_the_ground() {
    let mut file = file(EVACUATION);
    file["sides"][0]["units"][2]["vehicle"]["kind"] = json!("helicopter");
    let table = Table::of(file).after([card(4), wound(ABLE, 5)]);
    assert!(table.refusal(evacuate(ABLE, ABLE, Some(TRUCK))).to_string().starts_with("Truck is"));
    let table = table.after([Command::Land { unit: TRUCK }, evacuate(ABLE, ABLE, Some(TRUCK))]);
    assert_eq!(fates(&table, ABLE), "oooooe");
}

#[test]
fn a_lift_takes_off_its_own_sides_wounded() {
    let lift =
        "support.dustoff = { name = 'Dustoff', side = 'blue', kind = 'lift', radio = false, delay = 0 }";
    let call = sent(json!({ "type": "call", "unit": BAKER, "asset": 0, "target": { "unit": ABLE } }));
    let table =
        mauled(lift).after([wound(ENEMY, 0), call, sent(json!({ "type": "under", "units": [ABLE, ENEMY] }))]);
    assert_eq!([fates(&table, ABLE), fates(&table, ENEMY)], ["eooooe", "wooooooo"]);
}

#[test]
fn leaving_them_is_free_costs_points_and_a_friend_can_still_bring_them_in() {
    let table = mauled(EVACUATION).after([leave(ABLE)]);
    assert_eq!((fates(&table, ABLE).as_str(), table.unit(ABLE).allowance.as_str()), ("looool", "8 in"));
    assert_eq!(blues_score(&table), [("2 wounded left behind".to_owned(), -4)]);
    table.after([fire(ABLE, ENEMY, 1)]);
    table.refuses(aid(ABLE, ABLE), "no_wounded");
    assert_eq!(offers(&table, BAKER)[0], "Able: 2 left behind, Evacuate to Truck");
    assert_eq!(fates(&table.after([evacuate(BAKER, ABLE, Some(TRUCK))]), ABLE), "eooooe");
    mauled(EVACUATION).refuses(evacuate(BAKER, ABLE, None), "no_wounded");
}

#[test]
fn a_squad_that_exits_takes_those_it_carries_and_no_others() {
    let exit = sent(json!({ "type": "people", "does": { "type": "exit", "unit": ABLE, "exit": 0 } }));
    let table = mauled(&format!("{EVACUATION}\nexits = [{{ name = 'The road' }}]"));
    let table = table.after([leave(ABLE), wound(ABLE, 4), exit]);
    assert_eq!(fates(&table, ABLE), "loooel");
    assert_eq!(fates(&table.after([evacuate(BAKER, ABLE, None)]), ABLE), "eoooee");
}

#[test]
fn a_formula_counts_them_for_one_side() {
    let rules = "rules.wounded = { evacuation = true, per_evacuated = 0, per_left_behind = 0 }
        score = [{ name = 'Our own', side = 'blue', points = '10 * evacuated(able) - left_behind(blue)' }]";
    let table = mauled(rules).after([wound(BAKER, 0), leave(BAKER), evacuate(ABLE, ABLE, None)]);
    assert_eq!(blues_score(&table), [("Our own".to_owned(), 19)]);
}

#[test]
fn a_squad_that_is_out_leaves_its_wounded() {
    let table = mauled(EVACUATION).after([make(ABLE, Morale::Routed)]);
    assert_eq!(fates(&table, ABLE), "looool");
    assert_eq!(fates(&table.after([make(ABLE, Morale::Broken)]), ABLE), "woooow");
    assert_eq!(fates(&table.after([evacuate(BAKER, ABLE, None)]), ABLE), "eooooe");
}

#[test]
fn a_fate_is_set_by_hand_and_follows_its_result() {
    let fate =
        |figure, fate| correct(json!({ "type": "fate", "unit": ABLE, "figure": figure, "fate": fate }));
    let mut table = mauled(EVACUATION).after([fate(0, json!("evacuated")), fate(5, json!("left_behind"))]);
    table.refuses(fate(1, json!("evacuated")), "not_wounded");
    table.play([Command::MoveResult { unit: ABLE, from: 0, to: 3 }, fate(5, Value::Null)]);
    assert_eq!(fates(&table, ABLE), "oooeow");
    let fit = correct(json!({ "type": "figure", "unit": ABLE, "figure": 3, "health": "fit" }));
    assert_eq!(fates(&table.after([fit, wound(ABLE, 3)]), ABLE), "ooowow");
}

#[test]
fn the_log_and_the_printed_card_use_names_and_a_medic_falls_late() {
    let mut table = Table::of(file(""));
    table.pass(1).play([card(1), fire(ENEMY, ABLE, 1), hits(4), losses(3, 1)]);
    table.logged("Able has 3 rifles dead, and Kim (radio operator) wounded.");
    let card = table.game.handouts().sides.remove(0).units.remove(0);
    let titles: Vec<String> = card.figures.into_iter().map(|it| it.0).collect();
    assert_eq!(titles, ["Sgt Hale, Leader, Rifle", "Medic, Rifle", "Kim, Radio operator, Rifle", "Rifle"]);
}

#[test]
fn random_play_tends_the_wounded_under_every_way_of_taking_turns() {
    let mut log = String::new();
    for system in ["hand", "bag", "cards", "alternate", "side"] {
        for seed in 0..12 {
            let rules = format!("{EVACUATION}\nrules.activation.system = '{system}'");
            let mode = [DiceMode::App, DiceMode::Faces, DiceMode::Totals][seed as usize % 3];
            let (mut table, mut rng) =
                (Table::open(set_up(file(&rules)), mode, seed), Dice::new(seed).for_random_play());
            table.play([wound(ABLE, 4), wound(BAKER, 0)]);
            while let Some((seat, command)) = table.game.random_command(&mut rng) {
                assert_eq!(table.attempt(seat, command.clone()), Ok(()), "{command:?}");
            }
            assert!(table.winners().is_some(), "{system} {seed} is stuck");
            log += &table.log(Seat::Shared);
        }
    }
    for deed in ["first aid", "evacuates", "behind."] {
        assert!(log.contains(deed), "{deed}");
    }
}

#[test]
fn a_name_is_for_one_figure_and_is_a_name() {
    for (figure, fault) in [
        (json!({ "count": 2, "name": "Kim" }), "2 figures are called “Kim”"),
        (json!({ "name": " " }), "empty"),
        (json!({ "role": "x".repeat(81) }), "80"),
    ] {
        let mut file = file("");
        file["sides"][0]["units"][1]["figures"] = json!([figure]);
        let faults = format!("{:?}", Scenario::from_partial(file, GAMES).err());
        assert!(faults.contains(fault), "{faults}");
    }
}

#[track_caller]
fn offered(table: &Table, unit: UnitId) -> Vec<Command> {
    let Answer::Wounded { offers: all } = table.ask(Question::Wounded { unit }) else { panic!() };
    assert_eq!(offers(table, unit).len(), all.len());
    all.into_iter().map(|it| it.command).collect()
}

#[test]
fn a_squad_is_offered_care_for_its_own_wounded_first_and_a_vehicle_none() {
    let table = mauled(EVACUATION).after([wound(BAKER, 0)]);
    let ways = |unit, from| vec![evacuate(unit, from, Some(TRUCK)), evacuate(unit, from, None)];
    let own = [vec![aid(ABLE, ABLE)], ways(ABLE, ABLE), vec![leave(ABLE)]].concat();
    assert_eq!(offered(&table, ABLE), [own.clone(), vec![aid(ABLE, BAKER)]].concat());
    assert_eq!(offered(&table, BAKER), [ways(BAKER, BAKER), vec![leave(BAKER)]].concat());
    assert_eq!(offered(&table, TRUCK), []);
    assert_eq!(table.after([fire(BAKER, ENEMY, 1), hits(0)]).options().carers, [ABLE, BAKER]);
    assert_eq!(mauled("").after([wound(BAKER, 0)]).options().carers, [ABLE]);

    let left = table.after([leave(BAKER)]);
    assert_eq!(offered(&left, ABLE), [own, ways(ABLE, BAKER)].concat());
    assert_eq!(offered(&left, BAKER), ways(BAKER, BAKER));
    left.refuses(leave(BAKER), "no_wounded");
    assert_eq!(blues_score(&left)[0].1, -2);
    assert_eq!(blues_score(&left.after([leave(ABLE)]))[0].1, -6);
}

#[test]
fn passengers_tend_only_themselves_and_nobody_outside_tends_them() {
    let aboard = |unit| by_hand(Correction::Inside { unit, shelter: Some(Shelter::Vehicle(TRUCK)) });
    let table = mauled(EVACUATION).after([wound(BAKER, 0)]);
    let riding = table.after([aboard(ABLE)]);
    assert_eq!(fates(&riding.after([aid(ABLE, ABLE), roll("5")]), ABLE), "ooooow");
    assert_eq!(fates(&riding.after([evacuate(ABLE, ABLE, Some(TRUCK))]), ABLE), "eooooe");
    riding.refuses(aid(ABLE, BAKER), "carried");
    table.after([aboard(BAKER)]).refuses(aid(ABLE, BAKER), "carried");
}

#[test]
fn first_aid_ends_a_task_and_leaving_the_wounded_does_not() {
    let hut = format!(
        "{EVACUATION}\nrules.hand = [4]\nbuildings = [{{ name = 'Hut', size = '6 x 3 in', material = 'wood' }}]"
    );
    let indoors = by_hand(Correction::Inside { unit: ABLE, shelter: Some(Shelter::Building(BuildingId(0))) });
    let mut table = mauled(&hut)
        .after([indoors, Command::StartTask { unit: ABLE, building: BuildingId(0), task: Task::Loopholing }]);
    table.rounds(1);
    assert_eq!(
        [leave(ABLE), aid(ABLE, ABLE)].map(|it| table.after([it]).unit(ABLE).task.is_some()),
        [true, false]
    );
}
