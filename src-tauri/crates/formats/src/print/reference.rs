//! The rules as they are set, on one page, with a mark on whatever is not standard.

use std::slice::Iter;

use adjutant_engine::handouts::Handouts;
use adjutant_engine::rulebook::Rule;

use super::changes::Standard;
use super::fonts::Fonts;
use super::page::{BELOW_TITLE, BLACK, Ink, LEADING, Page, Style, TINT};
use super::text::is_right_to_left;
use super::{MARGIN, Paper};

const COLUMNS: usize = 2;
const GUTTER: f32 = 6.0;
/// In tenths of a millimetre. Rather than go smaller than can be read, it takes another page.
const SIZES: std::ops::RangeInclusive<u8> = 20..=36;
/// Beside a changed paragraph. It is dark, so that it shows on a printer with no colour.
pub(super) const BAR: Ink = [0xb3, 0x40, 0x1c];
/// Behind a changed figure.
pub(super) const HIGHLIGHT: Ink = [0xff, 0xdd, 0x70];

/// For each paragraph and then each row of a rule, which words are changed, if anything in it is.
type Changes = Vec<Option<Vec<bool>>>;

pub(super) fn pages(handouts: &Handouts, paper: Paper, fonts: &Fonts) -> Vec<Page> {
    let changes = |rule: &Rule| -> Changes {
        let standard = handouts.standard.iter().find(|it| it.id == rule.id);
        let standard =
            standard.or(handouts.standard.is_empty().then_some(rule)).map(Standard::of).unwrap_or_default();
        let rows = rule.table.iter().flatten().map(|row| standard.row_changed(row));
        rule.paragraphs.iter().map(|paragraph| standard.words_changed(paragraph)).chain(rows).collect()
    };
    let rules: Vec<(&Rule, Changes)> = handouts.reference.iter().map(|rule| (rule, changes(rule))).collect();
    let caption = match rules.iter().flat_map(|(_, changes)| changes).any(Option::is_some) {
        true => "Rules in force. A bar marks what is not standard",
        false => "Rules in force",
    };
    let blank = Page::titled(paper.size(), &handouts.title, BLACK, caption);
    let set = |size: u8| {
        let measure = (blank.size[0] - 2.0 * MARGIN - GUTTER) / COLUMNS as f32;
        let size = f32::from(size) / 10.0;
        let mut flow =
            Flow { pages: Vec::new(), blank: &blank, fonts, size, measure, column: 0, y: f32::MAX };
        rules.iter().for_each(|(rule, changes)| flow.rule(rule, changes));
        flow.pages
    };
    // The largest type that takes no more pages than the smallest.
    let fewest = set(*SIZES.start()).len();
    let sizes: Vec<u8> = SIZES.collect();
    set(sizes[sizes.partition_point(|&size| set(size).len() <= fewest).saturating_sub(1)])
}

struct Flow<'a> {
    pages: Vec<Page>,
    blank: &'a Page,
    fonts: &'a Fonts,
    size: f32,
    measure: f32,
    column: usize,
    y: f32,
}

