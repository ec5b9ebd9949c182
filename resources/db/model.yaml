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
    female: { 0: 2.8, 2: 2.6, 5: 1.6, 12: 1.4, 20: 2, 45: 2, 60: 1.95, 75: 2.15, 90: 2.6 }
    male: { 0: 2.7, 2: 2.4, 5: 1.45, 12: 1.2, 20: 1.35, 45: 1.4, 60: 1.55, 75: 1.8, 90: 2.1 }
# How likely each further condition is to show in the same note, against its own prior.
  furtherCondition: 0.05
  # The time course of complaints in general, against which each condition's own is weighed.
  duration: { hours: 10, days: 34, weeks: 24, months: 24, years: 8 }
  sudden: 0.17
  episodic: 0.3
