// Wick: a candle carries its flame through three levels, to light the beacon at the end of each.

import {
  DIGI_AUTODETECT,
  GFX_AUTODETECT,
  JOY_TYPE_AUTODETECT,
  MIDI_AUTODETECT,
  allegro_init,
  install_joystick,
  install_keyboard,
  install_mouse,
  install_sound,
  install_timer,
  set_config_file,
  set_gfx_mode,
  set_window_title,
} from 'mode13h';
import { loadAssets } from './assets.ts';
import { editOptions, loadOptions } from './options.ts';
import { playGame } from './play.ts';
import { recordScore, showScores } from './scores.ts';
import { chooseFromTitle, enterTitle } from './title.ts';

allegro_init();
set_config_file('wick.cfg');
install_timer();
install_keyboard();
install_mouse();
install_joystick(JOY_TYPE_AUTODETECT);
install_sound(DIGI_AUTODETECT, MIDI_AUTODETECT);
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
set_window_title('Wick');
loadAssets();
loadOptions();
enterTitle();

for (let choice; (choice = chooseFromTitle()) !== 'Quit';) {
  if (choice === 'Options') editOptions();
  else if (choice === 'High scores') showScores();
  else {
    const rank = recordScore(playGame());
    enterTitle();
    showScores(rank);
  }
}
