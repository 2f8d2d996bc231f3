//! Photos of units.

use std::collections::BTreeSet;

use adjutant_formats::photo::Photo;

use crate::{App, Code, Failure, Reply, Result};

fn reply(photo: Photo) -> Reply {
    Reply::Photo { base64: photo.pack(), photo: photo.id }
}

impl App {
    pub(crate) fn add_photo(&self, bytes: &[u8]) -> Result<Reply> {
        let bad_file = |why| Failure::new(Code::BadFile, why);
        let photo = self.converter.photo(bytes).map_err(|why| Failure::unconverted(why, bad_file))?;
        self.store.keep_photo(&photo.id, &photo.jpeg)?;
        Ok(reply(photo))
    }

    pub(crate) fn photo(&self, id: &str) -> Result<Reply> {
        let photo = self.photos([id])?.pop();
        photo.map(reply).ok_or_else(|| Failure::new(Code::NotFound, "That photo is not on this device."))
    }

    /// Those that are on this device, each once.
    pub(crate) fn photos<'a>(&self, ids: impl IntoIterator<Item = &'a str>) -> Result<Vec<Photo>> {
        let mut photos = Vec::new();
        for id in BTreeSet::from_iter(ids) {
            photos.extend(self.store.photo(id)?.map(|jpeg| Photo { id: id.to_owned(), jpeg }));
        }
        Ok(photos)
    }
}
