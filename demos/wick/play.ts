import { KEY_ESC, midi_pause, midi_resume } from 'mode13h';
import { stages } from './assets.ts';
import { readControls, readMenuKey } from './controls.ts';
import { drawWorld } from './draw.ts';
import { enterScene, runFrames } from './frames.ts';
import { button, runPanel } from './panel.ts';
import { type Player, World } from './world.ts';

const LIVES = 5;
const POINTS_PER_LIFE = 200;

function wantsToGoOn(): boolean {
  midi_pause();
  const giveUp = button('&Give up', 96, 28, 'g');
  const chosen = runPanel('Paused', 180, 56, [button('&Play on', 12, 28, 'p'), giveUp]);
  midi_resume();
  return chosen !== giveUp;
}

/** Plays a level to its end, and says whether it was won. */
function playLevel(world: World): boolean {
  do {
    runFrames(
      () => {
        world.update(readControls());
        return world.state === 'over' || readMenuKey() === KEY_ESC ? 'stop' : undefined;
      },
      (bmp) => drawWorld(bmp, world),
    );
  } while (world.state !== 'over' && wantsToGoOn());
  return world.state === 'over' && world.player.lives > 0;
}

/** Plays from the first level on, and gives the score. */
export function playGame(): number {
  const player: Player = { score: 0, lives: LIVES };
  for (const stage of stages) {
    enterScene(stage.palette, stage.music);
    if (!playLevel(new World(stage, player))) return player.score;
  }
  return player.score + player.lives * POINTS_PER_LIFE;
}
