//! The solver and the analysis, through the public API. Plain, slow oracles judge the fast paths.

mod advice;
mod assistant;
mod auto;
mod batch;
mod boards;
mod clues;
#[path = "../game/common.rs"]
#[allow(dead_code)]
mod common;
mod contradictions;
mod counting;
mod evasive;
mod explanations;
mod facts;
mod known;
mod large;
mod limits;
mod lists;
mod one_step;
mod opponent;
mod optimal;
mod rating;
mod review;
mod threads;
mod traits;
mod trees;
mod unpruned;
mod variants;
mod watching;
mod worst_case;
