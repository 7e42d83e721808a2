//! Answers one position a line through the exported module.

mod chomp;

fn main() {
    for line in std::io::stdin().lines() {
        let rows: Vec<usize> =
            line.unwrap().split_whitespace().map(|n| n.parse().unwrap()).collect();
        let moves = chomp::winning_moves(&rows)
            .map(|moves| moves.map(|(i, j)| format!(" {} {}", i, j)).collect::<Vec<_>>());
        match (chomp::is_losing(&rows), moves) {
            (None, None) => println!("invalid"),
            (losing, moves) => {
                let moves = moves.unwrap();
                println!(
                    "{} {}{}",
                    if losing.unwrap() { 'L' } else { 'W' },
                    moves.len(),
                    moves.concat()
                );
            }
        }
    }
}
