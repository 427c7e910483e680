//! A number for each pair of a node and a mode, so that searches can keep them in arrays. Steps are no part of it.

use super::Space;
use super::features::Feature;
use super::traveler::{Course, Mode};
use crate::base::direction::Direction;
use crate::rules::model::Switches;

/// The digits of a number, from the highest: via cells passed, switches, phase, node, course. The courses of a node
/// lie together, since a search visits most of them; the others make whole layers, of which it may visit few.
pub(crate) struct Numbering {
    count: u32,
    nodes: u32,
    phases: u32,
    live_switches: Switches,
    switch_settings: u32,
    /// Those with a heading, and first the one without.
    courses: u32,
    runs: u32,
    /// Clockwise, and for each direction its place among them.
    headings: Vec<Direction>,
    heading_numbers: [u32; 8],
}

impl Numbering {
    /// `None` if the pairs are too many to number.
    pub(crate) fn new(space: &Space<'_>) -> Option<Self> {
        let has_course = space.uses(Feature::Turns) || space.uses(Feature::Ice);
        let headings: Vec<Direction> = space.world.model.movement.directions.iter().filter(|_| has_course).collect();
        let mut heading_numbers = [0; 8];
        for (number, &heading) in (0..).zip(&headings) {
            heading_numbers[heading as usize] = number;
        }
        let runs = u32::from(space.longest_counted_run()) + 1;
        let courses = 1 + headings.len() as u32 * runs;
        let nodes = space.node_count() as u32;
        let phases = u32::from(space.period());
        let live_switches = space.usage.live_switches;
        let switch_settings = 1_u32.checked_shl(live_switches.count_ones())?;
        let mut count = space.vias.len() as u32 + 1;
        for digit in [switch_settings, phases, nodes, courses] {
            count = count.checked_mul(digit)?;
        }
        Some(Self { count, nodes, phases, live_switches, switch_settings, courses, runs, headings, heading_numbers })
    }

    pub(crate) fn count(&self) -> usize {
        self.count as usize
    }

    #[inline(always)]
    pub(crate) fn number(&self, node: u32, mode: &Mode) -> u32 {
        let Mode { switches, phase, vias_passed, course, steps: _, is_on_closed_start: _ } = *mode;
        let course_number = match course.heading {
            Some(heading) => 1 + self.heading_numbers[heading as usize] * self.runs + u32::from(course.run),
            None => 0,
        };
        let mut setting = 0;
        for (place, bit) in self.live_bits().enumerate() {
            setting |= u32::from(switches & bit != 0) << place;
        }
        let layer = (u32::from(vias_passed) * self.switch_settings + setting) * self.phases + u32::from(phase);
        (layer * self.nodes + node) * self.courses + course_number
    }

    /// The node and the mode with a number, with no steps counted.
    #[inline(always)]
    pub(crate) fn state(&self, number: u32) -> (u32, Mode) {
        let mut rest = number;
        let mut take_digit = |base: u32| {
            let digit = rest % base;
            rest /= base;
            digit
        };
        let course = match take_digit(self.courses).checked_sub(1) {
            Some(headed) => {
                Course { heading: Some(self.headings[(headed / self.runs) as usize]), run: (headed % self.runs) as u16 }
            }
            None => Course::default(),
        };
        let node = take_digit(self.nodes);
        let phase = take_digit(self.phases) as u16;
        let setting = take_digit(self.switch_settings);
        let mut switches = 0;
        for (place, bit) in self.live_bits().enumerate() {
            if setting >> place & 1 == 1 {
                switches |= bit;
            }
        }
        (node, Mode { switches, phase, vias_passed: rest as u16, course, ..Mode::default() })
    }

    /// The bit of each live switch, from the lowest.
    #[inline(always)]
    fn live_bits(&self) -> impl Iterator<Item = Switches> {
        let mut rest = self.live_switches;
        std::iter::from_fn(move || {
            let lowest = rest & rest.wrapping_neg();
            rest ^= lowest;
            (lowest != 0).then_some(lowest)
        })
    }
}
