//! How long the solo opponent takes with the map and ten squads a side: for an order, and for 200 games on two cores.

use std::thread;
use std::time::Instant;

use adjutant_catalog::GAMES;
use adjutant_engine::dice::Dice;
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_engine::seat::Seat;
use adjutant_firefight::duel::{Bot, duel};
use adjutant_firefight::forces::quick;
use adjutant_firefight::solo::{SoloDeed, Temperament};
use adjutant_firefight::{Command, Firefight, Settings};

const TARGET_MS: f64 = 50.0;
const TARGET_SECONDS: f64 = 30.0;

/// On the plan of a bundled scenario, or on none.
fn ten_a_side(plan: Option<&str>) -> Firefight {
    let mut file = quick::equal_forces();
    if let Some(id) = plan {
        let scenario = adjutant_app::scenarios::bundled(id).unwrap().stated().clone();
        file["table"] = scenario["table"].clone();
        file["buildings"] = scenario["buildings"].clone();
        file["objectives"] = scenario["objectives"].clone();
        file["table"]["terrain"].as_array_mut().unwrap().retain(|piece| piece["kind"] != "zone");
    }
    Firefight::set_up(Scenario::from_partial(file, GAMES).unwrap().complete()).unwrap()
}

/// The milliseconds of every tap in ten games. A battle that `is_reopened` each time has nothing worked out.
fn taps(table: &Firefight, is_reopened: bool) -> Vec<f64> {
    let mut times = Vec::new();
    for dice in (0..10).map(Dice::new) {
        let mut game = table.clone();
        let settings =
            Settings { solo: vec![Some(Temperament::Steady); 2], map: true, ..Settings::default() };
        game.opening(settings, &dice).unwrap().iter().for_each(|event| game.apply(event));
        while !game.progress().finished {
            if is_reopened {
                game.restore(game.state().clone());
            }
            let start = Instant::now();
            let events = game.decide(Seat::Shared, Command::Solo { does: SoloDeed::Go }, &dice).unwrap();
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            events.iter().for_each(|event| game.apply(event));
        }
    }
    times.sort_unstable_by(f64::total_cmp);
    times
}

fn main() {
    let village = ten_a_side(Some("landing-zone-heron"));
    for (name, is_reopened) in [("An order", false), ("The first after opening", true)] {
        let times = taps(&village, is_reopened);
        let [median, p95, most] = [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!("{name}: median {median:.1} ms, 95th percentile {p95:.1} ms, longest {most:.1} ms");
        assert!(p95 < TARGET_MS);
    }
    for (name, table) in [("woods and hedges", ten_a_side(None)), ("a village", village)] {
        let (start, table) = (Instant::now(), &table);
        thread::scope(|scope| {
            for seed in 0..2 {
                scope.spawn(move || duel(table, [Bot::Solo(Temperament::Steady); 2], 100, seed).unwrap());
            }
        });
        let seconds = start.elapsed().as_secs_f64();
        println!("200 games in {name}: {seconds:.1} s");
        assert!(seconds < TARGET_SECONDS);
    }
}
