//! The tracker's own events in words.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::log::{Line, LineKind, TableChange};
use adjutant_engine::words::count;

use crate::tracker::{Event, Figures};
use crate::{Village, VillageEvent};

impl Event {
    pub(crate) fn line(&self, village: &Village) -> Option<Line> {
        Some(self.in_words(village)?.changing(self.table_change(village)))
    }

    fn table_change(&self, village: &Village) -> Option<TableChange> {
        let (building, text) = match *self {
            Event::Village(ref event) => return village.table_change(event),
            Event::Hit { building, through: hits @ 1.., .. } => {
                (building, format!("{} on those inside.", count(hits, "hit")))
            }
            Event::DrivenOut { building, figures } => {
                (building, format!("Move {} out. Test morale.", those(figures)))
            }
            _ => return None,
        };
        Some(TableChange::new(village.name(building), text))
    }

    fn in_words(&self, village: &Village) -> Option<Line> {
        let (kind, text) = match *self {
            Event::Began => (LineKind::Heading, "Buildings".to_owned()),
            Event::Village(VillageEvent::TimePassed { minutes, .. }) => {
                (LineKind::Action, format!("{} later.", count(minutes, "minute")))
            }
            Event::Village(ref event) => return village.describe(event, |_| String::new()),
            Event::Hit { building, hits, heavy, shell, through, .. } => {
                let (gun, load) =
                    (if heavy { "heavy" } else { "light" }, if shell { "shell" } else { "shot" });
                let inside = if through > 0 { format!(", {through} on those inside") } else { String::new() };
                let (name, hits) = (village.name(building), count(hits, "hit"));
                (LineKind::Action, format!("{name} takes {hits} of {gun} {load}{inside}."))
            }
            Event::FireChecked(ref check) => return Some(check.line()),
            Event::Counted(Figures { building, inside, fire_fighters }) => {
                let fighting = (fire_fighters > 0).then(|| format!(", {fire_fighters} fighting the fire"));
                let fighting = fighting.unwrap_or_default();
                (LineKind::Outcome, format!("{}: {inside} inside{fighting}.", village.name(building)))
            }
            Event::DrivenOut { building, figures } => {
                let (who, from) = (those(figures), village.name(building));
                (LineKind::Outcome, format!("Move {who} out of {from}, and test morale."))
            }
            Event::Dice(DiceMode::App) => (LineKind::Note, "The app rolls the dice.".to_owned()),
            Event::Dice(_) => (LineKind::Note, "Real dice are rolled.".to_owned()),
            Event::TimeSet { minutes } => (LineKind::Correction, format!("By hand: it is minute {minutes}.")),
        };
        Some(Line::new(kind, None, text))
    }
}

fn those(figures: Option<u32>) -> String {
    figures.map_or("any figures".to_owned(), |figures| format!("the {}", count(figures, "figure")))
}
