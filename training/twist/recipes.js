// What the Twist network learns from.
import { loadImage } from '#dist/image/image-file.js';
import { TWIST_SHAPE } from '#dist/vision/network/twist-shape.js';
import { cutOutLook } from '../art/looks.js';
import { canvasOf } from '../art/pen.js';
import { composeBoard } from '../scenes/compose.js';
import { capture, misplace } from '../scenes/observe.js';
import { composeStrangers } from '../scenes/strangers.js';
import { gatherScreenshots } from '../sources/screenshots.js';
import { gatherTwistFrames } from './frames.js';
import { labelTwistCells } from './labels.js';
import { paintOwnScene } from './own-art.js';
import { sceneOf, varyScene } from './scenes.js';

export const TWIST_RECIPES = [
  { name: 'twist/other games', boards: 900, prepare: fromOtherGames },
  { name: 'twist/other games, recomposed', boards: 700, prepare: fromOtherGems },
  { name: 'twist/strangers', boards: 200, prepare: fromStrangers },
  { name: 'twist/our art', boards: 1100, prepare: () => viewing(2, paintOwnScene) },
  { name: 'twist/frames', boards: 4500, prepare: () => fromFrames(3, (scene) => scene) },
  { name: 'twist/varied frames', boards: 4500, prepare: fromVariedFrames },
];

/** In cells. The board has been found before this network sees it, so the lattice is never far off. */
const SLACKS = [0.02, 0.02, 0.04, 0.04, 0.08, 0.16];
/** In pixels. In a smaller cell, a counter and a flame are lost. */
const SMALLEST_CELL = 30;

/** Making a scene costs more than observing it, so each is observed several times. */
function viewing(views, makeScene) {
  let [made, scene] = [0, undefined];
  return async (random) => {
    if (made % views === 0) scene = await makeScene(random, made / views);
    made++;
    const lattice = misplace(scene.board, random, SLACKS, 0);
    const pixels = capture(scene.image, lattice, random, {
      lens: TWIST_SHAPE.lens,
      smallestCell: SMALLEST_CELL,
    });
    return { pixels, labels: labelTwistCells(scene, lattice) };
  };
}

let gathered;
async function otherGames() {
  const { scenes, singles } = await (gathered ??= gatherScreenshots());
  const boards = scenes.filter(({ board }) => board);
  const scenery = scenes.filter(({ image }) => image.width > 500).map(({ image }) => canvasOf(image));
  return { boards, scenery, look: cutOutLook(boards, singles) };
}

async function fromOtherGames() {
  const { boards } = await otherGames();
  return viewing(1, (random) => random.pick(boards));
}

async function fromOtherGems() {
  const { look, scenery } = await otherGames();
  return viewing(1, (random) => composeBoard(look, scenery, random));
}

async function fromStrangers() {
  const { scenery } = await otherGames();
  return viewing(1, (random) => composeStrangers(scenery, random));
}

async function fromFrames(views, change) {
  const frames = await gatherTwistFrames();
  return viewing(views, async (random, nth) => {
    const { file, ...label } = frames[nth % frames.length];
    return change(sceneOf(await loadImage(file), label), random);
  });
}

async function fromVariedFrames() {
  const { look } = await otherGames();
  return fromFrames(1, (scene, random) => varyScene(scene, look, random));
}
