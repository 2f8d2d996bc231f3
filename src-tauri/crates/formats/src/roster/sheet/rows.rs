//! From rows of cells to a list, passing over titles, blank rows and totals.

use adjutant_engine::limits::LARGEST_FILE;
use adjutant_engine::points::{MOST_POINTS, Points};
use adjutant_engine::words::{count, excerpt, narrow, plain};
use adjutant_firefight::forces::armoury::Weapons;

use super::header::{Column, Header};
use super::{HEADER_ROWS, cells};
use crate::roster::list::{Entry, MOST_PARTS, fit_name};
use crate::roster::{BadList, List, Result, json};

/// Takes a sheet a row at a time, so that one past the limits is refused before it is all read.
pub(super) struct Sheet {
    list: List,
    header: Option<Header>,
    /// Of the row that came nearest to being the header.
    lack: (usize, &'static str),
    rows: usize,
    bytes: usize,
    /// The figures since the start, and since the last totals row.
    sums: [u32; 2],
}

impl Sheet {
    pub fn new(format: &'static str) -> Sheet {
        let lack = Header::of(&[]).lack();
        Sheet { list: List::new(format, ""), header: None, lack, rows: 0, bytes: 0, sums: [0; 2] }
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub fn finish(self) -> Result<List> {
        match self.header {
            Some(_) => Ok(self.list),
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
        let as_header = Header::of(cells);
        match self.header.clone() {
            // A second table, or the header again on a new page.
            _ if as_header.is_complete()
                && cells.iter().all(|cell| cells::count(cell).is_none() || !self.has_header()) =>
            {
                if !self.has_header() {
                    let unread: Vec<String> =
                        as_header.passed_over().map(|place| format!("“{}”", cells[place])).collect();
                    self.list.warnings.extend(
                        (!unread.is_empty())
                            .then(|| format!("These columns are not read: {}.", unread.join(", "))),
                    );
                }
                self.header = Some(as_header);
            }
            Some(header) => return self.unit_row(&Row { number, header: &header, cells }),
            None if self.rows > HEADER_ROWS => return Err(BadList::NoHeader(self.lack.1)),
            None => self.lack = self.lack.max(as_header.lack()),
        }
        Ok(())
    }

    /// Pasted cells bring no-break spaces. Names stay as they are in our own export, and keep their letters anywhere.
    fn tidied(&self, cells: &[String]) -> Vec<String> {
        let place = |column| self.header.as_ref().and_then(|header| header.place(column));
        let tidy = |(at, cell): (usize, &String)| match () {
            () if self.header.as_ref().is_some_and(Header::is_ours) => cell.clone(),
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
            self.sums[1] = 0;
            return Ok(());
        }
        let mut entry = row.entry();
        if is_labelled && !self.list.entries.is_empty() && says_nothing_else {
            entry.figures = 0;
            entry.doubts = vec!["it looks like a total that does not add up, so it is left out".to_owned()];
        }
        if adds_up && cells::mentions_total(name) && !row.header.is_ours() {
            (entry.figures, self.sums[1]) = (0, 0);
            entry.doubts = vec!["it looks like a total of the rows above, so it is left out".to_owned()];
        }
        self.sums = self.sums.map(|sum| sum.saturating_add(entry.figures));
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

struct Row<'a> {
    number: u64,
    header: &'a Header,
    cells: &'a [String],
}

impl Row<'_> {
    fn cell(&self, column: Column) -> &str {
        let cell = self.header.place(column).and_then(|place| self.cells.get(place));
        cell.map(String::as_str)
            .filter(|cell| column == Column::Unit || !cells::is_blank(cell))
            .unwrap_or_default()
    }

    /// A cell that says something unreadable is a doubt, never a silent default.
    fn read<T>(
        &self,
        column: Column,
        doubts: &mut Vec<String>,
        instead: &str,
        read: fn(&str) -> Option<T>,
    ) -> Option<T> {
        let cell = Some(self.cell(column)).filter(|cell| !cell.is_empty())?;
        let value = Some(cell).filter(|cell| cell.len() < 100).and_then(read);
        if value.is_none() {
            let heading = super::header::NAMES[column as usize][0];
            doubts.push(format!(
                "row {} has “{}” for {heading}, {instead}",
                self.number,
                fit_name(&excerpt(cell))
            ));
        }
        value
    }

    fn entry(&self) -> Entry {
        let doubts = &mut Vec::new();
        let ignored = "which is ignored";
        let yes_or_count = |cell: &str| match plain(cell).as_str() {
            "yes" | "y" | "x" | "true" => Some(1),
            "no" | "n" | "false" => Some(0),
            _ => cells::count(cell).or(Some(1)),
        };
        let points =
            |cell: &str| cells::number(cell).filter(|points| points.abs() <= MOST_POINTS).map(Points::from);
        let mut entry = Entry {
            name: cells::unmarked(self.cell(Column::Unit)).to_owned(),
            quality: self
                .read(Column::Quality, doubts, "which is taken for regular", cells::quality)
                .unwrap_or_default(),
            points: self.read(Column::Points, doubts, ignored, points),
            vehicle: self.read(
                Column::Vehicle,
                doubts,
                "which is not truck, carrier or tank",
                cells::vehicle,
            ),
            colour: self.read(Column::Colour, doubts, ignored, |cell| {
                serde_json::from_value(plain(cell).into()).ok()
            }),
            photo: Some(cells::unmarked(self.cell(Column::Photo)).to_owned())
                .filter(|id| (1..=64).contains(&id.len())),
            arms: cells::arms(self.cell(Column::Weapons)).take(1000).collect(),
            leaders: self.read(Column::Leaders, doubts, ignored, yes_or_count),
            sappers: self.read(Column::Sappers, doubts, ignored, yes_or_count).unwrap_or(0),
            ..Entry::default()
        };
        if entry.vehicle.is_some()
            && cells::count(self.cell(Column::Figures)).is_some_and(|figures| figures > 1)
        {
            entry.vehicle = None;
            doubts.push(
                "it is taken for a squad: a vehicle needs a row of its own, with 1 for its figures"
                    .to_owned(),
            );
        }
        if entry.vehicle.is_some() {
            let armour =
                |cell: &str| cells::count(cell).filter(|armour| *armour <= 20).map(|armour| armour as i32);
            entry.armour = self.read(Column::Armour, doubts, ignored, armour);
        }
        if entry.name.is_empty() {
            doubts.push(format!("row {} has no name", self.number));
        }
        entry.figures = self.figures(&entry, doubts);
        Entry { doubts: std::mem::take(doubts), ..entry }
    }

    fn figures(&self, entry: &Entry, doubts: &mut Vec<String>) -> u32 {
        let armed = entry.arms.iter().fold(0_u32, |sum, arm| sum.saturating_add(arm.count.unwrap_or(1)));
        let all_counted =
            armed > 0 && entry.vehicle.is_none() && entry.arms.iter().all(|arm| arm.count.is_some());
        let is_alone = self.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
        let row = self.number;
        let (figures, doubt) = match self.read(Column::Figures, doubts, "which is no count", cells::count) {
            Some(0) => (0, format!("row {row} has 0 figures, so it is left out")),
            Some(figures) if !all_counted || armed == figures => return figures,
            Some(figures) => {
                let rest =
                    if armed < figures { "what the rest carry is a guess" } else { "each keeps only one" };
                (
                    figures,
                    format!("it has {} and {}, so {rest}", count(figures, "figure"), count(armed, "weapon")),
                )
            }
            None if entry.vehicle.is_some() => return 1,
            None if is_alone => (0, format!("row {row} looks like a heading or a note, so it is left out")),
            None if all_counted => (armed, format!("{} is a guess from its weapons", count(armed, "figure"))),
            None => (1, format!("row {row} gives no number of figures, so 1 is a guess")),
        };
        doubts.push(doubt);
        figures
    }
}
