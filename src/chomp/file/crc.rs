//! CRC-32, as in zlib and PNG.

/// What a byte adds when 0 to 3 more bytes follow it.
static TABLES: [[u32; 256]; 4] = {
    let mut tables = [[0; 256]; 4];
    let mut byte = 0;
    while byte < 256 {
        let (mut crc, mut bit) = (byte as u32, 0);
        while bit < 32 {
            crc = crc >> 1 ^ ((crc & 1) * 0xEDB8_8320);
            tables[bit / 8][byte] = crc;
            bit += 1;
        }
        byte += 1;
    }
    tables
};

/// The checksum of the parts, one after the other.
pub fn crc32(parts: &[&[u8]]) -> [u8; 4] {
    let mut crc = u32::MAX;
    for part in parts {
        let (words, bytes) = part.as_chunks();
        for &word in words {
            let [a, b, c, d] = (crc ^ u32::from_le_bytes(word)).to_le_bytes().map(usize::from);
            crc = TABLES[3][a] ^ TABLES[2][b] ^ TABLES[1][c] ^ TABLES[0][d];
        }
        for &byte in bytes {
            crc = crc >> 8 ^ TABLES[0][usize::from(crc as u8 ^ byte)];
        }
    }
    (!crc).to_le_bytes()
}

#[test]
fn gives_the_standard_check_value() {
    assert_eq!(crc32(&[b"12345", b"6789"]), 0xCBF4_3926_u32.to_le_bytes());
}
