// What the two panel models have in common.

import { GPIOPinState } from 'rp2040js';

/**
 * @typedef {object} Panel
 * @property {(mcu: import('rp2040js').RP2040, now: () => number) => void} attach
 *   wires it to a chip that has just been reset; `now` counts from power-on
 * @property {() => import('./picture.js').Picture} picture what a person would see
 * @property {() => boolean} showsWholePicture whether it is lit, with no power-on noise left
 * @property {number} busBytes every byte on the bus so far, addresses and commands included
 * @property {number} changedPixels how many times a pixel has taken a new colour
 */

/** @param {import('rp2040js').GPIOPin} pin */
export const isHigh = (pin) => pin.value === GPIOPinState.High;

/** @param {import('rp2040js').GPIOPin} pin */
export const isLow = (pin) => pin.value === GPIOPinState.Low;

/**
 * @param {boolean} condition
 * @param {string} complaint
 */
export function insist(condition, complaint) {
  if (!condition) throw new Error(complaint);
}

/**
 * Makes a bus take time: the function returned runs `action` after `nanos`.
 * @param {import('rp2040js').RP2040} mcu
 * @returns {(nanos: number, action: () => void) => void}
 */
export function busDelay(mcu) {
  let pending = () => {};
  const alarm = mcu.clock.createAlarm(() => pending());
  return (nanos, action) => {
    pending = action;
    alarm.schedule(nanos);
  };
}
