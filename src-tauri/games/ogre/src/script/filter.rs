//! Words that pick out units, as in "us hovertruck not_disabled".

use adjutant_engine::scenario::unknown;

use crate::ids::TypeId;
use crate::prelude::*;
use crate::spec::ScenarioFile;

/// Each word, and whether a unit must match it or must not.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Filter(Vec<(Word, bool)>);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Who {
    Us,
    Foe,
    Side(SideId),
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Word {
    Side(Who),
    Them,
    Type(TypeId),
    /// One of `SORTS`.
    Sort(&'static str),
    This,
    Other,
    New,
    Riders,
    Group(u8),
    Mark(u8),
    Zone(usize),
    Alive,
    Disabled,
    Hidden,
    Moved,
    Fired,
    Riding,
    Loaded,
    Armed,
    Mobile,
    Fighting,
}

const SORTS: [&str; 5] = ["squads", "armour", "ogres", "buildings", "dummies"];

const PLAIN: [(&str, Word); 15] = [
    ("them", Word::Them),
    ("this", Word::This),
    ("other", Word::Other),
    ("new", Word::New),
    ("riders", Word::Riders),
    ("alive", Word::Alive),
    ("disabled", Word::Disabled),
    ("hidden", Word::Hidden),
    ("moved", Word::Moved),
    ("fired", Word::Fired),
    ("riding", Word::Riding),
    ("loaded", Word::Loaded),
    ("armed", Word::Armed),
    ("mobile", Word::Mobile),
    ("fighting", Word::Fighting),
];

impl UnitType {
    /// Which of `SORTS` it is.
    pub fn sort_word(&self) -> &'static str {
        match self.class {
            Class::Infantry => "squads",
            Class::Ogre => "ogres",
            Class::Building => "buildings",
            Class::Dummy => "dummies",
            _ => "armour",
        }
    }
}

pub fn is_sort(word: &str) -> bool {
    SORTS.contains(&word)
}

impl Who {
    pub fn read(file: &ScenarioFile, word: &str) -> Result<Who, String> {
        match word {
            "us" => Ok(Who::Us),
            "foe" => Ok(Who::Foe),
            id => file.side_id(id).map(Who::Side),
        }
    }

    /// Where there is no foe, "foe" stands for our own side.
    pub fn is(self, cast: &Cast) -> SideId {
        match self {
            Who::Us => cast.us,
            Who::Foe => cast.foe.unwrap_or(cast.us),
            Who::Side(side) => side,
        }
    }
}

impl Word {
    fn read(file: &ScenarioFile, word: &str) -> Result<Word, String> {
        let meanings = [
            Who::read(file, word).ok().map(Word::Side),
            file.types.get_index_of(word).map(|place| Word::Type(TypeId(place as u16))),
            SORTS.into_iter().find(|&it| it == word).map(Word::Sort),
            file.groups.get_index_of(word).map(|place| Word::Group(place as u8)),
            file.marks.get_index_of(word).map(|place| Word::Mark(place as u8)),
            file.zones.get_index_of(word).map(Word::Zone),
            PLAIN.iter().find(|(known, _)| *known == word).map(|(_, word)| *word),
        ];
        let mut meanings = meanings.into_iter().flatten();
        match (meanings.next(), meanings.next()) {
            (Some(only), None) | (Some(only @ Word::Side(_)), _) => Ok(only),
            (Some(_), _) => Err(format!("“{word}” names two things: give one of them another id")),
            (None, _) => {
                let ids =
                    file.sides.iter().map(|it| &it.id).chain(file.types.keys()).chain(file.marks.keys());
                let known = ids.chain(file.groups.keys()).map(String::as_str);
                Err(unknown("word", word, known.chain(SORTS).chain(PLAIN.map(|(word, _)| word))))
            }
        }
    }

    /// A unit need match only one of the words of each kind.
    fn kind(self) -> Option<usize> {
        match self {
            Word::Side(_) | Word::Them => Some(0),
            Word::Type(_) | Word::Sort(_) => Some(1),
            Word::This | Word::Other | Word::New | Word::Riders => Some(2),
            Word::Group(_) => Some(3),
            _ => None,
        }
    }
}

impl Filter {
    pub fn read<'a>(file: &ScenarioFile, words: impl IntoIterator<Item = &'a str>) -> Result<Filter, String> {
        let word = |word: &str| match word.strip_prefix("not_") {
            Some(word) => Ok((Word::read(file, word)?, false)),
            None => Ok((Word::read(file, word)?, true)),
        };
        words.into_iter().map(word).collect::<Result<_, String>>().map(Filter)
    }

    pub fn names_only_sides(&self) -> bool {
        self.0.iter().all(|(word, _)| word.kind() == Some(0))
    }

    pub fn names_this(&self) -> bool {
        self.0.iter().any(|(word, _)| matches!(word, Word::This | Word::Riders))
    }
}

impl Word {
    fn fits(self, unit: UnitRef, cast: &Cast) -> bool {
        match self {
            Word::Side(who) => unit.side == who.is(cast),
            Word::Them => unit.side != cast.us,
            Word::Type(kind) => unit.kind == kind,
            Word::Sort(sort) => unit.kind().sort_word() == sort,
            Word::This => cast.this == Some(unit.id),
            Word::Other => cast.other == Some(unit.id),
            Word::New => cast.new.contains(&unit.id),
            Word::Riders => unit.aboard.is_some() && unit.aboard == cast.this,
            Word::Group(group) => unit.group == Some(group),
            Word::Mark(mark) => unit.marks.iter().any(|(it, _)| *it == mark),
            Word::Zone(zone) => unit.hex.is_some_and(|hex| unit.game.setup.zones[zone].contains(&hex)),
            Word::Alive => unit.is_alive(),
            Word::Disabled => unit.is_disabled(),
            Word::Hidden => unit.hidden,
            Word::Moved => unit.acted.moved,
            Word::Fired => unit.has_fired(),
            Word::Riding => unit.aboard.is_some(),
            Word::Loaded => !unit.riders().is_empty(),
            Word::Armed => unit.is_armed(),
            Word::Mobile => unit.is_mobile(),
            Word::Fighting => unit.is_in_overrun(),
        }
    }
}

impl Filter {
    /// A unit that is out of the battle can pass too.
    pub(crate) fn passes(&self, unit: UnitRef, cast: &Cast) -> bool {
        let mut kinds = [None; 4];
        for &(word, wanted) in &self.0 {
            let is = word.fits(unit, cast);
            match word.kind().filter(|_| wanted) {
                Some(kind) => kinds[kind] = Some(is || kinds[kind] == Some(true)),
                None if is != wanted => return false,
                None => {}
            }
        }
        !kinds.contains(&Some(false))
    }

    /// Whether this seat can tell if the unit passes, with nothing given away.
    pub(crate) fn is_plain_to(&self, seat: Seat, unit: UnitRef) -> bool {
        self.0.iter().all(|&(word, _)| match word {
            Word::Mark(mark) => unit.shows_mark(mark, seat),
            Word::Type(_) | Word::Sort(_) | Word::Group(_) | Word::Armed | Word::Mobile => {
                !unit.is_hidden_from(seat)
            }
            _ => true,
        })
    }
}

impl Scene<'_> {
    /// The units in play that the words pick out.
    pub fn named(&self, words: &str) -> Vec<UnitId> {
        let filter = self.game.setup.filter(words);
        ids(self.game.in_play().filter(|&unit| filter.passes(unit, &self.cast)))
    }
}
