import {
  CLAMP,
  DIALOG,
  D_O_K,
  D_SELECTED,
  d_check_proc,
  d_slider_proc,
  d_text_proc,
  flush_config_file,
  get_config_int,
  ord,
  play_sample,
  set_config_int,
  set_volume,
} from 'mode13h';
import { effects } from './assets.ts';
import { button, runPanel } from './panel.ts';

const LOUDEST = 10;

export const options = { music: 7, effects: 8, shakes: 1 };

type Option = keyof typeof options;

function applyVolumes(): void {
  set_volume((options.effects * 255) / LOUDEST, (options.music * 255) / LOUDEST);
}

export function loadOptions(): void {
  for (const name of Object.keys(options) as Option[]) {
    options[name] = CLAMP(0, get_config_int('options', name, options[name]), LOUDEST);
  }
  applyVolumes();
}

function volumeSlider(name: Option, label: string, y: number): DIALOG[] {
  function onChange(_: unknown, level: number): number {
    options[name] = level;
    applyVolumes();
    if (name === 'effects') play_sample(effects.get('spark')!, 200, 128, 1000, false);
    return D_O_K;
  }
  return [
    DIALOG({ proc: d_slider_proc, x: 80, y, w: 104, h: 12, d1: LOUDEST, d2: options[name], dp2: onChange }),
    DIALOG({ proc: d_text_proc, x: 16, y: y + 2, dp: label }),
  ];
}

export function editOptions(): void {
  const flags = options.shakes ? D_SELECTED : 0;
  const shakes = DIALOG({
    proc: d_check_proc,
    x: 16,
    y: 68,
    w: 168,
    h: 10,
    key: ord('s'),
    flags,
    dp: '&Shake the screen ',
  });
  runPanel('Options', 200, 116, [
    ...volumeSlider('music', 'Music', 28),
    ...volumeSlider('effects', 'Effects', 46),
    shakes,
    button('OK', 64, 90, '\r'),
  ]);
  options.shakes = shakes.flags & D_SELECTED ? 1 : 0;
  for (const [name, value] of Object.entries(options)) set_config_int('options', name, value);
  flush_config_file();
}
