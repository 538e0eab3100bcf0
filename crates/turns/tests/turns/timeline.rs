//! Order by speed: the rules one by one, and exactness over long runs.

use game_patterns_turns::{MAX_WAIT, Span, SpanError, Time, Timeline, TimelineRefusal};

use crate::reloaded;

fn timeline(speeds: &[u16]) -> Timeline<usize> {
    let mut timeline = Timeline::new();
    speeds.iter().enumerate().for_each(|(id, &speed)| timeline.join(id, speed).unwrap());
    timeline
}

fn span(numerator: u32, denominator: u16) -> Span {
    Span::new(numerator, denominator).unwrap()
}

/// Takes the turns, having checked that the preview foretold them.
fn play(timeline: &mut Timeline<usize>, turns: usize) -> String {
    let foretold: Vec<_> = timeline.preview(turns).map(|turn| (*turn.id, turn.at)).collect();
    let taken = (0..turns).map_while(|_| Some((timeline.advance()?, timeline.now())));
    assert_eq!(Vec::from_iter(taken), foretold);
    Vec::from_iter(foretold.iter().map(|(id, _)| id.to_string())).join(" ")
}

#[test]
fn speeds_give_their_orders() {
    for (speeds, order) in [
        (&[4, 4, 4][..], "0 1 2 0 1 2"),
        (&[2, 1], "0 1 0 0 1 0 0 1"),
        (&[50, 100, 200], "2 1 2 2 0 1 2 2 1 2 2 0 1 2"),
        (&[1, 3], "1 1 0 1 1 1 0 1 1 1 0 1"),
        (&[2, 3], "1 0 1 0 1 1 0 1 0 1 1 0 1 0"),
    ] {
        assert_eq!(play(&mut timeline(speeds), order.split(' ').count()), order);
    }
}

#[test]
fn the_order_is_that_of_fractions_for_millions_of_turns() {
    let speeds = [65_535, 65_534, 21_845, 3];
    let mut timeline = timeline(&speeds);
    // Actor `id` is next due at `turns[id] / speeds[id]`, and was queued on turn `queued[id]`.
    let (mut turns, mut queued) = ([1_u64; 4], [0, 1, 2, 3]);
    for turn in 4..2_000_000 {
        let mut next = 0;
        for id in 1..4 {
            let (due, best) = (turns[id] * speeds[next] as u64, turns[next] * speeds[id] as u64);
            if due < best || (due == best && queued[id] < queued[next]) {
                next = id;
            }
        }
        assert_eq!(timeline.advance(), Some(next), "turn {turn}");
        turns[next] += 1;
        queued[next] = turn;
    }
}

#[test]
fn advancing_by_frames_takes_each_turn_in_its_own_frame() {
    let (mut timeline, mut turns) = (timeline(&[3]), Vec::new());
    for frame in 0..=60 {
        while let Some(id) = timeline.advance_to(span(frame, 60)) {
            turns.push((frame, id));
        }
        assert_eq!(timeline.now(), Time::from(span(frame, 60)));
        if frame == 7 {
            // The wait counts from this frame, and not from the last turn.
            timeline.schedule(9, span(1, 2)).unwrap();
        }
    }
    assert_eq!(turns, [(20, 0), (37, 9), (40, 0), (60, 0)]);
}

#[test]
fn a_removed_actor_never_acts_again() {
    let mut timeline = timeline(&[4, 4, 4]);
    assert_eq!(timeline.advance(), Some(0));
    timeline.remove(&0).unwrap();
    assert_eq!(play(&mut timeline, 4), "1 2 1 2");
    timeline.remove(&1).unwrap();
    timeline.remove(&2).unwrap();
    assert_eq!((timeline.advance(), timeline.peek()), (None, None));
}

#[test]
fn removals_leave_nothing_behind() {
    let size_after = |visitors| {
        let mut timeline = timeline(&[1]);
        for id in 1..=visitors {
            timeline.join(id, 9).unwrap();
            timeline.remove(&id).unwrap();
        }
        // The debug form lists all that is held, of which only a counter's digits may grow.
        format!("{timeline:?}").replace(|letter: char| letter.is_ascii_digit(), "").len()
    };
    assert_eq!(size_after(1000), size_after(0));
}

#[test]
fn an_action_takes_its_cost_over_the_speed() {
    let mut timeline = timeline(&[3, 3]);
    timeline.act(&0, 3).unwrap();
    timeline.act(&1, 0).unwrap();
    assert_eq!(play(&mut timeline, 5), "1 1 1 0 1");
}

#[test]
fn an_event_happens_once_and_ties_like_an_actor() {
    let mut timeline = timeline(&[3]);
    timeline.advance();
    timeline.schedule(9, span(2, 3)).unwrap();
    assert_eq!(timeline.due(&9).map(Time::ticks), Some(Time::TICKS_PER_UNIT));
    assert_eq!(play(&mut timeline, 4), "0 9 0 0");
    assert!(!timeline.contains(&9));
}

