//! The terminal, the error dialog and the Sticky Keys shortcut.

use std::{ptr::null_mut, sync::Mutex};
use windows_sys::Win32::{
    System::Console::{ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE},
    UI::{
        Accessibility::{SKF_HOTKEYACTIVE, SKF_STICKYKEYSON, STICKYKEYS},
        WindowsAndMessaging::{MB_ICONERROR, MessageBoxW, SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, SystemParametersInfoW},
    },
};

pub fn attach_terminal() {
    // SAFETY: it takes no pointer. It fails harmlessly with no terminal, and leaves redirected output alone.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

pub fn show_unseen_error(words: &str) {
    hold_back_sticky_keys(false);
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
    let (words, title) = (wide(words), wide("Remnant Realms"));
    // SAFETY: both strings end in a zero, and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), words.as_ptr(), title.as_ptr(), MB_ICONERROR);
        }
    }
}

fn exchange(action: u32, flags: u32) -> u32 {
    let mut keys = STICKYKEYS { cbSize: size_of::<STICKYKEYS>() as u32, dwFlags: flags };
    // SAFETY: both actions take this structure and its size. With no flag, nothing is stored past this login.
    unsafe { SystemParametersInfoW(action, keys.cbSize, (&raw mut keys).cast(), 0) };
    keys.dwFlags
}

/// A player who has Sticky Keys on needs them, and is left alone.
pub(crate) fn hold_back_sticky_keys(is_playing: bool) {
    static BEFORE: Mutex<Option<u32>> = Mutex::new(None);
    let Ok(mut before) = BEFORE.try_lock() else { return };
    if is_playing && before.is_none() {
        let flags = *before.insert(exchange(SPI_GETSTICKYKEYS, 0));
        if flags & SKF_STICKYKEYSON == 0 {
            exchange(SPI_SETSTICKYKEYS, flags & !SKF_HOTKEYACTIVE);
        }
    } else if let Some(flags) = before.take_if(|_| !is_playing).filter(|flags| flags & SKF_STICKYKEYSON == 0) {
        exchange(SPI_SETSTICKYKEYS, flags);
    }
}
