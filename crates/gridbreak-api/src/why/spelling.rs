//! How a front end names its options.

/// How a reason names the option that is to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// As in `--max-cost`.
    Flags,
    /// As in `max_cost`.
    Keywords,
    /// As in `maxCost`.
    Properties,
}

impl Spelling {
    pub(super) fn of(self, option: &str) -> String {
        match self {
            Self::Flags => format!("--{option}"),
            Self::Keywords => option.replace('-', "_"),
            Self::Properties => match option.split_once('-') {
                Some((first, second)) => [first, &second[..1].to_ascii_uppercase(), &second[1..]].concat(),
                None => option.to_owned(),
            },
        }
    }
}
