// The five boards as their makers wire them. Nothing here is read from the firmware.

import { Ssd1306 } from './ssd1306.js';
import { St7789 } from './st7789.js';

/**
 * @typedef {object} Hardware
 * @property {() => import('./panel.js').Panel} newPanel
 * @property {Record<string, number[]>} buttons the pins of left, right, ok and menu
 */

export const PIMORONI = { spi: 0, sck: 18, mosi: 19, cs: 17, dc: 16, backlight: 20, maxHertz: 62.5e6 };
const WAVESHARE = { spi: 1, sck: 10, mosi: 11, cs: 9, dc: 8, reset: 12, backlight: 13, maxHertz: 10e6 };
export const SMALL_GLASS = { x: 52, y: 40, width: 135, height: 240 };
const FOUR_BUTTONS = { left: [13], right: [15], ok: [14], menu: [12] };

/** @type {Record<string, Hardware>} */
export const HARDWARE = {
  'pimoroni-display-2': {
    newPanel: () => new St7789({ ...PIMORONI, glass: { x: 0, y: 0, width: 240, height: 320 } }),
    buttons: FOUR_BUTTONS,
  },
  'pimoroni-display': {
    newPanel: () => new St7789({ ...PIMORONI, glass: SMALL_GLASS }),
    buttons: FOUR_BUTTONS,
  },
  'waveshare-lcd-114': {
    newPanel: () => new St7789({ ...WAVESHARE, glass: SMALL_GLASS }),
    buttons: { left: [15, 16], right: [17, 20], ok: [3], menu: [2] },
  },
  'waveshare-lcd-130': {
    newPanel: () => new St7789({ ...WAVESHARE, glass: { x: 0, y: 0, width: 240, height: 240 } }),
    buttons: { left: [19, 16, 2], right: [21, 20, 18], ok: [15, 3], menu: [17] },
  },
  ssd1306: {
    newPanel: () => new Ssd1306({ sda: 4, scl: 5, address: 0x3c }),
    buttons: FOUR_BUTTONS,
  },
};
