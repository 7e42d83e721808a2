//! A solution to the waffle problem of `faults.rs`, with the fault that its argument names.

use std::collections::HashMap;
use std::io::{Read, stdin};

/// A row, counted from 1 at the top, and a column.
type Bite = Option<(usize, usize)>;

struct Student {
    fault: String,
    /// The board's rows and columns.
    sides: (usize, usize),
    memo: HashMap<u64, Bite>,
}

impl Student {
    fn bite(&mut self, rows: &[usize]) -> Bite {
        let (m, n) = self.sides;
        let base = if self.fault == "memo-key" { n + 1 } else { 8 };
        let key = rows.iter().rev().fold(0, |key, &length| key * base + length) as u64;
        if let Some(&known) = self.memo.get(&key).filter(|_| self.fault != "no-memo") {
            return known;
        }
        let cells = (0..m).flat_map(|i| (0..rows[i]).map(move |j| (i, j)));
        let mut cells = cells.skip((self.fault != "poison").into());
        let found = cells.find(|&(i, j)| {
            let left = |(k, &length): (usize, &usize)| if k < i { length } else { length.min(j) };
            self.bite(&Vec::from_iter(rows.iter().enumerate().map(left))).is_none()
        });
        let bite = found.map(|(i, j)| (m - i, j + 1));
        self.memo.insert(key, bite);
        bite
    }
}

fn main() {
    // A backtrace would take longer than all else.
    std::panic::set_hook(Box::new(|panic| eprintln!("{panic}")));
    let (fault, mut text) = (std::env::args().nth(1).unwrap(), String::new());
    stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let count: usize = words.next().unwrap().parse().unwrap();
    let mut student = Student { fault: fault.clone(), sides: (0, 0), memo: HashMap::new() };
    let (mut by_size, mut last) = (HashMap::new(), None);
    let mut answers = vec![String::new(); if fault == "few-cases" { 19 } else { 20 }];
    for number in 1..=count {
        let [m, n] = [(); 2].map(|()| words.next().unwrap().parse::<usize>().unwrap());
        let mut rows = vec![0; if fault == "few-rows" { 5 } else { 6 }];
        for row in (0..m).rev() {
            rows[row] = words.next().unwrap().matches(['#', 'M']).count();
        }
        // What the memo holds depends on the board: on its rows by the move, or its columns by the key.
        let is_stale = match &*fault {
            "memo-move" => false,
            "memo-key" => m != student.sides.0,
            _ => (m, n) != student.sides,
        };
        student.memo.retain(|_, _| !is_stale);
        student.sides = (m, n);
        let own = student.bite(&rows[..m]);
        last = match &*fault {
            "memo-size" => *by_size.entry((m, n)).or_insert(own),
            "kept-answer" => own.or(last),
            "exchanged" => own.map(|(row, column)| (column, row)),
            "from-0" => own.map(|(row, column)| (row - 1, column - 1)),
            _ => own,
        };
        let words = last.map_or("hopeless".into(), |(row, column)| format!("bite {row} {column}"));
        answers[number - 1] = match &*fault {
            "number" => format!("Waffle #1: {words}\n"),
            "line-end" => format!("Waffle #{number}: {words}"),
            "blank" => format!("Waffle # {number}: {words}\n"),
            _ => format!("Waffle #{number}: {words}\n"),
        };
    }
    print!("{}", answers.concat());
}
