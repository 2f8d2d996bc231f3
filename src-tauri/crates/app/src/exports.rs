//! A file with photos in it, which can be written with one photo in memory at a time.

use std::collections::BTreeSet;
use std::io::Write;

use adjutant_formats::photo::Photo;
use adjutant_formats::roster;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{App, Failure, Result, SavedFile, random};

/// Six bytes make eight characters of base64, with no padding.
const NUMBER_BYTES: usize = 6;

/// Its text has a short stand-in wherever a photo's base64 belongs.
pub struct Export {
    file: SavedFile,
    /// What each stand-in starts with. It is random, so no text of a player's can have it.
    mark: String,
    /// The rest of each stand-in, with its photo's id and size.
    photos: Vec<(String, String, usize)>,
}

impl From<SavedFile> for Export {
    fn from(file: SavedFile) -> Export {
        Export { file, mark: String::new(), photos: Vec::new() }
    }
}

impl Export {
    /// Each stretch of text, with the id and size of the photo that comes before it.
    fn parts(&self) -> Vec<(Option<(&str, usize)>, &str)> {
        if self.photos.is_empty() {
            return vec![(None, &self.file.text)];
        }
        let mut stretches = self.file.text.split(&self.mark);
        let first = stretches.next().map(|text| (None, text));
        let rest = stretches.filter_map(|text| {
            self.photos
                .iter()
                .find_map(|(number, id, size)| Some((Some((&**id, *size)), text.strip_prefix(number)?)))
        });
        first.into_iter().chain(rest).collect()
    }
}

impl App {
    /// `write` is given a stand-in for each of those photos that is on this device.
    pub(crate) fn export<'a>(
        &self,
        ids: impl IntoIterator<Item = &'a str>,
        write: impl FnOnce(&[Photo]) -> SavedFile,
    ) -> Result<Export> {
        let mark: [u8; 18] = random("mark")?;
        let (mut photos, mut stand_ins) = (Vec::new(), Vec::new());
        for (id, number) in BTreeSet::from_iter(ids).into_iter().zip(0_u64..) {
            if let Some(size) = self.store.photo_size(id)? {
                let number = &number.to_le_bytes()[..NUMBER_BYTES];
                photos.push((BASE64_STANDARD.encode(number), id.to_owned(), size));
                stand_ins.push(Photo { id: id.to_owned(), jpeg: [&mark, number].concat() });
            }
        }
        Ok(Export { file: write(&stand_ins), mark: BASE64_STANDARD.encode(mark), photos })
    }

    pub fn write_export(&self, export: &Export, out: &mut impl Write) -> std::io::Result<()> {
        export.parts().into_iter().try_for_each(|(photo, text)| {
            let photo =
                photo.map(|(id, _)| self.packed_photo(id)).transpose().map_err(std::io::Error::other)?;
            write!(out, "{}{text}", photo.unwrap_or_default())
        })
    }

    /// For a reply, which memory must have room for whole, and again as JSON.
    pub fn whole(&self, export: Export) -> Result<SavedFile> {
        let parts = export.parts();
        let sizes =
            parts.iter().map(|(photo, text)| photo.map_or(0, |(_, size)| size.div_ceil(3) * 4) + text.len());
        let size = sizes.fold(0, usize::saturating_add);
        Failure::unless_room(
            "This file, with its photos,",
            size,
            3,
            "`adjutant-cli` writes one of any size.",
        )?;
        let mut text = String::with_capacity(size);
        for (photo, stretch) in parts {
            text.extend(photo.map(|(id, _)| self.packed_photo(id)).transpose()?);
            text.push_str(stretch);
        }
        Ok(SavedFile { name: export.file.name, text })
    }

    fn packed_photo(&self, id: &str) -> Result<String> {
        Ok(BASE64_STANDARD.encode(self.store.photo(id)?.ok_or_else(|| Failure::damaged("a photo has gone"))?))
    }

    /// As our own JSON.
    pub fn roster_export(&self, id: i64) -> Result<Export> {
        let (name, kept) = self.roster(id)?;
        self.export(kept.photos(), |photos| {
            SavedFile::new(&name, "roster.json", roster::to_json(&name, kept.clone(), photos))
        })
    }
}
