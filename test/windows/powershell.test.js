import { execa } from 'execa';
import { BIN } from '../rigs/cli.js';
import { fakeMachine, PLACES } from '../rigs/machine.js';
import { describeWith, findProgram } from '../rigs/needs.js';
import { describeRecipes } from '../rigs/recipes.js';
import { SAMPLE_DATA } from '../rigs/samples.js';

describeWith('linux', 'pwsh')('in PowerShell', () => {
  let machine;

  function prepare() {
    machine = fakeMachine();
    machine.copy(SAMPLE_DATA, PLACES.retailData);
    machine.write(PLACES.retailGame, '#!/bin/sh\n');
    // On Windows, npm puts a script like this on the PATH, and its $args are what mangle a command line.
    machine.write('bin/gemtool.ps1', `& "${process.execPath}" "${BIN}" $args\nexit $LASTEXITCODE\n`);
    return machine.folder('work');
  }

  function powershell(script, cwd) {
    const env = { ...machine.env, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
    const args = ['-NoProfile', '-NonInteractive', '-File', machine.write('script.ps1', script)];
    return execa(findProgram('pwsh'), args, { cwd, env, extendEnv: false });
  }

  describeRecipes('powershell', {
    prepare,
    async run(script, folder) {
      const strict = "$ErrorActionPreference = 'Stop'\n$PSNativeCommandUseErrorActionPreference = $true\n";
      return (await powershell(strict + script, folder)).stdout;
    },
  });

  test('a one-dash flag that it cuts in two gets the spelling that works', async () => {
    const lines = [
      '-demofile=a.dmo',
      '-changedir=C:\\Mods',
      '--demofile a.dmo --changedir=C:\\Mods -4x3 -autoplay=zen',
    ];
    const folder = prepare();
    const { stdout, stderr } = await powershell(
      lines.map((line) => `gemtool launch ${line}\n$LASTEXITCODE\n`).join(''),
      folder,
    );
    expect(stderr).toMatch(/try: --demofile a\.dmo\n.*try: --changedir C:\\Mods$/s);
    expect(stdout).toMatch(/^2\n2\n.* -demofile=a\.dmo -changedir=C:\\Mods -4x3 -autoplay=zen\n.*\n0$/s);
  });
});
