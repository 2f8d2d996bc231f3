//! The building rules on their own, with no units and no turns.

use adjutant_buildings::tracker::{Event, Settings, Tracker, View};
use adjutant_engine::dice::{Dice, DiceMode};
use adjutant_engine::game::GameKind;
use adjutant_engine::scenario::{Scenario, fill_in};

use super::street::{BuildingView, Game, Seat, Value, json};

/// Each holds 18.
const HUTS: &str = r#"
game = "buildings"
name = "Huts"
buildings = [
  { name = "Hut", size = "6 x 3 in", material = "wood", water = true },
  { name = "Barn", size = "6 x 3 in", material = "wood" },
]"#;

#[derive(Clone)]
struct Tracked {
    game: Tracker,
    dice: Dice,
    events: Vec<Event>,
}

/// With real dice.
fn huts(changes: &str) -> Tracked {
    let mut file: Value = toml::from_str(changes).unwrap();
    fill_in(&mut file, &toml::from_str(HUTS).unwrap());
    let scenario = Scenario::from_partial(file, &[GameKind::of::<Tracker>()]).unwrap();
    let (mut game, dice) = (Tracker::set_up(scenario.complete()).unwrap(), Dice::new(7));
    let events = game.opening(Settings { dice: DiceMode::Faces }, &dice).unwrap();
    events.iter().for_each(|event| game.apply(event));
    Tracked { game, dice, events }
}

impl Tracked {
    fn decide(&self, command: &Value) -> Result<Vec<Event>, String> {
        let command = serde_json::from_value(command.clone()).unwrap();
        self.game.decide(Seat::Shared, command, &self.dice).map_err(|it| it.to_string())
    }

    #[track_caller]
    fn after(&self, commands: &[Value]) -> Tracked {
        let mut next = self.clone();
        for command in commands {
            for event in next.decide(command).unwrap() {
                assert_eq!(next.game.vet(&event), Ok(()));
                next.game.apply(&event);
                next.events.push(event);
            }
        }
        next
    }

    #[track_caller]
    fn refuses(&self, command: Value, words: &str) {
        assert_eq!(self.decide(&command), Err(words.to_owned()));
    }

    fn view(&self) -> View {
        self.game.view(Seat::Shared)
    }

    fn hut(&self) -> BuildingView {
        self.view().village.buildings.remove(0)
    }

    fn minutes_left(&self) -> Vec<u32> {
        self.hut().clocks.iter().map(|it| it.minutes_left).collect()
    }

    /// How many are due, and what the next catches on.
    fn checks(&self) -> Option<(u32, u32)> {
        self.view().checks.map(|it| (it.left, it.percent))
    }

    /// Each counted building, those inside it and its fire-fighters.
    fn counts(&self) -> Vec<(u16, u32, u32)> {
        self.view().figures.iter().map(|it| (it.building.0, it.inside, it.fire_fighters)).collect()
    }

    fn driven_out(&self) -> Vec<Option<u32>> {
        let figures =
            |it: &Event| if let Event::DrivenOut { figures, .. } = *it { Some(figures) } else { None };
        self.events.iter().filter_map(figures).collect()
    }

    /// Of the latest hits.
    fn through(&self) -> Option<u32> {
        self.events
            .iter()
            .rev()
            .find_map(|it| if let Event::Hit { through, .. } = *it { Some(through) } else { None })
    }
}

fn shells(hits: u32, heavy: bool) -> Value {
    json!({ "type": "hit", "building": 0, "hits": hits, "heavy": heavy, "shell": true })
}

fn roll(result: Value) -> Value {
    json!({ "type": "roll", "result": result })
}

fn count(building: u16, inside: u32, fire_fighters: u32) -> Value {
    json!({ "type": "count", "figures": { "building": building, "inside": inside, "fire_fighters": fire_fighters } })
}

fn advance(minutes: u32) -> Value {
    json!({ "type": "advance", "minutes": minutes })
}

fn start(work: &str) -> Value {
    json!({ "type": "start", "building": 0, "work": { "type": work, "sapper": false } })
}

fn change(change: Value) -> Value {
    json!({ "type": "building", "change": change })
}

