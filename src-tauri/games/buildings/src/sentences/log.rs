//! What happens to buildings, and what the players must then do to the models.

use adjutant_engine::log::{DieMark, Line, LineKind, ShownDie, TableChange};
use adjutant_engine::words::{count, says};

use crate::{Change, FIRE_DIE, FireCheck, Model, Village, VillageEvent, Work};

impl Village {
    /// `crew` names a unit. The passing of time has no line here, and a game can add its own.
    pub fn describe(&self, event: &VillageEvent, crew: impl Fn(u16) -> String) -> Option<Line> {
        use VillageEvent as E;
        let news = |text: String| Line::new(LineKind::Outcome, None, text);
        let outcome = |building, text: &str| news(says(&self.name(building), text));
        let left = |protection| match protection {
            0 => "It is a ruin.".to_owned(),
            _ => format!("Protection {protection}."),
        };
        Some(match *event {
            E::ByHand { change: Change::Add { ref model }, .. } => {
                news(format!("{} is on the table: {}.", model.name.trim(), summary(model)))
            }
            E::ByHand { ref change, .. } => {
                Line::new(LineKind::Correction, None, format!("By hand: {}.", self.change_text(change)))
            }
            E::TimePassed { .. } => return None,
            E::Started { building, work, side, crew: unit, .. } => {
                let (doing, sapper) = match work {
                    Work::Arson { sapper } => ("to set fire to", sapper),
                    Work::Loopholing { sapper } => ("to loophole", sapper),
                    Work::FireFighting | Work::Burning => ("to fight the fire in", false),
                };
                let (who, how) =
                    (unit.map_or("Work".to_owned(), crew), if sapper { ", with a sapper" } else { "" });
                let text = format!("starts {doing} {}{how}.", self.name(building));
                Line::new(LineKind::Action, side, says(&who, &text))
            }
            E::Abandoned { building, work, .. } => {
                news(format!("The {} at {} stops.", work.word(), self.name(building)))
            }
            E::Battered { building, hits, protection } => {
                outcome(building, &format!("absorbs {}. {}", count(hits, "hit"), left(protection)))
            }
            E::Lit { building, .. } => outcome(building, "is on fire."),
            E::PutOut { building, fighters, protection } => {
                outcome(building, &format!("is saved: {fighters} put the fire out. {}", left(protection)))
            }
            E::Gutted { building, fighters: 0, .. } => outcome(building, "burns out."),
            E::Gutted { building, fighters, needed } if fighters >= needed => {
                outcome(building, "burns out, for want of water.")
            }
            E::Gutted { building, fighters, needed } => {
                outcome(building, &format!("burns out: {fighters} fought the fire, and it took {needed}."))
            }
            E::Prepared { building } => outcome(building, "is loopholed and prepared."),
            E::Weather { rain } => news(weather(rain).to_owned()),
        })
    }

    pub fn table_change(&self, event: &VillageEvent) -> Option<TableChange> {
        use VillageEvent as E;
        let (building, text) = match *event {
            E::Lit { building, .. } => (building, "On fire: mark it."),
            E::PutOut { building, protection: 0, .. } => (building, "The fire is out: mark it as a ruin."),
            E::PutOut { building, .. } => (building, "The fire is out."),
            E::Gutted { building, .. } => (building, "Burnt out: mark it."),
            E::Battered { building, protection: 0, .. } => (building, "Mark it as a ruin."),
            E::Prepared { building } => (building, "Loopholed: mark it."),
            E::Weather { rain } => return Some(TableChange::new("Weather", weather(rain))),
            _ => return None,
        };
        Some(TableChange::new(self.name(building), text))
    }

    fn change_text(&self, change: &Change) -> String {
        let is = |building, state: &str| says(&self.name(building), &format!("is {state}"));
        match *change {
            Change::Add { ref model } | Change::Edit { ref model, .. } => {
                format!("{} is {}", model.name.trim(), summary(model))
            }
            Change::Remove { building } => is(building, "taken off the table"),
            Change::Protection { building, protection } => {
                format!("{} has protection {protection}", self.name(building))
            }
            Change::Burning { building, burning } => {
                is(building, if burning { "on fire" } else { "not on fire" })
            }
            Change::Gutted { building, gutted } => {
                is(building, if gutted { "burnt out" } else { "not burnt out" })
            }
            Change::MinutesLeft { building, minutes, .. } => {
                format!("a clock at {} has {} left", self.name(building), count(minutes, "minute"))
            }
            Change::StopClock { building, .. } => format!("a clock at {} is stopped", self.name(building)),
            Change::Rain { rain } => if rain { "it is raining" } else { "it is dry" }.to_owned(),
            Change::Base { ref size } => format!("a base is {}", size.trim()),
        }
    }
}

fn weather(rain: bool) -> &'static str {
    if rain { "It starts to rain." } else { "The rain stops." }
}

fn summary(model: &Model) -> String {
    let notes = [
        (model.reinforced_roof, ", reinforced roof"),
        (model.prepared, ", prepared"),
        (model.water, ", water near"),
    ];
    let notes: String = notes.iter().filter(|(so, _)| *so).map(|(_, note)| *note).collect();
    format!("{}, {}, {}{notes}", model.material.word(), model.size.trim(), count(model.storeys, "storey"))
}

impl FireCheck {
    pub fn line(&self) -> Line {
        let mark = |face, percent| if face <= percent { DieMark::Kill } else { DieMark::Miss };
        let dice =
            self.dice.iter().map(|&(face, percent)| ShownDie::new(FIRE_DIE, face, mark(face, percent)));
        Line::new(LineKind::Roll, None, if self.caught { "It catches." } else { "No fire." }).with_dice(dice)
    }
}
