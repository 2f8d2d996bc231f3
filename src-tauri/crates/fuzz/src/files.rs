//! Files that are read with no database.

use std::sync::LazyLock;

use adjutant_app::{RosterFile, read_roster, rule_sets, scenarios};
use adjutant_catalog::{GAMES, WithGame, with_game};
use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::scenario::{Draft, Scenario};
use adjutant_engine::seat::{Seat, SideId};
use adjutant_firefight::solo::Temperament;
use adjutant_firefight::{Firefight, Settings};

use crate::on_the_map::{self, Player};

pub fn roster(bytes: &[u8]) -> bool {
    read_roster(&RosterFile { bytes, ..RosterFile::default() }).is_ok()
}

/// Each input has one of the ways to use it, so that many are tried in the time.
fn dice_for(bytes: &[u8]) -> Dice {
    Dice::new(bytes.iter().map(|&it| u64::from(it)).sum())
}

fn play<G: Game>(scenario: &Scenario, settings: G::Settings, player: Player<G>, commands: u32, dice: Dice) {
    let mut game = G::set_up(scenario.complete()).unwrap();
    let (mut rng, mut events) = (dice.for_random_play(), game.opening(settings, &dice).ok());
    for _ in 0..commands {
        let Some(action) = events else { break };
        for event in &action {
            game.apply(event);
            game.describe(event, Seat::Umpire);
        }
        events = player(&game, &mut rng).and_then(|(seat, command)| game.decide(seat, command, &dice).ok());
    }
    drop((game.view(Seat::Umpire), game.view(Seat::Side(SideId(0))), game.handouts()));
}

struct Played<'a>(&'a Scenario, Dice);

impl WithGame for Played<'_> {
    type Output = ();

    fn run<G: Game>(self) {
        play::<G>(self.0, G::Settings::default(), G::random_command, 60, self.1);
    }
}

fn play_somehow(scenario: &Scenario, dice: Dice, rng: &mut Stream) {
    if scenario.game().is::<Firefight>() && rng.one_in(2) {
        let solo = vec![None, rng.one_in(2).then_some(Temperament::Steady)];
        let settings = Settings { map: true, solo, ..Settings::default() };
        play::<Firefight>(scenario, settings, on_the_map::command, 20, dice);
    } else {
        with_game(scenario.game(), Played(scenario, dice));
    }
}

pub fn scenario(bytes: &[u8]) -> bool {
    let dice = dice_for(bytes);
    let mut rng = dice.for_random_play();
    // An editor opens one that has faults, too.
    if rng.one_in(5)
        && let Ok(draft) = Draft::read(bytes, GAMES)
        && draft.game().editing.is_some()
    {
        drop((draft.warnings(), draft.faults(), draft.vocabulary(), draft.to_toml()));
    }
    // This checks no variant, since each takes as long as the file itself. One is tried below.
    let Ok(scenario) = Scenario::read_bundled(bytes, GAMES) else { return false };
    let variants = scenario.complete()["variants"].as_object().into_iter().flat_map(|it| it.keys().cloned());
    let variant = rng.pick(&Vec::from_iter(variants)).filter(|_| rng.one_in(2)).cloned();
    match variant {
        Some(id) => scenario.with_variants(&[id]).map(|it| play_somehow(&it, dice, &mut rng)).is_ok(),
        None => {
            play_somehow(&scenario, dice, &mut rng);
            true
        }
    }
}

pub fn rule_set(bytes: &[u8]) -> bool {
    static VILLAGE: LazyLock<Scenario> = LazyLock::new(|| {
        let mut file = scenarios::bundled("rue-des-tanneurs").unwrap().stated().clone();
        file.as_object_mut().unwrap().shift_remove("variants");
        Scenario::from_partial(file, GAMES).unwrap()
    });
    let (Ok(rule_set), dice) = (rule_sets::read(bytes), dice_for(bytes)) else { return false };
    let mut rng = dice.for_random_play();
    if rng.one_in(5) {
        drop((rule_set.warnings(), rule_set.faults(), rule_set.vocabulary(), rule_set.to_toml()));
    }
    rule_set.beneath(&VILLAGE).map(|it| play_somehow(&it, dice, &mut rng)).is_ok()
}
