import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Board } from '../src/board.js';
import { isHigh } from '../src/panel.js';
import { MILLISECOND, SECOND } from '../src/time.js';
import { assertSame, assertShows, pausedBoard, pressAll, rendered } from './support.js';

const NAME = 'ssd1306';
const LED = 25;

function blinksIn(board, nanos) {
  const led = board.chip.mcu.gpio[LED];
  let blinks = 0;
  const stopCounting = led.addListener(() => (blinks += isHigh(led)));
  board.run(nanos);
  stopCounting();
  return blinks;
}

function assertComesBackWith(board, picture) {
  board.runUntil(() => board.panel.showsWholePicture(), 'a whole picture', 0.3 * SECOND);
  assertShows(board, picture);
  assert.equal(blinksIn(board, SECOND), 0);
  assert.ok(!isHigh(board.chip.mcu.gpio[LED]));
}

test('the OLED is found at 0x3D as quickly as at 0x3C', () => {
  const board = new Board(NAME);
  board.panel.plugIn(0x3d);
  board.runUntilPicture();
  assert.ok(board.now < 0.3 * SECOND);
  board.press('ok');
  assertShows(board, rendered(NAME, 'ok'));
});

test('with no OLED at power-on the LED blinks, and the demo starts when one comes', () => {
  const board = new Board(NAME);
  board.panel.unplug();
  assert.equal(blinksIn(board, 5 * SECOND), 10);
  board.panel.plugIn();
  board.runUntilPicture();
  board.press('ok');
  assertShows(board, rendered(NAME, 'ok'));
});

test('an OLED that is unplugged while the picture is still is missed, and repainted on its return', () => {
  const board = pausedBoard(NAME);
  pressAll(board, 'right right');
  board.settle();
  for (const address of [0x3c, 0x3d]) {
    board.panel.unplug();
    assert.equal(blinksIn(board, 3 * SECOND), 6);
    board.press('right');
    board.panel.plugIn(address);
    assertComesBackWith(board, rendered(NAME, 'ok right right'));
  }
});

test('so is one that is away for only 20 ms', () => {
  const board = pausedBoard(NAME);
  board.panel.unplug();
  board.run(20 * MILLISECOND);
  board.panel.plugIn();
  assertComesBackWith(board, rendered(NAME, 'ok'));
});

test('a running game waits for an OLED that is pulled out in the middle of a frame', () => {
  const [board, undisturbed] = [new Board(NAME), new Board(NAME)];
  for (const each of [board, undisturbed]) {
    each.run(1.95 * SECOND);
    const { changedPixels } = each.panel;
    each.runUntil(() => each.panel.changedPixels > changedPixels, 'a change');
  }
  assert.ok(!board.chip.mcu.core.waiting, 'the frame is still being sent');
  board.panel.unplug();
  board.run(10 * SECOND);
  board.panel.plugIn();
  board.runUntilPicture();
  undisturbed.finishFrame();
  assertSame(board.panel.picture(), undisturbed.panel.picture());
  assert.equal(board.restarts, 0);
});

test('a bus that the OLED holds low is freed, with no restart', () => {
  const board = pausedBoard(NAME);
  board.panel.jam();
  board.run(0.5 * SECOND);
  board.press('right');
  assertShows(board, rendered(NAME, 'ok right'));
});
