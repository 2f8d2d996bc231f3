//! Civilians, escorts, exits and prisoners.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::scenario::{Scenario, fill_in};
use adjutant_firefight::people::Custody;
use adjutant_firefight::view::{Answer, Counted, Question};

use crate::GAMES;
use crate::club::*;

const STRANDED: UnitId = UnitId(9);
const TOWNSPEOPLE: UnitId = UnitId(10);
const GARAGE: BuildingId = BuildingId(0);

const TOWN: &str = r#"
rules = { hand = [4], prisoners = { enabled = true, points = 1, points_off = 10 } }
buildings = [{ name = "Garage", size = "6 x 3 in", material = "wood" }]
civilians = [
  { name = "Aid workers", figures = 2, inside = "Garage", escorted_by = ["blue"], rescue = 10, harm = 5 },
  { name = "Villagers", figures = 6, harm = 3 },
]
exits = [{ name = "The east road", sides = ["blue"], points = 2 }, { name = "The river", sides = ["red"] }]
"#;

fn town_file(changes: &str) -> Value {
    let mut file: Value = toml::from_str(changes).unwrap();
    fill_in(&mut file, &scenario(TOWN));
    file
}

/// Blue has played its card.
fn town(changes: &str) -> Table {
    Table::of(town_file(changes)).after([card(4)])
}

/// Easy is a truck.
fn with_a_truck() -> Value {
    let mut file = town_file("");
    file["sides"][0]["units"][4] = json!({ "name": "Easy", "vehicle": { "kind": "truck" } });
    file
}

fn does(deed: Value) -> Command {
    sent(json!({ "type": "people", "does": deed }))
}

fn escort(unit: UnitId, charge: UnitId) -> Command {
    does(json!({ "type": "escort", "unit": unit, "charge": charge }))
}

fn exit(unit: UnitId, exit: u32) -> Command {
    does(json!({ "type": "exit", "unit": unit, "exit": exit }))
}

fn put(unit: UnitId, custody: Value) -> Command {
    does(json!({ "type": "set", "unit": unit, "custody": custody }))
}

fn assault(unit: UnitId, target: UnitId) -> Command {
    sent(json!({ "type": "assault", "unit": unit, "target": target }))
}

fn enter(unit: UnitId, shelter: Value) -> Command {
    sent(json!({ "type": "enter", "unit": unit, "shelter": shelter }))
}

fn next_turn() -> [Command; 2] {
    [END, card(4)]
}

fn points(table: &Table, side: SideId) -> Vec<String> {
    let score = table.view().scores.remove(side.index());
    score.terms.iter().map(|term| format!("{} {}", term.label, term.value)).collect()
}

fn captor(table: &Table, unit: UnitId) -> Option<SideId> {
    table.unit(unit).custody.captor
}

#[test]
fn civilians_have_no_seat_turn_or_score_and_cannot_be_aimed_at() {
    let mut table = town("");
    let view = table.view();
    assert_eq!((view.sides.len(), view.scores.len(), table.game.sides().len()), (2, 2, 2));
    assert_eq!(view.civilians.unwrap().id, table.unit(STRANDED).side);
    assert_eq!(view.options.targets, [WHISKEY, XRAY, YANKEE, ZULU]);
    table.refuses(fire(ABLE, TOWNSPEOPLE, 3), "not_an_enemy");
    table.refuses(assault(ABLE, TOWNSPEOPLE), "not_an_enemy");
    table.refuses(moves(TOWNSPEOPLE), "people");
    table.refuses(make(TOWNSPEOPLE, Morale::Broken), "people");
    table.refuses_seat(Seat::Side(SideId(2)), END, "unknown");
    // Either player may correct them, and nobody scores for it.
    table.attempt(Seat::Side(RED), Command::Casualty { unit: TOWNSPEOPLE, dead: true }).unwrap();
    assert!(points(&table, BLUE).is_empty() && points(&table, RED).is_empty());
    assert_eq!(table.play(next_turn()).play([END]).view().round, 2);
}

