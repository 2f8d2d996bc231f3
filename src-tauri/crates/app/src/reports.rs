//! A battle's report, as one seat may know it.

use adjutant_formats::report;
use adjutant_rules::report::Report;
use adjutant_rules::seat::Seat;

use crate::{App, Code, Failure, ReportFormat, Result, SavedFile};

impl App {
    pub(crate) fn report(&mut self, battle: i64, seat: Seat) -> Result<Report> {
        let title = self.listing(battle)?.name;
        let (store, open) = self.reach(battle)?;
        let report = open.report(store, seat)?.map(|report| Report { title, ..report });
        report.ok_or_else(|| {
            Failure::new(Code::Refused, "This battle has no report for this seat, or none yet.")
        })
    }

    pub(crate) fn export_report(
        &mut self,
        battle: i64,
        seat: Seat,
        format: ReportFormat,
    ) -> Result<SavedFile> {
        let report = self.report(battle, seat)?;
        Ok(match format {
            ReportFormat::Html => SavedFile::new(
                &report.title,
                "report.html",
                report::html(&report, &self.photos(report.photos())?),
            ),
            ReportFormat::Markdown => SavedFile::new(&report.title, "report.md", report::markdown(&report)),
        })
    }
}
