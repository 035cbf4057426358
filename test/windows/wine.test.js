// Every test under Wine is run from here, since setting up a prefix takes longer than most of them.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { eventually } from '../rigs/machine.js';
import { describeWith } from '../rigs/needs.js';
import { SAMPLE_DATA } from '../rigs/samples.js';
import { startWindows, WINE_NEEDS } from '../rigs/wine.js';
import { startXvfb } from '../rigs/xvfb.js';
import { describeBatchFiles } from './batch-cases.js';
import { describeLaunch } from './launch-cases.js';
import { describePortable } from './portable-cases.js';
import { describeSaves } from './save-cases.js';
import { describeScreen } from './screen-cases.js';

jest.setTimeout(180_000);

const GAME = 'Program Files (x86)/PopCap Games/Bejeweled Twist/BejeweledTwist.exe';

describeWith(...WINE_NEEDS, 'Xvfb')('on Windows Node under Wine', () => {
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

    /** Puts a stand-in in the place of one of Windows' own programs. */
    async withTool(tool, act) {
      const { windows } = context;
      const name = `windows/system32/${tool}.exe`;
      renameSync(windows.at(name), windows.at(`${name}.wine`));
      windows.copy(await windows.compile(tool), name);
      await act().finally(() => renameSync(windows.at(`${name}.wine`), windows.at(name)));
    },
  };

  beforeAll(async () => {
    context.screen = await startXvfb();
    const windows = (context.windows = await startWindows(context.screen.display));
    windows.copy(SAMPLE_DATA, 'ProgramData/PopCap Games/BejeweledTwist');
    windows.env.STAND_IN_LOG = 'C:\\stand-in.log';
    context.standIn = await windows.compile('stand-in', '-mwindows');
    windows.copy(context.standIn, GAME);
  });
  beforeEach(() => rmSync(context.log(), { force: true }));
  afterAll(() => Promise.all([context.windows.stop(), context.screen.stop()]));

  describe('launch', () => describeLaunch(context));
  describe('batch files', () => describeBatchFiles(context));
  describe('saves', () => describeSaves(context));
  describeWith('display')('the screen', () => describeScreen(context));
  describeWith('unzip')('the portable zip', () => describePortable(context));
});
