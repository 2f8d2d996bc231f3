//! Buildings, clocks and vehicles keep to their rules through random play.

use std::collections::{BTreeMap, BTreeSet};

use adjutant_buildings::{VillageEvent, Work};

use super::{Battle, battles};
use crate::table::*;

/// What holds even after corrections.
pub(super) fn assert_in_order(Battle { name, table, .. }: &Battle) {
    let (state, setup) = (table.game.state(), table.game.setup());
    if state.outcome.is_some() {
        return;
    }
    let rules = &setup.rules().buildings;
    for (index, building) in state.village.buildings.iter().enumerate() {
        let id = BuildingId(index as u16);
        // Civilians take no room.
        let soldiers = setup.unit_ids().filter(|&it| !setup.unit(it).civilian);
        let inside = soldiers.map(|it| (setup.unit(it).side, &state.units[it.index()]));
        let inside: Vec<_> = inside
            .filter(|(side, it)| {
                it.building() == Some(id) && it.on_table && !it.is_out() && !state.sides[side.index()].beaten
            })
            .collect();
        let figures: u32 = inside.iter().map(|(_, unit)| unit.living()).sum();
        let broken_into = inside.iter().any(|(side, _)| setup.are_enemies(*side, inside[0].0));
        let unlimited = rules.simple || broken_into || state.fight.is_some();
        assert!(unlimited || figures <= state.village.measures(id, rules).capacity, "{name}: {building:?}");
        assert!(figures == 0 || !(building.gutted || building.removed), "{name}: {building:?}");
    }
    for (id, clock) in state.village.timers() {
        assert!(state.village.minutes_left(id, clock, rules) > 0, "{name}: {clock:?} has overrun");
    }
    assert!(state.fight.is_none() || !state.due.is_empty(), "{name}: an assault never ended");
}

fn milestone(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Village(VillageEvent::Lit { .. }) => "fire",
        Event::Village(VillageEvent::PutOut { .. }) => "put out",
        Event::Village(VillageEvent::Gutted { .. }) => "burnt out",
        Event::Village(VillageEvent::Battered { .. }) => "battered",
        Event::Village(VillageEvent::Prepared { .. }) => "prepared",
        Event::BrokeIn { .. } => "break-in",
        Event::Took { .. } => "taken",
        Event::Assaulted(fight) if fight.within.is_some() => "further round",
        Event::Entered { shelter: Shelter::Vehicle(_), .. } => "boarded",
        Event::ArmourRolled { damage: Damage { destroyed: true, .. }, .. } => "destroyed",
        _ => return None,
    })
}

#[test]
fn capacity_holds_protection_only_falls_and_every_clock_ends() {
    let mut reached = BTreeSet::new();
    for mut battle in battles(24) {
        let (mut before, mut started) = (battle.start.state().village.clone(), BTreeMap::new());
        battle.play_out(|battle| {
            assert_in_order(battle);
            let (name, state) = (&battle.name, battle.table.game.state());
            let rules = &battle.start.setup().rules().buildings;
            for (was, is) in before.buildings.iter().zip(&state.village.buildings) {
                // Protection is unsigned, so going below 0 would show as a rise.
                let gain = is.construction(rules).protection - was.construction(rules).protection;
                assert!(is.protection <= was.protection + gain, "{name}: {is:?}");
                assert!(gain == 0 || is.model.prepared && !was.model.prepared, "{name}: {is:?}");
                assert!(is.protection == 0 || was.protection > 0, "{name}: a ruin was rebuilt");
            }
            for (id, clock) in state.village.clocks() {
                let longest = rules.rounds(clock.work.minutes(rules, state.village[id].model.cover(), true));
                let first = *started.entry(clock.id).or_insert(state.round);
                assert!(state.round <= first + longest, "{name}: {clock:?} since round {first}");
                assert!(clock.work != Work::FireFighting || state.village[id].is_burning(), "{name}");
            }
            before.clone_from(&state.village);
        });
        reached.extend(battle.table.events.iter().filter_map(milestone));
    }
    assert_eq!(
        Vec::from_iter(reached),
        [
            "battered",
            "boarded",
            "break-in",
            "burnt out",
            "destroyed",
            "fire",
            "further round",
            "prepared",
            "put out",
            "taken"
        ]
    );
}
