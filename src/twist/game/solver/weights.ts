/** What a plan is worth beyond its points. Tuned in Zen games by `npm run bench:twist -- tune`. */
export const WEIGHTS = {
  /** A gain counts this much less for each twist that it lies ahead, since new gems may upset the plan. */
  patience: 0.88,
  /** In points, for what is on the board. */
  flame: 600,
  lightning: 3500,
  supernova: 7000,
  fruit: 14_000,
  step: 600,
  newGem: 50,
  /** For two like gems that touch. */
  besidePair: 50,
  stackedPair: 50,
  cornerPair: 50,
  /** Times the squared surplus of each colour. A board of few colours matches and cascades more. */
  imbalance: 20,
  /** Divided by the moves that it has left. */
  threat: -6000,
};

export type Weights = typeof WEIGHTS;
