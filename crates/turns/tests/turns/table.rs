//! Seat order through everything that a game does to it.

use game_patterns_turns::{
    Direction, Event, MAX_OWED, MAX_PLAYERS, Order, Place, Table, TableError, TurnRefusal,
};

fn table(players: &str) -> Table<char> {
    Table::new(players.chars()).unwrap()
}

/// Plays up to `turns` turns, the one in progress first: `|` is a lap's end, and `(B)` a skip.
fn play(table: &mut Table<char>, turns: usize) -> String {
    let mut log = String::new();
    for _ in 0..turns {
        let Some(&player) = table.current() else { break };
        log.push(player);
        let note = |event| match event {
            Event::Skipped(player) => log.extend(['(', player, ')']),
            _ => log.push('|'),
        };
        table.end_turn(&player, note).unwrap();
    }
    log
}

fn during_turn_of(player: char, players: &str) -> Table<char> {
    let mut table = table(players);
    play(&mut table, players.find(player).unwrap());
    table
}

#[test]
fn any_player_can_start_and_play_wraps_round() {
    let mut table = table("ABCD");
    table.start_with(&'C').unwrap();
    assert_eq!(play(&mut table, 9), "CDAB|CDAB|C");
    assert_eq!(table.laps_completed(), 2);
}

#[test]
fn leaving_on_your_own_turn_gives_it_to_the_next() {
    for (leaver, next) in [('A', 'B'), ('B', 'C'), ('C', 'A')] {
        let mut table = during_turn_of(leaver, "ABC");
        table.leave(&leaver, |_| {}).unwrap();
        assert_eq!(table.end_turn(&leaver, |_| {}), Err(TurnRefusal::NotSeated(leaver)));
        assert_eq!(table.current(), Some(&next));
    }
}

#[test]
fn an_earlier_seat_leaving_keeps_the_order() {
    let mut table = during_turn_of('3', "01234567");
    table.leave(&'1', |_| {}).unwrap();
    assert_eq!(String::from_iter(table.preview(7)), "4567023");
    assert_eq!(play(&mut table, 8), "34567|023");
}

#[test]
fn the_next_player_leaving_skips_nobody_else() {
    let mut table = table("ABCD");
    table.leave(&'B', |_| {}).unwrap();
    assert_eq!(play(&mut table, 4), "ACD|A");
}

#[test]
fn a_joiner_just_before_the_current_player_comes_last() {
    let mut table = table("ABC");
    table.join('D', Place::Before('A')).unwrap();
    assert_eq!(play(&mut table, 7), "ABC|DABC|");
}

#[test]
fn a_joiner_plays_when_the_turn_reaches_them() {
    let mut table = table("ABC");
    table.join('D', Place::After('A')).unwrap();
    assert_eq!(play(&mut table, 8), "ADBC|ADBC|");
}

#[test]
fn when_everyone_leaves_a_later_joiner_starts() {
    let mut table = table("ABC");
    "BAC".chars().for_each(|player| table.leave(&player, |_| {}).unwrap());
    assert_eq!((table.current(), table.preview(3).count()), (None, 0));
    table.join('D', Place::Last).unwrap();
    assert_eq!(play(&mut table, 2), "D|D|");
}

#[test]
fn refusals_are_typed_and_change_nothing() {
    let mut table = table("ABCD");
    table.leave(&'B', |_| {}).unwrap();
    table.sit_out(&'D', |_| {}).unwrap();
    let before = table.clone();
    assert_eq!(table.leave(&'B', |_| {}), Err(TurnRefusal::NotSeated('B')));
    assert_eq!(table.pass_to(&'A', &'Z', |_| {}), Err(TurnRefusal::NotSeated('Z')));
    assert_eq!(table.pass_to(&'A', &'D', |_| {}), Err(TurnRefusal::SittingOut('D')));
    assert_eq!(table.end_turn(&'C', |_| {}), Err(TurnRefusal::OutOfTurn('C')));
    assert_eq!(table.join('C', Place::Last), Err(TurnRefusal::AlreadySeated('C')));
    assert_eq!(table.join('E', Place::After('B')), Err(TurnRefusal::NotSeated('B')));
    assert_eq!(table.sit_in(&'A'), Err(TurnRefusal::NotSittingOut('A')));
    assert_eq!(table, before);
}

#[test]
fn reversing_takes_effect_when_the_turn_ends() {
    let mut table = during_turn_of('B', "ABCD");
    table.reverse();
    assert_eq!(table.direction(), Direction::Backward);
    assert_eq!(table.after(&'B'), Some(&'A'));
    assert_eq!(play(&mut table, 5), "BADC|B");
}

#[test]
fn a_leavers_extra_turns_and_skips_lapse() {
    for leaver in ['A', 'B'] {
        let mut table = table("ABCD");
        table.grant_extra_turn(&leaver).unwrap();
        table.skip(&leaver).unwrap();
        table.leave(&leaver, |_| {}).unwrap();
        assert_eq!(play(&mut table, 6), "ABCD|ABCD|".replace(leaver, ""));
        table.join(leaver, Place::Last).unwrap();
        assert_eq!((table.skips(&leaver), table.extra_turns(&leaver)), (0, 0));
    }
}

#[test]
fn the_lap_outlives_its_first_or_last_speaker() {
    for (leaver, rest) in [('A', "BCD|BCD|"), ('D', "BC|ABC|A")] {
        let mut table = during_turn_of('B', "ABCD");
        table.leave(&leaver, |_| {}).unwrap();
        assert_eq!(play(&mut table, 6), rest);
    }
}

