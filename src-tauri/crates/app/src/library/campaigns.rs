//! Campaigns. They share the rosters' shelf, under a game of their own.

use adjutant_rules::firefight::Firefight;
use adjutant_rules::firefight::campaign::{Campaign, Refusal};
use adjutant_rules::firefight::roster::Roster;
use adjutant_rules::game::History;
use adjutant_rules::seat::SideId;
use adjutant_rules::text;
use adjutant_store::{Kept, Shelf};
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::{App, Code, Failure, Reply, Result, raw};

const CAMPAIGN: &str = "campaign";

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CampaignSummary {
    pub id: i64,
    pub name: String,
    pub battles: usize,
    /// Those that are fit for the next battle.
    pub units: usize,
    /// Of the battle that was asked about: the side that has its units, and whether the battle counts.
    pub side: Option<SideId>,
    pub counted: bool,
}

fn read(kept: &Kept) -> Result<Campaign> {
    let campaign: Campaign = serde_json::from_str(&kept.body).map_err(Failure::damaged)?;
    if campaign.is_sound() { Ok(campaign) } else { Err(Failure::damaged("a campaign is past the limits")) }
}

/// Whether `here` is the campaign `earlier`, since played on.
pub(crate) fn goes_on_from(here: &Kept, earlier: &Kept) -> bool {
    let is_alike = [&here.game, &earlier.game] == [CAMPAIGN; 2] && here.name == earlier.name;
    is_alike && read(here).is_ok_and(|here| read(earlier).is_ok_and(|earlier| here.goes_on_from(&earlier)))
}

/// Hashed, because the seed would tell what the battle's dice will be.
fn mark_of(seed: &str, began: Option<i64>) -> String {
    let hash = Sha256::digest(format!("{seed} {}", began.unwrap_or_default()));
    hash[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

impl App {
    fn campaign(&self, id: i64) -> Result<(String, Campaign)> {
        let kept = self.store.kept_one(Shelf::Rosters, id)?.filter(|kept| kept.game == CAMPAIGN);
        let kept = kept.ok_or_else(|| Failure::new(Code::NotFound, format!("There is no campaign {id}.")))?;
        Ok((kept.name.clone(), read(&kept)?))
    }

    /// With its mark, which every copy of the battle shares.
    fn firefight(&mut self, battle: i64) -> Result<(History<Firefight>, String)> {
        let (store, open) = self.reach(battle)?;
        let history = open
            .history(store)?
            .downcast()
            .map_err(|_| Failure::new(Code::Refused, "Only a firefight counts in a campaign."))?;
        let (seed, began) = crate::backups::origin(store, battle)?;
        Ok((*history, mark_of(&seed, began)))
    }

    pub(crate) fn campaigns(&mut self, battle: Option<i64>) -> Result<Reply> {
        let battle = battle.map(|id| self.firefight(id)).transpose()?;
        self.list_campaigns(battle.as_ref())
    }

    pub(crate) fn list_campaigns(&self, battle: Option<&(History<Firefight>, String)>) -> Result<Reply> {
        let [campaigns, deleted] = self.rosters_of(CAMPAIGN, |kept| {
            let campaign = read(kept)?;
            Ok(CampaignSummary {
                id: kept.id,
                name: kept.name.clone(),
                battles: campaign.battles(),
                units: campaign.roster().units.len(),
                side: battle.and_then(|(history, _)| campaign.side_in(&history.now, &kept.name)),
                counted: battle.is_some_and(|(_, mark)| campaign.counts(mark)),
            })
        })?;
        Ok(Reply::Campaigns { campaigns, deleted })
    }

    pub(crate) fn open_campaign(&self, id: i64) -> Result<Reply> {
        let (name, campaign) = self.campaign(id)?;
        Ok(Reply::Campaign { id, name, campaign: campaign.view() })
    }

    pub(crate) fn campaign_roster(&self, id: i64) -> Result<(String, Roster)> {
        self.campaign(id).map(|(name, campaign)| (name, campaign.roster()))
    }

    pub(crate) fn start_campaign(&self, roster: i64, name: Option<&str>) -> Result<Reply> {
        let (rosters_name, roster) = self.roster(roster)?;
        let campaign = Campaign::found(roster).map_err(Failure::refused)?;
        self.open_campaign(self.store.keep(
            Shelf::Rosters,
            text::name(name.unwrap_or(&rosters_name))?,
            CAMPAIGN,
            raw(&campaign).get(),
        )?)
    }

    fn change_campaign(
        &self,
        id: i64,
        change: impl FnOnce(&mut Campaign, &str) -> std::result::Result<(), Refusal>,
    ) -> Result<Reply> {
        self.store.transaction(|| {
            let (name, mut campaign) = self.campaign(id)?;
            change(&mut campaign, &name).map_err(Failure::refused)?;
            self.store.replace(Shelf::Rosters, id, &name, raw(&campaign).get())?;
            self.open_campaign(id)
        })
    }

    pub(crate) fn count_battle(&mut self, id: i64, battle: i64, side: Option<SideId>) -> Result<Reply> {
        let ((history, mark), title) = (self.firefight(battle)?, self.listing(battle)?.name);
        self.change_campaign(id, |campaign, name| {
            let side = side.or_else(|| campaign.side_in(&history.now, name)).ok_or(Refusal::Strangers)?;
            campaign.count(campaign.engagement(&history, side, mark, title)?)
        })
    }

    pub(crate) fn take_battle_out(&self, id: i64, mark: &str) -> Result<Reply> {
        self.change_campaign(id, |campaign, _| campaign.take_out(mark))
    }

    pub(crate) fn set_campaign_deleted(&self, id: i64, deleted: bool) -> Result<Reply> {
        self.campaign(id)?;
        self.store.set_deleted(Shelf::Rosters, id, deleted)?;
        self.list_campaigns(None)
    }
}
