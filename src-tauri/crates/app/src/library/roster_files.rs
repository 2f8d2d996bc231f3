//! Rosters from other programs' files, and to our own.

use adjutant_engine::text::LONGEST_NAME;
use adjutant_engine::words;
use adjutant_firefight::forces::armoury;
use adjutant_formats::converter::{BuiltIn, Converter};
use adjutant_formats::roster::{self, Armourer, Corrections, List, Reading};

use crate::{App, Code, Failure, Result, RosterFormat, RosterSummary, SavedFile};

fn bad_file(why: String) -> Failure {
    Failure::new(Code::BadFile, words::sentence(&format!("This roster cannot be read: {why}")))
}

/// A list with no name of its own is called after its file.
fn list(converter: &dyn Converter, bytes: &[u8], file_name: &str) -> Result<List> {
    let mut list = converter.roster(bytes).map_err(|why| Failure::unconverted(why, bad_file))?;
    if list.name.is_empty() {
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let stem: String = stem.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
        list.name = if stem.trim().is_empty() { "Imported roster" } else { stem.trim() }.to_owned();
    }
    Ok(list)
}

/// Without a data folder, and so without the weapons that the player has named.
pub fn read_roster(bytes: &[u8], file_name: &str) -> Result<Reading> {
    Ok(list(&BuiltIn, bytes, file_name)?
        .preview(&Armourer { weapons: armoury::stock(), ..Armourer::default() }))
}

impl App {
    fn armourer(&self) -> Result<Armourer> {
        let mut weapons = armoury::stock();
        weapons.extend(self.catalogue()?.other_weapons);
        Ok(Armourer { weapons, remembered: self.store.weapon_names()? })
    }

    pub(crate) fn read_roster(&self, bytes: &[u8], file_name: &str) -> Result<Reading> {
        Ok(list(&*self.converter, bytes, file_name)?.preview(&self.armourer()?))
    }

    /// Stores the roster, its photos and the choice of weapons, or none of them.
    pub fn import_roster(
        &self,
        bytes: &[u8],
        file_name: &str,
        name: Option<&str>,
        corrections: &Corrections,
    ) -> Result<(RosterSummary, Reading)> {
        let (list, armourer) = (list(&*self.converter, bytes, file_name)?, self.armourer()?);
        let (mut roster, mut reading) = (list.muster(&armourer, corrections)?, list.preview(&armourer));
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
