//! Two battles that differ only in one side's secret look the same from every other seat.

use adjutant_engine::dice::Stream;
use adjutant_firefight::Special;
use adjutant_firefight::view::Question;

use super::wild::wild_command;
use super::{Battle, battles};
use crate::table::*;

/// The same battle with another card face down, wherever it lies, and another pile to draw from.
fn twin(game: &Firefight, side: SideId, rng: &mut Stream) -> Firefight {
    let (deck, mut state) = (&game.setup().side(side).deck, game.state().clone());
    let (card, unit) = (*rng.pick(deck).unwrap(), UnitId(rng.below(state.units.len() as u32) as u16));
    let secrets = [
        Special::Held { card, open: false },
        Special::Laid { card, unit, open: false },
        Special::Armed { card, open: false },
        Special::Undeclared,
    ];
    state.sides[side.index()].special = *rng.pick(&secrets).unwrap();
    state.sides[side.index()].pile = vec![card];
    let mut twin = game.clone();
    twin.restore(state);
    twin
}

fn other_seats(game: &Firefight, owner: SideId) -> impl Iterator<Item = Seat> + use<> {
    game.setup().side_ids().filter(move |&side| side != owner).map(Seat::Side).chain([Seat::Shared])
}

fn compare(Battle { name, table: Table { game, dice, .. }, rng, .. }: &mut Battle, owner: SideId) {
    let twin = twin(game, owner, rng);
    assert_eq!((game.step(), game.progress()), (twin.step(), twin.progress()), "{name}");
    for seat in other_seats(game, owner) {
        let view = game.view(seat);
        assert_eq!(view, twin.view(seat), "{name}");
        let shots = view.units.iter().map(|firer| {
            let target = rng.pick(&view.units).unwrap().id;
            Question::Shot {
                firer: firer.id,
                target: target.into(),
                cover: None,
                range: Some(Range::Steps(9.0)),
                aim: Aim::default(),
            }
        });
        let (unit, target) = (view.units[0].id, view.units[view.units.len() - 1].id);
        let others = [
            Question::Rules,
            Question::Briefing,
            Question::Orders { unit },
            Question::Assault { unit, target, faces: vec![], modifier: 0 },
        ];
        for question in shots.chain(others) {
            assert_eq!(game.ask(seat, question.clone()), twin.ask(seat, question), "{name}");
        }
        for _ in 0..30 {
            let command = wild_command(game, rng);
            let [here, there] = [&*game, &twin].map(|game| game.decide(seat, command.clone(), dice).err());
            // On the shared device the owner may really play the card.
            let played = seat == Seat::Shared
                && matches!(command, Command::PlaySpecial { side, .. } if side == owner)
                && (here.is_none() || there.is_none());
            assert!(here == there || played, "{name}: {command:?} gave {here:?} and {there:?}");
        }
    }
}

#[test]
fn no_view_preview_or_refusal_holds_another_sides_secret() {
    let mut compared = 0;
    for mut battle in battles(6) {
        battle.play_out(|battle| {
            for side in battle.start.setup().side_ids() {
                let special = battle.table.game.state().sides[side.index()].special;
                if special.is_secret() && battle.rng.one_in(10) {
                    compare(battle, side);
                    compared += 1;
                }
            }
        });
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn no_log_line_holds_another_sides_secret() {
    let mut placed = 0;
    for mut battle in battles(12) {
        battle.play_out(|_| ());
        let (game, other) = (&battle.table.game, |card: CardId| CardId(u16::from(card.0 == 0)));
        for event in &battle.table.events {
            let (owner, twin) = match *event {
                Event::SpecialDrawn { side, card } => {
                    (side, Some(Event::SpecialDrawn { side, card: other(card) }))
                }
                Event::SpecialRolled { side, card, face } => {
                    (side, Some(Event::SpecialRolled { side, card: other(card), face: face + 1 }))
                }
                Event::SpecialLaid { side, open: false, .. }
                | Event::SpecialArmed { side, open: false, .. } => {
                    placed += 1;
                    (side, None)
                }
                _ => continue,
            };
            let twin_line = |seat| twin.as_ref().and_then(|twin| game.describe(twin, seat));
            for seat in other_seats(game, owner) {
                assert_eq!(game.describe(event, seat), twin_line(seat), "{}", battle.name);
            }
            assert_ne!(game.describe(event, Seat::Side(owner)), twin_line(Seat::Side(owner)));
        }
    }
    assert!(placed > 10, "{placed}");
}
