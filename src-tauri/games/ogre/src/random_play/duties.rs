//! Random purchases, answers and declarations.

use adjutant_engine::dice::Stream;
use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::table::Hex;

use super::{PATIENCE, TRIES};
use crate::forces::muster::Shop;
use crate::script::{Question, Wants};
use crate::spec::Force;
use crate::state::Phase;
use crate::{Command, Ogre};

impl Ogre {
    fn random_force(&self, shop: &Shop, rng: &mut Stream) -> Force {
        let (types, mut force) = (&self.setup.file.types, Force::new());
        let for_sale: Vec<&String> =
            types.iter().filter(|(id, kind)| shop.budget.sells(id, kind)).map(|(id, _)| id).collect();
        for _ in 0..40 {
            let mut more = force.clone();
            let Some(&id) = rng.pick(&for_sale) else { break };
            *more.entry(id.clone()).or_default() += 1;
            if self.entries(&more).and_then(|entries| self.can_afford(shop, &entries)).is_ok() {
                force = more;
            }
        }
        force
    }

    fn random_muster(&self, side: SideId, group: Option<String>, rng: &mut Stream) -> Option<Command> {
        let shop = self.shop(side, group.as_deref()).ok()?;
        let is_sound = |force: &Force| self.entries(force).and_then(|it| self.may_buy(&shop, &it)).is_ok();
        let suggested =
            Some(shop.suggested.clone()).filter(|it| !it.is_empty() && is_sound(it) && rng.one_in(2));
        let force = suggested.or_else(|| (0..TRIES).map(|_| self.random_force(&shop, rng)).find(is_sound));
        Some(Command::Muster { side, group, force })
    }

    /// What the scenario is waiting for: an answer, a purchase, or a place for concealed squads.
    pub(super) fn random_duty(&self, rng: &mut Stream) -> Option<(SideId, Command)> {
        if let Some(Question { side, wants, .. }) = self.question_due() {
            let command = match wants {
                Wants::Number { least, most, start } => {
                    Command::Answer { value: (start + rng.below(13) as i32 - 4).clamp(least, most) }
                }
                Wants::Option(options) => Command::Answer { value: rng.pick(&options)?.0 },
                Wants::Force(group) => {
                    self.random_muster(side, self.setup.file.groups.keys().nth(group).cloned(), rng)?
                }
            };
            return Some((side, command));
        }
        let is_late =
            |&side: &SideId| !self.state.sides[side.index()].mustered || self.is_set_up(side).is_err();
        let side = self.setup.players().filter(|_| self.flow().phase == Phase::SetUp).find(is_late)?;
        let state = &self.state.sides[side.index()];
        let group = self.early_groups(side).find(|id| !state.reserves.contains_key(*id));
        if !state.mustered || group.is_some() {
            return Some((side, self.random_muster(side, group.filter(|_| state.mustered).cloned(), rng)?));
        }
        let (place, squads) = (0..).zip(&state.concealed).find(|(_, it)| !it.is_placed())?;
        let has_room = |&id: &UnitId| {
            let aboard =
                state.concealed.iter().filter(|it| it.aboard == Some(id)).map(|it| it.squads).sum::<u8>();
            aboard < self.kind(id).carries && self.can_hide(squads, id)
        };
        let carriers: Vec<UnitId> = self.force(side).filter(has_room).collect();
        let on = rng.pick(&carriers).copied().filter(|_| squads.stowed || rng.one_in(3));
        let hex = on.is_none().then(|| self.label(Hex { column: 3 + rng.below(3) as i16, row: 3 }));
        let squads = if on.is_some() { 1 } else { squads.squads.min(self.largest_counter(squads.kind)) };
        Some((side, Command::Conceal { side, place, squads, hex, on }))
    }

    pub(super) fn random_declaration(&self, rng: &mut Stream) -> Option<(SideId, Command)> {
        // In each battle some are made only late, so that one which ends it does not always do so at once.
        let from_turn =
            |place: u8| [0, 0, PATIENCE / 2, PATIENCE][rng.constant(10 + usize::from(place)) as usize % 4];
        let is_made =
            |id: &str| self.setup.file.trigger(id).is_ok_and(|place| self.flow().turn >= from_turn(place));
        let mut all = self.declarations(Seat::Umpire);
        all.retain(|it| is_made(&it.trigger));
        let it = rng.pick(&all)?;
        let unit = it.units.as_ref().and_then(|units| rng.pick(units)).copied();
        Some((it.side, Command::Declare { side: it.side, trigger: it.trigger.clone(), unit }))
    }
}
