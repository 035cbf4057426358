import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { gemtoolJson } from '../rigs/cli.js';
import { FLAG_SETS } from '../rigs/flags.js';
import { libraryList } from '../rigs/machine.js';
import { expectSchema } from '../rigs/schema.js';

const RETAIL = 'C:\\Program Files (x86)\\PopCap Games\\Bejeweled Twist';

/** Launching, as seen by a stand-in that reads its raw command line. */
export function describeLaunch(context) {
  const launch = (args, env) => context.windows.gemtool(['launch', ...args], { env });

  test.each(FLAG_SETS.map((flags) => [flags.join(' ')]))('the game gets exactly %s', async (flags) => {
    expect((await launch(flags.split(' '))).stdout).toContain('Started Bejeweled Twist (retail edition)');
    expect(await context.received()).toEqual([`"${RETAIL}\\BejeweledTwist.exe" ${flags}`, RETAIL, 'shown']);
  });

  test('a path keeps its spaces, its accent and its one closing backslash', async () => {
    const { stdout } = await launch(['--changedir', 'C:\\Zoë & Co\\my mods\\', '--skipmenu', '--json']);
    const flags = '-changedir="C:\\Zoë & Co\\my mods\\" -skipmenu';
    expect((await context.received())[0]).toBe(`"${RETAIL}\\BejeweledTwist.exe" ${flags}`);
    expectSchema('launch', JSON.parse(stdout));
  });

  test('so does one typed in a batch file, where the backslash swallows the quote', async () => {
    writeFileSync(context.windows.at('typed.bat'), '@call gemtool launch -changedir="C:\\my mods\\"\r\n');
    await context.windows.run(['cmd', '/c', 'typed.bat']);
    expect((await context.received())[0]).toBe(`"${RETAIL}\\BejeweledTwist.exe" -changedir="C:\\my mods\\"`);
  });

  test("a letter outside Windows' code page is refused", async () => {
    const { exitCode, stderr } = await launch(['--changedir', 'C:\\Игры']);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('code page 1252')]);
  });

  test("--wait gives the game's exit code", async () => {
    const { exitCode, stdout } = await launch(['--crash', '--wait', '--json']);
    expect([exitCode, JSON.parse(stdout).gameExitCode]).toEqual([1, 5]);
  });

  test('from Linux, the Wine edition is found and started through Wine', async () => {
    const args = ['launch', '--wait', '--changedir', 'C:\\my mods\\', '-4x3'];
    const { json } = await gemtoolJson(args, { env: context.windows.env });
    expect(json).toMatchObject({ edition: 'wine', via: 'wine', gameExitCode: 0 });
    const [commandLine, folder] = await context.received();
    expect([commandLine, folder]).toEqual([
      expect.stringMatching(/Twist.exe" "-changedir=C:\\my mods" -4x3$/),
      RETAIL,
    ]);
  });

  describe('Steam, found by the registry in a folder with an accent', () => {
    const game = 'Library/steamapps/common/Bejeweled Twist/BejeweledTwist.exe';
    beforeAll(async () => {
      const { windows, standIn } = context;
      windows.copy(standIn, 'Jeux vidéo/steam.exe');
      windows.copy(standIn, `../dosdevices/d:/${game}`);
      mkdirSync(windows.at('Jeux vidéo/steamapps'));
      writeFileSync(
        windows.at('Jeux vidéo/steamapps/libraryfolders.vdf'),
        libraryList('new', ['D:\\Library']),
      );
      await windows.run([
        'reg',
        'add',
        'HKCU\\Software\\Valve\\Steam',
        '/v',
        'SteamPath',
        '/d',
        'c:/jeux vidéo',
      ]);
    });
    afterAll(() => rmSync(context.windows.at('Jeux vidéo'), { recursive: true }));

    test('a game on another drive starts through -applaunch', async () => {
      const { stdout } = await launch(['--edition', 'steam', '-skipmenu', '--json']);
      expect(JSON.parse(stdout).program).toBe(`D:\\${game.replaceAll('/', '\\')}`);
      expect((await context.received())[0]).toBe('"c:\\jeux vidéo\\steam.exe" -applaunch 3560 -skipmenu');
    });

    test('with no list of processes, --wait refuses before it starts anything', async () => {
      const { exitCode, stderr } = await launch(['--edition', 'steam', '--wait']);
      expect([exitCode, stderr]).toEqual([1, expect.stringContaining('cannot wait')]);
      expect(existsSync(context.log())).toBe(false);
    });

    test('with one, --wait follows the game that Steam starts', async () => {
      await context.withTool('tasklist', async () => {
        const waiting = launch(['--edition', 'steam', '--wait']);
        await context.received();
        await context.whileGameRuns(async () => {
          const pause = new Promise((resolve) => setTimeout(resolve, 4000, 'still waiting'));
          expect(await Promise.race([waiting, pause])).toBe('still waiting');
        });
        expect((await waiting).exitCode).toBe(0);
      });
    });
  });
}
