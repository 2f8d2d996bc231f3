//! Random legal play. It chooses only among what the views offer, so playing it tests them.

use super::command::{Command, Range, RollResult};
use super::view::{Options, RollView, SpecialView, Totals};
use super::{Firefight, UnitId};
use crate::dice::{DiceMode, Stream};
use crate::seat::{Seat, SideId};

impl Firefight {
    pub(super) fn random_move(&self, whims: &mut Stream) -> Option<(Seat, Command)> {
        self.not_over().ok()?;
        let anybody = SideId(whims.below(self.setup.sides.len() as u32) as u8);
        if whims.one_in(3)
            && let Some(command) = self.random_special(anybody, whims)
        {
            return Some((Seat::Side(anybody), command));
        }
        if !self.state.holders.is_empty() && whims.one_in(30) {
            let objective = whims.below(self.state.holders.len() as u32);
            return Some((Seat::Side(anybody), Command::Hold { objective, side: Some(anybody) }));
        }
        let options = self.options(Seat::Shared);
        Some(match &options.roll {
            Some(roll) => (Seat::Side(roll.side), Command::Roll { result: random_result(roll, whims) }),
            None => (Seat::Side(options.side), self.random_order(&options, whims)?),
        })
    }

    fn random_order(&self, options: &Options, whims: &mut Stream) -> Option<Command> {
        if let Some(&card) = whims.pick(&options.cards) {
            return Some(Command::PlayCard { card });
        }
        let order = match whims.below(20) {
            0 => None,
            1..4 => {
                whims.pick(&options.movers).map(|&unit| Command::Move { unit, cover: Some(whims.one_in(2)) })
            }
            4..8 => whims.pick(&options.rallies).map(|&unit| Command::Rally { unit }),
            _ => None,
        };
        let order = order.or_else(|| if whims.one_in(20) { None } else { self.random_shot(options, whims) });
        order
            .or(options.end_turn.then_some(Command::EndTurn))
            .or(options.hold_fire.then_some(Command::HoldFire))
    }

    fn random_shot(&self, options: &Options, whims: &mut Stream) -> Option<Command> {
        let (&firer, &target) = (whims.pick(&options.firers)?, whims.pick(&options.targets)?);
        let cover = whims.one_in(4).then(|| whims.one_in(2));
        let steps = whims.pick(&self.preview(firer, target, cover, None).ok()?.bands)?.steps;
        Some(Command::Fire { firer, target, range: Range::Steps(steps.into()), cover })
    }

    fn random_special(&self, side: SideId, whims: &mut Stream) -> Option<Command> {
        let SpecialView::InHand { offers, .. } = self.special_view(side, Seat::Side(side)) else {
            return None;
        };
        let offer = whims.pick(&offers).filter(|offer| offer.playable)?;
        let mut units: Vec<UnitId> =
            (0..offer.most).filter_map(|_| whims.pick(&offer.units).copied()).collect();
        units.sort_unstable();
        units.dedup();
        Some(Command::PlaySpecial { side, card: Some(offer.card.id), units })
    }
}

fn random_result(roll: &RollView, whims: &mut Stream) -> RollResult {
    match roll.totals.as_ref().filter(|_| roll.mode == DiceMode::Totals) {
        None => RollResult::Faces((0..roll.count).map(|_| whims.below(roll.sides) + 1).collect()),
        Some(Totals::Hits { least, most }) => RollResult::Hits(least + whims.below(most - least + 1)),
        Some(Totals::Losses { hits }) => {
            let dead = whims.below(hits + 1);
            RollResult::Losses { dead, wounded: whims.below(hits - dead + 1) }
        }
        Some(Totals::Morale { bands }) => {
            whims.pick(bands).map_or(RollResult::App, |b| RollResult::Morale(b.verdict))
        }
    }
}
