//! Rule help, kept as a small Markdown file per game so that it need not sit in the wasm.
//!
//! `## Heading` starts a section, and `### M14 Title` a rule. Each following line is a paragraph, which
//! may begin with `Default:`, `House:`, `Switch:` or `Wider:` to give its standing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Ruled,
    Default,
    House,
    Switch,
    /// From the game's other public pages.
    Wider,
}

#[derive(Debug, PartialEq, Eq)]
pub struct RuleHelp<'a> {
    pub section: &'a str,
    pub number: &'a str,
    pub title: &'a str,
    pub paragraphs: Vec<(Standing, &'a str)>,
}

pub fn parse(text: &str) -> Vec<RuleHelp<'_>> {
    let marks = [
        ("Default: ", Standing::Default),
        ("House: ", Standing::House),
        ("Switch: ", Standing::Switch),
        ("Wider: ", Standing::Wider),
    ];
    let mut section = "";
    let mut rules: Vec<RuleHelp> = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        if let Some(heading) = line.strip_prefix("## ") {
            section = heading;
        } else if let Some((number, title)) = line.strip_prefix("### ").and_then(|rest| rest.split_once(' '))
        {
            rules.push(RuleHelp { section, number, title, paragraphs: Vec::new() });
        } else if let Some(rule) = rules.last_mut() {
            let marked =
                marks.iter().find_map(|&(mark, standing)| Some((standing, line.strip_prefix(mark)?)));
            rule.paragraphs.push(marked.unwrap_or((Standing::Ruled, line)));
        }
    }
    rules
}
