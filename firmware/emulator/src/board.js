// A Pico with a panel and buttons, running a UF2 image.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { Chip } from './chip.js';
import { HARDWARE } from './hardware.js';
import { insist } from './panel.js';
import { DIST } from './project.js';
import { PERIPHERALS, onWrite } from './strictness.js';
import { MILLISECOND, SECOND } from './time.js';
import { flashFrom } from './uf2.js';

const [WATCHDOG_CONTROL, WATCHDOG_LOAD] = [0x00, 0x04];
/** A brisk finger: down for this long, then up for as long. */
const PRESS = 40 * MILLISECOND;
const STILLNESS = 300 * MILLISECOND;

/**
 * The firmware feeds the watchdog as each frame starts, so frames can be told from outside.
 * @typedef {object} Counts
 * @property {number} nanos
 * @property {number} nanosAwake
 * @property {number} busBytes
 * @property {number} changedPixels
 */

export class Board {
  /** @type {Counts[]} what each finished frame took */
  frames = [];
  restarts = 0;
  #buttons;
  /** When the chip last came out of reset. */
  #resetAt = 0;
  #stopsAfterFrame = false;

  /**
   * @param {string} name a key of `HARDWARE`
   * @param {{ image?: string, panel?: import('./panel.js').Panel }} [options]
   *   another UF2 file or another panel than the board's own
   */
  constructor(name, { image = join(DIST, `${name}.uf2`), panel = HARDWARE[name].newPanel() } = {}) {
    this.flash = flashFrom(readFileSync(image));
    this.panel = panel;
    this.#buttons = HARDWARE[name].buttons;
    this.chip = this.#startChip();
  }

  /** Nanoseconds since power-on. */
  get now() {
    return this.#resetAt + this.chip.clock.nanos;
  }

  /** @param {number} nanos */
  run(nanos) {
    const end = this.now + nanos;
    this.chip.runUntil(end - this.#resetAt);
    while (this.chip.isStopped) {
      this.#resetAt = this.now;
      this.restarts++;
      this.chip = this.#startChip();
      this.chip.runUntil(end - this.#resetAt);
    }
  }

  /**
   * @param {() => boolean} isDone
   * @param {string} what
   * @param {number} [limit]
   */
  runUntil(isDone, what, limit = 5 * SECOND) {
    const end = this.now + limit;
    while (!isDone()) {
      insist(this.now < end, `${limit / SECOND} s passed without ${what}`);
      this.run(MILLISECOND / 2);
    }
  }

  runUntilPicture() {
    this.runUntil(() => this.panel.showsWholePicture(), 'a whole picture');
  }

  /** Runs to the end of the frame, so that the picture is not half drawn. */
  finishFrame() {
    this.#stopsAfterFrame = true;
    this.chip.runUntil(this.chip.clock.nanos + 5 * SECOND);
    insist(!this.#stopsAfterFrame, 'the frame did not end');
    this.chip.isStopped = false;
  }

  /** Runs until no pixel has changed for a while. */
  settle() {
    let [changedPixels, changedAt] = [-1, 0];
    this.runUntil(() => {
      if (changedPixels !== this.panel.changedPixels) [changedPixels, changedAt] = [this.panel.changedPixels, this.now];
      return this.now - changedAt > STILLNESS;
    }, 'the picture coming to rest', 20 * SECOND);
  }

  /**
   * @param {number} pin
   * @param {boolean} isClosed
   */
  setSwitch(pin, isClosed) {
    const gpio = this.chip.mcu.gpio[pin];
    insist(gpio.pullupEnabled && !gpio.pulldownEnabled, `the button on GP${pin} has no pull-up`);
    gpio.setInputValue(!isClosed);
  }

  /**
   * @param {string} button left, right, ok or menu
   * @param {{ pin?: number, hold?: number }} [options]
   */
  press(button, { pin = this.#buttons[button][0], hold = PRESS } = {}) {
    this.setSwitch(pin, true);
    this.run(hold);
    this.setSwitch(pin, false);
    this.run(PRESS);
  }

  /** @returns {Counts} */
  #totals() {
    const { busBytes, changedPixels } = this.panel;
    return { nanos: this.now, nanosAwake: this.chip.clock.nanos - this.chip.nanosAsleep, busBytes, changedPixels };
  }

  #startChip() {
    const chip = new Chip(this.flash);
    const { mcu } = chip;
    // rp2040js has no pull-ups. `setSwitch` checks that the firmware asked for them.
    for (const pin of Object.values(this.#buttons).flat()) mcu.gpio[pin].setInputValue(true);
    this.panel.attach(mcu, () => this.now);

    const watchdog = mcu.peripherals[PERIPHERALS.watchdog];
    const onWatchdogTrigger = () => {
      chip.isStopped = true;
      // Or rp2040js would trigger it again at the same instant, for ever.
      watchdog.writeUint32(WATCHDOG_CONTROL, 0);
    };
    Object.assign(watchdog, { onWatchdogTrigger });
    /** @type {Counts | undefined} */
    let start;
    onWrite(mcu, 'watchdog', (offset) => {
      if (offset !== WATCHDOG_LOAD) return;
      const end = this.#totals();
      if (start) this.frames.push(difference(end, start));
      start = end;
      if (this.#stopsAfterFrame) [chip.isStopped, this.#stopsAfterFrame] = [true, false];
    });
    return chip;
  }
}

/**
 * @param {Counts} end
 * @param {Counts} start
 * @returns {Counts}
 */
function difference(end, start) {
  return {
    nanos: end.nanos - start.nanos,
    nanosAwake: end.nanosAwake - start.nanosAwake,
    busBytes: end.busBytes - start.busBytes,
    changedPixels: end.changedPixels - start.changedPixels,
  };
}
