//! The header that plays chopsticks.

use super::builds;
use crate::common::{Folder, call, join, numbers};
use piebase::chopsticks::{Hands, Position, Rules};

const DRIVER: &str = r#"
#include "chopsticks.h"
#include <stdio.h>

static void print(const int *hands) {
  printf(" %d %d %d %d", hands[0], hands[1], hands[2], hands[3]);
}

int main(void) {
  for (int h[4]; scanf("%d %d %d %d", h, h + 1, h + 2, h + 3) == 4; puts("")) {
    int after[PIEBASE_CHOPSTICKS_MOVES][4] = {{h[0], h[1], h[2], h[3]}};
    int count = piebase_chopsticks_moves(after[0], after);
    printf("%d", piebase_chopsticks_reply(h));
    print(h);
    printf(", %d", count);
    for (int row = 0; row < count; row++) print(after[row]);
  }
}
"#;

fn options(rules: Rules) -> String {
    format!("--attack {} --splits {}", rules.attack(), rules.splits())
}

fn header(rules: Rules) -> String {
    call(&format!("piebase export --lang c --lib --game chopsticks {}", options(rules))).ok()
}

fn position(hands: &[i32]) -> Option<Position> {
    let pair =
        |at: usize| Hands::new(hands[at].try_into().ok()?, hands[at + 1].try_into().ok()?).ok();
    Position::new(pair(0)?, pair(2)?).ok()
}

/// The position that a move leaves, from hands that still have its player's first.
fn left(hands: &[i32]) -> Position {
    position(&[&hands[2..], &hands[..2]].concat()).expect("legal hands")
}

/// Where each move leads: the best first, and otherwise in the order of the rules.
fn best_first(rules: Rules, now: Position) -> Vec<Position> {
    let mut all: Vec<_> = rules.moves(now).flat_map(|played| rules.play(now, played)).collect();
    all.sort_by_key(|&after| rules.value(after));
    all
}

/// Holds a line of the driver's against the rules. Returns whether the hands were a game.
fn hold(rules: Rules, hands: [i32; 4], line: &str) -> bool {
    let context = format!("{rules:?}: {hands:?} gave {line}");
    let (reply, moves) = line.split_once(',').expect(&context);
    let (reply, moves): (Vec<i32>, Vec<i32>) = (numbers(reply), numbers(moves));
    let is_game = |now: &Position| !now.mover().is_out() && !now.other().is_out();
    let Some(now) = position(&hands).filter(is_game) else {
        assert_eq!((reply[0], &reply[1..], &moves[..]), (-1, &hands[..], &[-1][..]), "{context}");
        return false;
    };
    let (legal, after) = (best_first(rules, now), left(&reply[1..]));
    assert!(reply[0] == 0 && legal.contains(&after), "{context}");
    assert_eq!(rules.value(after).before_move(), rules.value(now), "{context}");
    let listed: Vec<_> = moves[1..].chunks(4).map(left).collect();
    assert_eq!((moves[0], listed), (legal.len() as i32, legal), "{context}");
    true
}

#[test]
#[ignore = "needs GCC and clang"]
fn the_reply_and_the_moves_are_right_under_every_rule_set() {
    let fingers = [i32::MIN, -1, 0, 1, 2, 3, 4, 5, 257];
    let hand = |index: usize, place| fingers[index / fingers.len().pow(place) % fingers.len()];
    let asked: Vec<[i32; 4]> = (0..fingers.len().pow(4))
        .map(|index| [0, 1, 2, 3].map(|place| hand(index, place)))
        .collect();
    let folder = Folder::new();
    folder.write("driver.c", DRIVER).write("input", join(asked.as_flattened()));
    for (rules, (build, command)) in
        Rules::ALL.into_iter().zip(builds("c", "driver").iter().cycle())
    {
        let header = header(rules);
        assert!(header.lines().next().unwrap().contains(&options(rules)));
        let script = format!("{build} && {command} < input");
        let printed = folder.write("chopsticks.h", header).shell(&script).ok();
        let lines = asked.iter().zip(printed.lines());
        assert_eq!(lines.filter(|&(&hands, line)| hold(rules, hands, line)).count(), 576);
    }
}

/// So the header's order is the command's.
#[test]
fn the_command_lists_the_best_moves_first() {
    for hands in [[1, 2, 1, 1], [4, 3, 2, 1], [2, 4, 0, 3]] {
        let json = call(&format!("piebase chopsticks {} --json", join(hands))).ok();
        let lists = json.split(['[', ']']).filter(|piece| piece.starts_with(char::is_numeric));
        let listed: Vec<_> = lists.map(|list| left(&numbers(&list.replace(',', " ")))).collect();
        assert_eq!(listed[1..], best_first(Rules::ARE, position(&hands).unwrap()));
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_second_header_must_have_the_same_rules() {
    let (folder, headers) = (Folder::new(), Rules::ALL.map(header));
    let compile = |first: &str, second: &str| {
        folder.write("both.c", [first, second].concat()).shell("cc -fsyntax-only both.c")
    };
    for (place, first) in headers.iter().enumerate() {
        compile(first, first).ok();
        let ran = compile(first, &headers[(place + 1) % headers.len()]);
        assert!(ran.code != Some(0) && ran.stderr.contains("another rule set's"), "{ran:?}");
    }
}
