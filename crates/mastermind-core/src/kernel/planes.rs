//! Rows as planes of bits, and as probes into those planes.

use super::digits::{count, equals};
use super::{LANES, Plane, class_of, width, with_width};
use crate::game::{ByColour, Colour, MAX_COLOURS, MAX_PEGS, Rules};
use crate::vector::Word;

/// The plane that padding pegs point at.
const EMPTY: usize = 0;
/// The plane of the lanes that hold a row.
const FILLED: usize = 1;

/// The digits in a count of pegs.
pub(super) const PEG_DIGITS: usize = 5;

/// Where each plane lies in a block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub pegs: usize,
    colours: usize,
    /// With blacks alone there are no planes of counts, and the planes of the pegs serve for both.
    /// So every score has as many hits as blacks, and the rest of the kernel need not know.
    black_only: bool,
}

/// The planes "this peg has this colour" and "has at least this many of this colour".
pub(super) type Pick = [u16; 2];

const _: () = assert!(FILLED + 2 * MAX_PEGS * MAX_COLOURS <= u16::MAX as usize);

impl Layout {
    pub fn of(rules: Rules) -> Self {
        Self { pegs: rules.pegs(), colours: rules.colours(), black_only: rules.black_only() }
    }

    /// The layout for rows that have only the first few colours.
    pub fn with_colours(self, colours: usize) -> Self {
        Self { colours, ..self }
    }

    pub fn planes(self) -> usize {
        FILLED + 1 + self.planes_of_colour() * self.colours
    }

    #[inline(always)]
    fn planes_of_colour(self) -> usize {
        if self.black_only { self.pegs } else { 2 * self.pegs }
    }

    /// Passes on the two planes of each peg. A blank, like any colour past the layout, matches nothing.
    #[inline(always)]
    fn picks(self, row: impl Iterator<Item = Colour>, mut pick: impl FnMut(usize, Pick)) {
        for (position, peg) in Peg::of(row).enumerate() {
            if peg.colour.index() < self.colours {
                pick(position, self.pick(position, peg));
            }
        }
    }

    /// The nth green of one row is a hit exactly if the other row has at least n greens.
    #[inline(always)]
    fn pick(self, position: usize, peg: Peg) -> Pick {
        let first = (FILLED + 1 + self.planes_of_colour() * peg.colour.index()) as u16;
        let black = first + position as u16;
        [
            black,
            if self.black_only { black } else { first + self.pegs as u16 + u16::from(peg.earlier) },
        ]
    }
}

/// A colour in a row, and how many pegs before it have the same.
#[derive(Clone, Copy)]
pub(crate) struct Peg {
    colour: Colour,
    earlier: u8,
}

impl Peg {
    #[inline(always)]
    pub fn of(row: impl Iterator<Item = Colour>) -> impl Iterator<Item = Self> {
        let mut seen = ByColour::new(|_| 0_u8);
        row.map(move |colour| {
            let count = &mut seen[colour];
            Self { colour, earlier: std::mem::replace(count, *count + 1) }
        })
    }
}

/// Rows, in blocks of [`LANES`].
#[derive(Clone)]
pub(crate) struct Planes {
    layout: Layout,
    planes: Vec<Plane>,
}

impl Planes {
    /// Empty blocks, with room for so many rows.
    pub fn new(layout: Layout, rows: usize) -> Self {
        Self { layout, planes: vec![Plane::default(); rows.div_ceil(LANES) * layout.planes()] }
    }

    pub fn insert(&mut self, block: usize, lane: usize, row: impl Iterator<Item = Colour>) {
        let planes = &mut self.planes[block * self.layout.planes()..];
        planes[FILLED].set(lane);
        self.layout.picks(row, |_, pick| {
            pick.into_iter().for_each(|plane| planes[usize::from(plane)].set(lane))
        });
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn block_count(&self) -> usize {
        self.planes.len() / self.layout.planes()
    }

    /// The blocks from number `first` on.
    #[inline(always)]
    pub fn blocks_from(&self, first: usize) -> impl Iterator<Item = Block<'_>> {
        let size = self.layout.planes();
        let mut rest = &self.planes[first * size..];
        (first..).map_while(move |number| Some(Block { number, planes: rest.split_off(..size)? }))
    }
}

