//! The code that solves a case, and picks the text of its outcome.

use super::{Body, Program, emit, pick};
use crate::export::Condition::{Moves, Outcome};
use crate::statement::{Axis, OutputText};

/// Returns the test of whether the case is won. If the statement shows all the winning moves or
/// their number, or if `wants_moves`, they are then in `moves`, and in C their number is in `count`.
pub fn solve(program: &mut Program, wants_moves: bool) -> String {
    if !wants_moves && !program.statement.needs_all_moves() {
        program.uses(&[Outcome]);
        return program.not(&pick!(program,
            C: "is_losing(rows, m)", Rust: "is_losing(&rows)", Python: "is_losing(rows)"));
    }
    program.uses(&[Moves]);
    let most = program.statement.limits.0.min(program.statement.limits.1);
    emit!(program, C: "move moves[{most}];");
    emit!(program,
        C: "int count = winning_moves(rows, m, moves);",
        Rust: "let moves = winning_moves(&rows);",
        Python: "moves = winning_moves(rows)");
    pick!(program, C: "count", Rust: "!moves.is_empty()", Python: "moves")
}

/// Does `win`, or else `other` with the text of the case's outcome.
///
/// There are up to three branches: the empty board, a win and a loss. One is left out if the branch
/// that would take its cases writes the same. "Poisoned Pie" has `win {count}`, `loss 0` and
/// `empty 0`, so its submission has no test at all.
pub fn branch<'a>(
    program: &mut Program<'a>,
    is_won: &str,
    win: Body<'a, '_>,
    other: &dyn Fn(&mut Program<'a>, &OutputText),
) {
    let (statement, has_moves) = (program.statement, program.has_used(Moves));
    let serves = |text: &OutputText, other| !text.has_move() && text.is_like_at_count_0(other);
    // The empty board has no winning move and is not losing, so the two tests differ on it.
    let would_take_empty = if has_moves { &statement.loss } else { &statement.win };
    let tests_empty = statement.empty.is_given() && !serves(would_take_empty, &statement.empty);
    // Only with the moves does `win` have a count, which for a loss is 0.
    if has_moves && !tests_empty && serves(&statement.win, &statement.loss) {
        return win(program);
    }
    let empty: Body = &|program| other(program, &statement.empty);
    let empty = tests_empty.then_some(("rows[0] == 0", empty));
    let branches: Vec<_> = empty.into_iter().chain([(is_won, win)]).collect();
    program.choose(&branches, Some(&|program| other(program, &statement.loss)));
}

/// The expression for the winning move that `prefer` wants, or else for the first.
pub fn wanted(program: &Program) -> String {
    if program.statement.prefer != Some(Axis::Column) {
        return "moves[0]".into();
    }
    pick!(program, C: "moves[count - 1]", Rust: "moves[moves.len() - 1]", Python: "moves[-1]")
}
