/** What a plan is worth beyond its points. Tuned in Zen games by `npm run bench:twist -- tune`. */
export const WEIGHTS = {
  /** A gain counts this much less for each twist that it lies ahead, since new gems may upset the plan. */
  patience: 0.89,
  /** In points, for what is on the board. */
  flame: 600,
  lightning: 3900,
  supernova: 6500,
  /**
   * The share of those three prices that holds at x1. It rises evenly to the whole at x10, since a blast pays
   * by the multiplier, and a cascade often sets a special off long before that has risen.
   */
  earlyShare: 0.3,
  fruit: 12_500,
  step: 600,
  newGem: 85,
  /** For two like gems that touch. */
  besidePair: 90,
  stackedPair: 80,
  cornerPair: 50,
  /** Times the squared surplus of each colour. A board of few colours matches and cascades more. */
  imbalance: 22,
  /** Divided by the moves that it has left. */
  threat: -6000,
};

export type Weights = typeof WEIGHTS;

/**
 * What live play adds to the table above, or takes otherwise, in points at x10.
 * They are set by hand, and judged in simulated games of the Flash edition: `npm run bench:twist -- classic`.
 */
export const LIVE_WEIGHTS = {
  patience: 0.8,
  flame: 600,
  /** On top of that, for a flame in the top row. */
  highFlame: 1000,
  lightning: 9000,
  fruit: 200_000,
  lock: -8000,
  coal: -800,
  /** Any miss, each step of the chain that it loses, and the end of a long run of quick matches. */
  miss: 8000,
  lostStep: 1500,
  quickRun: 30_000,
  /** For each further line in the match that brings the bonus for quick matches, which is multiplied by them. */
  bonusLine: 15_000,
  /** A bomb that goes off. */
  loss: 6_000_000,
  /** Any bomb on the board. */
  bomb: 1500,
  /** The chance of losing to a bomb that leaves no twist to spare, and the share of it that each spare twist leaves. */
  tightRisk: 0.1,
  riskDecay: 0.35,
  /** The chance of losing to a bomb at 0 that only a cascade would clear. Each spare twist lowers it in the same way. */
  cascadeRisk: 0.15,
  /** The share of `tightRisk` that holds for a bomb which is dealt with as soon as it lands. */
  freshShare: 0.3,
  /** With each spare twist, this share remains of the chance that a bomb will cost set-up twists. */
  setUpDecay: 0.85,
};

export type LiveWeights = typeof LIVE_WEIGHTS;
