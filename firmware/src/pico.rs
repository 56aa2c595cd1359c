//! Brings the chip up: watchdog first, then the clocks, then the pins.

use rp2040_hal::clocks::ClocksManager;
use rp2040_hal::fugit::{HertzU32, MicrosDurationU32};
use rp2040_hal::gpio::Pins;
use rp2040_hal::pll::{PhaseLockedLoop, common_configs::PLL_SYS_125MHZ, start_pll_blocking};
use rp2040_hal::xosc::setup_xosc_blocking;
use rp2040_hal::{Sio, Timer, Watchdog, pac};

use crate::clock::Clock;

pub const SYSTEM_CLOCK: HertzU32 = HertzU32::MHz(125);
const CRYSTAL: HertzU32 = HertzU32::MHz(12);

/// Well over the longest wait between frames, which is an LCD's start-up and first picture.
const WATCHDOG_PERIOD: MicrosDurationU32 = MicrosDurationU32::secs(2);

// SAFETY: memory.x keeps this section for the second-stage loader alone.
#[allow(unsafe_code)]
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

/// The running chip.
pub struct Pico {
    pub(crate) clock: Clock,
    pub(crate) watchdog: Watchdog,
    pub(crate) resets: pac::RESETS,
}

/// The controllers that a panel can be wired to.
pub struct Buses {
    /// SPI0.
    pub spi0: pac::SPI0,
    /// SPI1.
    pub spi1: pac::SPI1,
    /// I2C0.
    pub i2c0: pac::I2C0,
}

impl Pico {
    /// Starts the watchdog, the clocks and the timer.
    ///
    /// # Panics
    ///
    /// If it is called twice.
    pub fn start() -> (Self, Pins, Buses) {
        let (Some(mut chip), Some(core)) = (pac::Peripherals::take(), pac::CorePeripherals::take())
        else {
            panic!()
        };
        // The watchdog and the timer both count this tick: a microsecond, once the crystal runs.
        let mut watchdog = Watchdog::new(chip.WATCHDOG);
        watchdog.enable_tick_generation(CRYSTAL.to_MHz() as u8);
        watchdog.start(WATCHDOG_PERIOD);

        start_clocks(&chip.CLOCKS, chip.XOSC, chip.PLL_SYS, &mut chip.RESETS);
        let clocks = ClocksManager::new(chip.CLOCKS);
        let timer = Timer::new(chip.TIMER, &mut chip.RESETS, &clocks);
        let clock = Clock::start(timer, core.SYST);

        let bank = Sio::new(chip.SIO).gpio_bank0;
        let pins = Pins::new(chip.IO_BANK0, chip.PADS_BANK0, bank, &mut chip.RESETS);
        let buses = Buses {
            spi0: chip.SPI0,
            spi1: chip.SPI1,
            i2c0: chip.I2C0,
        };
        let pico = Self {
            clock,
            watchdog,
            resets: chip.RESETS,
        };
        (pico, pins, buses)
    }
}

/// Only the three clocks in use. The HAL's `init_clocks_and_plls` would also run the USB PLL and
/// the USB, ADC and RTC clocks, which costs flash and power.
fn start_clocks(
    clocks: &pac::CLOCKS,
    crystal: pac::XOSC,
    pll: pac::PLL_SYS,
    resets: &mut pac::RESETS,
) {
    // A boot loader or a debugger may have left the system running from the PLL that is about to
    // stop. Each switch is glitchless, and is done when its one bit shows in `selected`.
    clocks.clk_sys_resus_ctrl().reset();
    clocks.clk_sys_ctrl().modify(|_, w| w.src().clk_ref());
    while clocks.clk_sys_selected().read().bits() != 1 << 0 {}

    assert!(setup_xosc_blocking(crystal, CRYSTAL).is_ok());
    clocks.clk_ref_ctrl().modify(|_, w| w.src().xosc_clksrc());
    while clocks.clk_ref_selected().read().bits() != 1 << 2 {}
    clocks.clk_ref_div().reset();

    let pll = PhaseLockedLoop::new(pll, CRYSTAL, PLL_SYS_125MHZ);
    assert!(pll.and_then(|pll| start_pll_blocking(pll, resets)).is_ok());
    clocks.clk_sys_div().reset();
    let system = clocks.clk_sys_ctrl();
    system.modify(|_, w| w.auxsrc().clksrc_pll_sys());
    system.modify(|_, w| w.src().clksrc_clk_sys_aux());
    while clocks.clk_sys_selected().read().bits() != 1 << 1 {}

    let peripheral = clocks.clk_peri_ctrl();
    peripheral.write(|w| w.auxsrc().clk_sys().enable().set_bit());
}
