//! Commands that no view offered, and corrections at any moment.

use adjutant_buildings::{Material, Model};
use adjutant_engine::dice::{DiceMode, Stream};
use adjutant_firefight::spec::{DrawMode, Draws, Measure};
use adjutant_firefight::{Acted, Drawn, MarkerId, Place, WeaponId};
use serde_json::json;

use super::battles;
use super::offers::audit;
use crate::table::*;

fn any<T: Clone>(rng: &mut Stream, items: &[T]) -> T {
    rng.pick(items).unwrap().clone()
}

fn number(rng: &mut Stream) -> u32 {
    if rng.one_in(8) { any(rng, &[100, 200, i32::MAX as u32, 1 << 31, u32::MAX]) } else { rng.below(7) }
}

fn wild_change(building: BuildingId, rng: &mut Stream) -> Change {
    let (a, clock, yes) = (number(rng), rng.below(4), rng.one_in(2));
    let size =
        any(rng, &["50 mm", "6 x 3 in", "20 x 40 mm", "3000 mm", "1 mm", "0 mm", "-1 in", "x"]).to_owned();
    let material = any(rng, &[Material::Wood, Material::Stone]);
    let model = Model {
        storeys: a,
        prepared: yes,
        reinforced_roof: clock < 2,
        water: yes,
        ..Model::plain("Barn", &size, material)
    };
    let changes = [
        Change::Add { model: model.clone() },
        Change::Edit { building, model },
        Change::Remove { building },
        Change::Protection { building, protection: a },
        Change::Burning { building, burning: true },
        Change::Burning { building, burning: yes },
        Change::Gutted { building, gutted: yes },
        Change::MinutesLeft { building, clock, minutes: a },
        Change::StopClock { building, clock },
        Change::Rain { rain: yes },
        Change::Base { size },
    ];
    any(rng, &changes)
}

