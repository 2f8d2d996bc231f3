//! The targets of `scripts/fuzz`, without libFuzzer: on their samples, on edits of those, and on what has caused a fault.

use adjutant_engine::dice::Dice;
use adjutant_fuzz::{Reader, TARGETS, files_in};

fn check(target: &str, edited_inputs: u32) {
    let (reader, mut rng) = (Reader::named(target).unwrap(), Dice::new(0).for_random_play());
    let edited = (0..edited_inputs).map(|_| {
        let edits: Vec<u8> = (0..4 + 4 * rng.below(3)).map(|_| rng.below(256) as u8).collect();
        Reader::edited(rng.below(256) as u8, &edits)
    });
    let takes = |input: &Vec<u8>| {
        let file = reader.file(input);
        std::panic::catch_unwind(|| reader.takes(&file))
            .unwrap_or_else(|_| panic!("{target} panics on:\n{:.2000}", String::from_utf8_lossy(&file)))
    };
    let refused: Vec<_> =
        reader.samples.iter().filter(|it| !takes(it)).map(|it| String::from_utf8_lossy(it)).collect();
    // A sample that has gone out of date would be fuzzed to no purpose. A few requests are there for their refusals.
    assert!(refused.len() <= reader.samples.len() / 10, "{target} refuses {refused:#?}");
    let taken = edited.filter(takes).count() as u32;
    assert!((1..edited_inputs).contains(&taken), "{target} takes {taken} of {edited_inputs}");
    files_in(&format!("tests/fuzz/findings/{target}")).iter().for_each(|input| _ = takes(input));
}

macro_rules! tests {
    ($($target:ident: $edited_inputs:literal),*) => {
        $(#[test]
        fn $target() {
            check(&stringify!($target).replace('_', "-"), $edited_inputs);
        })*

        #[test]
        fn every_target_is_here() {
            assert_eq!([$(stringify!($target).replace('_', "-")),*], TARGETS.map(|it| it.name));
        }
    };
}

tests! {
    lengths: 5000, dice: 5000, formulas: 2000, rosters: 500, pasted_lists: 200, scenarios: 20, rule_sets: 10,
    battle_files: 30, campaign_files: 100, force_files: 20, requests: 80
}
