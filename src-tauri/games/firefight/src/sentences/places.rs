//! A point on the map, in words that find it on a real table.

use std::f64::consts::TAU;

use adjutant_engine::scenario::{Terrain, TerrainKind};
use adjutant_engine::table::{BEHIND, Piece, Point, apart, bearing};

use crate::Firefight;
use crate::map::Site;

/// In steps: a place this near a landmark is by it, and one that is any farther than this is better measured from
/// the table's edges.
const BY: f64 = 0.8;
const TOO_FAR: f64 = 4.0;

/// "the Mill", from "Mill" or "The Mill".
pub(crate) fn the(name: &str) -> String {
    let name = name.trim();
    format!("the {}", name.strip_prefix("The ").or(name.strip_prefix("the ")).unwrap_or(name))
}

fn compass(from: Point, to: Point) -> &'static str {
    let points = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];
    points[(bearing(from, to) / TAU * 8.0 + 8.5) as usize % 8]
}

/// As finely as anybody measures: to a quarter of a step.
pub(super) fn about(game: &Firefight, steps: f64) -> String {
    game.scale().length((steps * 4.0).round().max(1.0) / 4.0)
}

/// What the players call a piece, if anything.
fn name(game: &Firefight, &(drawn, _, site): &(&Terrain, &Piece, Option<Site>)) -> Option<String> {
    match site {
        Some(Site::Building(id)) if !game.building(id).is_standing() => {
            Some(format!("the ruins of {}", the(&game.state.village.name(id))))
        }
        Some(Site::Building(id)) => Some(the(&game.state.village.name(id))),
        _ if drawn.kind == TerrainKind::Zone => None,
        _ if !drawn.label.trim().is_empty() => Some(the(&drawn.label)),
        Some(Site::Objective(place)) => Some(the(&game.setup.file.objectives[place as usize].name)),
        None => None,
    }
}

/// "the hedge by the Mill", "the north side of the Orchard", "open ground 8 in west of the Mill".
pub(crate) fn place(game: &Firefight, at: Point) -> String {
    use TerrainKind::*;
    let Some(map) = game.map() else { return crate::map::words::point(game, at) };
    let kinds = [
        (Building, "the building"),
        (Wall, "the wall"),
        (Hedge, "the hedge"),
        (Wood, "the wood"),
        (Rubble, "the rubble"),
        (Objective, "the marker"),
        (Hill, "the hill"),
        (Road, "the road"),
        (Water, "the water"),
        (Field, "the field"),
    ];
    let is_at = |piece: &Piece| {
        piece.has(at) || matches!(piece.kind, Wall | Hedge) && piece.distance_from(at) <= BEHIND
    };
    let best =
        |kind| map.terrain().filter(|it| it.1.kind == kind && is_at(it.1)).max_by_key(|it| it.0.label.len());
    let here = kinds.into_iter().find_map(|(kind, noun)| Some((best(kind)?, noun)));
    if let Some((it, name)) = here.and_then(|(it, _)| Some((it, name(game, &it)?))) {
        let is_in_the_middle = matches!(it.2, Some(Site::Building(_))) || apart(at, it.1.centre) < BY;
        return if is_in_the_middle {
            name
        } else {
            format!("the {} side of {name}", compass(it.1.centre, at))
        };
    }
    let noun = here.map_or("open ground", |it| it.1);
    let is_named = |it: &(&Terrain, &Piece, Option<Site>)| {
        it.0.kind != Zone && (it.2.is_some() || !it.0.label.trim().is_empty())
    };
    let gaps = map.terrain().filter(is_named).map(|it| (it.1.distance_from(at), it));
    match gaps.min_by(|a, b| a.0.total_cmp(&b.0)).and_then(|(gap, it)| Some((gap, it.1, name(game, &it)?))) {
        Some((gap, piece, name)) if gap <= TOO_FAR => {
            let nearest = if gap > 0.0 { piece.bounds().nearest(at) } else { piece.centre };
            let side = compass(if nearest == at { piece.centre } else { nearest }, at);
            match gap {
                0.0 => format!("{noun} at {name}"),
                ..BY => format!("{noun} just {side} of {name}"),
                _ => format!("{noun} {} {side} of {name}", about(game, gap)),
            }
        }
        _ => {
            let edge = |axis: usize, names: [&str; 2]| match (at[axis], map.field.area.to[axis] - at[axis]) {
                (near, far) if near <= far => format!("{} from the {}", about(game, near), names[0]),
                (_, far) => format!("{} from the {}", about(game, far), names[1]),
            };
            format!("{noun} {} edge and {}", edge(0, ["west", "east"]), edge(1, ["north", "south"]))
        }
    }
}
