//! Record sheets: rows of boxes to cross off. Each side has pages of its own, to hand to its player.

use adjutant_engine::handouts::{Handouts, RecordSheet, SideHandouts, Track};

use super::page::{BELOW_TITLE, BLACK, Page, SOFT, Style, TINT, ink};
use super::{MARGIN, MOST_PAGES, Paper};

const HEADING: f32 = 9.0;
const BOX: f32 = 4.6;
const PITCH: f32 = 5.5;
/// After every fifth box, so that they can be counted.
const BREAK: f32 = 1.5;
const PADDING: f32 = 1.6;
const NAME: f32 = 38.0;
const FIGURES: f32 = 24.0;
const GUTTER: f32 = 6.0;
/// A sheet whose tracks have no more boxes than this has two tracks abreast.
const FEW: u32 = 5;

pub(super) fn pages(handouts: &Handouts, paper: Paper) -> Vec<Page> {
    handouts.sides.iter().flat_map(|side| side_pages(&handouts.title, side, paper)).collect()
}

fn side_pages(title: &str, side: &SideHandouts, paper: Paper) -> Vec<Page> {
    let [width, height] = paper.size();
    let (measure, bottom, colour) = (width - 2.0 * MARGIN, height - MARGIN, ink(side.colour));
    let (mut pages, mut y) = (Vec::new(), f32::MAX);
    for sheet in &side.sheets {
        if pages.len() > MOST_PAGES {
            break;
        }
        let abreast = if sheet.tracks.iter().all(|track| track.boxes <= FEW) { 2 } else { 1 };
        let across = (measure + GUTTER) / abreast as f32;
        let per_row =
            FEW * ((across - GUTTER - NAME - FIGURES + BREAK) / (FEW as f32 * PITCH + BREAK)) as u32;
        let depth = |row: &[Track]| {
            let boxes = row.iter().map(|track| track.boxes).fold(1, u32::max);
            boxes.div_ceil(per_row) as f32 * PITCH + PADDING
        };
        let whole = HEADING + sheet.tracks.chunks(abreast).map(depth).sum::<f32>();
        for (place, row) in sheet.tracks.chunks(abreast).enumerate() {
            // A sheet stays on one page, unless it is a long list.
            let needed =
                if place == 0 { whole.min(height / 2.0).max(HEADING + depth(row)) } else { depth(row) };
            let is_new_page = y + needed > bottom;
            if is_new_page {
                pages.push(Page::titled(paper.size(), &side.name, colour, title));
                y = BELOW_TITLE;
            }
            let Some(page) = pages.last_mut() else { break };
            if place == 0 || is_new_page {
                heading(page, y, sheet, Style::bold(5.0).ink(colour));
                y += HEADING;
            }
            for (column, track) in row.iter().enumerate() {
                let x = MARGIN + column as f32 * across;
                draw_track(page, [x, y], track, per_row);
                let rule = if track.name.is_empty() && track.figures.is_empty() { SOFT } else { TINT };
                page.fill([x, y + depth(row) - PADDING / 2.0 - 0.5], [across - GUTTER, 0.2], 0.0, rule);
            }
            y += depth(row);
        }
        y += 3.0;
    }
    pages
}

fn heading(page: &mut Page, y: f32, sheet: &RecordSheet, style: Style) {
    let measure = page.size[0] - 2.0 * MARGIN;
    page.fill([MARGIN, y], [measure, 7.5], 1.0, TINT);
    page.text([MARGIN + 2.0, y + 5.5], measure * 0.35, style, &sheet.title);
    page.text(
        [MARGIN + measure * 0.38, y + 5.0],
        measure * 0.62 - 2.0,
        Style::plain(3.2).right(),
        &sheet.note,
    );
}

fn draw_track(page: &mut Page, [x, y]: [f32; 2], track: &Track, per_row: u32) {
    page.text([x, y + 3.6], NAME - 2.0, Style::bold(3.6), &track.name);
    page.text([x + NAME, y + 3.6], FIGURES - 2.0, Style::plain(3.4), &track.figures);
    for place in 0..track.boxes {
        let along = place % per_row;
        let left = x + NAME + FIGURES + along as f32 * PITCH + (along / FEW) as f32 * BREAK;
        let top = y + (place / per_row) as f32 * PITCH;
        page.frame([left, top], [BOX; 2], 0.6, BLACK);
        if place < track.lost {
            page.line([left, top], [left + BOX, top + BOX], false);
            page.line([left, top + BOX], [left + BOX, top], false);
        }
    }
}
