//! A scenario as a file of its own. Its photos follow it as comments, so that any reader of scenarios can read it.

use adjutant_catalog::GAMES;
use adjutant_engine::scenario::{Draft, Fault, Scenario};
use adjutant_engine::text;
use adjutant_store::{Shelf, photo_ids_in};

use super::own_scenarios::editable;
use crate::{App, Reply, Result, SavedFile, Source};

/// Its id and its base64 follow, on the same line.
const PHOTO: &str = "#photo ";

/// The TOML, and each photo's id and base64.
pub(crate) fn parted(file: &str) -> (String, Vec<(&str, &str)>) {
    let (mut toml, mut photos) = (String::new(), Vec::new());
    for line in file.split_inclusive(if file.contains('\n') { '\n' } else { '\r' }) {
        let photo = line.trim().strip_prefix(PHOTO).and_then(|rest| rest.split_once(' '));
        match photo.filter(|(id, _)| photo_ids_in(id).eq([*id])) {
            Some(photo) => photos.push(photo),
            None => toml.push_str(line),
        }
    }
    (toml, photos)
}

impl App {
    /// The file is kept as it was written, comments and all, until it is edited here.
    pub(crate) fn import_scenario(&self, bytes: &[u8], unfinished: bool) -> Result<Reply> {
        let file = text::decode(bytes);
        let (toml, photos) = parted(&file);
        if !unfinished {
            Scenario::read(toml.as_bytes(), GAMES)?;
        }
        let draft = editable(Draft::read(toml.as_bytes(), GAMES)?)?;
        let name = text::name(draft.name()).map_err(|why| vec![Fault::at("name", why.to_string())])?;
        self.store.transaction(|| {
            self.unpack_photos(&photos)?;
            let id = self.store.keep(Shelf::Scenarios, name, draft.game().id, &toml)?;
            self.draft_scenario(Some(Source::Own(id)), None)
        })
    }

    /// For a battle that is started straight from a file.
    pub(crate) fn keep_photos_in(&self, source: &Source) -> Result<()> {
        let Source::File(file) = source else { return Ok(()) };
        self.unpack_photos(&parted(&text::decode(&self.in_utf8(file.clone())?)).1)
    }

    pub(crate) fn export_scenario(&self, id: i64) -> Result<SavedFile> {
        let kept = self.kept(Shelf::Scenarios, id)?;
        self.whole(self.export(photo_ids_in(&kept.body), |photos| {
            let mut file = kept.body.clone();
            for photo in photos {
                let line_break = if file.ends_with('\n') { "" } else { "\n" };
                file += &format!("{line_break}{PHOTO}{} {}\n", photo.id, photo.pack());
            }
            SavedFile::new(&kept.name, "scenario.toml", file)
        })?)
    }
}
