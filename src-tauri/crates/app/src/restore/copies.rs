//! Which things in a backup are copies of things here, and which of two copies is further on.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use adjutant_engine::text::LONGEST_NAME;
use adjutant_store::{Item, Kept, Store};
use sha2::{Digest, Sha256};

use crate::backups::origin;
use crate::journal::Record;
use crate::library::goes_on_from;
use crate::soundness::CAMPAIGN;
use crate::{App, Result, raw};

const FURTHER_ON: &str = "further on";
const PARTED: &str = "from a backup";

/// A battle, or a thing from a shelf, as one database has it.
pub(super) struct Version {
    pub item: Item,
    pub name: String,
    pub game: String,
    /// Empty for a battle.
    pub body: String,
    pub deleted: bool,
    story: Story,
}

enum Story {
    /// Its origin, and a hash of each move. The moves are read only where two battles share an origin.
    Battle((String, Option<i64>), Vec<[u8; 32]>),
    Campaign(Kept),
    /// It is not played on, so it is the same or it is another.
    None,
}

pub(super) enum Placing {
    Here,
    /// It is here as this, which has been deleted since.
    Deleted(Item),
    New,
    /// Under this name, since another copy of it is here.
    Beside(String),
}

impl Version {
    /// None for a photo, and for what cannot be read, which is a copy of nothing.
    fn of(store: &Store, item: &Item) -> Option<Version> {
        let item = item.clone();
        match item {
            Item::Battle(id) => {
                let (it, story) =
                    (store.listing(id).ok()??, Story::Battle(origin(store, id).ok()?, Vec::new()));
                Some(Version {
                    item,
                    name: it.name,
                    game: it.game,
                    body: String::new(),
                    deleted: it.deleted,
                    story,
                })
            }
            Item::Kept(shelf, id) => {
                let kept = store.kept_one(shelf, id).ok()??;
                let story = if kept.game == CAMPAIGN { Story::Campaign(kept.clone()) } else { Story::None };
                let Kept { name, game, body, deleted, .. } = kept;
                Some(Version { item, name, game, body, deleted, story })
            }
            Item::Photo(_) => None,
        }
    }

    /// More for a copy that is further on.
    fn length(&self) -> usize {
        match &self.story {
            Story::Battle(_, moves) => moves.len(),
            Story::Campaign(kept) => kept.body.len(),
            Story::None => 0,
        }
    }

    fn origin(&self) -> Option<&(String, Option<i64>)> {
        if let Story::Battle(origin, _) = &self.story { Some(origin) } else { None }
    }

    /// It has all that `other` has, and perhaps more.
    fn covers(&self, other: &Version) -> bool {
        match (&self.story, &other.story, &self.item, &other.item) {
            (Story::Battle(ours, moves), Story::Battle(theirs, earlier), ..) => {
                ours == theirs && moves.starts_with(earlier)
            }
            (Story::Campaign(ours), Story::Campaign(theirs), ..) => {
                // One from the first release is known partly by its name.
                let untagged = |it: &Kept| Kept { name: stem(&it.name).to_owned(), ..it.clone() };
                goes_on_from(ours, theirs) || goes_on_from(&untagged(ours), &untagged(theirs))
            }
            (.., Item::Kept(ours, _), Item::Kept(theirs, _)) => {
                (ours, &self.name, &self.game, &self.body) == (theirs, &other.name, &other.game, &other.body)
            }
            _ => false,
        }
    }

    /// A player would take one for the other.
    fn is_twin_of(&self, other: &Version) -> bool {
        let are_campaigns = matches!((&self.story, &other.story), (Story::Campaign(_), Story::Campaign(_)));
        self.origin().is_some() && self.origin() == other.origin()
            || are_campaigns && (stem(&self.name) == stem(&other.name) || self.covers(other))
    }
}

/// A name without what a restore has added to it.
fn stem(name: &str) -> &str {
    let is_ours = |(_, tag): &(&str, &str)| [FURTHER_ON, PARTED].iter().any(|it| tag.starts_with(it));
    name.rsplit_once(" (").filter(is_ours).map_or(name, |(stem, _)| stem)
}

