//! The review after the game. It reveals everything but the results table.

use adjutant_engine::report::{Cell, Chapter, Chart, Passage, Picture, Report, Series, Stroke, Table};
use adjutant_engine::scenario::Colour;

use super::Narrator;
use crate::ids::{SIDES, SideId, TeamId, UnitId};
use crate::map::Terrain;
use crate::spec::SiteState;
use crate::state::{Announcement, Arrow, Outcome, Turn};
use crate::{Board, Hex, Stock};

fn end_of(turn: &Turn) -> &Board {
    turn.outcomes.last().map_or(&turn.start, |outcome| &outcome.board)
}

fn series(name: &str, colour: Colour, values: impl Iterator<Item = u32>) -> Series {
    Series { name: name.to_owned(), colour, values: values.collect() }
}

/// Strength that the unit lost in the turn, whatever came back.
fn losses_in(turn: &Turn, unit: UnitId) -> u32 {
    let boards = [&turn.start].into_iter().chain(turn.outcomes.iter().map(|outcome| &outcome.board));
    let strengths: Vec<u32> = boards.map(|board| board.unit(unit).strength.into()).collect();
    strengths.windows(2).map(|pair| pair[0].saturating_sub(pair[1])).sum()
}

fn passage(colour: Option<Colour>, headline: &str, lines: impl Iterator<Item = String>) -> Passage {
    Passage { colour, headline: headline.to_owned(), lines: lines.collect(), changes: Vec::new(), map: None }
}

