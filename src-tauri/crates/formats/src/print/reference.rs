//! The rules as they are set, on one page.

use adjutant_engine::rulebook::Rule;

use super::fonts::Fonts;
use super::page::{BLACK, LEADING, Page, Style, TINT};
use super::{MARGIN, Paper};

const COLUMNS: usize = 2;
const GUTTER: f32 = 6.0;
const TOP: f32 = MARGIN + 12.0;
/// In tenths of a millimetre. Rather than go smaller than can be read, it takes another page.
const SIZES: std::ops::RangeInclusive<u8> = 20..=36;

pub(super) fn pages(title: &str, rules: &[Rule], paper: Paper, fonts: &Fonts) -> Vec<Page> {
    let set = |size: u8| set(title, rules, paper, fonts, f32::from(size) / 10.0);
    SIZES.rev().map(set).find(|pages| pages.len() <= 1).unwrap_or_else(|| set(*SIZES.start()))
}

fn set(title: &str, rules: &[Rule], paper: Paper, fonts: &Fonts, size: f32) -> Vec<Page> {
    let [width, height] = paper.size();
    let (measure, line) = ((width - 2.0 * MARGIN - GUTTER) / COLUMNS as f32, size * LEADING);
    let mut flow = Flow { pages: Vec::new(), column: 0, y: f32::MAX, measure, bottom: height - MARGIN };
    let blank = || {
        let mut page = Page::new(paper.size());
        page.text([MARGIN, MARGIN + 6.0], width - 2.0 * MARGIN - 40.0, Style::bold(7.0), title);
        page.text([width - MARGIN - 35.0, MARGIN + 6.0], 35.0, Style::soft(3.5).right(), "Rules in force");
        page.fill([MARGIN, MARGIN + 8.5], [width - 2.0 * MARGIN, 0.5], 0.0, BLACK);
        page
    };
    for rule in rules {
        // A heading stays with the start of its text.
        let (page, [x, y]) = flow.take(1.6 * line, 2.0 * line, blank);
        page.fill([x, y], [measure, 1.3 * line], 0.8, TINT);
        page.text([x + 1.5, y + 0.98 * line], measure - 3.0, Style::bold(size * 1.15), &rule.title);
        for paragraph in &rule.paragraphs {
            for text in fonts.wrap(paragraph, false, measure / size) {
                let (page, [x, y]) = flow.take(line, 0.0, blank);
                page.text([x, y + size * 0.9], measure, Style::plain(size), text);
            }
            flow.y += line * 0.22;
        }
        flow.y += line * 0.25;
    }
    flow.pages
}

struct Flow {
    pages: Vec<Page>,
    column: usize,
    y: f32,
    measure: f32,
    bottom: f32,
}

impl Flow {
    /// Room of this depth, in the next column unless there is `spare` beneath it too.
    fn take(&mut self, depth: f32, spare: f32, blank: impl Fn() -> Page) -> (&mut Page, [f32; 2]) {
        if self.y + depth + spare > self.bottom {
            self.column = if self.pages.is_empty() { 0 } else { (self.column + 1) % COLUMNS };
            self.pages.extend((self.column == 0).then(blank));
            self.y = TOP;
        }
        let at = [MARGIN + self.column as f32 * (self.measure + GUTTER), self.y];
        self.y += depth;
        (self.pages.last_mut().expect("the first line makes a page"), at)
    }
}
