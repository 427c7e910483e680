//! Each distinct mode once, so that labels carry only an id.

use rustc_hash::FxHashMap;

use crate::space::Space;
use crate::space::traveler::Mode;

/// What a mode takes in the list and in the table of ids, if that is caught doubling.
const BYTES_PER_MODE: usize = 5 * size_of::<Mode>();

pub(super) type ModeId = u32;

pub(super) struct Modes {
    has_several: bool,
    by_id: Vec<Mode>,
    ids: FxHashMap<Mode, ModeId>,
    /// The successors of a label mostly have one mode, so the last is looked at first.
    last: (Mode, ModeId),
    /// From this count of steps on, to be earlier is never worse. `None` if steps are not counted.
    last_reopening: Option<u32>,
}

impl Modes {
    pub(super) fn new(space: &Space<'_>) -> Self {
        Self {
            has_several: !space.has_one_mode(),
            by_id: vec![Mode::default()],
            ids: FxHashMap::from_iter([(Mode::default(), 0)]),
            last: (Mode::default(), 0),
            last_reopening: space.timetable.map(|timetable| timetable.last_reopening()),
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, id: ModeId) -> Mode {
        self.by_id[id as usize]
    }

    #[inline(always)]
    pub(super) fn intern(&mut self, mode: &Mode) -> ModeId {
        if self.has_several && *mode != self.last.0 {
            self.last = (*mode, self.look_up(*mode));
        }
        self.last.1
    }

    fn look_up(&mut self, mode: Mode) -> ModeId {
        *self.ids.entry(mode).or_insert_with(|| {
            self.by_id.push(mode);
            (self.by_id.len() - 1) as ModeId
        })
    }

    /// Whether every step that is legal in the mode `worse` is so in `better`, and will stay so.
    #[inline(always)]
    pub(super) fn is_as_good(&self, better: ModeId, worse: ModeId) -> bool {
        better == worse || self.last_reopening.is_some_and(|since| self.is_only_earlier(better, worse, since))
    }

    fn is_only_earlier(&self, better: ModeId, worse: ModeId, since: u32) -> bool {
        let better = self.get(better);
        let worse = self.get(worse);
        (since..=worse.steps).contains(&better.steps) && Mode { steps: worse.steps, ..better } == worse
    }

    pub(super) fn bytes(&self) -> usize {
        self.by_id.len() * BYTES_PER_MODE
    }
}
