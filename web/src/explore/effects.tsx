import type { Board } from "../engine/calls";
import { useWork } from "../engine/use-work";
import { Icon } from "../ui/icon";
import { useLongList } from "../ui/long-list";
import { kindOf, number } from "../ui/words";
import { WorkState } from "../ui/work-state";

function signed(change: number): string {
  return `${change < 0 ? "−" : "+"}${number(Math.abs(change), 2)}`;
}

/** What each snake and ladder does to one player's game. */
export function Effects({ board }: { board: Board }) {
  const work = useWork("effects", { board });
  const { mean = null, effects = [] } = (work.phase === "done" && work.value) || {};
  const [shown, more] = useLongList(effects);
  return (
    <>
      <WorkState work={work} doing="Trying the board without each" />
      <table>
        <thead>
          <tr>
            <th scope="col">For one player</th>
            <th scope="col">Uses a game</th>
            <th scope="col">Turns it adds</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ from, to, uses, mean_without }) => (
            <tr key={from}>
              <th scope="row">
                <Icon name={kindOf([from, to])} />
                <span class="unseen">{kindOf([from, to])}</span> {from} to {to}
              </th>
              <td>{number(uses, 2)}</td>
              <td>{mean === null || mean_without === null ? "–" : signed(mean - mean_without)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}
