//! Bar charts of the guesses that games took: for a strategy, and for the daily record.

use super::wrap::{Lines, unbroken};

const LONGEST_BAR: usize = 40;

/// Draws `counts`, of which the first is for one guess, under two `headings`. The bar for `marked`
/// guesses is pointed out.
pub fn draw(headings: [&str; 2], counts: &[u64], marked: Option<usize>, columns: usize) -> Lines {
    const MARK: &str = " ← this one";
    let Some(most) = counts.iter().copied().max() else { return Lines::new() };
    let [left, right] = headings.map(str::len);
    let taken = left + right + 4 + marked.map_or(0, |_| MARK.chars().count());
    let room = (LONGEST_BAR.min(columns.saturating_sub(taken)) as u64).min(most);
    let rows =
        counts.iter().zip(1..).skip_while(|(count, _)| **count == 0).map(|(count, guesses)| {
            let bar = "█".repeat((count * room).div_ceil(most) as usize);
            let mark = if marked == Some(guesses) { MARK } else { "" };
            unbroken(format!("{guesses:>left$}  {count:>right$}  {bar}{mark}").trim_end())
        });
    [headings.join("  ")].into_iter().chain(rows).collect()
}
