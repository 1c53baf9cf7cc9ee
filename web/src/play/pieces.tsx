import type { DrawnBoard, MatchState, Point } from "ladders";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../store/games";
import { at, placeOf, prefersStillness } from "../ui/board-view";
import type { Waypoint } from "./journey";
import { journey, SLIDE_MS } from "./journey";
import { Token } from "./players";

/** A piece's width, as a share of a square's. */
const WIDTH = 0.78;

interface Pose {
  point: Point;
  scale: number;
}

/** Pieces that share a square stand in a ring. */
function poseOf(picture: DrawnBoard, positions: number[], seat: number): Pose {
  const square = positions[seat] ?? 0;
  const [x, y] = placeOf(picture, square);
  const crowd = positions.filter((other) => other === square).length;
  if (crowd === 1) return { point: [x, y], scale: 1 };
  const rank = positions.slice(0, seat).filter((other) => other === square).length;
  const angle = (2 * Math.PI * rank) / crowd;
  const radius = picture.side * 0.22;
  return { point: [x - radius * Math.cos(angle), y - radius * Math.sin(angle)], scale: 0.68 };
}

/** Moves `piece`, which already stands at its `pose`, as if it came by `route`. */
function travel(piece: Element, route: Waypoint[], pose: Pose, side: number): Animation {
  const duration = route.at(-1)?.time ?? 0;
  const percent = (distance: number) => `${(distance / (side * WIDTH)) * 100}%`;
  const frames = route.slice(0, -1).map(({ point, time, lifted }) => ({
    offset: time / duration,
    translate: `${percent(point[0] - pose.point[0])} ${percent(point[1] - pose.point[1])}`,
    scale: lifted ? 1.3 : 1,
    zIndex: 3,
  }));
  for (const earlier of piece.getAnimations()) earlier.cancel();
  return piece.animate([...frames, { translate: "0% 0%", scale: pose.scale, zIndex: 3 }], duration);
}

interface Props {
  picture: DrawnBoard;
  game: Game;
  match: MatchState;
  /** Called when the pieces start to move, and when they are at rest again. */
  onMoving(moving: boolean): void;
}

export function Pieces({ picture, game, match, onMoving }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  const { pending } = match;
  // A roll that waits is partly played: half, once the piece has walked.
  const rolls = match.rolls + (pending ? (pending.path.length > 0 ? 0.5 : 0.25) : 0);
  const shownRolls = useRef(rolls);
  const positions = pending ? match.positions.with(pending.seat, pending.square) : match.positions;
  const pose = (seat: number) => poseOf(picture, positions, seat);

  useLayoutEffect(() => {
    const progress = rolls - shownRolls.current;
    shownRolls.current = rolls;
    const [last] = match.recent;
    const landed = progress === 0.5 && !pending ? last?.path.at(-1) : undefined;
    const move = last && landed ? { ...last, from: landed, path: [] } : (pending ?? last);
    if (progress <= 0 || progress > 1 || !move || prefersStillness()) {
      for (const stale of layer.current?.getAnimations({ subtree: true }) ?? []) stale.cancel();
      return onMoving(false);
    }
    const send = (seat: number, route: Waypoint[]) => {
      const piece = layer.current?.children[seat];
      return piece && travel(piece, route, pose(seat), picture.side).finished;
    };
    const route = journey(picture, move);
    const point = placeOf(picture, move.square);
    const arrival = route.at(-1)?.time ?? 0;
    const knockedOff = [0, arrival, arrival + SLIDE_MS].map((time) => ({ point, time }));
    const trips = [send(move.seat, route), ...move.bumped.map((seat) => send(seat, knockedOff))];
    onMoving(true);
    Promise.allSettled(trips).then(() => shownRolls.current === rolls && onMoving(false));
  }, [rolls]);

  return (
    <div class="pieces" ref={layer} style={{ "--width": WIDTH }}>
      {positions.map((square, seat) => {
        const { point, scale } = pose(seat);
        return (
          <div
            key={seat}
            class={seat === match.seat ? "piece next" : "piece"}
            data-square={square}
            style={{ ...at(picture, point), scale }}
          >
            <Token players={game.players} seat={seat} />
          </div>
        );
      })}
    </div>
  );
}
