# For a teacher's repository, as .github/workflows/verify.yml. Keep that repository private.
name: Verify
on: [push, pull_request]
permissions:
  contents: read
jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Replace OWNER/grader by where you got the grader, and main by a tag or commit.
      - uses: OWNER/grader/.github/actions/grader@main
        with:
          command: verify
