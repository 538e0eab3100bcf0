use game_patterns_chance::{Odds, OddsError};
use serde_json::{from_value, json};

#[test]
fn a_designer_may_write_odds_in_any_of_four_ways() {
    for written in
        [json!("1 IN 5"), json!(" 2 / 10"), json!("20 %"), json!({"hits": 1, "out_of": 5})]
    {
        assert_eq!(from_value::<Odds>(written).unwrap(), Odds::new(1, 5).unwrap());
    }
}

#[test]
fn a_percentage_may_have_decimals() {
    for (text, hits, out_of) in [
        ("2.5%", 1, 40),
        (" 12.50 %", 1, 8),
        (".5%", 1, 200),
        (".0%", 0, 1),
        ("100.000000000000%", 1, 1),
        ("0.0000001%", 1, 1_000_000_000),
    ] {
        assert_eq!(text.parse(), Odds::new(hits, out_of), "{text}");
    }
    assert_eq!("33.33333333%".parse::<Odds>(), Err(OddsError::TooPrecise));
    assert!(matches!("100.1%".parse::<Odds>(), Err(OddsError::NotAProbability { .. })));
}

#[test]
fn anything_else_is_refused() {
    for text in
        ["", "20", "0.2", "1.%", "1.2.3%", "2,5%", "2. 5%", "-0.5%", "1.é%", "-1%", "1 in", "1/2/3"]
    {
        assert_eq!(text.parse::<Odds>(), Err(OddsError::Unreadable), "{text}");
    }
    assert_eq!("101%".parse::<Odds>(), Err(OddsError::NotAProbability { hits: 101, out_of: 100 }));
    assert!(from_value::<Odds>(json!(20)).unwrap_err().to_string().contains("20%"));
}
