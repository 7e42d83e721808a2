//! The C headers on other compilers and chips, and on the smallest and the fullest AVR.

use crate::common::{Folder, ROOT, call};

const AVR_GCC: &str = "avr-gcc -Os -Wall -Wextra -Werror";
const ESP8266_GCC: &str = "xtensa-lx106-elf-gcc -DESP8266 -Os -Wall -Wextra -Werror";
const C_AND_CPP: [&str; 2] = ["-std=c99", "-x c++ -std=c++11"];

fn with_both_headers() -> Folder {
    let folder = Folder::new();
    folder.run("piebase export --lang c --lib -o chomp.h").ok();
    folder.run("piebase export --lang c --lib --game chopsticks -o chopsticks.h").ok();
    folder.shell(&format!("cp '{ROOT}'/tests/embed/firmware/both.c .")).ok();
    folder.shell(&format!("cp '{ROOT}'/tests/embed/firmware/chip.h .")).ok();
    folder
}

/// The digest that `both.c` prints when a script builds and runs it.
fn digest(folder: &Folder, script: &str) -> String {
    let printed = folder.shell(&format!("set -e; exec 2>&1; {script}")).ok();
    printed.split_once("digest 0x").expect(&printed).1[..8].into()
}

fn on_the_host(folder: &Folder) -> String {
    digest(folder, "cc both.c -o host; ./host")
}

#[test]
#[ignore = "needs gcc-avr, avr-libc and simavr"]
fn the_headers_answer_on_an_atmega2560_with_70_000_bytes_of_other_data() {
    let folder = with_both_headers();
    let array = |name| format!("__attribute__((used)) const char {name}[17500] PROGMEM = {{1}};\n");
    let arrays = ["a", "b", "c", "d"].map(array).concat();
    folder.write("data.c", format!("#include <avr/pgmspace.h>\n{arrays}"));
    let expected = on_the_host(&folder);
    for language in C_AND_CPP {
        for lto in ["-flto", "-fno-lto"] {
            let script = format!(
                "{AVR_GCC} -mmcu=atmega2560 {language} {lto} data.c both.c -o program
                timeout 60 simavr -m atmega2560 -f 16000000 program"
            );
            assert_eq!(digest(&folder, &script), expected, "{language} {lto}");
            let flash = folder.shell("size program | awk 'NR == 2 { print $1 }'").ok();
            assert!(flash.trim().parse::<u32>().unwrap() > 70_000, "the data was left out");
        }
    }
}

#[test]
#[ignore = "needs gcc-avr and avr-libc"]
fn each_header_links_for_the_smallest_avr_that_the_manual_names_as_c_and_as_cpp() {
    let program = r#"
        #include "chomp.h"
        int rows[PIEBASE_ROWS];
        piebase_move move;
        int main(void) { return piebase_is_losing(rows, 2) + piebase_choose_move(rows, 2, &move); }
    "#;
    let folder = Folder::new();
    folder.write("main.c", program);
    let chips = [
        ("9x9", "attiny85"),
        ("12x12", "atmega328p"),
        ("3x355", "atmega644p"),
        ("2x9173", "atmega644p"),
    ];
    for (board, chip) in chips {
        folder.run(&format!("piebase export --lang c --lib --board {board} -o chomp.h")).ok();
        for language in C_AND_CPP {
            folder.shell(&format!("{AVR_GCC} -mmcu={chip} {language} main.c")).ok();
        }
    }
}

#[test]
#[ignore = "needs gcc-avr and avr-libc"]
fn a_table_that_is_too_large_for_an_avr_says_so() {
    let build = |board: &str| {
        let header = call(&format!("piebase export --lang c --lib --board {board}")).ok();
        let folder = Folder::new();
        folder.write("chomp.h", header).shell(&format!("{AVR_GCC} -mmcu=atmega2560 -c chomp.h"))
    };
    for (fits, is_too_large) in [("12x12", "13x13"), ("2x9173", "2x9174")] {
        build(fits).ok();
        let errors = build(is_too_large).stderr;
        let first = errors.lines().next().unwrap_or_default();
        assert!(first.contains("over 32,767 bytes"), "{is_too_large}: {errors}");
    }
}

