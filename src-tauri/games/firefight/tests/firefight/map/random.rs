//! Random play of every bundled scenario with the map on, and counters put down anywhere.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::spec::Measure;

use super::*;
use crate::GAMES;

#[test]
fn counters_stay_with_their_units_and_a_stored_battle_replays_the_same() {
    for (text, seed) in crate::random_play::files_in("scenarios/firefight").iter().zip(0..) {
        let scenario = Scenario::read(text.as_bytes(), GAMES).unwrap();
        let start = Firefight::set_up(scenario.complete()).unwrap();
        let mut table = Table::open(start.clone(), DiceMode::App, seed).after([switch(true), deploy()]);
        table.play((seed % 2 == 1).then_some(set(Setting::Measure { measure: Measure::Hexes })));
        let (mut rng, field) = (table.dice.for_random_play(), table.game.battlefield().unwrap());
        for _ in 0..150 {
            let Some((seat, command)) = table.game.random_command(&mut rng) else { break };
            let (at, unit) = (field.area.anywhere(&mut rng), UnitId(rng.below(12) as u16));
            // A building that is full or held can refuse a move onto it.
            let is_placed = matches!(command, Command::Move { unit, .. } if table.attempt(seat, move_to(unit, at)).is_ok());
            if !is_placed {
                assert_eq!(table.attempt(seat, command.clone()), Ok(()), "{}: {command:?}", scenario.name());
            }
            _ = table.attempt(Seat::Shared, if rng.one_in(9) { deploy() } else { place(unit, at) });

            let view = table.view();
            let map = view.map.unwrap();
            for counter in &map.counters {
                assert_eq!(field.snap(counter.at), counter.at);
                if let Some(Shelter::Building(id)) = view.units[counter.unit.index()].inside {
                    let piece = map.pieces.iter().position(|it| it.building == Some(id)).unwrap();
                    assert!(
                        field.pieces[piece].has(counter.at) && !counter.dashed,
                        "{}: {counter:?}",
                        scenario.name()
                    );
                }
            }
        }
        let (stored, mut again) = (serde_json::to_string(&table.events).unwrap(), start);
        serde_json::from_str::<Vec<Event>>(&stored).unwrap().iter().for_each(|event| again.apply(event));
        assert_eq!(again.digest(), table.game.digest());
        assert_eq!(again.view(Seat::Shared), table.view());
    }
}
