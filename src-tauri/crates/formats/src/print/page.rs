//! A page as a list of marks, in millimetres from its top left corner.

use adjutant_engine::scenario::Colour;

use super::MARGIN;
use super::fonts::Fonts;

pub(crate) type Ink = [u8; 3];

pub(super) const BLACK: Ink = [0x20, 0x26, 0x1f];
pub(super) const SOFT: Ink = [0x54, 0x58, 0x4a];
pub(super) const TINT: Ink = [0xef, 0xec, 0xe2];
pub(super) const WHITE: Ink = [0xff; 3];
/// A line's height, for text of height 1.
pub(super) const LEADING: f32 = 1.25;

/// Below a page's title.
pub(super) const BELOW_TITLE: f32 = MARGIN + 12.0;

/// As in the app's light theme.
pub(crate) fn ink(colour: Colour) -> Ink {
    let [_, red, green, blue] = u32::to_be_bytes(match colour {
        Colour::Blue => 0x28588f,
        Colour::Red => 0xa53522,
        Colour::Green => 0x37632f,
        Colour::Amber => 0x855200,
        Colour::Purple => 0x684092,
        Colour::Teal => 0x126363,
        Colour::Grey => 0x525a63,
        Colour::Pink => 0x9e3266,
        Colour::Brown => 0x6b4226,
    });
    [red, green, blue]
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub height: f32,
    pub bold: bool,
    pub ink: Ink,
    /// 0 at the left of its width, 1 at the right.
    pub align: f32,
}

impl Style {
    pub const fn plain(height: f32) -> Style {
        Style { height, bold: false, ink: BLACK, align: 0.0 }
    }

    pub const fn bold(height: f32) -> Style {
        Style { bold: true, ..Style::plain(height) }
    }

    /// For what matters less.
    pub const fn soft(height: f32) -> Style {
        Style::plain(height).ink(SOFT)
    }

    /// White, in the middle of a patch of colour.
    pub const fn badge(height: f32) -> Style {
        Style::bold(height).ink(WHITE).centred()
    }

    pub const fn ink(self, ink: Ink) -> Style {
        Style { ink, ..self }
    }

