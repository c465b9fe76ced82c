import type { JSX } from "preact";
import { Title } from "../../parts/controls.tsx";

const CONFETTI = Array.from({ length: 36 }, (_, piece) => piece);

export function Celebration({ children, isQuiet }: { children: string; isQuiet?: boolean }): JSX.Element {
  return (
    <div class="celebration" style={{ "--length": children.length }}>
      {!isQuiet && (
        <div aria-hidden="true">
          {CONFETTI.map((piece) => (
            <i
              key={piece}
              class={`tone-${piece % 4}`}
              style={{
                left: `${(piece * 38.2) % 98}%`,
                top: `${(piece * 17.3) % 44}%`,
                "--piece": piece,
              }}
            />
          ))}
          <p class="medal">★</p>
        </div>
      )}
      <Title>{children}</Title>
    </div>
  );
}
