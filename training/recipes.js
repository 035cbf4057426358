// What the network learns from. Each recipe draws on the art of one game at most, so that a game can be left out.
import { CONTENTS } from '#dist/vision/network/shape.js';
import { loadImage } from '#dist/image/image-file.js';
import { cutGems } from './art/cut-gems.js';
import { cutOutLook, flashLook, gweledLook, practiceLook } from './art/looks.js';
import { canvasOf } from './art/pen.js';
import { composeBoard } from './scenes/compose.js';
import { capture, observe } from './scenes/observe.js';
import { composeStrangers } from './scenes/strangers.js';
import { gatherGameFrames } from './sources/game-frames.js';
import { gatherScreenshots } from './sources/screenshots.js';
import { gatherTwistFrames } from './twist/frames.js';
import { sceneOf } from './twist/scenes.js';

/** `prepare()` gives a function from a source of random numbers to one board's `pixels` and `labels`. */
export const RECIPES = [
  { name: 'browser frames', game: 'bejeweled3', boards: 15_000, prepare: fromFrames },
  ...Object.entries({ blitz: 3000, bejeweled3: 1500, bejeweled2: 300, bejeweled1: 300 }).flatMap(
    ([game, boards]) => [
      { name: `${game} screenshots`, game, boards, prepare: () => fromScreenshots(game) },
      { name: `${game} cut-outs`, game, boards: 2 * boards, prepare: () => fromCutOuts(game) },
    ],
  ),
  { name: 'twist frames', game: 'twist', boards: 1200, prepare: fromTwistFrames },
  { name: 'flash sprites', game: 'bejeweled2', boards: 3000, prepare: () => fromLook(flashLook) },
  { name: 'gweled sprites', game: 'gweled', boards: 800, prepare: () => fromLook(gweledLook) },
  { name: 'practice sprites', game: 'practice', boards: 2200, prepare: () => fromLook(practiceLook) },
  { name: 'made-up gems', boards: 9000, prepare: fromMadeUpGems },
  { name: 'strangers', boards: 3000, prepare: fromStrangers },
  { name: 'interfaces', boards: 1500, prepare: fromInterfaces },
  // Seven colours by seven numbers are too many drawings to learn from their share of the practice sprites.
  {
    name: 'practice multipliers',
    game: 'practice',
    boards: 700,
    prepare: () => fromLook(practiceLook, ['multiplier']),
  },
];

let gathered;
const screenshots = () => (gathered ??= gatherScreenshots());

async function scenery() {
  const { scenes } = await screenshots();
  return scenes.filter(({ image }) => image.width > 500).map(({ image }) => canvasOf(image));
}

/** Making a scene costs more than observing it, so each is observed several times. */
function viewing(views, makeScene) {
  let [made, scene] = [0, undefined];
  return async (random) => {
    if (made % views === 0) scene = await makeScene(random, made / views);
    made++;
    return observe(scene, random);
  };
}

async function fromFrames() {
  const frames = await gatherGameFrames();
  return viewing(5, async (_, nth) => {
    const { file, board, gems, settled } = frames[nth % frames.length];
    const pieces = gems.map((gem) => ({ ...gem, mark: (gem.kind ?? 'plain') + (gem.seconds ?? '') }));
    return { image: await loadImage(file), board, pieces, hasEffects: !settled };
  });
}

/** This network only has to find Twist's board. So it learns colours and flames, and none of Twist's other pieces. */
async function fromTwistFrames() {
  const frames = (await gatherTwistFrames()).filter(({ state }) => state === 'waiting');
  return viewing(2, async (random) => {
    const { file, ...label } = random.pick(frames);
    const { pieces, ...scene } = sceneOf(await loadImage(file), label);
    const markOf = ({ kind, lock }) => (!lock && ['plain', 'flame'].includes(kind) ? kind : undefined);
    return {
      ...scene,
      pieces: pieces.filter(({ color }) => color).map((piece) => ({ ...piece, mark: markOf(piece) })),
      zones: pieces.filter(({ color }) => !color).map(({ x, y }) => ({ x, y })),
    };
  });
}

async function scenesOf(game) {
  return (await screenshots()).scenes.filter((scene) => scene.game === game && scene.board);
}

async function fromScreenshots(game) {
  const scenes = await scenesOf(game);
  return viewing(1, (random) => random.pick(scenes));
}

async function fromCutOuts(game) {
  const singles = game === 'blitz' ? (await screenshots()).singles : [];
  const scenes = await scenesOf(game);
  return fromLook(() => cutOutLook(scenes, singles));
}

async function fromLook(makeLook, marks) {
  const [look, pictures] = [await makeLook(), await scenery()];
  return viewing(2, (random) => composeBoard(look, pictures, random, marks));
}

async function fromMadeUpGems() {
  const pictures = await scenery();
  return viewing(2, (random) => {
    // Three sets to a board, for more variety in the same time.
    const sets = [cutGems(random), cutGems(random), cutGems(random)];
    const look = Object.fromEntries(
      Object.keys(sets[0]).map((letter) => [letter, sets.flatMap((set) => set[letter])]),
    );
    return composeBoard(look, pictures, random);
  });
}

async function fromStrangers() {
  const pictures = await scenery();
  return viewing(2, (random) => composeStrangers(pictures, random));
}

/** Menus, web pages and scenery: lattices of any size on the screenshots, where they miss every board. */
async function fromInterfaces() {
  // A very wide picture holds a second board, which has no label.
  const hasRoom = ({ board, image }) =>
    !board || (image.width > 1.5 * board.width && image.width < 1.9 * image.height);
  const scenes = (await screenshots()).scenes.filter(hasRoom);
  const noGem = ['foreign', 'empty'].reduce((bits, name) => bits | (1 << CONTENTS.indexOf(name)), 0);
  return (random) => {
    const { image, board } = random.pick(scenes);
    const side = Math.min(image.width, image.height) * random.between(0.15, 1);
    const lattice = {
      x: random() * (image.width - side),
      y: random() * (image.height - side),
      width: side,
      height: side,
    };
    const labels = Array.from({ length: 64 }, (_, cell) => {
      const [x, y] = [
        lattice.x + (((cell % 8) + 0.5) * side) / 8,
        lattice.y + (((cell >> 3) + 0.5) * side) / 8,
      ];
      const isOnBoard =
        board && x > board.x && x < board.x + board.width && y > board.y && y < board.y + board.height;
      return [isOnBoard ? 0 : noGem, 0, NaN, NaN];
    });
    return { pixels: capture(image, lattice, random), labels: Float32Array.from(labels.flat()) };
  };
}
