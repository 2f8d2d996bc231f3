//! Activation cards and special commands, the size of playing cards so that they fit sleeves.

use adjutant_engine::handouts::{PrintedCard, SideHandouts};
use adjutant_engine::words::count;

use super::Paper;
use super::fonts::Fonts;
use super::page::{Page, Style, TINT, cut_out, ink};

const CARD: [f32; 2] = [63.0, 88.0];
/// Room for a cut that is not quite true.
const BORDER: f32 = 3.5;
const INNER: [f32; 2] = [CARD[0] - 2.0 * BORDER, CARD[1] - 2.0 * BORDER];
const PADDING: f32 = 3.5;
const TEXT: f32 = INNER[0] - 2.0 * PADDING;

enum Face<'a> {
    Activation(u32),
    Special(&'a PrintedCard),
}

pub(super) fn pages(sides: &[SideHandouts], paper: Paper, fonts: &Fonts) -> Vec<Page> {
    let cards = sides.iter().flat_map(|side| {
        let hand = side.hand.iter().map(|&value| Face::Activation(value));
        hand.chain(side.deck.iter().map(Face::Special)).map(move |face| (side, face))
    });
    cut_out(paper.size(), CARD, &cards.collect::<Vec<_>>(), |page, [x, y], (side, face)| {
        let corner = [x + BORDER, y + BORDER];
        match face {
            Face::Activation(value) => activation(page, corner, side, *value),
            Face::Special(card) => special(page, corner, side, card, fonts),
        }
        page.frame(corner, INNER, 3.0, ink(side.colour));
    })
}

fn activation(page: &mut Page, [x, y]: [f32; 2], side: &SideHandouts, value: u32) {
    let (colour, left) = (ink(side.colour), x + PADDING);
    page.text([left, y + 9.5], 12.0, Style::bold(8.0).ink(colour), value.to_string());
    page.text([left + 14.0, y + 8.0], TEXT - 14.0, Style::bold(3.6).ink(colour).right(), &side.name);
    page.fill([x + INNER[0] / 2.0 - 19.0, y + 18.0], [38.0, 38.0], 19.0, colour);
    page.text([x + INNER[0] / 2.0 - 15.0, y + 46.3], 30.0, Style::badge(26.0), value.to_string());
    let pitch = (TEXT / value as f32).min(6.0);
    for pip in 0..value {
        let start = x + (INNER[0] - pitch * value as f32) / 2.0 + pitch * (pip as f32 + 0.2);
        page.fill([start, y + 62.0], [pitch * 0.6; 2], pitch * 0.3, colour);
    }
    page.text(
        [left, y + 74.0],
        TEXT,
        Style::plain(3.8).centred(),
        format!("Activate up to {}", count(value, "unit")),
    );
}

fn special(page: &mut Page, [x, y]: [f32; 2], side: &SideHandouts, card: &PrintedCard, fonts: &Fonts) {
    let (colour, left) = (ink(side.colour), x + PADDING);
    page.fill([x, y], [INNER[0], 8.0], 3.0, colour);
    page.fill([x, y + 4.0], [INNER[0], 4.0], 0.0, colour);
    page.text([left, y + 5.3], TEXT, Style::badge(3.0), format!("Special command · {}", side.name));
    let words = [
        (Style::bold(6.5).ink(colour).centred(), card.name.as_str()),
        (Style::plain(4.4).centred(), &card.effect),
        (Style::soft(3.6).centred(), &card.story),
    ];
    page.prose(fonts, [left, y + 14.0], [TEXT, 47.0], &words);
    page.fill([x + 1.5, y + 63.5], [INNER[0] - 3.0, 16.0], 2.0, TINT);
    page.prose(fonts, [left, y + 65.3], [TEXT, 13.0], &[(Style::plain(3.0).centred(), &card.when)]);
}
