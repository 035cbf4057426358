import { gemtoolJson } from '../../rigs/cli.js';
import { startGweled } from '../../rigs/gweled.js';
import { describeWith } from '../../rigs/needs.js';
import { startXvfb } from '../../rigs/xvfb.js';

describeWith(
  'Xvfb',
  'gweled',
  'xdotool',
)('gweled', () => {
  let xvfb, gweled;
  afterAll(async () => {
    await gweled?.stop();
    await xvfb?.stop();
  });

  test('is played with no options, and its own score shows it', async () => {
    xvfb = await startXvfb({ width: 800, height: 600 });
    let json;
    // gweled takes no seed, and now and then deals a game that runs out of moves at once.
    for (let deal = 0; deal < 3 && (!json || json.stopped !== 'limit'); deal++) {
      await gweled?.stop();
      gweled = await startGweled(xvfb.display);
      ({ json } = await gemtoolJson(['blitz', '--moves', '18'], { env: { DISPLAY: xvfb.display } }));
      // It takes three to learn that gweled needs clicks, and a few more if held drags work by luck.
      expect(json.refused).toBeLessThanOrEqual(8);
    }
    expect(json).toMatchObject({ movesPlayed: 18, stopped: 'limit' });
    // A line of three is worth 10.
    expect(await gweled.quitForScore()).toBeGreaterThanOrEqual(10 * (18 - json.refused));
  }, 180_000);
});
