//! The forces that come with the app. The bots' games follow from the seed, so their tallies do not vary.

use std::collections::BTreeSet;

use adjutant_engine::game::playout;
use adjutant_firefight::Firefight;
use adjutant_firefight::duel::{Bot, duel};
use adjutant_firefight::forces::quick;
use adjutant_firefight::forces::ready::{PERIODS, Period};
use adjutant_firefight::solo::Temperament;

use crate::table::set_up;

fn battle(period: &Period) -> Firefight {
    let forces = period.forces.iter().map(|force| (force.side.clone(), force.roster.clone()));
    set_up(quick::scenario(forces.collect(), None).unwrap())
}

#[test]
fn each_is_a_platoon_that_a_player_could_have_written() {
    let forces: Vec<_> = PERIODS.iter().flat_map(|period| &period.forces).collect();
    assert_eq!(forces.iter().map(|force| &force.id).collect::<BTreeSet<_>>().len(), 6);
    for force in forces {
        assert_eq!(force.roster.check(), Ok(()), "{}", force.id);
        assert!(force.roster.units.iter().all(|unit| *unit == unit.clone().off_the_table()), "{}", force.id);
        assert!((30..=55).contains(&force.roster.figures()), "{}", force.id);
    }
}

#[test]
fn each_pair_plays_to_the_end() {
    for period in PERIODS.iter() {
        for seed in 0..3 {
            assert!(playout(battle(period), seed).unwrap().finished, "{}, seed {seed}", period.name);
        }
    }
}

#[test]
fn each_side_of_a_pair_wins_at_least_three_games_in_ten() {
    for period in PERIODS.iter() {
        let tally = duel(&battle(period), [Bot::Solo(Temperament::Steady); 2], 100, 7).unwrap();
        assert!(tally.side_wins.iter().all(|&wins| wins >= 30), "{}: {tally:?}", period.name);
    }
}
