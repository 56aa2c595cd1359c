//! The real window, under Xvfb, driven by xdotool and photographed by ImageMagick.
#![cfg(all(feature = "window", target_os = "linux"))]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Ends with the test, even one that fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Unlike `Child::kill`, this lets Xvfb remove its socket.
        if let Ok(None) = self.0.try_wait() {
            let _ = Command::new("sh")
                .args(["-c", &format!("kill {}", self.0.id())])
                .status();
        }
        let _ = self.0.wait();
    }
}

struct Desktop {
    hanoi: Running,
    _server: Running,
    display: String,
    window: String,
    options: &'static str,
}

fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(100));
    }
}

impl Desktop {
    fn open(options: &'static str) -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 1024x768x24".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb is installed (scripts/test does it)");
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next();
        let display = format!(":{}", number.unwrap().unwrap());
        let mut hanoi = Command::new(HANOI);
        hanoi
            .args(options.split(' '))
            .env("DISPLAY", &display)
            .env("SDL_VIDEODRIVER", "x11");
        let hanoi = Running(hanoi.spawn().unwrap());
        let mut desktop = Self {
            hanoi,
            _server: server,
            display,
            window: String::new(),
            options,
        };
        // SDL may replace its first window, so look for one that has a picture in it.
        let first = desktop.rendered("");
        until("the window", || {
            let found = desktop.run("xdotool search --onlyvisible --name hanoi")?;
            desktop.window = String::from_utf8(found).unwrap().trim().into();
            desktop.screenshot().filter(|shot| *shot == first)
        });
        desktop.send("windowfocus --sync WINDOW");
        desktop
    }

    fn run(&self, line: &str) -> Option<Vec<u8>> {
        let line = line.replace("WINDOW", &self.window);
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        let output = command
            .args(words)
            .env("DISPLAY", &self.display)
            .output()
            .expect(&line);
        output.status.success().then_some(output.stdout)
    }

    fn send(&self, events: &str) {
        self.run(&format!("xdotool {events}")).expect(events);
    }

    fn screenshot(&self) -> Option<Vec<u8>> {
        self.run("import -silent -window WINDOW -depth 8 rgb:-")
    }

    fn rendered(&self, script: &str) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("expected.png");
        let mut render = Command::new(HANOI);
        render.args(["render", "--script", script, "-o"]).arg(&path);
        assert!(
            render
                .args(self.options.split(' '))
                .status()
                .unwrap()
                .success()
        );
        let file = BufReader::new(std::fs::File::open(path).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut rgb).unwrap();
        rgb
    }

    /// Waits until the window has the very pixels that `hanoi render` gives after `script`.
    fn shows(&self, script: &str) {
        let expected = self.rendered(script);
        until(script, || {
            self.screenshot().filter(|shot| *shot == expected)
        });
    }

    fn quits_on(mut self, key: &str) {
        self.send(&format!("key {key}"));
        assert!(until("the exit", || self.hanoi.0.try_wait().unwrap()).success());
    }
}

#[test]
fn the_window_takes_keys_and_looks_like_the_render() {
    let desktop = Desktop::open("--at 43 --scale 2");
    desktop.send("key Right");
    desktop.shows("right");
    desktop.send("key KP_9 9 Return question");
    desktop.shows("9 9 ok keys");
    desktop.send(
        "key question bracketleft bracketleft bracketleft bracketleft l plus plus plus space",
    );
    desktop.shows("fewer fewer fewer fewer learn solve");
    desktop.quits_on("Escape");
}

#[test]
fn a_whole_game_is_won_by_keys_clicks_and_a_drag() {
    let desktop = Desktop::open("--mode play --disks 3 --panel ssd1306 --lang ko --scale 4");
    desktop.send("key a c 1 2 Right Return Left Return");
    desktop.shows("a c a b c b");
    let at = |peg: u32| format!("mousemove --window WINDOW {} 160", 96 + 160 * peg);
    desktop.send(&format!("{} click 1 {} click 1", at(0), at(2)));
    desktop.send(&format!("{} mousedown 1 {} mouseup 1", at(1), at(0)));
    desktop.shows("a c a b c b a c b a");
    desktop.send("key b c a c");
    desktop.shows("a c a b c b a c b a b c a c");
    desktop.quits_on("q");
}
