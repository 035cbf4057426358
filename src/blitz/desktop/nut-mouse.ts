import type { Mouse } from '../player/ports.js';
import type { Nut } from './native.js';

export function nutMouse({ providerRegistry, Button }: Nut): Mouse {
  // The provider, not nut's `mouse`: that sets a timer before each press, which takes up to 16 ms on Windows.
  const mouse = providerRegistry.getMouse();
  return {
    position: () => mouse.currentMousePosition(),
    moveTo: (point) => mouse.setMousePosition(point),
    press: () => mouse.pressButton(Button.LEFT),
    release: () => mouse.releaseButton(Button.LEFT),
  };
}
