//! Runs the `console` blocks of the README and `docs/`, a page at a time in one folder.
//!
//! `$ cat FILE` writes the lines below it to FILE. `$ mastermind ARGS` is given whatever follows
//! a prompt in the lines below it, and must print those lines, any notes on standard error first;
//! `...` stands for any number of lines.

#[allow(dead_code)]
#[path = "cli/common.rs"]
mod common;

use std::fs;
use std::path::Path;

use common::Desk;

#[test]
fn every_transcript_is_true() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|end| end == "md"));
    let commands: usize = pages.chain([root.join("README.md")]).map(|page| check(&page)).sum();
    assert!(commands > 10, "only {commands} commands were found");
}

/// Returns the number of commands on the page.
fn check(page: &Path) -> usize {
    let text = fs::read_to_string(page).unwrap().replace('\r', "");
    let desk = Desk::new();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let steps: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for step in &steps {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        if let Some(name) = command.strip_prefix("cat ") {
            desk.write(name, shown);
            continue;
        }
        let typed: String = shown.lines().filter_map(typed_at_prompt).collect();
        let run = desk.run(command.strip_prefix("mastermind").unwrap(), typed);
        assert_eq!(run.status, Some(0), "{page:?}: {command} gave {run:?}");
        let printed = run.err + &run.out;
        let lines = |text| Vec::from_iter(str::lines(text).map(str::trim_end));
        assert!(matches(&lines(shown), &lines(&printed)), "{page:?}: {command} gave:\n{printed}");
    }
    steps.len()
}

fn typed_at_prompt(line: &str) -> Option<String> {
    let (prompt, typed) = line.split_once("> ")?;
    let is_prompt = prompt.is_empty() || prompt.starts_with(['G', 'F', 'Y']);
    is_prompt.then(|| format!("{typed}\n"))
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}
