import { simulator } from "../scripts/engine.js";
import { expect, ladders, test } from "./fixtures.js";

/** Each takes another path through the vector kernel or its dice. */
const BOARDS = [
  "classic",
  "classic --bump",
  "classic --bump --again highest --third undo --enter 6",
  "classic --dice 1,2,2,5",
  "classic --dice 3d6 --overshoot win",
  "classic --weights 0.321,0.319,0.12,0.04,0.07,0.13",
  "empty --squares 249 --jumps 200:30,40:190 --bump",
  "empty --squares 225 --again highest --third restart --overshoot bounce",
  "empty --squares 400 --dice 2d20 --overshoot win --bump",
];

test("a seed gives the command line's games @main", async ({ page }) => {
  const simulate = await simulator(page);
  const [players, games, seed] = [3, 2000, 7];
  const flags = `--players ${players} --games ${games} --seed ${seed} --format json`;
  for (const board of BOARDS) {
    const expected = JSON.parse(ladders(`simulate ${board} ${flags}`));
    const file = ladders(`show ${board} --format toml`);
    const { distribution, wins } = await simulate({ file, players, games, seed });
    const histogram = distribution.map(([length, share]) => [length, Math.round(share * games)]);
    expect(histogram, board).toEqual(expected.histogram);
    expect(wins, board).toEqual(expected.wins.map((count) => count / games));
  }
});
