# For a repository made by `grader export student`, as .gitlab-ci.yml.
# For a teacher's, list the grader in requirements.txt and run `grader verify --junit ...`.
check:
  image: python:3.13
  script:
    - python -m pip install --quiet --requirement requirements.txt
    - grader check . --junit feedback/junit.xml
  artifacts:
    when: always
    paths: [feedback]
    reports:
      junit: feedback/junit.xml
