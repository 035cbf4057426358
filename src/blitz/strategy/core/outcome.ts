/** What a move did, with its cascades. */
export interface Outcome {
  /** Before the multiplier, and without the reward for taking a multiplier gem. */
  points: number;
  waves: number;
  lines: number;
  cleared: number;
  multipliersTaken: number;
  flamesMade: number;
  starsMade: number;
  cubesMade: number;
  flamesSetOff: number;
  starsSetOff: number;
  cubesSetOff: number;
}

export function createOutcome(): Outcome {
  return resetOutcome({} as Outcome);
}

export function resetOutcome(outcome: Outcome): Outcome {
  outcome.points = outcome.waves = outcome.lines = outcome.cleared = outcome.multipliersTaken = 0;
  outcome.flamesMade = outcome.starsMade = outcome.cubesMade = 0;
  outcome.flamesSetOff = outcome.starsSetOff = outcome.cubesSetOff = 0;
  return outcome;
}
