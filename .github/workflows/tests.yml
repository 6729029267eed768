name: Tests

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:12
      # Some tests run in a network namespace of their own.
      options: --privileged
    env:
      XDG_CACHE_HOME: /cache
    defaults:
      run:
        shell: bash
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "*"
      - uses: actions/cache@v4
        with:
          path: /cache
          key: tests-${{ github.sha }}
          restore-keys: tests-
      - name: Fetch the samples
        run: scripts/fetch-samples || echo "::warning::Tests whose samples are missing are skipped."
      - run: .ci/run
