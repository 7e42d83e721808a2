//! Judges outputs for one given input, and solves only as much as that needs.

use crate::cli::{Result, memory::Budget};
use crate::statement::{Axis, Fault, Judge, Reader, Statement};
use crate::tablebase::{OnDemand, Tablebase};

/// The memory of one case as it is read, and answered or judged. For each row and column, that is up
/// to 16 bytes in words and lists of lengths, and as many again for each position in an answer.
pub fn case_bytes(statement: &Statement) -> u64 {
    let positions = statement.outputs().map(|text| text.listings().count());
    let lengths = [Axis::Row, Axis::Column].map(|axis| u64::from(*statement.sides(axis).end()));
    16 * (1 + positions.into_iter().max().unwrap_or(0) as u64) * (lengths[0] + lengths[1])
}

/// What is wrong with each output. They are judged side by side, so that no case is solved twice
/// and none is kept. An error is in the input.
pub fn faults(
    statement: &Statement,
    input: &[u8],
    outputs: &[Vec<u8>],
    budget: Budget,
) -> Result<Vec<Option<Fault>>> {
    // A bad case is the jury's fault, even if an output goes wrong before it.
    let mut reader = Reader::new(statement, input.iter().copied());
    while reader.next()?.is_some() {}

    reader = Reader::new(statement, input.iter().copied());
    let mut solver = OnDemand::new(statement.limits, Tablebase::Embedded, false, budget);
    let mut judges = Vec::from_iter(outputs.iter().map(|it| Ok(Judge::new(statement, it))));
    let (mut winning, mut count) = (Vec::new(), 0);
    while judges.iter().any(std::result::Result::is_ok)
        && let Some(case) = reader.next()?
    {
        count += 1;
        solver.answer(&case.rows, &mut winning).map_err(|refusal| refusal.in_case(count))?;
        for judge in &mut judges {
            if let Ok(Err(fault)) = judge.as_mut().map(|judge| judge.case(case, &winning)) {
                *judge = Err(fault);
            }
        }
    }
    Ok(judges.into_iter().map(|judge| judge.and_then(Judge::finish).err()).collect())
}
