//! Pairs of battles that differ only in Blue's secrets, or in the dice to come. Red must give the same orders in both.

use adjutant_engine::dice::{Dice, DiceMode};
use adjutant_firefight::solo::SoloEvent;

use super::*;

const GROUND: &str = r#"
buildings = [{ name = "Mill", size = "300 x 200 mm", material = "stone" }]
objectives = [{ id = "ford", name = "The ford", points = 10 }]
support.guns = { name = "Guns", side = "blue", radio = false, delay = 4, uses = 9 }
cards = { initiative.copies = 0, confusion.copies = 0, steady_aim.copies = 0, landmine.copies = 0, double_move.copies = 0 }
rules = { specials = "deck", hand = [3, 3, 3, 3] }
[table]
width = 14
depth = 14
terrain = [
  { kind = "zone", side = "blue", at = [2, 12], size = [10, 1] },
  { kind = "zone", side = "red", at = [2, 1], size = [10, 2] },
  { kind = "building", at = [3, 4], size = [2, 2], building = "Mill" },
  { kind = "wood", at = [9, 5], size = [3, 2] },
  { kind = "objective", at = [7, 6], size = [1, 1], objective = "ford" },
]
"#;
const REDS: [UnitId; 3] = [UnitId(3), UnitId(4), UnitId(5)];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Secret {
    /// A tank and a squad, or two dummies.
    UnderBlinds,
    Reserve,
    /// Which card Blue holds, and what it does with it.
    Card,
    SupportTarget,
    DiceToCome,
}

/// With `differs`, the secret is otherwise. With `is_open`, Blue's blinds are units that anybody can see.
fn battle(secret: Secret, differs: bool, is_open: bool, map: bool, seed: u64) -> Table {
    let mut file = file(&squads(&["Xray", "Yankee", "Zulu"], ""), GROUND);
    let squad = |name, count| json!({ "name": name, "hidden": !is_open, "figures": [{ "count": count }] });
    let tank =
        json!({ "name": "Tank", "hidden": !is_open, "vehicle": { "kind": "tank", "weapons": ["hmg"] } });
    let mut units = vec![json!({ "name": "Able", "figures": [{ "count": 20 }] }), squad("Baker", 8), tank];
    match secret {
        Secret::UnderBlinds if differs && is_open => units[2] = squad("Tank", 1),
        Secret::UnderBlinds if differs => {
            units.truncate(1);
            file["sides"][0]["dummies"] = json!(2);
        }
        Secret::Reserve if differs => units
            .push(json!({ "name": "Relief", "hidden": true, "reserve": true, "figures": [{ "count": 9 }] })),
        _ => {}
    }
    file["sides"][0]["units"] = json!(units);
    let blues =
        if secret == Secret::Card && differs { ["distraction", "ambush"] } else { ["ambush", "distraction"] };
    // Red's deck is the same in both.
    file["cards"]["mine"] = json!({ "name": "Mine", "sides": ["red"], "effects": [{ "aim": 1 }] });
    (file["cards"][blues[0]], file["cards"][blues[1]]) =
        (json!({ "sides": ["blue"] }), json!({ "copies": 0 }));
    let temperament = ["steady", "bold", "cautious"][seed as usize % 3];
    let mut table = Table::open(set_up(file), DiceMode::App, seed);
    table.play([sent(
        json!({ "type": "set", "setting": { "type": "solo", "side": RED, "temperament": temperament } }),
    )]);
    let setting_out = [json!({ "type": "switch", "on": true }), json!({ "type": "deploy" })];
    table.play(
        setting_out.into_iter().filter(|_| map).map(|does| sent(json!({ "type": "map", "does": does }))),
    );
    table
}

