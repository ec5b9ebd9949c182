about:
  name: Semeion general practice
  version: "1.0"
  origin: Bundled with Semeion
  notice: The knowledge is model-authored and has not been clinically validated.

population:
  # People at each age, on any scale: roughly a western European country.
  people: { 0: 11, 10: 12, 30: 13.5, 55: 13.5, 70: 10, 80: 6, 90: 1.8, 100: 0 }
  # New problems brought to a GP per person and year. A prior is a condition's yearly rate divided by this.
  consultations:
    female: { 0: 4.6, 2: 3.6, 5: 2.1, 12: 1.8, 20: 2.9, 45: 3.1, 60: 3.1, 75: 3.7, 90: 4.2 }
    male: { 0: 4.8, 2: 3.7, 5: 2.1, 12: 1.6, 20: 1.8, 45: 2.1, 60: 2.6, 75: 3.4, 90: 4 }
  # The time course of complaints in general, against which each condition's own is weighed.
  duration: { hours: 10, days: 34, weeks: 24, months: 24, years: 8 }
  sudden: 0.17
  episodic: 0.3
