use crate::run::{failure, output};

#[test]
fn speeds_print_only_the_order() {
    let order = output("initiative", &["--speeds", "1,3", "--turns", "12"]);
    assert_eq!(order, "1 1 0 1 1 1 0 1 1 1 0 1\n");
}

#[test]
fn the_bar_foretells_each_turn_and_drops_the_fallen() {
    let battle = output("initiative", &[]);
    let rows: Vec<_> = battle.lines().filter(|line| line.contains(" > ")).collect();
    assert!(rows.len() > 10 && battle.contains("Bomb blasts") && battle.contains("who falls"));
    for (number, pair) in rows.windows(2).enumerate() {
        let foretold = pair[0].split(" > ").next().unwrap().rsplit(' ').next();
        assert_eq!(pair[1].split_whitespace().nth(1), foretold);
        if let Some((deed, bar)) = pair[0].split_once(", who falls") {
            let fallen = deed.rsplit(' ').next().unwrap();
            assert!(!bar.contains(fallen) && !rows[number + 1..].concat().contains(fallen));
        }
    }
}

#[test]
fn a_speed_out_of_range_is_refused() {
    assert!(failure("initiative", &["--speeds", "2,0"]).contains("--speeds"));
    assert!(failure("initiative", &["--speeds", "65536"]).contains("--speeds"));
}