/// Its ids run one past the end of each list.
pub fn wild_command(game: &Firefight, rng: &mut Stream) -> Command {
    let setup = game.setup();
    let mut id = |count: usize| rng.below(count as u32 + 1) as u16;
    let (side, card) = (SideId(id(setup.sides.len()) as u8), CardId(id(setup.file.cards.len())));
    let (unit, other) = (UnitId(id(setup.units.len())), UnitId(id(setup.units.len())));
    let (a, b, yes) = (number(rng), number(rng), rng.one_in(2));
    let typed = any(rng, &["", "abc", "-1", "12 1/2", "1/0", "0 0 0", "999999 in", "第一"]).to_owned();
    let steps = any(rng, &[1.0, 2.5, 10.0, -1.0, 1e300, f64::NAN]);
    let building = BuildingId(rng.below(game.state().village.buildings.len() as u32 + 1) as u16);
    let shelter =
        any(rng, &[Shelter::Building(building), Shelter::Building(building), Shelter::Vehicle(other)]);
    let face = any(rng, &Face::ALL);
    let (by, on) = (
        b as i32 - i32::from(b < 7) * 3,
        any(rng, &[Place::Unit(unit), Place::Building(building), Place::Table]),
    );
    let plus = |rng: &mut Stream| rng.one_in(3).then_some(by);
    let aim = Aim {
        load: rng.one_in(3).then(|| WeaponId(rng.below(20) as u16)),
        face: yes.then_some(face),
        figures: rng.one_in(3).then(|| vec![a, b]),
        moved: rng.one_in(3).then_some(yes),
        modifier: plus(rng),
        save: plus(rng),
        damage: plus(rng),
        near: (a == 2).then(|| vec![unit, other]),
    };
    let commands = [
        Command::PlayCard { card: a },
        fire_at(unit, other, Range::Steps(steps), Some(yes)),
        fire_at(unit, other, Range::Typed(typed.clone()), None),
        Command::Fire {
            firer: unit,
            target: other.into(),
            range: Range::Steps(1.0),
            cover: None,
            aim: aim.clone(),
        },
        Command::Fire {
            firer: unit,
            target: Target::Building { building },
            range: Range::Steps(1.0),
            cover: None,
            aim,
        },
        Command::Enter { unit, shelter },
        Command::Assault { unit, target: other, faces: vec![face; a as usize % 3], modifier: by },
        Command::StartTask {
            unit,
            building,
            task: any(rng, &[Task::Arson, Task::FireFighting, Task::Loopholing]),
        },
        total(RollResult::HitsEach(vec![a, b])),
        total(RollResult::Harm(any(rng, &[Harm::Nothing, Harm::ShakenAndImmobilised, Harm::Destroyed]))),
        total(RollResult::Caught(yes)),
        moves(unit),
        rally(unit),
        Command::EndTurn,
        Command::HoldFire,
        roll(&typed),
        hits(a),
        losses(a, b),
        verdict(any(rng, &[Verdict::Passed, Verdict::Failed, Verdict::FailedBadly])),
        Command::Roll { result: RollResult::Faces(vec![a]) },
        Command::PlaySpecial { side, card: yes.then_some(card), units: vec![] },
        Command::PlaySpecial { side, card: yes.then_some(card), units: vec![unit] },
        Command::PlaySpecial { side, card: Some(card), units: vec![unit, other] },
        Command::MoveResult { unit, from: a, to: b },
        Command::Casualty { unit, dead: yes },
        Command::TestMorale { unit, modifier: by },
        Command::Rally { unit, modifier: by },
        Command::TestToAct { unit, modifier: by },
        Command::Move { unit, cover: Some(yes), run: true },
        Command::Watch { unit },
        Command::Draw { drawn: any(rng, &[Drawn::Side(side), Drawn::Unit(unit), Drawn::End, Drawn::App]) },
        Command::Modify { by },
        Command::Mark { on, marker: MarkerId(a as u16), by },
        Command::Note { on, name: typed.clone() },
        set(Setting::Draws { draws: any(rng, &[Draws::App, Draws::Real]) }),
        Command::Hold { objective: a, side: yes.then_some(side) },
        set(Setting::Dice { side, mode: any(rng, &[DiceMode::App, DiceMode::Faces, DiceMode::Totals]) }),
        set(Setting::Specials {
            side,
            mode: any(rng, &[DrawMode::Deck, DrawMode::Table, DrawMode::Real, DrawMode::Off]),
        }),
        set(Setting::Measure { measure: any(rng, &[Measure::Inches, Measure::Centimetres, Measure::Hexes]) }),
    ];
    let corrections = [
        Correction::Figure {
            unit,
            figure: a,
            health: any(rng, &[Health::Fit, Health::Wounded, Health::Dead]),
        },
        Correction::Morale { unit, morale: any(rng, &[Morale::Steady, Morale::Broken, Morale::Routed]) },
        Correction::Fate {
            unit,
            figure: a,
            fate: any(rng, &[None, Some(Fate::Evacuated), Some(Fate::LeftBehind)]),
        },
        Correction::Cover { unit, cover: yes },
        Correction::OnTable { unit, on_table: yes },
        Correction::Acted {
            unit,
            acted: Acted {
                called: false,
                fired: yes,
                rallied: a == 0,
                moved: b < 3,
                worked: a == 1,
                assaulted: a == 2,
                ran: b == 0,
                watched: b == 3,
                tested: a > 4,
                balked: a == 6,
                tended: b == 5,
                looked: b == 6,
            },
        },
        Correction::Inside { unit, shelter: Some(shelter) },
        Correction::Inside { unit, shelter: None },
        Correction::Surrounded { unit, surrounded: yes },
        Correction::Desperate { unit, desperate: yes },
        Correction::Intruder { unit, intruder: yes },
        Correction::Damage { unit, damage: Damage { shaken: yes, immobilised: a < 3, destroyed: b == 0 } },
        Correction::StopTask { unit },
        serde_json::from_value(
            json!({ "type": "firers", "firers": { "building": building, "face": face, "figures": a } }),
        )
        .unwrap(),
        Correction::UnitName { unit, name: typed.clone() },
        Correction::SideName { side, name: typed },
        Correction::Hand { side, cards: if yes { vec![a, b] } else { vec![] } },
        Correction::Special { side, card: yes.then_some(card) },
        Correction::Bonus { side, points: a as i32 },
        Correction::Activations { activations: a },
        Correction::Turn { side },
        Correction::Round { round: a },
        Correction::Counter { counter: a, value: b as i32 },
        Correction::SkipRoll,
        Correction::Wounds { unit, lost: a },
        Correction::Watch { unit, watching: yes },
        Correction::Spent { unit, spent: yes },
        Correction::ActivationsSpent { side, spent: a },
        Correction::EndCards { drawn: a },
    ];
    // These cut a battle short, so they are kept rare.
    let endings = [
        Command::FinishAfterCycle,
        Command::Concede { side },
        by_hand(Correction::Beaten { side, beaten: yes }),
        by_hand(Correction::LastRound { round: a }),
    ];
    match rng.below(50) {
        0 => any(rng, &endings),
        1..25 => by_hand(any(rng, &corrections)),
        25..30 => Command::Building { change: wild_change(building, rng) },
        _ => any(rng, &commands),
    }
}

#[test]
fn wild_commands_and_corrections_never_panic_or_leave_a_dead_end() {
    for mut battle in battles(24) {
        for _ in 0..150 {
            for _ in 0..2 {
                let seat = any(&mut battle.rng, &[Seat::Shared, Seat::Shared, Seat::Side(RED)]);
                let command = wild_command(&battle.table.game, &mut battle.rng);
                if let Err(refusal) = battle.table.attempt(seat, command) {
                    assert!(refusal.to_string().ends_with('.'), "{refusal}");
                }
            }
            if battle.rng.one_in(40) {
                audit(&mut battle);
            }
            super::buildings::assert_in_order(&battle);
            battle.advance();
        }
        battle.table.attempt(Seat::Shared, by_hand(Correction::LastRound { round: 12 })).unwrap();
        battle.play_out(|_| ());
        // As after undoing it all, when no added building is left to name.
        // A reveal changes the units, so the journal describes such a battle as it stood at each event.
        let (mut earlier, has_blinds) = (battle.start.clone(), battle.table.view().hidden.is_some());
        for event in &battle.table.events {
            if has_blinds {
                earlier.apply(event);
            }
            let described = |game: &Firefight| game.describe(event, Seat::Shared).is_some();
            assert_eq!(described(&earlier), described(&battle.table.game), "{event:?}");
        }
        assert!(battle.table.log(Seat::Side(BLUE)).contains("By hand"), "{}", battle.name);
    }
}
