//! Each kind of terrain, by the standard rules and by a club's.

use adjutant_engine::table::Mover::{self, Air, Foot, Vehicle};
use adjutant_engine::table::Sight::{Blocked, Clear, Cover};

use super::*;

const WEST: Point = [1.0, 5.0];
const INSIDE: Point = [6.0, 5.0];
const EAST: Point = [11.0, 5.0];

fn one(kind: &str) -> Battlefield {
    field("", json!([piece(kind, [5.0, 3.0], [2.0, 4.0])]))
}

#[test]
fn each_kind_is_seen_into_out_of_and_through_as_the_rules_say() {
    for (kind, expected) in [
        ("wood", [Cover, Clear, Blocked]),
        ("building", [Cover, Clear, Blocked]),
        ("hill", [Clear, Clear, Blocked]),
        ("rubble", [Cover, Clear, Clear]),
        ("smoke", [Blocked; 3]),
        ("water", [Clear; 3]),
        ("field", [Clear; 3]),
        ("road", [Clear; 3]),
        ("zone", [Clear; 3]),
    ] {
        let field = one(kind);
        let lines = [(WEST, INSIDE), (INSIDE, EAST), (WEST, EAST)];
        assert_eq!(lines.map(|(from, to)| field.sight(from, to)), expected, "{kind}");
    }
}

#[test]
fn a_line_may_graze_a_wood_but_not_slip_between_two_that_touch() {
    let wood = one("wood");
    assert_eq!([wood.sight([1.0, 3.0], [11.0, 3.0]), wood.sight([3.0, 5.0], [7.0, 1.0])], [Clear; 2]);
    let two =
        field("", json!([piece("wood", [5.0, 3.0], [2.0, 2.0]), piece("wood", [5.0, 5.0], [2.0, 2.0])]));
    assert_eq!(two.sight(WEST, EAST), Blocked);
}

#[test]
fn a_hedge_covers_only_those_just_behind_it() {
    let rectangle = piece("hedge", [4.9, 3.0], [0.2, 4.0]);
    for hedge in [rectangle, json!({ "kind": "wall", "points": [[5, 3], [5, 7], [1, 11]] })] {
        let field = field("", json!([hedge]));
        let lines = [(WEST, [5.6, 5.0]), (WEST, [5.7, 5.0]), (EAST, [5.6, 5.0]), ([5.6, 5.0], WEST)];
        assert_eq!(lines.map(|(from, to)| field.sight(from, to)), [Cover, Clear, Clear, Clear]);
    }
}

#[test]
fn a_hill_sees_over_woods_and_hedges_but_not_buildings() {
    let from_a_hill = |between: Value, to| {
        field("", json!([piece("hill", [0.0, 4.0], [2.0, 2.0]), between])).sight(WEST, to)
    };
    assert_eq!(from_a_hill(piece("wood", [5.0, 3.0], [2.0, 4.0]), EAST), Clear);
    assert_eq!(from_a_hill(piece("wood", [5.0, 3.0], [2.0, 4.0]), INSIDE), Cover);
    assert_eq!(from_a_hill(piece("hedge", [10.6, 3.0], [0.2, 4.0]), EAST), Clear);
    assert_eq!(from_a_hill(piece("building", [5.0, 3.0], [2.0, 4.0]), EAST), Blocked);
    assert_eq!(from_a_hill(piece("wood", [1.4, 4.5], [0.5, 1.0]), EAST), Blocked);
}

#[test]
fn range_is_to_a_buildings_wall() {
    assert_eq!([one("building").range(WEST, INSIDE), one("wood").range(WEST, INSIDE)], [4.0, 5.0]);
    assert_eq!([0.0, 3.0, 3.001].map(Battlefield::whole_steps), [1, 3, 4]);
}

fn cost(field: &Battlefield, mover: Mover) -> Option<f64> {
    field.route(mover, field.snap(WEST), field.snap(EAST)).map(|it| it.cost.round())
}

#[test]
fn water_is_crossed_only_by_a_road_and_a_wall_only_on_foot() {
    let across = |kind| json!({ "kind": kind, "points": [[6, 0], [6, 12]] });
    for rules in ["", HEXES] {
        let open = cost(&field(rules, json!([])), Foot);
        let (river, wall) = (field(rules, json!([across("water")])), field(rules, json!([across("wall")])));
        assert_eq!([Foot, Vehicle, Air].map(|it| cost(&river, it)), [None, None, open], "{rules}");
        assert_eq!([Foot, Vehicle].map(|it| cost(&wall, it)), [open, None], "{rules}");
        let bridged =
            field(rules, json!([across("water"), { "kind": "road", "points": [[0, 10], [18, 10]] }]));
        let way = bridged.route(Vehicle, bridged.snap(WEST), bridged.snap(EAST)).unwrap();
        assert!((13.0..17.0).contains(&way.cost) && way.path.iter().any(|it| it[1] > 9.4), "{way:?}");
    }
}

#[test]
fn a_rule_set_can_change_what_terrain_does() {
    let rules = "rules.terrain.field = { sight = 'into', cover = 'inside', foot = 'slow' }";
    let corn = field(rules, json!([piece("field", [5.0, 0.0], [2.0, 12.0])]));
    assert_eq!([corn.sight(WEST, INSIDE), corn.sight(WEST, EAST)], [Cover, Blocked]);
    assert_eq!([Foot, Vehicle].map(|it| cost(&corn, it)), [Some(12.0), Some(10.0)]);
}

#[test]
fn on_hexes_terrain_fills_them_and_a_line_along_an_edge_takes_two_to_block() {
    let hexes = field(HEXES, json!([]));
    assert_eq!((hexes.hexes().len(), hexes.snap([0.0, 0.0])), (230, [0.577, 0.5]));
    // These two face each other along the edge between two others.
    let ([from, to], [north, south]) = ([[0.577, 4.5], [2.309, 4.5]], [[1.4, 3.9], [1.4, 4.9]]);
    let woods = |at: &[Point]| field(HEXES, at.iter().map(|&it| piece("wood", it, [0.1, 0.1])).collect());
    assert_eq!(woods(&[north]).pieces[0].hexes, [[1.443, 4.0]]);
    assert_eq!(
        [&[north][..], &[south], &[north, south]].map(|it| woods(it).sight(from, to)),
        [Clear, Clear, Blocked]
    );
    assert_eq!(hexes.range(from, to), 2.0);
}
