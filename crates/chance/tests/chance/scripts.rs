use game_patterns_chance::{
    Dice, Generator, Odds, RandomSource, Scripted, Weighted, between, pick, shuffle,
};

#[test]
fn hit_and_miss_are_the_two_ends_of_any_choice() {
    let script = &mut Scripted::new([Scripted::HIT, Scripted::MISS].repeat(2));
    assert_eq!([between(-2, 5, script), between(-2, 5, script)], [-2, 5]);
    assert_eq!([pick(b"abc", script), pick(b"abc", script)], [Some(&b'a'), Some(&b'c')]);

    let mut items = [1, 2, 3];
    shuffle(&mut items, &mut Scripted::new([Scripted::MISS; 2]));
    assert_eq!(items, [1, 2, 3]);
}

#[test]
fn odds_succeed_on_exactly_their_share_of_draws() {
    let (odds, mut script) = (Odds::percent(60).unwrap(), Scripted::new(0..5));
    assert_eq!([(); 5].map(|()| odds.roll(&mut script)), [true, true, true, false, false]);
}

#[test]
fn a_choice_with_one_outcome_draws_nothing() {
    let script = &mut Scripted::new([]);
    assert!(Odds::ALWAYS.roll(script) && !Odds::percent(0).unwrap().roll(script));
    assert_eq!((between(4, 4, script), Dice::from(7).roll(script)), (4, 7));
    assert_eq!((pick(&[1], script), pick(&[0; 0], script)), (Some(&1), None));
    assert_eq!(Weighted::new([('a', 0), ('b', 9)]).unwrap().pick(script), &'b');
    assert!(script.is_exactly_spent());
}

#[test]
fn an_overrun_script_says_so_and_plays_on() {
    let mut script = Scripted::new([3]);
    assert_eq!((script.remaining(), script.is_exactly_spent()), (1, false));
    assert_eq!((script.up_to(9), script.is_exactly_spent()), (3, true));
    assert_eq!(script.up_to(999), Generator::new(0).up_to(999));
    assert!(!script.is_exactly_spent());
}
