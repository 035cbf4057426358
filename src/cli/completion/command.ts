import { Command } from 'commander';
import { choiceOption } from '../arguments.js';
import { withExamples } from '../command.js';
import { SHELLS } from './values.js';

export function makeCommand(): Command {
  const command = new Command('completion')
    .description('print a script that makes Tab complete commands, options, gem types and players')
    .argument('<shell>', SHELLS.join(', '), choiceOption('the shell', SHELLS))
    // The script calls back with "complete --" and the words typed so far.
    .allowExcessArguments()
    .passThroughOptions()
    .action(complete);
  return withExamples(command, [
    'gemtool completion powershell | Out-String | Invoke-Expression',
    'eval "$(gemtool completion bash)"',
    'source <(gemtool completion zsh)',
    'gemtool completion fish | source',
  ]);
}

async function complete(shell: (typeof SHELLS)[number], _: unknown, command: Command): Promise<void> {
  const { printAnswer, printScript } = await import('./shells.js');
  const [, request, ...words] = command.args;
  if (request === undefined) return printScript(shell);
  if (request !== 'complete') command.error(`completion takes one shell, but was also given "${request}"`);
  const { suggest } = await import('./suggest.js');
  printAnswer(shell, await suggest(words[0] === '--' ? words.slice(1) : words, command.parent!));
}
