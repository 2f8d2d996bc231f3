//! What each event asks the players to do to the models.

use adjutant_engine::log::TableChange;
use adjutant_engine::words::{capital, count, list, mid_sentence};

use super::{cards, markers, wounded};
use crate::event::Displacement;
use crate::setup::Figure;
use crate::solo::SoloEvent;
use crate::{CardId, Drawn, Event, Firefight, Harm, Health, Morale, Place, UnitId, UnitRef, Verdict};

/// None for what a player has done at the table already, and for any secret.
pub(crate) fn of(game: &Firefight, event: &Event) -> Option<TableChange> {
    use Event as E;
    let village = &game.state.village;
    let to = |unit, text: &str| game.unit(unit).table_change(text);
    let card_shown = |side, card: CardId, units: &[UnitId]| {
        let (title, text) = (game.side(side).says("plays"), cards::played_on(game, card, units));
        let card = &game.fixtures.cards[card.index()];
        // Nobody at the table has read a card of the solo opponent's.
        let whole = format!("{} {}", card.text, card.effect);
        TableChange::new(title, text).noting(if game.side(side).solo.is_some() {
            whole.trim()
        } else {
            card.gist()
        })
    };
    Some(match *event {
        E::Casualties { unit, ref figures, out, .. } => {
            let change = match out {
                true if game.rules().wounded.evacuation => {
                    to(unit, &losses_to_show(game.unit(unit), figures))
                        .noting("Nobody in it is fit, so it is out. Its wounded lie where they fell.")
                }
                true => to(unit, "Take the whole squad off.").noting("Nobody in it is fit."),
                false => to(unit, &losses_to_show(game.unit(unit), figures)),
            };
            TableChange { figures: figures.iter().map(|&(place, _)| place).collect(), ..change }
        }
        E::Healed { unit, ref figures } => {
            let text = format!("Stand up {}.", figures_to_find(game.unit(unit), figures));
            TableChange { figures: figures.clone(), ..to(unit, &text) }
        }
        // It may have been steady all along, and rallied only to lose markers.
        E::MoraleRolled { unit, rally: true, verdict: Verdict::Passed, morale: Morale::Steady, .. }
            if game.rules().markers.values().any(|it| it.lose_on_rally > 0) =>
        {
            to(unit, "Rallied, and steady.")
        }
        E::Wounded(ref event) => return wounded::table_change(game, event),
        E::MoraleRolled { unit, morale: Morale::Routed, .. } if game.rules().wounded.evacuation => {
            to(unit, "Routed: take off those who are fit.").noting("Any wounded are left behind.")
        }
        E::MoraleRolled { unit, rally, verdict, morale, .. } if rally == (verdict == Verdict::Passed) => {
            to(unit, morale_text(morale, rally))
        }
        E::Hurt { unit, lost: lost @ 1.., figure, .. } => {
            let text = format!("Mark one figure: {lost} of {} wounds lost.", game.setup.unit(unit).wounds);
            TableChange { figures: Vec::from_iter(figure), ..to(unit, &text) }
        }
        E::ActRolled { unit, passed: false, .. } => {
            to(unit, "It does nothing.").noting("It failed its test to act.")
        }
        E::Restocked { kind, by } => {
            let (title, text) = restocking(game, kind, by);
            TableChange::new(title, text)
        }
        E::Watched { unit } => to(unit, "Mark it as on watch."),
        E::Fired { ref shot, reaction: true, .. } => to(shot.firer, "Its watch is over."),
        E::Marked { on, marker, count, by, by_hand: false, .. } if by != 0 => {
            let some = markers::some(game.marker_name(marker), by.unsigned_abs());
            let text = format!("{} {some}.", if by > 0 { "Put on" } else { "Take off" });
            let note =
                if count == 0 || count as i32 == by { String::new() } else { format!("That makes {count}.") };
            let change = if let Place::Unit(unit) = on {
                to(unit, &text)
            } else {
                TableChange::new(on.name(game), text)
            };
            change.noting(&note)
        }
        E::Overwhelmed { unit, marker } => to(unit, "It is out: take it off.")
            .noting(&format!("It has too many {} markers.", game.marker_name(marker))),
        E::Steadied { unit, morale } => to(unit, morale_text(morale, true)),
        E::People(event) => return super::people::table_change(game, event),
        E::Surrendered { unit } => to(unit, "It surrenders."),
        E::ArmourRolled { harm: Harm::Nothing, .. } => return None,
        E::ArmourRolled { target, harm: Harm::Destroyed, .. } => to(target, "Destroyed: mark it as a wreck."),
        E::ArmourRolled { target, harm, .. } => to(target, &format!("{}.", capital(harm.word()))),
        E::Displaced { unit, why: Displacement::FellBack } => {
            to(unit, &format!("Move it back {}.", game.scale().distance(game.rules().assault.fall_back)))
        }
        E::Displaced { unit, why } => to(unit, "Put it outside.").noting(match why {
            Displacement::Fire => "The fire drives it out.",
            Displacement::NoRoom => "There is no room for it.",
            _ => "",
        }),
        E::BrokeIn { unit, building } => to(unit, &format!("Put it inside {}.", village.name(building))),
        E::Took { unit, building } => to(unit, &format!("It has taken {}.", village.name(building))),
        E::Arrived { unit } => to(unit, "Put it on the table."),
        E::Hidden(ref event) => return super::hidden::table_change(game, event),
        E::Support(ref event) => return event.table_change(game),
        E::Village(ref event) => return village.table_change(event),
        E::Script(ref event) => return super::script::table_change(game, event),
        E::Happened { event } => {
            let event = &game.setup.file.events[event as usize];
            TableChange::new("Event", &event.name).noting(&event.text)
        }
        E::SpecialUsed { side, card, ref units } => card_shown(side, card, units),
        E::SpecialLaid { side, card, unit, open: true } => card_shown(side, card, &[unit]),
        E::Solo(SoloEvent::Named { card, ref spot, .. }) => {
            TableChange::new(&game.setup.card(card).name, spot)
        }
        E::SpecialDeclared { side, card } => card_shown(side, card, &[]),
        _ => return None,
    })
}

