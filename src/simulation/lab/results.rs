//! What a study found, as plain data for the page, the terminal and JSON alike.

use serde::Serialize;

use super::{Figure, Plan};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Results {
    pub game: &'static str,
    pub title: String,
    pub games: u32,
    pub seed: u64,
    /// Each dial's key, with its word or "mixed".
    pub table: Vec<(&'static str, &'static str)>,
    /// The weightiest first.
    pub findings: Vec<Finding>,
    pub charts: Vec<Chart>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub weight: Weight,
    /// A fixed word for programs, such as `dominant`.
    pub kind: &'static str,
    pub text: String,
    /// Where in the scenario to look, such as `decisions.1.options.0`. It may be empty.
    pub place: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Weight {
    /// The finding spoils the game.
    Flaw,
    /// The author may have meant it.
    Note,
    /// A test that the scenario passes.
    Sound,
}

/// A grid of figures.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Chart {
    /// The key is the same in another version of the scenario, as a row's is.
    pub key: String,
    pub title: String,
    pub note: String,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Row {
    pub key: String,
    pub label: String,
    pub note: String,
    pub place: String,
    /// One for each column. There is none where no game gave one.
    pub figures: Vec<Option<Figure>>,
}

impl Results {
    pub(super) fn new(
        game: &'static str,
        title: String,
        plan: &Plan,
        games: u32,
        findings: Vec<Finding>,
        mut charts: Vec<Chart>,
    ) -> Results {
        let table =
            plan.dials.iter().map(|(dial, set)| (dial.key, set.map_or("mixed", |set| dial.settings[set].0)));
        let of_weight = |weight| findings.iter().filter(move |finding| finding.weight == weight).cloned();
        let findings = [Weight::Flaw, Weight::Note, Weight::Sound].into_iter().flat_map(of_weight).collect();
        charts.iter_mut().for_each(Chart::drop_blanks);
        charts.retain(|chart| !chart.rows.is_empty());
        Results { game, title, games, seed: plan.seed, table: table.collect(), findings, charts }
    }
}

impl Finding {
    pub fn new(weight: Weight, kind: &'static str, place: &str, text: String) -> Finding {
        Finding { weight, kind, text, place: place.to_owned() }
    }
}

impl Weight {
    pub fn name(self) -> &'static str {
        ["Mend", "Look", "Sound"][self as usize]
    }
}

impl Chart {
    pub fn new(key: &str, title: &str, note: &str, columns: &[&str], rows: Vec<Row>) -> Chart {
        let columns = columns.iter().map(|&column| column.to_owned()).collect();
        Chart { key: key.to_owned(), title: title.to_owned(), note: note.to_owned(), columns, rows }
    }

    pub fn figure(&self, row: &str, column: &str) -> Option<Figure> {
        let column = self.columns.iter().position(|own| own == column)?;
        *self.rows.iter().find(|own| own.key == row)?.figures.get(column)?
    }

    /// A dial that is set leaves the rows and columns of its other settings empty.
    fn drop_blanks(&mut self) {
        self.rows.retain(|row| row.figures.iter().any(Option::is_some));
        for column in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| row.figures[column].is_none()) {
                self.columns.remove(column);
                self.rows.iter_mut().for_each(|row| _ = row.figures.remove(column));
            }
        }
    }
}

impl Row {
    /// The row's label is also its key.
    pub fn new(label: &str, figures: Vec<Option<Figure>>) -> Row {
        Row { key: label.to_owned(), label: label.to_owned(), figures, ..Row::default() }
    }
}

/// The first version's charts, each with the second's figures in the same grid. What only the second has is added.
pub fn side_by_side(first: &Results, second: &Results) -> Vec<[Chart; 2]> {
    let mut grids = first.charts.clone();
    for chart in &second.charts {
        let Some(grid) = grids.iter_mut().find(|grid| grid.key == chart.key) else {
            grids.push(chart.clone());
            continue;
        };
        let is_new = |row: &&Row| grid.rows.iter().all(|own| own.key != row.key);
        let rows: Vec<Row> = chart.rows.iter().filter(is_new).cloned().collect();
        let columns: Vec<String> =
            chart.columns.iter().filter(|column| !grid.columns.contains(column)).cloned().collect();
        grid.rows.extend(rows);
        grid.columns.extend(columns);
    }
    grids.iter().map(|grid| [filled(grid, first), filled(grid, second)]).collect()
}

fn filled(grid: &Chart, results: &Results) -> Chart {
    let chart = results.charts.iter().find(|own| own.key == grid.key);
    let row = |row: &Row| {
        let own = chart.and_then(|chart| chart.rows.iter().find(|own| own.key == row.key));
        let figures = grid.columns.iter().map(|column| chart?.figure(&row.key, column)).collect();
        Row {
            figures,
            ..own.cloned().unwrap_or_else(|| Row {
                key: row.key.clone(),
                label: row.label.clone(),
                ..Row::default()
            })
        }
    };
    Chart { rows: grid.rows.iter().map(row).collect(), ..grid.clone() }
}
