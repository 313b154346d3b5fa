# A campaign that goes on each night from where the last one ended. See docs/ci.md.
name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions: {}

concurrency: nightly

jobs:
  campaign:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm
    timeout-minutes: 180
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache/restore@v4
        with:
          path: reports/out
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: campaign-
      - run: make nightly TIME=2h
      # A night with a finding fails, and is the one most worth keeping.
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: reports/out
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
      - if: ${{ !cancelled() && hashFiles('reports/out/summary.md') != '' }}
        run: cat reports/out/summary.md >>"$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: campaign
          path: reports/out
