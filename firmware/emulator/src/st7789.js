// An ST7789 controller and its glass, as seen from the SPI wires.

import { busDelay, insist, isHigh, isLow } from './panel.js';
import { BLACK, Picture } from './picture.js';
import { MILLISECOND, SECOND } from './time.js';

/**
 * @typedef {object} LcdWiring
 * @property {number} spi
 * @property {number} sck
 * @property {number} mosi
 * @property {number} cs
 * @property {number} dc
 * @property {number} [reset]
 * @property {number} backlight
 * @property {number} maxHertz
 * @property {{ x: number, y: number, width: number, height: number }} glass
 *   the part of the controller's upright memory that can be seen
 */

const [COLUMNS, ROWS] = [240, 320];
const [SOFT_RESET, WAKE, NORMAL_MODE, INVERT_OFF, INVERT_ON, DISPLAY_ON] = [0x01, 0x11, 0x13, 0x20, 0x21, 0x29];
const [SET_COLUMNS, SET_ROWS, WRITE_MEMORY, SET_ACCESS, SET_FORMAT] = [0x2a, 0x2b, 0x2c, 0x36, 0x3a];
const [MIRROR_ROWS, MIRROR_COLUMNS, SWAP_AXES, BLUE_FIRST] = [0x80, 0x40, 0x20, 0x08];
const SIXTEEN_BITS = 0x55;
const SPI_FUNCTION = 1;
/** In mode 0 the RP2040 idles for a clock and a half between bytes. */
const CLOCKS_A_BYTE = 9.5;
const NOISE = -1;

const resetState = () => ({
  isAwake: false,
  isOn: false,
  isInverted: false,
  access: 0,
  format: 0x66,
  columns: [0, COLUMNS - 1],
  rows: [0, ROWS - 1],
});

export class St7789 {
  busBytes = 0;
  changedPixels = 0;
  #wiring;
  #memory = new Int32Array(COLUMNS * ROWS).fill(NOISE);
  #noisyPixels;
  #state = resetState();
  #command = 0;
  /** @type {number[]} */
  #arguments = [];
  #cursor = { column: 0, row: 0 };
  #resetAt = 0;
  #deafUntil = 0;
  #now = () => 0;
  #isBacklit = () => false;

  /** @param {LcdWiring} wiring */
  constructor(wiring) {
    this.#wiring = wiring;
    this.#noisyPixels = wiring.glass.width * wiring.glass.height;
  }

  /** @type {import('./panel.js').Panel['attach']} */
  attach(mcu, now) {
    const wiring = this.#wiring;
    const [sck, mosi, cs, dc, backlight] = [wiring.sck, wiring.mosi, wiring.cs, wiring.dc, wiring.backlight]
      .map((pin) => mcu.gpio[pin]);
    const reset = wiring.reset === undefined ? undefined : mcu.gpio[wiring.reset];
    const spi = mcu.spi[wiring.spi];
    const after = busDelay(mcu);
    let isShifting = false;
    this.#now = now;
    this.#isBacklit = () => isHigh(backlight);

    backlight.addListener(() => {
      insist(!isHigh(backlight) || this.#noisyPixels === 0, 'the backlight came on before the first picture');
    });
    reset?.addListener(() => this.#reset());
    for (const pin of [cs, dc]) {
      pin.addListener(() => insist(!isShifting, 'CS or DC changed while a byte was on the wire'));
    }
    spi.onTransmit = (byte) => {
      insist(sck.functionSelect === SPI_FUNCTION && mosi.functionSelect === SPI_FUNCTION, 'SPI is not on its pins');
      insist(spi.enabled && mcu.clocks.periFreq > 0, 'SPI is not running');
      insist(spi.spiMode === 0 && spi.dataBits === 8, 'SPI is not 8 bits in mode 0');
      insist(spi.clockFrequency <= wiring.maxHertz, 'SPI is too fast for this board');
      insist(isLow(cs) && (!reset || isHigh(reset)), 'the LCD is not selected, or is held in reset');
      isShifting = true;
      after((CLOCKS_A_BYTE * SECOND) / spi.clockFrequency, () => {
        isShifting = false;
        this.busBytes++;
        if (isHigh(dc)) this.#takeData(byte);
        else this.#takeCommand(byte);
        spi.completeTransmit(0);
      });
    };
  }

  showsWholePicture() {
    return this.#isLit() && this.#noisyPixels === 0;
  }

  /** The boards mount the glass a quarter turn from upright. */
  picture() {
    const { glass } = this.#wiring;
    const isLit = this.#isLit();
    return new Picture(glass.height, glass.width, (x, y) => {
      const stored = this.#memory[(glass.y + x) * COLUMNS + glass.x + glass.width - 1 - y];
      return isLit ? this.#colorOf(stored) : BLACK;
    });
  }

  #isLit() {
    return this.#state.isAwake && this.#state.isOn && this.#isBacklit();
  }

  /** @param {number} stored */
  #colorOf(stored) {
    // This glass shows true colours only with inversion on.
    const rgb565 = (this.#state.isInverted ? stored : ~stored) & 0xffff;
    const [first, green, last] = [(rgb565 >> 11) / 31, ((rgb565 >> 5) & 63) / 63, (rgb565 & 31) / 31]
      .map((share) => Math.round(share * 255));
    const [red, blue] = this.#state.access & BLUE_FIRST ? [last, first] : [first, last];
    return (red << 16) | (green << 8) | blue;
  }

  #reset() {
    this.#state = resetState();
    this.#resetAt = this.#now();
    this.#deafUntil = this.#resetAt + 5 * MILLISECOND;
  }