#[test]
fn two_players_finishing_in_one_lap_cost_nobody_a_turn() {
    let mut table = during_turn_of('B', "ABCDE");
    table.leave(&'B', |_| {}).unwrap();
    table.leave(&'C', |_| {}).unwrap();
    assert_eq!(play(&mut table, 5), "DE|ADE|");
}

#[test]
fn a_snake_turns_back_at_each_end() {
    assert_eq!(play(&mut table("ABC").with_order(Order::Snake), 9), "ABC|CBA|ABC|");
}

#[test]
fn a_snake_keeps_its_ends_when_a_player_there_sits_out_or_leaves() {
    let mut table = table("ABC").with_order(Order::Snake);
    table.sit_out(&'C', |_| {}).unwrap();
    assert_eq!(play(&mut table, 3), "AB|B");
    table.sit_in(&'C').unwrap();
    assert_eq!(play(&mut table, 3), "A|AB");
    table.leave(&'C', |_| {}).unwrap();
    assert_eq!(play(&mut table, 4), "BA|AB|");
}

#[test]
fn a_joiner_extends_a_snake_at_the_end_where_they_sit() {
    let joining = |place, turns_before| {
        let mut table = table("ABC").with_order(Order::Snake);
        let before = play(&mut table, turns_before);
        table.join('D', place).unwrap();
        before + &play(&mut table, 11)
    };
    assert_eq!(joining(Place::Last, 0), "ABC|DCBA|ABCD|");
    assert_eq!(joining(Place::First, 0), "ABC|CBAD|DABC|");
    assert_eq!(joining(Place::Last, 3), "ABC|CBA|ABCD|DCBA|");
    assert_eq!(joining(Place::First, 3), "ABC|CBA|DABC|CBAD|");

    let mut table = table("ABC").with_order(Order::Snake);
    table.join('D', Place::Last).unwrap();
    table.sit_out(&'C', |_| {}).unwrap();
    assert_eq!(play(&mut table, 8), "AB|DBA|ABD|");
}

#[test]
fn those_playing_are_listed_once_from_the_turn_whatever_they_are_owed() {
    let mut table = during_turn_of('C', "ABCDE");
    table.reverse();
    table.skip(&'B').unwrap();
    table.grant_extra_turn(&'C').unwrap();
    table.sit_out(&'E', |_| {}).unwrap();
    assert_eq!(String::from_iter(table.playing()), "CBAD");
}

#[test]
fn skips_add_up_and_count_towards_the_lap() {
    let mut table = table("ABC");
    "BBC".chars().for_each(|player| table.skip(&player).unwrap());
    assert_eq!(play(&mut table, 5), "A(B)(C)|A(B)C|AB");
}

#[test]
fn extra_turns_neither_lengthen_a_lap_nor_count_in_the_next() {
    let mut table = table("ABC");
    "ACC".chars().for_each(|player| table.grant_extra_turn(&player).unwrap());
    assert_eq!(play(&mut table, 9), "AABC|CCABC|");
}

#[test]
fn a_lap_waits_for_those_jumped_over_unless_they_sit_out() {
    let mut table = table("ABCD");
    table.pass_to(&'A', &'C', |_| {}).unwrap();
    assert_eq!(play(&mut table.clone(), 5), "CDAB|C");
    table.sit_out(&'B', |_| {}).unwrap();
    assert_eq!(play(&mut table, 5), "CD|ACD|");
}

#[test]
fn when_all_sit_out_the_first_back_starts() {
    let mut table = table("ABC");
    "ABC".chars().for_each(|player| table.sit_out(&player, |_| {}).unwrap());
    assert_eq!(table.current(), None);
    "CA".chars().for_each(|player| table.sit_in(&player).unwrap());
    assert_eq!(play(&mut table, 4), "CA|CA|");
}

#[test]
fn play_stops_after_the_last_lap_and_its_extra_turns() {
    let mut table = table("AB").with_laps(1);
    table.grant_extra_turn(&'B').unwrap();
    assert_eq!(String::from_iter(table.preview(usize::MAX)), "BB");
    assert_eq!(play(&mut table, 9), "AB|B");
    table.join('C', Place::First).unwrap();
    assert!(table.is_over());
    assert_eq!(table.start_with(&'A'), Err(TurnRefusal::Over));
    assert_eq!(table.end_turn(&'A', |_| {}), Err(TurnRefusal::Over));
}

#[test]
fn limits_are_refused() {
    assert_eq!(Table::new("ABA".chars()), Err(TableError::Duplicate('A')));
    assert_eq!(Table::new(0..), Err(TableError::TooManyPlayers));
    let mut full = Table::new(0..MAX_PLAYERS).unwrap();
    assert_eq!(full.join(MAX_PLAYERS, Place::Last), Err(TurnRefusal::TableFull(MAX_PLAYERS)));

    let mut alone = table("A");
    (0..MAX_OWED).for_each(|_| alone.skip(&'A').unwrap());
    assert_eq!(alone.skip(&'A'), Err(TurnRefusal::TooManyOwed('A')));
    play(&mut alone, 1);
    assert_eq!(alone.laps_completed(), 1 + u32::from(MAX_OWED));
}

#[test]
fn reversing_with_two_players_leaves_the_other_next() {
    let mut table = Table::new(['A', 'B']).unwrap();
    table.reverse();
    assert_eq!(String::from_iter(table.preview(3)), "BAB");
    table.skip(&'B').unwrap();
    assert_eq!(String::from_iter(table.preview(3)), "ABA");
}
