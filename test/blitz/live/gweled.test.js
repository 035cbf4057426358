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
      ({ json } = await gemtoolJson(['blitz', '--moves', '14'], { env: { DISPLAY: xvfb.display } }));
      // It takes three to learn that gweled needs clicks, and up to three more if a held drag works by luck.
      expect(json.refused).toBeLessThanOrEqual(6);
    }
    expect(json).toMatchObject({ movesPlayed: 14, stopped: 'limit' });
    // A line of three is worth 10.
    expect(await gweled.quitForScore()).toBeGreaterThanOrEqual(10 * (14 - json.refused));
  }, 180_000);
});
