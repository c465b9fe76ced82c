import type { JSX } from "preact";

interface Tab {
  readonly label: string;
  readonly isCurrent: boolean;
  open(): void;
}

export function Header({ tabs, warning }: { tabs: readonly Tab[]; warning: string | false }): JSX.Element {
  return (
    <header>
      <p class="brand">
        Fizz <span>Buzz</span>
      </p>
      {warning && <p class="unsaved">{warning}</p>}
      <nav aria-label="Screens">
        {tabs.map(({ label, isCurrent, open }) => (
          <button
            type="button"
            key={label}
            aria-current={isCurrent && "page"}
            onClick={() => isCurrent || open()}
          >
            {label}
          </button>
        ))}
      </nav>
    </header>
  );
}
