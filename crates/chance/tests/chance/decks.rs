use game_patterns_chance::{Deck, Generator};

#[test]
fn cards_come_from_the_top_and_go_where_they_are_put() {
    let mut deck = Deck::new(['a', 'b', 'c']);
    assert_eq!(deck.draw(), Some('a'));
    deck.put_bottom('a');
    deck.put_top('z');
    assert_eq!(deck.iter().collect::<String>(), "zbca");
}

#[test]
fn discards_return_only_when_the_pile_has_run_out() {
    let (mut deck, mut rng) = (Deck::new(['a']), Generator::new(0));
    deck.discard('b');
    assert_eq!(deck.draw_or_reshuffle(&mut rng), Some('a'));
    assert_eq!((deck.draw(), deck.discards()), (None, &['b'][..]));
    assert_eq!(deck.draw_or_reshuffle(&mut rng), Some('b'));
    assert_eq!(deck.draw_or_reshuffle(&mut rng), None);
}

#[test]
fn a_held_card_stays_out_until_it_is_released_once() {
    let mut deck = Deck::new(['a', 'b']);
    let card = deck.draw().unwrap();
    deck.hold(card);
    deck.reshuffle(&mut Generator::new(0));
    assert_eq!((deck.len(), deck.held()), (1, &['a'][..]));
    assert_eq!(
        [deck.release(&'b'), deck.release(&'a'), deck.release(&'a')],
        [None, Some('a'), None]
    );
}
