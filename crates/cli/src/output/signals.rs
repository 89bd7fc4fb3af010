//! What becomes of the open files when the run is stopped from outside.
//!
//! Earlier files stay whole with no handler at all, so a failure to set one is no error.

use crate::status::Exit;

/// From now on Ctrl-C keeps what is finished, and other requests to stop leave nothing behind.
pub fn listen() {
    let _ = ctrlc::set_handler(|| super::end(Exit::Interrupted));
    #[cfg(unix)]
    let _ = clear_up_before_dying();
}

#[cfg(unix)]
fn clear_up_before_dying() -> std::io::Result<()> {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    // Once SIGXFSZ is caught, a write past the limit on file size fails like any other.
    let mut signals = Signals::new([SIGTERM, SIGXFSZ])?;
    // Under `nohup` a hang-up must stay ignored, and there messages never go to a terminal.
    if std::io::stderr().is_terminal() {
        signals.handle().add_signal(SIGHUP)?;
    }
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            let mut drafts = super::lock(&super::DRAFTS);
            drop(super::take(&mut drafts));
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
