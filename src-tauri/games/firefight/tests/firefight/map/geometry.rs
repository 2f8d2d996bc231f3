//! Sight, range and paths against Shapely's answers, which geometry.py stores, and what must hold on any table.

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::table::{Area, Mover, Sight, apart, crosses_itself, on_bearing, rounded};

use super::*;

fn stored(key: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("geometry.json")).unwrap();
    all[key].as_array().unwrap().clone()
}

fn list<T: serde::de::DeserializeOwned>(value: &Value) -> Vec<T> {
    serde_json::from_value::<Option<_>>(value.clone()).unwrap().unwrap_or_default()
}

#[test]
fn sight_range_and_the_shortest_way_agree_with_shapely() {
    let (mut wrong, mut checked) = (Vec::new(), 0);
    for (number, table) in stored("tables").iter().enumerate() {
        let field = field(if table["hexes"] == true { HEXES } else { "" }, table["terrain"].clone());
        for (from, to, sight, range) in list::<(Point, Point, String, f64)>(&table["lines"]) {
            let ours = (field.sight(from, to), field.range(from, to));
            if json!(ours.0) != sight || (ours.1 - range).abs() > 0.001 {
                wrong.push(format!("table {number}, {from:?} to {to:?}: {ours:?}, not {sight} at {range}"));
            }
            checked += 1;
        }
        for (from, to, length) in list::<(Point, Point, f64)>(&table["ways"]) {
            // Ours gives each corner a little room.
            let ours = field.route(Mover::Foot, from, to).map(|it| it.cost);
            if !ours.is_some_and(|it| (length - 0.001..length + 0.15).contains(&it)) {
                wrong.push(format!("table {number}, {from:?} to {to:?}: a way of {ours:?}, not {length}"));
            }
            checked += 1;
        }
    }
    assert!(wrong.is_empty() && checked > 950, "of {checked}:\n{}", wrong.join("\n"));
}

#[test]
fn an_outline_crosses_itself_when_shapely_says_so() {
    for (outline, crosses) in list::<(Vec<Point>, bool)>(&stored("outlines").into()) {
        assert_eq!(crosses_itself(&outline), crosses, "{outline:?}");
    }
}

const TABLE: Area = Area { from: [0.0; 2], to: [18.0, 12.0] };

/// Half of them are on whole steps, where lines run along edges and through corners.
fn point(rng: &mut Stream) -> Point {
    let point = rounded(TABLE.anywhere(rng));
    if rng.one_in(2) { point.map(f64::round) } else { point }
}

fn random_piece(rng: &mut Stream, kinds: &[&str]) -> Value {
    let (kind, at) = (*rng.pick(kinds).unwrap(), point(rng));
    if rng.one_in(2) {
        return piece(kind, at, [0, 1].map(|_| f64::from(1 + rng.below(3))));
    }
    let corners = 3 + rng.below(6);
    let corner =
        |it| on_bearing(at, 6.2 * f64::from(it) / f64::from(corners), 0.5 + f64::from(rng.below(25)) / 10.0);
    json!({ "kind": kind, "points": (0..corners).map(corner).collect::<Vec<_>>() })
}

const LEVEL: [&str; 7] = ["wood", "building", "smoke", "hedge", "wall", "rubble", "water"];

/// Every third is on hexes, and every other has hills.
fn tables(count: u64) -> impl Iterator<Item = (&'static str, Vec<Value>, Stream)> {
    (0..count).map(|seed| {
        let mut rng = Dice::new(seed).for_random_play();
        let mut terrain: Vec<Value> = (0..10).map(|_| random_piece(&mut rng, &LEVEL)).collect();
        terrain.extend((0..seed % 2 * 2).map(|_| random_piece(&mut rng, &["hill"])));
        (if seed % 3 == 2 { HEXES } else { "" }, terrain, rng)
    })
}

