import { Command } from 'commander';

/** Starts a command that prints a result: it takes --json, and its help ends with examples. */
export function resultCommand(name: string, description: string, examples: readonly string[]): Command {
  return withExamples(new Command(name).description(description), examples).option(
    '--json',
    'print the result as one JSON value',
  );
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', ['', 'Examples:', ...examples.map((line) => `  ${line}`)].join('\n'));
}
