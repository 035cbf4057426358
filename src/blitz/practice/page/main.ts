import { SIDE } from '../../board.js';
import type { Point } from '../../../image/picture.js';
import { CELL_SIZE, LAST_SEED } from '../settings.js';
import { element, showPanels } from './panels.js';
import { Round } from './round.js';
import { type Look, ownLook } from './sprites.js';

declare global {
  interface Window {
    /** For tests, which read the score and can bring other art. The bot sees only pixels. */
    practice: { round: Round; look?: Look };
  }
}

const canvas = element('board') as HTMLCanvasElement;
const pen = canvas.getContext('2d', { alpha: false })!;
const randomSeed = (): number => Math.floor(Math.random() * 100_000);
const cellSize = setting('cell', CELL_SIZE.least, CELL_SIZE.most) ?? CELL_SIZE.usual;
const practice: Window['practice'] = (window.practice = {
  round: new Round(setting('seed', 0, LAST_SEED) ?? randomSeed()),
});
let look = fitCanvas();

addEventListener('resize', () => (look = fitCanvas()));
canvas.addEventListener('pointerdown', (event) => {
  if (event.button === 0) upToDate().controls.press(pointOf(event));
});
addEventListener('pointermove', (event) => upToDate().controls.move(pointOf(event)));
addEventListener('pointerup', () => practice.round.controls.release());
element('again').addEventListener('click', () => (practice.round = new Round(randomSeed())));
requestAnimationFrame(drawFrame);

function drawFrame(): void {
  upToDate().draw(pen, practice.look ?? look, performance.now());
  showPanels(practice.round);
  requestAnimationFrame(drawFrame);
}

function upToDate(): Round {
  practice.round.advance(performance.now());
  return practice.round;
}

/** From the address, as in ?seed=7&cell=40, or from the copy of the page that gemtool wrote. */
function setting(name: string, least: number, most: number): number | undefined {
  const value = parseInt(new URLSearchParams(location.search).get(name) ?? document.body.dataset[name] ?? '');
  return Number.isNaN(value) ? undefined : Math.min(Math.max(value, least), most);
}

/** Gives the canvas one pixel for each of the screen's, at any zoom. */
function fitCanvas(): Look {
  const pixels = Math.round(cellSize * devicePixelRatio);
  document.documentElement.style.setProperty('--cell', `${pixels / devicePixelRatio}px`);
  canvas.width = canvas.height = pixels * SIDE;
  pen.scale(pixels, pixels);
  return ownLook(pixels);
}

function pointOf({ clientX, clientY }: PointerEvent): Point {
  const { x, y, width } = canvas.getBoundingClientRect();
  return {
    x: ((clientX - x) * SIDE) / width,
    y: ((clientY - y) * SIDE) / width,
  };
}
