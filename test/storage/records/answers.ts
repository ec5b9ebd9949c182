/** Every fifth is longer than a page. */
export const answerAt = (position: number) =>
  ({ type: 'plan', text: `answer ${position} `.repeat(position % 5 === 0 ? 500 : 3) }) as const;
