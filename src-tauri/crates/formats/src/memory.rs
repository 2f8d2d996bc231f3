//! An allocation that fails ends the program, so work whose size a player chooses asks first.

/// Less than this is not worth asking about.
const LITTLE: usize = 8 * 1024 * 1024;

pub fn has_room_for(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let is_given = bytes < LITTLE || room.try_reserve_exact(bytes).is_ok();
    // Or the compiler takes out an allocation that is never used.
    std::hint::black_box(&room);
    is_given
}

pub fn megabytes(bytes: usize) -> String {
    format!("{} MB", bytes.div_ceil(1024 * 1024))
}
