//! Hands each request to the part of the app that answers it.

use adjutant_engine::seat::Seat;
use adjutant_firefight::editing::fitted_morale;
use adjutant_firefight::forces::ready;
use adjutant_formats::print::Printout;
use adjutant_formats::roster::Picks;
use adjutant_store::Shelf;

use crate::{App, Reply, Request, Result, RosterFile, Subject, bad_request, library, rule_sets, scenarios};

impl App {
    pub(crate) fn dispatch(&mut self, request: Request) -> Result<Reply> {
        match request {
            Request::Resume => self.resume(),
            Request::Scenarios => Ok(Reply::Scenarios { scenarios: scenarios::list() }),
            Request::Lessons => self.lessons(),
            Request::DismissLessons => self.dismiss_lessons(),
            Request::AskScenario { source, rule_set, rules, variants, question } => {
                let scenario = scenarios::varied(self.scenario(source, rule_set, rules)?, variants)?;
                Ok(Reply::Answer { answer: self.games.unplayed(&scenario)?.ask(Seat::Shared, &question)? })
            }
            Request::NewBattle { source, rule_set, rules, variants, settings, name, seed } => {
                self.mark_campaigns_in(&source)?;
                self.keep_photos_in(&source)?;
                let scenario =
                    self.scenario(source, rule_set, rules)?.with_variants(&variants.unwrap_or_default())?;
                self.new_battle(&scenario, settings, name, seed)
            }
            Request::Battles => self.list_battles(),
            Request::OpenBattle { battle, seat } => self.open_battle(battle, seat),
            Request::View { .. }
            | Request::Act { .. }
            | Request::Undo { .. }
            | Request::Redo { .. }
            | Request::Rewind { .. }
            | Request::Consent { .. }
            | Request::Ask { .. }
            | Request::Report { .. }
            | Request::ExportReport { .. }
            | Request::Log { .. } => {
                let (battle, seat, play) = request.at_the_table().expect("these are made from a seat");
                let caller = self.host_as(battle, seat)?;
                self.play(battle, caller, None, play)?.map_or_else(|| self.view(battle, caller), Ok)
            }
            Request::Digest { battle } => {
                self.host_sees_all(battle).and_then(|()| Ok(Reply::Digest { digest: self.digest(battle)? }))
            }
            Request::Invitation => self.invitation(),
            Request::TableCards { battle } => Ok(Reply::TableCards { cards: self.table_cards(battle)? }),
            Request::AddTablePhoto { file, corners, width, depth } => {
                self.add_table_photo(&file.bytes()?, corners, [&width, &depth])
            }
            Request::TableSize { battle, size } => self.table_size(battle, size),
            Request::Campaigns { battle } => self.campaigns(battle),
            Request::Campaign { campaign } => self.open_campaign(campaign),
            Request::StartCampaign { roster, name } => self.start_campaign(roster, name.as_deref()),
            Request::RenameCampaign { campaign, name } => self.rename_campaign(campaign, &name),
            Request::MatchBattle { campaign, battle } => self.match_battle(campaign, battle),
            Request::CountBattle { campaign, battle, side, places } => {
                self.count_battle(campaign, battle, side, places)
            }
            Request::RestCampaign { campaign } => self.rest_campaign(campaign),
            Request::TakeBattleOut { campaign, mark } => self.take_battle_out(campaign, &mark),
            Request::DeleteCampaign { campaign } => self.set_campaign_deleted(campaign, true),
            Request::RestoreCampaign { campaign } => self.set_campaign_deleted(campaign, false),
            Request::ExportCampaign { campaign } => self.export_campaign(campaign).map(Reply::File),
            Request::ImportCampaign { file } => self.import_campaign(&self.in_utf8(file)?),
            Request::IdentifyFile { file } => library::identify(&self.in_utf8(file)?).map(Reply::FileKind),
            Request::ExportBundled { scenario } => scenarios::export(&scenario).map(Reply::File),
            Request::Invite { battle, address } => self.invite(battle, address),
            Request::MoveInvitation { address } => self.move_invitation(address),
            Request::RevokeInvitation => self.revoke_invitation(),
            Request::Sit { seat } => self.sit(seat),
            Request::AddGuest { seat } => self.add_guest(seat),
            Request::FreeSeat { guest } => self.free_seat(guest, false),
            Request::HandOver { guest } => self.free_seat(guest, true),
            Request::Leave => Err(bad_request("Only a guest can leave.")),
            Request::RenameBattle { battle, name } => self.rename_battle(battle, &name),
            Request::DeleteBattle { battle } => self.set_battle_deleted(battle, true),
            Request::RestoreBattle { battle } => self.set_battle_deleted(battle, false),
            Request::ExportBattle { battle } => {
                self.battle_export(battle).and_then(|it| self.whole(it)).map(Reply::File)
            }
            Request::ImportBattle { file } => {
                Ok(Reply::Imported { battle: self.import_battle(&self.in_utf8(file)?)? })
            }
            Request::Backup => self.backup_file().map(Reply::Backup),
            Request::Recover => self.recover(),
            Request::Restore { file } => self.restore(file.bytes()?).map(Reply::Restored),
            Request::PrintBuildings { battle, paper } => {
                self.print(Subject::Battle(battle), &[Printout::Buildings], paper)
            }
            Request::Print { subject, printouts, paper } => self.print(subject, &printouts, paper),
            Request::Models => self.models(),
            Request::SaveModel { model } => self.save_model(model),
            Request::DeleteModel { model } => self.set_deleted(Shelf::Models, model, true),
            Request::RestoreModel { model } => self.set_deleted(Shelf::Models, model, false),
            Request::Catalogue => Ok(Reply::Catalogue(Box::new(self.catalogue()?))),
            Request::Rosters => self.list_rosters(),
            Request::ReadyForces => Ok(Reply::ReadyForces { periods: ready::PERIODS.clone() }),
            Request::Roster { roster } => self.open_roster(roster),
            Request::WriteRoster { roster, revision, name, draft } => {
                let write = || self.open_roster(self.write_roster(roster, &name, draft)?.id);
                self.unless_stale(Shelf::Rosters, roster, revision, write)
            }
            Request::SaveRoster { battle, side, name } => self.save_roster(battle, side, &name),
            Request::Forces => self.forces(),
            Request::KeepForce { name, force } => self.keep_force(&name, force),
            Request::DeleteForce { force } => self.set_force_deleted(force, true),
            Request::RestoreForce { force } => self.set_force_deleted(force, false),
            Request::ExportForce { force } => self.export_force(force).map(Reply::File),
            Request::ImportForce { file } => self.import_force(&self.in_utf8(file)?),
            Request::DeleteRoster { roster } => self.set_deleted(Shelf::Rosters, roster, true),
            Request::RestoreRoster { roster } => self.set_deleted(Shelf::Rosters, roster, false),
            Request::ReadRoster { file, file_name, encoding, sheet, corrections } => {
                let (bytes, name) = (&file.bytes()?, &file_name.unwrap_or_default());
                let file = RosterFile { bytes, name, picks: Picks { encoding, sheet } };
                self.read_roster(&file, &corrections.unwrap_or_default()).map(|it| Reply::Reading(it.into()))
            }
            Request::ImportRoster { file, file_name, encoding, sheet, name, corrections } => {
                let (bytes, file_name) = (&file.bytes()?, &file_name.unwrap_or_default());
                let file = RosterFile { bytes, name: file_name, picks: Picks { encoding, sheet } };
                self.open_roster(
                    self.import_roster(&file, name.as_deref(), &corrections.unwrap_or_default())?.0.id,
                )
            }
            Request::ExportRoster { roster, format } => self.export_roster(roster, format).map(Reply::File),
            Request::AddPhoto { file } => self.add_photo(&file.bytes()?),
            Request::Photo { photo } => self.photo(&photo),
            Request::BundledRuleSets => Ok(Reply::BundledRuleSets { rule_sets: rule_sets::list() }),
            Request::RuleSets => self.rule_sets(),
            Request::RuleSet { rule_set } => self.open_rule_set(rule_set),
            Request::WriteRuleSet { rule_set, revision, draft } => {
                self.unless_stale(Shelf::RuleSets, rule_set, revision, || {
                    self.write_rule_set(rule_set, &draft)
                })
            }
            Request::ExportRuleSet { rule_set } => self.export_rule_set(rule_set).map(Reply::File),
            Request::ImportRuleSet { file, unfinished } => {
                self.import_rule_set(&self.in_utf8(file)?, unfinished == Some(true))
            }
            Request::DeleteRuleSet { rule_set } => self.set_deleted(Shelf::RuleSets, rule_set, true),
            Request::RestoreRuleSet { rule_set } => self.set_deleted(Shelf::RuleSets, rule_set, false),
            Request::WorkedShot { draft, example } => self.worked_shot(&draft, &example.unwrap_or_default()),
            Request::Playtest(batch) => batch.play(),
            Request::FitMorale { rules } => Ok(Reply::Figures { figures: fitted_morale(&rules) }),
            Request::PatrolChoices => Ok(crate::patrols::choices()),
            Request::GenerateScenario(order) => self.generate_scenario(order).map(Reply::Generated),
            Request::OwnScenarios => self.own_scenarios(),
            Request::DraftScenario { source, game } => self.draft_scenario(source, game.as_deref()),
            Request::Form { game } => self.form(&game),
            Request::VaryScenario { draft, variant, played } => self.vary_scenario(draft, &variant, played),
            Request::EditScenario { draft, edit } => self.edit_scenario(draft, edit),
            Request::AddToScenario { draft, add } => self.add_to_scenario(draft, add),
            Request::WriteScenario { scenario, revision, draft, add } => {
                self.unless_stale(Shelf::Scenarios, scenario, revision, || {
                    self.write_scenario(scenario, draft, add)
                })
            }
            Request::ImportScenario { file, unfinished } => {
                self.import_scenario(&self.in_utf8(file)?, unfinished == Some(true))
            }
            Request::ExportScenario { scenario } => self.export_scenario(scenario).map(Reply::File),
            Request::DeleteScenario { scenario } => self.set_deleted(Shelf::Scenarios, scenario, true),
            Request::RestoreScenario { scenario } => self.set_deleted(Shelf::Scenarios, scenario, false),
        }
    }
}
