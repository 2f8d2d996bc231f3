//! What a view offers and what the umpire accepts never disagree.

use std::sync::LazyLock;

use adjutant_firefight::shooting::odds::standard_rules;
use adjutant_firefight::spec::HouseRules;
use adjutant_firefight::view::{Answer, Preview, Question, RollView, SpecialView, Totals, View};
use adjutant_firefight::{Drawn, HiddenEvent};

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
        // Offering a blind its shot would tell what it is. The order is taken as a reveal, and then the shot.
        let reveals_first =
            matches!(ruling.as_deref(), Ok([Event::Hidden(HiddenEvent::Revealed { .. }), _, ..]));
        assert_eq!(
            ruling.is_ok(),
            offered || reveals_first,
            "{name}, {:?}: {command:?} gave {ruling:?}",
            self.seat
        );
    }

    fn units(&self) -> impl Iterator<Item = UnitId> {
        self.view.units.iter().map(|unit| unit.id)
    }

    fn ask(&self, question: Question) -> Option<Answer> {
        self.battle.table.game.ask(self.seat, question).ok()
    }

    fn preview(&self, firer: UnitId, target: Target, aim: Aim) -> Preview {
        let answer = self.ask(Question::Shot { firer, target, cover: None, range: None, aim });
        let Some(Answer::Shot(preview)) = answer else {
            panic!("{}: no preview of {firer:?} at {target:?}", self.battle.name)
        };
        preview
    }

    /// At that very range, since a club's nearer band can be the harder one.
    fn previews_a_shot(&self, firer: UnitId, target: Target, steps: u32) -> bool {
        let (range, aim) = (Some(Range::Steps(steps.into())), Aim::default());
        let answer = self.ask(Question::Shot { firer, target, cover: None, range, aim });
        matches!(answer, Some(Answer::Shot(preview)) if preview.refusal.is_none())
    }

    fn buildings_and_vehicles(&self) {
        for unit in self.view.units.iter().filter(|unit| unit.side == self.view.options.side) {
            if let Some(Answer::Orders { offers, .. }) = self.ask(Question::Orders { unit: unit.id }) {
                for offer in offers {
                    self.expect(offer.allowed && self.seat.acts_for(unit.side), offer.command);
                }
            }
        }
    }

    fn assaults(&self) {
        let options = &self.view.options;
        for (unit, target) in self.units().flat_map(|unit| self.units().map(move |target| (unit, target))) {
            let faces = vec![Face::ALL[unit.index() % 4]];
            let offered = options.assaulters.contains(&unit)
                && options.assault_targets.contains(&target)
                && matches!(
                    self.ask(Question::Assault { unit, target, faces: faces.clone(), modifier: 0 }),
                    Some(Answer::Assault(preview)) if preview.fight.is_some()
                );
            self.expect(offered, Command::Assault { unit, target, faces, modifier: 0 });
        }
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
            self.expect(options.runners.contains(&unit), Command::Move { unit, cover: None, run: true });
            self.expect(options.watchers.contains(&unit), Command::Watch { unit });
            self.expect(options.testers.contains(&unit), Command::TestToAct { unit, modifier: 0 });
        }
    }

    fn draws(&self) {
        let (draws, sides) =
            (&self.view.options.draws, self.view.sides.iter().map(|side| Drawn::Side(side.id)));
        self.expect(!draws.is_empty(), Command::Draw { drawn: Drawn::App });
        for drawn in sides.chain(self.units().map(Drawn::Unit)).chain([Drawn::End]) {
            self.expect(draws.contains(&drawn), Command::Draw { drawn });
        }
    }

    fn has_the_standard_shot(&self) -> bool {
        static STANDARD: LazyLock<HouseRules> = LazyLock::new(standard_rules);
        self.battle.start.setup().rules().shooting == STANDARD.shooting
    }

    fn shots(&self) {
        let options = &self.view.options;
        for (firer, target) in self.units().flat_map(|firer| self.units().map(move |target| (firer, target)))
        {
            let offered = options.firers.contains(&firer) && options.targets.contains(&target)
                || options.reactors.contains(&firer) && options.reaction_targets.contains(&target);
            // Whether a shot can harm armour, or hit through markers and on a small die, is for its preview to say.
            let armoured = self.view.units[target.index()].vehicle.as_ref().is_some_and(|it| it.armour > 0);
            let is_sure = !armoured && self.view.marks.is_empty() && self.has_the_standard_shot();
            let harms = || is_sure || self.previews_a_shot(firer, target.into(), 1);
            self.expect(
                offered && harms(),
                fire_at(firer, target, Range::Steps(1.0), Some(false).filter(|_| is_sure)),
            );
        }
        for (firer, building) in self.units().zip(self.view.village.buildings.iter().map(|it| it.id).cycle())
        {
            let (target, aim) = (Target::Building { building }, Aim::default());
            // A blind's own building looks empty until it fires, and the preview then refuses.
            let offered = options.firers.contains(&firer)
                && options.building_targets.contains(&building)
                && self.previews_a_shot(firer, target, 1);
            self.expect(offered, Command::Fire { firer, target, range: Range::Steps(1.0), cover: None, aim });
        }
        for (&firer, &target) in options.firers.iter().zip(options.targets.iter().cycle()) {
            let preview = self.preview(firer, target.into(), Aim::default());
            for steps in 1..=16 {
                let band = preview.bands.iter().find(|band| band.steps >= steps);
                let offered = band.is_some_and(|band| {
                    band.steps == steps
                        || self.has_the_standard_shot()
                        || self.previews_a_shot(firer, target.into(), steps)
                });
                self.expect(offered, fire(firer, target, steps));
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
            Some(Totals::HitsEach { kinds }) => {
                let each =
                    |extra| RollResult::HitsEach(kinds.iter().map(|kind| kind.count + extra).collect());
                self.expect(true, total(each(0)));
                self.expect(false, total(each(1)));
                self.expect(false, hits(0));
            }
            Some(Totals::OneOf { outcomes }) => {
                let harms = [
                    Harm::Nothing,
                    Harm::Shaken,
                    Harm::Immobilised,
                    Harm::ShakenAndImmobilised,
                    Harm::Destroyed,
                ];
                for result in
                    harms.map(RollResult::Harm).into_iter().chain([false, true].map(RollResult::Caught))
                {
                    self.expect(outcomes.iter().any(|it| it.result == result), total(result));
                }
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
    let sides = battle.start.setup().side_ids().count() as u32;
    let seat = match battle.rng.below(sides + 1) {
        side if side < sides => Seat::Side(SideId(side as u8)),
        _ => Seat::Shared,
    };
    let audit = Audit { battle, seat, view: battle.table.game.view(seat) };
    audit.orders();
    audit.draws();
    audit.shots();
    audit.buildings_and_vehicles();
    audit.assaults();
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
            if rare || battle.rng.one_in(8) {
                audit(battle);
            }
        });
    }
}
