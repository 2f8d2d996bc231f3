//! Events in words.

use std::cmp::Ordering;

use adjutant_engine::log::{DieMark, Line, LineKind, ShownDie};
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::words::{count, list, says, signed, times};

use crate::assault::Fight;
use crate::event::Displacement;
use crate::shooting::shot::Shot;
use crate::{CardId, Event, Firefight, Harm, Health, Shelter, UnitId, Verdict, WeaponId};

impl Firefight {
    pub(crate) fn log_line(&self, event: &Event, seat: Seat) -> Option<Line> {
        Some(self.sentence(event, seat)?.changing(self.table_change(event)))
    }

    fn sentence(&self, event: &Event, seat: Seat) -> Option<Line> {
        use Event as E;
        use LineKind as K;
        let of_side = |kind, side, text: &str| Line::new(kind, side, says(&self.side_name(side), text));
        let of_unit = |kind, unit, text: &str| self.unit_line(kind, unit, text);
        let name = |card: CardId| &self.setup.card(card).name;
        Some(match *event {
            E::Set(setting) => self.setting_line(setting),
            E::Solo(ref event) => return self.solo_line(event),
            E::Layout(ref change) => self.layout_line(change),
            E::RoundStarted { round } => Line::new(K::Heading, None, format!("Round {round}")),
            E::CardPlayed { side, card } => of_side(K::Action, side, &format!("plays the {card}.")),
            E::TurnEnded { side } => of_side(K::Note, side, "ends the turn."),
            E::CycleStarted { side, real: true } => {
                of_side(K::Card, side, "starts a cycle: draw a special command.")
            }
            E::CycleStarted { side, .. } => of_side(K::Note, side, "takes up a full hand."),

            E::Entered { unit, shelter } => {
                let verb = if matches!(shelter, Shelter::Vehicle(_)) { "boards" } else { "enters" };
                of_unit(K::Action, unit, &format!("{verb} {}.", self.shelter_name(shelter)))
            }
            E::Displaced { unit, why } => of_unit(K::Outcome, unit, &self.displacement_text(why)),
            E::Village(ref event) => {
                return self.state.village.describe(event, |crew| self.unit_name(UnitId(crew)).into());
            }
            E::Assaulted(fight) => self.assault_line(fight),
            E::AssaultEnded { attacker, defender, losses: [ours, theirs] } => match ours.cmp(&theirs) {
                Ordering::Less => of_unit(K::Outcome, attacker, &win_text(theirs, ours)),
                Ordering::Greater => of_unit(K::Outcome, defender, &win_text(ours, theirs)),
                Ordering::Equal => Line::new(K::Outcome, None, format!("The fight is even, {ours} all.")),
            },
            E::BrokeIn { unit, building } => {
                of_unit(K::Outcome, unit, &format!("breaks into {}.", self.state.village.name(building)))
            }
            E::Took { unit, building } => {
                of_unit(K::Outcome, unit, &format!("has taken {}.", self.state.village.name(building)))
            }
            E::Surrendered { unit } => of_unit(K::Outcome, unit, "surrenders."),
            E::BlowsRolled { unit, ref faces, need, hits } => {
                let die =
                    |&face: &u32| ShownDie::new(self.rules().assault.die, face, hit_or_miss(face, need));
                of_unit(K::Roll, unit, &format!("makes {}.", count(hits, "hit")))
                    .with_dice(faces.iter().map(die))
            }
            E::ArmourRolled { target, ref faces, ref bonuses, harm, .. } => {
                let dice = faces.iter().zip(bonuses).map(|(&face, &bonus)| self.armour_die(face, bonus));
                of_unit(K::Roll, target, &format!("is {}.", harm.word())).with_dice(dice)
            }
            E::FireRolled(ref check) => check.line(),
            E::Moved { unit, stays: true, pace: 1, .. } => of_unit(K::Action, unit, "moves."),
            E::Moved { unit, cover, pace, .. } => {
                let far = if pace > 1 { format!(" {} as far", times(pace)) } else { String::new() };
                of_unit(K::Action, unit, &format!("moves{far}, and is {}.", place(cover)))
            }
            E::Fired { ref shot, ambush } => {
                self.shot_line(shot, if ambush { "ambushes" } else { "fires at" })
            }
            E::ShotChanged { ref shot } => self.shot_line(shot, "fires afresh at"),
            E::RallyTried { unit } => of_unit(K::Action, unit, "tries to rally."),
            E::HitsRolled { firer, ref faces, ref needs, hits } => {
                let sides = self.rules().shooting.die;

                let mixed = needs.iter().any(|need| *need != needs[0]);
                let dice = faces.iter().zip(needs).map(|(&face, &need)| ShownDie {
                    need: mixed.then_some(need.max(1)),
                    ..ShownDie::new(sides, face, hit_or_miss(face, need))
                });
                Line::new(K::Roll, self.side_of(firer), hits_text(hits)).with_dice(dice)
            }
            E::BlastRolled { target, sides, ref faces, hits } => {
                of_unit(K::Roll, target, &format!("takes {}.", count(hits, "hit")))
                    .with_dice(faces.iter().map(|&face| ShownDie::new(sides, face, DieMark::Plain)))
            }
            E::DamageRolled { by, ref faces, dead, wounded } => {
                Line::new(K::Roll, by, losses_text(dead, wounded))
                    .with_dice(faces.iter().map(|&f| self.damage_die(f)))
            }
            E::MoraleRolled { unit, rally, face, target, verdict, morale } => {
                let passed = verdict == Verdict::Passed;
                let outcome = match (rally, passed) {
                    (false, true) => "holds".to_owned(),
                    (false, false) => format!("is {}", morale.word()),
                    (true, true) => format!("rallies and is {}", morale.word()),
                    (true, false) => format!("stays {}", morale.word()),
                };
                let mark = if passed { DieMark::Hit } else { DieMark::Kill };
                of_unit(K::Roll, unit, &format!("{outcome} (morale {target})."))
                    .with_dice(face.map(|face| ShownDie::new(self.rules().morale.die, face, mark)))
            }
            E::Casualties { unit, ref figures, out, .. } => self.casualty_line(unit, figures, out),
            E::ResultMoved { unit, from, to } => {
                let (from, to) = (self.figure_name(unit, from), self.figure_name(unit, to));
                of_unit(K::Outcome, unit, &format!("moves a result from {from} to {to}."))
            }
            E::Healed { unit, ref figures } => of_unit(
                K::Outcome,
                unit,
                &format!("has {} fit again.", count(figures.len() as u32, "figure")),
            ),
            E::Steadied { unit, morale } => of_unit(K::Outcome, unit, &format!("is now {}.", morale.word())),
            E::Arrived { unit } => of_unit(K::Outcome, unit, "enters the table."),
            E::Counted { counter, value } => Line::new(K::Outcome, None, self.counter_text(counter, value)),
            E::Happened { event } => {
                let event = &self.setup.file.events[event as usize];
                Line::new(K::Card, None, format!("{}. {}", event.name, event.text).trim_end())
            }

            E::SpecialDrawn { side, card } | E::SpecialRolled { side, card, .. }
                if seat.sees_secrets_of(side) =>
            {
                of_side(K::Note, side, &format!("draws {}, in secret.", name(card)))
            }
            E::SpecialDrawn { side, .. } | E::SpecialRolled { side, .. } => {
                of_side(K::Note, side, "draws a special command.")
            }
            E::SpecialLaid { side, open: false, .. } | E::SpecialArmed { side, open: false, .. }
                if !seat.sees_secrets_of(side) =>
            {
                return None;
            }
            E::SpecialDeclared { side, card } => of_side(K::Card, side, &format!("declares {}.", name(card))),
            E::SpecialLaid { side, card, unit, .. } => {
                of_side(K::Card, side, &format!("lays {} on {}.", name(card), self.unit_name(unit)))
            }
            E::SpecialArmed { side, card, .. } => of_side(K::Card, side, &format!("arms {}.", name(card))),
            E::SpecialUsed { side, card, ref units } => self.card_line(side, card, units),
            E::SpecialLost { side, card } => {
                of_side(K::Card, side, &format!("loses {}, unused.", name(card)))
            }
            E::FireHeld { side } => of_side(K::Action, side, "holds fire."),

            E::Held { objective, side } => {
                let objective = &self.setup.file.objectives[objective as usize].name;
                let holder = side.map_or("Nobody".into(), |side| self.side_name(side));
                Line::new(K::Outcome, side, says(&holder, &format!("holds {objective}.")))
            }
            E::FinishAgreed { round } => {
                Line::new(K::Outcome, None, format!("The battle will end with round {round}."))
            }
            E::SideBroke { side } => of_side(K::Outcome, side, "breaks."),
            E::Conceded { side } => of_side(K::Outcome, side, "concedes."),
            E::Ended(ref outcome) => Line::new(K::Heading, None, self.headline(outcome)),
            E::Resumed => Line::new(K::Heading, None, "The battle goes on"),
            E::Corrected(ref correction) => {
                Line::new(K::Correction, None, format!("By hand: {}.", self.correction_text(correction)))
            }
            E::TurnStarted { .. }
            | E::TaskStarted { .. }
            | E::RollsDue { .. }
            | E::RollDropped
            | E::Recounted { .. }
            | E::AmbushSprung { .. } => {
                return None;
            }
        })
    }