#[test]
fn they_neither_fill_nor_hold_a_building() {
    let mut file = town_file("");
    file["civilians"][0]["figures"] = json!(100);
    file["sides"][1]["units"][0]["inside"] = json!("Garage");
    let table = Table::of(file).after([card(4)]);
    assert_eq!((table.unit(WHISKEY).contested, table.unit(STRANDED).inside.is_some()), (false, true));
    table.refuses(enter(BAKER, json!({ "building": GARAGE })), "enemy_inside");
    table.refuses(escort(BAKER, STRANDED), "enemy_inside");
}

#[test]
fn a_shot_endangers_those_in_its_way_and_costs_the_firer() {
    let mut table = town("");
    table.play([correct(json!({ "type": "inside", "unit": WHISKEY, "shelter": { "building": GARAGE } }))]);
    let preview = table.preview(ABLE, WHISKEY, None, false);
    assert_eq!((preview.in_the_way, preview.bystanders), (vec![STRANDED], vec![TOWNSPEOPLE]));
    table.refuses(aimed(ABLE, WHISKEY, 3, json!({ "near": [XRAY] })), "people");
    table.play([aimed(ABLE, WHISKEY, 3, json!({ "near": [TOWNSPEOPLE, STRANDED] })), hits(0)]);
    table.logged("It endangers Aid workers and Villagers.");
    assert_eq!((table.roll_due().side, &table.roll_due().groups[0].label[..]), (BLUE, "D6−4 hits"));
    table.play([roll("4"), roll("6"), losses(1, 1)]);
    assert_eq!((table.figures(STRANDED), table.figures(TOWNSPEOPLE)), ("oo".into(), "oooowx".into()));
    assert!(table.options().roll.is_none() && points(&table, RED).is_empty());
    assert_eq!(points(&table, BLUE), ["Villagers: 2 harmed -6"]);
}

#[test]
fn a_charge_goes_where_its_escort_goes_and_shares_its_danger() {
    let mut table = town("").after([escort(BAKER, STRANDED)]);
    assert_eq!((table.unit(BAKER).acted.moved, table.unit(STRANDED).inside), (true, None));
    table.refuses(escort(ABLE, TOWNSPEOPLE), "people");
    table.play(next_turn()).refuses(escort(XRAY, STRANDED), "people");
    table.play([fire(XRAY, BAKER, 5), hits(0), hits(2), losses(0, 2)]);
    assert_eq!(points(&table, RED), ["Aid workers: 2 harmed -10"]);
    assert_eq!((&table.unit(BAKER).allowance[..], table.unit(STRANDED).out), ("4 in", false));
    table.play(next_turn()).play([enter(BAKER, json!({ "building": GARAGE }))]);
    assert_eq!(table.unit(STRANDED).inside, Some(Shelter::Building(GARAGE)));

    let leave = does(json!({ "type": "leave", "unit": BAKER, "charge": STRANDED }));
    table.refuses_seat(Seat::Side(RED), leave.clone(), "not_your_seat");
    for parting in [leave, make(BAKER, Morale::Routed)] {
        assert_eq!(table.after([parting]).unit(STRANDED).custody, Custody::default());
    }
}

#[test]
fn a_unit_that_exits_is_neither_out_nor_in_reserve_and_its_charges_score() {
    let mut table = town("").after([escort(BAKER, STRANDED)]);
    table.refuses(exit(BAKER, 1), "people");
    table.refuses(exit(BAKER, 2), "unknown");
    table.play([exit(BAKER, 0)]).logged("Baker leaves by the east road.\nAid workers leave too.");
    assert_eq!(points(&table, BLUE), ["Aid workers: 2 rescued 20", "The east road: 1 unit off 2"]);
    let strength = table.view().sides[0].strength;
    assert_eq!((strength.standing, strength.out, strength.break_point), (4, 0, 3));
    assert_eq!(table.refuses(moves(BAKER), "people"), "Baker has left the table.");
    table.play([put(BAKER, json!({})), put(STRANDED, json!({ "escort": BAKER }))]);
    assert!(table.unit(BAKER).on_table && points(&table, BLUE).is_empty());
}

