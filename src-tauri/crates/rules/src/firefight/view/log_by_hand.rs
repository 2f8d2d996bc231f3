//! Settings and corrections in words.

use super::log::{health_word, place};
use crate::dice::DiceMode;
use crate::firefight::spec::{DrawMode, Measure};
use crate::firefight::state::Firers;
use crate::firefight::{Correction, Firefight, Setting};
use crate::log::{Line, LineKind};
use crate::words::{count, list, signed};

impl Firefight {
    pub(super) fn setting_line(&self, setting: Setting) -> Line {
        let (side, text) = match setting {
            Setting::Dice { side, mode: DiceMode::App } => (side, "lets the app roll"),
            Setting::Dice { side, mode: DiceMode::Faces } => (side, "rolls real dice and enters the faces"),
            Setting::Dice { side, mode: DiceMode::Totals } => (side, "rolls real dice and enters the totals"),
            Setting::Specials { side, mode: DrawMode::Deck } => {
                (side, "will draw special commands from the app’s deck")
            }
            Setting::Specials { side, mode: DrawMode::Table } => {
                (side, "will roll special commands on the table")
            }
            Setting::Specials { side, mode: DrawMode::Real } => {
                (side, "will draw real special command cards")
            }
            Setting::Specials { side, mode: DrawMode::Off } => (side, "will draw no special commands"),
            Setting::Solo { side, temperament: None } => (side, "is commanded by a player"),
            Setting::Solo { side, temperament: Some(temperament) } => {
                let text =
                    format!("The app commands {}, and is {}.", self.side_name(side), temperament.word());
                return Line::new(LineKind::Note, side, text);
            }
            Setting::Measure { measure } => {
                let unit = match measure {
                    Measure::Inches => "inches",
                    Measure::Centimetres => "centimetres",
                    Measure::Hexes => "hexes",
                };
                return Line::new(LineKind::Note, None, format!("Ranges are in {unit}."));
            }
        };
        Line::new(LineKind::Note, side, format!("{} {text}.", self.side_name(side)))
    }

    pub(super) fn correction_text(&self, correction: &Correction) -> String {
        use Correction as C;
        let unit_is = |unit, state: &str| format!("{} is {state}", self.unit_name(unit));
        let side_name = |side| self.side_name(side);
        match *correction {
            C::Figure { unit, figure, health } => {
                format!(
                    "{}, {} {}",
                    self.unit_name(unit),
                    self.figure_name(unit, figure),
                    health_word(health)
                )
            }
            C::Morale { unit, morale } => unit_is(unit, morale.word()),
            C::Cover { unit, cover } => unit_is(unit, place(cover)),
            C::Inside { unit, shelter: Some(shelter) } => {
                unit_is(unit, &format!("in {}", self.shelter_name(shelter)))
            }
            C::Inside { unit, shelter: None } => unit_is(unit, "outside"),
            C::Surrounded { unit, surrounded } => {
                unit_is(unit, if surrounded { "surrounded" } else { "not surrounded" })
            }
            C::Desperate { unit, desperate } => {
                unit_is(unit, if desperate { "desperate" } else { "not desperate" })
            }
            C::Intruder { unit, intruder } => {
                unit_is(unit, if intruder { "the attacker" } else { "the defender" })
            }
            C::Damage { unit, damage } => {
                let states = [
                    (damage.shaken, "shaken"),
                    (damage.immobilised, "immobilised"),
                    (damage.destroyed, "destroyed"),
                ];
                let so = list(states.iter().filter(|(so, _)| *so).map(|(_, state)| state));
                unit_is(unit, if so.is_empty() { "undamaged" } else { &so })
            }
            C::StopTask { unit } => unit_is(unit, "at no task"),
            C::Firers { firers: Firers { building, face, figures } } => {
                format!(
                    "{figures} have fired from the {} of {}",
                    face.word(),
                    self.state.village.name(building)
                )
            }
            C::OnTable { unit, on_table } => {
                unit_is(unit, if on_table { "on the table" } else { "in reserve" })
            }
            C::Acted { unit, acted } => {
                let deeds = [
                    (acted.fired, "fired"),
                    (acted.rallied, "rallied"),
                    (acted.worked, "worked"),
                    (acted.moved, "moved"),
                    (acted.assaulted, "assaulted"),
                ];
                let done = list(deeds.iter().filter(|(done, _)| *done).map(|(_, deed)| deed));
                format!("{} has {}", self.unit_name(unit), if acted.any() { &done } else { "not acted" })
            }
            C::UnitName { unit, ref name } => {
                format!("{} is now called {}", self.setup.unit(unit).name, name.trim())
            }
            C::SideName { side, ref name } => {
                format!("{} is now called {}", self.setup.file.sides[side.index()].name, name.trim())
            }
            C::Hand { side, ref cards } if cards.is_empty() => format!("{} holds no card", side_name(side)),
            C::Hand { side, ref cards } => {
                format!("{} holds {}", side_name(side), list(cards.iter().map(u32::to_string)))
            }
            C::Special { side, card: Some(_) } => format!("{} is given a special command", side_name(side)),
            C::Special { side, card: None } => format!("{} has no special command", side_name(side)),
            C::Bonus { side, points } => format!("{} has {} points", side_name(side), signed(points)),
            C::Beaten { side, beaten } => {
                format!("{} is {} the battle", side_name(side), if beaten { "out of" } else { "back in" })
            }
            C::Activations { activations } => format!("the card allows {}", count(activations, "activation")),
            C::Turn { side } => format!("it is {}’s turn", side_name(side)),
            C::Round { round } => format!("it is round {round}"),
            C::LastRound { round } => format!("the last round is {round}"),
            C::Counter { counter, value } => self.counter_text(counter, value),
            C::SkipRoll => "a roll is skipped".to_owned(),
        }
    }
}
