//! A report as Markdown, for a forum. It has no pictures, and its charts are tables.

use adjutant_engine::report::{Chapter, Chart, Passage, Report, Table};

fn each<T>(items: impl IntoIterator<Item = T>, write: impl Fn(T) -> String) -> String {
    items.into_iter().map(write).collect()
}

/// Users' text, as text. `@` and `:` are there for forums' mentions, emoji and links.
fn escaped(text: &str) -> String {
    let mut written = String::new();
    let mut letters = text.trim().chars().peekable();
    while let Some(letter) = letters.next() {
        let opens_a_list = written.chars().all(|it| it.is_ascii_digit()) && "-+.)".contains(letter);
        let joins =
            ":.".contains(letter) && letters.peek().is_some_and(|next| next.is_alphabetic() || *next == '/');
        if "\\`*_[]<>#|~&!@$".contains(letter)
            || opens_a_list && letters.peek().is_none_or(|it| !it.is_ascii_digit())
            || joins
        {
            written.push('\\');
        }
        written.push(if letter.is_control() { ' ' } else { letter });
    }
    written
}

pub fn markdown(report: &Report) -> String {
    let [title, headline, summary] = [&report.title, &report.headline, &report.summary].map(|it| escaped(it));
    let charts = each(&report.charts, |it| table(&figures_of(it)));
    format!(
        "# {title}\n\n**{headline}.** {summary}\n{charts}{}{}",
        each(&report.tables, table),
        each(&report.chapters, chapter)
    )
}

fn figures_of(Chart { title, labels, series, .. }: &Chart) -> Table {
    let row = |(place, label): (usize, &String)| {
        [label.clone()].into_iter().chain(series.iter().map(|it| it.values[place].to_string())).collect()
    };
    let head = [String::new()].into_iter().chain(series.iter().map(|it| it.name.clone())).collect();
    Table { title: title.clone(), head, rows: labels.iter().enumerate().map(row).collect() }
}

fn table(Table { title, head, rows }: &Table) -> String {
    let row = |cells: &Vec<String>| format!("|{}\n", each(cells, |cell| format!(" {} |", escaped(cell))));
    format!("\n## {}\n\n{}|{}\n{}", escaped(title), row(head), "---|".repeat(head.len()), each(rows, row))
}

fn chapter(Chapter { title, summary, passages, .. }: &Chapter) -> String {
    let passage = |Passage { headline, lines, .. }: &Passage| {
        format!("- {}{}\n", escaped(headline), each(lines, |line| format!(" {}", escaped(line))))
    };
    let summary = if summary.is_empty() { String::new() } else { format!("*{}*\n\n", escaped(summary)) };
    format!("\n## {}\n\n{summary}{}", escaped(title), each(passages, passage))
}
