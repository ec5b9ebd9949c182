/** Model-authored notes of made-up patients. */
export const NOTES = [
  '24F dysuria and frequency 2/7, suprapubic pain, no fever, no loin pain',
  '62M central chest pain 1 hour, sweating, nausea, radiates to left arm. Smoker, diabetes',
  '67M cough and fever 3/7, green sputum, breathless, nil haemoptysis. T 38.4, sats 93%, creps R base',
  '30M twisted ankle yesterday, ankle pain and swelling, can weight bear',
  '4 year old girl, fever, earache, runny nose, off food, no rash, no vomiting',
  '35F throbbing headache 6 hours, photophobia, nausea, no neck stiffness, no weakness',
  '19M abdominal pain since last night, now RIF, anorexia, vomited once. RIF tenderness, guarding',
  '52F tired 6/12, weight gain, constipation, dry skin, feels cold, low mood, heavy periods',
  '71M low back pain 2/12, night pain, weight loss, nocturia, poor stream, no leg weakness',
  '28F itchy rash on wrists and fingers 3/52, worse at night, no fever',
];

const LETTER =
  'Thank you for seeing this patient, who was reviewed in the clinic with her daughter. We went through the letters ' +
  'from last year and talked about what matters most to her. She had no wheeze, rash or vomiting on that day. She ' +
  'lives in a ground floor flat, does her own shopping and still drives. The cough was discussed at some length, and ' +
  'she knows to come back if she coughs up blood. BP 132/78. Her tablets are unchanged and she takes them as ' +
  'prescribed. We agreed to write again once the results are back. ';

/** A consultation with old letters pasted above it. */
export function longNote(words: number): string {
  return `${LETTER.repeat(Math.ceil(words / LETTER.split(' ').length))}\n${NOTES[2]}`;
}
