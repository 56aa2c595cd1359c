//! The embedded-graphics front end: from a scene, through a layout, to the pixels that changed.

mod bits;
mod board;
#[cfg(test)]
mod fit_tests;
mod layout;
mod line;
mod picture;
mod pointing;
mod rect;
mod renderer;
mod repaint;
mod row;
mod screens;
mod stage;
mod text;
mod theme;
mod windows;

pub use renderer::Renderer;
