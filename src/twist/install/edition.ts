export const EDITIONS = ['retail', 'steam', 'ea', 'proton', 'wine'] as const;

export type Edition = (typeof EDITIONS)[number];

/** One place where the game may be. Neither its data folder nor its program need exist. */
export interface Install {
  edition: Edition;
  /** The folder that holds `users`. Unknown where Windows' own folders are not set. */
  data?: string;
  /** Where Windows would redirect the game's writes to `data`. */
  overlay?: string;
  /** The Wine prefix that the game runs in. */
  prefix?: string;
  /** Every path where the program may be, likeliest first. It is lazy, since Steam's take a registry query. */
  listPrograms: () => Promise<string[]>;
}

/** What the user said about which game they mean. */
export interface EditionOptions {
  dataDir?: string;
  exe?: string;
  edition?: Edition;
}

export const PROGRAM_NAME = 'BejeweledTwist.exe';
export const STEAM_APP_ID = '3560';
