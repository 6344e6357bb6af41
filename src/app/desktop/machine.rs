//! Says in plain words what the machine lacks, where the engine would panic.

use std::io::IsTerminal;

const DRIVER_ADVICE: &str = cfg_select! {
    windows => { "install the graphics card's newest driver, from Windows Update or from its maker" }
    target_os = "macos" => { "the game needs a Mac that has Metal" }
    _ => { "install a Vulkan or OpenGL driver (on Debian or Ubuntu: mesa-vulkan-drivers libvulkan1)" }
};

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Missing {
    #[error(
        "there is no display to open a window on; run it from a desktop, or see --help for the commands that need none"
    )]
    Display,
    #[error("no graphics adapter was found; {DRIVER_ADVICE}")]
    Adapter,
    #[error("the graphics adapter cannot draw on this display; to use another, set WGPU_POWER_PREF=high")]
    Surface,
    #[error("a keyboard library is missing; install it (on Debian or Ubuntu: libxkbcommon-x11-0)")]
    KeyboardLibrary,
    #[error("the window closed after an error in the engine, logged above")]
    Unknown,
}

impl Missing {
    pub(super) fn exit(self) -> ! {
        eprintln!("error: {self}");
        if !cfg!(target_os = "linux") && !std::io::stderr().is_terminal() {
            rfd::MessageDialog::new().set_title("Fuse & Flood").set_description(self.to_string()).show();
        }
        std::process::exit(1)
    }
}

/// A console that no other program shares was made for a double-click. See also `build.rs`.
#[cfg(windows)]
pub fn close_own_console() {
    use win32console::console::WinConsole;
    // The list is padded with zeros.
    if WinConsole::get_process_list().is_ok_and(|ids| ids.iter().filter(|&&id| id != 0).count() == 1) {
        _ = WinConsole::free_console();
    }
}

pub fn check_display() -> Result<(), Missing> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display =
        !cfg!(target_os = "linux") || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set);
    if has_display { Ok(()) } else { Err(Missing::Display) }
}

/// The engine offers no error to handle for these, so its panics are known by their words.
pub fn explain_engine_panics() {
    const KNOWN: [(&str, Missing); 3] = [
        ("failed to choose present mode", Missing::Surface),
        ("Failed to build event loop", Missing::Display),
        ("libxkbcommon", Missing::KeyboardLibrary),
    ];
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        if let Some((_, missing)) = KNOWN.iter().find(|(words, _)| message.contains(words)) {
            missing.exit();
        }
        report(panic);
    }));
}
