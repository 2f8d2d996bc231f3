//! Garrisons, and what is done about them.

use adjutant_buildings::Change;

use super::*;

const MILL: BuildingId = BuildingId(0);
const INSIDE: Point = [8.5, 6.0];
const FEW: &str = "figures = [{ count = 4, weapon = 'musket' }]";
const CART: Placed = ("Cart", "vehicle = { kind = 'truck' }", [17.5, 0.0]);

/// Stone, with four firers on its front and back, and two on each end. Its front is to the south.
fn around_the_mill(more: &str, model: &str, blue: &[Placed], red: &[Placed]) -> Table {
    let mill = "name = 'Mill', size = '150 x 100 mm', storeys = 2, material = 'stone'";
    let mut piece = json!({ "kind": "building", "at": [8, 5.5], "size": [2, 1], "building": "Mill" });
    if more.contains("objectives") {
        piece["objective"] = json!("The mill");
    }
    situation(&format!("buildings = [{{ {mill}{model} }}]\n{more}"), json!([piece]), blue, red)
}

const HELD: &str = "objectives = [{ name = 'The mill', points = 20 }]";

#[test]
fn it_goes_into_a_house_that_is_an_objective() {
    let mut table =
        around_the_mill(HELD, "", &[("Able", RIFLES, [9.0, 10.0])], &[("Xray", RIFLES, [12.0, 0.0])]);
    table.orders_it(3, "into the Mill");
    assert_eq!(
        (table.unit(FIRST).inside, table.game.state().holders[0]),
        (Some(Shelter::Building(MILL)), Some(BLUE))
    );
}

#[test]
fn two_squads_in_a_house_fire_only_from_the_face_that_bears_and_no_more_than_it_holds() {
    let blue = [("Able", RIFLES, INSIDE), ("Baker", RIFLES, [9.5, 6.0])];
    let mut table = around_the_mill(
        "rules.hand = [4]",
        "",
        &blue,
        &[("Horde", "figures = [{ count = 30 }]", [9.0, 1.0])],
    );
    table.orders_it(1, "fires at Horde from the back of the Mill");
    let window = |event: &Event| if let Event::Fired { shot, .. } = event { shot.from.clone() } else { None };
    let fired: Vec<_> =
        table.events.iter().filter_map(window).map(|it| (it.face, it.figures.len())).collect();
    assert_eq!(fired, [(Face::Back, 4)]);
}

#[test]
fn it_fights_a_fire_that_it_can_put_out_and_leaves_one_that_it_cannot() {
    let alight = |model| {
        let table = around_the_mill(
            "rules.buildings.fire_fighters = 'occupants'",
            model,
            &[("Able", RIFLES, INSIDE)],
            &[CART],
        );
        table.after([Command::Building { change: Change::Burning { building: MILL, burning: true } }])
    };
    let mut table = alight(", water = true");
    table.orders_it(1, "fights the fire in the Mill");
    table.orders(2);
    let mill = &table.game.state().village[MILL];
    assert!(!mill.is_burning() && !mill.gutted);
    let mut table = alight("");
    table.orders_it(1, "The building is on fire.");
    assert_eq!(table.unit(FIRST).inside, None);
}

#[test]
fn sappers_with_time_in_hand_loophole_their_house_and_finish() {
    let sappers = "figures = [{ count = 6, sapper = true, weapon = 'musket' }]";
    let mut table =
        around_the_mill(HELD, ", reinforced_roof = true", &[("Sappers", sappers, INSIDE)], &[CART]);
    table.orders_it(1, "start to loophole the Mill");
    table.orders(6);
    assert!(table.game.state().village[MILL].model.prepared);
}

#[test]
fn sappers_burn_a_garrison_out_and_a_gun_shells_it() {
    let garrison = [("Xray", "quality = 'veteran'\nfigures = [{ count = 6, weapon = 'musket' }]", INSIDE)];
    let sappers = "quality = 'veteran'\nfigures = [{ count = 6, sapper = true, weapon = 'musket' }]";
    let mut table =
        around_the_mill(HELD, ", prepared = true", &[("Sappers", sappers, [12.0, 6.0])], &garrison);
    table.orders_it(3, "start to set the Mill alight");
    table.orders(5);
    assert!(table.game.state().village[MILL].gutted);

    let gun = "figures = [{ weapon = 'field_gun' }, { count = 2, weapon = 'musket' }]";
    let mut table = around_the_mill(HELD, "", &[("Gun", gun, [9.0, 11.9])], &garrison);
    table.orders_it(1, "Gun fires at Xray");
    assert!(table.game.state().village[MILL].protection < 12);
}

#[test]
fn it_storms_a_house_at_a_corner_where_two_faces_can_be_reached() {
    let crowd = "figures = [{ count = 12, weapon = 'musket' }]";
    let mut table = around_the_mill(HELD, "", &[("Able", crowd, [11.0, 7.5])], &[("Xray", FEW, INSIDE)]);
    table.orders_it(1, "assaults Xray, at the left and front of the Mill");
    let dice = table
        .events
        .iter()
        .find_map(|it| if let Event::Assaulted(fight) = it { Some(fight.dice[0]) } else { None });
    assert_eq!(dice, Some(10));
}
