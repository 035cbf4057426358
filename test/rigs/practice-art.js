import path from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from './needs.js';

/** The practice page's drawing functions, which the build leaves only inside the page. */
export function loadPracticeArt() {
  const contents = "export * from './gem-art.js'; export * from './special-art.js';";
  const stdin = { contents, resolveDir: path.join(ROOT, 'src/blitz/practice/page') };
  const [{ text }] = buildSync({ stdin, write: false, bundle: true, globalName: 'art' }).outputFiles;
  return new Function(`${text}; return art;`)();
}

/** Draws a gem of the rules engine. The pen's unit is one cell, and its origin the cell's centre. */
export function drawPracticeGem(art, pen, { color, kind, number }, phase = 0) {
  if (kind === 'flame') art.drawFlameGem(pen, color, phase);
  else if (kind === 'star') art.drawStarGem(pen, color, phase);
  else if (kind === 'multiplier') art.drawMultiplierGem(pen, color, number);
  else if (kind === 'hypercube') art.drawHypercube(pen, phase);
  else art.drawGem(pen, color);
}
