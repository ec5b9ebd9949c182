import { assess } from '../../core/consultation/assess.ts';
import type { Simplex } from '../../core/consultation/assessment.ts';
import { observable } from '../../core/knowledge/evidence.ts';
import type { Model } from '../../core/knowledge/model.ts';
import { SIMPLICES, taxonomiesOf } from '../../core/questions/simplex.ts';
import type { Weights } from '../../core/questions/weights.ts';
import { answerTo, type Presentation } from './patients.ts';
import { excessTravel } from './travel.ts';

/** The paper's measures. On a simplex, the measure is the distance travelled in excess of the oracle's. */
export type Measures = Record<
  'efficiency' | 'partialEfficiency' | 'accuracy' | 'topThree' | 'questions' | Simplex,
  number
>;

/** Answers the app's first question `count` times, or until it has none. */
export function consult(model: Model, presentation: Presentation, weights: Weights, count: number): Measures {
  let evidence = presentation.opening;
  let assessment = assess(model, evidence, { weights });
  const topics = [observable(model, evidence.answers[0].id)];
  let discoveries = 0;
  while (topics.length <= count && assessment.questions.length > 0) {
    const [question] = assessment.questions;
    const { answers, course } = answerTo(question, presentation);
    // A question with several answers has its complaint's id before a question mark.
    topics.push(observable(model, question.id.split('?')[0]));
    if (course ?? answers[0].state === 'present') discoveries++;
    evidence = {
      ...evidence,
      answers: [...evidence.answers, ...answers],
      courses: course ? [{ ...evidence.courses.at(0), ...course }] : evidence.courses,
    };
    assessment = assess(model, evidence, { weights });
  }

  const asked = topics.slice(1);
  const related = asked.filter(({ root }) => model.conditionsOfRoot.get(root)?.includes(presentation.condition));
  const place = assessment.differential.findIndex(({ id }) => id === model.conditions[presentation.condition].id);
  const travel = SIMPLICES.map((simplex) => [
    simplex,
    excessTravel(topics.map(taxonomiesOf(model)[simplex].verticesOf)),
  ]);
  return {
    efficiency: discoveries / (asked.length || 1),
    partialEfficiency: related.length / (asked.length || 1),
    accuracy: Number(place === 0),
    topThree: Number(place >= 0 && place < 3),
    questions: asked.length,
    ...(Object.fromEntries(travel) as Record<Simplex, number>),
  };
}
