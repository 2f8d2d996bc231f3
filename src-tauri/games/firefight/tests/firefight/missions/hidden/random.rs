//! Pairs of battles that differ only in what Red hides, under every activation system. They are played alike for as
//! long as nothing that differs is revealed.

use adjutant_engine::dice::{DiceMode, Stream};
use adjutant_engine::game::History;
use adjutant_firefight::HiddenEvent;
use adjutant_firefight::duel::{Bot, duel};
use adjutant_firefight::solo::{Sighting, SoloDeed, Temperament};
use adjutant_firefight::view::Question;

use super::*;
use crate::random_play::wild::wild_command;

pub const SYSTEMS: [&str; 5] = ["hand", "bag", "cards", "alternate", "side"];
const OTHER_SEATS: [Seat; 3] = [Seat::Side(BLUE), Seat::Shared, Seat::Screen];

/// Four blinds each, with the Sniper under the same one.
const REDS: [&str; 2] = [
    r#"units = [
      { name = "Sniper", hidden = true, figures = [{ count = 9 }] },
      { name = "Picket", hidden = true, inside = "Mill", photo = "abc", figures = [{ weapon = "flamer" }] },
      { name = "Picket", figures = [{ count = 30 }] },
      { name = "Lorry", hidden = true, colour = "green", vehicle = { kind = "truck" } },
      { name = "Riders", inside = "Lorry", figures = [{ count = 5 }] },
      { name = "Able", hidden = true, cover = true, quality = "veteran", figures = [{ count = 2 }] },
      { name = "Relief", hidden = true, reserve = true, figures = [{ count = 2 }] },
    ]"#,
    r#"dummies = 3
    units = [{ name = "Picket", figures = [{ count = 30 }] }, { name = "Sniper", hidden = true, figures = [{ count = 9 }] }]"#,
];

fn rules_for(seed: u64) -> String {
    let (system, order) = (SYSTEMS[seed as usize % 5], ["fire_then_move", "either"][seed as usize % 2]);
    format!(
        "[rules]\nactivation = {{ system = '{system}', scenario_rounds = 1 }}\norder = '{order}'\nspecials = 'deck'\n\
         reaction.enabled = true\nmovement.run = 1\nvictory = {{ last_round = 5, break_percent = 100 }}\n\
         damage = {{ die = 20, dead_up_to = 1, wounded_up_to = 1 }}\nmorale = {{ regular = 100, most = 100, per_tenth_lost = 0 }}"
    )
}

fn pair(seed: u64) -> [(Firefight, Table); 2] {
    let mut files = REDS.map(|red| against(red, &rules_for(seed)));
    files[0]["weapons"]["flamer"] = json!({ "name": "Flamer", "dice": 4 });
    let mode = [DiceMode::App, DiceMode::Faces, DiceMode::Totals][seed as usize % 3];
    files.map(set_up).map(|start| (start.clone(), Table::open(start, mode, seed)))
}

/// Whether the command is accepted in both, and shows nothing but the Sniper. Blue's refusals must be alike.
fn play_both(pair: &mut [(Firefight, Table); 2], seat: Seat, command: &Command) -> bool {
    let rulings = pair.each_ref().map(|(_, it)| it.game.decide(seat, command.clone(), &it.dice));
    if seat == Seat::Side(BLUE) {
        assert_eq!(rulings[0].as_ref().err(), rulings[1].as_ref().err(), "{command:?}");
    }
    let sniper = pair[0].1.blind_of("Sniper");
    let tells = |event: &Event| match *event {
        Event::Hidden(HiddenEvent::Revealed { unit, .. }) => unit != sniper,
        _ => matches!(event, Event::Hidden(HiddenEvent::Readied { .. })),
    };
    let is_safe = rulings.iter().all(|it| it.as_ref().is_ok_and(|events| !events.iter().any(tells)));
    if is_safe {
        pair.iter_mut().for_each(|(_, table)| table.attempt(seat, command.clone()).unwrap());
    }
    is_safe
}

fn compare(pair: &[(Firefight, Table); 2], rng: &mut Stream) {
    let [here, there] = pair.each_ref().map(|(_, table)| &table.game);
    let seat = *rng.pick(&OTHER_SEATS).unwrap();
    assert_eq!(
        (here.view(seat), here.step(), here.photos(seat)),
        (there.view(seat), there.step(), there.photos(seat))
    );
    let [unit, other] = [(); 2].map(|()| UnitId(rng.below(10) as u16));
    let questions = [
        Question::Shot { firer: unit, target: other.into(), cover: None, range: None, aim: Aim::default() },
        Question::Assault { unit, target: other, faces: Vec::new(), modifier: 0 },
        Question::Spot { unit, blind: other, cover: None },
        Question::Orders { unit },
    ];
    questions.into_iter().for_each(|it| assert_eq!(here.ask(seat, it.clone()), there.ask(seat, it)));
    for command in
        [wild_command(here, rng), wild_command(here, rng), spot(unit, other, 3, false), reveal(unit)]
    {
        let refusal =
            |game: &Firefight| game.decide(Seat::Side(BLUE), command.clone(), &pair[0].1.dice).err();
        assert_eq!(refusal(here), refusal(there), "{command:?}");
    }
}

