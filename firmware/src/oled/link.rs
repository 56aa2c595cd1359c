//! The I2C bus to a panel that may be absent, at either address, or pulled out in mid-byte.
//!
//! It works the controller's registers because the HAL's driver has no timeout, and reports no
//! missing acknowledgement for a write that fits its FIFO.

use cortex_m::asm::delay;
use display_interface::{DataFormat, DisplayError, WriteOnlyDataCommand};
use rp2040_hal::gpio::{DynPinId, FunctionI2c, OutputEnableOverride, OutputOverride, Pin, PullUp};
use rp2040_hal::pac::{I2C0, RESETS};

use crate::clock::Clock;
use crate::pico::SYSTEM_CLOCK;

pub type Line = Pin<DynPinId, FunctionI2c, PullUp>;

const ADDRESSES: [u32; 2] = [0x3C, 0x3D];
const COMMANDS_FOLLOW: u8 = 0x00;
const DATA_FOLLOWS: u8 = 0x40;

/// Ten times what a full FIFO takes to drain.
const TIMEOUT_MICROS: u32 = 4000;

// 400 kHz in system clock cycles: low for 1.5 µs and high for 1 µs. The controller adds 1 to the
// low count, and 7 and the spike filter's length to the high count.
const MICROSECOND: u32 = SYSTEM_CLOCK.to_MHz();
const SPIKE_FILTER: u32 = MICROSECOND.div_ceil(20);
const LOW_COUNT: u32 = (MICROSECOND * 3).div_ceil(2) - 1;
const HIGH_COUNT: u32 = MICROSECOND - 7 - SPIKE_FILTER;
const DATA_HOLD: u32 = (MICROSECOND * 3).div_ceil(10);

pub struct Link {
    bus: I2C0,
    sda: Line,
    scl: Line,
    resets: RESETS,
    clock: Clock,
    is_at_second_address: bool,
}

impl Link {
    pub fn new(bus: I2C0, sda: Line, scl: Line, resets: RESETS, clock: Clock) -> Self {
        let mut link = Self {
            bus,
            sda,
            scl,
            resets,
            clock,
            is_at_second_address: false,
        };
        link.restart();
        link
    }

    /// Puts the controller and the wires in a known state, whatever went before.
    #[allow(unsafe_code)]
    fn restart(&mut self) {
        self.resets.reset().modify(|_, w| w.i2c0().set_bit());
        self.free_the_wires();
        self.resets.reset().modify(|_, w| w.i2c0().clear_bit());
        while self.resets.reset_done().read().i2c0().bit_is_clear() {}

        // Out of reset it is a disabled fast-mode master with 7-bit addresses.
        let bus = &self.bus;
        let address = ADDRESSES[usize::from(self.is_at_second_address)];
        // SAFETY: each value is within its register's range.
        unsafe {
            bus.ic_fs_scl_lcnt().write(|w| w.bits(LOW_COUNT));
            bus.ic_fs_scl_hcnt().write(|w| w.bits(HIGH_COUNT));
            bus.ic_fs_spklen().write(|w| w.bits(SPIKE_FILTER));
            bus.ic_sda_hold().write(|w| w.bits(DATA_HOLD));
            bus.ic_tar().write(|w| w.bits(address));
        }
        bus.ic_enable().write(|w| w.enable().enabled());
    }

    /// A panel that was cut off in mid-byte may be holding SDA low. Nine clock pulses make it let
    /// go, and a pulse on SDA is then a start and a stop.
    fn free_the_wires(&mut self) {
        for _ in 0..9 {
            pulse(&mut self.scl);
        }
        pulse(&mut self.sda);
    }

    /// After a failure the next write goes to the other address.
    fn write(&mut self, control: u8, bytes: DataFormat<'_>) -> Result<(), DisplayError> {
        let DataFormat::U8(bytes) = bytes else {
            return Err(DisplayError::DataFormatNotImplemented);
        };
        self.transmit(control, bytes).inspect_err(|_| {
            self.is_at_second_address ^= true;
            self.restart();
        })
    }

    fn transmit(&self, control: u8, bytes: &[u8]) -> Result<(), DisplayError> {
        self.push(control, bytes.is_empty())?;
        for (index, &byte) in bytes.iter().enumerate() {
            self.push(byte, index + 1 == bytes.len())?;
        }
        self.wait_until(|bus| bus.ic_raw_intr_stat().read().stop_det().bit_is_set())?;
        self.bus.ic_clr_stop_det().read();
        Ok(())
    }

    #[allow(unsafe_code)]
    fn push(&self, byte: u8, is_last: bool) -> Result<(), DisplayError> {
        self.wait_until(|bus| bus.ic_status().read().tfnf().bit_is_set())?;
        let command = self.bus.ic_data_cmd();
        // SAFETY: any byte is valid data.
        command.write(|w| unsafe { w.dat().bits(byte) }.stop().bit(is_last));
        Ok(())
    }

    fn wait_until(&self, is_ready: impl Fn(&I2C0) -> bool) -> Result<(), DisplayError> {
        let start = self.clock.now();
        loop {
            // An abort also ends in a stop, so it is looked for second.
            let is_ready = is_ready(&self.bus);
            let is_aborted = self.bus.ic_raw_intr_stat().read().tx_abrt().bit_is_set();
            if is_aborted || self.clock.micros_since(start) > TIMEOUT_MICROS {
                return Err(DisplayError::BusWriteError);
            }
            if is_ready {
                return Ok(());
            }
        }
    }
}

/// Pulls a line low and lets it go again, as an open drain would.
fn pulse(line: &mut Line) {
    line.set_output_override(OutputOverride::AlwaysLow);
    line.set_output_enable_override(OutputEnableOverride::Enable);
    delay(5 * MICROSECOND);
    line.set_output_enable_override(OutputEnableOverride::Normal);
    line.set_output_override(OutputOverride::DontInvert);
    delay(5 * MICROSECOND);
}

impl WriteOnlyDataCommand for Link {
    fn send_commands(&mut self, commands: DataFormat<'_>) -> Result<(), DisplayError> {
        self.write(COMMANDS_FOLLOW, commands)
    }

    fn send_data(&mut self, data: DataFormat<'_>) -> Result<(), DisplayError> {
        self.write(DATA_FOLLOWS, data)
    }
}
