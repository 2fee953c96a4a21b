//! The draft as RON, with its problems marked at their lines.

use leptos::prelude::request_animation_frame;
use runsheet::Problem;

use super::TEXT;
use super::draft::{Draft, State};
use crate::platform::page;
use crate::ui::components::{Button, View, block, code_area, heading, inline, scroller, text};
use crate::ui::shell::{self, Local};

const MOST_LISTED: usize = 100;

thread_local! {
    /// The line of the problem that was last tapped.
    static SOUGHT: Local<usize> = Local::default();
}

pub fn view(draft: &Draft, state: &State, is_broken: bool) -> View {
    let (typist, code) = (draft.clone(), &state.scenario_file.text);
    let area = code_area("The scenario as RON", code, marked_lines(code, &state.problems), move |text| {
        typist.type_text(text)
    });
    let help = match is_broken && state.address != TEXT {
        true => "The forms cannot show this text until its brackets and quotes are mended. Undo also helps.",
        false => {
            "The scenario as its file has it. A change here shows in the forms, and the other way round."
        }
    };
    let problems = state.problems.iter().take(MOST_LISTED).map(|problem| way_to(code, problem));
    let body = views![block("", views![heading("Text view"), text("soft", help)]), area];
    let page = scroller("page", "Page", views![block("column", body)]);
    block("text-view", views![page, block("lines", views![problems.collect::<Vec<_>>()])])
}

/// The text in runs of sound lines, with each faulty line on its own beside its number.
fn marked_lines(code: &str, problems: &[Problem]) -> Vec<View> {
    let (mut runs, mut sound) = (Vec::new(), String::new());
    for (line, number) in code.split('\n').zip(1..) {
        if problems.binary_search_by_key(&number, |problem| problem.line).is_err() {
            sound.extend([line, "\n"]);
            continue;
        }
        let class = if SOUGHT.with(Local::get) == number { "faulty sought" } else { "faulty" };
        runs.push(block("", views![std::mem::take(&mut sound).as_str()]));
        runs.push(block(class, views![inline("number", &number.to_string()), line, "\n"]));
    }
    runs.push(block("", views![sound.as_str()]));
    runs
}

fn way_to(code: &str, problem: &Problem) -> Button {
    let line_start: usize = code.split('\n').take(problem.line - 1).map(|line| line.len() + 1).sum();
    let (before, rest) = code.split_at(line_start.min(code.len()));
    let (line, caret) = (
        problem.line,
        before.chars().chain(rest.chars().take(problem.column - 1)).map(char::len_utf16).sum::<usize>(),
    );
    let seek = move || {
        SOUGHT.with(|sought| sought.reset(line));
        shell::redraw();
        page::put_caret(caret as u32);
        request_animation_frame(page::seek);
    };
    Button::new(&format!("Line {line}: {}", problem.message), seek).class("wordy")
}
