// An SSD1306 controller and its 128x64 glass, as seen from the I2C wires. It can be unplugged.

import { busDelay, insist, isLow } from './panel.js';
import { BLACK, Picture, WHITE } from './picture.js';
import { onI2cReset } from './strictness.js';
import { MILLISECOND, SECOND } from './time.js';

/**
 * @typedef {object} OledWiring
 * @property {number} sda
 * @property {number} scl
 * @property {number} address
 */

const [WIDTH, HEIGHT, PAGES] = [128, 64, 8];
const [ADDRESSING, SET_COLUMNS, SET_PAGES, CHARGE_PUMP, MULTIPLEX, OFFSET, COM_PINS] =
  [0x20, 0x21, 0x22, 0x8d, 0xa8, 0xd3, 0xda];
const [CONTRAST, CLOCK, PRECHARGE, COM_LEVEL, STOP_SCROLL, START_LINE] = [0x81, 0xd5, 0xd9, 0xdb, 0x2e, 0x40];
// Each of these is a switch, off as given and on with its low bit set.
const [MIRROR_COLUMNS, ALL_LIT, INVERT, DISPLAY] = [0xa0, 0xa4, 0xa6, 0xae];
const [ROWS_UP, ROWS_DOWN] = [0xc0, 0xc8];
const TAKES_ONE = [ADDRESSING, CHARGE_PUMP, MULTIPLEX, OFFSET, COM_PINS, CONTRAST, CLOCK, PRECHARGE, COM_LEVEL];
const [COMMANDS_FOLLOW, DATA_FOLLOWS] = [0x00, 0x40];
const I2C_FUNCTION = 3;
const SPIKE_FILTER = 0xa0;
const NOISE = -1;
/** A module answers at once, but forgets what it is told until its reset circuit lets go. */
const POWER_UP = 50 * MILLISECOND;

const resetState = () => ({
  memory: new Int16Array(WIDTH * PAGES).fill(NOISE),
  /** @type {Record<number, number>} */
  settings: { [ADDRESSING]: 2, [CHARGE_PUMP]: 0x10, [MULTIPLEX]: 63, [OFFSET]: 0, [COM_PINS]: 0x12 },
  areRowsDown: false,
  columns: [0, WIDTH - 1],
  pages: [0, PAGES - 1],
  column: 0,
  page: 0,
});

export class Ssd1306 {
  busBytes = 0;
  changedPixels = 0;
  /** @type {number | undefined} the address that it answers at: none while it is unplugged */
  #address;
  #wiring;
  #state = resetState();
  #poweredAt = 0;
  /** @type {number | undefined} */
  #control;
  /** @type {number[]} */
  #command = [];
  #pulsesToLetGo = 0;
  #now = () => 0;

  /** @param {OledWiring} wiring */
  constructor(wiring) {
    this.#wiring = wiring;
    this.#address = wiring.address;
  }

  unplug() {
    this.#address = undefined;
    this.#state = resetState();
    this.#command = [];
  }

  plugIn(address = this.#wiring.address) {
    this.#address = address;
    this.#poweredAt = this.#now();
  }

  /** Holds SDA low, as a panel that has lost count of the bits does, until SCL is pulsed. */
  jam() {
    this.#pulsesToLetGo = 9;
  }

