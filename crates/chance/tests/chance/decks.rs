use std::collections::BTreeMap;

use game_patterns_chance::{DealRefusal, Deck, Generator, RandomSource};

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

#[test]
fn a_deal_that_is_short_of_cards_deals_none() {
    let (mut deck, mut hands) = (Deck::new(1..=5), [vec![9], vec![]]);
    assert_eq!(deck.deal(&mut hands, 3), Err(DealRefusal::TooFewCards { needed: 6, left: 5 }));
    assert!(deck.deal(&mut hands, usize::MAX).is_err());
    assert_eq!(deck.deal(&mut [], 3), Ok(()));
    assert_eq!((deck.len(), hands), (5, [vec![9], vec![]]));
}

#[test]
fn a_redeal_moves_only_unseen_cards_and_forgets_where_they_were() {
    let redealt = |mut hands: [Vec<u8>; 3], pile: [u8; 3], seed| {
        let mut deck = Deck::new(pile);
        deck.discard(0);
        deck.redeal(&mut hands, 1, &mut Generator::new(seed));
        (hands, deck)
    };
    let one = |seed| redealt([vec![1, 2], vec![9, 3], vec![4]], [5, 6, 7], seed);
    let (hands, deck) = one(0);
    assert_eq!((&hands[1][..], deck.discards()), (&[9, 3][..], &[0][..]));
    assert_eq!([hands[0].len(), hands[2].len(), deck.len()], [2, 1, 3]);
    let mut unseen = Vec::from_iter(hands[0].iter().chain(&hands[2]).chain(deck.iter()).copied());
    unseen.sort();
    assert_eq!(unseen, [1, 2, 4, 5, 6, 7]);

    assert_eq!(one(0), redealt([vec![7, 4], vec![9, 3], vec![6]], [2, 1, 5], 0));
    assert_ne!(one(0), one(1));
}

/// Every way to give three hands one of five cards each, by trying them all.
fn deals_that_fit(may_hold: impl Fn(usize, &u32) -> bool) -> Vec<[u32; 3]> {
    let all = (0..125).map(|number| [number % 5, number / 5 % 5, number / 25]);
    let distinct = all.filter(|[a, b, c]| a != b && b != c && a != c);
    distinct.filter(|deal| (0..3).all(|hand| may_hold(hand, &deal[hand]))).collect()
}

/// Redeals for a fourth seat, which holds nothing.
fn redeal_five(may_hold: impl Fn(usize, &u32) -> bool, rng: &mut Generator) -> Option<[u32; 3]> {
    let before = (Deck::new([3, 4]), [vec![0], vec![1], vec![2], vec![]], rng.clone());
    let (mut deck, mut hands, _) = before.clone();
    if deck.redeal_where(&mut hands, 3, may_hold, rng).is_ok() {
        return Some([hands[0][0], hands[1][0], hands[2][0]]);
    }
    assert_eq!((deck, hands, rng.clone()), before);
    None
}

#[test]
fn a_restricted_redeal_finds_a_deal_whenever_there_is_one() {
    let rng = &mut Generator::new(0);
    let mut refusals = 0;
    for _ in 0..500 {
        let allowed = [(); 3].map(|()| rng.up_to(31) & rng.up_to(31));
        let may_hold = |hand: usize, card: &u32| allowed[hand] >> card & 1 == 1;
        let fitting = deals_that_fit(may_hold);
        match redeal_five(may_hold, rng) {
            Some(deal) => assert!(fitting.contains(&deal), "{allowed:?}"),
            None => {
                assert_eq!(fitting.len(), 0, "{allowed:?}");
                refusals += 1;
            }
        }
    }
    assert!((50..450).contains(&refusals), "{refusals}");
}

#[test]
fn the_deals_that_fit_are_about_equally_likely() {
    let may_hold = |hand: usize, card: &u32| *card < [5, 3, 2][hand];
    let fitting = deals_that_fit(may_hold);
    let (rng, mut counts) = (&mut Generator::new(0), BTreeMap::new());
    for _ in 0..500 * fitting.len() {
        *counts.entry(redeal_five(may_hold, rng)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), fitting.len());
    assert!(counts.values().all(|count| (420..580).contains(count)), "{counts:?}");
}
