import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { GPIOPinState } from 'rp2040js';

import { Board } from '../src/board.js';
import { HARDWARE, PIMORONI, SMALL_GLASS } from '../src/hardware.js';
import { DIST, ROOT } from '../src/project.js';
import { St7789 } from '../src/st7789.js';
import { flashFrom } from '../src/uf2.js';
import { assertSame, assertShows, pausedBoard, pressAll, rendered } from './support.js';

test('every board of the firmware is emulated', () => {
  const boards = readdirSync(join(ROOT, 'firmware/src/bin')).map((file) => file.replace('.rs', ''));
  assert.deepEqual(boards.sort(), Object.keys(HARDWARE).sort());
});

for (const [name, { buttons }] of Object.entries(HARDWARE)) {
  test(`${name} shows what hanoi render draws, after each of its switches`, () => {
    const board = pausedBoard(name);
    let script = 'ok';
    assertShows(board, rendered(name, script));
    for (const button of ['right', 'left', 'menu', 'ok']) {
      for (const pin of buttons[button]) {
        board.press(button, { pin });
        script += ` ${button}`;
        assertShows(board, rendered(name, script));
      }
    }
  });
}

test('the Pimoroni packs keep their RGB LED dark', () => {
  for (const name of ['pimoroni-display', 'pimoroni-display-2']) {
    const board = new Board(name);
    board.runUntilPicture();
    for (const pin of [6, 7, 8]) assert.equal(board.chip.mcu.gpio[pin].value, GPIOPinState.High);
  }
});

test('control: one wrong pixel fails the comparison', () => {
  for (const name of ['pimoroni-display', 'ssd1306']) {
    const board = pausedBoard(name);
    pressAll(board, 'right');
    board.settle();
    const picture = board.panel.picture();
    picture.pixels[picture.pixels.length - 1] ^= 8;
    assert.throws(() => assertSame(picture, rendered(name, 'ok right')), /\b1 pixels differ/);
  }
});

test('control: glass that lies one pixel from where the firmware thinks is noticed', () => {
  for (const shift of [{ x: SMALL_GLASS.x + 1 }, { y: SMALL_GLASS.y - 1 }]) {
    const panel = new St7789({ ...PIMORONI, glass: { ...SMALL_GLASS, ...shift } });
    assert.throws(() => pausedBoard('pimoroni-display', { panel }), /outside the glass/);
  }
});

test('control: an image that the boot ROM would refuse is refused', () => {
  const damaged = (offset) => readFileSync(join(DIST, 'ssd1306.uf2')).map((byte, at) => byte ^ (at === offset));
  assert.throws(() => flashFrom(damaged(28)), /not for an RP2040/);
  assert.throws(() => flashFrom(damaged(40)), /checksum/);
  assert.throws(() => flashFrom(damaged(-1).subarray(0, -512)), /incomplete/);
});
