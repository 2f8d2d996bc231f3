//! QR codes.

use qrcode::{Color, QrCode};

/// A string for each row, with `#` for a dark module. It has no quiet zone. Empty if the text is too long.
pub fn rows(text: &str) -> Vec<String> {
    let Ok(code) = QrCode::new(text) else { return Vec::new() };
    let row = |row: &[Color]| row.iter().map(|module| module.select('#', ' ')).collect();
    code.to_colors().chunks(code.width()).map(row).collect()
}
