//! The review after the game. It reveals everything but the results table.

use adjutant_engine::ids::{TeamId, UnitId};
use adjutant_engine::report::{Cell, Chapter, Chart, Passage, Picture, Report, Series, Stroke, Table};
use adjutant_engine::scenario::Colour;
use adjutant_engine::seat::{Seat, SideId};

use crate::Hall;
use crate::board::Board;
use crate::map::{Hex, Terrain};
use crate::refusal::Refusal;
use crate::setup::SIDES;
use crate::spec::SiteState;
use crate::state::{Announcement, Arrow, Audience, Outcome, Turn};
use crate::stock::Stock;

fn end_of(turn: &Turn) -> &Board {
    turn.outcomes.last().map_or(&turn.start, |outcome| &outcome.board)
}

fn series(name: &str, colour: Colour, values: impl Iterator<Item = u32>) -> Series {
    Series { name: name.to_owned(), colour, values: values.collect() }
}

impl Hall {
    pub(crate) fn debrief(&self, seat: Seat) -> Result<Report, Refusal> {
        if !self.knows(seat, Audience::Nobody) {
            return Err(Refusal::NotNow { why: "the debrief comes when the game is over" });
        }
        let (verdict, turns) = (self.state.flow.verdict.as_ref(), &self.state.turns);
        let questions = ["What was your plan?", "What surprised you?", "What would you do differently?"];
        Ok(Report {
            title: self.setup.file.name.clone(),
            headline: verdict.map_or("The game is not over".to_owned(), |it| it.headline.clone()),
            summary: verdict.map(|it| it.why.clone()).unwrap_or_default(),
            charts: self.charts(),
            tables: vec![self.stocks_table(), self.units_table()],
            units: Vec::new(),
            chapters: turns.iter().zip(1..).map(|(turn, number)| self.chapter(turn, number)).collect(),
            questions: questions.map(str::to_owned).into(),
        })
    }

    /// Strength that was lost in the turn, whatever came back.
    fn losses_in(&self, turn: &Turn, unit: UnitId) -> u32 {
        let boards = || [&turn.start].into_iter().chain(turn.outcomes.iter().map(|outcome| &outcome.board));
        let steps = boards().zip(boards().skip(1));
        steps
            .map(|(before, after)| {
                u32::from(before.unit(unit).strength.saturating_sub(after.unit(unit).strength))
            })
            .sum()
    }

    fn is_at_the_front(&self, team: TeamId) -> bool {
        self.setup.units().any(|unit| self.setup.owner(unit) == team)
    }

    fn charts(&self) -> Vec<Chart> {
        let (setup, turns, start) = (&self.setup, &self.state.turns, Board::new(&self.setup));
        let mut boards: Vec<&Board> =
            [&start].into_iter().chain(turns.iter().map(|turn| end_of(turn))).collect();
        if self.state.flow.verdict.is_some() && !turns.is_empty() {
            // The umpire may have had a last word.
            boards[turns.len()] = &self.state.board;
        }
        let labels = || {
            ["Start".to_owned()].into_iter().chain((1..boards.len()).map(|turn| turn.to_string())).collect()
        };
        let by_side = |value: &dyn Fn(SideId, usize) -> u32| {
            let line = |side| {
                series(
                    &setup.side(side).name,
                    setup.side(side).colour,
                    (0..boards.len()).map(|at| value(side, at)),
                )
            };
            SIDES.map(line).into()
        };
        let lost = |side, at: usize| {
            let units = setup.units().filter(|&unit| setup.allegiance(unit) == side);
            units.flat_map(|unit| turns[..at].iter().map(move |turn| self.losses_in(turn, unit))).sum()
        };
        let sites = |name, colour, state| {
            series(
                name,
                colour,
                boards.iter().map(|board| board.sites.iter().filter(|it| it.state == state).count() as u32),
            )
        };
        let damage = vec![
            sites("Damaged", Colour::Amber, SiteState::Damaged),
            sites("Destroyed", Colour::Grey, SiteState::Destroyed),
        ];
        let behind: Vec<TeamId> =
            setup.teams().filter(|&it| !self.is_at_the_front(it) && setup.camp_of(it).is_some()).collect();
        let held = |name, colour, part: fn(&Stock) -> u32| {
            series(name, colour, behind.iter().map(|&it| part(&self.state.team(it).stock)))
        };
        let stocks = vec![
            held("AP", Colour::Teal, |stock| stock.ap.into()),
            held("Ammo", Colour::Amber, |stock| stock.ammo.into()),
            held("Cards", Colour::Purple, |stock| stock.cards.len() as u32),
        ];
        let names = behind.iter().map(|&team| setup.team(team).name.clone()).collect();
        vec![
            Chart::new(
                "Political support",
                "After each turn.",
                labels(),
                by_side(&|side, at| boards[at].support[side.index()].into()),
            ),
            Chart::new("Losses", "Strength lost so far.", labels(), by_side(&lost)),
            Chart::new("Damage", "Sites, after each turn.", labels(), damage),
            Chart {
                bars: true,
                ..Chart::new("Never reached the front", "Left with teams that have no troops.", names, stocks)
            },
        ]
    }

