// A sample for each mark, so that the templates compile as they stand. No export holds this.
#[allow(dead_code, non_camel_case_types)]
mod marks {
    pub const EXPORT_ROWS: usize = 1;
    pub const EXPORT_COLUMNS: usize = 1;
    pub const EXPORT_LINES: usize = 1;
    pub type EXPORT_LENGTH = u8;
    pub type EXPORT_WEIGHT = u8;
    pub const EXPORT_LETTERS: &str = "b";
    pub const EXPORT_BYTES: u8 = 225;
    pub const EXPORT_BITS: u32 = 1;
    pub const EXPORT_PAGES: u8 = 0;
    pub type EXPORT_START = u8;
    pub const EXPORT_SET_BYTES: usize = 1;
    pub type EXPORT_ANSWER = Vec<(usize, usize)>;
    pub const EXPORT_LONG_SIDE: usize = 1;
    pub const EXPORT_INPUT: &str = "pie.in";
    pub const EXPORT_OUTPUT: &str = "pie.out";
}
use marks::*;
