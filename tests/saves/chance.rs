use game_patterns::chance::{
    Deck, Dice, Generator, Odds, Pick, RandomSource, Scripted, Weighted, Zone, Zones,
};

use crate::harness::check;

#[test]
fn generator() {
    check("chance-generator", Generator::fork, |generator, _| generator.up_to(u32::MAX));
}

#[test]
fn scripted() {
    check("chance-scripted", |_| Scripted::new(0..50), |script, _| script.up_to(45));
}

#[test]
fn odds() {
    let start = |rng: &mut Generator| Odds::new(rng.up_to(9), 12).unwrap();
    check("chance-odds", start, |odds, rng| {
        assert!((Odds::NEVER..=Odds::ALWAYS).contains(odds));
        odds.roll(rng)
    });
}

#[test]
fn dice() {
    let start = |_: &mut _| ["4d6kh3-d4+2", "-7"].map(|text| text.parse::<Dice>().unwrap());
    check("chance-dice", start, |all, rng| {
        all.each_ref().map(|dice| {
            let total = dice.roll(rng);
            assert!((dice.min()..=dice.max()).contains(&total));
            total
        })
    });
}

/// Every rule of the notation, and the dice that a roll reports.
#[test]
fn dice_roll() {
    let start = |rng: &mut Generator| {
        let dice: Dice = "(5d4r1!dl1dh1+2)*2-2d6ro<=2!!>=5kl1+2dF".parse().unwrap();
        (dice.roll_shown(rng), dice)
    };
    check("chance-dice-roll", start, |(roll, dice), rng| {
        let shown = roll.to_string();
        *roll = dice.roll_shown(rng);
        assert!((dice.min()..=dice.max()).contains(&roll.total));
        shown
    });
}

#[test]
fn deck() {
    let step = |deck: &mut Deck<u8>, rng: &mut Generator| {
        let card = deck.draw_or_reshuffle(rng)?;
        match rng.up_to(9) {
            0 => deck.hold(card),
            1..=3 => deck.put_bottom(card),
            _ => deck.discard(card),
        }
        Some(card)
    };
    check("chance-deck", |_| Deck::new(1..=30), step);
}

#[test]
fn zones() {
    let start = |_: &mut _| {
        let pile = Zone::face_down(0).with_cards([1, 1, 2, 2, 3, 4, 5, 6]);
        Zones::new([pile, Zone::hand(1, 0), Zone::hand(2, 1), Zone::face_up(3).with_deck(1)])
            .unwrap()
    };
    check("chance-zones", start, |cards: &mut Zones<u32, u8>, rng| {
        let (from, to, pick) = (rng.up_to(3), rng.up_to(3), Pick::At(rng.up_to(1) as usize));
        let result = match rng.up_to(5) {
            0 => cards.shuffle(&from, rng).map(|()| 0),
            1 => cards.peek(2, &from, pick),
            _ => cards.move_card(&from, pick, &to),
        };
        let view = cards.view(2);
        assert_eq!(view.sample(rng).view(2), view);
        (result, view)
    });
}

#[test]
fn weighted() {
    let start = |_: &mut _| Weighted::new([('a', 3), ('b', 0), ('c', 5)]).unwrap();
    check("chance-weighted", start, |table, rng| {
        let item = *table.pick(rng);
        assert!(table.rows().iter().any(|row| row.item == item && row.weight > 0));
        item
    });
}
