//! `piebase play chopsticks`, refereed by the live solver.

use crate::common::live::chopsticks::{self as live, Rules, State};
use crate::common::{Folder, feed, numbers};
use std::collections::{HashMap, HashSet, VecDeque};

const START: State = [1; 4];

/// The last position that was drawn, with our hands first.
fn drawn(shown: &str) -> State {
    let hands = |owner: &str| {
        let line = shown.lines().rev().find_map(|line| line.strip_prefix(owner)).expect(shown);
        let fingers = numbers::<u8>(&line.replace(['|', '.'], ""));
        assert_eq!(line.matches('|').count(), usize::from(fingers[0] + fingers[1]), "{shown}");
        fingers
    };
    [hands("  you  "), hands("   me  ")].concat().try_into().unwrap()
}

/// Plays every move of ours in every position that the opponent lets us reach, up to swaps of
/// hands. Returns how many of those games it won and lost.
fn explore(rules @ (attack, splits): Rules, is_second: bool) -> [u32; 2] {
    let second = if is_second { "--second" } else { "" };
    let command = format!("piebase play chopsticks --attack {attack} --splits {splits} {second}");
    let (folder, outcomes) = (Folder::new(), live::outcomes(rules));
    let assert_best = |before: State, after: State| {
        assert!(live::successors(rules, before).contains(&after), "{command}: {before:?}");
        let kept = outcomes.get(&after).map(|&(wins, plies)| (!wins, plies + 1));
        assert_eq!(kept, outcomes.get(&before).copied(), "{command}: {before:?} to {after:?}");
    };
    let first = drawn(&folder.run(&command).ok());
    if is_second {
        assert_best(START, first)
    } else {
        assert_eq!(first, START)
    }

    // Each position is reached by a shortest line, so none repeats on the way.
    let (mut open, mut tried) = (VecDeque::from([(first, String::new())]), HashSet::new());
    let [mut won, mut lost] = [0; 2];
    while let Some((ours, typed)) = open.pop_front() {
        for (number, theirs @ [a, b, c, d]) in (1..).zip(live::successors(rules, ours)) {
            if !tried.insert([a.min(b), a.max(b), c.min(d), c.max(d)]) {
                continue;
            }
            let typed = format!("{typed}{number}\n");
            let shown = folder.feed(&command, &typed).ok();
            let ends_with = |words: &str| assert!(shown.ends_with(words), "{shown}");
            match outcomes.get(&theirs) {
                Some((false, 0)) => {
                    ends_with("I am out of fingers. You win!\n");
                    lost += 1;
                }
                Some((true, 1)) => {
                    ends_with("You are out of fingers. You lose.\n");
                    won += 1;
                }
                _ => {
                    ends_with("your move> \n");
                    assert_best(theirs, drawn(&shown));
                    open.push_back((drawn(&shown), typed));
                }
            }
        }
    }
    [won, lost]
}

#[test]
fn it_never_loses_a_won_or_drawn_game_under_any_rules() {
    for attack in ["rollover", "cutoff"] {
        for splits in ["wrap", "free", "live", "even", "none"] {
            let rules = (attack, splits);
            let start_wins = live::outcomes(rules).get(&START).map(|&(wins, _)| wins);
            for is_second in [false, true] {
                let [won, lost] = explore(rules, is_second);
                assert!(won > 0, "{rules:?}");
                assert_eq!(lost > 0, start_wins == Some(!is_second), "{rules:?} {is_second}");
            }
        }
    }
}

/// Follows the hints under the default rules to the end. Returns what was typed, a move at a time,
/// and every position of the game.
fn drawn_game(command: &str) -> (Vec<String>, Vec<State>) {
    let (mut typed, mut history) = (Vec::new(), Vec::new());
    loop {
        let shown = feed(command, typed.concat() + "hint\n").ok();
        if shown.ends_with("This position has come a third time. It is a draw.\n") {
            return (typed, history);
        }
        let hint = shown.rsplit_once("No move wins; ").expect(&shown).1;
        let number: usize = hint[..1].parse().unwrap();
        typed.push(format!("{number}\n"));
        history.extend([drawn(&shown), live::successors(live::ARE, drawn(&shown))[number - 1]]);
        assert!(typed.len() < 100, "{shown}");
    }
}

#[test]
fn a_third_repetition_is_a_draw_and_undo_takes_one_back() {
    let command = "piebase play chopsticks";
    let (typed, history) = drawn_game(command);
    // Nothing came a third time before our last move. With it, or with the reply, something did.
    let mut seen = HashMap::new();
    for (ply, state) in history.iter().enumerate() {
        *seen.entry((ply % 2, *state)).or_insert(0) += 1;
        assert!(seen[&(ply % 2, *state)] < 3 || ply == history.len() - 1, "{history:?}");
    }
    let last = history[history.len() - 1];
    let is_third = |reply: &State| seen.get(&(0, *reply)) == Some(&2);
    assert!(seen[&(1, last)] == 3 || live::successors(live::ARE, last).iter().any(is_third));

    let (_, but_last) = typed.split_last().unwrap();
    let thrice: String = but_last.iter().map(|line| format!("{line}u\n{line}u\n{line}")).collect();
    assert!(feed(command, thrice).ok().ends_with("your move> \n"));
}
