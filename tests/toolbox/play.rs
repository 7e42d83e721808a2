//! The dialogue of `piebase play`, and its opponent in Chomp.

use crate::common::live::chomp::{self as live, Cell};
use crate::common::{self, Folder, call, feed};

fn successors(position: &[u16]) -> Vec<(Cell, Vec<u16>)> {
    let mut all = Vec::new();
    live::moves(position, |cell, after| all.push((cell, after.to_vec())));
    all
}

/// The moves left under best play. The player to move wins if that is even.
fn length(position: &[u16]) -> usize {
    let lengths: Vec<usize> = successors(position).iter().map(|(_, after)| length(after)).collect();
    let fastest_win = lengths.iter().filter(|&length| length % 2 == 1).min();
    fastest_win.or(lengths.iter().max()).map_or(0, |length| length + 1)
}

/// Tries every move of ours after those `typed`, with the opponent to move from `position`.
/// Returns the games that we won and lost.
fn explore(folder: &Folder, command: &str, typed: &str, position: &[u16]) -> [u32; 2] {
    let shown = folder.feed(command, typed).ok();
    if position[0] == 0 {
        assert!(shown.ends_with("You ate the poison. You lose.\n"), "{shown}");
        return [0, 1];
    }
    let reply =
        common::numbers::<u16>(shown.rsplit_once("I play ").unwrap().1.split('.').next().unwrap());
    let (_, after) =
        successors(position).into_iter().find(|&(cell, _)| cell == (reply[0], reply[1])).unwrap();
    assert_eq!(length(&after) + 1, length(position), "{shown}");
    assert_eq!(after[0] == 0, shown.ends_with("You win!\n"), "{shown}");
    if after[0] == 0 { [1, 0] } else { explore_ours(folder, command, typed, &after) }
}

fn explore_ours(folder: &Folder, command: &str, typed: &str, position: &[u16]) -> [u32; 2] {
    successors(position).into_iter().fold([0, 0], |[won, lost], ((row, column), after)| {
        let [wins, losses] = explore(folder, command, &format!("{typed}{row} {column}\n"), &after);
        [won + wins, lost + losses]
    })
}

#[test]
fn it_wins_fastest_and_loses_slowest_on_every_line() {
    let [won, lost] = explore_ours(&Folder::new(), "piebase play 3x4", "", &[4; 3]);
    assert!(won > 0 && lost > won);
    let [won, lost] = explore(&Folder::new(), "piebase play 3x4 --second", "", &[4; 3]);
    assert!(won == 0 && lost > 10);
}

#[track_caller]
fn assert_in_turn(shown: &str, expected: &[&str]) {
    let mut rest = shown;
    for words in expected {
        rest =
            rest.split_once(words).unwrap_or_else(|| panic!("no {words:?} in turn in {shown}")).1;
    }
}

#[test]
fn chomp_asks_again_hints_and_undoes() {
    let typed = format!(
        "undo\n9 9\n0 1\nfoo\x1b\n\n1\n{}\n1 3\nhint\nUNDO\nhint\n2,3\n",
        "1 ".repeat(5000)
    );
    let shown = feed("piebase play 2x3", typed).ok();
    let expected = [
        "no move of yours",
        "no cell in row 9",
        "no cell in row 0",
        r"foo\x1b",
        "Type a move",
        "Type a move",
        "Type a move",
        "Type a move",
        "I play 2 2",
        "No move wins",
        "o o o  2",
        "Play 2 3",
        "I play",
    ];
    assert_in_turn(&shown, &expected);
    assert!(shown.ends_with("your move> \n"), "{shown}");
}

#[test]
fn the_default_board_is_4_by_7() {
    assert!(feed("piebase play", "quit\n1 1\n").ok().contains("\no o o o o o o  4\n"));
}

