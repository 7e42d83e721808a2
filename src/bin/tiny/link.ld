/* One read-only, executable segment that holds the headers, the code and the tables. */
ENTRY(_start)

PHDRS {
  all PT_LOAD FILEHDR PHDRS FLAGS(5);
  stack PT_GNU_STACK FLAGS(6);
}

SECTIONS {
  . = 0x400000 + SIZEOF_HEADERS;
  .text : {
    *(.text .text.* .rodata .rodata.* .data.rel.ro .data.rel.ro.* .got .got.*)
    mutable_start = .;
    *(.data .data.* .bss .bss.*)
    mutable_end = .;
  } :all
  /DISCARD/ : { *(.eh_frame .eh_frame_hdr .gcc_except_table* .comment .note.*) }
}

ASSERT(mutable_start == mutable_end, "a mutable static would crash in the read-only segment")
