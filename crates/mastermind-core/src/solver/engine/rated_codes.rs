//! Rating the codes of a small position as guesses, with the plain scorer. For so few, that is
//! quicker than loading the kernel.

use super::classes::MAX_CLASSES;
use super::{CodeId, Job, Work, Worker, costs};
use crate::game::Guess;

/// A guess that could be the secret, and a number that rates it.
#[derive(Clone, Copy)]
pub(crate) struct RatedCode {
    pub guess: Guess,
    pub rating: usize,
}

impl Worker<'_> {
    /// Of the codes themselves, the first with the most parts, counting the win.
    #[inline]
    pub fn code_with_most_parts(&mut self, codes: &[CodeId]) -> RatedCode {
        let job = self.job;
        self.charge(costs::SCORE * (codes.len() as Work).pow(2) / 2);
        // Code for each size has no loop whose end the processor must guess.
        macro_rules! by_size {
            ($($size:literal)*) => {
                match codes.len() {
                    $($size if job.branching < u64::BITS as usize => most_parts::<$size>(job, codes),)*
                    _ => first_best(job, codes, codes.len(), |sizes| sizes.iter().filter(|&&size| size > 0).count()),
                }
            };
        }
        let (code, rating) = by_size!(3 4 5 6 7 8 9 10 11 12);
        RatedCode { guess: job.as_guess(code), rating }
    }

    /// Of the codes themselves, the first whose largest part is smallest.
    pub fn code_with_smallest_parts(&mut self, codes: &[CodeId]) -> RatedCode {
        self.charge(costs::SCORE * (codes.len() as Work).pow(2));
        let spared =
            |sizes: &[u8]| codes.len() - usize::from(sizes.iter().copied().fold(0, u8::max));
        let (code, spared) = first_best(self.job, codes, codes.len() - 1, spared);
        RatedCode { guess: self.job.as_guess(code), rating: codes.len() - spared }
    }
}

/// The first code with the most parts, and their number. Scoring is symmetric, so each pair is
/// scored once, and each code notes its classes as bits.
#[inline(never)]
fn most_parts<const CODES: usize>(job: &Job, ids: &[CodeId]) -> (CodeId, usize) {
    let codes: [_; CODES] = std::array::from_fn(|index| job.code(ids[index]));
    let mut seen = [0_u64; CODES];
    let mut best = 0;
    let mut most = 0;
    for index in 0..CODES {
        let guess = Guess::from(*codes[index]);
        for other in index + 1..CODES {
            let class = 1 << (job.classes.of(codes[other], &guess) % u64::BITS as usize);
            seen[index] |= class;
            seen[other] |= class;
        }
        let parts = 1 + seen[index].count_ones() as usize;
        (best, most) = if parts > most { (index, parts) } else { (best, most) };
        if CODES > 4 && most == CODES {
            break;
        }
    }
    (ids[best], most)
}

/// The first of at most 255 codes to rate highest by the sizes of its parts. None rates above
/// `ceiling`.
fn first_best(
    job: &Job,
    codes: &[CodeId],
    ceiling: usize,
    rate: impl Fn(&[u8]) -> usize,
) -> (CodeId, usize) {
    let mut best = (codes[0], 0);
    let mut sizes = [0_u8; MAX_CLASSES];
    let used = (job.branching + 1).next_multiple_of(16);
    for &code in codes {
        let guess = job.as_guess(code);
        sizes[..used].fill(0);
        codes.iter().for_each(|&other| sizes[job.classes.of(job.code(other), &guess)] += 1);
        best = std::cmp::max_by_key((code, rate(&sizes[..used])), best, |&(_, rating)| rating);
        if best.1 == ceiling {
            break;
        }
    }
    best
}
