//! The simulator: the core's app on a simulated panel, in a window or in a picture file.

mod app_args;
mod device;
mod gif;
#[cfg(feature = "window")]
mod keys;
mod open;
mod panel;
mod render;
mod script;
#[cfg(feature = "window")]
mod window;

pub use open::{WindowArgs, open};
pub use render::{RenderArgs, render};