#[test]
fn a_vehicle_takes_everybody_aboard_off_or_down_with_it() {
    let aboard = [escort(BAKER, STRANDED), enter(BAKER, json!({ "vehicle": EASY }))];
    let table = Table::of(with_a_truck()).after([card(4)]).after(aboard);
    table.refuses(exit(BAKER, 0), "carried");
    let gone = table.after([exit(EASY, 0)]);
    assert_eq!(points(&gone, BLUE), ["Aid workers: 2 rescued 20", "The east road: 2 units off 4"]);

    let mut hit = table.after(next_turn());
    hit.play([fire(XRAY, EASY, 3), hits(1), total(RollResult::Harm(Harm::Destroyed))]);
    assert_eq!(hit.damage_due(), (BAKER, 3));
    assert_eq!(hit.play([losses(0, 0)]).damage_due(), (STRANDED, 2));
    assert_eq!(hit.unit(STRANDED).inside, None);
}

#[test]
fn the_battle_ends_on_points_with_the_round_in_which_a_side_has_left() {
    let mut table = town("rules.hand = [5, 4]").after([ABLE, BAKER, CHARLIE, DOG].map(|unit| exit(unit, 0)));
    table.play(next_turn()).play([END, card(5), exit(EASY, 0), END]);
    assert_eq!(table.winners(), None);
    table.play([card(5), END]);
    assert_eq!(table.view().result.unwrap().reason, "Ahead on points after the withdrawal.");
    assert_eq!(table.after([wound(XRAY, 0)]).winners(), Some(vec![BLUE]));
    assert_eq!(table.play([put(EASY, json!({}))]).winners(), None);
}

#[test]
fn a_broken_squad_surrenders_to_an_assault_and_is_walked_off() {
    let mut table = town("").after([make(WHISKEY, Morale::Broken), assault(BAKER, WHISKEY)]);
    table.logged("Baker closes in on Whiskey.\nWhiskey surrenders to Baker.");
    assert!(table.options().roll.is_none() && !table.options().targets.contains(&WHISKEY));
    assert_eq!(points(&table, BLUE), ["1 enemy unit out 2", "3 prisoners held 3"]);
    table.refuses(exit(BAKER, 0), "already_moved");
    table.play(next_turn()).refuses(escort(XRAY, WHISKEY), "people");

    let freed = table.after([make(BAKER, Morale::Routed)]).unit(WHISKEY);
    assert_eq!((freed.out, freed.morale), (false, Morale::Broken));
    table.play(next_turn()).play([exit(BAKER, 0)]);
    assert_eq!(points(&table, BLUE)[1], "3 prisoners brought off 30");
}

#[test]
fn wounded_prisoners_who_are_led_off_are_not_evacuated() {
    let taken = put(WHISKEY, json!({ "captor": BLUE, "escort": BAKER }));
    let table = town("rules.wounded.evacuation = true").after([wound(WHISKEY, 0), taken, exit(BAKER, 0)]);
    assert!(points(&table, RED).is_empty());
}

#[test]
fn a_squad_surrenders_when_it_breaks_in_a_ring_or_is_beaten_hand_to_hand() {
    let surround = correct(json!({ "type": "surrounded", "unit": WHISKEY, "surrounded": true }));
    let mut ringed = town("").after([surround, fire(ABLE, WHISKEY, 3), hits(1), losses(1, 0)]);
    assert_eq!(captor(&ringed.after([verdict(Verdict::Failed)]), WHISKEY), None);
    ringed.play([verdict(Verdict::FailedBadly)]).logged("Whiskey surrenders to Blue.");
    assert_eq!(ringed.play([escort(DOG, WHISKEY)]).unit(WHISKEY).custody.escort, Some(DOG));
    assert_eq!(captor(ringed.play([put(WHISKEY, json!({}))]), WHISKEY), None);

    let fight = town("").after([assault(ABLE, WHISKEY), hits(3)]);
    let fates = [
        vec![losses(1, 2), hits(0)],
        vec![losses(3, 0), hits(0)],
        vec![losses(1, 0), hits(0), verdict(Verdict::FailedBadly)],
        vec![losses(1, 0), hits(0), verdict(Verdict::Failed)],
    ];
    assert_eq!(fates.map(|rolls| captor(&fight.after(rolls), WHISKEY)), [Some(BLUE), None, Some(BLUE), None]);
}