#[test]
fn sight_and_range_are_the_same_both_ways_and_a_blocker_never_reveals() {
    let mut seen = [0; 3];
    for (rules, mut terrain, mut rng) in tables(24) {
        let before = field(rules, json!(terrain));
        terrain.insert(rng.below(10) as usize, random_piece(&mut rng, &LEVEL));
        let after = field(rules, json!(terrain));
        for _ in 0..300 {
            let (a, b) = (point(&mut rng), point(&mut rng));
            assert_eq!(before.sees(a, b), before.sees(b, a), "{a:?} {b:?} {rules} {}", json!(terrain));
            assert_eq!(before.range(a, b), before.range(b, a));
            assert!(after.sight(a, b) >= before.sight(a, b), "{a:?} {b:?} {rules} {}", json!(terrain));
            seen[before.sight(a, b) as usize] += 1;
        }
    }
    assert!(seen.iter().all(|&it| it > 200), "{seen:?}");
}

/// As a screen fills them: by the nonzero rule, in one path.
fn is_within(outlines: &[Vec<Point>], [x, y]: Point) -> bool {
    let edges = outlines.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    let crossed = edges
        .filter(|(a, b)| (a[1] > y) != (b[1] > y) && a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0]) > x);
    crossed.map(|(a, b)| if b[1] > a[1] { 1 } else { -1 }).sum::<i32>() != 0
}

/// Whether an answer changes within a hair of a point, where rounding decides it.
fn is_on_a_border(at: Point, answer: impl Fn(Point) -> bool, hair: f64) -> bool {
    (0..8).any(|it| answer(on_bearing(at, f64::from(it) * 0.785, hair)) != answer(at))
}

#[test]
fn what_is_shaded_is_what_cannot_be_seen() {
    for (rules, terrain, mut rng) in tables(24) {
        let field = field(rules, json!(terrain));
        for _ in 0..4 {
            let eye = field.snap(point(&mut rng));
            let shade = field.shade(eye);
            for _ in 0..60 {
                let at = field.snap(TABLE.anywhere(&mut rng).map(|it| it * 0.99 + 0.05));
                let is_shaded =
                    shade.iter().rfind(|it| is_within(&it.outlines, at)).is_some_and(|it| it.hidden);
                let agrees = is_shaded == (field.sight(eye, at) == Sight::Blocked);
                assert!(
                    agrees || is_on_a_border(at, |it| field.sees(eye, it), 0.01),
                    "{eye:?} {at:?} {rules} {}",
                    json!(terrain)
                );
            }
        }
    }
}

#[test]
fn what_is_shown_as_in_reach_can_be_reached_and_an_advance_is_never_too_long() {
    for (rules, terrain, mut rng) in tables(12) {
        let (field, mover) =
            (field(rules, json!(terrain)), if rng.one_in(2) { Mover::Foot } else { Mover::Vehicle });
        let from =
            (0..).map(|_| field.snap(TABLE.anywhere(&mut rng))).find(|&it| field.is_open(mover, it)).unwrap();
        let reach = field.reach(mover, from, 4.0);
        let is_reached =
            |at| field.is_open(mover, at) && field.route(mover, from, at).is_some_and(|it| it.cost <= 4.005);
        for _ in 0..15 {
            let at = field.snap(on_bearing(
                from,
                f64::from(rng.below(63)) / 10.0,
                f64::from(rng.below(48)) / 10.0,
            ));
            let is_at_the_edge = [0, 1].iter().any(|&axis| [0.0, TABLE.to[axis]].contains(&at[axis]));
            let agrees = is_within(&reach, at) == is_reached(at) || is_at_the_edge;
            assert!(
                agrees || is_on_a_border(at, is_reached, 0.15),
                "{mover:?} {from:?} {at:?} {rules} {}",
                json!(terrain)
            );
        }
        let end = field.advance(mover, from, field.snap(point(&mut rng)), 4.0);
        assert!(
            is_reached(end) && apart(from, end) <= 4.005,
            "{mover:?} {from:?} {end:?} {rules} {}",
            json!(terrain)
        );
    }
}
