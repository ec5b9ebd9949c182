import { attempt } from './messages.svelte.ts';

/**
 * Follows the answer to a request, asking again whenever the state that the request reads changes. The last answer
 * stays until the next arrives, and an answer that was overtaken is dropped.
 */
export function fetched<T>(request: () => Promise<T> | undefined): { readonly value?: T; readonly isStale: boolean } {
  let value = $state.raw<T>();
  let isStale = $state(true);
  $effect(() => {
    let isWanted = true;
    isStale = true;
    const answer = request()?.catch((error) => (isWanted ? Promise.reject(error) : undefined));
    if (answer) {
      void attempt(answer).then((result) => {
        if (isWanted) [value, isStale] = [result, false];
      });
    }
    return () => (isWanted = false);
  });
  return {
    get value() {
      return value;
    },
    get isStale() {
      return isStale;
    },
  };
}
