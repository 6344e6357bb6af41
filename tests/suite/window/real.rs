//! The real program in a virtual display, played with real key presses and clicks.
//! It needs Xvfb, xdotool and Mesa's software drivers, which `scripts/test` installs.

use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::fs::PermissionsExt,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

use fuseflood::{
    app::probe::Reading,
    bomber::sim::round::Phase,
    drops::{
        board::{Board, Rules},
        sim::Status,
    },
    grid::Cell,
    replay::{Archive, ReplayFolder},
    shell::screen::Screen,
    store::Store,
};

use crate::support::in_repository;

/// Only a hang takes this long. Nothing here asserts how fast anything is.
const PATIENCE: Duration = Duration::from_secs(60);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Display {
    name: String,
    folder: tempfile::TempDir,
    _server: Process,
}

impl Display {
    fn start() -> Self {
        Self::of_size("1600x900")
    }

    fn of_size(size: &str) -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", &format!("{size}x24"), "-nolisten", "tcp"];
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), folder: tempfile::tempdir().unwrap(), _server: server }
    }

    /// From an empty folder, with none of cargo's variables to lead it to the assets.
    fn program(&self) -> Command {
        let mut program = Command::new(env!("CARGO_BIN_EXE_fuseflood"));
        let folder = self.folder.path();
        program
            .current_dir(folder)
            .env_clear()
            .env("DISPLAY", &self.name)
            .env("FUSEFLOOD_HOME", folder)
            .env("FUSEFLOOD_LOCAL", "1")
            .env("XDG_RUNTIME_DIR", folder);
        program
    }
}

struct Window {
    _program: Process,
    display: Display,
    readings: Receiver<Reading>,
}

impl Window {
    fn open() -> Self {
        Self::on(Display::start())
    }

    /// Kills the program with no warning, and starts it again.
    fn crash(self) -> Self {
        drop(self._program);
        Self::on(self.display)
    }

    fn on(display: Display) -> Self {
        Self::with(display, &[])
    }

    fn with(display: Display, variables: &[(&str, &str)]) -> Self {
        let mut program = display.program();
        program.envs(variables.iter().copied()).env("FUSEFLOOD_PROBE", "1");
        let mut program = Process(program.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let (sender, readings) = channel();
        let lines = BufReader::new(program.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || {
            lines.filter_map(|line| serde_json::from_str(&line).ok()).try_for_each(|reading| sender.send(reading).ok())
        });
        let window = Self { _program: program, display, readings };
        window.expect("the first frames", |reading| reading.frame > 5);
        window.xdotool("search --sync --onlyvisible --name Flood windowmove 0 0 windowfocus --sync");
        window
    }

    fn xdotool(&self, arguments: &str) -> &Self {
        assert!(
            Command::new("xdotool")
                .args(arguments.split(' '))
                .env("DISPLAY", &self.display.name)
                .status()
                .expect("xdotool is installed")
                .success()
        );
        self
    }

    #[track_caller]
    fn expect(&self, what: &str, holds: impl Fn(&Reading) -> bool) -> Reading {
        let (deadline, mut last) = (Instant::now() + PATIENCE, None);
        while let Ok(reading) = self.readings.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            if holds(&reading) {
                return reading;
            }
            last = Some(reading);
        }
        panic!("never saw {what}; the last frame was {last:?}");
    }

    /// Lets the program draw what the last input did, as a person would.
    fn settle(&self) -> Reading {
        let latest = self.readings.try_iter().last().unwrap_or_else(|| self.expect("a frame", |_| true));
        self.expect("a few frames", |reading| reading.frame >= latest.frame + 4)
    }

    fn press(&self, keys: &str) -> &Self {
        keys.split(' ').for_each(|key| _ = self.xdotool(&format!("key {key}")).settle());
        self
    }

    fn click(&self, cell: Cell, button: u8) -> &Self {
        let [x, y, side] = self.settle().stage;
        self.xdotool(&format!(
            "mousemove {} {}",
            (x + cell.col as f32 * side) as i32,
            (y + cell.row as f32 * side) as i32
        ))
        .settle();
        self.xdotool(&format!("click {button}"))
    }

    fn click_button(&self, name: &str) -> &Self {
        let [x, y] = self.expect(name, |reading| reading.buttons.contains_key(name)).buttons[name];
        self.xdotool(&format!("mousemove {x:.0} {y:.0}")).settle();
        self.xdotool("click 1")
    }

    #[track_caller]
    fn expect_board(&self, board: &Board) {
        self.expect(&board.to_string(), |reading| reading.board == Some((board.to_string(), Status::Ready)));
    }
}

