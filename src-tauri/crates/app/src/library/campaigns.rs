//! Campaigns. They share the rosters' shelf, under a game of their own.

use adjutant_engine::game::History;
use adjutant_engine::seat::SideId;
use adjutant_engine::{fingerprint, text};
use adjutant_firefight::Firefight;
use adjutant_firefight::campaign::{Campaign, Fought, Places, Refusal};
use adjutant_firefight::forces::roster::Roster;
use adjutant_store::{Item, Kept, Shelf};
use serde::Serialize;
use ts_rs::TS;

use crate::backups::origin;
use crate::{App, Failure, Force, Reply, Result, Source, from_stored, not_found, random, raw, refused};

/// The game under which a campaign is kept among the rosters.
pub(crate) const CAMPAIGN: &str = "campaign";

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
    /// The battle records that side and its units. Otherwise they are a guess, which `match_battle` shows.
    pub certain: bool,
}

fn read(kept: &Kept) -> Result<Campaign> {
    let campaign: Campaign = from_stored(&kept.body)?;
    campaign.check().map_err(|_| Failure::damaged("a campaign is past the limits"))?;
    Ok(campaign)
}

/// Whether `here` is the campaign `earlier`, since played on or renamed.
pub(crate) fn goes_on_from(here: &Kept, earlier: &Kept) -> bool {
    let read = |kept: &Kept| (kept.game == CAMPAIGN).then(|| read(kept).ok()).flatten();
    read(earlier).is_some_and(|then| {
        read(here).is_some_and(|now| now.is(&here.name, &then, &earlier.name) && now.goes_on_from(&then))
    })
}

/// Hashed, because the seed would tell what the battle's dice will be.
fn mark_of(seed: &str, began: Option<i64>) -> String {
    fingerprint(format!("{seed} {}", began.unwrap_or_default()), 12)
}

fn new_mark() -> Result<String> {
    Ok(format!("{:016x}", u64::from_le_bytes(random("mark")?)))
}

impl App {
    pub(crate) fn campaign(&self, id: i64) -> Result<(String, Campaign)> {
        let kept = self.store.kept_one(Shelf::Rosters, id)?.filter(|kept| kept.game == CAMPAIGN);
        let kept = kept.ok_or_else(|| not_found(format!("There is no campaign {id}.")))?;
        Ok((kept.name.clone(), read(&kept)?))
    }

    /// `otherwise` is the refusal of any other game.
    pub(super) fn firefight(&mut self, battle: i64, otherwise: &str) -> Result<History<Firefight>> {
        let (store, open) = self.reach(battle)?;
        Ok(*open.history(store)?.downcast().map_err(|_| refused(otherwise))?)
    }

    fn fought(&mut self, battle: i64) -> Result<Fought> {
        let history = self.firefight(battle, "Only a firefight counts in a campaign.")?;
        let (seed, at) = origin(&self.store, battle)?;
        Ok(Fought { history, mark: mark_of(&seed, at), name: self.listing(battle)?.name, at })
    }

    pub(crate) fn campaigns(&mut self, battle: Option<i64>) -> Result<Reply> {
        let battle = battle.map(|id| self.fought(id)).transpose()?;
        self.list_campaigns(battle.as_ref())
    }

    pub(crate) fn list_campaigns(&self, battle: Option<&Fought>) -> Result<Reply> {
        let [campaigns, deleted] = self.rosters_of(CAMPAIGN, |kept| {
            let campaign = read(kept)?;
            let side = battle.and_then(|it| campaign.side_in(&it.history.now, &kept.name));
            Ok(CampaignSummary {
                id: kept.id,
                name: kept.name.clone(),
                battles: campaign.battles(),
                units: campaign.roster().units.len(),
                side: side.map(|(side, _)| side),
                counted: battle.is_some_and(|it| campaign.counts(&it.mark)),
                certain: side.is_some_and(|(_, certain)| certain),
            })
        })?;
        Ok(Reply::Campaigns { campaigns, deleted })
    }

