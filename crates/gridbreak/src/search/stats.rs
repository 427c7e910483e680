use std::fmt;

/// Room to record that every engine declined. `Stats` is `Copy`, so it cannot hold a list that grows.
pub(super) const MOST_ENGINES: usize = 14;

/// How the last question was answered. For people: the values may change between releases.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The engine that ran last.
    pub engine: &'static str,
    /// Why it was chosen.
    pub reason: &'static str,
    /// The labels expanded and the blocks of cells swept, in all.
    /// [`Query::max_work`](crate::Query::max_work) limits this.
    pub work: u64,
    declined: [Option<(&'static str, &'static str)>; MOST_ENGINES],
}

impl Stats {
    /// Each faster engine that declined the last search, with its reason, fastest first.
    pub fn declined(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.declined.into_iter().flatten()
    }

    /// Forgets the engines of an earlier search. The work adds up.
    pub(super) fn begin_search(&mut self) {
        *self = Self { engine: "none", reason: "no search ran", work: self.work, ..Self::default() };
    }

    pub(super) fn note_running(&mut self, engine: &'static str, reason: &'static str) {
        self.engine = engine;
        self.reason = reason;
        self.forget_decline(engine);
    }

    /// Forgets the engines that have run since `earlier`. The work adds up.
    pub(super) fn restore_engines(&mut self, earlier: &Self) {
        *self = Self { work: self.work, ..*earlier };
    }

    /// Sums up the many searches of a field that one search could not find, for this reason.
    pub(crate) fn note_search_for_each_cell(&mut self, reason: &'static str) {
        self.begin_search();
        self.note_running("cell by cell", "some or all cells need a search of their own");
        self.note_declined("backward", reason);
    }

    pub(super) fn note_declined(&mut self, engine: &'static str, reason: &'static str) {
        self.forget_decline(engine);
        if let Some(free) = self.declined.iter_mut().find(|entry| entry.is_none()) {
            *free = Some((engine, reason));
        }
    }

    /// An engine can decline one window of a search and take the next.
    fn forget_decline(&mut self, engine: &'static str) {
        for entry in &mut self.declined {
            entry.take_if(|(name, _)| *name == engine);
        }
    }
}

impl fmt::Debug for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stats")
            .field("engine", &self.engine)
            .field("reason", &self.reason)
            .field("work", &self.work)
            .field("declined", &self.declined().collect::<Vec<_>>())
            .finish()
    }
}
