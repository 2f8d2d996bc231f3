//! A chart of lines or of bars.

use adjutant_engine::report::Chart;
use maud::{Markup, html};

use super::css;

const MOST_LABELS: usize = 13;
const LEFT: f32 = 30.0;
const WIDTH: f32 = 350.0;
const BOTTOM: f32 = 170.0;
const HEIGHT: f32 = 155.0;

pub(super) fn figure(chart: &Chart) -> Markup {
    html! {
        figure {
            h2 { (chart.title) }
            p {
                (chart.note)
                @for it in &chart.series { " " b style={ "color:" (css(it.colour)) } { "■ " (it.name) } }
            }
            @if chart.bars { (bars(chart)) } @else { (lines(chart)) }
        }
    }
}

fn lines(chart: &Chart) -> Markup {
    let x = |place: usize| (LEFT + WIDTH * place as f32 / (chart.labels.len().max(2) - 1) as f32).round();
    let y = |value: u32| (BOTTOM - HEIGHT * value as f32 / chart.most as f32).round();
    let every = chart.labels.len().div_ceil(MOST_LABELS).max(1);
    html! {
        svg.chart viewBox="0 0 400 200" role="img"
            aria-label={ @for it in &chart.series { (format!("{}: {:?}. ", it.name, it.values)) } } {
            @for value in [0, chart.most / 2, chart.most] {
                path.rule d={ "M" (LEFT) " " (y(value)) "h" (WIDTH) } {}
                text x="14" y=(y(value) + 4.0) { (value) }
            }
            @for (place, label) in chart.labels.iter().enumerate().step_by(every) {
                text x=(x(place)) y="190" { (label) }
            }
            @for (nth, it) in chart.series.iter().enumerate() {
                polyline points={ @for (place, value) in it.values.iter().enumerate() { (x(place)) "," (y(*value)) " " } }
                    stroke=(css(it.colour)) stroke-dasharray=(if nth % 2 == 1 { "7 4" } else { "none" }) {}
            }
        }
    }
}

fn bars(chart: &Chart) -> Markup {
    html! {
        table.bars {
            @for (place, label) in chart.labels.iter().enumerate() {
                tr {
                    th { (label) }
                    td {
                        @for it in &chart.series {
                            @if let Some(value) = it.values.get(place).filter(|&&value| value > 0) {
                                div {
                                    i style={ "width:" (70 * value / chart.most) "%;background:" (css(it.colour)) } {}
                                    (value) " " (it.name)
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
