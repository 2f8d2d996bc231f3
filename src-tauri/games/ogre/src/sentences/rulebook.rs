//! The rules in our own words, with the figures of the battle in hand.

use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words;

use crate::fire::results_table::Column;
use crate::setup::Setup;
use crate::spec::{Class, CloseCombat, Risk};

impl Setup {
    pub(crate) fn rulebook(&self) -> Vec<Rule> {
        let r = &self.file.rules;
        let text = |lines: &[&str]| lines.iter().map(|&line| line.to_owned()).collect::<Vec<_>>();
        let column = |column: Column| {
            let faces = r.table.needs(column).faces(0).map(|hit| ["–", "D", "X"][hit as usize].to_owned());
            [column.to_string()].into_iter().chain(faces).collect()
        };
        let table =
            [Column::OneToTwo, Column::ToOne(1), Column::ToOne(2), Column::ToOne(3), Column::ToOne(4)]
                .map(column);
        let close = if r.close_combat == CloseCombat::Overrun { "overruns" } else { "ramming" };
        let mut rules = vec![
            rule("about", "An unofficial aid", text(&["Ogre is a game by Steve Jackson Games, who have no part in Adjutant. You need their board and rules. These notes are only what the app does, and the board is always the truth."])),
            rule("turn", "A turn", [
                "Once the counters are set out as the briefing says, each side in turn recovers, moves, rolls for the terrain that it entered, fires, and moves its GEVs again.".to_owned(),
                format!("A unit disabled in an enemy’s turn misses its own next one. One disabled by terrain recovers on {} or more as its turn begins.", r.terrain.recovery),
            ]),
            rule("forces", "Buying a force", text(&["One armour unit is 6 points, and buys 3 squads. Infantry is paid for in squads first."])),
            rule("moving", "Moving", [format!("You judge the move. Tell the app of it only if it changes a unit’s terrain or hex number, or meets an enemy: this battle has {close}.")].into_iter().chain(self.going_rules())),
            rule("fire", "Fire", [
                "Add the attacks, round the odds in the defender’s favour, and roll a die on the table. Under 1-2 nothing happens, and 5-1 destroys.".to_owned(),
                "A D disables armour, or destroys it if it is disabled already. It costs infantry a squad, and does nothing to an Ogre.".to_owned(),
                format!("Treads are attacked by one unit at a time, and hit on {} or more ({} in a town). The Ogre loses as many as the attack is strong.", r.fire.treads, r.fire.treads_in_town),
                format!("A town multiplies defence by {} for infantry and {} for the rest. Forest, swamp and rubble multiply infantry’s by {}.", r.cover.infantry_in_town, r.cover.others_in_town, r.cover.infantry_in_rough),
                "Every other unit in the hex takes spillover: half the strength, with an X read as D and a D as nothing.".to_owned(),
                format!("A building loses {} points for each point of attack, or {} in a town or forest, with no roll. Where terrain can be wrecked, a town, forest or road defends at {}, a stream bridge at {} and a river bridge at {}. A D damages a town or forest, and an X or a second D makes it rubble. An Ogre that falls with a bridge loses {} dice of treads, and each weapon is attacked at 1-1.", r.fire.building, r.fire.building_in_cover, r.terrain.hex_defence, r.terrain.stream_bridge, r.terrain.river_bridge, r.terrain.fall_dice),
            ]).with_table(&["Odds", "1", "2", "3", "4", "5", "6"], table),
            rule("overrun", "Overruns", [
                format!("The defender fires first, and the sides take turns until one is gone. Infantry, Ogre weapons and lasers have {} times their attack, and disabled units half.", r.overrun.multiplier),
                "Only the defender has cover. A D destroys anything but a part of an Ogre, and infantry falls a squad at a time. A unit may ram at the end of its first round.".to_owned(),
            ]),
            rule("ramming", "Ramming", [
                format!("An Ogre destroys armour on {} or more, and otherwise disables it. It may ram {} times in a turn, or another Ogre once, and it pays in treads.", r.ramming.destroys, r.ramming.each_turn),
                format!("Armour that rams is destroyed. It takes treads off an Ogre, and a GEV attacks any other vehicle at {} times its strength.", r.ramming.gev_multiplier),
            ]),
            rule("missiles", "Cruise missiles and lasers", [
                format!("Each gun in range has one try at a cruise missile, on two dice: {} for light armour, {} for other armour, {} for a squad, {} for a laser. Each of {} hexes that it has flown past adds 1.", r.missiles.light_armour, r.missiles.armour, r.missiles.infantry, r.missiles.laser, words::list(r.missiles.tracking.map(|it| it.to_string()))),
                format!("One that is hit still explodes on {} or more. A blast destroys all in its hex, and attacks what is near by its distance. The hex becomes a crater, and no other missile may come within {} hexes in that turn.", r.missiles.explodes, r.missiles.fratricide),
                format!("A laser hits an Ogre’s missile on {}. One that fires in an enemy’s turn cannot attack in its own.", r.missiles.laser_at_ogre_missile),
            ]),
            rule("secrets", "Mines and hidden units", [
                format!("A road mine goes off under whatever uses the road. Any other goes off on {} or more, or {} under an Ogre. The app springs one where a move ends; its owner springs one that a unit passes over. It destroys a vehicle or a squad, or takes {} of treads off an Ogre.", r.mines.off_road, r.mines.off_road_under_ogre, if r.mines.tread_dice == 1 { "a die".to_owned() } else { format!("{} dice", r.mines.tread_dice) }),
                "A hidden unit is shown when it moves or fires, or when an enemy enters or fires on its hex. A dummy is then removed.".to_owned(),
            ]),
            rule("scoring", "Victory points", [format!("A side scores the points of what it destroys, and {} times those of what it captures. A surviving Ogre yields the points of its lost parts.", r.scoring.captured)]),
        ];
        let special = self.file.triggers.iter().filter(|it| !it.text.is_empty());
        let special: Vec<String> =
            special.map(|it| format!("{} {}", words::sentence(&it.name), it.text)).collect();
        if !special.is_empty() {
            rules.insert(1, rule("scenario", "This scenario", special));
        }
        if self.city.is_some() {
            let city = &r.city;
            rules.extend([
                rule("panic", "City Hall and panic", [
                    "The side that the city favours runs City Hall, unless an enemy stands there. An enemy runs it only with a Civil Affairs Team. Whoever does takes 1 off its opponents’ town multiplier, and can calm a hex as its turn begins.".to_owned(),
                    format!("A damaged town hex panics, rubble panics its neighbours, and a cruise missile every hex within {}. Fire from a hex in panic has {} off the die, and armour there is disabled.", city.blast_panic, city.panic_penalty),
                    format!("A team adds {} to that recovery roll, and the loss of City Hall takes off {}. A team pacifies its hex on {} or more, for as long as it stays.", city.recovery_with_team, city.recovery_without_hall, city.pacify),
                ]),
                rule("partisans", "Partisan Cells", [
                    format!("Cells that try to join an overrun fight on {} or less, and the rest are kept. An ambush is on a unit that has moved, in a town hex on its way: they fight on {} or less, all are lost, and the movers stop there.", city.joins_up_to, city.ambushes_up_to),
                    format!("Each that fights adds {} to one attack, and is then lost. Against an Ogre they attack the treads.", city.cell_attack),
                ]),
            ]);
        }
        rules
    }

    fn going_rules(&self) -> Vec<String> {
        let classes = [
            ("Infantry", Class::Infantry),
            ("GEVs", Class::Gev),
            ("Light tracks", Class::Light),
            ("Heavy tracks", Class::Heavy),
            ("Ogres and Superheavies", Class::Ogre),
            ("Wheels", Class::Wheeled),
        ];
        let line = |(name, class)| {
            let going = self.file.rules.going(class);
            let all = [
                ("town", going.town),
                ("forest", going.forest),
                ("swamp", going.swamp),
                ("rubble", going.rubble),
                ("water", going.water),
            ];
            let risks = [
                (Risk::Stops, "Stops in"),
                (Risk::Disables, "May be disabled in"),
                (Risk::Sticks, "May get stuck in"),
                (Risk::Barred, "Cannot enter"),
            ];
            let risks = risks.into_iter().filter_map(|(risk, what)| {
                let terrains =
                    words::choice(all.iter().filter(|(_, it)| *it == risk).map(|(terrain, _)| terrain));
                (!terrains.is_empty()).then(|| format!(" {what} {terrains}."))
            });
            format!("{name}: a hex costs {}.{}", going.costs, risks.collect::<String>())
        };
        classes.into_iter().map(line).collect()
    }
}
