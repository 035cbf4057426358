import type { ErrorContext } from '../../errors.js';
import { describePlace } from '../../terminal/blitz-board.js';
import { renderPng } from '../../image/render.js';
import type { Image, Rectangle } from '../../image/picture.js';
import { TWIST_WORDS } from '../../terminal/move-words.js';
import { writeExport } from '../../twist/saves/write-other.js';
import { TWIST } from '../../twist/screen/twist-game.js';
import { asTwistBoards } from '../../vision/find/find-twist.js';
import { readBoardWith } from '../../vision/read/read-board.js';
import { countTwistSigns, TWIST_READER } from '../../vision/read/twist.js';
import { explainSearch, regionOption, searchAsAsked, WHOLE_BOARD } from '../live/finding.js';
import type { LiveOptions } from '../live/options.js';
import { playLive } from '../live/play.js';
import { reportPlay } from '../live/report.js';

export async function playTwist(options: LiveOptions): Promise<void> {
  const { region } = options;
  let otherGame: Rectangle | undefined;
  const summary = await playLive(
    {
      games: [TWIST],
      words: TWIST_WORDS,
      find(image, hasBegun) {
        const search = asTwistBoards(image, searchAsAsked(image, { region }));
        // In play, an effect can hide every sign of Twist for a moment.
        if (region ?? hasBegun) return search;
        const boards = search.boards.filter(({ rectangle }) => countTwistSigns(image, rectangle) > 0);
        otherGame = boards.length > 0 ? undefined : search.boards.at(0)?.rectangle;
        return { ...search, boards };
      },
      study,
      explainMiss: ({ search }) => ({
        hint: `start a game of Twist on the main monitor, with ${WHOLE_BOARD}`,
        ...(otherGame ? explainOtherGame(otherGame) : explainSearch(search, region)),
      }),
    },
    options,
  );
  reportPlay({ ...summary, game: 'twist', score: null }, TWIST_WORDS, options);
}

const explainOtherGame = (rectangle: Rectangle): ErrorContext => ({
  details: [`the board at ${describePlace(rectangle)} shows nothing that only Twist has`],
  hint: `gemtool blitz for a game of swaps, or ${regionOption(rectangle)} if it is Twist after all`,
});

async function study(image: Image, rectangle: Rectangle, overlay: string): Promise<void> {
  const board = readBoardWith(TWIST_READER, image, rectangle);
  const drawing = TWIST_WORDS.overlay(image, rectangle, board, TWIST.rank(board, {}).at(0)?.cells);
  writeExport(overlay, await renderPng(drawing, image));
}
