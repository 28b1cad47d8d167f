//! Numbering the feedback of one game, so that it can index small tables and sets of bits.

use crate::game::{Code, Feedback, Guess, Rules};

/// Every class is below this.
pub(super) const MAX_CLASSES: usize = u8::MAX as usize + 1;

pub(super) struct Classes {
    /// By class: lowest first, and so with the win last.
    pub feedbacks: Vec<Feedback>,
    /// The class of what the codebreaker is told, by the key of the classic score.
    of_score: Box<[u8; Feedback::KEYS]>,
}

impl Classes {
    pub fn new(rules: Rules) -> Self {
        let feedbacks: Vec<_> = rules.feedbacks().collect();
        let mut of_score = Box::new([0; _]);
        for score in crate::kernel::feedbacks(rules.pegs()) {
            if let Ok(class) = feedbacks.binary_search(&rules.tell(score)) {
                of_score[score.key()] = u8::try_from(class).expect("16 pegs have 152 classes");
            }
        }
        Self { feedbacks, of_score }
    }

    #[inline]
    pub fn of(&self, code: &Code, guess: &Guess) -> usize {
        self.of_score[code.answer(guess).key()].into()
    }
}
