//! Keeps the screen from blanking.

use std::sync::mpsc;

/// Until it is dropped.
pub struct ScreenHold {
    _held: mpsc::Sender<()>,
}

impl ScreenHold {
    /// A thread holds the request until its channel closes, since on Linux asking waits for the desktop's reply.
    pub fn take() -> Self {
        let (_held, released) = mpsc::channel();
        std::thread::spawn(move || {
            let mut request = keepawake::Builder::default();
            let _awake = request.display(true).reason("Playing by gamepad").app_reverse_domain("fuseflood").create();
            _ = released.recv();
        });
        Self { _held }
    }
}
