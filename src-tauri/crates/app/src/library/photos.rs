//! Photos of units and of tables.

use std::collections::BTreeSet;

use adjutant_engine::length::Length;
use adjutant_formats::converter::Converted;
use adjutant_formats::photo::Photo;
use adjutant_formats::table_photo::Framing;

use crate::{App, Code, Failure, Reply, Result, not_found, refused};

fn reply(photo: Photo) -> Reply {
    Reply::Photo { base64: photo.pack(), photo: photo.id }
}

fn length(typed: &str) -> Result<Length> {
    typed.parse().map_err(refused)
}

impl App {
    pub(crate) fn add_photo(&self, bytes: &[u8]) -> Result<Reply> {
        self.keep_photo(self.converter.photo(bytes))
    }

    pub(crate) fn add_table_photo(
        &self,
        bytes: &[u8],
        corners: [[f64; 2]; 4],
        size: [&str; 2],
    ) -> Result<Reply> {
        let [width, depth] = size.map(length);
        self.keep_photo(self.converter.plan(bytes, Framing { corners, width: width?, depth: depth? }))
    }

    /// The size to offer for a photo of a battle's table, or else the one that was `typed`, checked.
    pub(crate) fn table_size(&mut self, battle: i64, typed: Option<[String; 2]>) -> Result<Reply> {
        let size = match typed {
            Some([width, depth]) => Some([length(&width)?, length(&depth)?]),
            None => None,
        };
        let battle = self.firefight(battle, "Only a firefight has a photo of its table.")?.now;
        Ok(Reply::TableSize(battle.table_size(size)))
    }

    fn keep_photo(&self, photo: Converted<Photo>) -> Result<Reply> {
        let photo = photo.map_err(|why| Failure::unconverted(why, |why| Failure::new(Code::BadFile, why)))?;
        self.store.keep_photo(&photo.id, &photo.jpeg)?;
        Ok(reply(photo))
    }

    /// Those that a file carries: each one's id, and its base64.
    pub(super) fn unpack_photos(&self, photos: &[(&str, &str)]) -> Result<()> {
        let bad_file =
            |why| Failure::new(Code::BadFile, format!("A photo in this file cannot be used. {why}"));
        photos.iter().try_for_each(|(id, base64)| {
            let photo = Photo::unpack(id, base64).map_err(bad_file)?;
            Ok(self.store.keep_photo(&photo.id, &photo.jpeg)?)
        })
    }

    pub(crate) fn photo(&self, id: &str) -> Result<Reply> {
        let photo = self.photos([id])?.pop();
        photo.map(reply).ok_or_else(|| not_found("That photo is not on this device."))
    }

    /// Those that are on this device, each once, for a file that is made in memory.
    pub(crate) fn photos<'a>(&self, ids: impl IntoIterator<Item = &'a str>) -> Result<Vec<Photo>> {
        let (ids, mut size, mut photos) = (BTreeSet::from_iter(ids), 0, Vec::new());
        for id in &ids {
            size += self.store.photo_size(id)?.unwrap_or(0);
        }
        // The photos, the file, and its text in the reply.
        Failure::unless_room(&format!("This set of {} photos", ids.len()), size, 7, "")?;
        for id in ids {
            photos.extend(self.store.photo(id)?.map(|jpeg| Photo { id: id.to_owned(), jpeg }));
        }
        Ok(photos)
    }

    /// Deletes the photos that nothing has used for a day. Whoever holds a database calls this now and then.
    pub fn tidy(&self) -> Result<()> {
        Ok(self.store.sweep_photos(self.now())?)
    }
}
