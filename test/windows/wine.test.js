// Every test under Wine is run from here, since setting up a prefix takes longer than most of them.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { eventually } from '../rigs/machine.js';
import { describeWith } from '../rigs/needs.js';
import { startWindows, WINE_NEEDS } from '../rigs/wine.js';
import { describeLaunch } from './launch-cases.js';

const GAME = 'Program Files (x86)/PopCap Games/Bejeweled Twist/BejeweledTwist.exe';

describeWith(...WINE_NEEDS)('on Windows Node under Wine', () => {
  const context = {
    log: () => context.windows.at('stand-in.log'),

    /** What the stand-in last wrote: its command line, its folder, and whether its window is shown. */
    async received() {
      const read = () => (existsSync(context.log()) ? readFileSync(context.log(), 'latin1') : '');
      const lines = (await eventually(() => read().endsWith('\n') && read())).trimEnd().split('\n');
      rmSync(context.log());
      return lines;
    },

    async whileGameRuns(act) {
      const { windows } = context;
      writeFileSync(windows.at('hold'), '');
      const game = windows.run([windows.at(GAME)], { env: { STAND_IN_HOLD: 'C:\\hold' } });
      await context.received();
      await act().finally(() => rmSync(windows.at('hold')));
      await game;
    },

    async withTaskList(act) {
      const { windows } = context;
      const name = 'windows/system32/tasklist.exe';
      renameSync(windows.at(name), windows.at(`${name}.wine`));
      windows.copy(await windows.compile('tasklist'), name);
      await act().finally(() => renameSync(windows.at(`${name}.wine`), windows.at(name)));
    },
  };

  beforeAll(async () => {
    const windows = (context.windows = await startWindows());
    windows.env.STAND_IN_LOG = 'C:\\stand-in.log';
    context.standIn = await windows.compile('stand-in', '-mwindows');
    windows.copy(context.standIn, GAME);
  }, 300_000);
  beforeEach(() => rmSync(context.log(), { force: true }));
  afterAll(() => context.windows.stop());

  describe('launch', () => describeLaunch(context));
});
