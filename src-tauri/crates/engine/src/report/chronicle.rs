//! Goes through a battle again, as one seat knew it, and keeps the accounts that a report is made of.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::score::{self, Tally};
use super::{Chapter, Chart, Passage, Report, ReportUnit, Scene, Series, Snapshot, Table};
use crate::game::{Game, History};
use crate::ids::UnitId;
use crate::log::{Line, LineKind};
use crate::scenario::Colour;
use crate::seat::{Seat, SideId};
use crate::words::{count, list};

/// A game whose units fight with dice, round by round.
pub trait Chronicled: Game {
    /// "Round".
    const ROUND: &'static str;
    /// What `Standing::power` counts.
    const POWER: &'static str;

    fn round(&self) -> u32;

    /// The result's reason, once there is one.
    fn verdict(&self) -> Option<String>;

    /// Every side's name and colour, whether or not a player has it.
    fn camps(&self) -> Vec<(String, Colour)>;

    /// Of every unit, by its id.
    fn standings(&self, seat: Seat) -> Vec<Standing>;

    /// Asked before the event is applied.
    fn deeds(&self, event: &Self::Event) -> Vec<Deed>;

    fn snapshot(&self) -> Option<Snapshot> {
        None
    }

    /// While the battle is played on a map.
    fn scene(&self) -> Option<Scene> {
        None
    }

    /// Of each side or alliance that scores points.
    fn tallies(&self, _: Seat) -> Vec<Tally> {
        Vec::new()
    }

    /// Whether the story does without an event, for what follows it: the `rest` of its action, and `later` ones.
    /// Asked of the battle as it is now.
    fn is_superseded(&self, _: &Self::Event, _rest: &[Self::Event], _later: &[Vec<Self::Event>]) -> bool {
        false
    }
}

/// A unit, as far as a seat knows it.
#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub side: SideId,
    pub name: String,
    /// "5 of 8 fit, pinned".
    pub state: String,
    pub left: u32,
    pub full: u32,
    pub power: u32,
    pub is_out: bool,
    pub photo: Option<String>,
}

/// A game may store these in its events.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// With nobody `by`, it is a mine's or a card's.
    Attack { by: Vec<UnitId>, on: Option<UnitId> },
    /// `hitting` has, for each die, how many of its faces would hit.
    Rolled { side: SideId, by: Option<UnitId>, hits: u32, faces: u8, hitting: Vec<u8> },
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Record {
    pub attacks: u32,
    pub hits: u32,
    pub put_out: u32,
}

#[derive(Debug, Clone, Copy, Default)]
struct Luck {
    dice: u32,
    hits: u32,
    expected: f64,
    variance: f64,
}

pub struct Chronicle<'a, G: Chronicled> {
    now: &'a G,
    seat: Seat,
    camps: Vec<(String, Colour)>,
    first: Vec<Standing>,
    standings: Vec<Standing>,
    chapters: Vec<Chapter>,
    /// Each side's at the start, and after each chapter.
    powers: Vec<Vec<u32>>,
    pub records: BTreeMap<UnitId, Record>,
    luck: BTreeMap<SideId, Luck>,
    /// Who last attacked each unit in this round.
    assailants: BTreeMap<UnitId, Vec<UnitId>>,
    /// Units put out in this round.
    fallen: Vec<UnitId>,
    /// The map as the passages have left it.
    scene: Scene,
    /// Who has attacked whom since then.
    attacks: Vec<(UnitId, UnitId)>,
}

impl<'a, G: Chronicled> Chronicle<'a, G> {
    pub fn of(history: &'a History<G>, seat: Seat) -> Self {
        let (now, mut game) = (&history.now, history.table.clone());
        let mut actions = history.actions.iter().enumerate().peekable();
        // The set-up is no part of the story.
        while let Some((_, events)) = actions.next_if(|_| game.round() == 0) {
            events.iter().for_each(|event| game.apply(event));
        }
        let first = game.standings(seat);
        let mut chronicle = Chronicle {
            now,
            seat,
            camps: now.camps(),
            standings: first.clone(),
            first,
            chapters: Vec::new(),
            powers: Vec::new(),
            records: BTreeMap::new(),
            luck: BTreeMap::new(),
            assailants: BTreeMap::new(),
            fallen: Vec::new(),
            scene: Scene::default(),
            attacks: Vec::new(),
        };
        chronicle.powers.push(chronicle.power());
        let mut passages = Vec::new();
        for (place, events) in actions {
            let mut rest = events.as_slice();
            // One action can end a round and begin the next.
            while !rest.is_empty() {
                let (round, mut lines) = (game.round(), Vec::new());
                while let Some((event, later)) = rest.split_first().filter(|_| game.round() == round) {
                    game.deeds(event).into_iter().for_each(|deed| chronicle.note(deed));
                    game.apply(event);
                    if !now.is_superseded(event, later, &history.actions[place + 1..]) {
                        lines.extend(now.describe(event, seat));
                    }
                    rest = later;
                }
                let changes = chronicle.take_stock(game.standings(seat), &lines);
                chronicle.tell(&mut passages, lines, changes);
                chronicle.follow(game.scene(), passages.last_mut());
                if game.round() != round {
                    chronicle.close(round, std::mem::take(&mut passages), game.snapshot());
                }
            }
        }
        chronicle.close(game.round(), passages, game.snapshot());
        chronicle.standings = now.standings(seat);
        chronicle
    }

