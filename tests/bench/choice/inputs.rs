//! Inputs for `batch`, each with the families that it is drawn from. Those for values are smaller.

use crate::random::Random;
use crate::solve::Shape;

pub struct Input {
    pub name: String,
    pub positions: Vec<Shape>,
    /// As the baseline takes them.
    pub families: Vec<String>,
}

pub fn all(has_values: bool) -> Vec<Input> {
    let random = &mut Random::new(936);
    let pick = |moves: u16, values: u16| if has_values { values } else { moves };
    let mut mix =
        [board(pick(15, 12), pick(15, 12), 5000), thin(pick(10_000, 900), pick(60, 8), random)];
    let strays = [&[900, 2][..], &[70, 9, 3, 2, 1, 1], &[2; 30], &[400, 300, 2], &[20, 20, 20, 3]];
    mix[0].positions.extend(strays.map(shape));
    let mix = Input {
        name: format!("{}, {} and strays", mix[0].name, mix[1].name),
        positions: mix.iter().flat_map(|it| it.positions.clone()).collect(),
        families: mix.iter().flat_map(|it| it.families.clone()).collect(),
    };
    vec![
        board(pick(16, 13), pick(16, 13), 20_000),
        board(pick(4, 3), pick(600, 400), 2000),
        board(pick(8, 6), pick(50, 40), 5000),
        thin(pick(20_000, 1500), pick(100, 10), random),
        equal_rows(pick(12_000, 2000), pick(200, 5)),
        hooks(pick(1500, 300), random),
        of_cells(pick(48, 26), has_values),
        mix,
    ]
}

fn shape(rows: &[u16]) -> Shape {
    Shape::new(rows).unwrap()
}

/// Its one family is the union of the positions.
fn input(name: String, positions: Vec<Shape>) -> Input {
    let mut union = Shape::default();
    positions.iter().for_each(|position| union.include(position));
    Input { name, positions, families: vec![union.to_string().replace(' ', ",")] }
}

fn board(rows: u16, columns: u16, count: usize) -> Input {
    let drawn = crate::lookups::drawn(&format!("{rows}x{columns}"), count);
    let families = vec![Shape::rectangle(rows, columns).to_string().replace(' ', ",")];
    Input { name: format!("{rows} x {columns}"), positions: drawn, families }
}

fn falling(mut lengths: Vec<u16>) -> Vec<u16> {
    lengths.sort_unstable_by(|a, b| b.cmp(a));
    lengths
}

fn thin(long: u16, short: u16, random: &mut Random) -> Input {
    let draw = |_| {
        shape(&falling(
            [long, long, short].map(|most| 1 + random.up_to((most - 1).into()) as u16).into(),
        ))
    };
    input(format!("{long} {long} {short}"), (0..1000).map(draw).collect())
}

fn equal_rows(long: u16, short: u16) -> Input {
    let positions = (short..=long).step_by((long / 1000).into()).map(|n| shape(&[n, n, short]));
    input(format!("n n {short}"), positions.collect())
}

/// With a core of up to 4 x 4.
fn hooks(arm: u16, random: &mut Random) -> Input {
    let draw = |_| {
        let [width, height] = [(); 2].map(|()| 4 + random.up_to((arm - 4).into()) as u16);
        let core = falling((0..3).map(|_| 1 + random.up_to(3) as u16).collect());
        shape(&[vec![width], core, vec![1; usize::from(height) - 4]].concat())
    };
    input(format!("hooks of {arm}"), (0..1000).map(draw).collect())
}

fn of_cells(cells: u16, has_values: bool) -> Input {
    let mut positions = Vec::new();
    complete(&mut Vec::new(), cells, &mut positions);
    let all = input(format!("{cells} cells"), positions);
    if has_values { all } else { Input { families: vec![format!("{cells}c")], ..all } }
}

/// Adds the positions that have these rows and just so many cells more.
pub fn complete(rows: &mut Vec<u16>, cells: u16, positions: &mut Vec<Shape>) {
    positions.extend((cells == 0).then(|| shape(rows)));
    for length in 1..=cells.min(rows.last().copied().unwrap_or(cells)) {
        rows.push(length);
        complete(rows, cells - length, positions);
        rows.pop();
    }
}
