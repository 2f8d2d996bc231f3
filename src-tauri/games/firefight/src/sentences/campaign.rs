//! A campaign's units and rules in words.

use adjutant_engine::words::{count, list, mid_sentence};

use crate::Health;
use crate::campaign::recovery::{Fortune, News, Unit};
use crate::spec::{CampaignRules, FigureSpec, Ladder, Quality, QualitySpec};

/// The parts whose number is above zero.
fn some<const N: usize>(parts: [(u32, String); N]) -> Vec<String> {
    parts.into_iter().filter_map(|(number, text)| (number > 0).then_some(text)).collect()
}

pub(crate) fn state(unit: &Unit) -> String {
    let [fit, wounded, vacant] = [Health::Fit, Health::Wounded, Health::Dead].map(|it| unit.count(it));
    let squad = [
        (1, format!("{fit} fit")),
        (wounded, format!("{wounded} in hospital")),
        (vacant, format!("{vacant} short")),
    ];
    match (unit.wrecked, &unit.spec.vehicle) {
        (Some(_), _) => "Destroyed, and not yet replaced".to_owned(),
        (_, Some(_)) => "Ready".to_owned(),
        _ => some(squad).join(", "),
    }
}

pub(crate) fn service(unit: &Unit, ladder: &Ladder) -> String {
    let needed = ladder.rungs.get(ladder.place_of(&unit.spec) + 1).map_or(0, |next| next.experience);
    let parts = some([
        (1, count(unit.battles, "battle")),
        (unit.put_out, format!("{} put out", count(unit.put_out, "unit"))),
        (unit.dead, format!("{} dead", unit.dead)),
        (unit.left_behind, format!("{} left behind", unit.left_behind)),
        (needed, format!("experience {} of {needed}", unit.experience)),
    ]);
    parts.join(", ")
}

/// None if there is nothing to tell.
pub(crate) fn news(news: &News) -> Option<String> {
    let fought = news.service.as_ref().map(|&(ref did, dead, wounded)| {
        let deeds = some([
            (
                1,
                if did.hits > 0 {
                    format!("Made {}", count(did.hits, "hit"))
                } else {
                    "Took part".to_owned()
                },
            ),
            (did.put_out, format!("put {} out", count(did.put_out, "unit"))),
            (did.brought_off, format!("brought {} off the table", did.brought_off)),
            (dead, format!("had {dead} killed")),
            (wounded, format!("had {wounded} wounded")),
            (news.evacuated.len() as u32, format!("evacuated {}", news.evacuated.len())),
            (news.left_behind, format!("left {} behind", news.left_behind)),
            (did.routed.into(), "ran".to_owned()),
            (did.captured.into(), "was taken prisoner".to_owned()),
            (did.wrecked.into(), "was destroyed".to_owned()),
        ]);
        list(deeds) + "."
    });
    let afterwards = some([
        (news.returned, format!("{} back from hospital.", news.returned)),
        (news.died_of_wounds, format!("{} died of wounds.", news.died_of_wounds)),
        news.promoted.as_ref().map(|name| (1, format!("Now {}.", name.to_lowercase()))).unwrap_or_default(),
        (news.has_a_new_vehicle.into(), "A new vehicle arrives.".to_owned()),
        (news.replacements, format!("{} joined.", count(news.replacements, "replacement"))),
    ]);
    let people = FORTUNES.into_iter().filter_map(|(fortune, words)| {
        let names = list(news.people.iter().filter(|it| it.1 == fortune).map(|it| &it.0));
        (!names.is_empty()).then(|| format!("{words}: {names}."))
    });
    fought.into_iter().chain(afterwards).chain(people).reduce(|told, next| told + " " + &next)
}

const FORTUNES: [(Fortune, &str); 7] = [
    (Fortune::Killed, "Killed"),
    (Fortune::LeftBehind, "Left behind"),
    (Fortune::Captured, "Taken prisoner"),
    (Fortune::Wounded, "Wounded"),
    (Fortune::Evacuated, "Evacuated"),
    (Fortune::Returned, "Back from hospital"),
    (Fortune::DiedOfWounds, "Died of wounds"),
];

/// Its named figures: "Serving", and "Hale (radio operator) and Ortiz".
pub(crate) fn people(unit: &Unit) -> Vec<(&'static str, String)> {
    let who = |figure: &FigureSpec| {
        let role = figure.role.as_ref().map(|role| format!(" ({})", mid_sentence(role.trim())));
        Some(figure.name.as_ref()?.trim().to_owned() + &role.unwrap_or_default())
    };
    let group = |(label, health)| {
        let lost = unit.lost.iter().filter(|_| health == Health::Dead);
        let names =
            list(lost.chain(unit.places.iter().filter(|it| it.1 == health).map(|it| &it.0)).filter_map(who));
        (!names.is_empty()).then_some((label, names))
    };
    let groups = [("Serving", Health::Fit), ("In hospital", Health::Wounded), ("Lost", Health::Dead)];
    groups.into_iter().filter_map(group).collect()
}

pub(crate) fn evacuation(recovery: u32) -> String {
    format!(
        "A figure that was evacuated adds {recovery} to its first such roll. One that was left behind never returns."
    )
}

pub(crate) fn rules(rules: &CampaignRules, ladder: &Ladder) -> Vec<String> {
    let CampaignRules { return_from, die_up_to, for_fighting, for_winning, for_a_unit, .. } = rules;
    let CampaignRules { replacements, vehicle_wait, .. } = *rules;
    let price = |it: &QualitySpec| format!("{} to become {}", it.experience, it.name.to_lowercase());
    let prices = list(ladder.rungs.iter().skip(1).map(price));
    let spends = if prices.is_empty() { String::new() } else { format!("It spends {prices}. ") };
    let raw = ladder.rungs[ladder.place_for(Quality::Green)].name.to_lowercase();
    let (replacements, wait) = (count(replacements, "replacement"), count(vehicle_wait, "battle"));
    vec![
        format!(
            "After each battle every wounded figure rolls a D6. It returns on {return_from} or more, dies on {die_up_to} or less, and otherwise misses the next."
        ),
        format!("{replacements} then go to the squads that are shortest. A destroyed vehicle misses {wait}."),
        format!(
            "A unit that did not run earns {for_fighting} experience, {for_winning} more for a win, and {for_a_unit} for each unit that it put out."
        ),
        format!("{spends}One with no survivor starts again as {raw}."),
    ]
}
