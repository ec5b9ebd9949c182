import type { Engine } from '../inference/problem.ts';
import type { Answer, Course } from '../knowledge/evidence.ts';
import type { Urgency } from '../knowledge/vocabulary.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Candidate extends Named {
  readonly icd10?: string;
  readonly urgency?: Urgency;
  /** The chance that the condition is present and explains the complaint. */
  readonly probability: number;
  /** Half the width of a 95% interval, for a sampled estimate. */
  readonly margin?: number;
}

/** Where an answer would take one condition. */
export interface Move extends Named {
  readonly from: number;
  readonly to: number;
}

/** One way to answer a question, with the evidence that it records. */
export interface Choice {
  readonly label: string;
  readonly answers: readonly Answer[];
  readonly course?: Course;
  /** The conditions that this answer would move most. */
  readonly moves: readonly Move[];
}

export type Stage = 'history' | 'examination' | 'test';

export interface Question {
  /** A finding's or risk factor's id for a yes/no question; otherwise a key of the question's own. */
  readonly id: string;
  readonly text: string;
  readonly stage: Stage;
  /** A yes/no question has the choices yes and no, in that order. */
  readonly form: 'yes-no' | 'choice';
  readonly choices: readonly Choice[];
  /** Information gain in bits, before any semantic cost. */
  readonly gain: number;
}

export interface DontMiss extends Candidate {
  readonly raisedBy: readonly Named[];
  /** The question that best rules it out. */
  readonly question?: Question;
}

export interface Alert extends Named {
  readonly urgency: Urgency;
  readonly causes: readonly Named[];
}

/** All that Semeion suggests for one state of a consultation. Plain data, so it can cross threads and be stored. */
export interface Assessment {
  readonly engine: Engine;
  /** The ten likeliest, best first. */
  readonly differential: readonly Candidate[];
  /** Pinned conditions that are not in the differential. */
  readonly pinned: readonly Candidate[];
  readonly dontMiss: readonly DontMiss[];
  readonly alerts: readonly Alert[];
  /** Present findings that nothing on the list explains. */
  readonly unexplained: readonly Named[];
  /** History, then examination, then tests. */
  readonly questions: readonly Question[];
  /** Whether further questions would change little. */
  readonly settled: boolean;
}

export type Simplex = 'region' | 'site' | 'pathogeny' | 'system';

/** What the GP has chosen, apart from the evidence. */
export interface Preferences {
  /** Ids of the questions answered "unknown". */
  readonly skipped?: readonly string[];
  readonly pinned?: readonly string[];
  readonly dismissed?: readonly string[];
  /** One condition to ask about, or two to tell apart. */
  readonly focus?: readonly string[];
  /** The weight of the semantic cost on each simplex, in bits. */
  readonly weights?: Readonly<Record<Simplex, number>>;
}

/** What one piece of evidence does to a condition: the logarithm of the change in its odds when it is left out. */
export interface Contribution extends Named {
  readonly state: 'present' | 'absent';
  readonly logRatio: number;
}

export interface Explanation extends Candidate {
  /** Its place among all conditions, from 1. */
  readonly rank: number;
  /** For this age and sex, before risk factors. */
  readonly prior: number;
  readonly confirm?: string;
  /** Strongest first. */
  readonly contributions: readonly Contribution[];
  /** What has not been asked and bears on the condition. */
  readonly checklist: readonly Question[];
}