/// The first that is not `taken`, which it then is.
fn tagged(name: &str, tag: &str, taken: &mut HashSet<String>) -> String {
    let tags = [format!(" ({tag})")].into_iter().chain((2..).map(|number| format!(" ({tag} {number})")));
    let with = |tag: String| stem(name).chars().take(LONGEST_NAME - tag.len()).chain(tag.chars()).collect();
    tags.map(with).find(|name: &String| taken.insert(name.clone())).expect("there is no last number")
}

/// What was played. A note of an export or a seat is no move, but it shifts the lines that a rewind names.
fn moves(store: &Store, battle: i64) -> Result<Vec<[u8; 32]>> {
    let (mut moves, mut places) = (Vec::new(), BTreeMap::new());
    for entry in store.entries(battle, 1, i64::MAX)? {
        places.insert(entry.seq, moves.len());
        let done = match Record::of(&entry)? {
            Record::Exported | Record::Seated { .. } => continue,
            Record::Rewind { .. } => format!("rewind to {:?}", places.get(&entry.head)),
            record => raw(&record).to_string(),
        };
        moves.push(Sha256::digest(done).into());
    }
    Ok(moves)
}

impl App {
    /// Says what is to become of each of the backup's things, in the order that they were made.
    pub(super) fn place(
        &self,
        (backup, items): (&Store, &[Item]),
        ours: &[Item],
    ) -> Result<Vec<(Version, Placing)>> {
        let read =
            |store, items: &[Item]| Vec::from_iter(items.iter().filter_map(|item| Version::of(store, item)));
        let (mut theirs, mut ours) = (read(backup, items), read(&self.store, ours));
        self.read_moves(backup, &mut theirs, &ours)?;
        self.read_moves(&self.store, &mut ours, &theirs)?;

        let mut names: HashSet<String> = ours.iter().chain(&theirs).map(|it| it.name.clone()).collect();
        let mut theirs: Vec<_> = theirs.into_iter().enumerate().collect();
        // Each thing here stands for one in the backup, and the furthest on have the fewest to choose from.
        theirs.sort_by_key(|(_, copy)| Reverse(copy.length()));
        let (mut claimed, mut placed) = (HashSet::new(), BTreeMap::new());
        for (order, copy) in theirs {
            let covering: Vec<usize> = (0..ours.len()).filter(|&at| ours[at].covers(&copy)).collect();
            let twins: Vec<&Version> = ours.iter().filter(|it| copy.is_twin_of(it)).collect();
            let free = covering.iter().filter(|at| !copy.deleted && !claimed.contains(*at));
            let placing = match free.min_by_key(|&&at| (ours[at].deleted, Reverse(ours[at].length()))) {
                Some(&at) => {
                    claimed.insert(at);
                    if ours[at].deleted { Placing::Deleted(ours[at].item.clone()) } else { Placing::Here }
                }
                None if !covering.is_empty() => Placing::Here,
                None if twins.is_empty() => Placing::New,
                None => {
                    let tag = if twins.iter().all(|it| copy.covers(it)) { FURTHER_ON } else { PARTED };
                    Placing::Beside(tagged(&copy.name, tag, &mut names))
                }
            };
            placed.insert(order, (copy, placing));
        }
        Ok(placed.into_values().collect())
    }

    /// As this release would write them, so that the logs of two releases can be compared.
    fn read_moves(&self, store: &Store, copies: &mut [Version], others: &[Version]) -> Result<()> {
        for copy in copies {
            if let (Item::Battle(id), Story::Battle(origin, read)) = (&copy.item, &mut copy.story)
                && others.iter().any(|it| it.origin() == Some(origin))
            {
                // One that is damaged has none, so a sound copy of it is further on.
                let relived = |bench: &App| moves(&bench.store, bench.relive_stored(*id)?);
                *read = self.try_out(store, &copy.item, relived)?.unwrap_or_default();
            }
        }
        Ok(())
    }
}
