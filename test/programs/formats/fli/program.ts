// Plays animations from a file, a datafile and an open file, and prints when each frame is shown.
import {
  FALSE,
  F_READ,
  GFX_AUTODETECT,
  TRUE,
  allegro_init,
  allegro_message,
  fli_frame,
  install_int,
  install_timer,
  load_datafile_object,
  next_fli_frame,
  open_fli,
  pack_fopen,
  play_fli,
  play_fli_pf,
  play_memory_fli,
  screen,
  set_gfx_mode,
} from 'mode13h';

let ms = 0;
let frames = 0;

function onFrame() {
  allegro_message('%d@%d ', fli_frame, ms);
  return ++frames === 10 ? 5 : 0;
}

allegro_init();
install_timer();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
install_int(() => ms++, 1);
allegro_message('= %d\n', play_fli('animation.fli', screen, TRUE, onFrame));
allegro_message(
  '= %d\n',
  play_memory_fli(load_datafile_object('packed-whole.dat', 'ANIMATION')!.dat, screen, FALSE, onFrame),
);
allegro_message('= %d\n', play_fli_pf(pack_fopen('animation.flc', F_READ)!, screen, onFrame));
allegro_message('%d %d ', play_fli('8.pcx', screen, FALSE, null), next_fli_frame(FALSE));
allegro_message('%d ', open_fli('animation.fli'));
allegro_message('%d %d\n', open_fli('animation.fli'), ms);
