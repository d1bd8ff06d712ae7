#!/usr/bin/env node
// The `mode13h` command. Each subcommand is a file beside this one, loaded only when it is used.

/** A subcommand takes the arguments after its name, and gives the exit status unless that is 0. */
interface Command {
  readonly usage: string;
  main(args: string[]): Promise<number | void> | number | void;
}

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['new', () => import('./new.ts')],
  ['run', () => import('./run.ts')],
  ['build', () => import('./build.ts')],
  ['dat', () => import('./dat.ts')],
]);

async function help(): Promise<string> {
  const commands = await Promise.all(COMMANDS.values().map((load) => load()));
  return commands.map(({ usage }) => usage).join('\n\n');
}

async function dispatch([name = 'help', ...args]: string[]): Promise<number | void> {
  if (['help', '--help', '-h'].includes(name)) return console.log(await help());
  if (name === '--version') {
    const { default: manifest } = await import('mode13h/package.json', { with: { type: 'json' } });
    return console.log(manifest.version);
  }
  if (!COMMANDS.has(name)) (await import('../../hosts/script/words.ts')).lookUp(COMMANDS, name, 'command');
  const command = await COMMANDS.get(name)!();
  return ['--help', '-h'].includes(args[0]) ? console.log(command.usage) : command.main(args);
}

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  process.exitCode = (await dispatch(process.argv.slice(2))) ?? 0;
} catch (error) {
  console.error(`mode13h: ${(error as Error).message}`);
  process.exitCode = 1;
}