impl Flow<'_> {
    fn line(&self) -> f32 {
        self.size * LEADING
    }

    fn rule(&mut self, rule: &Rule, changes: &Changes) {
        let (size, line, measure) = (self.size, self.line(), self.measure);
        // A heading stays with the start of its text.
        let (page, [x, y]) = self.take(1.6 * line, 2.0 * line, false);
        page.fill([x, y], [measure, 1.3 * line], 0.8, TINT);
        page.text([x + 1.5, y + 0.98 * line], measure - 3.0, Style::bold(size * 1.15), &rule.title);
        for (paragraph, changed) in rule.paragraphs.iter().zip(changes) {
            self.paragraph(paragraph, changed.as_deref());
        }
        if let Some(rows) = &rule.table {
            self.table(rows, &changes[rule.paragraphs.len()..]);
        }
        self.y += line * 0.25;
    }

    fn paragraph(&mut self, paragraph: &str, changed: Option<&[bool]>) {
        let (fonts, size, line, measure) = (self.fonts, self.size, self.line(), self.measure);
        let mut words = changed.unwrap_or_default().iter();
        for text in fonts.wrap(paragraph, false, measure / size) {
            let (page, at) = self.take(line, 0.0, changed.is_some());
            write(page, fonts, at, measure, Style::plain(size), text, &mut words);
        }
        self.y += line * 0.22;
    }

    fn table(&mut self, rows: &[Vec<String>], changes: &[Option<Vec<bool>>]) {
        let (fonts, size, line, measure) = (self.fonts, self.size, self.line(), self.measure);
        let widths = column_widths(rows, fonts, measure / size);
        for (place, (row, changed)) in rows.iter().zip(changes).enumerate() {
            let style = if place == 0 { Style::bold(size) } else { Style::plain(size) };
            let cells: Vec<Vec<String>> = row
                .iter()
                .zip(&widths)
                .map(|(cell, ems)| fonts.wrap(cell, style.bold, ems - GAP / 2.0))
                .collect();
            let depth = cells.iter().map(Vec::len).max().unwrap_or(1) as f32 * line + 0.3;
            // A short table stays in one piece.
            let spare = if place == 0 { (rows.len() - 1).min(8) as f32 * (line + 0.3) } else { 0.0 };
            let (page, [mut x, y]) = self.take(depth, spare, changed.is_some());
            page.fill([x, y + depth - 0.3], [measure, 0.2], 0.0, if place == 0 { BLACK } else { TINT });
            let mut words = changed.as_deref().unwrap_or_default().iter();
            for (cell, ems) in cells.into_iter().zip(&widths) {
                for (down, text) in cell.into_iter().enumerate() {
                    write(page, fonts, [x, y + down as f32 * line], ems * size, style, text, &mut words);
                }
                x += ems * size;
            }
        }
        self.y += line * 0.22;
    }

    /// Room of this depth, in the next column unless there is `spare` beneath it too.
    fn take(&mut self, depth: f32, spare: f32, is_changed: bool) -> (&mut Page, [f32; 2]) {
        if self.y + depth + spare > self.blank.size[1] - MARGIN {
            self.column = if self.pages.is_empty() { 0 } else { (self.column + 1) % COLUMNS };
            self.pages.extend((self.column == 0).then(|| self.blank.clone()));
            self.y = BELOW_TITLE;
        }
        let [x, y] = [MARGIN + self.column as f32 * (self.measure + GUTTER), self.y];
        self.y += depth;
        let page = self.pages.last_mut().expect("the first line makes a page");
        if is_changed {
            page.fill([x - 1.8, y], [0.7, depth + 0.05], 0.0, BAR);
        }
        (page, [x, y])
    }
}

/// A line from its top left corner. `changed` says of each word in turn whether it is highlighted.
fn write(
    page: &mut Page,
    fonts: &Fonts,
    [x, y]: [f32; 2],
    room: f32,
    style: Style,
    text: String,
    changed: &mut Iter<bool>,
) {
    let width =
        |text: &str| fonts.runs(text, style.bold).iter().map(|run| run.width * style.height).sum::<f32>();
    let mut start = 0;
    for word in text.split(' ') {
        // Where words are reordered, the bar has to do.
        if !word.is_empty() && changed.next() == Some(&true) && !text.contains(is_right_to_left) {
            let size =
                [width(word.trim_end_matches([',', '.', ';', ':'])) + 0.4, style.height * LEADING * 0.95];
            page.fill([x + width(&text[..start]) - 0.2, y], size, 0.4, HIGHLIGHT);
        }
        start += word.len() + 1;
    }
    page.text([x, y + style.height * 0.9], room, style, text);
}

/// Between a table's columns, in ems.
const GAP: f32 = 1.0;

/// In ems, filling the measure. Narrow columns have what they need, and the wide ones share the rest and wrap.
fn column_widths(rows: &[Vec<String>], fonts: &Fonts, measure: f32) -> Vec<f32> {
    let need = |column: usize| {
        let cells = rows.iter().enumerate().filter_map(|(place, row)| {
            row.get(column)?.lines().map(|line| fonts.width(line, place == 0)).reduce(f32::max)
        });
        cells.fold(0.0, f32::max) + GAP
    };
    let mut widths: Vec<f32> = (0..rows.first().map_or(0, Vec::len)).map(need).collect();
    let mut narrowest_first: Vec<usize> = (0..widths.len()).collect();
    narrowest_first.sort_by(|&a, &b| widths[a].total_cmp(&widths[b]));
    let mut left = measure;
    for (done, &column) in narrowest_first.iter().enumerate() {
        widths[column] = widths[column].min(left / (widths.len() - done) as f32);
        left -= widths[column];
    }
    widths.iter().map(|width| width + left / widths.len() as f32).collect()
}
