//! A range ruler at true size, in strips to be glued end to end.

use adjutant_engine::handouts::{Ruler, RulerStep};
use adjutant_engine::scenario::Colour;

use super::page::{BLACK, Page, SOFT, Style, TINT, ink, sides, true_size_heading};
use super::{MARGIN, MOST_PAGES, Paper};

const TAB: f32 = 12.0;
const HEADING: f32 = 12.0;
/// Of a step's number and distance.
const TOP: f32 = 12.0;
const ROW: f32 = 5.0;
/// Of a column of rolls.
const COLUMN: f32 = 12.0;
/// The depth of a range band's stripe, and its colours in turn.
const STRIPE: f32 = 5.0;
const BAND_COLOURS: [Colour; 4] = [Colour::Green, Colour::Amber, Colour::Red, Colour::Purple];
/// A shorter step has no room for the weapons' names, which are then listed beside the first.
const WIDE: f32 = 50.0;

pub(super) fn pages(ruler: &Ruler, paper: Paper) -> Vec<Page> {
    let [height, width] = paper.size();
    let key_text = match ruler.step_mm < WIDE {
        true => format!(
            "Columns: {}. Rows, from the top: {}. {}",
            ruler.columns.join(", "),
            ruler.rows.join(" · "),
            ruler.key
        ),
        false => ruler.key.clone(),
    };
    let (room, key) = (width - 2.0 * MARGIN - TAB, if key_text.is_empty() { 0.0 } else { 6.0 });
    let stripe = if ruler.steps.iter().any(|step| step.band.is_some()) { STRIPE } else { 0.0 };
    // A strip ends on a step where it can.
    let strip = if ruler.step_mm <= room { (room / ruler.step_mm).floor() * ruler.step_mm } else { room };
    let depth = height - 2.0 * MARGIN - HEADING - key;
    let row = ROW.min((depth - TOP - stripe - 2.0) / ruler.rows.len() as f32);
    let tall = TOP + row * ruler.rows.len() as f32 + stripe + 2.0;
    let whole = ruler.step_mm * ruler.steps.len() as f32;
    let (strips, per_page) = ((whole / strip - 0.001).ceil() as usize, ((depth / tall) as usize).max(1));

    let mut pages: Vec<Page> = Vec::new();
    for index in 0..strips.min((MOST_PAGES + 1) * per_page) {
        if index % per_page == 0 {
            let mut page = Page::new([width, height]);
            true_size_heading(
                &mut page,
                "Range ruler: cut out the strips, and glue each over the tab of the one before",
            );
            if key > 0.0 {
                page.text([MARGIN, MARGIN + HEADING + 2.0], room, Style::plain(3.2), &key_text);
            }
            pages.push(page);
        }
        let Some(page) = pages.last_mut() else { break };
        let (start, top) = (index as f32 * strip, MARGIN + HEADING + key + (index % per_page) as f32 * tall);
        let length = strip.min(whole - start);
        for (step, number) in ruler.steps.iter().zip(1..) {
            let end = number as f32 * ruler.step_mm - start;
            if end > 0.01 && end < length + 0.01 {
                mark_step(
                    page,
                    [MARGIN + end, top],
                    [ruler.step_mm.min(end), tall, row],
                    number,
                    step,
                    ruler,
                );
            }
        }
        if stripe > 0.0 {
            mark_bands(page, top + tall - stripe, [start, length], ruler);
        }
        let tab = if index + 1 < strips { TAB } else { 0.0 };
        if tab > 0.0 {
            page.fill([MARGIN + length + 0.2, top], [TAB - 0.2, tall], 0.0, TINT);
            page.text(
                [MARGIN + length + 1.0, top + tall / 2.0],
                TAB - 2.0,
                Style::plain(2.8).centred(),
                "glue",
            );
        }
        let is_last_on_page = index + 1 == strips || (index + 1) % per_page == 0;
        for (place, (from, to)) in sides([MARGIN, top], [length + tab, tall]).into_iter().enumerate() {
            // The next strip's top is this one's bottom, and two dashed lines would make a solid one.
            if place != 1 || is_last_on_page || index + 2 == strips {
                page.line(from, to, true);
            }
        }
    }
    pages
}

/// A stripe along the foot of one strip, which changes colour where a band ends.
fn mark_bands(page: &mut Page, y: f32, [start, length]: [f32; 2], ruler: &Ruler) {
    let mut near = -start;
    for (band, &colour) in ruler.steps.chunk_by(|a, b| a.band == b.band).zip(BAND_COLOURS.iter().cycle()) {
        let far = near + band.len() as f32 * ruler.step_mm;
        let (left, width) = (MARGIN + near.max(0.0), far.min(length) - near.max(0.0));
        if width > 0.01 {
            page.fill([left, y], [width, STRIPE], 0.0, ink(colour));
            page.text(
                [left + width * 0.05, y + 3.7],
                width * 0.9,
                Style::badge(3.4),
                band[0].band.clone().unwrap_or_default(),
            );
        }
        near = far;
    }
}

/// All that a step says stands just before the line at which it ends.
fn mark_step(
    page: &mut Page,
    [end, top]: [f32; 2],
    [length, tall, row]: [f32; 3],
    number: u32,
    step: &RulerStep,
    ruler: &Ruler,
) {
    let room = (length - 3.0).max(length * 0.7).min(98.0);
    let count = ruler.columns.len() as f32;
    let all_rolls = (COLUMN * count).min(if length < WIDE { room } else { room * 0.6 });
    let (left, column) = (end - (length - room).min(3.0) / 2.0 - room, all_rolls / count);
    let rolls = (0..ruler.columns.len()).map(|place| left + room - all_rolls + place as f32 * column);
    page.line([end, top], [end, top + tall], false);
    page.text([left, top + 6.0], room * 0.3, Style::bold(5.5), number.to_string());
    page.text(
        [left + room * 0.35, top + 6.0],
        room * 0.65,
        Style::bold(4.2).right(),
        format!("up to {}", step.distance),
    );
    for (x, heading) in rolls.clone().zip(&ruler.columns) {
        page.text([x, top + TOP - 1.5], column * 0.95, Style::soft(2.8).right(), heading);
    }
    for (place, (needs, names)) in step.rolls.iter().zip(&ruler.rows).enumerate() {
        let y = top + TOP + row * place as f32;
        if place % 2 == 0 {
            page.fill([left, y], [room, row], 0.0, TINT);
        }
        let ink = if needs.iter().any(Option::is_some) { BLACK } else { SOFT };
        if length >= WIDE {
            page.text(
                [left + 1.0, y + row * 0.74],
                room - all_rolls - 2.0,
                Style::plain(row * 0.64).ink(ink),
                names,
            );
        }
        for (x, need) in rolls.clone().zip(needs) {
            let roll = need.as_deref().unwrap_or("–");
            page.text([x, y + row * 0.78], column * 0.95, Style::bold(row * 0.76).ink(ink).right(), roll);
        }
    }
}
