//! What each event asks the players to do to the models.

use adjutant_engine::log::TableChange;
use adjutant_engine::seat::SideId;
use adjutant_engine::words::{capital, count, list, mid_sentence, says};

use crate::event::Displacement;
use crate::{CardId, Event, Firefight, Harm, Health, Morale, UnitId, Verdict};

impl Firefight {
    /// None for what a player has done at the table already, and for any secret.
    pub(crate) fn table_change(&self, event: &Event) -> Option<TableChange> {
        use Event as E;
        let to = |unit, text: &str| TableChange::new(self.unit_name(unit), text).to_unit(unit);
        Some(match *event {
            E::Casualties { unit, ref figures, out, .. } => {
                let change = match out {
                    true => to(unit, "Take the whole squad off.").noting("Nobody in it is fit."),
                    false => to(unit, &self.losses_to_show(unit, figures)),
                };
                TableChange { figures: figures.iter().map(|&(place, _)| place).collect(), ..change }
            }
            E::Healed { unit, ref figures } => {
                let text = format!("Stand up {}.", self.figures_to_find(unit, figures));
                TableChange { figures: figures.clone(), ..to(unit, &text) }
            }
            E::MoraleRolled { unit, rally, verdict, morale, .. } if rally == (verdict == Verdict::Passed) => {
                to(unit, morale_text(morale, rally))
            }
            E::Steadied { unit, morale } => to(unit, morale_text(morale, true)),
            E::Surrendered { unit } => to(unit, "It surrenders."),
            E::ArmourRolled { harm: Harm::Nothing, .. } => return None,
            E::ArmourRolled { target, harm: Harm::Destroyed, .. } => {
                to(target, "Destroyed: mark it as a wreck.")
            }
            E::ArmourRolled { target, harm, .. } => to(target, &format!("{}.", capital(harm.word()))),
            E::Displaced { unit, why: Displacement::FellBack } => {
                to(unit, &format!("Move it back {}.", self.distance(self.rules().assault.fall_back)))
            }
            E::Displaced { unit, why } => to(unit, "Put it outside.").noting(match why {
                Displacement::Fire => "The fire drives it out.",
                Displacement::NoRoom => "There is no room for it.",
                _ => "",
            }),
            E::BrokeIn { unit, building } => {
                to(unit, &format!("Put it inside {}.", self.state.village.name(building)))
            }
            E::Took { unit, building } => {
                to(unit, &format!("It has taken {}.", self.state.village.name(building)))
            }
            E::Arrived { unit } => to(unit, "Put it on the table."),
            E::Village(ref event) => return self.state.village.table_change(event),
            E::Happened { event } => {
                let event = &self.setup.file.events[event as usize];
                TableChange::new("Event", &event.name).noting(&event.text)
            }
            E::SpecialUsed { side, card, ref units } => self.card_shown(side, card, units),
            E::SpecialLaid { side, card, unit, open: true } => self.card_shown(side, card, &[unit]),
            E::SpecialDeclared { side, card } => self.card_shown(side, card, &[]),
            _ => return None,
        })
    }

    /// "Take off 1. Lay down 5, with the light machine gun."
    fn losses_to_show(&self, unit: UnitId, figures: &[(u32, Health)]) -> String {
        let deed = |(verb, health): (&str, Health)| {
            let places: Vec<u32> = figures.iter().filter(|it| it.1 == health).map(|it| it.0).collect();
            (!places.is_empty()).then(|| format!("{verb} {}.", self.figures_to_find(unit, &places)))
        };
        let deeds = [("Take off", Health::Dead), ("Lay down", Health::Wounded)].into_iter().filter_map(deed);
        deeds.collect::<Vec<_>>().join(" ")
    }

    /// How many, and which of them are not like most of the squad.
    fn figures_to_find(&self, unit: UnitId, places: &[u32]) -> String {
        let all = 0..self.setup.unit(unit).figures.len() as u32;
        let alike = |place| all.clone().filter(|&other| self.look_alike(unit, place, other)).count();
        let commonest = all.clone().max_by_key(|&place| alike(place)).filter(|&place| alike(place) > 1);
        let odd: Vec<u32> = (places.iter().copied())
            .filter(|&place| !commonest.is_some_and(|it| self.look_alike(unit, place, it)))
            .collect();
        let named = self.figures_in_words(unit, &odd);
        match odd.len() {
            0 => places.len().to_string(),
            some if some == places.len() => format!("{some}: {named}"),
            _ => format!("{}, with {named}", places.len()),
        }
    }

    fn look_alike(&self, unit: UnitId, one: u32, other: u32) -> bool {
        let [one, other] = [one, other].map(|place| self.setup.unit(unit).figures[place as usize]);
        (one.weapon, one.leader, one.sapper) == (other.weapon, other.leader, other.sapper)
    }

    /// "2 rifles and the leader". A figure goes by its weapon.
    pub(crate) fn figures_in_words(&self, unit: UnitId, places: &[u32]) -> String {
        let group = |alike: &[u32]| match alike {
            &[only] => self.figure_name(unit, only),
            _ => count(alike.len() as u32, &self.figure_noun(unit, alike[0])),
        };
        list(places.chunk_by(|&one, &other| self.look_alike(unit, one, other)).map(group))
    }

    /// "the leader", or "1 rifle" where the squad has more of them.
    pub(crate) fn figure_name(&self, unit: UnitId, place: u32) -> String {
        let mut others = (0..self.setup.unit(unit).figures.len() as u32).filter(|&other| other != place);
        let article = if others.any(|other| self.look_alike(unit, place, other)) { "1" } else { "the" };
        format!("{article} {}", self.figure_noun(unit, place))
    }

    fn figure_noun(&self, unit: UnitId, place: u32) -> String {
        match self.setup.unit(unit).figures[place as usize] {
            figure if figure.leader => "leader".to_owned(),
            figure if figure.sapper => "sapper".to_owned(),
            figure => mid_sentence(&self.setup.weapon(figure.weapon).name),
        }
    }

    fn card_shown(&self, side: SideId, id: CardId, units: &[UnitId]) -> TableChange {
        let card = self.card_view(id);
        let text = match units {
            [] => card.name.clone(),
            _ => format!("{} on {}", card.name, list(units.iter().map(|&unit| self.unit_name(unit)))),
        };
        TableChange::new(says(&self.side_name(side), "plays"), text).noting(card.gist())
    }
}

fn morale_text(morale: Morale, recovering: bool) -> &'static str {
    match (morale, recovering) {
        (Morale::Steady, _) => "Steady again.",
        (Morale::Pinned, true) => "Now only pinned.",
        (Morale::Pinned, false) => "Pinned.",
        (Morale::Broken, _) => "Broken.",
        (Morale::Routed, _) => "Routed: take the whole squad off.",
    }
}
