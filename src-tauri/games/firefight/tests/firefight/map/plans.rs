//! How a plan's pieces are tied to buildings and objectives, and what is wrong with a plan.

use adjutant_engine::scenario::{Draft, Scenario};
use adjutant_firefight::editing::{Edit, FirefightDraft};
use adjutant_firefight::map::Site;

use super::*;
use crate::GAMES;

const VILLAGE: &str = r#"
buildings = [
  { name = "Old mill", size = "200 x 100 mm", material = "stone" },
  { name = "North barn", size = "200 x 100 mm", material = "wood" },
  { name = "South barn", size = "8 x 4 in", material = "wood" },
]
objectives = [{ name = "The mill", points = 5 }, { id = "ford", name = "The ford", points = 5 }]
"#;

fn labelled(label: &str, x: f64) -> Value {
    json!({ "kind": "building", "at": [x, 5], "size": [2, 1], "label": label })
}

fn draft(terrain: Value) -> Draft {
    Draft::new(with_terrain(scenario(VILLAGE), terrain), GAMES).unwrap()
}

fn warnings(draft: &Draft) -> Vec<String> {
    draft.warnings().iter().map(|it| it.sentence()).collect()
}

fn ties(table: &Table) -> Vec<(Option<u16>, Option<u32>)> {
    table.map().pieces.iter().map(|it| (it.building.map(|id| id.0), it.objective)).collect()
}

#[test]
fn a_tie_holds_whatever_the_labels_say() {
    let (mut first, mut second) = (labelled("Old mill", 1.0), labelled("The ford", 5.0));
    (first["building"], first["objective"], second["building"]) =
        ("South barn".into(), "ford".into(), "Old mill".into());
    let terrain = json!([first, second]);
    let table = Table::of(with_terrain(scenario(VILLAGE), terrain.clone())).after([switch(true)]);
    assert_eq!(ties(&table), [(Some(2), Some(1)), (Some(0), None)]);

    let mut edited = FirefightDraft::of(&draft(terrain)).unwrap();
    edited.edit(Edit::RenameBuilding { building: 2, name: "Byre".into() }).unwrap();
    assert_eq!(edited.finish().value()["table"]["terrain"][0]["building"], "Byre");
}

#[test]
fn an_older_plan_goes_by_its_labels_and_what_is_in_doubt_asks_to_be_placed() {
    let terrain = json!([labelled("Mill", 1.0), labelled("Barn", 5.0)]);
    let mut table = Table::of(with_terrain(scenario(VILLAGE), terrain.clone())).after([switch(true)]);
    assert_eq!(ties(&table), [(Some(0), Some(0)), (None, None)]);
    let sites = [Site::Building(BuildingId(1)), Site::Building(BuildingId(2)), Site::Objective(1)];
    assert_eq!(table.map().unsited, sites);
    let asked = warnings(&draft(terrain));
    assert!(
        asked.len() == 3 && asked[2].ends_with("no piece of the plan is “The ford”: place it."),
        "{asked:?}"
    );

    let site = |site, at: Point| on_map(json!({ "type": "site", "site": site, "at": at, "front": "east" }));
    table.play([
        site(sites[0], [6.0, 5.5]),
        site(sites[1], [3.0, 9.0]),
        site(sites[1], [12.0, 6.0]),
        site(sites[2], [9.0, 2.0]),
    ]);
    assert_eq!(ties(&table)[1..], [(Some(1), None), (Some(2), None), (None, Some(1))]);
    let MapView { plan, unsited, .. } = table.map();
    assert_eq!(
        (plan.terrain[2].at, plan.terrain[2].size, unsited),
        (Some([11.5, 5.0]), Some([1.0, 2.0]), vec![])
    );
}

#[test]
fn a_crossed_outline_and_a_piece_off_the_table_are_named_and_still_play() {
    let bow = json!({ "kind": "wood", "label": "Copse", "points": [[1, 1], [4, 4], [4, 1], [1, 4]] });
    let file = with_terrain(
        scenario(""),
        json!([bow, piece("hill", [17.0, 2.0], [3.0, 2.0]), piece("wood", [30.0, 30.0], [1.0, 1.0])]),
    );
    let said = warnings(&Draft::new(file.clone(), GAMES).unwrap());
    assert_eq!(said.len(), 3);
    assert!(said[0].ends_with("the outline of the wood “Copse” crosses itself."), "{said:?}");
    assert!(said[1].ends_with("Piece of terrain 2: some or all of this hill is off the table."), "{said:?}");
    let hexes = set(Setting::Measure { measure: adjutant_firefight::spec::Measure::Hexes });
    assert_eq!(Table::of(file).after([switch(true), deploy(), hexes]).map().counters.len(), 9);
}

#[test]
fn a_piece_with_no_shape_or_a_bad_tie_is_a_fault() {
    let tied = |key: &str, to: &str| json!({ "kind": "building", "at": [1, 1], "size": [1, 1], key: to });
    for (terrain, cause) in [
        (json!([{ "kind": "wood", "size": [1, 1] }]), "needs a corner"),
        (json!([{ "kind": "wood", "points": [[1, 1]] }]), "has one point"),
        (json!([{ "kind": "wood", "points": [[1, 1], [2], [3, 3]] }]), "the least is 2"),
        (json!([{ "kind": "wood", "points": vec![[1, 1]; 61] }]), "the most is 60"),
        (json!([tied("building", "Inn")]), "unknown building “Inn”"),
        (json!([tied("objective", "fort")]), "did you mean “ford”"),
        (json!([tied("objective", "ford"), tied("objective", "The ford")]), "that objective already"),
    ] {
        let faults = Scenario::from_partial(with_terrain(scenario(VILLAGE), terrain), GAMES).unwrap_err();
        assert!(faults[0].message.contains(cause), "{faults:?}");
    }
    let plan = |width: u32| on_map(json!({ "type": "plan", "plan": { "width": width, "depth": 12 } }));
    assert!(Table::new("").refuses(plan(4000), "bad_plan").contains("width: 4000 is too large"));
    assert_eq!(Table::new("").after([plan(20)]).map().plan.width, 20);
}

#[test]
fn every_bundled_plan_is_tied_up_and_deploys_each_unit_on_open_ground_of_its_own() {
    for text in crate::random_play::files_in("scenarios/firefight") {
        let scenario = Scenario::read(text.as_bytes(), GAMES).unwrap();
        assert_eq!(warnings(&Draft::of(&scenario)), [""; 0]);
        let mut file = scenario.complete().clone();
        file["table"]["terrain"].as_array_mut().unwrap().iter_mut().for_each(|it| it["label"] = "".into());
        let table = Table::of(file).after([switch(true), deploy()]);
        let map = table.map();
        assert!(map.unsited.is_empty() && map.suggested.is_empty(), "{}: {:?}", scenario.name(), map.unsited);
        for (at, counter) in map.counters.iter().enumerate() {
            assert!(
                map.counters[..at].iter().all(|it| it.at != counter.at),
                "{}: {counter:?}",
                scenario.name()
            );
        }
    }
}
