// The numbers that are left of a line, last first. Any other word is the largest.
type Input = Vec<usize>;

fn split(text: &str) -> Input {
    let words = text.trim_end_matches(|c| c <= ' ').split_whitespace();
    words.rev().map(|word| word.parse().unwrap_or(!0)).collect()
}

fn more(input: &mut Input) -> bool {
    // export: unless Files
    while input.is_empty() {
        let mut line = String::new();
        need(std::io::stdin().read_line(&mut line).is_ok());
        if line.is_empty() { break; }
        *input = split(&line);
    }
    // export: end
    !input.is_empty()
}

fn number(input: &mut Input, least: usize, most: usize) -> usize {
    need(more(input));
    let n = input.pop().unwrap();
    need(least <= n && n <= most);
    n
}

