//! Rows as planes of bits, and as probes into those planes.

use super::digits::{count, equals};
use super::{LANES, Plane, class_of, width, with_width};
use crate::game::{ByColour, Code, Colour, MAX_COLOURS, MAX_PEGS, Rules};
use crate::vector::Register;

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

    /// Passes on the two planes of each peg. A blank, like any colour past the layout, matches
    /// nothing.
    #[inline(always)]
    fn picks(self, row: impl Iterator<Item = Colour>, mut pick: impl FnMut(usize, Pick)) {
        let mut seen = ByColour::new(|_| 0_u8);
        for (position, colour) in row.enumerate() {
            if colour.index() < self.colours {
                pick(position, self.pick(position, colour, seen[colour]));
                seen[colour] += 1;
            }
        }
    }

    /// The planes of a peg that follows `earlier` others of its colour. The nth green of one row is
    /// a hit exactly if the other row has at least n greens.
    #[inline(always)]
    fn pick(self, position: usize, colour: Colour, earlier: u8) -> Pick {
        let first = (FILLED + 1 + self.planes_of_colour() * colour.index()) as u16;
        let black = first + position as u16;
        [black, if self.black_only { black } else { first + self.pegs as u16 + u16::from(earlier) }]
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

    /// The blacks that each lane scores against one probe.
    #[inline(always)]
    pub(super) fn blacks<W: Register, const WIDTH: usize>(
        self,
        probe: &[Pick; WIDTH],
        slice: usize,
    ) -> [W; PEG_DIGITS] {
        self.sum(probe, 0, slice)
    }

    /// The hits that each lane scores against one probe.
    #[inline(always)]
    pub(super) fn hits<W: Register, const WIDTH: usize>(
        self,
        probe: &[Pick; WIDTH],
        slice: usize,
    ) -> [W; PEG_DIGITS] {
        self.sum(probe, 1, slice)
    }

    #[inline(always)]
    fn sum<W: Register, const WIDTH: usize>(
        self,
        probe: &[Pick; WIDTH],
        kind: usize,
        slice: usize,
    ) -> [W; PEG_DIGITS] {
        let mut bits = [W::zero(); WIDTH];
        for (bit, pick) in bits.iter_mut().zip(probe) {
            *bit = W::load(&self.planes[usize::from(pick[kind])], slice);
        }
        count(bits)
    }
}

/// For each number of blacks, the lanes that have scored so many against some probe.
#[derive(Clone, Copy)]
pub(super) struct BlacksSeen<W>([W; MAX_PEGS + 1]);

/// Runs `$body` with `$count` set to each number of pegs up to `$width`. Compilers give up on
/// unrolling such loops for long rows.
macro_rules! for_each_count {
    ($count:ident in $width:ident => $body:block) => {
        for_each_count!($count in $width => $body; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
    };
    ($count:ident in $width:ident => $body:block; $($value:literal)*) => {{$(
        let $count: usize = $value;
        if $count <= $width $body
    )*}};
}

impl<W: Register> BlacksSeen<W> {
    #[inline(always)]
    pub fn none() -> Self {
        Self([W::zero(); _])
    }

    #[inline(always)]
    pub fn add<const WIDTH: usize>(&mut self, blacks: [W; PEG_DIGITS]) {
        for_each_count!(count in WIDTH => {
            self.0[count] = self.0[count] | equals(&blacks, count, WIDTH);
        });
    }

    /// Adds each lane to the classes of its scores, given the hits that all the probes had.
    #[inline(always)]
    pub fn mark<const WIDTH: usize, const CLASSES: usize>(
        &self,
        seen: &mut [W; CLASSES],
        hits: [W; PEG_DIGITS],
    ) {
        for_each_count!(hit_count in WIDTH => {
            let lanes = equals(&hits, hit_count, WIDTH);
            for (black_count, &with_blacks) in self.0[..hit_count + 1].iter().enumerate() {
                let class = class_of(black_count, hit_count);
                // No hits means no blacks, and with all pegs black or all but one none is white.
                seen[class] = match (black_count, hit_count) {
                    (_, 0) => seen[class] | lanes,
                    _ if class == CLASSES - 2 => continue,
                    _ if black_count + 1 >= WIDTH => seen[class] | with_blacks,
                    _ => seen[class].or_both(lanes, with_blacks),
                };
            }
        });
    }
}

/// Rows to be scored against blocks, one at a time.
///
/// Rows with the same colours in another order have the same hits against everything, so a *run*
/// of such rows has its hits worked out once.
#[derive(Default)]
pub(crate) struct Probes {
    picks: Vec<Pick>,
    ends_run: Vec<bool>,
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
        self.ends_run.clear();
        self.ends_run.resize(rows.len(), true);
        self.picks.clear();
        self.picks.resize(rows.len() * width, [EMPTY as u16; 2]);
        for (index, row) in rows.enumerate() {
            let probe = &mut self.picks[index * width..][..width];
            layout.picks(row, |position, pick| probe[position] = pick);
        }
    }

    /// Like [`Probes::load`], for codes whose colours `rename` brings within the layout. It finds
    /// the runs among neighbours.
    #[inline]
    pub fn load_renamed<'a>(
        &mut self,
        layout: Layout,
        codes: impl ExactSizeIterator<Item = &'a Code> + DoubleEndedIterator,
        rename: impl Fn(Colour) -> Colour,
    ) {
        self.ends_run.resize(codes.len(), true);
        let mut next = None;
        with_width!(layout.pegs, WIDTH => {
            self.picks.resize(codes.len() * WIDTH, [EMPTY as u16; 2]);
            let probes = self.picks.as_chunks_mut::<WIDTH>().0.iter_mut().zip(&mut self.ends_run);
            for ((probe, ends_run), code) in probes.rev().zip(codes.rev()) {
                *ends_run = (next.replace(code.colour_counts()) != Some(code.colour_counts())) | layout.black_only;
                let pegs: [_; WIDTH] = std::array::from_fn(|position| code.peg(position));
                *probe = std::array::from_fn(|position| {
                    let earlier = pegs[..position].iter().filter(|&&peg| peg == pegs[position]).count();
                    layout.pick(position, rename(pegs[position]), earlier as u8)
                });
                if layout.pegs < WIDTH {
                    probe[layout.pegs..].fill([EMPTY as u16; 2]);
                }
            }
        });
    }

    pub fn len(&self) -> usize {
        self.ends_run.len()
    }

    /// For each row, whether it is the last of its run.
    #[inline(always)]
    pub(super) fn ends_run(&self) -> &[bool] {
        &self.ends_run
    }

    #[inline(always)]
    pub(super) fn rows<const WIDTH: usize>(&self) -> &[[Pick; WIDTH]] {
        self.picks.as_chunks().0
    }
}
