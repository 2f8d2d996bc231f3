//! A map of hexes, with its counters and arrows.

use adjutant_engine::report::{Cell, Picture, Stroke};
use maud::{Markup, html};

use super::css;

/// Units of the drawing in a hex's side. Browsers set tiny text badly.
const SIDE: f32 = 100.0;

fn at([x, y]: [f32; 2]) -> String {
    format!("translate({:.0} {:.0})", x * SIDE, y * SIDE)
}

pub(super) fn svg(Picture { size: [width, depth], cells, arrows }: &Picture, title: &str) -> Markup {
    html! {
        svg.map viewBox=(format!("0 0 {:.0} {:.0}", width * SIDE, depth * SIDE)) role="img"
            aria-label={ "The map after " (title) } {
            @for cell in cells { g transform=(at(cell.centre)) { (ground(cell)) } }
            @for it in arrows { (arrow(it)) }
            @for cell in cells { (counters(cell)) }
        }
    }
}

fn ground(Cell { label, water, place, harm, .. }: &Cell) -> Markup {
    let fill = match (water, place, harm) {
        (true, ..) => "#b5d0dd",
        (_, None, _) => "#dfe0bf",
        (.., 0) => "#fdfaf0",
        (.., 1) => "#f6d58a",
        _ => "#bdb6ab",
    };
    html! {
        path.hex fill=(fill) d="M-100 0l50-86.6h100l50 86.6-50 86.6h-100z" {}
        @if let Some((name, holder)) = place {
            text y="-56" { (label) (["", " · damaged", " · destroyed"][usize::from(*harm).min(2)]) }
            text.place y="62" fill=(css(*holder)) { (name) }
        } @else {
            text y="-56" { (label) }
        }
    }
}

fn counters(Cell { counters, centre: [x, y], .. }: &Cell) -> Markup {
    let apart = (148.0 / counters.len() as f32).min(74.0) / SIDE;
    let along = |place: usize| x + (place as f32 - (counters.len() - 1) as f32 / 2.0) * apart;
    html! {
        @for (place, (label, colour, strength)) in counters.iter().enumerate() {
            g.counter transform=(at([along(place), *y])) {
                rect x="-35" y="-40" width="70" height="70" rx="9" fill=(css(*colour)) {}
                text y="-8" { (label) }
                text y="22" { (strength) }
            }
        }
    }
}

fn arrow(Stroke { from, to, colour, dashed }: &Stroke) -> Markup {
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    let (angle, end) = (down.atan2(across).to_degrees().round(), (across.hypot(down) * SIDE - 45.0).round());
    html! {
        g transform={ (at(*from)) " rotate(" (angle) ")" } {
            path d={ "M0 0H" (end - 25.0) } stroke=(css(*colour)) stroke-width="12"
                stroke-dasharray=(if *dashed { "16 10" } else { "none" }) {}
            path d={ "M" (end) " 0l-34-20v40z" } fill=(css(*colour)) {}
        }
    }
}
