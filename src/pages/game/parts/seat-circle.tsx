import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { countsOf } from "../../../base/groups.ts";
import { grouped, plural } from "../../../base/text.ts";
import type { Player } from "../../../game/circle.ts";
import { everyone, exitsOf, type Game, livesLeft, speaker } from "../../../game/game.ts";
import { useSize } from "../../../ui/hooks.ts";
import { SMALLEST, sizeToFit, widestWordEms } from "./fitting.ts";
import { seating } from "./seating.ts";

/** A larger circle is drawn a part at a time: the part that has the turn. */
const MAX_SEATS = 80;
const MAX_HEARTS = 5;
const LIVES_EMS = 1.6;

export function Circle({ game }: { game: Game }): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(stage);
  const { settings } = game;
  const current = speaker(game);
  const all = everyone(game);
  const place = all.indexOf(current);
  const first = Math.max(0, Math.min(place - (place % MAX_SEATS), all.length - MAX_SEATS));
  const shown = all.slice(first, first + MAX_SEATS);
  const layout = useMemo(() => seating(shown.length, width, height), [shown.length, width, height]);
  const out = new Set(exitsOf(game).map(({ player }) => player.seat));
  const direction = settings.shuffle
    ? "⇄ shuffled"
    : game.circle.clockwise
      ? "↻ clockwise"
      : "↺ anticlockwise";
  const hasLives = (player: Player): boolean => settings.penalty.kind === "lives" && !out.has(player.seat);

  const labels = useMemo(() => {
    if (!layout?.lines) return [];
    const { width, height, lines } = layout;
    const withLives = settings.penalty.kind === "lives";
    const tallest =
      lines === 1
        ? ([0.62 * height, 0.42 * height] as const)
        : ([0.34 * height, (withLives ? 0.25 : 0.32) * height] as const);
    const sizeOf = (name: string): number =>
      sizeToFit(name, width, tallest, withLives && lines === 1 ? LIVES_EMS : 0);
    const firstNames = countsOf(all.map(({ name }) => name.split(" ", 1)[0]));
    return shown.map(({ name }) => {
      const [first = name, ...others] = name.split(" ");
      const initial = firstNames.get(first) === 1 ? "" : ` ${[...(others.at(-1) ?? "")][0] ?? ""}`;
      const text = sizeOf(name) < SMALLEST && !/\d/.test(name) ? (first + initial).trim() : name;
      return { text, size: Math.max(SMALLEST, sizeOf(text)) };
    });
  }, [layout, first, settings, all.length]);

  const size = layout && {
    "--seat-width": `${layout.width}px`,
    "--seat-height": `${layout.height}px`,
    "--ring-width": `${2 * layout.radius.x}px`,
    "--ring-height": `${2 * layout.radius.y}px`,
  };
  return (
    <div class="stage" ref={stage} style={size}>
      <div class="ring" />
      <ol class={`seats lines-${layout?.lines}`} aria-label="The circle">
        {layout?.points.map(({ x, y }, index) => {
          const player = shown[index] as Player;
          return (
            <li
              key={player.seat}
              class={out.has(player.seat) ? "out" : undefined}
              aria-current={player === current}
              title={player.name}
              style={{ translate: `${x}px ${y}px`, fontSize: `${labels[index]?.size}px` }}
            >
              <bdi class={layout.lines === 0 ? "unseen" : "name"}>{labels[index]?.text ?? player.name}</bdi>
              {out.has(player.seat) && <span class="unseen">, out</span>}
              {hasLives(player) && layout.lines > 0 && (
                <Lives lives={livesLeft(settings, player)} inFull={layout.lines === 2} />
              )}
            </li>
          );
        })}
      </ol>
      <div class="centre">
        <p
          class="speaker"
          style={{ "--length": current.name.length, "--widest": widestWordEms(current.name) }}
        >
          <bdi>{current.name}</bdi>
        </p>
        <p class="number" style={{ "--length": String(game.number).length }}>
          {String(game.number)}
        </p>
        <p class="direction">
          {direction}{" "}
          {hasLives(current) && layout?.lines === 0 && <Lives lives={livesLeft(settings, current)} inFull />}
        </p>
        {layout?.lines === 0 && (
          <p class="direction">
            {grouped(game.circle.size)} of {grouped(all.length)} in
          </p>
        )}
      </div>
    </div>
  );
}

function Lives({ lives, inFull }: { lives: number; inFull: boolean }): JSX.Element {
  return (
    <span class="lives" role="img" aria-label={plural(lives, "life", "lives")}>
      {inFull && lives <= MAX_HEARTS ? "♥︎".repeat(lives) : `♥︎${lives}`}
    </span>
  );
}
