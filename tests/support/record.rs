//! Positions in a form that compares equal however they were read.

use pencilmark::Position;
use serde_json::Value;

/// A position without its title, and with its regions and cages in one order.
pub(crate) fn record(position: &Position) -> Value {
    let mut record: Value = serde_json::from_str(&position.to_json(None)).unwrap();
    record.as_object_mut().unwrap().retain(|field, _| !["name", "level", "code"].contains(&field.as_str()));
    if let Some(labels) = record["regions"].as_str() {
        record["regions"] = labels.chars().map(|label| labels.find(label)).collect();
    }
    if let Some(cages) = record.get_mut("cages").and_then(Value::as_array_mut) {
        cages.sort_by_key(Value::to_string);
    }
    record
}
