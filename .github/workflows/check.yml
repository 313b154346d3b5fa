# The gate for a change. See docs/ci.md.
name: Check

on: pull_request

permissions: {}

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm
    timeout-minutes: 45
    permissions:
      actions: read # upload-sarif needs it in a private repository
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: build/baselines
          key: baselines-${{ github.event.pull_request.base.sha }}
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: make check
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
      - if: ${{ !cancelled() && hashFiles('reports/out/check/summary.md') != '' }}
        run: cat reports/out/check/summary.md >>"$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: check
          path: |
            reports/out/check
            !reports/out/check/corpus
      # Code scanning ignores SARIF's suppressions, and would raise an alert for a dismissed finding.
      - if: ${{ !cancelled() && hashFiles('reports/out/check/findings.sarif') != '' }}
        run: |
          ci/setup.sh sarif
          jq 'del(.runs[].results[] | select(.suppressions))' reports/out/check/findings.sarif >open.sarif
      - if: ${{ !cancelled() && hashFiles('open.sarif') != '' }}
        # A repository may have code scanning turned off.
        continue-on-error: true
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: open.sarif