    pub(crate) fn unit_line(&self, kind: LineKind, unit: UnitId, text: &str) -> Line {
        Line::new(kind, self.side_of(unit), says(&self.unit_name(unit), text))
    }

    fn shot_line(&self, shot: &Shot, verb: &str) -> Line {
        let terms =
            self.shot_terms(shot).into_iter().map(|term| format!(", {} {}", term.label, signed(term.value)));
        let spent = if shot.dice() == 0 { " No die can hit, and the shot is spent." } else { "" };
        let (target, terms) = (self.target_name(shot), terms.collect::<String>());
        let loaded =
            shot.volleys.iter().map(|volley| volley.weapon).find(|weapon| !self.carries(shot.firer, *weapon));
        let target =
            loaded.map_or(target.clone(), |load| format!("{target} with {}", self.setup.weapon(load).name));
        let text = format!("{verb} {target} ({}{terms}).{spent}", self.distance(shot.range));
        self.unit_line(LineKind::Action, shot.firer, &text)
    }

    fn carries(&self, unit: UnitId, weapon: WeaponId) -> bool {
        let unit = self.setup.unit(unit);
        unit.figures.iter().any(|figure| figure.weapon == weapon)
            || unit.vehicle.iter().any(|it| it.weapons.contains(&weapon))
    }