#[test]
fn both_games_are_played_in_the_real_window() {
    let window = Window::open();

    window.press("Return").expect("the lesson", |reading| reading.screen == Screen::Bomber);
    window.press("Escape Down Return Return").expect("the lobby", |reading| reading.screen == Screen::Lobby);
    window.press("Return").expect("live play", |reading| reading.phase == Some(Phase::Live));
    window
        .xdotool("keydown d")
        .expect("a step to the right", |reading| reading.players[0].is_some_and(|cell| cell.col > 1));
    window
        .xdotool("keyup d")
        .click(Cell::new(2, 1), 1)
        .expect("a walk by mouse", |reading| reading.players[0] == Some(Cell::new(2, 1)));
    // A key takes over from the mouse, whose route would otherwise lead away from the bomb.
    window.press("a").xdotool("key space").expect("a bomb", |reading| reading.bombs == [Cell::new(2, 1)]);
    window.expect("death by that bomb", |reading| reading.players[0].is_none() && reading.bombs.is_empty());
    window.press("Escape").expect("the pause", |reading| reading.paused);
    window.press("Down Down Down Down Down Down Return").expect("the title", |reading| reading.screen == Screen::Title);

    let dealt = window
        .press("Up Right Return Escape Down Return Down Down Down Return")
        .expect("a board", |reading| reading.board.is_some())
        .board
        .unwrap()
        .0;
    let mut board: Board = dealt.parse().unwrap();
    let mut bursts = 0;
    while bursts == 0 {
        bursts = board.click(Cell::new(2, 3), Rules::Splash);
        window.click(Cell::new(2, 3), 1).expect_board(&board);
    }
    let before = board.clone();
    board.click(Cell::new(3, 3), Rules::Splash);
    window.press("Down").xdotool("key space").expect_board(&board);
    window.xdotool("key z").expect_board(&before);

    window.press("c").xdotool("keydown ctrl").settle();
    window.press("v").xdotool("keyup ctrl");
    window.expect_board(&before);
    window.press("Down Return").expect_board(&dealt.parse().unwrap());
}

#[test]
fn a_game_goes_on_after_the_program_is_killed() {
    let window = Window::open();
    let dealt = window
        .press("Right Return Escape Down Return Return")
        .expect("a board", |reading| reading.board.is_some())
        .board
        .unwrap()
        .0;
    let mut board: Board = dealt.parse().unwrap();
    board.click(Cell::new(0, 0), Rules::Splash);
    window.click(Cell::new(0, 0), 1).expect_board(&board);
    let (archive, deadline) = (Archive::of(&Store::in_folder(window.display.folder.path())), Instant::now() + PATIENCE);
    while archive.list(ReplayFolder::Unfinished).is_empty() {
        assert!(Instant::now() < deadline, "it was never saved");
        std::thread::yield_now();
    }
    window.crash().xdotool("key Return").expect_board(&board);
}

#[test]
fn with_no_graphics_adapter_it_says_what_to_install() {
    let display = Display::start();
    let output = display.program().env("WGPU_BACKEND", "metal").output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && error.contains("mesa-vulkan-drivers") && !error.contains("panicked"),
        "{error}"
    );
}

#[test]
fn with_no_vulkan_it_draws_with_opengl() {
    let window = Window::with(Display::start(), &[("VK_ICD_FILENAMES", "none"), ("VK_DRIVER_FILES", "none")]);
    window.press("Right Return").expect("a board", |reading| reading.board.is_some());
    let maps = fs::read_to_string(format!("/proc/{}/maps", window._program.0.id())).unwrap();
    assert!(maps.contains("libEGL") && !maps.contains("libvulkan_"));
}

#[test]
fn the_window_leaves_room_for_a_title_bar_and_a_taskbar() {
    for (monitor, scale, size) in
        [("1366x768", "1", "1160x652"), ("1920x1080", "1.5", "1632x918"), ("1920x1080", "1", "1280x720")]
    {
        let window = Window::with(Display::of_size(monitor), &[("WINIT_X11_SCALE_FACTOR", scale)]);
        let mut xdotool = Command::new("xdotool");
        xdotool.args(["search", "--name", "Flood", "getwindowgeometry"]).env("DISPLAY", &window.display.name);
        let geometry = String::from_utf8(xdotool.output().unwrap().stdout).unwrap();
        assert!(geometry.contains(size), "{monitor} at {scale}: {geometry}");
    }
}

/// With no desktop portal the dialog is zenity's, and this zenity answers when the test has seen frames go by.
#[test]
fn a_file_chosen_in_the_dialog_opens_and_no_frame_waits_for_it() {
    let display = Display::start();
    let folder = display.folder.path().to_owned();
    fs::copy(in_repository("tests/stored/1/replays/match.json"), folder.join("a match.json")).unwrap();
    let script = "#!/bin/sh\ntouch asked\nwhile [ -e asked ]; do sleep 0.1; done\necho \"$PWD/a match.json\"";
    fs::write(folder.join("zenity"), script).unwrap();
    fs::set_permissions(folder.join("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    let variables = [
        ("PATH", &*format!("{}:/usr/bin:/bin", folder.display())),
        ("DBUS_SESSION_BUS_ADDRESS", &format!("unix:path={}/no-bus", folder.display())),
        ("FUSEFLOOD_PROBE_BUTTONS", "title-replays,choose-file"),
    ];
    let window = Window::with(display, &variables);
    window
        .click_button("title-replays")
        .click_button("choose-file")
        .expect("the dialog", |_| folder.join("asked").exists());
    assert_eq!(window.settle().screen, Screen::Replays);
    fs::remove_file(folder.join("asked")).unwrap();
    window.expect("the replay", |reading| reading.screen == Screen::BomberReplay);
}
