//! Feeds the SPI controller's FIFO directly.
//!
//! mipidsi's own `SpiInterface` copies pixels to a buffer, and the HAL then waits for each byte's
//! echo. Here there is no buffer, and the next pixel is worked out while the last is on the wire.

use core::convert::Infallible;
use core::iter;

use embedded_hal::digital::{OutputPin, PinState};
use mipidsi::interface::{Interface, InterfaceKind};
use rp2040_hal::spi::SpiDevice;

pub struct Link<Bus, Cs, Dc> {
    bus: Bus,
    cs: Cs,
    dc: Dc,
}

impl<Bus, Cs, Dc> Link<Bus, Cs, Dc>
where
    Bus: SpiDevice,
    Cs: OutputPin<Error = Infallible>,
    Dc: OutputPin<Error = Infallible>,
{
    pub fn new(bus: Bus, cs: Cs, dc: Dc) -> Self {
        Self { bus, cs, dc }
    }

    fn begin(&mut self, is_data: bool) {
        let Ok(()) = self.dc.set_state(PinState::from(is_data));
        let Ok(()) = self.cs.set_low();
    }

    /// Nothing reads the echoes: with its receive FIFO full, the controller drops them and goes on.
    #[inline(always)]
    #[allow(unsafe_code)]
    fn push(&self, byte: u8) {
        while self.bus.sspsr().read().tnf().bit_is_clear() {}
        // SAFETY: any byte is valid data.
        self.bus.sspdr().write(|w| unsafe { w.bits(byte.into()) });
    }

    /// CS and DC must hold until the last bit is out, which is later than when the FIFO empties.
    fn end(&mut self) {
        while self.bus.sspsr().read().bsy().bit_is_set() {}
        let Ok(()) = self.cs.set_high();
    }

    fn send(&mut self, is_data: bool, bytes: &[u8]) {
        self.begin(is_data);
        bytes.iter().for_each(|&byte| self.push(byte));
        self.end();
    }
}

impl<Bus, Cs, Dc> Interface for Link<Bus, Cs, Dc>
where
    Bus: SpiDevice,
    Cs: OutputPin<Error = Infallible>,
    Dc: OutputPin<Error = Infallible>,
{
    type Word = u8;
    type Error = Infallible;

    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, arguments: &[u8]) -> Result<(), Infallible> {
        self.send(false, &[command]);
        self.send(true, arguments);
        Ok(())
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        self.begin(true);
        for pixel in pixels {
            for &byte in &pixel {
                self.push(byte);
            }
        }
        self.end();
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), Infallible> {
        self.send_pixels(iter::repeat_n(pixel, count as usize))
    }
}
