//! Settings, corrections and changes to the table's photo, in words.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::log::{Line, LineKind};
use adjutant_engine::words::{count, list, says, signed};

use super::log::counter_text;
use super::table_changes::figure_name;
use super::{terms, those_that_hold};
use crate::layout::LayoutChange;
use crate::solo::Difficulty;
use crate::spec::{DrawMode, Draws};
use crate::state::Firers;
use crate::{Correction, Damage, Fate, Firefight, Setting};

pub(crate) fn setting(game: &Firefight, setting: Setting) -> Line {
    let (side, text) = match setting {
        Setting::Dice { side, mode: DiceMode::App } => (side, "lets the app roll"),
        Setting::Dice { side, mode: DiceMode::Faces } => (side, "rolls real dice, entering the faces"),
        Setting::Dice { side, mode: DiceMode::Totals } => (side, "rolls real dice, entering the totals"),
        Setting::Specials { side, mode: DrawMode::Deck } => {
            (side, "will draw special commands from the app’s deck")
        }
        Setting::Specials { side, mode: DrawMode::Table } => {
            (side, "will roll special commands on the table")
        }
        Setting::Specials { side, mode: DrawMode::Real } => (side, "will draw real special command cards"),
        Setting::Specials { side, mode: DrawMode::Off } => (side, "will draw no special commands"),
        Setting::Solo { side, temperament: None } => (side, "is commanded by a player"),
        Setting::Solo { side, temperament: Some(temperament) } => {
            let text = format!("The app commands {}, and is {}.", game.side_name(side), temperament.word());
            return Line::new(LineKind::Note, side, text);
        }
        Setting::Difficulty { side, difficulty: Difficulty::Gentle } => {
            (side, "is a gentle opponent: −1 to hit, and no special commands")
        }
        Setting::Difficulty { side, difficulty: Difficulty::Normal } => (side, "has no handicap"),
        Setting::Difficulty { side, difficulty: Difficulty::Hard } => (side, "is a hard opponent: +1 to hit"),
        Setting::Draws { draws } => {
            let text =
                if draws == Draws::App { "The app makes the draws." } else { "The draws are real ones." };
            return Line::new(LineKind::Note, None, text);
        }
        Setting::Measure { measure } => {
            let unit = ["inches", "centimetres", "hexes"][measure as usize];
            return Line::new(LineKind::Note, None, format!("Ranges are in {unit}."));
        }
    };
    Line::new(LineKind::Note, side, game.side(side).says(&format!("{text}.")))
}

