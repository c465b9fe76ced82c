/** Where this tab is in the page. It outlasts a reload and Back, and no other tab shares it. */

interface Place {
  readonly screen?: string;
  readonly markbook?: string;
  readonly locale?: string;
}

export const place = (): Place => history.state ?? {};

export function goTo(change: Place): void {
  history.replaceState({ ...place(), ...change }, "");
}
