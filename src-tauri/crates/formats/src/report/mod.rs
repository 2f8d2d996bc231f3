//! A report as one HTML file that loads nothing and runs no script.

mod chart;
mod markdown;
mod picture;
mod scene;

use adjutant_engine::report::{Chapter, Marker, Passage, Report, Scene, Snapshot, Table};
use adjutant_engine::scenario::Colour;
use maud::{Markup, PreEscaped, html};

use crate::photo::Photo;

pub use markdown::markdown;

fn css(colour: impl Into<Option<Colour>>) -> String {
    let [red, green, blue] = crate::print::ink(colour.into().unwrap_or(Colour::Grey));
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn html(report: &Report, photos: &[Photo]) -> String {
    let mut map = Scene::default();
    let page = html! {
        (PreEscaped("<!doctype html>\n"))
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (report.title) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                header { p { (report.title) } h1 { (report.headline) } p { (report.summary) } }
                main {
                    .grid {
                        @for it in &report.charts { (chart::figure(it)) }
                        @for it in &report.tables { (table(it)) }
                    }
                    h2 { "As it happened" }
                    .replay {
                        @for (place, it) in report.chapters.iter().enumerate() {
                            (chapter(place, it, scene::after(&mut map, it), photos))
                        }
                    }
                    .portraits {
                        @for unit in &report.units {
                            @if let Some(image) = unit.photo.as_ref().and_then(|id| image(id, &unit.name, photos)) {
                                figure { (image) p { (unit.name) } }
                            }
                        }
                    }
                    @if !report.questions.is_empty() {
                        h2 { "Ask each team" }
                        ul { @for question in &report.questions { li { (question) } } }
                    }
                }
            }
        }
    };
    page.into_string()
}

/// None if that photo is not on this device.
fn image(id: &str, of: &str, photos: &[Photo]) -> Option<Markup> {
    let photo = photos.iter().find(|it| it.id == id)?;
    Some(html! { img src={ "data:image/jpeg;base64," (photo.pack()) } alt=(of); })
}

fn snapshot(Snapshot { photo, markers }: &Snapshot, photos: &[Photo]) -> Markup {
    html! {
        @if let Some(image) = image(photo, "The table", photos) {
            .table {
                (image)
                @for Marker { label, colour, at: [x, y] } in markers {
                    b style=(format!("left:{:.1}%;top:{:.1}%;background:{}", 100.0 * x, 100.0 * y, css(*colour))) {
                        (label)
                    }
                }
            }
        }
    }
}

/// Radio buttons step through the chapters, since there is no script.
fn chapter(
    place: usize,
    Chapter { title, summary, map, photo, passages }: &Chapter,
    scene: Option<Markup>,
    photos: &[Photo],
) -> Markup {
    html! {
        input type="radio" name="chapter" id={ "c" (place) } checked[place == 0];
        label for={ "c" (place) } { (title) }
        section.grid {
            @if let Some(map) = map { (picture::svg(map, title)) }
            @if let Some(scene) = scene { (scene) }
            @if let Some(photo) = photo { (snapshot(photo, photos)) }
            div {
                p.summary { (summary) }
                ol {
                    @for Passage { colour, headline, lines, .. } in passages {
                        li style={ "border-color:" (css(*colour)) } {
                            b { (headline) }
                            @for line in lines { p { (line) } }
                        }
                    }
                }
            }
        }
    }
}

fn table(Table { title, head, rows }: &Table) -> Markup {
    html! {
        figure {
            h2 { (title) }
            table {
                tr { @for cell in head { th { (cell) } } }
                @for row in rows { tr { @for cell in row { td { (cell) } } } }
            }
        }
    }
}
