//! Marks that only draw. They may stand for a rule that is written nowhere but in the setter's notes.

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::{Map, Value};

pub(super) const KEYS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// How SudokuPad starts the text of a cage that holds something other than a rule.
const METADATA: [&str; 5] = ["solution:", "title:", "author:", "rules:", "msg"];

/// A warning, if anything is drawn that is not the picture of a rule that we read.
pub(super) fn warning(json: &Map<String, Value>) -> Option<String> {
    let rules = json.iter().filter(|(key, _)| !KEYS.contains(&key.as_str()));
    let rule_lines: HashSet<&Value> =
        rules.flat_map(|(_, rules)| items(rules)).flat_map(|rule| items(&rule["lines"])).collect();
    let is_explained = |mark: &Value| {
        let text = mark["value"].as_str().unwrap_or_default();
        let lines = items(&mark["lines"]);
        mark["fromConstraint"].is_string()
            || matches!(text, "FOW" | "FOGLIGHT")
            || METADATA.iter().any(|name| text.starts_with(name))
            || !lines.is_empty() && lines.iter().all(|line| rule_lines.contains(line))
    };
    let has_other =
        |key: &&str| json.get(*key).is_some_and(|all| !items(all).iter().all(is_explained));
    let keys = KEYS.into_iter().filter(has_other).join(", ");
    (!keys.is_empty()).then(|| {
        format!(
            "some marks are only drawn ({keys}), so the puzzle may have rules that we cannot see"
        )
    })
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
