//! Random purchases, answers and declarations.

use super::{PATIENCE, RandomPlayer, TRIES};
use crate::command::Command;
use crate::forces::muster::Shop;
use crate::prelude::*;
use crate::script::{Question, Wants};
use crate::view::Viewer;

impl RandomPlayer<'_> {
    fn force(&mut self, shop: &Shop) -> Force {
        let (types, mut force) = (shop.setup.file.types.iter(), Force::new());
        let for_sale: Vec<&String> =
            types.filter(|(id, kind)| shop.budget.sells(id, kind)).map(|(id, _)| id).collect();
        for _ in 0..40 {
            let mut more = force.clone();
            let Some(&id) = self.rng.pick(&for_sale) else { break };
            *more.entry(id.clone()).or_default() += 1;
            if shop.can_afford(&more).is_ok() {
                force = more;
            }
        }
        force
    }

    fn muster(&mut self, side: SideId, group: Option<String>) -> Option<Command> {
        let shop = self.game.side(side).shop(group.as_deref()).ok()?;
        let is_sound = |force: &Force| shop.may_buy(force).is_ok();
        let suggested =
            Some(shop.suggested.clone()).filter(|it| !it.is_empty() && is_sound(it) && self.rng.one_in(2));
        let force = suggested.or_else(|| (0..TRIES).map(|_| self.force(&shop)).find(is_sound));
        Some(Command::Muster { side, group, force })
    }

    /// What the scenario is waiting for: an answer, a purchase, or a place for concealed squads.
    pub(super) fn duty(&mut self) -> Option<(SideId, Command)> {
        let game = self.game;
        if let Some(Question { side, wants, .. }) = game.question_due() {
            let value = match wants {
                Wants::Number { least, most, start } => {
                    (start + self.rng.below(13) as i32 - 4).clamp(least, most)
                }
                Wants::Choice { options } => self.rng.pick(&options)?.0,
                Wants::Force { group } => return Some((side, self.muster(side, Some(group))?)),
            };
            return Some((side, Command::Answer { value }));
        }
        let mut players = game.players().filter(|_| game.flow().is_setting_up());
        let late = players.find(|side| !side.mustered || side.is_set_up().is_err())?;
        let (side, group) = (late.id, late.group_to_buy().filter(|_| late.mustered));
        if !late.mustered || group.is_some() {
            return Some((side, self.muster(side, group.map(|(id, _)| id.clone()))?));
        }
        let (place, squads) = (0..).zip(&late.concealed).find(|(_, it)| !it.is_placed())?;
        let has_room =
            |it: &UnitRef| late.concealed_on(it.id) < it.kind().carries.into() && it.can_hide(squads);
        let carriers = ids(late.force().filter(has_room));
        let on = self.rng.pick(&carriers).copied().filter(|_| squads.stowed || self.rng.one_in(3));
        let hex =
            on.is_none().then(|| game.setup.label(Hex { column: 3 + self.rng.below(3) as i16, row: 3 }));
        let squads =
            if on.is_some() { 1 } else { squads.squads.min(game.setup.largest_counter(squads.kind)) };
        Some((side, Command::Conceal { side, place, squads, hex, on }))
    }

    pub(super) fn declaration(&mut self) -> Option<(SideId, Command)> {
        let (game, rng) = (self.game, &mut *self.rng);
        // In each battle some are made only late, so that one which ends it does not always do so at once.
        let from_turn =
            |place: u8| [0, 0, PATIENCE / 2, PATIENCE][rng.constant(10 + usize::from(place)) as usize % 4];
        let mut all = Viewer::new(game, Seat::Umpire).declarations();
        all.retain(|it| {
            game.setup.file.trigger(&it.trigger).is_ok_and(|place| game.flow().turn >= from_turn(place))
        });
        let it = rng.pick(&all)?;
        let unit = it.units.as_ref().and_then(|units| rng.pick(units)).copied();
        Some((it.side, Command::Declare { side: it.side, trigger: it.trigger.clone(), unit }))
    }
}
