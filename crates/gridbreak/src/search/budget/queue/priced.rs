//! The Lagrangian bound: the least cost from each slot to the goal, if tiles that spend had a price instead.
//!
//! A route that takes `steps` and enters `tolls` such tiles costs `steps + price * tolls`. So no route from a slot
//! takes fewer steps than the slot's cost, less the price of all the tolls that the traveler can still pay. That holds
//! for any price. Waits are left out, which only lowers the bound.
//!
//! Entering a cell costs the same from every side, so the first cost that a slot is given is its least. There are two
//! such costs, so two first-in, first-out queues keep the order.

use std::collections::VecDeque;
use std::hint::select_unpredictable;

use super::slots::Slot;
use crate::query::limits::Limit;
use crate::search::meter::Meter;

/// What a slot holds until it has a cost. Every cost is lower.
const FREE: u32 = u32::MAX;
const TOLL: u32 = u32::MAX - 1;
const SHUT: u32 = u32::MAX - 2;

/// A window, as it is laid out for the queue.
#[derive(Clone, Copy)]
pub(super) struct Course<'a> {
    pub slots: &'a [Slot<u8>],
    pub stride: usize,
    pub start: usize,
    pub goal: usize,
    pub amount: u32,
}

impl Course<'_> {
    /// Starting is no entry, so the start is free whatever its tile.
    fn mark(&self, slot: usize) -> u32 {
        if slot == self.start { FREE } else { mark_of(self.slots[slot][1], self.amount) }
    }

    #[inline(always)]
    fn neighbors(&self, slot: usize) -> [usize; 4] {
        [slot + 1, slot + self.stride, slot - 1, slot - self.stride]
    }
}

#[inline(always)]
fn mark_of(spend: u8, amount: u32) -> u32 {
    match u32::from(spend) {
        0 => FREE,
        spend if spend <= amount => TOLL,
        _ => SHUT,
    }
}

#[derive(Default)]
pub(super) struct PricedCosts {
    pub price: u32,
    /// The search stops at the start, so this also bounds every slot that it did not reach.
    pub from_start: u32,
    by_slot: Vec<u32>,
}

impl PricedCosts {
    /// The costs, and at worst as many slots in the queues.
    pub(super) fn bytes(slots: usize) -> usize {
        slots.saturating_mul(2 * size_of::<u32>())
    }

    #[inline(always)]
    pub(super) fn at_least(&self, slot: usize) -> u32 {
        self.by_slot[slot].min(self.from_start)
    }

    /// Searches back from the goal. Says whether it reached the start at a cost that can be counted.
    pub(super) fn fill(&mut self, course: Course<'_>, price: u32, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        self.price = price;
        self.by_slot.clear();
        self.by_slot.extend(course.slots.iter().map(|&[_, spend]| mark_of(spend, course.amount)));
        self.by_slot[course.start] = FREE;
        self.by_slot[course.goal] = 0;

        // The slots whose neighbors can go on through them at `cost`, and those for which that is a price later.
        let mut front = Vec::new();
        let mut tolls = VecDeque::new();
        match course.mark(course.goal) {
            FREE => front.push(course.goal as u32),
            TOLL => tolls.push_back(course.goal as u32),
            _ => return Ok(false),
        }
        let mut found = Found::default();
        let mut cost = 1;
        while self.by_slot[course.start] == FREE {
            while let Some(&slot) = tolls.front() {
                let due = u64::from(self.by_slot[slot as usize]) + 1 + u64::from(price);
                if due > cost && !front.is_empty() {
                    break;
                }
                cost = due;
                front.push(slot);
                tolls.pop_front();
            }
            if front.is_empty() || cost >= u64::from(SHUT) {
                return Ok(false);
            }
            meter.charge(front.len())?;
            let (free, paying) = found.around(course, &front, cost as u32, &mut self.by_slot);
            front.clear();
            front.extend_from_slice(free);
            tolls.extend(paying);
            cost += 1;
        }
        self.from_start = self.by_slot[course.start];
        Ok(true)
    }

    /// The tolls of one cheapest route from the start.
    pub(super) fn tolls_used(&self, course: Course<'_>) -> u32 {
        let mut tolls = 0;
        let mut slot = course.start;
        while slot != course.goal {
            let leads_on = |&next: &usize| {
                let price = if course.mark(next) == TOLL { self.price } else { 0 };
                u64::from(self.by_slot[next]) + 1 + u64::from(price) == u64::from(self.by_slot[slot])
            };
            slot = course.neighbors(slot).into_iter().find(leads_on).expect("every cost came from a neighbor");
            tolls += u32::from(course.mark(slot) == TOLL);
        }
        tolls
    }
}

/// Room for the slots that one step finds.
#[derive(Default)]
struct Found {
    free: Vec<u32>,
    paying: Vec<u32>,
}

impl Found {
    /// Gives `cost` to the new neighbors of a front, and returns the free ones and the others.
    ///
    /// In a maze no branch on a neighbor can be predicted, so each is written to both lists and then kept or not.
    #[inline(always)]
    fn around(&mut self, course: Course<'_>, front: &[u32], cost: u32, costs: &mut [u32]) -> (&[u32], &[u32]) {
        let room = 4 * front.len();
        if self.free.len() < room {
            self.free.resize(2 * room, 0);
            self.paying.resize(2 * room, 0);
        }
        let free = &mut self.free[..room];
        let paying = &mut self.paying[..room];
        let mut free_count = 0;
        let mut paying_count = 0;
        for &slot in front {
            for neighbor in course.neighbors(slot as usize) {
                let held = costs[neighbor];
                costs[neighbor] = select_unpredictable(held >= TOLL, cost, held);
                free[free_count] = neighbor as u32;
                free_count += usize::from(held == FREE);
                paying[paying_count] = neighbor as u32;
                paying_count += usize::from(held == TOLL);
            }
        }
        (&free[..free_count], &paying[..paying_count])
    }
}
