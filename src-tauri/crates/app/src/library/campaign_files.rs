//! A campaign as one JSON file, with its units' photos. It needs neither its roster nor its battles.

use std::collections::BTreeMap;

use adjutant_engine::limits::LARGEST_FILE;
use adjutant_engine::text;
use adjutant_firefight::campaign::Campaign;
use adjutant_formats::label::Label;
use adjutant_store::{Shelf, photo_ids_in};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::CAMPAIGN;
use crate::{App, Code, Failure, Reply, Result, SavedFile, raw};

const LABEL: Label = Label { kind: "campaign", format: 1, in_words: "a campaign" };

#[derive(Serialize, Deserialize)]
struct CampaignFile {
    adjutant: String,
    format: u64,
    name: String,
    /// As it is stored. It is measured before it is parsed.
    campaign: Box<RawValue>,
    /// JPEGs in base64, by id.
    #[serde(default)]
    photos: BTreeMap<String, String>,
}

fn bad_file(why: impl std::fmt::Display) -> Failure {
    let why = why.to_string();
    Failure::new(Code::BadFile, format!("This campaign cannot be imported: {}.", why.trim_end_matches('.')))
}

impl App {
    pub(crate) fn export_campaign(&self, id: i64) -> Result<SavedFile> {
        let (name, campaign) = self.campaign(id)?;
        self.whole(self.export(photo_ids_in(raw(&campaign).get()), |photos| {
            let file = CampaignFile {
                adjutant: LABEL.kind.to_owned(),
                format: LABEL.format,
                name,
                campaign: raw(&campaign),
                photos: photos.iter().map(|photo| (photo.id.clone(), photo.pack())).collect(),
            };
            SavedFile::new(&file.name, "campaign.json", format!("{}\n", raw(&file)))
        })?)
    }

    pub(crate) fn import_campaign(&self, bytes: &[u8]) -> Result<Reply> {
        Failure::unless_room("This campaign", bytes.len(), 2, "")?;
        let text = text::decode(bytes);
        LABEL.check(&text).map_err(bad_file)?;
        let file: CampaignFile = serde_json::from_str(&text).map_err(bad_file)?;
        if file.campaign.get().len() > LARGEST_FILE {
            return Err(bad_file("without its photos it is larger than 20 MB, which is the most"));
        }
        let name = text::name(&file.name).map_err(bad_file)?;
        let campaign: Campaign = serde_json::from_str(file.campaign.get())
            .map_err(|why| bad_file(format!("it is damaged ({why} of its “campaign”)")))?;
        campaign.check().map_err(bad_file)?;
        self.store.transaction(|| {
            self.unpack_photos(&Vec::from_iter(file.photos.iter().map(|(id, it)| (&**id, &**it))))?;
            let (id, added) = self.take_in(Shelf::Rosters, name, CAMPAIGN, raw(&campaign).get())?;
            Ok(Reply::Kept { id, name: self.campaign(id)?.0, added })
        })
    }
}
