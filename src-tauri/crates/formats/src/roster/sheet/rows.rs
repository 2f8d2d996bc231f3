//! From rows of cells to a list, passing over titles, blank rows and totals.

use std::rc::Rc;

use adjutant_engine::limits::LARGEST_FILE;
use adjutant_engine::words::narrow;
use adjutant_firefight::forces::armoury::Weapons;

use super::header::{Column, Header};
use super::row::{Row, points};
use super::{HEADER_ROWS, MOST_COLUMNS, cells};
use crate::roster::list::{DroppedColumn, GuessTopic, MOST_PARTS, fit_name};
use crate::roster::{BadList, List, Result, json};

/// Takes a sheet a row at a time, so that one past the limits is refused before it is all read.
pub(super) struct Sheet {
    list: List,
    header: Option<Rc<Header>>,
    /// Of the row that came nearest to being the header.
    lack: (usize, &'static str),
    rows: usize,
    bytes: usize,
    /// The figures since the start, and since the last totals row.
    sums: [u32; 2],
    /// Some row's type has said something that is used.
    has_used_kind: bool,
}

impl Sheet {
    pub fn new(format: &'static str) -> Sheet {
        let lack = Header::of(&[]).lack();
        Sheet {
            list: List::new(format, ""),
            header: None,
            lack,
            rows: 0,
            bytes: 0,
            sums: [0; 2],
            has_used_kind: false,
        }
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub fn finish(mut self) -> Result<List> {
        match self.header.take() {
            Some(header) => {
                let unused = header.heading(Column::Kind).filter(|_| !self.has_used_kind);
                self.note_dropped(
                    unused.map(|heading| DroppedColumn { heading, matters: false }).into_iter(),
                );
                Ok(self.list)
            }
            None if self.rows == 0 => Err(BadList::Empty),
            None => Err(BadList::NoHeader(self.lack.1)),
        }
    }

    /// `number` is the row's own, for warnings.
    pub fn row(&mut self, number: u64, cells: &[String]) -> Result<()> {
        // Blank, or a rule under the header.
        if cells.iter().all(|cell| cell.chars().all(|c| "-:=".contains(c)) && cell.len() != 1) {
            return Ok(());
        }
        self.rows += 1;
        // A workbook can repeat one long text in every cell.
        self.bytes += cells.iter().map(String::len).sum::<usize>();
        if self.bytes > 3 * LARGEST_FILE || self.rows > MOST_PARTS {
            return Err(BadList::TooMuch);
        }
        let cells = &self.tidied(cells);
        // A second table, or the header again on a new page.
        let has_no_count = cells.iter().all(|cell| cells::count(cell).is_none());
        let as_header = (has_no_count || !self.has_header()).then(|| Header::of(cells));
        match (as_header, self.header.clone()) {
            (Some(header), old)
                if header.is_complete() || old.is_none() && has_no_count && header.counts_weapons() =>
            {
                self.note_dropped(header.dropped(cells));
                self.header = Some(Rc::new(header));
            }
            (_, Some(header)) => return self.unit_row(&Row { number, header: &header, cells }),
            _ if self.rows > HEADER_ROWS => return Err(BadList::NoHeader(self.lack.1)),
            (header, None) => self.lack = self.lack.max(header.map_or(self.lack, |header| header.lack())),
        }
        Ok(())
    }

    fn note_dropped(&mut self, columns: impl Iterator<Item = DroppedColumn>) {
        for column in columns {
            let dropped = &mut self.list.dropped_columns;
            if dropped.len() < MOST_COLUMNS && !dropped.contains(&column) {
                dropped.push(column);
            }
        }
    }

    /// Pasted cells bring no-break spaces. Names stay as they are in our own export, and keep their letters anywhere.
    fn tidied(&self, cells: &[String]) -> Vec<String> {
        let place = |column| self.header.as_ref().and_then(|header| header.place(column));
        let tidy = |(at, cell): (usize, &String)| match () {
            () if self.header.as_ref().is_some_and(|header| header.is_ours()) => cell.clone(),
            () if place(Column::Unit) == Some(at) => cell.replace('\u{a0}', " "),
            () => narrow(cell).replace('\u{a0}', " "),
        };
        let mut cells: Vec<String> = cells.iter().enumerate().map(tidy).collect();
        if let Some((weapons, header)) = place(Column::Weapons).zip(self.header.as_ref()) {
            while cells.len() > header.width()
                && cells.get(weapons + 1).is_some_and(|next| cells::is_counted_weapon(next))
            {
                let more = cells.remove(weapons + 1);
                cells[weapons] += &format!(", {more}");
            }
        }
        cells
    }

    fn unit_row(&mut self, row: &Row) -> Result<()> {
        self.about_the_roster(row)?;
        let (name, figures) = (row.cell(Column::Unit), cells::count(row.cell(Column::Figures)));
        let adds_up = figures.is_some_and(|figures| figures > 0 && self.sums.contains(&figures));
        let is_labelled =
            cells::is_total(name) || name.is_empty() && row.cells.iter().any(|cell| cells::is_total(cell));
        let says_nothing_else =
            [Column::Weapons, Column::Quality].iter().all(|&column| row.cell(column).is_empty());
        let is_bare_total = name.is_empty()
            && says_nothing_else
            && (figures.is_none() || adds_up && self.list.entries.len() > 1);
        if is_labelled && (adds_up || figures.is_none()) || is_bare_total {
            // A subtotal is no check of the whole.
            let is_of_all =
                figures.map_or(self.sums[0] == self.sums[1] || self.sums[1] == 0, |it| it == self.sums[0]);
            self.list.footing = points(row.cell(Column::Points)).filter(|_| is_of_all);
            self.sums[1] = 0;
            return Ok(());
        }
        let mut entry = row.entry();
        self.has_used_kind |= row.read_kind(&mut entry);
        row.count_figures(&mut entry);
        if is_labelled && !self.list.entries.is_empty() && says_nothing_else {
            (entry.figures, entry.doubts) = (0, Vec::new());
            entry.doubt(GuessTopic::Figures, "it looks like a total that does not add up, so it is left out");
        }
        if adds_up && cells::mentions_total(name) && !row.header.is_ours() {
            (entry.figures, entry.doubts, self.sums[1]) = (0, Vec::new(), 0);
            entry.doubt(GuessTopic::Figures, "it looks like a total of the rows above, so it is left out");
        }
        if entry.figures > 0 {
            self.list.footing = None;
            self.sums = self.sums.map(|sum| sum.saturating_add(figures.unwrap_or(entry.figures)));
        }
        self.list.add(entry)
    }

    /// Our own export says these once, in the first row.
    fn about_the_roster(&mut self, row: &Row) -> Result<()> {
        if self.list.name.is_empty() {
            self.list.name = fit_name(cells::unmarked(row.cell(Column::Roster)));
        }
        match row.cell(Column::OwnWeapons) {
            "" => {}
            _ if self.list.weapons.len() > 1000 => {
                return Err(BadList::TooMuch);
            }
            weapons => self.list.weapons.extend(json::parse::<Weapons>(weapons)?),
        }
        Ok(())
    }
}
