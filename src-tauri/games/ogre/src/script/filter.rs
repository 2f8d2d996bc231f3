//! Words that pick out units, as in "us hovertruck not_disabled".

use adjutant_engine::ids::UnitId;
use adjutant_engine::scenario::unknown;
use adjutant_engine::seat::{Seat, SideId};

use super::progress::Cast;
use crate::Ogre;
use crate::ids::TypeId;
use crate::spec::{Class, ScenarioFile, UnitType};
use crate::state::Fate;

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
    /// Its place in `SORTS`.
    Sort(usize),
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
    /// Its place in `SORTS`.
    fn sort(&self) -> usize {
        match self.class {
            Class::Infantry => 0,
            Class::Ogre => 2,
            Class::Building => 3,
            Class::Dummy => 4,
            _ => 1,
        }
    }

    /// "squads", "ogres".
    pub fn sort_word(&self) -> &'static str {
        SORTS[self.sort()]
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

    /// Where there is no foe, it is our own doing.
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
            SORTS.iter().position(|&it| it == word).map(Word::Sort),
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

    /// Of the words of one kind, any will do.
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

impl Ogre {
    fn is_word(&self, word: Word, id: UnitId, cast: &Cast) -> bool {
        let unit = self.unit(id);
        match word {
            Word::Side(who) => unit.side == who.is(cast),
            Word::Them => unit.side != cast.us,
            Word::Type(kind) => unit.kind == kind,
            Word::Sort(sort) => self.kind(id).sort() == sort,
            Word::This => cast.this == Some(id),
            Word::Other => cast.other == Some(id),
            Word::New => cast.new.contains(&id),
            Word::Riders => unit.aboard.is_some() && unit.aboard == cast.this,
            Word::Group(group) => unit.group == Some(group),
            Word::Mark(mark) => unit.marks.iter().any(|(it, _)| *it == mark),
            Word::Zone(zone) => unit.hex.is_some_and(|hex| self.setup.zones[zone].contains(&hex)),
            Word::Alive => matches!(unit.fate, None | Some(Fate::Escaped)),
            Word::Disabled => unit.is_disabled(),
            Word::Hidden => unit.hidden,
            Word::Moved => unit.acted.moved,
            Word::Fired => unit.arms.iter().any(|arm| arm.fired > 0),
            Word::Riding => unit.aboard.is_some(),
            Word::Loaded => !self.riders(id).is_empty(),
            Word::Armed => self.is_armed(id),
            Word::Mobile => self.is_mobile(id),
            Word::Fighting => self.flow().overrun.as_ref().is_some_and(|it| it.units.contains(&id)),
        }
    }

    /// Whatever its fate.
    pub(crate) fn passes(&self, filter: &Filter, id: UnitId, cast: &Cast) -> bool {
        let mut kinds = [None; 4];
        for &(word, wanted) in &filter.0 {
            let is = self.is_word(word, id, cast);
            match word.kind().filter(|_| wanted) {
                Some(kind) => kinds[kind] = Some(is || kinds[kind] == Some(true)),
                None if is != wanted => return false,
                None => {}
            }
        }
        !kinds.contains(&Some(false))
    }

    /// Whether this seat can tell if the unit passes, with nothing given away.
    pub(crate) fn can_tell(&self, filter: &Filter, id: UnitId, seat: Seat) -> bool {
        filter.0.iter().all(|&(word, _)| match word {
            Word::Mark(mark) => self.sees_mark(mark, id, seat),
            Word::Type(_) | Word::Sort(_) | Word::Group(_) | Word::Armed | Word::Mobile => {
                !self.is_hidden_from(id, seat)
            }
            _ => true,
        })
    }

    /// Those in play.
    pub(crate) fn named(&self, words: &str, cast: &Cast) -> Vec<UnitId> {
        let filter = self.setup.filter(words);
        self.in_play().filter(|&id| self.passes(filter, id, cast)).collect()
    }
}
