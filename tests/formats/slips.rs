//! Makes slips in a sound file, and holds the check to exactly those.

use runsheet::check_scenario;

/// Text to find in the file, what to put there with `▶` where the problem is, and part of the message.
pub type Slip = (&'static str, &'static str, &'static str);

/// The file has exactly these problems. Slips are given in the file's order, and edits with no `▶` last.
#[track_caller]
pub fn check_in(mut text: String, slips: &[Slip]) {
    for (sound, slipped, _) in slips {
        assert!(text.contains(sound), "the file has no {sound}");
        text = text.replacen(sound, slipped, 1);
    }
    let mut places = Vec::new();
    while let Some(offset) = text.find('▶') {
        let before = &text[..offset];
        places.push((before.split('\n').count(), before.rsplit('\n').next().unwrap().chars().count() + 1));
        text.remove(offset);
    }
    let problems = check_scenario(text.as_bytes()).err().unwrap_or_default();
    let found: Vec<_> = problems.iter().map(|problem| (problem.line, problem.column)).collect();
    assert_eq!(found, places, "{slips:?} gave {problems:#?}");
    for (problem, (.., message)) in problems.iter().zip(slips) {
        assert!(problem.message.contains(message), "`{problem}` does not say `{message}`");
    }
}
