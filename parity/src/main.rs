//! Prints the native report.

fn main() {
    print!("{}", *game_patterns_parity::REPORT);
}
