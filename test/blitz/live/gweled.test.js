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
    gweled = await startGweled(xvfb.display);
    const { json } = await gemtoolJson(['blitz', '--moves', '8'], { env: { DISPLAY: xvfb.display } });
    expect(json).toMatchObject({ movesPlayed: 8, stopped: 'limit' });
    expect(json.refused).toBeLessThanOrEqual(3);
    // A line of three is worth 10.
    expect(await gweled.quitForScore()).toBeGreaterThanOrEqual(10 * (8 - json.refused));
  }, 120_000);
});
