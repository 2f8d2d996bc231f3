//! Activation cards, a deck of units and special commands, the size of playing cards so that they fit sleeves.

use adjutant_engine::handouts::{DeckCard, Handouts, PrintedCard, SideHandouts};
use adjutant_engine::words::count;

use super::Paper;
use super::fonts::Fonts;
use super::page::{BLACK, Ink, Page, Style, TINT, cut_out, ink};

const CARD: [f32; 2] = [63.0, 88.0];
/// Room for a cut that is not quite true.
const BORDER: f32 = 3.5;
const INNER: [f32; 2] = [CARD[0] - 2.0 * BORDER, CARD[1] - 2.0 * BORDER];
const PADDING: f32 = 3.5;
const TEXT: f32 = INNER[0] - 2.0 * PADDING;

enum Face<'a> {
    Activation(&'a SideHandouts, u32),
    Unit(&'a SideHandouts, &'a DeckCard),
    Special(&'a SideHandouts, &'a PrintedCard),
    End(&'a str),
}

pub(super) fn pages(handouts: &Handouts, paper: Paper, fonts: &Fonts) -> Vec<Page> {
    let mut cards = Vec::new();
    for side in &handouts.sides {
        cards.extend(side.unit_deck.iter().map(|card| Face::Unit(side, card)));
    }
    cards.extend(handouts.end_cards.iter().map(|text| Face::End(text)));
    for side in &handouts.sides {
        cards.extend(side.hand.iter().map(|&value| Face::Activation(side, value)));
        cards.extend(side.deck.iter().map(|card| Face::Special(side, card)));
    }
    cut_out(paper.size(), CARD, &cards, |page, [x, y], face| {
        let corner = [x + BORDER, y + BORDER];
        match *face {
            Face::Activation(side, value) => activation(page, corner, side, value),
            Face::Unit(side, card) => unit(page, corner, side, card, fonts),
            Face::Special(side, card) => special(page, corner, side, card, fonts),
            Face::End(text) => end(page, corner, text, fonts),
        }
        let edge = match *face {
            Face::Activation(side, _) | Face::Unit(side, _) | Face::Special(side, _) => ink(side.colour),
            Face::End(_) => BLACK,
        };
        page.frame(corner, INNER, 3.0, edge);
    })
}

fn banner(page: &mut Page, [x, y]: [f32; 2], colour: Ink, style: Style, text: &str) {
    page.fill([x, y], [INNER[0], 8.0], 3.0, colour);
    page.fill([x, y + 4.0], [INNER[0], 4.0], 0.0, colour);
    page.text([x + PADDING, y + 4.25 + style.height * 0.35], TEXT, style, text);
}

fn disc(page: &mut Page, [x, y]: [f32; 2], colour: Ink, style: Style, text: &str) {
    page.fill([x + INNER[0] / 2.0 - 19.0, y], [38.0, 38.0], 19.0, colour);
    page.text([x + INNER[0] / 2.0 - 15.0, y + 19.0 + style.height * 0.36], 30.0, style, text);
}

fn unit(page: &mut Page, [x, y]: [f32; 2], side: &SideHandouts, card: &DeckCard, fonts: &Fonts) {
    banner(page, [x, y], ink(side.colour), Style::badge(4.6), &side.name);
    disc(page, [x, y + 13.0], ink(card.colour), Style::badge(26.0), &card.number.to_string());
    let note = if card.in_reserve { "Shuffle this in when it arrives" } else { "This unit acts" };
    let words = [(Style::bold(6.0).centred(), card.name.as_str()), (Style::soft(3.6).centred(), note)];
    page.prose(fonts, [x + PADDING, y + 55.0], [TEXT, 24.0], &words);
}

fn end(page: &mut Page, [x, y]: [f32; 2], text: &str, fonts: &Fonts) {
    banner(page, [x, y], BLACK, Style::badge(4.6), "End card");
    disc(page, [x, y + 13.0], BLACK, Style::badge(13.0), "END");
    page.prose(fonts, [x + PADDING, y + 56.0], [TEXT, 23.0], &[(Style::plain(3.6).centred(), text)]);
}

fn activation(page: &mut Page, [x, y]: [f32; 2], side: &SideHandouts, value: u32) {
    let (colour, left) = (ink(side.colour), x + PADDING);
    page.text([left, y + 9.5], 12.0, Style::bold(8.0).ink(colour), value.to_string());
    page.text([left + 14.0, y + 8.0], TEXT - 14.0, Style::bold(3.6).ink(colour).right(), &side.name);
    disc(page, [x, y + 18.0], colour, Style::badge(26.0), &value.to_string());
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
    banner(page, [x, y], colour, Style::badge(3.0), &format!("Special command · {}", side.name));
    let words = [
        (Style::bold(6.5).ink(colour).centred(), card.name.as_str()),
        (Style::plain(4.4).centred(), &card.effect),
        (Style::soft(3.6).centred(), &card.story),
    ];
    page.prose(fonts, [left, y + 14.0], [TEXT, 47.0], &words);
    page.fill([x + 1.5, y + 63.5], [INNER[0] - 3.0, 16.0], 2.0, TINT);
    page.prose(fonts, [left, y + 65.3], [TEXT, 13.0], &[(Style::plain(3.0).centred(), &card.when)]);
}
