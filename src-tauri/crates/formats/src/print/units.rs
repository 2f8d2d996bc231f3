//! A card for each unit, with its photo and a box for every figure.

use adjutant_engine::handouts::{SideHandouts, UnitCard};

use super::Paper;
use super::fonts::Fonts;
use super::page::{BLACK, Mark, Page, Style, TINT, cut_out, ink, shrunk_to_fit};
use crate::photo::Photo;

const CARD: [f32; 2] = [95.0, 65.0];
const PADDING: f32 = 4.0;
const WIDTH: f32 = CARD[0] - 2.0 * PADDING;
const PHOTO: [f32; 2] = [36.0, 30.0];
/// From the top of the card.
const BODY: f32 = 16.0;
/// The depths that these take from the body, on a card that has them.
const STATS: f32 = 4.5;
const TALLIES: f32 = 8.5;

/// The largest size of a box, and its corners' radius as a share of that.
type Boxes = [f32; 2];
const BOXES: Boxes = [7.0, 0.125];
const RINGS: Boxes = [4.0, 0.5];

pub(super) fn pages(sides: &[SideHandouts], photos: &[Photo], paper: Paper, fonts: &Fonts) -> Vec<Page> {
    let units: Vec<_> =
        sides.iter().flat_map(|side| side.units.iter().map(move |unit| (side, unit))).collect();
    cut_out(paper.size(), CARD, &units, |page, [x, y], (side, unit)| {
        let x = x + PADDING;
        heading(page, [x, y], side, unit, fonts);
        let mut room = [WIDTH, PHOTO[1]];
        if let Some(id) = unit.photo.clone().filter(|id| photos.iter().any(|photo| photo.id == *id)) {
            room[0] -= PHOTO[0] + 3.0;
            let at = [x + WIDTH - PHOTO[0], y + BODY];
            page.fill(at, PHOTO, 0.0, TINT);
            page.marks.push(Mark::Photo { at, size: PHOTO, id });
        }
        let mut top = y + BODY;
        if !unit.stats.is_empty() {
            page.text([x, top + 2.8], room[0], Style::bold(3.4), &unit.stats);
            (top, room[1]) = (top + STATS, room[1] - STATS);
        }
        let tallies = if unit.tallies.is_empty() { 0.0 } else { TALLIES };
        if unit.figures.is_empty() {
            page.prose(fonts, [x, top], room, &[(Style::plain(3.6), &unit.weapons.join("\n"))]);
            runs(page, [x, y + BODY + PHOTO[1] + 1.0], [WIDTH, 9.0], &unit.tallies, RINGS, fonts);
        } else {
            runs(page, [x, top], [room[0], room[1] - tallies], &unit.figures, BOXES, fonts);
            runs(page, [x, top + room[1] - tallies], [room[0], tallies], &unit.tallies, RINGS, fonts);
            let weapons = unit.weapons.join(" ");
            page.prose(fonts, [x, y + BODY + PHOTO[1] + 1.0], [WIDTH, 9.0], &[(Style::plain(3.0), &weapons)]);
            page.text([x + WIDTH - 24.0, y + 60.5], 24.0, Style::soft(2.4).right(), &unit.key);
        }
        let pitch = if unit.figures.is_empty() { 28.0 } else { 20.0 };
        for (place, state) in unit.states.iter().enumerate() {
            let left = x + pitch * place as f32;
            page.frame([left, y + 57.6], [3.6; 2], 0.5, BLACK);
            page.text([left + 4.8, y + 60.5], pitch - 6.0, Style::plain(3.0), state);
        }
    })
}

fn heading(page: &mut Page, [x, y]: [f32; 2], side: &SideHandouts, unit: &UnitCard, fonts: &Fonts) {
    page.fill([x, y + 4.0], [9.0; 2], 4.5, ink(unit.colour));
    page.text([x + 1.0, y + 10.2], 7.0, Style::badge(4.8), unit.number.to_string());
    page.prose(fonts, [x + 11.5, y + 3.2], [WIDTH - 11.5, 6.8], &[(Style::bold(5.0), &unit.name)]);
    page.text([x + 11.5, y + 12.7], WIDTH - 36.0, Style::soft(3.0), &unit.facts);
    page.text([x + WIDTH - 23.0, y + 12.7], 23.0, Style::bold(3.0).ink(ink(side.colour)).right(), &side.name);
    page.fill([x, y + 14.2], [WIDTH, 0.5], 0.0, ink(side.colour));
}

/// Each is a run of boxes under its name, and the runs follow on like words.
fn runs(
    page: &mut Page,
    [x, y]: [f32; 2],
    [width, height]: [f32; 2],
    all: &[(String, u32)],
    [largest, round]: Boxes,
    fonts: &Fonts,
) {
    if all.is_empty() {
        return;
    }
    let lay_out = |size: f32| {
        let (mut laid, pitch, label) = (Page::new(page.size), size * 1.18, (size * 0.7).min(2.8));
        let (mut across, mut down) = (0.0, 0.0);
        for (name, figures) in all {
            let span = (*figures as f32 * pitch).max(fonts.width(name, false) * label).min(width);
            if across + span > width {
                (across, down) = (0.0, down + label + pitch + 0.8);
            }
            laid.text([x + across, y + down + label * 0.85], span, Style::plain(label), name);
            let per_row = (width / pitch) as u32;
            for figure in 0..*figures {
                let at = [
                    across + (figure % per_row) as f32 * pitch,
                    down + label * 1.25 + (figure / per_row) as f32 * pitch,
                ];
                laid.frame([x + at[0], y + at[1]], [size; 2], size * round, BLACK);
            }
            down += figures.div_ceil(per_row).saturating_sub(1) as f32 * pitch;
            across += span + size / 2.0;
        }
        (down + label + pitch <= height).then_some(laid.marks)
    };
    page.marks.extend(shrunk_to_fit(|scale| lay_out(largest * scale)));
}