/// Sets something about the hut by hand.
fn set(key: &str, value: Value) -> Value {
    change(json!({ "type": key, "building": 0, key: value }))
}

#[test]
fn heavy_hits_come_off_the_protection_and_the_rest_fall_on_those_inside() {
    let no_fire = roll(json!({ "caught": false }));
    let battered = huts("").after(&[shells(4, true), no_fire.clone()]);
    assert_eq!((battered.hut().protection, battered.through()), (2, Some(0)));
    let ruin = battered.after(&[shells(3, true), no_fire]);
    assert_eq!((ruin.hut().protection, ruin.through()), (0, Some(1)));
    assert_eq!(ruin.after(&[shells(1, true)]).checks(), None);
    ruin.refuses(start("arson"), "Hut is a ruin.");

    for table in
        [huts("").after(&[shells(4, false)]), huts("rules.buildings.simple = true").after(&[shells(4, true)])]
    {
        assert_eq!((table.hut().protection, table.through()), (6, Some(4)));
        assert!(!table.events.iter().any(|it| matches!(it, Event::Village(_))));
    }
    assert!(huts("").decide(&shells(0, true)).is_err());
}

#[test]
fn each_hit_is_a_fire_check_until_one_catches() {
    let (quiet, face) = (huts(""), |face: u32| roll(json!({ "faces": [face] })));
    quiet.refuses(face(1), "No fire check is due.");
    let due = quiet.after(&[shells(4, false)]);
    assert!((due.view().checks.unwrap().chance - 0.8704).abs() < 1e-12);
    due.refuses(advance(5), "A fire check is due. Enter it first.");
    due.refuses(shells(1, false), "A fire check is due. Enter it first.");

    let missed = due.after(&[face(41)]);
    assert_eq!((due.checks(), missed.checks(), missed.hut().burning), (Some((4, 40)), Some((3, 40)), false));
    assert!(quiet.game.step() < due.game.step() && due.game.step() < missed.game.step());
    let lit = missed.after(&[face(40)]);
    assert_eq!((lit.checks(), lit.hut().burning), (None, true));
    assert_eq!(lit.after(&[shells(1, false)]).checks(), None);
    assert_eq!(lit.events.iter().filter(|it| Tracker::traits(it).roll).count(), 2);

    assert_eq!(due.after(&[set("protection", json!(3))]).checks(), Some((4, 40)));
    assert_eq!(due.after(&[set("burning", json!(true))]).checks(), None);
    assert_eq!(huts("rules.buildings.soft.shell_fire = 0").after(&[shells(4, false)]).checks(), None);
}

#[test]
fn the_app_makes_the_checks_with_other_dice_for_each_shot() {
    let table =
        huts("rules.buildings.soft.shell_fire = 1").after(&[json!({ "type": "dice", "mode": "app" })]);
    let table = table.after(&[shells(2, false), shells(2, false)]);
    let dice = |it: &Event| if let Event::FireChecked(check) = it { Some(check.dice.clone()) } else { None };
    let dice: Vec<_> = table.events.iter().filter_map(dice).collect();
    assert_eq!((table.checks(), dice.len()), (None, 2));
    assert_ne!(dice[0], dice[1]);
}

#[test]
fn a_count_must_fit_and_so_must_a_change_to_what_has_been_counted() {
    let full = huts("").after(&[count(1, 3, 0), count(0, 2, 0), count(0, 18, 1)]);
    assert_eq!(full.counts(), [(1, 3, 0), (0, 18, 1)]);
    full.refuses(count(0, 19, 0), "Hut holds 18 figures, not 19.");
    full.refuses(change(json!({ "type": "base", "size": "2 in" })), "Hut holds 4 figures, not 18.");
    assert_eq!(huts("rules.buildings.simple = true").after(&[count(0, 19, 0)]).hut().inside, 19);

    let removed = full.after(&[change(json!({ "type": "remove", "building": 0 }))]);
    assert_eq!((removed.counts(), removed.hut().model.name), (vec![(1, 3, 0)], "Barn".to_owned()));
    removed.refuses(count(0, 1, 0), "There is no building 0.");
}

