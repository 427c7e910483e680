//! The least and the greatest value of a layer, kept exact under edits.
//!
//! A tree holds the extremes of each block of values, then of each block of blocks, and so on. An edit reads one
//! block on each level, of which the largest map has five.

/// Larger blocks take less memory, and make an edit read more.
const BLOCK: usize = 64;
/// Values are compared this many at a time, so that the compiler can use vectors.
const LANES: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Extremes<T> {
    /// From the smallest blocks up. The last level has one span.
    levels: Vec<Vec<Span<T>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Span<T> {
    pub least: T,
    pub greatest: T,
}

impl<T: Copy + PartialOrd> Extremes<T> {
    /// The extremes of `key` over some values, of which there is at least one.
    pub(super) fn new(values: &[T], key: impl Fn(T) -> T) -> Self {
        let mut level: Vec<Span<T>> = values.chunks(BLOCK).map(|block| Span::of(block, &key)).collect();
        let mut levels = Vec::new();
        while level.len() > 1 {
            let next_level = level.chunks(BLOCK).map(Span::around).collect();
            levels.push(level);
            level = next_level;
        }
        levels.push(level);
        Self { levels }
    }

    pub(super) fn span(&self) -> Span<T> {
        self.levels[self.levels.len() - 1][0]
    }

    /// Takes note that the value at `index` has changed.
    pub(super) fn mend(&mut self, values: &[T], index: usize, key: impl Fn(T) -> T) {
        let mut at = index / BLOCK;
        let mut span = Span::of(block_at(values, at), key);
        for level in &mut self.levels {
            if level[at] == span {
                return;
            }
            level[at] = span;
            at /= BLOCK;
            span = Span::around(block_at(level, at));
        }
    }
}

fn block_at<T>(items: &[T], number: usize) -> &[T] {
    &items[number * BLOCK..items.len().min((number + 1) * BLOCK)]
}

impl<T: Copy + PartialOrd> Span<T> {
    pub(super) fn is_one_value(self) -> bool {
        self.least == self.greatest
    }

    fn of(values: &[T], key: impl Fn(T) -> T) -> Self {
        let mut least = [key(values[0]); LANES];
        let mut greatest = least;
        let (groups, rest) = values.as_chunks::<LANES>();
        for group in groups {
            for lane in 0..LANES {
                least[lane] = lesser(least[lane], key(group[lane]));
                greatest[lane] = greater(greatest[lane], key(group[lane]));
            }
        }
        let mut span = Self { least: least[0], greatest: greatest[0] };
        for lane in 1..LANES {
            span.include(Self { least: least[lane], greatest: greatest[lane] });
        }
        for &value in rest {
            span.include(Self { least: key(value), greatest: key(value) });
        }
        span
    }

    fn around(spans: &[Self]) -> Self {
        let mut around = spans[0];
        for &span in spans {
            around.include(span);
        }
        around
    }

    fn include(&mut self, other: Self) {
        self.least = lesser(self.least, other.least);
        self.greatest = greater(self.greatest, other.greatest);
    }
}

fn lesser<T: PartialOrd>(one: T, other: T) -> T {
    if one < other { one } else { other }
}

fn greater<T: PartialOrd>(one: T, other: T) -> T {
    if one > other { one } else { other }
}
