//! The JSON that `docs/formats.md` promises. A release may add to it, and change nothing.
//!
//! `transcripts/json.txt` was recorded from releases. A call has its arguments after `$`, its input
//! after `<`, its events, and its exit status. `"*"` stands for a value that the manual lets change,
//! such as a message or a choice of `auto`.

use serde_json::Value;

use crate::common::Desk;

#[test]
fn the_commands_only_gain_fields() {
    let transcript = include_str!("transcripts/json.txt");
    let desk = Desk::new();
    for call in transcript.split("\n\n") {
        let marked = |mark| call.lines().filter_map(move |line| line.strip_prefix(mark));
        let args = marked("$ ").next().unwrap();
        let input: String = marked("<").flat_map(|line| [line.trim(), "\n"]).collect();
        if let Some(name) = args.strip_prefix("cat ") {
            desk.write(name, input);
            continue;
        }
        let run = desk.run(&format!("{args} --json"), input);
        let old = call.lines().filter(|line| line.starts_with('{'));
        let old: Vec<Value> = old.map(|line| serde_json::from_str(line).unwrap()).collect();
        let new = run.events();
        assert_eq!(new.len(), old.len(), "{args}:\n{}", run.out);
        for (new, old) in new.iter().zip(&old) {
            assert!(keeps(new, old), "{args}:\n{old} has become\n{new}");
        }
        assert_eq!(run.status, marked("exit ").next().unwrap().parse().ok(), "{args}");
    }
}

fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::String(any)) if any == "*" => true,
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(name, old)| {
            new.get(name).is_some_and(|new| match (name.as_str(), new, old) {
                // A prompt may learn new words.
                ("commands", Value::Array(new), Value::Array(old)) => {
                    old.iter().all(|word| new.contains(word))
                }
                _ => keeps(new, old),
            })
        }),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        // Averages were recorded to six places.
        (Value::Number(new), Value::Number(old)) if old.is_f64() => {
            (new.as_f64().unwrap() - old.as_f64().unwrap()).abs() < 1e-6
        }
        _ => new == old,
    }
}
