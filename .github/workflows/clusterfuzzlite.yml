# Builds and runs the targets with ClusterFuzzLite, when it is started by hand. See docs/ci.md.
name: ClusterFuzzLite

on: workflow_dispatch

permissions: {}

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      actions: read
      contents: read
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, undefined, memory]
    steps:
      # The actions read base_os_version from the workspace. Without it they run the targets on Ubuntu 20.04.
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c
          sanitizer: ${{ matrix.sanitizer }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          mode: batch
          fuzz-seconds: 3600
          sanitizer: ${{ matrix.sanitizer }}
