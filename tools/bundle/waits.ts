// Decides which loops wait for something that only a timer or input can change.

import type { Node } from 'oxc-parser';
import { IMPORTED, type Loop, type ModuleFacts, type Uses } from './scan.ts';
import { volatileReads } from './volatile-reads.ts';

/** What the library changes as time passes, and its calls that report such things without waiting. */
const LIBRARY_VOLATILES = `key key_shifts mouse_x mouse_y mouse_z mouse_w mouse_b mouse_pos retrace_count
  gui_mouse_x gui_mouse_y gui_mouse_z get_mouse_mickeys num_joysticks midi_pos midi_time fli_timer time clock
  voice_check voice_get_position voice_get_volume voice_get_frequency voice_get_pan get_audio_stream_buffer`;

/** The calls and variables that take a function to run when time passes or input comes. */
const CALLBACK_TAKERS = `install_int install_int_ex install_param_int install_param_int_ex retrace_proc
  set_display_switch_callback mouse_callback keyboard_callback keyboard_ucallback keyboard_lowlevel_callback
  midi_msg_callback midi_meta_callback midi_sysex_callback`;

type Functions = Map<string, ModuleFacts['functions']>;

/** What a piece of code uses together with every function that it names, and so on. */
function throughCalls(start: Uses, functions: Functions): Uses {
  const all = { reads: new Set(start.reads), writes: new Set(start.writes) };
  for (const name of all.reads) {
    for (const { uses } of functions.get(name) ?? []) {
      for (const read of uses.reads) all.reads.add(read);
      for (const write of uses.writes) all.writes.add(write);
    }
  }
  return all;
}

/** The names that the program's timer and input callbacks write. */
function writtenByCallbacks(modules: readonly ModuleFacts[], functions: Functions): Set<string> {
  const takers = new Set(CALLBACK_TAKERS.split(/\s+/));
  // A function of the program's own, such as `every(10, tick)`, may pass its argument on to one.
  const wrappers = modules.flatMap((facts) => facts.functions).filter(({ hasParameters }) => hasParameters);
  for (const taker of takers)
    for (const { name, uses } of wrappers) if (uses.reads.has(taker)) takers.add(name);

  const callbacks = modules.flatMap(({ handovers }) => handovers).filter(({ to }) => takers.has(to));
  return new Set(callbacks.flatMap(({ uses }) => [...throughCalls(uses, functions).writes]));
}

/** Code that assigns nothing and imports only constants does the same on every turn, until time passes. */
function changesNothing({ reads, writes }: Uses): boolean {
  const isImportedCode = (name: string): boolean =>
    name.startsWith(IMPORTED) && /^[a-z_]/.test(name.slice(IMPORTED.length));
  return writes.size === 0 && !reads.values().some(isImportedCode);
}

/** Each waiting loop, with the reads of such things that it makes itself. */
export function findWaitingLoops(modules: readonly ModuleFacts[]): Map<Loop, Node[]> {
  const functions = Map.groupBy(
    modules.flatMap((facts) => facts.functions),
    ({ name }) => name,
  );
  const library = new Set(LIBRARY_VOLATILES.split(/\s+/).map((name) => IMPORTED + name));
  const volatiles = library.union(writtenByCallbacks(modules, functions));
  const volatilesIn = (uses: Uses): Set<string> =>
    throughCalls(uses, functions).reads.intersection(volatiles);

  /** Whether each turn steps something that is tested, as in `i++`, that timers and input leave alone. */
  function endsByItself({ test, everyTurn }: Loop): boolean {
    return everyTurn.some((part) => {
      const stepped = part.writes.intersection(part.reads).intersection(test.reads);
      return stepped.size > 0 && volatilesIn(part).size === 0;
    });
  }

  function waits(loop: Loop): boolean {
    if (changesNothing(throughCalls(loop.whole, functions))) return true;
    // A counted loop may still have to wait: `for (n = 0; n < 9 || !key[KEY_ESC]; n++)`.
    if (loop.node.test?.type === 'LogicalExpression' && volatilesIn(loop.test).size > 0) return true;
    return !endsByItself(loop) && volatilesIn(loop.whole).size > 0;
  }

  return new Map(
    modules.flatMap(({ loops, mentions }) => {
      const isVolatile = (node: Node): boolean => !!mentions.get(node)?.some((name) => volatiles.has(name));
      return loops.filter(waits).map((loop) => [loop, volatileReads(loop, isVolatile)] as const);
    }),
  );
}
