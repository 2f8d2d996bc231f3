//! The solo opponent and the other bots finish every battle under a club's rules, and are never refused.

use adjutant_firefight::duel::{Bot, duel};
use adjutant_firefight::solo::{Sighting, SoloDeed, Temperament};

use super::{Battle, MOST_COMMANDS, UNDER_CLUB_RULES, club_battles};
use crate::table::*;

const TEMPERAMENTS: [Temperament; 3] = [Temperament::Steady, Temperament::Cautious, Temperament::Bold];

/// What a player might do for it, on a table where any unit can be anywhere.
fn deed(Battle { table, rng, .. }: &mut Battle) -> Option<SoloDeed> {
    let view = table.view();
    if view.solo_watch.is_some() && rng.one_in(2) {
        return Some(SoloDeed::Watch);
    }
    let Some(question) = view.solo?.question else { return Some(SoloDeed::Go) };
    let sighting = |_| {
        let range = Some(Range::Steps(rng.pick(&question.bands)?.0.into()));
        Some(Sighting {
            unit: rng.pick(&question.enemies)?.unit,
            range,
            cover: Some(rng.one_in(2)),
            face: None,
        })
    };
    let most = question.bands.len() + view.round as usize;
    Some(SoloDeed::Sees { enemies: (0..most % 3).filter_map(sighting).collect() })
}

#[test]
fn it_plays_against_random_orders_and_real_dice_to_the_end() {
    let mut unseen =
        vec!["holds position, on watch", "from watch", "runs up to", "fails its test", "has no shot"];
    for (mut battle, temperament) in club_battles().zip(TEMPERAMENTS.into_iter().cycle()) {
        battle.table.play([set(Setting::Solo { side: RED, temperament: Some(temperament) })]);
        let is_over = (0..MOST_COMMANDS).any(|_| match deed(&mut battle) {
            Some(does) => {
                let ruling = battle.table.attempt(Seat::Side(BLUE), Command::Solo { does: does.clone() });
                assert_eq!(ruling, Ok(()), "{}: {does:?}", battle.name);
                false
            }
            None => !battle.advance(),
        });
        assert!(is_over, "{} never ends", battle.name);
        let log = battle.table.log(Seat::Shared);
        unseen.retain(|words| !log.contains(words));
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn the_bots_play_each_other_to_the_end() {
    let others = [Bot::Nearest, Bot::Random, Bot::Solo(Temperament::Bold)];
    for (nth, (name, start)) in UNDER_CLUB_RULES.iter().enumerate() {
        let tally = duel(start, [Bot::Solo(TEMPERAMENTS[nth % 2]), others[nth % 3]], 1, nth as u64);
        assert!(tally.is_ok(), "{name}, seed {nth}: {tally:?}");
    }
}
