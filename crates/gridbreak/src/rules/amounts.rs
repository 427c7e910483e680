//! Sets and amounts of resources, which are numbered in alphabetical order.

use std::ops::{BitOr, BitOrAssign};

/// As many as a `ResourceSet` has bits.
pub(crate) const MAX_RESOURCES: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ResourceSet(u64);

impl ResourceSet {
    #[inline]
    pub(crate) fn contains(self, resource: usize) -> bool {
        self.0 >> resource & 1 == 1
    }

    pub(crate) fn insert(&mut self, resource: usize) {
        self.0 |= 1 << resource;
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = usize> {
        let past_highest = (u64::BITS - self.0.leading_zeros()) as usize;
        (0..past_highest).filter(move |&resource| self.contains(resource))
    }
}

impl BitOr for ResourceSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for ResourceSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl FromIterator<usize> for ResourceSet {
    fn from_iter<I: IntoIterator<Item = usize>>(resources: I) -> Self {
        let mut set = Self::default();
        for resource in resources {
            set.insert(resource);
        }
        set
    }
}

/// An amount above 0 for each of some resources.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Amounts {
    items: Vec<(usize, u32)>,
    resources: ResourceSet,
}

impl Amounts {
    pub(crate) const NONE: Self = Self { items: Vec::new(), resources: ResourceSet(0) };

    /// Adds a resource that is not listed yet. An amount of 0 is left out.
    pub(crate) fn push(&mut self, resource: usize, amount: u32) {
        if amount > 0 {
            self.items.push((resource, amount));
            self.resources.insert(resource);
        }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.resources.is_empty()
    }

    #[inline]
    pub(crate) fn resources(&self) -> ResourceSet {
        self.resources
    }

    /// Each resource with its amount.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, u32)> + Clone {
        self.items.iter().copied()
    }

    /// 0 for a resource that is not listed.
    #[inline]
    pub(crate) fn of(&self, resource: usize) -> u32 {
        self.iter().find(|&(listed, _)| listed == resource).map_or(0, |(_, amount)| amount)
    }
}