fn blues_turn(table: &mut Table, secret: Secret, differs: bool, victim: UnitId) {
    table.play([card(3)]);
    let round = table.view().round;
    if secret == Secret::Card && differs && round == 2 {
        table.play([special(BLUE, [victim])]);
    }
    if secret == Secret::SupportTarget && round == 1 {
        let target = json!({ "unit": REDS[usize::from(differs)] });
        let call = sent(json!({ "type": "call", "unit": ABLE, "asset": 0, "target": target }));
        table.attempt(Seat::Side(BLUE), call).unwrap();
    }
    table.play([END]);
}

/// All that Red asks, plans, plays and orders in one step, up to its first order, after which dice may fall.
fn decisions(table: &Table, command: &Command, dice: &Dice) -> Vec<Event> {
    let mut events = table.game.decide(Seat::Shared, command.clone(), dice).unwrap();
    let order = events
        .iter()
        .position(|it| matches!(it, Event::Solo(SoloEvent::Ordered(_)) | Event::TurnEnded { .. }));
    events.truncate(order.map_or(events.len(), |it| it + 1));
    events
}

/// How many orders were the same, or else the first decisions that were not. It stops once Red has found a secret out.
fn compare(secret: Secret, is_open: bool, map: bool, seed: u64) -> Result<u32, String> {
    let (mut pair, mut orders) =
        ([false, true].map(|differs| battle(secret, differs, is_open, map, seed)), 0);
    assert!(
        is_open
            || !matches!(secret, Secret::UnderBlinds | Secret::Reserve | Secret::Card)
            || pair[0].game.view(Seat::Side(BLUE)) != pair[1].game.view(Seat::Side(BLUE))
    );
    for step in 0.. {
        let view = pair[0].view();
        let is_out = |table: &Table| {
            table.events.iter().any(|it| match it {
                Event::SpecialUsed { side, .. } => *side == BLUE,
                _ => matches!(it, Event::Hidden(_)) && Firefight::reveals(it),
            })
        };
        if view.round > 4 || view.result.is_some() || view.landing.is_some() || pair.iter().any(is_out) {
            break;
        }
        let Some(solo) = view.solo else {
            pair.iter_mut()
                .zip([false, true])
                .for_each(|(table, differs)| blues_turn(table, secret, differs, REDS[seed as usize % 3]));
            continue;
        };
        let command = match (solo.question, solo.enquiry) {
            (Some(asked), _) => {
                let ranges = (0..).map(|nth| 6 + (step + nth) % 7);
                sees(
                    asked
                        .enemies
                        .iter()
                        .zip(ranges)
                        .map(|(it, range)| json!({ "unit": it.unit, "range": range }))
                        .collect(),
                )
            }
            (_, Some(_)) if step % 2 == 0 => near(Some(0), &[]),
            _ => go(),
        };
        let other_dice = Dice::new(seed + if secret == Secret::DiceToCome { 1000 + step } else { 0 });
        let [here, there] =
            [decisions(&pair[0], &command, &pair[0].dice), decisions(&pair[1], &command, &other_dice)];
        if here != there {
            return Err(format!("{here:?}\n{there:?}"));
        }
        orders += u32::from(matches!(here.last(), Some(Event::Solo(SoloEvent::Ordered(_)))));
        pair.iter_mut().for_each(|table| _ = table.play([command.clone()]));
    }
    Ok(orders)
}

#[test]
fn no_secret_of_the_players_and_no_die_to_come_changes_an_order() {
    use Secret::*;
    for secret in [UnderBlinds, Reserve, Card, SupportTarget, DiceToCome] {
        for map in [false, true] {
            let same = |seed| {
                compare(secret, false, map, seed)
                    .unwrap_or_else(|it| panic!("{secret:?}, map {map}, seed {seed}:\n{it}"))
            };
            let orders: u32 = (0..3).map(same).sum();
            assert!(orders >= 6, "{secret:?}, map {map}: only {orders} orders were compared");
        }
    }
}

#[test]
fn the_comparison_fails_where_it_can_see_the_difference() {
    for map in [false, true] {
        assert!((0..3).any(|seed| compare(Secret::UnderBlinds, true, map, seed).is_err()), "map {map}");
    }
}
