//! Ogre's rosters, which are only how many there are of each type.

use adjutant_engine::game::Game;
use adjutant_engine::text;
use adjutant_formats::label::Label;
use adjutant_ogre::Ogre;
use adjutant_ogre::forces::muster;
use adjutant_ogre::spec::Force;
use adjutant_store::{Item, Kept, Shelf};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{App, Code, Failure, Reply, Result, SavedFile, from_stored, raw, refused};

const LABEL: Label = Label { kind: "force", format: 1, in_words: "an Ogre force" };
/// Many times what the largest force takes.
const LARGEST_FILE: usize = 1024 * 1024;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct KeptForce {
    pub id: i64,
    pub name: String,
    #[ts(type = "Record<string, number>")]
    pub force: Force,
}

#[derive(Serialize, Deserialize)]
struct ForceFile {
    adjutant: String,
    format: u64,
    name: String,
    force: Force,
}

fn read(kept: &Kept) -> Result<KeptForce> {
    let force = from_stored(&kept.body)?;
    Ok(KeptForce { id: kept.id, name: kept.name.clone(), force })
}

fn bad_file(why: impl std::fmt::Display) -> Failure {
    Failure::new(Code::BadFile, format!("This force cannot be imported: {why}."))
}

impl App {
    pub(crate) fn forces(&self) -> Result<Reply> {
        let [forces, deleted] = self.rosters_of(Ogre::ID, read)?;
        Ok(Reply::Forces { forces, deleted })
    }

    /// Its types are checked by the battle that buys it, which may have types of its own.
    pub(crate) fn keep_force(&self, name: &str, mut force: Force) -> Result<Reply> {
        force.retain(|_, count| *count > 0);
        muster::check_size(&force).map_err(refused)?;
        self.shelve(Shelf::Rosters, None, text::name(name)?, Ogre::ID, raw(&force).get())?;
        self.forces()
    }

    pub(crate) fn set_force_deleted(&self, id: i64, deleted: bool) -> Result<Reply> {
        self.store.set_deleted(&Item::Kept(Shelf::Rosters, self.kept_roster(Ogre::ID, id)?.id), deleted)?;
        self.forces()
    }

    pub(crate) fn export_force(&self, id: i64) -> Result<SavedFile> {
        let KeptForce { name, force, .. } = read(&self.kept_roster(Ogre::ID, id)?)?;
        let file = ForceFile { adjutant: LABEL.kind.to_owned(), format: LABEL.format, name, force };
        Ok(SavedFile::new(&file.name, "force.json", format!("{}\n", raw(&file))))
    }

    pub(crate) fn import_force(&self, bytes: &[u8]) -> Result<Reply> {
        if bytes.len() > LARGEST_FILE {
            return Err(bad_file("it is larger than 1 MB, which is the most"));
        }
        let text = text::decode(bytes);
        LABEL.check(&text).map_err(bad_file)?;
        let file: ForceFile = serde_json::from_str(&text).map_err(bad_file)?;
        self.keep_force(&file.name, file.force)
    }
}
