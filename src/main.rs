//! The `fuseflood` program.

fn main() -> std::process::ExitCode {
    fuseflood::run()
}
