import { setTimeout as sleep } from 'node:timers/promises';
import type { Desktop } from '../player/ports.js';
import { checkDisplay, loadNut } from './native.js';
import { nutMouse } from './nut-mouse.js';
import { mainScreenOf, nutScreen } from './nut-screen.js';
import { slowScreen } from './slow-screen.js';

export interface DesktopOptions {
  slowCapture?: boolean;
  watchOnly?: boolean;
}

/** The real screen, mouse and clock. */
export async function openDesktop({ slowCapture, watchOnly }: DesktopOptions = {}): Promise<Desktop> {
  await checkDisplay();
  const nut = loadNut();
  return {
    screen: slowCapture ? await slowScreen(await mainScreenOf(nut)) : nutScreen(nut),
    mouse: watchOnly ? undefined : nutMouse(nut),
    clock: { now: () => performance.now(), sleep },
  };
}
