//! What a report needs to know of a firefight.

use adjutant_engine::game::Game;
use adjutant_engine::report::{Chronicled, Deed, Marker, Scene, Snapshot, Standing, Tally};
use adjutant_engine::scenario::Colour;
use adjutant_engine::seat::Seat;
use adjutant_engine::table::ACROSS;
use adjutant_engine::words::{list, signed};

use crate::Target;
use crate::layout::{LayoutView, PlacedView};
use crate::people::PeopleEvent;
use crate::rolls::{DiceTest, Roll};
use crate::score::Score;
use crate::sentences::{result, wounded};
use crate::solo::SoloEvent;
use crate::support::event::SupportEvent;
use crate::{Event, Firefight, HiddenEvent, UnitId, UnitRef};

impl Chronicled for Firefight {
    const ROUND: &'static str = "Round";
    const POWER: &'static str = "Fit figures and vehicles in play, after each round.";

    fn round(&self) -> u32 {
        self.state.round
    }

    fn verdict(&self) -> Option<String> {
        self.state.outcome.as_ref().map(|outcome| result::reason(self, outcome))
    }

    fn camps(&self) -> Vec<(String, Colour)> {
        let civilians =
            self.setup.civilians.map(|id| ("The civilian population".to_owned(), self.setup.side(id).colour));
        self.sides().into_iter().chain(civilians).collect()
    }

    fn standings(&self, _: Seat) -> Vec<Standing> {
        let standing = |unit: UnitRef| {
            let (fit, full) =
                if unit.is_vehicle() { (1, 1) } else { (unit.fit(), unit.figures.len() as u32) };
            let (side, name, photo) = (unit.spec.side, unit.name().into(), unit.spec.photo.clone());
            let (state, is_out) = (result::condition(unit) + &wounded::roll_call(unit), unit.is_out());
            let left = if (unit.on_table || unit.has_exited()) && !is_out { fit } else { 0 };
            Standing { side, name, state, left, full, power: left, is_out, photo }
        };
        self.units().map(standing).collect()
    }

    fn deeds(&self, event: &Event) -> Vec<Deed> {
        let attack = |by: UnitId, on| Deed::Attack { by: vec![by], on };
        let rolled = |unit, hits, die: u32, dice: Vec<DiceTest>| {
            let hitting = dice.into_iter().map(|test| test.passing_faces() as u8).collect();
            vec![Deed::Rolled {
                side: self.unit(unit).spec.side,
                by: Some(unit),
                hits,
                faces: die as u8,
                hitting,
            }]
        };
        // The roll that is due has the dice even where only a total was entered.
        match (event, self.state.due.last()) {
            (Event::Fired { shot, .. }, _) => vec![attack(shot.firer, shot.target)],
            (&Event::People(PeopleEvent::ClosedIn { unit, target }), _) => vec![attack(unit, Some(target))],
            (Event::Assaulted(fight), _) => vec![
                attack(fight.attacker, Some(fight.defender)),
                attack(fight.defender, Some(fight.attacker)),
            ],
            (Event::Support(SupportEvent::ShellsRolled { on, .. }), _) => {
                let is_under = |it: &UnitRef| match *on {
                    Target::Unit(unit) => it.id == unit,
                    Target::Building { building } => it.building() == Some(building),
                };
                self.units()
                    .filter(is_under)
                    .map(|it| Deed::Attack { by: Vec::new(), on: Some(it.id) })
                    .collect()
            }
            (&Event::BlastRolled { target, .. }, _) => {
                vec![Deed::Attack { by: Vec::new(), on: Some(target) }]
            }
            (&Event::HitsRolled { firer, hits, .. }, Some(Roll::Hits(shot))) => {
                rolled(firer, hits, shot.die, shot.live_dice().map(|die| die.test).collect())
            }
            (&Event::BlowsRolled { unit, hits, .. }, Some(&Roll::Blows { dice, need, .. })) => {
                let die = self.rules().assault.die;
                rolled(unit, hits, die, vec![DiceTest::at_least(need, die); dice as usize])
            }
            _ => Vec::new(),
        }
    }

    fn tallies(&self, _: Seat) -> Vec<Tally> {
        let tally = |Score { sides, terms, total }| Tally {
            name: list(sides.into_iter().map(|side| self.side_name(side))),
            terms: terms.into_iter().map(|term| (term.label, signed(term.value))).collect(),
            total: signed(total).trim_start_matches('+').to_owned(),
        };
        Score::all(self).into_iter().map(tally).collect()
    }

    fn is_superseded(&self, event: &Event, rest: &[Event], later: &[Vec<Event>]) -> bool {
        match event {
            // A late objective can decide the battle again, and a correction can make it go on.
            Event::Ended(outcome) => {
                self.state.outcome.as_ref() != Some(outcome)
                    || rest.iter().chain(later.iter().flatten()).any(|it| matches!(it, Event::Ended(_)))
            }
            // The story has what the unit did, which says whose turn it was.
            Event::Activated { .. } | Event::EndCardDrawn { .. } | Event::Restocked { .. } => true,
            // An order is left out when the line for what the unit did says the same.
            Event::Solo(SoloEvent::Ordered(order)) => rest.iter().any(|deed| match deed {
                Event::Fired { shot, .. } => shot.firer == order.unit,
                Event::Assaulted(fight) => fight.activated == order.unit,
                Event::Hidden(HiddenEvent::Looked { unit, .. })
                | Event::RallyTried { unit }
                | Event::Watched { unit }
                | Event::Moved { unit, .. } => *unit == order.unit,
                Event::FireHeld { .. } => true,
                _ => false,
            }),
            _ => false,
        }
    }

    fn scene(&self) -> Option<Scene> {
        self.map().map(|map| map.scene())
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let layout = LayoutView::new(self)?;
        let marker = |it: &PlacedView| {
            let unit = self.setup.unit(it.unit);
            Marker {
                label: unit.number.to_string(),
                colour: self.setup.side(unit.side).colour,
                at: it.spot.map(|along| f32::from(along) / f32::from(ACROSS)),
            }
        };
        Some(Snapshot { markers: layout.units.iter().map(marker).collect(), photo: layout.photo })
    }
}
