//! How a scenario names a unit, or several.

use adjutant_engine::scenario::unknown;
use adjutant_engine::seat::SideId;
use adjutant_engine::words::slug;

use super::query::side_named;
use crate::spec::{ScenarioFile, UnitSpec};
use crate::{Firefight, UnitRef};

/// The units that fit every word, or for a word after `not_`, that do not. With no words it is all of them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group(Vec<(Word, bool)>);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Word {
    Side(SideId),
    Tag(String),
}

impl UnitSpec {
    /// What it answers to in a group: its name and its tags.
    pub(crate) fn words(&self) -> Vec<String> {
        [&self.name].into_iter().chain(&self.tags).map(|word| slug(word)).collect()
    }
}

impl ScenarioFile {
    fn unit_words(&self) -> Vec<String> {
        let units = self.sides.iter().flat_map(|side| &side.units).chain(self.templates.values());
        units.flat_map(UnitSpec::words).chain(self.templates.keys().map(|id| slug(id))).collect()
    }
}

impl Group {
    pub(crate) fn named(text: &str, file: &ScenarioFile) -> Result<Group, String> {
        Group::of(&mut text.split([' ', ',']).filter(|word| !word.is_empty()), file)
    }

    pub(crate) fn of(words: &mut dyn Iterator<Item = &str>, file: &ScenarioFile) -> Result<Group, String> {
        let tags = file.unit_words();
        let find = |word: &str| {
            let tag = || Some(slug(word)).filter(|it| tags.contains(it)).map(Word::Tag);
            side_named(file, word).ok().map(Word::Side).or_else(tag)
        };
        let test = |word: &str| {
            let opposite = || Some((find(word.strip_prefix("not_")?)?, false));
            find(word).map(|it| (it, true)).or_else(opposite).ok_or_else(|| {
                let known = file.players().iter().map(|side| &side.id).chain(&tags);
                unknown("side, unit or tag", word, known.map(String::as_str))
            })
        };
        words.map(test).collect::<Result<_, _>>().map(Group)
    }

    pub(crate) fn has(&self, unit: UnitRef) -> bool {
        self.0.iter().all(|(word, is_wanted)| {
            *is_wanted
                == match word {
                    Word::Side(side) => unit.spec.side == *side,
                    Word::Tag(tag) => unit.spec.tags.contains(tag),
                }
        })
    }

    pub(crate) fn units<'a>(&'a self, game: &'a Firefight) -> impl Iterator<Item = UnitRef<'a>> {
        game.units().filter(|&unit| self.has(unit))
    }
}