    fn note(&mut self, deed: Deed) {
        match deed {
            Deed::Attack { by, on } => {
                by.iter().for_each(|&unit| self.records.entry(unit).or_default().attacks += 1);
                self.attacks.extend(by.iter().filter_map(|&unit| Some((unit, on?))));
                self.assailants.extend(on.map(|target| (target, by)));
            }
            Deed::Rolled { side, by, hits, faces, hitting } => {
                let (luck, hits) = (self.luck.entry(side).or_default(), hits.min(hitting.len() as u32));
                for chance in hitting.iter().map(|&it| f64::from(it.min(faces)) / f64::from(faces.max(1))) {
                    (luck.dice, luck.expected) = (luck.dice + 1, luck.expected + chance);
                    luck.variance += chance * (1.0 - chance);
                }
                luck.hits += hits;
                by.inspect(|&unit| self.records.entry(unit).or_default().hits += hits);
            }
        }
    }

    /// Gives each unit's new strength, where that has changed.
    fn take_stock(&mut self, standings: Vec<Standing>, lines: &[Line]) -> Vec<(UnitId, u32, u32)> {
        let (mut changes, is_by_hand) = (Vec::new(), lines.iter().any(|it| it.kind == LineKind::Correction));
        for (now, id) in standings.iter().zip((0..).map(UnitId)) {
            let before = self.standings.get(id.index());
            if before.is_none_or(|it| (it.left, it.full) != (now.left, now.full)) {
                changes.push((id, now.left, now.full));
            }
            if now.is_out && before.is_some_and(|it| !it.is_out) {
                self.fallen.push(id);
                for &unit in self.assailants.get(&id).filter(|_| !is_by_hand).into_iter().flatten() {
                    self.records.entry(unit).or_default().put_out += 1;
                }
            }
        }
        self.standings = standings;
        changes
    }

    /// With real dice one shot is several actions, and they make one passage.
    fn tell(&self, passages: &mut Vec<Passage>, mut lines: Vec<Line>, changes: Vec<(UnitId, u32, u32)>) {
        let is_a_rounds = |line: &Line| line.kind == LineKind::Heading && line.text.starts_with(G::ROUND);
        lines.retain(|line| line.kind != LineKind::Note && !is_a_rounds(line));
        let opens = lines.first().is_some_and(|line| line.kind != LineKind::Roll);
        let colour = lines.first().and_then(|line| Some(self.camps.get(line.side?.index())?.1));
        let mut texts = lines.into_iter().map(|line| line.text);
        match passages.last_mut().filter(|_| !opens) {
            Some(passage) => {
                passage.lines.extend(texts);
                passage.changes.extend(changes);
            }
            None => passages.extend(texts.next().map(|headline| Passage {
                colour,
                headline,
                lines: texts.collect(),
                changes,
                map: None,
            })),
        }
    }

    fn follow(&mut self, scene: Option<Scene>, passage: Option<&mut Passage>) {
        let attacks = std::mem::take(&mut self.attacks);
        if let Some((scene, passage)) = scene.zip(passage) {
            self.scene.advance(scene, &attacks, passage.map.get_or_insert_default());
        }
    }

    fn power(&self) -> Vec<u32> {
        let of =
            |side: usize| self.standings.iter().filter(|it| it.side.index() == side).map(|it| it.power).sum();
        (0..self.camps.len()).map(of).collect()
    }

