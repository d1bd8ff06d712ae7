// `mode13h run` in a browser.

import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import openInBrowser from 'open';
import { pageHtml } from '../../hosts/browser/page/html.ts';
import type { RecordingPart, ServedSettings, ServerNews } from '../../hosts/browser/protocol.ts';
import type { Sources } from '../bundle/bundle.ts';
import { locate } from '../bundle/locate.ts';
import { readProject } from '../bundle/project.ts';
import { counted } from '../common/counted.ts';
import { bundlePage } from '../site/scripts.ts';
import { gameName } from '../site/settings.ts';
import { Builder, bundleForServing } from './builder.ts';
import { diskRoute } from './disk-route.ts';
import { type Route, listen, plainText } from './http.ts';
import { Recording } from './recording.ts';

export interface ServeOptions {
  readonly program: Sources;
  readonly args?: readonly string[];
  /** The file to save the run in, as an input script. */
  readonly record?: string;
  readonly port?: number;
  /** Whether to open the user's browser. */
  readonly open?: boolean;
}

/** Long enough for the page to send the last of a recording. */
const LAST_PART_MS = 300;

function announce(news: ServerNews, pages: Iterable<ServerResponse>): void {
  for (const page of pages) page.write(`data: ${JSON.stringify(news)}\n\n`);
}

function describeCrash(report: Buffer, map: string): string {
  const { message, stack } = JSON.parse(report.toString()) as { message: string; stack: string };
  const place = locate(stack, map);
  return place ? `${place}: ${message}` : message;
}

/** Saves a recording when it has ended or its page has gone, or the command is interrupted. */
async function finishRecording(recording: Recording, ended: Promise<void>): Promise<void> {
  const finished = new AbortController();
  const interruptions = ['SIGINT', 'SIGTERM', 'SIGHUP'].map((name) =>
    once(process, name, { signal: finished.signal }),
  );
  await Promise.race([ended, ...interruptions]);
  await delay(LAST_PART_MS);
  const { file, shots } = recording;
  console.log(recording.save() ? `Saved ${file}, with ${counted(shots, 'shot')}.` : 'Nothing was played.');
  finished.abort();
}

/** Serves a program and the working directory, until the process or the recording ends. Resolves once it listens. */
export async function serveProgram({
  program,
  args = [],
  record,
  port = 0,
  open = false,
}: ServeOptions): Promise<void> {
  const project = readProject(program.files[0]);
  const [bundle, pageScript] = await Promise.all([bundleForServing(program), bundlePage('served', project)]);
  const token = crypto.randomUUID();
  const settings: ServedSettings = {
    token,
    args,
    isRecording: record !== undefined,
  };
  const html = pageHtml(gameName(project, program.files[0]), settings, pageScript);
  const recording = record === undefined ? undefined : new Recording(record);
  const recorded = Promise.withResolvers<void>();
  const pages = new Set<ServerResponse>();
  const builder = new Builder(program, bundle, (news) => {
    if (news.kind === 'broken') console.error(news.message);
    announce(news, pages);
  });

  const routes: Record<string, Route> = {
    'GET /': () => ({ type: 'text/html; charset=utf-8', body: html }),
    [`GET /${token}/program.js`]: () => ({
      type: 'text/javascript; charset=utf-8',
      body: builder.bundle.code,
    }),
    [`GET /${token}/news`]: () => ({
      type: 'text/event-stream',
      body(page) {
        pages.add(page);
        page.on('close', () => pages.delete(page) && pages.size === 0 && recorded.resolve());
        announce(builder.news, [page]);
      },
    }),
    [`POST /${token}/disk`]: diskRoute(process.cwd(), !recording, recording ? undefined : builder.watcher),
    [`POST /${token}/crash`](_, report) {
      const description = describeCrash(report, builder.bundle.map);
      console.error(description);
      return plainText(description);
    },
    [`POST /${token}/record`](_, part) {
      recording?.add(JSON.parse(part.toString()) as RecordingPart);
      if (recording?.hasEnded) recorded.resolve();
      return plainText('');
    },
  };
  const server = await listen(port, new Map(Object.entries(routes)));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  // A recording is of one program, so it is not reloaded.
  if (!recording) builder.watch();
  else void finishRecording(recording, recorded.promise).then(() => server.close().closeAllConnections());
  console.log(
    recording
      ? `Recording at ${url} (F9 adds a shot; close the tab to finish)`
      : `Running at ${url} (Ctrl+C stops)`,
  );
  if (open)
    await openInBrowser(url).catch(() =>
      console.error('No browser could be opened; open that address in one.'),
    );
}