#[test]
fn a_late_joiner_of_the_same_speed_keeps_in_step() {
    let mut timeline = timeline(&[3]);
    timeline.advance();
    timeline.join(1, 3).unwrap();
    assert_eq!(play(&mut timeline, 12), ["0 1"; 6].join(" "));
}

#[test]
fn haste_stops_at_now_and_delay_queues_behind_equals() {
    let mut timeline = timeline(&[2, 2, 1]);
    timeline.delay(&0, span(1, 2)).unwrap();
    assert_eq!(play(&mut timeline, 4), "1 2 0 1");
    timeline.haste(&2, Span::units(50)).unwrap();
    assert_eq!(timeline.due(&2), Some(timeline.now()));
}

#[test]
fn a_turn_that_does_not_move_keeps_its_place_among_equals() {
    let mut timeline = timeline(&[4, 4, 4]);
    timeline.advance();
    // 1 and 2 are both due now, so nothing can make 1 sooner, and nothing here may make it later.
    timeline.haste(&1, span(1, 8)).unwrap();
    timeline.set_speed(&1, 8).unwrap();
    timeline.delay(&1, Span::units(0)).unwrap();
    assert_eq!(play(&mut timeline, 3), "1 2 1");
}

#[test]
fn a_change_of_speed_scales_what_is_left_of_the_wait() {
    let mut timeline = timeline(&[2, 1]);
    timeline.advance();
    timeline.set_speed(&1, 2).unwrap();
    assert_eq!(timeline.due(&1).unwrap().to_string(), "0.750");
    assert_eq!(timeline.speed(&1), Some(2));
}

#[test]
fn the_clock_runs_on_past_64_bits() {
    let mut timeline = timeline(&[2, 3]);
    let nearly_the_longest = Span::units(MAX_WAIT - 1);
    for leaps in 1..=20 {
        (0..2).for_each(|id| timeline.delay(&id, nearly_the_longest).unwrap());
        assert_eq!(play(&mut timeline, 5), "1 0 1 0 1");
        assert_eq!(timeline.now().units(), leaps * u128::from(MAX_WAIT));
        timeline = reloaded(&timeline);
    }
}

#[test]
fn refusals_are_typed_and_change_nothing() {
    let mut timeline = timeline(&[100, 1]);
    timeline.delay(&0, Span::units(MAX_WAIT / 2)).unwrap();
    timeline.schedule(2, Span::units(MAX_WAIT)).unwrap();
    let before = timeline.clone();
    assert_eq!(timeline.join(3, 0), Err(TimelineRefusal::ZeroSpeed(3)));
    assert_eq!(timeline.set_speed(&0, 0), Err(TimelineRefusal::ZeroSpeed(0)));
    assert_eq!(timeline.join(2, 5), Err(TimelineRefusal::AlreadyQueued(2)));
    assert_eq!(timeline.remove(&3), Err(TimelineRefusal::NotQueued(3)));
    assert_eq!(timeline.act(&0, 1), Err(TimelineRefusal::OutOfTurn(0)));
    assert_eq!(timeline.set_speed(&2, 5), Err(TimelineRefusal::NotActor(2)));
    assert_eq!(timeline.set_speed(&0, 1), Err(TimelineRefusal::TooFar(0)));
    assert_eq!(timeline.delay(&2, span(1, 9)), Err(TimelineRefusal::TooFar(2)));
    assert_eq!(timeline.schedule(3, Span::units(u32::MAX)), Err(TimelineRefusal::TooFar(3)));
    assert_eq!(timeline, before);
}

#[test]
fn spans_are_fractions_and_times_print_as_decimals() {
    assert_eq!((span(6, 3), span(0, 7)), (Span::units(2), Span::units(0)));
    assert_eq!(Span::new(1, 0), Err(SpanError::ZeroDenominator(1)));
    assert_eq!(format!("{:?}", SpanError::ZeroDenominator(1)), "1/0 is not a length of time");
    let times: Vec<_> = timeline(&[5, 3]).preview(2).map(|turn| format!("{:6}", turn.at)).collect();
    assert_eq!(times, [" 0.200", " 0.333"]);
}

#[test]
fn putting_a_turn_next_goes_ahead_of_those_due_now() {
    let mut timeline = Timeline::new();
    for actor in ['A', 'B', 'C'] {
        timeline.join(actor, 4).unwrap();
    }
    timeline.schedule('!', Span::units(9)).unwrap();
    assert_eq!(timeline.advance(), Some('A'));
    timeline.put_next(&'A').unwrap();
    timeline.put_next(&'!').unwrap();
    assert_eq!(String::from_iter(timeline.preview(7).map(|turn| turn.id)), "!ABCABC");
    assert_eq!(timeline.put_next(&'Z'), Err(TimelineRefusal::NotQueued('Z')));
}
