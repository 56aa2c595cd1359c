// Where things are in the checkout, and how an image is built.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const DIST = join(ROOT, 'firmware/dist');
export const BUILT = join(ROOT, 'firmware/target/thumbv6m-none-eabi/release');
export const BUILD_SCRIPT = join(ROOT, 'scripts/firmware');

/** A new folder, which is removed when this process ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Builds images without touching those in firmware/dist.
 * @param {string[]} args for scripts/firmware
 * @returns {(name: string) => string} the path of a panel's image
 */
export function buildImages(args) {
  const folder = temporaryFolder();
  execFileSync(BUILD_SCRIPT, [...args, '--out', folder], { stdio: ['ignore', 'ignore', 'inherit'] });
  return (name) => join(folder, `${name}.uf2`);
}
