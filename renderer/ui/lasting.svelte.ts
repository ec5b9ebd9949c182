/** A shorter wait passes unnoticed, and showing it would only flicker. */
const NOTICEABLE_MS = 200;

/** Whether a state has held for long enough to be worth showing. */
export function lasting(holds: () => boolean): { readonly value: boolean } {
  let value = $state(false);
  const isHolding = $derived(holds());
  $effect(() => {
    value = false;
    if (!isHolding) return;
    const timer = setTimeout(() => (value = true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  });
  return {
    get value() {
      return value;
    },
  };
}
