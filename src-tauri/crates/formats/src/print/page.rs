//! A page as a list of marks, in millimetres from its top left corner, and the PDF made from such pages.

use krilla::Document;
use krilla::geom::{PathBuilder, Point};
use krilla::page::PageSettings;
use krilla::paint::{Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::TextDirection;

use super::PrintError;
use super::fonts::Fonts;

const POINTS_PER_MM: f32 = 72.0 / 25.4;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Page {
    pub size: [f32; 2],
    pub marks: Vec<Mark>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Mark {
    /// `cut` lines are dashed.
    Line { from: [f32; 2], to: [f32; 2], cut: bool },
    /// It shrinks from `height` until it fits in `width`. `at` is the start of its baseline.
    Text { at: [f32; 2], height: f32, width: f32, text: String },
}

impl Page {
    pub fn new(size: [f32; 2]) -> Page {
        Page { size, marks: Vec::new() }
    }

    pub fn text(&mut self, at: [f32; 2], height: f32, width: f32, text: impl Into<String>) {
        self.marks.push(Mark::Text { at, height, width, text: text.into() });
    }

    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], cut: bool) {
        self.marks.push(Mark::Line { from, to, cut });
    }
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

pub(super) fn pdf(pages: &[Page]) -> Result<Vec<u8>, PrintError> {
    let (mut document, mut fonts) = (Document::new(), Fonts::new());
    for Page { size: [width, height], marks } in pages {
        let settings =
            PageSettings::from_wh(width * POINTS_PER_MM, height * POINTS_PER_MM).unwrap_or_default();
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        marks.iter().for_each(|mark| draw(&mut surface, &mut fonts, mark));
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|why| PrintError::Failed(format!("{why:?}")))
}

fn draw(surface: &mut Surface, fonts: &mut Fonts, mark: &Mark) {
    let points = |at: &[f32; 2]| at.map(|mm| mm * POINTS_PER_MM);
    match mark {
        Mark::Line { from, to, cut } => {
            let ([x1, y1], [x2, y2], mut path) = (points(from), points(to), PathBuilder::new());
            path.move_to(x1, y1);
            path.line_to(x2, y2);
            let dash = cut.then(|| StrokeDash { array: vec![4.0, 3.0], offset: 0.0 });
            surface.set_stroke(Some(Stroke {
                width: if *cut { 0.4 } else { 1.0 },
                dash,
                ..Stroke::default()
            }));
            path.finish().iter().for_each(|path| surface.draw_path(path));
            surface.set_stroke(None);
        }
        Mark::Text { at, height, width, text } => {
            let ([x, y], face) = (points(at), fonts.covering(text));
            let size = height.min(width / face.width(text)) * POINTS_PER_MM;
            surface.draw_text(Point::from_xy(x, y), face.font, size, text, false, TextDirection::Auto);
        }
    }
}
