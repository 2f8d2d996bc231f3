//! What the games of a playtest come to.

use std::cmp::Ordering;

use adjutant_engine::report::{Chart, Series};
use adjutant_engine::scenario::Colour;
use adjutant_engine::seat::SideId;
use adjutant_engine::words::{count, list, says};
use serde::Serialize;
use ts_rs::TS;

use super::{Estimate, GameResult, Playtest};
use crate::Firefight;
use crate::spec::MOST_ROUNDS;

/// With fewer, the interval of a mean is not to be trusted.
const FEWEST_GAMES: usize = 30;
const TABLES: [(&str, Colour); 2] = [("Yours", Colour::Teal), ("Standard", Colour::Grey)];

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "PlaytestSummary")]
pub struct Summary {
    /// On each table.
    pub games: u32,
    /// The draft and then, if it is compared, the standard rules.
    pub tables: Vec<String>,
    /// What the games show beyond chance.
    pub findings: Vec<String>,
    /// The share of the games that each team won, and then that were drawn.
    pub wins: Vec<Measured>,
    pub rounds: Measured,
    /// The percentage of the games that ended in each round.
    pub endings: Chart,
    /// Of each side, in a game.
    pub losses: Vec<Measured>,
    /// How the games were played.
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "PlaytestFigure")]
pub struct Measured {
    pub name: String,
    pub colour: Colour,
    /// One for each table.
    pub estimates: Vec<Estimate>,
    /// The draft's against the standard one.
    #[serde(skip)]
    #[ts(skip)]
    shift: Ordering,
}

type Reading<'a> = &'a dyn Fn(&GameResult) -> u32;

impl Measured {
    /// Games of one number start alike and share a seed, so the tables are compared pair by pair.
    fn mean(name: String, colour: Colour, played: &[Vec<GameResult>], of: Reading) -> Measured {
        let values: Vec<Vec<f64>> =
            played.iter().map(|games| games.iter().map(|it| of(it).into()).collect()).collect();
        let pairs = values[0].iter().zip(values.get(1).into_iter().flatten());
        let shift =
            Estimate::mean(&pairs.map(|(draft, standard)| draft - standard).collect::<Vec<_>>()).against(0.0);
        let estimates =
            values.iter().map(|it| Estimate::mean(it)).map(|it| Estimate { low: it.low.max(0.0), ..it });
        Measured { name, colour, estimates: estimates.collect(), shift }
    }

    fn share(
        name: String,
        colour: Colour,
        played: &[Vec<GameResult>],
        is_one: &dyn Fn(&GameResult) -> bool,
    ) -> Measured {
        let share = |games: &Vec<GameResult>| {
            Estimate::share(games.iter().filter(|it| is_one(it)).count(), games.len())
        };
        Measured {
            estimates: played.iter().map(share).collect(),
            ..Measured::mean(name, colour, played, &|it| is_one(it).into())
        }
    }

    /// Whichever word fits, the draft's value and the standard one, if they differ by more than chance.
    fn change<'a>(&self, more: &'a str, less: &'a str) -> Option<(&'a str, f64, f64)> {
        let [draft, standard] = self.estimates[..] else { return None };
        let word = if self.shift.is_gt() { more } else { self.shift.is_lt().then_some(less)? };
        Some((word, draft.value, standard.value))
    }
}

fn teams(table: &Firefight) -> Vec<Vec<SideId>> {
    let members = |team| table.setup.side_ids().filter(|&it| table.setup.side(it).team == team).collect();
    table.setup.side_ids().map(members).filter(|it: &Vec<SideId>| !it.is_empty()).collect()
}

impl GameResult {
    fn is_won_by(&self, team: &[SideId]) -> bool {
        self.winners.iter().any(|it| team.contains(it))
    }
}

fn endings(played: &[Vec<GameResult>]) -> Chart {
    let rounds = 1..=played.iter().flatten().map(|it| it.rounds).max().unwrap_or(1).clamp(2, MOST_ROUNDS);
    let series = |(games, (name, colour)): (&Vec<GameResult>, (&str, Colour))| {
        let share =
            |round| Estimate::share(games.iter().filter(|it| it.rounds == round).count(), games.len());
        let values = rounds.clone().map(|round| (100.0 * share(round).value).round() as u32).collect();
        Series { name: name.to_owned(), colour, values }
    };
    let series: Vec<Series> = played.iter().zip(TABLES).map(series).collect();
    Chart {
        title: "When it ends".to_owned(),
        note: "The percentage of games that ended in each round.".to_owned(),
        bars: false,
        labels: rounds.map(|it| it.to_string()).collect(),
        most: series.iter().flat_map(|it| &it.values).fold(10, |most, it| it.next_multiple_of(10).max(most)),
        series,
    }
}

