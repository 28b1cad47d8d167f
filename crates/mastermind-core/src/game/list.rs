//! The list of codes that a board may be limited to, such as a list of words.

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Arc;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::Code;

/// Codes in order, each once. A clone shares them, since a dictionary is large and boards are
/// cloned often.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct CodeList(Arc<[Code]>);

impl CodeList {
    pub fn new(mut codes: Vec<Code>) -> Self {
        codes.sort_unstable();
        codes.dedup();
        Self(codes.into())
    }

    pub fn codes(&self) -> &[Code] {
        &self.0
    }

    pub fn contains(&self, code: Code) -> bool {
        self.0.binary_search(&code).is_ok()
    }
}

impl fmt::Debug for CodeList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CodeList").field("len", &self.0.len()).finish()
    }
}
