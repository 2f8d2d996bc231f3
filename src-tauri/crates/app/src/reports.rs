//! A battle's report, as one seat may know it.

use adjutant_engine::report::Report;
use adjutant_engine::seat::Seat;
use adjutant_formats::report;

use crate::{App, Export, ReportFormat, Result, SavedFile, refused};

impl App {
    pub(crate) fn report(&mut self, battle: i64, seat: Seat) -> Result<Report> {
        let title = self.listing(battle)?.name;
        let (store, open) = self.reach(battle)?;
        let report = open.report(store, seat)?.map(|report| Report { title, ..report });
        report.ok_or_else(|| refused("This battle has no report for this seat, or none yet."))
    }

    pub fn report_export(&mut self, battle: i64, seat: Seat, format: ReportFormat) -> Result<Export> {
        let seat = self.host_as(battle, seat)?.seat;
        self.report_file(battle, seat, format)
    }

    pub(crate) fn report_file(&mut self, battle: i64, seat: Seat, format: ReportFormat) -> Result<Export> {
        let report = self.report(battle, seat)?;
        match format {
            ReportFormat::Html => self.export(report.photos(), |photos| {
                SavedFile::new(&report.title, "report.html", report::html(&report, photos))
            }),
            ReportFormat::Markdown => {
                Ok(SavedFile::new(&report.title, "report.md", report::markdown(&report)).into())
            }
        }
    }
}