    fn close(&mut self, round: u32, passages: Vec<Passage>, snapshot: Option<Snapshot>) {
        self.assailants.clear();
        let fallen = std::mem::take(&mut self.fallen);
        // A round in which only a secret has happened must not show.
        if passages.is_empty() {
            return;
        }
        let (before, after) = (self.powers.last().cloned().unwrap_or_default(), self.power());
        let told = |(side, (name, _)): (usize, &(String, Colour))| {
            let fallen =
                fallen.iter().map(|id| &self.standings[id.index()]).filter(|it| it.side.index() == side);
            let lost = Some(list(fallen.map(|it| &it.name)))
                .filter(|it| !it.is_empty())
                .map(|it| format!(" loses {it}"));
            let change = (before[side] != after[side])
                .then(|| format!(" goes from a strength of {} to {}", before[side], after[side]));
            let both: Vec<String> = lost.into_iter().chain(change).collect();
            (!both.is_empty()).then(|| format!("{name}{}.", both.join(", and")))
        };
        let summary = self.camps.iter().enumerate().filter_map(told).collect::<Vec<_>>().join(" ");
        let is_new =
            |it: &Snapshot| self.chapters.iter().rev().find_map(|chapter| chapter.photo.as_ref()) != Some(it);
        let (title, photo) = (format!("{} {round}", G::ROUND), snapshot.filter(is_new));
        self.chapters.push(Chapter { title, summary, map: None, photo, passages });
        self.powers.push(after);
    }

    pub fn report(self) -> Report {
        let colour = |it: &Standing| self.camps[it.side.index()].1;
        let unit = |(place, now): (usize, &Standing)| {
            let (left, full) = self.first.get(place).map_or((0, 0), |it| (it.left, it.full));
            ReportUnit { name: now.name.clone(), colour: colour(now), left, full, photo: now.photo.clone() }
        };
        let (progress, rounds) = (self.now.progress(), self.chapters.len() as u32);
        let so_far = format!(
            "The battle is not over. This is what is known after {}.",
            count(rounds, &G::ROUND.to_lowercase())
        );
        let sides =
            (0..self.camps.len()).filter(|&side| self.standings.iter().any(|it| it.side.index() == side));
        let tallies = self.now.tallies(self.seat);
        let summary = [Some(self.now.verdict().unwrap_or(so_far)), score::sentence(&tallies)];
        let units = sides.clone().map(|side| self.units_of(side));
        Report {
            title: String::new(),
            headline: progress.status,
            summary: summary.into_iter().flatten().collect::<Vec<_>>().join(" "),
            charts: vec![self.strength(sides)],
            tables: [self.luck()].into_iter().chain(units).chain(score::table(&tallies)).collect(),
            units: self.standings.iter().enumerate().map(unit).collect(),
            chapters: self.chapters,
            questions: Vec::new(),
        }
    }

    fn strength(&self, sides: impl Iterator<Item = usize>) -> Chart {
        let series = |side: usize| {
            let (name, colour) = self.camps[side].clone();
            Series { name, colour, values: self.powers.iter().map(|it| it[side]).collect() }
        };
        let rounds = self.chapters.iter().map(|it| it.title[G::ROUND.len() + 1..].to_owned());
        Chart::new(
            "Strength",
            G::POWER,
            ["Start".to_owned()].into_iter().chain(rounds).collect(),
            sides.map(series).collect(),
        )
    }

    fn luck(&self) -> Table {
        let row = |(side, luck): (&SideId, &Luck)| {
            // In standard deviations, so that a few dice must stray further than many.
            let word = match (f64::from(luck.hits) - luck.expected) / luck.variance.sqrt().max(0.01) {
                ..-2.0 => "Very unlucky",
                ..-1.0 => "Unlucky",
                2.0.. => "Very lucky",
                1.0.. => "Lucky",
                _ => "Fair",
            };
            let name = self.camps.get(side.index())?.0.clone();
            Some(vec![
                name,
                luck.dice.to_string(),
                luck.hits.to_string(),
                format!("{:.1}", luck.expected),
                word.to_owned(),
            ])
        };
        Table::new("Luck", &["Side", "Dice", "Hits", "Expected", "Luck"], self.luck.iter().filter_map(row))
    }

    fn units_of(&self, side: usize) -> Table {
        let own = self.standings.iter().zip((0..).map(UnitId)).filter(|(it, _)| it.side.index() == side);
        let row = |(unit, id): (&Standing, UnitId)| {
            let Record { attacks, hits, put_out } = self.records.get(&id).copied().unwrap_or_default();
            vec![
                unit.name.clone(),
                attacks.to_string(),
                hits.to_string(),
                put_out.to_string(),
                unit.state.clone(),
            ]
        };
        Table::new(&self.camps[side].0, &["Unit", "Attacks", "Hits", "Put out", "State"], own.map(row))
    }
}
