//! What a report needs to know of a firefight.

use adjutant_engine::game::Game;
use adjutant_engine::report::{Chronicled, Deed, Marker, Snapshot, Standing, Tally};
use adjutant_engine::scenario::Colour;
use adjutant_engine::seat::Seat;
use adjutant_engine::table::ACROSS;
use adjutant_engine::words::{capital, list, signed};

use crate::layout::PlacedView;
use crate::rolls::Roll;
use crate::score::Score;
use crate::solo::SoloEvent;
use crate::{Event, Firefight, Health, Morale, UnitId};

impl Chronicled for Firefight {
    const ROUND: &'static str = "Round";
    const POWER: &'static str = "Fit figures and vehicles in play, after each round.";

    fn round(&self) -> u32 {
        self.state.round
    }

    fn verdict(&self) -> Option<String> {
        self.state.outcome.as_ref().map(|outcome| self.reason(outcome))
    }

    fn camps(&self) -> Vec<(String, Colour)> {
        self.sides()
    }

    fn standings(&self, _: Seat) -> Vec<Standing> {
        let standing = |id| {
            let (unit, spec) = (self.unit(id), self.setup.unit(id));
            let (fit, full) = if unit.damage.is_some() {
                (1, 1)
            } else {
                (unit.count(Health::Fit), unit.figures.len() as u32)
            };
            let left = if unit.on_table && !unit.is_out() { fit } else { 0 };
            let (name, photo) = (self.unit_name(id).into(), spec.photo.clone());
            Standing {
                side: spec.side,
                name,
                state: self.state_in_words(id),
                left,
                full,
                power: left,
                is_out: unit.is_out(),
                photo,
            }
        };
        self.setup.unit_ids().map(standing).collect()
    }

    fn deeds(&self, event: &Event) -> Vec<Deed> {
        let attack = |by: UnitId, on| Deed::Attack { by: vec![by], on };
        let rolled = |unit, hits, faces: u32, needs: Vec<i32>| {
            let hitting = needs
                .into_iter()
                .map(|need| (i64::from(faces) + 1 - i64::from(need)).clamp(0, faces.into()) as u8);
            vec![Deed::Rolled {
                side: self.side_of(unit),
                by: Some(unit),
                hits,
                faces: faces as u8,
                hitting: hitting.collect(),
            }]
        };
        // The roll that is due has the dice even where only a total was entered.
        match (event, self.state.due.last()) {
            (Event::Fired { shot, .. }, _) => vec![attack(shot.firer, shot.target)],
            (Event::Assaulted(fight), _) => vec![
                attack(fight.attacker, Some(fight.defender)),
                attack(fight.defender, Some(fight.attacker)),
            ],
            (&Event::BlastRolled { target, .. }, _) => {
                vec![Deed::Attack { by: Vec::new(), on: Some(target) }]
            }
            (&Event::HitsRolled { firer, hits, .. }, Some(Roll::Hits(shot))) => {
                rolled(firer, hits, shot.die, shot.live_dice().map(|die| die.need).collect())
            }
            (&Event::BlowsRolled { unit, hits, .. }, Some(&Roll::Blows { dice, need, .. })) => {
                rolled(unit, hits, self.rules().assault.die, vec![need; dice as usize])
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
        self.scores().into_iter().map(tally).collect()
    }

    fn is_superseded(&self, event: &Event, rest: &[Event], later: &[Vec<Event>]) -> bool {
        match event {
            // A late objective can decide the battle again, and a correction can make it go on.
            Event::Ended(outcome) => {
                self.state.outcome.as_ref() != Some(outcome)
                    || rest.iter().chain(later.iter().flatten()).any(|it| matches!(it, Event::Ended(_)))
            }
            // The deed tells it, unless the order is to do nothing.
            Event::Solo(SoloEvent::Ordered(order)) => rest.iter().any(|deed| match deed {
                Event::Fired { shot, .. } => shot.firer == order.unit,
                Event::Assaulted(fight) => fight.activated == order.unit,
                Event::RallyTried { unit } | Event::Moved { unit, .. } => *unit == order.unit,
                Event::FireHeld { .. } => true,
                _ => false,
            }),
            _ => false,
        }
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let layout = self.layout_view()?;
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

impl Firefight {
    fn state_in_words(&self, id: UnitId) -> String {
        let unit = self.unit(id);
        match unit.damage {
            Some(damage) if damage.destroyed => "Destroyed".to_owned(),
            None if !unit.on_table && unit.figures.iter().any(|&it| it != Health::Fit) => {
                format!("Off the table, {} of {} fit", unit.count(Health::Fit), unit.figures.len())
            }
            _ if !unit.on_table => "In reserve".to_owned(),
            Some(damage) if damage.immobilised => "Immobilised".to_owned(),
            Some(_) => "In action".to_owned(),
            None if unit.morale == Morale::Steady || unit.count(Health::Fit) == 0 => {
                format!("{} of {} fit", unit.count(Health::Fit), unit.figures.len())
            }
            None => format!(
                "{}, {} of {} fit",
                capital(unit.morale.word()),
                unit.count(Health::Fit),
                unit.figures.len()
            ),
        }
    }
}