    pub(crate) fn shelter_name(&self, shelter: Shelter) -> String {
        match shelter {
            Shelter::Building(building) => self.state.village.name(building),
            Shelter::Vehicle(vehicle) => self.unit_name(vehicle).into(),
        }
    }

    fn displacement_text(&self, why: Displacement) -> String {
        match why {
            Displacement::FellBack => {
                format!("falls back {}.", self.distance(self.rules().assault.fall_back))
            }
            Displacement::Fire => "is driven out by the fire.".to_owned(),
            Displacement::NoRoom => "goes outside, for want of room.".to_owned(),
            Displacement::ShelterGone => "gets out.".to_owned(),
        }
    }

    fn assault_line(&self, Fight { activated, attacker, defender, building, within, .. }: Fight) -> Line {
        let other = self.unit_name(if activated == attacker { defender } else { attacker });
        let text = match (building, within) {
            (_, Some(building)) => format!("fights {other} inside {}.", self.state.village.name(building)),
            (Some(building), _) => format!("assaults {other} in {}.", self.state.village.name(building)),
            _ => format!("assaults {other}."),
        };
        self.unit_line(LineKind::Action, activated, &text)
    }

    fn armour_die(&self, face: u32, bonus: i32) -> ShownDie {
        let rules = &self.rules().vehicles;
        let mark = match rules.harm(face, bonus) {
            Harm::Nothing => DieMark::Miss,
            Harm::Destroyed => DieMark::Kill,
            _ => DieMark::Wound,
        };
        ShownDie::new(rules.die, face, mark)
    }

    fn damage_die(&self, face: u32) -> ShownDie {
        let damage = &self.rules().damage;
        let mark = match damage.result(face) {
            Health::Dead => DieMark::Kill,
            Health::Wounded => DieMark::Wound,
            Health::Fit => DieMark::Miss,
        };
        ShownDie::new(damage.die, face, mark)
    }

    /// "Able has 2 rifles dead, and the leader wounded."
    fn casualty_line(&self, unit: UnitId, figures: &[(u32, Health)], out: bool) -> Line {
        let who = |health| {
            let places: Vec<u32> = figures.iter().filter(|it| it.1 == health).map(|it| it.0).collect();
            let who = self.figures_in_words(unit, &places);
            (!places.is_empty()).then(|| format!("{who} {}", health_word(health)))
        };
        let fallen: Vec<_> = [Health::Dead, Health::Wounded].into_iter().filter_map(who).collect();
        let out = if out { " It is out." } else { "" };
        self.unit_line(LineKind::Outcome, unit, &format!("has {}.{out}", fallen.join(", and ")))
    }

    fn card_line(&self, side: SideId, id: CardId, units: &[UnitId]) -> Line {
        let card = self.card_view(id);
        let detail = match units {
            [] => format!(". {}", card.gist()),
            _ => format!(" on {}.", list(units.iter().map(|&unit| self.unit_name(unit)))),
        };
        Line::new(
            LineKind::Card,
            side,
            format!("{} {}{detail}", says(&self.side_name(side), "plays"), card.name).trim_end(),
        )
    }

    pub(crate) fn counter_text(&self, counter: u32, value: i32) -> String {
        format!("{}: {value}", self.setup.file.counters[counter as usize].name)
    }
}

pub(crate) fn place(cover: bool) -> &'static str {
    if cover { "in cover" } else { "in the open" }
}

pub(crate) fn health_word(health: Health) -> &'static str {
    match health {
        Health::Fit => "fit",
        Health::Wounded => "wounded",
        Health::Dead => "dead",
    }
}

fn win_text(caused: u32, taken: u32) -> String {
    format!("wins, {caused} {} to {taken}.", if caused == 1 { "loss" } else { "losses" })
}

fn hits_text(hits: u32) -> String {
    if hits == 0 { "No hits.".to_owned() } else { format!("{}.", count(hits, "hit")) }
}

fn losses_text(dead: u32, wounded: u32) -> String {
    match (dead, wounded) {
        (0, 0) => "No harm done.".to_owned(),
        (_, 0) => format!("{dead} dead."),
        (0, _) => format!("{wounded} wounded."),
        _ => format!("{dead} dead, {wounded} wounded."),
    }
}

fn hit_or_miss(face: u32, need: i32) -> DieMark {
    if face as i32 >= need { DieMark::Hit } else { DieMark::Miss }
}