#[test]
fn chopsticks_asks_again_hints_and_undoes() {
    let command = "piebase play chopsticks --attack cutoff --splits none --second";
    let shown = feed(command, "undo\n0\n5\n1 1\nhint\n1\nUNDO\nundo\nquit\n1\n").ok();
    let expected = [
        "5 or more is out",
        "I hit your left 1 with my left 1.",
        "  you  ||.. 2   |... 1\n",
        "no move of yours",
        "no move 0",
        "no move 5",
        "Type a move as its number",
        "it wins the fastest",
        "I hit your",
        "  you  ||.. 2   |... 1\n",
        "no move of yours",
    ];
    assert_in_turn(&shown, &expected);
    assert!(shown.ends_with("your move> quit\n"), "{shown}");
    let losing = feed("piebase play chopsticks --attack cutoff", "hint").ok();
    assert!(losing.contains("Every move loses; "), "{losing}");
}

#[test]
fn chomp_starts_from_the_position_given() {
    let [won, lost] =
        explore_ours(&Folder::new(), "piebase play 4 2 1 --threads 1", "", &[4, 2, 1]);
    assert!(won > 0 && lost > 0);
    let shown = feed("piebase play 5 4 3", "hint\n2 2\nundo\nundo\n").ok();
    let picture = "    o o o  3\n  o o o o  2\no o o o X  1\n";
    assert_in_turn(&shown, &[picture, "Play 3 1", "I play", picture, "no move of yours"]);
    assert!(call("piebase play [5,4,3,0] --second").ok().contains("I play 3 1."));
    assert!(call("piebase play 1 --second").ok().ends_with("I ate the poison. You win!\n"));
}

#[test]
fn chopsticks_starts_from_the_hands_given_with_the_movers_first() {
    let command = "piebase play chopsticks 3 2 2 2 --attack cutoff --splits none";
    let shown = feed(command, "hint\n").ok();
    assert_in_turn(
        &shown,
        &["   me  ||.. 2   ||.. 2\n  you  |||. 3   ||.. 2\n", "Every move loses"],
    );
    let shown = call("piebase play chopsticks 1,2,0,4 --second").ok();
    assert!(
        shown.ends_with("right 4 with my left 1.\nYou are out of fingers. You lose.\n"),
        "{shown}"
    );
}

#[test]
fn a_start_that_is_no_game_is_refused() {
    call("piebase play 3 4").refuses("rows cannot grow");
    for command in ["play", "moves", "losing", "values"] {
        call(&format!("piebase {command} 4 7")).refuses("for a full board, write 4x7");
    }
    for command in ["play", "values"] {
        call(&format!("piebase {command} chopstick")).refuses("did you mean `chopsticks`?");
        call(&format!("piebase {command} nim")).refuses("there are chomp and chopsticks");
        let [named, bare] = ["Chomp 2x3", "2x3"].map(|it| call(&format!("piebase {command} {it}")));
        assert_eq!(named.ok(), bare.ok());
    }
    assert_eq!(call("piebase play chomp").ok(), call("piebase play").ok());
    call("piebase values chopsticks 1").refuses("unexpected argument `1`");
    call("piebase play 0").refuses("the board is empty");
    call("piebase play chopsticks 1 2").refuses("got 2 hands");
    call("piebase play chopsticks 1 2 5 1").refuses("a hand has 0 to 4 fingers");
    call("piebase play chopsticks 0 0 1 1").refuses("no game to play");
    call("piebase play chopsticks 1 1 0 0").refuses("no game to play");
}

#[test]
fn each_game_refuses_the_others_options() {
    call("piebase play 3x4 --splits none").refuses("--splits is for `play chopsticks` only");
    call("piebase play --attack cutoff").refuses("--attack is for `play chopsticks` only");
    call("piebase play chopsticks --memory 1G").refuses("--memory is for Chomp only");
    call("piebase play chopsticks --threads 2").refuses("--threads is for Chomp only");
}

#[test]
fn a_start_past_a_limit_is_refused_for_that_limit() {
    assert!(feed("piebase play 32767", "hint\n").ok().contains("Play 1 2"));
    for start in ["32768", "2x60000 --memory 1G", "60000x2 --memory 5M", "200x200"] {
        call(&format!("piebase play {start}")).refuses("32,767 cells");
    }
    call("piebase play 13x13 --memory 7M").refuses("--memory allows");
}
