//! Says in plain words what the machine lacks, where the engine would panic.

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Missing {
    #[error(
        "there is no display to open a window on; run it from a desktop, or see --help for the commands that need none"
    )]
    Display,
    #[error(
        "no graphics adapter was found; install a Vulkan driver (on Debian or Ubuntu: mesa-vulkan-drivers libvulkan1)"
    )]
    Adapter,
    #[error("a keyboard library is missing; install it (on Debian or Ubuntu: libxkbcommon-x11-0)")]
    KeyboardLibrary,
    #[error("the window closed after an error in the engine, logged above")]
    Unknown,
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
        ("Unable to find a GPU", Missing::Adapter),
        ("Failed to build event loop", Missing::Display),
        ("libxkbcommon", Missing::KeyboardLibrary),
    ];
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        if let Some((_, missing)) = KNOWN.iter().find(|(words, _)| message.contains(words)) {
            eprintln!("error: {missing}");
            std::process::exit(1);
        }
        report(panic);
    }));
}
