name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The API is compared with the last tag.
      # The check of `make install` moves the checkout away, which a mounted folder cannot be.
      - run: cp -a . /tmp/Brio && bash /tmp/Brio/.ci/run
