import words from 'an-array-of-english-words/index.json' with { type: 'json' };

// Stands in for a bundler's import of the file as text (see `imports` in package.json) when Node runs the sources.
export default JSON.stringify(words);
