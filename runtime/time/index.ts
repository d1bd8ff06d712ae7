export * from './rest.ts';
export {
  install_int,
  install_int_ex,
  install_param_int,
  install_param_int_ex,
  install_timer,
  remove_int,
  remove_param_int,
  remove_timer,
} from './timers.ts';
export { BPM_TO_TIMER, BPS_TO_TIMER, MSEC_TO_TIMER, SECS_TO_TIMER, TIMERS_PER_SECOND } from './units.ts';
export { retrace_count, retrace_proc } from './variables.ts';
