//! A zip: a workbook, or a roster that is packed alone.

use std::io::{self, Cursor, Read};

use adjutant_engine::limits::LARGEST_FILE;
use zip::ZipArchive;

use super::{BadList, List, Picks, Result, other, read_unzipped, sheet};

const MOST_FILES: usize = 10_000;
const OPEN_SPREADSHEET: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

fn damaged(why: impl std::fmt::Display) -> BadList {
    BadList::Damaged(format!("its zip cannot be unpacked ({why})"))
}

pub(super) fn read(bytes: &[u8], picks: &Picks) -> Result<List> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if zip.len() > MOST_FILES {
        return Err(BadList::TooMuch);
    }
    let (mut room, mut files) = (LARGEST_FILE as u64, Vec::new());
    // All of it is unpacked once, because the sizes that a zip declares can be false.
    for index in 0..zip.len() {
        let file = zip.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(file.name_raw()).to_lowercase();
        let size = io::copy(&mut file.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(BadList::TooLargeUnzipped)?;
        if size > 0 && !name.starts_with("__macosx") && !name.ends_with(".ds_store") {
            files.push((index, name));
        }
    }
    let holds = |end: &str| files.iter().any(|(_, name)| name.ends_with(end));
    if holds("workbook.xml") {
        return sheet::read_xlsx(bytes, picks.sheet.as_deref());
    }
    let mut unzip = |index| {
        let mut unzipped = Vec::new();
        zip.by_index(index).map_err(damaged)?.read_to_end(&mut unzipped).map_err(damaged)?;
        Ok(unzipped)
    };
    let place = |wanted: &str| files.iter().find(|(_, name)| name == wanted).map(|(index, _)| *index);
    if let Some(kind) = place("mimetype")
        && unzip(kind)?.starts_with(OPEN_SPREADSHEET)
    {
        let content = place("content.xml").map(&mut unzip).transpose()?.map(String::from_utf8);
        return match content {
            Some(Ok(content)) => sheet::read_ods(&content, picks.sheet.as_deref()),
            _ => other("it is a spreadsheet that is protected or damaged. Save it again, with no password"),
        };
    }
    if holds("content.xml") || holds(".iwa") || holds("[content_types].xml") {
        return other("it is an office document that Adjutant cannot read. Save it as .xlsx or CSV");
    }
    if holds(".ros") {
        files.retain(|(_, name)| name.ends_with(".ros"));
    }
    match files[..] {
        [] => Err(BadList::Empty),
        [(index, _)] => read_unzipped(&unzip(index)?, picks),
        _ => other(&format!("it is a zip of {} files. Unzip it, and import them one at a time", files.len())),
    }
}
