//! The solo opponent commands Red, and the test answers for the table.

mod buildings;
mod cards;
mod fairness;

use adjutant_engine::scenario::fill_in;

use crate::club::*;

const FIRST: UnitId = UnitId(2);
const SECOND: UnitId = UnitId(3);
const SQUAD: &str = "figures = [{ count = 8 }]";

/// Blue has Able and a tank. Hardly any hit does harm, and nobody's nerve fails.
fn file(red: &str, changes: &str) -> Value {
    let usual = format!(
        "rules = {{ hand = [2], morale.enabled = false, damage = {{ die = 20, dead_up_to = 1, wounded_up_to = 1 }} }}
        [[sides]]
        id = 'blue'
        name = 'Blue'
        units = [{{ name = 'Able', {SQUAD} }}, {{ name = 'Tank', vehicle = {{ kind = 'tank', weapons = ['hmg'] }} }}]
        [[sides]]
        id = 'red'
        name = 'Red'
        units = [{red}]"
    );
    let mut file: Value = toml::from_str(changes).unwrap();
    fill_in(&mut file, &toml::from_str(&usual).unwrap());
    fill_in(&mut file, &scenario(""));
    file
}

fn squads(names: &[&str], more: &str) -> String {
    names.iter().map(|name| format!("{{ name = '{name}', {SQUAD}{more} }},")).collect()
}

/// It is Blue's turn.
fn against_it(file: Value) -> Table {
    with_app_dice(file, 7).after([sent(
        json!({ "type": "set", "setting": { "type": "solo", "side": RED, "temperament": "steady" } }),
    )])
}

fn does(deed: Value) -> Command {
    sent(json!({ "type": "solo", "does": deed }))
}

fn go() -> Command {
    does(json!({ "type": "go" }))
}

fn sees(enemies: Value) -> Command {
    does(json!({ "type": "sees", "enemies": enemies }))
}

fn sees_able(range: u32) -> Command {
    sees(json!([{ "unit": ABLE, "range": range }]))
}

fn near(building: Option<u32>, units: &[UnitId]) -> Command {
    does(json!({ "type": "near", "building": building, "units": units }))
}

fn hold(objective: u32, side: SideId) -> Command {
    Command::Hold { objective, side: Some(side) }
}

impl Table {
    #[track_caller]
    fn order(&self) -> String {
        self.view().solo.unwrap().order.unwrap()
    }

    #[track_caller]
    fn asker(&self) -> UnitId {
        self.view().solo.unwrap().question.unwrap().unit
    }

    /// Blue enters nothing, and Red plays on to its first question or order.
    #[track_caller]
    fn until_it_acts(&mut self) -> &mut Table {
        self.pass(1).play([go()])
    }
}

#[test]
fn a_unit_keeps_to_its_objective_when_another_changes_hands() {
    let objectives = "objectives = [{ name = 'The ford', points = 5 }, { name = 'The hill', points = 5 }, { name = 'The mill', points = 5 }]";
    let mut table = against_it(file(&squads(&["Zulu"], ""), objectives));
    let mut goal_after = |change: Option<Command>| {
        let order = table.play(change).until_it_acts().play([sees(json!([]))]).order();
        table.play([go()]);
        ["ford", "hill", "mill"].into_iter().find(|it| order.contains(it))
    };
    assert_eq!(goal_after(Some(hold(1, BLUE))), Some("mill"));
    assert_eq!(goal_after(Some(hold(0, RED))), Some("mill"));
    assert_eq!(goal_after(Some(hold(0, BLUE))), Some("mill"));
    assert_ne!(goal_after(Some(hold(2, RED))), Some("mill"));
}

#[test]
fn tank_hunters_act_once_a_friend_has_met_the_tank() {
    let hunters = "{ name = 'Hunters', cover = true, figures = [{ count = 2, weapon = 'rocket' }] }";
    let mut table = against_it(file(&(squads(&["Xray", "Yankee", "Zulu"], ", cover = true") + hunters), ""));
    table.play([card(2), fire(BAKER, FIRST, 3), END, go()]);
    assert_eq!(table.asker(), UnitId(5));
    assert!(table.view().solo.unwrap().question.unwrap().hunts_armour);
    assert_eq!(
        table.after([sees(json!([]))]).order(),
        "Hunters advance up to 8 in towards Tank, keeping to cover."
    );
    assert!(table.play([sees(json!([{ "unit": BAKER, "range": 3 }]))]).order().starts_with("Hunters fire"));
}

#[test]
fn an_order_to_stay_put_is_marked_so_that_it_costs_no_tap() {
    let mut table = against_it(file(&squads(&["Zulu"], ", cover = true"), ""));
    let is_idle = |table: Table| table.view().solo.unwrap().idle;
    assert!(is_idle(table.until_it_acts().after([sees_able(14)])) && !is_idle(table.after([sees_able(4)])));
}

#[test]
fn what_it_saw_still_holds_for_an_enemy_that_has_not_moved() {
    let mut table = against_it(file(&squads(&["Zulu"], ", cover = true"), ""));
    table
        .until_it_acts()
        .play([sees(json!([{ "unit": ABLE, "range": 5 }, { "unit": BAKER, "range": 9 }])), go()]);
    table.play([card(2), fire(ABLE, FIRST, 5), moves(BAKER), END, go()]);
    let enemies = table.view().solo.unwrap().question.unwrap().enemies;
    assert_eq!(Vec::from_iter(enemies.iter().map(|it| it.unmoved)), [true, false]);

    // An enemy that drops out of one answer is still offered at its old range.
    table.play([sees_able(5), go()]).until_it_acts();
    let tank = table.view().solo.unwrap().question.unwrap().enemies.remove(1);
    assert_eq!((tank.last_seen_at, tank.likely_at.map(|it| it.0)), (None, Some(9)));
}

#[test]
fn difficulty_shows_in_its_shots_and_leaves_a_players_alone() {
    let level = |it| {
        sent(json!({ "type": "set", "setting": { "type": "difficulty", "side": RED, "difficulty": it } }))
    };
    let start = against_it(file(&squads(&["Zulu"], ", cover = true"), ""));
    for (difficulty, shot) in
        [("gentle", "(16 in, Difficulty −1)"), ("normal", "(16 in)"), ("hard", "(16 in, Difficulty +1)")]
    {
        start
            .after([level(difficulty)])
            .until_it_acts()
            .play([sees_able(4)])
            .logged(&format!("Zulu fires at Able {shot}"));
    }
    let mut taken_over = start.after([level("hard"), set(Setting::Solo { side: RED, temperament: None })]);
    taken_over.pass(1).play([card(2), fire(FIRST, ABLE, 4)]).logged("Zulu fires at Able (16 in).");
}
