//! Commands that no view offered, and corrections at any moment.

use adjutant_rules::dice::{DiceMode, Stream};
use adjutant_rules::firefight::Acted;
use adjutant_rules::firefight::spec::{DrawMode, Measure};

use super::battles;
use super::offers::audit;
use crate::table::*;

fn any<T: Clone>(whims: &mut Stream, items: &[T]) -> T {
    whims.pick(items).unwrap().clone()
}

fn number(whims: &mut Stream) -> u32 {
    if whims.one_in(8) { any(whims, &[100, 200, i32::MAX as u32, 1 << 31, u32::MAX]) } else { whims.below(7) }
}

/// Its ids run one past the end of each list.
pub(super) fn wild_command(game: &Firefight, whims: &mut Stream) -> Command {
    let setup = game.setup();
    let mut id = |count: usize| whims.below(count as u32 + 1) as u16;
    let (side, card) = (SideId(id(setup.sides.len()) as u8), CardId(id(setup.file.cards.len())));
    let (unit, other) = (UnitId(id(setup.units.len())), UnitId(id(setup.units.len())));
    let (a, b, yes) = (number(whims), number(whims), whims.one_in(2));
    let typed = any(whims, &["", "abc", "-1", "12 1/2", "1/0", "0 0 0", "999999 in", "第一"]).to_owned();
    let steps = any(whims, &[1.0, 2.5, 10.0, -1.0, 1e300, f64::NAN]);
    let commands = [
        Command::PlayCard { card: a },
        Command::Fire { firer: unit, target: other, range: Range::Steps(steps), cover: Some(yes) },
        Command::Fire { firer: unit, target: other, range: Range::Typed(typed.clone()), cover: None },
        moves(unit),
        rally(unit),
        Command::EndTurn,
        Command::HoldFire,
        roll(&typed),
        hits(a),
        losses(a, b),
        verdict(any(whims, &[Verdict::Passed, Verdict::Failed, Verdict::FailedBadly])),
        Command::Roll { result: RollResult::Faces(vec![a]) },
        Command::PlaySpecial { side, card: yes.then_some(card), units: vec![] },
        Command::PlaySpecial { side, card: yes.then_some(card), units: vec![unit] },
        Command::PlaySpecial { side, card: Some(card), units: vec![unit, other] },
        Command::MoveResult { unit, from: a, to: b },
        Command::Casualty { unit, dead: yes },
        Command::TestMorale { unit },
        Command::Hold { objective: a, side: yes.then_some(side) },
        set(Setting::Dice { side, mode: any(whims, &[DiceMode::App, DiceMode::Faces, DiceMode::Totals]) }),
        set(Setting::Specials {
            side,
            mode: any(whims, &[DrawMode::Deck, DrawMode::Table, DrawMode::Real, DrawMode::Off]),
        }),
        set(Setting::Measure {
            measure: any(whims, &[Measure::Inches, Measure::Centimetres, Measure::Hexes]),
        }),
    ];
    let corrections = [
        Correction::Figure {
            unit,
            figure: a,
            health: any(whims, &[Health::Fit, Health::Wounded, Health::Dead]),
        },
        Correction::Morale { unit, morale: any(whims, &[Morale::Steady, Morale::Broken, Morale::Routed]) },
        Correction::Cover { unit, cover: yes },
        Correction::OnTable { unit, on_table: yes },
        Correction::Acted { unit, acted: Acted { fired: yes, rallied: a == 0, moved: b < 3 } },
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
    ];
    // These cut a battle short, so they are kept rare.
    let endings = [
        Command::FinishAfterCycle,
        Command::Concede { side },
        by_hand(Correction::Beaten { side, beaten: yes }),
        by_hand(Correction::LastRound { round: a }),
    ];
    match whims.below(50) {
        0 => any(whims, &endings),
        1..25 => by_hand(any(whims, &corrections)),
        _ => any(whims, &commands),
    }
}

#[test]
fn wild_commands_and_corrections_never_panic_or_leave_a_dead_end() {
    for mut battle in battles(24) {
        for _ in 0..150 {
            for _ in 0..2 {
                let seat = any(&mut battle.whims, &[Seat::Shared, Seat::Shared, Seat::Side(RED)]);
                let command = wild_command(&battle.table.game, &mut battle.whims);
                if let Err((_, message)) = battle.table.attempt(seat, command) {
                    assert!(message.ends_with('.'), "{message}");
                }
            }
            if battle.whims.one_in(40) {
                audit(&mut battle);
            }
            battle.advance();
        }
        battle.table.attempt(Seat::Shared, by_hand(Correction::LastRound { round: 12 })).unwrap();
        battle.play_out(|_| ());
        assert!(battle.table.log(Seat::Side(BLUE)).contains("By hand"), "{}", battle.name);
    }
}