    pub(crate) fn open_campaign(&self, id: i64) -> Result<Reply> {
        let (name, mut campaign) = self.campaign(id)?;
        if campaign.lacks_dates() {
            for listing in [self.store.listings(false)?, self.store.listings(true)?].concat() {
                // A battle that cannot be read only goes without its date.
                if let Ok((seed, Some(at))) = origin(&self.store, listing.id) {
                    campaign.date(&mark_of(&seed, Some(at)), at);
                }
            }
        }
        Ok(Reply::Campaign { id, name, campaign: campaign.view() })
    }

    pub(crate) fn campaign_roster(&self, id: i64) -> Result<Roster> {
        let (name, campaign) = self.campaign(id)?;
        Some(campaign.roster())
            .filter(|roster| !roster.units.is_empty())
            .ok_or_else(|| refused(format!("Nobody in “{name}” is fit to fight. Rest the campaign first.")))
    }

    pub(crate) fn start_campaign(&self, id: i64, name: Option<&str>) -> Result<Reply> {
        let (rosters_name, roster, edition) = self.edition_of(id)?;
        let campaign = Campaign::found(roster, edition, new_mark()?).map_err(Failure::by_rule)?;
        let name = text::name(name.unwrap_or(&rosters_name))?;
        self.open_campaign(self.store.keep(Shelf::Rosters, name, CAMPAIGN, raw(&campaign).get())?)
    }

    /// Campaigns from before there were marks need one, before a battle can record whose its units are.
    pub(crate) fn mark_campaigns_in(&self, source: &Source) -> Result<()> {
        let Source::Quick(sides) = source else { return Ok(()) };
        sides.iter().try_for_each(|side| self.mark_campaign_of(&side.force))
    }

    pub(crate) fn mark_campaign_of(&self, force: &Force) -> Result<()> {
        if let Force::Campaign(id) = *force
            && !self.campaign(id)?.1.is_marked()
        {
            self.change_campaign(id, |_, _| Ok(()))?;
        }
        Ok(())
    }

    fn change_campaign(
        &self,
        id: i64,
        change: impl FnOnce(&mut Campaign, &mut String) -> std::result::Result<(), Refusal>,
    ) -> Result<Reply> {
        self.store.transaction(|| {
            let (mut name, mut campaign) = self.campaign(id)?;
            if !campaign.is_marked() {
                campaign.mark_late(new_mark()?, &name);
            }
            change(&mut campaign, &mut name).map_err(Failure::by_rule)?;
            self.store.replace(Shelf::Rosters, id, &name, raw(&campaign).get())?;
            self.open_campaign(id)
        })
    }

    pub(crate) fn match_battle(&mut self, id: i64, battle: i64) -> Result<Reply> {
        let (fought, (name, campaign)) = (self.fought(battle)?, self.campaign(id)?);
        Ok(Reply::Matching(campaign.matching(&fought.history.now, &name)))
    }

    pub(crate) fn count_battle(
        &mut self,
        id: i64,
        battle: i64,
        side: Option<SideId>,
        places: Option<Places>,
    ) -> Result<Reply> {
        let fought = self.fought(battle)?;
        self.change_campaign(id, |campaign, name| {
            let battle = &fought.history.now;
            let side = side.or_else(|| Some(campaign.side_in(battle, name)?.0)).ok_or(Refusal::Strangers)?;
            let places = places.map_or_else(|| campaign.places_in(battle, side), Ok)?;
            campaign.count(campaign.engagement(&fought, side, &places)?)
        })
    }

    pub(crate) fn rest_campaign(&self, id: i64) -> Result<Reply> {
        self.change_campaign(id, |campaign, _| campaign.rest(self.now()))
    }

    pub(crate) fn rename_campaign(&self, id: i64, new: &str) -> Result<Reply> {
        let new = text::name(new)?;
        self.change_campaign(id, |_, name| {
            new.clone_into(name);
            Ok(())
        })
    }

    pub(crate) fn take_battle_out(&self, id: i64, mark: &str) -> Result<Reply> {
        self.change_campaign(id, |campaign, _| campaign.take_out(mark))
    }

    pub(crate) fn set_campaign_deleted(&self, id: i64, deleted: bool) -> Result<Reply> {
        self.campaign(id)?;
        self.store.set_deleted(&Item::Kept(Shelf::Rosters, id), deleted)?;
        self.list_campaigns(None)
    }
}
