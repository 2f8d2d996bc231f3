//! Counts the men and weapons in what a list says of one unit.

use adjutant_engine::words::{count, excerpt};
use adjutant_firefight::forces::armoury::HAND_WEAPON;

use super::line::Part;
use crate::roster::list::{Arm, Entry, GuessTopic, quoted};
use crate::roster::words::{Body, Role, Words};

/// The figures of a team within a section, if the list does not say.
const TEAM: u32 = 2;

/// A part, and where in its unit's lines it stands.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub part: &'a Part,
    /// 0 is the unit's own line.
    pub line: usize,
    pub depth: usize,
}

impl Placed<'_> {
    /// "NCO: SMG", or an SMG that is indented beneath him.
    fn is_beneath(&self, other: &Placed) -> bool {
        if self.line == other.line { self.part.level > other.part.level } else { self.depth > other.depth }
    }
}

/// Figures that are named together: "6x rifleman".
struct Men<'a> {
    place: Placed<'a>,
    role: Role,
    count: u32,
    /// How many have been given a weapon.
    armed: u32,
    /// Among the tally's arms, the one that marks a leader, and whether it is only a spare.
    badge: Option<(usize, bool)>,
}

impl Men<'_> {
    fn carries(&self, weapon: Placed) -> bool {
        // "Corporal, SMG", on a line of his own.
        let is_his_line = self.place.line > 0 && self.place.line == weapon.line && self.place.part.level == 0;
        let is_his = is_his_line && self.count == 1 && self.armed == 0 && weapon.part.count.is_none();
        weapon.is_beneath(&self.place) || is_his || weapon.part.is_carried && weapon.part.level == 0
    }

    /// A rifleman has a rifle, unless the list gives him something else.
    fn named_weapon(&self) -> Option<Arm> {
        let part = self.place.part;
        let is_named =
            self.role != Role::Helper && part.words.real_weapon().is_some() && self.count > self.armed;
        is_named.then(|| Arm {
            leader: self.role == Role::Leader,
            ..Arm::new(&part.text, self.count - self.armed)
        })
    }

    fn unarmed(&self) -> u32 {
        if self.named_weapon().is_some() { 0 } else { self.count.saturating_sub(self.armed) }
    }
}

/// "LMG team", within a section.
struct Team<'a> {
    place: Placed<'a>,
    has_men: bool,
}

#[derive(Default)]
pub(super) struct Tally<'a> {
    men: Vec<Men<'a>>,
    teams: Vec<Team<'a>>,
    arms: Vec<Arm>,
    /// Weapons that are listed with nobody, and need a figure.
    loose: u32,
    /// Some of those are counted small arms, which tell the unit's size.
    has_counted_small_arms: bool,
    /// Something was counted as men, or not, which could be the other.
    is_unsure: bool,
    has_bases: bool,
    pub vehicles: Vec<&'a Part>,
    unread: Vec<String>,
}

