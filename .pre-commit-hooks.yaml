- id: grader-verify
  name: grader verify
  description: Check that the course's exercises are sound.
  entry: grader verify
  language: python
  files: ^(opgaven|referentie)/
  pass_filenames: false
