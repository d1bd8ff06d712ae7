import './theme-first.ts';
import './player.ts';
