use crate::{EngineStats, Result, library, sys};

/// The instruction set that the rasterizer uses on this machine, such as AVX2.
pub fn simd_name() -> Result<String> {
    library::shake_hands().and_then(|()| sys::simd_name())
}

/// How many threads may draw one frame. The environment variable `GESSO_THREADS` sets it.
pub fn thread_count() -> Result<i32> {
    library::shake_hands().and_then(|()| sys::thread_count())
}

/// What the engine holds, and its latest frame on any surface.
pub fn stats() -> Result<EngineStats> {
    sys::stats()
}

/// Caps the bytes of all caches together, and evicts down to that.
pub fn set_cache_budget(bytes: u64) -> Result<()> {
    sys::set_cache_budget(bytes)
}

/// Sets the work that any one call may demand, in units of roughly a nanosecond. 0 restores the default.
pub fn set_work_budget(units: u64) -> Result<()> {
    sys::set_work_budget(units)
}

/// Tries each back end, and gives a line about each.
pub fn backend_report() -> Result<String> {
    library::load_desktop()?;
    sys::backend_report()?.into_text()
}
