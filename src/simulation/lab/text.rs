//! Results for a terminal, and for a program.

use std::fmt::Write;

use serde::Serialize;

use super::{Chart, Figure, Results, side_by_side, thousands};

pub const CAVEAT: &str = "The lab models dice and rules, and not people. It shows whether choices matter, and cannot say what a room will do.";

/// With the second version's figures after the first's, if there is one.
pub fn to_text(results: &Results, second: Option<&Results>) -> String {
    let table =
        results.table.iter().map(|(key, word)| format!("{key} {word}")).collect::<Vec<_>>().join(", ");
    let mut lines = vec![
        format!("{} games from seed {}; {table}", thousands(results.games), results.seed),
        CAVEAT.to_owned(),
    ];
    for (version, name) in [results].into_iter().chain(second).zip(["A: ", "B: "]) {
        lines.push(format!(
            "\n{}{} ({})",
            if second.is_some() { name } else { "" },
            version.title,
            version.game
        ));
        for finding in &version.findings {
            let place =
                if finding.place.is_empty() { String::new() } else { format!(" [{}]", finding.place) };
            lines.push(format!("  {:6} {}{place}", format!("{}:", finding.weight.name()), finding.text));
        }
    }
    match second {
        None => lines.extend(results.charts.iter().map(|chart| grid(std::slice::from_ref(chart)))),
        Some(second) => {
            lines.push("\n* marks a difference that chance does not explain.".to_owned());
            lines.extend(side_by_side(results, second).iter().map(|pair| grid(pair)));
        }
    }
    // A title may hold anything, and a terminal would obey it.
    lines.join("\n").replace(|next: char| next.is_control() && next != '\n', " ")
}

pub fn to_json(results: &Results, second: Option<&Results>) -> String {
    #[derive(Serialize)]
    struct File<'a> {
        runsheet: &'static str,
        format: u32,
        caveat: &'static str,
        #[serde(flatten)]
        results: &'a Results,
        #[serde(skip_serializing_if = "Option::is_none")]
        against: Option<&'a Results>,
    }
    let file = File { runsheet: "lab", format: 1, caveat: CAVEAT, results, against: second };
    serde_json::to_string_pretty(&file).unwrap_or_default()
}

fn grid(versions: &[Chart]) -> String {
    let chart = &versions[0];
    let mut rows =
        vec![([String::new()].into_iter().chain(chart.columns.iter().cloned()).collect::<Vec<_>>(), "")];
    for (index, first) in chart.rows.iter().enumerate() {
        for (version, name) in versions.iter().zip([" (A)", " (B)"]) {
            let row = &version.rows[index];
            let label = format!("{}{}", row.label, if versions.len() > 1 { name } else { "" });
            let cells = row.figures.iter().zip(&first.figures).map(|(&figure, &first)| cell(figure, first));
            rows.push(([label].into_iter().chain(cells).collect(), &row.note));
        }
    }
    let width =
        |column: usize| rows.iter().map(|(cells, _)| cells[column].chars().count()).max().unwrap_or(0);
    let mut text = format!("\n{}\n{}", chart.title, chart.note).trim_end().to_owned();
    for (cells, note) in &rows {
        let cells = cells.iter().enumerate().map(|(column, cell)| format!("  {cell:0$}", width(column)));
        let _ = write!(text, "\n{}", cells.collect::<String>().trim_end());
        if !note.is_empty() {
            let _ = write!(text, "\n    {note}");
        }
    }
    text
}

fn cell(figure: Option<Figure>, first: Option<Figure>) -> String {
    let Some(figure) = figure else { return "-".to_owned() };
    let mark = if first.is_some_and(|first| first.differs(figure)) { "*" } else { "" };
    format!("{}{mark} {}", figure.text(), figure.doubt()).trim_end().to_owned()
}