impl Playtest {
    /// `played` has the games of each table.
    pub fn summary(&self, played: &[Vec<GameResult>]) -> Summary {
        let table = &self.tables[0];
        let colour = |side| table.setup.side(side).colour;
        let team_wins = |team: Vec<SideId>| {
            let name = list(team.iter().map(|&it| table.side_name(it)));
            Measured::share(name, colour(team[0]), played, &|game| game.is_won_by(&team))
        };
        let drawn =
            Measured::share("Drawn".to_owned(), Colour::Grey, played, &|game| game.winners.is_empty());
        let losses = |side: SideId| {
            let lost = |game: &GameResult| game.losses.get(side.index()).copied().unwrap_or_default();
            Measured::mean(table.side_name(side).to_string(), colour(side), played, &lost)
        };
        let mut summary = Summary {
            games: played[0].len() as u32,
            tables: played.iter().zip(TABLES).map(|(_, (name, _))| name.to_owned()).collect(),
            findings: Vec::new(),
            wins: teams(table).into_iter().map(team_wins).chain([drawn]).collect(),
            rounds: Measured::mean("Rounds".to_owned(), TABLES[0].1, played, &|game| game.rounds),
            endings: endings(played),
            losses: table.setup.side_ids().map(losses).collect(),
            notes: self.notes(),
        };
        summary.findings = match played[0].len() {
            ..FEWEST_GAMES => vec!["Too few games to tell anything yet.".to_owned()],
            _ => [vec![self.balance(&summary, &played[0])], self.changes(&summary)].concat(),
        };
        summary
    }

    fn balance(&self, summary: &Summary, games: &[GameResult]) -> String {
        let (teams, decided) =
            (teams(&self.tables[0]), games.iter().filter(|it| !it.winners.is_empty()).count());
        let share = |team: &Vec<SideId>| {
            Estimate::share(games.iter().filter(|it| it.is_won_by(team)).count(), decided)
        };
        let shares = teams.iter().map(share).zip(&summary.wins);
        match shares.max_by(|a, b| a.0.value.total_cmp(&b.0.value)) {
            Some((share, team)) if share.against(1.0 / teams.len() as f64).is_gt() => {
                let share = 100.0 * share.value;
                says(&team.name, &format!("has the better of it, with {share:.0}% of the decided games."))
            }
            _ if decided == 0 => "Every game was drawn.".to_owned(),
            _ => format!("No side has an edge that {} can show.", count(summary.games, "game")),
        }
    }

    fn changes(&self, summary: &Summary) -> Vec<String> {
        let mut changes = Vec::new();
        for team in &summary.wins[..summary.wins.len() - 1] {
            changes.extend(team.change("more", "less").map(|(word, draft, standard)| {
                let [draft, standard] = [draft, standard].map(|it| 100.0 * it);
                says(
                    &team.name,
                    &format!("wins {word} often: {draft:.0}% against {standard:.0}% as standard."),
                )
            }));
        }
        let length = summary.rounds.change("longer", "shorter").filter(|_| self.unlike_rounds().is_none());
        changes.extend(length.map(|(word, draft, standard)| {
            format!("Games are {word}: {draft:.1} rounds against {standard:.1} as standard.")
        }));
        for side in &summary.losses {
            changes.extend(side.change("more", "fewer").map(|(word, draft, standard)| {
                says(
                    &side.name,
                    &format!("loses {word} figures: {draft:.1} against {standard:.1} as standard."),
                )
            }));
        }
        if changes.is_empty() {
            let none = || {
                format!("No difference from the standard rules shows in {}.", count(summary.games, "game"))
            };
            changes.push(self.alone.map_or_else(none, str::to_owned));
        }
        changes
    }

    /// How many standard rounds one of the draft's stands for, where it is not one for one.
    fn unlike_rounds(&self) -> Option<u32> {
        let [draft, standard] =
            [self.tables.first()?, self.tables.get(1)?].map(|it| it.rules().activation.scenario_rounds());
        Some(draft).filter(|_| draft != standard)
    }

    fn notes(&self) -> Vec<String> {
        let file = &self.tables[0].setup.file;
        let ground =
            if file.table.is_some() { "the scenario’s plan" } else { "a new, even table in each game" };
        let mut notes = vec![format!(
            "The solo opponent plays every side, Steady, on {ground}. People will play differently."
        )];
        if !file.played_with.is_empty() {
            let names = list(file.played_with.iter().map(|[name, _]| format!("“{name}”")));
            notes.push(format!("It is played with {names}, as the start screen offers it."));
        }
        notes.extend(self.unlike_rounds().map(|rounds| {
            format!("A round of this draft stands for {} of the standard rules.", count(rounds, "round"))
        }));
        notes
    }
}
