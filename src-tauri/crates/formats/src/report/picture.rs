//! A map of hexes, with its counters and arrows.

use adjutant_engine::report::{Cell, Picture, Stroke};

use super::{css, each, escaped};

/// Units of the drawing in a hex's side. Browsers set tiny text badly.
const SIDE: f32 = 100.0;

fn at([x, y]: [f32; 2], inside: String) -> String {
    format!("<g transform=\"translate({:.0} {:.0})\">{inside}</g>", x * SIDE, y * SIDE)
}

pub(super) fn svg(Picture { size: [width, depth], cells, arrows }: &Picture, title: &str) -> String {
    format!(
        "<svg class=\"map\" viewBox=\"0 0 {:.0} {:.0}\" role=\"img\" aria-label=\"The map after {title}\">{}{}{}</svg>",
        width * SIDE,
        depth * SIDE,
        each(cells, |cell| at(cell.centre, ground(cell))),
        each(arrows, arrow),
        each(cells.iter().filter(|cell| !cell.counters.is_empty()), |cell| at(cell.centre, counters(cell))),
    )
}

fn ground(Cell { label, water, place, harm, .. }: &Cell) -> String {
    let fill = match (water, place, harm) {
        (true, ..) => "#b5d0dd",
        (_, None, _) => "#dfe0bf",
        (.., 0) => "#fdfaf0",
        (.., 1) => "#f6d58a",
        _ => "#bdb6ab",
    };
    let name = each(place, |(name, holder)| {
        let state = ["", " · damaged", " · destroyed"][usize::from(*harm).min(2)];
        format!(
            "<text y=\"-56\" x=\"0\">{label}{state}</text><text y=\"62\" fill=\"{}\" class=\"place\">{}</text>",
            css(*holder),
            escaped(name)
        )
    });
    let name = if place.is_some() { name } else { format!("<text y=\"-56\">{label}</text>") };
    format!("<path class=\"hex\" fill=\"{fill}\" d=\"M-100 0l50-86.6h100l50 86.6-50 86.6h-100z\"/>{name}")
}

fn counters(Cell { counters, .. }: &Cell) -> String {
    each(counters.iter().enumerate(), |(place, (label, colour, strength))| {
        let x = (place as f32 - (counters.len() - 1) as f32 / 2.0)
            * (148.0 / counters.len() as f32).min(74.0)
            / SIDE;
        let words = format!("<text y=\"-8\">{}</text><text y=\"22\">{strength}</text>", escaped(label));
        at(
            [x, 0.0],
            format!(
                "<g class=\"counter\"><rect x=\"-35\" y=\"-40\" width=\"70\" height=\"70\" rx=\"9\" fill=\"{}\"/>{words}</g>",
                css(*colour)
            ),
        )
    })
}

fn arrow(Stroke { from, to, colour, dashed }: &Stroke) -> String {
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    let (angle, end) = (down.atan2(across).to_degrees(), across.hypot(down) * SIDE - 45.0);
    let (colour, dashes) = (css(*colour), if *dashed { "16 10" } else { "none" });
    let shaft = format!(
        "<path d=\"M0 0H{:.0}\" stroke=\"{colour}\" stroke-width=\"12\" stroke-dasharray=\"{dashes}\"/>",
        end - 25.0
    );
    at(
        *from,
        format!(
            "<g transform=\"rotate({angle:.0})\">{shaft}<path d=\"M{end:.0} 0l-34-20v40z\" fill=\"{colour}\"/></g>"
        ),
    )
}
