use serde_json::Value;

use crate::run::{failure, output};

#[test]
fn the_chart_gives_each_total_its_chance_and_marks_the_roll() {
    let chart = output("dice", &[]);
    let total = chart.strip_prefix("4d6dl1 rolls ").unwrap().split(' ').next().unwrap();
    let rows: Vec<Vec<_>> = chart.lines().map(|line| line.split_whitespace().collect()).collect();
    // Of the 1,296 throws, 1 makes 3 and 21 make 18.
    assert!(rows.iter().any(|row| row.starts_with(&["3", "0.08%", "100.00%"])), "{chart}");
    assert!(rows.iter().any(|row| row.starts_with(&["18", "1.62%", "1.62%"])), "{chart}");
    assert!(rows.iter().any(|row| row.ends_with(&["rolled"]) && row[0] == total), "{chart}");
}

#[test]
fn many_totals_share_rows() {
    let chart = output("dice", &["30d20"]);
    assert!(chart.lines().count() < 50 && chart.contains(" to 600 "), "{chart}");
}

#[test]
fn json_has_the_roll_and_the_odds() {
    let report = output("dice", &["-2d6+-1", "--seed", "5", "--json"]);
    let report: Value = serde_json::from_str(&report).unwrap();
    let faces = report["dice"].as_array().unwrap().iter().map(|die| die["face"].as_i64().unwrap());
    assert_eq!(report["total"], -1 - faces.sum::<i64>());
    assert_eq!(report["odds"].as_object().unwrap().len(), 11);
    assert!((report["odds"]["-8"].as_f64().unwrap() - 1.0 / 6.0).abs() < 1e-12);
}

#[test]
fn a_refusal_names_its_cause() {
    assert!(failure("dice", &["2d6 / 2"]).contains("\n  2d6 / 2\n      ^"));
    assert!(failure("dice", &["d2000000"]).contains("the limit is 1000000"));
}