  /** @param {number} command */
  #takeCommand(command) {
    insist(this.#now() >= this.#deafUntil, 'a command came within 5 ms of a reset or of waking');
    this.#command = command;
    this.#arguments.length = 0;
    const state = this.#state;
    if (command === SOFT_RESET) {
      this.#reset();
    } else if (command === WAKE) {
      insist(this.#now() >= this.#resetAt + 120 * MILLISECOND, 'the LCD was woken within 120 ms of a reset');
      state.isAwake = true;
      this.#deafUntil = this.#now() + 5 * MILLISECOND;
    } else if (command === INVERT_ON || command === INVERT_OFF) {
      state.isInverted = command === INVERT_ON;
    } else if (command === DISPLAY_ON) {
      state.isOn = true;
    } else if (command === WRITE_MEMORY) {
      insist(state.format === SIXTEEN_BITS, 'pixels came before the 16-bit format was set');
      this.#cursor = { column: state.columns[0], row: state.rows[0] };
    } else {
      const isKnown = [NORMAL_MODE, SET_COLUMNS, SET_ROWS, SET_ACCESS, SET_FORMAT].includes(command);
      insist(isKnown, `the model lacks the command 0x${command.toString(16)}`);
    }
  }

  /** @param {number} byte */
  #takeData(byte) {
    const bytes = this.#arguments;
    const count = bytes.push(byte);
    if (this.#command === WRITE_MEMORY) {
      if (count < 2) return;
      this.#takePixel((bytes[0] << 8) | bytes[1]);
      bytes.pop();
      bytes.pop();
    } else if (this.#command === SET_ACCESS) {
      this.#state.access = byte;
    } else if (this.#command === SET_FORMAT) {
      this.#state.format = byte;
    } else if (count === 4) {
      const range = [(bytes[0] << 8) | bytes[1], (bytes[2] << 8) | bytes[3]];
      if (this.#command === SET_COLUMNS) this.#state.columns = range;
      if (this.#command === SET_ROWS) this.#state.rows = range;
    }
  }

  /** @param {number} color */
  #takePixel(color) {
    const { access, columns, rows } = this.#state;
    const cursor = this.#cursor;
    insist(cursor.row <= rows[1], 'more pixels came than the window holds');
    let x = access & SWAP_AXES ? cursor.row : cursor.column;
    let y = access & SWAP_AXES ? cursor.column : cursor.row;
    if (access & MIRROR_COLUMNS) x = COLUMNS - 1 - x;
    if (access & MIRROR_ROWS) y = ROWS - 1 - y;
    const { glass } = this.#wiring;
    const isOnGlass = x >= glass.x && x < glass.x + glass.width && y >= glass.y && y < glass.y + glass.height;
    insist(isOnGlass, 'a pixel fell outside the glass');

    const before = this.#memory[y * COLUMNS + x];
    this.#memory[y * COLUMNS + x] = color;
    if (before === NOISE) this.#noisyPixels--;
    if (before !== color) this.changedPixels++;
    if (++cursor.column > columns[1]) {
      cursor.column = columns[0];
      cursor.row++;
    }
  }
}
