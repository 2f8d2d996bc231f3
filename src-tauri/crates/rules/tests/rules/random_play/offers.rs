//! What a view offers and what the umpire accepts never disagree.

use adjutant_rules::firefight::view::{Answer, Question, RollView, SpecialView, Totals, View};

use super::{Battle, battles};
use crate::table::*;

struct Audit<'a> {
    battle: &'a Battle,
    seat: Seat,
    view: View,
}

impl Audit<'_> {
    #[track_caller]
    fn expect(&self, offered: bool, command: Command) {
        let Battle { name, table, .. } = self.battle;
        let ruling = table.game.decide(self.seat, command.clone(), &table.dice);
        assert_eq!(ruling.is_ok(), offered, "{name}, {:?}: {command:?} gave {ruling:?}", self.seat);
    }

    fn units(&self) -> impl Iterator<Item = UnitId> {
        self.view.units.iter().map(|unit| unit.id)
    }

    fn orders(&self) {
        let options = &self.view.options;
        (0..=6).for_each(|number| self.expect(options.cards.contains(&number), card(number)));
        self.expect(options.end_turn, Command::EndTurn);
        self.expect(options.hold_fire, Command::HoldFire);
        self.expect(options.early_finish.is_some(), Command::FinishAfterCycle);
        for unit in self.units() {
            self.expect(options.movers.contains(&unit), moves(unit));
            self.expect(options.rallies.contains(&unit), rally(unit));
        }
    }

    fn shots(&self) {
        let options = &self.view.options;
        for (firer, target) in self.units().flat_map(|firer| self.units().map(move |target| (firer, target)))
        {
            let offered = options.firers.contains(&firer) && options.targets.contains(&target);
            let range = Range::Steps(1.0);
            self.expect(offered, Command::Fire { firer, target, range, cover: Some(false) });
        }
        for (&firer, &target) in options.firers.iter().zip(options.targets.iter().cycle()) {
            let question = Question::Shot { firer, target, cover: None, range: None };
            let Ok(Answer::Shot(preview)) = self.battle.table.game.ask(self.seat, question) else { panic!() };
            for steps in 1..=16 {
                self.expect(preview.bands.iter().any(|band| band.steps == steps), fire(firer, target, steps));
            }
        }
    }

    fn roll(&self) {
        let Some(RollView { side, count, sides, totals, secret, .. }) = self.view.options.roll.clone() else {
            return self.expect(false, Command::Roll { result: RollResult::App });
        };
        let ours = !secret || self.seat.acts_for(side);
        let faces = |face, count| Command::Roll { result: RollResult::Faces(vec![face; count as usize]) };
        self.expect(ours, Command::Roll { result: RollResult::App });
        (1..=sides + 1).for_each(|face| self.expect(ours && face <= sides, faces(face, count)));
        self.expect(false, faces(1, count + 1));
        match totals {
            Some(Totals::Hits { least, most }) => {
                (0..=most + 1).for_each(|n| self.expect((least..=most).contains(&n), hits(n)));
            }
            Some(Totals::Losses { hits }) => {
                (0..=hits).for_each(|dead| self.expect(true, losses(dead, hits - dead)));
                self.expect(false, losses(hits, 1));
            }
            Some(Totals::Morale { bands }) => {
                bands.iter().for_each(|it| self.expect(true, verdict(it.verdict)))
            }
            None => self.expect(false, hits(1)),
        }
    }

    fn specials(&self, side: SideId) {
        let offers = match &self.view.sides[side.index()].special {
            SpecialView::InHand { offers, .. } => &offers[..],
            _ => &[],
        };
        for id in (0..self.battle.start.setup().file.cards.len() as u16).map(CardId) {
            let offer = offers.iter().find(|offer| offer.card.id == id && offer.playable);
            let play = |units| Command::PlaySpecial { side, card: Some(id), units };
            self.expect(offer.is_some_and(|offer| offer.most == 0), play(vec![]));
            for unit in self.units() {
                self.expect(offer.is_some_and(|offer| offer.units.contains(&unit)), play(vec![unit]));
            }
            if let Some(offer) = offer {
                self.expect(true, play(offer.units.iter().copied().take(offer.most as usize).collect()));
                self.expect(offer.units.len() <= offer.most as usize, play(offer.units.clone()));
            }
        }
    }
}

/// Tries, from one seat, every order that its view offers and every one that it does not.
pub(super) fn audit(battle: &mut Battle) {
    let sides = battle.start.setup().sides.len() as u32;
    let seat = match battle.whims.below(sides + 1) {
        side if side < sides => Seat::Side(SideId(side as u8)),
        _ => Seat::Shared,
    };
    let audit = Audit { battle, seat, view: battle.table.game.view(seat) };
    audit.orders();
    audit.shots();
    audit.roll();
    if let Seat::Side(side) = seat {
        audit.specials(side);
    }
}

#[test]
fn a_command_is_accepted_exactly_when_it_is_offered() {
    for mut battle in battles(12) {
        battle.play_out(|battle| {
            let rare =
                !battle.table.game.state().ambushers.is_empty() || battle.table.game.progress().finished;
            if rare || battle.whims.one_in(8) {
                audit(battle);
            }
        });
    }
}
