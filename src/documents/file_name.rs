//! The names of downloaded files.

const LONGEST: usize = 80;

/// Keeps only the title's letters and digits, so that no title can shape the file's path or type.
pub fn of(title: &str, extension: &str) -> String {
    let words: Vec<&str> =
        title.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_ascii_lowercase().chars().take(LONGEST).collect();
    format!("{}.{extension}", if stem.is_empty() { "untitled" } else { stem.trim_end_matches('-') })
}
