//! Batch scoring, bit-sliced.
//!
//! 512 rows make a [`Block`], which holds one bit of each row in each of its planes: "peg 2 is
//! green", "has at least two greens". Another row, as a [`Probe`](Probes), picks two planes for
//! each of its pegs. Adding up the first kind gives the blacks of all 512 rows, and adding up the
//! second gives their hits (black and white together). That takes only AND, OR and XOR.
//!
//! Take a block of three rows, and the probe GG. Each column is a lane.
//!
//! ```text
//!                        RG GR GG
//! peg 1 is green          0  1  1
//! peg 2 is green          1  0  1    sum: 1 1 2 blacks
//! at least one green      1  1  1
//! at least two greens     0  0  1    sum: 1 1 2 hits
//! ```
//!
//! The sums are kept the same way, as one plane for each binary digit. A *class* is one feedback,
//! and the lanes that earn it are an AND of those digits.
//!
//! Scoring is symmetric, so a block may hold codes or guesses.

mod batch;
mod digits;
mod gains;
mod groups;
mod measures;
mod planes;
mod ranking;
mod sizes;
#[cfg(test)]
mod tests;

pub(crate) use batch::lane_of_slot;
pub(crate) use measures::{Capacities, Forecast};
pub(crate) use planes::{Block, Layout, Planes, Probes};
pub(crate) use ranking::Ranking;
pub(crate) use sizes::Sizes;

pub(crate) use crate::vector::{LANES, Plane};

use crate::game::Feedback;
use crate::vector::Processor;

/// Batch scoring for rows of one length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kernel {
    processor: Processor,
    pegs: usize,
}

impl Kernel {
    pub fn new(pegs: usize) -> Self {
        Self { processor: Processor::best(), pegs }
    }

    /// The number of classes. See [`class_of`].
    pub fn classes(self) -> usize {
        class_count(self.pegs)
    }

    /// The classes that [`Kernel::find_gains`] works through, whether or not they can be earned.
    pub fn padded_classes(self) -> usize {
        class_count(width(self.pegs))
    }
}

/// Numbers feedback densely, the win last. The number before the win is never earned.
#[inline(always)]
const fn class_of(black: usize, hits: usize) -> usize {
    hits * (hits + 1) / 2 + black
}

/// Every feedback for rows of this length, in the order of its class.
pub(crate) fn feedbacks(pegs: usize) -> impl Iterator<Item = Feedback> {
    (0..=pegs).flat_map(|hits| (0..=hits).map(move |black| Feedback::from_hits(black, hits)))
}

const fn class_count(pegs: usize) -> usize {
    class_of(pegs, pegs) + 1
}

/// Runs `$body` with the constant `$width` set to [`width`], so that loops over pegs unroll.
macro_rules! with_width {
    ($pegs:expr, $width:ident => $body:expr) => {
        $crate::kernel::with_width!($pegs, $width => $body; 4 5 6 8)
    };
    ($pegs:expr, $width:ident => $body:expr; $($size:literal)*) => {
        match $pegs {
            $(pegs if pegs <= $size => {
                const $width: usize = $size;
                $body
            })*
            _ => {
                const $width: usize = $crate::game::MAX_PEGS;
                $body
            }
        }
    };
}
use with_width;

/// The length to which probes are padded. Code is compiled for these few lengths only.
fn width(pegs: usize) -> usize {
    with_width!(pegs, WIDTH => WIDTH)
}
