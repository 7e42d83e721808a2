//! Judges outputs for one given input, and solves only as much as that needs.

use crate::base::{Budget, Result};
use crate::statement::{Axis, Fault, Judge, Reader, Statement};
use crate::tablebase::{OnDemand, Wanted};

/// A grid of no more bytes fits among the buffers that any budget has.
const SLIGHT_GRID: u64 = 64 << 10;

/// Keeps back the memory of one case as it is read, and answered or judged. Returns what is left,
/// and the [room](Reader::with_room) for a reader.
pub fn reserve_case(statement: &Statement, budget: Budget) -> Result<(Budget, u64)> {
    // For each row and column, that is up to 16 bytes in words and lists of lengths, and as many
    // again for each position in an answer.
    let positions = statement.outputs().map(|text| text.listings().count());
    let lengths = [Axis::Row, Axis::Column].map(|axis| u64::from(*statement.sides(axis).end()));
    let bytes =
        16 * (1 + positions.into_iter().max().unwrap_or(0) as u64) * (lengths[0] + lengths[1]);
    let budget = budget.reserve("one case", bytes)?;
    Ok(match statement.most_measured_bytes() {
        Some(most) if most > SLIGHT_GRID => {
            let room = (2 * most).min(budget.left() / 3);
            (budget.beside(room), room)
        }
        _ => (budget, u64::MAX),
    })
}

pub fn wanted(statement: &Statement) -> Wanted {
    if statement.win.has_move() || statement.needs_all_moves() {
        Wanted::Moves
    } else {
        Wanted::Outcome
    }
}

/// What is wrong with each output. An error is in the input.
pub fn faults(
    statement: &Statement,
    input: &[u8],
    outputs: &[Vec<u8>],
    budget: Budget,
) -> Result<Vec<Option<Fault>>> {
    let (budget, room) = reserve_case(statement, budget)?;
    let start = || Reader::new(statement, input.iter().copied()).with_room(room);
    // A bad case is the jury's fault, even if an output goes wrong before it.
    let mut reader = start();
    while reader.next()?.is_some() {}

    // The outputs are judged side by side, so that no case is solved twice and none is kept.
    reader = start();
    let mut solver = OnDemand::new(statement.limits, None, wanted(statement), budget);
    let mut judges = Vec::from_iter(outputs.iter().map(|it| Ok(Judge::new(statement, it))));
    let mut count = 0;
    while judges.iter().any(std::result::Result::is_ok)
        && let Some(case) = reader.next()?
    {
        count += 1;
        let (wins, _) = solver.answer(&case.rows, || Ok(())).map_err(|it| it.in_case(count))?;
        for judge in &mut judges {
            if let Ok(Err(fault)) = judge.as_mut().map(|judge| judge.case(case, wins)) {
                *judge = Err(fault);
            }
        }
    }
    Ok(judges.into_iter().map(|judge| judge.and_then(Judge::finish).err()).collect())
}
