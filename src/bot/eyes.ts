import type { BoardSearch, FoundBoard } from '../vision/find/find-board.js';
import { type Method, readCellsByPixel } from '../vision/find/locate.js';
import { sampleBoard } from '../vision/samples.js';
import type { Image, Rectangle } from '../image/picture.js';
import type { Screen, Shot, Sight } from './ports.js';
import { MotionSensor } from './seeing/motion.js';
import { isSamePlace, pixelsIn, placeOf, regionAround } from './seeing/viewport.js';

export interface EyesOptions {
  /** `hasBegun` says that a board is already being followed, which this search is to find again. */
  find: (image: Image, hasBegun: boolean) => BoardSearch;
  method?: Method;
  leastWidth?: number;
}

type Viewport = FoundBoard & { place: Rectangle; region: Rectangle };

/** Turns the screen into sights. It decides nothing: `step` says when to search, and whether to follow a find. */
export class Eyes {
  /** The latest search, which says why it found nothing. */
  latest?: { image: Image; search: BoardSearch };
  private found?: Viewport;
  private viewport?: Viewport;
  /** Other boards that were on the screen at the start. When a dialog hides the game, none may take its place. */
  private decoys: Viewport[] = [];
  private readonly sensor = new MotionSensor();
  private reading = { cells: [] as Sight['cells'], at: -Infinity };

  constructor(
    private readonly screen: Screen,
    private readonly options: EyesOptions,
  ) {}

  async search(): Promise<(Shot & { place: Rectangle; boards: number }) | undefined> {
    const { find, leastWidth = THUMBNAIL_WIDTH } = this.options;
    const frame = await this.screen.grab();
    this.latest = { image: frame.image, search: find(frame.image, !!this.viewport) };
    const boards = this.latest.search.boards.flatMap((board) => {
      const place = placeOf(frame, board.rectangle);
      return place.width < leastWidth ? [] : { ...board, place, region: regionAround(place, frame.region) };
    });
    if (!this.viewport) this.decoys = boards.slice(1);
    this.found = boards.find(({ place }) => !this.decoys.some((decoy) => isSamePlace(decoy.place, place)));
    return this.found && { ...this.found, image: frame.image, boards: boards.length };
  }

  /** From now on, looks where the last search found the board, with the reader that it chose. */
  follow(): void {
    const { found, viewport } = this;
    // Two searches differ by a pixel or so, which would look like movement.
    const hasStayed = found && viewport && isSamePlace(found.place, viewport.place);
    this.viewport = hasStayed ? { ...viewport, reader: found.reader } : (found ?? viewport);
  }

  async look(at: number): Promise<{ sight: Sight; shot: Shot }> {
    const { region, place, reader } = this.viewport!;
    const frame = await this.screen.grab(region);
    const [image, rectangle] = [frame.image, pixelsIn(frame, place)];
    const motion = this.sensor.sense({ image, rectangle });
    const art = this.options.method === 'pixel' ? 'pixel' : reader.art;
    if (motion.isNew || at - this.reading.at > REREAD_MS) {
      const cells =
        art === 'pixel'
          ? readCellsByPixel(image, rectangle)
          : reader.read(sampleBoard(image, rectangle, 0, reader.lens));
      this.reading = { cells, at };
    }
    return { sight: { at, place, art, cells: this.reading.cells, ...motion }, shot: { image, rectangle } };
  }
}

/** In the mouse's units. A narrower board is passed over. Blitz at a browser's zoom of 67% is 214 wide. */
const THUMBNAIL_WIDTH = 200;
/** The sensor looks at few pixels, so a picture that it finds unchanged is still read now and then. */
const REREAD_MS = 100;
