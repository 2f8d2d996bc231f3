//! From pages of marks to a PDF.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::TextDirection;

use super::PrintError;
use super::fonts::Fonts;
use super::page::{BLACK, Ink, Mark, Page, SOFT};
use crate::photo::Photo;

const POINTS_PER_MM: f32 = 72.0 / 25.4;

pub(super) fn write(
    title: &str,
    pages: &[Page],
    photos: &[Photo],
    fonts: &Fonts,
) -> Result<Vec<u8>, PrintError> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Adjutant".to_owned()));
    for Page { size, marks } in pages {
        let [width, height] = points(size);
        let mut page = document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
        let mut surface = page.surface();
        marks.iter().for_each(|mark| draw(&mut surface, mark, photos, fonts));
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|why| PrintError::Failed(format!("{why:?}")))
}

fn points(millimetres: &[f32; 2]) -> [f32; 2] {
    millimetres.map(|mm| mm * POINTS_PER_MM)
}

fn fill(surface: &mut Surface, [red, green, blue]: Ink) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: rgb::Color::new(red, green, blue).into(), ..Fill::default() }));
}

fn stroke(surface: &mut Surface, [red, green, blue]: Ink, width: f32, dash: Option<StrokeDash>) {
    surface.set_fill(None);
    surface.set_stroke(Some(Stroke {
        paint: rgb::Color::new(red, green, blue).into(),
        width,
        dash,
        ..Stroke::default()
    }));
}

fn draw(surface: &mut Surface, mark: &Mark, photos: &[Photo], fonts: &Fonts) {
    match mark {
        Mark::Line { from, to, cut } => {
            let ([x1, y1], [x2, y2], mut path) = (points(from), points(to), PathBuilder::new());
            path.move_to(x1, y1);
            path.line_to(x2, y2);
            match cut {
                true => stroke(surface, SOFT, 0.4, Some(StrokeDash { array: vec![4.0, 3.0], offset: 0.0 })),
                false => stroke(surface, BLACK, 1.0, None),
            }
            path.finish().iter().for_each(|path| surface.draw_path(path));
        }
        Mark::Shape { at, size, radius, ink, filled } => {
            if *filled {
                fill(surface, *ink)
            } else {
                stroke(surface, *ink, 0.8, None)
            }
            rounded(points(at), points(size), radius * POINTS_PER_MM)
                .iter()
                .for_each(|path| surface.draw_path(path));
        }
        Mark::Text { at, width, style, text } => {
            let runs = fonts.runs(text, style.bold);
            let ems: f32 = runs.iter().map(|run| run.width).sum();
            let height = style.height.min(width / ems);
            let [mut x, y] = points(&[at[0] + (width - ems * height) * style.align, at[1]]);
            let size = height * POINTS_PER_MM;
            fill(surface, style.ink);
            for run in runs {
                let direction =
                    if run.right_to_left { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
                surface.draw_text(
                    Point::from_xy(x, y),
                    run.face.font.clone(),
                    size,
                    &run.text,
                    false,
                    direction,
                );
                x += run.width * size;
            }
        }
        Mark::Photo { at, size, id } => {
            let photo = photos.iter().find(|photo| photo.id == *id);
            let Some(image) = photo.and_then(|photo| Image::from_jpeg(photo.jpeg.clone().into(), true).ok())
            else {
                return;
            };
            let ([x, y], [width, height], (across, down)) = (points(at), points(size), image.size());
            let scale = (width / across as f32).min(height / down as f32);
            let Some(shown) = Size::from_wh(across as f32 * scale, down as f32 * scale) else { return };
            let corner = Transform::from_translate(
                x + (width - shown.width()) / 2.0,
                y + (height - shown.height()) / 2.0,
            );
            surface.push_transform(&corner);
            surface.draw_image(image, shown);
            surface.pop();
        }
    }
}

fn rounded([left, top]: [f32; 2], [width, height]: [f32; 2], radius: f32) -> Option<Path> {
    let (right, bottom, mut path) = (left + width, top + height, PathBuilder::new());
    // From a corner to the handles of the curve that is nearest to a quarter circle.
    let handle = radius * 0.4477;
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path.finish()
}