#[test]
fn nobody_surrenders_if_desperate_or_in_a_battle_without_prisoners() {
    let desperate = correct(json!({ "type": "desperate", "unit": WHISKEY, "desperate": true }));
    let surround = correct(json!({ "type": "surrounded", "unit": WHISKEY, "surrounded": true }));
    for mut table in [town("").after([desperate]), blue_to_act("")] {
        table.play([make(WHISKEY, Morale::Broken), surround.clone(), assault(BAKER, WHISKEY)]);
        assert!(table.options().roll.is_some() && captor(&table, WHISKEY).is_none());
    }
    let plain = blue_to_act("");
    plain.refuses(put(WHISKEY, json!({ "captor": BLUE })), "people");
    let shown = json!([plain.view(), plain.game.ask(Seat::Shared, Question::Rules).unwrap()]).to_string();
    assert!(["ivilian", "risoner", "custody", "people"].iter().all(|word| !shown.contains(word)));
}

#[test]
fn a_blind_is_revealed_by_an_errand_and_is_offered_none() {
    let mut file = town_file("");
    file["sides"][0]["units"][4]["hidden"] = json!(true);
    let mut table = Table::of(file).after([card(4)]);
    let orders = table.game.ask(Seat::Shared, Question::Orders { unit: EASY });
    assert!(matches!(orders, Ok(Answer::Orders { errands, .. }) if errands.is_empty()));
    table.refuses(put(STRANDED, json!({ "escort": EASY })), "hidden");
    assert_eq!(table.view().weapons[table.unit(STRANDED).figures[0].weapon.index()].name, "Civilian");
    table.attempt(Seat::Side(BLUE), escort(EASY, STRANDED)).unwrap();
    table.logged("Easy takes Aid workers along.");
}

#[test]
fn formulas_count_them() {
    let counts = [
        ("exited(aid_workers)", 2),
        ("exited(blue)", 3),
        ("units_exited(civilians)", 1),
        ("fit(civilians)", 7),
        ("captured(red)", 6),
        ("escorted(red)", 3),
        ("harmed(blue)", 1),
        ("rescued(blue)", 2),
        ("prisoners(blue)", 6),
        ("prisoners_off(blue)", 3),
    ];
    let mut file = town_file("");
    file["score"] = counts.iter().map(|(it, _)| json!({ "name": it, "side": "red", "points": it })).collect();
    let mut table = Table::of(file).after([card(4), aimed(ABLE, XRAY, 3, json!({ "near": [TOWNSPEOPLE] }))]);
    table.play([hits(0), hits(1), losses(1, 0), escort(BAKER, STRANDED)]);
    table.play([put(WHISKEY, json!({ "captor": BLUE, "escort": BAKER })), exit(BAKER, 0)]);
    table.play([put(ZULU, json!({ "captor": BLUE, "escort": DOG }))]);
    assert_eq!(points(&table, RED), counts.map(|(name, count)| format!("{name} {count}")));
    table.refuses(sent(json!({ "type": "change_side", "unit": TOWNSPEOPLE, "side": RED })), "people");
}

#[test]
fn a_fault_is_named_at_its_key() {
    for (path, value, message) in [
        ("/civilians/0/inside", json!("Garge"), "Garage"),
        ("/civilians/0/escorted_by/0", json!("blu"), "blue"),
        ("/exits/0/sides/0", json!("blu"), "blue"),
        ("/exits", json!([]), "has no exit"),
    ] {
        let mut file = town_file("");
        *file.pointer_mut(path).unwrap() = value;
        let faults = format!("{:?}", Scenario::from_partial(file, GAMES).map(drop).unwrap_err());
        assert!(faults.contains(message) && !faults.contains("sides.2"), "{faults}");
    }
}

