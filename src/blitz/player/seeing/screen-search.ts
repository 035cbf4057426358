import type { Image, Rectangle } from '../../../image/picture.js';
import type { BoardSearch } from '../../vision/find/find-board.js';
import type { Screen } from '../ports.js';
import { isSamePlace, type Viewport, viewportOf } from './viewport.js';

export type BoardFinder = (image: Image) => BoardSearch;

export interface BoardPlace {
  viewport: Viewport;
  /** The whole screen, and the board's place in its pixels. */
  image: Image;
  rectangle: Rectangle;
  boards: number;
}

/** Searches the whole screen for the board. */
export class ScreenSearch {
  /** The latest search, which says why it found nothing. */
  latest: { image: Image; search: BoardSearch } | undefined;
  private decoys: Viewport[] | undefined;

  constructor(
    private readonly screen: Screen,
    private readonly findBoards: BoardFinder,
  ) {}

  async search(): Promise<BoardPlace | undefined> {
    const frame = await this.screen.grab();
    this.latest = { image: frame.image, search: this.findBoards(frame.image) };
    const found = this.latest.search.boards.map((board) => ({
      rectangle: board.rectangle,
      viewport: viewportOf(frame, board),
    }));
    const best = found.find(({ viewport }) => !this.decoys?.some((decoy) => isSamePlace(decoy, viewport)));
    if (!best) return undefined;
    // When a dialog hides the game, a second board that was there all along must not take its place.
    this.decoys ??= found.slice(1).map(({ viewport }) => viewport);
    return { ...best, image: frame.image, boards: found.length };
  }

  /** Lets the next search choose freely again. */
  forget(): void {
    this.decoys = undefined;
  }
}
