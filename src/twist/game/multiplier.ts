/** The chainSteps at which each multiplier from x1 begins. The game works the multiplier out from them on load. */
const CHAIN_STEPS = [0, 4, 12, 24, 40, 56, 72, 88, 104, 120];

export const MAX_MULTIPLIER = CHAIN_STEPS.length;

export function multiplierAt(chainSteps: number): number {
  return Math.max(1, CHAIN_STEPS.filter((steps) => steps <= chainSteps).length);
}

export function chainStepsFor(multiplier: number): number | undefined {
  return CHAIN_STEPS[multiplier - 1];
}
