//! Rosters from other programs' files, and to our own.

use adjutant_engine::text::LONGEST_NAME;
use adjutant_engine::words;
use adjutant_firefight::forces::armoury;
use adjutant_formats::converter::{BuiltIn, Converter};
use adjutant_formats::roster::{self, Armourer, Corrections, List, Picks, Reading};

use crate::{App, Code, Failure, Result, RosterFormat, RosterSummary, SavedFile};

fn bad_file(why: String) -> Failure {
    Failure::new(Code::BadFile, words::sentence(&format!("This roster cannot be read: {why}")))
}

/// A file to import, and how it is to be read.
#[derive(Default)]
pub struct RosterFile<'a> {
    pub bytes: &'a [u8],
    /// A list with no name of its own is called after its file.
    pub name: &'a str,
    pub picks: Picks,
}

fn list(
    converter: &dyn Converter,
    RosterFile { bytes, name: file_name, picks }: &RosterFile,
) -> Result<List> {
    let mut list = converter.roster(bytes, picks).map_err(|why| Failure::unconverted(why, bad_file))?;
    if list.name.is_empty() {
        let stem = file_name.rsplit_once('.').map_or(*file_name, |(stem, _)| stem);
        let stem: String = stem.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
        list.name = if stem.trim().is_empty() { "Imported roster" } else { stem.trim() }.to_owned();
    }
    Ok(list)
}

/// Without a data folder, and so without the weapons that the player has named.
pub fn read_roster(file: &RosterFile) -> Result<Reading> {
    let armourer = Armourer { weapons: armoury::stock(), ..Armourer::default() };
    Ok(list(&BuiltIn, file)?.preview(&armourer, &Corrections::default())?)
}

impl App {
    fn armourer(&self) -> Result<Armourer> {
        let mut weapons = armoury::stock();
        weapons.extend(self.catalogue()?.other_weapons);
        Ok(Armourer { weapons, remembered: self.store.weapon_names()? })
    }

    pub(crate) fn read_roster(&self, file: &RosterFile, corrections: &Corrections) -> Result<Reading> {
        Ok(list(&*self.converter, file)?.preview(&self.armourer()?, corrections)?)
    }

    /// Stores the roster, its photos and the choice of weapons, or none of them.
    pub fn import_roster(
        &self,
        file: &RosterFile,
        name: Option<&str>,
        corrections: &Corrections,
    ) -> Result<(RosterSummary, Reading)> {
        let (list, armourer) = (list(&*self.converter, file)?, self.armourer()?);
        let (mut roster, mut reading) =
            (list.muster(&armourer, corrections)?, list.preview(&armourer, corrections)?);
        self.store.transaction(|| {
            list.photos.iter().try_for_each(|photo| self.store.keep_photo(&photo.id, &photo.jpeg))?;
            for (name, weapon) in &corrections.weapons {
                self.store.remember_weapon(&armoury::key(name), weapon.as_deref())?;
            }
            for unit in &mut roster.units {
                if let Some(id) = &unit.photo
                    && self.store.photo(id)?.is_none()
                {
                    reading
                        .warnings
                        .push(format!("{}: its photo is not in the file or on this device.", unit.name));
                    unit.photo = None;
                }
            }
            Ok((self.write_roster(None, name.unwrap_or(&list.name), roster)?, reading))
        })
    }

    pub fn export_roster(&self, id: i64, format: RosterFormat) -> Result<SavedFile> {
        let (name, roster) = self.roster(id)?;
        Ok(match format {
            RosterFormat::Csv => SavedFile::new(&name, "roster.csv", roster::to_csv(&name, roster)),
            RosterFormat::Json => {
                let photos = self.photos(roster.photos())?;
                SavedFile::new(&name, "roster.json", roster::to_json(&name, roster, &photos))
            }
        })
    }
}
