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
fn anything_else_is_refused() {
    for text in ["", "20", "0.2", "12.5%", "-1%", "1 in", "1/2/3"] {
        assert_eq!(text.parse::<Odds>(), Err(OddsError::Unreadable), "{text}");
    }
    assert_eq!("101%".parse::<Odds>(), Err(OddsError::NotAProbability { hits: 101, out_of: 100 }));
    assert!(from_value::<Odds>(json!(20)).unwrap_err().to_string().contains("20%"));
}
