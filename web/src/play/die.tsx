/** The pips of each face, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One die, with pips or else a numeral. Its value is always given in words nearby. */
export function Die({ face, pips }: { face: number; pips: boolean }) {
  const cells = pips ? PIPS[face - 1] : undefined;
  return (
    <svg class="die" viewBox="0 0 40 40" aria-hidden="true">
      <rect width="40" height="40" rx="9" />
      {cells?.map((cell) => (
        <circle
          key={cell}
          cx={10.5 + (cell % 3) * 9.5}
          cy={10.5 + Math.floor(cell / 3) * 9.5}
          r="3.7"
        />
      )) ?? (
        <text x="20" y="21" font-size={face > 99 ? 14 : 22}>
          {face}
        </text>
      )}
    </svg>
  );
}
