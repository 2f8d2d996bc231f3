//! Lines about the battle as a whole, and the words for its score and its end.

use adjutant_engine::log::LineKind;
use adjutant_engine::scenario::Level;
use adjutant_engine::scenario::expression::Fraction;
use adjutant_engine::words;
use indexmap::IndexMap;

use super::by_hand::Fix;
use crate::event::{Instruction, Told};
use crate::prelude::*;
use crate::setup::EACH;
use crate::state::Outcome;
use crate::turns::ending::Ending;
use crate::turns::phases::Agreement;
use crate::turns::score::Merit;

/// More hexes than this are counted in a line, and not named.
const MOST_NAMED: usize = 6;

pub(crate) enum News<'a> {
    SettingUp,
    AllAgree(Agreement),
    OverrunEnds,
    MissileLetBy,
    TownStands(&'a Place),
    Damaged(&'a Place),
    Rubble { place: &'a Place, had_panic: bool },
    Panic(&'a [Hex]),
    PanicReturns(Hex),
    OrderOfPlay(&'a [SideId]),
    SeatsSwapped,
    LastTurn(u8),
    TriggersDropped,
    Verdict(&'a Outcome),
    VerdictReason(&'a Outcome),
    ByHand(&'a Fix),
}

impl News<'_> {
    pub fn told(self, game: &Ogre) -> Told {
        let (setup, name) = (&game.setup, |&side: &SideId| game.side(side).name());
        let note = |text: &str| Told::new(LineKind::Note, None, text);
        let outcome = |text: String| Told::new(LineKind::Outcome, None, text);
        let of_hex = |place: &Place, what: &str, text: &str, note: &str| {
            let name = Victim::Terrain(place.clone()).name(game);
            outcome(format!("{name} {what}.")).with(Instruction::new(name, text).noting(note))
        };
        let label = |place: &Place| place.hex.map_or("it".to_owned(), |hex| setup.label(hex));
        let mark_panic =
            |hex: Hex| Instruction::new("Panic", format!("Put a panic marker on {}.", setup.label(hex)));
        match self {
            Self::SettingUp => Told::new(LineKind::Heading, None, "Setting up"),
            Self::AllAgree(to) => note(&format!("Every side {}.", to.words())),
            Self::OverrunEnds => note("The overrun is over."),
            Self::MissileLetBy => note("Nothing more is fired at the missile."),
            Self::TownStands(place) => {
                of_hex(place, "stands, with its roads cut", "Mark its roads as cut.", "")
            }
            Self::Damaged(place) => {
                of_hex(place, "is damaged", &format!("Mark {} as damaged.", label(place)), "")
            }
            Self::Rubble { place, had_panic } => {
                let note = if had_panic { "Take its panic marker off." } else { "" };
                of_hex(place, "is now rubble", &format!("Lay rubble on {}.", label(place)), note)
            }
            Self::Panic(&[hex]) => outcome(format!("Panic in {}.", setup.label(hex))).with(mark_panic(hex)),
            Self::Panic(hexes) => {
                let all = words::list(hexes.iter().map(|&hex| setup.label(hex)));
                let many = format!("{} hexes", hexes.len());
                outcome(format!("Panic in {}.", if hexes.len() > MOST_NAMED { &many } else { &all })).with(
                    Instruction::new("Panic", format!("Put panic markers on {many}.")).noting(all + "."),
                )
            }
            Self::PanicReturns(hex) => {
                outcome(format!("Panic returns to {}.", setup.label(hex))).with(mark_panic(hex))
            }
            Self::OrderOfPlay(sides) => outcome(format!(
                "The order of play: {}.",
                sides.iter().map(name).collect::<Vec<_>>().join(", ")
            )),
            Self::SeatsSwapped => {
                outcome(format!("The players of {} and {} change sides.", name(&SideId(0)), name(&SideId(1))))
            }
            Self::LastTurn(turn) => outcome(format!("The last turn is turn {turn}.")),
            Self::TriggersDropped => {
                note("The scenario’s triggers go on too long, and the rest are dropped.")
            }
            Self::Verdict(it) => Told::new(LineKind::Heading, it.winners.first().copied(), &it.headline),
            Self::VerdictReason(it) => note(&it.reason),
            Self::ByHand(fix) => fix.told(game),
        }
    }
}

impl Agreement {
    pub(super) fn words(self) -> &'static str {
        match self {
            Agreement::ToBegin => "is ready",
            Agreement::ToEnd => "would end the battle here",
        }
    }
}

impl Ending {
    pub fn words(self, game: &Ogre) -> String {
        match self {
            Ending::Agreed => "The players have ended it.".to_owned(),
            Ending::NobodyLeft => "Nobody is left in the field.".to_owned(),
            Ending::OneSideLeft => "Only one side is left in the field.".to_owned(),
            Ending::Standstill => "Nothing can move, and the fighting has stopped.".to_owned(),
            Ending::LastTurn => "The last turn is over.".to_owned(),
            Ending::Conceded(side) => game.side(side).says("concedes."),
            Ending::ByScenario(words) => words,
        }
    }
}

fn side_names(game: &Ogre, sides: &[SideId]) -> String {
    words::list(sides.iter().map(|&side| game.side(side).name()))
}

pub(crate) fn victory_headline(game: &Ogre, winners: &[SideId]) -> String {
    match *winners {
        [] => "A draw".to_owned(),
        [winner] => game.side(winner).says("wins"),
        _ => format!("{} share the victory", side_names(game, winners)),
    }
}

pub(crate) fn level_headline(game: &Ogre, level: &Level, sides: &[SideId]) -> String {
    match level.winner.as_deref() {
        Some(EACH) => format!("{} for {}", level.name, side_names(game, sides)),
        _ => level.name.clone(),
    }
}

impl SideRef<'_> {
    /// Merits that would read the same share a line.
    pub fn score_lines(self) -> impl Iterator<Item = (String, Fraction)> {
        let mut lines = IndexMap::<String, i64>::new();
        for (merit, sixths) in self.merits().filter(|(_, sixths)| *sixths != 0) {
            let name = match merit {
                Merit::Unit(kind) => kind.name.clone(),
                Merit::Damage(kind) => format!("Damage to {}", kind.name),
                Merit::EnemyMissiles => "Cruise missiles fired".to_owned(),
                Merit::Term(term) => term.name.clone(),
                Merit::ByHand => "By hand".to_owned(),
            };
            *lines.entry(name).or_default() += sixths;
        }
        lines.into_iter().map(|(name, sixths)| (name, Fraction::new(sixths, 6)))
    }
}
