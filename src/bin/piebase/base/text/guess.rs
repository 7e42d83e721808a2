//! Guesses at what a mistyped name meant.

/// Offers the name nearest to `typed`, if one is near.
pub fn guess<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let typed = typed.trim_start_matches('-').to_lowercase();
    let score = |name: &str| match name.trim_start_matches('-') {
        name if typed.len() >= 3 && name.starts_with(&typed) => 1,
        name => distance(&typed, name),
    };
    let nearest = names.min_by_key(|name| score(name))?;
    (score(nearest) <= typed.len().div_ceil(3)).then(|| format!("did you mean `{nearest}`?"))
}

/// The fewest insertions, deletions, replacements and swaps of neighbours from `a` to `b`.
fn distance(a: &str, b: &str) -> usize {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let mut edits = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            edits[i][j] = if i.min(j) == 0 {
                i.max(j)
            } else {
                let replace = edits[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
                let is_swap = i.min(j) > 1 && (a[i - 1], a[i - 2]) == (b[j - 2], b[j - 1]);
                let swap = if is_swap { edits[i - 2][j - 2] + 1 } else { usize::MAX };
                replace.min(swap).min(edits[i - 1][j].min(edits[i][j - 1]) + 1)
            };
        }
    }
    edits[a.len()][b.len()]
}
