import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { Board } from '../src/board.js';
import { Elf } from '../src/elf.js';
import { DIST } from '../src/project.js';
import { onRead } from '../src/strictness.js';
import { MICROSECOND, SECOND } from '../src/time.js';
import { assertSame, assertShows, pausedBoard, rendered } from './support.js';

const HARD_FAULT = 3;
const [TIMER_HIGH, TIMER_LOW] = [0x24, 0x28];

const FAULTS = {
  'a panic': (core, name) => (core.PC = new Elf(join(DIST, `${name}.elf`)).addressOf('9panicking')),
  'a hard fault': (core) => core.exceptionEntry(HARD_FAULT),
};

for (const name of ['waveshare-lcd-114', 'ssd1306']) {
  for (const [fault, cause] of Object.entries(FAULTS)) {
    test(`after ${fault}, the watchdog restarts ${name} into the demo`, () => {
      const board = pausedBoard(name);
      board.press('right');
      board.finishFrame();
      cause(board.chip.mcu.core, name);
      // It spins from here on, and a slower clock makes that quicker to emulate.
      board.chip.mcu.clkSys /= 100;
      board.runUntil(() => board.restarts > 0, 'a restart', 2.1 * SECOND);
      board.runUntil(() => !board.panel.showsWholePicture(), 'the panel starting again');
      board.runUntilPicture();
      board.press('ok');
      board.settle();
      assertSame(board.panel.picture(), rendered(name, 'ok'));
      assert.equal(board.restarts, 1);
    });
  }
}

test('the demo keeps time while the timer wraps, 200 days after power-on', () => {
  const [old, fresh] = [new Board('ssd1306'), new Board('ssd1306')];
  const wrapsAt = 1.5 * SECOND;
  const age = 4024 * 2 ** 32 - wrapsAt / MICROSECOND;
  onRead(old.chip.mcu, 'timer', (offset, value) => {
    const micros = age + Math.floor(old.now / MICROSECOND);
    return { [TIMER_HIGH]: Math.floor(micros / 2 ** 32), [TIMER_LOW]: micros % 2 ** 32 }[offset] ?? value;
  });
  for (const board of [old, fresh]) {
    board.run(2 * wrapsAt);
    board.finishFrame();
  }
  assertSame(old.panel.picture(), fresh.panel.picture());
  assert.equal(old.restarts, 0);
});

test('the demo makes two moves a second', () => {
  const board = new Board('ssd1306');
  board.runUntilPicture();
  board.run(10.25 * SECOND);
  board.press('ok');
  assertShows(board, rendered('ssd1306', '10.25:ok'));
});
