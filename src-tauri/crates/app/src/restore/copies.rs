//! Which things in a backup are copies of things here, and which of two copies is further on.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use adjutant_engine::text::LONGEST_NAME;
use adjutant_store::{BattleListing, Item, Kept, Store};
use sha2::{Digest, Sha256};

use crate::backups::origin;
use crate::journal::Record;
use crate::library::{CAMPAIGN, goes_on_from};
use crate::{App, Result, raw};

const FURTHER_ON: &str = "further on";
pub(super) const FROM_A_BACKUP: &str = "from a backup";
pub(super) const FROM_A_FILE: &str = "from a file";

/// A battle, or a thing from a shelf, as one database has it.
pub(super) struct Version {
    pub item: Item,
    /// A battle's has no body.
    pub kept: Kept,
    /// Only a battle has one.
    origin: Option<(String, Option<i64>)>,
    /// A hash of each. They are read only where two battles share an origin.
    moves: Vec<[u8; 32]>,
}

pub(super) enum Placing {
    /// It is here as this.
    Here(Item),
    /// It is here as this, which has been deleted since.
    Deleted(Item),
    New,
    /// Under this name, since another copy of it is here.
    Beside(String),
}

impl Version {
    /// None for a photo, and for what cannot be read, which is a copy of nothing.
    fn of(store: &Store, item: &Item) -> Option<Version> {
        let (kept, origin) = match *item {
            Item::Battle(id) => {
                let BattleListing { name, game, deleted, .. } = store.listing(id).ok()??;
                (Kept { id, name, game, body: String::new(), deleted }, Some(origin(store, id).ok()?))
            }
            Item::Kept(shelf, id) => (store.kept_one(shelf, id).ok()??, None),
            Item::Photo(_) => return None,
        };
        Some(Version { item: item.clone(), kept, origin, moves: Vec::new() })
    }

    fn is_campaign(&self) -> bool {
        self.kept.game == CAMPAIGN
    }

    /// More for a copy that is further on.
    fn length(&self) -> usize {
        if self.is_campaign() { self.kept.body.len() } else { self.moves.len() }
    }

    /// It has all that `other` has, and perhaps more.
    fn covers(&self, other: &Version) -> bool {
        let (ours, theirs) = (&self.kept, &other.kept);
        match (&self.item, &other.item) {
            (Item::Battle(_), Item::Battle(_)) => {
                self.origin == other.origin && self.moves.starts_with(&other.moves)
            }
            _ if self.is_campaign() && other.is_campaign() => {
                // One from the first release is known partly by its name.
                let untagged = |it: &Kept| Kept { name: stem(&it.name).to_owned(), ..it.clone() };
                goes_on_from(ours, theirs) || goes_on_from(&untagged(ours), &untagged(theirs))
            }
            // It is not played on, so it is the same or it is another.
            (Item::Kept(here, _), Item::Kept(there, _)) => {
                (here, &ours.name, &ours.game, &ours.body)
                    == (there, &theirs.name, &theirs.game, &theirs.body)
            }
            _ => false,
        }
    }

    /// A player would take one for the other.
    fn is_twin_of(&self, other: &Version) -> bool {
        let are_campaigns = self.is_campaign() && other.is_campaign();
        self.origin.is_some() && self.origin == other.origin
            || are_campaigns && (stem(&self.kept.name) == stem(&other.kept.name) || self.covers(other))
    }
}

/// A name without what a restore or an import has added to it.
pub(crate) fn stem(name: &str) -> &str {
    let is_ours = |(_, tag): &(&str, &str)| {
        [FURTHER_ON, FROM_A_BACKUP, FROM_A_FILE].iter().any(|it| tag.starts_with(it))
    };
    name.rsplit_once(" (").filter(is_ours).map_or(name, |(stem, _)| stem)
}

