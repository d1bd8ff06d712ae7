import {
  BPM_TO_TIMER,
  BPS_TO_TIMER,
  GFX_AUTODETECT,
  allegro_init,
  allegro_message,
  clock,
  install_int,
  install_int_ex,
  install_param_int,
  install_param_int_ex,
  rand,
  remove_int,
  remove_param_int,
  remove_timer,
  rest,
  rest_callback,
  retrace_count,
  set_gfx_mode,
  srand,
  time,
  vsync,
} from 'mode13h';

let ticks = 0;
let calls = 0;
const now = () => clock() / 1000;
const tick = () => ticks++;
const count = () => calls++;
const say = (name: string) => allegro_message('%d %s\n', now(), name);
function once() {
  say('once');
  remove_int(once);
}

allegro_init();
install_int_ex(tick, BPS_TO_TIMER(60));
install_param_int(say, 'slow', 30);
install_int(once, 15);
const fast = 'fast';
install_param_int_ex(say, fast, BPM_TO_TIMER(6000));
rest(65);
install_param_int(say, fast, 3);
while (ticks < 5);
remove_param_int(say, fast);
for (;;) if (ticks === 7) break;
allegro_message('%d ticks %d retraces %d\n', now(), ticks, retrace_count);

remove_timer();
install_int_ex(tick, 100);
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
for (let i = 0; i < 3; i++) {
  vsync();
  say('vsync');
}
rest(0);
rest_callback(7, count);
rest(100000);
allegro_message('%d ticks %d retraces %d calls %d date %d\n', now(), ticks, retrace_count, calls, time(null));

for (let seed = -1; seed < 3; seed++) {
  let sum = 0;
  for (let i = 0; i < 100000; i++) sum ^= rand();
  allegro_message('%d %d\n', sum, rand());
  srand(seed);
}
