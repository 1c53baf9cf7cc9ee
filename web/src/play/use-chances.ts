import type { Chances } from "ladders";
import { useEffect, useRef, useState } from "preact/hooks";
import { Thread } from "../engine/thread";
import type { Game } from "../store/games";
import { transcriptOf } from "../store/games";
import { messageOf } from "../ui/words";

interface Answer {
  value?: Chances;
  /** Why there are none. */
  error?: string;
  /** How far the answer that is awaited has come. */
  fraction?: number;
}

/**
 * Each seat's chance of winning. The first answer may take seconds and makes the later ones quick,
 * so a match has a thread of its own, and a roll does not cancel its work.
 */
export function useChances(game: Game): Answer & { stale: boolean } {
  const thread = useRef<Thread | null>(null);
  const busy = useRef(false);
  const [answer, setAnswer] = useState<Answer & { rolls?: Game["rolls"] }>({});

  useEffect(() => () => thread.current?.end(), []);
  useEffect(() => {
    if (game.players.length === 1 || busy.current || answer.rolls === game.rolls) return;
    if (!thread.current?.alive) thread.current = new Thread();
    const finish = (chances: Answer) => {
      busy.current = false;
      setAnswer({ ...chances, rolls: game.rolls });
    };
    busy.current = true;
    const onProgress = (fraction: number) => setAnswer((old) => ({ ...old, fraction }));
    thread.current.run("chances", [game.board, transcriptOf(game)], onProgress).then(
      (value) => finish({ value }),
      (error) => finish({ error: messageOf(error) }),
    );
  }, [game, answer]);
  return { ...answer, stale: answer.rolls !== game.rolls };
}
