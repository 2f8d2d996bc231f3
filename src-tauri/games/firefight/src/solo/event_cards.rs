//! When the solo opponent plays a scenario's own card, on whom and where. It cannot read a card's story, so it goes
//! by the effects, and by the card's `solo` key.

use adjutant_engine::seat::SideId;
use adjutant_engine::table::{apart, rounded, towards};

use super::{Enquiry, Heading, Knowledge, SoloEvent, Temperament};
use crate::map::{Circle, MapEvent};
use crate::spec::{Card, CardTerms, Effect, Timing, Whose};
use crate::view::SpecialOffer;
use crate::{CardId, Command, Event, Health, Morale, Refusal, Ruling, Umpire, UnitId, sentences};

/// Where a card takes effect.
pub(crate) struct Spot {
    card: CardId,
    words: String,
    /// The smoke that it lays on the map.
    cloud: Option<Circle>,
}

impl Knowledge<'_> {
    /// The card that it holds, if it can be played now and any `only_if` that it starts with holds.
    fn event_card(&self) -> Option<(&SpecialOffer, &Card, CardTerms)> {
        let offer = self.playable(Timing::Event)?;
        let card = self.card(offer.card.id);
        let terms = card.solo.clone().unwrap_or_default();
        let mut conditions =
            card.effects.iter().map_while(|it| if let Effect::OnlyIf(it) = it { Some(it) } else { None });
        let is_understood = !card.effects.is_empty() || terms.smoke;
        let is_good = is_understood && conditions.all(|it| self.holds(it)) && self.is_worth_lighting(card);
        is_good.then_some((offer, card, terms))
    }

    /// It never burns a friend out, and waits as long as it can for an enemy to go in.
    fn is_worth_lighting(&self, card: &Card) -> bool {
        card.effects.iter().all(|effect| {
            let Effect::Ignite(name) = effect else { return true };
            let house = self.scenario_building(name);
            let mut inside =
                self.units().filter(|it| house.is_some() && self.building_of(it.id) == house).peekable();
            match inside.peek() {
                Some(_) => inside.all(|it| self.is_an_enemy(it.side)),
                None => card.effects.len() > 1 || self.is_the_last_chance(),
            }
        })
    }

    /// Plays a card as soon as it would do some good, unless it depends on where its units end their moves.
    pub fn special_after_the_card(&self) -> Option<Command> {
        let (offer, card, terms) = self.event_card().filter(|it| !it.2.smoke && it.2.near.is_none())?;
        if offer.most == 0 {
            return Some(self.play_on(Vec::new()));
        }
        let marks = card.effects.iter().find_map(|effect| match effect {
            Effect::Mark { marker, count } => Some((self.rules().markers.get(marker)?, *count)),
            _ => None,
        });
        let helps = card.effects.iter().any(|it| it.usual_targets() == Some(Whose::Own))
            || marks.is_some_and(|(marker, count)| self.hindrance(marker) * f64::from(count) < 0.0)
            || marks.is_some() && card.targets.is_some_and(|it| it.whose == Whose::Own);
        let heals = card.effects.iter().any(|it| matches!(it, Effect::Heal(_)));
        let need = |id: UnitId| match (self.unit(id), marks) {
            (unit, _) if heals => {
                unit.figures.iter().filter(|it| it.health == Health::Wounded && it.fate.is_none()).count()
            }
            (_, Some((marker, ..0))) => {
                self.markers_on(id).find(|it| it.0 == marker).map_or(0, |(_, count)| count as usize)
            }
            (_, Some(_)) => self.in_sight(id).len(),
            (unit, None) => usize::from(unit.morale != Morale::Steady),
        };
        let is_allowed = |&id: &UnitId| {
            let is_in_the_open = !self.unit(id).cover && self.unit(id).inside.is_none();
            self.is_an_enemy(self.unit(id).side) != helps && (is_in_the_open || !terms.in_the_open)
        };
        let mut units: Vec<UnitId> = offer.units.iter().copied().filter(is_allowed).collect();
        let first = if helps {
            units.retain(|&it| need(it) > 0);
            units.iter().copied().max_by_key(|&it| need(it))?
        } else {
            // Plain hits do little to armour.
            self.enemies_in_sight(&units).into_iter().min_by_key(|it| self.unit(it.1).vehicle.is_some())?.1
        };
        // It names others only where it is told how near they must be, and can measure that.
        units.retain(|&it| it != first && terms.steps.is_some_and(|steps| self.are_within(first, it, steps)));
        Some(self.play_on([first].into_iter().chain(units).take(offer.most as usize).collect()))
    }

    /// What it must know before it can play its card. It spares the player that while nobody can be near.
    fn enquiry_for_its_card(&self) -> Option<Enquiry> {
        let (offer, _, terms) = self.event_card().filter(|_| self.told_near().is_none())?;
        let objective = self.scenario_objective(terms.near.as_ref()?)?;
        let may_be_near = |it| {
            let outlook = self.outlook(it);
            self.place(it).is_some() || outlook.advances > 1 || !outlook.seen.is_empty()
        };
        let side = (offer.most == 0).then_some(self.side);
        self.own_units().any(may_be_near).then_some(Enquiry::Near {
            objective,
            steps: terms.steps.unwrap_or(1),
            side,
        })
    }

    pub(super) fn event_card_at_the_end(&self) -> Option<Command> {
        let (offer, _, terms) = self.event_card()?;
        let mut units = if terms.smoke {
            let (unit, _) = self.unit_to_screen()?;
            let beside = |it: &UnitId| *it != unit && self.are_within(unit, *it, terms.steps.unwrap_or(0));
            [unit].into_iter().chain(offer.units.iter().copied().filter(beside)).collect()
        } else {
            self.told_near().filter(|it| terms.near.is_some() && !it.is_empty())?.to_vec()
        };
        if offer.most == 0 {
            return Some(self.play_on(Vec::new()));
        }
        units.retain(|it| offer.units.contains(it));
        let is_an_enemy = |it: &UnitId| self.is_an_enemy(self.unit(*it).side);
        units.sort_by_key(|it| is_an_enemy(it) == terms.smoke);
        units.truncate(offer.most as usize);
        let enemies = units.iter().filter(|it| is_an_enemy(it)).count();
        let is_worth_it = if terms.smoke { !units.is_empty() } else { 2 * enemies > units.len() };
        is_worth_it.then(|| self.play_on(units))
    }

    /// The squad out of doors that has the most to fear, and the nearest enemy that sees it.
    fn unit_to_screen(&self) -> Option<(UnitId, UnitId)> {
        let outside =
            self.units().filter(|it| it.side == self.side && it.inside.is_none() && it.vehicle.is_none());
        let exposed = outside.filter(|it| !self.is_hidden(it.id)).filter_map(|unit| {
            let seen = self.in_sight(unit.id);
            let &(steps, enemy) = seen.iter().filter(|it| !self.unit(it.1).out).min()?;
            let needs_it = !unit.cover || unit.morale != Morale::Steady || self.is_lighting_a_fire(unit.id);
            (needs_it || self.is_the_last_chance() && self.is_pressing())
                .then_some(((needs_it, seen.len(), std::cmp::Reverse(steps)), (unit.id, enemy)))
        });
        exposed.max_by_key(|it| it.0).map(|it| it.1)
    }

    /// For a command that plays its card, if that needs one.
    pub fn spot_for(&self, command: &Command) -> Option<Spot> {
        let Command::PlaySpecial { units, .. } = command else { return None };
        let (offer, card, terms) = self.event_card()?;
        let spot = |words, cloud| Spot { card: offer.card.id, words, cloud };
        if terms.smoke {
            let (unit, enemy) = self.unit_to_screen()?;
            let radius = terms.steps.unwrap_or(1).into();
            let cloud = |at| Circle { at: rounded(at), radius };
            let ends = self.place(unit).zip(self.place(enemy)).filter(|_| units.is_empty());
            if let Some((at, place)) = ends.and_then(|_| self.best_spot_for_smoke(radius)) {
                return Some(spot(sentences::solo::smoke_at(&place), Some(cloud(at))));
            }
            let cloud = ends.map(|(from, to)| cloud(towards(from, to, apart(from, to) / 2.0)));
            return Some(spot(sentences::solo::smoke(self, unit, units.is_empty().then_some(enemy)), cloud));
        }
        // On the map, those who arrive are put down for it.
        let unit = self.own_units().next().filter(|&it| self.place(it).is_none())?;
        let heading = self.objective_for(unit).unwrap_or(Heading::Forward);
        card.effects
            .iter()
            .any(|it| matches!(it, Effect::Arrive(_)))
            .then(|| spot(sentences::solo::arrival(self, heading), None))
    }
}

