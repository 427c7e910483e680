//! The answer to one case, and how it is printed.

use crate::problem::output::Output;

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Solution {
    /// `None` if there is no route.
    Cost(Option<i64>),
    /// Row by row.
    Table {
        cols: usize,
        entries: Vec<Entry>,
    },
    Text(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    Blocked,
    Unreached,
    Cost(i64),
}

impl Solution {
    /// The cost of the dearest entry, unless some cell that is not blocked is not reached.
    pub(crate) fn farthest(entries: &[Entry]) -> Self {
        let costs = entries.iter().filter_map(|entry| if let Entry::Cost(cost) = entry { Some(*cost) } else { None });
        Self::Cost((!entries.contains(&Entry::Unreached)).then(|| costs.max().unwrap_or(0)))
    }

    /// Whether the goal, or every cell that is not blocked, is reached.
    pub(crate) fn has_route(&self) -> bool {
        match self {
            Self::Cost(cost) => cost.is_some(),
            Self::Table { entries, .. } => !entries.contains(&Entry::Unreached),
            Self::Text(_) => true,
        }
    }

    /// Adds the answer to those of the cases before it. `case` counts from 1.
    pub(crate) fn write(&self, text: &mut String, output: &Output, case: usize) {
        if case > 1 {
            text.push('\n');
        }
        match self {
            Self::Cost(Some(cost)) => output.found.write(text, *cost, case),
            Self::Cost(None) => output.none.write(text, 0, case),
            Self::Text(whole) => text.push_str(whole),
            Self::Table { cols, entries } => {
                let punctuation = output.style.punctuation();
                text.push_str(punctuation.open);
                for (index, entry) in entries.iter().enumerate() {
                    if index > 0 {
                        text.push_str(if index % cols == 0 {
                            punctuation.between_rows
                        } else {
                            punctuation.between_cells
                        });
                    }
                    match entry {
                        Entry::Blocked => output.blocked.write(text, 0, case),
                        Entry::Unreached => output.none.write(text, 0, case),
                        Entry::Cost(cost) => output.found.write(text, *cost, case),
                    }
                }
                text.push_str(punctuation.close);
            }
        }
    }
}