  /** @type {import('./panel.js').Panel['attach']} */
  attach(mcu, now) {
    const [i2c] = mcu.i2c;
    const [sda, scl] = [mcu.gpio[this.#wiring.sda], mcu.gpio[this.#wiring.scl]];
    const after = busDelay(mcu);
    let bitNanos = 0;
    let addressed = 0;
    this.#now = now;

    scl.addListener(() => {
      if (isLow(scl) && this.#pulsesToLetGo > 0) this.#pulsesToLetGo--;
    });
    // A reset cuts short whatever was on the wires.
    onI2cReset(mcu, () => after(0, () => {}));
    i2c.onStart = () => {
      for (const pin of [sda, scl]) {
        insist(pin.functionSelect === I2C_FUNCTION && pin.inputEnable, 'I2C is not on its pins');
        insist(pin.pullupEnabled && !pin.pulldownEnabled, 'an I2C pin has no pull-up');
      }
      const cycles = i2c.sclLowPeriod + 1 + i2c.sclHighPeriod + 7 + i2c.readUint32(SPIKE_FILTER);
      bitNanos = (cycles * SECOND) / mcu.clkSys;
      insist(bitNanos >= SECOND / 400e3, 'I2C is faster than 400 kHz');
      if (this.#pulsesToLetGo === 0) after(bitNanos, () => i2c.completeStart());
    };
    i2c.onConnect = (address) => after(9 * bitNanos, () => {
      this.busBytes++;
      this.#control = undefined;
      addressed = address;
      i2c.completeConnect(address === this.#address);
    });
    i2c.onWriteByte = (byte) => after(9 * bitNanos, () => {
      this.busBytes++;
      const isHeard = addressed === this.#address;
      if (isHeard) this.#take(byte);
      i2c.completeWrite(isHeard);
    });
    i2c.onStop = () => after(bitNanos, () => i2c.completeStop());
  }

  showsWholePicture() {
    return this.#isLit() && !this.#state.memory.includes(NOISE);
  }

  /** The modules mount the glass so that it is upright with both mirrors on. */
  picture() {
    const { memory, settings, areRowsDown } = this.#state;
    const isLit = this.#isLit();
    return new Picture(WIDTH, HEIGHT, (x, y) => {
      const scanned = areRowsDown ? y : HEIGHT - 1 - y;
      const row = (scanned + settings[OFFSET] + (settings[START_LINE] ?? 0)) % HEIGHT;
      const bit = (memory[(row >> 3) * WIDTH + x] >> (row & 7)) & 1;
      return isLit && (settings[ALL_LIT] || bit !== (settings[INVERT] ?? 0)) ? WHITE : BLACK;
    });
  }

  #isLit() {
    const { settings } = this.#state;
    const drivesEveryRow = settings[MULTIPLEX] === HEIGHT - 1 && settings[COM_PINS] === 0x12;
    return settings[DISPLAY] === 1 && settings[CHARGE_PUMP] === 0x14 && drivesEveryRow;
  }

  /** @param {number} byte */
  #take(byte) {
    if (this.#control === undefined) {
      insist(byte === COMMANDS_FOLLOW || byte === DATA_FOLLOWS, 'the model lacks this control byte');
      this.#control = byte;
    } else if (this.#now() < this.#poweredAt + POWER_UP) {
      return;
    } else if (this.#control === DATA_FOLLOWS) {
      this.#takeData(byte);
    } else {
      this.#command.push(byte);
      if (this.#obey(this.#command)) this.#command = [];
    }
  }

  /**
   * @param {number[]} bytes
   * @returns {boolean} whether they are a whole command
   */
  #obey([command, first, second]) {
    const state = this.#state;
    if (command === SET_COLUMNS || command === SET_PAGES) {
      if (second === undefined) return false;
      if (command === SET_COLUMNS) [state.column, state.columns] = [first, [first, second]];
      else [state.page, state.pages] = [first, [first, second]];
    } else if (TAKES_ONE.includes(command)) {
      if (first === undefined) return false;
      state.settings[command] = first;
    } else if ([MIRROR_COLUMNS, ALL_LIT, INVERT, DISPLAY].includes(command & ~1)) {
      state.settings[command & ~1] = command & 1;
    } else if (command === ROWS_UP || command === ROWS_DOWN) {
      state.areRowsDown = command === ROWS_DOWN;
    } else if ((command & 0xc0) === START_LINE) {
      state.settings[START_LINE] = command & 0x3f;
    } else {
      insist(command === STOP_SCROLL, `the model lacks the command 0x${command.toString(16)}`);
    }
    return true;
  }

  /** @param {number} byte */
  #takeData(byte) {
    const state = this.#state;
    insist(state.settings[ADDRESSING] === 0, 'the model has only horizontal addressing');
    insist(state.column < WIDTH && state.page < PAGES, 'a byte fell outside the glass');
    // The column mirror acts as bytes are stored, and the row mirror as they are shown.
    const x = state.settings[MIRROR_COLUMNS] ? state.column : WIDTH - 1 - state.column;
    const index = state.page * WIDTH + x;
    for (let bits = (state.memory[index] ^ byte) & 0xff; bits; bits &= bits - 1) this.changedPixels++;
    state.memory[index] = byte;
    if (++state.column > state.columns[1]) {
      state.column = state.columns[0];
      if (++state.page > state.pages[1]) state.page = state.pages[0];
    }
  }
}