#[test]
fn a_fire_is_put_out_by_enough_fighters_or_else_drives_out_those_inside() {
    let burning = huts("").after(&[count(1, 2, 5), set("burning", json!(true))]);
    let saved = burning.after(&[count(0, 4, 18), advance(10)]);
    assert_eq!(
        (saved.hut().protection, saved.hut().burning, saved.counts()),
        (4, false, vec![(1, 2, 5), (0, 4, 0)])
    );
    assert_eq!(burning.after(&[count(0, 4, 18), set("burning", json!(false))]).counts(), saved.counts());

    let lost = burning.after(&[count(0, 4, 17), advance(10)]);
    assert_eq!((lost.hut().gutted, lost.driven_out(), lost.counts()), (true, vec![Some(4)], vec![(1, 2, 5)]));
    lost.refuses(count(0, 1, 0), "Hut has burnt out, and nobody can enter it again.");
    assert_eq!(lost.after(&[set("gutted", json!(true)), count(0, 0, 0)]).driven_out(), [Some(4)]);
    assert_eq!(burning.after(&[set("gutted", json!(true))]).driven_out(), [None]);
    assert_eq!(burning.after(&[count(0, 0, 0), advance(10)]).driven_out(), []);

    assert!(lost.after(&[set("protection", json!(0))]).hut().gutted);
    assert!(!lost.after(&[set("protection", json!(1))]).hut().gutted);
    assert!(!burning.after(&[set("protection", json!(0))]).hut().gutted);
}

#[test]
fn a_fire_that_is_lit_on_the_way_burns_for_the_rest_of_the_time() {
    let arson = huts("").after(&[start("arson"), json!({ "type": "advance" })]);
    assert_eq!((arson.minutes_left(), arson.view().minutes), (vec![5], 5));
    let lit = arson.after(&[advance(8)]);
    assert_eq!((lit.hut().burning, lit.minutes_left(), lit.view().minutes), (true, vec![7], 13));
    assert_eq!(lit.game.progress().status, "2 buildings, minute 13");
    lit.refuses(start("arson"), "Hut is burning already.");
    assert!(lit.decide(&start("burning")).is_err() && lit.decide(&advance(0)).is_err());

    let reset = lit.after(&[json!({ "type": "set_time", "minutes": 90 })]);
    assert_eq!((reset.minutes_left(), reset.view().minutes), (vec![7], 90));
}

#[test]
fn each_clock_is_set_and_stopped_by_itself_and_ends_when_it_has_no_point() {
    let both = huts("").after(&[start("arson"), start("loopholing")]);
    let clock =
        |kind: &str, clock: u32| change(json!({ "type": kind, "building": 0, "clock": clock, "minutes": 3 }));
    assert_eq!(both.after(&[clock("minutes_left", 1)]).minutes_left(), [10, 3]);
    assert_eq!(both.after(&[clock("stop_clock", 0)]).minutes_left(), [60]);
    both.refuses(clock("stop_clock", 2), "There is no clock 2 on that building.");
    assert_eq!(both.after(&[set("protection", json!(0))]).minutes_left(), [0; 0]);

    let prepared = both.after(&[clock("minutes_left", 1), advance(3)]);
    assert_eq!((prepared.hut().model.prepared, prepared.minutes_left()), (true, vec![7]));
    prepared.refuses(start("loopholing"), "Hut is prepared already.");
}

#[test]
fn a_stored_state_comes_back_and_an_event_about_no_building_is_refused() {
    let (mut fresh, played) = (huts(""), huts("").after(&[shells(2, true)]));
    fresh.game.restore(played.game.state().clone());
    assert_eq!(fresh.view(), played.view());
    assert!(played.events.iter().any(|it| played.game.describe(it, Seat::Shared).is_some()));
    let print = played.game.handouts();
    assert_eq!((&*print.title, print.models.len()), ("Buildings", 2));
    assert!(!print.reference.is_empty() && print.reference == print.standard);
    for event in
        [json!({ "driven_out": { "building": 2 } }), json!({ "village": { "prepared": { "building": 2 } } })]
    {
        let event = serde_json::from_value(event).unwrap();
        assert_eq!(played.game.vet(&event), Err("There is no building 2.".to_owned()));
    }
}