    fn stocks_table(&self) -> Table {
        let row = |id| {
            let (team, name) = (self.state.team(id), self.setup.team(id).name.clone());
            vec![name, team.spent.in_words(&self.setup), team.stock.in_words(&self.setup)]
        };
        Table::new("Every team’s stocks", &["Team", "Spent", "Left unspent"], self.setup.teams().map(row))
    }

    fn units_table(&self) -> Table {
        let row = |id| {
            let (unit, lost) =
                (self.setup.unit(id), self.state.turns.iter().map(|turn| self.losses_in(turn, id)));
            let left = format!("{} of {}", self.state.board.unit(id).strength, unit.strength);
            vec![format!("{} {}", self.setup.label(id), unit.name), lost.sum::<u32>().to_string(), left]
        };
        Table::new("Every unit", &["Unit", "Strength lost", "Strength left"], self.setup.units().map(row))
    }

    fn chapter(&self, turn: &Turn, number: u8) -> Chapter {
        let (setup, colour) =
            (&self.setup, |side: Option<SideId>| side.map(|side| self.setup.side(side).colour));
        let passage = |outcome: &Outcome| Passage {
            colour: colour(outcome.side),
            headline: outcome.headline.clone(),
            lines: outcome.notes.iter().map(|note| note.text.clone()).collect(),
            changes: Vec::new(),
        };
        let orders = turn.orders.iter().map(|given| {
            let why = given.rejected.as_ref().map_or(String::new(), |why| format!(" Not taken. {why}"));
            format!("{}: {}.{why}", setup.team(given.team).name, given.text)
        });
        let left = setup.teams().zip(&turn.stocks).filter(|(_, stock)| !stock.is_empty());
        let announced = self.state.announcements.iter().filter(|it| it.turn.max(1) == number);
        let as_announced =
            |it: &Announcement| format!("{}{}", it.text, if it.taken_down { " (Taken down.)" } else { "" });
        let more: [(&str, Vec<String>); 3] = [
            ("Every order", orders.collect()),
            (
                "Left unspent",
                left.map(|(team, stock)| format!("{}: {}.", setup.team(team).name, stock.in_words(setup)))
                    .collect(),
            ),
            ("Announced", announced.map(as_announced).collect()),
        ];
        let more = more.into_iter().filter(|(_, lines)| !lines.is_empty());
        let more = more.map(|(headline, lines)| Passage {
            colour: None,
            headline: headline.to_owned(),
            lines,
            changes: Vec::new(),
        });
        Chapter {
            title: format!("Turn {number}"),
            summary: String::new(),
            photo: None,
            map: Some(self.picture(end_of(turn), turn.outcomes.iter().flat_map(|outcome| &outcome.arrows))),
            passages: turn.outcomes.iter().map(passage).chain(more).collect(),
        }
    }

    fn picture<'a>(&self, board: &Board, arrows: impl Iterator<Item = &'a Arrow>) -> Picture {
        let setup = &self.setup;
        let cell = |(hex, terrain): (Hex, Terrain)| {
            let site = setup.site_at(hex).map(|id| (setup.site(id).name.clone(), board.sites[id.index()]));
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
        Picture {
            size: self.map_size(),
            cells: setup.map.all().map(cell).collect(),
            arrows: arrows.filter_map(stroke).collect(),
        }
    }
}
