import { equal } from "node:assert/strict";
import { FIZZBUZZ, report, seconds, shell, WORK } from "./measure.ts";

/** Every answer is wrong, so the last player wins. */
function gameFor(players: number): string {
  const [roster, answers] = [`${WORK}/roster-${players}`, `${WORK}/answers-${players}`];
  shell(`seq ${players} | sed 's/^/Player /' > ${roster}; sed 's/.*/0/' ${roster} > ${answers}`);
  const command = `cat ${answers} | ${FIZZBUZZ} play --players ${roster} --json 2> /dev/null`;
  equal(JSON.parse(shell(command)).winner, `Player ${players}`);
  return command;
}

export function benchGame(): void {
  const [small, large] = [gameFor(10_000), gameFor(100_000)];
  report("100,000 players to a winner, seconds", { atMost: 5 }, () => seconds(large));
  report("100,000 players ÷ 10,000, time", { atMost: 12 }, () => seconds(large) / seconds(small));
}
