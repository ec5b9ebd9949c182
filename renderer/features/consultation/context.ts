import { createContext } from 'svelte';
import type { Consultation } from '../../state/consultation.svelte.ts';

export const [getConsultation, setConsultation] = createContext<Consultation>();
