const candidate = (name, icd10, probability, urgency) => ({ id: name, name, icd10, probability, urgency });
const stated = (name, state, kind, rest = {}) => ({ id: name, name, state, kind, source: 'note', ...rest });

export const EXAMPLE = {
  id: '0f8fad5b-d9cb-469f-a165-70867728950e',
  startedAt: '2026-03-04T12:30:00.000Z',
  author: 'Test Clinician',
  knowledge: { name: 'Test pack', version: '7.3', origin: 'Test', notice: 'Not for patients.', checksum: 'ab12' },
  appVersion: '9.8.7',
  age: 67,
  sex: 'female',
  patientName: 'Łucja Nguyễn',
  note: 'Cough 3/7, fever ≥38 °C at home.\nNo haemoptysis. <iframe src="about:blank"></iframe> & <b>smoker</b>',
  findings: [
    stated('Cough', 'present', 'history', { course: { days: 3, sudden: true }, answeredCourse: { days: 3 } }),
    stated('Haemoptysis', 'absent', 'history'),
    stated('Raised temperature', 'present', 'examination', { value: '38.4 °C' }),
    stated('Current smoker', 'present', 'risk-factor'),
  ],
  assessment: {
    engine: 'exact',
    differential: [
      candidate('Pneumonia', 'J18.9', 0.9999999, 'same-day'),
      candidate('Influenza', 'J11.1', 0.21, 'self-care'),
      candidate('Uncoded illness', undefined, 1e-9, undefined),
    ],
    pinned: [candidate('Tuberculosis', 'A16.9', 0.002, 'urgent-referral')],
    dontMiss: [{ ...candidate('Pulmonary embolism', 'I26.9', 0.02, 'emergency'), raisedBy: [] }],
    alerts: [
      { id: 'a', name: 'Possible sepsis', urgency: 'emergency', causes: [{ id: 't', name: 'Raised temperature' }] },
    ],
    unexplained: [],
    questions: [],
    settled: false,
  },
  diagnosis: { name: 'Acute bronchitis', icd10: 'J20.9' },
  plan: 'Fluids and rest.\nReview in 48 hours.',
  safetyNet: 'Return if breathless.',
};

/** As on the command line, with a note in which nothing was recognised. */
export const BARE = {
  ...EXAMPLE,
  ...{ author: '', patientName: '', note: '', plan: '', safetyNet: '' },
  ...{ age: null, sex: null, assessment: null, diagnosis: null, findings: [] },
};