/// Up to [`LANES`] rows.
#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    pub number: usize,
    planes: &'a [Plane],
}

impl<'a> Block<'a> {
    #[inline(always)]
    pub fn filled(self) -> &'a Plane {
        &self.planes[FILLED]
    }

    /// The blacks and the hits that each lane scores against one probe.
    #[inline(always)]
    pub(super) fn score<W: Word, const WIDTH: usize>(
        self,
        probe: &[Pick; WIDTH],
        slice: usize,
    ) -> [[W; PEG_DIGITS]; 2] {
        let (mut blacks, mut hits) = ([W::zero(); WIDTH], [W::zero(); WIDTH]);
        for (peg, &[black, hit]) in probe.iter().enumerate() {
            blacks[peg] = W::load(&self.planes[usize::from(black)], slice);
            hits[peg] = W::load(&self.planes[usize::from(hit)], slice);
        }
        [count(blacks), count(hits)]
    }
}

/// Adds each lane to the class of its score.
#[inline(always)]
pub(super) fn mark<W: Word, const WIDTH: usize, const CLASSES: usize>(
    seen: &mut [W; CLASSES],
    blacks: [W; PEG_DIGITS],
    hits: [W; PEG_DIGITS],
) {
    let mut with_blacks = [W::zero(); MAX_PEGS + 1];
    // Written out, since compilers give up on unrolling both loops for long rows.
    macro_rules! rows {
        ($($hits:literal)*) => {$(
            if $hits < WIDTH + 1 {
                with_blacks[$hits] = equals(&blacks, $hits);
                let lanes = equals(&hits, $hits);
                for (black_count, &with_blacks) in with_blacks[..$hits + 1].iter().enumerate() {
                    let class = class_of(black_count, $hits);
                    if class != CLASSES - 2 {
                        seen[class] = seen[class].or_both(lanes, with_blacks);
                    }
                }
            }
        )*};
    }
    rows!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);
}

/// Rows to be scored against blocks, one at a time.
#[derive(Default)]
pub(crate) struct Probes {
    picks: Vec<Pick>,
    rows: usize,
}

impl Probes {
    /// Replaces the rows.
    #[inline]
    pub fn load<R: Iterator<Item = Colour>>(
        &mut self,
        layout: Layout,
        rows: impl ExactSizeIterator<Item = R>,
    ) {
        let width = width(layout.pegs);
        self.rows = rows.len();
        self.picks.clear();
        self.picks.resize(self.rows * width, [EMPTY as u16; 2]);
        for (index, row) in rows.enumerate() {
            let probe = &mut self.picks[index * width..][..width];
            layout.picks(row, |position, pick| probe[position] = pick);
        }
    }

    /// Like [`Probes::load`], for rows whose colours `rename` brings within the layout.
    #[inline]
    pub fn load_renamed<'a>(
        &mut self,
        layout: Layout,
        rows: impl ExactSizeIterator<Item = &'a [Peg]>,
        rename: impl Fn(Colour) -> Colour,
    ) {
        self.rows = rows.len();
        with_width!(layout.pegs, WIDTH => {
            self.picks.resize(self.rows * WIDTH, [EMPTY as u16; 2]);
            for (probe, row) in self.picks.as_chunks_mut::<WIDTH>().0.iter_mut().zip(rows) {
                for (position, pick) in probe.iter_mut().enumerate() {
                    *pick = match row.get(position) {
                        Some(&peg) => layout.pick(position, Peg { colour: rename(peg.colour), ..peg }),
                        None => [EMPTY as u16; 2],
                    };
                }
            }
        });
    }

    pub fn len(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    pub(super) fn rows<const WIDTH: usize>(&self) -> &[[Pick; WIDTH]] {
        self.picks.as_chunks().0
    }
}