impl Narrator<'_> {
    pub fn debrief(self) -> Report {
        let (verdict, turns) = (self.state.flow.verdict.as_ref(), &self.state.turns);
        let questions = ["What was your plan?", "What surprised you?", "What would you do differently?"];
        Report {
            title: self.setup.file.name.clone(),
            headline: verdict.map_or("The game is not over".to_owned(), |it| it.headline.clone()),
            summary: verdict.map(|it| it.why.clone()).unwrap_or_default(),
            charts: self.charts_by_turn().into_iter().chain([self.chart_of_hoards()]).collect(),
            tables: vec![self.stocks_table(), self.units_table()],
            units: Vec::new(),
            chapters: turns.iter().zip(1..).map(|(turn, number)| self.chapter(turn, number)).collect(),
            questions: questions.map(str::to_owned).into(),
        }
    }

    fn charts_by_turn(&self) -> [Chart; 3] {
        let (setup, turns, start) = (self.setup, &self.state.turns, &self.setup.board);
        let mut boards: Vec<&Board> = [start].into_iter().chain(turns.iter().map(|it| end_of(it))).collect();
        if self.state.flow.verdict.is_some() && !turns.is_empty() {
            // The umpire may have corrected the board since the last turn was published.
            boards[turns.len()] = &self.state.board;
        }
        let label = |turn: usize| if turn == 0 { "Start".to_owned() } else { turn.to_string() };
        let chart =
            |title, text, lines| Chart::new(title, text, (0..boards.len()).map(label).collect(), lines);
        let by_side = |value: &dyn Fn(SideId, usize) -> u32| {
            let values = |side| (0..boards.len()).map(move |turn| value(side, turn));
            SIDES.map(|side| series(&setup.side(side).name, setup.side(side).colour, values(side))).into()
        };
        let support = |side: SideId, turn: usize| boards[turn].support[side.index()].into();
        let lost = |side, until: usize| {
            let units = setup.units().filter(|&unit| setup.allegiance(unit) == side);
            units.flat_map(|unit| turns[..until].iter().map(move |turn| losses_in(turn, unit))).sum()
        };
        let sites = |state| {
            boards.iter().map(move |board| board.sites.iter().filter(|it| it.state == state).count() as u32)
        };
        let damage = vec![
            series("Damaged", Colour::Amber, sites(SiteState::Damaged)),
            series("Destroyed", Colour::Grey, sites(SiteState::Destroyed)),
        ];
        [
            chart("Political support", "After each turn.", by_side(&support)),
            chart("Losses", "Strength lost so far.", by_side(&lost)),
            chart("Damage", "Sites, after each turn.", damage),
        ]
    }

    fn chart_of_hoards(&self) -> Chart {
        let setup = self.setup;
        let is_behind = |&team: &TeamId| setup.units().all(|unit| setup.owner(unit) != team);
        let behind = || setup.teams().filter(is_behind).filter(|&team| setup.camp_of(team).is_some());
        let held = |part: fn(&Stock) -> u32| behind().map(move |team| part(&self.state.team(team).stock));
        let stocks = vec![
            series("AP", Colour::Teal, held(|stock| stock.ap.into())),
            series("Ammo", Colour::Amber, held(|stock| stock.ammo.into())),
            series("Cards", Colour::Purple, held(|stock| stock.cards.len() as u32)),
        ];
        let names = behind().map(|team| setup.team(team).name.clone()).collect();
        let chart =
            Chart::new("Never reached the front", "Left with teams that have no troops.", names, stocks);
        Chart { bars: true, ..chart }
    }

    fn stocks_table(&self) -> Table {
        let row = |id| {
            let (team, name) = (self.state.team(id), self.setup.team(id).name.clone());
            vec![name, self.stock(&team.spent), self.stock(&team.stock)]
        };
        Table::new("Every team’s stocks", &["Team", "Spent", "Left unspent"], self.setup.teams().map(row))
    }

    fn units_table(&self) -> Table {
        let row = |id| {
            let (unit, lost) = (self.setup.unit(id), self.state.turns.iter().map(|turn| losses_in(turn, id)));
            let left = format!("{} of {}", self.state.board.unit(id).strength, unit.strength);
            vec![format!("{} {}", self.setup.label(id), unit.name), lost.sum::<u32>().to_string(), left]
        };
        Table::new("Every unit", &["Unit", "Strength lost", "Strength left"], self.setup.units().map(row))
    }

    fn chapter(&self, turn: &Turn, number: u8) -> Chapter {
        let setup = self.setup;
        let outcome = |it: &Outcome| {
            let notes = it.notes.iter().map(|note| note.text.clone());
            passage(it.side.map(|side| setup.side(side).colour), &it.headline, notes)
        };
        let orders = turn.orders.iter().map(|given| {
            let why = given.rejected.as_ref().map_or(String::new(), |why| format!(" Not taken. {why}"));
            format!("{}: {}.{why}", setup.team(given.team).name, given.text)
        });
        let left = setup.teams().zip(&turn.stocks).filter(|(_, stock)| !stock.is_empty());
        let left = left.map(|(team, it)| format!("{}: {}.", setup.team(team).name, self.stock(it)));
        let announced = self.state.announcements.iter().filter(|it| it.turn.max(1) == number);
        let as_announced =
            |it: &Announcement| format!("{}{}", it.text, if it.taken_down { " (Taken down.)" } else { "" });
        let more = [
            passage(None, "Every order", orders),
            passage(None, "Left unspent", left),
            passage(None, "Announced", announced.map(as_announced)),
        ];
        let more = more.into_iter().filter(|passage| !passage.lines.is_empty());
        Chapter {
            title: format!("Turn {number}"),
            summary: String::new(),
            photo: None,
            map: Some(self.picture(end_of(turn), turn.outcomes.iter().flat_map(|outcome| &outcome.arrows))),
            passages: turn.outcomes.iter().map(outcome).chain(more).collect(),
        }
    }

    fn picture<'a>(&self, board: &Board, arrows: impl Iterator<Item = &'a Arrow>) -> Picture {
        let setup = self.setup;
        let cell = |(hex, terrain): (Hex, Terrain)| {
            let site = setup.site_at(hex).map(|id| (setup.site(id).name.clone(), board.site(id)));
            let counter =
                |id| (setup.label(id).to_owned(), setup.colour(setup.owner(id)), board.unit(id).strength);
            Cell {
                centre: hex.centre(),
                label: hex.to_string(),
                water: terrain == Terrain::Sea,
                harm: site.as_ref().map_or(0, |(_, site)| site.state as u8),
                place: site.map(|(name, site)| (name, site.holder.map(|side| setup.side(side).colour))),
                counters: setup.units().filter(|&id| board.hex_of(id) == Some(hex)).map(counter).collect(),
            }
        };
        let stroke = |arrow: &Arrow| {
            let (from, to) = (arrow.from?.centre(), arrow.to.centre());
            Some(Stroke { from, to, colour: setup.side(arrow.side).colour, dashed: !arrow.hostile })
        };
        let cells = setup.map.all().map(cell).collect();
        Picture { size: setup.map.size(), cells, arrows: arrows.filter_map(stroke).collect() }
    }
}