impl<'a> Tally<'a> {
    /// `is_sized` says that the unit's size is known, so that what is unknown is no man.
    pub fn of(parts: &[Placed<'a>], is_sized: bool) -> Tally<'a> {
        Tally::default().and(parts, is_sized)
    }

    /// The first part is men, whatever it is called.
    pub fn with_subject(parts: &[Placed<'a>], is_sized: bool) -> Tally<'a> {
        let mut tally = Tally::default();
        tally.add_men(parts[0], parts[0].part.role().unwrap_or(Role::Soldier));
        tally.and(&parts[1..], is_sized)
    }

    fn and(mut self, parts: &[Placed<'a>], is_sized: bool) -> Tally<'a> {
        for (at, &place) in parts.iter().enumerate() {
            let (part, rest) = (place.part, &parts[at + 1..]);
            let has_kit = rest.first().is_some_and(|next| next.is_beneath(&place));
            let has_owner = self.men.last().is_some_and(|men| men.carries(place));
            let is_armament = part.words.weapon().is_some() || part.is_carried || part.has_range;
            match (part.role(), part.body()) {
                _ if part.is_prose() => self.unread.push(excerpt(&part.text)),
                (Some(role), _) => self.add_men(place, role),
                _ if part.is_vehicle() && !part.has_range => self.vehicles.push(part),
                (_, Some(Body::Team | Body::FireTeam)) => {
                    let mut on_its_line = rest.iter().take_while(|it| it.line == place.line);
                    self.add_team(place, has_kit || on_its_line.any(|it| it.part.role().is_some()));
                }
                _ if is_armament || part.count.is_some() && (has_owner || is_sized) => {
                    self.add_weapon(place, has_owner)
                }
                _ if part.count.is_some() && has_kit || part.count > Some(1) => {
                    self.is_unsure |= !has_kit;
                    self.add_men(place, Role::Soldier);
                }
                // Not a number of the builder's game, such as "A1".
                _ if part.text.split(' ').any(|word| word.matches(char::is_alphabetic).count() > 3) => {
                    self.unread.push(excerpt(&part.text));
                }
                _ => {}
            }
        }
        self
    }

    fn add_men(&mut self, place: Placed<'a>, role: Role) {
        let (part, text) = (place.part, place.part.text.to_lowercase());
        // "Corporal, Junior Leader" is one man, and "LMG (requires loader)" is a remark.
        let is_title = |men: &Men| men.place.line == place.line && men.count == 1 && text.ends_with("leader");
        match self.men.last_mut().filter(|_| part.count.is_none()) {
            Some(men) if is_title(men) => men.role = role,
            _ if text.starts_with("requires") => {}
            _ => self.men.push(Men { place, role, count: part.count.unwrap_or(1), armed: 0, badge: None }),
        }
        self.teams.last_mut().into_iter().for_each(|team| team.has_men = true);
    }

    fn add_team(&mut self, place: Placed<'a>, is_described: bool) {
        // A base of figures, in a game that counts those.
        if place.part.count.is_some() && !is_described && !place.part.has_range {
            self.has_bases = true;
            self.add_men(place, Role::Soldier);
        } else if self.teams.last().is_none_or(|team| team.place.line != place.line || place.line == 0) {
            self.teams.push(Team { place, has_men: false });
        }
    }

    fn add_weapon(&mut self, Placed { part, line, .. }: Placed, has_owner: bool) {
        let (is_spare, is_support) = (part.words.weapon().is_some_and(|word| word.spare), part.is_support());
        let mut arm = Arm {
            name: part.text.clone(),
            count: part.count,
            penetration: part.penetration,
            ..Arm::default()
        };
        match self.men.last_mut().filter(|_| has_owner) {
            // A Panzerfaust or a grenade leaves a man his own weapon.
            Some(_) if is_spare && (is_support || part.weapon_id().is_none()) => {}
            Some(men) => {
                let count = part.count.unwrap_or(if is_support && men.count > 2 { 1 } else { men.count });
                (arm.count, arm.sapper) = (Some(count), men.role == Role::Sapper && !is_spare);
                men.armed = men.armed.saturating_add(count);
                if men.role == Role::Leader
                    && part.weapon_id() != Some(HAND_WEAPON)
                    && men.badge.is_none_or(|(_, was_spare)| was_spare && !is_spare)
                {
                    men.badge = Some((self.arms.len(), is_spare));
                }
            }
            None if is_spare => {}
            None => {
                self.has_counted_small_arms |= part.count.is_some() && !is_support;
                self.is_unsure |= line > 0 && !self.men.is_empty() && self.teams.is_empty();
                let is_for_the_rest = !is_support && part.text.ends_with('s');
                self.loose = self.loose.saturating_add(part.count.unwrap_or(u32::from(!is_for_the_rest)));
            }
        }
        self.arms.push(arm);
    }

    pub fn has_soldiers(&self) -> bool {
        self.men.iter().any(|men| men.role == Role::Soldier)
    }

    fn sum(&self, of: impl Fn(&Men) -> u32) -> u32 {
        self.men.iter().map(of).fold(0, u32::saturating_add)
    }

    pub fn arm(&self, entry: &mut Entry) {
        let mut arms = self.arms.clone();
        self.men.iter().filter_map(|men| men.badge).for_each(|(at, _)| arms[at].leader = true);
        arms.extend(self.men.iter().filter_map(Men::named_weapon));
        for Team { place: Placed { part, .. }, .. } in &self.teams {
            let is_listed = |arm: &Arm| Words::of(&arm.name).weapon_id() == part.weapon_id();
            if part.words.real_weapon().is_some() && !arms.iter().any(is_listed) {
                arms.push(Arm { name: part.text.clone(), count: part.count, ..Arm::default() });
            }
        }
        arms.into_iter().for_each(|arm| entry.arm(arm));
        entry.sappers = self.sum(|men| if men.role == Role::Sapper { men.count } else { 0 });
        if !self.unread.is_empty() {
            entry.doubt(GuessTopic::Weapons, format!("this is not read: {}", quoted(&self.unread)));
        }
    }

    /// After `arm`. `size` is the one that the list states, if it does.
    pub fn count(&self, entry: &mut Entry, size: Option<u32>) {
        let men = self.sum(|men| men.count);
        if let Some(size) = size {
            entry.figures = size;
            if men > size {
                let size = count(size, "figure");
                entry.doubt(GuessTopic::Figures, format!("it is said to have {size}, and {men} are listed"));
            }
            return;
        }
        // "NCO, 9 men, LMG" is ten, and "NCO, 8 rifles, LMG" is too.
        let unarmed =
            |roles: &[Role]| self.sum(|men| if roles.contains(&men.role) { men.unarmed() } else { 0 });
        let soldiers = unarmed(&[Role::Soldier, Role::Sapper]);
        let free = soldiers.saturating_add(if soldiers > 0 { unarmed(&[Role::Leader]) } else { 0 });
        let in_teams = TEAM * self.teams.iter().filter(|team| !team.has_men).count() as u32;
        let implied = self.loose.saturating_sub(free).saturating_add(in_teams);
        entry.figures = men.saturating_add(implied);
        // "Rifle squad (NCO with SMG, LMG)" names only what is out of the ordinary.
        let is_in_passing =
            |Men { place, .. }: &Men| place.line == 0 && place.part.level > 0 && place.part.count.is_none();
        if self.men.iter().all(is_in_passing)
            && !self.has_counted_small_arms
            && entry.usual_size() >= entry.figures
        {
            entry.guess_size("it gives no size");
        } else if implied > 0 || self.is_unsure {
            let figures = count(entry.figures, "figure");
            entry.doubt(GuessTopic::Figures, format!("{figures} is a guess from what it lists"));
        } else if self.has_bases {
            entry.doubt(
                GuessTopic::Figures,
                "the list gives no size for its teams, so each is counted as one figure",
            );
        }
    }
}
