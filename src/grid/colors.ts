/** The seven gem colours of both games, by the letter that stands for each. */
export const COLOR_NAMES = {
  R: 'red',
  O: 'orange',
  Y: 'yellow',
  G: 'green',
  B: 'blue',
  P: 'purple',
  W: 'white',
} as const;

export type ColorLetter = keyof typeof COLOR_NAMES;
export type ColorName = (typeof COLOR_NAMES)[ColorLetter];

export const COLOR_LETTERS = Object.keys(COLOR_NAMES) as readonly ColorLetter[];

/** The letter of a colour typed as a letter or a name, in any letter case. */
export function findColorLetter(text: string): ColorLetter | undefined {
  const typed = text.toLowerCase();
  return COLOR_LETTERS.find((letter) => typed === letter.toLowerCase() || typed === COLOR_NAMES[letter]);
}
