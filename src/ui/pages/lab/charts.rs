//! Each figure as a number and a bar with its margin, for one version or for two.

use runsheet::documents::document::Markup;
use runsheet::simulation::lab::{Chart, Figure, Results, Row, side_by_side};
use runsheet::storage::library::ScenarioFile;

use crate::ui::components::{View, block, card, document_view, group, inline, link, text};
use crate::ui::route;

pub const VERSIONS: [&str; 2] = ["A", "B"];

pub fn view(scenario_files: &[ScenarioFile], results: &[Results]) -> Vec<View> {
    match results {
        [first, second] => {
            let key = text("soft", "A star marks a difference that chance does not explain.");
            views![
                key,
                side_by_side(first, second)
                    .iter()
                    .map(|pair| chart(scenario_files, pair))
                    .collect::<Vec<_>>()
            ]
        }
        _ => results
            .iter()
            .flat_map(|own| &own.charts)
            .map(|own| chart(scenario_files, std::slice::from_ref(own)))
            .collect(),
    }
}

pub fn progress(played: u32, of: u32) -> View {
    bar([(u64::from(played) * 1000 / u64::from(of.max(1))) as u32; 3], "")
}

/// The versions have the same rows and columns.
fn chart(scenario_files: &[ScenarioFile], versions: &[Chart]) -> View {
    let grid = &versions[0];
    let row = |index: usize| {
        let rows: Vec<&Row> = versions.iter().map(|chart| &chart.rows[index]).collect();
        let label = &rows[0].label;
        let name = match rows.iter().zip(scenario_files).find(|(row, _)| !row.place.is_empty()) {
            Some((row, scenario_file)) => {
                link("label", &route::edit(&scenario_file.id, &row.place), views![label.as_str()])
            }
            None => inline("label", label),
        };
        let is_same = rows.iter().all(|row| row.note == rows[0].note);
        let notes = rows
            .iter()
            .zip(VERSIONS)
            .take(if is_same { 1 } else { 2 })
            .filter(|(row, _)| !row.note.is_empty());
        let notes = notes.map(|(row, version)| {
            inline("detail", &if is_same { row.note.clone() } else { format!("{version}: {}", row.note) })
        });
        let cell = |(column, title): (usize, &String)| {
            let figures = (0..rows.len()).map(|version| figure(&rows, version, column));
            block("lab-cell", views![inline("lab-column", title), figures.collect::<Vec<_>>()])
        };
        let cells = grid.columns.iter().enumerate().map(cell).collect();
        group(
            "lab-row",
            label,
            views![block("lab-name", views![name, notes.collect::<Vec<_>>()]), block("lab-cells", cells)],
        )
    };
    let titles = block("lab-cells", grid.columns.iter().map(|title| inline("lab-cell", title)).collect());
    let body = views![
        (!grid.note.is_empty()).then(|| text("soft small", &grid.note)),
        block("lab-row lab-head", views![block("lab-name", Vec::new()), titles]),
        (0..grid.rows.len()).map(row).collect::<Vec<_>>(),
    ];
    card("lab-chart", &grid.title, body)
}

fn figure(rows: &[&Row], version: usize, column: usize) -> View {
    let lead = if rows.len() > 1 { format!("{} ", VERSIONS[version]) } else { String::new() };
    let Some(figure) = rows[version].figures[column] else {
        return inline("soft small", &format!("{lead}none"));
    };
    let star =
        if rows[0].figures[column].is_some_and(|first: Figure| first.differs(figure)) { " ★" } else { "" };
    let class = if figure.value < 0.0 { "gain" } else { ["first", "second"][version] };
    let words = views![
        inline("value", &format!("{lead}{}{star}", figure.text())),
        bar(figure.bar(), class),
        inline("doubt", &figure.doubt())
    ];
    block("figure", words)
}

fn bar([low, value, high]: [u32; 3], class: &str) -> View {
    let rectangle = |class: &str, from: u32, to: u32, y: &str, height: &str| {
        let (x, width) = (from.to_string(), (to - from).to_string());
        Markup::element(
            "rect",
            &[("class", class), ("x", &x), ("y", y), ("width", &width), ("height", height)],
            Vec::new(),
        )
    };
    let shapes = vec![rectangle(class, 0, value, "0", "10"), rectangle("margin", low, high, "3", "4")];
    let frame = [
        ("class", "lab-bar"),
        ("viewBox", "0 0 1000 10"),
        ("preserveAspectRatio", "none"),
        ("aria-hidden", "true"),
    ];
    document_view(&Markup::element("svg", &frame, shapes))
}
