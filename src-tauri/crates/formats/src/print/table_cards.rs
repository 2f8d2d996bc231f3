//! A card for each team's table in a hall, with the code that seats its players.

use adjutant_engine::handouts::TableCard;

use super::Paper;
use super::fonts::Fonts;
use super::page::{Page, Style, cut_out, ink};

/// Four to a sheet, of either paper.
const CARD: [f32; 2] = [96.0, 130.0];
const BORDER: f32 = 4.0;
const TEXT: f32 = CARD[0] - 4.0 * BORDER;
const CODE: f32 = 54.0;
const IF_IT_FAILS: [&str; 2] =
    ["No page? Android: turn mobile data off.", "iPhone: turn Private Relay off, or use another browser."];

pub(super) fn pages(title: &str, cards: &[TableCard], paper: Paper, fonts: &Fonts) -> Vec<Page> {
    cut_out(paper.size(), CARD, cards, |page, [x, y], TableCard { team, url, qr }| {
        let (left, colour) = (x + 2.0 * BORDER, ink(team.colour));
        page.fill([x + BORDER, y + BORDER], [CARD[0] - 2.0 * BORDER, 10.0], 2.5, colour);
        page.text([left, y + 10.6], TEXT, Style::badge(4.4), format!("{} · {title}", team.faction));
        let words = [
            (Style::bold(8.5).ink(colour).centred(), team.name.as_str()),
            (Style::plain(4.0).centred(), &team.duty),
        ];
        page.prose(fonts, [left, y + 17.0], [TEXT, 27.0], &words);
        code(page, [x + (CARD[0] - CODE) / 2.0, y + 48.5], qr);
        page.text(
            [left, y + 111.5],
            TEXT,
            Style::bold(3.8).centred(),
            "Join the hall’s Wi-Fi, scan, and pick a role",
        );
        page.text([left, y + 116.2], TEXT, Style::soft(3.4).centred(), url);
        for (advice, down) in IF_IT_FAILS.into_iter().zip([121.2, 125.0]) {
            page.text([left, y + down], TEXT, Style::plain(2.9).centred(), advice);
        }
    })
}

fn code(page: &mut Page, [x, y]: [f32; 2], rows: &[String]) {
    // Rows overlap by a hair, or a viewer draws a pale line between them.
    const OVERLAP: f32 = 0.05;
    let module = CODE / rows.len() as f32;
    for (down, row) in rows.iter().enumerate() {
        let mut across = 0;
        for run in row.split(' ') {
            if !run.is_empty() {
                let at = [x + across as f32 * module, y + down as f32 * module];
                page.fill(at, [run.len() as f32 * module, module + OVERLAP], 0.0, [0; 3]);
            }
            across += run.len() + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use adjutant_engine::game::TeamCard;
    use adjutant_engine::scenario::Colour;

    use super::super::page::Mark;
    use super::*;

    #[test]
    fn a_card_says_what_to_do_if_its_page_does_not_load() {
        let [name, faction, duty, url] = ["Marines", "Blue", "Land", "http://10.0.0.1/#a"].map(str::to_owned);
        let team = TeamCard { name, faction, colour: Colour::Blue, duty, side: None };
        let card = TableCard { team, qr: crate::qr::rows(&url), url };
        let pages = pages("Hall", &[card], Paper::A4, &Fonts::new());
        let says = |words| {
            pages[0].marks.iter().any(|mark| matches!(mark, Mark::Text { text, .. } if text.contains(words)))
        };
        assert!(says("mobile data") && says("Private Relay"));
    }
}
