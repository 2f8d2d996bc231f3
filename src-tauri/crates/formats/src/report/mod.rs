//! A report as one HTML file that loads nothing and runs no script.

mod chart;
mod markdown;
mod picture;

use adjutant_engine::report::{Chapter, Marker, Passage, Report, Snapshot, Table};
use adjutant_engine::scenario::Colour;

use crate::photo::Photo;

pub use markdown::markdown;

/// Users' text, as text.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn each<T>(items: impl IntoIterator<Item = T>, write: impl Fn(T) -> String) -> String {
    items.into_iter().map(write).collect()
}

fn tagged(tag: &str, texts: &[String]) -> String {
    each(texts, |text| format!("<{tag}>{}</{tag}>", escaped(text)))
}

fn css(colour: impl Into<Option<Colour>>) -> String {
    let [red, green, blue] = crate::print::ink(colour.into().unwrap_or(Colour::Grey));
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn html(report: &Report, photos: &[Photo]) -> String {
    let [title, headline, summary] =
        [&report.title, &report.headline, &report.summary].map(|text| escaped(text));
    let (style, charts, tables) =
        (include_str!("report.css"), each(&report.charts, chart::figure), each(&report.tables, table));
    let replay = each(report.chapters.iter().enumerate(), |(place, it)| chapter(place, it, photos));
    let portraits = each(&report.units, |unit| {
        each(unit.photo.as_ref().and_then(|id| image(id, &unit.name, photos)), |image| {
            format!("<figure>{image}<p>{}</p></figure>", escaped(&unit.name))
        })
    });
    let questions = match &report.questions[..] {
        [] => String::new(),
        questions => format!("<h2>Ask each team</h2><ul>{}</ul>", tagged("li", questions)),
    };
    format!(
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <title>{title}</title><style>{style}</style></head>\n\
         <body><header><p>{title}</p><h1>{headline}</h1><p>{summary}</p></header><main>\n\
         <div class=\"grid\">{charts}{tables}</div>\n<h2>As it happened</h2><div class=\"replay\">{replay}</div>\n\
         <div class=\"portraits\">{portraits}</div>{questions}</main></body></html>\n"
    )
}

/// None if that photo is not on this device.
fn image(id: &str, of: &str, photos: &[Photo]) -> Option<String> {
    let photo = photos.iter().find(|it| it.id == id)?;
    Some(format!("<img src=\"data:image/jpeg;base64,{}\" alt=\"{}\">", photo.pack(), escaped(of)))
}

fn snapshot(Snapshot { photo, markers }: &Snapshot, photos: &[Photo]) -> String {
    let marker = |Marker { label, colour, at: [x, y] }: &Marker| {
        format!(
            "<b style=\"left:{:.1}%;top:{:.1}%;background:{}\">{}</b>",
            100.0 * x,
            100.0 * y,
            css(*colour),
            escaped(label)
        )
    };
    each(image(photo, "The table", photos), |image| {
        format!("<div class=\"table\">{image}{}</div>", each(markers, marker))
    })
}

/// Radio buttons step through the chapters, since there is no script.
fn chapter(
    place: usize,
    Chapter { title, summary, map, photo, passages }: &Chapter,
    photos: &[Photo],
) -> String {
    let passage = |Passage { colour, headline, lines, .. }: &Passage| {
        format!(
            "<li style=\"border-color:{}\"><b>{}</b>{}</li>",
            css(*colour),
            escaped(headline),
            tagged("p", lines)
        )
    };
    let (title, checked) = (escaped(title), if place == 0 { " checked" } else { "" });
    let picture = each(map, |map| picture::svg(map, &title)) + &each(photo, |photo| snapshot(photo, photos));
    format!(
        "<input type=\"radio\" name=\"chapter\" id=\"c{place}\"{checked}><label for=\"c{place}\">{title}</label>\
         <section class=\"grid\">{picture}<div><p class=\"summary\">{}</p><ol>{}</ol></div></section>\n",
        escaped(summary),
        each(passages, passage),
    )
}

fn table(Table { title, head, rows }: &Table) -> String {
    let rows = each(rows, |row| format!("<tr>{}</tr>", tagged("td", row)));
    format!(
        "<figure><h2>{}</h2><table><tr>{}</tr>{rows}</table></figure>",
        escaped(title),
        tagged("th", head)
    )
}
