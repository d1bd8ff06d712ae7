// The page of `mode13h run`. A change restarts the Worker, not the page, which keeps sound and full screen.

import { sharedSender } from '../link/shared.ts';
import type { Report, ServedBoot, ServedSettings, ServerNews } from '../protocol.ts';
import { saveScreenshot, toggleClip } from './camera.ts';
import { readSettings } from './dom.ts';
import { notify, notifyBriefly } from './notices.ts';
import { Player, newChance } from './player.ts';
import { Recorder } from './recorder.ts';

const settings = readSettings<ServedSettings>();
const { token, args, isRecording } = settings;
let recorder: Recorder | undefined;
let currentBuild: string | undefined;
let frameAt: number | undefined;

/** Only the server has the source map, to find the program's own line. */
async function locateCrash(crash: Report): Promise<void> {
  const build = currentBuild;
  const response = await fetch(`/${token}/crash`, { method: 'POST', body: JSON.stringify(crash) });
  const located = await response.text();
  if (response.ok && build === currentBuild) notify('error', located);
}

function actionOf({ code, shiftKey }: KeyboardEvent): (() => void) | undefined {
  if (shiftKey && code === 'F8') return toggleClip;
  if (shiftKey && code === 'F9') return saveScreenshot;
  return isRecording && code === 'F9' ? addShot : undefined;
}

function addShot(): void {
  if (frameAt !== undefined) player.send({ kind: 'shot', at: frameAt });
}

// This listener comes before the player's, so the program does not get these keys.
addEventListener('keydown', (event) => {
  const action = actionOf(event);
  if (action) event.preventDefault();
  if (!event.repeat) action?.();
});

const player = new Player((report) => {
  recorder?.hear(report);
  if (report.kind === 'frame') {
    frameAt = report.at;
  } else if (report.kind === 'crash') {
    void locateCrash(report);
  } else if (report.kind === 'record' && report.step.action.kind === 'shot') {
    notifyBriefly(`Added ${report.step.action.name}.`);
  }
});

function start(build: string): void {
  const chance = newChance();
  const boot: ServedBoot = `/${token}/disk`;
  currentBuild = build;
  player.start(new Worker(`/${token}/program.js`), sharedSender(), { ...chance, args, isRecording, boot });
  if (!isRecording) return;
  recorder = new Recorder(`/${token}/record`, chance);
  notifyBriefly('Recording. F9 adds a shot. Close this tab when you are done.');
}

const news = new EventSource(`/${token}/news`);
news.onmessage = ({ data }: MessageEvent<string>) => {
  const item = JSON.parse(data) as ServerNews;
  if (item.kind === 'built') {
    if (item.build !== currentBuild) start(item.build);
  } else {
    currentBuild = undefined;
    player.stop();
    notify('error', item.message);
  }
};
news.onerror = () => {
  // A new server on the same port refuses this page's token. A recording is not for it to take over.
  if (isRecording) news.close();
  else if (news.readyState === EventSource.CLOSED) location.reload();
};
