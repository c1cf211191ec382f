//! Keeps the process's memory close to what it is using.

/// Has large buffers go back to the system as they are freed.
///
/// glibc begins that way, but raises its threshold to each large buffer that it sees freed. Decoded music then stays in
/// the heap of whichever thread decoded it, and travel leaves about 100 MB idle. Setting the threshold stops it moving.
pub fn return_large_buffers() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointers, and is called before any other thread starts.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}