/// "The bag", and "Take out 1 token of Red."
pub(super) fn restocking(game: &Firefight, kind: Drawn, by: i32) -> (&'static str, String) {
    let (stock, what) = match kind {
        Drawn::Side(side) => {
            ("The bag", format!("{} of {}", count(by.unsigned_abs(), "token"), game.side_name(side)))
        }
        Drawn::Unit(unit) => ("The deck", format!("the card of {}", game.unit_name(unit))),
        Drawn::End | Drawn::App => ("The deck", count(by.unsigned_abs(), "end card")),
    };
    (stock, format!("{} {what}.", if by > 0 { "Put in" } else { "Take out" }))
}

/// The places of the figures that have come to this `health`, if there are any.
pub(super) fn places_of(figures: &[(u32, Health)], health: Health) -> Option<Vec<u32>> {
    let places: Vec<u32> = figures.iter().filter(|it| it.1 == health).map(|it| it.0).collect();
    (!places.is_empty()).then_some(places)
}

/// "Take off 1. Lay down 5, with the light machine gun."
fn losses_to_show(unit: UnitRef, figures: &[(u32, Health)]) -> String {
    let deed =
        |(verb, health)| Some(format!("{verb} {}.", figures_to_find(unit, &places_of(figures, health)?)));
    let deeds = [("Take off", Health::Dead), ("Lay down", Health::Wounded)].into_iter().filter_map(deed);
    deeds.collect::<Vec<_>>().join(" ")
}

/// How many, and which of them are not like most of the squad.
pub(super) fn figures_to_find(unit: UnitRef, places: &[u32]) -> String {
    let figures = &unit.spec.figures;
    let commonest = figures.iter().max_by_key(|it| how_many(unit, it)).filter(|it| how_many(unit, it) > 1);
    let odd: Vec<u32> =
        places.iter().copied().filter(|&it| Some(&figures[it as usize]) != commonest).collect();
    let named = figures_in_words(unit, &odd);
    match odd.len() {
        0 => places.len().to_string(),
        some if some == places.len() => format!("{some}: {named}"),
        _ => format!("{}, with {named}", places.len()),
    }
}

fn how_many(unit: UnitRef, like: &Figure) -> usize {
    unit.spec.figures.iter().filter(|&figure| figure == like).count()
}

/// "2 rifles and the leader". A figure goes by its weapon.
pub(super) fn figures_in_words(unit: UnitRef, places: &[u32]) -> String {
    let group = |alike: &[u32]| match alike {
        &[only] => figure_name(unit, only),
        _ if wounded::has_a_name_among(unit, alike) => list(alike.iter().map(|&it| figure_name(unit, it))),
        _ => count(alike.len() as u32, &figure_noun(unit, alike[0])),
    };
    let figures = &unit.spec.figures;
    list(places.chunk_by(|&one, &other| figures[one as usize] == figures[other as usize]).map(group))
}

/// "the leader", or "1 rifle" where the squad has more of them. A name comes with what tells its model
/// from the rest, unless a good part of the squad is like it.
pub(super) fn figure_name(unit: UnitRef, place: u32) -> String {
    if let Some(name) = &unit.spec.figures[place as usize].name {
        let noun = figure_noun(unit, place);
        let alike = (0..unit.figures.len() as u32).filter(|&it| figure_noun(unit, it) == noun).count();
        let is_usual = alike > 1 && 3 * alike > unit.figures.len();
        return if is_usual { name.to_string() } else { format!("{name} ({noun})") };
    }
    let article = if how_many(unit, &unit.spec.figures[place as usize]) > 1 { "1" } else { "the" };
    format!("{article} {}", figure_noun(unit, place))
}

fn figure_noun(unit: UnitRef, place: u32) -> String {
    match &unit.spec.figures[place as usize] {
        Figure { role: Some(role), .. } => mid_sentence(role),
        figure if figure.leader => "leader".to_owned(),
        figure if figure.medic => "medic".to_owned(),
        figure if figure.sapper => "sapper".to_owned(),
        figure => mid_sentence(&unit.game.setup.weapon(figure.weapon).name),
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