#[test]
#[ignore = "needs sdcc and sdcc-ucsim"]
fn sdcc_builds_headers_that_answer_on_an_stm8_a_z80_and_an_8051() {
    let folder = with_both_headers();
    let expected = on_the_host(&folder);
    folder.write("unused.c", "#include \"chopsticks.h\"\n");
    let chips =
        [("stm8", "sstm8", "rom"), ("z80", "sz80", "rom"), ("mcs51 --model-large", "s51", "xram")];
    for (chip, simulator, memory) in chips {
        let sdcc = format!("sdcc -m{chip} --std-c99 --Werror");
        let simulator = format!("timeout 60 {simulator} -I 'if={memory}[0x7fff]' -e run -e quit");
        let script = format!("{sdcc} both.c -o program.ihx; {simulator} program.ihx");
        assert_eq!(digest(&folder, &script), expected, "{chip}");

        let assembly = folder.shell(&format!("{sdcc} -S unused.c && cat unused.asm")).ok();
        let functions = assembly.lines().filter(|line| line.contains("unction piebase_"));
        assert_eq!(functions.count(), 1, "a firmware that only replies pays for the moves");
    }
}

/// The Arduino core's linker script puts `.irom.text` in flash, and `.rodata` in RAM. QEMU lets any
/// load pass, so the narrow ones, which that flash refuses, are looked for in the code.
#[test]
#[ignore = "needs gcc-xtensa-lx106 and qemu-user"]
fn on_an_esp8266_the_tables_stay_in_flash_and_are_read_by_whole_words() {
    let folder = with_both_headers();
    folder.shell(&format!("cp '{ROOT}'/tests/embed/firmware/query.c .")).ok();
    let assert_in_flash = |header: &str, language: &str| {
        let script = format!("cp {header} exported; {ESP8266_GCC} {language} -S query.c -o -");
        let assembly = folder.shell(&script).ok();
        assert!(assembly.contains(".irom.text"), "{header}");
        for unwanted in [".rodata", "l8ui", "l16ui", "l16si"] {
            assert!(!assembly.contains(unwanted), "{header} has {unwanted}");
        }
    };
    // Their pages start at numbers of 1, 2 and 4 bytes.
    for (board, start) in [("6x8", "char"), ("9x9", "short"), ("14x14", "long")] {
        folder.run(&format!("piebase export --lang c --lib --board {board} -o chomp.h")).ok();
        assert!(folder.read("chomp.h").contains(&format!("{start} piebase_pages[]")), "{board}");
        let expected = on_the_host(&folder);
        for language in C_AND_CPP {
            assert_in_flash("chomp.h", language);
            assert_in_flash("chopsticks.h", language);
            let script = format!(
                "{ESP8266_GCC} {language} -ffreestanding -nostdlib -e main both.c -o program
                timeout 60 qemu-xtensa -cpu lx106 program"
            );
            assert_eq!(digest(&folder, &script), expected, "{board} {language}");
        }
    }
}

#[test]
#[ignore = "needs gcc-avr, avr-libc and gcc-xtensa-lx106"]
fn the_place_of_the_tables_and_their_load_can_be_defined() {
    let folder = with_both_headers();
    let flash = r#"'-DPIEBASE_FLASH=__attribute__((section(".mine")))'"#;
    let load = r#"'-DPIEBASE_LOAD(at)=(put(*"!"), *(at))'"#;
    let host = "cc -Wall -Wextra -Werror";
    let avr = &format!("{AVR_GCC} -mmcu=atmega328p");

    let expected = on_the_host(&folder);
    assert_eq!(digest(&folder, &format!("{host} {flash} both.c -o host; ./host")), expected);
    assert!(folder.shell(&format!("{host} {load} both.c -o host && ./host")).ok().contains("!!!"));
    for compiler in [host, &format!("{ESP8266_GCC} -ffreestanding"), &format!("{avr} {load}")] {
        assert!(folder.shell(&format!("{compiler} {flash} -S both.c -o -")).ok().contains(".mine"));
    }
    for one in [flash, load] {
        let errors = folder.shell(&format!("{avr} {one} -c both.c")).stderr;
        assert!(errors.contains("define both PIEBASE_FLASH and PIEBASE_LOAD"), "{errors}");
    }
}
