//! A report as one HTML file that loads nothing and runs no script.

mod chart;
mod picture;

use adjutant_rules::report::{Chapter, Passage, Report, Table};
use adjutant_rules::scenario::Colour;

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

pub fn html(report: &Report) -> String {
    let [title, headline, summary] =
        [&report.title, &report.headline, &report.summary].map(|text| escaped(text));
    let (style, charts, tables) =
        (include_str!("report.css"), each(&report.charts, chart::figure), each(&report.tables, table));
    let (replay, questions) =
        (each(report.chapters.iter().enumerate(), chapter), tagged("li", &report.questions));
    format!(
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <title>{title}</title><style>{style}</style></head>\n\
         <body><header><p>{title}</p><h1>{headline}</h1><p>{summary}</p></header><main>\n\
         <div class=\"grid\">{charts}</div>\n<h2>Turn by turn</h2><div class=\"replay\">{replay}</div>\n\
         <div class=\"grid\">{tables}</div>\n<h2>Ask each team</h2><ul>{questions}</ul>\
         </main></body></html>\n"
    )
}

/// Radio buttons step through the chapters, since there is no script.
fn chapter((place, Chapter { title, map, passages }): (usize, &Chapter)) -> String {
    let passage = |Passage { colour, headline, lines }: &Passage| {
        format!(
            "<li style=\"border-color:{}\"><b>{}</b>{}</li>",
            css(*colour),
            escaped(headline),
            tagged("p", lines)
        )
    };
    let (title, checked) = (escaped(title), if place == 0 { " checked" } else { "" });
    let (map, passages) = (each(map, |map| picture::svg(map, &title)), each(passages, passage));
    format!(
        "<input type=\"radio\" name=\"chapter\" id=\"c{place}\"{checked}><label for=\"c{place}\">{title}</label>\
         <section class=\"grid\">{map}<ol>{passages}</ol></section>\n"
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
