//! What happens to buildings, in words.

use adjutant_engine::log::{DieMark, Line, LineKind, ShownDie};
use adjutant_engine::words::{count, says};

use crate::{Change, FIRE_DIE, FireCheck, Model, Village, VillageEvent, Work};

impl Village {
    /// `crew` names a unit. Time passes in silence, and a game says so itself if it wants to.
    pub fn describe(&self, event: &VillageEvent, crew: impl Fn(u16) -> String) -> Option<Line> {
        use VillageEvent as E;
        let outcome =
            |building, text: &str| Line::new(LineKind::Outcome, None, says(&self.name(building), text));
        let left = |protection| match protection {
            0 => "It is a ruin.".to_owned(),
            _ => format!("Protection {protection}."),
        };
        Some(match *event {
            E::ByHand { change: Change::Add { ref model }, .. } => Line::new(
                LineKind::Outcome,
                None,
                format!("{} is on the table: {}.", model.name.trim(), summary(model)),
            ),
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
                Line::new(
                    LineKind::Action,
                    side,
                    says(&who, &format!("starts {doing} {}{how}.", self.name(building))),
                )
            }
            E::Abandoned { building, work, .. } => Line::new(
                LineKind::Outcome,
                None,
                format!("The {} at {} stops.", work.word(), self.name(building)),
            ),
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
            E::Weather { rain } => Line::new(
                LineKind::Outcome,
                None,
                if rain { "It starts to rain." } else { "The rain stops." },
            ),
        })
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