#[test]
fn random_play_takes_every_errand_and_keeps_charges_with_their_escorts() {
    let mut unseen = vec!["along.", "leaves by", "too.", "surrenders to", "endangers", "no escort now"];
    let systems = ["hand", "bag", "cards", "alternate", "side"];
    for seed in 0..20 {
        let mut file = with_a_truck();
        file["rules"]["activation"] = json!({ "system": systems[seed % 5] });
        let mode = [DiceMode::App, DiceMode::Faces, DiceMode::Totals][seed % 3];
        let mut table = Table::open(set_up(file), mode, seed as u64);
        if seed % 4 == 3 {
            table.play([sent(
                json!({ "type": "set", "setting": { "type": "solo", "side": RED, "temperament": "bold" } }),
            )]);
        }
        let mut rng = table.dice.for_random_play();
        while let Some((seat, command)) = table.game.random_command(&mut rng) {
            let command = match table.view().solo.filter(|_| table.options().roll.is_none()) {
                Some(solo) if solo.question.is_some() => {
                    let seen = table.options().targets.first().map(|it| json!({ "unit": it, "range": 2 }));
                    sent(
                        json!({ "type": "solo", "does": { "type": "sees", "enemies": Vec::from_iter(seen) } }),
                    )
                }
                Some(_) => sent(json!({ "type": "solo", "does": { "type": "go" } })),
                None => command,
            };
            assert_eq!(table.attempt(seat, command.clone()), Ok(()), "{seed}: {command:?}");
            let view = table.view();
            for unit in view.units.iter().filter(|_| view.result.is_none() && view.options.roll.is_none()) {
                let escort = unit.custody.escort.map(|it| &view.units[it.index()]);
                assert!(escort.is_none_or(|it| it.on_table == unit.on_table && !it.out), "{seed}: {unit:?}");
            }
            for &unit in view.options.movers.iter().take(1) {
                let Ok(Answer::Orders { errands, .. }) = table.game.ask(seat, Question::Orders { unit })
                else {
                    panic!()
                };
                for it in errands {
                    assert_eq!(
                        table.game.decide(Seat::Shared, it.command, &table.dice).is_ok(),
                        it.allowed,
                        "{seed}: {}",
                        it.label
                    );
                }
            }
        }
        assert!(table.winners().is_some(), "{seed}");
        let log = table.log(Seat::Shared);
        unseen.retain(|words| !log.contains(words));
    }
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn no_errand_or_custody_that_is_accepted_leaves_play_stuck() {
    let mut accepted = 0;
    for seed in 0..20 {
        let mut file = with_a_truck();
        file["rules"]["activation"] = json!({ "system": (["hand", "bag"][seed as usize % 2]) });
        let mut table = with_app_dice(file, seed);
        let mut rng = table.dice.for_random_play();
        while let Some((seat, command)) = table.game.random_command(&mut rng) {
            assert_eq!(table.attempt(seat, command.clone()), Ok(()), "{seed}: {command:?}");
            // Each id runs past the end of its list.
            let [unit, other] = [0; 2].map(|_| UnitId(rng.below(12) as u16));
            let [side, edge] = [4, 3].map(|count| rng.below(count));
            let mut maybe = |value: Value| if rng.one_in(2) { value } else { Value::Null };
            let custody = json!({
                "captor": maybe(json!(side)),
                "escort": maybe(json!(other)),
                "departure": maybe(json!({ "exit": edge, "by": side })),
            });
            let wild = [put(unit, custody), escort(unit, other), exit(unit, edge), assault(unit, other)];
            _ = table.attempt(Seat::Shared, wild[rng.below(4) as usize].clone());
        }
        assert!(table.winners().is_some(), "{seed}");
        accepted += table.log(Seat::Screen).matches("By hand").count();
    }
    assert!(accepted > 0);
}

#[test]
fn civilians_are_grey_answer_to_their_tag_and_can_wait_in_reserve() {
    let late = "civilians = [{ name = 'Late', reserve = true, figures = 4 }]\nscore = [{ name = 'Safe', side = 'blue', points = 'fit(civilians)' }]";
    let table = town(late);
    assert_eq!((table.unit(STRANDED).on_table, json!(table.unit(STRANDED).colour)), (false, json!("grey")));
    assert_eq!(points(&table, BLUE), ["Safe 4"]);
    let colour = |file| json!(Table::of(file).view().civilians.unwrap().colour);
    let mut file = town_file("");
    assert_eq!(colour(file.clone()), "grey");
    file["sides"][0]["colour"] = json!("grey");
    assert_eq!(colour(file), "brown");
}

#[test]
fn a_friend_can_take_over_a_charge_and_an_enemy_cannot() {
    let both = "civilians = [{ name = 'Envoy', escorted_by = ['blue', 'red'] }]";
    let table = town(both).after([escort(ABLE, STRANDED)]);
    assert_eq!(table.after([escort(BAKER, STRANDED)]).unit(STRANDED).custody.escort, Some(BAKER));
    assert_eq!(table.refuses(escort(ABLE, STRANDED), "people"), "Envoy is with Able.");
    assert_eq!(table.after(next_turn()).refuses(escort(XRAY, STRANDED), "people"), "Envoy is with Able.");
    town("").refuses(escort(ABLE, TOWNSPEOPLE), "people");

    for end in [Command::Casualty { unit: STRANDED, dead: true }, make(ABLE, Morale::Routed)] {
        assert_eq!(table.after([end]).unit(STRANDED).custody, Custody::default());
    }
}

#[test]
fn an_exit_is_a_move_and_cannot_follow_one_that_ended_indoors() {
    let indoors = town("").after([enter(ABLE, json!({ "building": GARAGE }))]);
    indoors.refuses(exit(ABLE, 0), "already_moved");
    assert!(indoors.after(next_turn()).after(next_turn()).after([exit(ABLE, 0)]).unit(ABLE).acted.moved);
}

#[test]
fn a_garrison_that_surrenders_gives_up_its_building_and_scores_by_the_figure() {
    let inside = by_hand(Correction::Inside { unit: ZULU, shelter: Some(Shelter::Building(GARAGE)) });
    let rules = "rules = { prisoners.points = 3, victory.per_unit = 0 }";
    let taken = town(rules).after([inside, make(ZULU, Morale::Broken), assault(ABLE, ZULU)]);
    assert_eq!((taken.place(ABLE), taken.view().scores[0].total), (Some(GARAGE), 9));
    let led_off = taken.after(next_turn()).after(next_turn()).after([exit(ABLE, 0)]);
    assert_eq!(led_off.view().scores[0].total, 3 * 10 + 2);

    // A prisoner is both sides' to correct, and any other unit only its owner's.
    assert_eq!(taken.clone().attempt(Seat::Side(BLUE), put(ZULU, json!({}))), Ok(()));
    taken.refuses_seat(Seat::Side(BLUE), put(XRAY, json!({ "captor": BLUE })), "not_your_seat");
    assert_eq!(taken.after([put(XRAY, json!({}))]).unit(XRAY).morale, Morale::Steady);
}

#[test]
fn a_side_has_not_withdrawn_while_it_has_a_reserve_to_come() {
    let ends = |reserve: Value| {
        let mut file = town_file("");
        file["sides"][0]["units"] = json!([{ "name": "Able", "figures": [{}] }, reserve]);
        Table::of(file).after([card(4), exit(ABLE, 0), END, card(4), END]).winners().is_some()
    };
    for hidden in [false, true] {
        assert!(!ends(json!({ "name": "Relief", "figures": [{}], "reserve": true, "hidden": hidden })));
    }
}

#[test]
fn a_broken_squad_that_is_then_surrounded_surrenders_to_an_enemy_unless_it_is_aboard() {
    let surrounded =
        |unit| [make(unit, Morale::Broken), by_hand(Correction::Surrounded { unit, surrounded: true })];
    let table = Table::new("rules.prisoners.enabled = true").after(surrounded(BAKER));
    assert_eq!(captor(&table, BAKER), Some(RED));
    let aboard = by_hand(Correction::Inside { unit: BAKER, shelter: Some(Shelter::Vehicle(EASY)) });
    assert_eq!(captor(&Table::of(with_a_truck()).after([aboard]).after(surrounded(BAKER)), BAKER), None);
}

#[test]
fn wounded_civilians_are_still_there_and_whoever_hits_them_rolls_their_saves() {
    assert!(!town("").after([wound(STRANDED, 0), wound(STRANDED, 1)]).unit(STRANDED).out);
    let table = town("rules.save.check = true\nrules.civilians.stray_modifier = 0");
    let shot = aimed(ABLE, XRAY, 1, json!({ "near": [TOWNSPEOPLE] }));
    let saving = table.after([shot, hits(0), hits(2)]).roll_due();
    assert_eq!((saving.side, saving.unit, saving.counts), (BLUE, Some(TOWNSPEOPLE), Counted::Saves));
}
