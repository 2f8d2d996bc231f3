//! A chart of lines or of bars.

use adjutant_engine::report::{Chart, Series};

use super::{css, each, escaped};

const MOST_LABELS: usize = 13;
const LEFT: f32 = 30.0;
const WIDTH: f32 = 350.0;
const BOTTOM: f32 = 170.0;
const HEIGHT: f32 = 155.0;

pub(super) fn figure(chart: &Chart) -> String {
    let key = each(&chart.series, |it| {
        format!(" <b style=\"color:{}\">■ {}</b>", css(it.colour), escaped(&it.name))
    });
    let drawn = if chart.bars { bars(chart) } else { lines(chart) };
    format!("<figure><h2>{}</h2><p>{}{key}</p>{drawn}</figure>", escaped(&chart.title), escaped(&chart.note))
}

fn lines(chart: &Chart) -> String {
    let x = |place: usize| LEFT + WIDTH * place as f32 / (chart.labels.len().max(2) - 1) as f32;
    let y = |value: u32| BOTTOM - HEIGHT * value as f32 / chart.most as f32;
    let rule = |value| {
        let y = y(value);
        format!(
            "<path class=\"rule\" d=\"M{LEFT} {y:.1}h{WIDTH}\"/><text x=\"14\" y=\"{:.1}\">{value}</text>",
            y + 4.0
        )
    };
    let label = |(place, label): (usize, &String)| {
        format!("<text x=\"{:.1}\" y=\"190\">{}</text>", x(place), escaped(label))
    };
    let line = |(nth, Series { colour, values, .. }): (usize, &Series)| {
        let points =
            each(values.iter().enumerate(), |(place, &value)| format!("{:.1},{:.1} ", x(place), y(value)));
        let dashes = if nth % 2 == 1 { "7 4" } else { "none" };
        format!("<polyline points=\"{points}\" stroke=\"{}\" stroke-dasharray=\"{dashes}\"/>", css(*colour))
    };
    let in_words = each(&chart.series, |it| format!("{}: {:?}. ", escaped(&it.name), it.values));
    format!(
        "<svg class=\"chart\" viewBox=\"0 0 400 200\" role=\"img\" aria-label=\"{in_words}\">{}{}{}</svg>",
        each([0, chart.most / 2, chart.most], rule),
        each(chart.labels.iter().enumerate().step_by(chart.labels.len().div_ceil(MOST_LABELS).max(1)), label),
        each(chart.series.iter().enumerate(), line),
    )
}

fn bars(chart: &Chart) -> String {
    let row = |(place, label): (usize, &String)| {
        let bar = |series: &Series| match series.values.get(place) {
            Some(&value @ 1..) => {
                let (share, name) = (70 * value / chart.most, escaped(&series.name));
                format!(
                    "<div><i style=\"width:{share}%;background:{}\"></i>{value} {name}</div>",
                    css(series.colour)
                )
            }
            _ => String::new(),
        };
        format!("<tr><th>{}</th><td>{}</td></tr>", escaped(label), each(&chart.series, bar))
    };
    format!("<table class=\"bars\">{}</table>", each(chart.labels.iter().enumerate(), row))
}
