//! Zones in small scenes. `zones_model` tests them on random play.

use std::collections::BTreeMap;

use game_patterns_chance::{
    Generator, MAX_ZONE_SEATS, MAX_ZONES, Pick, Scripted, Zone, ZoneError, ZoneRefusal, Zones,
};

type Cards = Zones<&'static str, char>;

/// Seat 0 holds `abbc`.
fn table() -> Cards {
    let mut cards = Zones::new([
        Zone::face_down("pile").with_cards("abbc".chars()),
        Zone::hand("hand", 0),
        Zone::face_up("table"),
        Zone::face_down("other deck").with_deck(1),
    ])
    .unwrap();
    cards.shuffle(&"pile", &mut Generator::new(1)).unwrap();
    cards.move_all(&"pile", &"hand").unwrap();
    cards
}

fn seen(cards: &Cards, seat: usize, zone: &'static str) -> String {
    cards.view(seat).cards(&zone).map(|card| card.unwrap_or(&'?')).collect()
}

#[test]
fn a_card_put_on_top_is_known_to_its_owner_alone() {
    let mut cards = table();
    cards.reveal(&"hand", Pick::Card('c')).unwrap();
    assert_eq!(seen(&cards, 1, "hand"), "c???");
    cards.move_card(&"hand", Pick::Card('a'), &"pile").unwrap();
    assert_eq!([seen(&cards, 0, "pile"), seen(&cards, 1, "pile")], ["a", "?"]);
    // Seat 1 cannot tell whether the `c` was the card that moved.
    assert_eq!(seen(&cards, 1, "hand"), "???");
}

#[test]
fn playing_a_revealed_card_does_not_give_away_a_second_copy() {
    let mut cards = table();
    cards.reveal(&"hand", Pick::At(2)).unwrap();
    cards.reveal(&"hand", Pick::At(1)).unwrap();
    assert_eq!(seen(&cards, 1, "hand"), "b???");
    cards.move_card(&"hand", Pick::At(2), &"table").unwrap();
    assert_eq!(seen(&cards, 1, "hand"), "???");
}

#[test]
fn every_deal_of_the_unseen_cards_is_equally_likely() {
    let mut cards: Cards =
        Zones::new([Zone::face_down("pile").with_cards("abcd".chars()), Zone::hand("hand", 0)])
            .unwrap();
    let rng = &mut Generator::new(2);
    cards.shuffle(&"pile", rng).unwrap();
    cards.draw(&"pile", &"hand").unwrap();
    cards.peek(1, &"pile", Pick::At(1)).unwrap();
    let (view, mut deals) = (cards.view(1), BTreeMap::new());
    for _ in 0..3_000 {
        let sample = view.sample(rng);
        let deal: String = sample.cards(&"hand").chain(sample.cards(&"pile")).collect();
        *deals.entry(deal).or_insert(0) += 1;
    }
    // Three unseen cards lie in 3! ways. The margin is four standard deviations.
    assert_eq!(deals.len(), 6);
    assert!(deals.values().all(|count| (418..=582).contains(count)), "{deals:?}");
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let mut cards = table();
    let hidden = ZoneRefusal::HiddenBetweenDecks { from: "hand", to: "other deck" };
    assert_eq!(cards.draw(&"hand", &"other deck"), Err(hidden.clone()));
    assert_eq!(cards.move_all(&"hand", &"other deck"), Err(hidden));
    assert_eq!(cards.draw(&"pile", &"hand"), Err(ZoneRefusal::NoSuchCard("pile")));
    assert_eq!(cards.draw(&"hand", &"attic"), Err(ZoneRefusal::Unknown("attic")));
    assert_eq!(cards.shuffle(&"attic", &mut Scripted::new([])), Err(ZoneRefusal::Unknown("attic")));
    assert_eq!(cards.peek_all(MAX_ZONE_SEATS, &"hand"), Err(ZoneRefusal::SeatTooHigh(31)));
    let too_deep = ZoneRefusal::NoSuchPosition { zone: "pile", position: usize::MAX };
    assert_eq!(cards.move_card_to(&"hand", Pick::Top, &"pile", usize::MAX), Err(too_deep));
    assert_eq!(cards, table());
    assert_eq!(cards.view(usize::MAX), cards.view(None));
}

#[test]
fn bad_layouts_and_saves_are_refused() {
    let new = |zones: Vec<Zone<usize, char>>| Zones::new(zones).unwrap_err();
    let twice = new(vec![Zone::face_up(7), Zone::face_down(7)]);
    assert_eq!(format!("{twice:?}"), "two zones are named 7");
    assert_eq!(new(vec![Zone::hand(7, MAX_ZONE_SEATS)]), ZoneError::SeatTooHigh(7));
    assert_eq!(new(vec![Zone::face_up(7).with_deck(MAX_ZONES)]), ZoneError::DeckTooHigh(7));
    assert_eq!(new((0..=MAX_ZONES).map(Zone::face_up).collect()), ZoneError::TooManyZones);

    let save = serde_json::to_string(&table()).unwrap();
    for (good, bad) in [(r#""card":"a""#, r#""card":"z""#), (r#""known_by":1"#, r#""known_by":2"#)]
    {
        let loaded = serde_json::from_str::<Zones<String, char>>(&save.replacen(good, bad, 1));
        assert!(loaded.unwrap_err().to_string().contains(r#"the saved zone "hand""#));
    }
}
