<script lang="ts">
  import { formatAge, parseAge } from '../../../../core/wording.ts';
  import { tell } from '../../../ui/messages.svelte.ts';
  import { getConsultation } from '../context.ts';

  const consultation = getConsultation();
  const age = $derived(consultation.view?.patient.age ?? null);

  const isWanted = $derived(age === null && consultation.view?.pack.hasAges && consultation.assessment !== null);

  let typed = $state<string>();
  const isInvalid = $derived(Boolean(typed?.trim()) && parseAge(typed ?? '') === undefined);

  // An undo changes the age under the typed text.
  $effect(() => {
    if (typed !== undefined && consultation.isReady && (parseAge(typed) ?? null) !== consultation.view?.state.age)
      typed = undefined;
  });

  /** Text that is no age clears the age, lest "130" leave a patient of 13. */
  function type(text: string): void {
    typed = text;
    void consultation.send({ type: 'age', age: parseAge(text) ?? null });
  }

  function leave(): void {
    if (isInvalid) tell(`“${typed}” is not an age. Type years, or for a baby “6 months” or “3/52”.`, true);
    typed = undefined;
  }
</script>

<input
  aria-label="Age"
  aria-invalid={isInvalid}
  class={{ isWanted }}
  placeholder={isWanted ? 'Age needed' : 'Age'}
  title={isWanted ? 'Without an age, the list is an average over all ages' : undefined}
  maxlength="20"
  autocomplete="off"
  value={typed ?? (age === null ? '' : formatAge(age))}
  onfocus={({ currentTarget }) => currentTarget.select()}
  oninput={({ currentTarget }) => type(currentTarget.value)}
  onblur={leave}
/>

<style>
  input {
    flex: none;
    width: 100px;
  }
  .isWanted {
    border-color: var(--warning);
    background: var(--warning-soft);
  }
  .isWanted::placeholder {
    color: var(--warning);
  }
  input[aria-invalid='true'] {
    outline-color: var(--danger);
  }
</style>
