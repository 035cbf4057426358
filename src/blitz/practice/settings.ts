export interface PracticeSettings {
  /** The same seed deals the same gems. Left out, it is random. */
  seed?: number;
  /** In CSS pixels. */
  cell?: number;
}

export const CELL_SIZE = { least: 20, usual: 56, most: 140 };
export const LAST_SEED = 0xffffffff;
