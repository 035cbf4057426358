import { gamesFor } from '../../blitz/games/games.js';
import { ONE_PIXEL } from '../../blitz/games/one-pixel.js';
import { readScoreStrip } from '../../blitz/practice/score-strip.js';
import { SWAP_WORDS } from '../../terminal/move-words.js';
import { WHOLE_BOARD } from '../live/finding.js';
import { playLive } from '../live/play.js';
import { reportPlay } from '../live/report.js';
import { tell } from '../output.js';
import { watchForClone } from './clone-watch.js';
import { explainMiss, search } from './finding.js';
import { study } from './image.js';
import type { BlitzOptions } from './options.js';
import { refuseBesideTwist, withoutTwist } from './twist-guard.js';

export async function playSwaps(options: BlitzOptions): Promise<void> {
  const { method, practice, game } = options;
  const refuseClone = watchForClone(options);
  let page: string | undefined;
  let score: number | null = null;
  const summary = await playLive(
    {
      games: method === 'pixel' ? [ONE_PIXEL] : gamesFor(game),
      words: SWAP_WORDS,
      style: { input: options.input, paceMs: options.pace },
      method,
      // A board whose size the user gave is no thumbnail, however small it is.
      leastWidth: options.cellSize && 0,
      find: (image, hasBegun) =>
        withoutTwist(image, search(image, options), { mayWait: hasBegun || !!practice }),
      study: (image, rectangle) => study(image, rectangle, options),
      recheck: () => refuseBesideTwist(options),
      async begin() {
        if (practice) page = await startPractice(options);
      },
      onEvent(event, eyes, shot) {
        if (event.type === 'waiting' && event.needs === 'board') refuseClone(eyes);
        if (event.type === 'frame' && practice && shot)
          score = readScoreStrip(shot.image, shot.rectangle) ?? score;
      },
      explainMiss: ({ image, search: found }) => ({
        hint: START_A_GAME,
        ...explainMiss(image, found, options),
        ...(page !== undefined && {
          hint: `open ${page} in a browser on the main monitor, then run: gemtool blitz`,
        }),
      }),
    },
    options,
  );
  reportPlay({ ...summary, game: game ?? summary.game, score }, SWAP_WORDS, options, {
    stuck: 'try --input click --pace 600',
    unreadable: game === 'other' ? undefined : 'add --game other for a clone',
  });
}

const START_A_GAME = `start a game on the main monitor with ${WHOLE_BOARD}, or use: gemtool blitz --practice`;

async function startPractice({ seed, cellSize }: BlitzOptions): Promise<string> {
  const { openPractice } = await import('../../blitz/practice/open-practice.js');
  const page = await openPractice({ seed, cell: cellSize });
  tell(`opening ${page}`);
  return page;
}