impl Umpire<'_> {
    pub(super) fn play_solo_card(&mut self, side: SideId, command: Command, spot: Option<Spot>) -> Ruling {
        self.as_solo(side, [command])?;
        let Some(Spot { card, words, cloud }) = spot else { return Ok(()) };
        self.emit(Event::Solo(SoloEvent::Named { side, card, spot: words }));
        if let Some(cloud) = cloud {
            // It lasts through the turns of those who have yet to play.
            let until = self.game.state.round + u32::from(side.0 > 0);
            self.emit(Event::Map(MapEvent::Smoke { cloud, until: Some(until) }));
        }
        Ok(())
    }

    /// Before it ends its turn. None if there was nothing to do, or else whether it goes on without the player.
    pub(super) fn last_solo_card(
        &mut self,
        side: SideId,
        temperament: Temperament,
    ) -> Result<Option<bool>, Refusal> {
        let knowledge = Knowledge::new(&self.game, side, temperament);
        if let Some(enquiry) = knowledge.enquiry_for_its_card() {
            return Ok(Some(self.enquire(enquiry)));
        }
        let Some(command) = knowledge.special_at_the_end() else { return Ok(None) };
        let spot = knowledge.spot_for(&command);
        self.play_solo_card(side, command, spot).map(|()| Some(true))
    }
}
