//! Ctrl-C while a progress bar is on the screen.
#![allow(unsafe_code)]

/// Makes Ctrl-C erase the bar first. The program is still killed by the signal, so that a shell ends its loop too.
#[cfg(unix)]
pub fn wipe_the_bar_first() {
    extern "C" fn wipe(signal: libc::c_int) {
        const WIPE: &str = "\r\x1b[2Kinterrupted\n";
        // SAFETY: these three may be called in a handler, and the pointer and the length are those of a string.
        unsafe {
            libc::write(libc::STDERR_FILENO, WIPE.as_ptr().cast(), WIPE.len());
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
    // SAFETY: the handler is sound at any moment.
    unsafe {
        // A shell starts its background jobs with the signal ignored.
        if libc::signal(libc::SIGINT, wipe as *const () as libc::sighandler_t) == libc::SIG_IGN {
            libc::signal(libc::SIGINT, libc::SIG_IGN);
        }
    }
}

#[cfg(not(unix))]
pub fn wipe_the_bar_first() {}
