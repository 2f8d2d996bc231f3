//! The solo opponent with the map, in small situations. It is Blue, and starts in the south.

mod buildings;
mod missions;
mod orders;

use adjutant_engine::dice::DiceMode;
use adjutant_firefight::solo::tactics::Sketch;
use adjutant_firefight::solo::{SoloDeed, SoloEvent};

use super::*;

const RIFLES: &str = "figures = [{ leader = true }, { weapon = 'lmg' }, { count = 6 }]";
const FIRST: UnitId = UnitId(0);

/// A unit's name, the rest of its entry in a scenario, and its place.
type Placed<'a> = (&'a str, &'a str, Point);

fn go() -> Command {
    Command::Solo { does: SoloDeed::Go }
}

/// Nobody breaks, so that a situation lasts.
fn situation(changes: &str, terrain: Value, blue: &[Placed], red: &[Placed]) -> Table {
    let mut file = with_terrain(scenario(&format!("rules.victory.break_percent = 100\n{changes}")), terrain);
    for (side, units) in [blue, red].into_iter().enumerate() {
        let unit = |it: &Placed| toml::from_str::<Value>(&format!("name = '{}'\n{}", it.0, it.1)).unwrap();
        file["sides"][side]["units"] = units.iter().map(unit).collect();
    }
    let mut table = Table::open(set_up(file), DiceMode::App, 3);
    table.play([switch(true)]);
    for (id, unit) in (0..).map(UnitId).zip(blue.iter().chain(red)) {
        table.play([place(id, unit.2)]);
    }
    let solo = json!({ "type": "set", "setting": { "type": "solo", "side": 0, "temperament": "steady" } });
    table.after([command(solo)])
}

impl Table {
    /// Its orders in so many rounds, in which Red does nothing. It must ask no question, and keep to its moves.
    #[track_caller]
    fn orders(&mut self, rounds: u32) -> Vec<Sketch> {
        let (first, last) = (self.events.len(), self.game.state().round + rounds);
        while self.game.state().round < last && self.game.state().outcome.is_none() {
            let view = self.view();
            assert!(view.map.unwrap().counters.iter().all(|it| !it.marked));
            match view.solo {
                Some(solo) => assert_eq!((solo.question, self.attempt(Seat::Shared, go())), (None, Ok(()))),
                None if view.options.cards.is_empty() => _ = self.play([Command::EndTurn]),
                None => _ = self.pass(1),
            }
        }
        let sketch = |event: &Event| match event {
            Event::Solo(SoloEvent::Ordered(order)) => order.sketch.clone(),
            _ => None,
        };
        self.events[first..].iter().filter_map(sketch).collect()
    }

    /// It gives an order with these words within so many rounds.
    #[track_caller]
    fn orders_it(&mut self, rounds: u32, words: &str) -> Sketch {
        let mut all = Vec::new();
        for _ in 0..rounds {
            all.extend(self.orders(1));
            if let Some(order) = all.iter().find(|it| format!("{} {}", it.deed, it.reason).contains(words)) {
                return order.clone();
            }
        }
        panic!(
            "no “{words}” in {:#?}",
            all.iter().map(|it| format!("{} {}", it.deed, it.reason)).collect::<Vec<_>>()
        )
    }
}