    pub const fn centred(self) -> Style {
        Style { align: 0.5, ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: 1.0, ..self }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Page {
    pub size: [f32; 2],
    pub marks: Vec<Mark>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Mark {
    /// `cut` lines are dashed.
    Line {
        from: [f32; 2],
        to: [f32; 2],
        cut: bool,
    },
    /// It shrinks until it fits in `width`. `at` is the left end of that width, on the baseline.
    Text {
        at: [f32; 2],
        width: f32,
        style: Style,
        text: String,
    },
    Shape {
        at: [f32; 2],
        size: [f32; 2],
        radius: f32,
        ink: Ink,
        filled: bool,
    },
    /// Whole, in the middle of its frame.
    Photo {
        at: [f32; 2],
        size: [f32; 2],
        id: String,
    },
}

impl Page {
    pub fn new(size: [f32; 2]) -> Page {
        Page { size, marks: Vec::new() }
    }

    pub fn text(&mut self, at: [f32; 2], width: f32, style: Style, text: impl Into<String>) {
        self.marks.push(Mark::Text { at, width, style, text: text.into() });
    }

    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], cut: bool) {
        self.marks.push(Mark::Line { from, to, cut });
    }

    pub fn fill(&mut self, at: [f32; 2], size: [f32; 2], radius: f32, ink: Ink) {
        self.marks.push(Mark::Shape { at, size, radius, ink, filled: true });
    }

    pub fn frame(&mut self, at: [f32; 2], size: [f32; 2], radius: f32, ink: Ink) {
        self.marks.push(Mark::Shape { at, size, radius, ink, filled: false });
    }

    /// A heading across the top, with what the page is at its right.
    pub fn titled(size: [f32; 2], title: &str, ink: Ink, caption: &str) -> Page {
        let (mut page, width, baseline) = (Page::new(size), size[0] - 2.0 * MARGIN, MARGIN + 6.0);
        page.text([MARGIN, baseline], width * 0.55, Style::bold(7.0).ink(ink), title);
        page.text([MARGIN + width * 0.57, baseline], width * 0.43, Style::soft(3.5).right(), caption);
        page.fill([MARGIN, MARGIN + 8.5], [width, 0.5], 0.0, ink);
        page
    }

    /// Paragraphs from the top of a box, all shrunk alike until they fit.
    pub fn prose(
        &mut self,
        fonts: &Fonts,
        [x, y]: [f32; 2],
        [width, room]: [f32; 2],
        paragraphs: &[(Style, &str)],
    ) {
        let set = |scale: f32| {
            let (mut lines, mut depth) = (Vec::new(), 0.0);
            for &(style, text) in paragraphs.iter().filter(|(_, text)| !text.trim().is_empty()) {
                let style = Style { height: style.height * scale, ..style };
                depth += if lines.is_empty() { 0.0 } else { style.height / 2.0 };
                for text in fonts.wrap(text, style.bold, width / style.height) {
                    lines.push(Mark::Text { at: [x, y + depth + style.height], width, style, text });
                    depth += style.height * LEADING;
                }
            }
            (depth <= room).then_some(lines)
        };
        self.marks.extend(shrunk_to_fit(set));
    }
}

/// The marks at the largest scale, from 1 down, at which `set` finds room for them.
pub(super) fn shrunk_to_fit(set: impl Fn(f32) -> Option<Vec<Mark>>) -> Vec<Mark> {
    (0..60).find_map(|step| set(0.93_f32.powi(step))).unwrap_or_default()
}

/// The four sides of a rectangle, each from its lower end.
pub(super) fn sides([x, y]: [f32; 2], [width, height]: [f32; 2]) -> [([f32; 2], [f32; 2]); 4] {
    let (right, bottom) = (x + width, y + height);
    [
        ([x, y], [right, y]),
        ([x, bottom], [right, bottom]),
        ([x, y], [x, bottom]),
        ([right, y], [right, bottom]),
    ]
}

/// Cards of one size that share their cut lines, so that one stroke of a knife parts two.
pub(super) fn cut_out<T>(
    paper: [f32; 2],
    card: [f32; 2],
    items: &[T],
    mut draw: impl FnMut(&mut Page, [f32; 2], &T),
) -> Vec<Page> {
    // Three playing cards leave less than the usual margin on Letter.
    const LEAST_MARGIN: f32 = 7.0;
    const OVERSHOOT: f32 = 2.0;
    let [columns, rows] = [0, 1].map(|axis| ((paper[axis] - 2.0 * LEAST_MARGIN) / card[axis]) as usize);
    let [left, top] = [(paper[0] - columns as f32 * card[0]) / 2.0, (paper[1] - rows as f32 * card[1]) / 2.0];
    let sheet = |items: &[T]| {
        let mut page = Page::new(paper);
        let corner = |column: usize, row: usize| [left + column as f32 * card[0], top + row as f32 * card[1]];
        for (place, item) in items.iter().enumerate() {
            draw(&mut page, corner(place % columns, place / columns), item);
        }
        let (columns, rows) = (columns.min(items.len()), items.len().div_ceil(columns));
        let [right, bottom] = corner(columns, rows);
        for [x, _] in (0..=columns).map(|column| corner(column, 0)) {
            page.line([x, top - OVERSHOOT], [x, bottom + OVERSHOOT], true);
        }
        for [_, y] in (0..=rows).map(|row| corner(0, row)) {
            page.line([left - OVERSHOOT, y], [right + OVERSHOOT, y], true);
        }
        page
    };
    items.chunks(columns * rows).take(super::MOST_PAGES + 1).map(sheet).collect()
}

/// A caption, and a line by which to check that the printer has not scaled the page.
pub(super) fn true_size_heading(page: &mut Page, caption: &str) {
    const CHECK: f32 = 50.0;
    let (start, y) = (page.size[0] - MARGIN - CHECK, MARGIN + 5.0);
    page.text([MARGIN, y], start - MARGIN - 5.0, Style::plain(4.5), caption);
    page.text([start + 2.0, y - 1.5], CHECK - 4.0, Style::plain(2.8), "Print at 100%, so that this is 50 mm");
    page.line([start, y], [start + CHECK, y], false);
    for x in [start, start + CHECK] {
        page.line([x, y - 2.0], [x, y + 2.0], false);
    }
}