/// The first that is not `taken`, which it then is.
fn tagged(name: &str, tag: &str, taken: &mut HashSet<String>) -> String {
    let tags = [format!(" ({tag})")].into_iter().chain((2..).map(|number| format!(" ({tag} {number})")));
    let with = |tag: String| stem(name).chars().take(LONGEST_NAME - tag.len()).chain(tag.chars()).collect();
    tags.map(with).find(|name: &String| taken.insert(name.clone())).expect("there is no last number")
}

/// For a thing from a file: its own name, unless one of the `others` has that.
pub(crate) fn name_apart(name: &str, others: &[Kept]) -> String {
    let mut taken: HashSet<String> = others.iter().map(|it| it.name.clone()).collect();
    if taken.contains(name) { tagged(name, FROM_A_FILE, &mut taken) } else { name.to_owned() }
}

/// What was played. A note of an export or a seat is no move, but it shifts the lines that a rewind names.
fn moves(store: &Store, battle: i64) -> Result<Vec<[u8; 32]>> {
    let (mut moves, mut places) = (Vec::new(), BTreeMap::new());
    for entry in store.entries(battle, 1, i64::MAX)? {
        places.insert(entry.seq, moves.len());
        let done = match Record::read(&entry.record)? {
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
    /// `parted` marks a copy that has gone another way than the one here.
    pub(super) fn place(
        &self,
        (backup, items): (&Store, &[Item]),
        ours: &[Item],
        parted: &str,
    ) -> Result<Vec<(Version, Placing)>> {
        let read =
            |store, items: &[Item]| Vec::from_iter(items.iter().filter_map(|item| Version::of(store, item)));
        let (mut theirs, mut ours) = (read(backup, items), read(&self.store, ours));
        self.read_moves(backup, &mut theirs, &ours)?;
        self.read_moves(&self.store, &mut ours, &theirs)?;

        let mut names: HashSet<String> = ours.iter().chain(&theirs).map(|it| it.kept.name.clone()).collect();
        let mut theirs: Vec<_> = theirs.into_iter().enumerate().collect();
        // Each thing here stands for one in the backup, and the furthest on have the fewest to choose from.
        theirs.sort_by_key(|(_, copy)| Reverse(copy.length()));
        let (mut claimed, mut placed) = (HashSet::new(), BTreeMap::new());
        for (order, copy) in theirs {
            let covering: Vec<usize> = (0..ours.len()).filter(|&at| ours[at].covers(&copy)).collect();
            let twins: Vec<&Version> = ours.iter().filter(|it| copy.is_twin_of(it)).collect();
            let free = covering.iter().filter(|at| !copy.kept.deleted && !claimed.contains(*at));
            let placing = match free.min_by_key(|&&at| (ours[at].kept.deleted, Reverse(ours[at].length()))) {
                Some(&at) => {
                    claimed.insert(at);
                    if ours[at].kept.deleted {
                        Placing::Deleted(ours[at].item.clone())
                    } else {
                        Placing::Here(ours[at].item.clone())
                    }
                }
                None if !covering.is_empty() => Placing::Here(ours[covering[0]].item.clone()),
                None if twins.is_empty() => Placing::New,
                None => {
                    let tag = if twins.iter().all(|it| copy.covers(it)) { FURTHER_ON } else { parted };
                    Placing::Beside(tagged(&copy.kept.name, tag, &mut names))
                }
            };
            placed.insert(order, (copy, placing));
        }
        Ok(placed.into_values().collect())
    }

    /// As this release would write them, so that the logs of two releases can be compared.
    fn read_moves(&self, store: &Store, copies: &mut [Version], others: &[Version]) -> Result<()> {
        for copy in copies {
            if copy.origin.is_some() && others.iter().any(|it| it.origin == copy.origin) {
                // One that is damaged has none, so a sound copy of it is further on.
                let relived = |bench: &App| moves(&bench.store, bench.relive_stored(copy.kept.id)?);
                copy.moves = self.try_out(store, &copy.item, relived)?.unwrap_or_default();
            }
        }
        Ok(())
    }
}
