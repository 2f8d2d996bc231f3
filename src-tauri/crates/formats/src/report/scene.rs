//! The map as a round left it, with that round's moves and shots.

use adjutant_engine::report::{Chapter, Scene, SceneCounter, Scenery, Trail};
use adjutant_engine::scenario::{Ground, Terrain, TerrainKind};
use adjutant_engine::table::{Area, Point, hexagon};
use maud::{Markup, html};

use super::css;

/// Units of the drawing in a step. Browsers set tiny text badly.
const STEP: f64 = 100.0;

fn xy([x, y]: Point) -> String {
    format!("{:.0} {:.0}", x * STEP, y * STEP)
}

fn outline(ring: &[Point]) -> String {
    format!("M{}z", ring.iter().map(|&it| xy(it)).collect::<Vec<_>>().join(" "))
}

fn hexes(centres: &[Point]) -> String {
    centres.iter().map(|&it| outline(&hexagon(it))).collect()
}

/// Takes `scene` through a chapter. Nothing is drawn of one that was played with no map.
pub(super) fn after(scene: &mut Scene, Chapter { title, passages, .. }: &Chapter) -> Option<Markup> {
    let changes: Vec<_> = passages.iter().filter_map(|it| it.map.as_ref()).collect();
    changes.iter().for_each(|change| scene.apply(change));
    let Scenery { plan, hexes: grid, filled, flags } =
        scene.scenery.as_ref().filter(|_| !changes.is_empty())?;
    let ground = match plan.ground {
        Ground::Grass => "#a9ba76",
        Ground::Sand => "#dfc48c",
        Ground::Snow => "#e3ebf0",
        Ground::Paving => "#b4ae9f",
    };
    // Counters and words keep their size, however large the table is.
    let scale = f64::from(plan.width.max(plan.depth)) / 18.0;
    let upright = |at: Point| format!("translate({}) scale({scale:.2})", xy(at));
    let mut pieces: Vec<_> = plan.terrain.iter().zip(filled).filter_map(painted).collect();
    pieces.sort_by_key(|it| it.0);
    let labelled = plan.terrain.iter().filter(|it| !it.label.is_empty() && it.kind != TerrainKind::Zone);
    Some(html! {
        svg.map.plan viewBox={ "0 0 " (xy(plan.area().to)) } role="img" aria-label={ "The map after " (title) } {
            path d=(outline(&plan.area().corners())) fill=(ground) {}
            @for (_, piece) in pieces { (piece) }
            @if !grid.is_empty() { path.hex fill="none" d=(hexes(grid)) {} }
            @for Trail { from, to, colour, shot } in changes.iter().flat_map(|it| &it.trails) {
                path.trail.shot[*shot] d={ "M" (xy(*from)) " " (xy(*to)) } stroke=(css(*colour)) {}
            }
            @for piece in labelled {
                @let area = Area::around(piece.rings().into_iter().flatten());
                text.label transform=(upright([area.centre()[0], area.to[1]])) y="26" { (piece.label) }
            }
            @for &(at, holder) in flags {
                path.flag transform=(upright(at)) fill=(css(holder)) d="M0 0v-90l56 20-56 20z" {}
            }
            @for SceneCounter { at, number, colour, kind, dashed } in scene.counters.values() {
                g.counter.dashed[*dashed] transform=(upright(*at)) {
                    rect x="-36" y="-36" width="72" height="72" rx=(if kind == "blind" { 36 } else { 10 })
                        fill=(css(*colour)) {}
                    text y="15" { @if kind == "blind" { "?" } (number) }
                }
            }
        }
    })
}

/// After its layer, the lowest being 0.
fn painted((piece, filled): (&Terrain, &Vec<Point>)) -> Option<(u8, Markup)> {
    use TerrainKind::*;
    let (layer, fill) = match piece.kind {
        Zone | Objective => return None,
        Hill => (0, "#c2b173"),
        Field => (1, "#dcc873"),
        Water => (2, "#6fa9c7"),
        Road => (3, "#d9c9a3"),
        Rubble => (4, "#928a7d"),
        Wood => (5, "#4c7a3f"),
        Hedge => (6, "#2f5a2c"),
        Wall => (6, "#6f6a62"),
        Building => (7, "#a8553a"),
        Smoke => (8, "#f1f0eccc"),
    };
    // These would be lost in a whole hex, so they keep their line.
    let d = if filled.is_empty() || matches!(piece.kind, Road | Hedge | Wall) {
        piece.rings().iter().map(|ring| outline(ring)).collect()
    } else {
        hexes(filled)
    };
    Some((layer, html! { path fill=(fill) d=(d) {} }))
}