pub(crate) fn correction(game: &Firefight, correction: &Correction) -> String {
    use Correction as C;
    let unit_is = |unit, state: &str| game.unit(unit).says(&format!("is {state}"));
    let is_or_not = |unit, is, state| unit_is(unit, &format!("{}{state}", if is { "" } else { "not " }));
    let renamed = |was: &str, name: &str| says(was, &format!("is now called {}", name.trim()));
    let of_side = |side, text: &str| game.side(side).says(text);
    match *correction {
        C::Figure { unit, figure, health } => {
            let unit = game.unit(unit);
            unit.says(&format!("has {} {}", figure_name(unit, figure), health.word()))
        }
        C::Fate { unit, figure, fate } => {
            let (unit, now) = (game.unit(unit), fate.map_or("back with it", Fate::word));
            unit.says(&format!("has {} {now}", figure_name(unit, figure)))
        }
        C::Morale { unit, morale } => unit_is(unit, morale.word()),
        C::Cover { unit, cover } => unit_is(unit, terms::cover(cover)),
        C::Inside { unit, shelter: Some(shelter) } => unit_is(unit, &format!("in {}", shelter.name(game))),
        C::Inside { unit, shelter: None } => unit_is(unit, "outside"),
        C::Surrounded { unit, surrounded } => is_or_not(unit, surrounded, "surrounded"),
        C::Desperate { unit, desperate } => is_or_not(unit, desperate, "desperate"),
        C::Intruder { unit, intruder } => {
            unit_is(unit, if intruder { "the attacker" } else { "the defender" })
        }
        C::Damage { unit, damage: Damage { shaken, immobilised, destroyed } } => {
            let states = [(shaken, "shaken"), (immobilised, "immobilised"), (destroyed, "destroyed")];
            let so = list(those_that_hold(states));
            unit_is(unit, if so.is_empty() { "undamaged" } else { &so })
        }
        C::StopTask { unit } => unit_is(unit, "at no task"),
        C::Firers { firers: Firers { building, face, figures } } => {
            let building = game.state.village.name(building);
            format!("{figures} have fired from the {} of {building}", face.word())
        }
        C::OnTable { unit, on_table } => unit_is(unit, if on_table { "on the table" } else { "in reserve" }),
        C::Acted { unit, acted } => {
            let deeds = [
                (acted.fired, "fired"),
                (acted.rallied, "tried to rally"),
                (acted.worked, "worked"),
                (acted.tended, "tended the wounded"),
                (acted.moved, "moved"),
                (acted.assaulted, "assaulted"),
                (acted.looked, "tried to spot"),
                (acted.ran, "run"),
                (acted.called, "called for support"),
                (acted.watched, "gone on watch"),
                (acted.tested && !acted.balked, "passed a test to act"),
                (acted.balked, "failed a test to act"),
            ];
            let done = list(those_that_hold(deeds));
            game.unit(unit).says(&format!("has {}", if acted.any() { &done } else { "not acted" }))
        }
        C::UnitName { unit, ref name } => renamed(&game.setup.unit(unit).label, name),
        C::SideName { side, ref name } => renamed(&game.setup.file.sides[side.index()].name, name),
        C::Hand { side, ref cards } if cards.is_empty() => of_side(side, "holds no card"),
        C::Hand { side, ref cards } => {
            of_side(side, &format!("holds {}", list(cards.iter().map(u32::to_string))))
        }
        C::Special { side, card: Some(_) } => of_side(side, "is given a special command"),
        C::Special { side, card: None } => of_side(side, "has no special command"),
        C::Bonus { side, points } => of_side(side, &format!("has {} points", signed(points))),
        C::Beaten { side, beaten } => {
            of_side(side, if beaten { "is out of the battle" } else { "is back in the battle" })
        }
        C::Activations { activations } => format!("the card allows {}", count(activations, "activation")),
        C::Turn { side } => format!("the turn goes to {}", game.side_name(side)),
        C::Round { round } => format!("it is round {round}"),
        C::LastRound { round } => format!("the last round is {round}"),
        C::Counter { counter, value } => counter_text(game, counter, value),
        C::Wounds { unit, lost: 0 } => game.unit(unit).says("has no wounds lost"),
        C::Wounds { unit, lost } => {
            game.unit(unit).says(&format!("has a figure with {} lost", count(lost, "wound")))
        }
        C::Flying { unit, flying } => unit_is(unit, if flying { "in the air" } else { "on the ground" }),
        C::Uses { asset, left } => format!("{} left of {}", count(left, "use"), game.asset(asset).name()),
        C::Delay { asset, rounds: Some(rounds) } => {
            format!("{} to go for {}", count(rounds, "round"), game.asset(asset).name())
        }
        C::Delay { asset, rounds: None } => format!("the call to {} is off", game.asset(asset).name()),
        C::Watch { unit, watching } => is_or_not(unit, watching, "on watch"),
        C::Spent { unit, spent } => game.unit(unit).says(if spent {
            "has had a go in this round"
        } else {
            "has yet to act in this round"
        }),
        C::ActivationsSpent { side, spent } => {
            of_side(side, &format!("has had {} in this round", count(spent, "activation")))
        }
        C::EndCards { drawn } => format!("{} drawn in this round", count(drawn, "end card")),
        C::SkipRoll => "a roll is skipped".to_owned(),
    }
}

pub(crate) fn layout(game: &Firefight, change: &LayoutChange) -> String {
    match *change {
        LayoutChange::Photo { width, depth, .. } => {
            format!("A photo of the table is taken: {width} by {depth}.")
        }
        LayoutChange::Size { width, depth } => format!("The table in the photo is {width} by {depth}."),
        LayoutChange::Place { unit, spot } => {
            let is = if spot.is_some() { "is placed on" } else { "is taken off" };
            format!("{} {is} the photo.", game.unit_name(unit))
        }
        LayoutChange::Remove => "The photo of the table is put away.".to_owned(),
    }
}
