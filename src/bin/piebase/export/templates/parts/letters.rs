// What has come and is not yet taken. Past its end, it is Ctrl-Z.
type Input = std::collections::VecDeque<char>;

fn peek(input: &mut Input, at: usize) -> char {
    // export: unless Files
    while input.len() <= at {
        let (stdin, mut line) = (std::io::stdin(), vec![]);
        need(std::io::BufRead::read_until(&mut stdin.lock(), b'\n', &mut line).is_ok());
        input.extend(String::from_utf8_lossy(if line.is_empty() { &[26] } else { &line }).chars());
    }
    // export: end
    *input.get(at).unwrap_or(&'\x1a')
}

// Skips blanks.
fn more(input: &mut Input) -> bool {
    while peek(input, 0).is_whitespace() { input.pop_front(); }
    peek(input, 0) != '\x1a'
}

// export: if Number
fn number(input: &mut Input, least: usize, most: usize) -> usize {
    if more(input) && input[0] == '+' { input.pop_front(); } // export: if Apart
    more(input); // export: unless Apart
    need(peek(input, 0).is_digit(10));
    let mut n = 0;
    while let Some(digit) = peek(input, 0).to_digit(10) {
        need(n <= most / 10);
        n = 10 * n + digit as usize;
        input.pop_front();
    }
    need(least <= n && n <= most && peek(input, 0) <= ' '); // export: if Apart
    need(least <= n && n <= most); // export: unless Apart
    n
}

// export: end
// export: if Expect
fn expect(input: &mut Input, text: &str) {
    need(text.chars().all(|wanted| more(input) && input.pop_front() == Some(wanted)));
}

// export: end
// export: if Digit
fn digit(input: &mut Input) -> usize {
    need(more(input) && input[0].is_digit(10));
    input.pop_front().unwrap() as usize - '0' as usize
}

// export: end
// export: if Takes
// Takes a text if it comes next. A space in it stands for the end of a word.
fn takes(input: &mut Input, text: &str) -> bool {
    more(input);
    let (mut at, mut is_new_word) = (0, false);
    for wanted in text.chars() {
        while is_new_word && peek(input, at).is_whitespace() { at += 1; }
        is_new_word = wanted == ' ';
        if peek(input, at).max(' ') != wanted { return false; }
        if !is_new_word { at += 1; }
    }
    input.drain(..at);
    true
}

// export: end
// export: if GridRow
// The cells in a grid's line of n letters. With no hole, they reach no further than their number.
fn grid_row(input: &mut Input, n: usize, is_mirrored: bool, first: &str, cell: &str, eaten: &str) -> usize {
    let (mut cells, mut reach) = (0, 0);
    for place in 0..n {
        let j = if is_mirrored { n - 1 - place } else { place };
        if takes(input, eaten) { continue; }
        need(takes(input, if j > 0 { cell } else { first }));
        cells += 1;
        reach = (j + 1).max(reach);
    }
    need(cells == reach);
    cells
}

// export: end
// export: if Measure
// What may stand before a letter: nothing, blanks or a line end. It starts one of these.
const LETTER: u8 = 0;
const WORD: u8 = 1;
const LINE: u8 = 2;

// Looks ahead at a position of these letters, which gives its own size. Counts the letters or the
// words up to the end of the line, or the lines up to a blank one. Before that, only `enders` may
// end it.
fn measure(input: &mut Input, unit: u8, letters: &str, enders: &str, least: usize, most: usize) -> usize {
    more(input);
    let (mut count, mut gap) = (0, unit);
    for at in 0.. {
        let is_lone_cr = peek(input, at) == '\r' && peek(input, at + 1) != '\n';
        match if is_lone_cr { '\n' } else { peek(input, at) } {
            '\n' if unit == LINE && gap != LINE => gap = LINE,
            '\n' | '\x1a' => break,
            c if c.is_whitespace() => gap = gap.max(WORD),
            ',' if unit == WORD && letters.contains(',') => gap = WORD, // export: if Commas
            c if letters.contains(c) || (unit, gap, c) == (WORD, LETTER, '0') => {
                if gap >= unit { count += 1; }
                gap = LETTER;
            }
            c => {
                need(enders.contains(c));
                break;
            }
        }
    }
    need(least <= count && count <= most);
    count
}

// export: end
