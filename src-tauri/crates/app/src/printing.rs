//! What can be printed: for a battle, for a scenario not yet begun, or for one roster.

use adjutant_engine::handouts::{DeckCard, Handouts, SideHandouts};
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::forces::quick;
use adjutant_formats::converter::PrintOrder;
use adjutant_formats::print::{Paper, Pdf, Printout};

use crate::{App, Failure, Reply, Result, SavedFile, Subject, refused, scenarios};

/// A rule set has no units, so its deck is of numbers alone.
fn for_any_force(side: &mut SideHandouts) {
    const UNITS: u32 = 10;
    side.units.clear();
    if !side.unit_deck.is_empty() {
        let card = |number| DeckCard { number, name: String::new(), colour: side.colour, in_reserve: false };
        side.unit_deck = (1..=UNITS).map(card).collect();
    }
}

impl App {
    pub(crate) fn print(&mut self, subject: Subject, printouts: &[Printout], paper: Paper) -> Result<Reply> {
        let handouts = self.handouts(subject)?;
        let units = handouts.sides.iter().flat_map(|side| &side.units);
        let photos = self.photos(units.filter_map(|unit| unit.photo.as_deref()))?;
        let name = match printouts {
            [Printout::Buildings] => "buildings.pdf".to_owned(),
            [Printout::TableCards] => SavedFile::name(&handouts.title, "table-cards.pdf"),
            _ => SavedFile::name(&handouts.title, "printouts.pdf"),
        };
        let pdf = self.converter.pdf(&PrintOrder { handouts, printouts: printouts.to_vec(), photos, paper });
        let Pdf { base64, warnings } = pdf.map_err(|why| Failure::unconverted(why, refused))?;
        Ok(Reply::Pdf { name, base64, warnings })
    }

    fn handouts(&mut self, subject: Subject) -> Result<Handouts> {
        let handouts = |scenario: &Scenario| self.games.unplayed(scenario).map(|table| table.handouts());
        match subject {
            Subject::Battle(id) => {
                Ok(Handouts { table_cards: self.table_cards(id)?, ..self.reach(id)?.1.handouts() })
            }
            Subject::Scenario { source, rule_set, rules, variants } => {
                handouts(&scenarios::varied(self.scenario(source, rule_set, rules)?, variants)?)
            }
            Subject::RuleSet(id) => {
                let example = self.sound_rule_set(id)?.example();
                let mut handouts =
                    handouts(&Scenario::from_complete(example.value().clone(), &self.games.kinds)?)?;
                handouts.sides.iter_mut().for_each(for_any_force);
                Ok(handouts)
            }
            Subject::Roster(id) => {
                let (title, roster) = self.roster(id)?;
                let mut sides = Vec::new();
                // A battle needs an enemy, and has room for no more units in all than one roster has.
                for part in roster.halves() {
                    let file =
                        quick::scenario(vec![(title.clone(), part.clone()), (title.clone(), part)], None);
                    let scenario = self.games.scenario(file.map_err(Failure::by_rule)?)?;
                    sides.extend(handouts(&scenario)?.sides.into_iter().take(1));
                }
                for (unit, number) in sides.iter_mut().flat_map(|side| &mut side.units).zip(1..) {
                    unit.number = number;
                }
                Ok(Handouts { title, sides, ..Handouts::default() })
            }
        }
    }
}