fn compare_records(pair: &[(Firefight, Table); 2]) {
    let told = |(start, table): &(Firefight, Table), seat| {
        let history = History {
            table: start.clone(),
            actions: table.events.chunks(1).map(Vec::from).collect(),
            now: table.game.clone(),
        };
        let answers = [Question::Rules, Question::Briefing].map(|it| table.game.ask(seat, it));
        (table.log(seat), table.to_do(), Firefight::report(&history, seat), answers, table.game.handouts())
    };
    OTHER_SEATS.into_iter().for_each(|seat| assert_eq!(told(&pair[0], seat), told(&pair[1], seat)));
    assert_ne!(pair[0].1.game.view(Seat::Side(RED)), pair[1].1.game.view(Seat::Side(RED)));
}

#[test]
fn no_view_answer_refusal_log_report_or_print_tells_what_is_under_a_blind() {
    let (mut played, mut logs) = (0, String::new());
    for seed in 0..15 {
        let (mut pair, mut rng) = (pair(seed), adjutant_engine::dice::Dice::new(seed).for_random_play());
        for _ in 0..120 {
            let Some((seat, command)) = pair[0].1.game.random_command(&mut rng) else { break };
            played += u32::from(play_both(&mut pair, seat, &command));
            compare(&pair, &mut rng);
        }
        compare_records(&pair);
        logs += &pair[0].1.log(Seat::Side(RED));
    }
    assert!(played > 800, "{played}");
    for words in ["tries to spot", "Nothing seen", "Sniper, 9 figures", "in secret", "goes on watch"] {
        assert!(logs.contains(words), "{words}");
    }
}

/// What a player might say, on a table where any unit can be anywhere.
fn deed(table: &Table, rng: &mut Stream) -> Option<Command> {
    let does = table.view().solo?.question.map_or(SoloDeed::Go, |question| {
        let sighting = |_| {
            let range = Some(Range::Steps((rng.below(9) + 1).into()));
            Some(Sighting { unit: rng.pick(&question.enemies)?.unit, range, cover: None, face: None })
        };
        SoloDeed::Sees { enemies: (0..2).filter_map(sighting).collect() }
    });
    Some(Command::Solo { does })
}

pub fn next(table: &Table, rng: &mut Stream) -> Option<(Seat, Command)> {
    deed(table, rng).map(|it| (Seat::Shared, it)).or_else(|| table.game.random_command(rng))
}

#[test]
fn the_solo_opponent_plays_alike_whatever_is_under_the_enemys_blinds_or_its_own() {
    let mut played = 0;
    for (seed, side) in (0..10).zip([BLUE, RED].into_iter().cycle()) {
        let (mut pair, mut rng) = (pair(seed), adjutant_engine::dice::Dice::new(seed).for_random_play());
        let solo = set(Setting::Solo { side, temperament: Some(Temperament::Steady) });
        assert!(play_both(&mut pair, Seat::Shared, &solo));
        for _ in 0..60 {
            let Some((seat, command)) = next(&pair[0].1, &mut rng) else { break };
            played += u32::from(play_both(&mut pair, seat, &command));
            assert_eq!(pair[0].1.view(), pair[1].1.view());
        }
        compare_records(&pair);
    }
    assert!(played > 200, "{played}");
}

#[test]
fn random_play_and_the_solo_opponent_finish_with_blinds_on_both_sides() {
    let (temperaments, mut logs) =
        ([Temperament::Steady, Temperament::Bold, Temperament::Cautious], String::new());
    for seed in 0..30 {
        let mut file = against(RED_IN_HIDING, &rules_for(seed));
        (file["sides"][0]["dummies"], file["sides"][0]["units"][0]["hidden"]) = (json!(1), json!(true));
        let (start, temperament) = (set_up(file), temperaments[seed as usize % 3]);
        let mut table =
            Table::open(start.clone(), [DiceMode::App, DiceMode::Totals][seed as usize % 2], seed);
        if seed < 20 {
            table.play([set(Setting::Solo { side: RED, temperament: Some(temperament) })]);
        }
        let mut rng = table.dice.for_random_play();
        for _ in 0..3000 {
            let Some((seat, command)) = next(&table, &mut rng) else { break };
            assert_eq!(table.attempt(seat, command.clone()), Ok(()), "seed {seed}: {command:?}");
        }
        assert!(table.winners().is_some(), "seed {seed} never ends");
        logs += &table.log(Seat::Shared);
        let other = [Bot::Nearest, Bot::Random, Bot::Solo(Temperament::Bold)][seed as usize % 3];
        assert!(seed > 5 || duel(&start, [Bot::Solo(temperament), other], 2, seed).is_ok(), "seed {seed}");
    }
    for words in ["From hiding +1", "a dummy", "is spotted", "tries to enter", "enters the table"] {
        assert!(logs.contains(words), "{words}");
    }
}
