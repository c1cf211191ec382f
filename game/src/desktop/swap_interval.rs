//! Vertical sync. The engine can only turn it on, as the window opens, and most drivers have it on already.

use libloading::Library;
use std::ffi::{c_char, c_int, c_ulong, c_void};

type Pointer = *mut c_void;

/// For the context that is current on this thread. A driver that cannot do it is left as it is.
pub(crate) fn set_vsync(is_on: bool) {
    let interval = is_on.into();
    // SAFETY: each function is given the signature that its specification has, and only handles that are not null.
    unsafe {
        match std::env::consts::OS {
            "windows" => wgl(interval),
            "macos" => cgl(interval),
            _ => egl(interval).or_else(|| glx(interval)),
        };
    }
}

unsafe fn current(library: &Library, getter: &[u8]) -> Option<Pointer> {
    unsafe { Some(library.get::<unsafe extern "system" fn() -> Pointer>(getter).ok()?()).filter(|it| !it.is_null()) }
}

unsafe fn egl(interval: c_int) -> Option<()> {
    unsafe {
        let egl = Library::new("libEGL.so.1").ok()?;
        let set = egl.get::<unsafe extern "system" fn(Pointer, c_int) -> u32>(b"eglSwapInterval").ok()?;
        (set(current(&egl, b"eglGetCurrentDisplay")?, interval) != 0).then_some(())
    }
}

unsafe fn glx(interval: c_int) -> Option<()> {
    type Set = unsafe extern "system" fn(Pointer, c_ulong, c_int);
    unsafe {
        let gl = Library::new("libGL.so.1").ok()?;
        let find = gl.get::<unsafe extern "system" fn(*const c_char) -> Option<Set>>(b"glXGetProcAddressARB").ok()?;
        let (display, drawable) = (current(&gl, b"glXGetCurrentDisplay")?, current(&gl, b"glXGetCurrentDrawable")?);
        find(c"glXSwapIntervalEXT".as_ptr()).map(|set| set(display, drawable as c_ulong, interval))
    }
}

unsafe fn wgl(interval: c_int) -> Option<()> {
    type Set = unsafe extern "system" fn(c_int) -> c_int;
    unsafe {
        let gl = Library::new("opengl32.dll").ok()?;
        let find = gl.get::<unsafe extern "system" fn(*const c_char) -> Option<Set>>(b"wglGetProcAddress").ok()?;
        (find(c"wglSwapIntervalEXT".as_ptr())?(interval) != 0).then_some(())
    }
}

unsafe fn cgl(interval: c_int) -> Option<()> {
    const SWAP_INTERVAL: c_int = 222;
    unsafe {
        let gl = Library::new("/System/Library/Frameworks/OpenGL.framework/OpenGL").ok()?;
        let set =
            gl.get::<unsafe extern "system" fn(Pointer, c_int, *const c_int) -> c_int>(b"CGLSetParameter").ok()?;
        (set(current(&gl, b"CGLGetCurrentContext")?, SWAP_INTERVAL, &interval) == 0).then_some(())
    }
}
