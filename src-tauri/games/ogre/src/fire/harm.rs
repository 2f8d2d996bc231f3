//! What a result does to its victim.

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;
use adjutant_engine::words::count;

use super::outcomes::Reading;
use super::results_table::{Column, Hit};
use crate::rolls::task::{Cause, Place, Strike, Task, Victim};
use crate::script::progress::Cast;
use crate::spec::{Moment, Sort, Trait};
use crate::state::{Fate, Ground, Terrain};
use crate::umpire::Umpire;

impl Umpire<'_> {
    /// `times` is for a volley.
    pub(crate) fn land(&mut self, by: SideId, victim: &Victim, hit: Hit, times: u8) {
        let hit = self.game.softened(victim, hit);
        if hit == Hit::NoEffect || times == 0 {
            return;
        }
        let units: Vec<UnitId> =
            victim.units().iter().copied().filter(|&id| self.game.unit(id).is_in_play()).collect();
        match (victim, units.first().copied()) {
            (Victim::Terrain(place), _) => self.wreck(place, hit),
            (Victim::Road(place) | Victim::StreamBridge(place), _) => {
                if matches!(victim, Victim::StreamBridge(_)) {
                    self.cue_hex(Moment::StreamBridgeDown, place, 0);
                }
                self.change_ground(place, |ground| ground.cut = true);
                let name = self.game.victim_name(victim);
                self.tell(LineKind::Outcome, by, format!("{name} is cut."));
                self.instruct(name, "Mark it as cut.");
            }
            (Victim::RiverBridge(place), _) => {
                self.cue_hex(Moment::RiverBridgeDown, place, 0);
                self.change_ground(place, |ground| {
                    *ground = Ground { cut: true, ..Ground::of(Terrain::Swamp) }
                });
                self.tell(
                    LineKind::Outcome,
                    by,
                    format!("{} falls, and its middle hex counts as swamp.", self.game.victim_name(victim)),
                );
                self.instruct(self.game.victim_name(victim), "Take the bridge off: it is swamp now.");
                units.into_iter().for_each(|id| self.drop_in_river(by, id));
            }
            (_, None) => {}
            (Victim::Armour(_), Some(id))
                if hit == Hit::Disabled
                    && (!self.game.unit(id).is_disabled() || self.game.is_sheltered(id)) =>
            {
                let is_own_turn = self.game.flow().active == self.game.unit(id).side;
                self.unit(id).hindrances.shaken = if is_own_turn { 1 } else { 2 };
                self.tell_of(LineKind::Outcome, id, "is disabled");
                self.handle("Turn", id, "over: disabled");
                self.cue_unit(Moment::Disabled, id, Some(by), None);
                self.set_off(by, id, None);
            }
            (&Victim::Weapon(_, weapon), Some(id)) if hit == Hit::Disabled => {
                self.set_off(by, id, Some(weapon))
            }
            (Victim::Group(_), Some(id)) if hit == Hit::Disabled => self.wear_down(by, id, 1),
            (Victim::Armour(_) | Victim::Group(_), _) => {
                units.into_iter().for_each(|id| self.destroy(by, id))
            }
            (Victim::Squad(_), Some(id)) => self.wear_down(by, id, times),
            (&Victim::Points(_, points), Some(id)) => self.wear_down(by, id, points.saturating_mul(times)),
            (&Victim::Weapon(_, weapon), Some(id)) => self.shoot_off(by, id, weapon, times),
        }
    }

    /// Once for each hex that has a number.
    fn cue_hex(&mut self, moment: Moment, place: &Place, roll: i32) {
        let is_bridge = matches!(moment, Moment::StreamBridgeDown | Moment::RiverBridgeDown);
        let was = place.hex.map(|hex| self.game.ground_at(hex));
        if !(is_bridge && was.is_some_and(|it| it.cut && !it.damaged)) {
            self.cue(moment, Cast { roll, ..Cast::of(self.game.flow().active) });
        }
    }

    /// Whatever explosive the unit carries, or that weapon of it.
    fn set_off(&mut self, by: SideId, id: UnitId, weapon: Option<u8>) {
        let Some((place, mark)) = self.game.explosive(id, weapon).map(|(at, it)| (at, it.clone())) else {
            return;
        };
        self.unit(id).marks.retain(|(it, _)| *it != place);
        self.tell_of(LineKind::Outcome, id, format!("has its load explode: {}", mark.name));
        self.attack_from_nowhere(by, id, weapon, mark.explodes);
    }

    fn blame(&mut self, by: SideId, id: UnitId) {
        self.flow().still = 0;
        let unit = self.unit(id);
        if by != unit.side {
            unit.harmed_by = Some(by);
        }
    }

    /// Squads, treads or structure points.
    pub(crate) fn wear_down(&mut self, by: SideId, id: UnitId, points: u8) {
        let (game, kind) = (&self.game, self.game.kind(id));
        let (strength, speed) = (game.unit(id).strength, game.speed(id));
        let kept = u8::from(kind.is_infantry() && game.is_sheltered(id));
        if points >= strength && kept == 0 && !kind.is_ogre() && !game.has(id, Trait::Buried) {
            return self.destroy(by, id);
        }
        self.reveal(id);
        self.blame(by, id);
        let lost = points.min(strength.saturating_sub(kept));
        self.unit(id).strength -= lost;
        let slower = match self.game.speed(id) {
            now if now == speed => String::new(),
            0 => ", and it cannot move".to_owned(),
            now => format!(", and it moves {now}"),
        };
        self.tell_of(
            LineKind::Outcome,
            id,
            format!("loses {}: {} left{slower}", count(lost, self.game.point_name(id)), strength - lost),
        );
        let (points, left) = (count(lost, self.game.point_name(id)), strength - lost);
        match self.game.kind(id) {
            _ if lost == 0 => {}
            kind if kind.is_infantry() => {
                _ = self.handle(&format!("Take {points} off"), id, &format!("({left} left)"))
            }
            kind if kind.is_ogre() => {
                self.amend(id, format!("Cross off {points}: {left} left, move {}.", self.game.speed(id)))
            }
            _ => self.amend(id, format!("Cross off {points}: {left} left.")),
        }
        self.check_ogre(id);
    }

    fn shoot_off(&mut self, by: SideId, id: UnitId, weapon: u8, times: u8) {
        let Some(mount) = self.game.mounts(id).get(usize::from(weapon)).cloned() else { return };
        self.blame(by, id);
        let unit = self.unit(id);
        let arm = &mut unit.arms[usize::from(weapon)];
        let lost = times.min(arm.left);
        arm.left -= lost;
        let left = arm.left;
        if mount.weapon.sort == Sort::Rack {
            unit.stores = unit.stores.saturating_sub(lost);
        }
        self.tell_of(LineKind::Outcome, id, format!("loses {}: {left} left", mount.weapon.counted(lost)));
        let stores = match mount.weapon.sort {
            Sort::Rack => format!(", with {}", count(self.game.unit(id).stores, "missile")),
            _ => String::new(),
        };
        self.amend(id, format!("Cross off {}: {left} left{stores}.", mount.weapon.counted(lost)));
        let held: Vec<u8> =
            self.game.held(id, Some(weapon)).map(|(mark, _)| mark).filter(|_| left == 0).collect();
        self.unit(id).marks.retain(|(mark, _)| !held.contains(mark));
        self.check_ogre(id);
    }

    pub(crate) fn check_ogre(&mut self, id: UnitId) {
        let unit = self.game.unit(id);
        if unit.is_in_play() && self.game.kind(id).is_ogre() && unit.strength == 0 && !self.game.is_armed(id)
        {
            self.destroy(unit.harmed_by.unwrap_or(unit.side), id);
        }
    }

    /// Riders that outlive it are left on foot.
    pub(crate) fn destroy(&mut self, by: SideId, id: UnitId) {
        self.reveal(id);
        if self.game.unit(id).is_in_play() {
            self.blame(by, id);
            let riders = self.game.riders(id);
            riders.iter().for_each(|&rider| self.unit(rider).aboard = None);
            self.unit(id).fate = Some(Fate::Destroyed);
            self.tell_of(LineKind::Outcome, id, "is destroyed");
            let instruction = self.handle("Take", id, "off");
            if !riders.is_empty() {
                instruction.note = "Any rider that lives stays there, on foot.".to_owned();
            }
            self.cue_unit(Moment::Destroyed, id, Some(by), None);
        }
    }

    fn drop_in_river(&mut self, by: SideId, id: UnitId) {
        let game = &self.game;
        if !game.kind(id).is_ogre() {
            return self.destroy(by, id);
        }
        let cause = Some(Cause::Bridge);
        self.fresh.push(Task::Loss { by, unit: id, dice: game.rules().terrain.fall_dice, cause });
        for gun in game.guns(id) {
            let victim = Victim::Weapon(id, gun.weapon);
            let (title, blow) =
                (game.victim_name(&victim), game.blow(victim, Column::ToOne(1), 0, Reading::Plain));
            let strike =
                Task::Strike(Strike { by, firer: None, is_ram: false, title, blows: vec![blow], cause });
            self.fresh.extend(vec![strike; game.barrels(gun).into()]);
        }
    }

    /// Where a hex has no number, its units carry what is known of it.
    pub(crate) fn change_ground(&mut self, place: &Place, change: impl Fn(&mut Ground)) {
        match place.hex {
            Some(hex) => change(self.game.state.hexes.entry(hex).or_insert(place.ground)),
            None => place.units.iter().for_each(|&id| change(&mut self.unit(id).ground)),
        }
    }

    /// A town or forest.
    pub(crate) fn wreck(&mut self, place: &Place, hit: Hit) {
        let ground =
            place.hex.and_then(|hex| self.game.state.hexes.get(&hex).copied()).unwrap_or(place.ground);
        let name = self.game.victim_name(&Victim::Terrain(place.clone()));
        if matches!(ground.terrain, Terrain::Rubble | Terrain::Crater) {
            return;
        }
        if self.game.stands(ground) {
            self.change_ground(place, |ground| ground.cut = true);
            self.tell(LineKind::Outcome, None, format!("{name} stands, with its roads cut."));
            self.instruct(name, "Mark its roads as cut.");
            return;
        }
        let is_rubble = hit == Hit::Destroyed || ground.damaged;
        if ground.terrain == Terrain::Town {
            self.cue_hex(
                if is_rubble { Moment::TownRuined } else { Moment::TownDamaged },
                place,
                ground.damaged.into(),
            );
        }
        let after = if is_rubble { Ground::of(Terrain::Rubble) } else { Ground { damaged: true, ..ground } };
        self.change_ground(place, |ground| *ground = Ground { cut: true, ..after });
        self.tell(
            LineKind::Outcome,
            None,
            format!("{name} is {}.", if is_rubble { "now rubble" } else { "damaged" }),
        );
        let text = match (is_rubble, place.hex.map(|hex| self.game.label(hex))) {
            (true, Some(hex)) => format!("Lay rubble on {hex}."),
            (true, None) => "Lay rubble on it.".to_owned(),
            (false, hex) => format!("Mark {} as damaged.", hex.as_deref().unwrap_or("it")),
        };
        let instruction = self.instruct(name, text);
        if is_rubble && ground.panic {
            instruction.note = "Take its panic marker off.".to_owned();
        }
        if let (Some(hex), Terrain::Town) = (place.hex, ground.terrain) {
            self.spread_panic(hex, is_rubble.into());
        }
    }
}
